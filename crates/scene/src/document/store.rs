//! The geometry of a scene that is being assembled: each mesh once, and where it is placed.

use std::collections::BTreeMap;
use std::rc::Rc;

use seastack_mesh::glam::DAffine3;
use seastack_mesh::{Alpha, Bounds, Material, MeshId, Model, NodeId, Part, SceneGraph, Tags, Up};

use super::shape::Collider;

/// The tag with the names of a part's entity and of all above it, such as `Room/Door/Handle`.
pub(crate) const ENTITY_TAG: &str = "entity";
const COLLIDER_TAG: &str = "collider";

/// Limits on a scene once its prefabs are placed, since a few small files can multiply.
pub(super) const MAX_DEPTH: usize = 128;
const MAX_ENTITIES: usize = 1_000_000;
const MAX_TRIANGLES: u64 = 20_000_000;

const DEFAULT_COLOR: [f32; 3] = [0.5; 3];
const ROUGHNESS: f32 = 0.85;

/// Whether the explorer collides with `part`.
pub(crate) fn is_solid(part: &Part) -> bool {
    part.tags.get(COLLIDER_TAG) != Some("none")
}

/// Where geometry goes, and the labels that it gets there.
#[derive(Clone, Default)]
pub(super) struct Site {
    pub transform: DAffine3,
    pub node: Option<NodeId>,
    pub lineage: String,
    pub tags: BTreeMap<String, String>,
}

/// What an entity says of its geometry.
#[derive(Default)]
pub(super) struct Style<'a> {
    /// The entity's name; `None` for a prefab, whose nodes become entities.
    pub name: Option<&'a str>,
    pub color: Option<[f32; 3]>,
    pub collider: Option<Collider>,
    pub is_hidden: bool,
}

/// The material that stored parts get.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Paint {
    /// Each has its own.
    Own,
    /// Those with none get the colour with these bits.
    Color([u32; 3]),
    /// All only collide.
    Unseen,
}

/// Which parts of a source a stored mesh holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// A run of the parts of one mesh, by the first.
    Run(MeshId, usize, Paint),
    Box,
    Hull,
}

#[derive(Clone, Copy)]
struct Stored {
    mesh: MeshId,
    bounds: Bounds,
}

struct Placement {
    mesh: MeshId,
    node: Option<NodeId>,
    world: DAffine3,
    tags: Tags,
    part_name: Option<String>,
}

pub(super) struct Store {
    graph: SceneGraph,
    /// Whether each placement will become a copy, and so counts towards the limit on triangles.
    is_flat: bool,
    triangles: u64,
    parts: usize,
    /// The materials so far under each name, since a scene may have a colour for each entity.
    materials: BTreeMap<String, Vec<usize>>,
    /// By the address of their source, which the caller keeps alive. `None` if there is no mesh.
    stored: BTreeMap<(*const SceneGraph, Piece), Option<Stored>>,
    placements: Vec<Placement>,
}

impl Store {
    pub fn new(is_flat: bool) -> Self {
        Self {
            graph: SceneGraph::new(),
            is_flat,
            triangles: 0,
            parts: 0,
            materials: BTreeMap::new(),
            stored: BTreeMap::new(),
            placements: Vec::new(),
        }
    }

    pub fn add_node(
        &mut self,
        name: &str,
        transform: DAffine3,
        parent: Option<NodeId>,
    ) -> Result<NodeId, String> {
        if self.graph.nodes().len() >= MAX_ENTITIES {
            return Err(format!(
                "with its prefabs, the scene has over {MAX_ENTITIES} entities"
            ));
        }
        if !transform.is_finite() {
            return Err("its transform is not finite".into());
        }
        Ok(self.graph.add_node_in_world(parent, name, transform))
    }

