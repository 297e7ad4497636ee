//! Finding the start and the goals by name.

use std::fmt;

use seastack_files::suggestion;
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Model, Part};

use crate::document::ENTITY_TAG;

/// What the start may be called, unless the scenario names it.
const START_NAMES: [&str; 2] = ["Player", "Spawn"];
/// Metres. A node's origin marks nothing if its own mesh is farther away than this.
const STRAY_ORIGIN: f64 = 2.0;
/// Rivals for the start that an error lists.
const MAX_LISTED: usize = 8;

pub(super) struct Marker {
    pub name: String,
    pub position: DVec3,
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {}", self.name, Point(self.position))
    }
}

/// Every node called `name` or, in a format with no nodes, the parts of that name as one.
fn all_named(model: &Model, name: &str) -> Vec<Marker> {
    let bounds_of = |is_its: &dyn Fn(&Part) -> bool| {
        let parts = model.parts.iter().filter(|part| is_its(part));
        let bounds = parts.fold(Bounds::EMPTY, |bounds, part| {
            bounds.union(part.mesh.bounds())
        });
        Some(bounds).filter(|bounds| !bounds.is_empty())
    };
    let nodes = model.nodes.iter().enumerate();
    let named = nodes.filter(|(_, node)| node.name == name);
    let mut positions: Vec<_> = (named.map(|(index, node)| {
        // Applying a transform in a modeller leaves the origin behind, at the world's. An
        // entity's is where its author put it.
        let origin = node.transform.translation;
        let is_modelled = |part: &Part| part.tags.get(ENTITY_TAG).is_none();
        let mesh = bounds_of(&|part| part.node == Some(index) && is_modelled(part));
        let strayed = mesh.filter(|mesh| !mesh.grown(STRAY_ORIGIN).contains(origin));
        strayed.map_or(origin, |mesh| mesh.centre())
    }))
    .collect();
    if positions.is_empty() {
        positions.extend(bounds_of(&|part| part.name == name).map(|mesh| mesh.centre()));
    }
    let marker = |position| Marker {
        name: name.to_owned(),
        position,
    };
    positions.into_iter().map(marker).collect()
}

fn no_match(model: &Model, role: &str, name: &str) -> String {
    let nodes = model.nodes.iter().map(|node| node.name.as_str());
    let known = nodes.chain(model.parts.iter().map(|part| part.name.as_str()));
    format!(
        "no node is named {name:?}, for {role}{}",
        suggestion(name, known)
    )
}

/// Every node called `name`, of which there must be one at least.
pub(super) fn find(model: &Model, role: &str, name: &str) -> Result<Vec<Marker>, String> {
    let found = Some(all_named(model, name)).filter(|found| !found.is_empty());
    found.ok_or_else(|| no_match(model, role, name))
}

/// The one node called `name`, or else `Player` or `Spawn`.
pub(super) fn start(model: &Model, name: Option<&str>) -> Result<Marker, String> {
    let names = name.map_or(START_NAMES.to_vec(), |name| vec![name]);
    let mut found: Vec<_> = names
        .iter()
        .flat_map(|name| all_named(model, name))
        .collect();
    match (found.len(), name) {
        (0, Some(name)) => Err(no_match(model, "the start", name)),
        (0, None) => Err(no_match(
            model,
            "the start (nor is any \"Player\")",
            "Spawn",
        )),
        (1, _) => Ok(found.remove(0)),
        (count, _) => {
            let list: Vec<_> = found
                .iter()
                .take(MAX_LISTED)
                .map(Marker::to_string)
                .collect();
            let advice = "keep one, or give it a name of its own and put that in \"start\"";
            Err(format!(
                "there are {count} starts: {}; {advice}",
                list.join(", ")
            ))
        }
    }
}

/// Whether `part` is the body of the marker called `name`, such as a flag or the player's figure.
pub(super) fn belongs_to(model: &Model, part: &Part, name: &str) -> bool {
    let mut nodes = std::iter::successors(part.node, |&node| model.nodes[node].parent);
    let mut entities = part.tags.get(ENTITY_TAG).unwrap_or_default().split('/');
    part.name == name
        || nodes.any(|node| model.nodes[node].name == name)
        || entities.any(|entity| entity == name)
}

/// Prints a position to the centimetre.
pub(super) struct Point(pub DVec3);

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let DVec3 { x, y, z } = (self.0 * 100.0).round() / 100.0 + 0.0;
        write!(f, "({x}, {y}, {z})")
    }
}
