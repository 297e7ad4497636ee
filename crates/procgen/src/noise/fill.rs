//! Many samples at once, on the vectors of a given instruction set.
//!
//! The inner functions take slices, not arrays of `D`, so that the kernels are compiled once, in
//! this crate. Those for 4D are compiled only by those who call them.

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use seastack_grid::Grid;

use super::field::{Noise, assert_dimensions};
use super::octave::{Basis, Fractal};
use super::sweep::sweep;
use super::vector::Vector;
use super::window::{Span, Window};
use crate::error::checked_cells;
use crate::{Error, portable};

/// Points handled together: a whole number of any vector, and small enough for the first cache.
pub(super) const BATCH: usize = 256;

/// The most lanes in any vector.
pub(super) const WIDEST: usize = 16;

impl Noise {
    /// Writes the value at each of `points` to `out`, which must be as long.
    ///
    /// ```
    /// use seastack_procgen::{Noise, Seed};
    ///
    /// let vertices = [[0.1, 0.2, 0.3], [1.5, -2.0, 0.7]];
    /// let mut bumps = [0.0; 2];
    /// Noise::simplex(Seed::new(7)).fill_points(&vertices, &mut bumps)?;
    /// # Ok::<(), seastack_procgen::Error>(())
    /// ```
    pub fn fill_points<const D: usize>(
        &self,
        points: &[[f64; D]],
        out: &mut [f32],
    ) -> Result<(), Error> {
        const { assert_dimensions(D) };
        require_length(points.len() as u64, out)?;
        match const { D == 4 } {
            true => any_count(portable::level(), self, points, out),
            false => fill_points(portable::level(), self, D, points.as_flattened(), out),
        }
        Ok(())
    }

    /// Writes each sample of `window` to `out`, x fastest. `out` must hold just that many.
    pub fn fill<const D: usize>(&self, window: &Window<D>, out: &mut [f32]) -> Result<(), Error> {
        const { assert_dimensions(D) };
        let sides = window.size().map(u64::from);
        require_length(sides.into_iter().fold(1, u64::saturating_mul), out)?;
        match const { D == 4 } {
            true => point_by_point::<D>(portable::level(), self, &window.spans, out),
            false => fill_grid(portable::level(), self, &window.spans, out),
        }
        Ok(())
    }

    /// The samples of `window` as a new grid, of at most [`MAX_CELLS`](crate::MAX_CELLS).
    pub fn grid<const D: usize>(&self, window: &Window<D>) -> Result<Grid<f32, D>, Error> {
        checked_cells(&window.size())?;
        let mut grid = Grid::filled(window.size(), 0.0);
        self.fill(window, grid.cells_mut())?;
        Ok(grid)
    }
}

pub(super) fn require_length(samples: u64, out: &[f32]) -> Result<(), Error> {
    let found = out.len();
    (samples == found as u64)
        .then_some(())
        .ok_or(Error::WrongLength { samples, found })
}

/// Samples the points whose coordinates are listed in turn, `dimensions` for each.
pub(super) fn fill_points(
    level: Level,
    noise: &Noise,
    dimensions: usize,
    coordinates: &[f64],
    out: &mut [f32],
) {
    match dimensions {
        2 => any_count::<2>(level, noise, coordinates.as_chunks().0, out),
        _ => any_count::<3>(level, noise, coordinates.as_chunks().0, out),
    }
}

/// Samples a grid with one of `spans` for each axis.
pub(super) fn fill_grid(level: Level, noise: &Noise, spans: &[Span], out: &mut [f32]) {
    if out.is_empty() {
        return;
    }
    if noise.fractal.basis == Basis::Gradient && noise.warp.is_none() {
        return sweep(level, &noise.fractal, spans, out);
    }
    match spans.len() {
        2 => point_by_point::<2>(level, noise, spans, out),
        _ => point_by_point::<3>(level, noise, spans, out),
    }
}

pub(super) fn point_by_point<const D: usize>(
    level: Level,
    noise: &Noise,
    spans: &[Span],
    out: &mut [f32],
) {
    if out.is_empty() {
        return;
    }
    let width = spans[0].count as usize;
    let xs: Vec<f64> = (0..spans[0].count)
        .map(|x| spans[0].coordinate(x))
        .collect();
    let mut points = [[0.0; D]; BATCH];
    for (batch, out) in out.chunks_mut(BATCH).enumerate() {
        let mut done = 0;
        while done < out.len() {
            let sample = batch * BATCH + done;
            let (mut rest, x) = (sample, sample % width);
            let start: [f64; D] = core::array::from_fn(|axis| {
                let count = spans[axis].count as usize;
                let index = rest % count;
                rest /= count;
                spans[axis].coordinate(index as u32)
            });
            for (point, &x) in points[done..].iter_mut().zip(&xs[x..]) {
                *point = start;
                point[0] = x;
            }
            done += width - x;
        }
        any_count(level, noise, &points[..out.len()], out);
    }
}

pub(super) fn any_count<const D: usize>(
    level: Level,
    noise: &Noise,
    points: &[[f64; D]],
    out: &mut [f32],
) {
    let left_over = points.len() % WIDEST;
    let whole = points.len() - left_over;
    whole_vectors(level, noise, &points[..whole], &mut out[..whole]);
    if left_over > 0 {
        let mut padded = [points[whole]; WIDEST];
        let mut values = [0.0; WIDEST];
        padded[..left_over].copy_from_slice(&points[whole..]);
        whole_vectors(level, noise, &padded, &mut values);
        out[whole..].copy_from_slice(&values[..left_over]);
    }
}

#[inline(never)]
fn whole_vectors<const D: usize>(
    level: Level,
    noise: &Noise,
    points: &[[f64; D]],
    out: &mut [f32],
) {
    let fractal = &noise.fractal;
    let is_bare = fractal.is_one_sample() && fractal.periods == [0; 4] && noise.warp.is_none();
    match fractal.basis {
        Basis::Gradient if is_bare => {
            dispatch!(level, simd => bare(simd, fractal, Basis::Gradient, points, out));
        }
        Basis::Simplex if is_bare => {
            dispatch!(level, simd => bare(simd, fractal, Basis::Simplex, points, out));
        }
        _ => dispatch!(level, simd => general(simd, noise, points, out)),
    }
}

/// One octave with no settings to test, so that its constants stay in registers.
#[inline(always)]
fn bare<S: Simd, const D: usize>(
    simd: S,
    fractal: &Fractal,
    basis: Basis,
    points: &[[f64; D]],
    out: &mut [f32],
) {
    let octave = Fractal {
        periods: [0; 4],
        ..*fractal
    }
    .first_octave();
    let width = Vector::<S>::WIDTH;
    for (points, out) in points.chunks_exact(width).zip(out.chunks_exact_mut(width)) {
        octave
            .sample(Vector(simd), basis, Vector(simd).load(points))
            .store_slice(out);
    }
}

#[inline(always)]
fn general<S: Simd, const D: usize>(simd: S, noise: &Noise, points: &[[f64; D]], out: &mut [f32]) {
    let width = Vector::<S>::WIDTH;
    for (points, out) in points.chunks_exact(width).zip(out.chunks_exact_mut(width)) {
        noise
            .sample(Vector(simd), Vector(simd).load(points))
            .store_slice(out);
    }
}
