//! A glTF file as a [`Document`]: its JSON as it is, and its primitives unpacked.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gltf::json::accessor::ComponentType;
use seastack_document::{Attributes, Column, Component, Document, Primitive};
use serde_json::{Value, json};

use super::buffers::Buffers;
use super::item::{one_line, tidy};
use super::json::{Elements, Index};
use super::uri;
use crate::error::{malformed, within};
use crate::{Cause, limits, text};

const DRACO: &str = "KHR_draco_mesh_compression";
const COMPRESSION: [&str; 3] = [DRACO, "EXT_meshopt_compression", "KHR_meshopt_compression"];

/// The document in `text`, and what had to be dropped from it.
pub(super) fn document(text: &str, buffers: &Buffers) -> Result<(Document, Vec<String>), Cause> {
    let text = text.trim_end_matches(|c: char| c <= ' ');
    let mut document = Document::new();
    document.json = serde_json::from_str(text).map_err(|error| malformed(one_line(error)))?;
    tidy(&mut document.json, &["extras", "extensions"]);
    give_shape(&mut document.json)?;

    let mut reader = Reader {
        buffers,
        accessors: document.list("accessors").to_vec(),
        columns: BTreeMap::new(),
        spent_accessors: BTreeSet::new(),
        spent_views: BTreeSet::new(),
        dropped: Vec::new(),
    };
    let mut meshes = Vec::new();
    for (index, mesh) in document.list_mut("meshes").iter_mut().enumerate() {
        let listed = match take(mesh, "primitives") {
            Value::Array(listed) => listed,
            _ => Vec::new(),
        };
        let primitives = listed.into_iter().map(|one| reader.primitive(one, index));
        meshes.push(primitives.collect::<Result<_, _>>()?);
    }
    document.meshes = meshes;
    reader.free_spent(&mut document);
    reader.load_views(&mut document);
    reader.load_images(&mut document);

    let buffers = take(&mut document.json, "buffers");
    if items(&buffers).iter().any(|one| !one["extras"].is_null()) {
        (reader.dropped).push("the extras of its buffers, which become one".into());
    }
    for name in COMPRESSION {
        let is_listed = (document.list("extensionsUsed").iter()).any(|used| used == name);
        if document.remove_extension(name) || is_listed {
            (reader.dropped).push(format!("{name}: the geometry is stored unpacked"));
        }
    }
    Ok((document, reader.dropped))
}

/// Makes objects of all that is edited as one. The reader of materials notes what was wrong.
fn give_shape(json: &mut Value) -> Result<(), Cause> {
    let not_gltf = || malformed("the JSON is not glTF: it is no object");
    let root = json.as_object_mut().ok_or_else(not_gltf)?;
    root.retain(|_, list| *list != json!([]));
    let lists = ["materials", "textures", "samplers", "images", "animations"];
    root.retain(|key, list| !lists.contains(&key.as_str()) || list.is_array());
    for (key, member) in root {
        let objects = match member {
            Value::Array(items) if lists.contains(&key.as_str()) => &mut items[..],
            asset if key == "asset" => std::slice::from_mut(asset),
            _ => continue,
        };
        let others = objects.iter_mut().filter(|one| !one.is_object());
        others.for_each(|one| *one = json!({}));
    }
    Ok(())
}

fn take(object: &mut Value, key: &str) -> Value {
    let taken = object.as_object_mut().and_then(|all| all.remove(key));
    taken.unwrap_or_default()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn index(json: &Value) -> Option<u32> {
    json.as_u64()?.try_into().ok()
}

/// The views that an accessor reads.
fn views_of(accessor: &Value) -> impl Iterator<Item = u32> {
    let sparse = &accessor["sparse"];
    let holders = [accessor, &sparse["indices"], &sparse["values"]];
    (holders.into_iter()).filter_map(|holder| index(&holder["bufferView"]))
}

#[cfg(feature = "draco")]
type Unpacked = super::draco::Unpacked;
#[cfg(not(feature = "draco"))]
enum Unpacked {}

struct Reader<'a> {
    buffers: &'a Buffers<'a>,
    accessors: Vec<Value>,
    /// What was read, under its accessor and its count.
    columns: BTreeMap<(u32, usize), Column>,
    /// What primitives stood on.
    spent_accessors: BTreeSet<u32>,
    spent_views: BTreeSet<u32>,
    dropped: Vec<String>,
}

