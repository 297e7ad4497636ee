//! Flat lists of lists.

use std::ops::Range;

/// Values sorted into numbered groups by a counting sort, such as the corners at each vertex.
///
/// ```
/// let triangles = [[0, 1, 2], [2, 1, 3]];
/// let corners = seastack_mesh::Groups::by_key(4, triangles.as_flattened());
/// assert_eq!(corners.get(2), [2, 3]);
/// ```
#[doc(alias = "adjacency", alias = "CSR", alias = "counting sort")]
#[derive(Clone, Debug, Default)]
pub struct Groups<T = u32> {
    starts: Vec<u32>,
    members: Vec<T>,
}

impl Groups {
    /// The indices of `keys`, grouped by the key found there, which is under `count`.
    pub fn by_key(count: usize, keys: &[u32]) -> Self {
        Self::new(count, keys.iter().copied().zip(0..))
    }
}

impl<T: Copy + Default> Groups<T> {
    /// Sorts `(group, member)` pairs into `count` groups, keeping their order.
    pub fn new(count: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        // Each count is stored two places on: summing leaves the group's start one place on,
        // and filling moves that to its end, which is the start of the next group.
        let mut starts = vec![0; count + 2];
        pairs
            .clone()
            .for_each(|(group, _)| starts[group as usize + 2] += 1);
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut members = vec![T::default(); starts[count + 1] as usize];
        pairs.for_each(|(group, member)| {
            let next = &mut starts[group as usize + 1];
            members[*next as usize] = member;
            *next += 1;
        });
        Self { starts, members }
    }

    /// The members of one group.
    #[inline]
    pub fn get(&self, group: u32) -> &[T] {
        &self.members[self.run(group..group + 1)]
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, group: u32) -> &mut [T] {
        let run = self.run(group..group + 1);
        &mut self.members[run]
    }

    /// Where the members of some consecutive groups are among [`Self::members`].
    #[inline]
    pub fn run(&self, groups: Range<u32>) -> Range<usize> {
        self.starts[groups.start as usize] as usize..self.starts[groups.end as usize] as usize
    }

    /// The members of all groups, group by group.
    pub fn members(&self) -> &[T] {
        &self.members
    }
}
