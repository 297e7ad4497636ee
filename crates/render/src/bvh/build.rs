//! Builds the hierarchy from the top down, by the binned surface area heuristic.

use arrayvec::ArrayVec;
use fearless_simd::Level;
use glam::{Vec3, Vec4};
use rayon::prelude::*;

use super::{Bvh, LEAF, MAX_SAH_DEPTH, Node, Packet, WIDTH};

const BINS: usize = 16;
/// Faces below which a subtree is not worth handing to another thread.
const PARALLEL_FACES: usize = 4096;

/// Model radii. Centres that lie closer than this are parted by count.
const MIN_SPAN: f32 = 1e-12;

/// A box, in the first three lanes.
#[derive(Clone, Copy)]
struct Extent {
    min: Vec4,
    max: Vec4,
}

impl Extent {
    const EMPTY: Self = Self {
        min: Vec4::INFINITY,
        max: Vec4::NEG_INFINITY,
    };

    fn point(point: Vec4) -> Self {
        Self {
            min: point,
            max: point,
        }
    }

    fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    fn centre(self) -> Vec4 {
        (self.min + self.max) * 0.5
    }

    fn half_area(self) -> f32 {
        let [x, y, z, _] = (self.max - self.min).max(Vec4::ZERO).to_array();
        x * y + y * z + z * x
    }
}

/// The box round one triangle.
struct Face {
    min: [f32; 3],
    max: [f32; 3],
    index: u32,
}

/// All that the heuristic needs to know of some faces.
#[derive(Clone, Copy)]
struct Summary {
    extent: Extent,
    centres: Extent,
    count: u32,
}

impl Summary {
    const EMPTY: Self = Self {
        extent: Extent::EMPTY,
        centres: Extent::EMPTY,
        count: 0,
    };

    #[inline(always)]
    fn of(face: &Face) -> Self {
        let wide = |corner| Vec3::from_array(corner).extend(0.0);
        let extent = Extent {
            min: wide(face.min),
            max: wide(face.max),
        };
        Self {
            extent,
            centres: Extent::point(extent.centre()),
            count: 1,
        }
    }

    #[inline(always)]
    fn join(self, other: Self) -> Self {
        Self {
            extent: self.extent.union(other.extent),
            centres: self.centres.union(other.centres),
            count: self.count + other.count,
        }
    }

    /// A packet costs the same however full it is.
    fn cost(self) -> f32 {
        self.extent.half_area() * self.count.div_ceil(WIDTH as u32) as f32
    }
}

/// Faces that will share a subtree.
struct Group<'a> {
    faces: &'a mut [Face],
    summary: Summary,
}

enum Tree {
    Leaf([u32; WIDTH], usize),
    Branch(Vec<(Extent, Tree)>),
}

impl Bvh {
    /// A hierarchy over `triangles`, of which there must be at least one.
    pub fn new(triangles: &[[Vec3; 3]]) -> Self {
        let face = |(&[a, b, c], index): (&[Vec3; 3], u32)| Face {
            min: a.min(b).min(c).into(),
            max: a.max(b).max(c).into(),
            index,
        };
        let mut faces: Vec<Face> = triangles.iter().zip(0..u32::MAX).map(face).collect();
        let root = branch(Group::new(&mut faces), 0);

        let mut bvh = Self {
            nodes: Vec::with_capacity(triangles.len() / 24),
            packets: Vec::with_capacity(triangles.len() / 6),
            level: Level::new(),
        };
        bvh.store(root, triangles);
        bvh
    }

    /// Lays `tree` out depth first, and gives the child number that stands for it.
    fn store(&mut self, tree: Tree, triangles: &[[Vec3; 3]]) -> u32 {
        match tree {
            Tree::Leaf(faces, count) => {
                self.packets.push(packet(faces, count, triangles));
                (self.packets.len() - 1) as u32 | LEAF
            }
            Tree::Branch(children) => {
                let index = self.nodes.len();
                self.nodes.push(Node {
                    sides: [[[f32::INFINITY; WIDTH], [f32::NEG_INFINITY; WIDTH]]; 3],
                    children: [LEAF; WIDTH],
                });
                for (lane, (extent, child)) in children.into_iter().enumerate() {
                    let child = self.store(child, triangles);
                    let node = &mut self.nodes[index];
                    node.children[lane] = child;
                    for axis in 0..3 {
                        node.sides[axis][0][lane] = extent.min[axis];
                        node.sides[axis][1][lane] = extent.max[axis];
                    }
                }
                index as u32
            }
        }
    }
}

fn packet(faces: [u32; WIDTH], count: usize, triangles: &[[Vec3; 3]]) -> Packet {
    let mut vectors = [[[0.0; WIDTH]; 3]; 3];
    for (lane, &face) in faces[..count].iter().enumerate() {
        let [a, b, c] = triangles[face as usize];
        for (wide, vector) in vectors.iter_mut().zip([a, b - a, c - a]) {
            (wide[0][lane], wide[1][lane], wide[2][lane]) = vector.into();
        }
    }
    let [corner, first, second] = vectors;
    Packet {
        corner,
        edges: [first, second],
        faces,
    }
}

