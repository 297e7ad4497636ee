//! Meshes that meet at their rims, and so are parts of one surface.

use std::collections::BTreeSet;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, Mesh};

use crate::cracks::{CONTINUES, Open, close_cracks, inward};
use crate::draft::Draft;
use crate::lengths::Lengths;
use crate::winding::agree;

/// The ends of each edge of `pieces` that has one face.
pub(crate) fn open_edges(pieces: &[Mesh]) -> Vec<[DVec3; 2]> {
    let draft = Draft::new(pieces, |_| 0, Lengths::new(0.0, 0.0));
    let edges = draft.edges();
    let open = edges.faulty().filter(|sharing| sharing.len() == 1);
    Vec::from_iter(open.map(|sharing| sharing[0].edge().map(|point| draft.position(point))))
}

/// The owners of those `edges` that lie on one of another owner.
pub(crate) fn meeting(edges: &[(usize, [DVec3; 2])], tolerance: f64) -> BTreeSet<usize> {
    let middle = |[from, to]: [DVec3; 2]| Bounds::of([from.midpoint(to)]);
    let tree = Bvh::new(&Vec::from_iter(edges.iter().map(|edge| middle(edge.1))));
    let mut owners = BTreeSet::new();
    for &(owner, ends) in edges {
        if owners.contains(&owner) {
            continue;
        }
        tree.near(&middle(ends).grown(tolerance), |other| {
            let (other, [from, to]) = edges[other];
            let lies_on =
                |pair: [DVec3; 2]| (0..2).all(|at| pair[at].distance(ends[at]) <= tolerance);
            if other != owner && (lies_on([from, to]) || lies_on([to, from])) {
                owners.extend([owner, other]);
            }
        });
    }
    owners
}

/// The faces, by piece and number, that are wound against a closed shell which `pieces` make
/// together. A shell with a crease at such a seam is left: it may be a house on its floor.
pub(crate) fn reversed_faces(pieces: &[Mesh], lengths: Lengths) -> Vec<(usize, u32)> {
    let mut draft = Draft::new(pieces, |_| 0, lengths);
    close_cracks(&mut draft, Open::Single(&BTreeSet::new()), 0.0);
    let edges = draft.edges();
    let shells = edges.shells();
    let mut is_left = vec![false; shells.count];
    for sharing in edges.faulty() {
        let is_smooth =
            matches!(*sharing, [a, b] if inward(&draft, a).dot(inward(&draft, b)) < CONTINUES);
        is_left[shells.set_of[sharing[0].face()] as usize] |= !is_smooth;
    }
    let left = shells.iter().zip(is_left).filter(|one| one.1);
    draft.remove(left.flat_map(|one| one.0).copied());
    agree(&mut draft, pieces);
    let lineages = (0..draft.face_count()).map(|face| draft.lineage(face));
    let reversed = lineages.filter(|one| one.is_reversed);
    Vec::from_iter(reversed.map(|one| (one.piece as usize, one.face)))
}
