//! Models of any format, as GLB files that the page can draw with nothing else.

use std::collections::BTreeSet;
use std::path::Path;

use seastack_files::{check_finished, is_ours};
use seastack_import::{Format, ReadOptions, limits};
use seastack_mesh::{Part, Up};
use serde_json::json;

use crate::PreviewError;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, PreviewError> {
    seastack_files::read(path, limits::FILE_BYTES).map_err(|why| PreviewError::in_file(path, why))
}

pub(crate) fn is_json(path: &Path) -> bool {
    (path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
}

pub(crate) fn axis_name(up: Up) -> &'static str {
    if up == Up::Z { "z" } else { "y" }
}

/// The axis that is up in the positions of the file at `path`.
pub(crate) fn up_of(path: &Path) -> Up {
    match Format::from_path(path) {
        Some(Format::Glb | Format::Gltf | Format::Obj) => Up::Y,
        Some(Format::Stl | Format::Ply) => Up::Z,
        _ => seastack_scene::load(path).map_or(Up::Y, |model| model.up),
    }
}

/// The model or JSON scene at `path`, turned to have Y up. It may link to files under `root`.
///
/// If it is not served as it is, its `extras.seastack` has `notes` on what is missing, and the axis
/// that was taken to be `up`.
pub(crate) fn of_model(path: &Path, root: &Path) -> Result<Vec<u8>, PreviewError> {
    check_finished(path).map_err(|error| PreviewError::in_file(path, error))?;
    if is_json(path) {
        let is_seen = |part: &Part| part.tags.get("collider") != Some("only");
        return of_scene(path, root, |parts| parts.retain(is_seen));
    }
    // Reading a document places every instance, which for a coast takes gigabytes.
    if is_ours(path) {
        let bytes = read(path)?;
        if is_self_contained(&bytes) {
            return Ok(bytes);
        }
    }
    let imported = ReadOptions::new().allow(root).read_document(path);
    let imported = imported.map_err(PreviewError::input)?;
    let (original, mut notes) = (imported.model, imported.notes);
    if original.model.triangle_count() == 0 {
        return Err(PreviewError::in_file(
            path,
            "the model has no faces to show",
        ));
    }
    for name in &original.missing_textures {
        let quoted = format!("{name:?}");
        if !notes
            .iter()
            .any(|note| note.contains(name) || note.contains(&quoted))
        {
            notes.push(format!("the texture {name} is missing or cannot be read"));
        }
    }
    let mut document = original.document;
    document.json["extras"] = json!({"seastack": {"notes": notes, "up": axis_name(up_of(path))}});
    (document.to_glb()).map_err(|error| PreviewError::in_file(path, error))
}

/// What always stops a walker in a level that has no collider of its own: neither doors nor keys.
pub(crate) fn solid(path: &Path, root: &Path) -> Result<Vec<u8>, PreviewError> {
    of_scene(path, root, |parts| {
        let keys = parts.iter().filter_map(|part| part.tags.get("lock"));
        let keys = BTreeSet::from_iter(keys.map(String::from));
        parts.retain(|Part { name, tags, .. }| {
            let is_door = tags.get("lock").or(tags.get("one_way_from")).is_some();
            tags.get("collider") != Some("none") && !is_door && !keys.contains(name)
        });
    })
}

fn of_scene(
    path: &Path,
    root: &Path,
    choose: impl FnOnce(&mut Vec<Part>),
) -> Result<Vec<u8>, PreviewError> {
    let mut model = seastack_scene::load_within(path, root).map_err(PreviewError::input)?;
    choose(&mut model.parts);
    seastack_export::glb_bytes(&model).map_err(|error| PreviewError::in_file(path, error))
}

/// Whether `bytes` are a whole GLB file that links to no other, and requires no extension.
fn is_self_contained(bytes: &[u8]) -> bool {
    /// Where the lengths of the file and of its JSON stand, and where that starts.
    const FILE_LENGTH: usize = 8;
    const JSON_LENGTH: usize = 12;
    const JSON: usize = 20;
    let word = |at| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let json = word(JSON_LENGTH).and_then(|length| bytes.get(JSON..)?.get(..length));
    bytes.starts_with(b"glTF")
        && word(FILE_LENGTH) == Some(bytes.len())
        && json.map(String::from_utf8_lossy).is_some_and(|json| {
            !json.contains("\"uri\"") && !json.contains("\"extensionsRequired\"")
        })
}
