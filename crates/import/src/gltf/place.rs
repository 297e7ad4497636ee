//! Putting each mesh where the nodes of the scene say.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use seastack_mesh::glam::DAffine3;
use seastack_mesh::{MeshId, NodeId, SceneGraph, Up};

use super::buffers::Buffers;
use super::extras::{Labels, Table};
use super::item::member;
use super::json::{self, Index, Node, Skin};
use super::materials;
use super::primitive::{Decoder, Geometry, Size};
use super::scene::{Scene, local_transform};
use super::skin::Pose;
use crate::error::within;
use crate::{Cause, Part, SkinWeights, limits};

pub(super) fn graph(buffers: &Buffers) -> Result<SceneGraph, Cause> {
    let (scene, decoder) = (Scene::of(buffers.document)?, Decoder::new(buffers));
    let mut placer = Placer {
        sizes: checked_sizes(&scene, &decoder, buffers)?,
        buffers,
        scene: &scene,
        decoder,
        shared: vec![None; buffers.document.meshes.len()],
        poses: BTreeMap::new(),
        parts: 0,
        graph: SceneGraph::new(),
    };
    let (is_bone, mut ids) = (bones(buffers), Vec::with_capacity(scene.placed.len()));
    for placed in &scene.placed {
        let node = &buffers.document.nodes[placed.source];
        let name = json::name(&node.name).unwrap_or_else(|| format!("node {}", placed.source));
        let parent = placed.parent.map(|parent| ids[parent]);
        let id = placer.graph.add_node(parent, name, local_transform(node));
        placer.graph[id].bone = is_bone[placed.source];
        match placed.is_hidden {
            false => placer.place(node, id)?,
            true if node.mesh.is_some() => buffers.reading.leave_out("meshes on hidden nodes"),
            true => {}
        }
        ids.push(id);
    }
    placer.graph.up = Up::Y;
    placer.graph.materials = materials::read(buffers, &placer.decoder.mappings);
    Ok(placer.graph)
}

/// Refuses a scene that is past the limits, without loading any buffer.
pub(super) fn check(buffers: &Buffers) -> Result<(), Cause> {
    let scene = Scene::of(buffers.document)?;
    checked_sizes(&scene, &Decoder::new(buffers), buffers).map(drop)
}

/// The size of each mesh that is used. Refuses a scene that is past the limits.
fn checked_sizes(
    scene: &Scene,
    decoder: &Decoder,
    buffers: &Buffers,
) -> Result<Vec<Option<Size>>, Cause> {
    let (document, reading) = (buffers.document, buffers.reading);
    let (mut sizes, mut total) = (vec![None; document.meshes.len()], Size::default());
    for node in scene.placed.iter().map(|p| &document.nodes[p.source]) {
        let Some(mesh) = node.mesh else { continue };
        let known = *member(&sizes, mesh)?;
        let size = known.map_or_else(|| decoder.size(&document.meshes[mesh.value()]), Ok)?;
        let copies = buffers.copy_count(node)? as u64;
        sizes[mesh.value()] = known.or(Some(size).filter(|_| copies > 0));
        let (stored, parts) = match reading.is_flat || !is_shared(node) {
            true => (copies, size.parts),
            false => (known.is_none().into(), size.parts.min(1)),
        };
        let add = |total: u64, each: u64, count| total.saturating_add(each.saturating_mul(count));
        total.parts = add(total.parts, parts, copies);
        total.triangles = add(total.triangles, size.triangles, stored);
        total.vertices = add(total.vertices, size.vertices, stored);
    }
    reading.check_size(total.triangles, total.vertices)?;
    within(total.parts, limits::PARTS, "parts")?;
    Ok(sizes)
}

/// Whether `node` draws its mesh as it is stored, and not in a shape of its own.
fn is_shared(node: &Node) -> bool {
    node.skin.is_none() && node.weights.is_none()
}

/// Whether each node of the document is a joint.
fn bones(buffers: &Buffers) -> Vec<bool> {
    let document = buffers.document;
    let mut is_bone = vec![false; document.nodes.len()];
    let skins =
        (0..document.skins.len() as u32).map(|skin| document.skins.get(Index::<Skin>::new(skin)));
    for joint in skins.flatten().flat_map(|skin| &skin.joints) {
        if let Some(flag) = is_bone.get_mut(joint.value()) {
            *flag = true;
        }
    }
    is_bone
}

#[derive(Clone, Copy)]
struct Stored {
    mesh: MeshId,
    /// Whether a table names its parts, and not the node that places it.
    has_table: bool,
}

struct Placer<'a> {
    buffers: &'a Buffers<'a>,
    scene: &'a Scene,
    decoder: Decoder<'a>,
    /// These two have an entry for each mesh of the document.
    sizes: Vec<Option<Size>>,
    shared: Vec<Option<Stored>>,
    poses: BTreeMap<Index<Skin>, Pose>,
    /// The parts that the result will hold.
    parts: u64,
    graph: SceneGraph,
}

