//! The colliders that an artist has put in a file, which engines know by their names.

use std::collections::BTreeSet;

use seastack_audit::names::ColliderName;
use seastack_bake::Engine;
use seastack_document::{Column, Document, Primitive};
use seastack_export::glb_origin;
use seastack_import::Original;
use seastack_mesh::{Model, Part, Up};
use serde_json::json;

/// The name under which `engine` finds `collider`, as number `index` of the object `owner`.
pub(super) fn name_for(
    collider: ColliderName,
    engine: Engine,
    owner: &str,
    index: usize,
) -> String {
    match (collider.engine, collider.owner) == (engine.name(), owner) {
        true => collider.name.into(),
        false => engine.collider_name(owner, index, collider.is_convex),
    }
}

pub(super) struct Colliders {
    /// Their nodes in the document.
    pub nodes: BTreeSet<usize>,
}

impl Colliders {
    /// A file that holds nothing else is a model like any other.
    pub fn of(original: &Original) -> Self {
        let nodes = original.document.list("nodes");
        let is_collider = |&node: &usize| {
            nodes[node]["name"]
                .as_str()
                .and_then(ColliderName::parse)
                .is_some()
        };
        let placed = original.placements.iter().map(|one| one.node);
        let model = &original.model;
        let is_seen = |part| ColliderName::parse(name_of(model, part)).is_none();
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
        !self.is_empty() && ColliderName::parse(name_of(model, part)).is_some()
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
            let renamed =
                |(role, engine): (ColliderName, _)| name_for(role, engine, role.owner, at);
            let name = ColliderName::parse(name)
                .zip(engine)
                .map_or(name.into(), renamed);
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
