//! Wave function collapse: a tile for every cell, such that all neighbours fit.

mod error;
mod learn;
mod rules;
mod search;
mod wave;

use alloc::vec;
use alloc::vec::Vec;

pub use error::{Cause, CollapseError};
pub use learn::{Patterns, Symmetry};
pub use rules::Rules;

use seastack_grid::Grid;

use crate::error::{require, require_room};
use crate::{Error, Seed};
use wave::Wave;

/// The most cells, times the tiles in 64s.
const MAX_WORDS: u64 = 1 << 26;

/// Dead ends that a search may back out of, unless told otherwise.
const DEFAULT_BUDGET: u64 = 20_000;

/// A tile for each cell of a 2D or 3D grid. `fits(a, b, axis)` says whether tile `b` may come
/// right after tile `a` along `axis`, and a tile's weight is how often to pick it.
///
/// ```
/// use seastack_procgen::{Seed, wave_function_collapse};
///
/// // Sea, beach, grass and forest: each may touch only itself and the next.
/// let weights = [4.0, 1.0, 3.0, 2.0];
/// let map = wave_function_collapse(Seed::new(7), [32, 32], &weights, |a, b, _| a.abs_diff(b) < 2)?;
/// assert!(map[[4, 4]].abs_diff(map[[5, 4]]) < 2);
/// # Ok::<(), seastack_procgen::CollapseError<2>>(())
/// ```
pub fn wave_function_collapse<const D: usize>(
    seed: Seed,
    size: [u32; D],
    weights: &[f64],
    fits: impl FnMut(u32, u32, usize) -> bool,
) -> Result<Grid<u32, D>, CollapseError<D>> {
    Collapse::new(&Rules::new(weights, fits)?, size).generate(seed)
}

/// One of the two ends of an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Where the coordinate is 0.
    Low,
    /// Where the coordinate is highest.
    High,
}

#[derive(Clone, Copy, Debug)]
enum Place<const D: usize> {
    Cell([u32; D]),
    Border(usize, Side),
}

/// [`wave_function_collapse`] with fixed cells, borders, wrap-around and a budget.
///
/// ```
/// use seastack_procgen::{Collapse, Rules, Seed, Side};
///
/// let (sea, forest) = (0, 3);
/// let rules = Rules::new(&[4.0, 1.0, 3.0, 2.0], |a, b, _| a.abs_diff(b) < 2)?;
/// let map = Collapse::new(&rules, [32, 16])
///     .wrap([true, false])
///     .border(1, Side::Low, &[sea])
///     .fix([16, 8], forest)
///     .generate(Seed::new(7))?;
/// assert_eq!((map[[9, 0]], map[[16, 8]]), (sea, forest));
/// # Ok::<(), seastack_procgen::CollapseError<2>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Collapse<'a, const D: usize> {
    rules: &'a Rules<D>,
    size: [u32; D],
    wrap: [bool; D],
    limits: Vec<(Place<D>, Vec<u32>)>,
    budget: u64,
    is_scattered: bool,
}

impl<'a, const D: usize> Collapse<'a, D> {
    /// A grid of `size` in which any tile may stand anywhere. Its cells, times the tiles in 64s,
    /// may come to 2²⁶.
    pub fn new(rules: &'a Rules<D>, size: [u32; D]) -> Self {
        Self {
            rules,
            size,
            wrap: [false; D],
            limits: Vec::new(),
            budget: DEFAULT_BUDGET,
            is_scattered: false,
        }
    }

    /// Makes the last cell along these axes a neighbour of the first.
    pub fn wrap(mut self, wrap: [bool; D]) -> Self {
        self.wrap = wrap;
        self
    }

    /// Puts `tile` in `cell`.
    pub fn fix(self, cell: [u32; D], tile: u32) -> Self {
        self.allow(cell, &[tile])
    }

    /// Allows only `tiles` in `cell`.
    pub fn allow(mut self, cell: [u32; D], tiles: &[u32]) -> Self {
        self.limits.push((Place::Cell(cell), tiles.to_vec()));
        self
    }

    /// Allows only `tiles` in the outermost cells at one end of `axis`.
    pub fn border(mut self, axis: usize, side: Side, tiles: &[u32]) -> Self {
        self.limits
            .push((Place::Border(axis, side), tiles.to_vec()));
        self
    }

    /// Sets how many dead ends the search may back out of. It starts as 20,000. A larger budget
    /// never changes a grid that a smaller one found.
    pub fn budget(mut self, backtracks: u64) -> Self {
        self.budget = backtracks;
        self
    }

    /// Decides the cells in a random order, and not row by row.
    ///
    /// Rows give a diagonal grain to rules that let a tile drift, such as heights that rise a step
    /// at a time. This has none, but strict rules run into many more dead ends with it.
    pub fn scattered(mut self) -> Self {
        self.is_scattered = true;
        self
    }

    /// The tiles for `seed`.
    pub fn generate(&self, seed: Seed) -> Result<Grid<u32, D>, CollapseError<D>> {
        self.check()?;
        let mut wave = Wave::new(self.rules, self.size, self.wrap);
        for (place, tiles) in &self.limits {
            let allowed = self.rules.set_of(tiles.iter().copied());
            for cell in self.cells_of(*place) {
                wave.limit(cell, &allowed)?;
            }
        }
        let mut urgent = Vec::new();
        if self.is_scattered {
            urgent.extend(0..wave.cell_count());
            seed.stream("collapse order").shuffle(&mut urgent);
        }
        search::solve(wave, urgent, self.budget, seed.stream("collapse"))
    }

    fn check(&self) -> Result<(), Error> {
        let cells: f64 = self.size.map(f64::from).iter().product();
        let words = cells * self.rules.words() as f64;
        require_room(words, MAX_WORDS, "collapse it in smaller pieces")?;
        for (place, tiles) in &self.limits {
            match *place {
                Place::Cell(cell) => {
                    for (at, side) in cell.into_iter().zip(self.size) {
                        require(
                            at < side,
                            "a cell's coordinate",
                            at.into(),
                            "inside the grid",
                        )?;
                    }
                }
                Place::Border(axis, _) => {
                    require(
                        axis < D,
                        "a border's axis",
                        axis as f64,
                        "0 for x, 1 for y or, in 3D, 2 for z",
                    )?;
                }
            }
            for &tile in tiles {
                let is_known = tile < self.rules.tile_count();
                require(
                    is_known,
                    "a tile",
                    tile.into(),
                    "less than the number of weights",
                )?;
            }
        }
        Ok(())
    }

    fn cells_of(&self, place: Place<D>) -> Vec<[u32; D]> {
        match place {
            Place::Cell(cell) => vec![cell],
            Place::Border(axis, side) => {
                let mut face = self.size;
                face[axis] = face[axis].min(1);
                let cells = Grid::from_fn(face, |mut cell| {
                    if side == Side::High {
                        cell[axis] = self.size[axis] - 1;
                    }
                    cell
                });
                cells.into_cells()
            }
        }
    }
}