impl Reader<'_> {
    fn primitive(&mut self, mut json: Value, mesh: usize) -> Result<Primitive, Cause> {
        let mut primitive = Primitive::default();
        let unpacked = self.unpack(&json, &mut primitive)?;
        let count = match &unpacked {
            Some((_, count)) => *count,
            None => self.count(&json["attributes"]["POSITION"])?,
        };
        let unpacked = unpacked.as_ref().map(|(stream, _)| stream);
        let attributes = take(&mut json, "attributes");
        primitive.attributes = self.attributes(&attributes, count, unpacked, mesh);
        for target in items(&take(&mut json, "targets")) {
            (primitive.targets).push(self.attributes(target, count, None, mesh));
        }
        let indices = take(&mut json, "indices");
        if let Some(accessor) = index(&indices) {
            self.spent_accessors.insert(accessor);
            if primitive.indices.is_none() {
                primitive.indices = Some(self.column(accessor, self.count(&indices)?)?);
            }
        }
        let materials = items(&self.buffers.document.materials).len();
        if index(&json["material"]).is_none_or(|material| material as usize >= materials) {
            take(&mut json, "material");
        }
        primitive.json = json;
        Ok(primitive)
    }

    /// The elements of the accessor `json`, or 0 if there is none.
    fn count(&self, json: &Value) -> Result<usize, Cause> {
        let Some(accessor) = index(json) else {
            return Ok(0);
        };
        let accessor = self.buffers.accessor(Index::new(accessor))?;
        if accessor.view.is_none() {
            let what = "positions and indices with no data";
            within(accessor.count as u64, limits::UNSTORED_VALUES, what)?;
        }
        Ok(accessor.count)
    }

    /// Decodes a Draco stream, if `json` has one, with its count of vertices.
    #[cfg(feature = "draco")]
    fn unpack(
        &mut self,
        json: &Value,
        primitive: &mut Primitive,
    ) -> Result<Option<(Unpacked, usize)>, Cause> {
        let packed = super::json::extension::<super::json::Draco>(json["extensions"].as_object());
        let Some(packed) = packed? else {
            return Ok(None);
        };
        self.spent_views.insert(packed.buffer_view.value() as u32);
        let stated = |json| index(json).map(|at| self.buffers.count(Index::new(at)));
        let vertices = stated(&json["attributes"]["POSITION"]).unwrap_or(Ok(0))?;
        let corners = stated(&json["indices"]).transpose()?;
        let triangles = corners.map_or(3 * vertices as u64, |corners| corners as u64);
        (self.buffers.reading).check_size(triangles / 3, vertices as u64)?;
        let stream = Unpacked::new(packed, triangles, vertices, self.buffers)?;
        primitive.indices = Some(Column::indices(stream.triangles().as_flattened()));
        let count = stream.vertex_count();
        Ok(Some((stream, count)))
    }

    #[cfg(not(feature = "draco"))]
    fn unpack(&mut self, _: &Value, _: &mut Primitive) -> Result<Option<(Unpacked, usize)>, Cause> {
        Ok(None)
    }

    /// An attribute that cannot be read is dropped: the file was drawn without it.
    fn attributes(
        &mut self,
        json: &Value,
        count: usize,
        unpacked: Option<&Unpacked>,
        mesh: usize,
    ) -> Attributes {
        let mut columns = Attributes::new();
        for (name, accessor) in json.as_object().into_iter().flatten() {
            let accessor = index(accessor).unwrap_or(u32::MAX);
            self.spent_accessors.insert(accessor);
            let packed = unpacked.and_then(|stream| self.packed_column(stream, name, accessor));
            let count = match count {
                0 => self.count(&accessor.into()).unwrap_or(0),
                _ => count,
            };
            match packed.map_or_else(|| self.column(accessor, count), Ok) {
                Ok(column) => drop(columns.insert(name.clone(), column)),
                Err(cause) => {
                    let name = text::quoted(name.as_bytes());
                    (self.dropped).push(format!("the attribute {name} of mesh {mesh}: {cause}"));
                }
            }
        }
        columns
    }

    #[cfg(feature = "draco")]
    fn packed_column(&self, stream: &Unpacked, name: &str, accessor: u32) -> Option<Column> {
        let elements = self.buffers.accessor(Index::new(accessor)).ok()?;
        let values = stream.values::<4>(&serde_json::from_value(name.into()).ok()?, elements)?;
        self.stored(accessor, elements, &values).ok()
    }

    #[cfg(not(feature = "draco"))]
    fn packed_column(&self, stream: &Unpacked, _: &str, _: u32) -> Option<Column> {
        match *stream {}
    }

    fn column(&mut self, accessor: u32, count: usize) -> Result<Column, Cause> {
        if let Some(known) = self.columns.get(&(accessor, count)) {
            return Ok(known.clone());
        }
        let (buffers, at) = (self.buffers, Index::new(accessor));
        let elements = buffers.accessor(at)?;
        if elements.view.is_none() {
            let bytes = elements.width * elements.component.size();
            buffers.reading.spend_bytes(count as u64 * bytes as u64)?;
        }
        let column = match elements.width {
            1 => self.stored(accessor, elements, &buffers.read::<1, _>(at, count, |v| v)?),
            2 => self.stored(accessor, elements, &buffers.read::<2, _>(at, count, |v| v)?),
            3 => self.stored(accessor, elements, &buffers.read::<3, _>(at, count, |v| v)?),
            4 => self.stored(accessor, elements, &buffers.read::<4, _>(at, count, |v| v)?),
            _ => self.stored(
                accessor,
                elements,
                &buffers.read::<16, _>(at, count, |v| v)?,
            ),
        }?;
        self.columns.insert((accessor, count), column.clone());
        Ok(column)
    }

    /// `values` in the type of their accessor.
    fn stored<const N: usize>(
        &self,
        accessor: u32,
        elements: &Elements,
        values: &[[f64; N]],
    ) -> Result<Column, Cause> {
        if elements.width > N {
            return Err(malformed(format!("accessor {accessor} has the wrong type")));
        }
        let component = match elements.component {
            _ if elements.is_signed => Component::F32,
            ComponentType::I8 => Component::I8,
            ComponentType::U8 => Component::U8,
            ComponentType::I16 => Component::I16,
            ComponentType::U16 => Component::U16,
            ComponentType::U32 => Component::U32,
            ComponentType::F32 => Component::F32,
        };
        let is_normalised = elements.is_normalised && component != Component::F32;
        let values = values.iter().flat_map(|element| &element[..elements.width]);
        let column = Column::new(component, elements.width, is_normalised, values.copied());
        Ok(column.read_from(accessor as usize, &self.accessors[accessor as usize]))
    }

    /// Frees the accessors and views that primitives alone stood on.
    fn free_spent(&mut self, document: &mut Document) {
        let animations = document.list("animations").iter();
        let samplers = animations.flat_map(|animation| items(&animation["samplers"]));
        let skins = document.list("skins").iter();
        let instancing = document.list("nodes").iter().flat_map(|node| {
            let attributes = &node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
            attributes
                .as_object()
                .into_iter()
                .flat_map(|all| all.values())
        });
        let others = (samplers.flat_map(|sampler| [&sampler["input"], &sampler["output"]]))
            .chain(skins.map(|skin| &skin["inverseBindMatrices"]))
            .chain(instancing);
        for accessor in others.filter_map(index) {
            self.spent_accessors.remove(&accessor);
        }
        for (at, accessor) in (0..).zip(document.list_mut("accessors")) {
            if self.spent_accessors.contains(&at) {
                self.spent_views.extend(views_of(&accessor.take()));
            }
        }
        let holders = document.list("accessors").iter();
        for view in holders.chain(document.list("images")).flat_map(views_of) {
            self.spent_views.remove(&view);
        }
    }

    fn load_views(&mut self, document: &mut Document) {
        let mut views = Vec::new();
        for (at, view) in (0..).zip(document.list_mut("bufferViews")) {
            for key in ["buffer", "byteOffset", "byteLength"] {
                take(view, key);
            }
            if self.spent_views.contains(&at) {
                *view = Value::Null;
                views.push(Arc::default());
                continue;
            }
            let bytes = self.buffers.view(Index::new(at)).and_then(|(bytes, _)| {
                // Views may overlap, so their sum can be far more than the file.
                self.buffers.reading.spend_bytes(bytes.len() as u64)?;
                Ok(bytes.to_vec())
            });
            let lost = |cause| self.dropped.push(format!("buffer view {at}: {cause}"));
            views.push(bytes.map_err(lost).unwrap_or_default().into());
        }
        document.views = views;
    }

    /// Moves images from data URIs into views, and loads those that are linked. A link that cannot
    /// be followed stays as it is; the reader of materials notes it.
    fn load_images(&mut self, document: &mut Document) {
        for at in 0..document.list("images").len() {
            let Some(link) = document.json["images"][at]["uri"].as_str() else {
                continue;
            };
            match uri::data(link) {
                None => {
                    let bytes = self.buffers.reading.load(&[&uri::file(link), link]);
                    (document.linked).extend(bytes.map(|bytes| (at, bytes.into())));
                }
                Some(Ok(bytes)) => {
                    let Ok(format) = image::guess_format(&bytes) else {
                        continue;
                    };
                    let view = document.add_view(bytes);
                    let image = &mut document.json["images"][at];
                    take(image, "uri");
                    image["bufferView"] = view.into();
                    image["mimeType"] = format.to_mime_type().into();
                }
                Some(Err(_)) => {}
            }
        }
    }
}
