//! Axis-aligned boxes.

use glam::{DAffine3, DVec3};

/// An axis-aligned box.
#[doc(alias("AABB", "bounding box"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The low corner.
    pub min: DVec3,
    /// The high corner.
    pub max: DVec3,
}

impl Bounds {
    /// The box that holds nothing; a union with it changes nothing.
    pub const EMPTY: Self = Self {
        min: DVec3::INFINITY,
        max: DVec3::NEG_INFINITY,
    };

    /// The smallest box round `points`.
    #[inline]
    pub fn of(points: impl IntoIterator<Item = DVec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| Self {
            min: point.min(bounds.min),
            max: point.max(bounds.max),
        })
    }

    /// Whether the box holds no point.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.min.cmple(self.max).all()
    }

    /// The smallest box round both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    /// The box with every side moved out by `margin`.
    #[inline]
    #[must_use]
    pub fn grown(self, margin: f64) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// The box round this one once `transform` has moved it.
    #[inline]
    #[must_use]
    pub fn transformed(self, transform: DAffine3) -> Self {
        if self.is_empty() {
            return self;
        }
        let (mut min, mut max) = (transform.translation, transform.translation);
        for axis in 0..3 {
            let ends = [self.min, self.max].map(|end| transform.matrix3.col(axis) * end[axis]);
            min += ends[0].min(ends[1]);
            max += ends[0].max(ends[1]);
        }
        Self { min, max }
    }

    /// The lengths of the sides; zero for an empty box.
    #[inline]
    pub fn size(&self) -> DVec3 {
        (self.max - self.min).max(DVec3::ZERO)
    }

    /// The middle of the box.
    #[inline]
    pub fn centre(&self) -> DVec3 {
        (self.min + self.max) * 0.5
    }

    /// Whether the boxes overlap or touch.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        // One branch is quicker than six that are hard to foresee.
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    /// The square of the least distance between two boxes, which is 0 if they meet.
    #[inline]
    pub fn distance_squared(&self, other: &Self) -> f64 {
        let gap = (self.min - other.max).max(other.min - self.max);
        gap.max(DVec3::ZERO).length_squared()
    }

    /// Whether `point` is inside or on the box.
    #[inline]
    pub fn contains(&self, point: DVec3) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }
}
