//! Stores looks as pixels, and hands the finished images to the materials.

use std::sync::{Arc, LazyLock};

use glam::Vec3;
use seastack_mesh::{Alpha, Image, Material, Mesh, Model, Sampling, Slot, Texture};
use seastack_mesh::{linear_to_srgb, srgb_to_linear};

use super::fill::{Pixel, fill, halved};
use super::layout::Layout;
use super::{Look, TextureOptions};
use crate::weld::NONE;

/// Steps of linear light. The darkest sRGB level is 1/3,300, so none is skipped.
const LINEAR_STEPS: usize = 8192;
/// Above this size, occlusion, roughness and metal are stored at half the size. They vary slowly,
/// and the default gutters are then wide enough to be halved.
const MAX_FULL_PACKED_SIZE: usize = 1024;

static TO_SRGB: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let encode = |step: usize| byte(linear_to_srgb(step as f32 / LINEAR_STEPS as f32));
    (0..=LINEAR_STEPS).map(encode).collect()
});

/// The linear light of each sRGB level.
pub(super) static FROM_SRGB: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|level| srgb_to_linear(level as f32 / 255.0)));

/// The cast clamps, and turns NaN into 0.
#[inline]
pub(super) fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

#[inline]
pub(super) fn color_pixel(color: Vec3, alpha: f32) -> Pixel {
    let table = &*TO_SRGB;
    let step =
        |linear: f32| ((linear * LINEAR_STEPS as f32 + 0.5) as u32 as usize).min(LINEAR_STEPS);
    let level = |linear: f32| table[step(linear)];
    [level(color.x), level(color.y), level(color.z), byte(alpha)]
}

/// Occlusion, roughness and metal, in the channels where glTF looks for them.
#[inline]
pub(super) fn packed_pixel(look: &Look) -> Pixel {
    [
        byte(look.occlusion),
        byte(look.roughness),
        byte(look.metallic),
        u8::MAX,
    ]
}

/// `normal` in a tangent `frame`. It need not have unit length.
#[inline]
pub(super) fn normal_pixel(normal: Vec3, frame: [Vec3; 3]) -> Pixel {
    let (x, y, z) = (
        frame[0].dot(normal),
        frame[1].dot(normal),
        frame[2].dot(normal),
    );
    let local = Vec3::new(x, y, z.max(0.0)).normalize_or(Vec3::Z) * 0.5 + 0.5;
    [byte(local.x), byte(local.y), byte(local.z), u8::MAX]
}

/// The texels that faces use, with gaps between them. An empty map leaves that side of the
/// materials to their factors.
pub(super) struct Maps {
    pub color: Vec<Pixel>,
    pub packed: Vec<Pixel>,
    pub normal: Vec<Pixel>,
    pub emissive: Vec<Pixel>,
}

impl Maps {
    pub fn apply(self, model: &mut Model, layout: &Layout, options: &TextureOptions) {
        give_every_part_a_material(model);
        let size = layout.size;
        let used: Vec<bool> = layout.owners.iter().map(|&owner| owner != NONE).collect();
        let texture = |name: &str, mut pixels: Vec<Pixel>, known: &[bool], quality: Option<u8>| {
            let side = known.len().isqrt();
            (!pixels.is_empty()).then(|| fill(&mut pixels, known, side))?;
            let mut texture = Texture::new(name, Image::from_cells([side as u32; 2], pixels)?);
            texture.jpeg_quality = quality;
            Some(Arc::new(texture))
        };

        // Materials with alpha get a lossless image of their own, which is flat wherever they are
        // not, and so is small. That lets the rest be a JPEG.
        let has_alpha = |part| {
            model
                .material_of(part)
                .is_some_and(|m| m.alpha != Alpha::Opaque)
        };
        let parts_with_alpha: Vec<bool> = model.parts.iter().map(has_alpha).collect();
        let facets = layout.facets.iter();
        let facets_with_alpha: Vec<bool> = facets
            .map(|facet| parts_with_alpha[facet.part as usize])
            .collect();
        let colors = |name: &str, alpha: bool, quality: Option<u8>| {
            parts_with_alpha.contains(&alpha).then_some(())?;
            let is_ours = |&owner: &u32| facets_with_alpha.get(owner as usize) == Some(&alpha);
            let known: Vec<bool> = layout.owners.iter().map(is_ours).collect();
            let mut pixels = self.color.clone();
            if !alpha {
                pixels.iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
            }
            texture(name, pixels, &known, quality)
        };
        let opaque = colors("color", false, options.color_quality);
        let see_through = colors("color-alpha", true, None);

        let normal = texture("normal", self.normal, &used, options.normal_quality);
        let emissive = texture("emissive", self.emissive, &used, options.color_quality);
        let mut is_metal = vec![false; model.materials.len()];
        for (pixel, &owner) in self.packed.iter().zip(&layout.owners) {
            if pixel[2] > 0 {
                let part = &model.parts[layout.facets[owner as usize].part as usize];
                is_metal[part.material.unwrap_or_default()] = true;
            }
        }
        let (packed, known) = if size > MAX_FULL_PACKED_SIZE && !self.packed.is_empty() {
            halved(&self.packed, &used, size)
        } else {
            (self.packed, used)
        };
        let packed = texture(
            "occlusion-roughness-metal",
            packed,
            &known,
            options.color_quality,
        );

        for (material, is_metal) in model.materials.iter_mut().zip(is_metal) {
            let is_opaque = material.alpha == Alpha::Opaque;
            material.base_color_texture = if is_opaque { &opaque } else { &see_through }.clone();
            material.metallic_roughness_texture.clone_from(&packed);
            material.occlusion_texture.clone_from(&packed);
            material.normal_texture.clone_from(&normal);
            material.emissive_texture.clone_from(&emissive);
            for &slot in Slot::ALL {
                *material.sampling_mut(slot) = Sampling::default();
            }
            (material.normal_scale, material.occlusion_strength) = (1.0, 1.0);
            if material.base_color_texture.is_some() {
                material.base_color = [1.0; 4];
            }
            if packed.is_some() {
                material.roughness = 1.0;
                // A factor of 0 also keeps a JPEG's ringing from turning stone to metal.
                material.metallic = f32::from(u8::from(is_metal));
            }
            if emissive.is_some() {
                material.emissive = [1.0; 3];
            }
        }
    }
}

/// The materials of parts that have none: without vertex colours, and with.
pub(super) const PLAIN_NAMES: [&str; 2] = ["baked", "vertex colours"];

/// What a part with no material is taken to be made of. Vertex colours show as they are stored.
pub(super) fn plain_material(mesh: &Mesh) -> &'static Material {
    static PLAIN: LazyLock<[Material; 2]> = LazyLock::new(|| {
        [
            Material::new(PLAIN_NAMES[0], [0.8; 3], 0.8),
            Material::new(PLAIN_NAMES[1], [1.0; 3], 0.8),
        ]
    });
    &PLAIN[usize::from(!mesh.colors.is_empty())]
}

pub(crate) fn give_every_part_a_material(model: &mut Model) {
    let (count, mut added) = (model.materials.len(), [None; 2]);
    for part in &mut model.parts {
        if part.material.is_none_or(|index| index >= count) {
            let kind = usize::from(!part.mesh.colors.is_empty());
            part.material = Some(*added[kind].get_or_insert_with(|| {
                model.materials.push(plain_material(&part.mesh).clone());
                model.materials.len() - 1
            }));
        }
    }
}
