//! Choosing whether a model gets an atlas.

use std::sync::Arc;

use seastack_audit::usage::{Usage, is_laid_out};
use seastack_import::Original;
use seastack_mesh::{Model, Slot};

use super::drawn::Drawn;
use super::materials::has_other_textures;
use super::options::DocumentOptions;

/// Texels a side of an atlas that is not asked for by its size.
const USUAL_SIZE: u32 = 1024;
const MAX_CHOSEN_SIZE: u32 = 4096;
/// Textures halve with each level of detail, but not to under this many texels.
const MIN_LEVEL_SIZE: u32 = 128;
/// With fewer triangles, a normal map is larger than the mesh that it stands for.
const MIN_TRIANGLES: usize = 1000;
/// With more vertices than this for each position, a model is mostly hard edges.
const MAX_SPLIT: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    /// All levels keep the UVs and textures.
    Kept,
    /// All levels keep the UVs, and get maps baked from a detailed model.
    Baked,
    /// The model keeps them, and each level of detail gets an atlas.
    LevelAtlases,
    Atlas,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Texturing {
    pub choice: Choice,
    pub reason: &'static str,
    /// Texels a side of the full model's new textures, or 0.
    pub size: u32,
}

impl Texturing {
    pub fn choose(original: &Original, drawn: &Drawn, options: &DocumentOptions) -> Self {
        let model = &drawn.model;
        let new = |choice, reason| Self {
            choice,
            reason,
            size: match choice {
                Choice::Kept => 0,
                _ => options.texture_size.unwrap_or_else(|| fitting_size(model)),
            },
        };
        let (choice, reason) = match (options.texture_size, options.high) {
            _ if model.parts.is_empty() => (Choice::Kept, "its meshes are also its colliders"),
            (Some(0), _) => (Choice::Kept, "a texture size of 0 was asked for"),
            (_, Some(_)) if is_laid_out(model) => (Choice::Baked, "its UVs are well laid out"),
            (_, Some(_)) => (
                Choice::Atlas,
                "its UVs are missing, shared between faces or repeating",
            ),
            (Some(_), None) => (Choice::Atlas, "a texture size was asked for"),
            (None, None) => unasked(original, drawn),
        };
        new(choice, reason)
    }

    /// What to try if the seams of the UVs are more than the levels can keep, unless an atlas would do harm.
    pub fn for_seams(original: &Original, drawn: &Drawn) -> Option<Self> {
        let model = &drawn.model;
        let mut textures = model.materials.iter().flat_map(|one| one.textures());
        let suits = model.triangle_count() >= MIN_TRIANGLES
            && Usage::of(model) == Some(Usage::LaidOut)
            && textures.all(|texture| texture.pixels.is_some())
            && !has_other_textures(&original.document)
            && is_still(original, drawn);
        suits.then(|| Self {
            choice: Choice::LevelAtlases,
            reason: "its UVs have too many seams for the levels to keep",
            size: fitting_size(model),
        })
    }

    pub fn has_atlas(&self, level: usize) -> bool {
        self.choice == Choice::Atlas || (self.choice == Choice::LevelAtlases && level > 0)
    }

    /// Whether the materials of `level` may have new textures.
    pub fn is_baked(&self, level: usize) -> bool {
        self.has_atlas(level) || self.choice == Choice::Baked
    }

    pub fn size_of(&self, level: usize) -> u32 {
        let halved = self.size.checked_shr(level as u32).unwrap_or(0);
        halved.max(MIN_LEVEL_SIZE.min(self.size))
    }
}

fn unasked(original: &Original, drawn: &Drawn) -> (Choice, &'static str) {
    let model = &drawn.model;
    let meshes = || model.parts.iter().map(|part| &part.mesh);
    let is_smooth = || {
        let vertices: usize = meshes().map(|mesh| mesh.positions.len()).sum();
        let places: usize = meshes().map(|mesh| mesh.welded().positions.len()).sum();
        meshes().all(|mesh| !mesh.normals.is_empty())
            && vertices as f64 <= MAX_SPLIT * places as f64
    };
    let reason = match Usage::of(model) {
        Some(Usage::Palette) => "it is coloured from a palette",
        Some(Usage::PixelArt) => "they are pixel art",
        Some(Usage::Repeating) => "they repeat",
        Some(Usage::LaidOut | Usage::FlatColours) => "they are well laid out",
        None if meshes().any(|mesh| !mesh.uvs.is_empty()) => "it has UVs, for textures to come",
        None if !is_still(original, drawn) => "it has none, and it deforms",
        None if model.triangle_count() < MIN_TRIANGLES => "it has none, and too few faces for one",
        None if !is_smooth() => "it has none, and its hard edges need no normal map",
        None => {
            let reason = "it has no UVs, and normal maps give its levels the shape that they lose";
            return (Choice::Atlas, reason);
        }
    };
    (Choice::Kept, reason)
}

fn is_still(original: &Original, drawn: &Drawn) -> bool {
    let mut sites = drawn.sites.iter();
    original.inverse_binds.is_empty() && sites.all(|site| site.source.targets.is_empty())
}

/// A side that holds as many texels as the colour textures of `model`.
fn fitting_size(model: &Model) -> u32 {
    let mut textures = Vec::from_iter(model.materials.iter().filter_map(|one| {
        let texture = one.texture(Slot::BaseColor)?;
        Some((Arc::as_ptr(texture), texture.size()?))
    }));
    textures.sort_unstable();
    textures.dedup();
    let texels = textures.iter().map(|(_, size)| size.map(u64::from));
    let side = texels.map(|[x, y]| x * y).sum::<u64>().isqrt();
    side.next_power_of_two()
        .clamp(USUAL_SIZE.into(), MAX_CHOSEN_SIZE.into()) as u32
}
