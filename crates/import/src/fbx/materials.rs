//! The materials of an FBX file.

use std::collections::BTreeMap;
use std::sync::Arc;

use seastack_mesh::glam::Vec2;
use seastack_mesh::{Alpha, Sampling, Slot, Texture, UvSet, Wrap};
use ufbx::{Exporter, MaterialMap, ShaderType, WrapMode};

use super::name;
use crate::Material;
use crate::files::file_name;
use crate::maps::{Map, from_upward_v};
use crate::picture::Use;
use crate::reading::Reading;

/// Materials and textures by their numbers in the file, each read on its first use.
pub(super) struct Materials<'a> {
    reading: &'a Reading<'a>,
    is_from_blender: bool,
    list: Vec<Material>,
    indices: BTreeMap<u32, usize>,
    textures: BTreeMap<(u32, Use), Arc<Texture>>,
}

impl<'a> Materials<'a> {
    pub fn new(scene: &ufbx::Scene, reading: &'a Reading) -> Self {
        let exporter = scene.metadata.exporter;
        Self {
            reading,
            is_from_blender: matches!(exporter, Exporter::BlenderBinary | Exporter::BlenderAscii),
            list: Vec::new(),
            indices: BTreeMap::new(),
            textures: BTreeMap::new(),
        }
    }

    pub fn into_list(self) -> Vec<Material> {
        self.list
    }

    /// Textures name their UV sets, which are looked for in the first `mesh` that uses `source`.
    pub fn index(&mut self, source: &ufbx::Material, mesh: &ufbx::Mesh) -> usize {
        let fresh = self.list.len();
        let index = *self.indices.entry(source.element.typed_id).or_insert(fresh);
        if index == fresh {
            let material = self.material(source, mesh);
            self.list.push(material);
        }
        index
    }

    fn material(&mut self, source: &ufbx::Material, mesh: &ufbx::Mesh) -> Material {
        let (pbr, classic, reading) = (&source.pbr, &source.fbx, self.reading);
        let mut material = factors(source);
        let mut used = Vec::new();
        let mut map = |map: &MaterialMap| {
            let texture = map.texture.as_ref().filter(|_| map.texture_enabled)?;
            used.push(texture.element.typed_id);
            self.map(texture, mesh)
        };
        let bump = map(&classic.bump);
        let opacity = (map(&pbr.opacity))
            .or_else(|| map(&classic.transparency_color))
            .or_else(|| map(&classic.transparency_factor));
        let (roughness, gloss) = (map(&pbr.roughness), map(&pbr.glossiness));
        let metal = map(&pbr.metalness);
        let (normal, bump) = match map(&pbr.normal_map) {
            None if bump.as_ref().is_some_and(Map::holds_normals) => (bump, None),
            normal => (normal, bump),
        };
        // In FBX a texture replaces the colour; in ours it multiplies it.
        if let Some(color) = map(&pbr.base_color) {
            color.put(&mut material, Slot::BaseColor);
            material.base_color[..3].fill(1.0);
        }
        if let Some(glow) = map(&pbr.emission_color).or_else(|| map(&pbr.emission_factor)) {
            if pbr.emission_color.texture.is_some() && glow.texture.size().is_some() {
                material.emissive = [value(&pbr.emission_factor, 1.0)[0]; 3];
            }
            glow.put(&mut material, Slot::Emissive);
        }
        if let Some(occlusion) = map(&pbr.ambient_occlusion) {
            occlusion.put(&mut material, Slot::Occlusion);
        }
        if let Some(normal) = normal {
            normal.put(&mut material, Slot::Normal);
            if source.shader_type == ShaderType::BlenderPhong {
                material.normal_scale = value(&classic.bump_factor, 1.0)[0];
            }
        }

        let others = source.textures.iter().map(|link| &link.texture);
        let others = others.filter(|texture| !used.contains(&texture.element.typed_id));
        let others = others.filter_map(|texture| self.texture(texture, Use::Checked));
        for texture in others.chain(bump.map(|map| map.texture)) {
            if !material.textures().any(|used| used.name == texture.name) {
                reading.leave_out_texture(&texture.name);
            }
            material.other_textures.push(texture);
        }
        if let Some(opacity) = opacity {
            if opacity.texture.size().is_some() {
                (material.base_color[3], material.alpha) = (1.0, Alpha::Opaque);
            }
            reading.add_opacity(&mut material, opacity);
        }
        // The map of a Phong material holds shininess, but Blender puts its roughness there.
        let is_phong = source.shader_type == ShaderType::FbxPhong && !self.is_from_blender;
        let is_gloss = is_phong || roughness.is_none();
        reading.add_finish(&mut material, [roughness.or(gloss), metal], is_gloss);
        material
    }

