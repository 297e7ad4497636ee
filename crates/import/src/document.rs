//! Reading a model as a glTF document, to be edited in place.

use std::collections::BTreeSet;
use std::path::Path;

use seastack_document::Document;
use seastack_document::serde_json::json;
use seastack_mesh::Up;
use seastack_mesh::glam::{DAffine3, DVec3};

use crate::detect::detect;
use crate::error::{malformed, within};
use crate::read::{from_file_with, parse_as};
use crate::reading::Reading;
use crate::{Cause, Format, ImportError, Imported, Material, Model, ReadOptions, gltf, limits};

/// A user's file, whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Original {
    /// All that it holds. Compressed geometry is unpacked.
    pub document: Document,
    /// What it draws, as [`ReadOptions::read`] gives it, but with no texture decoded.
    pub model: Model,
    /// Each copy of a mesh that its scene draws.
    pub placements: Vec<Placement>,
    /// For each skin, from the space of its mesh to that of each joint.
    pub inverse_binds: Vec<Vec<DAffine3>>,
    /// The materials of the document, in their order.
    pub materials: Vec<Material>,
    /// For each material, the n of the two `TEXCOORD_n` that its samplings call the first and the
    /// second set. Their transforms start from the coordinates as they are stored.
    pub uv_sets: Vec<[u32; 2]>,
    /// What the document no longer has, a line each.
    pub dropped: Vec<String>,
    /// The names of the textures whose files could not be opened, or hold no image.
    pub missing_textures: Vec<String>,
}

/// One copy of a mesh in a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// The index of its node in the document.
    pub node: usize,
    /// The index of the mesh.
    pub mesh: usize,
    /// From the space of the mesh to the world. A skinned mesh goes with its first joint.
    pub transform: DAffine3,
}

pub(crate) fn missing_textures(materials: &[Material]) -> Vec<String> {
    let textures = materials.iter().flat_map(Material::textures);
    let missing = textures.filter(|one| one.fault.is_some() && one.size().is_none());
    Vec::from_iter(BTreeSet::from_iter(missing.map(|one| one.name.clone())))
}

impl ReadOptions {
    /// Reads a file as a glTF document. Other formats are turned into one.
    pub fn read_document(&self, path: &Path) -> Result<Imported<Original>, ImportError> {
        from_file_with(path, Reading::new(self, Some(path), true), original)
    }

    /// [`Self::read_document`] from memory. No linked file is opened.
    pub fn read_document_bytes(&self, bytes: &[u8]) -> Result<Imported<Original>, ImportError> {
        Ok(original(bytes, None, Reading::new(self, None, true))?)
    }
}

fn original(
    bytes: &[u8],
    named: Option<Format>,
    reading: Reading,
) -> Result<Imported<Original>, Cause> {
    within(bytes.len() as u64, limits::FILE_BYTES, "bytes")?;
    let (format, plain) = detect(bytes, named)?;
    let options = reading.options;
    let model = match format {
        Format::Glb => gltf::original_of_binary(&plain, &reading)?,
        Format::Gltf => gltf::original(&plain, None, &reading)?,
        #[cfg(feature = "fbx")]
        Format::Fbx => {
            reading.decodes_textures.set(true);
            let (document, missing) = crate::fbx::document::read(&plain, &reading)?;
            converted(&document.to_glb().map_err(unwritable)?, missing, &reading)?
        }
        _ => {
            reading.decodes_textures.set(true);
            let flat: Model = parse_as(format, &plain, &reading)?;
            let missing = missing_textures(&flat.materials);
            let glb = seastack_export::graph_glb_bytes(&crate::objects::graph(flat));
            // The writer has turned it to have Y up.
            let model = converted(&glb.map_err(unwritable)?, missing, &reading)?;
            return Ok(reading.finish(model, format));
        }
    };
    let model = match options.up {
        Some(Up::Z) => stood_up(model),
        _ => model,
    };
    Ok(reading.finish(model, format))
}

/// The file that `reading` has turned into `glb`.
fn converted(glb: &[u8], missing: Vec<String>, reading: &Reading) -> Result<Original, Cause> {
    let mut original = gltf::original_of_binary(glb, &Reading::new(reading.options, None, true))?;
    original.dropped.extend(reading.left_out.take());
    original.missing_textures = missing;
    Ok(original)
}

fn unwritable(error: impl ToString) -> Cause {
    malformed(error.to_string())
}

/// `original`, which was drawn with Z up, below a node that turns it to have Y up.
fn stood_up(mut original: Original) -> Original {
    // A quaternion would round.
    let matrix = [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1];
    let node = json!({ "name": "Z up", "matrix": matrix });
    original.document.hang_below(node);
    let turn = DAffine3::from_cols(DVec3::X, DVec3::NEG_Z, DVec3::Y, DVec3::ZERO);
    for placement in &mut original.placements {
        placement.transform = turn * placement.transform;
    }
    original.model.up = Up::Z;
    original.model = original.model.with_up(Up::Y);
    original
}
