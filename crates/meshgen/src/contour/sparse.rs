//! The surface of a field that is sampled only near that surface, a brick of cells at a time.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, PoisonError};

use rayon::prelude::*;
use seastack_mesh::glam::{DVec3, UVec3};
use seastack_mesh::{Bounds, Mesh, Welder};
use smallvec::SmallVec;

use super::{Border, CubeEdge, cells_of, cube_corners, cube_polygons};
use crate::ShapeError;
use crate::error::{MAX_TRIANGLES, at_most, is_in_reach, positive};

/// Cells along a side of a brick.
const BRICK: u32 = 8;
const SAMPLES: usize = BRICK as usize + 1;
/// Cells along an axis, so that an edge's number fits in 64 bits.
const MAX_CELLS: u64 = 1 << 20;
/// The share of a cell by which the surface stays clear of each sample.
const CLEARANCE: f64 = 0.04;
const BRICKS_IN_A_TASK: usize = 16;

/// A solid, as a function that is negative inside it and near the distance from its surface.
#[doc(alias("SDF", "implicit surface"))]
pub trait Field: Sync {
    /// What one thread may keep between calls. It must change no value.
    type Scratch: Default + Send;

    /// Writes the value at each of `points`, which lie close together, to `values`. A point's
    /// value must not depend on the others.
    fn sample(&self, points: &[DVec3], values: &mut [f32], scratch: &mut Self::Scratch);

    /// Whether the surface may pass within `radius` of `centre`.
    fn may_cross(&self, centre: DVec3, radius: f64) -> bool;

    /// The side of a cube that each shell which matters would hide from view. The surface is sought
    /// along lines that far apart, and followed from there.
    fn least_shell(&self) -> f64 {
        0.0
    }
}

/// The places in a box at which a [`Field`] is sampled.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    bounds: Bounds,
    /// Across the box.
    cells: UVec3,
    /// 1 for an axis with caps, whose samples lie in the middles of the cells, with one more
    /// outside each end.
    capped: UVec3,
}

/// The polygons of a cube for each set of inside corners, and whether each can be a fan from its
/// first corner.
type Case = Vec<(SmallVec<[CubeEdge; 12]>, bool)>;

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| (0..256).map(case).collect());

fn case(bits: usize) -> Case {
    // A diagonal must not lie in a side of the cube, where the neighbour may have one too.
    let share_a_side = |[a, b]: CubeEdge, [c, d]: CubeEdge| (a ^ b) | (a ^ c) | (a ^ d) != 7;
    let polygons = cube_polygons(&std::array::from_fn(|corner| bits >> corner & 1 == 1));
    let fanned = |mut edges: SmallVec<[CubeEdge; 12]>| {
        let count = edges.len();
        let is_apex = |&at: &usize| {
            (2..count - 1).all(|step| !share_a_side(edges[at], edges[(at + step) % count]))
        };
        let apex = (0..count).find(is_apex).filter(|_| count <= 6);
        edges.rotate_left(apex.unwrap_or(0));
        (edges, apex.is_some())
    };
    polygons.into_iter().map(fanned).collect()
}

/// The part of the surface that lies in one brick.
#[derive(Default)]
struct Patch {
    /// The number of the edge or cell that each lies in, and its position.
    vertices: Vec<(u64, DVec3)>,
    triangles: Vec<[u32; 3]>,
    /// Bit `2 × axis` if the surface leaves by the low side, and the next for the high one.
    leaves: u8,
}

impl Lattice {
    /// Cells of at most `cell` metres that fill `bounds`, with the border of each axis.
    ///
    /// Two lattices that share an open side, and are as large along the other axes, have the same
    /// vertices there.
    pub fn new(bounds: Bounds, cell: f64, borders: [Border; 3]) -> Result<Self, ShapeError> {
        positive("the cell size", cell)?;
        if !is_in_reach(bounds.min) || !is_in_reach(bounds.max) {
            return Err(ShapeError::NotFinite { ring: 0, point: 0 });
        }
        positive("each side of the box", bounds.size().min_element())?;
        // A side that is a whole number of cells but for rounding gets no further one.
        let cells = (bounds.size() / cell - 1e-6).ceil().max(DVec3::ONE);
        at_most(MAX_CELLS - 2, "cells a side", cells.max_element() as u64)?;
        let capped = borders.map(|border| u32::from(border == Border::Capped));
        Ok(Self {
            bounds,
            cells: cells.as_uvec3(),
            capped: capped.into(),
        })
    }

