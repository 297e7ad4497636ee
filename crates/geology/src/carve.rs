//! Rock as a field: a shape, less the blocks that have fallen from it and what the weather took.
//!
//! Each scale of joints divides space into convex blocks. A block looks at the rock that the
//! coarser scales left, and falls whole or loses a slab. The hollows are united with rounded
//! edges, so outer corners are worn and inner ones stay sharp. This follows the idea of
//! "Modeling rocky scenery using implicit blocks" (Paris and others, 2020), with no tile to repeat.

mod joints;
mod scales;
mod scar;
mod sketch;
mod wear;

use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use seastack_mesh::glam::{DVec3, Vec2, dvec3};
use seastack_mesh::{Bounds, Mesh};
use seastack_meshgen::{Border, Field, Lattice};
use seastack_procgen::smoothstep;

use crate::beds::Bedding;
use crate::error::{GeologyError, within};
use crate::geology::Geology;
use crate::shape::Shape;
use joints::Block;
use scales::Scale;
use scar::{Batch, Scar};
use sketch::Sketch;
use wear::Wear;

/// The most that a shape's distance changes over a metre.
const STEEPEST: f64 = 1.5;
/// The share of the relief that is taken freely.
const KNEE: f32 = 0.72;
/// Cells between the samples of the shape.
const SKETCH_CELLS: f64 = 2.0;
/// The most relief, in cells. The time grows with it.
const DEEPEST: f64 = 200.0;

/// Rock of one geology, in one shape. Any box of it can be meshed alone.
///
/// ```
/// use seastack_geology::{Border, Bounds, Carving, Geology, Rock, Seed, glam::DVec3};
///
/// // Ten metres of a sea wall without end, a kilometre along it.
/// let wall = |at: DVec3| (-at.y).max(at.z - 6.0);
/// let carving = Carving::new(&Geology::new(Rock::Granite, Seed::new(7)), &wall, 1.5, 0.25)?;
/// let chunk = Bounds::of([DVec3::new(1000.0, -1.0, 0.0), DVec3::new(1010.0, 5.0, 7.0)]);
/// let mesh = carving.mesh(chunk, [Border::Open, Border::Capped, Border::Capped])?;
/// assert!(mesh.triangles.len() > 2000);
/// # Ok::<(), seastack_geology::GeologyError>(())
/// ```
pub struct Carving<'a> {
    shape: &'a dyn Shape,
    bedding: Bedding,
    scales: Vec<Scale>,
    /// How many of the scales are of blocks. The rest are of flakes.
    blocks: usize,
    wear: Wear,
    relief: f64,
    cell: f64,
}

/// The scars of the blocks that one thread has met, by their seeds. It is never iterated.
#[derive(Default)]
pub struct Scars(HashMap<u64, Option<Scar>, BuildHasherDefault<SeedBits>>);

/// A block's seed is a good hash already.
#[derive(Default)]
struct SeedBits(u64);

impl Hasher for SeedBits {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        (bytes.iter()).for_each(|&byte| self.0 = self.0 << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = bits;
    }
}

impl<'a> Carving<'a> {
    /// `shape`, in the coordinates of `geology`, worn back by up to `relief` metres, with the
    /// detail that shows on cells of `cell` metres. Rock never stands outside the shape.
    pub fn new(
        geology: &Geology,
        shape: &'a dyn Shape,
        relief: f64,
        cell: f64,
    ) -> Result<Self, GeologyError> {
        geology.check()?;
        within("cell", [cell], 1e-4..=100.0)?;
        within("relief", [relief], 1e-3 * cell..=DEEPEST * cell)?;
        let wear = Wear::new(geology, relief, cell);
        let scales = scales::scales(geology, relief, cell, wear.depth());
        Ok(Self {
            shape,
            bedding: Bedding::new(geology),
            blocks: scales
                .iter()
                .filter(|it| it.breakage.fall.is_some())
                .count(),
            scales,
            wear,
            relief,
            cell,
        })
    }

    /// The rock in `bounds`, with a vertex in about every cell of its surface. Boxes of one size
    /// that share an open side have the same vertices on it.
    pub fn mesh(&self, bounds: Bounds, borders: [Border; 3]) -> Result<Mesh, GeologyError> {
        self.mesh_at(DVec3::ZERO, self.cell, bounds, borders)
    }

