//! Faces that z-fight.
//!
//! The smaller of two flat regions is taken for a decal, and lifted. That keeps every face and UV,
//! and opens no shell. Where the two share a vertex, so that one would take the other with it, the
//! covered part of the larger is cut away.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use seastack_mesh::glam::DVec3;
use seastack_mesh::overlap::{Overlaps, Scope};
use seastack_mesh::{Bounds, Bvh, Surface, Triangle};

use crate::Change;
use crate::bulk::{Bulk, stride};
use crate::clean::width;
use crate::draft::Draft;
use crate::edges::Partition;
use crate::lengths::Lengths;

/// A region is lifted by this share of its diagonal. A 24-bit depth buffer with its near plane at
/// 0.1 m tells 1 mm from none at up to 40 m.
const LIFT_SHARE: f64 = 1e-3;
/// The greatest lift, in units of the world. A player walks on a road, however long it is.
const MOST_LIFT: f64 = 0.003;
/// The least lift in tolerances of the audit, and the least where something is close above or
/// the scene is vast.
const LEAST_LIFT: f64 = 4.0;
const CRAMPED_LIFT: f64 = 1.5;
/// Above this cosine, neighbours are in one flat region.
const FLAT: f64 = 0.9999;

/// Parts the faces that overlap in one plane, if it `may_part` their pieces and one `fights`
/// the other.
/// A piece that `is_clear` shows what is under it, so that is never cut away.
///
/// `moved` gathers the points that are lifted, whose faces may then meet others.
pub(crate) fn part_faces(
    draft: &mut Draft,
    moved: &mut BTreeSet<u32>,
    may_part: impl Fn([u32; 2]) -> bool,
    fights: impl Fn([[DVec3; 3]; 2]) -> bool,
    is_clear: impl Fn(u32) -> bool,
) -> bool {
    let found = Overlaps::find(&[draft.mesh()], draft.lengths.flush, Scope::WithinShells);
    let mut pairs = Vec::from_iter(found.coplanar.pairs.iter().filter_map(|pair| {
        let faces = pair.faces.map(|(_, face)| face as usize);
        let pieces = faces.map(|face| draft.lineage(face).piece);
        let has_moved = |&face: &usize| {
            draft.mesh().triangles[face]
                .iter()
                .any(|at| moved.contains(at))
        };
        let corners = faces.map(|face| draft.mesh().corners(face));
        (may_part(pieces) && (faces.iter().all(has_moved) || fights(corners))).then_some(faces)
    }));
    if pairs.is_empty() {
        return false;
    }
    let is_flat = |a, b| draft.normal(a).dot(draft.normal(b)) > FLAT;
    let regions = Partition::of(draft.edges().connect(is_flat), draft.face_count());
    let mut known = BTreeMap::new();
    for region in pairs
        .as_flattened()
        .iter()
        .map(|&face| regions.set_of[face])
    {
        known
            .entry(region)
            .or_insert_with(|| Region::of(draft, regions.faces(region as usize)));
    }

    let region = |face: usize| &known[&regions.set_of[face]];
    // Of two regions of one size, the later one is on top, as it was drawn.
    let rank = |face: usize| {
        (
            Reverse((region(face).area as f32).to_bits()),
            regions.set_of[face],
            face,
        )
    };
    pairs
        .iter_mut()
        .for_each(|pair| pair.sort_by_key(|&face| rank(face)));
    pairs.sort_by_key(|&[under, _]| rank(under));
    let (mut lifted, mut covers) = (
        BTreeMap::<u32, (DVec3, f64)>::new(),
        BTreeMap::<_, Vec<_>>::new(),
    );
    let (above, mut headrooms) = (Above::new(draft), BTreeMap::new());
    let Lengths { flush, unit, .. } = draft.lengths;
    for [under, over] in pairs {
        let is_shared = |point| region(over).points.binary_search(point).is_ok();
        if !draft.mesh().triangles[under].iter().any(is_shared) {
            let base = lifted.get(&regions.set_of[under]).map_or(0.0, |one| one.1);
            let wanted = (LIFT_SHARE * region(over).size)
                .max(LEAST_LIFT * flush)
                .min(MOST_LIFT * unit);
            let set = regions.set_of[over];
            let headroom = *headrooms.entry(set).or_insert_with(|| {
                above.headroom(draft, regions.faces(set as usize), 2.0 * (base + wanted))
            });
            let own = wanted
                .min((headroom - base) / 2.0)
                .max(CRAMPED_LIFT * flush);
            let (_, lift) = lifted
                .entry(regions.set_of[over])
                .or_insert((draft.normal(over), 0.0));
            *lift = lift.max(base + own);
        } else if !is_clear(draft.lineage(over).piece) {
            covers.entry(under).or_default().push(over);
        }
    }
    if !covers.is_empty() {
        covers
            .iter()
            .for_each(|(&face, over)| trim(draft, face, over));
        let count = draft.remove(covers.into_keys().map(|face| face as u32));
        return draft.changes.add(Change::TrimmedFaces, count);
    }

    let mut asked = BTreeMap::<u32, Vec<(DVec3, f64)>>::new();
    for (region, &lift) in &lifted {
        known[region]
            .points
            .iter()
            .for_each(|&point| asked.entry(point).or_default().push(lift));
    }
    for (point, lifts) in asked {
        moved.insert(point);
        draft.move_point(point, draft.position(point) + stride(&lifts));
    }
    let count = lifted
        .keys()
        .map(|&region| regions.faces(region as usize).len());
    draft.changes.add(Change::LiftedFaces, count.sum())
}

