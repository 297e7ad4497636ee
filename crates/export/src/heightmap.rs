//! The writers of `seastack-heightmap`, with this crate's error. A program that writes no models
//! should depend on that crate alone.

use seastack_heightmap::EncodeError;
pub use seastack_heightmap::{Engine, Frame, Grid2, Sample};

use crate::ExportError;

/// [`seastack_heightmap::engine_files`].
pub fn engine_files(
    heights: &Grid2<f32>,
    cell_metres: [f64; 2],
    engine: Engine,
) -> Result<Vec<(String, Vec<u8>)>, ExportError> {
    seastack_heightmap::engine_files(heights, cell_metres, engine).map_err(ours)
}

/// [`seastack_heightmap::exr_bytes`].
pub fn exr_bytes(heights: &Grid2<f32>) -> Result<Vec<u8>, ExportError> {
    seastack_heightmap::exr_bytes(heights).map_err(ours)
}

/// [`seastack_heightmap::geotiff_bytes`].
pub fn geotiff_bytes<T: Sample>(grid: &Grid2<T>, frame: &Frame) -> Result<Vec<u8>, ExportError> {
    seastack_heightmap::geotiff_bytes(grid, frame).map_err(ours)
}

fn ours(EncodeError { size, cause, .. }: EncodeError) -> ExportError {
    let [width, height] = size;
    ExportError::Image {
        width,
        height,
        cause,
    }
}
