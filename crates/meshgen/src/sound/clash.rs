//! Finding faces that pass through each other, or lie on each other and look the same way.

use std::ops::Range;

use seastack_mesh::glam::{DVec3, Vec3};
use seastack_mesh::{Bounds, Mesh, morton_code, next_half_edge};

use super::{NOISE, area_vector};

/// Faces in a leaf of the tree.
const LEAF_SIZE: usize = 6;
/// The sine of the least angle at which an edge that lies in a plane marks where a face meets it.
const STEEP: f64 = 0.05;
/// Bits of a Morton code for each axis.
const MORTON_BITS: u32 = 10;

/// A point where two faces of `mesh` clash by more than `slack` metres. Touching is no clash.
///
/// With the `twins` of its sides, a surface that passes through a face exactly along one of its
/// own edges is found too. Only pairs with a face that `matters` are tried.
pub(crate) fn first_clash(
    mesh: &Mesh,
    twins: Option<&[u32]>,
    slack: f64,
    matters: impl Fn(usize) -> bool,
) -> Option<DVec3> {
    let tree = Tree::new(mesh);
    let faces: Vec<Face> = (tree.items.iter())
        .map(|item| Face::new(mesh, item.face as usize))
        .collect();
    let beyond = |face: &Face, corner: usize| {
        let twin = twins?[face.index * 3 + corner] as usize;
        Some(mesh.corners(twin / 3)[(twin + 2) % 3])
    };
    tree.find_pair(|first, second| {
        let (first, second) = (&faces[first], &faces[second]);
        if !matters(first.index) && !matters(second.index) {
            return None;
        }
        clash(first, second, slack, &beyond)
    })
}

struct Face {
    corners: [DVec3; 3],
    normal: DVec3,
    index: usize,
}

impl Face {
    fn new(mesh: &Mesh, index: usize) -> Self {
        let corners = mesh.corners(index);
        Self {
            corners,
            normal: area_vector(corners).normalize_or_zero(),
            index,
        }
    }

    /// Metres from our plane up to `point`, or 0 if that is within `slack`.
    #[inline]
    fn height(&self, point: DVec3, slack: f64) -> f64 {
        let height = (point - self.corners[0]).dot(self.normal);
        if height.abs() <= slack { 0.0 } else { height }
    }

    #[inline]
    fn heights(&self, other: &Self, slack: f64) -> [f64; 3] {
        let [a, b, c] = other.corners;
        [
            self.height(a, slack),
            self.height(b, slack),
            self.height(c, slack),
        ]
    }

    /// The ends of the line in which we meet a plane that our corners are `heights` above.
    fn chord(&self, heights: [f64; 3], along: DVec3) -> Option<[DVec3; 2]> {
        let meeting = |corner: usize| {
            let next = next_half_edge(corner);
            let (from, to) = (heights[corner], heights[next]);
            if from == 0.0 {
                return Some(self.corners[corner]);
            }
            let (start, end) = (self.corners[corner], self.corners[next]);
            (from * to < 0.0).then(|| start + (end - start) * (from / (from - to)))
        };
        let mut ends = (0..3).filter_map(meeting);
        let (a, b) = (ends.next()?, ends.next()?);
        Some(if (b - a).dot(along) < 0.0 {
            [b, a]
        } else {
            [a, b]
        })
    }

    /// Whether one of our edges has all of `other`, which is in our plane, on its outer side.
    fn is_apart_from(&self, other: &Self, slack: f64) -> bool {
        (0..3).any(|corner| {
            let (from, to) = (self.corners[corner], self.corners[next_half_edge(corner)]);
            let inward = self.normal.cross(to - from).normalize_or_zero();
            let is_outside = |point: &DVec3| (*point - from).dot(inward) <= slack;
            other.corners.iter().all(is_outside)
        })
    }
}

/// `beyond` gives the far corner of a face's neighbour across the side that starts at a corner.
#[inline]
fn clash(
    first: &Face,
    second: &Face,
    slack: f64,
    beyond: &impl Fn(&Face, usize) -> Option<DVec3>,
) -> Option<DVec3> {
    let straddles = |[a, b, c]: [f64; 3]| a * b < 0.0 || b * c < 0.0 || c * a < 0.0;
    let zeros = |heights: [f64; 3]| heights.iter().filter(|&&height| height == 0.0).count();

    let second_heights = first.heights(second, slack);
    if !straddles(second_heights) && zeros(second_heights) < 2 {
        return None;
    }
    let first_heights = second.heights(first, slack);
    if zeros(first_heights) == 3 && zeros(second_heights) == 3 {
        let overlaps = first.normal.dot(second.normal) > 0.0
            && !first.is_apart_from(second, slack)
            && !second.is_apart_from(first, slack);
        let size = |face: &Face| area_vector(face.corners).length_squared();
        let smaller = if size(first) < size(second) {
            first
        } else {
            second
        };
        return overlaps.then(|| smaller.corners.iter().sum::<DVec3>() / 3.0);
    }

    let goes_on_through = |face: &Face, heights: [f64; 3], plane: &Face| {
        let apex = heights.iter().position(|&height| height != 0.0);
        let is_steep = face.normal.cross(plane.normal).length() >= STEEP;
        let apex = apex.filter(|_| zeros(heights) == 2 && is_steep);
        apex.is_some_and(|apex| {
            let far = beyond(face, next_half_edge(apex));
            far.is_some_and(|far| plane.height(far, slack) * heights[apex] < 0.0)
        })
    };
    let crosses = match (straddles(first_heights), straddles(second_heights)) {
        (true, true) => true,
        (true, false) => goes_on_through(second, second_heights, first),
        (false, true) => goes_on_through(first, first_heights, second),
        (false, false) => false,
    };
    if !crosses {
        return None;
    }

    let along = first.normal.cross(second.normal).try_normalize()?;
    // Between faces that are nearly parallel, the slack would move a chord a long way.
    let chord = |face: &Face, heights: [f64; 3], plane: &Face| {
        let noise = NOISE
            * face.corners[0]
                .abs()
                .max(face.corners[1].abs())
                .max_element();
        match straddles(heights) {
            true => face.chord(plane.heights(face, noise.min(slack)), along),
            false => face.chord(heights, along),
        }
    };
    let ours = chord(first, first_heights, second)?;
    let theirs = chord(second, second_heights, first)?;
    let is_ahead = |a: DVec3, b: DVec3| (a - b).dot(along) > 0.0;
    let start = if is_ahead(ours[0], theirs[0]) {
        ours[0]
    } else {
        theirs[0]
    };
    let end = if is_ahead(ours[1], theirs[1]) {
        theirs[1]
    } else {
        ours[1]
    };
    ((end - start).dot(along) > slack).then(|| start.midpoint(end))
}

