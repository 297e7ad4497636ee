//! What rounding leaves along the cuts of a union.

use seastack_mesh::UnionFind;
use seastack_mesh::glam::DVec3;
use seastack_meshgen::Resurfaced;

use crate::bulk::Bulk;
use crate::clean::{is_flat, join_doubles, sorted, width};
use crate::cracks::{Open, close_cracks, split_t_junctions};
use crate::draft::{Draft, Lineage};
use crate::holes::fill_holes;

/// Rounds of any tidying that may leave work for itself.
pub(crate) const SWEEPS: usize = 6;
/// How far the sheets on a non-manifold edge are each drawn back, in slivers.
const PARTING: f64 = 8.0;
/// The longest side of a flat face that is collapsed, in slivers.
const LONGEST_COLLAPSE: f64 = 8.0;
/// The [`Bulk::openness`] that rounding can give a closed shell.
const CLOSED: f64 = 1e-9;

/// What becomes of faces that are long and thin. They make later booleans harder, but removing one
/// moves its neighbours, which in a thin wedge may then cross.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slivers {
    Removed,
    Kept,
}

/// Takes out of a closed surface what is narrower than `sliver`, and parts it where it touches
/// itself along an edge. Returns the number of those edges.
pub(crate) fn tidy(draft: &mut Draft, sliver: f64, slivers: Slivers) -> usize {
    let (lengths, changes) = (draft.lengths, draft.changes.clone());
    let (reach, narrowest, tolerance) = match slivers {
        Slivers::Removed => (sliver, sliver / 2.0, 2.0 * sliver),
        Slivers::Kept => (0.75 * sliver, 0.0, 0.75 * sliver),
    };
    draft.lengths.tolerance = tolerance;
    let mut parted = 0;
    for _ in 0..SWEEPS {
        collapse_specks(draft, LONGEST_COLLAPSE * sliver);
        let has_changed =
            join_doubles(draft, reach, Lineage::is_new) | remove_slivers(draft, narrowest);
        for _ in 0..SWEEPS {
            let has_closed = close_cracks(draft, Open::Odd, 0.0)
                | split_t_junctions(draft, Open::Odd, 0.0, |_| true);
            if !has_closed {
                break;
            }
        }
        fill_holes(draft);
        cancel_opposites(draft);
        remove_films(draft, sliver);
        let crowded = draft.edges().faulty().count();
        if crowded > 0
            && let Ok(apart) = Resurfaced::parted(draft.mesh(), PARTING * sliver)
        {
            draft.replace(apart);
            parted = parted.max(crowded);
        } else if !has_changed {
            break;
        }
    }
    (draft.lengths, draft.changes) = (lengths, changes);
    parted
}

/// Joins the ends of the shortest side of each flat face, if that is under `longest`. Such a face
/// leaves a hole that is no crack, and would only be filled again.
fn collapse_specks(draft: &mut Draft, longest: f64) {
    let (mesh, mut count) = (draft.mesh(), 0);
    let mut sets = UnionFind::new(mesh.positions.len());
    for (points, corners @ [a, b, c]) in mesh.triangles.iter().zip(mesh.faces()) {
        if is_flat(corners, draft.lengths.speck()) {
            let sides = DVec3::new(a.distance(b), b.distance(c), c.distance(a));
            let side = sides.min_position();
            count += usize::from(
                sides[side] < longest && sets.union(points[side], points[(side + 1) % 3]),
            );
        }
    }
    if count > 0 {
        draft.join(|point| sets.find(point));
    }
}

/// Removes the flat faces, and the narrow ones that a cut has made.
fn remove_slivers(draft: &mut Draft, narrowest: f64) -> bool {
    let is_sliver = |&face: &usize| {
        let (corners, lineage) = (draft.mesh().corners(face), draft.lineage(face));
        is_flat(corners, draft.lengths.speck()) || lineage.is_new() && width(corners) < narrowest
    };
    let slivers = (0..draft.face_count())
        .filter(is_sliver)
        .map(|face| face as u32);
    draft.remove(Vec::from_iter(slivers)) > 0
}

/// Removes each face that lies on its own reverse, with that.
fn cancel_opposites(draft: &mut Draft) {
    let edges = draft.edges();
    let entry = |face: usize| (sorted(draft.mesh().triangles[face]), face as u32);
    let mut entries = Vec::from_iter(edges.faulty().flatten().map(|one| entry(one.face())));
    entries.sort_unstable();
    entries.dedup();
    let mut cancelled = Vec::new();
    for alike in entries.chunk_by(|a, b| a.0.0 == b.0.0) {
        let (even, odd) = alike.split_at(alike.partition_point(|one| !one.0.1));
        cancelled.extend(even.iter().zip(odd).flat_map(|(a, b)| [a.1, b.1]));
    }
    draft.remove(cancelled);
}

/// Removes the shells and cavities that are thinner than `sliver`.
fn remove_films(draft: &mut Draft, sliver: f64) {
    let sheets = draft.edges().sheets();
    let is_film = |faces: &&[u32]| {
        let bulk = Bulk::of(draft, faces);
        bulk.openness < CLOSED && bulk.thickness() < sliver
    };
    let films = Vec::from_iter(sheets.iter().filter(is_film).flatten().copied());
    draft.remove(films);
}
