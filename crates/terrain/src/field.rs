//! Smooth fields: noise to make them, and blurring and resampling to move them between sizes.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use seastack_grid::Grid2;
use seastack_procgen::{Seed, noise2, smoothstep};

use crate::cells::{par_rows, row};

/// The standard deviation of `noise2` over the plane.
const NOISE_DEVIATION: f32 = 0.33;

/// Octaves of noise with a mean of 0 and a standard deviation near 1.
pub(crate) struct Fractal {
    octaves: Vec<Octave>,
}

struct Octave {
    seed: Seed,
    /// The cosine and sine of a turn, over the wavelength. No two octaves share a lattice axis.
    turn: [f64; 2],
    shift: [f64; 2],
    amplitude: f32,
    wavelength: f64,
}

impl Fractal {
    /// Wavelengths halve from `longest` to no less than `shortest`; amplitudes fall by `gain`.
    pub fn new(seed: Seed, longest: f64, shortest: f64, gain: f32) -> Self {
        let mut draws = seed.stream("lattices");
        let mut octaves = Vec::new();
        let (mut wavelength, mut amplitude) = (longest, 1.0);
        while octaves.is_empty() || wavelength >= shortest {
            octaves.push(Octave {
                seed: seed.index(octaves.len() as u64),
                turn: draws.on_circle().map(|part| part / wavelength),
                shift: [draws.unit(), draws.unit()],
                amplitude,
                wavelength,
            });
            wavelength /= 2.0;
            amplitude *= gain;
        }
        let power: f32 = octaves.iter().map(|o| o.amplitude * o.amplitude).sum();
        for octave in &mut octaves {
            octave.amplitude /= power.sqrt() * NOISE_DEVIATION;
        }
        Self { octaves }
    }

    pub fn at(&self, point: [f64; 2]) -> f32 {
        self.octaves.iter().map(|octave| octave.at(point)).sum()
    }

    /// A field that repeats every `period` along x. Towards the end of a period each octave fades
    /// into what comes before the start, with weights that keep its strength.
    pub fn repeating_at(&self, period: f64, [x, y]: [f64; 2]) -> f32 {
        let x = x.rem_euclid(period);
        let sample = |octave: &Octave| {
            let fade = period.min(1.5 * octave.wavelength);
            let late = smoothstep(fade as f32, 0.0, (period - x) as f32);
            if late == 0.0 {
                return octave.at([x, y]);
            }
            let blend = lerp(octave.at([x, y]), octave.at([x - period, y]), late);
            blend / (1.0 - 2.0 * late * (1.0 - late)).sqrt()
        };
        self.octaves.iter().map(sample).sum()
    }
}

impl Octave {
    #[inline]
    fn at(&self, [x, y]: [f64; 2]) -> f32 {
        let ([cos, sin], [east, south]) = (self.turn, self.shift);
        let point = [x * cos - y * sin + east, x * sin + y * cos + south];
        self.amplitude * noise2(self.seed, point)
    }
}

#[inline]
pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A hump like a Gaussian that is 1 at 0, and reaches 0 where `square_distance` is 1.
pub(crate) fn hump(square_distance: f32) -> f32 {
    let rest = (1.0 - square_distance).max(0.0);
    rest * rest * rest
}

/// A number from 0 to 1 that depends only on the seed and the cell.
pub(crate) fn white_noise(seed: Seed, cell: usize) -> f32 {
    (seed.index(cell as u64).bits() >> 40) as f32 / (1 << 24) as f32
}

/// The cells on each side of `at` on a line of `count`, and the share of the way to the second.
#[inline]
fn between(at: f32, count: u32) -> (usize, usize, f32) {
    let last = count as usize - 1;
    let at = at.clamp(0.0, last as f32);
    let first = at as usize;
    (first, (first + 1).min(last), at - first as f32)
}

/// The bilinear value at a point, where whole numbers are cell centres.
pub(crate) fn sample(grid: &Grid2<f32>, point: [f32; 2]) -> f32 {
    let (left, right, across) = between(point[0], grid.size()[0]);
    let (top, bottom, down) = between(point[1], grid.size()[1]);
    let along = |y: usize| lerp(row(grid, y)[left], row(grid, y)[right], across);
    lerp(along(top), along(bottom), down)
}

