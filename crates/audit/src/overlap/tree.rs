//! A tree of boxes in Morton order, made to be searched against itself.

use seastack_mesh::glam::{Vec3A, Vec4};
use seastack_mesh::morton_code;

pub(super) const NO_HUB: u32 = u32::MAX;

/// Items in a leaf, which are compared four at a time.
const LEAF_SIZE: usize = 8;

/// Cells along each axis of one round of sorting. A crowded cell is sorted again on its own.
const CELLS: f32 = 1023.0;

#[derive(Clone, Copy)]
pub(super) struct Box3 {
    low: Vec3A,
    high: Vec3A,
}

impl Box3 {
    const EMPTY: Self = Self {
        low: Vec3A::INFINITY,
        high: Vec3A::NEG_INFINITY,
    };

    #[inline]
    pub fn round([a, b, c]: [Vec3A; 3], margin: f32) -> Self {
        Self {
            low: a.min(b).min(c) - margin,
            high: a.max(b).max(c) + margin,
        }
    }

    pub fn centre(&self) -> Vec3A {
        self.low.midpoint(self.high)
    }

    #[inline]
    fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        (self.low.cmple(other.high) & other.low.cmple(self.high)).all()
    }

    #[inline]
    fn longest_side(&self) -> f32 {
        (self.high - self.low).max_element()
    }
}

/// What the tree is built over.
pub(super) trait Items {
    fn centre(&self, item: u32) -> Vec3A;

    fn bounds(&self, item: u32) -> Box3;

    /// Two items that have one of these in common are never reported.
    fn clearing_vertices(&self, item: u32) -> [Option<u32>; 3];

    /// Items of one hub are kept in a subtree of their own.
    fn hub(&self, _item: u32) -> u32 {
        NO_HUB
    }

    fn hub_position(&self, _hub: u32) -> Vec3A {
        Vec3A::ZERO
    }

    fn is_sliver(&self, _item: u32) -> bool {
        false
    }
}

/// What hears of the pairs.
pub(super) trait Visitor {
    /// Is called before each step of work; the search ends when it says no.
    fn proceed(&mut self) -> bool;

    /// A finer test for two nodes whose boxes meet, one of which is mostly slivers.
    fn slivers_are_apart(&mut self, tree: &Tree, nodes: [usize; 2]) -> bool;

    /// Takes over the pairs within `node`, whose items all have one hub.
    fn hub(&mut self, tree: &Tree, node: &Node);

    /// Two items whose boxes meet.
    fn items(&mut self, a: u32, b: u32);
}

/// An inner node's children are the next node and node `second`.
#[derive(Clone, Copy)]
pub(super) struct Node {
    bounds: Box3,
    first: u32,
    count: u32,
    second: u32,
    /// Set on the top node of a hub's subtree.
    pub hub: u32,
}

impl Node {
    fn is_leaf(&self) -> bool {
        self.count as usize <= LEAF_SIZE
    }
}

pub(super) struct Tree {
    nodes: Vec<Node>,
    /// For each node, whether most of its items are slivers.
    of_slivers: Vec<bool>,
    /// The items in the order of the leaves.
    items: Vec<u32>,
    /// For each of `items`: low x, y and z, high x, y and z, and three clearing vertices. Those
    /// are floats too, so that all compare in vector registers; NaN equals nothing.
    columns: [Vec<f32>; 9],
}

impl Tree {
    pub fn new(source: &impl Items, items: impl Iterator<Item = u32>) -> Self {
        // A cell's code is in the high half of a key, and the item in the low half.
        let mut keys: Vec<u64> = items.map(u64::from).collect();
        let mut tree = Self {
            nodes: Vec::with_capacity(keys.len() / 2),
            of_slivers: Vec::with_capacity(keys.len() / 2),
            items: Vec::with_capacity(keys.len()),
            columns: std::array::from_fn(|_| Vec::with_capacity(keys.len() + LEAF_SIZE)),
        };
        if !keys.is_empty() {
            tree.grow(source, &mut keys, false);
        }
        for column in &mut tree.columns {
            column.extend([f32::NAN; LEAF_SIZE]);
        }
        tree
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, index: usize) -> &Node {
        &self.nodes[index]
    }

    pub fn items_of(&self, node: &Node) -> &[u32] {
        &self.items[node.first as usize..][..node.count as usize]
    }

    /// Adds the subtree of `keys`, and returns its box and its number of slivers.
    fn grow(&mut self, source: &impl Items, keys: &mut [u64], mut in_hub: bool) -> (Box3, usize) {
        let index = self.nodes.len();
        let mut node = Node {
            bounds: Box3::EMPTY,
            first: self.items.len() as u32,
            count: keys.len() as u32,
            second: 0,
            hub: NO_HUB,
        };
        self.nodes.push(node);
        self.of_slivers.push(false);
        let mut slivers = 0;
        if node.is_leaf() {
            for item in keys.iter().map(|&key| key as u32) {
                node.bounds = node.bounds.union(self.store(source, item));
                slivers += usize::from(source.is_sliver(item));
            }
        } else {
            if split(keys).is_none() {
                let hub = sort(source, keys);
                if !in_hub && hub != NO_HUB {
                    (node.hub, in_hub) = (hub, true);
                }
            }
            let (low, high) = keys.split_at_mut(split(keys).unwrap_or(keys.len() / 2));
            let low = self.grow(source, low, in_hub);
            node.second = self.nodes.len() as u32;
            let high = self.grow(source, high, in_hub);
            (node.bounds, slivers) = (low.0.union(high.0), low.1 + high.1);
        }
        self.nodes[index] = node;
        self.of_slivers[index] = slivers * 2 > keys.len();
        (node.bounds, slivers)
    }

