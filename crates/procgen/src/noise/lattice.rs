//! The integer lattice under every noise: where a point lies in it, and what its corners hold.

use super::lanes::{Lanes, SIGN_BIT};
use crate::Seed;
use crate::mix::{GOLDEN_STEP, mix};

/// What one step along each axis adds to that axis's code: odd, with bits in no pattern.
const STRIDES: [u32; 4] = [0x9e37_79b1, 0x85eb_ca77, 0xc2b2_ae3d, 0x27d4_eb2f];

/// Carries every bit of a corner's code into the top bits of its hash.
const SPREAD: u32 = 0x2c1b_3c6d;

/// The sum of the magnitudes of the two parts of a 2D slope.
pub(super) const DIAMOND_RADIUS: f32 = SIGN_BIT as f32;

/// One axis of a lattice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    /// The code of lattice line 0. It is all that a seed decides.
    pub start: u32,
    pub stride: u32,
    /// The cells after which the axis repeats. With 0 that is 2³².
    pub period: u32,
}

/// The x, y, z and w axes for one octave of `seed`, which has these `periods`.
#[inline(always)]
pub(super) fn axes(seed: Seed, octave: u32, periods: [u32; 4]) -> [Axis; 4] {
    let first = mix(seed.bits().wrapping_add(GOLDEN_STEP));
    let bits = match octave {
        0 => first,
        _ => mix(first.wrapping_add(GOLDEN_STEP.wrapping_mul(octave.into()))),
    };
    let starts = [
        bits as u32,
        (bits >> 32) as u32,
        (bits >> 16) as u32,
        bits.rotate_left(16) as u32,
    ];
    core::array::from_fn(|axis| Axis {
        start: starts[axis],
        stride: STRIDES[axis],
        period: periods[axis],
    })
}

/// A coordinate as a lattice cell and the way across it.
#[derive(Clone, Copy)]
pub(super) struct Place<L: Lanes> {
    /// The codes of the lattice lines on either side.
    pub codes: [L::Word; 2],
    /// From 0 to 1, both included: a whole number may fall in the cell on either side.
    pub across: L::Real,
}

impl Axis {
    /// Splits a coordinate in 64 bits, so that precision does not fade with distance.
    #[inline(always)]
    pub fn place<L: Lanes>(self, lanes: L, coordinate: L::Wide) -> Place<L> {
        let centred = coordinate + -0.5;
        let (whole, mut cell) = lanes.round(centred);
        if self.period != 0 {
            let period = f64::from(self.period);
            let (repeats, _) = lanes.round((whole + 0.5) * (1.0 / period) + -0.5);
            cell = lanes.round(whole - repeats * period).1;
        }
        let code = lanes.wrapping_add(lanes.wrapping_mul(cell, self.stride), self.start);
        Place {
            codes: [code, self.next(lanes, code)],
            // Past 2⁵¹, and for NaN, the difference can be anything.
            across: lanes.confine(lanes.narrow(centred - whole) + 0.5),
        }
    }

    /// The code that the line after the last would have if the axis did not repeat.
    #[inline(always)]
    fn end(self) -> u32 {
        self.period
            .wrapping_mul(self.stride)
            .wrapping_add(self.start)
    }

    /// The code of the line after the one with `code`.
    #[inline(always)]
    pub fn next<L: Lanes>(self, lanes: L, code: L::Word) -> L::Word {
        let next = lanes.wrapping_add(code, self.stride);
        if self.period == 0 {
            return next;
        }
        lanes.pick_word(lanes.equals(next, self.end()), lanes.word(self.start), next)
    }

    /// The code of the line before the one with `code`.
    #[inline(always)]
    pub fn previous<L: Lanes>(self, lanes: L, code: L::Word) -> L::Word {
        let is_first = lanes.equals(code, self.start);
        let code = lanes.pick_word(is_first, lanes.word(self.end()), code);
        lanes.wrapping_add(code, self.stride.wrapping_neg())
    }
}

/// The hash of a corner, from the exclusive-or of its axes' codes. Trust the top half only.
#[inline(always)]
pub(super) fn hash<L: Lanes>(lanes: L, code: L::Word) -> L::Word {
    lanes.wrapping_mul(code, SPREAD)
}

/// The slope at a 2D corner: any point on a diamond, so that no few directions stand out.
#[inline(always)]
pub(super) fn slope2<L: Lanes>(lanes: L, code: L::Word) -> [L::Real; 2] {
    let hash = hash(lanes, code);
    let x = lanes.signed(hash);
    let y = lanes.real(DIAMOND_RADIUS) - lanes.abs(x);
    [x, lanes.flip_sign(y, lanes.shift_left(hash, 8))]
}

/// The slope at a 3D corner.
#[inline(always)]
pub(super) fn slope3<L: Lanes>(lanes: L, code: L::Word) -> [L::Real; 3] {
    lanes.edge(hash(lanes, code))
}

/// The slope at a 4D corner: two unrelated 2D ones.
#[inline(always)]
pub(super) fn slope4<L: Lanes>(lanes: L, code: L::Word) -> [L::Real; 4] {
    let hash = hash(lanes, code);
    let ([x, y], [z, w]) = (
        slope2(lanes, code),
        slope2(lanes, hash ^ lanes.shift_right(hash, 15)),
    );
    [x, y, z, w]
}
