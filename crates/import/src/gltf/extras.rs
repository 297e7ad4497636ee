//! The names and tags that Seastack writes into the extras of meshes and nodes, and the custom
//! properties that it reads there.

use std::collections::BTreeMap;

use seastack_mesh::Tags;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::json::{self, Extras};
use super::primitive::Geometry;
use crate::reading::Reading;
use crate::{Mesh, Part};

const VERSION: f64 = 1.0;
/// A node is a door if one of these custom properties is text.
const DOOR_MARKS: [&str; 2] = ["lock", "one_way_from"];

/// What is under the key `seastack` of `extras`. A note calls it `what`.
fn ours<T: DeserializeOwned>(extras: &Extras, what: &str, reading: &Reading) -> Option<T> {
    let text = Some(extras.as_ref()?.get()).filter(|text| text.contains("seastack"))?;
    let extras: Value = serde_json::from_str(text).ok()?;
    let ours = extras.get("seastack")?;
    if ours["version"].as_f64() != Some(VERSION) {
        reading.note(format!(
            "{what} is of another version of Seastack, and is ignored"
        ));
        return None;
    }
    let parsed = T::deserialize(ours).ok();
    if parsed.is_none() {
        reading.note(format!("{what} is damaged, and is ignored"));
    }
    parsed
}

fn tags(pairs: &BTreeMap<String, String>) -> Tags {
    let mut tags = Tags::default();
    pairs.iter().for_each(|(key, value)| tags.set(key, value));
    tags
}

/// The custom properties of a door as tags, if a modeller has marked a node's plain `extras` so.
pub(super) fn door_tags(extras: &Extras) -> Option<Tags> {
    let text = extras.as_ref()?.get();
    let text = Some(text).filter(|text| DOOR_MARKS.iter().any(|mark| text.contains(mark)))?;
    let extras: Value = serde_json::from_str(text).ok()?;
    let mut tags = Tags::default();
    for (key, value) in extras.as_object()? {
        match value {
            Value::String(text) => tags.set(key, text),
            Value::Bool(_) | Value::Number(_) => tags.set(key, value),
            _ => {}
        }
    }
    (DOOR_MARKS.iter().any(|mark| extras[mark].is_string())).then_some(tags)
}

/// What a node gives to the parts that it places.
#[derive(Deserialize)]
pub(super) struct Labels {
    #[serde(default)]
    tags: BTreeMap<String, String>,
    part_name: Option<String>,
}

impl Labels {
    pub fn of(extras: &Extras, reading: &Reading) -> Option<Self> {
        ours(extras, "a node's list of tags", reading)
    }

    pub fn into_parts(self) -> (Tags, Option<String>) {
        (tags(&self.tags), json::name(&self.part_name))
    }
}

/// The parts of a mesh, which the vertex attribute `_SHELL` indexes.
#[derive(Deserialize)]
pub(super) struct Table {
    parts: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    name: Option<String>,
    #[serde(default)]
    tags: BTreeMap<String, String>,
    /// Rows with the same number are pieces of one object; a row without one is a shell.
    object: Option<u32>,
}

/// What the triangles of one row will join.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Object(u32),
    /// A shell that an editor has spread over several materials.
    Row(usize),
}

impl Table {
    pub fn of(extras: &Extras, reading: &Reading) -> Option<Self> {
        ours(extras, "the table of parts", reading)
    }

    /// The parts of `geometries` in the table's order, and the geometries that the table does not
    /// describe. Objects are numbered from 1, and shells have the number 0.
    pub fn split(
        &self,
        geometries: Vec<Geometry>,
        reading: &Reading,
    ) -> (Vec<Part>, Vec<Geometry>) {
        let (mut pieces, mut plain) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for geometry in geometries {
            let Some(rows) = self.rows(&geometry) else {
                reading.note("the file was edited, so some faces have lost their names and tags");
                plain.push(geometry);
                continue;
            };
            for (row, mesh) in by_row(&geometry.mesh, &rows) {
                let of_row = pieces.entry(row).or_default();
                of_row.push((mesh, geometry.material));
            }
        }

        let (mut parts, mut numbers) = (Vec::new(), BTreeMap::new());
        for (index, pieces) in pieces {
            let row = &self.parts[index];
            let spread = (pieces.len() > 1).then_some(Owner::Row(index));
            let (owner, fresh) = (row.object.map(Owner::Object).or(spread), numbers.len() + 1);
            let object = owner.map(|owner| *numbers.entry(owner).or_insert(fresh as u32));
            for (mesh, material) in pieces {
                let mut part = Part::new(json::name(&row.name).unwrap_or_default(), mesh);
                part.tags = tags(&row.tags);
                part.material = material;
                part.instance = object.or(Some(0));
                part.own_shell = object.is_none();
                parts.push(part);
            }
        }
        (parts, plain)
    }

    /// The row of each vertex; `None` unless all have one and no face spans two.
    fn rows(&self, geometry: &Geometry) -> Option<Vec<u32>> {
        let row = |&shell: &f32| {
            let row = shell as u32;
            (row as f32 == shell && (row as usize) < self.parts.len()).then_some(row)
        };
        let rows: Vec<u32> = geometry.shells.iter().map(row).collect::<Option<_>>()?;
        let is_whole = |face: &[u32; 3]| {
            let [a, b, c] = face.map(|corner| rows.get(corner as usize));
            a.is_some() && a == b && b == c
        };
        let is_sound = geometry.mesh.triangles.iter().all(is_whole);
        is_sound.then_some(rows)
    }
}

/// The mesh of each row, with its vertices and faces in their order.
fn by_row(mesh: &Mesh, rows: &[u32]) -> impl Iterator<Item = (usize, Mesh)> {
    let mut groups = BTreeMap::<u32, (Vec<u32>, Vec<[u32; 3]>)>::new();
    // Both lists come in runs of one row, so the map is seldom searched.
    let mut local = Vec::with_capacity(rows.len());
    for run in rows.chunk_by(|a, b| a == b) {
        let (vertices, _) = groups.entry(run[0]).or_default();
        for _ in run {
            vertices.push(local.len() as u32);
            local.push(vertices.len() as u32 - 1);
        }
    }
    let row_of = |face: &[u32; 3]| rows[face[0] as usize];
    for run in mesh.triangles.chunk_by(|a, b| row_of(a) == row_of(b)) {
        let (_, faces) = groups.entry(row_of(&run[0])).or_default();
        faces.extend(run.iter().map(|face| face.map(|at| local[at as usize])));
    }
    let groups = groups.into_iter();
    groups.map(|(row, (vertices, faces))| (row as usize, mesh.reindexed(&vertices, faces)))
}
