//! Taking out of a cut what has no width, and checking what is left.
//!
//! There are two moves: join two vertices, and split every face on an edge at a vertex. Faces that
//! then repeat a vertex, or cancel each other, go. Neither move can open the surface, whatever
//! touches there, so the sheets are sorted out only afterwards, when the sides are paired.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, Mesh, next_half_edge};
use smallvec::SmallVec;

use super::SolidError;
use super::cut::Cut;
use super::settle::{LONGEST_MOVE, Seam};
use super::source::Origin;
use super::tolerance::Tolerance;
use crate::sound::{FacePairs, area_vector};

/// The longest edge that is collapsed when splitting leads in a circle, in welds.
const LONGEST_COLLAPSE: f64 = 8.0;
/// The same split is made this often before that counts as going in a circle.
const SPLITS_IN_A_CIRCLE: u32 = 3;
/// Moves for each face of the seam, after which the mending is given up.
const MOVES_PER_FACE: usize = 64;
/// Noise of 64-bit arithmetic in the final check, as a share of the swell.
const NOISE_IN_SWELLS: f64 = 1e-5;
/// Vertices are swept along this unit vector, which no edge or face of a real model is square to.
const SWEEP: DVec3 = DVec3::new(0.540_302_305_9, 0.708_073_418_3, 0.454_648_713_4);

/// The faces of `cut` with their origins, free of slivers along `seam`.
pub(super) fn mend(
    cut: Cut<'_>,
    seam: &Seam,
    tolerance: Tolerance,
) -> Result<(Mesh, Vec<Origin>), SolidError> {
    let mut mender = Mender {
        is_gone: vec![false; cut.facets.len()],
        cut,
        tolerance,
        around: Vec::new(),
        pending: BinaryHeap::new(),
        changed: BTreeSet::new(),
        splits: BTreeMap::new(),
    };
    let doubles = mender.doubles(seam);
    seam.faces
        .iter()
        .for_each(|&face| mender.note_if_sliver(face));

    if !(doubles.is_empty() && mender.pending.is_empty() && seam.grazing.is_empty()) {
        mender.index_faces();
        for &vertex in &seam.grazing {
            mender.changed.extend(&mender.around[vertex as usize]);
        }
        for (from, to) in doubles {
            mender.join(from, to);
        }
        for _ in 0..MOVES_PER_FACE * seam.faces.len() {
            let Some((_, face)) = mender.pending.pop() else {
                break;
            };
            mender.remove_if_sliver(face);
        }
        if let Some(at) = mender.remaining_fault() {
            return Err(SolidError::TooFine { at });
        }
    }

    let Mender {
        mut cut, is_gone, ..
    } = mender;
    let kept = cut.facets.iter().zip(&is_gone).filter(|(_, gone)| !**gone);
    let origins = kept.map(|(&facet, _)| cut.origin(facet)).collect();
    let mut is_gone = is_gone.into_iter();
    cut.mesh.triangles.retain(|_| is_gone.next() == Some(false));
    Ok((cut.mesh, origins))
}

struct Mender<'a> {
    cut: Cut<'a>,
    tolerance: Tolerance,
    /// For each face.
    is_gone: Vec<bool>,
    /// For each vertex, its faces that are not gone.
    around: Vec<SmallVec<[u32; 8]>>,
    /// Slivers, with the bits of their length. Taking the longest first keeps a row of them in
    /// one line from bringing back the edges that were just split.
    pending: BinaryHeap<(u64, u32)>,
    /// Faces that the final check must look at.
    changed: BTreeSet<u32>,
    /// How often the edge between two vertices was split at a third.
    splits: BTreeMap<[u32; 3], u32>,
}

