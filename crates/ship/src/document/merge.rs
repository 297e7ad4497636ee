//! A whole scene as one static mesh.

use std::collections::BTreeSet;

use seastack_document::Document;
use seastack_export::glb_bytes;
use seastack_import::{Original, ReadOptions};
use seastack_mesh::Model;

use super::colliders::{Colliders, add_nodes};
use crate::error::ShipError;

/// The attributes that a [`Mesh`](seastack_mesh::Mesh) holds, or that are applied to it.
const MERGED_ATTRIBUTES: [&str; 9] = [
    "POSITION",
    "NORMAL",
    "TANGENT",
    "TEXCOORD_0",
    "TEXCOORD_1",
    "COLOR_0",
    "JOINTS_0",
    "WEIGHTS_0",
    "_SHELL",
];

/// `original` as one static mesh with a primitive for each material, where `flat` is the same file
/// from [`ReadOptions::read`].
///
/// Its colliders stay apart, and its empties stay. [`Original::dropped`] names all that is lost.
pub fn merged(original: &Original, flat: Model) -> Result<Original, ShipError> {
    let own = Colliders::of(original);
    let colliders = own.model(&flat, None);
    let mut nodes = flat.nodes.clone();
    let mut visible = own.visible(flat);
    // Export makes an empty of each node that places no part, and one mesh of parts with tags.
    let placing = original.model.parts.iter().filter_map(|part| part.node);
    let (placing, mut index) = (BTreeSet::from_iter(placing), 0..);
    nodes.retain(|_| index.next().is_some_and(|at| !placing.contains(&at)));
    visible.nodes = nodes;
    let is_split = visible.parts.iter().all(|part| part.tags.is_empty()) && visible.parts.len() > 1;
    for part in &mut visible.parts {
        part.node = None;
        if is_split {
            part.tags.set("mesh", &part.name);
        }
    }

    let read = |bytes: &[u8]| {
        let read = ReadOptions::new().read_document_bytes(bytes);
        read.map_err(ShipError::read_back("the merged mesh".into()))
    };
    let mut merged = read(&glb_bytes(&visible)?)?.model;
    if !own.is_empty() {
        add_nodes(&mut merged.document, colliders);
        merged = read(&merged.document.to_glb()?)?.model;
    }
    merged
        .missing_textures
        .clone_from(&original.missing_textures);
    merged.dropped = losses(original, &merged.document);
    Ok(merged)
}

fn losses(original: &Original, merged: &Document) -> Vec<String> {
    let document = &original.document;
    let primitives = || document.meshes.iter().flatten();
    let holders = ["scenes", "nodes", "meshes", "materials"].map(|key| document.list(key));
    let extras = holders.into_iter().flatten().map(|one| &one["extras"]);
    let placed = BTreeSet::from_iter(original.placements.iter().map(|one| one.mesh));
    let counts = [
        (
            "objects, with their pivots",
            Some(original.placements.len()).filter(|&all| all > 1),
        ),
        (
            "meshes that are not drawn",
            Some(document.meshes.len() - placed.len()),
        ),
        ("skins", Some(document.list("skins").len())),
        ("animations", Some(document.list("animations").len())),
        ("cameras", Some(document.list("cameras").len())),
        (
            "morph targets",
            Some(primitives().map(|one| one.targets.len()).sum()),
        ),
        (
            "points and lines",
            Some(
                primitives()
                    .filter(|one| one.triangles().is_empty())
                    .count(),
            ),
        ),
        (
            "extras",
            Some(
                extras
                    .filter(|one| !one.is_null() && one["seastack"].is_null())
                    .count(),
            ),
        ),
    ];
    let counted = counts.into_iter().filter_map(|(what, count)| {
        count
            .filter(|&count| count > 0)
            .map(|count| format!("{what} ({count})"))
    });
    let names = BTreeSet::from_iter(primitives().flat_map(|one| one.attributes.keys()));
    let attributes = names
        .into_iter()
        .filter(|name| !MERGED_ATTRIBUTES.contains(&name.as_str()));
    let extensions = document.list("extensionsUsed").iter();
    let extensions = extensions.filter(|name| !merged.list("extensionsUsed").contains(name));
    // The transform of a colour texture is applied to the UVs.
    let extensions = extensions.filter(|name| *name != "KHR_texture_transform");
    let lost = counted
        .chain(attributes.map(|name| format!("the attribute {name:?}")))
        .chain(extensions.map(|name| format!("the extension {name}")));
    let lost = lost.map(|what| format!("{what}, by merging"));
    original.dropped.iter().cloned().chain(lost).collect()
}
