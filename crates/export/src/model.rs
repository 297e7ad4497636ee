//! What the writers of models share.

use std::path::Path;

use seastack_mesh::glam::DVec3;

use crate::files::{extension, write_obj_set};
use crate::{ExportError, Model, glb_bytes, obj, ply_bytes, stl_bytes, write_file};

/// At this many of its own diagonals from the origin, a model's 32-bit positions would have lost
/// a third of their bits.
const FAR_DIAGONALS: f64 = 256.0;

/// Writes `model` as GLB, OBJ, STL or PLY, by the extension of `path`.
///
/// An OBJ is Y-up, and its materials and their textures are written beside it; if one of those
/// names belongs to a file that Seastack did not write, nothing is. For the others, see
/// [`glb_bytes`], [`stl_bytes`] and [`ply_bytes`].
pub fn write_model(model: &Model, path: &Path) -> Result<(), ExportError> {
    match (extension(path).as_str(), path.parent(), path.file_name()) {
        ("glb", ..) => write_file(path, &glb_bytes(model)?),
        ("stl", ..) => write_file(path, &stl_bytes(model)?),
        ("ply", ..) => write_file(path, &ply_bytes(model)?),
        ("obj", Some(folder), Some(name)) => {
            write_obj_set(folder, &obj::files(model, name.as_ref())?)
        }
        _ => Err(ExportError::UnknownFormat {
            path: path.to_owned(),
            known: ".glb, .obj, .stl or .ply",
        }),
    }
}

/// A point near `model`, if it lies too far from the origin for 32-bit positions.
pub(crate) fn far_centre(model: &Model) -> Option<DVec3> {
    let bounds = model.bounds();
    let diagonal = bounds.size().length().max(1.0);
    let is_far = !bounds.is_empty() && bounds.centre().length() > FAR_DIAGONALS * diagonal;
    is_far.then(|| bounds.centre().round())
}

/// Refuses a model that no format can hold.
pub(crate) fn check(model: &Model) -> Result<(), ExportError> {
    for part in &model.parts {
        let mesh = &part.mesh;
        let cause = if !mesh.is_consistent() {
            "an index names no vertex, or an attribute has the wrong length"
        } else if !mesh.positions.iter().all(|p| p.as_vec3().is_finite()) {
            "a position is NaN, infinite or too large for 32 bits"
        } else if !mesh.uvs.iter().all(|uv| uv.is_finite()) {
            "a texture coordinate is NaN or infinite"
        } else if part.material.is_some() && model.material_of(part).is_none() {
            "its material is not in the model"
        } else {
            continue;
        };
        let part = part.name.clone();
        return Err(ExportError::BrokenPart { part, cause });
    }
    Ok(())
}
