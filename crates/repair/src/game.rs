//! Mending meshes that are only ever drawn, and so may have holes and overlapping shells.

use seastack_mesh::Mesh;
use seastack_mesh::glam::DVec3;

use crate::clean::{remove_duplicates, remove_flat_faces};
use crate::cracks::{Open, close_cracks, split_t_junctions};
use crate::draft::Draft;
use crate::edit::Traits;
use crate::findings::Findings;
use crate::flicker::part_faces;
use crate::winding::{agree, face_outward};

/// The widest crack that is closed, as a share of the mesh's diagonal.
const CRACK_SHARE: f64 = 2e-4;
/// Each step can leave work for another. Rounds after which what is left is left.
const ROUNDS: usize = 24;

/// Mends one mesh. `flickers_at` says which of its faces are seen to fight.
pub(crate) fn mend_mesh(
    draft: &mut Draft,
    (pieces, traits): (&[Mesh], &[Traits]),
    findings: &Findings,
    flickers_at: impl Fn([[DVec3; 3]; 2]) -> bool,
) {
    let widest = CRACK_SHARE * draft.lengths.size;
    // In a morph target, faces that now coincide or have no area may open.
    let morphs = traits.iter().any(|one| one.morphs);
    let is_clear = |piece: u32| traits[piece as usize].is_clear;
    for _ in 0..ROUNDS {
        let is_tidied = !morphs
            && remove_flat_faces(draft)
                | remove_duplicates(draft, |piece| piece)
                | close_cracks(draft, Open::Single, widest);
        let has_changed = is_tidied
            || split_t_junctions(draft, Open::Single, |_| true)
            || agree(draft, pieces)
            || face_outward(draft, findings.is_miswound)
            || findings.flickers && part_faces(draft, |_, at| flickers_at(at), is_clear);
        if !has_changed {
            break;
        }
    }
}

/// Mends what lies between the objects of a scene. Only pieces that `may_split` get new vertices.
pub(crate) fn mend_scene(
    draft: &mut Draft,
    findings: &Findings,
    may_split: impl Fn(u32) -> bool,
    are_apart: impl Fn([u32; 2]) -> bool,
) {
    let fights = |pieces, at| are_apart(pieces) && findings.flickers_at(at);
    for _ in 0..ROUNDS {
        if !(findings.flickers && part_faces(draft, fights, |_| true)) {
            break;
        }
    }
    if findings.has_t_junctions {
        split_t_junctions(draft, Open::Single, may_split);
    }
}