/// Splits `group` into as many as a node holds, always taking the largest box next.
fn branch(group: Group, depth: u32) -> Tree {
    let is_large = group.faces.len() >= PARALLEL_FACES;
    let by_count = depth >= MAX_SAH_DEPTH;
    let size = |group: &Group| {
        if by_count {
            group.faces.len() as f32
        } else {
            group.summary.extent.half_area()
        }
    };
    let mut groups = ArrayVec::<Group, WIDTH>::new();
    groups.push(group);
    while !groups.is_full() {
        let splittable = (0..groups.len()).filter(|&index| groups[index].faces.len() > WIDTH);
        let largest = splittable.max_by(|&a, &b| size(&groups[a]).total_cmp(&size(&groups[b])));
        let Some(largest) = largest else { break };
        let halves = groups.swap_remove(largest).split(by_count);
        groups.extend(halves);
    }

    let subtree = |group: Group| {
        let (extent, count) = (group.summary.extent, group.faces.len());
        if count > WIDTH {
            return (extent, branch(group, depth + 1));
        }
        let faces = std::array::from_fn(|lane| group.faces.get(lane).map_or(0, |face| face.index));
        (extent, Tree::Leaf(faces, count))
    };
    Tree::Branch(if is_large {
        Vec::from_iter(groups)
            .into_par_iter()
            .map(subtree)
            .collect()
    } else {
        groups.into_iter().map(subtree).collect()
    })
}

impl<'a> Group<'a> {
    fn new(faces: &'a mut [Face]) -> Self {
        let summary = faces
            .iter()
            .map(Summary::of)
            .fold(Summary::EMPTY, Summary::join);
        Self { faces, summary }
    }

    fn split(self, by_count: bool) -> [Self; 2] {
        let sides = if by_count {
            None
        } else {
            partition(self.faces, self.summary.centres)
        };
        let Some([below, above]) = sides else {
            let (low, high) = self.faces.split_at_mut(self.faces.len() / 2);
            return [Self::new(low), Self::new(high)];
        };
        let (low, high) = self.faces.split_at_mut(below.count as usize);
        [(low, below), (high, above)].map(|(faces, summary)| Self { faces, summary })
    }
}

/// Moves the faces on the low side of the cheapest plane to the front, and sums up each side.
/// Gives `None` if no plane parts their `centres`.
fn partition(faces: &mut [Face], centres: Extent) -> Option<[Summary; 2]> {
    let cuts = (0..3).filter_map(|axis| Cut::cheapest(faces, centres, axis));
    let best = cuts.min_by(|a, b| a.cost.total_cmp(&b.cost))?;
    let mut low = 0;
    for index in 0..faces.len() {
        let is_low = best.bins.of(&faces[index]) <= best.last_low;
        faces.swap(index, low);
        low += usize::from(is_low);
    }
    Some(best.sides)
}

/// Even steps along an axis.
struct Bins {
    axis: usize,
    start: f32,
    scale: f32,
    count: usize,
}

impl Bins {
    #[inline(always)]
    fn of(&self, face: &Face) -> usize {
        let centre = (face.min[self.axis] + face.max[self.axis]) * 0.5;
        (((centre - self.start) * self.scale) as i32 as usize).min(self.count - 1)
    }
}

/// A plane between two bins.
struct Cut {
    bins: Bins,
    last_low: usize,
    cost: f32,
    sides: [Summary; 2],
}

impl Cut {
    fn cheapest(faces: &[Face], centres: Extent, axis: usize) -> Option<Self> {
        let span = (centres.max - centres.min)[axis];
        if span < MIN_SPAN {
            return None;
        }
        // Few faces do as well with few bins.
        let count = faces.len().div_ceil(2).min(BINS);
        let bins = Bins {
            axis,
            start: centres.min[axis],
            scale: count as f32 / span,
            count,
        };
        let mut sums = [Summary::EMPTY; BINS];
        for face in faces {
            let sum = &mut sums[bins.of(face)];
            *sum = sum.join(Summary::of(face));
        }

        // `costs[bin]` is for the plane just above that bin.
        let planes = count - 1;
        let mut costs = [0.0; BINS];
        let (mut below, mut above) = (Summary::EMPTY, Summary::EMPTY);
        for step in 0..planes {
            below = below.join(sums[step]);
            above = above.join(sums[planes - step]);
            costs[step] += below.cost();
            costs[planes - 1 - step] += above.cost();
        }
        let last_low = (0..planes).min_by(|&a, &b| costs[a].total_cmp(&costs[b]))?;
        let total = |sums: &[Summary]| sums.iter().copied().fold(Summary::EMPTY, Summary::join);
        Some(Self {
            bins,
            last_low,
            cost: costs[last_low],
            sides: [total(&sums[..=last_low]), total(&sums[last_low + 1..count])],
        })
    }
}
