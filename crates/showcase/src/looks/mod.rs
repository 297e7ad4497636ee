//! Materials, as functions from a point of a surface to its look.

pub(crate) mod plants;
pub(crate) mod rock;
pub(crate) mod shore;
pub(crate) mod water;
pub(crate) mod waterline;

use seastack_mesh::glam::{DVec3, Vec3};
use seastack_procgen::{Cell, Seed, cellular2, cellular3, noise3, noise3_each};

/// Independent fields of noise from one seed, picked by number.
#[derive(Clone)]
pub(crate) struct Patterns([Seed; 32]);

impl Patterns {
    pub fn new(seed: Seed) -> Self {
        Self(std::array::from_fn(|index| seed.index(index as u64)))
    }

    /// Smooth noise in about −0.7..0.7, with features `size` metres across.
    #[inline]
    pub fn noise(&self, field: usize, point: DVec3, size: f64) -> f32 {
        self.stretched(field, point, DVec3::splat(size))
    }

    /// [`Self::noise`] with a size of its own along each axis.
    #[inline]
    pub fn stretched(&self, field: usize, point: DVec3, size: DVec3) -> f32 {
        noise3(self.0[field], in_cells(point, size))
    }

    /// [`Self::stretched`] for each of some fields and sizes, in about the time of two.
    #[inline(always)]
    pub fn several<const N: usize>(
        &self,
        point: DVec3,
        fields: [(usize, [f64; 3]); N],
    ) -> [f32; N] {
        // A loop unrolls, so that the sizes fold into constants; `array::map` does not.
        let mut samples = [(self.0[0], [0.0; 3]); N];
        for (sample, (field, size)) in samples.iter_mut().zip(fields) {
            *sample = (self.0[field], in_cells(point, size.into()));
        }
        noise3_each(samples)
    }

    /// Cells `size` metres across, which fill space.
    #[inline]
    pub fn cells(&self, field: usize, point: DVec3, size: DVec3) -> Cell {
        cellular3(self.0[field], (point / size).to_array())
    }

    /// Cells `size` metres across, which tile the ground.
    #[inline]
    pub fn tiles(&self, field: usize, point: DVec3, size: f64) -> Cell {
        cellular2(self.0[field], [point.x / size, point.y / size])
    }

    /// A number from 0 to 1 that depends on `key` alone.
    pub fn draw(&self, field: usize, key: u64) -> f32 {
        share((self.0[field].index(key).bits() >> 32) as u32)
    }
}

/// `point` in lattice cells of `size`, turned about Z so that they do not line up with walls.
#[inline(always)]
fn in_cells(point: DVec3, size: DVec3) -> [f64; 3] {
    let DVec3 { x, y, z } = point * size.recip();
    [0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y, z + 0.31]
}

/// Random bits as a number from 0 to 1.
#[inline]
pub(crate) fn share(bits: u32) -> f32 {
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// The colour that is the share `along` of the way through `stops`.
#[inline]
pub(crate) fn gradient(stops: &[[f32; 3]], along: f32) -> Vec3 {
    let place = along.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let below = (place as usize).min(stops.len() - 2);
    Vec3::from(stops[below]).lerp(stops[below + 1].into(), place - below as f32)
}
