//! The JSON of a glTF file, with the bytes behind it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::accessor::describe;
use crate::{Column, Primitive};

/// Extensions that hold the numbers of vertices or faces, and are wrong once those change.
pub const INDEXED_EXTENSIONS: [&str; 3] = [
    "CESIUM_primitive_outline",
    "EXT_mesh_manifold",
    "EXT_mesh_primitive_edge_visibility",
];

/// A glTF file. A clone shares all bytes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Document {
    /// The root object, without its `buffers` and the `primitives` of its meshes. A buffer view
    /// says nothing of where its bytes are. An accessor or view that is `null` is a free place,
    /// which the columns of primitives take when they are written.
    pub json: Value,
    /// The primitives of each mesh.
    pub meshes: Vec<Vec<Primitive>>,
    /// The bytes of each buffer view.
    pub views: Vec<Arc<Vec<u8>>>,
    /// The file that each image links to, under the image's index.
    pub linked: BTreeMap<usize, Arc<Vec<u8>>>,
}

impl Default for Document {
    fn default() -> Self {
        Self::new()
    }
}

impl Document {
    /// A document with one empty scene.
    pub fn new() -> Self {
        Self {
            json: json!({ "asset": { "version": "2.0" }, "scene": 0, "scenes": [{}] }),
            meshes: Vec::new(),
            views: Vec::new(),
            linked: BTreeMap::new(),
        }
    }

    /// The items of the list `key` at the root, such as `"nodes"`.
    pub fn list(&self, key: &str) -> &[Value] {
        items(&self.json[key])
    }

    /// [`Self::list`], to change its items.
    pub fn list_mut(&mut self, key: &str) -> &mut [Value] {
        let list = self.json.get_mut(key).and_then(Value::as_array_mut);
        list.map_or(&mut [], Vec::as_mut_slice)
    }

    /// Adds `item` to the list `key` at the root, and returns its index.
    pub fn add(&mut self, key: &str, item: Value) -> usize {
        push(&mut self.json[key], item)
    }

    /// Adds a mesh, whose name, weights and extras are in `json`, and returns its index.
    pub fn add_mesh(&mut self, json: Value, primitives: Vec<Primitive>) -> usize {
        self.meshes.push(primitives);
        self.add("meshes", json)
    }

    /// Removes the meshes that have no primitive left, which glTF forbids. Their nodes stay, as
    /// empties, and the animations of their morph targets go.
    pub fn drop_empty_meshes(&mut self) {
        let mut kept = 0..;
        let number = |mesh: &Vec<Primitive>| (!mesh.is_empty()).then(|| kept.next())?;
        let numbers: Vec<Option<usize>> = self.meshes.iter().map(number).collect();
        if !numbers.contains(&None) {
            return;
        }
        let listed = self.list("meshes").iter().zip(&numbers);
        let listed = listed.filter_map(|(json, number)| number.map(|_| json.clone()));
        let listed = listed.collect();
        set_list(&mut self.json, "meshes", listed);
        self.meshes.retain(|mesh| !mesh.is_empty());

        let mut emptied = Vec::new();
        for (at, node) in self.list_mut("nodes").iter_mut().enumerate() {
            match index(&node["mesh"]).and_then(|mesh| numbers.get(mesh)) {
                Some(&Some(number)) => node["mesh"] = number.into(),
                Some(None) => emptied.push(at),
                None => {}
            }
        }
        self.empty_nodes(&emptied);
    }

    /// Takes their meshes from `nodes`, which are in order, with the animations of their morph
    /// targets. The nodes stay where they are.
    pub fn empty_nodes(&mut self, nodes: &[usize]) {
        for &at in nodes {
            let node = &mut self.json["nodes"][at];
            for key in ["mesh", "skin", "weights"] {
                set_list(node, key, Vec::new());
            }
            if let Some(extensions) = node.get_mut("extensions") {
                set_list(extensions, "EXT_mesh_gpu_instancing", Vec::new());
            }
        }
        let is_idle = |target: &Value| {
            let node = index(&target["node"]);
            target["path"] == "weights" && node.is_some_and(|at| nodes.binary_search(&at).is_ok())
        };
        let mut animations = self.list("animations").to_vec();
        animations.retain_mut(|animation| {
            let mut channels = items(&animation["channels"]).to_vec();
            channels.retain(|channel| !is_idle(&channel["target"]));
            set_list(animation, "channels", channels);
            animation.get("channels").is_some()
        });
        set_list(&mut self.json, "animations", animations);
    }

    /// Adds a buffer view, such as that of an image, and returns its index.
    pub fn add_view(&mut self, bytes: impl Into<Arc<Vec<u8>>>) -> usize {
        self.views.push(bytes.into());
        self.add("bufferViews", json!({}))
    }

    /// Empties a buffer view that nothing uses any more. The others keep their numbers.
    pub fn free_view(&mut self, view: usize) {
        if let Some(json) = self.list_mut("bufferViews").get_mut(view) {
            (*json, self.views[view]) = (Value::Null, Arc::default());
        }
    }

    /// Adds an accessor for an animation or a skin, and returns its index. Scalars get their
    /// `min` and `max`, which the times of an animation need.
    pub fn add_accessor(&mut self, column: &Column) -> usize {
        let mut accessor = describe(column, column.width == 1);
        accessor["bufferView"] = self.add_view(Arc::clone(&column.bytes)).into();
        self.add("accessors", accessor)
    }

    /// Lists `name` among the extensions that are used.
    pub fn use_extension(&mut self, name: &str) {
        if !self.list("extensionsUsed").iter().any(|used| used == name) {
            self.add("extensionsUsed", name.into());
        }
    }

    /// Takes the extension `name` from the lists of those that are used and required.
    pub fn unlist_extension(&mut self, name: &str) {
        for key in ["extensionsUsed", "extensionsRequired"] {
            let others = self.list(key).iter().filter(|used| *used != name);
            let others = others.cloned().collect();
            set_list(&mut self.json, key, others);
        }
    }

    /// Takes the extension `name` off every object and both lists. Returns whether any had it.
    pub fn remove_extension(&mut self, name: &str) -> bool {
        fn remove(json: &mut Value, name: &str) -> bool {
            let extensions = json.get_mut("extensions").and_then(Value::as_object_mut);
            let mut found = extensions.is_some_and(|all| all.remove(name).is_some());
            match json {
                Value::Array(items) => items.iter_mut().for_each(|one| found |= remove(one, name)),
                Value::Object(members) => {
                    members.retain(|key, all| !(found && key == "extensions" && *all == json!({})));
                    let inner = members.iter_mut().filter(|(key, _)| *key != "extras");
                    inner.for_each(|(_, member)| found |= remove(member, name));
                }
                _ => {}
            }
            found
        }
        self.unlist_extension(name);
        let primitives = self.meshes.iter_mut().flatten();
        let objects = primitives.map(|one| &mut one.json).chain([&mut self.json]);
        objects.fold(false, |found, json| remove(json, name) | found)
    }
}

pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn index(json: &Value) -> Option<usize> {
    Some(json.as_u64()? as usize)
}

/// Adds `item` to `list`, which is made if need be, and returns its index.
pub(crate) fn push(list: &mut Value, item: Value) -> usize {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
    items(list).len() - 1
}

/// glTF forbids an empty list.
pub(crate) fn set_list(object: &mut Value, key: &str, items: Vec<Value>) {
    match (object.as_object_mut(), items.is_empty()) {
        (Some(members), true) => drop(members.remove(key)),
        (Some(members), false) => drop(members.insert(key.into(), items.into())),
        (None, _) => {}
    }
}
