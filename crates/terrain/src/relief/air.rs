//! The climate over a relief.

use seastack_grid::Grid2;
use seastack_procgen::Seed;

use super::Relief;
use crate::cells::par_cells;
use crate::climate::{Climate, ClimateSettings};
use crate::error::TerrainError;

/// Works out the climate. The trade winds blow from the east, and those of the middle latitudes
/// from the west; land behind a range lies in its rain shadow.
pub fn model_climate(
    seed: Seed,
    relief: &Relief,
    settings: &ClimateSettings,
) -> Result<Climate, TerrainError> {
    Climate::over(
        seed,
        &surface(relief),
        relief.sea(),
        relief.spacing(),
        settings,
    )
}

/// The height that the air meets: 0 over the sea, and the land's mean where there is no data.
fn surface(relief: &Relief) -> Grid2<f32> {
    let heights = relief.heights().cells();
    let land = || (0..heights.len()).filter(|&cell| relief.is_land(cell));
    let mean = land().map(|cell| f64::from(heights[cell])).sum::<f64>() / land().count() as f64;
    par_cells(relief.size(), |cell| match heights[cell] {
        _ if relief.sea().cells()[cell] => 0.0,
        height if height.is_nan() => mean as f32,
        height => height,
    })
}
