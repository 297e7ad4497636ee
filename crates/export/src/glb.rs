//! Binary glTF.

mod buffer;
mod document;
mod graph;
mod materials;
mod primitive;

use std::collections::BTreeMap;

use seastack_mesh::glam::{DMat3, DVec3};
use seastack_mesh::{Node, Up};
use serde_json::{Value, json};

use self::buffer::Buffer;
use self::document::{Document, joined_instance, y_up};
pub use self::graph::graph_glb_bytes;
use self::primitive::Frame;
use crate::model::{check, far_centre};
use crate::{ExportError, Model, Part};

/// The GLB file of `model`, which is Y-up whatever [`Model::up`] is and needs no extension.
///
/// If any part has tags, all parts go into one mesh with one primitive for each material, so
/// that they cost few draw calls. The vertex attribute `_SHELL` then indexes a table of names
/// and tags in the mesh's extras. Otherwise each part gets a node and a mesh of its name, except
/// that the parts of one [`Part::instance`] stay together. Nodes that place no part are written
/// as empties.
///
/// Positions are rounded to 32 bits; those of a model far from the origin are relative to its
/// node. Faces and vertices keep their order, unused ones too.
pub fn glb_bytes(model: &Model) -> Result<Vec<u8>, ExportError> {
    write(model, glb_origin(model), false)
}

/// The point that [`glb_bytes`] stores positions relative to: zero, unless `model` is far from it.
pub fn glb_origin(model: &Model) -> DVec3 {
    far_centre(model).unwrap_or_default()
}

/// [`glb_bytes`] for one tile of a larger surface: positions are relative to `origin`, textures
/// end at their edges instead of repeating, and texture coordinates take 16 bits.
pub fn tile_glb_bytes(model: &Model, origin: DVec3) -> Result<Vec<u8>, ExportError> {
    write(model, origin, true)
}

fn write(model: &Model, origin: DVec3, is_tile: bool) -> Result<Vec<u8>, ExportError> {
    check(model)?;
    let up = model.up;
    let frame = Frame {
        up,
        origin,
        short_uvs: is_tile,
    };
    let mut document = Document::new(&model.materials, Buffer::default(), is_tile)?;
    let tagged = model.parts.iter().any(|part| !part.tags.is_empty());
    for object in objects(model, tagged) {
        let Some(mesh) = document.add_mesh(object.name, &object.parts, frame, tagged) else {
            continue;
        };
        let mut node = json!({ "name": object.name, "mesh": mesh });
        if origin != DVec3::ZERO {
            node["translation"] = json!(up.turn(Up::Y, origin).to_array());
        }
        document.nodes.push(node);
    }
    document.nodes.extend(empties(model));
    let roots = 0..document.nodes.len();
    document.into_glb(roots)
}

/// The parts of one node.
struct Object<'a> {
    name: &'a str,
    parts: Vec<&'a Part>,
}

fn objects(model: &Model, tagged: bool) -> Vec<Object<'_>> {
    if tagged {
        let parts = model.parts.iter().collect();
        let name = "model";
        return vec![Object { name, parts }];
    }
    let mut objects = Vec::new();
    let mut of_instance = BTreeMap::new();
    for part in &model.parts {
        let next = objects.len();
        let index = joined_instance(part).map_or(next, |id| *of_instance.entry(id).or_insert(next));
        if index == next {
            let (name, parts) = (part.name.as_str(), Vec::new());
            objects.push(Object { name, parts });
        }
        objects[index].parts.push(part);
    }
    objects
}

fn empties(model: &Model) -> Vec<Value> {
    let mut places_part = vec![false; model.nodes.len()];
    for index in model.parts.iter().filter_map(|part| part.node) {
        if let Some(flag) = places_part.get_mut(index) {
            *flag = true;
        }
    }
    let nodes = model.nodes.iter().zip(places_part);
    let empties = nodes.filter(|&(_, places_part)| !places_part);
    empties.map(|(node, _)| empty(node, model.up)).collect()
}

/// glTF has no shear, so an empty keeps the place, scale and turn of its transform.
fn empty(node: &Node, up: Up) -> Value {
    let transform = y_up(node.transform, up);
    let mut json = json!({ "name": node.name });
    if !transform.is_finite() {
        return json;
    }
    json["translation"] = json!(transform.translation.to_array());
    if transform.matrix3 != DMat3::IDENTITY && transform.matrix3.determinant().is_normal() {
        let (scale, rotation, _) = transform.to_scale_rotation_translation();
        json["rotation"] = json!(rotation.normalize().to_array());
        json["scale"] = json!(scale.to_array());
    }
    json
}