    #[inline]
    fn store(&mut self, source: &impl Items, item: u32) -> Box3 {
        // Counting up from the least normal float gives each vertex a value of its own.
        let as_float = |vertex| f32::from_bits(f32::MIN_POSITIVE.to_bits() + vertex);
        let bounds = source.bounds(item);
        let vertices = source.clearing_vertices(item);
        for (axis, vertex) in vertices.into_iter().enumerate() {
            self.columns[axis].push(bounds.low[axis]);
            self.columns[3 + axis].push(bounds.high[axis]);
            self.columns[6 + axis].push(vertex.map_or(f32::NAN, as_float));
        }
        self.items.push(item);
        bounds
    }

    /// Tells `visitor` of each pair of items whose boxes meet, once.
    pub fn visit_pairs(&self, visitor: &mut impl Visitor) {
        let mut waiting = Vec::from_iter(self.nodes.first().map(|_| [0, 0]));
        while let Some([i, j]) = waiting.pop() {
            if !visitor.proceed() {
                return;
            }
            let (a, b) = (&self.nodes[i], &self.nodes[j]);
            let has_slivers = self.of_slivers[i] || self.of_slivers[j];
            if i != j && has_slivers && visitor.slivers_are_apart(self, [i, j]) {
                continue;
            }
            let mut wait_if_near = |i: usize, j: usize| {
                if self.nodes[i].bounds.meets(&self.nodes[j].bounds) {
                    waiting.push([i, j]);
                }
            };
            if a.is_leaf() && b.is_leaf() {
                self.visit_leaves(a, b, visitor);
            } else if i == j && a.hub != NO_HUB {
                visitor.hub(self, a);
            } else if i == j {
                let (low, high) = (i + 1, a.second as usize);
                wait_if_near(low, high);
                waiting.extend([[high, high], [low, low]]);
            } else {
                // Halving a node of slivers leaves its box as large, so there the count decides.
                let is_larger = if has_slivers {
                    a.count > b.count
                } else {
                    a.bounds.longest_side() > b.bounds.longest_side()
                };
                let opens_first = b.is_leaf() || (is_larger && !a.is_leaf());
                let (opened, other) = if opens_first { (i, j) } else { (j, i) };
                wait_if_near(self.nodes[opened].second as usize, other);
                wait_if_near(opened + 1, other);
            }
        }
    }

    fn visit_leaves(&self, a: &Node, b: &Node, visitor: &mut impl Visitor) {
        let (ours, theirs) = (self.lanes(a), self.lanes(b));
        for i in bits(ours.meeting(&b.bounds) & ((1 << a.count) - 1)) {
            let value = |column: usize| ours.0[column][i];
            let bounds = Box3 {
                low: Vec3A::new(value(0), value(1), value(2)),
                high: Vec3A::new(value(3), value(4), value(5)),
            };
            let count = if a.first == b.first {
                i as u32
            } else {
                b.count
            };
            let cleared = theirs.sharing([value(6), value(7), value(8)]);
            for j in bits(theirs.meeting(&bounds) & !cleared & ((1 << count) - 1)) {
                visitor.items(self.items_of(a)[i], self.items_of(b)[j]);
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

/// The columns of one leaf. Lanes past its count hold other items.
struct Lanes<'a>([&'a [f32; LEAF_SIZE]; 9]);

impl Lanes<'_> {
    #[inline]
    fn four(&self, column: usize, first: usize) -> Vec4 {
        Vec4::from_slice(&self.0[column][first..])
    }

    /// A bit for each lane whose box meets `bounds`.
    #[inline]
    fn meeting(&self, bounds: &Box3) -> u32 {
        let half = |first: usize| {
            let along = |axis: usize| {
                self.four(axis, first).cmple(Vec4::splat(bounds.high[axis]))
                    & self
                        .four(3 + axis, first)
                        .cmpge(Vec4::splat(bounds.low[axis]))
            };
            (along(0) & along(1) & along(2)).bitmask() << first
        };
        half(0) | half(4)
    }

    /// A bit for each lane that has one of `vertices`.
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

/// Where the highest bit that differs among the codes of sorted `keys` changes, if one does.
#[inline]
fn split(keys: &[u64]) -> Option<usize> {
    let differing = (keys[0] ^ keys[keys.len() - 1]) >> 32;
    let bit = 1 << (32 + differing.checked_ilog2()?);
    Some(keys.partition_point(|key| key & bit == 0))
}

/// Gives `keys` fresh codes and sorts them. Returns the hub that all have, or [`NO_HUB`].
///
/// Among other items, those of a hub all stand at the hub, so no split parts them.
fn sort(source: &impl Items, keys: &mut [u64]) -> u32 {
    let first_hub = source.hub(keys[0] as u32);
    let is_uniform = keys.iter().all(|&key| source.hub(key as u32) == first_hub);
    let place = |key: u64| match source.hub(key as u32) {
        hub if is_uniform || hub == NO_HUB => source.centre(key as u32),
        hub => source.hub_position(hub),
    };
    let widen = |bounds: Box3, &key: &u64| bounds.union(Box3::round([place(key); 3], 0.0));
    let spread = keys.iter().fold(Box3::EMPTY, widen);
    let scale = CELLS / spread.longest_side();
    for key in keys.iter_mut() {
        let code = if scale.is_finite() {
            let cell = (place(*key) - spread.low) * scale;
            morton_code(cell.as_uvec3())
        } else {
            source.hub(*key as u32)
        };
        *key = u64::from(code) << 32 | u64::from(*key as u32);
    }
    keys.sort_unstable();
    if is_uniform { first_hub } else { NO_HUB }
}
