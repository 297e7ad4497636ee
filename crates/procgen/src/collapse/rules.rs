//! Tiles, their weights and what fits beside what. A set of tiles is a slice of words, a bit each.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::Error;
use crate::error::require;

/// The table of pairs then takes up to 128 MB for each direction.
const MAX_TILES: usize = 1 << 15;

/// The tiles in a set, in order.
#[inline]
pub(super) fn tiles_in(set: &[u64]) -> impl Iterator<Item = u32> {
    (0..).zip(set).flat_map(|(index, &word)| {
        let without_lowest = |word: &u64| Some(word & (word - 1)).filter(|&rest| rest != 0);
        core::iter::successors(Some(word).filter(|&word| word != 0), without_lowest)
            .map(move |word| index * 64 + word.trailing_zeros())
    })
}

#[inline]
pub(super) fn insert(set: &mut [u64], tile: u32) {
    set[tile as usize / 64] |= 1 << (tile % 64);
}

pub(super) fn require_tile_count(count: usize) -> Result<(), Error> {
    let is_usable = (1..=MAX_TILES).contains(&count);
    require(
        is_usable,
        "the number of tiles",
        count as f64,
        "from 1 to 32,768",
    )
}

/// What may lie next to each tile in one direction.
///
/// Tiles that take the same neighbours share a socket. Real sets have few sockets, so the work of
/// a step grows with those and not with the tiles.
#[derive(Clone, Debug)]
struct Sockets {
    socket_of_tile: Vec<u32>,
    /// For each socket, the set of tiles that have it and then the set that it accepts.
    sets: Vec<u64>,
}

impl Sockets {
    /// From the set that each tile accepts, one after another.
    fn new(accepted: &[u64], words: usize) -> Self {
        let mut numbers = BTreeMap::new();
        let mut sets = Vec::new();
        let mut socket_of_tile = Vec::new();
        for (tile, accepted) in (0..).zip(accepted.chunks(words)) {
            let fresh = numbers.len() as u32;
            let socket = *numbers.entry(accepted).or_insert(fresh);
            if socket == fresh {
                sets.resize(sets.len() + words, 0);
                sets.extend_from_slice(accepted);
            }
            insert(&mut sets[socket as usize * 2 * words..], tile);
            socket_of_tile.push(socket);
        }
        Self {
            socket_of_tile,
            sets,
        }
    }
}

/// A set of tiles for [`Collapse`](crate::Collapse), numbered from 0. Build it once for many grids.
#[derive(Clone, Debug)]
pub struct Rules<const D: usize> {
    pub(super) weights: Vec<f64>,
    /// Down x, up x, down y and so on.
    directions: Vec<Sockets>,
}

impl<const D: usize> Rules<D> {
    /// One tile for each of up to 32,768 `weights`. A tile of weight 0 is used only where no other
    /// will do. `fits(a, b, axis)` says whether `b` may come right after `a` along `axis`, and is
    /// asked once about each pair.
    pub fn new(
        weights: &[f64],
        mut fits: impl FnMut(u32, u32, usize) -> bool,
    ) -> Result<Self, Error> {
        require_tile_count(weights.len())?;
        for &weight in weights {
            require(
                weight >= 0.0 && weight.is_finite(),
                "a weight",
                weight,
                "finite and not negative",
            )?;
        }
        let (count, words) = (weights.len(), weights.len().div_ceil(64));
        let mut directions = Vec::new();
        for axis in 0..D {
            let mut before = vec![0; count * words];
            let mut after = vec![0; count * words];
            for a in 0..count as u32 {
                for b in (0..count as u32).filter(|&b| fits(a, b, axis)) {
                    insert(&mut after[a as usize * words..], b);
                    insert(&mut before[b as usize * words..], a);
                }
            }
            directions.extend([Sockets::new(&before, words), Sockets::new(&after, words)]);
        }

        // Shares of the largest weight have a sum that cannot overflow.
        let largest = weights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let weights = weights.iter().map(|weight| weight / largest).collect();
        Ok(Self {
            weights,
            directions,
        })
    }

    /// The number of tiles.
    pub fn tile_count(&self) -> u32 {
        self.weights.len() as u32
    }

    /// The length of a set.
    #[inline]
    pub(super) fn words(&self) -> usize {
        self.weights.len().div_ceil(64)
    }

    pub(super) fn set_of(&self, tiles: impl Iterator<Item = u32>) -> Vec<u64> {
        let mut set = vec![0; self.words()];
        tiles.for_each(|tile| insert(&mut set, tile));
        set
    }

    /// Finds the tiles `accepted` in `direction` by any of `tiles`, which it empties.
    #[inline]
    pub(super) fn gather(&self, direction: usize, tiles: &mut [u64], accepted: &mut [u64]) {
        let Sockets {
            socket_of_tile,
            sets,
        } = &self.directions[direction];
        let words = tiles.len();
        accepted.fill(0);
        for word in 0..words {
            while tiles[word] != 0 {
                let socket = socket_of_tile[word * 64 + tiles[word].trailing_zeros() as usize];
                let (have, accept) =
                    sets[socket as usize * 2 * words..][..2 * words].split_at(words);
                for at in 0..words {
                    tiles[at] &= !have[at];
                    accepted[at] |= accept[at];
                }
            }
        }
    }
}
