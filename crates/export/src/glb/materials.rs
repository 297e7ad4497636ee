//! Materials and their images.

use std::sync::Arc;

use seastack_mesh::{Alpha, Filter, Sampler, Slot, Texture, UvSet, UvTransform, Wrap};
use serde_json::{Value, json};

use super::buffer::{Buffer, set_list};
use crate::picture::texture_file;
use crate::{ExportError, Material};

const NEAREST: u32 = 9728;
const LINEAR: u32 = 9729;
const NEAREST_MIPMAP_NEAREST: u32 = 9984;
const LINEAR_MIPMAP_NEAREST: u32 = 9985;
const NEAREST_MIPMAP_LINEAR: u32 = 9986;
const LINEAR_MIPMAP_LINEAR: u32 = 9987;
const CLAMP_TO_EDGE: u32 = 33071;
const MIRRORED_REPEAT: u32 = 33648;

const TEXTURE_TRANSFORM: &str = "KHR_texture_transform";

/// A glTF document with `materials` and their textures, which for a tile end at their edges.
pub(super) fn write(
    materials: &[Material],
    is_tile: bool,
    buffer: &mut Buffer,
) -> Result<Value, ExportError> {
    let mut textures = Textures {
        is_tile,
        ..Textures::default()
    };
    let mut images = Vec::new();
    for texture in materials.iter().flat_map(Material::textures) {
        if textures.image(texture).is_none()
            && let Some(file) = texture_file(texture)?
        {
            images.push(json!({
                "name": texture.name,
                "mimeType": if file.is_jpeg { "image/jpeg" } else { "image/png" },
                "bufferView": buffer.view(&file.bytes, None),
            }));
            textures.images.push(texture);
        }
    }

    let mut document = json!({});
    let materials = materials.iter().map(|one| material(one, &mut textures));
    set_list(&mut document, "materials", materials.collect());
    set_list(&mut document, "images", images);
    let pair = |&(source, sampler)| json!({ "sampler": sampler, "source": source });
    set_list(
        &mut document,
        "textures",
        textures.pairs.iter().map(pair).collect(),
    );
    set_list(
        &mut document,
        "samplers",
        textures.samplers.iter().map(sampler).collect(),
    );
    if textures.has_transform {
        document["extensionsUsed"] = json!([TEXTURE_TRANSFORM]);
    }
    Ok(document)
}

#[derive(Default)]
struct Textures<'a> {
    is_tile: bool,
    images: Vec<&'a Arc<Texture>>,
    samplers: Vec<Sampler>,
    /// An image and a sampler, which together are what glTF calls a texture.
    pairs: Vec<(usize, usize)>,
    has_transform: bool,
}

impl Textures<'_> {
    fn image(&self, texture: &Arc<Texture>) -> Option<usize> {
        self.images
            .iter()
            .position(|other| Arc::ptr_eq(other, texture))
    }

    /// How `material` uses the texture in `slot`, if it has one that was read.
    fn link(&mut self, material: &Material, slot: Slot) -> Option<Value> {
        let (image, mut sampling) = (
            self.image(material.texture(slot)?)?,
            *material.sampling(slot),
        );
        if self.is_tile {
            sampling.sampler.wrap = [Wrap::Clamp; 2];
        }
        let pair = (image, index_in(&mut self.samplers, sampling.sampler));
        let mut link = json!({ "index": index_in(&mut self.pairs, pair) });
        if sampling.uv_set == UvSet::Second {
            link["texCoord"] = 1.into();
        }
        if sampling.transform != UvTransform::IDENTITY {
            let UvTransform {
                scale,
                rotation,
                offset,
            } = sampling.transform;
            let (scale, offset) = (scale.to_array(), offset.to_array());
            link["extensions"][TEXTURE_TRANSFORM] =
                json!({ "offset": offset, "rotation": rotation, "scale": scale });
            self.has_transform = true;
        }
        if slot == Slot::Normal && material.normal_scale != 1.0 {
            link["scale"] = material.normal_scale.into();
        } else if slot == Slot::Occlusion && material.occlusion_strength != 1.0 {
            link["strength"] = factor(material.occlusion_strength).into();
        }
        Some(link)
    }
}

/// Where `item` is in `list`, to which it is added if need be.
fn index_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter()
        .position(|other| *other == item)
        .unwrap_or_else(|| {
            list.push(item);
            list.len() - 1
        })
}

fn sampler(sampler: &Sampler) -> Value {
    use Filter::{Linear, Nearest};
    let code = |filter, mipmap| match (filter, mipmap) {
        (Nearest, None) => NEAREST,
        (Linear, None) => LINEAR,
        (Nearest, Some(Nearest)) => NEAREST_MIPMAP_NEAREST,
        (Linear, Some(Nearest)) => LINEAR_MIPMAP_NEAREST,
        (Nearest, Some(Linear)) => NEAREST_MIPMAP_LINEAR,
        (Linear, Some(Linear)) => LINEAR_MIPMAP_LINEAR,
    };
    let mut json = json!({
        "magFilter": code(sampler.magnify, None),
        "minFilter": code(sampler.minify, sampler.mipmap),
    });
    for (key, wrap) in ["wrapS", "wrapT"].into_iter().zip(sampler.wrap) {
        match wrap {
            Wrap::Repeat => {}
            Wrap::Mirror => json[key] = MIRRORED_REPEAT.into(),
            Wrap::Clamp => json[key] = CLAMP_TO_EDGE.into(),
        }
    }
    json
}

fn material(material: &Material, textures: &mut Textures) -> Value {
    let mut link = |owner: &mut Value, key: &str, slot| {
        if let Some(link) = textures.link(material, slot) {
            owner[key] = link;
        }
    };
    let mut pbr = json!({
        "baseColorFactor": material.base_color.map(factor),
        "metallicFactor": factor(material.metallic),
        "roughnessFactor": factor(material.roughness),
    });
    link(&mut pbr, "baseColorTexture", Slot::BaseColor);
    link(
        &mut pbr,
        "metallicRoughnessTexture",
        Slot::MetallicRoughness,
    );

    let mut json = json!({ "name": material.name, "pbrMetallicRoughness": pbr });
    link(&mut json, "normalTexture", Slot::Normal);
    link(&mut json, "occlusionTexture", Slot::Occlusion);
    link(&mut json, "emissiveTexture", Slot::Emissive);
    if material.emissive != [0.0; 3] {
        json["emissiveFactor"] = json!(material.emissive.map(factor));
    }
    if material.double_sided {
        json["doubleSided"] = true.into();
    }
    match material.alpha {
        Alpha::Blend => json["alphaMode"] = "BLEND".into(),
        Alpha::Mask(cutoff) => {
            json["alphaMode"] = "MASK".into();
            json["alphaCutoff"] = factor(cutoff).into();
        }
        _ => {}
    }
    json
}

/// glTF allows factors from 0 to 1 only.
fn factor(value: f32) -> f32 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}
