//! The parts of a glTF document that we read. The `gltf` crate has the schema of most. Ours are the
//! extensions that it lacks, nodes, whose transforms it cuts to 32 bits, and scenes, which it does
//! not allow to be empty.

use std::collections::BTreeMap;

use gltf::json::accessor::sparse::Sparse;
use gltf::json::accessor::{ComponentType, UNSIGNED_INT};
pub(super) use gltf::json::buffer::{Buffer, View};
pub(super) use gltf::json::mesh::{Primitive, Semantic};
use gltf::json::validation::{Checked, USize64};
pub(super) use gltf::json::{Accessor, Extras, Index, Mesh, Skin};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::item::{Item, List, one_line};
use crate::error::{malformed, within};
use crate::{Cause, limits, text};

/// The component type of signed 32-bit numbers, which glTF lacks but some writers use.
const SIGNED_INT: u32 = 5124;
/// The `extras` that mark an accessor of such vectors, which the crate is shown as unsigned.
const SIGNED: &str = "signed 32-bit";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Document<'a> {
    asset: Asset,
    pub scene: Option<f64>,
    #[serde(default)]
    pub extensions_required: Vec<String>,
    #[serde(default, borrow)]
    pub scenes: List<'a, Scene>,
    #[serde(default, borrow, rename = "nodes")]
    listed_nodes: List<'a, Node>,
    #[serde(default, borrow, rename = "meshes")]
    listed_meshes: List<'a, Mesh>,
    #[serde(skip)]
    pub nodes: Vec<Node>,
    #[serde(skip)]
    pub meshes: Vec<Mesh>,
    #[serde(default, borrow)]
    pub skins: List<'a, Skin>,
    #[serde(default, borrow)]
    pub accessors: List<'a, Elements>,
    #[serde(default, borrow)]
    pub buffer_views: List<'a, Span>,
    #[serde(default, borrow)]
    pub buffers: List<'a, Buffer>,
    /// These four stay loose until they are used, so that no fault in them can stop the geometry.
    #[serde(default)]
    pub materials: Value,
    #[serde(default)]
    pub textures: Value,
    #[serde(default)]
    pub samplers: Value,
    #[serde(default)]
    pub images: Value,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Cause> {
        /// What every version of glTF has.
        #[derive(Deserialize)]
        struct AnyVersion {
            asset: Asset,
        }

        // Summed in bytes, which the compiler does many at a time.
        let opened = |block: &[u8]| block.iter().map(|&b| u8::from(b == b'{')).sum::<u8>();
        let objects = text.as_bytes().chunks(128).map(opened).map(u64::from);
        within(objects.sum(), limits::JSON_OBJECTS, "JSON objects")?;
        let text = text.trim_end_matches(|c: char| c <= ' ');
        let mut document: Self = match serde_json::from_str(text) {
            Ok(document) => document,
            Err(error) => {
                if let Ok(AnyVersion { asset }) = serde_json::from_str(text) {
                    asset.check_version()?;
                }
                let problem = one_line(error);
                return Err(malformed(format!("the JSON is not glTF: {problem}")));
            }
        };
        document.asset.check_version()?;
        within(document.listed_nodes.len() as u64, limits::PARTS, "nodes")?;
        document.nodes = std::mem::take(&mut document.listed_nodes).all()?;
        document.meshes = std::mem::take(&mut document.listed_meshes).all()?;
        let primitives = document.meshes.iter().map(|mesh| mesh.primitives.len());
        within(
            primitives.sum::<usize>() as u64,
            limits::PARTS,
            "primitives",
        )?;
        Ok(document)
    }
}

#[derive(Deserialize)]
struct Asset {
    #[serde(default)]
    version: Value,
}

impl Asset {
    fn check_version(&self) -> Result<(), Cause> {
        let version = match &self.version {
            Value::Null => return Ok(()),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        match version.starts_with('2') {
            true => Ok(()),
            false => Err(old_version(&text::quoted(version.as_bytes()))),
        }
    }
}

pub(super) fn old_version(version: &str) -> Cause {
    malformed(format!(
        "this is glTF version {version}, and only 2 is read"
    ))
}

/// A name cut to the limit, unless it is missing or empty.
pub(super) fn name(name: &Option<String>) -> Option<String> {
    let name = name.as_ref().filter(|name| !name.is_empty())?;
    Some(match name.len() > limits::NAME_CHARS {
        true => name.chars().take(limits::NAME_CHARS).collect(),
        false => name.clone(),
    })
}

/// An offset or a length. One that is too large for this machine fits no buffer.
pub(super) fn size(size: impl Into<Option<USize64>>) -> usize {
    usize::try_from(size.into().unwrap_or_default().0).unwrap_or(usize::MAX)
}

/// The extension `T`, if it is among `extensions`.
pub(super) fn extension<T: Item>(
    extensions: Option<&Map<String, Value>>,
) -> Result<Option<T>, Cause> {
    let json = extensions.and_then(|all| all.get(T::NAME));
    let item = json.filter(|json| !json.is_null()).map(T::of).transpose();
    item.map_err(|problem| malformed(format!("{} is wrong: {problem}", T::NAME)))
}

/// What is kept of an accessor, since a file may have millions.
#[derive(Deserialize)]
#[serde(try_from = "Accessor")]
pub(super) struct Elements {
    pub view: Option<Index<View>>,
    pub offset: usize,
    /// It fits 32 bits.
    pub count: usize,
    /// Components in an element.
    pub width: usize,
    pub component: ComponentType,
    pub is_normalised: bool,
    /// Whether its 32-bit numbers have a sign.
    pub is_signed: bool,
    pub sparse: Option<Box<Sparse>>,
}

impl TryFrom<Accessor> for Elements {
    type Error = &'static str;