    /// The surface of `field`, with no attributes. The time follows its area, not the volume.
    ///
    /// ```
    /// use seastack_meshgen::{Border, Bounds, Field, Lattice, glam::DVec3};
    ///
    /// struct Ball;
    /// impl Field for Ball {
    ///     type Scratch = ();
    ///     fn sample(&self, points: &[DVec3], values: &mut [f32], _: &mut ()) {
    ///         (values.iter_mut().zip(points)).for_each(|(to, at)| *to = at.length() as f32 - 5.0);
    ///     }
    ///     fn may_cross(&self, centre: DVec3, radius: f64) -> bool {
    ///         (centre.length() - 5.0).abs() <= radius
    ///     }
    /// }
    /// let upper_half = Bounds::of([DVec3::new(-900.0, -900.0, 0.0), DVec3::splat(900.0)]);
    /// let dome = Lattice::new(upper_half, 0.25, [Border::Capped; 3])?.contour(&Ball)?;
    /// assert!((dome.volume() / 261.8 - 1.0).abs() < 0.01);
    /// # Ok::<(), seastack_meshgen::ShapeError>(())
    /// ```
    pub fn contour(&self, field: &impl Field) -> Result<Mesh, ShapeError> {
        let bricks = (self.cubes() + (BRICK - 1)) / BRICK;
        let mut wave = Vec::new();
        self.find_bricks(field, UVec3::ZERO, bricks, &mut wave);
        let widest = (self.bounds.size() / self.cells.as_dvec3()).max_element() * f64::from(BRICK);
        let apart = ((field.least_shell() / widest) as u32).max(1);
        wave.retain(|&brick| (brick % apart).cmpeq(UVec3::ZERO).bitmask().count_ones() >= 2);
        self.spread(field, wave, |_| true)
    }

    /// The part of the surface that passes through `starts`, or is joined to one of them within
    /// the boxes for which `is_wanted` holds. It is open where it leaves those boxes, whose sides
    /// are eight cells. Nothing is searched, so [`Field::may_cross`] is not asked.
    pub fn contour_from(
        &self,
        field: &impl Field,
        starts: &[DVec3],
        is_wanted: impl Fn(Bounds) -> bool,
    ) -> Result<Mesh, ShapeError> {
        let brick_at = |&point: &DVec3| {
            let cells = (point - self.bounds.min) / self.bounds.size() * self.cells.as_dvec3();
            let cube = (cells + 0.5 * self.capped.as_dvec3()).as_uvec3();
            (cube.min(self.cubes() - 1) / BRICK).to_array()
        };
        let bricks = BTreeSet::from_iter(starts.iter().map(brick_at));
        let corner = |brick: UVec3| self.position((brick * BRICK).min(self.cubes()).as_dvec3());
        self.spread(field, bricks.into_iter().map(UVec3::from).collect(), |at| {
            is_wanted(Bounds::of([corner(at), corner(at + 1)]))
        })
    }

