//! Headlands, coves and skerries.

use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use crate::cells::{par_cells, par_grid, row, span};
use crate::field::{Fractal, quantile};
use crate::seam::Seam;

/// The fractal dimension of the planned coast, which is about that of Britain.
const DIMENSION: f32 = 1.23;
/// Cells by which the coast moves, before that is fitted to the shape of the land.
const USUAL_SHIFT: f32 = 7.0;
/// The dimension rises by about this much as the shift grows by a factor of e.
const DIMENSION_PER_SHIFT: f32 = 0.14;
/// Each correction of the shift takes out most of the error that is left.
const CORRECTIONS: u32 = 2;

/// Roughens the coast of `crust`, and puts 0 at the level that leaves `land_share` above it.
///
/// The same noise makes a compact land less ragged than a lobed one, so its strength is solved
/// for, as the sea's level is.
pub(super) fn roughen(
    seed: Seed,
    crust: &Grid2<f32>,
    land_share: f64,
    margin: &Margin,
    seas: impl Fn(&Grid2<bool>) -> Grid2<bool>,
) -> Grid2<f32> {
    let detail = detail(seed, crust, margin);
    let shifted = |shift: f32| {
        let mut rough = par_cells(crust.size(), |cell| {
            crust.cells()[cell] + shift * detail.cells()[cell]
        });
        let shore = quantile(rough.cells().to_vec(), 1.0 - land_share);
        rough
            .cells_mut()
            .iter_mut()
            .for_each(|crust| *crust -= shore);
        rough
    };
    let correct = |shift: f32, _| {
        let sea = seas(&shifted(shift).map(|&crust| crust <= 0.0));
        let error = dimension(&sea).map_or(0.0, |dimension| DIMENSION - dimension);
        shift * libm::expf(error / DIMENSION_PER_SHIFT).clamp(0.6, 1.7)
    };
    shifted((0..CORRECTIONS).fold(USUAL_SHIFT, correct))
}

/// A band along the map's edge in which nothing is added to the land.
pub(super) struct Margin {
    pub size: [u32; 2],
    /// Its width in cells.
    pub width: f32,
    pub seam: Seam,
}

impl Margin {
    /// 0 on the edge, and 1 inside the band.
    pub fn fade(&self, [x, y]: [u32; 2]) -> f32 {
        let mut inside = y.min(self.size[1] - 1 - y);
        if !self.seam.is_joined {
            inside = inside.min(x).min(self.size[0] - 1 - x);
        }
        smoothstep(-1.0, self.width, inside as f32)
    }
}

/// What moves the coast by about one cell: much on some stretches, and little on others.
///
/// The noise is scaled by the crust's own gradient, so that it moves a steep coast as far as a
/// gentle one, and a coast is as ragged from cell to cell on a map of any size.
fn detail(seed: Seed, crust: &Grid2<f32>, margin: &Margin) -> Grid2<f32> {
    let (size, seam) = (crust.size(), margin.seam);
    let longest = (0.05 * span(size)).max(40.0);
    let noise = Fractal::new(seed.child("detail"), longest, 2.0, 0.66);
    let growth = libm::pow(longest / 40.0, 0.6) as f32;
    let stretch = (0.12 * span(size)).min(200.0);
    let rugged = seam.noise(
        &Fractal::new(seed.child("rugged"), stretch, stretch / 2.0, 0.5),
        size,
        4,
    );
    let gradient = par_grid(size, |[x, y]| {
        let at = |dx: f32, dy: f32| seam.sample(crust, [x as f32 + dx, y as f32 + dy]);
        let (east, south) = (at(1.0, 0.0) - at(-1.0, 0.0), at(0.0, 1.0) - at(0.0, -1.0));
        (east * east + south * south).sqrt() / 2.0
    });
    let gradient = seam.blur(&gradient, 8.0);
    par_grid(size, |cell| {
        let strength = growth * (0.35 + 1.25 * smoothstep(-0.8, 1.2, rugged[cell]));
        let shift = seam.noise_at(&noise, size[0], cell.map(f64::from));
        strength * gradient[cell] * shift.min(shift * margin.fade(cell))
    })
}

/// The dimension of the coast, from how much longer it is in steps of 2 cells than of 32.
fn dimension(sea: &Grid2<bool>) -> Option<f32> {
    const SIDES: [u32; 2] = [2, 32];
    let [fine, coarse] = boxes_on_coast(sea, SIDES).map(|count| count as f32);
    (coarse > 0.0).then(|| libm::logf(fine / coarse) / libm::logf((SIDES[1] / SIDES[0]) as f32))
}

/// The dimension of the coast by least squares over boxes of every size, if it has one.
pub(crate) fn box_dimension(sea: &Grid2<bool>) -> Option<f64> {
    let counts = boxes_on_coast(sea, [2, 4, 8, 16, 32]);
    let [a, b, _, d, e] = counts.map(|count| libm::log2(count as f64));
    (counts[0] > 0).then(|| (2.0 * (a - e) + b - d) / 10.0)
}

/// How many boxes of each of the `sides` the coast crosses.
fn boxes_on_coast<const N: usize>(sea: &Grid2<bool>, sides: [u32; N]) -> [usize; N] {
    let mut crossed =
        sides.map(|side| Grid2::filled(sea.size().map(|cells| cells.div_ceil(side)), false));
    for y in 0..sea.size()[1] - 1 {
        let [upper, lower] = [y, y + 1].map(|y| row(sea, y as usize).windows(2));
        for (x, (upper, lower)) in (0..).zip(upper.zip(lower)) {
            if [upper[1], lower[0], lower[1]] != [upper[0]; 3] {
                for (boxes, side) in crossed.iter_mut().zip(sides) {
                    boxes[[x / side, y / side]] = true;
                }
            }
        }
    }
    crossed.map(|boxes| boxes.cells().iter().filter(|&&is| is).count())
}