/// Where the centre of `cell` on a grid of size `from` lies on a grid of size `to`.
pub(crate) fn project(cell: [u32; 2], from: [u32; 2], to: [u32; 2]) -> [f32; 2] {
    [0, 1].map(|axis| (cell[axis] as f32 + 0.5) * (to[axis] as f32 / from[axis] as f32) - 0.5)
}

/// The same field on another number of cells. Halving gives the mean of four.
pub(crate) fn resample(grid: &Grid2<f32>, size: [u32; 2]) -> Grid2<f32> {
    if size == grid.size() {
        return grid.clone();
    }
    let known = grid.size();
    let [columns, rows] = [0, 1].map(|axis| {
        let on_grid = |at| project([at; 2], size, known)[axis];
        Vec::from_iter((0..size[axis]).map(|at| between(on_grid(at), known[axis])))
    });
    par_rows(size, |y, out| {
        let (top, bottom, down) = rows[y];
        let (top, bottom) = (row(grid, top), row(grid, bottom));
        for (out, &(left, right, across)) in out.iter_mut().zip(&columns) {
            let above = lerp(top[left], top[right], across);
            *out = lerp(above, lerp(bottom[left], bottom[right], across), down);
        }
    })
}

pub(crate) fn halve(grid: &Grid2<f32>) -> Grid2<f32> {
    resample(grid, grid.size().map(|side| side.div_ceil(2)))
}

/// A blur close to a Gaussian with a standard deviation of about `radius` cells.
pub fn blur(grid: &Grid2<f32>, radius: f32) -> Grid2<f32> {
    /// Above this radius it is cheaper to blur a smaller copy.
    const DIRECT_RADIUS: f32 = 2.0;
    if radius > DIRECT_RADIUS && grid.cells().len() > 1 {
        let smaller = blur(&halve(&blur(grid, 1.0)), radius / 2.0);
        return resample(&smaller, grid.size());
    }
    // Each pass of weights 1, 2, 1 adds a variance of a half.
    smooth(grid, ((2.0 * radius * radius).round() as usize).clamp(1, 8))
}

/// Passes of weights 1, 2, 1 along both axes. A band of rows takes them all while it is in the
/// cache, together with the rows that reach it.
fn smooth(grid: &Grid2<f32>, passes: usize) -> Grid2<f32> {
    const BAND_ROWS: usize = 48;
    let (cells, columns) = (grid.cells(), grid.size()[0].max(1) as usize);
    let (mut smoothed, vectors) = (Grid2::filled(grid.size(), 0.0), Level::new());
    let bands = smoothed.cells_mut().par_chunks_mut(BAND_ROWS * columns);
    bands.enumerate().for_each(|(index, out)| {
        let (first, reach) = (index * BAND_ROWS * columns, passes * columns);
        let start = first.saturating_sub(reach);
        let mut band = cells[start..(first + out.len() + reach).min(cells.len())].to_vec();
        for _ in 0..passes {
            dispatch!(vectors, _ => smooth_in_place(&mut band, columns));
        }
        out.copy_from_slice(&band[first - start..][..out.len()]);
    });
    smoothed
}

#[inline(always)]
fn smooth_in_place(cells: &mut [f32], columns: usize) {
    let mut here = vec![0.0; columns];
    smooth_row(&mut here, &cells[..columns]);
    let (mut above, mut below) = (here.clone(), here.clone());
    for first in (0..cells.len()).step_by(columns) {
        let next = (first + columns).min(cells.len() - columns);
        smooth_row(&mut below, &cells[next..][..columns]);
        weigh(&mut cells[first..][..columns], [&above, &here, &below]);
        (above, here, below) = (here, below, above);
    }
}

#[inline(always)]
fn smooth_row(out: &mut [f32], row: &[f32]) {
    let last = row.len() - 1;
    weigh(&mut out[..1], [row, row, &row[last.min(1)..]]);
    if last > 0 {
        weigh(&mut out[1..last], [row, &row[1..], &row[2..]]);
        weigh(
            &mut out[last..],
            [&row[last - 1..], &row[last..], &row[last..]],
        );
    }
}

#[inline(always)]
fn weigh(out: &mut [f32], [before, here, after]: [&[f32]; 3]) {
    for (((out, before), here), after) in out.iter_mut().zip(before).zip(here).zip(after) {
        *out = 0.5 * here + 0.25 * (before + after);
    }
}

/// The value with `share` of `values` below it; 0 if there are none.
pub(crate) fn quantile(mut values: Vec<f32>, share: f64) -> f32 {
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let rank = ((values.len() as f64 * share) as usize).min(last);
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
