//! Between the scene graph and the flat model.

use std::collections::BTreeMap;

use glam::DAffine3;

use super::store::{GraphNode, MeshId, NodeId, SceneGraph};
use crate::{Model, Node, Part};

impl SceneGraph {
    /// Stores the parts of `model` as one mesh, turned to the graph's up axis. A material that
    /// the graph has already is shared, with its textures. The model's nodes are left behind.
    pub fn add_mesh(&mut self, name: impl Into<String>, model: Model) -> MeshId {
        let mut model = model.with_up(self.up);
        let share = |material| {
            let known = self.materials.iter().position(|other| *other == material);
            known.unwrap_or_else(|| {
                self.materials.push(material);
                self.materials.len() - 1
            })
        };
        let shared: Vec<usize> = model.materials.into_iter().map(share).collect();
        for part in &mut model.parts {
            part.material = part.material.and_then(|own| shared.get(own).copied());
        }
        self.add_parts(name, detached(model.parts))
    }

    /// A model with a copy of each instance, in world space. [`Self::placed_triangles`] tells
    /// its size beforehand; `Model::from` moves the meshes that are placed once.
    pub fn flatten(&self) -> Model {
        self.clone().into()
    }
}

/// `parts` with no node, and with their objects numbered from 0.
fn detached(mut parts: Vec<Part>) -> Vec<Part> {
    let mut numbers = BTreeMap::new();
    for part in &mut parts {
        let fresh = numbers.len() as u32;
        part.instance = part.instance.map(|at| *numbers.entry(at).or_insert(fresh));
        part.node = None;
    }
    parts
}

impl From<SceneGraph> for Model {
    fn from(mut graph: SceneGraph) -> Self {
        let mut uses_left = vec![0_usize; graph.meshes.len()];
        for instance in &graph.instances {
            uses_left[instance.mesh.index()] += 1;
        }
        let counts = graph.meshes.iter().zip(&uses_left);
        let count = counts.map(|(mesh, uses)| mesh.parts.len() * uses).sum();
        let (mut parts, mut objects) = (Vec::with_capacity(count), 0_u32);
        for instance in &graph.instances {
            let stored = &mut graph.meshes[instance.mesh.index()].parts;
            uses_left[instance.mesh.index()] -= 1;
            let copies = match uses_left[instance.mesh.index()] {
                0 => std::mem::take(stored),
                _ => stored.clone(),
            };
            let first_object = objects;
            for mut part in copies {
                if instance.world != DAffine3::IDENTITY {
                    part.mesh.transform(instance.world);
                }
                if let Some(object) = &mut part.instance {
                    *object = object.saturating_add(first_object);
                    objects = objects.max(object.saturating_add(1));
                }
                part.node = instance.node.map(NodeId::index);
                if let Some(node) = part.node {
                    label(&mut part, &graph.nodes[node]);
                }
                parts.push(part);
            }
        }
        let node = |node: GraphNode| Node {
            parent: node.parent().map(NodeId::index),
            transform: node.world(),
            bone: node.bone,
            name: node.name,
        };
        Self {
            parts,
            materials: graph.materials,
            nodes: graph.nodes.into_iter().map(node).collect(),
            up: graph.up,
        }
    }
}

fn label(part: &mut Part, node: &GraphNode) {
    if let Some(name) = &node.part_name {
        part.name.clone_from(name);
    }
    for (key, value) in node.tags.iter() {
        if part.tags.get(key).is_none() {
            part.tags.set(key, value);
        }
    }
}

impl From<Model> for SceneGraph {
    /// The model's nodes, each with a mesh of its parts. Nothing is shared, since a model does
    /// not know which of its parts are copies.
    fn from(model: Model) -> Self {
        let mut graph = Self::new();
        (graph.materials, graph.up) = (model.materials, model.up);
        let ids = add_nodes(&mut graph, &model.nodes);
        let mut groups = BTreeMap::<_, Vec<Part>>::new();
        for part in model.parts {
            let node = part.node.and_then(|node| *ids.get(node)?);
            groups.entry(node).or_default().push(part);
        }
        for (node, parts) in groups {
            let name = node.map_or("model", |node| &graph[node].name).to_owned();
            let mesh = graph.add_parts(name, detached(parts));
            graph.place_in_world(node, mesh, DAffine3::IDENTITY);
        }
        graph
    }
}

/// Adds `nodes`, each after its parent, and returns their ids. A cycle of parents is cut.
fn add_nodes(graph: &mut SceneGraph, nodes: &[Node]) -> Vec<Option<NodeId>> {
    let (mut ids, mut is_met) = (vec![None; nodes.len()], vec![false; nodes.len()]);
    let mut chain = Vec::new();
    for start in 0..nodes.len() {
        let mut next = Some(start);
        while let Some(at) = next.filter(|&at| is_met.get(at) == Some(&false)) {
            is_met[at] = true;
            chain.push(at);
            next = nodes[at].parent;
        }
        while let Some(at) = chain.pop() {
            let node = &nodes[at];
            let parent = node.parent.and_then(|parent| *ids.get(parent)?);
            let id = graph.add_node_in_world(parent, &node.name, node.transform);
            graph[id].bone = node.bone;
            ids[at] = Some(id);
        }
    }
    ids
}
