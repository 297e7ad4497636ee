//! Flat polygons in space.

use glam::DVec3;

/// Twice the area of a face, along its normal.
#[inline]
pub fn area_vector([a, b, c]: [DVec3; 3]) -> DVec3 {
    (b - a).cross(c - a)
}

/// Leaves of a convex `polygon` the part where `height`, which is linear, is 0 or more.
///
/// ```
/// use seastack_mesh::{clip_polygon, glam::DVec3};
///
/// let mut polygon = vec![DVec3::ZERO, DVec3::X, DVec3::Y];
/// clip_polygon(&mut polygon, |at| at.x - at.y);
/// assert_eq!(polygon, [DVec3::ZERO, DVec3::X, DVec3::new(0.5, 0.5, 0.0)]);
/// ```
#[doc(alias = "Sutherland-Hodgman")]
pub fn clip_polygon(polygon: &mut Vec<DVec3>, height: impl Fn(DVec3) -> f64) {
    let count = polygon.len();
    for at in 0..count {
        let (from, to) = (polygon[at], polygon[(at + 1) % count]);
        let (start, end) = (height(from), height(to));
        if start >= 0.0 {
            polygon.push(from);
        }
        if start * end < 0.0 {
            polygon.push(from + (to - from) * (start / (start - end)));
        }
    }
    polygon.drain(..count);
}
