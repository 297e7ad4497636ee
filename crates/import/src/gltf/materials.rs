//! Materials and their textures. Whatever is wrong here, the geometry is still read.

use std::collections::BTreeMap;
use std::sync::Arc;

use gltf::json;
use gltf::json::extensions::material::PbrSpecularGlossiness;
use gltf::json::material::AlphaMode;
use gltf::json::texture::{MagFilter, MinFilter, WrappingMode};
use gltf::json::validation::Checked::Valid;
use seastack_mesh::{Alpha, Filter, Sampler, Sampling, Slot, Texture, Wrap};
use serde_json::{Map, Value};

use super::buffers::Buffers;
use super::item::Item;
use super::uri;
use super::uv::{Link, SPECULAR_GLOSSINESS, UvMapping};
use crate::error::malformed;
use crate::gloss::Gloss;
use crate::maps::Map as TextureMap;
use crate::picture::Use;
use crate::{Material, text};

/// The materials of the document, for meshes whose UVs were made by `mappings`.
pub(super) fn read(buffers: &Buffers, mappings: &[UvMapping]) -> Vec<Material> {
    let mut reader = Reader {
        buffers,
        loaded: BTreeMap::new(),
    };
    let materials = buffers.document.materials.as_array().into_iter().flatten();
    *buffers.reading.transmissions.borrow_mut() = materials.clone().map(transmission).collect();
    let materials = materials.zip(mappings).enumerate();
    materials
        .map(|(index, (json, mapping))| reader.material(json, index, mapping))
        .collect()
}

fn transmission(material: &Value) -> f32 {
    let stated = &material["extensions"]["KHR_materials_transmission"];
    let factor = stated["transmissionFactor"].as_f64();
    let factor = factor.filter(|_| stated["transmissionTexture"].is_null());
    factor.unwrap_or(0.0).clamp(0.0, 1.0) as f32
}

struct Reader<'a> {
    buffers: &'a Buffers<'a>,
    /// Images, each read once.
    loaded: BTreeMap<(usize, Use), Arc<Texture>>,
}

impl Reader<'_> {
    /// The item in `json`, or else a note on what is wrong with it.
    fn item<T: Item>(&self, json: &Value, index: usize) -> Option<T> {
        let note = |problem| format!("{} {index} is damaged, and is ignored: {problem}", T::NAME);
        let item = T::of(json).map_err(|problem| self.buffers.reading.note(note(problem)));
        item.ok()
    }

    fn material(&mut self, json: &Value, index: usize, mapping: &UvMapping) -> Material {
        let mut material = self.factors(json, index);
        for &slot in Slot::ALL {
            let link = Link::json(json, slot);
            let drawn = Link::of(link).and_then(|link| Some((link, self.get(&link, Use::Drawn)?)));
            let Some((link, (texture, sampler))) = drawn else {
                if !link.is_null() {
                    let note = format!("material {index} has a damaged link to a texture");
                    self.buffers.reading.note(note);
                }
                continue;
            };
            let mut sampling = Sampling::default();
            sampling.sampler = sampler;
            match mapping.place(&link) {
                Some(place) => (sampling.uv_set, sampling.transform) = place,
                None => self.buffers.reading.note(format!(
                    "material {index} uses over two UV sets; the first stands in for the others"
                )),
            }
            TextureMap { texture, sampling }.put(&mut material, slot);
        }
        let older = json["extensions"].get(SPECULAR_GLOSSINESS);
        if let Some(older) = older.and_then(|json| self.item::<PbrSpecularGlossiness>(json, index))
        {
            let gloss = Gloss {
                diffuse: older.diffuse_factor.0.into(),
                specular: older.specular_factor.0.into(),
                glossiness: older.glossiness_factor.0,
            };
            gloss.apply(&mut material, self.buffers.reading);
        }
        let links = members(&json["extensions"]).flat_map(members);
        let others = links.filter_map(|link| Some(self.get(&Link::of(link)?, Use::Checked)?.0));
        material.other_textures = others.collect();
        material
    }

    fn factors(&self, json: &Value, index: usize) -> Material {
        let source: json::Material = self.item(json, index).unwrap_or_default();
        let (pbr, name) = (source.pbr_metallic_roughness, name(json, "material", index));
        let mut material = Material::new(name, [1.0; 3], pbr.roughness_factor.0);
        material.base_color = pbr.base_color_factor.0;
        material.metallic = pbr.metallic_factor.0;
        material.emissive = source.emissive_factor.0;
        material.normal_scale = source.normal_texture.map_or(1.0, |link| link.scale);
        material.occlusion_strength = source.occlusion_texture.map_or(1.0, |link| link.strength.0);
        material.double_sided = source.double_sided;
        material.alpha = match source.alpha_mode {
            Valid(AlphaMode::Blend) => Alpha::Blend,
            Valid(AlphaMode::Mask) => Alpha::Mask(source.alpha_cutoff.unwrap_or_default().0),
            _ => Alpha::Opaque,
        };
        material
    }

    fn get(&mut self, link: &Link, usage: Use) -> Option<(Arc<Texture>, Sampler)> {
        let document = self.buffers.document;
        let json = document.textures.get(link.texture)?;
        let texture: json::Texture = self.item(json, link.texture)?;
        // WebP and KTX2 images hang in extensions, with or without a plain one beside them.
        let others = members(&json["extensions"]).filter_map(|other| other["source"].as_f64());
        let sources = [texture.source.value()].into_iter();
        let mut sources = sources.chain(others.map(|source| source as usize));
        let (source, image) = sources.find_map(|at| Some((at, document.images.get(at)?)))?;
        if !self.loaded.contains_key(&(source, usage)) {
            let texture = self.load(image, &name(image, "image", source), usage);
            self.loaded.insert((source, usage), texture.into());
        }
        let index = texture.sampler.map(|index| index.value());
        let stated = index.and_then(|index| self.item(&document.samplers[index], index));
        let texture = self.loaded[&(source, usage)].clone();
        Some((texture, stated.map(sampler).unwrap_or_default()))
    }

    fn load(&self, json: &Value, name: &str, usage: Use) -> Texture {
        let reading = self.buffers.reading;
        let embedded = |bytes: &[u8]| reading.embedded_texture(name, bytes, usage);
        let image = json::Image::of(json).map_err(malformed);
        let loaded = image.and_then(|image| match (&image.uri, image.buffer_view) {
            (Some(link), _) => match uri::data(link) {
                Some(bytes) => Ok(embedded(&bytes?)),
                None => Ok(reading.linked_texture(&[&uri::file(link), link], usage)),
            },
            (None, Some(view)) => Ok(embedded(self.buffers.view(view)?.0)),
            (None, None) => Err(malformed("it has neither a URI nor a buffer view")),
        });
        loaded.unwrap_or_else(|cause| reading.broken_texture(name, &cause))
    }
}

