//! A scene graph as glTF, with each mesh stored once.

use seastack_mesh::glam::{DAffine3, DMat3, DQuat, DVec3};
use seastack_mesh::{GraphNode, Instance, NodeId, SceneGraph, SharedMesh, Up};
use serde_json::{Value, json};

use super::buffer::Buffer;
use super::document::{Document, EXTRAS_VERSION, joined_instance, y_up};
use super::primitive::Frame;
use crate::model::{check_parts, far_from_origin};
use crate::{ExportError, Part};

/// Matrices whose columns agree to this share of their length differ by 64-bit rounding alone.
const ROUNDING: f64 = 1e-12;
/// A shear under this share of a mesh's size is no more than 32-bit matrices carry by accident.
const NEGLIGIBLE_SHEAR: f64 = 1e-6;

/// The GLB file of `graph`, with each mesh stored once, and a glTF node for each of its nodes.
///
/// An instance that is not alone on its node, or not at its origin, gets a nameless node below it.
/// glTF allows no shear, so an instance that is sheared or flattened gets a copy of its mesh.
/// The tags of parts are kept as by [`glb_bytes`](crate::glb_bytes), and those of a node in its
/// extras. Meshes that nothing places are left out.
pub fn graph_glb_bytes(graph: &SceneGraph) -> Result<Vec<u8>, ExportError> {
    let mut writer = Writer {
        graph,
        document: Document::new(&graph.materials, Buffer::without_repeats(), false)?,
        frames: Vec::with_capacity(graph.nodes().len()),
        written: vec![None; graph.meshes().len()],
        roots: Vec::new(),
    };
    for node in graph.nodes() {
        writer.add_node(node)?;
    }
    let mut placements = vec![0_usize; graph.nodes().len()];
    for node in graph.instances().iter().filter_map(|one| one.node) {
        placements[node.index()] += 1;
    }
    for instance in graph.instances() {
        let alone_on = instance.node.filter(|node| placements[node.index()] == 1);
        writer.add_instance(instance, alone_on)?;
    }
    writer.document.into_glb(writer.roots)
}

/// A mesh in the file.
#[derive(Clone, Copy)]
struct Written {
    /// `None` if it has no faces.
    index: Option<usize>,
    /// What its positions are relative to.
    origin: DVec3,
}

struct Writer<'a> {
    graph: &'a SceneGraph,
    /// Its first nodes are those of the graph, in their order.
    document: Document<'a>,
    /// Where the file puts each node: the graph's place for it, less any shear or flattening.
    frames: Vec<DAffine3>,
    written: Vec<Option<Written>>,
    roots: Vec<usize>,
}

impl Writer<'_> {
    fn add_node(&mut self, node: &GraphNode) -> Result<(), ExportError> {
        let above = self.frame(node.parent());
        let is_in_place = node
            .parent()
            .is_none_or(|up| self.graph[up].world() == above);
        let local = node.local().filter(|_| is_in_place);
        let local = local.unwrap_or_else(|| relative(above, node.world()));
        let trs = Trs::nearest(finite(local, &node.name)?);
        self.frames
            .push(match are_alike(trs.matrix(), local.matrix3, ROUNDING) {
                true => node.world(),
                false => above * DAffine3::from_mat3_translation(trs.matrix(), trs.translation),
            });
        let json = match node.name.as_str() {
            "" => json!({}),
            name => json!({ "name": name }),
        };
        self.push(node.parent(), json, trs);
        Ok(())
    }

    fn add_instance(
        &mut self,
        instance: &Instance,
        alone_on: Option<NodeId>,
    ) -> Result<(), ExportError> {
        let mesh = &self.graph[instance.mesh];
        let local = relative(self.frame(instance.node), instance.world);
        let mut trs = Trs::nearest(finite(local, &mesh.name)?);
        let written = if !are_alike(trs.matrix(), local.matrix3, NEGLIGIBLE_SHEAR) {
            let mut copy = mesh.clone();
            for part in &mut copy.parts {
                part.mesh.transform(DAffine3::from_mat3(local.matrix3));
            }
            trs = Trs::nearest(DAffine3::from_translation(local.translation));
            self.add_mesh(&copy)?
        } else if let Some(written) = self.written[instance.mesh.index()] {
            written
        } else {
            let written = self.add_mesh(mesh)?;
            *self.written[instance.mesh.index()].insert(written)
        };
        let Some(index) = written.index else {
            return Ok(());
        };
        trs.translation += trs.matrix() * written.origin;
        let holder = match alone_on.filter(|_| trs.is_identity()) {
            Some(node) => node.index(),
            None => self.push(instance.node, json!({}), trs),
        };
        let json = &mut self.document.nodes[holder];
        json["mesh"] = index.into();
        if let Some(node) = instance.node
            && let Some(labels) = labels(&self.graph[node], json.get("name").is_some(), mesh)
        {
            json["extras"]["seastack"] = labels;
        }
        Ok(())
    }

    fn add_mesh(&mut self, mesh: &SharedMesh) -> Result<Written, ExportError> {
        check_parts(&mesh.parts, &self.graph.materials)?;
        let origin = far_from_origin(mesh.bounds()).unwrap_or_default();
        let frame = Frame {
            up: self.graph.up,
            origin,
            short_uvs: false,
        };
        let parts = Vec::from_iter(&mesh.parts);
        let index = self
            .document
            .add_mesh(&mesh.name, &parts, frame, needs_table(mesh));
        Ok(Written { index, origin })
    }

    fn frame(&self, node: Option<NodeId>) -> DAffine3 {
        node.map_or(DAffine3::IDENTITY, |node| self.frames[node.index()])
    }

    /// Adds a node to the file, and returns its index.
    fn push(&mut self, parent: Option<NodeId>, mut json: Value, trs: Trs) -> usize {
        trs.write(self.graph.up, &mut json);
        let index = self.document.nodes.len();
        self.document.nodes.push(json);
        match parent.map(|parent| &mut self.document.nodes[parent.index()]["children"]) {
            Some(Value::Array(children)) => children.push(index.into()),
            Some(none) => *none = json!([index]),
            None => self.roots.push(index),
        }
        index
    }
}

