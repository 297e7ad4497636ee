//! The binary chunk, with the views and accessors that describe it.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::ops::Range;

use serde_json::{Value, json};

use crate::ExportError;

pub(super) const UNSIGNED_SHORT: u32 = 5123;
pub(super) const UNSIGNED_INT: u32 = 5125;
pub(super) const FLOAT: u32 = 5126;

/// What a view's bytes are bound as.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Vertices = 34962,
    Indices = 34963,
}

#[derive(Default)]
pub(super) struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    /// If repeats are looked for: each accessor with its place in `bytes`, under a hash.
    known: Option<HashMap<u64, Vec<Stored>>>,
}

struct Stored {
    accessor: usize,
    /// Components in an element, their type and the target.
    kind: (usize, u32, u32),
    bytes: Range<usize>,
}

/// glTF forbids an empty list.
pub(super) fn set_list(object: &mut Value, key: &str, items: Vec<Value>) {
    if !items.is_empty() {
        object[key] = items.into();
    }
}

impl Buffer {
    /// A buffer that stores equal lists once, such as those of one shape in many colours.
    pub fn without_repeats() -> Self {
        Self {
            known: Some(HashMap::new()),
            ..Self::default()
        }
    }

    /// Stores `bytes`, and returns the index of their view.
    pub fn view(&mut self, bytes: &[u8], target: Option<Target>) -> usize {
        let mut view = json!({
            "buffer": 0,
            "byteOffset": self.bytes.len(),
            "byteLength": bytes.len(),
        });
        if let Some(target) = target {
            view["target"] = json!(target as u32);
        }
        self.views.push(view);
        self.bytes.extend_from_slice(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.views.len() - 1
    }

    /// Stores `elements` of `N` components with `B` bytes each, and returns their accessor.
    pub fn accessor<const N: usize, const B: usize>(
        &mut self,
        elements: &[[[u8; B]; N]],
        component: u32,
        target: Target,
    ) -> usize {
        let bytes = elements.as_flattened().as_flattened();
        if let Some(known) = &mut self.known {
            let (kind, hash) = (
                (N, component, target as u32),
                known.hasher().hash_one(bytes),
            );
            let alike = known.entry(hash).or_default();
            let is_equal =
                |old: &&Stored| old.kind == kind && self.bytes[old.bytes.clone()] == *bytes;
            if let Some(old) = alike.iter().find(is_equal) {
                return old.accessor;
            }
            alike.push(Stored {
                accessor: self.accessors.len(),
                kind,
                bytes: self.bytes.len()..self.bytes.len() + bytes.len(),
            });
        }
        let view = self.view(bytes, Some(target));
        let shape = ["SCALAR", "VEC2", "VEC3", "VEC4"][N - 1];
        self.accessors.push(json!({
            "bufferView": view,
            "componentType": component,
            "count": elements.len(),
            "type": shape,
        }));
        self.accessors.len() - 1
    }

    /// Stores a vertex attribute of floats, and returns its accessor.
    pub fn floats<const N: usize>(&mut self, values: impl Iterator<Item = [f32; N]>) -> usize {
        let mut elements = Vec::new();
        values.for_each(|value| elements.push(value.map(f32::to_le_bytes)));
        self.accessor(&elements, FLOAT, Target::Vertices)
    }

    /// Stores a vertex attribute of values from 0 to 1 in 16 bits each, and returns its accessor.
    pub fn fractions<const N: usize>(&mut self, values: impl Iterator<Item = [f32; N]>) -> usize {
        let quantise = |value: f32| ((value * f32::from(u16::MAX) + 0.5) as u16).to_le_bytes();
        let elements: Vec<_> = values.map(|value| value.map(quantise)).collect();
        let accessor = self.accessor(&elements, UNSIGNED_SHORT, Target::Vertices);
        self.describe(accessor, "normalized", true.into());
        accessor
    }

    /// Sets a further property of an accessor.
    pub fn describe(&mut self, accessor: usize, key: &str, value: Value) {
        self.accessors[accessor][key] = value;
    }

    /// Completes `document`, and packs it with the binary chunk.
    pub fn into_glb(self, mut document: Value) -> Result<Vec<u8>, ExportError> {
        set_list(&mut document, "bufferViews", self.views);
        set_list(&mut document, "accessors", self.accessors);
        if !self.bytes.is_empty() {
            document["buffers"] = json!([{ "byteLength": self.bytes.len() }]);
        }
        seastack_document::glb(document, &self.bytes)
            .map_err(|_| ExportError::TooLarge("a GLB file holds at most 4 GiB; split the model"))
    }
}
