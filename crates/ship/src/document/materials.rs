//! Giving the materials of a document their baked textures, and leaving all else of them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use seastack_document::Document;
use seastack_export::glb_bytes;
use seastack_import::{Original, ReadOptions};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Material, Mesh, Model};
use serde_json::{Value, json};

use super::drawn::{Drawn, uv_name};
use crate::error::ShipError;

/// The name of the material that a baked part gets if it has none.
pub(super) const PLAIN: &str = "baked";
/// An atlas holds these materials as metal and roughness.
pub(super) const SPECULAR_GLOSSINESS: &str = "KHR_materials_pbrSpecularGlossiness";
const PBR: &str = "pbrMetallicRoughness";

/// Each texture that can be baked: whether it stands under [`PBR`], and the keys of its
/// link and of the factors that are baked into it.
const BAKED: [(bool, &[&str]); 5] = [
    (true, &["baseColorTexture", "baseColorFactor"]),
    (
        true,
        &[
            "metallicRoughnessTexture",
            "metallicFactor",
            "roughnessFactor",
        ],
    ),
    (false, &["normalTexture"]),
    (false, &["occlusionTexture"]),
    (false, &["emissiveTexture", "emissiveFactor"]),
];

/// Where baked materials go.
#[derive(Clone, Copy)]
pub(super) enum Placing<'a> {
    InPlace,
    /// Beside those that are there, with this at the end of their names.
    Beside(&'a str),
}

/// `material` without all that a bake may replace.
pub(super) fn unbaked_part(material: &Value) -> Value {
    let mut rest = material.clone();
    remove(&mut rest["extensions"], SPECULAR_GLOSSINESS);
    for (is_pbr, keys) in BAKED {
        keys.iter()
            .for_each(|key| remove(holder(&mut rest, is_pbr), key));
    }
    for key in ["extensions", PBR] {
        if rest[key].as_object().is_none_or(|all| all.is_empty()) {
            remove(&mut rest, key);
        }
    }
    rest
}

/// Whether something that cannot be baked may read the UVs, such as a clear coat's texture.
pub(super) fn has_other_textures(document: &Document) -> bool {
    let mut links = 0;
    for material in document.list("materials") {
        Document::for_texture_links(&mut unbaked_part(material), &mut |_| links += 1);
    }
    let mut primitives = document.meshes.iter().flatten();
    links > 0 || primitives.any(|one| one.json.get("extensions").is_some())
}

/// The first UV set, or else one after all that there are.
pub(super) fn atlas_set(document: &Document, drawn: &Drawn) -> u32 {
    let is_taken = |&set: &u32| {
        let (name, mut sites) = (uv_name(set), drawn.sites.iter());
        sites.any(|site| site.source.attributes.contains_key(&name))
    };
    match has_other_textures(document) {
        true => (0..).take_while(is_taken).count() as u32,
        false => 0,
    }
}

/// Gives the primitives that are to stay as they are copies of the materials that others use.
pub(super) fn spare_for(
    document: &mut Document,
    materials: &[Material],
    stays: impl Fn(usize, usize) -> bool,
) {
    let (mut staying, mut baked) = (Vec::new(), BTreeSet::new());
    for (mesh, primitives) in document.meshes.iter().enumerate() {
        for (at, primitive) in primitives.iter().enumerate() {
            match (primitive.material(), stays(mesh, at)) {
                (Some(material), true) => staying.push((mesh, at, material)),
                (material, _) => baked.extend(material),
            }
        }
    }
    let mut copies = BTreeMap::new();
    for (mesh, at, old) in staying.into_iter().filter(|one| baked.contains(&one.2)) {
        let copy = *copies.entry(old).or_insert_with(|| {
            let mut copy = document.list("materials")[old].clone();
            copy["name"] = materials[old].name.clone().into();
            document.add("materials", copy)
        });
        document.meshes[mesh][at].json["material"] = copy.into();
    }
}

