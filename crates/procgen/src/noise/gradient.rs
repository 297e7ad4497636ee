//! Gradient (Perlin) noise, blended one axis at a time.
//!
//! The usual formula takes a dot product at each corner and then blends, so every term depends on
//! every axis. Here the corners are blended along x first, which leaves a value and a slope on each
//! lattice line; those are blended along y, and then along z. A grid can keep each stage for all
//! the samples that share it, and still round exactly as one point does.

use super::dual::Sloped;
use super::lanes::Lanes;
use super::lattice::{Axis, DIAMOND_RADIUS, Place, slope2, slope3, slope4};
use super::vector::Vector;

/// Brings the highest peak that any slopes could make (0.5353 in 2D, 0.5182 in 3D, and twice the
/// first in 4D) to just under 1. In 2D and 3D it rides on the weights along x.
pub(super) const fn scale(dimensions: usize) -> f32 {
    match dimensions {
        2 => 1.867 / DIAMOND_RADIUS,
        3 => 1.929,
        _ => 0.9335 / DIAMOND_RADIUS,
    }
}

/// What the two ends of a cell count for at one coordinate.
#[derive(Clone, Copy)]
pub(super) struct Weights<R> {
    /// The weight of each end's value.
    pub value: [R; 2],
    /// The weight of each end's slope along this axis.
    pub slope: [R; 2],
}

/// Rises from 0 to 1 with no slope or curvature at either end.
#[inline(always)]
fn fade<L: Lanes>(t: L::Real) -> L::Real {
    (t * t * t) * ((t * 6.0 - 15.0) * t + 10.0)
}

/// The weights at `across`, which sum to `scale`.
#[inline(always)]
pub(super) fn weights<L: Lanes>(lanes: L, across: L::Real, scale: f32) -> Weights<L::Real> {
    let high = fade::<L>(across) * scale;
    let low = lanes.real(scale) - high;
    Weights {
        value: [low, high],
        slope: [low * across, high * (across - 1.0)],
    }
}

#[inline(always)]
fn blend<L: Lanes>(weights: [L::Real; 2], low: L::Real, high: L::Real) -> L::Real {
    low * weights[0] + high * weights[1]
}

/// The value and the y slope on the 2D lattice line with code `line`.
#[inline(always)]
pub(super) fn line2<L: Lanes>(
    lanes: L,
    x_codes: [L::Word; 2],
    x: &Weights<L::Real>,
    line: L::Word,
) -> [L::Real; 2] {
    let low = slope2(lanes, x_codes[0] ^ line);
    let high = slope2(lanes, x_codes[1] ^ line);
    [
        blend::<L>(x.slope, low[0], high[0]),
        blend::<L>(x.value, low[1], high[1]),
    ]
}

/// The value, the y slope and the z slope on the 3D lattice line with code `line`.
#[inline(always)]
pub(super) fn line3<L: Lanes>(
    lanes: L,
    x_codes: [L::Word; 2],
    x: &Weights<L::Real>,
    line: L::Word,
) -> [L::Real; 3] {
    let low = slope3(lanes, x_codes[0] ^ line);
    let high = slope3(lanes, x_codes[1] ^ line);
    [
        blend::<L>(x.slope, low[0], high[0]),
        blend::<L>(x.value, low[1], high[1]),
        blend::<L>(x.value, low[2], high[2]),
    ]
}

/// The value between two ends that each hold a value and a slope. The weights must sum to 1.
#[inline(always)]
pub(super) fn between<L: Lanes>(
    weights: &Weights<L::Real>,
    low: [L::Real; 2],
    high: [L::Real; 2],
) -> L::Real {
    // The rise is the same for all samples of a cell, which leaves three products for each.
    let rise = high[0] - low[0];
    (low[0] + rise * weights.value[1]) + blend::<L>(weights.slope, low[1], high[1])
}

