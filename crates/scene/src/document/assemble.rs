//! From a scene, with its prefabs and mesh files, to one model in world space.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use seastack_import::ReadOptions;
use seastack_mesh::glam::{DAffine3, DMat3, DQuat, DVec3};
use seastack_mesh::{Alpha, Material, Model, Node, Part, Up};

use super::{Collider, Entity, Scene, Shape, shape};
use crate::{ErrorKind, SceneError, files, json};

/// The tag with the names of a part's entity and of all above it, such as `Room/Door/Handle`.
/// It keeps the hierarchy in a GLB, where all parts share one node.
pub(crate) const ENTITY_TAG: &str = "entity";
const COLLIDER_TAG: &str = "collider";

/// Limits on a scene once its prefabs are placed, since a few small files can multiply.
const MAX_DEPTH: usize = 128;
const MAX_ENTITIES: usize = 1_000_000;
const MAX_TRIANGLES: usize = 20_000_000;

const DEFAULT_COLOR: [f32; 3] = [0.5; 3];
const ROUGHNESS: f32 = 0.85;

/// Whether the explorer collides with `part`.
pub(crate) fn is_solid(part: &Part) -> bool {
    part.tags.get(COLLIDER_TAG) != Some("none")
}

/// A scene in world space.
pub(crate) struct Loaded {
    pub model: Model,
    /// The prefabs and meshes that it refers to.
    pub needs: Vec<PathBuf>,
    /// The textures and buffers that its models link to.
    pub links: Vec<PathBuf>,
}

impl Loaded {
    /// Reads a scene or a model, whose textures may be anywhere under `root`.
    pub fn read(path: &Path, root: &Path) -> Result<Self, SceneError> {
        let mut assembly = Assembly::new(root);
        match &*assembly.source(path)? {
            Source::Model(model) => Ok(Self {
                model: model.clone(),
                needs: Vec::new(),
                links: assembly.links,
            }),
            Source::Scene(scene) => assembly.finish(scene, path),
        }
    }

    /// Reads a file as a prefab at the origin, so that a model's nodes become entities too.
    pub fn placed(path: &Path) -> Result<Self, SceneError> {
        let mut assembly = Assembly::new(Path::new("."));
        assembly.model.up = Up::Y;
        assembly.place_file(path, &Context::default())?;
        Ok(assembly.into_loaded())
    }

    /// Assembles `scene` as if it were in the file `path`.
    pub fn of_scene(scene: &Scene, path: &Path) -> Result<Self, SceneError> {
        Assembly::new(Path::new(".")).finish(scene, path)
    }
}

enum Source {
    Scene(Scene),
    Model(Model),
}

/// What an entity hands down to its children and its prefab.
#[derive(Clone)]
struct Context {
    transform: DAffine3,
    /// The axis that is up in the file whose numbers `transform` applies to.
    up: Up,
    node: Option<usize>,
    lineage: String,
    tags: BTreeMap<String, String>,
    depth: usize,
}

impl Default for Context {
    fn default() -> Self {
        Self {
            transform: DAffine3::IDENTITY,
            up: Up::Y,
            node: None,
            lineage: String::new(),
            tags: BTreeMap::new(),
            depth: 0,
        }
    }
}

impl Context {
    /// The context for numbers from a file with `up` pointing up.
    fn with_up(&self, up: Up) -> Self {
        let [x, y, z] = DVec3::AXES.map(|axis| up.turn(self.up, axis));
        Self {
            transform: self.transform * DAffine3::from_mat3(DMat3::from_cols(x, y, z)),
            up,
            ..self.clone()
        }
    }
}

struct Assembly {
    model: Model,
    triangles: usize,
    instances: u32,
    options: ReadOptions,
    /// The materials so far under each name, since a scene may have a colour for each entity.
    materials: BTreeMap<String, Vec<usize>>,
    /// Each file that has been read, under its real path.
    sources: BTreeMap<PathBuf, Rc<Source>>,
    /// The scenes that are being placed, outermost first.
    open: Vec<PathBuf>,
    links: Vec<PathBuf>,
}

fn unreadable(path: &Path, cause: impl Display) -> SceneError {
    ErrorKind::Unreadable.in_file(path, cause)
}

impl Assembly {
    fn new(root: &Path) -> Self {
        Self {
            model: Model::new(),
            triangles: 0,
            instances: 0,
            options: ReadOptions::new().allow(root),
            materials: BTreeMap::new(),
            sources: BTreeMap::new(),
            open: Vec::new(),
            links: Vec::new(),
        }
    }

    fn finish(mut self, scene: &Scene, path: &Path) -> Result<Loaded, SceneError> {
        let up = scene.up();
        self.model.up = up;
        let context = Context {
            up,
            ..Context::default()
        };
        self.place_scene(scene, path, &context)?;
        self.sources.remove(&real(path)?);
        Ok(self.into_loaded())
    }

    fn into_loaded(self) -> Loaded {
        Loaded {
            model: self.model,
            needs: self.sources.into_keys().collect(),
            links: self.links,
        }
    }

