//! Noise at one point, with no set-up.

use fearless_simd::{Level, dispatch};

use super::cellular::{Cell, cell_at};

use super::gradient::Gradient;
use super::lanes::Single;
use super::lattice::{Axis, axes};
use super::octave::{Basis, Fractal};
use super::simplex::simplex;
use crate::{Seed, portable};

#[inline(always)]
fn first_octave(seed: Seed) -> [Axis; 4] {
    axes(seed, 0, [0; 4])
}

/// Gradient noise in −1..1. **It is 0 wherever both coordinates are whole numbers**, so multiply
/// pixel or tile coordinates by a frequency such as 0.03.
///
/// ```
/// use seastack_procgen::{Seed, noise2};
///
/// let seed = Seed::new(7);
/// assert_eq!(noise2(seed, [3.0, 8.0]), 0.0);
/// assert_ne!(noise2(seed, [3.0 * 0.03, 8.0 * 0.03]), 0.0);
/// ```
#[inline]
pub fn noise2(seed: Seed, point: [f64; 2]) -> f32 {
    Single.gradient(&first_octave(seed), point)
}

/// Gradient noise in −1..1. **It is 0 wherever all coordinates are whole numbers**, so multiply
/// voxel coordinates by a frequency such as 0.03.
#[inline]
pub fn noise3(seed: Seed, point: [f64; 3]) -> f32 {
    Single.gradient(&first_octave(seed), point)
}

/// Simplex noise in −1..1. Its features are smaller than those of [`noise2`], and follow no axis.
///
/// ```
/// use seastack_procgen::{Seed, simplex2};
///
/// assert!(simplex2(Seed::new(7), [0.3, 1.2]).abs() <= 1.0);
/// ```
#[inline]
pub fn simplex2(seed: Seed, point: [f64; 2]) -> f32 {
    simplex(Single, &first_octave(seed), point)
}

/// [`simplex2`] in three dimensions.
#[inline]
pub fn simplex3(seed: Seed, point: [f64; 3]) -> f32 {
    simplex(Single, &first_octave(seed), point)
}

#[inline(always)]
fn fbm<const D: usize>(seed: Seed, point: [f64; D], octaves: u32) -> f32 {
    let fractal = Fractal {
        octaves,
        ..Fractal::new(seed, Basis::Gradient)
    };
    fractal.sample(Single, point)
}

/// Octaves of [`noise2`], each of twice the frequency and half the amplitude of the last, scaled
/// into −1..1. No octaves give 0, and those past the 24th are too faint to count.
///
/// ```
/// use seastack_procgen::{Seed, fbm2};
///
/// let metres = [1250.0, 310.0];
/// let height = 80.0 * fbm2(Seed::new(7), metres.map(|m| m / 400.0), 6);
/// assert!(height.abs() <= 80.0);
/// ```
#[inline]
pub fn fbm2(seed: Seed, point: [f64; 2], octaves: u32) -> f32 {
    fbm(seed, point, octaves)
}

/// [`fbm2`] in three dimensions.
#[inline]
pub fn fbm3(seed: Seed, point: [f64; 3], octaves: u32) -> f32 {
    fbm(seed, point, octaves)
}

/// Cellular noise with one site anywhere in each unit square. The two sites are always the truly
/// nearest.
///
/// ```
/// use seastack_procgen::{Seed, cellular2};
///
/// let cell = cellular2(Seed::new(7), [2.4, 0.7]);
/// let is_mortar = cell.f2 - cell.f1 < 0.05;
/// let stone_shade = cell.id % 4;
/// ```
pub fn cellular2(seed: Seed, point: [f64; 2]) -> Cell {
    cellular(portable::level(), seed, point)
}

/// [`cellular2`] in three dimensions.
pub fn cellular3(seed: Seed, point: [f64; 3]) -> Cell {
    cellular(portable::level(), seed, point)
}

#[inline(always)]
pub(super) fn cellular<const D: usize>(level: Level, seed: Seed, point: [f64; D]) -> Cell {
    dispatch!(level, simd => cell_at(simd, &first_octave(seed), point))
}
