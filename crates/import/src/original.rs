//! A user's file, whole.

use std::collections::BTreeSet;

use seastack_document::Document;
use seastack_mesh::glam::DAffine3;
use seastack_mesh::{Material, Model};

/// A user's file, whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Original {
    /// All that it holds. Compressed geometry is unpacked.
    pub document: Document,
    /// What it draws, as [`read`](crate::ReadOptions::read) gives it, but with no texture decoded.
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