fn sampler(source: json::texture::Sampler) -> Sampler {
    use Filter::{Linear, Nearest};
    let mut sampler = Sampler::default();
    sampler.wrap = [source.wrap_s, source.wrap_t].map(|wrap| match wrap {
        Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
        Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
        _ => Wrap::Repeat,
    });
    if source.mag_filter == Some(Valid(MagFilter::Nearest)) {
        sampler.magnify = Nearest;
    }
    if let Some(Valid(filter)) = source.min_filter {
        (sampler.minify, sampler.mipmap) = match filter {
            MinFilter::Nearest => (Nearest, None),
            MinFilter::Linear => (Linear, None),
            MinFilter::NearestMipmapNearest => (Nearest, Some(Nearest)),
            MinFilter::LinearMipmapNearest => (Linear, Some(Nearest)),
            MinFilter::NearestMipmapLinear => (Nearest, Some(Linear)),
            MinFilter::LinearMipmapLinear => (Linear, Some(Linear)),
        };
    }
    sampler
}

fn members(object: &Value) -> impl Iterator<Item = &Value> {
    object.as_object().into_iter().flat_map(|map| map.values())
}

fn name(json: &Value, what: &str, index: usize) -> String {
    let name = json["name"].as_str();
    name.map_or_else(
        || format!("{what} {index}"),
        |name| text::name(name.as_bytes()),
    )
}

impl Item for json::Material {
    const NAME: &str = "material";

    fn mend(material: &mut Map<String, Value>) {
        material.remove("extensions");
        mend_colors_and_links(material);
        if let Some(Value::Object(pbr)) = material.get_mut("pbrMetallicRoughness") {
            mend_colors_and_links(pbr);
        }
    }
}

impl Item for PbrSpecularGlossiness {
    const NAME: &str = "the gloss of material";

    fn mend(material: &mut Map<String, Value>) {
        mend_colors_and_links(material);
    }
}

/// Gives each colour as many channels as it should have. A damaged link gets a note of its own,
/// and must not take the factors with it.
fn mend_colors_and_links(owner: &mut Map<String, Value>) {
    owner.retain(|key, link| !key.ends_with("Texture") || Link::of(link).is_some());
    for (key, channels) in [
        ("baseColorFactor", 4),
        ("diffuseFactor", 4),
        ("specularFactor", 3),
        ("emissiveFactor", 3),
    ] {
        if let Some(Value::Array(color)) = owner.get_mut(key) {
            color.resize(channels, 1.into());
        }
    }
}

impl Item for json::Texture {
    const NAME: &str = "texture";

    fn mend(texture: &mut Map<String, Value>) {
        // Some writers give −1 for none.
        texture.retain(|_, index| index.is_u64());
    }
}

impl Item for json::texture::Sampler {
    const NAME: &str = "sampler";
}

impl Item for json::Image {
    const NAME: &str = "image";
}
