//! How large a model is, and how finely its coordinates can be trusted.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Model};

/// The tolerance as a share of the model's size. It covers text formats with six decimals down to
/// a model of 0.1 m, and is a hundredth of a pixel when the model fills a screen.
const SIZE_SHARE: f64 = 1e-5;

/// Steps of a 32-bit float that rounding can put between two faces that should touch.
const ROUNDING_STEPS: f64 = 2.0;

/// A coordinate was once a 32-bit float if it is within this share of a step of one. Text formats
/// print those with too few digits to give them back exactly.
const PRINTED_STEP: f64 = 1.0 / 16.0;

/// The tolerance of a thing of this `size`, whose 32-bit coordinates reach as far as `farthest`.
pub(crate) fn tolerance_at(size: f64, farthest: f64) -> f64 {
    (SIZE_SHARE * size).max(ROUNDING_STEPS * farthest * f64::from(f32::EPSILON))
}

pub(crate) struct Extent {
    pub bounds: Bounds,
    pub area: f64,
    /// The mean position of the surface.
    middle: DVec3,
}

impl Extent {
    pub fn of(model: &Model) -> Self {
        let mut bounds = Bounds::EMPTY;
        let (mut twice_area, mut moment) = (0.0, DVec3::ZERO);
        for part in &model.parts {
            for [a, b, c] in part.mesh.faces() {
                bounds.min = bounds.min.min(a.min(b).min(c));
                bounds.max = bounds.max.max(a.max(b).max(c));
                let weight = (b - a).cross(c - a).length();
                twice_area += weight;
                moment += (a + b + c) * weight;
            }
        }
        let middle = Some(moment / (3.0 * twice_area)).filter(|middle| middle.is_finite());
        Self {
            middle: middle.unwrap_or(bounds.centre()),
            area: twice_area / 2.0,
            bounds,
        }
    }

    /// See [`Subject::size`](crate::Subject::size) and
    /// [`Subject::tolerance`](crate::Subject::tolerance).
    pub fn size_and_tolerance(&self, model: &Model) -> (f64, f64) {
        if self.bounds.is_empty() {
            return (0.0, 0.0);
        }
        let corners = || {
            let meshes = model.parts.iter().map(|part| &part.mesh);
            meshes.flat_map(|mesh| {
                let indices = mesh.triangles.as_flattened().iter();
                indices.map(|&index| mesh.positions[index as usize])
            })
        };
        let squares = corners().map(|corner| corner.distance_squared(self.middle));
        let size = 2.0 * squares.fold(0.0, f64::max).sqrt();

        let farthest = self
            .bounds
            .min
            .abs()
            .max(self.bounds.max.abs())
            .max_element();
        let step = farthest * f64::from(f32::EPSILON);
        let was_narrow =
            |corner: DVec3| corner.abs_diff_eq(corner.as_vec3().as_dvec3(), step * PRINTED_STEP);
        let (by_size, by_rounding) = (SIZE_SHARE * size, ROUNDING_STEPS * step);
        let is_coarse = by_rounding > by_size && corners().all(was_narrow);
        (size, if is_coarse { by_rounding } else { by_size })
    }
}
