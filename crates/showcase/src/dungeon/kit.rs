//! The scene graph that is being built, in which each thing is stored once.

use std::collections::BTreeMap;

use seastack_mesh::glam::{DAffine3, DVec3};
use seastack_mesh::{Mesh, MeshId, Model, NodeId, Part, SceneGraph};
use seastack_procgen::Seed;

use super::mason::Mason;
use super::materials::{Materials, Stuff};

/// What is placed together.
#[derive(Clone)]
struct Module {
    body: Option<MeshId>,
    detail: Option<MeshId>,
    markers: Vec<(&'static str, DVec3)>,
}

pub(super) struct Kit {
    pub graph: SceneGraph,
    pub materials: Materials,
    seed: Seed,
    modules: BTreeMap<String, Module>,
    /// Where each material is among those of the graph, once it is used.
    numbers: BTreeMap<Stuff, usize>,
}

impl Kit {
    pub fn new(seed: Seed, materials: Materials) -> Self {
        Self {
            graph: SceneGraph::new(),
            materials,
            seed,
            modules: BTreeMap::new(),
            numbers: BTreeMap::new(),
        }
    }

    pub fn empty(&mut self, parent: NodeId, name: &str, place: DVec3) -> NodeId {
        let place = DAffine3::from_translation(place);
        self.graph.add_node(Some(parent), name, place)
    }

    /// Places the thing called `name`, which is built when it is first asked for.
    pub fn put(
        &mut self,
        parent: NodeId,
        name: &str,
        pose: DAffine3,
        build: impl FnOnce(&mut Mason),
    ) -> NodeId {
        if !self.modules.contains_key(name) {
            let mut mason = Mason::new(self.seed.stream(name));
            build(&mut mason);
            let module = Module {
                body: self.store(name, mason.body),
                detail: self.store(&format!("{name}.detail"), mason.detail),
                markers: mason.markers,
            };
            self.modules.insert(name.into(), module);
        }
        self.again(parent, name, pose)
    }

    /// Keeps `rock` under `name`, for [`Self::again`].
    pub fn keep(&mut self, name: &str, mut rock: Model, is_solid: bool) {
        (rock.parts.iter_mut()).for_each(|part| part.name = name.into());
        let mesh = Some(self.graph.add_mesh(name, rock));
        let module = Module {
            body: mesh.filter(|_| is_solid),
            detail: mesh.filter(|_| !is_solid),
            markers: Vec::new(),
        };
        self.modules.insert(name.into(), module);
    }

    /// Places what has been built under `name`. If part of it is solid, the rest is on a child.
    pub fn again(&mut self, parent: NodeId, name: &str, pose: DAffine3) -> NodeId {
        let module = self.modules[name].clone();
        let node = self.graph.add_node(Some(parent), name, pose);
        let mut holder = node;
        if let Some(body) = module.body {
            self.graph.place(Some(node), body, DAffine3::IDENTITY);
            if module.detail.is_some() {
                holder = self.empty(node, &format!("{name}.detail"), DVec3::ZERO);
            }
        }
        if let Some(detail) = module.detail {
            self.graph[holder].tags.set("collider", "none");
            self.graph.place(Some(holder), detail, DAffine3::IDENTITY);
        }
        for (name, place) in module.markers {
            self.empty(node, name, place);
        }
        node
    }

    /// Tags `node`, which was the last to be placed, and its children.
    pub fn tag_last(&mut self, node: NodeId, key: &str, value: &str) {
        let placed = self.graph.instances().iter().rev().filter_map(|it| it.node);
        for own in Vec::from_iter(placed.take_while(|&own| own >= node)) {
            self.graph[own].tags.set(key, value);
        }
    }

    fn store(&mut self, name: &str, meshes: BTreeMap<Stuff, Mesh>) -> Option<MeshId> {
        let part = |(stuff, mut mesh): (Stuff, Mesh)| {
            let number = *self.numbers.entry(stuff).or_insert_with(|| {
                self.graph.materials.push(self.materials.make(stuff));
                self.graph.materials.len() - 1
            });
            if self.graph.materials[number].normal_texture.is_none() {
                mesh.uvs.clear();
                mesh.tangents.clear();
            }
            let mut part = Part::new(name, mesh);
            (part.material, part.instance) = (Some(number), Some(0));
            part
        };
        let parts = Vec::from_iter(meshes.into_iter().map(part));
        (!parts.is_empty()).then(|| self.graph.add_parts(name, parts))
    }
}
