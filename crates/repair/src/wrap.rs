//! The last resort: a new surface, just outside all that a mesh shuts in.

use seastack_mesh::Surface;
use seastack_mesh::glam::{DVec3, UVec3};
use seastack_meshgen::{Border, Grid3, contour};

use crate::Change;
use crate::draft::{Draft, Lineage, NO_VERTEX};

/// The most cells along the longest side, and the fewest.
const MOST_CELLS: f64 = 160.0;
const FEWEST_CELLS: f64 = 4.0;
/// The narrowest cell, in hairs. The smallest faces of a contour are a hundredth of a cell.
const NARROWEST_CELL: f64 = 200.0;
/// Cells from the mesh to its wrap. With over a half, no face can pass between two outer samples.
const OFFSET: f64 = 0.55;
/// Cells round the mesh, and the farthest that a distance is measured.
const MARGIN: f64 = 2.0;

/// Replaces the faces of `draft` by a contour of the distance from them, as seen from outside.
pub(crate) fn wrap(draft: &mut Draft) -> bool {
    let surface = Surface::new(draft.mesh().faces());
    let (bounds, hair) = (surface.bounds(), draft.lengths.hair());
    let longest = bounds.size().max_element();
    let cell = longest / (longest / (NARROWEST_CELL * hair)).clamp(FEWEST_CELLS, MOST_CELLS);
    if !(cell.is_normal() && cell > 0.0) {
        return false;
    }
    let origin = bounds.min - MARGIN * cell;
    let size = (bounds.size() / cell + 2.0 * MARGIN + 1.0)
        .ceil()
        .as_uvec3();
    let distance = |at: [u32; 3]| {
        let hit = surface.nearest(origin + UVec3::from(at).as_dvec3() * cell, MARGIN * cell);
        (hit.map_or(MARGIN, |hit| hit.distance / cell) - OFFSET) as f32
    };
    let Ok(skin) = contour(
        &from_outside(size.to_array(), distance),
        1.0,
        Border::Capped,
    ) else {
        return false;
    };

    let (skin, old) = (skin.welded(), draft.face_count() as u32);
    let placed = skin
        .positions
        .iter()
        .map(|&at| draft.add_point(origin + at * cell));
    let points = Vec::from_iter(placed);
    for corners in skin.triangles {
        let corners = corners.map(|corner| points[corner as usize]);
        let centre = corners.iter().map(|&at| draft.position(at)).sum::<DVec3>() / 3.0;
        let nearest = surface
            .nearest(centre, f64::INFINITY)
            .map_or(0, |hit| hit.face);
        let lineage: Lineage = draft.lineage(nearest).beside([NO_VERTEX; 3]);
        draft.push(corners, lineage);
    }
    draft.remove(0..old);
    draft.changes.add(Change::Wrapped, 1)
}

/// The `distance` at each sample that can be reached from a corner, and at those that stop the way.
/// All others are inside.
fn from_outside(size: [u32; 3], distance: impl Fn([u32; 3]) -> f32) -> Grid3<f32> {
    let mut field = Grid3::filled(size, f32::NAN);
    let mut waiting = vec![[0_u32; 3]];
    while let Some(at) = waiting.pop() {
        for (axis, step) in (0..3).flat_map(|axis| [(axis, -1), (axis, 1)]) {
            let mut next = at;
            next[axis] = at[axis].wrapping_add_signed(step);
            if let Some(value) = field.get_mut(next).filter(|value| value.is_nan()) {
                *value = distance(next);
                waiting.extend((*value >= 0.0).then_some(next));
            }
        }
    }
    field.map(|&value| if value.is_nan() { -1.0 } else { value })
}
