//! The pairs of items whose boxes meet, by walking a tree against itself.

use std::ops::Range;

use glam::{DVec3, Vec4};

use super::build::{Items, build};
use super::{Bvh, Node};
use crate::Bounds;

/// Items in a leaf, which are compared four at a time.
const LEAF_SIZE: usize = 8;

/// A [`Bvh`] that is laid out to be searched against itself, which is several times quicker than
/// one query for each item.
///
/// ```
/// use seastack_mesh::{Bounds, bvh::Pairs, glam::DVec3};
///
/// let boxes = [0.0, 5.0, 1.5].map(|at| Bounds::of([DVec3::splat(at)]).grown(1.0));
/// let pairs = Pairs::new(&boxes[..], 0..3);
/// assert_eq!(pairs.find(|a, b| Some([a.min(b), a.max(b)])), Some([0, 2]));
/// ```
#[doc(alias = "broad phase")]
#[derive(Clone, Debug)]
pub struct Pairs {
    tree: Bvh,
    origin: DVec3,
    /// For each item in the order of the leaves: low x, y and z and high x, y and z from `origin`,
    /// and three labels. Those are floats too, so that all compare in vector registers; NaN equals
    /// nothing.
    columns: [Vec<f32>; 9],
}

/// What hears of the pairs, and steers the search.
pub trait Visitor {
    /// Two nodes whose boxes meet, or one node twice for the pairs within it.
    fn nodes(&mut self, pairs: &Pairs, nodes: [usize; 2]) -> Descent;

    /// Two items whose boxes meet, or miss by no more than 32-bit rounding.
    fn items(&mut self, a: u32, b: u32);
}

/// How the search goes on from two nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Descent {
    /// Into the one with the longer box.
    BySize,
    /// Into the one with more items. This suits slivers, whose box stays as large when halved.
    ByCount,
    /// Past them.
    Skip,
    /// It ends.
    Stop,
}

impl Pairs {
    /// Builds the tree over the `items` of `source`.
    pub fn new(source: &(impl Items + ?Sized), items: impl IntoIterator<Item = u32>) -> Self {
        let mut items = items.into_iter().peekable();
        let first = items.peek().map(|&item| source.centre(item));
        let origin = first.filter(|at| at.is_finite()).unwrap_or_default();
        let room = items.size_hint().1.unwrap_or(0) + LEAF_SIZE;
        let mut columns: [Vec<f32>; 9] = std::array::from_fn(|_| Vec::with_capacity(room));
        // Counting up from the least normal float gives each label a value of its own.
        let as_float = |label| f32::from_bits(f32::MIN_POSITIVE.to_bits() + label);
        let tree = build(source, items, LEAF_SIZE, |item| {
            let (bounds, labels) = (source.bounds(item), source.labels(item));
            let sides = narrowed(&bounds, origin);
            for axis in 0..3 {
                columns[axis].push(sides[axis]);
                columns[3 + axis].push(sides[3 + axis]);
                columns[6 + axis].push(labels[axis].map_or(f32::NAN, as_float));
            }
            bounds
        });
        for column in &mut columns {
            column.extend([f32::NAN; LEAF_SIZE]);
        }
        Self {
            tree,
            origin,
            columns,
        }
    }

    /// The items, in the order of the leaves.
    #[inline]
    pub fn items(&self) -> &[u32] {
        &self.tree.items
    }

    /// The nodes are numbered from 0 to under this.
    pub fn node_count(&self) -> usize {
        self.tree.nodes.len()
    }

    /// Which of [`Self::items`] are under `node`.
    #[inline]
    pub fn span(&self, node: usize) -> Range<usize> {
        self.tree.nodes[node].span()
    }

    /// The first answer that `test` gives for a pair.
    pub fn find<T>(&self, test: impl FnMut(u32, u32) -> Option<T>) -> Option<T> {
        let mut first = First { test, found: None };
        self.visit(&mut first);
        first.found
    }

