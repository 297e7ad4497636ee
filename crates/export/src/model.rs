//! What the writers of models share.

use seastack_mesh::Bounds;
use seastack_mesh::glam::DVec3;

use crate::{ExportError, Material, Model, Part};

/// At this many of its own diagonals from the origin, a model's 32-bit positions would have lost
/// a third of their bits.
const FAR_DIAGONALS: f64 = 256.0;

/// A point near `model`, if it lies too far from the origin for 32-bit positions.
pub(crate) fn far_centre(model: &Model) -> Option<DVec3> {
    far_from_origin(model.bounds())
}

pub(crate) fn far_from_origin(bounds: Bounds) -> Option<DVec3> {
    let diagonal = bounds.size().length().max(1.0);
    let is_far = !bounds.is_empty() && bounds.centre().length() > FAR_DIAGONALS * diagonal;
    is_far.then(|| bounds.centre().round())
}

/// Refuses a model that no format can hold.
pub(crate) fn check(model: &Model) -> Result<(), ExportError> {
    check_parts(&model.parts, &model.materials)
}

pub(crate) fn check_parts(parts: &[Part], materials: &[Material]) -> Result<(), ExportError> {
    for part in parts {
        let mesh = &part.mesh;
        let cause = if !mesh.is_consistent() {
            "an index names no vertex, or an attribute has the wrong length"
        } else if !mesh.positions.iter().all(|p| p.as_vec3().is_finite()) {
            "a position is NaN, infinite or too large for 32 bits"
        } else if !mesh
            .uvs
            .iter()
            .chain(&mesh.second_uvs)
            .all(|uv| uv.is_finite())
        {
            "a texture coordinate is NaN or infinite"
        } else if part.material.is_some_and(|index| index >= materials.len()) {
            "its material is not in the model"
        } else {
            continue;
        };
        let part = part.name.clone();
        return Err(ExportError::BrokenPart { part, cause });
    }
    Ok(())
}