    fn source(&mut self, path: &Path) -> Result<Rc<Source>, SceneError> {
        let key = real(path)?;
        if let Some(source) = self.sources.get(&key) {
            return Ok(Rc::clone(source));
        }
        let source = Rc::new(if files::extension(path) == "json" || !path.is_file() {
            let bytes = files::read(path).map_err(|cause| unreadable(path, cause))?;
            Source::Scene(json::parse(&bytes).map_err(|cause| unreadable(path, cause))?)
        } else {
            let imported = self.options.read(path);
            let imported = imported.map_err(|error| ErrorKind::Unreadable.error(error))?;
            self.links.extend(imported.links);
            Source::Model(imported.model)
        });
        self.sources.insert(key, Rc::clone(&source));
        Ok(source)
    }

    fn place_file(&mut self, path: &Path, context: &Context) -> Result<(), SceneError> {
        match &*self.source(path)? {
            Source::Scene(scene) => self.place_scene(scene, path, &context.with_up(scene.up())),
            Source::Model(model) => {
                let placed =
                    self.place_model(model, &context.with_up(model.up), &Entity::default());
                placed.map_err(|cause| unreadable(path, cause))
            }
        }
    }

    fn place_scene(&mut self, scene: &Scene, path: &Path, at: &Context) -> Result<(), SceneError> {
        self.open.push(real(path)?);
        let (last, earlier) = (self.open.len() - 1, &self.open);
        if let Some(first) = earlier[..last]
            .iter()
            .position(|open| *open == earlier[last])
        {
            let names = earlier[first..].iter().filter_map(|open| open.file_name());
            let names: Vec<_> = names.map(|name| name.to_string_lossy()).collect();
            let cycle = names.join(" → ");
            let cause = format!("prefab cycle: {cycle}; a scene cannot contain itself");
            return Err(unreadable(path, cause));
        }
        for entity in &scene.entities {
            self.place_entity(entity, path, at)?;
        }
        self.open.pop();
        Ok(())
    }

    fn place_entity(
        &mut self,
        entity: &Entity,
        file: &Path,
        up: &Context,
    ) -> Result<(), SceneError> {
        let fault = |cause: String| unreadable(file, format!("entity {:?}: {cause}", entity.name));
        let linked = |path: &str| {
            let found = Some(files::resolve(files::folder_of(file), path)).filter(|at| at.exists());
            found.ok_or_else(|| fault(format!("{path:?} is missing; paths start at this file")))
        };
        let context = self.enter(entity, up).map_err(fault)?;

        let mesh = match &entity.mesh {
            None if entity.collider.is_some_and(|kind| kind != Collider::None) => {
                let advice = r#"for an unseen wall, give it a mesh and "visible": false"#;
                return Err(fault(format!("it has a collider but no mesh; {advice}")));
            }
            None => None,
            Some(Shape::Box(sides)) => Some(shape::centred_box(*sides).map_err(fault)?),
            Some(Shape::Triangles { positions, faces }) => {
                Some(shape::triangles(positions, faces).map_err(fault)?)
            }
            Some(Shape::File(path)) => {
                let Source::Model(model) = &*self.source(&linked(path)?)? else {
                    return Err(fault(format!(
                        "{path:?} is a scene; use it as a \"prefab\""
                    )));
                };
                self.place_model(model, &context.with_up(model.up), entity)
                    .map_err(fault)?;
                None
            }
        };
        if let Some(mesh) = mesh {
            let mut model = Model::new();
            model.parts.push(Part::new(&entity.name, mesh));
            self.place_model(&model, &context, entity).map_err(fault)?;
        }
        if let Some(path) = &entity.prefab {
            self.place_file(&linked(path)?, &context)?;
        }
        let mut children = entity.children.iter();
        children.try_for_each(|child| self.place_entity(child, file, &context))
    }

    /// Adds the node of `entity`, and returns the context of all that it holds.
    fn enter(&mut self, entity: &Entity, parent: &Context) -> Result<Context, String> {
        if parent.depth >= MAX_DEPTH {
            return Err(format!("entities and prefabs nest over {MAX_DEPTH} deep"));
        }
        let rotation = entity.rotation.map_or(DQuat::IDENTITY, DQuat::from_array);
        if !rotation.length_squared().is_normal() {
            return Err("its rotation is no quaternion; [0, 0, 0, 1] means none".into());
        }
        let local = DAffine3::from_scale_rotation_translation(
            entity.scale.map_or(DVec3::ONE, DVec3::from),
            rotation.normalize(),
            entity.translation.map_or(DVec3::ZERO, DVec3::from),
        );
        let mut context = parent.clone();
        context.transform = parent.transform * local;
        context.node = Some(self.add_node(&entity.name, context.transform, parent.node)?);
        context.lineage = descend(&parent.lineage, &entity.name);
        context.tags.extend(entity.tags.clone());
        context.depth += 1;
        Ok(context)
    }

