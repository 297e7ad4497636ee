//! Sediment: flat floors in the valleys, plains in the sinking basins, and no pits.

use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use crate::cells::{Spacing, par_cells, span};
use crate::field::{Fractal, lerp, white_noise};
use crate::flow::{Flow, Link};
use crate::land::Land;
use crate::seam::Seam;

/// Buries the bottom of each valley, deeper for a greater river and in rougher country.
///
/// Stream power alone cuts slots one cell wide. Real valleys have floors, with a sharp foot to
/// each wall.
pub(super) fn floor_valleys(seed: Seed, land: &Land, heights: &mut Grid2<f32>, sea: &Grid2<bool>) {
    /// The depth of the sediment, over the roughness of the country around.
    const DEPTH: f32 = 0.6;
    /// How steeply sediment banks up a side valley, over the slope of its stream.
    const FAN_SLOPE: f32 = 0.3;
    /// A sinking basin holds up to this many times as much more.
    const BASIN_DEPTH: f32 = 2.0;
    /// The drained cells between which the depth grows, as their fifth root.
    const DEEPENING: [f32; 2] = [8.0, 4000.0];
    let (size, spacing, seam) = (heights.size(), land.spacing, Seam::of(land.spacing));
    let flow = Flow::steepest(heights, Some(sea), spacing);
    let drained = flow.drained_cells();
    let local_mean = seam.blur(heights, 3.0);
    let deviation = par_cells(size, |cell| {
        (heights.cells()[cell] - local_mean.cells()[cell]).abs()
    });
    let roughness = seam.blur(&deviation, 6.0);
    drop((local_mean, deviation));
    let mut sinking = seam.noise(&Fractal::new(seed, 0.15 * span(size), 24.0, 0.6), size, 8);
    // In a desert the ranges stand buried in their own waste.
    if let Some(character) = &land.character {
        let dry = seam.resample(&character.dry, size);
        sinking = par_cells(size, |cell| sinking.cells()[cell] + 1.5 * dry.cells()[cell]);
    }

    let side = spacing.mean_side() as f32;
    let ground = heights.cells_mut();
    // The top of the sediment, which may lie below the ground.
    let mut floors = vec![0.0f32; ground.len()];
    for link in flow.links() {
        let cell = link.cell;
        let cells = drained.cells()[cell] as f32;
        let roughness = roughness.cells()[cell];
        let root = cells.sqrt();
        let fall = roughness / side * link.distance / root;
        let backfill = floors[link.receiver] + FAN_SLOPE * fall;
        let basin = 1.0 + BASIN_DEPTH * smoothstep(0.0, 1.5, sinking.cells()[cell]);
        let [least, most] = DEEPENING;
        let thickness = if cells > least {
            DEPTH * basin * roughness * (libm::powf(cells.min(most) / least, 0.2) - 1.0)
        } else {
            0.0
        };
        // Sediment thins to nothing at the sea, which carries it away.
        let bed = ground[cell] + thickness.min(ground[cell]);
        floors[cell] = backfill.max(bed);
        ground[cell] = floors[cell];
    }
}

/// The least slope of a land with this `peak`.
pub(super) fn least_slope(land: &Land, peak: f64) -> f32 {
    /// 2 cm a kilometre, as on the lower Amazon.
    const LEAST_SLOPE: f32 = 2e-5;
    /// The length of a long river, over the span.
    const RIVER: f64 = 0.3;
    land.fitting_slope(
        LEAST_SLOPE,
        RIVER * span(land.crust.size()) * land.spacing.mean_side(),
        peak,
    )
}

/// Fills every pit, and leaves each cell a little above the one that it drains to. A painted river
/// keeps its gentler fall, so that the plains beside it lean towards it.
pub(super) fn drain(
    seed: Seed,
    land: &Land,
    heights: &mut Grid2<f32>,
    sea: &Grid2<bool>,
    peak: f64,
) {
    let least_slope = least_slope(land, peak);
    let (flow, is_course) = (
        Flow::steepest(heights, Some(sea), land.spacing),
        land.courses.mask(sea.size()),
    );
    let ground = heights.cells_mut();
    for link in flow.links() {
        let share = if is_course.cells()[link.cell] {
            0.0
        } else {
            0.5 + white_noise(seed, link.cell)
        };
        let fall = least_slope * link.distance * share;
        let below = ground[link.receiver].max(super::SHORE_MARGIN);
        ground[link.cell] = ground[link.cell].max((below + fall).max(below.next_up()));
    }
}

/// Cuts back the walls beside each river, the further the greater the river.
pub(super) fn widen_valleys(heights: &mut Grid2<f32>, sea: &Grid2<bool>, spacing: Spacing) {
    /// Cells of floor to each side, for each unit of the fourth root of the drained cells.
    const WIDTH: f32 = 1.3;
    /// Floors are no wider for a river that drains more cells than this.
    const WIDEST_RIVER: u32 = 5000;
    /// Cells over which the floor turns into the wall.
    const FOOT: f32 = 1.6;
    /// The share of its slope that the ground keeps on the floor.
    const FLOOR_SLOPE: f32 = 0.16;
    let flow = Flow::steepest(heights, Some(sea), spacing);
    let drained = flow.drained_cells();
    let side = spacing.mean_side() as f32;
    let before = heights.clone();
    let ground = heights.cells_mut();
    // How many more cells the river's cutting reaches past each cell.
    let mut reaches = vec![0.0f32; ground.len()];
    for Link {
        cell,
        receiver,
        distance,
    } in flow.links()
    {
        let own = WIDTH
            * ((drained.cells()[cell].min(WIDEST_RIVER) as f32)
                .sqrt()
                .sqrt()
                - 1.0);
        let inherited = reaches[receiver] - distance / side;
        reaches[cell] = own.max(inherited);
        let rise = before.cells()[cell] - before.cells()[receiver];
        let floor = ground[receiver] + FLOOR_SLOPE * rise.max(0.0);
        let cut = smoothstep(0.0, FOOT, inherited - own);
        ground[cell] = lerp(ground[cell], floor.min(ground[cell]), cut);
    }
}
