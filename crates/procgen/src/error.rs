//! Arguments that cannot be used.

use alloc::format;

/// The most cells that one call allocates. It is the same on 32-bit targets.
pub const MAX_CELLS: u64 = 1 << 28;

/// Why a call's arguments cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number lies outside what the call accepts.
    #[error("{name} is {}; it must be {expected}", format!("{value:?}").trim_end_matches(".0"))]
    OutOfRange {
        /// The argument's name.
        name: &'static str,
        /// What was passed.
        value: f64,
        /// What the call accepts.
        expected: &'static str,
    },

    /// The result or the working space would be too large.
    #[error("this needs {cells:.3e} cells, over the limit of {limit}; {fix}")]
    TooLarge {
        /// The cells that the call would need.
        cells: f64,
        /// The most that it takes.
        limit: u64,
        /// What to change.
        fix: &'static str,
    },

    /// An output slice does not hold one value for each sample.
    #[error("the output holds {found} values for {samples} samples; make it the same length")]
    WrongLength {
        /// The number of samples.
        samples: u64,
        /// The length of the slice.
        found: usize,
    },
}

/// Refuses the argument `name` unless it is `accepted`.
pub(crate) fn require(
    accepted: bool,
    name: &'static str,
    value: f64,
    expected: &'static str,
) -> Result<(), Error> {
    accepted.then_some(()).ok_or(Error::OutOfRange {
        name,
        value,
        expected,
    })
}

/// Refuses a need for more than `limit` cells.
pub(crate) fn require_room(cells: f64, limit: u64, fix: &'static str) -> Result<(), Error> {
    (cells <= limit as f64)
        .then_some(())
        .ok_or(Error::TooLarge { cells, limit, fix })
}

/// The number of cells in a grid of `size`, if it may be allocated.
pub(crate) fn checked_cells(size: &[u32]) -> Result<usize, Error> {
    let cells = size.iter().copied().map(f64::from).product();
    require_room(cells, MAX_CELLS, "make it in smaller pieces")?;
    Ok(cells as usize)
}