impl Mender<'_> {
    fn index_faces(&mut self) {
        self.around = vec![SmallVec::new(); self.cut.mesh.positions.len()];
        for (face, corners) in (0..).zip(&self.cut.mesh.triangles) {
            for &vertex in corners {
                self.around[vertex as usize].push(face);
            }
        }
    }

    fn position(&self, vertex: u32) -> DVec3 {
        self.cut.mesh.positions[vertex as usize]
    }

    /// Vertices at or beside the seam that are within a weld of another, each with that other.
    fn doubles(&self, seam: &Seam) -> Vec<(u32, u32)> {
        let corners = |&face: &u32| self.cut.mesh.triangles[face as usize];
        let mut vertices: Vec<u32> = seam.faces.iter().flat_map(corners).collect();
        vertices.sort_unstable();
        vertices.dedup();
        let placed = |vertex: u32| (self.position(vertex).dot(SWEEP), vertex);
        let mut swept: Vec<(f64, u32)> = vertices.into_iter().map(placed).collect();
        swept.sort_by(|a, b| a.0.total_cmp(&b.0));

        let weld = self.tolerance.weld;
        let mut is_taken = vec![false; swept.len()];
        let mut doubles = Vec::new();
        // Given vertices have the first pick, and loose ones the last, so that the surest stay.
        let doubt = |vertex: u32| {
            u8::from(self.cut.is_on_seam[vertex as usize])
                + u8::from(seam.loose.binary_search(&vertex).is_ok())
        };
        for round in 0..=2 {
            for (index, &(along, kept)) in swept.iter().enumerate() {
                if is_taken[index] || doubt(kept) != round {
                    continue;
                }
                is_taken[index] = true;
                let before = (0..index).rev().take_while(|&i| along - swept[i].0 < weld);
                let after = (index..swept.len()).take_while(|&i| swept[i].0 - along < weld);
                for other in before.chain(after) {
                    let vertex = swept[other].1;
                    let distance = self.position(vertex).distance(self.position(kept));
                    if !is_taken[other] && distance < weld {
                        is_taken[other] = true;
                        doubles.push((vertex, kept));
                    }
                }
            }
        }
        doubles
    }

    /// Whether `face` is too short, thin or small to survive rounding, or has been turned over.
    fn is_sliver(&self, face: u32) -> bool {
        let corners = self.cut.mesh.corners(face as usize);
        let lengths = side_lengths(corners);
        let normal = self.cut.normal(self.cut.facets[face as usize]);
        let doubled = area_vector(corners);
        let height = doubled.length() / lengths.max_element();
        let Tolerance {
            swell,
            weld,
            min_area,
            ..
        } = self.tolerance;
        // Rounding can take half a swell off its height.
        let stored_area = (height - swell / 2.0) * lengths.max_element() / 2.0;
        lengths.min_element() < weld
            || height < swell
            || stored_area < min_area
            || doubled.dot(normal) < 0.0 && height < self.longest_move()
    }

    fn note_if_sliver(&mut self, face: u32) {
        if self.is_sliver(face) {
            let length = side_lengths(self.cut.mesh.corners(face as usize)).max_element();
            self.pending.push((length.to_bits(), face));
            self.changed.insert(face);
        }
    }

    /// The farthest that settling and joining can have taken a vertex.
    fn longest_move(&self) -> f64 {
        2.0 * (LONGEST_MOVE * self.tolerance.swell + self.tolerance.weld)
    }

    fn remove_if_sliver(&mut self, face: u32) {
        if self.is_gone[face as usize] || !self.is_sliver(face) {
            return;
        }
        let corners = self.cut.mesh.triangles[face as usize];
        let lengths = side_lengths(self.cut.mesh.corners(face as usize));
        let longest = lengths.max_position();
        let (from, to) = (corners[longest], corners[next_half_edge(longest)]);
        let apex = corners[next_half_edge(next_half_edge(longest))];

        let tries = self
            .splits
            .entry([from.min(to), from.max(to), apex])
            .or_default();
        if lengths.min_element() >= self.tolerance.weld && *tries < SPLITS_IN_A_CIRCLE {
            *tries += 1;
            self.split(from, to, apex);
        } else if lengths.min_element() < LONGEST_COLLAPSE * self.tolerance.weld {
            let shortest = lengths.min_position();
            let (a, b) = (corners[shortest], corners[next_half_edge(shortest)]);
            match self.cut.is_on_seam[a as usize] {
                true => self.join(a, b),
                false => self.join(b, a),
            }
        }
    }

    /// Gives all faces of the vertex `from` to the vertex `to`.
    fn join(&mut self, from: u32, to: u32) {
        for face in self.around[from as usize].clone() {
            if !self.is_gone[face as usize] {
                let corners = self.take(face);
                self.put(face, replaced(corners, from, to));
            }
        }
    }

    /// Splits every face on the edge between `from` and `to` at `middle`.
    fn split(&mut self, from: u32, to: u32, middle: u32) {
        let mut sharing = self.around[from as usize].clone();
        sharing.retain(|face| self.cut.mesh.triangles[*face as usize].contains(&to));
        for face in sharing {
            if self.is_gone[face as usize] {
                continue;
            }
            let corners = self.take(face);
            let second_half = self.is_gone.len() as u32;
            self.is_gone.push(true);
            self.cut.mesh.triangles.push(corners);
            self.cut.facets.push(self.cut.facets[face as usize]);
            self.put(face, replaced(corners, to, middle));
            self.put(second_half, replaced(corners, from, middle));
        }
    }

    /// Removes `face`, and returns its corners.
    fn take(&mut self, face: u32) -> [u32; 3] {
        let corners = self.cut.mesh.triangles[face as usize];
        self.is_gone[face as usize] = true;
        for vertex in corners {
            self.around[vertex as usize].retain(|other| *other != face);
        }
        corners
    }

    /// Brings `face` back with new corners, unless they enclose nothing or cancel another face.
    fn put(&mut self, face: u32, [a, b, c]: [u32; 3]) {
        if a == b || b == c || c == a {
            return;
        }
        let is_opposite = |other: &&u32| {
            [[a, c, b], [c, b, a], [b, a, c]].contains(&self.cut.mesh.triangles[**other as usize])
        };
        if let Some(&opposite) = self.around[a as usize].iter().find(is_opposite) {
            self.take(opposite);
            return;
        }
        self.cut.mesh.triangles[face as usize] = [a, b, c];
        self.is_gone[face as usize] = false;
        for vertex in [a, b, c] {
            self.around[vertex as usize].push(face);
        }
        self.changed.insert(face);
        self.note_if_sliver(face);
    }

    /// A place where a changed face is still a sliver, or intersects another once it is stored.
    fn remaining_fault(&self) -> Option<DVec3> {
        let mesh = &self.cut.mesh;
        let is_there = |face: &usize| !self.is_gone[*face];
        let changed = self.changed.iter().map(|&face| face as usize);
        let changed: Vec<usize> = changed.filter(is_there).collect();
        if let Some(&sliver) = changed.iter().find(|&&face| self.is_sliver(face as u32)) {
            return Some(mesh.corners(sliver)[0]);
        }

        let region = |&face: &usize| Bounds::of(mesh.corners(face)).grown(self.tolerance.weld);
        let regions = Vec::from_iter(changed.iter().map(region));
        let tree = Bvh::new(&regions);
        let is_near = |&face: &usize| {
            let (bounds, mut is_near) = (Bounds::of(mesh.corners(face)), false);
            tree.near(&bounds, |other| is_near |= regions[other].meets(&bounds));
            is_near && changed.binary_search(&face).is_err()
        };
        let others = Vec::from_iter((0..self.is_gone.len()).filter(is_there).filter(is_near));

        let faces = changed.iter().chain(&others);
        let mut stored = mesh.subset(faces.map(|&face| mesh.triangles[face]));
        if self.tolerance.fits_32_bits {
            for position in &mut stored.positions {
                *position = position.as_vec3().as_dvec3();
            }
        }
        let slack = NOISE_IN_SWELLS * self.tolerance.swell;
        FacePairs::new(&stored).first_intersection(None, slack, |face| face < changed.len())
    }
}

/// The length of the side that starts at each corner.
fn side_lengths([a, b, c]: [DVec3; 3]) -> DVec3 {
    DVec3::new(a.distance(b), b.distance(c), c.distance(a))
}

fn replaced(corners: [u32; 3], from: u32, to: u32) -> [u32; 3] {
    corners.map(|vertex| if vertex == from { to } else { vertex })
}
