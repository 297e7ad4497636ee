//! Lists of `f32` points, which are half the bytes of `f64` ones and fill a vector at one load.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::field::{Noise, assert_dimensions};
use super::fill::{BATCH, WIDEST, require_length};
use super::lanes::{Lanes, Single};
use super::lattice::{Axis, Place};
use super::octave::{Basis, EMPTY_SUM, Fractal, Octave};
use super::simplex::SKEWS;
use super::vector::{Thirds, Vector, thirds};
use crate::{Error, portable};

/// Adding 1.5 × 2²³ leaves a whole number under 2²² in the low bits of the sum.
const ROUNDER: f32 = (3 << 22) as f32;

impl Noise {
    /// [`fill_points`](Self::fill_points) for `f32` points, such as a mesh's, and quicker.
    ///
    /// It is the same field, but for the rounding of the coordinates, which grows with their size:
    /// a value is off by about 10⁻⁴ at 100 cells of the finest octave. Past 2²² cells it is some
    /// other value in range. Finite points have the same bits on every platform. It fuses
    /// products with sums, so on wasm and on x86 before AVX2 it is the slower of the two.
    ///
    /// ```
    /// use seastack_procgen::{Noise, Seed};
    ///
    /// let (noise, mut bumps) = (Noise::simplex(Seed::new(7)).octaves(3), [0.0]);
    /// noise.fill_points_f32(&[[1.5, -2.0, 0.75]], &mut bumps)?;
    /// assert!((bumps[0] - noise.at([1.5, -2.0, 0.75])).abs() < 1e-5);
    /// # Ok::<(), seastack_procgen::Error>(())
    /// ```
    pub fn fill_points_f32<const D: usize>(
        &self,
        points: &[[f32; D]],
        out: &mut [f32],
    ) -> Result<(), Error> {
        const { assert_dimensions(D) };
        require_length(points.len() as u64, out)?;
        let fractal = &self.fractal;
        let is_plain = fractal.periods == [0; 4] && self.warp.is_none();
        if D < 4 && is_plain && !matches!(fractal.basis, Basis::Cellular(_)) {
            fill_short(portable::level(), fractal, D, points.as_flattened(), out);
            return Ok(());
        }
        let mut wide = [[0.0; D]; BATCH];
        for (points, out) in points.chunks(BATCH).zip(out.chunks_mut(BATCH)) {
            (wide.iter_mut().zip(points)).for_each(|(wide, point)| *wide = point.map(f64::from));
            self.fill_points(&wide[..out.len()], out)?;
        }
        Ok(())
    }
}

/// Samples gradient or simplex noise at the points whose coordinates are listed in turn.
pub(super) fn fill_short(
    level: Level,
    fractal: &Fractal,
    dimensions: usize,
    coordinates: &[f32],
    out: &mut [f32],
) {
    let (whole, rest) = out.split_at_mut(out.len() / WIDEST * WIDEST);
    let (points, last) = coordinates.split_at(whole.len() * dimensions);
    whole_vectors(level, fractal, dimensions, points, whole);
    if !rest.is_empty() {
        let (mut padded, mut values) = ([0.0; 3 * WIDEST], [0.0; WIDEST]);
        padded[..last.len()].copy_from_slice(last);
        let padded = &padded[..dimensions * WIDEST];
        whole_vectors(level, fractal, dimensions, padded, &mut values);
        rest.copy_from_slice(&values[..rest.len()]);
    }
}

fn whole_vectors(level: Level, fractal: &Fractal, dimensions: usize, all: &[f32], out: &mut [f32]) {
    let kind = (dimensions, fractal.basis == Basis::Simplex);
    let sample = |octave: &Octave, points: &[f32], out: &mut [f32]| match kind {
        (2, false) => dispatch!(level, simd => kernel::<_, 2, false>(simd, octave, points, out)),
        (2, true) => dispatch!(level, simd => kernel::<_, 2, true>(simd, octave, points, out)),
        (_, false) => dispatch!(level, simd => kernel::<_, 3, false>(simd, octave, points, out)),
        (_, true) => dispatch!(level, simd => kernel::<_, 3, true>(simd, octave, points, out)),
    };
    if fractal.is_one_sample() {
        return sample(&fractal.first_octave(), all, out);
    }
    let mut samples = [0.0; BATCH];
    for (points, sums) in all.chunks(BATCH * dimensions).zip(out.chunks_mut(BATCH)) {
        sums.fill(EMPTY_SUM);
        let mut octaves = fractal.octaves();
        for octave in &mut octaves {
            sample(&octave, points, &mut samples[..sums.len()]);
            for (sum, &sample) in sums.iter_mut().zip(&samples) {
                *sum += octave.term(Single, sample);
            }
        }
        let scale = octaves.scale();
        sums.iter_mut().for_each(|sum| *sum *= scale);
    }
}

