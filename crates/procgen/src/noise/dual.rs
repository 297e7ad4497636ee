//! Numbers that carry their derivatives, so that every formula gives its own exact slope.

use core::array::from_fn;
use core::ops::{Add, Mul, Sub};

use super::lanes::{Lanes, SIGN_BIT, Single, inlined, single_word_methods};

/// A value, and its rate of change along each axis.
#[derive(Clone, Copy)]
pub(super) struct Dual<T, const D: usize> {
    pub value: T,
    pub slope: [T; D],
}

impl<T: Copy + Default + Mul<Output = T>, const D: usize> Dual<T, D> {
    fn constant(value: T) -> Self {
        let slope = [T::default(); D];
        Self { value, slope }
    }

    /// The chain rule: `value` is a function of `self` that changes at `rate`.
    fn chain(self, value: T, rate: T) -> Self {
        let slope = self.slope.map(|slope| slope * rate);
        Self { value, slope }
    }
}

macro_rules! arithmetic {
    ($float:ty) => {
        impl<const D: usize> Add for Dual<$float, D> {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self {
                    value: self.value + other.value,
                    slope: from_fn(|axis| self.slope[axis] + other.slope[axis]),
                }
            }
        }

        impl<const D: usize> Sub for Dual<$float, D> {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self {
                    value: self.value - other.value,
                    slope: from_fn(|axis| self.slope[axis] - other.slope[axis]),
                }
            }
        }

        impl<const D: usize> Add<$float> for Dual<$float, D> {
            type Output = Self;
            fn add(self, term: $float) -> Self {
                self.chain(self.value + term, 1.0)
            }
        }

        impl<const D: usize> Mul<$float> for Dual<$float, D> {
            type Output = Self;
            fn mul(self, factor: $float) -> Self {
                self.chain(self.value * factor, factor)
            }
        }
    };
}
arithmetic!(f32);
arithmetic!(f64);

impl<const D: usize> Sub<f32> for Dual<f32, D> {
    type Output = Self;
    fn sub(self, term: f32) -> Self {
        self.chain(self.value - term, 1.0)
    }
}

#[expect(clippy::suspicious_arithmetic_impl, reason = "the product rule")]
impl<const D: usize> Mul for Dual<f32, D> {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self {
            value: self.value * other.value,
            slope: from_fn(|axis| self.slope[axis] * other.value + other.slope[axis] * self.value),
        }
    }
}

/// One number at a time, with its slope. The values are those of [`Single`].
#[derive(Clone, Copy)]
pub(super) struct Sloped<const D: usize>;

impl<const D: usize> Lanes for Sloped<D> {
    type Wide = Dual<f64, D>;
    type Real = Dual<f32, D>;
    type Word = u32;
    type Mask = bool;

    single_word_methods!();

    fn round(self, wide: Dual<f64, D>) -> (Dual<f64, D>, u32) {
        let (whole, bits) = Single.round(wide.value);
        (Dual::constant(whole), bits)
    }

    fn narrow(self, wide: Dual<f64, D>) -> Dual<f32, D> {
        Dual {
            value: wide.value as f32,
            slope: wide.slope.map(|slope| slope as f32),
        }
    }

    fn widen(self, real: Dual<f32, D>) -> Dual<f64, D> {
        Dual {
            value: real.value.into(),
            slope: real.slope.map(f64::from),
        }
    }

    fn real(self, value: f32) -> Dual<f32, D> {
        Dual::constant(value)
    }

    fn confine(self, real: Dual<f32, D>) -> Dual<f32, D> {
        real.chain(Single.confine(real.value), 1.0)
    }

    fn abs(self, real: Dual<f32, D>) -> Dual<f32, D> {
        real.chain(real.value.abs(), real.value.signum())
    }

    fn sqrt(self, real: Dual<f32, D>) -> Dual<f32, D> {
        let root = Single.sqrt(real.value);
        real.chain(root, if root > 0.0 { 0.5 / root } else { 0.0 })
    }

    fn min(self, a: Dual<f32, D>, b: Dual<f32, D>) -> Dual<f32, D> {
        self.pick(a.value < b.value, a, b)
    }

    fn max(self, a: Dual<f32, D>, b: Dual<f32, D>) -> Dual<f32, D> {
        self.pick(a.value > b.value, a, b)
    }

    fn flip_sign(self, real: Dual<f32, D>, word: u32) -> Dual<f32, D> {
        real * if word & SIGN_BIT == 0 { 1.0 } else { -1.0 }
    }

    fn signed(self, word: u32) -> Dual<f32, D> {
        Dual::constant(Single.signed(word))
    }

    fn edge(self, hash: u32) -> [Dual<f32, D>; 3] {
        Single.edge(hash).map(Dual::constant)
    }

    fn less(self, a: Dual<f32, D>, b: Dual<f32, D>) -> bool {
        a.value < b.value
    }
}
