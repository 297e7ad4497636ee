//! Mending a file, in its own format.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use seastack_export::{ExportError, glb_origin, obj_bytes, ply_bytes, stl_bytes};
use seastack_files::decode;
use seastack_import::{Format, Imported, Original, ReadOptions};
use seastack_mesh::Model;
use seastack_mesh::glam::DVec3;

use crate::findings::Findings;
use crate::output::{Files, copies, read};
use crate::{Changes, FixError, document, model};

/// All but what the name in a URI may hold as it is.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// What is to be written for one file.
pub(crate) struct Mended {
    pub files: Files,
    pub changes: Changes,
    /// What the format of the result could not keep.
    pub notes: Vec<String>,
    /// The real paths of the files that the input links to.
    pub links: Vec<PathBuf>,
}

/// Mends the file at `path`, which `reader` has `imported`.
pub(crate) fn mend(
    path: &Path,
    imported: Imported,
    reader: &ReadOptions,
    findings: &Findings,
) -> Result<Mended, FixError> {
    let name = PathBuf::from(path.file_name().unwrap_or_default());
    let mut mended = match imported.format {
        Format::Obj | Format::Stl | Format::Ply => of_model(path, &name, imported, findings)?,
        _ => of_document(path, &name, reader.read_document(path)?, findings)?,
    };
    if mended.changes.is_empty() {
        mended.files = copies(path, &mended.links)?;
        mended.files.push((name, read(path)?));
    }
    Ok(mended)
}

impl Mended {
    fn new(changes: Changes, links: Vec<PathBuf>) -> Self {
        Self {
            files: Files::new(),
            changes,
            notes: Vec::new(),
            links,
        }
    }
}

fn of_model(
    path: &Path,
    name: &Path,
    imported: Imported,
    findings: &Findings,
) -> Result<Mended, FixError> {
    let Imported {
        mut model,
        format,
        links,
        notes,
        ..
    } = imported;
    let mut mended = Mended::new(Changes::default(), links);
    if findings.is_stated_solid {
        return Ok(mended);
    }
    // The bounds of a model with broken indices cannot be taken, so it is first mended as it is.
    let is_narrow = |model: &Model| format != Format::Obj && glb_origin(model) == DVec3::ZERO;
    let is_sound = model.parts.iter().all(|part| part.mesh.is_consistent());
    let was_narrow = is_sound && is_narrow(&model);
    mended.changes = model::mend(&mut model, findings, was_narrow);
    if mended.changes.is_empty() {
        return Ok(mended);
    }
    if is_narrow(&model) && round(&mut model) {
        mended
            .changes
            .add_all(&model::mend(&mut model, findings, true));
    }
    if model.triangle_count() == 0 {
        return Err(FixError::NoFaces { path: path.into() });
    }

    mended.notes = notes;
    let bytes = match format {
        Format::Obj => {
            mended.files = copies(path, &mended.links)?;
            let text = read(path)?;
            let text = decode(&text).text;
            let operands = |keyword| {
                let statements = text
                    .lines()
                    .filter_map(|line| line.trim().split_once(char::is_whitespace));
                statements
                    .filter(move |one| one.0 == keyword)
                    .map(|one| one.1.trim())
            };
            if operands("f").any(|corners| corners.split_whitespace().nth(3).is_some()) {
                mended
                    .notes
                    .push("its polygons are written as triangles".into());
            }
            if operands("s").any(|group| !["0", "off"].contains(&group)) {
                mended
                    .notes
                    .push("its smoothing groups are not written".into());
            }
            if ["p", "l", "curv"]
                .into_iter()
                .any(|kind| operands(kind).next().is_some())
            {
                (mended.notes).push("its points, lines and curves are not written".into());
            }
            obj_bytes(
                &model,
                &Vec::from_iter(operands("mtllib").map(String::from)),
            )?
        }
        Format::Ply => {
            let kept = "positions, normals, UVs and colours";
            mended.notes.push(format!(
                "it is written as binary triangles, with only {kept}"
            ));
            ply_bytes(&model)?
        }
        _ => {
            if model.parts.len() > 1 {
                mended
                    .notes
                    .push("its named solids are written as one".into());
            }
            stl_bytes(&model)?
        }
    };
    mended.files.push((name.into(), bytes));
    Ok(mended)
}

/// Rounds positions to 32 bits, and returns whether that moved any.
fn round(model: &mut Model) -> bool {
    let mut has_moved = false;
    for position in model
        .parts
        .iter_mut()
        .flat_map(|part| &mut part.mesh.positions)
    {
        let rounded = position.as_vec3().as_dvec3();
        has_moved |= std::mem::replace(position, rounded) != rounded;
    }
    has_moved
}

fn of_document(
    path: &Path,
    name: &Path,
    imported: Imported<Original>,
    findings: &Findings,
) -> Result<Mended, FixError> {
    let Imported {
        model: mut original,
        format,
        links,
        ..
    } = imported;
    let mut mended = Mended::new(Changes::default(), links);
    if !findings.is_stated_solid {
        mended.changes = document::mend(&mut original, findings);
    }
    if mended.changes.is_empty() {
        return Ok(mended);
    }
    let Original {
        document, dropped, ..
    } = original;
    if document.meshes.is_empty() {
        return Err(FixError::NoFaces { path: path.into() });
    }
    mended
        .notes
        .extend(dropped.iter().map(|what| format!("dropped {what}")));
    mended.files = copies(path, &mended.links)?;
    (mended.files).retain(|(_, bytes)| document.linked.values().any(|image| **image == *bytes));

    if format == Format::Gltf {
        let buffer = name.with_added_extension("bin");
        let uri = utf8_percent_encode(&buffer.to_string_lossy(), ESCAPED).to_string();
        let (text, bytes) = document.to_gltf(&uri);
        mended
            .files
            .extend([(buffer, bytes), (name.into(), text.into_bytes())]);
        return Ok(mended);
    }
    let too_large = |_| ExportError::TooLarge("a GLB file holds at most 4 GiB");
    let mut name = name.to_owned();
    if format != Format::Glb {
        name.add_extension("glb");
        mended
            .notes
            .push("FBX is not written, so the result is a GLB".into());
    }
    mended
        .files
        .push((name, document.to_glb().map_err(too_large)?));
    Ok(mended)
}