/// The value and the z slope on a lattice plane, between two of its lines.
#[inline(always)]
pub(super) fn plane<L: Lanes>(
    y: &Weights<L::Real>,
    low: [L::Real; 3],
    high: [L::Real; 3],
) -> [L::Real; 2] {
    [
        between::<L>(y, [low[0], low[1]], [high[0], high[1]]),
        blend::<L>(y.value, low[2], high[2]),
    ]
}

/// Lanes on which gradient noise runs. Some have a quicker way to the same bits.
pub(super) trait Gradient: Lanes {
    #[inline(always)]
    fn in_square(self, places: [Place<Self>; 2]) -> Self::Real {
        in_square(self, places)
    }

    #[inline(always)]
    fn in_cube(self, places: [Place<Self>; 3]) -> Self::Real {
        in_cube(self, places)
    }

    /// Gradient noise at `point`, in lattice cells.
    #[inline(always)]
    fn gradient<const D: usize>(self, axes: &[Axis; 4], point: [Self::Wide; D]) -> Self::Real {
        let (x, y) = (axes[0].place(self, point[0]), axes[1].place(self, point[1]));
        if const { D == 2 } {
            return self.in_square([x, y]);
        }
        let z = axes[2].place(self, point[2 % D]);
        if const { D == 3 } {
            return self.in_cube([x, y, z]);
        }
        in_tesseract(self, [x, y, z, axes[3].place(self, point[D - 1])])
    }
}

impl<S: fearless_simd::Simd> Gradient for Vector<S> {}
impl<const D: usize> Gradient for Sloped<D> {}

/// Gradient noise at a place on each of two axes.
#[inline(always)]
fn in_square<L: Lanes>(lanes: L, [x, y]: [Place<L>; 2]) -> L::Real {
    let x_weights = weights(lanes, x.across, scale(2));
    let low = line2(lanes, x.codes, &x_weights, y.codes[0]);
    let high = line2(lanes, x.codes, &x_weights, y.codes[1]);
    between::<L>(&weights(lanes, y.across, 1.0), low, high)
}

/// Gradient noise at a place on each of three axes.
#[inline(always)]
pub(super) fn in_cube<L: Lanes>(lanes: L, [x, y, z]: [Place<L>; 3]) -> L::Real {
    let x_weights = weights(lanes, x.across, scale(3));
    let y_weights = weights(lanes, y.across, 1.0);
    let low = plane::<L>(
        &y_weights,
        line3(lanes, x.codes, &x_weights, y.codes[0] ^ z.codes[0]),
        line3(lanes, x.codes, &x_weights, y.codes[1] ^ z.codes[0]),
    );
    let high = plane::<L>(
        &y_weights,
        line3(lanes, x.codes, &x_weights, y.codes[0] ^ z.codes[1]),
        line3(lanes, x.codes, &x_weights, y.codes[1] ^ z.codes[1]),
    );
    between::<L>(&weights(lanes, z.across, 1.0), low, high)
}

/// Gradient noise at a place on each of four axes.
#[inline(always)]
fn in_tesseract<L: Lanes>(lanes: L, places: [Place<L>; 4]) -> L::Real {
    // The value and the four slopes at each corner, x fastest. Each axis in turn halves them.
    let mut corners = [(lanes.real(0.0), [lanes.real(0.0); 4]); 16];
    for (index, corner) in corners.iter_mut().enumerate() {
        let mut code = lanes.word(0);
        for (axis, place) in places.iter().enumerate() {
            code = code ^ place.codes[index >> axis & 1];
        }
        corner.1 = slope4(lanes, code);
    }
    for (axis, place) in places.iter().enumerate() {
        let weights = weights(lanes, place.across, 1.0);
        for index in 0..8 >> axis {
            let (low, high) = (corners[2 * index], corners[2 * index + 1]);
            corners[index].0 = between::<L>(&weights, [low.0, low.1[axis]], [high.0, high.1[axis]]);
            for later in axis + 1..4 {
                corners[index].1[later] = blend::<L>(weights.value, low.1[later], high.1[later]);
            }
        }
    }
    corners[0].0 * scale(4)
}