    /// Places the instances of `source` at `site`.
    pub fn place(
        &mut self,
        source: &Rc<SceneGraph>,
        site: &Site,
        style: &Style,
    ) -> Result<(), String> {
        // A mesh file is only geometry, so the names of its nodes must not rival the entity's.
        let mut nodes: Vec<NodeId> = Vec::new();
        for node in source.nodes().iter().filter(|_| style.name.is_none()) {
            let parent = node.parent().map(|up| nodes[up.index()]).or(site.node);
            nodes.push(self.add_node(&node.name, site.transform * node.world(), parent)?);
        }

        let collider = style.collider.unwrap_or(Collider::Triangles);
        for instance in source.instances() {
            let holder = instance.node.map(|node| &source[node]);
            let mut first = 0;
            for run in source[instance.mesh]
                .parts
                .chunk_by(|a, b| roles(a) == roles(b))
            {
                let start = first;
                first += run.len();
                let mut tags = holder.map(|node| node.tags.clone()).unwrap_or_default();
                for (key, value) in ROLE_TAGS.into_iter().zip(roles(&run[0])) {
                    value.into_iter().for_each(|value| tags.set(key, value));
                }
                let paint = if !style.is_hidden {
                    if collider != Collider::Triangles {
                        tags.set(COLLIDER_TAG, "none");
                    }
                    match run.iter().all(|part| part.material.is_some()) {
                        true => Paint::Own,
                        false => {
                            Paint::Color(style.color.unwrap_or(DEFAULT_COLOR).map(f32::to_bits))
                        }
                    }
                } else if collider == Collider::Triangles && tags.get(COLLIDER_TAG) != Some("none")
                {
                    tags.set(COLLIDER_TAG, "only");
                    Paint::Unseen
                } else {
                    continue;
                };
                let inner = tags.remove(ENTITY_TAG);
                let inner = inner.unwrap_or_else(|| lineage(source, instance.node));
                tags.set(ENTITY_TAG, descend(&site.lineage, &inner));

                let key = (Rc::as_ptr(source), Piece::Run(instance.mesh, start, paint));
                let stored = match self.stored.get(&key) {
                    Some(&Some(stored)) => stored,
                    _ => self.store(&source[instance.mesh].name, run, &source.materials, paint)?,
                };
                self.stored.insert(key, Some(stored));
                let node = instance.node.and_then(|node| nodes.get(node.index()));
                let placement = Placement {
                    mesh: stored.mesh,
                    node: node.copied().or(site.node),
                    world: site.transform * instance.world,
                    tags,
                    part_name: holder.and_then(|node| node.part_name.clone()),
                };
                self.add(placement, stored.bounds, site)?;
            }
        }
        self.place_stand_in(source, site, collider, style.name.unwrap_or_default())
    }

    /// Places the box or the hull that collides in place of `source`, if `collider` asks for one.
    fn place_stand_in(
        &mut self,
        source: &Rc<SceneGraph>,
        site: &Site,
        collider: Collider,
        name: &str,
    ) -> Result<(), String> {
        let key = match collider {
            Collider::Box => (Rc::as_ptr(source), Piece::Box),
            Collider::Convex => (Rc::as_ptr(source), Piece::Hull),
            _ => return Ok(()),
        };
        if !self.stored.contains_key(&key) {
            if source.placed_triangles() > MAX_TRIANGLES {
                return Err(past_the_limit());
            }
            let parts = source.flatten().parts.into_iter();
            let points = Vec::from_iter(parts.flat_map(|part| part.mesh.positions));
            let part = collider
                .stand_in(&points)?
                .map(|mesh| Part::new(name, mesh));
            let stored = part.map(|part| self.store(name, &[part], &[], Paint::Unseen));
            self.stored.insert(key, stored.transpose()?);
        }
        let Some(stored) = self.stored[&key] else {
            return Ok(());
        };
        let mut tags = Tags::default();
        tags.set(COLLIDER_TAG, "only");
        tags.set(ENTITY_TAG, &site.lineage);
        let placement = Placement {
            mesh: stored.mesh,
            node: site.node,
            world: site.transform,
            tags,
            part_name: Some(name.into()),
        };
        self.add(placement, stored.bounds, site)
    }

    /// Stores a copy of `parts`, which index `materials`, as one mesh.
    fn store(
        &mut self,
        name: &str,
        parts: &[Part],
        materials: &[Material],
        paint: Paint,
    ) -> Result<Stored, String> {
        let mut parts = parts.to_vec();
        let first_object = parts.iter().filter_map(|part| part.instance).min();
        let mut bounds = Bounds::EMPTY;
        for part in &mut parts {
            if !part.mesh.positions.iter().all(|at| at.is_finite()) {
                return Err(TOO_FAR.into());
            }
            bounds = bounds.union(Bounds::of(part.mesh.positions.iter().copied()));
            part.instance = part
                .instance
                .zip(first_object)
                .map(|(own, first)| own - first);
            for key in ROLE_TAGS {
                part.tags.remove(key);
            }
            part.material = Some(match (paint, part.material) {
                (Paint::Unseen, _) => self.material_index(&unseen()),
                (_, Some(own)) => self.material_index(&materials[own]),
                (Paint::Color(bits), None) => self.material_index(&plain(bits.map(f32::from_bits))),
                (Paint::Own, None) => self.material_index(&plain(DEFAULT_COLOR)),
            });
        }
        let mesh = self.graph.add_parts(name, parts);
        if !self.is_flat {
            self.triangles += self.graph[mesh].triangle_count() as u64;
        }
        Ok(Stored { mesh, bounds })
    }

