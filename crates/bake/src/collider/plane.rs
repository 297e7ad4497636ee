//! Planes, and the convex regions behind them.

use std::ops::Neg;

use glam::DVec3;
use seastack_mesh::Mesh;

use crate::weld::area_vector;

/// A point that is pushed behind one plane may come out through another, less far each time.
const CONFINING_ROUNDS: usize = 32;

/// The points whose product with the unit `normal` is `offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Plane {
    pub normal: DVec3,
    pub offset: f64,
}

impl Plane {
    pub fn through(point: DVec3, normal: DVec3) -> Self {
        let offset = normal.dot(point);
        Self { normal, offset }
    }

    /// Metres in front of the plane; negative behind it.
    #[inline]
    pub fn height(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.offset
    }

    /// The point of the plane that is nearest to `point`.
    pub fn foot(&self, point: DVec3) -> DVec3 {
        point - self.normal * self.height(point)
    }

    /// The part of a convex `polygon` that is behind the plane. Corners within `skin` metres of the
    /// plane count as on it.
    pub fn clip(&self, polygon: &[DVec3], skin: f64) -> Vec<DVec3> {
        let mut kept = Vec::with_capacity(polygon.len() + 1);
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (start, end) = (self.height(from), self.height(to));
            kept.extend((start <= skin).then_some(from));
            if start.min(end) < -skin && start.max(end) > skin {
                kept.push(from + (to - from) * (start / (start - end)));
            }
        }
        kept
    }
}

impl Neg for Plane {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            normal: -self.normal,
            offset: -self.offset,
        }
    }
}

/// The planes of the faces that have an area.
pub(super) fn face_planes(mesh: &Mesh) -> Vec<Plane> {
    let plane =
        |face: [DVec3; 3]| Some(Plane::through(face[0], area_vector(face).try_normalize()?));
    mesh.faces().filter_map(plane).collect()
}

/// A point near `point` that is behind all `planes`.
pub(super) fn confined(mut point: DVec3, planes: &[Plane]) -> DVec3 {
    for _ in 0..CONFINING_ROUNDS {
        let before = point;
        for plane in planes {
            if plane.height(point) > 0.0 {
                point = plane.foot(point);
            }
        }
        if point == before {
            break;
        }
    }
    point
}

/// [`confined`], and then moved towards `inside` for what that leaves: in a thin wedge, pushing
/// from plane to plane gains next to nothing.
pub(super) fn drawn_in(point: DVec3, planes: &[Plane], inside: DVec3) -> DVec3 {
    let point = confined(point, planes);
    let needed = |plane: &Plane| {
        let (over, under) = (plane.height(point), -plane.height(inside));
        (over > 0.0 && under > over).then(|| over / (over + under))
    };
    point.lerp(inside, planes.iter().filter_map(needed).fold(0.0, f64::max))
}

/// The least and the greatest product of `direction` with any of `points`.
pub(super) fn extent(points: &[DVec3], direction: DVec3) -> (f64, f64) {
    let products = points.iter().map(|point| point.dot(direction));
    let empty = (f64::INFINITY, f64::NEG_INFINITY);
    products.fold(empty, |(low, high), at| (low.min(at), high.max(at)))
}
