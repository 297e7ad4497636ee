//! Everything that a game needs of a finished model, in one call.

use derive_setters::Setters;
use rayon::prelude::*;
use seastack_files::Progress;
use seastack_mesh::{Mesh, Model, Part, Tags};

use crate::error::{BakeError, check_area, check_model, check_size};
use crate::simplify::{Level, SimplifyOptions, reduce};
use crate::tangents::CREASE_DEGREES;
use crate::texture::give_every_part_a_material;
use crate::{AtlasOptions, Collider, Face, Look, SurfacePoint};
use crate::{bake_from, bake_textures, collider};
use crate::{project_uvs, unwrap, unwrap_weighted};

/// Textures halve with each level of detail, but not to under this many texels.
const MIN_LEVEL_SIZE: u32 = 128;

/// What to make of a model.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct AssetOptions {
    /// The share of the triangles that each level of detail keeps, 0 to 1.
    pub ratios: Vec<f64>,
    /// The side of the full model's atlas, in texels; each level gets half of the one before.
    /// With 0, the model keeps its own UVs and textures, and the levels share them.
    pub texture_size: u32,
    /// Whether faces inside other parts get next to no texels. Only for parts that never move.
    pub shrink_buried: bool,
    /// The kind of collider.
    pub collider: Collider,
}

impl Default for AssetOptions {
    /// Levels of 0.5 and 0.22, an atlas of 1024, and one hull of 128 triangles.
    fn default() -> Self {
        Self {
            ratios: vec![0.5, 0.22],
            texture_size: 1024,
            shrink_buried: false,
            collider: Collider::Hull { max_triangles: 128 },
        }
    }
}

/// A game engine, for the sake of the names that its importer looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Colliders end in `-convcolonly` or `-colonly`.
    Godot,
    /// Levels end in `_LOD0`, `_LOD1` and so on.
    Unity,
    /// Convex colliders are `UCX_name_00`, `UCX_name_01` and so on.
    Unreal,
}

impl Engine {
    /// Its name in lower case, as in the names of files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Godot => "godot",
            Self::Unity => "unity",
            Self::Unreal => "unreal",
        }
    }

    /// The name under which it finds mesh `index` of the collider of the object `owner`.
    pub fn collider_name(self, owner: &str, index: usize, is_convex: bool) -> String {
        match (self, is_convex) {
            (Self::Godot, _) => format!("{owner}_{index:02}{}", godot_ending(is_convex)),
            (Self::Unreal, true) => format!("UCX_{owner}_{index:02}"),
            _ => format!("{owner}_collider_{index:02}"),
        }
    }
}

fn godot_ending(is_convex: bool) -> &'static str {
    if is_convex {
        "-convcolonly"
    } else {
        "-colonly"
    }
}

/// A model with its levels of detail and its collider.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Asset {
    /// The full model, then one level for each ratio.
    pub levels: Vec<Model>,
    /// The meshes of the collider.
    pub collider: Vec<Mesh>,
    /// What each of them is called, before an engine's ending. Those without a name get a number.
    pub collider_names: Vec<String>,
    /// Whether each of them is a convex hull.
    pub is_convex: bool,
}

impl Asset {
    /// Gives `model` an atlas, levels of detail and a collider.
    ///
    /// Any textures are redrawn on the new atlas, and each level gets a normal map of what it
    /// lost.
    ///
    /// # Errors
    ///
    /// As for [`collider`] and [`bake_from`].
    pub fn bake(model: &Model, options: &AssetOptions) -> Result<Self, BakeError> {
        let collider = collider(model, options.collider)?;
        let levels = Vec::from_iter(options.ratios.iter().copied().map(Level::new));
        let size = options.texture_size;
        Ok(Self {
            collider,
            is_convex: options.collider.is_convex(),
            ..Self::redrawn(model.clone(), &levels, size, options.shrink_buried)?
        })
    }

    /// `model` as it is, with a level of detail for each of `levels`, and no collider.
    ///
    /// # Errors
    ///
    /// If `model` has no face, or a number in it is broken.
    pub fn unbaked(model: Model, levels: &[Level]) -> Result<Self, BakeError> {
        check_model(&model)?;
        check_area(&model)?;
        Self::simplified(model, levels)
    }

    fn simplified(model: Model, levels: &[Level]) -> Result<Self, BakeError> {
        let levels = reduce(&model, levels, &SimplifyOptions::default())?;
        let levels = levels.into_iter().map(|level| level.model);
        Ok(Self {
            levels: std::iter::once(model).chain(levels).collect(),
            collider: Vec::new(),
            collider_names: Vec::new(),
            is_convex: true,
        })
    }

