//! The levels of a document's meshes, with any textures that they get.

use rayon::prelude::*;
use seastack_audit::usage::is_laid_out;
use seastack_bake::{
    AtlasOptions, BakeError, Level, Reduced, SimplifyOptions, Stop, TextureOptions,
};
use seastack_bake::{bake_from, bake_shape_from, reduce, unwrap};
use seastack_import::Original;
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Barycentric, Material, Mesh, Model, Surface, Up};

use super::drawn::{Drawn, Site};
use super::hints::hints;
use super::materials::{PLAIN, atlas_set};
use super::options::DocumentOptions;
use super::texturing::{Choice, Texturing};
use crate::order::share_range;

/// Atlases for the levels must bring the last one to this share of its triangles, or under.
const WORTH_AN_ATLAS: f64 = 0.75;
/// Faces that meet at more than this are flat, as all are in glTF without normals.
const FLAT_DEGREES: f64 = 0.01;
/// A UV that is off by more than this share of the texture shows something else...
const MAX_SLIDE: f64 = 0.02;
/// ...and a level with more than this share of its area so is better redrawn.
const MAX_DISPLACED: f64 = 0.2;

/// For each part, the vertex of its source at each corner of its faces.
pub(super) type Corners = Vec<Vec<[u32; 3]>>;

pub(super) struct Levels {
    /// The full model, and each level of detail.
    pub models: Vec<Model>,
    /// One for each of `models`. Nothing after the simplifier reorders a face.
    pub corners: Vec<Corners>,
    /// Why each level of detail stopped short.
    pub stops: Vec<Option<Stop>>,
    pub texturing: Texturing,
    /// The n of the `TEXCOORD_n` that an atlas goes in.
    pub atlas_set: u32,
}

impl Levels {
    pub fn make(
        original: &Original,
        drawn: &Drawn,
        wanted: &[Level],
        options: &DocumentOptions,
    ) -> Result<Self, BakeError> {
        let mut levels = Self {
            models: Vec::new(),
            corners: Vec::new(),
            stops: vec![None; wanted.len()],
            texturing: Texturing::choose(original, drawn, options),
            atlas_set: atlas_set(&original.document, drawn),
        };
        if drawn.sites.is_empty() {
            return Ok(levels);
        }
        let high = options.high.map(|high| high.clone().with_up(Up::Y));

        let replaces_uvs = levels.atlas_set == 0;
        let reduce = |texturing: &Texturing| {
            let is_free = texturing.has_atlas(1) && replaces_uvs;
            reduced(original, drawn, wanted, is_free, options)
        };
        let mut reduced = reduce(&levels.texturing)?;
        let is_free_to_choose =
            (options.texture_size, levels.texturing.choice) == (None, Choice::Kept);
        if let Some((last, level)) = reduced.last().zip(wanted.last())
            && is_free_to_choose
            && let Some(texturing) = Texturing::for_seams(original, drawn)
        {
            let count = |level: &Reduced| drawn.triangles_of(&level.model) as f64;
            let most = share_range(level)[1] * drawn.triangles_of(&drawn.model) as f64;
            let is_garbled = displaced_share(&last.model, &drawn.model) > MAX_DISPLACED;
            if (is_garbled || count(last) > most) && is_laid_out(&drawn.model) {
                let freed = reduce(&texturing)?;
                if is_garbled || count(&freed[wanted.len() - 1]) <= WORTH_AN_ATLAS * count(last) {
                    (reduced, levels.texturing) = (freed, texturing);
                }
            }
        }

        let own = drawn
            .model
            .parts
            .iter()
            .map(|one| one.mesh.triangles.clone());
        levels.corners.push(own.collect());
        levels.models.push(drawn.model.clone());
        for (level, stop) in reduced.into_iter().zip(&mut levels.stops) {
            levels.corners.push(corners(&level));
            levels.models.push(level.model);
            *stop = level.stop;
        }
        levels.bake(&drawn.model, high.as_ref(), options)?;
        Ok(levels)
    }

