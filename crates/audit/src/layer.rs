//! Which parts an engine draws together.

use std::path::Path;

use seastack_mesh::Model;

use crate::names::{is_undrawn, level_of_detail};

/// Parts of different layers are never on the screen at once, so each layer is judged alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    /// A level of detail. Parts that state none are in level 0.
    Level(u8),
    /// Colliders and the like.
    Undrawn,
}

impl Layer {
    pub fn is_drawn(self) -> bool {
        self != Self::Undrawn
    }

    /// The layer of each part of `model`, which was read from `file`.
    pub fn of_parts(model: &Model, file: Option<&Path>) -> Vec<Self> {
        let stem = file.and_then(Path::file_stem).map(Path::new);
        if stem.and_then(Path::extension) == Some("collider".as_ref()) {
            return vec![Self::Undrawn; model.parts.len()];
        }
        // A node hands its level down to those below it.
        let mut levels: Vec<Option<u8>> = Vec::with_capacity(model.nodes.len());
        for node in &model.nodes {
            let above = node.parent.and_then(|parent| *levels.get(parent)?);
            levels.push(level_of_detail(&node.name).or(above));
        }
        let layers = model.parts.iter().map(|part| {
            let node = part.node.and_then(|node| model.nodes.get(node));
            let object = node.map(|node| &*node.name).or(part.tags.get("node"));
            let names = || object.into_iter().chain([&*part.name]);
            if names().any(is_undrawn) {
                return Self::Undrawn;
            }
            let level = (part.tags.get("lod_group_level"))
                .and_then(|level| level.parse().ok())
                .or_else(|| *levels.get(part.node?)?)
                .or_else(|| names().find_map(level_of_detail));
            Self::Level(level.unwrap_or(0))
        });
        layers.collect()
    }
}