    fn map(&mut self, source: &ufbx::Texture, mesh: &ufbx::Mesh) -> Option<Map> {
        let texture = self.texture(source, Use::Drawn)?;
        let file = source.file_textures.first()?;
        if source.file_textures.len() > 1 {
            (self.reading).leave_out("all but the first image of a layered texture");
        }
        let mut sampling = Sampling::default();
        sampling.sampler.wrap = [file.wrap_u, file.wrap_v].map(|wrap| match wrap {
            WrapMode::Repeat => Wrap::Repeat,
            WrapMode::Clamp => Wrap::Clamp,
        });
        match (mesh.uv_sets.iter()).position(|set| *set.name == *file.uv_set) {
            None | Some(0) => {}
            Some(1) => sampling.uv_set = UvSet::Second,
            Some(_) => self.reading.note(format!(
                "the texture {:?} uses a third UV set; the first stands in for it",
                texture.name
            )),
        }
        let plane = |v: ufbx::Vec3| Vec2::new(v.x as f32, v.y as f32);
        let (scale, offset) = (file.uv_transform.scale, file.uv_transform.translation);
        let turn = ufbx::find_prop(&file.element.props, "Rotation");
        let turn = turn.map_or(0.0, |prop| prop.value_vec4.z as f32);
        sampling.transform = match self.is_from_blender {
            // It writes the inverse of its scale and of its turn, and that in radians.
            true => from_upward_v(plane(scale).recip(), -turn, plane(offset)),
            false => from_upward_v(plane(scale), turn.to_radians(), plane(offset)),
        };
        Some(Map { texture, sampling })
    }

    fn texture(&mut self, source: &ufbx::Texture, usage: Use) -> Option<Arc<Texture>> {
        // A layered or procedural texture has its files below it.
        let Some(file) = source.file_textures.first().filter(|file| file.has_file) else {
            self.reading.leave_out("procedural textures");
            return None;
        };
        let paths = [&*file.relative_filename, &*file.absolute_filename];
        let path = paths.into_iter().find(|path| !path.is_empty())?;
        let load = || match &*file.content {
            [] => self.reading.linked_texture(&[path, file_name(path)], usage),
            bytes => self.reading.embedded_texture(file_name(path), bytes, usage),
        };
        let entry = self.textures.entry((file.file_index, usage));
        Some(entry.or_insert_with(|| load().into()).clone())
    }
}

fn value(map: &MaterialMap, default: f32) -> [f32; 3] {
    let ufbx::Vec4 { x, y, z, .. } = map.value_vec4;
    let given = map.has_value.then_some([x as f32, y as f32, z as f32]);
    (given.filter(|given| given.iter().all(|value| value.is_finite()))).unwrap_or([default; 3])
}

fn factors(source: &ufbx::Material) -> Material {
    let pbr = &source.pbr;
    let roughness = match pbr.roughness.has_value {
        true => value(&pbr.roughness, 1.0)[0],
        false => 1.0 - value(&pbr.glossiness, 0.0)[0],
    };
    let color = value(&pbr.base_color, 1.0);
    let mut material = Material::new(name(&source.element), color, roughness);
    material.metallic = value(&pbr.metalness, 0.0)[0];
    let glow = value(&pbr.emission_factor, 1.0)[0];
    material.emissive = value(&pbr.emission_color, 0.0).map(|channel| channel * glow);
    material.double_sided = source.features.double_sided.enabled;
    let opacity = opacity(source);
    if opacity < 1.0 {
        (material.base_color[3], material.alpha) = (opacity.max(0.0), Alpha::Blend);
    }
    material
}

/// Programs disagree on the two values of transparency, so most also write the result.
fn opacity(source: &ufbx::Material) -> f32 {
    let mut own = source.element.props.props.iter();
    if source.pbr.opacity.has_value {
        value(&source.pbr.opacity, 1.0)[0]
    } else if let Some(stated) = own.find(|prop| prop.name == "Opacity") {
        stated.value_vec4.x as f32
    } else {
        let color = value(&source.fbx.transparency_color, 0.0);
        let factor = value(&source.fbx.transparency_factor, 0.0)[0];
        // Some leave both at 1 on what is opaque.
        let clear = color.iter().sum::<f32>() / 3.0 * factor;
        if clear < 1.0 { 1.0 - clear } else { 1.0 }
    }
}
