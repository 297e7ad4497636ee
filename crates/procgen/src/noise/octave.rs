//! One layer of noise, and how layers add up.

use super::cellular::{CellValue, nearest};
use super::gradient::Gradient;
use super::lanes::Lanes;
use super::lattice::{Axis, axes};
use super::simplex::simplex;
use crate::Seed;

/// Octaves past this many are left out. At the usual gain they are too faint to change an `f32`.
const MAX_OCTAVES: u32 = 24;

/// Cells by which each octave is moved from the last, so that their lattices never line up.
const OCTAVE_SHIFT: [f64; 4] = [0.381_966_011, 0.754_877_666, 0.569_840_291, 0.245_122_334];

/// The kind of noise in each octave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Basis {
    Gradient,
    Simplex,
    Cellular(CellValue),
}

/// A sum of octaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fractal {
    pub seed: Seed,
    pub basis: Basis,
    pub frequency: f64,
    pub octaves: u32,
    /// What the frequency and the amplitude are multiplied by from one octave to the next.
    pub lacunarity: f64,
    pub gain: f32,
    pub ridged: bool,
    /// Cells of the first octave after which each axis repeats, or 0.
    pub periods: [u32; 4],
}

/// One term of a [`Fractal`].
#[derive(Clone, Copy)]
pub(super) struct Octave {
    pub axes: [Axis; 4],
    pub frequencies: [f64; 4],
    index: u32,
    amplitude: f32,
    ridged: bool,
}

/// The start of a sum: unlike 0, it leaves every first term as it is.
pub(super) const EMPTY_SUM: f32 = -0.0;

impl Octave {
    /// The cells by which it is moved along `axis`.
    #[inline(always)]
    pub fn shift(&self, axis: usize) -> f64 {
        f64::from(self.index) * OCTAVE_SHIFT[axis]
    }

    /// A coordinate in this octave's lattice cells.
    #[inline(always)]
    pub fn in_cells<L: Lanes>(&self, axis: usize, coordinate: L::Wide) -> L::Wide {
        match self.index {
            0 => coordinate * self.frequencies[axis],
            _ => coordinate * self.frequencies[axis] + self.shift(axis),
        }
    }

    #[inline(always)]
    pub fn sample<L: Gradient, const D: usize>(
        &self,
        lanes: L,
        basis: Basis,
        mut point: [L::Wide; D],
    ) -> L::Real {
        for (axis, coordinate) in point.iter_mut().enumerate() {
            *coordinate = self.in_cells::<L>(axis, *coordinate);
        }
        match basis {
            Basis::Gradient => lanes.gradient(&self.axes, point),
            Basis::Simplex => simplex(lanes, &self.axes, point),
            Basis::Cellular(value) => nearest(lanes, &self.axes, point).value(lanes, value),
        }
    }

    /// What a sample of this octave adds to the sum.
    #[inline(always)]
    pub fn term<L: Lanes>(&self, lanes: L, sample: L::Real) -> L::Real {
        if !self.ridged {
            return sample * self.amplitude;
        }
        let crest = lanes.real(1.0) - lanes.abs(sample);
        (crest * crest * 2.0 - 1.0) * self.amplitude
    }
}

impl Fractal {
    #[inline(always)]
    pub const fn new(seed: Seed, basis: Basis) -> Self {
        Self {
            seed,
            basis,
            frequency: 1.0,
            octaves: 1,
            lacunarity: 2.0,
            gain: 0.5,
            ridged: false,
            periods: [0; 4],
        }
    }

    /// Whether the sum is just a sample of its first octave.
    pub fn is_one_sample(&self) -> bool {
        self.octaves == 1 && !self.ridged
    }

    #[inline(always)]
    pub fn first_octave(&self) -> Octave {
        Octave {
            axes: axes(self.seed, 0, self.periods),
            frequencies: [self.frequency; 4],
            index: 0,
            amplitude: 1.0,
            ridged: self.ridged,
        }
    }

    #[inline(always)]
    pub fn octaves(&self) -> Octaves<'_> {
        Octaves {
            fractal: self,
            index: 0,
            stretch: 1.0,
            amplitude: 1.0,
            total: 0.0,
        }
    }

    #[inline(always)]
    pub fn sample<L: Gradient, const D: usize>(&self, lanes: L, point: [L::Wide; D]) -> L::Real {
        let (mut sum, mut octaves) = (lanes.real(EMPTY_SUM), self.octaves());
        #[expect(clippy::while_let_on_iterator, reason = "`by_ref` may not be inlined")]
        while let Some(octave) = octaves.next() {
            sum = sum + octave.term(lanes, octave.sample(lanes, self.basis, point));
        }
        sum * octaves.scale()
    }
}

/// The octaves of a [`Fractal`] that count. A period must still fit 32 bits in the last of them.
pub(super) struct Octaves<'a> {
    fractal: &'a Fractal,
    /// Of the next octave: its number, its frequency over the first's, and its amplitude.
    index: u32,
    stretch: f64,
    amplitude: f32,
    /// The sum of the amplitudes so far.
    total: f32,
}

impl Octaves<'_> {
    /// Brings the sum of the octaves so far back to the range of one.
    #[inline(always)]
    pub fn scale(&self) -> f32 {
        match self.index {
            // Turns the empty sum into a plain 0.
            0 => -1.0,
            _ => 1.0 / self.total,
        }
    }
}

impl Iterator for Octaves<'_> {
    type Item = Octave;

    #[inline(always)]
    fn next(&mut self) -> Option<Octave> {
        let fractal = self.fractal;
        if self.index >= fractal.octaves.min(MAX_OCTAVES) {
            return None;
        }
        let (mut periods, mut frequencies) = ([0; 4], [fractal.frequency * self.stretch; 4]);
        if fractal.periods != periods {
            // A tile holds a whole number of cells, so the frequency gives way a little.
            for axis in (0..4).filter(|&axis| fractal.periods[axis] != 0) {
                let first = f64::from(fractal.periods[axis]);
                periods[axis] = u32::try_from((first * self.stretch + 0.5) as u64)
                    .ok()?
                    .max(1);
                frequencies[axis] = fractal.frequency * (f64::from(periods[axis]) / first);
            }
        }
        let octave = Octave {
            axes: axes(fractal.seed, self.index, periods),
            frequencies,
            index: self.index,
            amplitude: self.amplitude,
            ridged: fractal.ridged,
        };
        self.index += 1;
        self.total += self.amplitude.abs();
        self.stretch *= fractal.lacunarity;
        self.amplitude *= fractal.gain;
        Some(octave)
    }
}
