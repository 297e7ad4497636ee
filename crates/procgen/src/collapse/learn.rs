//! Rules learnt from an example.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use seastack_grid::Grid;

use super::rules::{Rules, require_tile_count};
use crate::Error;
use crate::error::require;

/// The blocks of an example grid as tiles, each weighted by how often it occurs.
///
/// ```
/// use seastack_procgen::grid::Grid2;
/// use seastack_procgen::{Collapse, Patterns, Seed};
///
/// let example = Grid2::from_text("....\n.##.\n.##.\n....", Some)?;
/// let patterns = Patterns::learn(&example, 3, [true, true])?;
/// let tiles = Collapse::new(patterns.rules(), [40, 20]).generate(Seed::new(7))?;
/// print!("{}", tiles.to_text(|&tile| patterns.values()[tile as usize]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Patterns<T, const D: usize> {
    rules: Rules<D>,
    values: Vec<T>,
}

/// The ways in which an example may be turned over or round, in the plane of x and y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Symmetry {
    /// Left for right, as suits a view from the side.
    MirrorX,
    /// Along x, along y, and along both.
    Mirrors,
    /// By quarter turns.
    Rotations,
    /// By quarter turns, and mirrored.
    All,
}

impl Symmetry {
    /// For each way, whether the example is mirrored along x, and the quarter turns that follow.
    fn ways(self) -> impl Iterator<Item = (bool, u32)> {
        let all = [false, true]
            .into_iter()
            .flat_map(|is_mirrored| (0..4).map(move |turns| (is_mirrored, turns)));
        all.filter(move |&(is_mirrored, turns)| match self {
            Self::MirrorX => turns == 0,
            Self::Mirrors => turns % 2 == 0,
            Self::Rotations => !is_mirrored,
            Self::All => true,
        })
    }
}

/// An example, and the axes along which it repeats.
type Example<'a, T, const D: usize> = (&'a Grid<T, D>, [bool; D]);

impl<T: Clone + Ord, const D: usize> Patterns<T, D> {
    /// Learns from `example`, which repeats along the axes in `wrap`.
    ///
    /// With a `side` of 1, each value is a tile, and two fit if they are neighbours somewhere in
    /// the example. With more, up to 16, every block of that side in the output occurs in the
    /// example; 3 keeps most shapes.
    pub fn learn(example: &Grid<T, D>, side: u32, wrap: [bool; D]) -> Result<Self, Error> {
        Self::learn_all(&[(example, wrap)], side)
    }

    /// [`learn`](Self::learn), from the rotations and reflections of `example` as well.
    ///
    /// `turned(value, is_mirrored, quarter_turns)` is what a value becomes when it is mirrored along
    /// x and then turned from x towards y. For values with no direction, it is the value itself.
    ///
    /// ```
    /// use seastack_procgen::grid::Grid2;
    /// use seastack_procgen::{Patterns, Symmetry};
    ///
    /// let road = Grid2::from_text("...\n---\n...", Some)?;
    /// let turned = |&value: &char, _, turns: u32| if value == '-' && turns % 2 == 1 { '|' } else { value };
    /// let patterns = Patterns::learn_turned(&road, 2, [true; 2], Symmetry::Rotations, turned)?;
    /// assert!(patterns.values().contains(&'|'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "symmetry", alias = "rotations", alias = "reflections")]
    pub fn learn_turned(
        example: &Grid<T, D>,
        side: u32,
        wrap: [bool; D],
        symmetry: Symmetry,
        turned: impl Fn(&T, bool, u32) -> T,
    ) -> Result<Self, Error> {
        let copies = Vec::from_iter(symmetry.ways().map(|(is_mirrored, turns)| {
            let (mut size, mut wrap) = (example.size(), wrap);
            if turns % 2 == 1 {
                size.swap(0, 1);
                wrap.swap(0, 1);
            }
            let value = |mut cell: [u32; D]| {
                let mut size = size;
                for _ in 0..turns {
                    (cell[0], cell[1]) = (cell[1], size[0] - 1 - cell[0]);
                    size.swap(0, 1);
                }
                if is_mirrored {
                    cell[0] = size[0] - 1 - cell[0];
                }
                turned(&example[cell], is_mirrored, turns)
            };
            (Grid::from_fn(size, value), wrap)
        }));
        Self::learn_all(
            &Vec::from_iter(copies.iter().map(|(copy, wrap)| (copy, *wrap))),
            side,
        )
    }

