//! The tree of nodes.

use seastack_mesh::glam::{DAffine3, DMat4, DQuat, DVec3};

use super::buffers::Buffers;
use super::item::member;
use super::json::{self, Document, Index, Node};
use crate::error::{malformed, within};
use crate::{Cause, limits};

/// A node at one place in the scene.
pub(super) struct Placed {
    /// Its index in the document.
    pub source: usize,
    /// An index among the placed nodes.
    pub parent: Option<usize>,
    /// Whether `KHR_node_visibility` hides it, or a node above it.
    pub is_hidden: bool,
}

pub(super) struct Scene {
    /// The nodes of the default scene, parents first.
    pub placed: Vec<Placed>,
    /// Where each node of the document stands, if there are skins: joints need not be in the scene.
    pub world: Vec<DAffine3>,
}

impl Scene {
    pub fn of(document: &Document) -> Result<Self, Cause> {
        let nodes = &document.nodes;
        let (order, roots) = parents_first(nodes)?;
        let mut world = Vec::new();
        if document.skins.len() > 0 {
            world.extend(nodes.iter().map(local_transform));
            for &parent in &order {
                for child in nodes[parent].children.iter().map(Index::value) {
                    world[child] = world[parent] * local_transform(&nodes[child]);
                }
            }
        }
        let mut sizes = vec![1_u64; nodes.len()];
        // A node with two parents is not legal, but viewers draw it twice, and so it multiplies.
        for &parent in order.iter().rev() {
            let children = nodes[parent].children.iter();
            sizes[parent] = children.fold(1, |sum, child| sum.saturating_add(sizes[child.value()]));
        }

        let roots = match document.scene.unwrap_or_default() {
            _ if document.scenes.len() == 0 => &roots,
            scene if f64::from(scene as u32) == scene => {
                &document
                    .scenes
                    .get(Index::<json::Scene>::new(scene as u32))?
                    .nodes
            }
            scene => return Err(malformed(format!("{scene} is no index of a scene"))),
        };
        let mut total = 0_u64;
        for root in roots {
            total = total.saturating_add(*member(&sizes, *root)?);
        }
        within(total, limits::PARTS, "nodes")?;

        let mut placed: Vec<Placed> = Vec::with_capacity(total as usize);
        let mut waiting: Vec<_> = roots
            .iter()
            .rev()
            .map(|root| (root.value(), None))
            .collect();
        while let Some((source, parent)) = waiting.pop() {
            let children = nodes[source].children.iter().rev();
            waiting.extend(children.map(|child| (child.value(), Some(placed.len()))));
            let is_hidden = nodes[source].extensions.visibility["visible"] == false
                || parent.is_some_and(|parent| placed[parent].is_hidden);
            placed.push(Placed {
                source,
                parent,
                is_hidden,
            });
        }
        // A prop that starts hidden as a whole is still what its file is about.
        if (placed.iter()).all(|one| one.is_hidden || nodes[one.source].mesh.is_none()) {
            placed.iter_mut().for_each(|one| one.is_hidden = false);
        }
        Ok(Self { placed, world })
    }
}

/// All nodes with each after its parents, and those that have no parent.
fn parents_first(nodes: &[Node]) -> Result<(Vec<usize>, Vec<Index<Node>>), Cause> {
    let mut parents_left = vec![0_usize; nodes.len()];
    for child in nodes.iter().flat_map(|node| &node.children) {
        member(nodes, *child)?;
        parents_left[child.value()] += 1;
    }
    let mut order: Vec<_> = (0..nodes.len()).filter(|&n| parents_left[n] == 0).collect();
    let roots = order.iter().map(|&root| Index::new(root as u32)).collect();
    let mut done = 0;
    while let Some(&parent) = order.get(done) {
        for child in &nodes[parent].children {
            parents_left[child.value()] -= 1;
            if parents_left[child.value()] == 0 {
                order.push(child.value());
            }
        }
        done += 1;
    }
    match parents_left.iter().position(|&left| left > 0) {
        Some(node) => Err(malformed(format!(
            "the nodes above node {node} form a cycle"
        ))),
        None => Ok((order, roots)),
    }
}

/// The transform in the 16 numbers of a glTF matrix.
pub(super) fn affine(columns: [f64; 16]) -> DAffine3 {
    DAffine3::from_mat4(DMat4::from_cols_array(&columns))
}

pub(super) fn local_transform(node: &Node) -> DAffine3 {
    match &node.matrix {
        Some(columns) => affine(**columns),
        None => compose(node.translation, node.rotation, node.scale),
    }
}

fn compose(shift: Option<[f64; 3]>, turn: Option<[f64; 4]>, scale: Option<[f64; 3]>) -> DAffine3 {
    let turn = turn.map(DQuat::from_array);
    let turn = turn.filter(|turn| turn.length_squared() != 0.0);
    DAffine3::from_scale_rotation_translation(
        scale.map_or(DVec3::ONE, DVec3::from),
        turn.map_or(DQuat::IDENTITY, DQuat::normalize),
        shift.map_or(DVec3::ZERO, DVec3::from),
    )
}

impl Buffers<'_> {
    /// How many copies of its mesh `node` draws.
    pub fn copy_count(&self, node: &Node) -> Result<usize, Cause> {
        let instancing = node.extensions.instancing.as_ref();
        match instancing.and_then(|copies| copies.attributes.values().next()) {
            Some(&accessor) => self.count(accessor),
            None => Ok(1),
        }
    }

    /// Where each copy stands in the world, for a node that stands at `world`.
    pub fn copies(&self, node: &Node, world: DAffine3) -> Result<Vec<DAffine3>, Cause> {
        let Some(instancing) = &node.extensions.instancing else {
            return Ok(vec![world]);
        };
        let count = self.copy_count(node)?;
        let accessor = |name: &str| instancing.attributes.get(name).copied();
        let vectors = |name| accessor(name).map(|at| self.read(at, count, |v: [f64; 3]| v));
        let turns = accessor("ROTATION").map(|at| self.read(at, count, |q: [f64; 4]| q));
        let shifts = vectors("TRANSLATION").transpose()?.unwrap_or_default();
        let scales = vectors("SCALE").transpose()?.unwrap_or_default();
        let turns = turns.transpose()?.unwrap_or_default();
        let copy = |at: usize| {
            let (shift, scale) = (shifts.get(at).copied(), scales.get(at).copied());
            world * compose(shift, turns.get(at).copied(), scale)
        };
        Ok((0..count).map(copy).collect())
    }
}
