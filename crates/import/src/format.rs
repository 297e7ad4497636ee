//! The formats that are read.

use std::path::Path;

/// A format of model files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Binary glTF 2.
    Glb,
    /// glTF 2 as JSON.
    Gltf,
    /// Wavefront OBJ.
    Obj,
    /// STL, text or binary.
    Stl,
    /// Stanford PLY, text or binary.
    Ply,
    /// Autodesk FBX, text or binary.
    Fbx,
}

impl Format {
    /// The usual extension, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Glb => "glb",
            Self::Gltf => "gltf",
            Self::Obj => "obj",
            Self::Stl => "stl",
            Self::Ply => "ply",
            Self::Fbx => "fbx",
        }
    }

    /// The format that the extension of `path` suggests, in any letter case.
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [
            Self::Glb,
            Self::Gltf,
            Self::Obj,
            Self::Stl,
            Self::Ply,
            Self::Fbx,
        ]
        .into_iter()
        .find(|format| extension.eq_ignore_ascii_case(format.name()))
    }
}
