//! The ways in.

use std::path::Path;

use seastack_mesh::SceneGraph;

use crate::detect::detect;
use crate::error::within;
use crate::form::Form;
use crate::reading::Reading;
use crate::{
    Cause, Format, ImportError, Imported, Model, ReadOptions, files, gltf, limits, obj, ply, stl,
};

/// Reads the model in a file, with its textures decoded.
pub fn read_model(path: &Path) -> Result<Model, ImportError> {
    Ok(ReadOptions::new().read(path)?.model)
}

/// Reads a model from memory, with its textures decoded. No linked file is opened.
pub fn model_from_bytes(bytes: &[u8]) -> Result<Model, ImportError> {
    Ok(ReadOptions::new().read_bytes(bytes)?.model)
}

/// [`read_model`], keeping each mesh once however often the file places it.
pub fn read_graph(path: &Path) -> Result<SceneGraph, ImportError> {
    Ok(ReadOptions::new().read_graph(path)?.model)
}

/// [`model_from_bytes`], keeping each mesh once however often the file places it.
pub fn graph_from_bytes(bytes: &[u8]) -> Result<SceneGraph, ImportError> {
    Ok(ReadOptions::new().read_graph_bytes(bytes)?.model)
}

impl ReadOptions {
    /// Reads the model in a file.
    pub fn read(&self, path: &Path) -> Result<Imported, ImportError> {
        from_file(path, self)
    }

    /// Reads a model from memory. No linked file is opened.
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<Imported, ImportError> {
        Ok(parse(
            bytes,
            None,
            Reading::new(self, None, Model::IS_FLAT),
        )?)
    }

    /// [`Self::read`], keeping the instances of glTF and FBX. The limit on triangles counts each
    /// mesh once, so look at [`SceneGraph::placed_triangles`] before you flatten the result.
    pub fn read_graph(&self, path: &Path) -> Result<Imported<SceneGraph>, ImportError> {
        from_file(path, self)
    }

    /// [`Self::read_graph`] from memory. No linked file is opened.
    pub fn read_graph_bytes(&self, bytes: &[u8]) -> Result<Imported<SceneGraph>, ImportError> {
        Ok(parse(
            bytes,
            None,
            Reading::new(self, None, SceneGraph::IS_FLAT),
        )?)
    }
}

fn from_file<T: Form>(path: &Path, options: &ReadOptions) -> Result<Imported<T>, ImportError> {
    from_file_with(path, Reading::new(options, Some(path), T::IS_FLAT), parse)
}

pub(crate) fn from_file_with<T>(
    path: &Path,
    reading: Reading,
    parse: impl FnOnce(&[u8], Option<Format>, Reading) -> Result<T, Cause>,
) -> Result<T, ImportError> {
    let check = |head: &[u8], size| check_header(head, size, &reading);
    let bytes = files::read_checked(path, limits::FILE_BYTES, check);
    let imported = bytes.and_then(|bytes| parse(&bytes, Format::from_path(path), reading));
    imported.map_err(|cause| ImportError {
        path: Some(path.to_owned()),
        cause,
    })
}

fn parse<T: Form>(
    bytes: &[u8],
    named: Option<Format>,
    reading: Reading,
) -> Result<Imported<T>, Cause> {
    within(bytes.len() as u64, limits::FILE_BYTES, "bytes")?;
    let (format, bytes) = detect(bytes, named)?;
    let model = parse_as(format, &bytes, &reading)?;
    Ok(reading.finish(model, format))
}

pub(crate) fn parse_as<T: Form>(
    format: Format,
    bytes: &[u8],
    reading: &Reading,
) -> Result<T, Cause> {
    let mut model: T = match format {
        Format::Glb => gltf::read_binary(bytes, reading)?.into(),
        Format::Gltf => gltf::read(bytes, None, reading)?.into(),
        Format::Obj => obj::read(bytes, reading)?.into(),
        Format::Stl => stl::read(bytes, reading)?.into(),
        Format::Ply => ply::read(bytes, reading)?.into(),
        #[cfg(feature = "fbx")]
        Format::Fbx => crate::fbx::read(bytes, reading)?.into(),
        #[cfg(not(feature = "fbx"))]
        Format::Fbx => return Err(Cause::Unsupported("FBX without the feature `fbx`".into())),
    };
    if !reading.options.keep_broken {
        model.refuse_broken()?;
    }
    if let Some(up) = reading.options.up {
        model.set_up(up);
    }
    Ok(model)
}

/// Refuses a file of `size` bytes if the header in `head` counts more than the limits allow.
/// Any other fault is left to the reader, which sees the whole file.
fn check_header(head: &[u8], size: u64, reading: &Reading) -> Result<(), Cause> {
    let checked = match stl::claimed(head) {
        Some((triangles, bytes)) if bytes == size => reading.check_size(triangles, 0),
        _ if head.starts_with(b"glTF") => gltf::check_header(head, reading),
        _ if head.starts_with(b"ply") => ply::check_header(head, size, reading),
        _ => Ok(()),
    };
    match checked {
        Err(Cause::TooLarge { .. }) => checked,
        _ => Ok(()),
    }
}
