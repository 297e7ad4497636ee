//! What a scene graph holds, and how it is built.

use std::ops::{Index, IndexMut};

use glam::{DAffine3, DMat3};

use crate::{Bounds, Material, Part, Tags, Up};

/// Meshes that are stored once and placed many times, under a hierarchy of nodes.
///
/// ```
/// use seastack_mesh::glam::{DAffine3, DVec3};
/// use seastack_mesh::{Bounds, Mesh, Model, SceneGraph};
///
/// let mut graph = SceneGraph::new();
/// let post = graph.add_mesh("post", Model::from(Mesh::from(Bounds::of([DVec3::ZERO, DVec3::ONE]))));
/// let fence = graph.add_node(None, "fence", DAffine3::from_translation(DVec3::Y * 5.0));
/// graph[fence].tags.set("owner", "miller");
/// for step in 0..100 {
///     let along = DAffine3::from_translation(DVec3::X * f64::from(step * 2));
///     graph.place(Some(fence), post, along);
/// }
///
/// assert_eq!((graph.stored_triangles(), graph.placed_triangles()), (12, 1200));
/// assert_eq!(graph.bounds().max, DVec3::new(199.0, 6.0, 1.0));
/// assert_eq!(graph.flatten().parts[99].tags.get("owner"), Some("miller"));
/// ```
///
/// A node is added after its parent and never moves, so each world transform is worked out once
/// and nothing recurses. An instance takes 112 bytes. An id from another graph may panic, like an
/// index into the wrong slice.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(alias("instancing", "hierarchy"))]
pub struct SceneGraph {
    /// What [`Part::material`] indexes, in every mesh.
    pub materials: Vec<Material>,
    /// The axis that points up.
    pub up: Up,
    pub(super) meshes: Vec<SharedMesh>,
    pub(super) nodes: Vec<GraphNode>,
    pub(super) instances: Vec<Instance>,
}

/// Names a mesh of a [`SceneGraph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MeshId(u32);

/// Names a node of a [`SceneGraph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl MeshId {
    /// Its place in [`SceneGraph::meshes`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl NodeId {
    /// Its place in [`SceneGraph::nodes`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Parts that are placed together.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SharedMesh {
    /// What engines call it.
    pub name: String,
    /// In the mesh's own space. [`Part::instance`] counts from 0, and [`Part::node`] is not used.
    pub parts: Vec<Part>,
}

impl SharedMesh {
    /// The number of faces in all parts.
    pub fn triangle_count(&self) -> usize {
        let counts = self.parts.iter().map(|part| part.mesh.triangles.len());
        counts.sum()
    }

    /// The box round all faces, in the mesh's own space.
    pub fn bounds(&self) -> Bounds {
        let boxes = self.parts.iter().map(|part| part.mesh.bounds());
        boxes.fold(Bounds::EMPTY, Bounds::union)
    }
}

/// A named place in a [`SceneGraph`]. One that places no mesh is a group or an empty.
#[derive(Clone, Debug, PartialEq)]
pub struct GraphNode {
    /// Its name, which need not be unique.
    pub name: String,
    /// Labels that the parts which it places get too, unless they have their own of that key.
    /// Its children do not get them.
    pub tags: Tags,
    /// What the parts that it places are called, in place of their own names.
    pub part_name: Option<String>,
    /// Whether a skin uses it as a joint.
    pub bone: bool,
    parent: Option<NodeId>,
    local: DAffine3,
    world: DAffine3,
}

impl GraphNode {
    /// The node above it, which comes earlier in [`SceneGraph::nodes`].
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// From its own space to its parent's. There is none if it was put at a place in the world
    /// under a parent of no size.
    pub fn local(&self) -> Option<DAffine3> {
        Some(self.local).filter(DAffine3::is_finite)
    }

    /// From its own space to the world.
    pub fn world(&self) -> DAffine3 {
        self.world
    }
}

/// One placement of a mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Instance {
    /// What is placed.
    pub mesh: MeshId,
    /// The node that places it, if any.
    pub node: Option<NodeId>,
    /// From the mesh's own space to the world. If it mirrors, faces turn their winding.
    pub world: DAffine3,
}

impl SceneGraph {
    /// An empty, Z-up graph.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stores `parts`, whose materials are already in [`Self::materials`], as one mesh.
    pub fn add_parts(&mut self, name: impl Into<String>, parts: Vec<Part>) -> MeshId {
        let name = name.into();
        self.meshes.push(SharedMesh { name, parts });
        MeshId(self.meshes.len() as u32 - 1)
    }

