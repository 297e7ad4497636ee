//! Joining vertices that are exactly equal.

use glam::DVec3;

use crate::Mesh;

const FREE: u32 = u32::MAX;
/// 2⁶⁴ over the golden ratio, which spreads any change over the high bits of a product.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Numbers vertices as they come, and gives those with equal keys one number.
///
/// A vertex is any value, such as a position or an index. Its key is a few words that hold all
/// that must match.
///
/// ```
/// use seastack_mesh::{Welder, glam::DVec3, position_key};
///
/// let mut welder = Welder::new(2, position_key);
/// let numbers = [DVec3::X, DVec3::ZERO, -DVec3::ZERO].map(|point| welder.insert(point));
/// assert_eq!(numbers, [0, 1, 1]);
/// assert_eq!(welder.get(DVec3::Y), None);
/// assert_eq!(welder.into_vertices(), [DVec3::X, DVec3::ZERO]);
/// ```
#[doc(alias = "vertex remap", alias = "deduplicate")]
#[derive(Clone, Debug)]
pub struct Welder<T, K> {
    /// An open-addressed table of indices into `vertices`, at most half full.
    slots: Vec<u32>,
    vertices: Vec<T>,
    key: K,
}

impl<T: Copy, K: Fn(T) -> [u64; N], const N: usize> Welder<T, K> {
    /// Makes room for `capacity` distinct vertices. More make it grow.
    pub fn new(capacity: usize, key: K) -> Self {
        Self {
            slots: vec![FREE; (2 * capacity.max(1)).next_power_of_two()],
            vertices: Vec::with_capacity(capacity),
            key,
        }
    }

    /// The number of the first vertex that equals `vertex`, which may be itself.
    #[inline]
    pub fn insert(&mut self, vertex: T) -> u32 {
        let slot = self.slot(vertex);
        if self.slots[slot] != FREE {
            return self.slots[slot];
        }
        let number = self.vertices.len() as u32;
        self.slots[slot] = number;
        self.vertices.push(vertex);
        if 2 * self.vertices.len() > self.slots.len() {
            self.grow();
        }
        number
    }

    /// The first vertex that equals `vertex`, if one was inserted.
    #[inline]
    pub fn get(&self, vertex: T) -> Option<T> {
        let number = self.slots[self.slot(vertex)];
        self.vertices.get(number as usize).copied()
    }

    /// The first vertex of each number.
    pub fn into_vertices(self) -> Vec<T> {
        self.vertices
    }

    /// The slot that holds the like of `vertex`, or the free one where it belongs.
    #[inline(always)]
    fn slot(&self, vertex: T) -> usize {
        let key = (self.key)(vertex);
        let mix = |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(SPREAD);
        let mask = self.slots.len() - 1;
        let mut slot = (key.iter().fold(0, mix) >> (mask as u64).leading_zeros()) as usize;
        while let Some(&held) = self.vertices.get(self.slots[slot] as usize)
            && (self.key)(held).iter().zip(&key).any(|(a, b)| a != b)
        {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![FREE; 2 * self.slots.len()];
        for (number, &vertex) in (0..).zip(&self.vertices) {
            let slot = self.slot(vertex);
            self.slots[slot] = number;
        }
    }
}

/// A key that is the same for equal positions, whatever the sign of a zero.
#[inline]
pub fn position_key(position: DVec3) -> [u64; 3] {
    let DVec3 { x, y, z } = position + 0.0;
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

impl Mesh {
    /// The same faces, in the same order, on one vertex for each distinct position.
    ///
    /// Positions must be exactly equal, and −0 equals 0. Attributes are dropped.
    #[doc(alias = "merge vertices", alias = "remove doubles")]
    #[must_use]
    pub fn welded(&self) -> Self {
        let mut welder = Welder::new(self.positions.len(), position_key);
        let joined = Vec::from_iter(self.positions.iter().map(|&at| welder.insert(at)));
        let renumber = |face: &[u32; 3]| face.map(|index| joined[index as usize]);
        let triangles = self.triangles.iter().map(renumber).collect();
        Self::new(welder.into_vertices(), triangles)
    }

    /// The faces of all `meshes`, in order, [welded](Self::welded) as one.
    pub fn joined<'a>(meshes: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut whole = Self::default();
        for mesh in meshes {
            let first = whole.positions.len() as u32;
            whole.positions.extend_from_slice(&mesh.positions);
            let faces = mesh.triangles.iter().map(|face| face.map(|at| first + at));
            whole.triangles.extend(faces);
        }
        whole.welded()
    }
}
