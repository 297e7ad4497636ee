//! Writing a model in the format that its file's name asks for.

use std::path::Path;

use crate::files::{extension, write_obj_set};
use crate::{ExportError, Model, glb_bytes, obj, ply_bytes, stl_bytes, write_file};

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
