//! Evens out the stretch of a projected chart, by making each face as rigid as possible
//! (the energy of Liu and others, 2008), one vertex at a time so that no face ever folds.

use glam::{DMat2, DVec2};
use seastack_mesh::Groups;

use super::chart::Chart;
use crate::weld::picked;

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

fn shapes(chart: &Chart) -> impl Iterator<Item = Shape> {
    chart.triangles.iter().map(|&face| {
        let [a, b, c] = picked(&chart.positions, face);
        let (along, base) = (b - a).normalize_and_length();
        let apex = DVec2::new((c - a).dot(along), (c - a).cross(along).length());
        let (base, doubled) = (DVec2::X * base, base * apex.y);
        let gradients = [apex - base, -apex, base].map(|edge| edge.perp() / doubled);
        let [a, b, c] = picked(&chart.points, face);
        Shape {
            area: doubled / 2.0,
            gradients,
            map: outer(b - a, gradients[1]) + outer(c - a, gradients[2]),
            rotation: DMat2::IDENTITY,
        }
    })
}

/// How far the faces of a chart are from their true shapes.
#[derive(Clone, Copy)]
pub(super) struct Distortion {
    /// The sum over faces and their two principal directions of area × (stretch − 1)².
    pub total: f64,
    /// The greatest factor by which any length grows or shrinks; infinite if a face is folded.
    pub worst: f64,
}

pub(super) fn distortion(chart: &Chart) -> Distortion {
    let (mut total, mut worst) = (0.0, 1.0_f64);
    for Shape { area, map, .. } in shapes(chart) {
        let turning = (map.x_axis - map.y_axis.perp()).length() / 2.0;
        let mirroring = (map.x_axis + map.y_axis.perp()).length() / 2.0;
        let (most, least) = (turning + mirroring, turning - mirroring);
        total += area * (DVec2::new(most, least) - 1.0).length_squared();
        worst = worst.max(most).max(1.0 / least.max(0.0));
    }
    Distortion { total, worst }
}

/// Moves the points of `chart` so that its faces come nearer their true shapes. Those for which
/// `pinned` is true stay put.
pub(super) fn relax(chart: &mut Chart, pinned: &[bool]) {
    let mut shapes: Vec<Shape> = shapes(chart).collect();
    let fans = Groups::by_key(chart.points.len(), chart.triangles.as_flattened());

    for _ in 0..SWEEPS {
        for Shape { map, rotation, .. } in &mut shapes {
            let turn = (map.x_axis - map.y_axis.perp()).normalize_or(DVec2::X);
            *rotation = DMat2::from_cols(turn, turn.perp());
        }
        for (point, index) in chart.points.iter_mut().zip(0..) {
            if pinned.get(index as usize) == Some(&true) {
                continue;
            }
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
