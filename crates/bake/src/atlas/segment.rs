//! Cuts a mesh into regions that can each be seen whole from one direction.
//!
//! Faces first go to the side of a box that they face. Then small regions are merged into their
//! neighbours, which is what keeps rough rock from shattering into specks.

use glam::DVec3;
use seastack_mesh::{Mesh, NO_TWIN, UnionFind, twin_half_edges};

use super::border::straighten;
use crate::weld::{NONE, next};

/// The cosine of 72°, the most that a face may turn from its region's axis.
pub(super) const MIN_FACING: f64 = 0.3;
/// Rounds of averaging normals with their neighbours, which straightens borders.
const SMOOTHING_ROUNDS: usize = 3;
/// Up to this many faces, two regions may merge about a new axis, which means checking them all.
const MAX_REFITTED_FACES: usize = 400;
/// Height over longest side, under which a face has no direction to speak of.
const MIN_THICKNESS: f64 = 1e-7;
/// Weights are alike if their bits above these are, which is to within half an octave.
const WEIGHT_DETAIL_BITS: u32 = 22;

/// Connected faces that all turn their front to `axis`.
#[derive(Clone, Default)]
pub(super) struct Region {
    pub faces: Vec<u32>,
    pub axis: DVec3,
    pub weight: f32,
}

/// The regions of a welded mesh. `gutter` is the padding between charts, in metres at weight 1.
pub(super) fn regions(mesh: &Mesh, weights: &[f32], gutter: f64) -> Vec<Region> {
    let mut cutter = Cutter::new(mesh);
    cutter.sort_onto_box(weights);
    // Merging gives regions new neighbours and new axes, so a second round finds more.
    for _ in 0..2 {
        let mut order: Vec<_> = (cutter.regions.iter().zip(0..))
            .map(|(region, index)| (cutter.area(region), index))
            .collect();
        order.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, region) in order {
            cutter.merge_away(region, gutter);
        }
    }
    cutter.regions.retain(|region| !region.faces.is_empty());
    cutter.regions
}

struct Cutter<'a> {
    mesh: &'a Mesh,
    twins: Vec<u32>,
    normals: Vec<DVec3>,
    /// Zero for a face that is left out.
    areas: Vec<f64>,
    region_of: Vec<u32>,
    regions: Vec<Region>,
}

impl<'a> Cutter<'a> {
    fn new(mesh: &'a Mesh) -> Self {
        let measure = |[a, b, c]: [DVec3; 3]| {
            let (normal, doubled) = (b - a).cross(c - a).normalize_and_length();
            let longest = a.distance_squared(b).max(a.distance_squared(c));
            let has_area = doubled > longest * MIN_THICKNESS;
            (normal, if has_area { doubled / 2.0 } else { 0.0 })
        };
        let (normals, areas) = mesh.faces().map(measure).unzip();
        Self {
            mesh,
            twins: twin_half_edges(mesh.positions.len(), &mesh.triangles),
            normals,
            areas,
            region_of: vec![NONE; mesh.triangles.len()],
            regions: Vec::new(),
        }
    }

    /// Each face beside `face`, after the corner from which their shared edge leaves.
    fn neighbours(&self, face: usize) -> impl Iterator<Item = (u32, usize)> {
        (face * 3..face * 3 + 3)
            .filter(|&corner| self.twins[corner] != NO_TWIN)
            .map(|corner| (corner as u32, self.twins[corner] as usize / 3))
            .filter(|&(_, other)| self.areas[other] > 0.0)
    }

    fn area(&self, region: &Region) -> f64 {
        let faces = region.faces.iter();
        faces.map(|&face| self.areas[face as usize]).sum()
    }