/// A 32-bit box. Rounding keeps order, so boxes that meet in 64 bits meet here too.
#[derive(Clone, Copy)]
struct Extent {
    min: Vec3,
    max: Vec3,
}

impl Extent {
    #[inline]
    fn meets(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() & other.min.cmple(self.max).all()
    }

    fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }
}

struct Item {
    extent: Extent,
    face: u32,
}

/// An inner node's children are the next node and node `second`; a leaf has `second` 0.
struct Node {
    extent: Extent,
    items: Range<u32>,
    second: u32,
}

/// A tree in Morton order that is walked against itself, which is several times quicker than
/// one query for each face.
struct Tree {
    nodes: Vec<Node>,
    items: Vec<Item>,
}

impl Tree {
    fn new(mesh: &Mesh) -> Self {
        let bounds = mesh.bounds();
        let scale = f64::from((1 << MORTON_BITS) - 1) / bounds.size().max_element();
        let key = |(face, [a, b, c]): (u64, [DVec3; 3])| {
            let cell = (((a + b + c) / 3.0 - bounds.min) * scale).as_uvec3();
            u64::from(morton_code(cell)) << 32 | face
        };
        let mut keys: Vec<u64> = (0..).zip(mesh.faces()).map(key).collect();
        keys.sort_unstable();

        let item = |&key: &u64| {
            let face = key as u32;
            let corners = Bounds::of(mesh.corners(face as usize));
            let extent = Extent {
                min: (corners.min - bounds.min).as_vec3(),
                max: (corners.max - bounds.min).as_vec3(),
            };
            Item { extent, face }
        };
        let mut tree = Self {
            nodes: Vec::new(),
            items: keys.iter().map(item).collect(),
        };
        if !keys.is_empty() {
            tree.split(&keys, 0);
        }
        tree
    }

    /// Adds the nodes for `keys`, which are those of the items from `first` on.
    fn split(&mut self, keys: &[u64], first: usize) -> Extent {
        let index = self.nodes.len();
        let mut extent = self.items[first].extent;
        self.nodes.push(Node {
            extent,
            items: first as u32..(first + keys.len()) as u32,
            second: 0,
        });
        if keys.len() <= LEAF_SIZE {
            let items = self.items[first..][..keys.len()].iter();
            extent = items.fold(extent, |all, item| all.union(item.extent));
        } else {
            let bit = 1 << (keys[0] ^ keys[keys.len() - 1]).ilog2();
            let (low, high) = keys.split_at(keys.partition_point(|key| key & bit == 0));
            extent = self.split(low, first);
            self.nodes[index].second = self.nodes.len() as u32;
            extent = extent.union(self.split(high, first + low.len()));
        }
        self.nodes[index].extent = extent;
        extent
    }

    /// The first answer of `test` on the pairs of items whose boxes meet.
    fn find_pair(&self, test: impl Fn(usize, usize) -> Option<DVec3>) -> Option<DVec3> {
        let mut pending = Vec::from_iter(self.nodes.first().map(|_| (0, 0)));
        while let Some((a, b)) = pending.pop() {
            let (first, second) = (&self.nodes[a], &self.nodes[b]);
            if first.second == 0 && second.second == 0 {
                for i in first.items.start as usize..first.items.end as usize {
                    let extent = &self.items[i].extent;
                    if !extent.meets(&second.extent) {
                        continue;
                    }
                    let from = if a == b {
                        i + 1
                    } else {
                        second.items.start as usize
                    };
                    let others = from..second.items.end as usize;
                    let mut near = others.filter(|&j| extent.meets(&self.items[j].extent));
                    if let Some(found) = near.find_map(|j| test(i, j)) {
                        return Some(found);
                    }
                }
            } else if a == b {
                let (low, high) = (a + 1, first.second as usize);
                pending.extend([(low, high), (high, high), (low, low)]);
            } else {
                // Only a node with more than a leaf's items is opened, and that is no leaf.
                let is_larger = first.items.len() >= second.items.len();
                let (opened, other) = if is_larger { (a, b) } else { (b, a) };
                for child in [opened + 1, self.nodes[opened].second as usize] {
                    if self.nodes[child].extent.meets(&self.nodes[other].extent) {
                        pending.push((child, other));
                    }
                }
            }
        }
        None
    }
}
