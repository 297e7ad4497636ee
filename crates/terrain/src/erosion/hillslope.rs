//! Soil creep and rockfall: ground that moves to its neighbours with no water to carry it.

use derive_setters::Setters;
use seastack_grid::Grid2;

use crate::cells::{Spacing, neighbours, offsets, par_grid};
use crate::error::{NOT_NEGATIVE, TerrainError, check_heights, check_range, substeps};

/// The largest share of a height difference that a cell trades with all its neighbours in one
/// step. Above a half, a chequer pattern changes sign instead of fading.
const STABLE_EXCHANGE: f64 = 0.5;

/// Ground that slides wherever it is steeper than its angle of repose.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Thermal {
    /// The steepest slope that stands, as rise over run. Not negative.
    pub talus_slope: f64,
    /// The share of the excess height that slides in a year. Not negative.
    pub rate: f64,
    /// Years in a step. One longer than [`stable_step`](Self::stable_step) is divided up.
    pub time_step: f64,
}

impl Default for Thermal {
    fn default() -> Self {
        Self {
            talus_slope: 0.7,
            rate: 0.5,
            time_step: 1.0,
        }
    }
}

impl Thermal {
    /// The longest step that is taken whole, in years.
    pub fn stable_step(&self) -> f64 {
        STABLE_EXCHANGE / self.rate
    }
}

/// Takes `steps` steps of thermal erosion.
///
/// The volume is kept: nothing crosses the grid's edge or enters a cell with no data (NaN).
pub fn erode_thermal(
    heights: &mut Grid2<f32>,
    spacing: Spacing,
    thermal: &Thermal,
    steps: u32,
) -> Result<(), TerrainError> {
    check_heights(heights)?;
    check_range("the talus slope", thermal.talus_slope, NOT_NEGATIVE)?;
    check_range("the rate", thermal.rate, NOT_NEGATIVE)?;
    let parts = substeps(thermal.time_step, thermal.stable_step())?;

    let share = (thermal.rate * thermal.time_step / f64::from(parts) / 4.0) as f32;
    for _ in 0..u64::from(steps) * u64::from(parts) {
        *heights = slide(heights, spacing, thermal.talus_slope as f32, share);
    }
    Ok(())
}

/// Moves ground across each side of each cell, wherever the slope there is above `talus`.
///
/// The slope is the whole gradient. Judging each of eight neighbours alone would leave an
/// octagon for a cone, and a chequer pattern on its diagonal faces.
fn slide(heights: &Grid2<f32>, spacing: Spacing, talus: f32, share: f32) -> Grid2<f32> {
    let size = heights.size();
    let per_metre = spacing.metres().map(|side| side.recip() as f32);
    // Past the edge, and where there is no data, the ground counts as level.
    let rise = |[x, y]: [u32; 2], [dx, dy]: [i32; 2]| {
        let next = heights.get([x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)]);
        let rise = next.map_or(0.0, |next| next - heights[[x, y]]);
        if rise.is_nan() { 0.0 } else { rise }
    };
    let gradients = par_grid(size, |cell| {
        let across = [
            rise(cell, [1, 0]) - rise(cell, [-1, 0]),
            rise(cell, [0, 1]) - rise(cell, [0, -1]),
        ];
        [0, 1].map(|axis| 0.5 * across[axis] * per_metre[axis])
    });
    par_grid(size, |[x, y]| {
        let gain = |[dx, dy]: [i32; 2]| {
            let rise = rise([x, y], [dx, dy]);
            if rise == 0.0 {
                return 0.0;
            }
            let (next, axis) = (
                [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)],
                usize::from(dx == 0),
            );
            let ahead = rise * per_metre[axis];
            let aside = 0.5 * (gradients[[x, y]][1 - axis] + gradients[next][1 - axis]);
            let square = ahead * ahead + aside * aside;
            if square > talus * talus {
                share * rise * (1.0 - talus / square.sqrt())
            } else {
                0.0
            }
        };
        heights[[x, y]] + ((gain([1, 0]) + gain([-1, 0])) + (gain([0, 1]) + gain([0, -1])))
    })
}

/// Lets soil creep for `years` by `dz/dt = D ∇²z`, with `diffusivity` in m² a year.
///
/// The volume is kept, as in [`erode_thermal`]. A long time is divided into stable steps.
pub fn diffuse(
    heights: &mut Grid2<f32>,
    spacing: Spacing,
    diffusivity: f64,
    years: f64,
) -> Result<(), TerrainError> {
    check_heights(heights)?;
    check_range("the diffusivity", diffusivity, NOT_NEGATIVE)?;
    let [along_row, along_column] = spacing.metres().map(|side| diffusivity / (side * side));
    // The nine-point Laplacian, which spreads a peak into a circle and not a diamond.
    let corner = along_row.min(along_column) / 6.0;
    let (row, column) = (along_row - 2.0 * corner, along_column - 2.0 * corner);
    let rates = [row, corner, column, corner, row, corner, column, corner];
    let parts = substeps(years, STABLE_EXCHANGE / rates.iter().sum::<f64>())?;

    let shares = rates.map(|rate| (rate * years / f64::from(parts)) as f32);
    for _ in 0..parts {
        *heights = exchange(heights, shares);
    }
    Ok(())
}

/// Moves, between each pair of neighbours, a share of their difference.
fn exchange(heights: &Grid2<f32>, shares: [f32; 8]) -> Grid2<f32> {
    let size = heights.size();
    let (cells, offsets) = (heights.cells(), offsets(size));
    par_grid(size, |[x, y]| {
        let cell = (y * size[0] + x) as usize;
        let gain = |direction: usize, next: usize| {
            let rise = cells[next] - cells[cell];
            if rise.is_nan() {
                0.0
            } else {
                rise * shares[direction]
            }
        };
        let is_inner = x > 0 && y > 0 && x + 1 < size[0] && y + 1 < size[1];
        let gained: f32 = if is_inner {
            (0..8)
                .map(|way| gain(way, cell.wrapping_add_signed(offsets[way])))
                .sum()
        } else {
            neighbours(size, cell)
                .map(|(way, next)| gain(way, next))
                .sum()
        };
        cells[cell] + gained
    })
}
