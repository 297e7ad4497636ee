//! The statements of one material of an MTL file.

use std::sync::Arc;

use seastack_mesh::glam::Vec2;
use seastack_mesh::{Alpha, Sampling, Slot, Texture, Wrap};

use super::grouping::uncommented;
use crate::Material;
use crate::maps::{Map, from_upward_v};
use crate::picture::Use;
use crate::reading::Reading;
use crate::text::{self, Words, is};

const PLAIN_GREY: [f32; 3] = [0.8; 3];
const PLAIN_ROUGHNESS: f32 = 0.8;
/// The specular exponent of a mirror.
const MAX_SHININESS: f32 = 1000.0;
/// The values of `illum` by which Blender says that `Ka` is the share of metal.
const BLENDER_METALS: [f32; 2] = [3.0, 6.0];

/// The program that wrote a library, as its first comment says.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Writer {
    /// It keeps roughness in `map_Ns`, and metal in `Ka` and `map_refl`.
    Blender,
    /// 3ds Max. In it, as in Blender, a map replaces the colour beside it.
    Max,
    #[default]
    Other,
}

/// What the statements say. Their order does not matter, but the last of a kind counts.
#[derive(Default)]
pub(super) struct Statements {
    writer: Writer,
    color: Option<[f32; 3]>,
    glow: Option<[f32; 3]>,
    ambient: Option<f32>,
    illumination: Option<f32>,
    opacity: Option<f32>,
    transparency: Option<f32>,
    shininess: Option<f32>,
    roughness: Option<f32>,
    metal: Option<f32>,
    color_map: Option<Map>,
    glow_map: Option<Map>,
    opacity_map: Option<Map>,
    roughness_map: Option<Map>,
    metal_map: Option<Map>,
    /// These two with their strengths.
    normal_map: Option<(Map, f32)>,
    bump_map: Option<(Map, f32)>,
    other_maps: Vec<Arc<Texture>>,
}

impl Statements {
    pub fn new(writer: Writer) -> Self {
        Self {
            writer,
            ..Self::default()
        }
    }

    /// Takes in one line. `load` gives the texture of a name.
    pub fn heed(&mut self, mut words: Words, load: impl FnOnce(&str, Use) -> Arc<Texture>) {
        let keyword = words.next().unwrap_or_default().to_ascii_lowercase();
        let (is_bare, numbers) = (words.rest().is_empty(), numbers(&mut words.clone()));
        let map = |usage| {
            let (sampling, strength) = options(&mut words);
            let texture = load(&text::path(uncommented(words.rest())), usage);
            (Map { texture, sampling }, strength)
        };
        let is_blender = self.writer == Writer::Blender;
        match (keyword.as_slice(), numbers.as_slice()) {
            (b"kd", &[grey]) => self.color = Some([grey; 3]),
            (b"kd", &[red, green, blue]) => self.color = Some([red, green, blue]),
            (b"ke", &[grey]) => self.glow = Some([grey; 3]),
            (b"ke", &[red, green, blue]) => self.glow = Some([red, green, blue]),
            (b"ka", &[value, ..]) => self.ambient = Some(value),
            (b"illum", &[value]) => self.illumination = Some(value),
            (b"d", &[value]) => self.opacity = Some(value),
            (b"tr", &[value]) => self.transparency = Some(value),
            (b"ns", &[value]) => self.shininess = Some(value),
            (b"pr", &[value]) => self.roughness = Some(value),
            (b"pm", &[value]) => self.metal = Some(value),
            _ if is_bare => {}
            (b"map_kd", _) => self.color_map = Some(map(Use::Drawn).0),
            (b"map_ke", _) => self.glow_map = Some(map(Use::Drawn).0),
            (b"map_d", _) => self.opacity_map = Some(map(Use::Drawn).0),
            (b"map_pr", _) => self.roughness_map = Some(map(Use::Drawn).0),
            (b"map_ns", _) if is_blender => self.roughness_map = Some(map(Use::Drawn).0),
            (b"map_pm", _) => self.metal_map = Some(map(Use::Drawn).0),
            (b"map_refl" | b"refl", _) if is_blender => self.metal_map = Some(map(Use::Drawn).0),
            (b"norm" | b"map_norm", _) => self.normal_map = Some(map(Use::Drawn)),
            (b"bump" | b"map_bump", _) => self.bump_map = Some(map(Use::Drawn)),
            ([b'm', b'a', b'p', b'_', ..] | b"disp" | b"decal" | b"refl", _) => {
                self.other_maps.push(map(Use::Checked).0.texture);
            }
            _ => {}
        }
    }