    fn add_node(
        &mut self,
        name: &str,
        transform: DAffine3,
        parent: Option<usize>,
    ) -> Result<usize, String> {
        if self.model.nodes.len() >= MAX_ENTITIES {
            return Err(format!(
                "with its prefabs, the scene has over {MAX_ENTITIES} entities"
            ));
        }
        if !transform.is_finite() {
            return Err("its transform is not finite".into());
        }
        let mut node = Node::new(name, transform);
        node.parent = parent;
        self.model.nodes.push(node);
        Ok(self.model.nodes.len() - 1)
    }

    /// Places the nodes and parts of `model`, with the colour and collider of `entity`.
    fn place_model(&mut self, model: &Model, at: &Context, entity: &Entity) -> Result<(), String> {
        let first_node = self.model.nodes.len();
        for node in &model.nodes {
            let parent = node.parent.map(|parent| first_node + parent).or(at.node);
            // A mesh file is only geometry, so its names must not rival the entity's.
            if entity.mesh.is_none() {
                self.add_node(&node.name, at.transform * node.transform, parent)?;
            }
        }

        let collider = entity.collider.unwrap_or(Collider::Triangles);
        let is_visible = entity.visible.unwrap_or(true);
        let [red, green, blue] = entity.color.unwrap_or(DEFAULT_COLOR);
        let plain = Material::new(
            format!("{red} {green} {blue}"),
            [red, green, blue],
            ROUGHNESS,
        );
        let first_instance = self.instances;
        for source in &model.parts {
            let (mut part, mut context) = (source.clone(), at.clone());
            let inner = source.tags.get(ENTITY_TAG).map(str::to_owned);
            let inner = inner.unwrap_or_else(|| lineage(model, source.node));
            context.lineage = descend(&at.lineage, &inner);
            part.instance = source
                .instance
                .map(|own| own.saturating_add(first_instance));
            self.instances = self
                .instances
                .max(part.instance.map_or(0, |at| at.saturating_add(1)));
            if is_visible {
                if collider != Collider::Triangles {
                    part.tags.set(COLLIDER_TAG, "none");
                }
                self.add_part(part, model.material_of(source).unwrap_or(&plain), &context)?;
            } else if collider == Collider::Triangles && is_solid(source) {
                self.add_collider(part, &context)?;
            }
        }

        if matches!(collider, Collider::Box | Collider::Convex) {
            let meshes = model.parts.iter().map(|part| &part.mesh);
            let points: Vec<_> = meshes.flat_map(|mesh| mesh.positions.clone()).collect();
            if let Some(mesh) = collider.stand_in(&points)? {
                self.add_collider(Part::new(&entity.name, mesh), at)?;
            }
        }
        Ok(())
    }

    fn add_collider(&mut self, part: Part, at: &Context) -> Result<(), String> {
        let mut unseen = Material::new("collider", DEFAULT_COLOR, ROUGHNESS);
        (unseen.base_color[3], unseen.alpha) = (0.0, Alpha::Mask(0.5));
        self.add_part(part.with_tag(COLLIDER_TAG, "only"), &unseen, at)
    }

    fn add_part(
        &mut self,
        mut part: Part,
        material: &Material,
        at: &Context,
    ) -> Result<(), String> {
        self.triangles += part.mesh.triangles.len();
        if self.triangles > MAX_TRIANGLES || self.model.parts.len() >= MAX_ENTITIES {
            let limits = format!("{MAX_TRIANGLES} triangles or {MAX_ENTITIES} parts");
            return Err(format!("with its prefabs, the scene has over {limits}"));
        }
        part.mesh.transform(at.transform);
        if !part
            .mesh
            .positions
            .iter()
            .all(|at| at.as_vec3().is_finite())
        {
            return Err("its mesh has a position that is too large, or not a number".into());
        }
        for (key, value) in &at.tags {
            if part.tags.get(key).is_none() {
                part.tags.set(key, value);
            }
        }
        part.tags.set(ENTITY_TAG, &at.lineage);
        part.node = None;
        part.material = Some(self.material_index(material));
        self.model.parts.push(part);
        Ok(())
    }

    fn material_index(&mut self, material: &Material) -> usize {
        let (all, name) = (&mut self.model.materials, material.name.clone());
        let namesakes = self.materials.entry(name).or_default();
        if let Some(&known) = namesakes.iter().find(|&&known| all[known] == *material) {
            return known;
        }
        namesakes.push(all.len());
        all.push(material.clone());
        all.len() - 1
    }
}

fn real(path: &Path) -> Result<PathBuf, SceneError> {
    files::real_path(path).map_err(|cause| unreadable(path, cause))
}

fn descend(lineage: &str, name: &str) -> String {
    let joint = if lineage.is_empty() || name.is_empty() {
        ""
    } else {
        "/"
    };
    format!("{lineage}{joint}{name}")
}

/// The names of `node` and of all above it, outermost first.
fn lineage(model: &Model, node: Option<usize>) -> String {
    let nodes = std::iter::successors(node, |&at| model.nodes[at].parent).take(MAX_DEPTH);
    nodes.fold(String::new(), |below, at| {
        descend(&model.nodes[at].name, &below)
    })
}
