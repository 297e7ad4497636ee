//! Reading a model as a glTF document, to be edited in place.

use std::path::Path;

use seastack_document::serde_json::json;
use seastack_mesh::Up;
use seastack_mesh::glam::{DAffine3, DVec3};

use crate::detect::detect;
use crate::error::{malformed, within};
use crate::original::{Original, missing_textures};
use crate::read::{from_file_with, parse_as};
use crate::reading::Reading;
use crate::{Cause, Format, ImportError, Imported, Model, ReadOptions, gltf, limits};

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