    fn bake(
        &mut self,
        source: &Model,
        high: Option<&Model>,
        options: &DocumentOptions,
    ) -> Result<(), BakeError> {
        let texturing = self.texturing;
        if texturing.choice == Choice::Kept {
            return Ok(());
        }
        let mut source = source.clone();
        complete(&mut source);
        let bake = |(index, level): (usize, &mut Model)| {
            if !texturing.is_baked(index) {
                return Ok(());
            }
            complete(level);
            let textures =
                TextureOptions::new(texturing.size_of(index)).png_normals(options.png_normals);
            if texturing.has_atlas(index) {
                let mut atlas = AtlasOptions::new(textures.size);
                atlas.find_buried = options.shrink_buried;
                unwrap(level, &atlas)?;
            }
            // A model that has been painted keeps its paint, and takes only the shape.
            match high {
                Some(high) if is_painted(high) && !is_painted(&source) => {
                    return bake_from(level, high, textures.separate(true));
                }
                Some(_) if !(texturing.has_atlas(index) && is_textured(&source)) => {}
                None if index == 0 && !is_textured(&source) => {}
                _ => bake_from(level, &source, textures.clone())?,
            }
            if let Some(high) = high {
                *level = bake_shape_from(level, high, &textures)?;
            }
            Ok(())
        };
        let baked = Vec::from_par_iter(self.models.par_iter_mut().enumerate().map(bake));
        baked.into_iter().collect()
    }
}

/// With `frees_uvs`, the first UV set is about to be replaced, and its seams hold nothing back.
fn reduced(
    original: &Original,
    drawn: &Drawn,
    wanted: &[Level],
    frees_uvs: bool,
    options: &DocumentOptions,
) -> Result<Vec<Reduced>, BakeError> {
    let is_free = |site: &Site, name: &str| match name {
        "POSITION" | "NORMAL" | "TANGENT" | "COLOR_0" => true,
        _ if frees_uvs => name == "TEXCOORD_0",
        _ => site.is_first_uvs(name) || name == site.uv_names[1],
    };
    let mut simplify = SimplifyOptions::default();
    simplify.lock_borders = options.lock_borders;
    simplify.parts = hints(original, drawn, is_free);
    if !frees_uvs {
        return reduce(&drawn.model, wanted, &simplify);
    }
    let mut bare = drawn.model.clone();
    for part in &mut bare.parts {
        part.mesh.uvs.clear();
        part.mesh.second_uvs.clear();
        part.mesh.tangents.clear();
    }
    reduce(&bare, wanted, &simplify)
}

fn corners(level: &Reduced) -> Corners {
    let parts = level.model.parts.iter().zip(&level.sources);
    Vec::from_iter(parts.map(|(part, sources)| {
        let faces = part.mesh.triangles.iter();
        Vec::from_iter(faces.map(|face| face.map(|vertex| sources[vertex as usize])))
    }))
}

/// Gives every part the normals and the material that a normal map needs.
fn complete(model: &mut Model) {
    let count = model.materials.len();
    for part in &mut model.parts {
        if part.mesh.normals.is_empty() {
            part.mesh = part.mesh.with_normals(FLAT_DEGREES);
        }
        if *part.material.get_or_insert(count) == count {
            (model.materials).resize_with(count + 1, || Material::new(PLAIN, [0.8; 3], 0.8));
        }
    }
}

fn is_painted(model: &Model) -> bool {
    is_textured(model) || model.parts.iter().any(|part| !part.mesh.colors.is_empty())
}

fn is_textured(model: &Model) -> bool {
    let mut materials = model.parts.iter().filter_map(|one| model.material_of(one));
    materials.any(|material| material.textures().next().is_some())
}

/// The share of the area of `level` that shows another part of the texture than `source` has there.
fn displaced_share(level: &Model, source: &Model) -> f64 {
    let (mut displaced, mut total) = (0.0, 0.0);
    let pairs = level.parts.iter().zip(&source.parts);
    let pairs = pairs.map(|(level, source)| (&level.mesh, &source.mesh));
    for (level, source) in pairs.filter(|(level, _)| !level.uvs.is_empty()) {
        let surface = Surface::new(source.faces());
        let uv_at = |mesh: &Mesh, face: usize, weights: DVec3| {
            let [a, b, c] = mesh.triangles[face].map(|at| mesh.uvs[at as usize].as_dvec2());
            a * weights.x + b * weights.y + c * weights.z
        };
        for (face, [a, b, c]) in level.faces().enumerate() {
            let area = (b - a).cross(c - a).length();
            // Half-way from the middle to each corner.
            for weights in DVec3::AXES.map(|corner| corner / 2.0 + 1.0 / 6.0) {
                let point = a * weights.x + b * weights.y + c * weights.z;
                let slide = surface.nearest(point, f64::MAX).map_or(0.0, |hit| {
                    let there = Barycentric::new(source.corners(hit.face)).weights(hit.position);
                    uv_at(source, hit.face, there).distance(uv_at(level, face, weights))
                });
                total += area;
                displaced += if slide > MAX_SLIDE { area } else { 0.0 };
            }
        }
    }
    displaced / total
}
