//! One file with all that an engine takes from it: the model, its collider and perhaps its levels.

use std::collections::BTreeMap;

use seastack_bake::{Asset, Engine};
use seastack_document::Document;
use seastack_mesh::Model;
use serde_json::{Value, json};

use super::colliders::{self, Colliders};
use super::editor::Editor;
use super::materials::{Placing, remove};
use crate::error::ShipError;

const INSTANCING: &str = "EXT_mesh_gpu_instancing";

/// The bundle of the asset `name`, and the triangles in it.
///
/// It starts from the `document` of the full model. The collider of `fitted`, if any, takes the
/// place of the file's `own`.
pub(super) fn of(
    (mut document, levels): (Document, &[Model]),
    editor: &Editor,
    own: &Colliders,
    fitted: Option<&Asset>,
    name: &str,
    engine: Engine,
) -> Result<(Document, usize), ShipError> {
    let mut triangles = editor.original.model.triangle_count();
    let placed = editor.original.placements.iter();
    let seen = placed.filter(|one| !own.nodes.contains(&one.node));
    let seen = BTreeMap::from_iter(seen.map(|one| (one.node, one.mesh)));

    // Unreal pairs a collider with the object that it is named after.
    let size = |mesh: usize| document.meshes[mesh].iter().map(|one| one.vertex_count());
    let largest = seen
        .iter()
        .max_by_key(|&(_, &mesh)| size(mesh).sum::<usize>());
    let mut owner = name.to_owned();
    if let Some((&node, _)) = largest {
        let given = &mut document.list_mut("nodes")[node]["name"];
        match given.as_str() {
            Some(given) if seen.len() > 1 || !own.is_empty() => owner = given.into(),
            _ => *given = name.into(),
        }
    }

    for (index, &node) in own.nodes.iter().enumerate() {
        let node = &mut document.list_mut("nodes")[node];
        let old = node["name"].as_str().unwrap_or_default();
        node["name"] = colliders::renamed(old, &owner, index, Some(engine)).into();
        if fitted.is_some() {
            drop(take_mesh(node));
            remove(node, "name");
        }
    }
    if let Some(asset) = fitted {
        let stem = if engine == Engine::Unreal {
            &owner
        } else {
            name
        };
        let collider = asset.collider_model(stem, Some(engine));
        triangles += collider.triangle_count();
        triangles -= own
            .model(&editor.original.model, name, None)
            .triangle_count();
        colliders::add_nodes(&mut document, collider);
    }
    if engine == Engine::Unity && levels.len() > 1 {
        add_levels(&mut document, editor, levels, &seen)?;
        let counts = levels[1..].iter().map(|one| editor.drawn.triangles_of(one));
        triangles += counts.sum::<usize>();
    }
    Ok((document, triangles))
}

/// Moves the mesh of each node of `seen` into children `NAME_LOD0`, `NAME_LOD1` and so on.
fn add_levels(
    document: &mut Document,
    editor: &Editor,
    levels: &[Model],
    seen: &BTreeMap<usize, usize>,
) -> Result<(), ShipError> {
    let sites = &editor.drawn.sites;
    let mut meshes = BTreeMap::from_iter(sites.iter().map(|site| (site.mesh, vec![site.mesh])));
    for (index, level) in levels.iter().enumerate().skip(1) {
        let ending = format!("_LOD{index}");
        let primitives = editor.primitives(document, index, level, Placing::Beside(&ending))?;
        for (&mesh, copies) in &mut meshes {
            let mut json = document.list("meshes")[mesh].clone();
            if let Some(name) = json["name"].as_str() {
                json["name"] = format!("{name}{ending}").into();
            }
            copies.push(document.add_mesh(json, document.meshes[mesh].clone()));
        }
        for (site, primitive) in sites.iter().zip(primitives) {
            document.meshes[meshes[&site.mesh][index]][site.primitive] = primitive;
        }
    }

    let mut children = BTreeMap::new();
    for (&node, mesh) in seen.iter().filter(|(_, mesh)| meshes.contains_key(mesh)) {
        let parent = &mut document.list_mut("nodes")[node];
        let name = parent["name"].as_str();
        let name = name.map_or_else(|| format!("node {node}"), String::from);
        let mut child = take_mesh(parent);
        let add = |(index, &mesh): (usize, &usize)| {
            (child["name"], child["mesh"]) = (format!("{name}_LOD{index}").into(), mesh.into());
            document.add_child(node, child.clone())
        };
        children.insert(
            node,
            Vec::from_iter(meshes[mesh].iter().enumerate().map(add)),
        );
    }
    for animation in document.list_mut("animations") {
        if let Some(channels) = animation["channels"].as_array_mut() {
            let old = std::mem::take(channels).into_iter();
            channels.extend(old.flat_map(|channel| retargeted(channel, &children)));
        }
    }
    Ok(())
}

/// Takes from `node` its mesh and all that goes with it, as a node of their own.
fn take_mesh(node: &mut Value) -> Value {
    let mut taken = json!({});
    for key in ["mesh", "skin", "weights"] {
        if let Some(value) = node.as_object_mut().and_then(|all| all.remove(key)) {
            taken[key] = value;
        }
    }
    let extensions = node.get_mut("extensions").and_then(Value::as_object_mut);
    if let Some(copies) = extensions.and_then(|all| all.remove(INSTANCING)) {
        taken["extensions"][INSTANCING] = copies;
    }
    taken
}

/// A channel that morphs the mesh of a node becomes one for each of its new `children`.
fn retargeted(channel: Value, children: &BTreeMap<usize, Vec<usize>>) -> Vec<Value> {
    let target = &channel["target"];
    let node = target["node"]
        .as_u64()
        .filter(|_| target["path"] == "weights");
    let Some(children) = node.and_then(|node| children.get(&(node as usize))) else {
        return vec![channel];
    };
    Vec::from_iter(children.iter().map(|&child| {
        let mut copy = channel.clone();
        copy["target"]["node"] = child.into();
        copy
    }))
}
