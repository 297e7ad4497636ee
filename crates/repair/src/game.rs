//! Mending meshes that are only ever drawn, and so may have holes and overlapping shells.

use std::collections::BTreeSet;

use seastack_mesh::Mesh;
use seastack_mesh::glam::{DAffine3, DVec3};

use crate::Change;
use crate::clean::{remove_duplicates, remove_flat_faces};
use crate::cracks::{CONTINUES, Open, close_cracks, inward, split_t_junctions};
use crate::draft::Draft;
use crate::edit::Traits;
use crate::findings::Findings;
use crate::flicker::part_faces;
use crate::sight::{part_flaps, show_fronts};
use crate::winding::{agree, face_outward_but, turn_open};

/// The widest crack that is closed, as a share of the mesh's diagonal.
const CRACK_SHARE: f64 = 2e-4;
/// Each step can leave work for another. Rounds after which what is left is left.
const ROUNDS: usize = 24;
/// Closing a crack can undo a trim, without end. So these further rounds part no faces.
const SETTLING_ROUNDS: usize = 24;

/// Mends one mesh, which is drawn at `places`.
pub(crate) fn mend_mesh(
    draft: &mut Draft,
    (pieces, traits): (&[Mesh], &[Traits]),
    findings: &Findings,
    places: &[DAffine3],
) {
    let flickers_at = |faces: [[DVec3; 3]; 2]| {
        let placed = |place: &DAffine3| faces.map(|face| face.map(|at| place.transform_point3(at)));
        places
            .iter()
            .any(|place| findings.flickers_at(placed(place)))
    };
    let widest = CRACK_SHARE * draft.lengths.size;
    // In a morph target, faces that now coincide or have no area may open.
    let morphs = traits.iter().any(|one| one.morphs);
    let is_clear = |piece: u32| traits[piece as usize].is_clear;
    let (mut moved, mut parted) = (BTreeSet::new(), BTreeSet::new());
    // The audit may have spared a closed shell, unless it is only now whole.
    let may_turn = |draft: &Draft| {
        let closing = [
            Change::Cracks,
            Change::TJunctions,
            Change::Winding,
            Change::DuplicateFaces,
        ];
        findings.is_miswound
            || closing
                .iter()
                .any(|&change| draft.changes.count(change) > 0)
    };
    let turn = |draft: &mut Draft| {
        let Some(facing) = &findings.facing else {
            return false;
        };
        let is_meant = |draft: &Draft, faces: &[u32]| facing.meant.has(draft, faces, places);
        let is_everted = |draft: &Draft, faces: &[u32]| facing.everted.has(draft, faces, places);
        may_turn(draft) && face_outward_but(draft, false, is_meant)
            || show_fronts(draft, is_meant)
            || (findings.shows_backs || draft.changes.count(Change::Winding) > 0)
                && turn_open(draft, is_everted)
    };
    let close = |draft: &mut Draft, open: Open| {
        let may_split =
            !findings.is_stated || findings.has_t_junctions || !draft.changes.is_empty();
        (!morphs && close_cracks(draft, open, widest))
            | split_t_junctions(draft, open, widest, |_| may_split)
    };
    for round in 0..ROUNDS + SETTLING_ROUNDS {
        let has_changed = !morphs
            && remove_flat_faces(draft) | remove_duplicates(draft, |piece| piece)
            || findings.is_miswound
                && if_orientable(draft, pieces, |draft| close(draft, Open::Single(&parted)))
            || part_flaps(draft, &mut parted)
            || agree(draft, pieces)
            || without_conflict(draft, parted.clone(), close)
            || turn(draft)
            || round < ROUNDS
                && findings.flickers
                && part_faces(draft, &mut moved, |_| true, flickers_at, is_clear)
            // A second run would not know which points were parted.
            || !parted.is_empty() && without_conflict(draft, BTreeSet::new(), close);
        if !has_changed {
            break;
        }
    }
}

/// Runs `close`, unless that would leave faces which no winding can bring to agree.
fn if_orientable(draft: &mut Draft, pieces: &[Mesh], close: impl Fn(&mut Draft) -> bool) -> bool {
    let conflicts = |draft: &Draft| {
        let mut wound = draft.clone();
        agree(&mut wound, pieces);
        (wound.edges().faulty())
            .filter(|sharing| sharing.len() == 2)
            .count()
    };
    let mut trial = draft.clone();
    let is_sound = close(&mut trial) && {
        let left = conflicts(&trial);
        left == 0 || left <= conflicts(draft)
    };
    if is_sound {
        *draft = trial;
    }
    is_sound
}

/// Runs `close`, but not at `spared` points, nor where it would join faces that are wound against
/// each other and meet at an angle. Those are two things that touch, and reversing one would make
/// it vanish.
fn without_conflict(
    draft: &mut Draft,
    mut spared: BTreeSet<u32>,
    close: impl Fn(&mut Draft, Open) -> bool,
) -> bool {
    while draft.edges().faulty().any(|sharing| sharing.len() == 1) {
        let mut trial = draft.clone();
        if !close(&mut trial, Open::Single(&spared)) {
            break;
        }
        let (edges, known, before) = (trial.edges(), draft.edges(), spared.len());
        for sharing in edges.faulty() {
            if let [a, b] = *sharing
                && known.unpaired_on(a.edge()).len() != 2
                && inward(&trial, a).dot(inward(&trial, b)) > CONTINUES
            {
                spared.extend(a.edge());
            }
        }
        // Nor is a flap joined again that was parted from its sheet.
        let mut seams = BTreeSet::new();
        part_flaps(&mut trial.clone(), &mut seams);
        spared.extend(seams.range(..trial.mesh().positions.len() as u32));
        if spared.len() == before {
            *draft = trial;
            return true;
        }
    }
    false
}

/// Mends what lies between the objects of a scene. Only pieces that `may_split` get new vertices.
pub(crate) fn mend_scene(
    draft: &mut Draft,
    findings: &Findings,
    may_split: impl Fn(u32) -> bool,
    are_apart: impl Fn([u32; 2]) -> bool,
) {
    let (mut moved, fights) = (BTreeSet::new(), |faces| findings.flickers_at(faces));
    for _ in 0..ROUNDS {
        if !(findings.flickers && part_faces(draft, &mut moved, &are_apart, fights, |_| true)) {
            break;
        }
    }
    if findings.has_t_junctions {
        split_t_junctions(draft, Open::Single(&BTreeSet::new()), 0.0, may_split);
    }
}