    fn sort_onto_box(&mut self, weights: &[f32]) {
        let faces = 0..self.normals.len();
        let mut smooth = self.normals.clone();
        for _ in 0..SMOOTHING_ROUNDS {
            let around = |face: usize| {
                let alike = |&(_, other): &(u32, usize)| {
                    self.normals[face].dot(self.normals[other]) > MIN_FACING
                };
                let neighbours = self.neighbours(face).filter(alike);
                neighbours.fold(smooth[face], |sum, (_, other)| sum + smooth[other])
            };
            smooth = faces.clone().map(around).collect();
        }
        let side = |face: usize| {
            let nearest_axis = |normal: DVec3| {
                let axis = normal.abs().max_position();
                DVec3::AXES[axis] * normal[axis].signum()
            };
            Some(nearest_axis(smooth[face]))
                .filter(|axis| axis.dot(self.normals[face]) >= MIN_FACING)
                .unwrap_or(nearest_axis(self.normals[face]))
        };
        let mut axes: Vec<DVec3> = faces.clone().map(side).collect();
        let is_facing = |face: usize, axis: DVec3| axis.dot(self.normals[face]) >= MIN_FACING;
        straighten(&mut axes, &self.twins, is_facing);

        let kind = |face: usize| (axes[face], weight_class(weights[face]));
        let kept: Vec<usize> = faces.filter(|&face| self.areas[face] > 0.0).collect();
        let mut sets = UnionFind::new(axes.len());
        for &face in &kept {
            for (_, other) in self.neighbours(face) {
                if kind(other) == kind(face) {
                    sets.union(face as u32, other as u32);
                }
            }
        }
        for face in kept {
            let first = sets.find(face as u32) as usize;
            if first == face {
                self.region_of[face] = self.regions.len() as u32;
                self.regions.push(Region::default());
            }
            self.region_of[face] = self.region_of[first];
            let region = &mut self.regions[self.region_of[face] as usize];
            region.faces.push(face as u32);
            region.axis = axes[face];
            region.weight = region.weight.max(weights[face]);
        }
    }

    /// The regions beside `index`, each after the length of the shared border, longest first.
    fn borders(&self, index: u32) -> Vec<(f64, u32)> {
        let vertices = self.mesh.triangles.as_flattened();
        let position = |corner: u32| self.mesh.positions[vertices[corner as usize] as usize];
        let mut edges: Vec<(f64, u32)> = (self.regions[index as usize].faces.iter())
            .flat_map(|&face| self.neighbours(face as usize))
            .map(|(corner, other)| (corner, self.region_of[other]))
            .filter(|&(_, region)| region != index)
            .map(|(corner, region)| (position(corner).distance(position(next(corner))), region))
            .collect();
        edges.sort_by_key(|edge| edge.1);
        let total = |edges: &[(f64, u32)]| (edges.iter().map(|edge| edge.0).sum(), edges[0].1);
        let mut borders: Vec<(f64, u32)> = edges.chunk_by(|a, b| a.1 == b.1).map(total).collect();
        borders.sort_by(|a, b| b.0.total_cmp(&a.0));
        borders
    }

    /// Gives the faces of a region to the first neighbour that can take them all.
    fn merge_away(&mut self, index: u32, gutter: f64) {
        let ours = &self.regions[index as usize];
        let area = self.area(ours);
        let host = self.borders(index).into_iter().find_map(|(border, other)| {
            let theirs = &self.regions[other as usize];
            // A lighter region takes its host's weight, if that costs less than a gutter would.
            let alike = weight_class(ours.weight) == weight_class(theirs.weight);
            let cheap =
                ours.weight < theirs.weight && area * f64::from(theirs.weight) < border * gutter;
            (alike || cheap).then(|| Some((other, self.shared_axis(ours, theirs)?)))?
        });
        if let Some((other, axis)) = host {
            let ours = std::mem::take(&mut self.regions[index as usize]);
            for &face in &ours.faces {
                self.region_of[face as usize] = other;
            }
            let host = &mut self.regions[other as usize];
            host.faces.extend(ours.faces);
            host.axis = axis;
            host.weight = host.weight.max(ours.weight);
        }
    }

    fn shared_axis(&self, ours: &Region, theirs: &Region) -> Option<DVec3> {
        let facing = |axis: DVec3, face: &u32| self.normals[*face as usize].dot(axis) >= MIN_FACING;
        if ours.faces.iter().all(|face| facing(theirs.axis, face)) {
            return Some(theirs.axis);
        }
        if ours.faces.len() + theirs.faces.len() > MAX_REFITTED_FACES {
            return None;
        }
        let mean = |region: &Region| {
            let normals = region.faces.iter().map(|&face| self.normals[face as usize]);
            normals.sum::<DVec3>().normalize_or_zero()
        };
        let axis = (mean(ours) + mean(theirs)).try_normalize()?;
        let mut both = ours.faces.iter().chain(&theirs.faces);
        both.all(|face| facing(axis, face)).then_some(axis)
    }
}

pub(super) fn weight_class(weight: f32) -> u32 {
    weight.to_bits() >> WEIGHT_DETAIL_BITS
}
