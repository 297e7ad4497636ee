//! [`Lanes`] on the processor's widest vectors.

use core::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;

use super::lanes::{EDGES, Lanes, ROUNDER, SIGN_BIT, inlined};

/// The top byte of each part of each of the [`EDGES`], an axis to a row.
const EDGE_BYTES: [[u8; 16]; 3] = {
    let mut bytes = [[0; 16]; 3];
    let mut entry = 0;
    while entry < 48 {
        bytes[entry / 16][entry % 16] = (EDGES[entry % 16][entry / 16].to_bits() >> 24) as u8;
        entry += 1;
    }
    bytes
};

/// How to take every third number from three vectors. Three has no factor in common with the
/// width, so each of those numbers is in a different lane.
#[derive(Clone, Copy)]
pub(super) struct Thirds {
    /// For each vector, a bit for each lane to take from it.
    pub sources: [u64; 3],
    /// The shuffle that then puts the lanes in order.
    pub bytes: [u8; 64],
}

/// For each start, in vectors of `width` numbers of `size` bytes.
pub(super) const fn thirds(width: usize, size: usize) -> [Thirds; 3] {
    let (sources, bytes) = ([0; 3], [0; 64]);
    let (mut all, mut step) = ([Thirds { sources, bytes }; 3], 0);
    while step < 3 * size * width {
        let (start, byte) = (step % 3, step / 3);
        let number = start + byte / size * 3;
        all[start].sources[number / width] |= 1 << (number % width);
        all[start].bytes[byte] = (number % width * size + byte % size) as u8;
        step += 1;
    }
    all
}

/// As many numbers at a time as the instruction set `S` holds.
#[derive(Clone, Copy)]
pub(super) struct Vector<S>(pub S);

/// Two vectors of `f64`, which hold as many numbers as one of `f32`.
#[derive(Clone, Copy)]
pub(super) struct Pair<S: Simd>(S::f64s, S::f64s);

macro_rules! pair_operator {
    ($trait:ident<$other:ty>, $method:ident, |$name:ident| ($low:expr, $high:expr)) => {
        impl<S: Simd> $trait<$other> for Pair<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $name: $other) -> Self {
                Self(self.0.$method($low), self.1.$method($high))
            }
        }
    };
}
pair_operator!(Add<Self>, add, |other| (other.0, other.1));
pair_operator!(Sub<Self>, sub, |other| (other.0, other.1));
pair_operator!(Add<f64>, add, |term| (term, term));
pair_operator!(Mul<f64>, mul, |factor| (factor, factor));

impl<S: Simd> Vector<S> {
    /// The number of lanes.
    pub const WIDTH: usize = S::f32s::LEN;

    /// 0, 1, 2 and so on.
    #[inline(always)]
    pub fn counting(self) -> Pair<S> {
        let numbers = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];
        let low = S::f64s::from_slice(self.0, &numbers[..S::f64s::LEN]);
        Pair(low, low + S::f64s::LEN as f64)
    }

    /// The coordinates of [`WIDTH`](Self::WIDTH) points, an axis to a vector.
    #[inline(always)]
    pub fn load<const D: usize>(self, points: &[[f64; D]]) -> [Pair<S>; D] {
        let (low, high) = points.split_at(Self::WIDTH / 2);
        let (low, high) = (self.load_half(low), self.load_half(high));
        let mut axes = [Pair(low[0], high[0]); D];
        axes[1] = Pair(low[1], high[1]);
        axes[2 % D] = Pair(low[2 % D], high[2 % D]);
        axes[D - 1] = Pair(low[D - 1], high[D - 1]);
        axes
    }

    #[inline(always)]
    fn load_half<const D: usize>(self, points: &[[f64; D]]) -> [S::f64s; 4] {
        let (numbers, width) = (points.as_flattened(), S::f64s::LEN);
        let first = S::f64s::from_slice(self.0, &numbers[..width]);
        let second = S::f64s::from_slice(self.0, &numbers[width..2 * width]);
        if D == 2 {
            let (x, y) = first.deinterleave(second);
            return [x, y, y, y];
        }
        let third = S::f64s::from_slice(self.0, &numbers[2 * width..3 * width]);
        if D == 4 {
            let fourth = S::f64s::from_slice(self.0, &numbers[3 * width..]);
            let (early, late) = (first.deinterleave(second), third.deinterleave(fourth));
            let ((x, z), (y, w)) = (early.0.deinterleave(late.0), early.1.deinterleave(late.1));
            return [x, y, z, w];
        }
        let all = [first, second, third];
        let z = self.every_third(all, 2);
        [self.every_third(all, 0), self.every_third(all, 1), z, z]
    }

    #[inline(always)]
    fn every_third(self, [first, second, third]: [S::f64s; 3], start: usize) -> S::f64s {
        let Thirds { sources, bytes } = &const { &thirds(S::f64s::LEN, 8) }[start];
        let merged = S::mask64s::from_bitmask(self.0, sources[1]).select(second, first);
        let merged = S::mask64s::from_bitmask(self.0, sources[2]).select(third, merged);
        merged.swizzle_dyn(S::u8s::from_slice(self.0, &bytes[..S::u8s::LEN]))
    }

    #[inline(always)]
    fn edge_part(self, indices: S::u32s, axis: usize) -> S::f32s {
        let table = S::u8s::block_splat(EDGE_BYTES[axis].simd_into(self.0));
        let bytes = table.swizzle_dyn_within_blocks(indices.to_bytes());
        (bytes.bitcast::<S::u32s>() & 0xff00_0000).bitcast()
    }
}

