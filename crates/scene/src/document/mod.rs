//! The JSON scene format.

mod assemble;
mod shape;
mod store;

use std::collections::BTreeMap;
use std::path::Path;

use seastack_files::{check_not_input, check_replaceable, is_ours};
use seastack_mesh::{Model, SceneGraph, Up};
use serde::{Deserialize, Serialize};

pub(crate) use self::assemble::Loaded;
pub use self::shape::{Collider, Shape};
pub(crate) use self::store::{ENTITY_TAG, is_solid};
use crate::{ErrorKind, SceneError, files, json};

/// Named entities, in metres. It is Y-up, as glTF is, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    #[serde(default = "first_version")]
    version: serde_json::Number,
    #[serde(default)]
    up: Axis,
    entities: Vec<Entity>,
}

fn first_version() -> serde_json::Number {
    1.into()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Axis {
    #[default]
    #[serde(alias = "Y")]
    Y,
    #[serde(alias = "Z")]
    Z,
}

/// A named place in a [`Scene`], which may have a mesh, a prefab and children.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Entity {
    /// What scenarios and reports call it.
    pub name: String,
    /// Metres from its parent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub translation: Option<[f64; 3]>,
    /// A quaternion: x, y, z, w.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotation: Option<[f64; 4]>,
    /// A factor for each axis, applied before the rotation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scale: Option<[f64; 3]>,
    /// Its geometry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mesh: Option<Shape>,
    /// Linear RGB, for geometry that has no material of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<[f32; 3]>,
    /// What stands in for its mesh in collisions; by default the mesh's own triangles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub collider: Option<Collider>,
    /// `false` for a mesh that only collides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visible: Option<bool>,
    /// Labels for rules and engines, which its children and its prefab get too.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[serde(deserialize_with = "crate::json::labels")]
    pub tags: BTreeMap<String, String>,
    /// Another scene or model to place here, as a path from this scene's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prefab: Option<String>,
    /// Entities that move with it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<Entity>,
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}

impl Scene {
    /// An empty, Y-up scene.
    pub fn new() -> Self {
        Self {
            version: json::VERSION.into(),
            up: Axis::Y,
            entities: Vec::new(),
        }
    }

    /// Says which axis points up in the numbers that the scene is given.
    #[must_use]
    pub fn with_up(mut self, up: Up) -> Self {
        self.up = if up == Up::Z { Axis::Z } else { Axis::Y };
        self
    }

    /// The axis that points up.
    pub fn up(&self) -> Up {
        if self.up == Axis::Z { Up::Z } else { Up::Y }
    }

    /// Adds an entity.
    pub fn add(&mut self, entity: Entity) {
        self.entities.push(entity);
    }

    /// [`Self::add`], for a chain of calls.
    #[must_use]
    pub fn with(mut self, entity: Entity) -> Self {
        self.add(entity);
        self
    }

    /// Writes JSON, with one entity to a line, or a GLB if `path` ends in `.glb`.
    pub fn save(&self, path: &Path) -> Result<(), SceneError> {
        let unwritable = |cause: &dyn std::fmt::Display| ErrorKind::Usage.in_file(path, cause);
        match files::extension(path).as_str() {
            "glb" => write_glb(&Loaded::of_scene(self, path)?.model, path),
            "json" => {
                let mut lines = Vec::new();
                for entity in &self.entities {
                    // JSON would spell NaN as null, which fails to load with a puzzling message.
                    entity.check_numbers().map_err(|cause| unwritable(&cause))?;
                    lines.push(serde_json::to_string(entity).map_err(|cause| unwritable(&cause))?);
                }
                let up = if self.up == Axis::Z { "z" } else { "y" };
                let head = format!(r#""version": {}, "up": "{up}""#, json::VERSION);
                let text = format!(
                    "{{{head}, \"entities\": [\n  {}\n]}}\n",
                    lines.join(",\n  ")
                );
                let written = seastack_files::write(path, text.as_bytes());
                written.map_err(|error| ErrorKind::Write.error(error))
            }
            _ => Err(unwritable(&"a scene is saved as .json or .glb")),
        }
    }
}

impl Entity {
    /// An empty at its parent's origin.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    /// Sets its translation.
    #[must_use]
    pub fn at(mut self, translation: [f64; 3]) -> Self {
        self.translation = Some(translation);
        self
    }

