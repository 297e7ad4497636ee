//! The lengths by which a mesh is judged and mended.

use seastack_mesh::Bounds;

/// The gate `hygiene` calls vertices doubled within this share of the diagonal, and a face flat
/// under its square. The rest allows for a model that mending makes a little larger.
const SPECK_SHARE: f64 = 1.02e-6;
/// The share of its own diagonal within which two places of one mesh are the same.
const TOLERANCE_SHARE: f64 = 1e-5;
/// Steps of a 32-bit float that rounding can put between two places that should be one.
const ROUNDING_STEPS: f64 = 2.0;

/// Lengths in the units of one mesh.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lengths {
    /// The diagonal of the box round the model.
    pub size: f64,
    /// The audit's tolerance: faces that are nearer lie in one plane.
    pub flush: f64,
    /// Places that are nearer are the same.
    pub tolerance: f64,
    /// The spacing of the numbers that positions will be stored in; 0 if they have 64 bits.
    pub step: f64,
    /// The length of one unit of the world, which in most formats is a metre.
    pub unit: f64,
}

impl Lengths {
    pub fn new(size: f64, flush: f64) -> Self {
        Self {
            size,
            flush,
            tolerance: flush,
            step: 0.0,
            unit: 1.0,
        }
    }

    /// For a mesh within `bounds` that no scene draws.
    pub fn of(bounds: Bounds) -> Self {
        let size = bounds.size().length();
        Self::new(size, TOLERANCE_SHARE * size)
    }

    /// For a mesh that is drawn `scale` times as large as it is stored.
    pub fn within(self, scale: f64) -> Self {
        Self {
            unit: self.unit / scale,
            ..Self::new(self.size / scale, self.flush / scale)
        }
    }

    /// For a mesh within `bounds` that is stored in 32 bits.
    pub fn narrowed(mut self, bounds: Bounds) -> Self {
        let farthest = bounds.min.abs().max(bounds.max.abs()).max_element();
        self.step = farthest * f64::from(f32::EPSILON);
        self.tolerance = self.tolerance.max(ROUNDING_STEPS * self.step);
        self
    }

    /// For a mesh within `bounds` that may be seen from close by, however large its scene is.
    pub fn close_up(mut self, bounds: Bounds) -> Self {
        self.size = self.size.min(bounds.size().length());
        let own = (TOLERANCE_SHARE * self.size).max(ROUNDING_STEPS * self.step);
        self.tolerance = self.tolerance.min(own);
        self
    }

    /// Vertices that are no farther apart are doubled, and a face under its square is flat.
    pub fn speck(self) -> f64 {
        SPECK_SHARE * self.size
    }

    /// The least width that a new face must have, to outlast rounding.
    pub fn hair(self) -> f64 {
        2.0 * self.speck().max(ROUNDING_STEPS * self.step)
    }
}
