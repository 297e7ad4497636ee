//! The squared distance to a set of planes (Garland and Heckbert, 1997).

use std::ops::AddAssign;

use glam::DVec3;

/// A weighted sum of squared distances to planes, as a polynomial in the point, less its constant.
#[derive(Clone, Copy, Default)]
pub(super) struct Quadric {
    /// The factors of x², y² and z².
    squares: DVec3,
    /// The factors of xy, yz and zx.
    products: DVec3,
    linear: DVec3,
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
            weight,
        }
    }

    /// How much the weighted sum of the squared distances grows from `start` to `end`.
    #[inline]
    pub fn rise(&self, start: DVec3, end: DVec3) -> f64 {
        let sum =
            |at: DVec3| (self.squares * at + self.products * rotated(at) + self.linear).dot(at);
        sum(end) - sum(start)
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
        self.weight += other.weight;
    }
}
