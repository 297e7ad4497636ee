//! The vertices and faces of one primitive.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::Column;

const TRIANGLES: u64 = 4;
const TRIANGLE_STRIP: u64 = 5;
const TRIANGLE_FAN: u64 = 6;

/// Columns of equal length, under their names in glTF, such as `TEXCOORD_0`.
pub type Attributes = BTreeMap<String, Column>;

/// A piece of a mesh with one material.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Primitive {
    /// An object with all but the three fields below: `material`, `mode`, extras and extensions.
    pub json: Value,
    /// What each vertex has.
    pub attributes: Attributes,
    /// What each morph target adds to them.
    pub targets: Vec<Attributes>,
    /// The vertex at each corner, unless they simply follow each other.
    pub indices: Option<Column>,
}

impl Default for Primitive {
    fn default() -> Self {
        Self {
            json: json!({}),
            attributes: Attributes::new(),
            targets: Vec::new(),
            indices: None,
        }
    }
}

impl Primitive {
    /// Triangles with nothing but positions.
    pub fn new(positions: Column, triangles: &[[u32; 3]]) -> Self {
        Self {
            attributes: [("POSITION".into(), positions)].into(),
            indices: Some(Column::indices(triangles.as_flattened())),
            ..Self::default()
        }
    }

    /// The number of vertices that have a position.
    pub fn vertex_count(&self) -> usize {
        self.attributes.get("POSITION").map_or(0, Column::len)
    }

    /// The index of its material.
    pub fn material(&self) -> Option<usize> {
        Some(self.json["material"].as_u64()? as usize)
    }

    /// Its faces, also of a strip or a fan. Points and lines have none.
    pub fn triangles(&self) -> Vec<[u32; 3]> {
        let corners: Vec<u32> = match &self.indices {
            _ if self.vertex_count() == 0 => Vec::new(),
            Some(indices) => indices.iter().map(|[index]| index as u32).collect(),
            None => (0..self.vertex_count() as u32).collect(),
        };
        let runs = corners.windows(3);
        match self.json["mode"].as_u64().unwrap_or(TRIANGLES) {
            TRIANGLES => corners.as_chunks().0.to_vec(),
            TRIANGLE_STRIP => (runs.enumerate())
                .map(|(at, run)| [run[0], run[1 + at % 2], run[2 - at % 2]])
                .collect(),
            TRIANGLE_FAN => runs.map(|run| [run[1], run[2], corners[0]]).collect(),
            _ => Vec::new(),
        }
    }

    /// Every column of its vertices, those of morph targets too.
    pub fn columns(&self) -> impl Iterator<Item = &Column> {
        let sets = [&self.attributes].into_iter().chain(&self.targets);
        sets.flat_map(Attributes::values)
    }

    /// A primitive with the vertices at `sources`, which `triangles` index.
    #[must_use]
    pub fn reindexed(&self, sources: &[u32], triangles: &[[u32; 3]]) -> Self {
        let gather = |set: &Attributes| {
            let columns = set.iter();
            Attributes::from_iter(columns.map(|(name, all)| (name.clone(), all.gathered(sources))))
        };
        let mut indices = Column::indices(triangles.as_flattened());
        if let Some(old) = &self.indices {
            (indices.slot, indices.labels) = (old.slot, old.labels.clone());
        }
        let mut json = self.json.clone();
        if let Some(mode) = json.get_mut("mode") {
            *mode = TRIANGLES.into();
        }
        Self {
            json,
            attributes: gather(&self.attributes),
            targets: self.targets.iter().map(gather).collect(),
            indices: Some(indices),
        }
    }
}
