//! One field in space that wears all beds and columns back together.

use derive_setters::Setters;
use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_procgen::{Seed, cellular2, cellular3, noise3, smoothstep};

use crate::sheet::bearing;

/// Metres across the upright blocks that joints cut the rock into.
const BLOCK_SIZE: f64 = 0.17;
/// Metres across the hollows that flakes leave.
const SPALL_SIZE: f64 = 0.11;
/// Metres from the middle of a joint to its lip.
const JOINT_HALF_WIDTH: f64 = 0.028;

/// How far the weather has worn the rock back. All lengths are metres.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Weathering {
    /// The length and the depth of each smooth wave.
    pub waves: Vec<[f64; 2]>,
    /// The greatest step between upright blocks, which run through all beds.
    pub blocks: f64,
    /// The greatest depth of the scar where a block has fallen out of a bed or two.
    pub scars: f64,
    /// The depth of the hollows that flakes leave.
    pub spalls: f64,
    /// The greatest height of a chip off the edge of a hard bed.
    pub chips: f64,
    /// Open cracks.
    pub joints: Vec<Joint>,
}

/// An open crack along an upright plane.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Joint {
    /// A point of the plane at height 0.
    pub through: DVec2,
    /// The direction of its normal, in degrees anticlockwise from +X.
    pub degrees: f64,
    /// Metres that it drifts along its normal for each metre of height.
    pub lean: f64,
    /// Metres that it cuts into the rock.
    pub depth: f64,
}

impl Joint {
    /// A joint with these fields.
    pub fn new(through: DVec2, degrees: f64, lean: f64, depth: f64) -> Self {
        Self {
            through,
            degrees,
            lean,
            depth,
        }
    }
}

impl Default for Weathering {
    fn default() -> Self {
        Self {
            waves: vec![[0.55, 0.044], [0.24, 0.022], [0.06, 0.006]],
            blocks: 0.03,
            scars: 0.045,
            spalls: 0.016,
            chips: 0.04,
            joints: Vec::new(),
        }
    }
}

impl Weathering {
    /// Multiplies every depth by `factor`.
    pub fn scale(&mut self, factor: f64) {
        let waves = self.waves.iter_mut().map(|wave| &mut wave[1]);
        let joints = self.joints.iter_mut().map(|joint| &mut joint.depth);
        let others = [
            &mut self.blocks,
            &mut self.scars,
            &mut self.spalls,
            &mut self.chips,
        ];
        waves
            .chain(joints)
            .chain(others)
            .for_each(|depth| *depth *= factor);
    }
}

/// A [`Weathering`] with its seeds drawn.
pub(super) struct Field<'a> {
    weathering: &'a Weathering,
    seed: Seed,
    joint_normals: Vec<DVec2>,
}

/// The fields that are drawn from one seed.
#[derive(Clone, Copy)]
pub(super) enum Noise {
    Wander,
    Block,
    Scar,
    Spall,
    Crack,
    Chip,
    Recess,
    Wave,
}

impl<'a> Field<'a> {
    pub fn new(weathering: &'a Weathering, seed: Seed) -> Self {
        let joint_normals = weathering
            .joints
            .iter()
            .map(|joint| bearing(joint.degrees))
            .collect();
        Self {
            weathering,
            seed,
            joint_normals,
        }
    }

    fn seed(&self, noise: Noise, index: usize) -> Seed {
        self.seed.index((index as u64) << 8 | noise as u64)
    }

    /// Smooth noise in −1..1 with features `size` metres across; `index` chooses among many.
    pub fn wave(&self, noise: Noise, index: usize, point: DVec3, size: f64) -> f64 {
        // Off the lattice, where gradient noise is always zero.
        noise3(self.seed(noise, index), (point / size + 0.37).to_array()).into()
    }

    /// Metres that the rock of `layer` is worn back at `point`; never negative.
    pub fn setback(&self, point: DVec3, layer: usize) -> f64 {
        let waves = self
            .weathering
            .waves
            .iter()
            .enumerate()
            .map(|(index, &[length, depth])| {
                depth * smoothstep(-0.7, 0.7, self.wave(Noise::Wave, index, point, length))
            });
        let wander = DVec2::from([0, 1].map(|axis| self.wave(Noise::Wander, axis, point, 0.33)));
        let bent = point + (wander * 0.05).extend(0.0);
        waves.sum::<f64>() + self.spall(point) + self.blocks(bent, layer).max(self.joints(bent))
    }

    fn spall(&self, point: DVec3) -> f64 {
        let stretched = point * DVec3::new(1.0, 1.0, 0.75) / SPALL_SIZE;
        let near = f64::from(cellular3(self.seed(Noise::Spall, 0), stretched.to_array()).f1);
        self.weathering.spalls * (1.0 - 1.5 * near * near).max(0.0)
    }

    fn blocks(&self, point: DVec3, layer: usize) -> f64 {
        let cell = cellular2(
            self.seed(Noise::Block, 0),
            (point.xy() / BLOCK_SIZE).to_array(),
        );
        let draw = |which: usize| {
            self.seed(Noise::Scar, which)
                .index(cell.id.into())
                .stream("")
                .unit()
        };
        // Each block is cut across every few layers, at heights of its own.
        let storey = (layer + (cell.id % 3) as usize * 2) / (2 + 2 * (cell.id >> 8 & 1) as usize);
        let fallen = smoothstep(0.72, 1.0, draw(1 + storey)).sqrt();
        let step = self.weathering.blocks * draw(0) + self.weathering.scars * fallen;

        let at_border = 1.0 - smoothstep(0.0, 0.14, f64::from(cell.f2 - cell.f1));
        let open = smoothstep(0.0, 0.45, self.wave(Noise::Crack, 0, point, 0.3));
        // Rain runs down the blocks, and flutes them.
        let flute = self
            .wave(Noise::Block, 1, point * DVec3::new(1.0, 1.0, 0.25), 0.085)
            .abs();
        (step + 1.3 * self.weathering.blocks * flute)
            .max(1.5 * self.weathering.blocks * at_border * open)
    }

    fn joints(&self, point: DVec3) -> f64 {
        let depth = |(joint, normal): (&Joint, &DVec2)| {
            let off = (point.xy() - joint.through).dot(*normal) - joint.lean * point.z;
            joint.depth * (1.0 - smoothstep(0.25, 1.0, off.abs() / JOINT_HALF_WIDTH))
        };
        let joints = self.weathering.joints.iter().zip(&self.joint_normals);
        // A joint gapes in some beds, and is almost shut in others.
        let gape = smoothstep(-0.5, 0.3, self.wave(Noise::Crack, 1, point, 0.3));
        gape * joints.map(depth).fold(0.0, f64::max)
    }

    /// Metres that are broken off the height of a hard bed's edge; `edge` counts from the bottom.
    pub fn chip(&self, point: DVec3, edge: usize) -> f64 {
        let broad = self.wave(Noise::Chip, edge, point, 0.19);
        let fine = self.wave(Noise::Chip, edge, point, 0.05);
        self.weathering.chips * smoothstep(-0.15, 0.75, broad + 0.45 * fine)
    }
}
