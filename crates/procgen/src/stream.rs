//! Streams of random numbers.

use core::ops::Range;

use crate::mix::{GOLDEN_STEP, mix};

/// The gap between the values of [`Stream::unit`]: 2⁻⁵³.
const UNIT_STEP: f64 = 1.0 / (1_u64 << 53) as f64;

/// Random numbers from a [`Seed`](crate::Seed). Not for secrets.
///
/// Each number is a keyed hash of its place in the stream, so two streams never run into each
/// other and [`skip`](Self::skip) is free. No draw depends on the width of `usize`.
///
/// ```
/// use seastack_procgen::Seed;
///
/// let mut stream = Seed::new(7).stream("loot");
/// let mut deck = ["sword", "shield", "potion"];
/// stream.shuffle(&mut deck);
/// let rarity = stream.weighted(&[70.0, 25.0, 5.0]);
/// assert!(matches!(rarity, Some(0..=2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stream {
    key: u64,
    counter: u64,
}

impl Stream {
    #[inline]
    pub(crate) const fn new(key: u64) -> Self {
        Self {
            key,
            counter: mix(key),
        }
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.counter = self.counter.wrapping_add(GOLDEN_STEP);
        mix(mix(self.counter) ^ self.key)
    }

    /// Moves on as if [`next_u64`](Self::next_u64) had been called `draws` times.
    #[inline]
    pub fn skip(&mut self, draws: u64) {
        self.counter = self.counter.wrapping_add(draws.wrapping_mul(GOLDEN_STEP));
    }

    /// A new stream that depends on where this one stands. Takes one draw.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::new(self.next_u64())
    }

    /// A number that is at least 0 and less than 1. Takes one draw.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 * UNIT_STEP
    }

    /// A number from `range.start` up to, but never at, `range.end`. Takes one draw.
    ///
    /// A range may run downwards. One with equal ends gives that value.
    #[inline]
    pub fn range(&mut self, range: Range<f64>) -> f64 {
        let Range { start, end } = range;
        // In two halves, since the whole width can overflow.
        let half_way = (0.5 * end - 0.5 * start) * self.unit();
        let value = start + half_way + half_way;
        let inside = if start < end {
            value < end
        } else {
            value > end
        };
        if inside { value } else { start }
    }

    /// A whole number less than `bound`, all equally likely. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.below_u64(bound.into()) as u32
    }

    /// [`below`](Self::below) for 64-bit bounds. The two agree on a bound that fits both.
    #[inline]
    pub fn below_u64(&mut self, bound: u64) -> u64 {
        // Lemire's method: take the high half of a product, and draw again for the few low
        // halves that would favour some results.
        loop {
            let product = u128::from(self.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// True with the given probability. Takes one draw.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// An index into `weights`, as likely as its share of their sum. Takes one draw.
    ///
    /// A weight that is not positive and finite is never picked; `None` means that all are such.
    pub fn weighted(&mut self, weights: &[f64]) -> Option<usize> {
        let draw = self.unit();
        let usable = || {
            let indexed = weights.iter().copied().enumerate();
            indexed.filter(|&(_, weight)| weight > 0.0 && weight.is_finite())
        };
        // Shares of the largest weight have a sum that cannot overflow.
        let largest = usable().map(|(_, weight)| weight).reduce(f64::max)?;
        let mut left = draw * usable().map(|(_, weight)| weight / largest).sum::<f64>();
        let mut picked = None;
        for (index, weight) in usable() {
            picked = Some(index);
            left -= weight / largest;
            if left < 0.0 {
                break;
            }
        }
        picked
    }

    /// One of `items`, all equally likely, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below_u64(items.len() as u64) as usize)
    }

    /// Puts `items` in a random order, all orders equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below_u64(last as u64 + 1) as usize);
        }
    }

    /// A number from the bell curve with mean 0 and standard deviation 1.
    pub fn normal(&mut self) -> f64 {
        // Marsaglia's polar method.
        let ([x, _], square) = self.in_unit_ball();
        x * libm::sqrt(-2.0 * libm::log(square) / square)
    }

    /// A point inside the circle of radius 1, even by area.
    pub fn in_circle(&mut self) -> [f64; 2] {
        self.in_unit_ball().0
    }

    /// A direction in the plane, of length 1.
    pub fn on_circle(&mut self) -> [f64; 2] {
        let (point, square) = self.in_unit_ball();
        point.map(|coordinate| coordinate / libm::sqrt(square))
    }

    /// A point inside the sphere of radius 1, even by volume.
    pub fn in_ball(&mut self) -> [f64; 3] {
        self.in_unit_ball().0
    }

    /// A direction in space, of length 1.
    pub fn on_sphere(&mut self) -> [f64; 3] {
        let ([x, y], square) = self.in_unit_ball();
        let stretch = 2.0 * libm::sqrt(1.0 - square);
        [x * stretch, y * stretch, 1.0 - 2.0 * square]
    }

    /// A point other than the centre, and its squared length.
    fn in_unit_ball<const D: usize>(&mut self) -> ([f64; D], f64) {
        loop {
            let point: [f64; D] = core::array::from_fn(|_| 2.0 * self.unit() - 1.0);
            let square: f64 = point.iter().map(|coordinate| coordinate * coordinate).sum();
            if square > 0.0 && square < 1.0 {
                return (point, square);
            }
        }
    }
}

/// Every `u32` takes a whole draw, and bytes come from the low end of each draw.
#[cfg(feature = "rand_core")]
impl rand_core::TryRng for Stream {
    type Error = core::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok((self.next_u64() >> 32) as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(self.next_u64())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        for chunk in bytes.chunks_mut(8) {
            chunk.copy_from_slice(&self.next_u64().to_le_bytes()[..chunk.len()]);
        }
        Ok(())
    }
}
