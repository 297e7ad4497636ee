//! A noise with its settings.

#[cfg(feature = "serde")]
mod stored;

use super::cellular::CellValue;
use super::dual::{Dual, Sloped};
use super::gradient::Gradient;
use super::lanes::Single;
use super::octave::{Basis, Fractal};
use crate::Seed;
#[cfg(feature = "serde")]
use stored::Stored;

/// The greatest gain, either way. The 24th octave's amplitude then still fits an `f32`.
const MAX_GAIN: f32 = 16.0;

/// A field of noise in two, three or four dimensions, as the points that it is given have.
///
/// [`at`](Self::at), [`fill`](Self::fill) and [`fill_points`](Self::fill_points) give the same
/// bits for the same point. The two fills pick the processor's widest vectors at run time.
///
/// ```
/// use seastack_procgen::{Noise, Seed, Window};
///
/// let peaks = Noise::simplex(Seed::new(7)).frequency(0.01).octaves(5).ridged();
/// let heights = peaks.grid(&Window::new([128, 128]))?;
/// assert_eq!(heights[[40, 9]], peaks.at([40.0, 9.0]));
/// # Ok::<(), seastack_procgen::Error>(())
/// ```
///
/// Noise is as smooth 10¹⁰ cells from the origin as beside it, and repeats after 2³² cells. Any
/// point at all, even NaN, gives a finite value in range.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Stored", try_from = "Stored"))]
pub struct Noise {
    pub(super) fractal: Fractal,
    pub(super) warp: Option<Warp>,
}

/// A push on each point before it is sampled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Warp {
    seeds: [Seed; 4],
    distance: f64,
    octaves: u32,
}

pub(super) const fn assert_dimensions(dimensions: usize) {
    assert!(matches!(dimensions, 2..=4), "noise has 2 to 4 dimensions");
}

impl Noise {
    const fn new(seed: Seed, basis: Basis) -> Self {
        Self {
            fractal: Fractal::new(seed, basis),
            warp: None,
        }
    }

    /// The noise of [`noise2`](crate::noise2), in −1..1, and the fastest on grids. **It is 0 at
    /// whole-number points** until you set a [`frequency`](Self::frequency) such as 0.03.
    pub const fn gradient(seed: Seed) -> Self {
        Self::new(seed, Basis::Gradient)
    }

    /// The noise of [`simplex2`](crate::simplex2), in −1..1.
    pub const fn simplex(seed: Seed) -> Self {
        Self::new(seed, Basis::Simplex)
    }

    /// One value from the noise of [`cellular2`](crate::cellular2).
    pub const fn cellular(seed: Seed, value: CellValue) -> Self {
        Self::new(seed, Basis::Cellular(value))
    }

    /// Gradient noise that repeats after `periods` lattice cells, with all its octaves and its
    /// warp. An axis with period 0 does not repeat.
    ///
    /// ```
    /// use seastack_procgen::{Noise, Seed};
    ///
    /// // Eight cells across a texture of 256 pixels.
    /// let tile = Noise::tileable(Seed::new(7), [8, 8]).frequency(8.0 / 256.0).octaves(4);
    /// assert_eq!(tile.at([5.0, 70.0]), tile.at([5.0 + 256.0, 70.0]));
    /// ```
    pub fn tileable<const D: usize>(seed: Seed, periods: [u32; D]) -> Self {
        Self::gradient(seed).repeating(periods)
    }

    /// Cellular noise that repeats as [`tileable`](Self::tileable) does.
    pub fn tileable_cellular<const D: usize>(
        seed: Seed,
        value: CellValue,
        periods: [u32; D],
    ) -> Self {
        Self::cellular(seed, value).repeating(periods)
    }

    fn repeating<const D: usize>(mut self, periods: [u32; D]) -> Self {
        const { assert_dimensions(D) };
        self.fractal.periods[..D].copy_from_slice(&periods);
        self
    }

    /// Sets the lattice cells in one unit of distance. It starts as 1.
    pub const fn frequency(mut self, frequency: f64) -> Self {
        self.fractal.frequency = frequency;
        self
    }

