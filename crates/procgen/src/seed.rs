//! Seeds, and the tree of seeds that grows from one.

use crate::Stream;
use crate::mix::{GOLDEN_STEP, mix};

// Each way to derive a seed has its own tag, so that no name stands for an index.
const NAME_TAG: u64 = u64::from_be_bytes(*b"name    ");
const INDEX_TAG: u64 = u64::from_be_bytes(*b"index   ");

#[inline]
const fn absorb(state: u64, word: u64) -> u64 {
    mix(state.wrapping_add(word.wrapping_mul(GOLDEN_STEP)))
}

/// The source of everything random. Every one of its 64 bits counts.
///
/// Give each system its own child, and a change to one never moves another.
///
/// ```
/// use seastack_procgen::Seed;
///
/// let world = Seed::new(7);
/// let third_tree = world.child("trees").index(3);
/// let height = third_tree.stream("height").range(4.0..9.0);
/// assert!((4.0..9.0).contains(&height));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seed(u64);

impl Seed {
    /// A seed from any number. Near numbers give unrelated output.
    #[inline]
    pub const fn new(bits: u64) -> Self {
        Self(bits)
    }

    /// The number that [`Seed::new`] turns back into this seed.
    ///
    /// For a seed from [`child`](Self::child) or [`index`](Self::index) it is a good hash.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// An unrelated seed for the part called `name`.
    #[inline]
    #[must_use]
    pub const fn child(self, name: &str) -> Self {
        let bytes = name.as_bytes();
        let mut state = absorb(mix(self.0 ^ NAME_TAG), bytes.len() as u64);
        let mut word = 0;
        let mut read = 0;
        while read < bytes.len() {
            word = word << 8 | bytes[read] as u64;
            read += 1;
            if read % 8 == 0 || read == bytes.len() {
                state = absorb(state, word);
                word = 0;
            }
        }
        Self(state)
    }

    /// An unrelated seed for item number `index`.
    #[inline]
    #[must_use]
    pub const fn index(self, index: u64) -> Self {
        Self(absorb(mix(self.0 ^ INDEX_TAG), index))
    }

    /// The random numbers called `name`.
    #[inline]
    pub const fn stream(self, name: &str) -> Stream {
        Stream::new(self.child(name).0)
    }

    /// The random numbers of system `name` for the thing `key` at one tick of a game.
    ///
    /// No state is carried between ticks, so a replay or a late joiner draws the same.
    ///
    /// ```
    /// use seastack_procgen::Seed;
    ///
    /// let (tick, goblin) = (1200, 42);
    /// let roll = || Seed::new(7).stream_at(tick, "loot", goblin).below(20);
    /// assert_eq!(roll(), roll());
    /// ```
    #[inline]
    pub const fn stream_at(self, tick: u64, name: &str, key: u64) -> Stream {
        Stream::new(self.child(name).index(tick).index(key).0)
    }
}

impl From<u64> for Seed {
    fn from(bits: u64) -> Self {
        Self::new(bits)
    }
}

/// A number gives the stream of that [`Seed`] whose name is empty.
#[cfg(feature = "rand_core")]
impl rand_core::SeedableRng for Stream {
    type Seed = [u8; 8];

    fn from_seed(bytes: [u8; 8]) -> Self {
        Self::seed_from_u64(u64::from_le_bytes(bytes))
    }

    fn seed_from_u64(bits: u64) -> Self {
        Seed::new(bits).stream("")
    }
}