impl Placer<'_> {
    fn place(&mut self, node: &Node, id: NodeId) -> Result<(), Cause> {
        let (document, reading) = (self.buffers.document, self.buffers.reading);
        let has_faces = |&mesh: &usize| self.sizes[mesh].is_some_and(|size| size.triangles > 0);
        let mut names_parts = false;
        if let Some(mesh) = node.mesh.map(|mesh| mesh.value()).filter(has_faces) {
            let source = &document.meshes[mesh];
            let weights = node.weights.as_ref().or(source.weights.as_ref());
            for mut world in self.buffers.copies(node, self.graph[id].world())? {
                let known = self.shared[mesh].filter(|_| is_shared(node));
                let stored = match known {
                    Some(stored) => stored,
                    None => {
                        let mut geometries =
                            self.decoder.mesh(source, weights.map_or(&[], |w| w))?;
                        if let Some(skin) = node.skin {
                            self.pose(&mut geometries, skin, world)?;
                            if reading.options.keep_broken {
                                let weights = self.weights(&geometries, skin, id);
                                reading.skins.borrow_mut().push(weights);
                            }
                            world = DAffine3::IDENTITY;
                        }
                        self.store(geometries, mesh, node)
                    }
                };
                if is_shared(node) {
                    self.shared[mesh] = Some(stored);
                }
                if reading.is_flat || known.is_none() {
                    self.parts += self.graph[stored.mesh].parts.len() as u64;
                    within(self.parts, limits::PARTS, "parts")?;
                }
                self.graph.place_in_world(Some(id), stored.mesh, world);
                names_parts = !stored.has_table;
            }
        }
        let target = &mut self.graph[id];
        if let Some(labels) = Labels::of(&node.extras, reading) {
            (target.tags, target.part_name) = labels.into_parts();
        } else if let Some(name) = json::name(&node.name).filter(|_| names_parts) {
            target.tags.set("node", &name);
            target.part_name = Some(name);
        }
        Ok(())
    }

    /// Moves `geometries` into the world: by their joints or, if they have none, by `world`.
    fn pose(
        &mut self,
        geometries: &mut [Geometry],
        skin: Index<Skin>,
        world: DAffine3,
    ) -> Result<(), Cause> {
        for geometry in geometries {
            if geometry.influences.is_empty() {
                geometry.mesh.transform(world);
                continue;
            }
            let pose = match self.poses.entry(skin) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => slot.insert(Pose::new(skin, self.scene, self.buffers)?),
            };
            pose.apply(&mut geometry.mesh, &geometry.influences)?;
        }
        Ok(())
    }

    /// The weights of `geometries`, which `node` has posed by `skin`.
    fn weights(&self, geometries: &[Geometry], skin: Index<Skin>, node: NodeId) -> SkinWeights {
        let (pose, mut totals) = (self.poses.get(&skin), Vec::new());
        for Geometry {
            mesh, influences, ..
        } in geometries
        {
            let mut used = mesh.triangles.as_flattened().to_vec();
            used.sort_unstable();
            used.dedup();
            totals.extend(used.into_iter().filter_map(|vertex| {
                let position = *mesh.positions.get(vertex as usize)?;
                Some((
                    position,
                    pose.map_or(0.0, |pose| pose.total(vertex as usize, influences)),
                ))
            }));
        }
        let name = self.graph[node].name.clone();
        SkinWeights { name, totals }
    }

    /// Adds mesh `index` of the document to the graph, for `node`, which is the first to use it.
    fn store(&mut self, geometries: Vec<Geometry>, index: usize, node: &Node) -> Stored {
        let (source, reading) = (&self.buffers.document.meshes[index], self.buffers.reading);
        let given = json::name(&source.name);
        let name = given.clone().unwrap_or_else(|| format!("mesh {index}"));
        let (mut parts, plain) = match Table::of(&source.extras, reading) {
            Some(table) => table.split(geometries, reading),
            None => (Vec::with_capacity(geometries.len()), geometries),
        };
        let has_table = !parts.is_empty();
        for geometry in plain {
            let mut part = Part::new(&name, geometry.mesh);
            if let Some(given) = &given {
                part.tags.set("mesh", given);
            }
            // The node cannot name these without naming those of the table too.
            if has_table && let Some(name) = json::name(&node.name) {
                part.tags.set("node", &name);
                part.name = name;
            }
            (part.material, part.instance) = (geometry.material, Some(0));
            part.vertex_ids = geometry.vertex_ids;
            parts.push(part);
        }
        let mesh = self.graph.add_parts(name, parts);
        Stored { mesh, has_table }
    }
}