    /// The surface in the bricks of `wave`, and in each wanted brick that it leads on to.
    fn spread(
        &self,
        field: &impl Field,
        mut wave: Vec<UVec3>,
        is_wanted: impl Fn(UVec3) -> bool,
    ) -> Result<Mesh, ShapeError> {
        let bricks = (self.cubes() + (BRICK - 1)) / BRICK;
        let scratches = Mutex::new(Vec::new());
        let spare = || scratches.lock().unwrap_or_else(PoisonError::into_inner);
        let mut seen = BTreeSet::from_iter(wave.iter().map(UVec3::to_array));
        let mut mesh = Mesh::default();
        let mut welder = Welder::new(1 << 16, |(key, _): (u64, DVec3)| [key]);
        while !wave.is_empty() {
            let patch_all = |bricks: &[UVec3]| {
                let mut scratch = spare().pop().unwrap_or_default();
                let patches = bricks.iter().map(|&at| self.patch(field, at, &mut scratch));
                let patches = Vec::from_iter(patches);
                spare().push(scratch);
                patches
            };
            let patches: Vec<_> = wave.par_chunks(BRICKS_IN_A_TASK).map(patch_all).collect();
            let mut next = Vec::new();
            for (brick, patch) in wave.iter().zip(patches.into_iter().flatten()) {
                let patch = patch?;
                let numbers = Vec::from_iter(patch.vertices.iter().map(|&one| welder.insert(one)));
                let renumbered = |face: &[u32; 3]| face.map(|at| numbers[at as usize]);
                (mesh.triangles).extend(patch.triangles.iter().map(renumbered));
                for side in (0..6).filter(|side| patch.leaves >> side & 1 == 1) {
                    let mut beside = *brick;
                    let step = 2 * (side as i32 % 2) - 1;
                    beside[side / 2] = beside[side / 2].wrapping_add_signed(step);
                    let is_new = beside.cmplt(bricks).all() && seen.insert(beside.to_array());
                    if is_new && is_wanted(beside) {
                        next.push(beside);
                    }
                }
            }
            at_most(MAX_TRIANGLES, "triangles", mesh.triangles.len() as u64)?;
            wave = next;
        }
        mesh.positions = welder.into_vertices().iter().map(|one| one.1).collect();
        Ok(mesh)
    }

    /// Between the samples, along each axis.
    fn cubes(&self) -> UVec3 {
        self.cells + self.capped
    }

    /// The coordinate of sample number `index`, which may lie between two.
    fn coordinate(&self, axis: usize, index: f64) -> f64 {
        let share = (index - 0.5 * f64::from(self.capped[axis])) / f64::from(self.cells[axis]);
        // This form gives both ends exactly.
        self.bounds.min[axis] * (1.0 - share) + self.bounds.max[axis] * share
    }

    fn position(&self, index: DVec3) -> DVec3 {
        DVec3::from([0, 1, 2].map(|axis| self.coordinate(axis, index[axis])))
    }

    fn is_outside(&self, axis: usize, index: u32) -> bool {
        self.capped[axis] == 1 && (index == 0 || index == self.cubes()[axis])
    }

    /// Lists the bricks from `low` up to `high` that the surface may cross, near ones together.
    fn find_bricks(&self, field: &impl Field, low: UVec3, high: UVec3, found: &mut Vec<UVec3>) {
        let corner = |brick: UVec3| self.position((brick * BRICK).min(self.cubes()).as_dvec3());
        let (from, to) = (corner(low), corner(high));
        if !field.may_cross(from.midpoint(to), from.distance(to) / 2.0) {
            return;
        }
        let axis = (high - low).max_position();
        if high[axis] - low[axis] == 1 {
            return found.push(low);
        }
        let (mut upper_low, mut lower_high) = (low, high);
        upper_low[axis] = low[axis].midpoint(high[axis]);
        lower_high[axis] = upper_low[axis];
        self.find_bricks(field, low, lower_high, found);
        self.find_bricks(field, upper_low, high, found);
    }