#[inline(always)]
fn kernel<S: Simd, const D: usize, const IS_SIMPLEX: bool>(
    simd: S,
    octave: &Octave,
    coordinates: &[f32],
    out: &mut [f32],
) {
    let (lanes, width) = (Vector(simd), Vector::<S>::WIDTH);
    let frequency = octave.frequencies[0] as f32;
    let axes = [
        coder(lanes, octave.axes[0]),
        coder(lanes, octave.axes[1]),
        coder(lanes, octave.axes[2]),
    ];
    let shifts = [0, 1, 2].map(|axis| octave.shift(axis) as f32);
    for (points, out) in (coordinates.chunks_exact(D * width)).zip(out.chunks_exact_mut(width)) {
        let [x, y, z] = load::<S, D>(simd, points);
        let (mut x, mut y, mut z) = (
            x.mul_add_precise(frequency, shifts[0]),
            y.mul_add_precise(frequency, shifts[1]),
            z.mul_add_precise(frequency, shifts[2]),
        );
        if IS_SIMPLEX {
            let (sum, skew) = (if D == 2 { x + y } else { x + y + z }, SKEWS[D - 2] as f32);
            (x, y, z) = (
                sum.mul_add_precise(skew, x),
                sum.mul_add_precise(skew, y),
                sum.mul_add_precise(skew, z),
            );
        }
        let (x, y) = (place(lanes, axes[0], x), place(lanes, axes[1], y));
        let samples = match (D, IS_SIMPLEX) {
            (2, false) => lanes.fused_square([x, y]),
            (2, true) => lanes.fused_triangle([x, y]),
            (_, false) => lanes.fused_cube([x, y, place(lanes, axes[2], z)]),
            (_, true) => lanes.fused_tetrahedron([x, y, place(lanes, axes[2], z)]),
        };
        samples.store_slice(out);
    }
}

/// What gives the code of a cell of `axis` from the bits of its sum with [`ROUNDER`]: a factor and
/// a term.
#[inline(always)]
fn coder<S: Simd>(lanes: Vector<S>, Axis { start, stride, .. }: Axis) -> [S::u32s; 2] {
    let term = start.wrapping_sub(ROUNDER.to_bits().wrapping_mul(stride));
    [lanes.word(stride), lanes.word(term)]
}

/// [`Axis::place`] in 32 bits, on an axis that does not repeat.
#[inline(always)]
fn place<S: Simd>(
    lanes: Vector<S>,
    [stride, term]: [S::u32s; 2],
    coordinate: S::f32s,
) -> Place<Vector<S>> {
    let whole = coordinate.floor();
    let code = (whole + ROUNDER).bitcast::<S::u32s>() * stride + term;
    Place {
        codes: [code, code + stride],
        across: lanes.confine(coordinate - whole),
    }
}

/// The coordinates of a vector of points, an axis to a vector.
#[inline(always)]
fn load<S: Simd, const D: usize>(simd: S, numbers: &[f32]) -> [S::f32s; 3] {
    let width = Vector::<S>::WIDTH;
    let first = S::f32s::from_slice(simd, &numbers[..width]);
    let second = S::f32s::from_slice(simd, &numbers[width..2 * width]);
    if D == 2 {
        let (x, y) = first.deinterleave(second);
        return [x, y, y];
    }
    let third = S::f32s::from_slice(simd, &numbers[2 * width..]);
    let mut axes = [first; 3];
    for (axis, Thirds { sources, bytes }) in axes.iter_mut().zip(const { &thirds(S::f32s::LEN, 4) })
    {
        let merged = S::mask32s::from_bitmask(simd, sources[1]).select(second, first);
        let merged = S::mask32s::from_bitmask(simd, sources[2]).select(third, merged);
        *axis = merged.swizzle_dyn(S::u8s::from_slice(simd, &bytes[..S::u8s::LEN]));
    }
    axes
}