    /// Sums octaves as [`fbm2`](crate::fbm2) does, within the range of one. It starts as 1, and
    /// those past the 24th are left out.
    pub const fn octaves(mut self, octaves: u32) -> Self {
        self.fractal.octaves = octaves;
        self
    }

    /// Sets how many times the frequency of the last each octave has. It starts as 2. In noise that
    /// repeats, each octave is stretched to a whole number of cells.
    pub const fn lacunarity(mut self, lacunarity: f64) -> Self {
        self.fractal.lacunarity = lacunarity;
        self
    }

    /// Sets how many times the amplitude of the last each octave has. It starts as 0.5, and more is
    /// rougher. The sum stays within the range of one octave. Beyond ±16, or as NaN, it counts as 16.
    ///
    /// ```
    /// use seastack_procgen::{Noise, Seed};
    ///
    /// let crags = Noise::simplex(Seed::new(7)).octaves(6).lacunarity(2.3).gain(0.62);
    /// assert!(crags.at([0.3, 0.9, 0.1, 7.5]).abs() <= 1.0);
    /// ```
    #[doc(alias = "persistence", alias = "roughness")]
    pub const fn gain(mut self, gain: f32) -> Self {
        self.fractal.gain = if gain.abs() < MAX_GAIN {
            gain
        } else {
            MAX_GAIN
        };
        self
    }

    /// Folds each octave `n` into `2 (1 − |n|)² − 1`, which has a sharp crest where `n` is 0.
    pub const fn ridged(mut self) -> Self {
        self.fractal.ridged = true;
        self
    }

    /// Pushes each point by up to `distance` along each axis before sampling. The push is
    /// `octaves` of gradient noise with this noise's frequency, lacunarity and gain.
    ///
    /// ```
    /// use seastack_procgen::{Noise, Seed};
    ///
    /// let plain = Noise::gradient(Seed::new(7)).frequency(0.02).octaves(4);
    /// let marble = plain.warped(60.0, 3);
    /// assert_ne!(marble.at([10.0, 20.0]), plain.at([10.0, 20.0]));
    /// ```
    pub const fn warped(mut self, distance: f64, octaves: u32) -> Self {
        let seed = self.fractal.seed.child("warp");
        self.warp = Some(Warp {
            seeds: [seed.index(0), seed.index(1), seed.index(2), seed.index(3)],
            distance,
            octaves,
        });
        self
    }

    /// The value at `point`.
    #[inline]
    pub fn at<const D: usize>(&self, point: [f64; D]) -> f32 {
        const { assert_dimensions(D) };
        self.sample(Single, point)
    }

    /// The value at `point`, and its exact rate of change along each axis.
    ///
    /// ```
    /// use seastack_procgen::{Noise, Seed};
    ///
    /// let hills = Noise::gradient(Seed::new(7)).frequency(0.02).octaves(3);
    /// let (height, [east, north]) = hills.at_with_slope([12.0, 30.0]);
    /// let normal = [-east, -north, 1.0];
    /// assert_eq!(height, hills.at([12.0, 30.0]));
    /// ```
    pub fn at_with_slope<const D: usize>(&self, point: [f64; D]) -> (f32, [f32; D]) {
        const { assert_dimensions(D) };
        let point: [_; D] = core::array::from_fn(|axis| Dual {
            value: point[axis],
            slope: core::array::from_fn(|along| f64::from(along == axis)),
        });
        let sample = self.sample(Sloped::<D>, point);
        (sample.value, sample.slope)
    }

    #[inline(always)]
    pub(super) fn sample<L: Gradient, const D: usize>(
        &self,
        lanes: L,
        point: [L::Wide; D],
    ) -> L::Real {
        let mut pushed = point;
        if let Some(warp) = &self.warp {
            for (coordinate, &seed) in pushed.iter_mut().zip(&warp.seeds) {
                let push = Fractal {
                    seed,
                    basis: Basis::Gradient,
                    octaves: warp.octaves,
                    ridged: false,
                    ..self.fractal
                };
                *coordinate = *coordinate + lanes.widen(push.sample(lanes, point)) * warp.distance;
            }
        }
        self.fractal.sample(lanes, pushed)
    }
}
