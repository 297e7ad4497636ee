//! Which parts an engine draws together.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::Path;

use seastack_mesh::{Bounds, Model, Part};

use crate::names::{hinted_owner, is_undrawn, level_of_detail, plain_name};

/// A collider's box is within this share of its owner's size of that one's own.
const COLLIDER_FIT: f64 = 0.25;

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
        let owners = OnceCell::new();
        let layers = model.parts.iter().map(|part| {
            let names = || names_of(model, part);
            let stands_in = |owner: String| {
                let owners = owners.get_or_init(|| bounds_by_name(model));
                is_stand_in(model, part, owners.get(&owner))
            };
            if names().any(is_undrawn) || names().filter_map(hinted_owner).any(stands_in) {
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

/// The name of the object that `part` belongs to, and its own.
fn names_of<'a>(model: &'a Model, part: &'a Part) -> impl Iterator<Item = &'a str> {
    let node = part.node.and_then(|node| model.nodes.get(node));
    let object = node.map(|node| &*node.name).or(part.tags.get("node"));
    object.into_iter().chain([&*part.name])
}

/// The box round the parts of each plain name. That of no name is round all that are no colliders.
fn bounds_by_name(model: &Model) -> BTreeMap<String, Bounds> {
    let mut boxes = BTreeMap::new();
    for part in &model.parts {
        if names_of(model, part).all(|name| hinted_owner(name).is_none()) {
            let own = part.mesh.bounds();
            for name in names_of(model, part).chain([""]) {
                let bounds = boxes.entry(plain_name(name)).or_insert(own);
                *bounds = bounds.union(own);
            }
        }
    }
    boxes
}

/// Whether `part`, whose name hints at a collider of the object in the box `owner`, is one: it
/// lies where that does, and has no material or fills much the same box.
fn is_stand_in(model: &Model, part: &Part, owner: Option<&Bounds>) -> bool {
    let own = part.mesh.bounds();
    let is_bare = part.material.is_none() && !model.materials.is_empty();
    owner.is_some_and(|owner| {
        let slack = COLLIDER_FIT * owner.size().length();
        let fits = own.min.distance(owner.min).max(own.max.distance(owner.max)) <= slack;
        fits || (is_bare && own.meets(owner))
    })
}
