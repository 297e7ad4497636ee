//! The arithmetic that noise is written in.
//!
//! Each formula is written once against [`Lanes`], and runs on one number or on a vector of them.
//! Every operation here is exact or rounded as IEEE 754 says, so both give the same bits.
//!
//! Code over `Lanes` is `#[inline(always)]` and has no closures: whatever is not inlined into the
//! dispatched function is compiled without its vector instructions.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

/// Adding 1.5 × 2⁵² rounds a number to a whole one and leaves it in the low bits of the sum.
/// Unlike `floor`, that is one quick instruction on every processor.
pub(super) const ROUNDER: f64 = (3_u64 << 51) as f64;

pub(super) const SIGN_BIT: u32 = 1 << 31;

/// The 3D slopes: towards the 12 edges of a cube, and 4 of those again that cancel each other.
/// Only the top byte of ±0.5 is set, so vector code can look it up with one byte shuffle.
pub(super) const EDGES: [[f32; 3]; 16] = [
    [0.5, 0.5, 0.0],
    [-0.5, 0.5, 0.0],
    [0.0, -0.5, -0.5],
    [0.5, 0.0, 0.5],
    [0.0, 0.5, -0.5],
    [-0.5, -0.5, 0.0],
    [0.5, 0.0, -0.5],
    [0.0, -0.5, 0.5],
    [-0.5, 0.0, -0.5],
    [0.5, 0.5, 0.0],
    [0.0, -0.5, 0.5],
    [-0.5, 0.5, 0.0],
    [0.5, -0.5, 0.0],
    [0.0, 0.5, 0.5],
    [-0.5, 0.0, 0.5],
    [0.0, -0.5, -0.5],
];

/// A way to compute on some numbers side by side.
pub(super) trait Lanes: Copy {
    /// An `f64` in each lane.
    type Wide: Copy
        + Add<Output = Self::Wide>
        + Sub<Output = Self::Wide>
        + Add<f64, Output = Self::Wide>
        + Mul<f64, Output = Self::Wide>;
    /// An `f32` in each lane.
    type Real: Copy
        + Add<Output = Self::Real>
        + Sub<Output = Self::Real>
        + Mul<Output = Self::Real>
        + Add<f32, Output = Self::Real>
        + Sub<f32, Output = Self::Real>
        + Mul<f32, Output = Self::Real>;
    /// A `u32` in each lane.
    type Word: Copy + BitXor<Output = Self::Word> + BitAnd<u32, Output = Self::Word>;
    /// A `bool` in each lane.
    type Mask: Copy
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + Not<Output = Self::Mask>;

    /// The nearest whole number, and its low 32 bits. Right up to 2⁵¹.
    fn round(self, wide: Self::Wide) -> (Self::Wide, Self::Word);
    fn narrow(self, wide: Self::Wide) -> Self::Real;
    fn widen(self, real: Self::Real) -> Self::Wide;

    fn real(self, value: f32) -> Self::Real;
    /// Keeps 0..=1, and turns all else, NaN included, into 1.
    fn confine(self, real: Self::Real) -> Self::Real;
    fn abs(self, real: Self::Real) -> Self::Real;
    fn sqrt(self, real: Self::Real) -> Self::Real;
    /// Neither may be NaN or −0, on which processors disagree.
    fn min(self, a: Self::Real, b: Self::Real) -> Self::Real;
    /// Neither may be NaN or −0.
    fn max(self, a: Self::Real, b: Self::Real) -> Self::Real;
    /// Negates `real` where the top bit of `word` is set.
    fn flip_sign(self, real: Self::Real, word: Self::Word) -> Self::Real;

    fn word(self, value: u32) -> Self::Word;
    fn wrapping_add(self, word: Self::Word, term: u32) -> Self::Word;
    fn wrapping_mul(self, word: Self::Word, factor: u32) -> Self::Word;
    fn shift_left(self, word: Self::Word, places: u32) -> Self::Word;
    fn shift_right(self, word: Self::Word, places: u32) -> Self::Word;
    fn min_word(self, a: Self::Word, b: Self::Word) -> Self::Word;
    /// The value of `word` as a signed number.
    fn signed(self, word: Self::Word) -> Self::Real;
    /// The entry of [`EDGES`] that the top four bits of `hash` name.
    fn edge(self, hash: Self::Word) -> [Self::Real; 3];

    fn less(self, a: Self::Real, b: Self::Real) -> Self::Mask;
    fn equals(self, word: Self::Word, value: u32) -> Self::Mask;
    fn any(self, mask: Self::Mask) -> bool;
    fn pick(self, mask: Self::Mask, yes: Self::Real, no: Self::Real) -> Self::Real;
    fn pick_word(self, mask: Self::Mask, yes: Self::Word, no: Self::Word) -> Self::Word;
}

/// Writes each `fn` with `#[inline(always)]`.
macro_rules! inlined {
    ($($method:item)*) => { $(#[inline(always)] $method)* };
}
pub(super) use inlined;

/// The methods of [`Lanes`] on words and masks, where those are plain `u32` and `bool`.
macro_rules! single_word_methods {
    () => {
        inlined! {
            fn word(self, value: u32) -> u32 { value }
            fn wrapping_add(self, word: u32, term: u32) -> u32 { word.wrapping_add(term) }
            fn wrapping_mul(self, word: u32, factor: u32) -> u32 { word.wrapping_mul(factor) }
            fn shift_left(self, word: u32, places: u32) -> u32 { word << places }
            fn shift_right(self, word: u32, places: u32) -> u32 { word >> places }
            fn min_word(self, a: u32, b: u32) -> u32 { a.min(b) }
            fn equals(self, word: u32, value: u32) -> bool { word == value }
            fn any(self, mask: bool) -> bool { mask }
            fn pick(self, mask: bool, yes: Self::Real, no: Self::Real) -> Self::Real {
                core::hint::select_unpredictable(mask, yes, no)
            }
            fn pick_word(self, mask: bool, yes: u32, no: u32) -> u32 {
                core::hint::select_unpredictable(mask, yes, no)
            }
        }
    };
}
pub(super) use single_word_methods;

/// One number at a time.
#[derive(Clone, Copy)]
pub(super) struct Single;

impl Lanes for Single {
    type Wide = f64;
    type Real = f32;
    type Word = u32;
    type Mask = bool;

    single_word_methods!();

    inlined! {
        fn round(self, wide: f64) -> (f64, u32) {
            let sum = wide + ROUNDER;
            (sum - ROUNDER, sum.to_bits() as u32)
        }
        fn narrow(self, wide: f64) -> f32 { wide as f32 }
        fn widen(self, real: f32) -> f64 { real.into() }

        fn real(self, value: f32) -> f32 { value }
        fn confine(self, real: f32) -> f32 {
            // As bits, negative numbers and NaN exceed 1 too.
            f32::from_bits(real.to_bits().min(1.0_f32.to_bits()))
        }
        fn abs(self, real: f32) -> f32 { real.abs() }
        fn sqrt(self, real: f32) -> f32 { crate::portable::sqrtf(real) }
        fn min(self, a: f32, b: f32) -> f32 { if a < b { a } else { b } }
        fn max(self, a: f32, b: f32) -> f32 { if a > b { a } else { b } }
        fn flip_sign(self, real: f32, word: u32) -> f32 {
            f32::from_bits(real.to_bits() ^ (word & SIGN_BIT))
        }

        fn signed(self, word: u32) -> f32 { word as i32 as f32 }
        fn edge(self, hash: u32) -> [f32; 3] { EDGES[(hash >> 28) as usize] }
        fn less(self, a: f32, b: f32) -> bool { a < b }
    }
}
