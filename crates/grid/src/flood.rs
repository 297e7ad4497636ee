//! The flood fill.

use alloc::vec::Vec;

use crate::grid::{index, locate};

/// A step that a [`flood`] could take. Cells are given by index, x fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// A cell that the flood has reached.
    pub from: usize,
    /// Its neighbour.
    pub to: usize,
    /// The place of the step among those that were given.
    pub direction: usize,
}

/// The cells `starts` of a grid of `size`, and all that they reach by `steps`, depth first.
///
/// The starts must be on the grid. `enter` says whether a step is taken, and must refuse a cell
/// that the flood has been to, the starts included. [`Grid::flood_fill`](crate::Grid::flood_fill)
/// and [`Grid::regions`](crate::Grid::regions) keep that record for you.
///
/// ```
/// let heights = [5, 3, 1, 2];
/// let is_downhill = |step: seastack_grid::Step| heights[step.to] < heights[step.from];
/// let wet = seastack_grid::flood([4], &[[-1], [1]], [0], is_downhill);
/// assert_eq!(wet.collect::<Vec<_>>(), [0, 1, 2]);
/// ```
#[doc(alias = "flood fill", alias = "seed fill")]
#[inline]
pub fn flood<const D: usize>(
    size: [u32; D],
    steps: &[[i32; D]],
    starts: impl IntoIterator<Item = usize>,
    mut enter: impl FnMut(Step) -> bool,
) -> impl Iterator<Item = usize> {
    let mut open = Vec::from_iter(starts.into_iter().map(|start| locate(size, start)));
    core::iter::from_fn(move || {
        let cell = open.pop()?;
        let from = index(size, cell)?;
        for (direction, step) in steps.iter().enumerate() {
            let next = core::array::from_fn(|axis| cell[axis].wrapping_add_signed(step[axis]));
            if let Some(to) = index(size, next)
                && enter(Step {
                    from,
                    to,
                    direction,
                })
            {
                open.push(next);
            }
        }
        Some(from)
    })
}
