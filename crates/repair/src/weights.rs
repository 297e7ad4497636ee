//! Skin weights.

use seastack_document::{Column, Primitive};
use seastack_mesh::{Bounds, Bvh};

use crate::columns::changed;
use crate::draft::is_sound;
use crate::edit::Vertex;
use crate::piece::Piece;

/// How far the weights of a vertex may sum from 1. Four of 8 bits can be off by 2 in 255.
const SUM_SLACK: f64 = 0.01;

/// The joints of a vertex, each with its weight.
type Influences = Vec<(u32, f64)>;

/// The columns of each set of four joints and weights.
struct Sets<'a>(Vec<[&'a Column; 2]>);

fn names(set: usize) -> [String; 2] {
    [format!("JOINTS_{set}"), format!("WEIGHTS_{set}")]
}

impl<'a> Sets<'a> {
    fn of(primitive: &'a Primitive) -> Self {
        let set = |set| {
            let [joints, weights] = names(set).map(|name| primitive.attributes.get(&name));
            Some([joints?, weights?]).filter(|pair| pair.iter().all(|one| one.width() == 4))
        };
        Self((0..).map_while(set).collect())
    }

    fn at(&self, vertex: usize) -> impl Iterator<Item = (u32, f64)> {
        self.0.iter().flat_map(move |[joints, weights]| {
            let joints = joints.get::<4>(vertex).map(|joint| joint as u32);
            joints.into_iter().zip(weights.get::<4>(vertex))
        })
    }
}

/// The heaviest `slots` joints of `influences`, each once, with weights that sum to 1.
fn normalised(influences: impl Iterator<Item = (u32, f64)>, slots: usize) -> Influences {
    let mut merged = Influences::new();
    for (joint, weight) in influences.filter(|one| one.1 > 0.0 && one.1.is_finite()) {
        match merged.iter_mut().find(|known| known.0 == joint) {
            Some(known) => known.1 += weight,
            None => merged.push((joint, weight)),
        }
    }
    merged.sort_by(|a, b| b.1.total_cmp(&a.1));
    merged.truncate(slots);
    let total: f64 = merged.iter().map(|one| one.1).sum();
    merged
        .into_iter()
        .map(|(joint, weight)| (joint, weight / total))
        .collect()
}

/// Writes the influences of each vertex that has `new` ones.
fn store(primitive: &mut Primitive, new: &[Option<Influences>]) {
    if new.iter().all(Option::is_none) {
        return;
    }
    for set in 0..Sets::of(primitive).0.len() {
        let slots = |at: usize| {
            let influences = new[at].as_ref()?;
            Some(
                [0, 1, 2, 3]
                    .map(|slot| influences.get(4 * set + slot).copied().unwrap_or_default()),
            )
        };
        let [joints, weights] = names(set);
        primitive.attributes.entry(joints).and_modify(|column| {
            *column = changed(column, |at| Some(slots(at)?.map(|slot| f64::from(slot.0))));
        });
        // Whole numbers would have to be rounded together, to keep their sum.
        primitive.attributes.entry(weights).and_modify(|column| {
            *column = changed(&column.to_floats(), |at| {
                Some(slots(at)?.map(|slot| slot.1))
            });
        });
    }
}

/// Gives the blended `vertices` of `new` the joints of all their sources in `old`.
pub(crate) fn blend_influences(new: &mut Primitive, old: &Primitive, vertices: &[Vertex]) {
    let sets = Sets::of(old);
    if sets.0.is_empty() {
        return;
    }
    let blend = |vertex: &Vertex| {
        let shares = vertex.sources.into_iter().zip(vertex.weights);
        let influences = shares.flat_map(|(source, share)| {
            sets.at(source as usize)
                .map(move |(joint, weight)| (joint, weight * share))
        });
        vertex
            .is_blended()
            .then(|| normalised(influences, 4 * sets.0.len()))
    };
    store(new, &Vec::from_iter(vertices.iter().map(blend)));
}

/// Makes the weights of each vertex sum to 1 over the skin's `joints`, and counts those that did
/// not. A vertex with no weight at all takes those of the nearest that has some.
pub(crate) fn mend_weights(primitive: &mut Primitive, joints: usize) -> usize {
    let (sets, count) = (Sets::of(primitive), primitive.vertex_count());
    let is_known = |influence: &(u32, f64)| (influence.0 as usize) < joints;
    let is_sound_at = |vertex: usize| {
        let total: f64 = sets.at(vertex).map(|one| one.1).sum();
        (total - 1.0).abs() <= SUM_SLACK
            && sets
                .at(vertex)
                .all(|one| one.1 == 0.0 || one.1 > 0.0 && is_known(&one))
    };
    if sets.0.is_empty() || (0..count).all(is_sound_at) {
        return 0;
    }
    let own = |vertex| normalised(sets.at(vertex).filter(is_known), 4 * sets.0.len());
    let positions = primitive.mesh().positions;
    let is_bound = |&vertex: &usize| is_sound(positions[vertex]) && !own(vertex).is_empty();
    let bound = Vec::from_iter((0..count).filter(is_bound));
    let place = |vertex: usize| Bounds::of([positions[vertex]]);
    let tree = Bvh::new(&Vec::from_iter(bound.iter().map(|&vertex| place(vertex))));
    let nearest = |vertex: usize| {
        let (gap, mut best) = (
            |other: &Bounds| other.distance_squared(&place(vertex)),
            (f64::MAX, None),
        );
        tree.search(best.0, gap, |other| {
            if gap(&place(bound[other])) < best.0 {
                best = (gap(&place(bound[other])), Some(bound[other]));
            }
            best.0
        });
        best.1
    };
    let mended = |vertex: usize| match own(vertex) {
        influences if !influences.is_empty() => influences,
        _ => nearest(vertex).map_or(vec![(0, 1.0)], own),
    };
    let new =
        Vec::from_iter((0..count).map(|vertex| (!is_sound_at(vertex)).then(|| mended(vertex))));
    store(primitive, &new);
    new.iter().flatten().count()
}