/// Adds the new textures of `level` to `document`. Returns the number that each material which the
/// level uses has there.
pub(super) fn add(
    document: &mut Document,
    original: &Original,
    level: &Model,
    atlas_set: Option<u32>,
    placing: Placing,
) -> Result<BTreeMap<usize, usize>, ShipError> {
    let used = BTreeSet::from_iter(level.parts.iter().filter_map(|part| part.material));
    let new_only = |&old: &usize| new_part(&level.materials[old], original.materials.get(old));
    let mut carrier = Model::from(Mesh::from(Bounds::of([DVec3::ZERO, DVec3::ONE])));
    carrier.materials = used.iter().map(new_only).collect();
    let reader = ReadOptions::new().decode_textures(false);
    let encoded = reader.read_document_bytes(&glb_bytes(&carrier)?);
    let encoded = encoded.map_err(ShipError::read_back("the baked textures".into()))?;
    let encoded = encoded.model.document;
    let first_texture = document.add_textures_of(&encoded);

    let mut numbers = BTreeMap::new();
    for (old, baked) in used.into_iter().zip(encoded.list("materials")) {
        let mut baked = baked.clone();
        let set = atlas_set.or(original.uv_sets.get(old).map(|sets| sets[0]));
        Document::for_texture_links(&mut baked, &mut |link| {
            link["index"] = (first_texture as u64 + link["index"].as_u64().unwrap_or(0)).into();
            if let Some(set @ 1..) = set {
                link["texCoord"] = set.into();
            }
        });
        let source = original.document.list("materials").get(old);
        let mut material = source.map_or(baked.clone(), |source| overlaid(source, baked));
        let number = match placing {
            Placing::InPlace if source.is_some() => {
                document.list_mut("materials")[old] = material;
                old
            }
            Placing::InPlace => document.add("materials", material),
            Placing::Beside(ending) => {
                material["name"] = format!("{}{ending}", level.materials[old].name).into();
                document.add("materials", material)
            }
        };
        numbers.insert(old, number);
    }
    Ok(numbers)
}

/// `baked`, without the textures that it had `before`.
fn new_part(baked: &Material, before: Option<&Material>) -> Material {
    let mut new = baked.clone();
    let had = |texture: &Arc<_>| {
        let mut textures = before.into_iter().flat_map(Material::textures);
        textures.any(|old| Arc::ptr_eq(old, texture))
    };
    for texture in [
        &mut new.base_color_texture,
        &mut new.metallic_roughness_texture,
        &mut new.normal_texture,
        &mut new.occlusion_texture,
        &mut new.emissive_texture,
    ] {
        texture.take_if(|texture| had(texture));
    }
    new
}

/// `source`, with each texture of `baked` and the factors that go with it.
fn overlaid(source: &Value, mut baked: Value) -> Value {
    let mut material = source.clone();
    let has_new = |key: &str| baked[PBR].get(key).is_some();
    let converts = source["extensions"].get(SPECULAR_GLOSSINESS).is_some()
        && (has_new("baseColorTexture") || has_new("metallicRoughnessTexture"));
    if converts {
        remove(&mut material["extensions"], SPECULAR_GLOSSINESS);
        if material["extensions"] == json!({}) {
            remove(&mut material, "extensions");
        }
    }
    for (is_pbr, keys) in BAKED {
        let from = holder(&mut baked, is_pbr);
        if from.get(keys[0]).is_some() || (converts && is_pbr) {
            let to = holder(&mut material, is_pbr);
            for &key in keys {
                match from.get(key) {
                    Some(value) => to[key] = value.clone(),
                    None => remove(to, key),
                }
            }
        }
    }
    material
}

fn holder(material: &mut Value, is_pbr: bool) -> &mut Value {
    if is_pbr && !material[PBR].is_object() {
        material[PBR] = json!({});
    }
    if is_pbr { &mut material[PBR] } else { material }
}

pub(super) fn remove(object: &mut Value, key: &str) {
    object.as_object_mut().map(|members| members.remove(key));
}
