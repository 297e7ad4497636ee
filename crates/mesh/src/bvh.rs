//! A bounding volume hierarchy (BVH): a tree of boxes in Morton order.
//!
//! [`Bvh`] answers queries and follows items that move. [`Pairs`] searches one against itself.

mod build;
mod pairs;

use std::ops::Range;

pub use self::build::Items;
pub use self::pairs::{Descent, Pairs, Visitor};
use crate::Bounds;

/// Items in a leaf: more makes a quicker build and slower queries.
const LEAF_SIZE: usize = 4;
/// No path from the root has more nodes, so a search needs no longer a stack.
const MAX_DEPTH: usize = 64;

/// A bounding volume hierarchy over numbered items.
#[doc(alias("BVH", "AABB tree", "LBVH", "spatial index"))]
#[derive(Clone, Debug, Default)]
pub struct Bvh {
    nodes: Vec<Node>,
    /// In the order of the leaves.
    items: Vec<u32>,
    /// The leaf of each item; empty until the first refit.
    leaves: Vec<u32>,
}

/// A node is over `items[first..first + count]`. Its children are the next node and node `second`,
/// which is 0 in a leaf. It fills one line of the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Node {
    bounds: Bounds,
    first: u32,
    count: u32,
    second: u32,
    parent: u32,
}

impl Node {
    #[inline]
    fn is_leaf(&self) -> bool {
        self.second == 0
    }

    #[inline]
    fn span(&self) -> Range<usize> {
        self.first as usize..self.first as usize + self.count as usize
    }
}

impl Bvh {
    /// Builds the tree; item `i` has the box `boxes[i]`.
    pub fn new(boxes: &[Bounds]) -> Self {
        let items = 0..boxes.len() as u32;
        build::build(boxes, items, LEAF_SIZE, |item| boxes[item as usize])
    }

    /// Follows an item that has moved, to its box in `boxes`.
    ///
    /// The tree keeps its shape, so queries slow down if items move far from their neighbours.
    ///
    /// # Panics
    ///
    /// If the tree has no such item, or `boxes` are fewer than it was built with.
    pub fn refit(&mut self, item: usize, boxes: &[Bounds]) {
        if self.leaves.is_empty() {
            self.leaves = vec![0; self.items.len()];
            for (leaf, index) in self.nodes.iter().zip(0..).filter(|node| node.0.is_leaf()) {
                for &item in &self.items[leaf.span()] {
                    self.leaves[item as usize] = index;
                }
            }
        }
        let mut index = self.leaves[item] as usize;
        let members = self.items[self.nodes[index].span()].iter();
        let mut bounds = members.fold(Bounds::EMPTY, |all, &item| boxes[item as usize].union(all));
        while self.nodes[index].bounds != bounds {
            self.nodes[index].bounds = bounds;
            if index == 0 {
                return;
            }
            index = self.nodes[index].parent as usize;
            let second = self.nodes[index].second as usize;
            bounds = (self.nodes[index + 1].bounds).union(self.nodes[second].bounds);
        }
    }

    /// The box round all items.
    pub fn bounds(&self) -> Bounds {
        self.nodes.first().map_or(Bounds::EMPTY, |node| node.bounds)
    }

    /// Calls `visit` on each item whose box meets `region`, and on a few beside them.
    pub fn near(&self, region: &Bounds, mut visit: impl FnMut(usize)) {
        let nodes = &self.nodes[..];
        let mut stack = [0; MAX_DEPTH];
        let mut height = usize::from(nodes.first().is_some_and(|root| root.bounds.meets(region)));
        while height > 0 {
            height -= 1;
            let index = stack[height];
            let node = &nodes[index];
            if node.is_leaf() {
                for &item in &self.items[node.span()] {
                    visit(item as usize);
                }
                continue;
            }
            // A child that misses is written over, which is quicker than a branch.
            for child in [index + 1, node.second as usize] {
                stack[height] = child;
                height += usize::from(nodes[child].bounds.meets(region));
            }
        }
    }

    /// Visits items, cheaper boxes first, and leaves out boxes that cost more than `budget`.
    ///
    /// `cost` is a lower bound for everything in a box. `visit` returns the new budget, which
    /// must stay finite for an infinite cost to rule a box out.
    pub fn search(
        &self,
        mut budget: f64,
        cost: impl Fn(&Bounds) -> f64,
        mut visit: impl FnMut(usize) -> f64,
    ) {
        let Some(root) = self.nodes.first() else {
            return;
        };
        let (mut stack, mut height) = ([(0.0, 0_u32); MAX_DEPTH], 0);
        let (mut least, mut index) = (cost(&root.bounds), 0);
        loop {
            let node = &self.nodes[index as usize];
            if least > budget {
                // Nothing in this box is wanted.
            } else if node.is_leaf() {
                for &item in &self.items[node.span()] {
                    budget = visit(item as usize);
                }
            } else {
                let [a, b] = [index + 1, node.second];
                let a = (cost(&self.nodes[a as usize].bounds), a);
                let b = (cost(&self.nodes[b as usize].bounds), b);
                ((least, index), stack[height]) = if a.0 < b.0 { (a, b) } else { (b, a) };
                // A box that is too dear is written over, which is quicker than a branch.
                height = height + 1 - usize::from(stack[height].0 > budget);
                continue;
            }
            if height == 0 {
                return;
            }
            height -= 1;
            (least, index) = stack[height];
        }
    }
}