    /// [`Self::mesh`], on a finer `cell`, with `bounds` and the result measured from `origin`.
    pub(crate) fn mesh_at(
        &self,
        origin: DVec3,
        cell: f64,
        bounds: Bounds,
        borders: [Border; 3],
    ) -> Result<Mesh, GeologyError> {
        Ok(Lattice::new(bounds, cell, borders)?.contour(&Sampled(self, origin, cell))?)
    }

    /// Takes the first `steps` off `values`. Each scale is a step, and so is the fine wear, which
    /// comes between the blocks and the flakes. `slope` is that of the shape.
    fn wear_down(
        &self,
        steps: usize,
        points: [&[DVec3]; 2],
        values: &mut [f32],
        scars: &mut Scars,
        slope: impl Fn(DVec3) -> DVec3,
    ) {
        let crosses = |point: DVec3, axis: usize| {
            smoothstep(
                0.9,
                0.5,
                slope(point).dot(self.bedding.axes.col(axis)).abs(),
            ) as f32
        };
        for step in 0..steps {
            match step.cmp(&self.blocks) {
                Ordering::Less => self.break_off(step, points[1], values, scars),
                Ordering::Equal => self.wear.finely(&self.bedding, points, values, crosses),
                Ordering::Greater => self.break_off(step - 1, points[1], values, scars),
            }
        }
    }

    /// Takes the scars of `scales[index]` out of `values`.
    fn break_off(&self, index: usize, placed: &[DVec3], values: &mut [f32], scars: &mut Scars) {
        let scale = &self.scales[index];
        // A scar changes nothing that is deeper than its own depth and reach, and air stays air.
        let (deepest, highest) = (
            -1.01 * (scale.depth + scale.shoulder + scale.reach),
            scale.headroom,
        );
        let is_near = |&at: &usize| (deepest as f32..highest as f32).contains(&values[at]);
        let near = Vec::from_iter((0..values.len()).filter(is_near));
        if near.is_empty() {
            return;
        }
        let point = |&at: &usize| {
            scale
                .joints
                .turn
                .map_or(placed[at], |turn| turn * placed[at])
        };
        let points = Vec::from_iter(near.iter().map(point));
        let region = Bounds::of(points.iter().copied()).grown(1.01 * scale.reach);
        let mut batch = Batch::new(
            &points,
            &Vec::from_iter(near.iter().map(|&at| values[at])),
            scale,
        );
        let searched = region.grown(scar::growth(scale, self.cell));
        scale.joints.blocks(&self.bedding, searched, |block| {
            let key = block.seed.bits();
            let mut cut = |scar: &Option<Scar>| {
                (scar.iter().filter(|scar| scar.meets(&region))).for_each(|scar| batch.cut(scar));
            };
            if let Some(scar) = scars.0.get(&key) {
                return cut(scar);
            }
            let scar = self.scar(index, block, scars);
            cut(&scar);
            scars.0.insert(key, scar);
        });
        (near.iter().zip(batch.finish())).for_each(|(&at, value)| values[at] = value);
    }

    /// What `block`, of `scales[index]`, loses of the rock that the coarser scales left.
    fn scar(&self, index: usize, block: &Block, scars: &mut Scars) -> Option<Scar> {
        /// The corners of a tetrahedron, from which the field's mean and slope follow.
        const CORNERS: [DVec3; 4] = [
            dvec3(1.0, 1.0, 1.0),
            dvec3(1.0, -1.0, -1.0),
            dvec3(-1.0, 1.0, -1.0),
            dvec3(-1.0, -1.0, 1.0),
        ];
        let scale = &self.scales[index];
        let spread = (0.15 * scale.width).min(0.5 * self.relief);
        let placed = CORNERS.map(|corner| block.centre + spread * corner);
        let placed = placed.map(|at| scale.joints.turn.map_or(at, |turn| turn.transpose() * at));
        let points = self.bedding.unplace(&placed);
        let mut values = [0, 1, 2, 3].map(|at| self.shape.distance(points[at]) as f32);
        let slope = |values: &[f32]| {
            let rises = CORNERS
                .iter()
                .zip(values)
                .map(|(&way, &value)| way * f64::from(value));
            rises.sum::<DVec3>().normalize_or(DVec3::Z)
        };
        let turn = scale.joints.turn.unwrap_or_default();
        let sloping = self.bedding.axes * (turn.transpose() * slope(&values));
        self.wear.broadly(&self.bedding, &placed, &mut values);
        let mean = |values: &[f32]| f64::from(values.iter().sum::<f32>()) / 4.0;
        let radius = STEEPEST * block.half.length() + scale.round;
        if !(-radius - self.relief..radius).contains(&mean(&values)) {
            return None;
        }
        let steps = index + usize::from(index >= self.blocks);
        self.wear_down(steps, [&points, &placed], &mut values, scars, |_| sloping);
        Scar::new(block, scale, self.cell, mean(&values), slope(&values))
    }
}

