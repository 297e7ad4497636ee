//! Building the tree: items are sorted along a Z-order curve, and split where their codes part.

use glam::DVec3;

use super::{Bvh, MAX_DEPTH, Node};
use crate::{Bounds, Groups, morton_code};

/// The last cell along each axis in one round of sorting. A crowded cell is sorted again alone.
const LAST_CELL: f64 = 1023.0;
/// From this many keys on, a radix sort is the quicker. It takes so many bits at a time.
const MANY_KEYS: usize = 2048;
const DIGIT_BITS: usize = 11;

/// Numbered things that a tree is built over.
pub trait Items {
    /// The box round an item.
    fn bounds(&self, item: u32) -> Bounds;

    /// The point by which an item is sorted.
    #[inline]
    fn centre(&self, item: u32) -> DVec3 {
        self.bounds(item).centre()
    }

    /// A number and a place, for items that are to stay in a subtree of their own.
    #[inline]
    fn cluster(&self, _item: u32) -> Option<(u32, DVec3)> {
        None
    }

    /// Numbers under 2,000 million. Two items that have one in common are never paired.
    #[inline]
    fn labels(&self, _item: u32) -> [Option<u32>; 3] {
        [None; 3]
    }
}

impl Items for [Bounds] {
    #[inline]
    fn bounds(&self, item: u32) -> Bounds {
        self[item as usize]
    }
}

/// The tree of `items`. `bounds` is asked once for each, in the order of the leaves.
pub(super) fn build(
    source: &(impl Items + ?Sized),
    items: impl Iterator<Item = u32>,
    leaf_size: usize,
    bounds: impl FnMut(u32) -> Bounds,
) -> Bvh {
    // A cell's code is in the high half of a key, and the item in the low half.
    let mut keys: Vec<u64> = items.map(u64::from).collect();
    let mut builder = Builder {
        source,
        bounds,
        leaf_size,
        nodes: Vec::with_capacity(keys.len() * 3 / leaf_size + 1),
    };
    if !keys.is_empty() {
        builder.add(&mut keys, 0, 0, 0);
    }
    Bvh {
        nodes: builder.nodes,
        items: keys.iter().map(|&key| key as u32).collect(),
        leaves: Vec::new(),
    }
}

struct Builder<'a, S: ?Sized, F> {
    source: &'a S,
    bounds: F,
    leaf_size: usize,
    nodes: Vec<Node>,
}

impl<S: Items + ?Sized, F: FnMut(u32) -> Bounds> Builder<'_, S, F> {
    /// Adds the subtree of `keys`, which are those from `first` on.
    fn add(&mut self, keys: &mut [u64], first: usize, parent: usize, depth: usize) {
        let index = self.nodes.len();
        let mut node = Node {
            bounds: Bounds::EMPTY,
            first: first as u32,
            count: keys.len() as u32,
            second: 0,
            parent: parent as u32,
        };
        if keys.len() <= self.leaf_size {
            for &key in &*keys {
                node.bounds = (self.bounds)(key as u32).union(node.bounds);
            }
            return self.nodes.push(node);
        }
        self.nodes.push(node);
        if split(keys).is_none() {
            sort(self.source, keys);
        }
        // Near the greatest depth there is only room to halve by count.
        let has_room = depth + keys.len().ilog2() as usize + 2 < MAX_DEPTH;
        let middle = split(keys).filter(|_| has_room).unwrap_or(keys.len() / 2);
        let (low, high) = keys.split_at_mut(middle);
        self.add(low, first, index, depth + 1);
        let second = self.nodes.len();
        self.add(high, first + middle, index, depth + 1);
        self.nodes[index].second = second as u32;
        self.nodes[index].bounds = (self.nodes[index + 1].bounds).union(self.nodes[second].bounds);
    }
}

/// Where the highest bit that differs among the codes of sorted `keys` changes, if one does.
#[inline]
fn split(keys: &[u64]) -> Option<usize> {
    let differing = (keys[0] ^ keys[keys.len() - 1]) >> 32;
    let bit = 1 << (32 + differing.checked_ilog2()?);
    Some(keys.partition_point(|key| key & bit == 0))
}

/// Gives `keys` fresh codes and sorts them.
///
/// Among other items, those of a cluster all stand at its place, so no split parts them.
fn sort(source: &(impl Items + ?Sized), keys: &mut [u64]) {
    let cluster = |key: u64| source.cluster(key as u32).map(|(number, _)| number);
    let is_uniform = keys.iter().all(|&key| cluster(key) == cluster(keys[0]));
    let place = |key: u64| match source.cluster(key as u32) {
        Some((_, place)) if !is_uniform => place,
        _ => source.centre(key as u32),
    };
    let places = Vec::from_iter(keys.iter().map(|&key| place(key)));
    let spread = Bounds::of(places.iter().copied());
    let scale = LAST_CELL / spread.size().max_element();
    for (key, place) in keys.iter_mut().zip(places) {
        let code = if scale.is_finite() {
            morton_code(((place - spread.min) * scale).as_uvec3())
        } else {
            cluster(*key).unwrap_or(u32::MAX)
        };
        *key = u64::from(code) << 32 | u64::from(*key as u32);
    }
    if keys.len() < MANY_KEYS {
        return keys.sort_unstable();
    }
    for shift in (32..64).step_by(DIGIT_BITS) {
        let digit = |&key: &u64| ((key >> shift) as u32 % (1 << DIGIT_BITS), key);
        let sorted = Groups::new(1 << DIGIT_BITS, keys.iter().map(digit));
        keys.copy_from_slice(sorted.members());
    }
}
