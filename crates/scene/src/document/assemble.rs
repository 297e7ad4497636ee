//! From a scene, with its prefabs and mesh files, to one scene graph or model.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use seastack_import::ReadOptions;
use seastack_mesh::glam::{DAffine3, DMat3, DQuat, DVec3};
use seastack_mesh::{Mesh, Model, Part, SceneGraph, Up};

use super::store::{MAX_DEPTH, Site, Store, Style, descend};
use super::{Collider, Entity, Scene, Shape, shape};
use crate::{ErrorKind, SceneError, files, json};

/// A scene with its prefabs placed, as a model in world space or as a scene graph.
pub(crate) struct Loaded<T = Model> {
    pub model: T,
    /// The prefabs and meshes that it refers to.
    pub needs: Vec<PathBuf>,
    /// The textures and buffers that its models link to.
    pub links: Vec<PathBuf>,
}

impl Loaded {
    /// Reads a scene or a model, whose textures may be anywhere under `root`.
    pub fn read(path: &Path, root: &Path) -> Result<Self, SceneError> {
        let mut assembly = Assembly::new(root, Store::new(true));
        if is_scene(path) {
            let up = assembly.place_outermost(&read_scene(path)?, path)?;
            return Ok(assembly.finish(|store| store.into_model(up)));
        }
        let imported = assembly.options.read(path);
        let imported = imported.map_err(|error| ErrorKind::Unreadable.error(error))?;
        Ok(Self {
            model: imported.model,
            needs: Vec::new(),
            links: imported.links,
        })
    }
}

impl Loaded<SceneGraph> {
    /// Reads a file as a prefab at the origin, so that a model's nodes become entities too.
    pub fn placed(path: &Path) -> Result<Self, SceneError> {
        let mut assembly = Assembly::new(Path::new("."), Store::new(false));
        assembly.place_file(path, &Context::new(Up::Y))?;
        Ok(assembly.finish(|store| store.into_graph(Up::Y)))
    }

    /// Assembles `scene` as if it were in the file `path`.
    pub fn of_scene(scene: &Scene, path: &Path) -> Result<Self, SceneError> {
        let mut assembly = Assembly::new(Path::new("."), Store::new(false));
        let up = assembly.place_outermost(scene, path)?;
        Ok(assembly.finish(|store| store.into_graph(up)))
    }
}

#[derive(Clone)]
enum Source {
    Scene(Rc<Scene>),
    Model(Rc<SceneGraph>),
}

/// What an entity hands down to its children and its prefab.
#[derive(Clone)]
struct Context {
    site: Site,
    /// The axis that is up in the file whose numbers the site's transform applies to.
    up: Up,
    depth: usize,
}

impl Context {
    fn new(up: Up) -> Self {
        let (site, depth) = (Site::default(), 0);
        Self { site, up, depth }
    }

    /// The context for numbers from a file with `up` pointing up.
    fn with_up(&self, up: Up) -> Self {
        let [x, y, z] = DVec3::AXES.map(|axis| up.turn(self.up, axis));
        let mut context = Self { up, ..self.clone() };
        context.site.transform *= DAffine3::from_mat3(DMat3::from_cols(x, y, z));
        context
    }
}

struct Assembly {
    store: Store,
    options: ReadOptions,
    /// Each file that has been read, under its real path.
    sources: BTreeMap<PathBuf, Source>,
    /// The shapes that are spelt out in those files, by their address, for a prefab to share.
    shapes: BTreeMap<*const Shape, Rc<SceneGraph>>,
    /// The scenes that are being placed, outermost first.
    open: Vec<PathBuf>,
    links: Vec<PathBuf>,
}

fn is_scene(path: &Path) -> bool {
    files::extension(path) == "json" || !path.is_file()
}

fn read_scene(path: &Path) -> Result<Scene, SceneError> {
    let bytes = files::read(path).map_err(|cause| unreadable(path, cause))?;
    json::parse(&bytes).map_err(|cause| unreadable(path, cause))
}

fn unreadable(path: &Path, cause: impl Display) -> SceneError {
    ErrorKind::Unreadable.in_file(path, cause)
}

impl Assembly {
    fn new(root: &Path, store: Store) -> Self {
        Self {
            store,
            options: ReadOptions::new().allow(root),
            sources: BTreeMap::new(),
            shapes: BTreeMap::new(),
            open: Vec::new(),
            links: Vec::new(),
        }
    }

