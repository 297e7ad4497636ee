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

/// The ends of the line in which `face` crosses the level 0 of `height`, which is linear.
pub fn cut_face(face: [DVec3; 3], height: impl Fn(DVec3) -> f64) -> Option<[DVec3; 2]> {
    let heights = face.map(height);
    let mut crossings = [(0, 1), (1, 2), (2, 0)]
        .into_iter()
        .filter(|&(i, j)| (heights[i] < 0.0) != (heights[j] < 0.0))
        .map(|(i, j)| face[i].lerp(face[j], heights[i] / (heights[i] - heights[j])));
    Some([crossings.next()?, crossings.next()?])
}
