//! The ways in.

use std::path::{Path, PathBuf};

use crate::error::{malformed, within};
use crate::reading::Reading;
use crate::{
    Cause, Format, ImportError, Model, files, format, gltf, limits, obj, ply, stl, survey,
};

/// Reads the model in a file, with its textures decoded.
pub fn read_model(path: &Path) -> Result<Model, ImportError> {
    Ok(ReadOptions::new().read(path)?.model)
}

/// Reads a model from memory, with its textures decoded. No linked file is opened.
pub fn model_from_bytes(bytes: &[u8]) -> Result<Model, ImportError> {
    Ok(ReadOptions::new().read_bytes(bytes)?.model)
}

/// A model, with what was learnt in reading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// In world space, in the file's own axes and units.
    pub model: Model,
    /// What the content turned out to be.
    pub format: Format,
    /// What was left out or guessed, a line each.
    pub notes: Vec<String>,
    /// The real paths of the files that it links to: textures, buffers and material libraries.
    pub links: Vec<PathBuf>,
}

/// How to read models.
///
/// ```no_run
/// let options = seastack_import::ReadOptions::new().decode_textures(false).allow("assets");
/// let imported = options.read("assets/props/crate.gltf".as_ref())?;
/// println!("{} triangles; {:?}", imported.model.triangle_count(), imported.notes);
/// # Ok::<(), seastack_import::ImportError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReadOptions {
    pub(crate) decode_textures: bool,
    pub(crate) keep_broken: bool,
    pub(crate) max_triangles: u64,
    pub(crate) allowed: Vec<PathBuf>,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl ReadOptions {
    /// Decodes textures, refuses broken geometry, and opens nothing outside the model's folder.
    pub fn new() -> Self {
        Self {
            decode_textures: true,
            keep_broken: false,
            max_triangles: limits::TRIANGLES,
            allowed: Vec::new(),
        }
    }

    /// Whether to decode textures. If not, only their names, sizes and faults are read.
    #[must_use]
    pub fn decode_textures(mut self, decode: bool) -> Self {
        self.decode_textures = decode;
        self
    }

    /// Lets a model link to files under `folder`, as well as under its own.
    #[must_use]
    pub fn allow(mut self, folder: impl Into<PathBuf>) -> Self {
        self.allowed.push(folder.into());
        self
    }

    /// Whether to return positions that are not finite and indices that name no vertex, for a
    /// caller that reports them. Most methods of [`Mesh`](crate::Mesh) panic on such an index.
    #[must_use]
    pub fn keep_broken(mut self, keep: bool) -> Self {
        self.keep_broken = keep;
        self
    }

    /// Sets the limit on triangles, each instance counted; at most a thousand million.
    #[must_use]
    pub fn max_triangles(mut self, limit: u64) -> Self {
        // So that every vertex and corner has a 32-bit number.
        self.max_triangles = limit.min(1_000_000_000);
        self
    }

    /// Reads the model in a file.
    pub fn read(&self, path: &Path) -> Result<Imported, ImportError> {
        let (reading, named) = (Reading::new(self, Some(path)), Format::from_path(path));
        let bytes = files::read_checked(path, limits::FILE_BYTES, |source, size| {
            survey::check(source, size, named, &reading)
        });
        let imported = bytes.and_then(|bytes| self.parse(&bytes, named, reading));
        imported.map_err(|cause| ImportError {
            path: Some(path.to_owned()),
            cause,
        })
    }

    /// Reads a model from memory. No linked file is opened.
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let (reading, size) = (Reading::new(self, None), bytes.len() as u64);
        within(size, limits::FILE_BYTES, "bytes")?;
        survey::check(&mut &bytes[..], size, None, &reading)?;
        Ok(self.parse(bytes, None, reading)?)
    }

    pub(crate) fn parse(
        &self,
        bytes: &[u8],
        named: Option<Format>,
        reading: Reading,
    ) -> Result<Imported, Cause> {
        let (format, bytes) = format::detect(bytes, named)?;
        let model = match format {
            Format::Glb => gltf::read_binary(&bytes, &reading),
            Format::Gltf => gltf::read(&bytes, None, &reading),
            Format::Obj => obj::read(&bytes, &reading),
            Format::Stl => stl::read(&bytes, &reading),
            Format::Ply => ply::read(&bytes, &reading),
            #[cfg(feature = "fbx")]
            Format::Fbx => crate::fbx::read(&bytes, &reading),
            #[cfg(not(feature = "fbx"))]
            Format::Fbx => Err(Cause::Unsupported("FBX without the feature `fbx`".into())),
        }?;
        if !self.keep_broken {
            refuse_broken(&model)?;
        }
        let links = Vec::from_iter(reading.folder.found.take());
        let notes = reading.into_notes();
        Ok(Imported {
            model,
            format,
            notes,
            links,
        })
    }
}

fn refuse_broken(model: &Model) -> Result<(), Cause> {
    for part in &model.parts {
        let fault = if !part.mesh.is_consistent() {
            "an index that names no vertex"
        } else if !part.mesh.positions.iter().all(|p| p.is_finite()) {
            "a position that is NaN or infinite"
        } else {
            continue;
        };
        return Err(malformed(format!("part {:?} has {fault}", part.name)));
    }
    Ok(())
}
