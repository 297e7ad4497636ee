//! The objects and groups of a format that has no nodes, as nodes.

use std::collections::{BTreeMap, HashMap};

use seastack_mesh::glam::DAffine3;
use seastack_mesh::{NO_TWIN, SceneGraph, Tags, UnionFind, position_key, twin_half_edges};

use crate::{Mesh, Model, Part};

/// A node for each object of `model`, and below it one for each of its groups. Groups that are
/// patches of one surface share a node, since they would tear apart as meshes of their own.
pub(crate) fn graph(model: Model) -> SceneGraph {
    let mut graph = SceneGraph::new();
    (graph.materials, graph.up) = (model.materials, model.up);
    let object_of = |part: &Part| match (part.tags.get("node"), part.tags.get("group")) {
        (None, Some(_)) => None,
        (object, _) => Some(object.unwrap_or(&part.name).to_owned()),
    };
    for (object, parts) in grouped(model.parts, object_of) {
        let groups = grouped(parts, |part| part.name.clone());
        let surfaces = surfaces(groups.into_iter().map(|(_, parts)| parts).collect());
        let parent = (object.as_ref()).map(|name| graph.add_node(None, name, DAffine3::IDENTITY));
        let is_alone = surfaces.len() == 1;
        for mut parts in surfaces {
            let name = parts[0].name.clone();
            let node = parent.filter(|_| is_alone || Some(&name) == object.as_ref());
            let node = node.unwrap_or_else(|| graph.add_node(parent, &name, DAffine3::IDENTITY));
            // Only several groups in one mesh need a table to keep their names.
            if parts.iter().all(|part| part.name == name) {
                (parts.iter_mut()).for_each(|part| part.tags = Tags::default());
            }
            let mesh = graph.add_parts(name, parts);
            graph.place(Some(node), mesh, DAffine3::IDENTITY);
        }
    }
    graph
}

/// `items` under their keys, in the order in which those first appear.
fn grouped<T, K: Clone + Ord>(items: Vec<T>, mut key: impl FnMut(&T) -> K) -> Vec<(K, Vec<T>)> {
    let (mut groups, mut numbers) = (Vec::<(K, Vec<T>)>::new(), BTreeMap::new());
    for item in items {
        let number = *numbers.entry(key(&item)).or_insert_with_key(|key| {
            groups.push((key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[number].1.push(item);
    }
    groups
}

/// Joins the groups whose open edges meet.
fn surfaces(groups: Vec<Vec<Part>>) -> Vec<Vec<Part>> {
    if groups.len() == 1 {
        return groups;
    }
    let (mut joined, mut owners) = (UnionFind::new(groups.len()), HashMap::new());
    for (group, parts) in (0..).zip(&groups) {
        let mut whole = Mesh::default();
        let sound = parts.iter().filter(|part| part.mesh.is_consistent());
        sound.for_each(|part| whole.append(&part.mesh));
        let whole = whole.welded();
        let twins = twin_half_edges(whole.positions.len(), &whole.triangles);
        let corners = whole.triangles.as_flattened().iter().zip(twins);
        for (&vertex, _) in corners.filter(|&(_, twin)| twin == NO_TWIN) {
            let key = position_key(whole.positions[vertex as usize]);
            joined.union(group, *owners.entry(key).or_insert(group));
        }
    }
    let numbered = Vec::from_iter((0..).zip(groups));
    let surfaces = grouped(numbered, |&(group, _)| joined.find(group)).into_iter();
    let parts = |groups: Vec<(u32, Vec<Part>)>| groups.into_iter().flat_map(|(_, parts)| parts);
    surfaces
        .map(|(_, groups)| parts(groups).collect())
        .collect()
}
