//! What is baked on the second set of UVs: occlusion, and the masks.

use std::sync::Arc;

use seastack_bake::{AtlasOptions, BakeError, Face, TextureOptions};
use seastack_bake::{bake_occlusion, unwrap_weighted};
use seastack_mesh::glam::Vec2;
use seastack_mesh::{Image, Mesh, Model, Texture};

use super::colours::Coat;

/// Texels of the atlas for each triangle.
const TEXELS_A_FACE: f64 = 16.0;
const LEAST_SIZE: u32 = 128;
const RAYS: u32 = 16;
const QUALITY: u8 = 85;
/// The base is seldom seen, and gets this share of the texels to a metre.
const BASE_DENSITY: f32 = 0.2;

pub(super) struct Shade {
    /// For each corner of each face.
    pub uvs: Vec<Vec2>,
    pub occlusion: Arc<Texture>,
    pub masks: Image,
}

/// The atlas of `mesh`, of at most `largest` texels a side, unless its faces need more.
pub(super) fn bake(mesh: &Mesh, coats: &[Coat], largest: u32) -> Result<Shade, BakeError> {
    let side =
        |texels: f64| ((texels * mesh.triangles.len() as f64).sqrt() as u32).next_power_of_two();
    let size = side(TEXELS_A_FACE)
        .min(largest)
        .max(side(3.0))
        .clamp(LEAST_SIZE, 2048);
    let floor = mesh.bounds().min.z;
    let density = |face: &Face| match face.centre.z - floor < 1e-9 {
        true => BASE_DENSITY,
        false => 1.0,
    };
    let (mut model, mut atlas) = (Model::from(mesh.clone()), AtlasOptions::new(size));
    model.parts[0].mesh.colors = coats
        .iter()
        .map(|it| [it.moss, it.turf, it.wet, 1.0])
        .collect();
    (atlas.find_buried, atlas.quick) = (false, true);
    unwrap_weighted(&mut model, &atlas, density)?;
    let laid = &model.parts[0].mesh;
    let uvs = Vec::from_iter(
        laid.triangles
            .as_flattened()
            .iter()
            .map(|&at| laid.uvs[at as usize]),
    );

    let mut options = TextureOptions::new(size);
    options.occlusion_rays = RAYS;
    let baked = bake_occlusion(&model, options)?;
    let grey = baked.map(|&[.., light]| [light, light, light, u8::MAX]);
    let mut occlusion = Texture::new("occlusion", grey);
    occlusion.jpeg_quality = Some(QUALITY);
    Ok(Shade {
        uvs,
        occlusion: Arc::new(occlusion),
        masks: baked.map(|&[moss, turf, wet, _]| [moss, turf, wet, u8::MAX]),
    })
}
