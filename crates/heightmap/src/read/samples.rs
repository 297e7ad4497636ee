//! What the reader of each format returns.

use seastack_grid::Grid2;

use crate::error::{Cause, malformed, refusal};
use crate::place::Stated;

/// The most cells in a height map: 8,193 on each side, or the same area in another shape.
pub const MAX_CELLS: u64 = 8193 * 8193;

pub(super) const TERRACES: &str =
    "the file has only 8 bits a sample, so slopes will show terraces; export it with 16 bits";

/// A file's samples as they are stored, and what it says of them.
pub(super) struct Samples {
    pub values: Grid2<f32>,
    /// The value of the highest possible sample, if the samples are not metres.
    pub full_scale: Option<f64>,
    pub place: Option<Stated>,
}

pub(super) fn check_size(size: [u32; 2]) -> Result<usize, Cause> {
    let cells = u64::from(size[0]) * u64::from(size[1]);
    if cells > MAX_CELLS {
        let (what, limit) = ("cells", MAX_CELLS);
        return Err(Cause::TooLarge { what, limit });
    } else if cells == 0 {
        return Err(refusal("the grid has no cells; export it again"));
    }
    Ok(cells as usize)
}

pub(super) fn grid_of(size: [u32; 2], values: Vec<f32>) -> Result<Grid2<f32>, Cause> {
    let wrong_count = || malformed("the number of samples does not fit the size");
    Grid2::from_cells(size, values).ok_or_else(wrong_count)
}
