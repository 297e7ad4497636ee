//! glTF 2, as JSON and as GLB.

mod accessor;
mod buffers;
#[cfg(feature = "draco")]
mod draco;
mod extras;
mod item;
mod json;
mod materials;
#[cfg(feature = "meshopt")]
mod meshopt;
mod original;
mod place;
mod placement;
mod primitive;
mod scene;
mod skin;
mod uri;
mod uv;

use seastack_files::decode;
use seastack_mesh::SceneGraph;

use self::buffers::Buffers;
use self::json::{Document, old_version};
use self::uv::UvMapping;
use crate::error::malformed;
use crate::form::Form;
use crate::original::missing_textures;
use crate::reading::Reading;
use crate::{Cause, Model, Original, text};

const GLB_HEADER_BYTES: usize = 12;

/// Extensions that a file may require, since we read them or they change no geometry.
const HARMLESS_PREFIXES: [&str; 19] = [
    "KHR_mesh_quantization",
    "EXT_mesh_gpu_instancing",
    "EXT_mesh_manifold",
    "EXT_mesh_features",
    "EXT_instance_features",
    "EXT_structural_metadata",
    "KHR_materials_",
    "EXT_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "MSFT_texture_",
    "MSFT_packing_",
    "KHR_lights_",
    "EXT_lights_",
    "KHR_technique",
    "KHR_blend",
    "KHR_animation_pointer",
    "KHR_node_",
    "KHR_xmp",
];

/// Checks the counts in the JSON of a GLB file, if all of that is in `head`.
pub(crate) fn check_header(head: &[u8], reading: &Reading) -> Result<(), Cause> {
    let (_, json, _) = chunk(head.get(GLB_HEADER_BYTES..).unwrap_or_default())?;
    let text = decode(json).text;
    place::check(&Buffers::new(&Document::parse(&text)?, None, reading))
}

/// The number at byte `at` of a header.
fn word(bytes: &[u8], at: usize) -> Result<usize, Cause> {
    let word = bytes.get(at..).and_then(<[u8]>::first_chunk);
    let word = word.ok_or_else(|| malformed("the GLB ends inside a header; it is cut short"));
    word.map(|&word| u32::from_le_bytes(word) as usize)
}

/// The type and the data of a chunk, and what follows it.
type Chunk<'a> = (&'a [u8], &'a [u8], &'a [u8]);

fn chunk(bytes: &[u8]) -> Result<Chunk<'_>, Cause> {
    let size = word(bytes, 0)?;
    let chunk = bytes.get(8..).and_then(|data| data.split_at_checked(size));
    let too_long = || malformed(format!("a GLB chunk of {size} bytes is cut short"));
    let (data, rest) = chunk.ok_or_else(too_long)?;
    Ok((&bytes[4..8], data, rest))
}

pub(crate) fn read_binary(bytes: &[u8], reading: &Reading) -> Result<SceneGraph, Cause> {
    let (json, binary) = chunks(bytes)?;
    read(json, binary, reading)
}

pub(crate) fn original_of_binary(bytes: &[u8], reading: &Reading) -> Result<Original, Cause> {
    let (json, binary) = chunks(bytes)?;
    original(json, binary, reading)
}

/// The JSON of a GLB, and its buffer. The `gltf` crate would refuse a chunk of an unknown type,
/// which the format says to skip.
fn chunks(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), Cause> {
    let (version, length) = (word(bytes, 4)?, word(bytes, 8)?);
    if version != 2 {
        return Err(old_version(&version.to_string()));
    }
    let mut rest = bytes.get(GLB_HEADER_BYTES..length).ok_or_else(|| {
        let held = bytes.len();
        malformed(format!(
            "the GLB header claims {length} bytes, but the file has {held}; it is cut short"
        ))
    })?;
    let (mut json, mut binary) = (None, None);
    while !rest.is_empty() && (json.is_none() || binary.is_none()) {
        let (kind, data, after) = chunk(rest)?;
        match kind {
            b"JSON" => json = json.or(Some(data)),
            b"BIN\0" => binary = binary.or(Some(data)),
            _ => {}
        }
        rest = after;
    }
    let json = json.ok_or_else(|| malformed("the GLB has no JSON chunk"))?;
    Ok((json, binary))
}

pub(crate) fn read(
    json: &[u8],
    binary: Option<&[u8]>,
    reading: &Reading,
) -> Result<SceneGraph, Cause> {
    let text = decode(json).text;
    place::graph(&Buffers::new(&parse(&text)?, binary, reading))
}

pub(crate) fn original(
    json: &[u8],
    binary: Option<&[u8]>,
    reading: &Reading,
) -> Result<Original, Cause> {
    let text = decode(json).text;
    let parsed = parse(&text)?;
    let buffers = Buffers::new(&parsed, binary, reading);
    let model = Model::from(reading.without_pixels(|| place::graph(&buffers))?);
    if !reading.options.keep_broken {
        model.refuse_broken()?;
    }
    let (document, dropped) = original::document(&text, &buffers)?;
    let listed = parsed.materials.as_array().into_iter().flatten();
    let mappings = Vec::from_iter(listed.map(|json| UvMapping::of(json).unfolded()));
    let materials = materials::read(&buffers, &mappings);
    let inverse_binds = placement::inverse_binds(&buffers);
    Ok(Original {
        document,
        model,
        placements: placement::placements(&buffers, &inverse_binds)?,
        inverse_binds,
        missing_textures: missing_textures(&materials),
        materials,
        uv_sets: mappings.iter().map(|mapping| mapping.sets).collect(),
        dropped,
    })
}

fn parse(text: &str) -> Result<Document<'_>, Cause> {
    let document = Document::parse(text)?;
    if let Some(name) = document.extensions_required.iter().find(|e| !is_known(e)) {
        let name = text::quoted(name.as_bytes());
        return Err(Cause::Unsupported(format!("the glTF extension {name}")));
    }
    Ok(document)
}

fn is_known(extension: &str) -> bool {
    match extension {
        "KHR_draco_mesh_compression" => cfg!(feature = "draco"),
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => cfg!(feature = "meshopt"),
        _ => HARMLESS_PREFIXES.iter().any(|p| extension.starts_with(p)),
    }
}
