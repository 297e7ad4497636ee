//! One file with all that an engine takes from it: the model, its collider and perhaps its levels.

use std::collections::{BTreeMap, BTreeSet};

use seastack_audit::names::{ColliderName, level_of_detail};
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
    let nodes = editor.original.document.list("nodes");
    let name_at = |node: usize| nodes[node]["name"].as_str();
    let roles = own
        .nodes
        .iter()
        .filter_map(|&at| Some((at, ColliderName::parse(name_at(at)?)?)));
    let roles = Vec::from_iter(roles);
    let sizes = editor.drawn.sites.iter().zip(&editor.drawn.model.parts);
    let sizes = sizes.map(|(site, part)| (site.node, part.mesh.bounds().size().length()));
    let largest = sizes.max_by(|a, b| a.1.total_cmp(&b.1)).map(|one| one.0);
    let mut owner = name;
    if let Some(node) = largest.or(seen.keys().next().copied()) {
        match name_at(node) {
            Some(given) if seen.len() > 1 || roles.iter().any(|one| one.1.owner == given) => {
                owner = given
            }
            _ => document.list_mut("nodes")[node]["name"] = name.into(),
        }
    }

    let objects = BTreeSet::from_iter(seen.keys().filter_map(|&node| name_at(node)));
    for (index, (node, role)) in roles.into_iter().enumerate() {
        let node = &mut document.list_mut("nodes")[node];
        let is_stray = engine == Engine::Unreal && !objects.contains(role.owner);
        let owner = if is_stray { owner } else { role.owner };
        node["name"] = colliders::name_for(role, engine, owner, index).into();
        if fitted.is_some() {
            drop(take_mesh(node));
            remove(node, "name");
        }
    }
    if let Some(asset) = fitted {
        let stem = if engine == Engine::Unreal {
            owner
        } else {
            name
        };
        let collider = asset.collider_model(stem, Some(engine));
        triangles += collider.triangle_count();
        triangles -= own.model(&editor.original.model, None).triangle_count();
        colliders::add_nodes(&mut document, collider);
    }
    if engine == Engine::Unity && levels.len() > 1 {
        let mut plain = seen;
        plain.retain(|&node, _| !name_at(node).is_some_and(is_level_name));
        triangles += add_levels(&mut document, editor, levels, &plain)?;
    }
    Ok((document, triangles))
}

/// Whether an artist has named a node as a level of detail.
pub(super) fn is_level_name(name: &str) -> bool {
    level_of_detail(name).is_some()
}

/// Moves the mesh of each node of `seen` into children `NAME_LOD0`, `NAME_LOD1` and so on. Returns
/// the triangles that the scene gains.
fn add_levels(
    document: &mut Document,
    editor: &Editor,
    levels: &[Model],
    seen: &BTreeMap<usize, usize>,
) -> Result<usize, ShipError> {
    let sites = &editor.drawn.sites;
    let mut meshes = BTreeMap::from_iter(sites.iter().map(|site| (site.mesh, vec![site.mesh])));
    let mut copies = BTreeMap::<usize, usize>::new();
    let placed = editor.original.placements.iter();
    (placed.filter(|one| seen.contains_key(&one.node)))
        .for_each(|one| *copies.entry(one.mesh).or_default() += 1);
    meshes.retain(|mesh, _| copies.contains_key(mesh));
    let mut gained = 0;
    for (index, level) in levels
        .iter()
        .enumerate()
        .skip(1)
        .filter(|_| !copies.is_empty())
    {
        let ending = format!("_LOD{index}");
        let primitives = editor.primitives(document, index, level, Placing::Beside(&ending))?;
        for (&mesh, copies) in &mut meshes {
            let mut json = document.list("meshes")[mesh].clone();
            if let Some(name) = json["name"].as_str() {
                json["name"] = format!("{name}{ending}").into();
            }
            copies.push(document.add_mesh(json, document.meshes[mesh].clone()));
        }
        let made = sites.iter().zip(primitives);
        for (site, primitive) in made.filter(|(site, _)| meshes.contains_key(&site.mesh)) {
            gained += copies[&site.mesh] * primitive.triangles().len();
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
    Ok(gained)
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
