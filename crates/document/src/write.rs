//! A document as a GLB or a glTF file.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::{Value, json};

use crate::accessor::describe;
use crate::container::{TooLarge, glb};
use crate::document::set_list;
use crate::{Attributes, Column, Component, Document, Primitive};

const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;
/// Views, and the elements of a vertex attribute, start on multiples of this many bytes.
const ALIGNMENT: usize = 4;
/// A morph target that moves under one vertex in this many lists only those that it moves.
const SPARSE_RATIO: usize = 2;

impl Document {
    /// The GLB file, with one buffer. Linked images stay linked.
    ///
    /// Seastack becomes its `generator`, which is how its own files are told from a user's.
    pub fn to_glb(&self) -> Result<Vec<u8>, TooLarge> {
        let (json, binary) = self.packed();
        glb(json, &binary)
    }

    /// As [`Self::to_glb`], but the text of a `.gltf` file, and the buffer that it links to at `uri`.
    pub fn to_gltf(&self, uri: &str) -> (String, Vec<u8>) {
        let (mut json, binary) = self.packed();
        if !binary.is_empty() {
            json["buffers"][0]["uri"] = uri.into();
        }
        (format!("{json:#}\n"), binary)
    }

    fn packed(&self) -> (Value, Vec<u8>) {
        let mut writer = Writer {
            accessors: Slots::new(self.list("accessors")),
            views: Slots::new(self.list("bufferViews")),
            bytes: self.views.clone(),
            written: BTreeMap::new(),
        };
        let mut json = self.json.clone();
        for (at, primitives) in self.meshes.iter().enumerate() {
            let primitives = primitives.iter().map(|one| writer.primitive(one));
            json["meshes"][at]["primitives"] = primitives.collect();
        }
        let one_zero =
            json!({ "componentType": Component::U8 as u32, "count": 1, "type": "SCALAR" });
        set_list(&mut json, "accessors", writer.accessors.filled(&one_zero));

        let (mut views, mut binary) = (writer.views.filled(&json!({})), Vec::new());
        for (view, bytes) in views.iter_mut().zip(&writer.bytes) {
            let bytes: &[u8] = if bytes.is_empty() { &[0] } else { bytes };
            view["buffer"] = 0.into();
            view["byteOffset"] = binary.len().into();
            view["byteLength"] = bytes.len().into();
            binary.extend_from_slice(bytes);
            binary.resize(binary.len().next_multiple_of(ALIGNMENT), 0);
        }
        set_list(&mut json, "bufferViews", views);
        if !binary.is_empty() {
            json["buffers"] = json!([{ "byteLength": binary.len() }]);
        }
        json["asset"]["version"] = "2.0".into();
        json["asset"]["generator"] = "Seastack".into();
        (json, binary)
    }
}

/// A list whose items keep their places.
struct Slots {
    items: Vec<Value>,
    free: BTreeSet<usize>,
}

impl Slots {
    fn new(items: &[Value]) -> Self {
        Self {
            free: (0..items.len()).filter(|&at| items[at].is_null()).collect(),
            items: items.to_vec(),
        }
    }

    /// Puts `item` in the place `wished` if that is free, or else in another.
    fn put(&mut self, item: Value, wished: Option<usize>) -> usize {
        let wished = wished.and_then(|at| self.free.take(&at));
        let Some(at) = wished.or_else(|| self.free.pop_first()) else {
            self.items.push(item);
            return self.items.len() - 1;
        };
        self.items[at] = item;
        at
    }

    /// The list without the free places at its end, and with `stand_in` in the others.
    fn filled(mut self, stand_in: &Value) -> Vec<Value> {
        while self.items.pop_if(|item| item.is_null()).is_some() {}
        let free = self.items.iter_mut().filter(|item| item.is_null());
        free.for_each(|item| item.clone_from(stand_in));
        self.items
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Indices,
    Attribute,
    Target,
}

struct Writer {
    accessors: Slots,
    views: Slots,
    bytes: Vec<Arc<Vec<u8>>>,
    /// The accessor of each column, under the address of its bytes and how it is used.
    written: BTreeMap<(*const Vec<u8>, Role, bool), usize>,
}

impl Writer {
    fn primitive(&mut self, primitive: &Primitive) -> Value {
        let mut json = primitive.json.clone();
        json["attributes"] = self.attributes(&primitive.attributes, Role::Attribute);
        if let Some(indices) = &primitive.indices {
            json["indices"] = self.column(indices, Role::Indices, false).into();
        }
        let targets = primitive.targets.iter();
        let targets = targets.map(|target| self.attributes(target, Role::Target));
        set_list(&mut json, "targets", targets.collect());
        json
    }

    fn attributes(&mut self, columns: &Attributes, role: Role) -> Value {
        let columns = columns.iter();
        Value::from_iter(
            columns.map(|(name, one)| (name, self.column(one, role, name == "POSITION"))),
        )
    }

    fn column(&mut self, column: &Column, role: Role, has_bounds: bool) -> usize {
        let key = (Arc::as_ptr(&column.bytes), role, has_bounds);
        if let Some(&known) = self.written.get(&key) {
            return known;
        }
        let mut accessor = describe(column, has_bounds);
        match role {
            Role::Indices => {
                let view = json!({ "target": ELEMENT_ARRAY_BUFFER });
                accessor["bufferView"] = self.view(view, Arc::clone(&column.bytes)).into();
            }
            _ => match (role == Role::Target)
                .then(|| self.sparse(column))
                .flatten()
            {
                Some(sparse) => accessor["sparse"] = sparse,
                None => accessor["bufferView"] = self.vertex_view(column).into(),
            },
        }
        let slot = self.accessors.put(accessor, column.slot);
        self.written.insert(key, slot);
        slot
    }

    fn vertex_view(&mut self, column: &Column) -> usize {
        let mut view = json!({ "target": ARRAY_BUFFER });
        let stride = column.element_bytes().next_multiple_of(ALIGNMENT);
        if stride == column.element_bytes() {
            return self.view(view, Arc::clone(&column.bytes));
        }
        view["byteStride"] = stride.into();
        let mut bytes = Vec::with_capacity(stride * column.len());
        for index in 0..column.len() {
            bytes.extend_from_slice(column.element(index));
            bytes.resize((index + 1) * stride, 0);
        }
        self.view(view, bytes.into())
    }

    /// The elements that are not zero, if they are few.
    fn sparse(&mut self, column: &Column) -> Option<Value> {
        let is_set = |&index: &u32| column.element(index as usize).iter().any(|&byte| byte != 0);
        let mut places = Vec::from_iter((0..column.len() as u32).filter(is_set));
        if places.len() * SPARSE_RATIO >= column.len() {
            return None;
        }
        places.resize(places.len().max(1), 0);
        let (indices, values) = (Column::indices(&places), column.gathered(&places));
        Some(json!({
            "count": places.len(),
            "indices": {
                "bufferView": self.view(json!({}), indices.bytes),
                "componentType": indices.component as u32,
            },
            "values": { "bufferView": self.view(json!({}), values.bytes) },
        }))
    }

    fn view(&mut self, json: Value, bytes: Arc<Vec<u8>>) -> usize {
        let slot = self.views.put(json, None);
        self.bytes.resize(self.views.items.len(), Arc::default());
        self.bytes[slot] = bytes;
        slot
    }
}
