//! The materials of an FBX file.

use std::collections::BTreeMap;
use std::sync::Arc;

use seastack_mesh::Texture;

use crate::Material;
use crate::files::file_name;
use crate::picture::Use;
use crate::reading::Reading;
use crate::text;

/// Materials and textures by their numbers in the file, each read on its first use.
pub(super) struct Materials<'a> {
    reading: &'a Reading<'a>,
    list: Vec<Material>,
    indices: BTreeMap<u32, usize>,
    textures: BTreeMap<(u32, Use), Arc<Texture>>,
}

impl<'a> Materials<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        Self {
            reading,
            list: Vec::new(),
            indices: BTreeMap::new(),
            textures: BTreeMap::new(),
        }
    }

    pub fn into_list(self) -> Vec<Material> {
        self.list
    }

    pub fn index(&mut self, source: &ufbx::Material) -> usize {
        let fresh = self.list.len();
        let index = *self.indices.entry(source.element.typed_id).or_insert(fresh);
        if index == fresh {
            let material = self.material(source);
            self.list.push(material);
        }
        index
    }

    fn material(&mut self, source: &ufbx::Material) -> Material {
        let value = |map: &ufbx::MaterialMap, default: f32| {
            let ufbx::Vec4 { x, y, z, .. } = map.value_vec4;
            let given = map.has_value.then_some([x as f32, y as f32, z as f32]);
            given.unwrap_or([default; 3])
        };
        let pbr = &source.pbr;
        let (color, roughness) = (value(&pbr.base_color, 1.0), value(&pbr.roughness, 1.0)[0]);
        let name = text::name(source.element.name.as_bytes());
        let mut material = Material::new(name, color, roughness);
        material.metallic = value(&pbr.metalness, 0.0)[0];
        let glow = value(&pbr.emission_factor, 1.0)[0];
        material.emissive = value(&pbr.emission_color, 0.0).map(|channel| channel * glow);

        let mut drawn = |map: &ufbx::MaterialMap| self.texture(map.texture.as_ref()?, Use::Drawn);
        material.base_color_texture = drawn(&pbr.base_color);
        material.normal_texture = drawn(&pbr.normal_map);
        material.emissive_texture = drawn(&pbr.emission_color);
        if material.base_color_texture.is_some() {
            // In FBX a texture replaces the colour; in ours it multiplies it.
            material.base_color = [1.0; 4];
        }
        let links = source.textures.iter();
        let others = links.filter_map(|link| self.texture(&link.texture, Use::Checked));
        material.other_textures = others.collect();
        material
    }

    fn texture(&mut self, source: &ufbx::Texture, usage: Use) -> Option<Arc<Texture>> {
        // A layered or procedural texture has its files below it.
        let file = source.file_textures.first().filter(|file| file.has_file)?;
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
