//! Points as blends of a triangle's corners, and the nearest such point.

use glam::DVec3;

/// A triangle that is narrower than this share of its length has a normal of rounding alone.
const LEAST_WIDTH: f64 = 1e-12;

/// A triangle, ready for finding points on it.
#[derive(Clone, Copy, Debug)]
pub struct Barycentric {
    corners: [DVec3; 3],
    normal: DVec3,
    /// The gradients of the second and third weights; NaN if there is no plane.
    gradients: [DVec3; 2],
}

/// The point of a triangle that is nearest to another point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Nearest {
    /// The point itself.
    pub position: DVec3,
    /// The share of each corner in it.
    pub weights: DVec3,
    /// The square of its distance from the other point.
    pub distance_squared: f64,
}

impl Barycentric {
    /// The triangle with these corners, which may lie on a line or at one place.
    #[inline]
    pub fn new(corners @ [a, b, c]: [DVec3; 3]) -> Self {
        let across = (b - a).cross(c - a);
        let length_squared = a.distance_squared(b) + a.distance_squared(c);
        let doubled_area = across.length();
        let has_plane = doubled_area > LEAST_WIDTH * length_squared;
        let scale = if has_plane { doubled_area } else { f64::NAN }.recip();
        let normal = across * scale;
        Self {
            corners,
            normal,
            gradients: [(c - a).cross(normal) * scale, normal.cross(b - a) * scale],
        }
    }

    /// The corners.
    #[inline]
    pub fn corners(&self) -> &[DVec3; 3] {
        &self.corners
    }

    /// The unit normal; NaN if the corners lie on a line.
    #[inline]
    pub fn normal(&self) -> DVec3 {
        self.normal
    }

    /// How the weights change over `offset`; NaN if the corners lie on a line.
    #[inline]
    pub fn shift(&self, offset: DVec3) -> DVec3 {
        let (second, third) = (self.gradients[0].dot(offset), self.gradients[1].dot(offset));
        DVec3::new(-second - third, second, third)
    }

    /// The weights of the point of the plane under `point`. Beyond a side, that of the opposite
    /// corner is negative.
    #[inline]
    pub fn weights(&self, point: DVec3) -> DVec3 {
        DVec3::X + self.shift(point - self.corners[0])
    }

    /// The point of the triangle that is nearest to `point`.
    #[doc(alias = "closest point")]
    #[inline]
    pub fn nearest(&self, point: DVec3) -> Nearest {
        let weights = self.weights(point);
        let within = weights.cmpge(DVec3::ZERO);
        if within.all() {
            let height = (point - self.corners[0]).dot(self.normal);
            return Nearest {
                position: point - self.normal * height,
                weights,
                distance_squared: height * height,
            };
        }
        let mut best = Nearest {
            position: self.corners[0],
            weights: DVec3::X,
            distance_squared: f64::INFINITY,
        };
        let mut try_side = |from: usize, to: usize| {
            let side = self.corners[to] - self.corners[from];
            let offset = point - self.corners[from];
            let along = offset.dot(side) / side.length_squared();
            // A side of no length gives NaN, which fails this comparison.
            let along = if along > 0.0 { along.min(1.0) } else { 0.0 };
            let distance_squared = offset.distance_squared(side * along);
            if distance_squared < best.distance_squared {
                best = Nearest {
                    position: self.corners[from] + side * along,
                    weights: DVec3::AXES[from] * (1.0 - along) + DVec3::AXES[to] * along,
                    distance_squared,
                };
            }
        };
        for (from, to, is_within) in [(0, 1, within.z), (1, 2, within.x), (2, 0, within.y)] {
            if !is_within {
                try_side(from, to);
            }
        }
        best
    }
}
