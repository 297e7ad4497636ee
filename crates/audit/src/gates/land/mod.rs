//! Rules on a landscape: ground in chunks, the water on it, and what stands on it.
//!
//! They take the parts that a selector chooses as one body, however many objects those are.

mod landforms;
mod placed;
mod sealed;
#[cfg(test)]
mod tests;
mod waters;

use std::collections::BTreeMap;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Hit, Mesh, Node, Part, Surface, area_vector};

use super::RuleType;
use crate::pattern::glob;
use crate::{GateError, Selector, Subject};

pub(crate) const TYPES: &[RuleType] = &[
    RuleType::of::<placed::Nodes>("nodes", 3),
    RuleType::of::<placed::GroundCollider>("ground-collider", 11),
    RuleType::of::<placed::Bedded>("bedded", 27),
    RuleType::of::<placed::Planted>("planted", 29),
    RuleType::of::<landforms::Cliffs>("cliffs", 69),
    RuleType::of::<sealed::Sealed>("sealed", 93),
    RuleType::of::<sealed::OnePiece>("one-piece", 94),
    RuleType::of::<landforms::Stacks>("stacks", 95),
    RuleType::of::<landforms::Passage>("passage", 96),
    RuleType::of::<waters::Sea>("sea", 97),
    RuleType::of::<waters::Stream>("stream", 98),
];

/// The faces of `parts`, joined where their positions are equal.
fn joined<'a>(parts: impl IntoIterator<Item = &'a Part>) -> Mesh {
    Mesh::joined(parts.into_iter().map(|part| &part.mesh))
}

/// The parts that `selector` chooses, object by object.
fn objects<'a>(subject: &'a Subject, selector: &Selector) -> Vec<Vec<&'a Part>> {
    let mut objects = BTreeMap::<_, Vec<_>>::new();
    for (index, part) in subject.parts_matching(Some(selector)).enumerate() {
        let key = part.instance.ok_or(index);
        objects.entry(key).or_default().push(part);
    }
    objects.into_values().collect()
}

/// The nodes whose names fit one of `patterns`.
fn nodes<'a>(subject: &'a Subject, patterns: &[String]) -> Vec<&'a Node> {
    let fits = |node: &&Node| patterns.iter().any(|pattern| glob(pattern, &node.name));
    subject.model().nodes.iter().filter(fits).collect()
}

fn no_node(name: &str) -> GateError {
    GateError::Unmeasurable(format!("no node is called {name}"))
}

/// The first face within `reach` metres of `from` along `way`, if it is seen from outside.
fn seen(ground: &Surface, from: DVec3, way: DVec3, reach: f64) -> Option<Hit> {
    let hit = ground.ray(from, way, reach);
    hit.filter(|hit| area_vector(ground.faces()[hit.face]).dot(way) < 0.0)
}

/// Whether the sky sees `point` only through ground. The ground may be open below.
fn is_buried(ground: &Surface, point: DVec3) -> bool {
    ground.winding(point, DVec3::Z) > 0
}
