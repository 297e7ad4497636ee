//! Giving every pit a way out.

use seastack_grid::Grid2;

use super::level::Level;
use super::raster::{slopes, update};
use crate::cells::{is_on_edge, offsets, par_cells};
use crate::field::{blur, white_noise};
use crate::flow::Flow;

/// Cuts through the rim of each pit, and fills those whose rim may not be cut.
pub(super) fn drain(level: &mut Level) {
    // The swales have opened the deep pits, but a road may have dammed a valley since.
    if level.road.is_some() {
        let flow = Flow::steepest(&level.heights, Some(&level.outlets), level.spacing);
        breach(level, &flow);
    }
    level.count_passes(1);
    unblock(level);
}

/// Cuts a valley through whatever rises along `flow`.
pub(super) fn breach(level: &mut Level, flow: &Flow) {
    /// The share of the slope around it that a stream has at least.
    const SHARE: f32 = 0.02;
    let around = blur(&slopes(&level.heights, level.spacing), 8.0);
    let mut cut = breached(level, flow, |cell| SHARE * around.cells()[cell]);
    drop(around);
    lay_back(level, &mut cut);
    level.take(cut);
}

/// Lays the sides of each notch in `cut` back, so that it is a valley and not a slot.
fn lay_back(level: &Level, cut: &mut Grid2<f32>) {
    /// The slope that is added to the ground beside a notch.
    const BANK: f32 = 0.35;
    /// The share by which the smoothed notch is deepened, to round its lip.
    const SHOULDER: f32 = 0.3;
    let size = level.size;
    let mut depths = par_cells(size, |cell| level.heights.cells()[cell] - cut.cells()[cell]);
    let (cells, distances) = (depths.cells_mut(), level.spacing.distances());
    // Two sweeps of a chamfer distance, the second from the far corner.
    for (ways, is_back) in [([4, 5, 6, 7], false), ([0, 1, 2, 3], true)] {
        let (offsets, columns) = (offsets(size), size[0] as usize);
        let inner = cells.len() - 2 * (columns + 1);
        for step in 0..inner {
            let cell = columns + 1 + if is_back { inner - 1 - step } else { step };
            for way in ways {
                let depth = cells[cell.wrapping_add_signed(offsets[way])] - BANK * distances[way];
                if depth > cells[cell] && !is_on_edge(size, cell.wrapping_add_signed(offsets[way]))
                {
                    cells[cell] = depth;
                }
            }
        }
    }
    let rounded = blur(&depths, 1.0);
    update(cut, |cell, cut| {
        let height = level.heights.cells()[cell];
        let rounded = rounded.cells()[cell];
        // Beside a deep notch a whole share would leave its bed standing as a ridge.
        let wider = rounded + SHOULDER * rounded.min(BANK * level.side);
        let shoulder = if cut < height { 0.0 } else { wider };
        cut.min(height - depths.cells()[cell].max(shoulder))
    });
}

/// Leaves every free cell above the one that it drains to.
pub(super) fn unblock(level: &mut Level) {
    /// The least slope of filled ground.
    const LEAST_SLOPE: f32 = 2e-4;
    let flow = Flow::steepest(&level.heights, Some(&level.outlets), level.spacing);
    // These notches are not laid back. At a valley's grade they would add up to a slot.
    let mut heights = breached(level, &flow, |_| 0.0);
    let (ground, seed) = (heights.cells_mut(), level.source.settings.seed);
    for link in flow.links() {
        let below = ground[link.receiver];
        if ground[link.cell] <= below && level.freedom(link.cell) > 0.0 {
            let fall = LEAST_SLOPE * link.distance * (0.5 + white_noise(seed, link.cell));
            ground[link.cell] = (below + fall).max(below.next_up());
        }
    }
    level.heights = heights;
}

/// The heights, with each cell cut below those that drain to it, by their `grade` and a little.
fn breached(level: &Level, flow: &Flow, grade: impl Fn(usize) -> f32) -> Grid2<f32> {
    const LEAST_SLOPE: f32 = 5e-4;
    let mut heights = level.heights.clone();
    let ground = heights.cells_mut();
    for link in flow.links().rev() {
        let fall = (LEAST_SLOPE + grade(link.cell)) * link.distance;
        let (next, wanted) = (link.receiver, ground[link.cell] - fall);
        let is_road = level
            .road
            .as_ref()
            .is_some_and(|road| road.cells()[next] > 0.0);
        if ground[next] > wanted && level.freedom(next) > 0.0 && !is_road {
            ground[next] = wanted.max(level.floor(next)).min(ground[next]);
        }
    }
    heights
}
