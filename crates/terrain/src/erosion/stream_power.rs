//! Rivers cutting into rising rock.

use derive_setters::Setters;
use seastack_grid::Grid2;

use crate::error::{NOT_NEGATIVE, TerrainError, check_range, check_size};
use crate::flow::Flow;

/// Drained areas below this many cells take their power from a table. Few cells drain more.
const TABULATED_AREAS: u32 = 4096;

/// The law `dz/dt = U − K Aᵐ S`, for a drained area `A` in m² and a slope `S`.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct StreamPower {
    /// `K`, in m^(1−2m) a year. Not negative.
    pub erodibility: f64,
    /// `m`, from 0 to 1. It is also the concavity of a steady river.
    pub area_exponent: f64,
    /// Years in a step. Any length is stable.
    pub time_step: f64,
}

impl Default for StreamPower {
    fn default() -> Self {
        Self {
            erodibility: 2e-6,
            area_exponent: 0.45,
            time_step: 1e6,
        }
    }
}

/// Takes one implicit step of uplift and river incision (Braun and Willett 2013).
///
/// `uplift` gives metres a year for a cell's index. Outlets keep their heights, and a cell that
/// lies below its receiver, as on the bed of a lake, is lifted but not cut.
pub fn erode_stream_power(
    heights: &mut Grid2<f32>,
    flow: &Flow,
    uplift: impl Fn(usize) -> f32,
    law: &StreamPower,
) -> Result<(), TerrainError> {
    check_size("the flow", flow.size(), heights.size())?;
    check_range("the erodibility", law.erodibility, NOT_NEGATIVE)?;
    check_range("the area exponent", law.area_exponent, 0.0..=1.0)?;
    check_range("the time step", law.time_step, NOT_NEGATIVE)?;

    let drained = flow.drained_cells();
    let cell_area = flow.spacing().area();
    // How far a change of base level travels upstream in one step, in metres.
    let reach = |cells: u32| {
        let power = libm::pow(f64::from(cells) * cell_area, law.area_exponent);
        law.erodibility * law.time_step * power
    };
    let reaches: Vec<f64> = (0..TABULATED_AREAS).map(reach).collect();

    let heights = heights.cells_mut();
    for link in flow.links() {
        let cells = drained.cells()[link.cell];
        let reach = match reaches.get(cells as usize) {
            Some(&tabulated) => tabulated,
            None => reach(cells),
        };
        let distance = f64::from(link.distance);
        let kept = (distance / (distance + reach)) as f32;
        let lifted = heights[link.cell] + uplift(link.cell) * law.time_step as f32;
        let below = heights[link.receiver];
        let cut = below + (lifted - below) * kept;
        heights[link.cell] = if lifted > below { cut } else { lifted };
    }
    Ok(())
}