/// Whether the parts of `mesh` are more than one object with the mesh's name.
fn needs_table(mesh: &SharedMesh) -> bool {
    let object = mesh.parts.first().and_then(joined_instance);
    let is_plain = |part: &Part| {
        part.name == mesh.name
            && part.tags.iter().all(|tag| tag == ("mesh", &mesh.name))
            && (mesh.parts.len() == 1 || (object.is_some() && joined_instance(part) == object))
    };
    !mesh.parts.iter().all(is_plain)
}

/// What `node` gives to the parts of `mesh`, unless a reader gets as much from the name of the
/// glTF node that holds them.
fn labels(node: &GraphNode, has_name: bool, mesh: &SharedMesh) -> Option<Value> {
    let is_bare = node.tags.is_empty() && node.part_name.is_none();
    let is_by_name = node.part_name.as_ref() == Some(&node.name)
        && node.tags.iter().eq([("node", node.name.as_str())]);
    if is_bare || (is_by_name && has_name && !needs_table(mesh)) {
        return None;
    }
    let mut labels = json!({ "version": EXTRAS_VERSION });
    labels["tags"] = node.tags.iter().collect();
    if let Some(name) = &node.part_name {
        labels["part_name"] = name.as_str().into();
    }
    Some(labels)
}

/// `world` in the space of `frame`.
fn relative(frame: DAffine3, world: DAffine3) -> DAffine3 {
    let back = frame.matrix3.inverse();
    // Subtracting first keeps the digits of a small step far from the origin.
    let step = back * (world.translation - frame.translation);
    DAffine3::from_mat3_translation(back * world.matrix3, step)
}

fn finite(transform: DAffine3, name: &str) -> Result<DAffine3, ExportError> {
    let broken = || ExportError::BrokenPart {
        part: name.into(),
        cause: "its transform is NaN, infinite or too small to undo",
    };
    transform
        .is_finite()
        .then_some(transform)
        .ok_or_else(broken)
}

fn are_alike(a: DMat3, b: DMat3, share: f64) -> bool {
    (0..3).all(|axis| a.col(axis).distance(b.col(axis)) <= share * a.col(axis).length())
}

/// A translation, a rotation and a scale: all that the transform of a glTF node may be.
#[derive(Clone, Copy)]
struct Trs {
    translation: DVec3,
    rotation: DQuat,
    scale: DVec3,
}

impl Trs {
    /// A transform that flattens keeps only its translation, so that children can still be placed.
    fn nearest(transform: DAffine3) -> Self {
        let linear = transform.matrix3;
        let (mut scale, mut rotation) = (DVec3::ONE, DQuat::IDENTITY);
        if linear.determinant().is_normal() && !are_alike(linear, DMat3::IDENTITY, ROUNDING) {
            (scale, rotation, _) = transform.to_scale_rotation_translation();
        }
        let is_unscaled = scale.abs_diff_eq(DVec3::ONE, ROUNDING);
        Self {
            translation: transform.translation,
            rotation: rotation.normalize(),
            scale: if is_unscaled { DVec3::ONE } else { scale },
        }
    }

    fn matrix(&self) -> DMat3 {
        DMat3::from_quat(self.rotation) * DMat3::from_diagonal(self.scale)
    }

    fn is_identity(&self) -> bool {
        self.translation == DVec3::ZERO && self.matrix() == DMat3::IDENTITY
    }

    /// Sets the keys of `node` that differ from their defaults, in the axes of glTF.
    fn write(&self, up: Up, node: &mut Value) {
        // Adding zero turns −0 into 0.
        let turn = |v: DVec3| up.turn(Up::Y, v) + 0.0;
        if self.translation != DVec3::ZERO {
            node["translation"] = json!(turn(self.translation).to_array());
        }
        if self.rotation != DQuat::IDENTITY {
            let DVec3 { x, y, z } = turn(self.rotation.xyz());
            node["rotation"] = json!([x, y, z, self.rotation.w]);
        }
        if self.scale != DVec3::ONE {
            let scale = y_up(DAffine3::from_scale(self.scale), up).matrix3;
            node["scale"] = json!([scale.x_axis.x, scale.y_axis.y, scale.z_axis.z]);
        }
    }
}