impl<S: Simd> Lanes for Vector<S> {
    type Wide = Pair<S>;
    type Real = S::f32s;
    type Word = S::u32s;
    type Mask = S::mask32s;

    inlined! {
        fn round(self, wide: Pair<S>) -> (Pair<S>, S::u32s) {
            let sum = wide + ROUNDER;
            let low_bits = match Self::WIDTH {
                // One shuffle on AVX-512, where narrowing takes three steps.
                16 => sum.0.bitcast::<S::u32s>().unzip_low(sum.1.bitcast::<S::u32s>()),
                _ => sum.0.bitcast::<S::u64s>().narrow(sum.1.bitcast()),
            };
            (sum + -ROUNDER, low_bits)
        }
        fn narrow(self, wide: Pair<S>) -> S::f32s { wide.0.narrow(wide.1) }
        fn widen(self, real: S::f32s) -> Pair<S> {
            let (low, high) = real.widen();
            Pair(low, high)
        }

        fn real(self, value: f32) -> S::f32s { S::f32s::splat(self.0, value) }
        fn confine(self, real: S::f32s) -> S::f32s {
            real.bitcast::<S::u32s>().min(1.0_f32.to_bits()).bitcast()
        }
        fn abs(self, real: S::f32s) -> S::f32s { real.abs() }
        fn sqrt(self, real: S::f32s) -> S::f32s { real.sqrt() }
        fn min(self, a: S::f32s, b: S::f32s) -> S::f32s { a.min(b) }
        fn max(self, a: S::f32s, b: S::f32s) -> S::f32s { a.max(b) }
        fn flip_sign(self, real: S::f32s, word: S::u32s) -> S::f32s {
            (real.bitcast::<S::u32s>() ^ (word & SIGN_BIT)).bitcast()
        }

        fn word(self, value: u32) -> S::u32s { S::u32s::splat(self.0, value) }
        fn wrapping_add(self, word: S::u32s, term: u32) -> S::u32s { word + term }
        fn wrapping_mul(self, word: S::u32s, factor: u32) -> S::u32s { word * factor }
        fn shift_left(self, word: S::u32s, places: u32) -> S::u32s { word << places }
        fn shift_right(self, word: S::u32s, places: u32) -> S::u32s { word >> places }
        fn min_word(self, a: S::u32s, b: S::u32s) -> S::u32s { a.min(b) }
        fn signed(self, word: S::u32s) -> S::f32s {
            S::f32s::float_from(word.bitcast::<S::i32s>())
        }
        fn edge(self, hash: S::u32s) -> [S::f32s; 3] {
            let indices = (hash >> 4) & 0x0f00_0000;
            [self.edge_part(indices, 0), self.edge_part(indices, 1), self.edge_part(indices, 2)]
        }

        fn less(self, a: S::f32s, b: S::f32s) -> S::mask32s { a.simd_lt(b) }
        fn equals(self, word: S::u32s, value: u32) -> S::mask32s { word.simd_eq(value) }
        fn any(self, mask: S::mask32s) -> bool { mask.any_true() }
        fn pick(self, mask: S::mask32s, yes: S::f32s, no: S::f32s) -> S::f32s {
            mask.select(yes, no)
        }
        fn pick_word(self, mask: S::mask32s, yes: S::u32s, no: S::u32s) -> S::u32s {
            mask.select(yes, no)
        }
    }
}
