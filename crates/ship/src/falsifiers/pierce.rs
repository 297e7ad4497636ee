//! The smallest self-intersection that a model has room for.

use seastack_mesh::Model;
use seastack_mesh::glam::DVec3;

/// How deep an edge must pass through a face, as a share of the model's diagonal: ten times the
/// depth under which the audit calls it touching.
const DEPTH: f64 = 2e-4;

/// Moves one vertex of the largest part so that an edge of it passes through a face nearby.
///
/// The move is as short as can be and stays inside the model's box, so that the shape, the size and
/// the distance from the levels of detail hardly change.
pub(super) fn pierce(model: &mut Model) {
    let bounds = model.bounds();
    let depth = DEPTH * bounds.size().length();
    let room = bounds.grown(-depth);
    let meshes = model.parts.iter().map(|part| &part.mesh);
    let Some(mesh) = meshes.max_by_key(|mesh| mesh.triangles.len()) else {
        return;
    };
    let mesh = mesh.welded();
    let position = |vertex: u32| mesh.positions[vertex as usize];
    let mut faces_at = vec![Vec::new(); mesh.positions.len()];
    for face in &mesh.triangles {
        (face.iter()).for_each(|&vertex| faces_at[vertex as usize].push(*face));
    }

    let mut shortest: Option<[DVec3; 2]> = None;
    let edges = (mesh.triangles.iter()).flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
    for [moved, fixed] in edges {
        let ring = faces_at[fixed as usize].as_flattened().iter();
        let beyond = ring.flat_map(|&vertex| &faces_at[vertex as usize]);
        for face in beyond.filter(|face| !face.contains(&moved) && !face.contains(&fixed)) {
            let [a, b, c] = face.map(position);
            let centre = (a + b + c) / 3.0;
            let overshoot = (centre - position(fixed)) / 2.0;
            let (from, to) = (position(moved), centre + overshoot);
            let is_deep = overshoot
                .dot((b - a).cross(c - a).normalize_or_zero())
                .abs()
                > depth;
            let is_shorter = shortest.is_none_or(|[p, q]| from.distance(to) < p.distance(q));
            if is_deep && is_shorter && room.contains(from) && room.contains(to) {
                shortest = Some([from, to]);
            }
        }
    }
    if let Some([from, to]) = shortest {
        let parts = model.parts.iter_mut();
        let positions = parts.flat_map(|part| &mut part.mesh.positions);
        positions.filter(|at| **at == from).for_each(|at| *at = to);
    }
}
