//! Evens out the stretch of a projected chart, by making each face as rigid as possible
//! (the energy of Liu and others, 2008), one vertex at a time so that no face ever folds.

use glam::{DMat2, DVec2, DVec3};
use seastack_mesh::Groups;

/// Enough for ledges and lumps. Stretch on the scale of the whole chart goes more slowly, but
/// projection leaves little of that.
const SWEEPS: usize = 16;
/// Each step goes this many times as far as the best place, which spreads changes faster.
const OVERSHOOT: f64 = 1.7;
/// No step shrinks a face to under this share of its true area.
const MIN_AREA_SHARE: f64 = 0.3;

/// A face in its own plane.
struct Shape {
    area: f64,
    /// The gradient of each corner's barycentric weight.
    gradients: [DVec2; 3],
    /// From that plane to the chart.
    map: DMat2,
    /// The rotation that is nearest to `map`.
    rotation: DMat2,
}

/// Moves `points`, the flattened `positions`, so that `triangles` come nearer their true shapes.
pub(super) fn relax(points: &mut [DVec2], positions: &[DVec3], triangles: &[[u32; 3]]) {
    let shape = |face: &[u32; 3]| {
        let [a, b, c] = face.map(|at| positions[at as usize]);
        let (along, base) = (b - a).normalize_and_length();
        let apex = DVec2::new((c - a).dot(along), (c - a).cross(along).length());
        let (base, doubled) = (DVec2::X * base, base * apex.y);
        let gradients = [apex - base, -apex, base].map(|edge| edge.perp() / doubled);
        let terms = (0..3).map(|k| outer(points[face[k] as usize], gradients[k]));
        Shape {
            area: doubled / 2.0,
            gradients,
            map: terms.sum(),
            rotation: DMat2::IDENTITY,
        }
    };
    let mut shapes: Vec<Shape> = triangles.iter().map(shape).collect();
    let fans = Groups::by_key(points.len(), triangles.as_flattened());

    for _ in 0..SWEEPS {
        for Shape { map, rotation, .. } in &mut shapes {
            let turn = (map.x_axis - map.y_axis.perp()).normalize_or(DVec2::X);
            *rotation = DMat2::from_cols(turn, turn.perp());
        }
        for (point, index) in points.iter_mut().zip(0..) {
            let fan = fans.get(index).iter();
            let fan = fan.map(|&corner| (corner as usize / 3, corner as usize % 3));
            let (mut pull, mut stiffness) = (DVec2::ZERO, 0.0);
            for (face, place) in fan.clone() {
                let (shape, gradient) = (&shapes[face], shapes[face].gradients[place]);
                pull += (shape.rotation - shape.map) * gradient * shape.area;
                stiffness += gradient.length_squared() * shape.area;
            }
            let step = pull * (OVERSHOOT / stiffness);
            let moved =
                |shape: &Shape, place: usize| shape.map + outer(step, shape.gradients[place]);
            let is_safe = |(face, place): (usize, usize)| {
                let floor = shapes[face].map.determinant().min(MIN_AREA_SHARE);
                moved(&shapes[face], place).determinant() >= floor
            };
            if fan.clone().all(is_safe) {
                *point += step;
                for (face, place) in fan {
                    shapes[face].map = moved(&shapes[face], place);
                }
            }
        }
    }
}

#[inline]
fn outer(column: DVec2, row: DVec2) -> DMat2 {
    DMat2::from_cols(column * row.x, column * row.y)
}
