//! The squared distance to a set of planes (Garland and Heckbert, 1997).

use std::ops::AddAssign;

use glam::DVec3;

/// A weighted sum of squared distances to planes, as a polynomial in the point.
#[derive(Clone, Copy, Default)]
pub(super) struct Quadric {
    /// The factors of x², y² and z².
    squares: DVec3,
    /// The factors of xy, yz and zx.
    products: DVec3,
    linear: DVec3,
    constant: f64,
    weight: f64,
}

impl Quadric {
    /// The plane through `point` with the unit `normal`.
    pub fn plane(point: DVec3, normal: DVec3, weight: f64) -> Self {
        let offset = -normal.dot(point);
        Self {
            squares: normal * normal * weight,
            products: normal * rotated(normal) * (2.0 * weight),
            linear: normal * (2.0 * offset * weight),
            constant: offset * offset * weight,
            weight,
        }
    }

    /// The weighted sum of the squared distances from `point` to the planes.
    #[inline]
    pub fn sum(&self, point: DVec3) -> f64 {
        let factors = self.squares * point + self.products * rotated(point) + self.linear;
        (factors.dot(point) + self.constant).abs()
    }

    /// The sum of the weights.
    #[inline]
    pub fn weight(&self) -> f64 {
        self.weight.abs() + f64::MIN_POSITIVE
    }

    /// The quadric that takes this one out of a sum.
    pub fn negated(self) -> Self {
        Self {
            squares: -self.squares,
            products: -self.products,
            linear: -self.linear,
            constant: -self.constant,
            weight: -self.weight,
        }
    }
}

#[inline]
fn rotated(v: DVec3) -> DVec3 {
    DVec3::new(v.y, v.z, v.x)
}

impl AddAssign for Quadric {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.squares += other.squares;
        self.products += other.products;
        self.linear += other.linear;
        self.constant += other.constant;
        self.weight += other.weight;
    }
}