    /// Tells `visitor` of each pair, once.
    pub fn visit(&self, visitor: &mut impl Visitor) {
        let nodes = &self.tree.nodes[..];
        let mut waiting = Vec::from_iter(nodes.first().map(|_| [0, 0]));
        while let Some([i, j]) = waiting.pop() {
            let is_by_count = match visitor.nodes(self, [i, j]) {
                Descent::Stop => return,
                Descent::Skip => continue,
                descent => descent == Descent::ByCount,
            };
            let (a, b) = (&nodes[i], &nodes[j]);
            let mut wait_if_near = |i: usize, j: usize| {
                if nodes[i].bounds.meets(&nodes[j].bounds) {
                    waiting.push([i, j]);
                }
            };
            if a.is_leaf() && b.is_leaf() {
                self.visit_leaves(a, b, visitor);
            } else if i == j {
                let (low, high) = (i + 1, a.second as usize);
                wait_if_near(low, high);
                waiting.extend([[high, high], [low, low]]);
            } else {
                let length = |node: &Node| (node.bounds.max - node.bounds.min).max_element();
                let is_larger = || match is_by_count {
                    true => a.count > b.count,
                    false => length(a) > length(b),
                };
                let opens_first = b.is_leaf() || (!a.is_leaf() && is_larger());
                let (opened, other) = if opens_first { (i, j) } else { (j, i) };
                wait_if_near(nodes[opened].second as usize, other);
                wait_if_near(opened + 1, other);
            }
        }
    }

    fn visit_leaves(&self, a: &Node, b: &Node, visitor: &mut impl Visitor) {
        let (ours, theirs) = (self.lanes(a), self.lanes(b));
        for i in bits(ours.meeting(narrowed(&b.bounds, self.origin)) & ((1 << a.count) - 1)) {
            let value = |column: usize| ours.0[column][i];
            let count = if a.first == b.first {
                i as u32
            } else {
                b.count
            };
            let meeting = theirs.meeting(std::array::from_fn(value));
            let sharing = theirs.sharing([value(6), value(7), value(8)]);
            for j in bits(meeting & !sharing & ((1 << count) - 1)) {
                let items = self.items();
                visitor.items(items[a.first as usize + i], items[b.first as usize + j]);
            }
        }
    }

    #[inline]
    fn lanes(&self, leaf: &Node) -> Lanes<'_> {
        Lanes(std::array::from_fn(|column| {
            let lanes = self.columns[column][leaf.first as usize..].first_chunk();
            lanes.expect("the columns are padded by a leaf")
        }))
    }
}

impl From<Pairs> for Bvh {
    fn from(pairs: Pairs) -> Self {
        pairs.tree
    }
}

struct First<F, T> {
    test: F,
    found: Option<T>,
}

impl<F: FnMut(u32, u32) -> Option<T>, T> Visitor for First<F, T> {
    #[inline]
    fn nodes(&mut self, _: &Pairs, _: [usize; 2]) -> Descent {
        match self.found {
            Some(_) => Descent::Stop,
            None => Descent::ByCount,
        }
    }

    #[inline]
    fn items(&mut self, a: u32, b: u32) {
        if self.found.is_none() {
            self.found = (self.test)(a, b);
        }
    }
}

/// The sides of a box in 32 bits. Rounding keeps numbers in order, so boxes that meet still do.
#[inline]
fn narrowed(bounds: &Bounds, origin: DVec3) -> [f32; 6] {
    let low = (bounds.min - origin).as_vec3();
    let high = (bounds.max - origin).as_vec3();
    [low.x, low.y, low.z, high.x, high.y, high.z]
}

/// The columns of one leaf. Lanes past its count hold other items.
struct Lanes<'a>([&'a [f32; LEAF_SIZE]; 9]);

impl Lanes<'_> {
    #[inline]
    fn four(&self, column: usize, first: usize) -> Vec4 {
        Vec4::from_slice(&self.0[column][first..])
    }

    /// A bit for each lane whose box meets the one with these `sides`.
    #[inline]
    fn meeting(&self, sides: [f32; 6]) -> u32 {
        let half = |first: usize| {
            let along = |axis: usize| {
                self.four(axis, first).cmple(Vec4::splat(sides[3 + axis]))
                    & self.four(3 + axis, first).cmpge(Vec4::splat(sides[axis]))
            };
            (along(0) & along(1) & along(2)).bitmask() << first
        };
        half(0) | half(4)
    }

    /// A bit for each lane that has one of these labels.
    #[inline]
    fn sharing(&self, [a, b, c]: [f32; 3]) -> u32 {
        let (a, b, c) = (Vec4::splat(a), Vec4::splat(b), Vec4::splat(c));
        let half = |first: usize| {
            let among = |column: usize| {
                let theirs = self.four(column, first);
                theirs.cmpeq(a) | theirs.cmpeq(b) | theirs.cmpeq(c)
            };
            (among(6) | among(7) | among(8)).bitmask() << first
        };
        half(0) | half(4)
    }
}

#[inline]
fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
