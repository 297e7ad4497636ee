//! What can be wrong with the input of an algorithm or a stage.

use std::ops::RangeInclusive;

use seastack_grid::Grid2;

/// Why a grid or a setting cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TerrainError {
    /// A number lies outside its range.
    #[error("{name} is {value}; use a value from {least} to {most}")]
    OutOfRange {
        /// The setting.
        name: &'static str,
        /// What it was given.
        value: f64,
        /// The lowest value allowed.
        least: f64,
        /// The highest value allowed.
        most: f64,
    },

    /// Two grids that describe the same ground differ in size.
    #[error("{name} has {found:?} cells but the heights have {expected:?}; use one size for both")]
    SizeMismatch {
        /// The grid that does not fit.
        name: &'static str,
        /// Its columns and rows.
        found: [u32; 2],
        /// The columns and rows of the heights.
        expected: [u32; 2],
    },

    /// A height is infinite.
    #[error("the height at cell {cell:?} is infinite; use NaN for a cell with no data")]
    InfiniteHeight {
        /// Its column and row.
        cell: [u32; 2],
    },

    /// A time step would have to be divided into too many parts to stay stable.
    #[error("a time step of {time_step} is too long: {stable} is stable; take more, shorter steps")]
    StepTooLong {
        /// The step that was asked for.
        time_step: f64,
        /// The longest step that needs no dividing.
        stable: f64,
    },

    /// No cell lies above the sea.
    #[error("there is no land: every cell is sea or has no data; lower the sea or add land")]
    NoLand,
}

/// The most cells in a grid: cells are indexed by `u32`, with the top values kept as marks.
const MAX_CELLS: f64 = 2_147_483_648.0;

/// The most parts into which one time step is divided before it is refused.
const MAX_SUBSTEPS: f64 = 10_000.0;

/// The range of a rate, a length or a time that has no natural upper limit.
pub(crate) const NOT_NEGATIVE: RangeInclusive<f64> = 0.0..=1e12;

pub(crate) fn check_range(
    name: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
) -> Result<(), TerrainError> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(TerrainError::OutOfRange {
        name,
        value,
        least: *range.start(),
        most: *range.end(),
    })
}

pub(crate) fn check_size(
    name: &'static str,
    found: [u32; 2],
    expected: [u32; 2],
) -> Result<(), TerrainError> {
    if found == expected {
        return Ok(());
    }
    Err(TerrainError::SizeMismatch {
        name,
        found,
        expected,
    })
}

pub(crate) fn check_heights(heights: &Grid2<f32>) -> Result<(), TerrainError> {
    let (cells, [columns, _]) = (heights.cells(), heights.size());
    check_range("the number of cells", cells.len() as f64, 1.0..=MAX_CELLS)?;
    match cells.iter().position(|height| height.is_infinite()) {
        Some(index) => Err(TerrainError::InfiniteHeight {
            cell: [index as u32 % columns, index as u32 / columns],
        }),
        None => Ok(()),
    }
}

/// The number of equal parts of `time_step` that are each at most `stable`.
pub(crate) fn substeps(time_step: f64, stable: f64) -> Result<u32, TerrainError> {
    check_range("the time step", time_step, NOT_NEGATIVE)?;
    let parts = (time_step / stable).ceil().max(1.0);
    if parts > MAX_SUBSTEPS {
        return Err(TerrainError::StepTooLong { time_step, stable });
    }
    Ok(parts as u32)
}
