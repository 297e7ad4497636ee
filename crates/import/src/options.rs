//! The choices in reading a model.

use std::path::PathBuf;

use crate::{Up, limits};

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
    pub(crate) keep_encoded: bool,
    pub(crate) keep_broken: bool,
    pub(crate) max_triangles: u64,
    pub(crate) allowed: Vec<PathBuf>,
    pub(crate) up: Option<Up>,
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
            keep_encoded: false,
            keep_broken: false,
            max_triangles: limits::TRIANGLES,
            allowed: Vec::new(),
            up: None,
        }
    }

    /// Whether to decode textures. If not, only their names, sizes and faults are read.
    #[must_use]
    pub fn decode_textures(mut self, decode: bool) -> Self {
        self.decode_textures = decode;
        self
    }

    /// Whether a texture that is not decoded keeps the bytes of its file, for a caller that may
    /// [decode](crate::image_from_bytes) a few later. WebP is decoded at once, and textures past
    /// the limit on pixels keep nothing.
    #[must_use]
    pub fn keep_encoded(mut self, keep: bool) -> Self {
        self.keep_encoded = keep;
        self
    }

    /// Lets a model link to files under `folder`, as well as under its own.
    #[must_use]
    pub fn allow(mut self, folder: impl Into<PathBuf>) -> Self {
        self.allowed.push(folder.into());
        self
    }

    /// Takes `up` to point up in the file, whatever its format has or it says itself.
    #[must_use]
    pub fn up(mut self, up: Up) -> Self {
        self.up = Some(up);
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
}
