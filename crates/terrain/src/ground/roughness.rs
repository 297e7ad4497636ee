//! How rough the input is, and so how much relief it is given.

use seastack_grid::Grid2;
use seastack_procgen::smoothstep;

use super::raster::{slopes, update};
use super::spline::resize;
use crate::cells::{Spacing, par_cells, position};
use crate::field::{blur, lerp, resample};

/// What the relief that is added to `heights` is multiplied by, on the levels that it has cells
/// for and on finer ones.
///
/// Painted ground looks smoother the closer it is seen, and is given all its valleys. Surveyed
/// ground looks as rough at every scale: it has its own, and goes on as rough as it began.
pub(super) fn vigour(
    heights: &Grid2<f32>,
    voids: &Grid2<bool>,
    spacing: Spacing,
    is_sketch: bool,
) -> [Grid2<f32>; 2] {
    /// The roughness over that on cells twice the size, of painted and of surveyed ground.
    const PAINTED: f32 = 0.6;
    const SURVEYED: f32 = 0.72;
    /// The cells over which roughness is taken, and over which paint is told from a survey. A
    /// survey has smooth slopes too, so that takes many.
    const NEAR: f32 = 8.0;
    const WIDE: f32 = 32.0;
    /// The roughness of mountains that are full of ravines.
    const DISSECTED: f32 = 0.38;
    /// Ground that is smoother than this counts as painted at any scale.
    const GLASSY: f32 = 0.02;
    /// The vigour on painted ground, within its cells and below them.
    const ON_PAINT: [f32; 2] = [2.0, 1.3];
    if is_sketch {
        return ON_PAINT.map(|vigour| Grid2::filled([1, 1], vigour));
    }
    let (size, half) = (heights.size(), heights.size().map(|side| side.div_ceil(2)));
    let known = voids.map(|&is_void| f32::from(!is_void));
    let wide = roughness(heights, &known, spacing, WIDE);
    let halved = [heights, &known].map(|grid| resize(grid, half));
    let coarse = roughness(
        &halved[0],
        &halved[1],
        spacing.resized(size, half),
        0.5 * WIDE,
    );
    let mut painted = resample(&coarse, size);
    update(&mut painted, |cell, coarse| {
        smoothstep(SURVEYED, PAINTED, wide.cells()[cell] / (coarse + GLASSY))
    });
    let mut fine = roughness(heights, &known, spacing, NEAR);
    update(&mut fine, |cell, rough| {
        lerp(
            (rough / DISSECTED).min(1.0),
            ON_PAINT[1],
            painted.cells()[cell],
        )
    });
    update(&mut painted, |_, painted| ON_PAINT[0] * painted);
    [painted, fine]
}

/// The mean departure of a cell from its neighbours, over the mean fall across a cell. Both
/// are taken over `around` cells, as far as those are `known`.
fn roughness(
    heights: &Grid2<f32>,
    known: &Grid2<f32>,
    spacing: Spacing,
    around: f32,
) -> Grid2<f32> {
    /// Ground under this slope counts as level, and level ground as smooth.
    const LEVEL: f32 = 0.005;
    let (size, mut rough) = (heights.size(), blur(heights, 1.0));
    let is_inner = |cell| {
        let [x, y] = position(size, cell);
        f32::from(x > 1 && y > 1 && x + 2 < size[0] && y + 2 < size[1]) * known.cells()[cell]
    };
    update(&mut rough, |cell, mean| {
        (heights.cells()[cell] - mean).abs() * is_inner(cell)
    });
    let mut slope = slopes(heights, spacing);
    update(&mut slope, |cell, slope| (slope + LEVEL) * is_inner(cell));
    let (rough, slope) = (blur(&rough, around), blur(&slope, around));
    let side = spacing.mean_side() as f32;
    par_cells(size, |cell| {
        rough.cells()[cell] / (side * slope.cells()[cell] + 1e-9)
    })
}
