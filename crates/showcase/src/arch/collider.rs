//! Five convex hulls: the legs, the roof, the stack and the tile.

use seastack_bake::convex_hull;
use seastack_mesh::Model;
use seastack_mesh::glam::DVec3;
use seastack_ship::Collision;

use super::Built;
use super::rock::{BOUNDS, OPENING};

/// The tag and the value that choose the parts of each hull, and its triangles.
const HULLS: [(&str, &str, usize); 5] = [
    ("column", "leg A", 56),
    ("column", "leg B", 52),
    ("column", "roof", 60),
    ("column", "stack", 56),
    ("part", "tile", 44),
];
/// Over this height the legs curve in to the crown. A hull round that curve would cut straight
/// across the opening to the foot, so the hulls leave it out.
const SHOULDER: f64 = BOUNDS[8];

const MAX_TRIANGLES: usize = 270;
/// Metres of water over the tile that its one hull fills, at the most.
const MAX_ERROR: f64 = 0.3;
/// Metres that the grass and the curve of the opening stand out of the hulls.
const MAX_EXPOSED: f64 = 0.2;
/// The width and height of a box that must pass through the opening, and a point within that.
const PASSER: [f64; 2] = [0.2, 0.55];
const IN_OPENING: [f64; 2] = [-0.2, 0.4];

pub(super) fn hulls(model: &Model) -> Built<Collision> {
    let mut hulls = Vec::new();
    for (tag, value, triangles) in HULLS {
        let parts = model
            .parts
            .iter()
            .filter(|part| part.tags.get(tag) == Some(value));
        let mut points: Vec<DVec3> = parts
            .flat_map(|part| part.mesh.positions.iter().copied())
            .collect();
        if value.starts_with("leg") {
            let off_centre = |point: &DVec3| (point.x - OPENING.x).abs();
            let below = points.iter().filter(|point| point.z < SHOULDER);
            let clear = below.map(off_centre).fold(f64::MAX, f64::min);
            points.retain(|point| off_centre(point) >= clear);
        }
        hulls.push((value.replace(' ', "_"), convex_hull(&points, triangles)?));
    }
    let collider = Collision::hulls(hulls, MAX_TRIANGLES).within(MAX_ERROR);
    Ok(collider.exposing(MAX_EXPOSED).passing(IN_OPENING, PASSER))
}
