//! From any faces to a closed solid.
//!
//! Closed shells are united in exact arithmetic. The cuts must then be rounded, which leaves
//! slivers, and now and then a new crossing. So the slivers are taken out, and the result is
//! checked and if need be united again. Where faces all but coincide, that may never end; then the
//! shells are swollen by a hair, each by its own, so that they plainly overlap.

use std::collections::BTreeSet;

use seastack_mesh::glam::DVec3;
use seastack_mesh::overlap::{Overlaps, Scope};
use seastack_mesh::{Barycentric, Bounds, Groups, Mesh};
use seastack_meshgen::{Resurfaced, Solid, SolidError};

use crate::Change;
use crate::bulk::stride;
use crate::clean::{is_flat, join_doubles, remove_duplicates, remove_flat_faces};
use crate::cracks::{Open, close_cracks, split_t_junctions};
use crate::draft::Draft;
use crate::local::unite_locally;
use crate::sheets::close_shells;
use crate::slivers::{SWEEPS, Slivers, tidy};
use crate::struts::add_struts;
use crate::winding::agree;
use crate::wrap::wrap;

/// The widest crack that is closed and not filled, as a share of the model's diagonal.
const CRACK_SHARE: f64 = 1e-3;
/// In order, until one gives a solid.
const ATTEMPTS: [Attempt; 8] = [
    Attempt::new(Slivers::Removed, 0.0, 0.0),
    Attempt::new(Slivers::Kept, 16.0, 0.0),
    Attempt::new(Slivers::Kept, 0.0, 0.0),
    Attempt::new(Slivers::Removed, 16.0, 0.0),
    Attempt::new(Slivers::Kept, 40.0, 0.5),
    Attempt::new(Slivers::Removed, 50.0, 0.5),
    Attempt::new(Slivers::Kept, 110.0, 0.5),
    Attempt::new(Slivers::Kept, 250.0, 0.5),
];
/// Rounds of uniting in one attempt.
const ROUNDS: usize = 4;
/// How much wider a sliver is in each round than in the last.
const WIDENING: f64 = 1.6;
/// The least that a vertex is nudged, in hairs, and the most vertices that are in one round.
const NUDGE: f64 = 2.0;
const MOST_NUDGED: usize = 100;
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

#[derive(Clone, Copy)]
struct Attempt {
    slivers: Slivers,
    /// How far shells are swollen first, in hairs.
    swelling: f64,
    /// The share of that which differs from one vertex to the next.
    roughness: f64,
}

impl Attempt {
    const fn new(slivers: Slivers, swelling: f64, roughness: f64) -> Self {
        Self {
            slivers,
            swelling,
            roughness,
        }
    }
}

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

/// Whether it is closed, and has no flat face.
fn is_tidy(draft: &Draft) -> bool {
    let speck = draft.lengths.speck();
    draft.edges().is_closed() && !draft.mesh().faces().any(|corners| is_flat(corners, speck))
}

fn is_solid(draft: &Draft) -> bool {
    is_tidy(draft) && Solid::check(draft.mesh()).is_ok()
}

/// Unites the closed shells of `draft` into a solid, or else leaves it as it is and returns false.
pub(crate) fn unite(draft: &mut Draft) -> bool {
    let local = (draft.face_count() > MANY_FACES).then_some((ATTEMPTS[0], true));
    let mut budget = BUDGET;
    for (how, is_local) in local.into_iter().chain(ATTEMPTS.map(|one| (one, false))) {
        let mut trial = draft.clone();
        swell(&mut trial, how.swelling, how.roughness);
        if attempt(&mut trial, how.slivers, is_local, &mut budget) {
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

fn attempt(draft: &mut Draft, slivers: Slivers, is_local: bool, budget: &mut usize) -> bool {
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
        let parted = tidy(draft, sliver, slivers);
        if round == 0 {
            draft
                .changes
                .add(Change::Crossings, cut.max((parted == 0).into()));
            draft.changes.add(Change::NonManifoldEdges, parted);
        }
        if draft.face_count() > 0 && nudge(draft) && (is_local || crossings(draft) == Some(0)) {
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
        if slivers == Slivers::Removed {
            sliver *= WIDENING;
        }
    }
    false
}

/// Thickens each place where faces come too near for a solid, though they may not cross. Returns
/// whether that made one.
fn nudge(draft: &mut Draft) -> bool {
    let mut moved = BTreeSet::new();
    while moved.len() < MOST_NUDGED && draft.edges().is_closed() {
        let (mesh, hair) = (draft.mesh(), draft.lengths.hair());
        let at = match Solid::check(mesh) {
            Ok(()) => return is_tidy(draft),
            Err(SolidError::SelfCrossing { at }) => at,
            Err(_) => return false,
        };
        let is_there = |&face: &usize| {
            let corners = mesh.corners(face);
            Bounds::of(corners).grown(hair).contains(at)
                && Barycentric::new(corners).nearest(at).distance_squared <= hair * hair
        };
        let faces = (0..mesh.triangles.len()).filter(is_there);
        let mut points = Vec::from_iter(faces.flat_map(|face| mesh.triangles[face]));
        points.retain(|&point| moved.insert(point));
        if points.is_empty() {
            return false;
        }
        move_outward(draft, &points, |point, _| NUDGE * (1.0 + spread(point)));
    }
    false
}

/// Moves the faces of each sheet outward by one to two times `hairs`.
fn swell(draft: &mut Draft, hairs: f64, roughness: f64) {
    if hairs == 0.0 {
        return;
    }
    let sheets = draft.edges().sheets();
    let points = Vec::from_iter(0..draft.mesh().positions.len() as u32);
    move_outward(draft, &points, |point, face| {
        hairs * (1.0 + spread(sheets.set_of[face]) + roughness * spread(point))
    });
    draft.changes.add(Change::Swollen, sheets.count);
}

/// From 0 to 1, and far apart for numbers that follow each other.
fn spread(number: u32) -> f64 {
    (f64::from(number) * GOLDEN).fract()
}

/// Moves `points` so that each of their faces goes out by the `hairs` for that point and face.
fn move_outward(draft: &mut Draft, points: &[u32], hairs: impl Fn(u32, usize) -> f64) {
    let mesh = draft.mesh();
    let corners = Groups::by_key(mesh.positions.len(), mesh.triangles.as_flattened());
    let moved = |&point: &u32| {
        let faces = corners.get(point).iter().map(|&corner| corner as usize / 3);
        let lifts = faces.map(|face| {
            (
                draft.normal(face),
                hairs(point, face) * draft.lengths.hair(),
            )
        });
        draft.position(point) + stride(&Vec::from_iter(lifts))
    };
    let moved = Vec::from_iter(points.iter().map(moved));
    (points.iter().zip(moved)).for_each(|(&point, position)| draft.move_point(point, position));
}
