//! Faces that stand on edge in a simplified height field.
//!
//! Three vertices that are in line on the map, as those of a border are, span an upright face.

use seastack_mesh::glam::DVec2;
use seastack_mesh::{Mesh, NO_TWIN, area_vector, next_half_edge, twin_half_edges};

/// The cosine of a slope of 55°, which no turf or sand has.
const STEEP: f64 = 0.57;
/// Metres by which a flipped edge may miss the true ground, and the points of it that are tried.
const MAX_ERROR: f64 = 0.3;
const PROBES: u32 = 12;

/// Flips an edge of each steep face of `ground`, for as long as that makes one less steep and
/// keeps it near `height`.
pub(super) fn lay_flat(ground: &mut Mesh, height: impl Fn(DVec2) -> f64) {
    let Mesh {
        positions,
        triangles,
        ..
    } = ground;
    let levelness = |face: [u32; 3]| {
        let corners = face.map(|at| positions[at as usize]);
        area_vector(corners).normalize_or_zero().z
    };
    loop {
        let twins = twin_half_edges(positions.len(), triangles);
        let mut is_flipped = vec![false; triangles.len()];
        for (edge, &twin) in twins.iter().enumerate().filter(|it| *it.1 != NO_TWIN) {
            let faces = [edge / 3, twin as usize / 3];
            let before = faces.map(|face| levelness(triangles[face]));
            if before[0] > STEEP || faces.iter().any(|&face| is_flipped[face]) {
                continue;
            }
            let corner = |edge: usize| triangles.as_flattened()[edge];
            let tip = |edge: usize| corner(next_half_edge(next_half_edge(edge)));
            let (ours, theirs) = (tip(edge), tip(twin as usize));
            let flipped = [
                [ours, corner(edge), theirs],
                [theirs, corner(twin as usize), ours],
            ];
            let least = before[0].min(before[1]).max(0.0);
            let is_true = |probe: u32| {
                let share = f64::from(probe) / f64::from(PROBES);
                let at = positions[ours as usize].lerp(positions[theirs as usize], share);
                (at.z - height(at.truncate())).abs() < MAX_ERROR
            };
            if flipped.iter().all(|&face| levelness(face) > least) && (1..PROBES).all(is_true) {
                for (face, corners) in faces.into_iter().zip(flipped) {
                    (triangles[face], is_flipped[face]) = (corners, true);
                }
            }
        }
        if !is_flipped.contains(&true) {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use seastack_mesh::glam::dvec3;

    use super::*;

    #[test]
    fn a_fin_on_a_border_becomes_part_of_the_slope() {
        let border = [
            dvec3(0.0, 0.0, 0.0),
            dvec3(5.0, 0.0, 1.0),
            dvec3(10.0, 0.0, 0.0),
        ];
        let positions = [&border[..], &[dvec3(5.0, 8.0, 0.0)]].concat();
        let mut ground = Mesh::new(positions, vec![[0, 1, 2], [0, 2, 3]]);
        lay_flat(&mut ground, |_| 0.0);
        assert_eq!(ground.triangles[0], [0, 1, 2]);
        lay_flat(&mut ground, |at| 1.0 - at.y / 8.0);
        assert_eq!(ground.triangles, [[1, 2, 3], [3, 0, 1]]);
    }
}
