//! How far a repair has moved the surface.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, Model, Surface, Welder, position_key};

/// Up to this many faces, indexing them all is as quick as choosing among them.
const FEW_FACES: usize = 20_000;
/// Distances under this share of the model's diagonal are not worked out.
const RESOLUTION: f64 = 1e-6;
/// Under this share of that, a distance is the noise of arithmetic.
const NOISE: f64 = 1e-6;

/// The two one-way Hausdorff distances between a model and its repair, in the model's units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Distance {
    /// The farthest that the new surface is from the old: at a patch, a strut or a moved vertex.
    pub added: f64,
    /// The farthest that the old surface is from the new, as where a buried face was removed.
    pub removed: f64,
}

type Face = [DVec3; 3];

impl Distance {
    /// The farthest that the surface has moved, either way.
    pub fn farthest(self) -> f64 {
        self.added.max(self.removed)
    }

    /// Measures two models that have the same axis up, and sound indices.
    pub fn between(before: &Model, after: &Model) -> Self {
        let floor = RESOLUTION * before.bounds().size().length();
        let [old, new] = [before, after]
            .map(|model| Vec::from_iter(model.parts.iter().flat_map(|part| part.mesh.faces())));
        let [gone, come] = differences(&old, &new);
        let real = |distance: f64| {
            if distance > NOISE * floor {
                distance
            } else {
                0.0
            }
        };
        Self {
            added: real(farthest(&come, &old, floor)),
            removed: real(farthest(&gone, &new, floor)),
        }
    }
}

/// The faces that only `old` has, and those that only `new` has, however they are wound.
fn differences(old: &[Face], new: &[Face]) -> [Vec<Face>; 2] {
    let mut welder = Welder::new(old.len(), |hash: u64| [hash]);
    let numbers = Vec::from_iter(old.iter().chain(new).map(|face| welder.insert(hash(face))));
    let (ours, theirs) = numbers.split_at(old.len());
    [(old, ours, theirs), (new, theirs, ours)].map(|(faces, own, other)| {
        let mut is_shared = vec![false; numbers.len()];
        other
            .iter()
            .for_each(|&number| is_shared[number as usize] = true);
        let lone = faces
            .iter()
            .zip(own)
            .filter(|(_, number)| !is_shared[**number as usize]);
        lone.map(|(&face, _)| face).collect()
    })
}

/// The same for any order of the corners. With 64 bits, no two faces of a model will share it.
fn hash(face: &Face) -> u64 {
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |state: u64, word: u64| {
        let product = u128::from(state ^ word) * u128::from(SPREAD);
        (product >> 64) as u64 ^ product as u64
    };
    let corners = face.map(|corner| position_key(corner).into_iter().fold(SPREAD, mix));
    corners
        .into_iter()
        .fold(0, |sum, corner| sum.wrapping_add(mix(SPREAD, corner)))
}

/// The farthest that any point of `faces` is from `target`.
fn farthest(faces: &[Face], target: &[Face], floor: f64) -> f64 {
    let measure = |target: Surface| Some(target.farthest_past(faces, floor)?.distance);
    if faces.is_empty() {
        return 0.0;
    }
    if target.len() > FEW_FACES && faces.len() * 4 < target.len() {
        // The faces that touch give a bound, and no face beyond that bound can be the nearest.
        let tree = Bvh::new(&Vec::from_iter(faces.iter().map(|&face| Bounds::of(face))));
        let within = |reach: f64| {
            Surface::new(target.iter().copied().filter(|&face| {
                let (region, mut is_near) = (Bounds::of(face).grown(reach), false);
                let cost = |bounds: &Bounds| {
                    if bounds.meets(&region) {
                        0.0
                    } else {
                        f64::INFINITY
                    }
                };
                tree.search(0.0, cost, |at| {
                    is_near |= Bounds::of(faces[at]).meets(&region);
                    if is_near { -1.0 } else { 0.0 }
                });
                is_near
            }))
        };
        match measure(within(floor)) {
            Some(bound) if bound <= floor => return bound,
            Some(bound) => return measure(within(bound)).unwrap_or(bound),
            None => {}
        }
    }
    measure(Surface::new(target.iter().copied())).unwrap_or_default()
}
