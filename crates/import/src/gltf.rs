//! glTF 2, as JSON and as GLB.

mod accessor;
mod buffers;
#[cfg(feature = "draco")]
mod draco;
mod json;
mod materials;
#[cfg(feature = "meshopt")]
mod meshopt;
mod place;
mod primitive;
mod scene;
mod skin;
mod survey;
mod table;
mod uri;

use serde::Deserialize;

use self::buffers::Buffers;
use self::json::Document;
pub(crate) use self::survey::survey;
use crate::error::{malformed, within};
use crate::reading::Reading;
use crate::{Cause, Model, limits, text};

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

pub(crate) fn read_binary(bytes: &[u8], reading: &Reading) -> Result<Model, Cause> {
    let word = |bytes: &[u8], at: usize| {
        let word = bytes.get(at..).and_then(<[u8]>::first_chunk);
        let word = word.ok_or_else(|| malformed("the GLB ends inside a header; it is cut short"));
        word.map(|&word| u32::from_le_bytes(word) as usize)
    };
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
        let size = word(rest, 0)?;
        let chunk = rest.get(8..).and_then(|data| data.split_at_checked(size));
        let too_long = || malformed(format!("a GLB chunk of {size} bytes is cut short"));
        let (data, after) = chunk.ok_or_else(too_long)?;
        match &rest[4..8] {
            b"JSON" => json = json.or(Some(data)),
            b"BIN\0" => binary = binary.or(Some(data)),
            _ => {}
        }
        rest = after;
    }
    let json = json.ok_or_else(|| malformed("the GLB has no JSON chunk"))?;
    read(&text::decoded(json), binary, reading)
}

pub(crate) fn read(json: &[u8], binary: Option<&[u8]>, reading: &Reading) -> Result<Model, Cause> {
    let document = parse(json)?;
    if let Some(name) = document.extensions_required.iter().find(|e| !is_known(e)) {
        let name = text::quoted(name.as_bytes());
        return Err(Cause::Unsupported(format!("the glTF extension {name}")));
    }
    place::model(&Buffers::new(&document, binary, reading))
}

fn parse(json: &[u8]) -> Result<Document, Cause> {
    /// What every version of glTF has.
    #[derive(Deserialize)]
    struct AnyVersion {
        asset: json::Asset,
    }

    let objects = json.iter().filter(|&&byte| byte == b'{').count();
    within(objects as u64, limits::JSON_OBJECTS, "JSON objects")?;
    let text = String::from_utf8_lossy(json);
    let text = text.trim_end_matches(|c: char| c <= ' ');
    let check_version = |asset: &json::Asset| match asset.version() {
        version if version.starts_with('2') => Ok(()),
        version => Err(old_version(&text::quoted(version.as_bytes()))),
    };
    match serde_json::from_str::<Document>(text) {
        Ok(document) => check_version(&document.asset).map(|()| document),
        Err(error) => {
            if let Ok(AnyVersion { asset }) = serde_json::from_str(text) {
                check_version(&asset)?;
            }
            let problem = text::name(error.to_string().as_bytes());
            Err(malformed(format!("the JSON is not glTF: {problem}")))
        }
    }
}

fn old_version(version: &str) -> Cause {
    malformed(format!(
        "this is glTF version {version}, and only 2 is read"
    ))
}

fn is_known(extension: &str) -> bool {
    match extension {
        "KHR_draco_mesh_compression" => cfg!(feature = "draco"),
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => cfg!(feature = "meshopt"),
        _ => HARMLESS_PREFIXES.iter().any(|p| extension.starts_with(p)),
    }
}
