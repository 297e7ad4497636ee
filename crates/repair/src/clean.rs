//! Faces and vertices that add nothing: copies, and those with no extent.

use seastack_mesh::bvh::{Items, Pairs};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, NO_TWIN, UnionFind, area_vector};

use crate::Change;
use crate::draft::{Draft, Lineage};
use crate::edges::{HalfEdge, excess};

/// The points of a face in order, and whether it is wound against that order.
pub(crate) fn sorted(mut corners: [u32; 3]) -> ([u32; 3], bool) {
    let [a, b, c] = corners;
    corners.sort_unstable();
    (corners, (a > b) ^ (b > c) ^ (a > c))
}

/// Removes each face that repeats an earlier one with the same `layer_of` its piece.
///
/// A face and its reverse are the two sides of a sheet, and stay, unless one is a stray on a
/// surface that is closed without it.
pub(crate) fn remove_duplicates(draft: &mut Draft, layer_of: impl Fn(u32) -> u32) -> bool {
    let (edges, triangles) = (draft.edges(), &draft.mesh().triangles);
    let is_unpaired = |&face: &usize| edges.twins[3 * face..][..3] == [NO_TWIN; 3];
    let entry = |face: usize| {
        let (points, is_odd) = sorted(triangles[face]);
        ((points, layer_of(draft.lineage(face).piece)), is_odd, face)
    };
    let mut entries = Vec::from_iter((0..triangles.len()).filter(is_unpaired).map(entry));
    entries.sort_unstable();

    let is_stray = |face: usize| {
        (3 * face..3 * face + 3).all(|index| {
            let own = HalfEdge::of(triangles, index);
            let sharing = edges.unpaired_on(own.edge());
            sharing.len() == 3 && excess(sharing) == excess(&[own])
        })
    };
    let mut copies = Vec::new();
    for alike in entries
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|alike| alike.len() > 1)
    {
        let repeats = alike.windows(2).filter(|pair| pair[0].1 == pair[1].1);
        copies.extend(repeats.map(|pair| pair[1].2 as u32));
        if let [(_, false, first), (_, true, second)] = *alike {
            copies.extend(
                [first, second]
                    .into_iter()
                    .filter(|&at| is_stray(at))
                    .map(|at| at as u32),
            );
        }
    }
    let count = draft.remove(copies);
    draft.changes.add(Change::DuplicateFaces, count)
}

/// Whether the gate `hygiene` would find that a face has no area.
pub(crate) fn is_flat(corners: [DVec3; 3], speck: f64) -> bool {
    area_vector(corners).length_squared() <= 4.0 * (speck * speck) * (speck * speck)
}

/// The least height of a face over one of its sides.
pub(crate) fn width(corners @ [a, b, c]: [DVec3; 3]) -> f64 {
    area_vector(corners).length() / a.distance(b).max(b.distance(c)).max(c.distance(a))
}

/// Removes the faces with no area. That leaves cracks with no width, which are closed as any are.
pub(crate) fn remove_flat_faces(draft: &mut Draft) -> bool {
    let (faces, speck) = ((0..).zip(draft.mesh().faces()), draft.lengths.speck());
    let flat = faces.filter_map(|(face, corners)| is_flat(corners, speck).then_some(face));
    let count = draft.remove(Vec::from_iter(flat));
    draft.changes.add(Change::FlatFaces, count)
}

/// Calls `visit` on each two of `points` that are within the `reach` of both.
pub(crate) fn near_pairs(
    draft: &Draft,
    points: &[u32],
    reach: impl Fn(u32) -> f64,
    mut visit: impl FnMut(u32, u32, f64),
) {
    struct Balls<'a, F>(&'a Draft, F);
    impl<F: Fn(u32) -> f64> Items for Balls<'_, F> {
        fn bounds(&self, point: u32) -> Bounds {
            Bounds::of([self.0.position(point)]).grown(self.1(point) / 2.0)
        }
    }
    Pairs::new(&Balls(draft, &reach), points.iter().copied()).find(|a, b| {
        let distance = draft.position(a).distance(draft.position(b));
        if distance <= reach(a).min(reach(b)) {
            visit(a, b, distance);
        }
        None::<()>
    });
}

/// Joins the points that are no farther apart than `reach`, among those of faces that `count`.
pub(crate) fn join_doubles(draft: &mut Draft, reach: f64, counts: fn(Lineage) -> bool) -> bool {
    let mut is_used = vec![false; draft.mesh().positions.len()];
    let faces = (0..draft.face_count()).filter(|&face| counts(draft.lineage(face)));
    let corners = faces.flat_map(|face| draft.mesh().triangles[face]);
    corners.for_each(|point| is_used[point as usize] = true);
    let used = (0..)
        .zip(&is_used)
        .filter_map(|(point, used)| used.then_some(point));
    let (mut sets, mut count) = (UnionFind::new(is_used.len()), 0);
    near_pairs(
        draft,
        &Vec::from_iter(used),
        |_| reach,
        |a, b, _| {
            count += usize::from(sets.union(a, b));
        },
    );
    if count > 0 {
        draft.join(|point| sets.find(point));
    }
    draft.changes.add(Change::Cracks, count)
}