    /// Places `scene` in its own axes, and returns the one that is up.
    fn place_outermost(&mut self, scene: &Scene, path: &Path) -> Result<Up, SceneError> {
        self.place_scene(scene, path, &Context::new(scene.up()))?;
        self.sources.remove(&real(path)?);
        Ok(scene.up())
    }

    fn finish<T>(self, into: impl FnOnce(Store) -> T) -> Loaded<T> {
        let needs = self.sources.into_keys().collect();
        drop(self.shapes);
        Loaded {
            model: into(self.store),
            needs,
            links: self.links,
        }
    }

    fn source(&mut self, path: &Path) -> Result<Source, SceneError> {
        let key = real(path)?;
        if let Some(source) = self.sources.get(&key) {
            return Ok(source.clone());
        }
        let source = if is_scene(path) {
            Source::Scene(read_scene(path)?.into())
        } else {
            let imported = self.options.read_graph(path);
            let imported = imported.map_err(|error| ErrorKind::Unreadable.error(error))?;
            self.links.extend(imported.links);
            Source::Model(imported.model.into())
        };
        self.sources.insert(key, source.clone());
        Ok(source)
    }

    fn place_file(&mut self, path: &Path, context: &Context) -> Result<(), SceneError> {
        match self.source(path)? {
            Source::Scene(scene) => self.place_scene(&scene, path, &context.with_up(scene.up())),
            Source::Model(graph) => {
                let site = context.with_up(graph.up).site;
                let placed = self.store.place(&graph, &site, &Style::default());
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

        let geometry = match &entity.mesh {
            None if entity.collider.is_some_and(|kind| kind != Collider::None) => {
                let advice = r#"for an unseen wall, give it a mesh and "visible": false"#;
                return Err(fault(format!("it has a collider but no mesh; {advice}")));
            }
            None => None,
            Some(spelt @ Shape::Box(sides)) => {
                let made = self.shape(spelt, entity, &context, || shape::centred_box(*sides));
                Some(made.map_err(fault)?)
            }
            Some(spelt @ Shape::Triangles { positions, faces }) => {
                let made = self.shape(spelt, entity, &context, || {
                    shape::triangles(positions, faces)
                });
                Some(made.map_err(fault)?)
            }
            Some(Shape::File(path)) => match self.source(&linked(path)?)? {
                Source::Model(graph) => Some(graph),
                Source::Scene(_) => {
                    return Err(fault(format!(
                        "{path:?} is a scene; use it as a \"prefab\""
                    )));
                }
            },
        };
        if let Some(graph) = geometry {
            let style = Style {
                name: Some(&entity.name),
                color: entity.color,
                collider: entity.collider,
                is_hidden: entity.visible == Some(false),
            };
            let site = context.with_up(graph.up).site;
            self.store.place(&graph, &site, &style).map_err(fault)?;
        }
        if let Some(path) = &entity.prefab {
            self.place_file(&linked(path)?, &context)?;
        }
        let mut children = entity.children.iter();
        children.try_for_each(|child| self.place_entity(child, file, &context))
    }

    /// The `shape` of `entity` as a graph, which is made once however often its file is placed.
    fn shape(
        &mut self,
        shape: &Shape,
        entity: &Entity,
        context: &Context,
        make: impl FnOnce() -> Result<Mesh, String>,
    ) -> Result<Rc<SceneGraph>, String> {
        if let Some(graph) = self.shapes.get(&std::ptr::from_ref(shape)) {
            return Ok(graph.clone());
        }
        let mut graph = SceneGraph::new();
        graph.up = context.up;
        let mesh = graph.add_parts(&entity.name, vec![Part::new(&entity.name, make()?)]);
        graph.place(None, mesh, DAffine3::IDENTITY);
        Ok(self.shapes.entry(shape).or_insert(graph.into()).clone())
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
        let site = &mut context.site;
        site.transform *= local;
        site.node = Some(
            self.store
                .add_node(&entity.name, site.transform, site.node)?,
        );
        site.lineage = descend(&site.lineage, &entity.name);
        site.tags.extend(entity.tags.clone());
        context.depth += 1;
        Ok(context)
    }
}

fn real(path: &Path) -> Result<PathBuf, SceneError> {
    files::real_path(path).map_err(|cause| unreadable(path, cause))
}
