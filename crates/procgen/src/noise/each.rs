//! A few unrelated noises at once, one to a lane.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::fill::WIDEST;
use super::gradient::in_cube;
use super::lattice::{Axis, Place, axes};
use super::vector::{Pair, Vector};
use crate::{Seed, portable};

/// [`noise3`](crate::noise3) for each of a few seeds and points, with the same bits. Vector
/// instructions make eight cost about as much as two, which suits a material of many layers.
///
/// ```
/// use seastack_procgen::{Seed, noise3, noise3_each};
///
/// let (stains, grain) = (Seed::new(7), Seed::new(8));
/// let at = [0.31, 0.52, 0.13];
/// let [broad, fine] = noise3_each([(stains, at), (grain, at.map(|metres| metres * 40.0))]);
/// assert_eq!(broad, noise3(stains, at));
/// ```
#[inline]
pub fn noise3_each<const N: usize>(samples: [(Seed, [f64; 3]); N]) -> [f32; N] {
    let mut values = [0.0; N];
    fill_each(portable::level(), &samples, &mut values);
    values
}

/// Not generic, so that the kernel is compiled once, in this crate.
pub(super) fn fill_each(level: Level, samples: &[(Seed, [f64; 3])], out: &mut [f32]) {
    dispatch!(level, simd => in_lanes(simd, samples, out));
}

#[inline(always)]
fn in_lanes<S: Simd>(simd: S, samples: &[(Seed, [f64; 3])], out: &mut [f32]) {
    let (lanes, width) = (Vector(simd), Vector::<S>::WIDTH);
    // A seed only shifts the codes along each axis, so all lanes can share axes that start at 0.
    let shared = axes(Seed::new(0), 0, [0; 4]);
    for (samples, out) in samples.chunks(width).zip(out.chunks_mut(width)) {
        let (mut points, mut starts) = ([[0.0; 3]; WIDEST], [[0; WIDEST]; 3]);
        for (lane, &(seed, point)) in samples.iter().enumerate() {
            points[lane] = point;
            let [x, y, z, _] = axes(seed, 0, [0; 4]);
            (starts[0][lane], starts[1][lane], starts[2][lane]) = (x.start, y.start, z.start);
        }
        let [x, y, z] = lanes.load(&points[..width]);
        let places = [
            place(simd, shared[0], &starts[0], x),
            place(simd, shared[1], &starts[1], y),
            place(simd, shared[2], &starts[2], z),
        ];
        out.copy_from_slice(&in_cube(lanes, places).as_slice()[..out.len()]);
    }
}

#[inline(always)]
fn place<S: Simd>(simd: S, axis: Axis, starts: &[u32], coordinate: Pair<S>) -> Place<Vector<S>> {
    let mut place = Axis { start: 0, ..axis }.place(Vector(simd), coordinate);
    let starts = S::u32s::from_slice(simd, &starts[..Vector::<S>::WIDTH]);
    place.codes = [place.codes[0] + starts, place.codes[1] + starts];
    place
}