/// Finds what lies close over a flat region.
struct Above {
    surface: Surface,
    points: Bvh,
}

impl Above {
    fn new(draft: &Draft) -> Self {
        let boxes = draft.mesh().positions.iter().map(|&at| Bounds::of([at]));
        Self {
            surface: Surface::new(draft.mesh().faces()),
            points: Bvh::new(&Vec::from_iter(boxes)),
        }
    }

    /// The height of the lowest vertex over `faces`, or level face over their corners, that is
    /// within `reach` and not in their plane. It is infinite if there is none.
    fn headroom(&self, draft: &Draft, faces: &[u32], reach: f64) -> f64 {
        let (own, flush) = (draft.surface_of(faces), draft.lengths.flush);
        let (normal, mut least) = (draft.normal(faces[0] as usize), f64::INFINITY);
        self.points.near(&own.bounds().grown(reach), |point| {
            if let Some(hit) = own.ray(draft.position(point as u32), -normal, reach)
                && hit.distance > flush
            {
                least = least.min(hit.distance);
            }
        });
        (draft.corners_of(faces).flatten())
            .filter_map(|at| self.surface.ray(at + normal * flush, normal, reach))
            .filter(|hit| draft.normal(hit.face).dot(normal).abs() > FLAT)
            .fold(least, |least, hit| least.min(hit.distance + flush))
    }
}

struct Region {
    area: f64,
    /// The diagonal of its box.
    size: f64,
    /// In order.
    points: Vec<u32>,
}

impl Region {
    fn of(draft: &Draft, faces: &[u32]) -> Self {
        let corners = |&face: &u32| draft.mesh().triangles[face as usize];
        let mut points = Vec::from_iter(faces.iter().flat_map(corners));
        points.sort_unstable();
        points.dedup();
        let bulk = Bulk::of(draft, faces);
        Self {
            area: bulk.area,
            size: bulk.bounds.size().length(),
            points,
        }
    }
}

/// Adds the parts of `face` that none of `covers` lies on.
fn trim(draft: &mut Draft, face: usize, covers: &[usize]) {
    let (whole, tolerance) = (draft.mesh().corners(face), draft.lengths.tolerance);
    let mut outlines = vec![whole.to_vec()];
    for &cover in covers {
        let (corners, normal) = (draft.mesh().corners(cover), draft.normal(cover));
        let mut left = Vec::new();
        for mut rest in outlines {
            for side in 0..3 {
                let (from, to) = (corners[side], corners[(side + 1) % 3]);
                let wall = Triangle::new([from, to, from + normal]);
                let [outside, inside] = halves(&rest, &wall, tolerance);
                left.extend((outside.len() >= 3).then_some(outside));
                rest = inside;
            }
        }
        outlines = left;
    }
    let own = draft.mesh().triangles[face];
    for outline in outlines {
        let mut point = |at: &DVec3| match whole.iter().position(|corner| corner == at) {
            Some(corner) => own[corner],
            None => draft.add_point(*at),
        };
        let points = Vec::from_iter(outline.iter().map(&mut point));
        for pair in points[1..].windows(2) {
            let part = [points[0], pair[0], pair[1]];
            if width(part.map(|point| draft.position(point))) > tolerance {
                draft.push_part_of(face, part);
            }
        }
    }
}

/// What a convex outline has in front of `wall`, and behind it.
fn halves(outline: &[DVec3], wall: &Triangle, tolerance: f64) -> [Vec<DVec3>; 2] {
    let height = |point| Some(wall.height(point)).filter(|height| height.abs() > tolerance);
    let [mut front, mut back] = [Vec::new(), Vec::new()];
    for (at, &from) in outline.iter().enumerate() {
        let to = outline[(at + 1) % outline.len()];
        let [start, end] = [from, to].map(|point| height(point).unwrap_or(0.0));
        front.extend((start >= 0.0).then_some(from));
        back.extend((start <= 0.0).then_some(from));
        if start * end < 0.0 {
            let cut = from.lerp(to, start / (start - end));
            front.push(cut);
            back.push(cut);
        }
    }
    [front, back]
}