    fn patch<F: Field>(
        &self,
        field: &F,
        brick: UVec3,
        scratch: &mut F::Scratch,
    ) -> Result<Patch, ShapeError> {
        let first = brick * BRICK;
        let cubes = (self.cubes() - first).min(UVec3::splat(BRICK));
        let [xs, ys, zs]: [[f64; SAMPLES]; 3] = [0, 1, 2].map(|axis| {
            std::array::from_fn(|at| self.coordinate(axis, f64::from(first[axis] + at as u32)))
        });
        let point = |at: UVec3| DVec3::new(xs[at.x as usize], ys[at.y as usize], zs[at.z as usize]);
        let points = Vec::from_iter(cells_of(cubes + 1).map(point));
        let mut values = vec![0.0; points.len()];
        field.sample(&points, &mut values, scratch);

        if let Some(at) = values.iter().position(|value| !value.is_finite()) {
            let cell = cells_of(cubes + 1).nth(at).unwrap_or_default() + first;
            return Err(ShapeError::BadSample { cell: cell.into() });
        }
        if first.min_element() == 0 || (first + cubes).cmpeq(self.cubes()).any() {
            for (at, value) in cells_of(cubes + 1).zip(&mut values) {
                if (0..3).any(|axis| self.is_outside(axis, first[axis] + at[axis])) {
                    *value = 1.0;
                }
            }
        }
        let inside = values.iter().filter(|&&value| value < 0.0).count();
        Ok(match inside == 0 || inside == values.len() {
            true => Patch::default(),
            false => self.march(first, cubes, &values),
        })
    }

    /// The surface in the `cubes` that start at the sample `first`.
    fn march(&self, first: UVec3, cubes: UVec3, values: &[f32]) -> Patch {
        let place = |at: UVec3| (at.x + (cubes.x + 1) * (at.y + (cubes.y + 1) * at.z)) as usize;
        let key = |at: UVec3, kind: usize| {
            let [x, y, z] = (first + at).to_array().map(u64::from);
            ((x * MAX_CELLS + y) * MAX_CELLS + z) * 8 + kind as u64
        };
        let mut patch = Patch::default();
        let mut known = vec![[u32::MAX; 3]; values.len()];
        let steps = cube_corners(UVec3::ZERO).map(place);
        for low in cells_of(cubes) {
            let start = place(low);
            let bit = |corner: usize| usize::from(values[start + steps[corner]] < 0.0) << corner;
            let polygons = &CASES[(0..8).map(bit).sum::<usize>()];
            for (number, (edges, is_fan)) in polygons.iter().enumerate() {
                let corners = cube_corners(low);
                let mut vertex = |&[from, to]: &CubeEdge| {
                    let (at, axis) = (corners[from], (from ^ to).trailing_zeros() as usize);
                    let slot = &mut known[place(at)][axis];
                    if *slot == u32::MAX {
                        *slot = patch.vertices.len() as u32;
                        let ends = [from, to].map(|corner| values[start + steps[corner]]);
                        let position = self.crossing(first + at, axis, ends);
                        patch.vertices.push((key(at, axis), position));
                        for other in (0..3).filter(|&other| other != axis) {
                            patch.leaves |= u8::from(at[other] == 0) << (2 * other);
                            patch.leaves |= u8::from(at[other] == cubes[other]) << (2 * other + 1);
                        }
                    }
                    *slot
                };
                let mut ring: SmallVec<[u32; 14]> = edges.iter().map(&mut vertex).collect();
                if !is_fan {
                    let sum: DVec3 = ring.iter().map(|&at| patch.vertices[at as usize].1).sum();
                    let centre = (key(low, 3 + number), sum / ring.len() as f64);
                    ring.push(ring[0]);
                    ring.insert(0, patch.vertices.len() as u32);
                    patch.vertices.push(centre);
                }
                let fan = ring[1..].windows(2).map(|two| [ring[0], two[0], two[1]]);
                patch.triangles.extend(fan);
            }
        }
        patch
    }

    /// Where the surface passes between `sample` and the next along `axis`, whose values are `ends`.
    fn crossing(&self, sample: UVec3, axis: usize, ends: [f32; 2]) -> DVec3 {
        let [from, to] = ends.map(f64::from);
        let is_cap = (0..2).any(|step| self.is_outside(axis, sample[axis] + step));
        let mut index = sample.as_dvec3();
        index[axis] += match is_cap {
            true => 0.5,
            false => (from / (from - to)).clamp(CLEARANCE, 1.0 - CLEARANCE),
        };
        self.position(index)
    }
}
