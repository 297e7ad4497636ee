//! Rules on what is placed on the ground, and on its collider.

use std::collections::BTreeSet;

use rayon::prelude::*;
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Node, Part, position_key};
use serde::Deserialize;

use super::{is_buried, no_node, nodes, objects};
use crate::gates::mesh::Amount;
use crate::{Gate, GateError, Limit, Measurement, Selector, Subject};

/// Holds when exactly `count` nodes have a name that fits `name`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Nodes {
    name: String,
    count: u32,
}

impl Gate for Nodes {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let found = nodes(subject, std::slice::from_ref(&self.name)).len() as f64;
        let (what, limit) = (
            format!("nodes called {}", self.name),
            Limit::exactly(self.count.into()),
        );
        Ok(vec![Measurement::new(what, limit).with(
            &self.name,
            DVec3::ZERO,
            found,
        )])
    }
}

/// Holds when each object has a vertex in the ground in each of its four quarters, and one out.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bedded {
    parts: Selector,
    ground: Selector,
}

impl Gate for Bedded {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let (ground, stones) = (subject.ground(&self.ground)?, objects(subject, &self.parts));
        if stones.is_empty() {
            return Err(subject.no_match(&self.parts));
        }
        let judge = |stone: &Vec<&Part>| {
            let mut corners = Vec::from_iter(
                stone
                    .iter()
                    .flat_map(|it| it.mesh.positions.iter().copied()),
            );
            corners.sort_by(|a, b| a.z.total_cmp(&b.z));
            let middle = Bounds::of(corners.iter().copied()).centre();
            let is_held = |quarter: u32| {
                let mut own = corners
                    .iter()
                    .filter(|at| at.cmplt(middle).bitmask() % 4 == quarter);
                own.any(|&at| is_buried(&ground, at))
            };
            let shows = corners.iter().rev().any(|&at| !is_buried(&ground, at));
            (middle, [!(0..4).all(is_held), !shows])
        };
        let judged: Vec<_> = stones.par_iter().map(judge).collect();
        let mut found = [
            "stones with daylight under a side",
            "stones that are buried",
        ]
        .map(Measurement::faults);
        for (stone, (at, faults)) in stones.iter().zip(judged) {
            let checks = found.iter_mut().zip(faults).filter(|it| it.1);
            checks.for_each(|(check, _)| check.fault(&stone[0].name, at));
        }
        Ok(found.into())
    }
}

/// Holds when the origin of each of `nodes` lies `depth` metres under the ground's surface.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Planted {
    nodes: Vec<String>,
    ground: Selector,
    depth: Limit,
}

impl Gate for Planted {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let (ground, plants) = (subject.ground(&self.ground)?, nodes(subject, &self.nodes));
        if plants.is_empty() {
            return Err(no_node(&self.nodes.join(" or ")));
        }
        let depth = |plant: &&Node| {
            let at = plant.transform.translation;
            let (way, sign) = if is_buried(&ground, at) {
                (DVec3::Z, 1.0)
            } else {
                (DVec3::NEG_Z, -1.0)
            };
            ground
                .ray(at, way, f64::INFINITY)
                .map_or(f64::NAN, |hit| sign * hit.distance)
        };
        let depths: Vec<_> = plants.par_iter().map(depth).collect();
        let mut found = Measurement::new("depth of a plant's origin", self.depth);
        for (plant, metres) in plants.iter().zip(depths) {
            found.record(&plant.name, plant.transform.translation, metres);
        }
        Ok(vec![found])
    }
}

/// Holds when the ground in `file` and the model's are within `max_error` of each other, and the
/// file has a body for each node that must stop a walker.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GroundCollider {
    file: String,
    ground: Selector,
    max_error: Amount,
    #[serde(default)]
    solid: Vec<String>,
}

impl Gate for GroundCollider {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let (collider, most) = (subject.companion(&self.file)?, self.max_error.0);
        let surfaces = [
            subject.ground(&self.ground)?,
            collider.ground(&self.ground)?,
        ];
        let mut error =
            Measurement::new("distance between ground and collider", Limit::at_most(most));
        let farthest = |from: usize| surfaces[1 - from].farthest_past(surfaces[from].faces(), most);
        let (ours, theirs) = rayon::join(|| farthest(0), || farthest(1));
        for hit in ours.into_iter().chain(theirs) {
            error.record("the ground", hit.position, hit.distance);
        }

        let model = collider.model();
        let bodies = model
            .parts
            .iter()
            .filter_map(|part| model.nodes.get(part.node?));
        let bodies =
            BTreeSet::from_iter(bodies.map(|node| position_key(node.transform.translation)));
        let mut missing = Measurement::faults("solid things with no collider");
        for node in nodes(subject, &self.solid) {
            if !bodies.contains(&position_key(node.transform.translation)) {
                missing.fault(&node.name, node.transform.translation);
            }
        }
        Ok(vec![error, missing])
    }
}
