//! A tree of boxes.

use glam::DVec3;

use crate::Bounds;

/// Items in a leaf: more makes a quicker build and slower queries.
const LEAF_SIZE: usize = 6;
/// Past this depth a node is halved by count, which bounds the depth of the tree.
const SPATIAL_DEPTH: usize = 30;
/// Enough for [`SPATIAL_DEPTH`] levels, and 32 halvings after them.
const STACK_SIZE: usize = 64;

/// A bounding volume hierarchy over numbered items.
#[derive(Clone, Debug, Default)]
pub struct Bvh {
    nodes: Vec<Node>,
    items: Vec<u32>,
}

/// A leaf holds `items[first..first + count]`. An inner node has `count` 0; its children are
/// the next node and node `first`.
#[derive(Clone, Copy, Debug)]
struct Node {
    bounds: Bounds,
    first: u32,
    count: u32,
}

impl Bvh {
    /// Builds the tree; item `i` has the box `boxes[i]`.
    pub fn new(boxes: &[Bounds]) -> Self {
        let mut centres: Vec<(DVec3, u32)> = boxes.iter().map(Bounds::centre).zip(0..).collect();
        let mut tree = Self::default();
        if !boxes.is_empty() {
            tree.split(boxes, &mut centres, 0);
        }
        tree
    }

    fn split(&mut self, boxes: &[Bounds], items: &mut [(DVec3, u32)], depth: usize) -> Bounds {
        let index = self.nodes.len();
        let mut node = Node {
            bounds: Bounds::EMPTY,
            first: self.items.len() as u32,
            count: 0,
        };
        self.nodes.push(node);
        if items.len() <= LEAF_SIZE {
            node.count = items.len() as u32;
            for &(_, item) in items.iter() {
                self.items.push(item);
                node.bounds = node.bounds.union(boxes[item as usize]);
            }
        } else {
            let middle = partition(items, depth);
            let (low, high) = items.split_at_mut(middle);
            node.bounds = self.split(boxes, low, depth + 1);
            node.first = self.nodes.len() as u32;
            node.bounds = node.bounds.union(self.split(boxes, high, depth + 1));
        }
        self.nodes[index] = node;
        node.bounds
    }

    /// The box round all items.
    pub fn bounds(&self) -> Bounds {
        self.nodes.first().map_or(Bounds::EMPTY, |node| node.bounds)
    }

    /// Calls `visit` on each item whose box meets `region`, and on a few beside them.
    pub fn near(&self, region: &Bounds, mut visit: impl FnMut(usize)) {
        if self.nodes.is_empty() {
            return;
        }
        let (mut stack, mut height, mut index) = ([0; STACK_SIZE], 0, 0);
        loop {
            let node = &self.nodes[index as usize];
            if node.bounds.meets(region) {
                if node.count == 0 {
                    stack[height] = index + 1;
                    (height, index) = (height + 1, node.first);
                    continue;
                }
                for &item in &self.items[node.first as usize..][..node.count as usize] {
                    visit(item as usize);
                }
            }
            if height == 0 {
                return;
            }
            height -= 1;
            index = stack[height];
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
        let mut stack = [(0.0, 0); STACK_SIZE];
        stack[0].0 = cost(&root.bounds);
        let mut height = 1;
        while height > 0 {
            height -= 1;
            let (least, index) = stack[height];
            if least > budget {
                continue;
            }
            let node = &self.nodes[index as usize];
            if node.count > 0 {
                for &item in &self.items[node.first as usize..][..node.count as usize] {
                    budget = visit(item as usize);
                }
                continue;
            }
            let priced = |child: u32| (cost(&self.nodes[child as usize].bounds), child);
            let (a, b) = (priced(index + 1), priced(node.first));
            (stack[height], stack[height + 1]) = if a.0 < b.0 { (b, a) } else { (a, b) };
            height += 2;
        }
    }
}

/// Splits at the middle of the longest axis, and returns how many items lie below it.
fn partition(items: &mut [(DVec3, u32)], depth: usize) -> usize {
    let spread = Bounds::of(items.iter().map(|item| item.0));
    let axis = spread.size().max_position();
    let plane = spread.centre()[axis];
    let mut below = 0;
    for next in 0..items.len() {
        let is_below = items[next].0[axis] < plane;
        items.swap(below, next);
        below += usize::from(is_below);
    }
    if below == 0 || below == items.len() || depth >= SPATIAL_DEPTH {
        items.sort_by(|a, b| a.0[axis].total_cmp(&b.0[axis]));
        return items.len() / 2;
    }
    below
}
