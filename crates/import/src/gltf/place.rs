//! Putting each mesh where the nodes of the scene say.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use seastack_mesh::glam::DAffine3;
use seastack_mesh::{Node, Up};

use super::buffers::Buffers;
use super::json::Int;
use super::materials;
use super::primitive::{Decoder, Geometry, Size};
use super::scene::{Placed, Scene};
use super::skin::Pose;
use super::table::Table;
use crate::error::within;
use crate::{Cause, Model, Part, limits};

pub(super) fn model(buffers: &Buffers) -> Result<Model, Cause> {
    let scene = Scene::of(buffers.document)?;
    let decoder = Decoder::new(buffers);
    let mut placer = Placer {
        uses_left: count_uses(&scene, &decoder, buffers)?,
        buffers,
        scene: &scene,
        decoder,
        decoded: BTreeMap::new(),
        poses: BTreeMap::new(),
        tables: BTreeMap::new(),
        instances: 0,
        parts: Vec::new(),
    };
    for (index, placed) in scene.placed.iter().enumerate() {
        placer.place(index, placed)?;
    }

    let mut model = Model::new();
    model.up = Up::Y;
    model.parts = placer.parts;
    model.nodes = nodes(&scene, buffers);
    model.materials = materials::read(buffers);
    Ok(model)
}

/// Refuses a scene that is past the limits, without loading any buffer.
pub(super) fn check(buffers: &Buffers) -> Result<(), Cause> {
    let scene = Scene::of(buffers.document)?;
    count_uses(&scene, &Decoder::new(buffers), buffers).map(drop)
}

/// How many nodes use each mesh that has faces. Refuses a scene that is past the limits.
fn count_uses(
    scene: &Scene,
    decoder: &Decoder,
    buffers: &Buffers,
) -> Result<BTreeMap<Int, usize>, Cause> {
    let document = buffers.document;
    let (mut uses, mut sizes, mut total) = (BTreeMap::new(), BTreeMap::new(), Size::default());
    for node in scene.placed.iter().map(|p| &document.nodes[p.source]) {
        let Some(mesh) = node.mesh else { continue };
        let size = match sizes.entry(mesh) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(slot) => *slot.insert(decoder.size(mesh.of(&document.meshes, "mesh")?)?),
        };
        let copies = buffers.copy_count(node)? as u64;
        let add = |total: u64, each: u64| total.saturating_add(each.saturating_mul(copies));
        total.parts = add(total.parts, size.parts);
        total.triangles = add(total.triangles, size.triangles);
        total.vertices = add(total.vertices, size.vertices);
        if size.triangles > 0 && copies > 0 {
            *uses.entry(mesh).or_default() += 1;
        }
    }
    buffers
        .reading
        .check_size(total.triangles, total.vertices)?;
    within(total.parts, limits::PARTS, "parts")?;
    Ok(uses)
}

fn nodes(scene: &Scene, buffers: &Buffers) -> Vec<Node> {
    let document = buffers.document;
    let mut is_bone = vec![false; document.nodes.len()];
    for joint in document.skins.iter().flat_map(|skin| &skin.joints) {
        if let Some(flag) = is_bone.get_mut(joint.get()) {
            *flag = true;
        }
    }
    let node = |placed: &Placed| {
        let name = document.nodes[placed.source].name.or("node", placed.source);
        let mut node = Node::new(name, placed.world);
        node.parent = placed.parent;
        node.bone = is_bone[placed.source];
        node
    };
    scene.placed.iter().map(node).collect()
}

struct Placer<'a> {
    buffers: &'a Buffers<'a>,
    scene: &'a Scene,
    decoder: Decoder<'a>,
    uses_left: BTreeMap<Int, usize>,
    /// Meshes that a later node will use again.
    decoded: BTreeMap<Int, Vec<Geometry>>,
    poses: BTreeMap<Int, Pose>,
    tables: BTreeMap<Int, Option<Table>>,
    instances: u32,
    parts: Vec<Part>,
}

impl Placer<'_> {
    fn place(&mut self, index: usize, placed: &Placed) -> Result<(), Cause> {
        let node = &self.buffers.document.nodes[placed.source];
        let Some(mesh) = node.mesh.filter(|mesh| self.uses_left.contains_key(mesh)) else {
            return Ok(());
        };
        let copies = self.buffers.copies(node, placed.world)?;
        if copies.is_empty() {
            return Ok(());
        }
        let geometries = self.geometries(mesh, node.weights.as_deref())?;
        let clones = std::iter::repeat_n(geometries, copies.len());
        for (mut geometries, transform) in clones.zip(copies) {
            for geometry in &mut geometries {
                self.move_into_world(geometry, node.skin, transform)?;
            }
            self.add_instance(geometries, mesh, index)?;
        }
        Ok(())
    }

    fn geometries(&mut self, mesh: Int, weights: Option<&[f64]>) -> Result<Vec<Geometry>, Cause> {
        let source = &self.buffers.document.meshes[mesh.get()];
        let uses_left = self.uses_left.entry(mesh).and_modify(|uses| *uses -= 1);
        let is_last_use = *uses_left.or_default() == 0;
        if let Some(weights) = weights {
            return self.decoder.mesh(source, weights);
        }
        let geometries = match self.decoded.remove(&mesh) {
            Some(geometries) => geometries,
            None => self.decoder.mesh(source, &source.weights)?,
        };
        if !is_last_use {
            self.decoded.insert(mesh, geometries.clone());
        }
        Ok(geometries)
    }

    fn move_into_world(
        &mut self,
        geometry: &mut Geometry,
        skin: Option<Int>,
        transform: DAffine3,
    ) -> Result<(), Cause> {
        if let Some(skin) = skin.filter(|_| !geometry.influences.is_empty()) {
            let pose = match self.poses.entry(skin) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => slot.insert(Pose::new(skin, self.scene, self.buffers)?),
            };
            pose.apply(&mut geometry.mesh, &geometry.influences)?;
        } else if transform != DAffine3::IDENTITY {
            geometry.mesh.transform(transform);
        }
        Ok(())
    }

    /// Makes parts of one copy of a mesh, which the placed node `node` draws.
    fn add_instance(
        &mut self,
        geometries: Vec<Geometry>,
        mesh: Int,
        node: usize,
    ) -> Result<(), Cause> {
        let (document, reading) = (self.buffers.document, self.buffers.reading);
        let source = &document.meshes[mesh.get()];
        let node_name = &document.nodes[self.scene.placed[node].source].name;
        let (first, instance) = (self.parts.len(), self.instances);
        self.instances += 1;

        let table = self.tables.entry(mesh);
        let table = table.or_insert_with(|| Table::of(&source.extras, reading));
        let plain = match table {
            Some(table) => table.split(geometries, &mut self.instances, &mut self.parts, reading),
            None => geometries,
        };
        for geometry in plain {
            let name = match node_name.0.as_str() {
                "" => source.name.or("mesh", mesh.get()),
                name => name.into(),
            };
            let mut part = Part::new(name, geometry.mesh);
            for (key, name) in [("node", node_name), ("mesh", &source.name)] {
                if !name.0.is_empty() {
                    part.tags.set(key, &name.0);
                }
            }
            part.material = geometry.material;
            part.vertex_ids = geometry.vertex_ids;
            self.parts.push(part);
        }
        for part in &mut self.parts[first..] {
            part.node = Some(node);
            part.instance = part.instance.or(Some(instance));
        }
        within(self.parts.len() as u64, limits::PARTS, "parts")
    }
}