    /// [`Self::unbaked`], with normals where `model` has none, and its textures redrawn on an
    /// atlas of `size` for each level. With a size of 0 it keeps its own UVs and textures.
    fn redrawn(
        mut model: Model,
        levels: &[Level],
        size: u32,
        shrink_buried: bool,
    ) -> Result<Self, BakeError> {
        check_model(&model)?;
        add_missing_normals(&mut model);
        if size == 0 {
            return Self::simplified(model, levels);
        }
        check_size(size)?;
        // The old seams would only hold the simplifier back.
        let mut bare = model.clone();
        for part in &mut bare.parts {
            part.mesh.uvs.clear();
            part.mesh.second_uvs.clear();
            part.mesh.tangents.clear();
        }
        // The levels are about to get one for their normal maps, and the full model must match them.
        give_every_part_a_material(&mut bare);
        let mut asset = Self::simplified(bare, levels)?;

        let mut materials = model.materials.iter();
        let is_textured = materials.any(|material| material.textures().next().is_some());
        for (index, level) in asset.levels.iter_mut().enumerate() {
            let mut atlas = AtlasOptions::new(level_size(size, index));
            atlas.find_buried = shrink_buried;
            unwrap(level, &atlas)?;
            if is_textured || index > 0 {
                bake_from(level, &model, atlas.size)?;
            }
        }
        Ok(asset)
    }

    /// [`Self::unbaked`], with normals where `model` has none, and `paint` baked on an atlas of
    /// `size` whose texels are shared out by `density`. The levels get theirs from the full model.
    /// With a size of 0 all keep their plain colours, and get projected UVs.
    ///
    /// # Errors
    ///
    /// As for [`bake_textures`].
    pub fn painted(
        mut model: Model,
        levels: &[Level],
        size: u32,
        density: impl Fn(&Face<'_>) -> f32 + Sync,
        paint: impl Fn(&SurfacePoint<'_>) -> Look + Sync,
        progress: Progress,
    ) -> Result<Self, BakeError> {
        check_model(&model)?;
        add_missing_normals(&mut model);
        let mut asset = Self::simplified(model, levels)?;
        if size == 0 {
            asset.levels.iter_mut().for_each(project_uvs);
            return Ok(asset);
        }
        let unwrap =
            |level: &mut Model, size| unwrap_weighted(level, &AtlasOptions::new(size), &density);
        let (full, levels) = asset.levels.split_at_mut(1);
        progress("unwrapping", 0.1);
        unwrap(&mut full[0], size)?;
        progress("baking textures", 0.2);
        bake_textures(&mut full[0], size, paint)?;
        progress("baking levels of detail", 0.65);
        let bake_level = |(before, level): (usize, &mut Model)| {
            let size = level_size(size, before + 1);
            unwrap(level, size)?;
            bake_from(level, &full[0], size)
        };
        let baked: Vec<_> = levels.par_iter_mut().enumerate().map(bake_level).collect();
        baked.into_iter().collect::<Result<(), _>>().map(|()| asset)
    }

    /// The collider of an asset called `name`, as a model with the names that `engine` looks for.
    pub fn collider_model(&self, name: &str, engine: Option<Engine>) -> Model {
        let mut model = Model::new();
        model.up = self.levels.first().map_or(model.up, |full| full.up);
        for (index, mesh) in self.collider.iter().enumerate() {
            let name = match (self.collider_names.get(index), engine) {
                // Unreal finds the model by the collider's name, so it cannot be another.
                (_, Some(Engine::Unreal)) if self.is_convex => None,
                (Some(given), Some(Engine::Godot)) => {
                    Some(given.clone() + godot_ending(self.is_convex))
                }
                (given, _) => given.cloned(),
            }
            .unwrap_or_else(|| {
                engine
                    .unwrap_or(Engine::Unity)
                    .collider_name(name, index, self.is_convex)
            });
            model.parts.push(Part::new(name, mesh.clone()));
        }
        model
    }

    /// One model with all that `engine` can take from a single file: the full model as one object
    /// called `name`, its collider and, for Unity, its levels of detail. Tags are dropped.
    pub fn for_engine(&self, name: &str, engine: Engine) -> Model {
        let mut model = self.collider_model(name, Some(engine));
        let collider = std::mem::take(&mut model.parts);
        let has_levels = engine == Engine::Unity && self.levels.len() > 1;
        let count = if has_levels { self.levels.len() } else { 1 };
        for (level, index) in self.levels.iter().take(count).zip(0..) {
            let suffix = if has_levels {
                format!("_LOD{index}")
            } else {
                String::new()
            };
            for mut part in level.parts.iter().cloned() {
                let mut material = level.material_of(&part).cloned();
                part.name = format!("{name}{suffix}");
                part.tags = Tags::default();
                (part.instance, part.own_shell) = (Some(index), false);
                (part.node, part.material) = (None, None);
                if let Some(material) = &mut material {
                    // A level with textures of its own needs materials of its own.
                    if index > 0 && !self.levels[0].materials.contains(material) {
                        material.name += &suffix;
                    }
                    model.add(part, material);
                } else {
                    model.parts.push(part);
                }
            }
        }
        model.parts.extend(collider);
        model
    }
}

fn add_missing_normals(model: &mut Model) {
    for mesh in model.parts.iter_mut().map(|part| &mut part.mesh) {
        if mesh.normals.is_empty() {
            let is_bare =
                mesh.uvs.is_empty() && mesh.second_uvs.is_empty() && mesh.colors.is_empty();
            let joined = is_bare.then(|| mesh.welded());
            *mesh = joined.as_ref().unwrap_or(mesh).with_normals(CREASE_DEGREES);
        }
    }
}

/// The side of the atlas of level `index`, where the full model's is `size`.
fn level_size(size: u32, index: usize) -> u32 {
    let halved = size.checked_shr(index as u32).unwrap_or(0);
    halved.max(MIN_LEVEL_SIZE.min(size))
}
