//! Choosing tiles, and backing out of dead ends.
//!
//! Cells are decided row by row, except that those where dead ends arose go first. The usual
//! choice, the cell with the fewest tiles, lets the fussiest tiles crowd out the others whatever
//! the weights, and leaves holes that are hard to close.
//!
//! At a dead end the last choice is taken back and ruled out. That alone can spend for ever on
//! late choices when an early one is at fault, so a search that makes no headway also retreats: it
//! takes back ever more choices without ruling them out. A tile is ruled out only when the choices
//! before it forbid it, so a dead end with no choice left proves that there is no grid.

use alloc::vec;
use alloc::vec::Vec;

use seastack_grid::Grid;

use super::rules::{insert, tiles_in};
use super::wave::{DeadEnd, Wave};
use super::{Cause, CollapseError};
use crate::Stream;

/// Dead ends without headway before a retreat. It doubles with each retreat to the very start,
/// so that a proof that needs a long search gets one in the end.
const FIRST_PATIENCE: u64 = 16;

/// Choices taken back by the first retreat from one spot. Each further one takes twice as many.
const FIRST_RETREAT: usize = 8;

struct Choice {
    cell: u32,
    tile: u32,
    /// The wave before the choice.
    mark: usize,
}

struct Headway {
    /// The most cells that were decided at a dead end since the last fresh start.
    record: usize,
    dead_ends: u64,
    patience: u64,
    retreat: usize,
}

impl Headway {
    /// Notes a dead end, and says how many of the `choices` to keep if it is time to retreat.
    fn note(&mut self, decided: usize, choices: usize) -> Option<usize> {
        if decided > self.record {
            (self.record, self.dead_ends, self.retreat) = (decided, 0, FIRST_RETREAT);
        }
        self.dead_ends += 1;
        if self.dead_ends < self.patience {
            return None;
        }
        let kept = choices.saturating_sub(self.retreat);
        self.dead_ends = 0;
        self.retreat *= 2;
        if kept == 0 {
            (self.record, self.patience) = (0, self.patience * 2);
        }
        Some(kept)
    }
}

/// Decides the cells in `urgent`, from the last to the first, and then the rest.
pub(super) fn solve<const D: usize>(
    mut wave: Wave<D>,
    mut urgent: Vec<u32>,
    budget: u64,
    mut stream: Stream,
) -> Result<Grid<u32, D>, CollapseError<D>> {
    if let Err(DeadEnd { cell, neighbour }) = wave.propagate() {
        let [cell, neighbour] = [cell, neighbour].map(|cell| wave.coordinates(cell));
        let cause = Cause::NothingFits { neighbour };
        return Err(CollapseError::Impossible { cell, cause });
    }

    let mut choices: Vec<Choice> = Vec::new();
    let mut allowed = vec![0; wave.rules.words()];
    let mut backtracks = 0;
    let mut headway = Headway {
        record: 0,
        dead_ends: 0,
        patience: FIRST_PATIENCE,
        retreat: FIRST_RETREAT,
    };
    while let Some(cell) = next_cell(&mut wave, &mut urgent) {
        let tile = pick(wave.set(cell), &wave.rules.weights, &mut stream);
        choices.push(Choice {
            cell,
            tile,
            mark: wave.mark(),
        });
        allowed.fill(0);
        insert(&mut allowed, tile);
        wave.narrow(cell, &allowed);

        while let Err(DeadEnd { cell, .. }) = wave.propagate() {
            urgent.push(cell);
            let cell = wave.coordinates(cell);
            let Some(last) = choices.pop() else {
                let cause = Cause::EveryChoiceFails;
                return Err(CollapseError::Impossible { cell, cause });
            };
            if backtracks == budget {
                return Err(CollapseError::OutOfBudget { cell, backtracks });
            }
            backtracks += 1;
            wave.undo(last.mark);

            if let Some(kept) = headway.note(wave.decided, choices.len())
                && let Some(first_dropped) = choices.get(kept)
            {
                wave.undo(first_dropped.mark);
                choices.truncate(kept);
            } else {
                allowed.fill(u64::MAX);
                allowed[last.tile as usize / 64] ^= 1 << (last.tile % 64);
                wave.narrow(last.cell, &allowed);
            }
        }
    }
    Ok(wave.into_tiles())
}

/// The latest cell in `urgent` that is undecided, or else the first in the grid.
fn next_cell<const D: usize>(wave: &mut Wave<D>, urgent: &mut Vec<u32>) -> Option<u32> {
    let open = core::iter::from_fn(|| urgent.pop()).find(|&cell| wave.is_open(cell));
    open.or_else(|| wave.first_open())
}

/// A tile of `set` by weight, or any of them if all weigh nothing.
fn pick(set: &[u64], weights: &[f64], stream: &mut Stream) -> u32 {
    let total: f64 = tiles_in(set).map(|tile| weights[tile as usize]).sum();
    if total == 0.0 {
        let place = stream.below(tiles_in(set).count() as u32);
        return tiles_in(set)
            .nth(place as usize)
            .expect("the set is not empty");
    }
    let mut left = stream.unit() * total;
    let mut picked = 0;
    for tile in tiles_in(set).filter(|&tile| weights[tile as usize] > 0.0) {
        picked = tile;
        left -= weights[tile as usize];
        if left < 0.0 {
            break;
        }
    }
    picked
}
