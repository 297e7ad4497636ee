//! The tiles that each cell may still take, and the way back to any earlier state.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use seastack_grid::Grid;

use super::rules::{Rules, tiles_in};
use super::{Cause, CollapseError};

/// A cell that has no tile left which fits its neighbour.
#[derive(Clone, Copy)]
pub(super) struct DeadEnd {
    pub cell: u32,
    pub neighbour: u32,
}

pub(super) struct Wave<'a, const D: usize> {
    pub rules: &'a Rules<D>,
    wrap: [bool; D],
    /// The set of each cell, one after another.
    sets: Vec<u64>,
    /// The size of each cell's set.
    counts: Grid<u32, D>,
    /// The cells with one tile left.
    pub decided: usize,
    /// Each change, as the cell here and its set before in `old_sets`.
    trail: Vec<u32>,
    old_sets: Vec<u64>,
    /// Cells whose neighbours have not seen their last change.
    pending: VecDeque<u32>,
    is_pending: Vec<bool>,
    /// All cells before this one are decided.
    first_open: u32,
    /// Room for two sets.
    scratch: Vec<u64>,
}

impl<'a, const D: usize> Wave<'a, D> {
    pub fn new(rules: &'a Rules<D>, size: [u32; D], wrap: [bool; D]) -> Self {
        let counts = Grid::filled(size, rules.tile_count());
        let cells = counts.cells().len();
        Self {
            rules,
            wrap,
            sets: rules.set_of(0..rules.tile_count()).repeat(cells),
            counts,
            decided: if rules.tile_count() == 1 { cells } else { 0 },
            trail: Vec::new(),
            old_sets: Vec::new(),
            pending: (0..cells as u32).collect(),
            is_pending: vec![true; cells],
            first_open: 0,
            scratch: vec![0; 2 * rules.words()],
        }
    }

    #[inline]
    pub fn set(&self, cell: u32) -> &[u64] {
        let words = self.rules.words();
        &self.sets[cell as usize * words..][..words]
    }

    pub fn coordinates(&self, cell: u32) -> [u32; D] {
        self.counts
            .cell_at(cell as usize)
            .expect("the cell is in the grid")
    }

    /// Applies one of the caller's limits, to a `cell` inside the grid.
    pub fn limit(&mut self, cell: [u32; D], allowed: &[u64]) -> Result<(), CollapseError<D>> {
        let index = self
            .counts
            .cell_index(cell)
            .expect("the limits were checked");
        let cause = Cause::NothingAllowed;
        self.narrow(index as u32, allowed)
            .then_some(())
            .ok_or(CollapseError::Impossible { cell, cause })
    }

    /// Keeps the tiles of `cell` that are `allowed`. If there are none, changes nothing and says so.
    #[inline]
    pub fn narrow(&mut self, cell: u32, allowed: &[u64]) -> bool {
        let words = allowed.len();
        let set = &mut self.sets[cell as usize * words..][..words];
        let (kept, lost) = set
            .iter()
            .zip(allowed)
            .fold((0, 0), |(kept, lost), (word, allowed)| {
                (kept | word & allowed, lost | word & !allowed)
            });
        if kept == 0 || lost == 0 {
            return kept != 0;
        }
        self.trail.push(cell);
        self.old_sets.extend_from_slice(set);
        set.iter_mut()
            .zip(allowed)
            .for_each(|(word, allowed)| *word &= allowed);
        self.recount(cell);
        if !core::mem::replace(&mut self.is_pending[cell as usize], true) {
            self.pending.push_back(cell);
        }
        true
    }

    #[inline]
    fn recount(&mut self, cell: u32) {
        let count = self.set(cell).iter().map(|word| word.count_ones()).sum();
        let before = core::mem::replace(&mut self.counts.cells_mut()[cell as usize], count);
        self.decided = self.decided + usize::from(count == 1) - usize::from(before == 1);
    }

    /// Takes away tiles until each that is left has a partner on every side.
    pub fn propagate(&mut self) -> Result<(), DeadEnd> {
        let mut scratch = core::mem::take(&mut self.scratch);
        let mut outcome = Ok(());
        while let Some(cell) = self.pending.pop_front() {
            self.is_pending[cell as usize] = false;
            outcome = outcome.and_then(|()| self.narrow_neighbours(cell, &mut scratch));
        }
        self.scratch = scratch;
        outcome
    }

    #[inline]
    fn narrow_neighbours(&mut self, cell: u32, scratch: &mut [u64]) -> Result<(), DeadEnd> {
        let (tiles, accepted) = scratch.split_at_mut(self.rules.words());
        let mut stride = 1;
        for (axis, side) in self.counts.size().into_iter().enumerate() {
            let (at, span) = (cell / stride % side, (side - 1) * stride);
            let wrap = self.wrap[axis];
            let down = if at > 0 {
                Some(cell - stride)
            } else {
                wrap.then(|| cell + span)
            };
            let up = if at + 1 < side {
                Some(cell + stride)
            } else {
                wrap.then(|| cell - span)
            };
            for (direction, next) in (2 * axis..).zip([down, up]) {
                let Some(next) = next else { continue };
                tiles.copy_from_slice(self.set(cell));
                self.rules.gather(direction, tiles, accepted);
                if !self.narrow(next, accepted) {
                    return Err(DeadEnd {
                        cell: next,
                        neighbour: cell,
                    });
                }
            }
            stride *= side;
        }
        Ok(())
    }

    pub fn cell_count(&self) -> u32 {
        self.counts.cells().len() as u32
    }

    pub fn is_open(&self, cell: u32) -> bool {
        self.counts.cells()[cell as usize] > 1
    }

    /// The first undecided cell.
    pub fn first_open(&mut self) -> Option<u32> {
        let cells = self.cell_count();
        self.first_open = (self.first_open..cells).find(|&cell| self.is_open(cell))?;
        Some(self.first_open)
    }

    /// Names the present state, for [`undo`](Self::undo).
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        let words = self.rules.words();
        while self.trail.len() > mark
            && let Some(cell) = self.trail.pop()
        {
            let start = self.old_sets.len() - words;
            self.sets[cell as usize * words..][..words].copy_from_slice(&self.old_sets[start..]);
            self.old_sets.truncate(start);
            self.first_open = self.first_open.min(cell);
            self.recount(cell);
        }
    }

    /// The tile of each cell, once all are decided.
    pub fn into_tiles(self) -> Grid<u32, D> {
        let mut tiles = self.counts;
        let only_tiles = self.sets.chunks(self.rules.words()).flat_map(tiles_in);
        for (tile, only) in tiles.cells_mut().iter_mut().zip(only_tiles) {
            *tile = only;
        }
        tiles
    }
}
