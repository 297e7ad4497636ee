//! Overlaps in one plane between the back of a two-sided face and the front of another.

use std::collections::BTreeSet;

use seastack_mesh::overlap::{Overlaps, Pair, Scope};

use crate::look::Facet;
use crate::{Shell, Subject};

/// The overlaps among `shells`, each with the face whose front is drawn first, and whether the
/// search gave up. The backs of a solid are inside it, so solids in contact have none. Nor have
/// the two sides of one cloth, which are one shell of one part.
pub(super) fn back_to_front(
    subject: &Subject,
    shells: &[&Shell],
    tolerance: f64,
) -> (Vec<Pair>, bool) {
    let (mut pairs, mut is_partial) = (Vec::new(), false);
    let layers = BTreeSet::from_iter(shells.iter().map(|shell| shell.layer));
    for layer in layers.into_iter().filter(|layer| layer.is_drawn()) {
        let members = (0..).zip(shells).filter(|(_, shell)| shell.layer == layer);
        let members: Vec<(u32, &&Shell)> = members.collect();
        if matches!(members[..], [(_, only)] if only.parts.len() == 1) {
            continue;
        }
        let backs = Vec::from_iter(members.iter().filter_map(|&(index, shell)| {
            let faces = drawn_backs(subject, shell);
            let reversed = faces.iter().map(|&face| {
                let [a, b, c] = shell.mesh().triangles[face as usize];
                [a, c, b]
            });
            (!faces.is_empty())
                .then(|| shell.mesh().subset(reversed))
                .map(|mesh| (index, faces, mesh))
        }));
        if backs.is_empty() {
            continue;
        }
        let fronts = members.iter().map(|(_, shell)| shell.mesh());
        let meshes = Vec::from_iter(fronts.chain(backs.iter().map(|back| &back.2)));
        let found = Overlaps::find(&meshes, tolerance, Scope::WithinShells).coplanar;
        is_partial |= found.is_partial;
        pairs.extend(found.pairs.into_iter().filter_map(|mut pair| {
            let [(front, front_face), (back, back_face)] = pair.faces;
            let (back, faces, _) = &backs[(back as usize).checked_sub(members.len())?];
            pair.faces = [
                (members.get(front as usize)?.0, front_face),
                (*back, faces[back_face as usize]),
            ];
            let [a, b] = (pair.faces)
                .map(|(shell, face)| (shell, shells[shell as usize].part_at(face as usize)));
            (a != b).then_some(pair)
        }));
    }
    // Two sheets are found once from each side.
    let unordered = |Pair { faces: [a, b], .. }: &Pair| (*a.min(b), *a.max(b));
    pairs.sort_by_key(unordered);
    pairs.dedup_by_key(|pair| unordered(pair));
    (pairs, is_partial)
}

/// Whether the backs of the faces of `shell` are inside it.
pub(super) fn is_solid(subject: &Subject, shell: &Shell) -> bool {
    shell.topology().boundary_edges().is_empty() && !subject.is_card(shell)
}

/// The two-sided faces of `shell`, if it is no solid.
fn drawn_backs(subject: &Subject, shell: &Shell) -> Vec<u32> {
    if is_solid(subject, shell) {
        return Vec::new();
    }
    let is_two_sided = |&face: &u32| {
        let facet = Facet::of_shell(subject, shell, face as usize);
        facet.material().double_sided
    };
    let faces = 0..shell.mesh().triangles.len() as u32;
    faces.filter(is_two_sided).collect()
}
