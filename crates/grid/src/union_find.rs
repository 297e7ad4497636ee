//! Sets that merge.

use alloc::vec::Vec;

/// Disjoint sets of the numbers below a count. A set is named by its lowest member, whatever the
/// order in which it was joined.
///
/// ```
/// let mut sets = seastack_grid::UnionFind::new(4);
/// assert!(sets.union(3, 1));
/// assert!(!sets.union(1, 3));
/// assert_eq!([0, 1, 2, 3].map(|member| sets.find(member)), [0, 1, 2, 1]);
/// ```
#[doc(alias = "union-find", alias = "disjoint set", alias = "DSU")]
#[derive(Clone, Debug)]
pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// `count` sets of one member each.
    pub fn new(count: usize) -> Self {
        let parents = (0..count as u32).collect();
        Self { parents }
    }

    /// The lowest member of the set that holds `member`.
    #[inline]
    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            let grandparent = self.parents[self.parents[member as usize] as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// Joins the sets of `a` and `b`, and says whether they were apart.
    #[inline]
    pub fn union(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }
}
