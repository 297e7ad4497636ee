//! Gradient noise at one point, with the corners of its cell side by side in a vector.
//!
//! It uses only the vectors that every processor of the target has, so that it needs no dispatch,
//! and it rounds as [`gradient`](super::gradient) does.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, i32x4, u16x8, u32x4};

use super::gradient::{Gradient, Weights, between, scale};
use super::lanes::{EDGES, SIGN_BIT, Single};
use super::lattice::{DIAMOND_RADIUS, Place, hash};

/// [`EDGES`], each padded to a vector.
const PADDED_EDGES: [[f32; 4]; 16] = {
    let (mut padded, mut index) = ([[0.0; 4]; 16], 0);
    while index < 16 {
        let [x, y, z] = EDGES[index];
        padded[index] = [x, y, z, 0.0];
        index += 1;
    }
    padded
};

/// The weights along each axis, an axis to a lane.
#[inline(always)]
fn weights<S: Simd>(t: f32x4<S>, scale: f32) -> Weights<f32x4<S>> {
    let scales: f32x4<S> = [scale, 1.0, 1.0, 1.0].simd_into(t.simd);
    let high = (t * t * t) * ((t * 6.0 - 15.0) * t + 10.0) * scales;
    let low = scales - high;
    Weights {
        value: [low, high],
        slope: [low * t, high * (t - 1.0)],
    }
}

#[inline(always)]
fn of_axis<S: Simd>(Weights { value, slope }: &Weights<f32x4<S>>, axis: usize) -> Weights<f32> {
    Weights {
        value: [value[0][axis], value[1][axis]],
        slope: [slope[0][axis], slope[1][axis]],
    }
}

#[inline(always)]
fn square<S: Simd>(simd: S, [x, y]: [Place<Single>; 2]) -> f32 {
    let all = weights([x.across, y.across, 0.0, 0.0].simd_into(simd), scale(2));
    let hashes: u32x4<S> = [
        hash(Single, x.codes[0] ^ y.codes[0]),
        hash(Single, x.codes[1] ^ y.codes[0]),
        hash(Single, x.codes[0] ^ y.codes[1]),
        hash(Single, x.codes[1] ^ y.codes[1]),
    ]
    .simd_into(simd);
    let along = f32x4::float_from(hashes.bitcast::<i32x4<S>>());
    let across = (f32x4::splat(simd, DIAMOND_RADIUS) - along.abs()).bitcast::<u32x4<S>>();
    // A shift of whole words would be compiled into a second multiplication, which SSE2 lacks.
    let signs: u32x4<S> = (hashes.bitcast::<u16x8<S>>() << 8).bitcast();
    let across: f32x4<S> = (across ^ (signs & SIGN_BIT)).bitcast();

    let Weights { value, slope } = of_axis(&all, 0);
    let along = along * f32x4::simd_from(simd, [slope[0], slope[1], slope[0], slope[1]]);
    let across = across * f32x4::simd_from(simd, [value[0], value[1], value[0], value[1]]);
    let lines = along.unzip_low(across) + along.unzip_high(across);
    between::<Single>(
        &of_axis(&all, 1),
        [lines[0], lines[2]],
        [lines[1], lines[3]],
    )
}

#[inline(always)]
fn cube<S: Simd>(simd: S, [x, y, z]: [Place<Single>; 3]) -> f32 {
    let all = weights(
        [x.across, y.across, z.across, 0.0].simd_into(simd),
        scale(3),
    );
    let Weights { value, slope } = of_axis(&all, 0);
    let ends = [
        f32x4::simd_from(simd, [slope[0], value[0], value[0], value[0]]),
        f32x4::simd_from(simd, [slope[1], value[1], value[1], value[1]]),
    ];
    // The value, the y slope and the z slope on each of the four lines along x.
    let mut lines = [ends[0]; 4];
    for (index, line) in lines.iter_mut().enumerate() {
        let code = y.codes[index & 1] ^ z.codes[index >> 1];
        let low = PADDED_EDGES[(hash(Single, x.codes[0] ^ code) >> 28) as usize];
        let high = PADDED_EDGES[(hash(Single, x.codes[1] ^ code) >> 28) as usize];
        *line = f32x4::simd_from(simd, low) * ends[0] + f32x4::simd_from(simd, high) * ends[1];
    }

    // Both planes at once: their values, their y slopes and their z slopes, in pairs.
    let Weights { value, slope } = of_axis(&all, 1);
    let (low, high) = (lines[0].zip_low(lines[2]), lines[1].zip_low(lines[3]));
    let (levels, tilts) = (
        low + (high - low) * value[1],
        low * slope[0] + high * slope[1],
    );
    let rises = lines[0].zip_high(lines[2]) * value[0] + lines[1].zip_high(lines[3]) * value[1];
    between::<Single>(
        &of_axis(&all, 2),
        [levels[0] + tilts[2], rises[0]],
        [levels[1] + tilts[3], rises[1]],
    )
}

impl Gradient for Single {
    #[inline(always)]
    fn in_square(self, places: [Place<Self>; 2]) -> f32 {
        dispatch!(Level::baseline(), simd => square(simd, places))
    }

    #[inline(always)]
    fn in_cube(self, places: [Place<Self>; 3]) -> f32 {
        dispatch!(Level::baseline(), simd => cube(simd, places))
    }
}
