//! From any faces to a closed solid.
//!
//! Closed shells are united in exact arithmetic. The cuts must then be rounded, which leaves
//! slivers, and now and then a new crossing. So the slivers are taken out, and the result is
//! checked and if need be united again. Where faces all but coincide, that may never end; then the
//! shells are swollen by a hair, each by its own, so that they plainly overlap.

use seastack_mesh::glam::DVec3;
use seastack_mesh::overlap::{Overlaps, Scope};
use seastack_mesh::{Groups, Mesh};
use seastack_meshgen::{Resurfaced, Solid};

use crate::Change;
use crate::bulk::stride;
use crate::clean::{is_flat, join_doubles, remove_duplicates, remove_flat_faces};
use crate::cracks::{Open, close_cracks, split_t_junctions};
use crate::draft::Draft;
use crate::local::unite_locally;
use crate::sheets::close_shells;
use crate::slivers::{SWEEPS, tidy};
use crate::struts::add_struts;
use crate::winding::agree;
use crate::wrap::wrap;

/// The widest crack that is closed and not filled, as a share of the model's diagonal.
const CRACK_SHARE: f64 = 1e-3;
/// How far shells are swollen in each attempt, in hairs, and the share of that which differs from
/// one vertex to the next.
const ATTEMPTS: [(f64, f64); 6] = [
    (0.0, 0.0),
    (16.0, 0.0),
    (40.0, 0.0),
    (50.0, 0.5),
    (110.0, 0.5),
    (250.0, 0.5),
];
/// Rounds of uniting in one attempt.
const ROUNDS: usize = 3;
/// How much wider a sliver is in each round than in the last.
const WIDENING: f64 = 1.6;
/// Exact arithmetic would take minutes for more pairs of crossing faces.
const MOST_CROSSINGS: usize = 100_000;
/// Faces that may be united in rounds that fail, which is about a minute's work. One that was cut
/// counts as several.
const BUDGET: usize = 6_000_000;
const CUT_COST: usize = 10;
/// With more faces, it is worth trying to unite a mesh only where it crosses itself.
const MANY_FACES: usize = 5_000;
/// Its multiples, less their whole parts, lie evenly between 0 and 1.
const GOLDEN: f64 = 0.618_033_988_749_894_9;

/// Makes a solid of `draft`, or leaves it alone if it is one. With `up`, nothing is left floating.
pub(crate) fn solidify(draft: &mut Draft, pieces: &[Mesh], up: Option<DVec3>) {
    let widest = CRACK_SHARE * draft.lengths.size;
    join_doubles(draft, draft.lengths.speck(), |_| true);
    for _ in 0..SWEEPS {
        let has_changed = remove_flat_faces(draft)
            | remove_duplicates(draft, |_| 0)
            | close_cracks(draft, Open::Odd, widest)
            | split_t_junctions(draft, Open::Odd, widest, |_| true);
        if !has_changed {
            break;
        }
    }
    agree(draft, pieces);
    close_shells(draft, pieces);
    let make_sound = |draft: &mut Draft| _ = is_solid(draft) || unite(draft) || wrap(draft);
    make_sound(draft);
    if up.is_some_and(|up| add_struts(draft, up)) {
        make_sound(draft);
    }
}

fn is_solid(draft: &Draft) -> bool {
    let speck = draft.lengths.speck();
    draft.edges().is_closed()
        && !draft.mesh().faces().any(|corners| is_flat(corners, speck))
        && Solid::check(draft.mesh()).is_ok()
}

/// Unites the closed shells of `draft` into a solid, or else leaves it as it is and returns false.
pub(crate) fn unite(draft: &mut Draft) -> bool {
    let local = (draft.face_count() > MANY_FACES).then_some((ATTEMPTS[0], true));
    let mut budget = BUDGET;
    for (swelling, is_local) in local.into_iter().chain(ATTEMPTS.map(|one| (one, false))) {
        let mut trial = draft.clone();
        swell(&mut trial, swelling);
        if attempt(&mut trial, is_local, &mut budget) {
            *draft = trial;
            return true;
        } else if budget == 0 {
            break;
        }
    }
    false
}

/// How many pairs of faces the gate `self-intersection` finds; `None` if they are too many.
fn crossings(draft: &Draft) -> Option<usize> {
    let found = Overlaps::find(&[draft.mesh()], draft.lengths.flush, Scope::WithinShells).crossings;
    Some(found.pairs.len()).filter(|&count| !found.is_partial && count <= MOST_CROSSINGS)
}

fn attempt(draft: &mut Draft, is_local: bool, budget: &mut usize) -> bool {
    if !is_local && crossings(draft).is_none() {
        *budget = 0;
        return false;
    }
    let mut sliver = draft.lengths.hair();
    for round in 0..ROUNDS {
        let cut = match is_local {
            true => unite_locally(draft, MOST_CROSSINGS),
            false => (Resurfaced::united(draft.mesh()).ok()).map(|united| draft.replace(united)),
        };
        let Some(cut) = cut else {
            return false;
        };
        let parted = tidy(draft, sliver);
        if round == 0 {
            draft
                .changes
                .add(Change::Crossings, cut.max((parted == 0).into()));
            draft.changes.add(Change::NonManifoldEdges, parted);
        }
        if draft.face_count() > 0 && is_solid(draft) && (is_local || crossings(draft) == Some(0)) {
            return true;
        }
        let cost = |face| {
            if draft.lineage(face).is_new() {
                CUT_COST
            } else {
                1
            }
        };
        *budget = budget.saturating_sub((0..draft.face_count()).map(cost).sum());
        if *budget == 0 {
            break;
        }
        sliver *= WIDENING;
    }
    false
}

/// Moves the faces of each sheet outward by one to two times `hairs`.
fn swell(draft: &mut Draft, (hairs, roughness): (f64, f64)) {
    if hairs == 0.0 {
        return;
    }
    let sheets = draft.edges().sheets();
    let mesh = draft.mesh();
    let corners = Groups::by_key(mesh.positions.len(), mesh.triangles.as_flattened());
    let spread = |number: u32| (f64::from(number) * GOLDEN).fract();
    let moved = |point: u32| {
        let lift = |&corner: &u32| {
            let face = corner as usize / 3;
            let share = 1.0 + spread(sheets.set_of[face]) + roughness * spread(point);
            (draft.normal(face), share * hairs * draft.lengths.hair())
        };
        draft.position(point) + stride(&Vec::from_iter(corners.get(point).iter().map(lift)))
    };
    let moved = Vec::from_iter((0..mesh.positions.len() as u32).map(moved));
    (0..)
        .zip(moved)
        .for_each(|(point, position)| draft.move_point(point, position));
    draft.changes.add(Change::Swollen, sheets.count);
}