    fn try_from(accessor: Accessor) -> Result<Self, Self::Error> {
        let Checked::Valid(shape) = accessor.type_ else {
            return Err("its type is unknown");
        };
        let Checked::Valid(component) = accessor.component_type else {
            return Err("its componentType is unknown");
        };
        let count = u32::try_from(accessor.count.0).or(Err("its count is past 32 bits"))?;
        Ok(Self {
            view: accessor.buffer_view,
            offset: size(accessor.byte_offset),
            count: count as usize,
            width: shape.multiplicity(),
            component: component.0,
            is_normalised: accessor.normalized,
            is_signed: (accessor.extras)
                .is_some_and(|extras| extras.get().trim_matches('"') == SIGNED),
            sparse: accessor.sparse.map(Box::new),
        })
    }
}

/// What is kept of a buffer view.
#[derive(Deserialize)]
#[serde(try_from = "View")]
pub(super) struct Span {
    pub buffer: Index<Buffer>,
    pub offset: usize,
    pub length: usize,
    /// 0 if its elements are packed.
    pub stride: usize,
    pub meshopt: Option<Box<Meshopt>>,
}

impl TryFrom<View> for Span {
    type Error = String;

    fn try_from(view: View) -> Result<Self, String> {
        let names = [Meshopt::NAME, "KHR_meshopt_compression"];
        let others = view.extensions.unwrap_or_default().others;
        let meshopt = names.iter().find_map(|&name| others.get(name));
        Ok(Self {
            buffer: view.buffer,
            offset: size(view.byte_offset),
            length: size(view.byte_length),
            stride: view.byte_stride.unwrap_or_default().0,
            meshopt: meshopt.map(Meshopt::of).transpose()?.map(Box::new),
        })
    }
}

#[derive(Deserialize)]
pub(super) struct Scene {
    #[serde(default)]
    pub nodes: Vec<Index<Node>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Node {
    pub name: Option<String>,
    pub children: Vec<Index<Node>>,
    pub mesh: Option<Index<Mesh>>,
    pub skin: Option<Index<Skin>>,
    pub matrix: Option<Box<[f64; 16]>>,
    pub translation: Option<[f64; 3]>,
    pub rotation: Option<[f64; 4]>,
    pub scale: Option<[f64; 3]>,
    pub weights: Option<Vec<f32>>,
    pub extras: Extras,
    pub extensions: NodeExtensions,
}

#[derive(Default, Deserialize)]
pub(super) struct NodeExtensions {
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    pub instancing: Option<Instancing>,
    #[serde(default, rename = "KHR_node_visibility")]
    pub visibility: Value,
}

#[derive(Deserialize)]
pub(super) struct Instancing {
    #[serde(default)]
    pub attributes: BTreeMap<String, Index<Accessor>>,
}

/// `EXT_meshopt_compression` or `KHR_meshopt_compression`, on a buffer view.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Meshopt {
    pub buffer: u32,
    pub byte_offset: usize,
    pub byte_length: usize,
    pub byte_stride: u32,
    pub count: u32,
    pub mode: String,
    pub filter: Option<String>,
}

impl Item for Meshopt {
    const NAME: &str = "EXT_meshopt_compression";
}

/// `EXT_mesh_manifold`, on a mesh.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Manifold {
    pub manifold_primitive: Option<Primitive>,
}

impl Item for Manifold {
    const NAME: &str = "EXT_mesh_manifold";
}

/// `KHR_draco_mesh_compression`, on a primitive.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(not(feature = "draco"), expect(dead_code))]
pub(super) struct Draco {
    pub buffer_view: Index<View>,
    /// The number of each attribute in the stream.
    pub attributes: BTreeMap<Checked<Semantic>, u32>,
}

impl Item for Draco {
    const NAME: &str = "KHR_draco_mesh_compression";
}

impl Item for Scene {
    const NAME: &str = "scene";
}

impl Item for Node {
    const NAME: &str = "node";
}

impl Item for Buffer {
    const NAME: &str = "buffer";
}

impl Item for Skin {
    const NAME: &str = "skin";

    fn mend(skin: &mut Map<String, Value>) {
        skin.remove("skeleton");
        skin.entry("joints").or_insert(json!([]));
    }
}

impl Item for Span {
    const NAME: &str = "buffer view";

    fn mend(view: &mut Map<String, Value>) {
        view.remove("target");
        for key in ["buffer", "byteLength"] {
            view.entry(key).or_insert(0.into());
        }
    }
}

impl Item for Mesh {
    const NAME: &str = "mesh";

    fn mend(mesh: &mut Map<String, Value>) {
        let primitives = mesh.entry("primitives").or_insert(json!([])).as_array_mut();
        let primitives = primitives.into_iter().flatten();
        for primitive in primitives.filter_map(Value::as_object_mut) {
            // Some writers give −1 for none.
            primitive.retain(|key, value| key != "material" || value.is_u64());
            primitive.entry("attributes").or_insert(json!({}));
        }
    }
}

impl Item for Elements {
    const NAME: &str = "accessor";

    fn mend(accessor: &mut Map<String, Value>) {
        if let Some(Value::String(shape)) = accessor.get_mut("type") {
            shape.make_ascii_uppercase();
            let is_vector = shape != "SCALAR";
            if accessor.get("componentType") == Some(&SIGNED_INT.into()) {
                accessor["componentType"] = UNSIGNED_INT.into();
                accessor.extend(is_vector.then(|| ("extras".into(), SIGNED.into())));
            }
        }
    }
}
