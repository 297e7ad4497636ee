//! The colliders that an artist has put in a file, which engines know by their names.

use std::collections::BTreeSet;

use seastack_bake::Engine;
use seastack_document::{Column, Document, Primitive};
use seastack_export::glb_origin;
use seastack_import::Original;
use seastack_mesh::{Model, Part, Up};
use serde_json::json;

/// Unreal's convex hulls, boxes, spheres and capsules.
const UNREAL_PREFIXES: [&str; 4] = ["UCX_", "UBX_", "USP_", "UCP_"];

/// What the name of a collider says of it.
#[derive(Clone, Copy)]
pub(super) struct Role<'a> {
    name: &'a str,
    /// The object that it is named after.
    pub owner: &'a str,
    is_convex: bool,
    /// The engine that knows the name.
    engine: Engine,
}

impl<'a> Role<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        let role = |owner, is_convex, engine| {
            Some(Self {
                name,
                owner,
                is_convex,
                engine,
            })
        };
        if let Some(rest) = UNREAL_PREFIXES
            .iter()
            .find_map(|one| name.strip_prefix(one))
        {
            return role(unnumbered(rest), true, Engine::Unreal);
        }
        // Editors number their copies, as in `wall-colonly.001`.
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || "._ ".contains(c));
        let (owner, kind) = stem.rsplit_once(['-', '_', '$'])?;
        match &*kind.to_ascii_lowercase() {
            "convcolonly" => role(unnumbered(owner), true, Engine::Godot),
            "colonly" => role(unnumbered(owner), false, Engine::Godot),
            "collider" if stem != name => role(owner, false, Engine::Unity),
            _ => None,
        }
    }

    /// The name under which `engine` finds it, as number `index` of the object `owner`.
    pub fn name_for(self, engine: Engine, owner: &str, index: usize) -> String {
        match (self.engine, self.owner) == (engine, owner) {
            true => self.name.into(),
            false => engine.collider_name(owner, index, self.is_convex),
        }
    }
}

/// `door_00` as `door`.
fn unnumbered(name: &str) -> &str {
    let split = name.rsplit_once('_');
    split
        .filter(|(_, end)| end.parse::<u32>().is_ok())
        .map_or(name, |(stem, _)| stem)
}

pub(super) struct Colliders {
    /// Their nodes in the document.
    pub nodes: BTreeSet<usize>,
}

impl Colliders {
    /// A file that holds nothing else is a model like any other.
    pub fn of(original: &Original) -> Self {
        let nodes = original.document.list("nodes");
        let is_collider = |&node: &usize| nodes[node]["name"].as_str().and_then(Role::of).is_some();
        let placed = original.placements.iter().map(|one| one.node);
        let model = &original.model;
        let is_seen = |part| Role::of(name_of(model, part)).is_none();
        let has_model = model.parts.iter().any(is_seen);
        let nodes = placed
            .filter(|node| has_model && is_collider(node))
            .collect();
        Self { nodes }
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    fn holds(&self, model: &Model, part: &Part) -> bool {
        !self.is_empty() && Role::of(name_of(model, part)).is_some()
    }

    /// `model`, which is the same file read flat, without them.
    pub fn visible(&self, mut model: Model) -> Model {
        let mut parts = std::mem::take(&mut model.parts);
        parts.retain(|part| !self.holds(&model, part));
        model.parts = parts;
        model
    }

    /// The parts of `model` that are colliders, named for `engine`.
    pub fn model(&self, model: &Model, engine: Option<Engine>) -> Model {
        let mut colliders = Model::new();
        colliders.up = model.up;
        let parts = model.parts.iter().filter(|part| self.holds(model, part));
        colliders.parts.extend(parts.enumerate().map(|(at, part)| {
            let name = name_of(model, part);
            let renamed = |(role, engine): (Role, _)| role.name_for(engine, role.owner, at);
            let name = Role::of(name).zip(engine).map_or(name.into(), renamed);
            Part::new(name, part.mesh.welded())
        }));
        colliders
    }
}

/// The name of the node that places `part`.
pub(super) fn name_of<'a>(model: &'a Model, part: &'a Part) -> &'a str {
    let node = part.node.and_then(|node| model.nodes.get(node));
    node.map_or(&part.name, |node| &node.name)
}

/// Adds a node to the scene for each part of `colliders`.
pub(super) fn add_nodes(document: &mut Document, colliders: Model) {
    let colliders = colliders.with_up(Up::Y);
    let origin = glb_origin(&colliders);
    for Part { name, mesh, .. } in &colliders.parts {
        let positions = mesh.positions.iter();
        let positions = Column::floats(positions.map(|&at| (at - origin).as_vec3().to_array()));
        let primitive = Primitive::new(positions, &mesh.triangles);
        let mesh = document.add_mesh(json!({ "name": name }), vec![primitive]);
        let mut node = json!({ "name": name, "mesh": mesh });
        if origin.length_squared() > 0.0 {
            node["translation"] = json!(origin.to_array());
        }
        document.add_root(node);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_known_as_the_engines_know_them() {
        let convex = |name| Role::of(name).map(|role| role.is_convex);
        for name in ["UCX_door_00", "UBX_a", "a-convcolonly", "A_ConvColOnly.001"] {
            assert_eq!(convex(name), Some(true), "{name}");
        }
        for name in ["frame-colonly", "frame-colonly2", "ring_collider_00"] {
            assert_eq!(convex(name), Some(false), "{name}");
        }
        // Godot draws a mesh that ends in `-col`.
        for name in [
            "door",
            "wall-col",
            "colonly",
            "hadron_collider",
            "ucx_a",
            "",
        ] {
            assert_eq!(convex(name), None, "{name}");
        }
    }
}
