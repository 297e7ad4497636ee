//! Maps as other formats have them, moved into the channels where glTF looks for them.

use std::sync::Arc;

use seastack_mesh::glam::{Vec2, Vec3};
use seastack_mesh::{Sampling, Slot, Texture, UvTransform};

use crate::gloss::{Gloss, Pixel};
use crate::{Image, Material};

/// How far from 1 the squared length of a texel of a normal map may be, after filtering and JPEG.
const NORMAL_SLACK: f32 = 0.2;
/// Channels that differ by no more than this many levels are grey.
const GREY_SPREAD: u8 = 16;

/// A texture, and how it is read.
#[derive(Clone, PartialEq)]
pub(crate) struct Map {
    pub texture: Arc<Texture>,
    pub sampling: Sampling,
}

impl Map {
    pub fn of(material: &Material, slot: Slot) -> Option<Self> {
        Some(Self {
            texture: material.texture(slot)?.clone(),
            sampling: *material.sampling(slot),
        })
    }

    pub fn put(self, material: &mut Material, slot: Slot) {
        *material.sampling_mut(slot) = self.sampling;
        *match slot {
            Slot::BaseColor => &mut material.base_color_texture,
            Slot::MetallicRoughness => &mut material.metallic_roughness_texture,
            Slot::Normal => &mut material.normal_texture,
            Slot::Occlusion => &mut material.occlusion_texture,
            _ => &mut material.emissive_texture,
        } = Some(self.texture);
    }

    pub fn pixels(&self) -> &[Pixel] {
        self.texture.pixels.as_ref().map_or(&[], Image::cells)
    }

    pub fn is_decoded(&self) -> bool {
        !self.pixels().is_empty()
    }

    /// Whether a bump map holds normals, as Blender's do, and not heights.
    pub fn holds_normals(&self) -> bool {
        let is_normal = |&&[red, green, blue, _]: &&Pixel| {
            let vector = Vec3::new(red.into(), green.into(), blue.into()) / 127.5 - 1.0;
            let is_grey = blue.abs_diff(red).max(blue.abs_diff(green)) <= GREY_SPREAD;
            vector.z > 0.0 && (vector.length_squared() - 1.0).abs() < NORMAL_SLACK && !is_grey
        };
        2 * self.pixels().iter().filter(is_normal).count() > self.pixels().len()
    }

    pub fn has_alpha(&self) -> bool {
        self.pixels().iter().any(|pixel| pixel[3] < u8::MAX)
    }
}

/// A transform of coordinates whose v runs up the image, as in OBJ and FBX, for ours.
pub(crate) fn from_upward_v(scale: Vec2, rotation: f32, offset: Vec2) -> UvTransform {
    let (sin, cos) = libm::sincosf(rotation);
    let top_left = Vec2::new(-sin, cos) * scale.y + offset;
    let transform = UvTransform {
        scale,
        rotation,
        offset: Vec2::new(top_left.x, 1.0 - top_left.y),
    };
    match transform.matrix().is_finite() {
        true => transform,
        false => UvTransform::IDENTITY,
    }
}

/// What becomes of a texel from each of two maps.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mix {
    /// Colour, and opacity in the second's alpha or else in its grey.
    Opacity { is_alpha: bool },
    /// Roughness or its opposite, and metal.
    Finish { is_gloss: bool },
    /// Diffuse, and specular with glossiness, as a base colour.
    GlossColor(Gloss),
    /// The same, as roughness and metal.
    GlossFinish(Gloss),
}

impl Mix {
    pub fn apply(&self, first: Pixel, second: Pixel) -> Pixel {
        match *self {
            Self::Opacity { is_alpha } => {
                let opacity = if is_alpha { second[3] } else { second[1] };
                [first[0], first[1], first[2], opacity]
            }
            Self::Finish { is_gloss } => {
                // Where both are one image, it is packed as in glTF; in a grey one, any channel does.
                let roughness = if is_gloss { !first[1] } else { first[1] };
                [u8::MAX, roughness, second[2], u8::MAX]
            }
            Self::GlossColor(gloss) => gloss.color_texel(first, second),
            Self::GlossFinish(gloss) => gloss.finish_texel(first, second),
        }
    }
}

/// A map that was made of others, so that materials which share those share it too.
pub(crate) struct Mixed {
    pub inputs: [Option<Map>; 2],
    pub mix: Mix,
    pub map: Option<Map>,
}