    /// With `is_painted`, its faces have vertex colours, which a made-up grey must not dim.
    pub fn material(mut self, name: &str, is_painted: bool, reading: &Reading) -> Material {
        // Maya writes black beside a map.
        let tint = |color: Option<[f32; 3]>| {
            let is_tint = |color: &[f32; 3]| *color != [0.0; 3] && self.writer == Writer::Other;
            color.filter(is_tint).unwrap_or([1.0; 3])
        };
        let plain = if is_painted { [1.0; 3] } else { PLAIN_GREY };
        let color = match &self.color_map {
            Some(map) if map.texture.size().is_some() => tint(self.color),
            _ => self.color.unwrap_or(plain),
        };
        let rough = |shininess: f32| 1.0 - (shininess / MAX_SHININESS).clamp(0.0, 1.0).sqrt();
        let roughness = self.roughness.or(self.shininess.map(rough));
        let mut material = Material::new(name, color, roughness.unwrap_or(PLAIN_ROUGHNESS));
        material.emissive = match &self.glow_map {
            Some(map) if map.texture.size().is_some() => tint(self.glow),
            _ => self.glow.unwrap_or_default(),
        };
        let is_metal = self.writer == Writer::Blender
            && (self.illumination).is_some_and(|model| BLENDER_METALS.contains(&model));
        material.metallic = (self.metal.or(self.ambient.filter(|_| is_metal))).unwrap_or(0.0);
        // Some programs write `Tr 1` for what is opaque.
        let clear = self.transparency.filter(|&share| share < 1.0);
        let opacity = self.opacity.or(clear.map(|share| 1.0 - share));
        if let Some(opacity) = opacity.filter(|&opacity| opacity < 1.0) {
            (material.base_color[3], material.alpha) = (opacity, Alpha::Blend);
        }

        let is_used = |(map, _): &mut (Map, f32)| self.normal_map.is_none() && map.holds_normals();
        let bump = self.bump_map.take_if(is_used);
        if let Some((map, strength)) = self.normal_map.or(bump) {
            map.put(&mut material, Slot::Normal);
            material.normal_scale = strength;
        }
        for (map, slot) in [
            (self.color_map, Slot::BaseColor),
            (self.glow_map, Slot::Emissive),
        ] {
            map.into_iter().for_each(|map| map.put(&mut material, slot));
        }
        (self.other_maps).extend(self.bump_map.map(|(map, _)| map.texture));
        for texture in &self.other_maps {
            if !material.textures().any(|used| used.name == texture.name) {
                reading.leave_out_texture(&texture.name);
            }
        }
        material.other_textures = self.other_maps;
        if let Some(map) = self.opacity_map {
            reading.add_opacity(&mut material, map);
        }
        reading.add_finish(&mut material, [self.roughness_map, self.metal_map], false);
        material
    }
}

/// Takes up to three numbers from `words`.
fn numbers(words: &mut Words) -> Vec<f32> {
    let mut numbers = Vec::new();
    while let Some(number) = words.clone().next().and_then(text::number) {
        words.next();
        numbers.push(number as f32);
    }
    numbers.truncate(3);
    numbers.retain(|number| number.is_finite());
    numbers
}

/// Takes the options that come before the name of a map, such as `-s 2 2 1` and `-clamp on`.
/// Returns how it is read, and its strength as a bump map.
fn options(words: &mut Words) -> (Sampling, f32) {
    let (mut sampling, mut strength) = (Sampling::default(), 1.0);
    let (mut scale, mut offset) = (Vec2::ONE, Vec2::ZERO);
    while words.rest().starts_with(b"-") && words.clone().nth(2).is_some() {
        let option = words.next().unwrap_or_default().to_ascii_lowercase();
        match (option.as_slice(), numbers(words).as_slice()) {
            (b"-s", &[u]) => scale.x = u,
            (b"-s", &[u, v, ..]) => scale = Vec2::new(u, v),
            (b"-o", &[u]) => offset.x = u,
            (b"-o", &[u, v, ..]) => offset = Vec2::new(u, v),
            (b"-bm", &[value, ..]) => strength = value,
            (_, []) => {
                let value = words.next().unwrap_or_default();
                if is(value, "on") && option == b"-clamp" {
                    sampling.sampler.wrap = [Wrap::Clamp; 2];
                }
            }
            _ => {}
        }
    }
    sampling.transform = from_upward_v(scale, 0.0, offset);
    (sampling, strength)
}