impl Carving<'_> {
    /// As [`Field::sample`], whose values in the air depend on the other `points`, in all but their
    /// signs. Here those under `metres` do not, so they can be blended with another field.
    pub fn sample_within(
        &self,
        metres: f32,
        points: &[DVec3],
        values: &mut [f32],
        scars: &mut Scars,
    ) {
        /// About 100 MB of them. A field without end must forget.
        const MOST_SCARS: usize = 200_000;
        if scars.0.len() > MOST_SCARS {
            scars.0.clear();
        }
        Sampled(self, DVec3::ZERO, self.cell).within(metres, points, values, scars);
    }
}

/// To be joined with other fields, such as soil or sand, and meshed with them.
impl Field for Carving<'_> {
    type Scratch = Scars;

    fn sample(&self, points: &[DVec3], values: &mut [f32], scars: &mut Scars) {
        self.sample_within(0.0, points, values, scars);
    }

    fn may_cross(&self, centre: DVec3, radius: f64) -> bool {
        Sampled(self, DVec3::ZERO, self.cell).may_cross(centre, radius)
    }
}

/// A carving as the mesher sees it, from an origin and on cells of so many metres.
struct Sampled<'a>(&'a Carving<'a>, DVec3, f64);

impl Sampled<'_> {
    /// Values are exact up to `metres` into the air.
    fn within(&self, metres: f32, points: &[DVec3], out: &mut [f32], scars: &mut Scars) {
        let Self(carving, origin, cell) = *self;
        let points = &Vec::from_iter(points.iter().map(|&at| at + origin))[..];
        let sketch = Sketch::new(carving.shape, points, SKETCH_CELLS * cell);
        let shape = Vec::from_iter(points.iter().map(|&at| sketch.at(at)));
        let mut values = Vec::from_iter(shape.iter().map(|it| it.x));
        // The wear only adds air, and a brick with no rock has no vertex that a value could move.
        if values.iter().all(|&distance| distance > metres) {
            return out.copy_from_slice(&values);
        }
        let (both, relief) = (
            [points, &carving.bedding.place(points)],
            carving.relief as f32,
        );
        carving.wear.broadly(&carving.bedding, both[1], &mut values);
        let steps = carving.scales.len() + 1;
        carving.wear_down(steps, both, &mut values, scars, |at| sketch.slope(at));
        let all = values
            .into_iter()
            .zip(shape)
            .zip(carving.wear.notch(points));
        for (out, ((value, Vec2 { x: shape, y: play }), notch)) in out.iter_mut().zip(all) {
            // The last of the relief is used ever more sparingly, so the deepest rock is not flat.
            let share = ((value - shape) / relief).max(0.0);
            let past = (share - KNEE).max(0.0) / (1.0 - KNEE);
            let taken = share.min(KNEE) + (1.0 - KNEE) * past / (1.0 + past);
            *out = shape + relief * play * (notch + (1.0 - notch) * taken);
        }
    }
}

impl Field for Sampled<'_> {
    type Scratch = Scars;

    fn sample(&self, points: &[DVec3], out: &mut [f32], scars: &mut Scars) {
        self.within(0.0, points, out, scars);
    }

    fn may_cross(&self, centre: DVec3, radius: f64) -> bool {
        let (distance, slack) = (self.0.shape.distance(centre + self.1), STEEPEST * radius);
        distance <= slack && distance >= -slack - self.0.relief
    }

    fn least_shell(&self) -> f64 {
        self.0.shape.least_piece()
    }
}