    fn learn_all(examples: &[Example<T, D>], side: u32) -> Result<Self, Error> {
        let is_usable =
            (1..=16).contains(&side) && examples[0].0.size().iter().all(|&length| side <= length);
        require(
            is_usable,
            "side",
            side.into(),
            "from 1 to 16, and no longer than the example",
        )?;

        // Tiles are numbered in the order in which they first occur.
        let mut numbers = BTreeMap::new();
        let (mut blocks, mut weights, mut pairs) = (Vec::new(), Vec::new(), BTreeSet::new());
        for &(example, wrap) in examples {
            let size = example.size();
            let shifted = |cell: [u32; D], by: [u32; D]| {
                core::array::from_fn(|axis| (cell[axis] + by[axis]) % size[axis])
            };
            let starts =
                core::array::from_fn(|axis| size[axis] - if wrap[axis] { 0 } else { side - 1 });
            let mut tiles = Grid::filled(starts, 0);
            for (start, ()) in Grid::filled(starts, ()).iter() {
                let block = Grid::from_fn([side; D], |by| &example[shifted(start, by)]);
                let tile = *numbers
                    .entry(block.cells().to_vec())
                    .or_insert(blocks.len());
                if tile == blocks.len() {
                    require_tile_count(tile + 1)?;
                    blocks.push(block);
                    weights.push(0.0);
                }
                weights[tile] += 1.0;
                tiles[start] = tile as u32;
            }
            if side == 1 {
                pairs.append(&mut neighbouring_pairs(&tiles, wrap));
            }
        }

        let rules = if side == 1 {
            Rules::new(&weights, |a, b, axis| pairs.contains(&(a, b, axis)))?
        } else {
            let overlaps: [_; D] = core::array::from_fn(|axis| overlaps(&blocks, axis));
            Rules::new(&weights, |a, b, axis| {
                overlaps[axis][a as usize][1] == overlaps[axis][b as usize][0]
            })?
        };
        let values = blocks.iter().map(|block| block[[0; D]].clone()).collect();
        Ok(Self { rules, values })
    }
}

impl<T, const D: usize> Patterns<T, D> {
    /// The rules, for [`Collapse`](crate::Collapse).
    pub fn rules(&self) -> &Rules<D> {
        &self.rules
    }

    /// What each tile shows in its cell: the first value of its block.
    pub fn values(&self) -> &[T] {
        &self.values
    }
}

fn neighbouring_pairs<const D: usize>(
    tiles: &Grid<u32, D>,
    wrap: [bool; D],
) -> BTreeSet<(u32, u32, usize)> {
    let mut pairs = BTreeSet::new();
    for (cell, &tile) in tiles.iter() {
        for (axis, side) in tiles.size().into_iter().enumerate() {
            let mut next = cell;
            next[axis] = (cell[axis] + 1) % side;
            if wrap[axis] || next[axis] > 0 {
                pairs.insert((tile, tiles[next], axis));
            }
        }
    }
    pairs
}

/// For each block, a number for its part without the last slice along `axis`, and one for its
/// part without the first. Equal parts have equal numbers.
fn overlaps<T: Ord, const D: usize>(blocks: &[Grid<T, D>], axis: usize) -> Vec<[usize; 2]> {
    let mut numbers = BTreeMap::new();
    let mut overlaps = Vec::new();
    for block in blocks {
        overlaps.push([block.size()[axis] - 1, 0].map(|left_out| {
            let kept = block.iter().filter(|(cell, _)| cell[axis] != left_out);
            let part: Vec<_> = kept.map(|(_, value)| value).collect();
            let fresh = numbers.len();
            *numbers.entry(part).or_insert(fresh)
        }));
    }
    overlaps
}
