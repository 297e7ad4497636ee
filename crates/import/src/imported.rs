//! What a reader returns.

use std::path::PathBuf;

use crate::{Format, Model, SkinWeights};

/// A model or a scene graph, with what was learnt in reading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported<T = Model> {
    /// In the file's own axes and units.
    pub model: T,
    /// What the content turned out to be.
    pub format: Format,
    /// What was left out or guessed, a line each.
    pub notes: Vec<String>,
    /// The real paths of the files that it links to: textures, buffers and material libraries.
    pub links: Vec<PathBuf>,
    /// The weights of its skinned meshes, if [broken values](crate::ReadOptions::keep_broken) are kept.
    pub skins: Vec<SkinWeights>,
    /// For each material of a glTF file, the share of light that passes through all of it, by
    /// `KHR_materials_transmission`; 0 where a texture varies that. Empty for other formats.
    pub transmissions: Vec<f32>,
}