    /// Sets its rotation: anticlockwise by `degrees`, as seen from the tip of the unit `axis`.
    #[must_use]
    pub fn turned(mut self, axis: [f64; 3], degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians() / 2.0);
        let [x, y, z] = axis.map(|part| part * sin);
        self.rotation = Some([x, y, z, cos]);
        self
    }

    /// Sets its mesh.
    #[must_use]
    pub fn with_mesh(mut self, mesh: impl Into<Shape>) -> Self {
        self.mesh = Some(mesh.into());
        self
    }

    /// Sets its colour, in linear RGB.
    #[must_use]
    pub fn with_color(mut self, color: [f32; 3]) -> Self {
        self.color = Some(color);
        self
    }

    /// Sets its collider.
    #[must_use]
    pub fn with_collider(mut self, collider: Collider) -> Self {
        self.collider = Some(collider);
        self
    }

    /// Sets its prefab.
    #[must_use]
    pub fn with_prefab(mut self, path: impl Into<String>) -> Self {
        self.prefab = Some(path.into());
        self
    }

    /// Adds a tag.
    #[must_use]
    pub fn with_tag(mut self, key: impl Into<String>, value: impl ToString) -> Self {
        self.tags.insert(key.into(), value.to_string());
        self
    }

    fn check_numbers(&self) -> Result<(), String> {
        let vectors = [&self.translation, &self.scale].into_iter().flatten();
        let mut numbers = (vectors.flatten().chain(self.rotation.iter().flatten()))
            .chain(self.mesh.iter().flat_map(Shape::numbers));
        if !numbers.all(|number| number.is_finite()) {
            return Err(format!(
                "entity {:?} has a number that is not finite",
                self.name
            ));
        }
        self.children.iter().try_for_each(Self::check_numbers)
    }
}

/// Reads a JSON scene with all that it refers to, or a model in any format, into world space.
///
/// Each entity becomes a node. A part that does not collide has the tag `collider = "none"`,
/// and one that only collides has `collider = "only"`.
pub fn load(path: &Path) -> Result<Model, SceneError> {
    Ok(Loaded::read(path, Path::new("."))?.model)
}

/// As [`load`], but a scene that refers to a file outside the folder `root` is an error.
pub fn load_within(path: &Path, root: &Path) -> Result<Model, SceneError> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let (loaded, inside) = (Loaded::read(path, root)?, real(root));
    match loaded
        .needs
        .iter()
        .find(|file| !real(file).starts_with(&inside))
    {
        None => Ok(loaded.model),
        Some(file) => {
            let cause = format!("it needs {}; name a folder that holds both", file.display());
            Err(ErrorKind::Unreadable.in_file(path, cause))
        }
    }
}

/// Writes the scene in the file `scene`, with its prefabs, as one GLB with each mesh stored once.
///
/// It replaces neither a file of the scene, nor a model that Seastack did not write.
pub fn export_glb(scene: &Path, output: &Path) -> Result<(), SceneError> {
    if files::extension(output) != "glb" {
        return Err(ErrorKind::Usage.in_file(output, "the name must end in .glb"));
    }
    let loaded = Loaded::placed(scene)?;
    check_not_input(output, &loaded.needs)
        .and_then(|()| check_replaceable(output, is_ours))
        .map_err(|error| ErrorKind::Write.error(error))?;
    write_glb(&loaded.model, output)
}

fn write_glb(graph: &SceneGraph, path: &Path) -> Result<(), SceneError> {
    seastack_export::graph_glb_bytes(graph)
        .and_then(|bytes| seastack_export::write_file(path, &bytes))
        .map_err(|error| ErrorKind::Write.error(error))
}
