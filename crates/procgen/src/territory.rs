//! Which parts of a level are neighbours, and which of those to join so that all hang together.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec::Vec;

use seastack_grid::{Grid, Touch, UnionFind};

/// Whether `cell` is off the outermost layer of a grid of `size`.
pub(crate) fn is_interior<const D: usize>(cell: [u32; D], size: [u32; D]) -> bool {
    (0..D).all(|axis| cell[axis] > 0 && cell[axis] + 1 < size[axis])
}

/// The part that is nearest to a cell, and the steps to it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Claim {
    pub part: u32,
    pub steps: u32,
}

/// The narrowest place between two parts: a cell of each one's territory, side by side.
pub(crate) struct Meeting<const D: usize> {
    pub parts: [u32; 2],
    pub cells: [[u32; D]; 2],
    steps: u32,
}

/// Grows the `claims` that are there over the `passable` cells, and returns where the territories
/// meet, nearest first.
pub(crate) fn spread<const D: usize>(
    claims: &mut Grid<Option<Claim>, D>,
    passable: impl Fn([u32; D]) -> bool,
) -> Vec<Meeting<D>> {
    let claimed = claims
        .iter()
        .filter_map(|(cell, &claim)| Some((cell, claim?)));
    let mut queue: VecDeque<_> = claimed.collect();
    let mut meetings = BTreeMap::new();
    while let Some((cell, own)) = queue.pop_front() {
        for next in claims.neighbours(cell, Touch::Faces) {
            match claims[next] {
                None if passable(next) => {
                    let claim = Claim {
                        steps: own.steps + 1,
                        ..own
                    };
                    claims[next] = Some(claim);
                    queue.push_back((next, claim));
                }
                Some(other) if other.part != own.part => {
                    let parts = [own.part.min(other.part), own.part.max(other.part)];
                    meetings.entry(parts).or_insert(Meeting {
                        parts,
                        cells: [cell, next],
                        steps: own.steps + other.steps,
                    });
                }
                _ => {}
            }
        }
    }
    let mut meetings: Vec<_> = meetings.into_values().collect();
    meetings.sort_by_key(|meeting| meeting.steps);
    meetings
}

/// Splits `meetings` into the shortest set that joins all `parts`, and the rest.
pub(crate) fn spanning_tree<const D: usize>(
    parts: usize,
    meetings: Vec<Meeting<D>>,
) -> (Vec<Meeting<D>>, Vec<Meeting<D>>) {
    let mut sets = UnionFind::new(parts);
    meetings
        .into_iter()
        .partition(|meeting| sets.union(meeting.parts[0], meeting.parts[1]))
}