    /// Adds a node that stands at `local` in the space of `parent`, or else of the world.
    pub fn add_node(
        &mut self,
        parent: Option<NodeId>,
        name: impl Into<String>,
        local: DAffine3,
    ) -> NodeId {
        let world = parent.map_or(local, |parent| self[parent].world * local);
        self.push_node(parent, name.into(), local, world)
    }

    /// Adds a node under `parent` that stands exactly at `world`.
    pub fn add_node_in_world(
        &mut self,
        parent: Option<NodeId>,
        name: impl Into<String>,
        world: DAffine3,
    ) -> NodeId {
        self.push_node(parent, name.into(), self.within(parent, world), world)
    }

    fn push_node(
        &mut self,
        parent: Option<NodeId>,
        name: String,
        local: DAffine3,
        world: DAffine3,
    ) -> NodeId {
        self.nodes.push(GraphNode {
            name,
            tags: Tags::default(),
            part_name: None,
            bone: false,
            parent,
            local,
            world,
        });
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// Places `mesh` at `local` in the space of `node`, or else of the world. A node may place
    /// any number of meshes, so a forest needs no node for each tree.
    pub fn place(&mut self, node: Option<NodeId>, mesh: MeshId, local: DAffine3) {
        let world = node.map_or(local, |node| self[node].world * local);
        self.place_in_world(node, mesh, world);
    }

    /// Places `mesh` under `node`, exactly at `world`.
    pub fn place_in_world(&mut self, node: Option<NodeId>, mesh: MeshId, world: DAffine3) {
        self.instances.push(Instance { mesh, node, world });
    }

    /// The meshes, each once.
    pub fn meshes(&self) -> &[SharedMesh] {
        &self.meshes
    }

    /// The nodes, each after its parent.
    pub fn nodes(&self) -> &[GraphNode] {
        &self.nodes
    }

    /// The placements, in the order in which they were made.
    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    /// From the space of an instance's mesh to that of its node, as [`GraphNode::local`].
    pub fn local(&self, instance: &Instance) -> Option<DAffine3> {
        Some(self.within(instance.node, instance.world)).filter(DAffine3::is_finite)
    }

    fn within(&self, node: Option<NodeId>, world: DAffine3) -> DAffine3 {
        let Some(frame) = node.map(|node| self[node].world) else {
            return world;
        };
        if frame == world {
            DAffine3::IDENTITY
        } else if !frame.matrix3.determinant().is_normal() {
            DAffine3::NAN
        } else {
            // Subtracting first keeps the digits of a small step far from the origin.
            let back = frame.matrix3.inverse();
            let is_alike = frame.matrix3 == world.matrix3;
            let linear = is_alike.then_some(DMat3::IDENTITY);
            DAffine3::from_mat3_translation(
                linear.unwrap_or_else(|| back * world.matrix3),
                back * (world.translation - frame.translation),
            )
        }
    }

    /// The number of faces that are kept: those of each mesh, once.
    pub fn stored_triangles(&self) -> u64 {
        let counts = self.meshes.iter().map(SharedMesh::triangle_count);
        counts.map(|count| count as u64).sum()
    }

    /// The number of faces that are drawn: those of each instance.
    pub fn placed_triangles(&self) -> u64 {
        let counts = Vec::from_iter(self.meshes.iter().map(SharedMesh::triangle_count));
        let placed = self.instances.iter().map(|one| counts[one.mesh.index()]);
        placed.map(|count| count as u64).sum()
    }

    /// The box round the boxes of all instances. It holds every face, with room to spare where
    /// a mesh is turned off the axes.
    pub fn bounds(&self) -> Bounds {
        let boxes = Vec::from_iter(self.meshes.iter().map(SharedMesh::bounds));
        let placed = |one: &Instance| boxes[one.mesh.index()].transformed(one.world);
        let placed = self.instances.iter().map(placed);
        placed.fold(Bounds::EMPTY, Bounds::union)
    }
}

impl Index<MeshId> for SceneGraph {
    type Output = SharedMesh;

    fn index(&self, mesh: MeshId) -> &SharedMesh {
        &self.meshes[mesh.index()]
    }
}

impl IndexMut<MeshId> for SceneGraph {
    fn index_mut(&mut self, mesh: MeshId) -> &mut SharedMesh {
        &mut self.meshes[mesh.index()]
    }
}

impl Index<NodeId> for SceneGraph {
    type Output = GraphNode;

    fn index(&self, node: NodeId) -> &GraphNode {
        &self.nodes[node.index()]
    }
}

impl IndexMut<NodeId> for SceneGraph {
    fn index_mut(&mut self, node: NodeId) -> &mut GraphNode {
        &mut self.nodes[node.index()]
    }
}
