//! Half-edges: each face's use of each of its edges.

use std::iter::once;

use crate::Groups;

/// Stands in [`twin_half_edges`] for a half-edge that has no twin.
pub const NO_TWIN: u32 = u32::MAX;

/// The half-edge that starts where `half_edge` ends, in the same face.
#[inline]
pub fn next_half_edge(half_edge: usize) -> usize {
    if half_edge % 3 == 2 {
        half_edge - 2
    } else {
        half_edge + 1
    }
}

/// For each half-edge, the one that runs back along it. Half-edge `3 × face + k` starts at corner
/// `k` of that face.
///
/// It is [`NO_TWIN`] unless exactly two faces share the edge, in opposite directions. Faces with a
/// repeated vertex are ignored. Every index must be under `vertex_count`.
///
/// ```
/// use seastack_mesh::{NO_TWIN, twin_half_edges};
///
/// let twins = twin_half_edges(4, &[[0, 1, 2], [2, 1, 3]]);
/// assert_eq!(twins, [NO_TWIN, 3, NO_TWIN, 1, NO_TWIN, NO_TWIN]);
/// ```
#[doc(
    alias = "half-edge",
    alias = "halfedge",
    alias = "corner table",
    alias = "adjacency"
)]
pub fn twin_half_edges(vertex_count: usize, triangles: &[[u32; 3]]) -> Vec<u32> {
    let mut twins = vec![NO_TWIN; 3 * triangles.len()];
    for_each_edge(vertex_count, triangles, |_, sharing| {
        if let [a, b] = *sharing
            && a.ascends() != b.ascends()
        {
            twins[a.index() as usize] = b.index();
            twins[b.index() as usize] = a.index();
        }
    });
    twins
}

/// A half-edge, filed under its lower vertex. From the top bit down it holds the higher vertex,
/// its own index and its direction, so that half-edges sort as plain numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct HalfEdge(u64);

impl HalfEdge {
    #[inline]
    fn filed(from: u32, to: u32, index: u32) -> (u32, Self) {
        let bits = u64::from(from.max(to)) << 32 | u64::from(index) << 1 | u64::from(from < to);
        (from.min(to), Self(bits))
    }

    fn higher(self) -> u32 {
        (self.0 >> 32) as u32
    }

    fn index(self) -> u32 {
        self.0 as u32 >> 1
    }

    pub fn face(self) -> u32 {
        self.index() / 3
    }

    pub fn ascends(self) -> bool {
        self.0 & 1 == 1
    }
}

pub(crate) fn is_collapsed([a, b, c]: &[u32; 3]) -> bool {
    a == b || b == c || c == a
}

/// Calls `visit` with the lower and higher vertex of each edge, in order, and its half-edges.
#[inline]
pub(crate) fn for_each_edge(
    vertex_count: usize,
    triangles: &[[u32; 3]],
    mut visit: impl FnMut([u32; 2], &[HalfEdge]),
) {
    let faces = triangles.iter().enumerate();
    let proper = faces.filter(|(_, triangle)| !is_collapsed(triangle));
    let filed = proper.flat_map(|(face, &[a, b, c])| {
        let one = move |from, to, corner| once(HalfEdge::filed(from, to, 3 * face as u32 + corner));
        one(a, b, 0).chain(one(b, c, 1)).chain(one(c, a, 2))
    });
    let mut by_lower = Groups::new(vertex_count, filed);
    for lower in 0..vertex_count as u32 {
        let around = by_lower.get_mut(lower);
        around.sort_unstable();
        for sharing in around.chunk_by(|a, b| a.higher() == b.higher()) {
            visit([lower, sharing[0].higher()], sharing);
        }
    }
}
