//! From any faces to a closed solid.
//!
//! Closed shells are united in exact arithmetic. The cuts must then be rounded, which leaves
//! slivers, and now and then a new crossing. So the slivers are taken out, and the result is
//! checked and if need be united again, each time with a wider idea of a sliver.

use seastack_mesh::glam::DVec3;
use seastack_mesh::overlap::{Overlaps, Scope};
use seastack_mesh::Mesh;
use seastack_meshgen::{Resurfaced, Solid};

use crate::Change;
use crate::bulk::Bulk;
use crate::clean::{is_flat, join_doubles, remove_duplicates, remove_flat_faces, sorted, width};
use crate::cracks::{Open, close_cracks, split_t_junctions};
use crate::draft::{Draft, NO_VERTEX};
use crate::holes::fill_holes;
use crate::sheets::close_shells;
use crate::struts::add_struts;
use crate::winding::agree;
use crate::wrap::wrap;

/// The widest crack that is closed and not filled, as a share of the model's diagonal.
const CRACK_SHARE: f64 = 1e-3;
/// Rounds of uniting, after which a mesh is wrapped.
const ROUNDS: usize = 10;
/// How much wider a sliver is in each round than in the last.
const WIDENING: f64 = 1.6;
/// Rounds of any tidying that may leave work for itself.
const SWEEPS: usize = 6;
/// How far the sheets on a non-manifold edge are each drawn back, in hairs.
const PARTING: f64 = 8.0;
/// Exact arithmetic would take minutes for more pairs of crossing faces.
const MOST_CROSSINGS: usize = 100_000;

/// Makes a solid of `draft`, or leaves it alone if it is one. With `up`, nothing is left floating.
pub(crate) fn solidify(draft: &mut Draft, pieces: &[Mesh], up: Option<DVec3>) {
    let widest = CRACK_SHARE * draft.lengths.size;
    join_doubles(draft, draft.lengths.speck());
    for _ in 0..SWEEPS {
        let has_changed = remove_flat_faces(draft)
            | remove_duplicates(draft, |_| 0)
            | close_cracks(draft, Open::Odd, widest)
            | split_t_junctions(draft, Open::Odd, |_| true);
        if !has_changed {
            break;
        }
    }
    agree(draft, pieces);
    close_shells(draft, pieces);
    unite_or_wrap(draft);
    if up.is_some_and(|up| add_struts(draft, up)) {
        unite_or_wrap(draft);
    }
}

fn unite_or_wrap(draft: &mut Draft) {
    if is_solid(draft) {
        return;
    }
    let closed = draft.clone();
    if !unite(draft) {
        *draft = closed;
        wrap(draft);
    }
}

fn is_solid(draft: &Draft) -> bool {
    let speck = draft.lengths.speck();
    draft.edges().is_closed()
        && !draft.mesh().faces().any(|corners| is_flat(corners, speck))
        && Solid::check(draft.mesh()).is_ok()
}

/// Unites the closed shells of `draft`, and returns whether that gave a solid.
pub(crate) fn unite(draft: &mut Draft) -> bool {
    let mut sliver = draft.lengths.hair();
    for round in 0..ROUNDS {
        let found = Overlaps::find(&[draft.mesh()], draft.lengths.flush, Scope::WithinShells);
        if round > 0 && found.crossings.pairs.is_empty() && is_solid(draft) {
            return draft.face_count() > 0;
        }
        if std::env::var_os("TRACE").is_some() { eprintln!("round {round}: {} faces, {} crossings, closed {}, {:?}", draft.face_count(), found.crossings.pairs.len(), draft.edges().is_closed(), Solid::check(draft.mesh())); }
        if found.crossings.is_partial || found.crossings.pairs.len() > MOST_CROSSINGS {
            return false;
        }
        let Ok(united) = Resurfaced::united(draft.mesh()) else {
            return false;
        };
        let cut = draft.replace(united);
        let changes = draft.changes.clone();
        let parted = tidy(draft, sliver);
        draft.changes = changes;
        if round == 0 {
            draft.changes.add(Change::Crossings, cut.max((parted == 0).into()));
            draft.changes.add(Change::NonManifoldEdges, parted);
        }
        sliver *= WIDENING;
    }
    false
}

/// Takes out of a closed surface what is narrower than `sliver`, and parts it where it touches
/// itself along an edge. Returns the number of those edges.
fn tidy(draft: &mut Draft, sliver: f64) -> usize {
    let lengths = draft.lengths;
    draft.lengths.tolerance = 2.0 * sliver;
    let mut parted = 0;
    for _ in 0..SWEEPS {
        let has_changed = join_doubles(draft, sliver) | remove_slivers(draft, sliver);
        for _ in 0..SWEEPS {
            let has_closed =
                close_cracks(draft, Open::Odd, 0.0) | split_t_junctions(draft, Open::Odd, |_| true);
            if !has_closed {
                break;
            }
        }
        fill_holes(draft);
        cancel_opposites(draft);
        remove_films(draft, sliver);
        let crowded = draft.edges().faulty().count();
        if crowded > 0 && let Ok(apart) = Resurfaced::parted(draft.mesh(), PARTING * sliver) {
            draft.replace(apart);
            parted = parted.max(crowded);
        } else if !has_changed {
            break;
        }
    }
    draft.lengths = lengths;
    parted
}

/// Removes the flat faces, and the narrow ones that a cut has made.
fn remove_slivers(draft: &mut Draft, sliver: f64) -> bool {
    let is_sliver = |&face: &usize| {
        let (corners, lineage) = (draft.mesh().corners(face), draft.lineage(face));
        let is_new = lineage.is_added || lineage.vertices.contains(&NO_VERTEX);
        is_flat(corners, draft.lengths.speck()) || is_new && width(corners) < sliver / 2.0
    };
    let slivers = (0..draft.face_count()).filter(is_sliver).map(|face| face as u32);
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

/// The [`Bulk::openness`] that rounding can give a closed shell.
const CLOSED: f64 = 1e-9;
