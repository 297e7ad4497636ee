//! Putting the meshes of a level back into the document that they came from.

use std::collections::HashMap;
use std::hash::Hash;

use seastack_document::{Column, Component, Primitive};
use seastack_mesh::Mesh;

use super::drawn::{Site, uv_name};

/// A number for each of `keys`, which is equal where they are, and the place of each number's first
/// key. Numbers count up in the order of those places.
pub(super) fn number_in_order<K: Hash + Eq>(
    keys: impl IntoIterator<Item = K>,
) -> (Vec<u32>, Vec<usize>) {
    let (mut known, mut firsts) = (HashMap::new(), Vec::new());
    let number = |(place, key)| {
        *known.entry(key).or_insert_with(|| {
            firsts.push(place);
            firsts.len() as u32 - 1
        })
    };
    let numbers = keys.into_iter().enumerate().map(number).collect();
    (numbers, firsts)
}

/// The primitive of `site` with the faces of `new`, which was made from its part `old`.
///
/// `corners` are the vertices of `old` that the corners of `new` take all other attributes from. A
/// value that has not changed keeps its bytes. With `atlas_set`, the UVs of `new` are an atlas.
pub(super) fn primitive(
    site: &Site,
    [old, new]: [&Mesh; 2],
    corners: &[[u32; 3]],
    atlas_set: Option<u32>,
) -> Primitive {
    let [olds, news] = [corners, &new.triangles].map(<[_]>::as_flattened);
    let mut pairs = Vec::from_iter(olds.iter().copied().zip(news.iter().copied()));
    let mut is_stray = vec![true; new.positions.len()];
    news.iter().for_each(|&at| is_stray[at as usize] = false);
    let strays = (0..).zip(is_stray).filter(|(_, is_stray)| *is_stray);
    pairs.extend(strays.map(|(vertex, _)| (0, vertex)));
    let (numbers, firsts) = number_in_order(&pairs);
    let (sources, vertices): (Vec<_>, Vec<_>) = firsts.iter().map(|&at| pairs[at]).unzip();

    let faces = numbers[..news.len()].as_chunks().0.to_vec();
    let (old, new) = (
        old.reindexed(&sources, Vec::new()),
        new.reindexed(&vertices, faces),
    );
    let mut local = new.clone();
    local.transform(site.to_world.inverse());
    let mut primitive = site.source.reindexed(&sources, &local.triangles);
    if let Some(set) = atlas_set {
        make_room_for_atlas(&mut primitive, set);
    }

    let meshes = [&old, &new, &local];
    let mut edit = Edit {
        primitive: &mut primitive,
        meshes,
    };
    let wide = |values: [f32; 4]| values.map(f64::from);
    edit.put("POSITION", |m| &m.positions, |at| at.to_array());
    edit.put("NORMAL", |m| &m.normals, |n| n.as_dvec3().to_array());
    edit.put("TANGENT", |m| &m.tangents, wide);
    edit.put(
        "COLOR_0",
        |m| &m.colors,
        |c| wide(c.map(|v| v.clamp(0.0, 1.0))),
    );
    let uv = |uv: seastack_mesh::glam::Vec2| uv.as_dvec2().to_array();
    match atlas_set {
        // The sets of a primitive are numbered with no gap.
        Some(last) => {
            for name in (0..=last).map(uv_name) {
                if !edit.primitive.attributes.contains_key(&name) {
                    edit.put(&name, |m| &m.uvs, uv);
                }
            }
        }
        None => {
            edit.put(&site.uv_names[0], |m| &m.uvs, uv);
            edit.put(&site.uv_names[1], |m| &m.second_uvs, uv);
            if let Some(first) = primitive.attributes.get(&site.uv_names[0]).cloned() {
                let copies = primitive.attributes.iter_mut();
                let copies = copies.filter(|(name, _)| site.is_first_uvs(name));
                copies.for_each(|(_, copy)| copy.clone_from(&first));
            }
        }
    }
    primitive
}

/// Removes the UV set that the atlas replaces, and the tangents that went with the old UVs.
fn make_room_for_atlas(primitive: &mut Primitive, set: u32) {
    for columns in [&mut primitive.attributes]
        .into_iter()
        .chain(&mut primitive.targets)
    {
        columns.remove("TANGENT");
        columns.remove(&uv_name(set));
    }
    // glTF forbids a morph target with no attribute.
    let count = primitive.vertex_count();
    for target in primitive.targets.iter_mut().filter(|one| one.is_empty()) {
        target.insert("POSITION".into(), Column::floats(vec![[0.0; 3]; count]));
    }
}

struct Edit<'a> {
    primitive: &'a mut Primitive,
    /// The primitive's vertices as they were and as they are, in the world, and in its own space.
    meshes: [&'a Mesh; 3],
}

impl Edit<'_> {
    /// Writes the `attribute` of the vertices into the column `name`, where it has changed.
    fn put<T: Copy + PartialEq, const N: usize>(
        &mut self,
        name: &str,
        attribute: fn(&Mesh) -> &Vec<T>,
        numbers: impl Fn(T) -> [f64; N],
    ) {
        let [old, new, local] = self.meshes.map(attribute);
        let column = match self.primitive.attributes.get(name) {
            _ if new.is_empty() => return,
            Some(_) if old == new => return,
            Some(column) => {
                let is_changed = |at: usize| old.get(at) != Some(&new[at]);
                let every = Vec::from_iter(0..new.len() as u32);
                let change = |at| is_changed(at).then(|| numbers(local[at]));
                // Whole numbers could not hold a vertex that has moved a little.
                match name {
                    "COLOR_0" => column.edited(&every, change),
                    _ => column.to_floats().edited(&every, change),
                }
            }
            None => {
                let values = local.iter().flat_map(|&value| numbers(value));
                Column::new(Component::F32, N, false, values)
            }
        };
        self.primitive.attributes.insert(name.into(), column);
    }
}