    fn material_index(&mut self, material: &Material) -> usize {
        let (all, name) = (&mut self.graph.materials, material.name.clone());
        let namesakes = self.materials.entry(name).or_default();
        if let Some(&known) = namesakes.iter().find(|&&known| all[known] == *material) {
            return known;
        }
        namesakes.push(all.len());
        all.push(material.clone());
        all.len() - 1
    }

    fn add(&mut self, mut placement: Placement, bounds: Bounds, site: &Site) -> Result<(), String> {
        let mesh = &self.graph[placement.mesh];
        self.parts += mesh.parts.len();
        if self.is_flat {
            self.triangles += mesh.triangle_count() as u64;
        }
        if self.triangles > MAX_TRIANGLES || self.parts > MAX_ENTITIES {
            return Err(past_the_limit());
        }
        let Bounds { min, max } = bounds.transformed(placement.world);
        let fits = min.as_vec3().is_finite() && max.as_vec3().is_finite();
        if !fits && !bounds.is_empty() {
            return Err(TOO_FAR.into());
        }
        for (key, value) in &site.tags {
            if placement.tags.get(key).is_none() {
                placement.tags.set(key, value);
            }
        }
        self.placements.push(placement);
        Ok(())
    }

    /// A node for each entity, and then nameless ones for what needs labels of its own.
    pub fn into_graph(self, up: Up) -> SceneGraph {
        let mut graph = self.graph;
        graph.up = up;
        for placement in self.placements {
            let Placement {
                mesh,
                world,
                tags,
                part_name,
                ..
            } = placement;
            let fits = |&node: &NodeId| {
                let node = &graph[node];
                node.tags.is_empty() || (node.tags == tags && node.part_name == part_name)
            };
            let node = placement.node.filter(fits);
            let node = node.unwrap_or_else(|| graph.add_node_in_world(placement.node, "", world));
            (graph[node].tags, graph[node].part_name) = (tags, part_name);
            graph.place_in_world(Some(node), mesh, world);
        }
        graph
    }

    /// A node for each entity, and a part in world space for each one that is placed.
    pub fn into_model(self, up: Up) -> Model {
        let entities = self.graph.nodes().len();
        let mut model = Model::from(self.into_graph(up));
        model.nodes.truncate(entities);
        model.parts.iter_mut().for_each(|part| part.node = None);
        model
    }
}

const TOO_FAR: &str = "its mesh has a position that is too large, or not a number";

fn past_the_limit() -> String {
    format!(
        "with its prefabs, the scene has over {MAX_TRIANGLES} triangles or {MAX_ENTITIES} parts"
    )
}

/// The tags that depend on where a part is placed. They go on its node, so that it can be shared.
const ROLE_TAGS: [&str; 2] = [ENTITY_TAG, COLLIDER_TAG];

fn roles(part: &Part) -> [Option<&str>; 2] {
    ROLE_TAGS.map(|key| part.tags.get(key))
}

fn plain(color: [f32; 3]) -> Material {
    let [red, green, blue] = color;
    Material::new(format!("{red} {green} {blue}"), color, ROUGHNESS)
}

fn unseen() -> Material {
    let mut unseen = Material::new("collider", DEFAULT_COLOR, ROUGHNESS);
    (unseen.base_color[3], unseen.alpha) = (0.0, Alpha::Mask(0.5));
    unseen
}

pub(super) fn descend(lineage: &str, name: &str) -> String {
    let joint = if lineage.is_empty() || name.is_empty() {
        ""
    } else {
        "/"
    };
    format!("{lineage}{joint}{name}")
}

/// The names of `node` and of all above it, outermost first.
fn lineage(graph: &SceneGraph, node: Option<NodeId>) -> String {
    let nodes = std::iter::successors(node, |&at| graph[at].parent()).take(MAX_DEPTH);
    nodes.fold(String::new(), |below, at| descend(&graph[at].name, &below))
}
