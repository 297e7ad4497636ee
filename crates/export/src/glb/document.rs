//! The meshes and nodes of a GLB file, as they are added.

use seastack_mesh::Up;
use seastack_mesh::glam::{DAffine3, DMat3, DVec3};
use serde_json::{Value, json};

use super::buffer::{Buffer, set_list};
use super::materials;
use super::primitive::{Frame, Primitive};
use crate::{ExportError, Material, Part};

/// The version of what stands under `seastack` in the extras of a mesh or a node.
pub(super) const EXTRAS_VERSION: u32 = 1;

pub(super) struct Document<'a> {
    pub nodes: Vec<Value>,
    meshes: Vec<Value>,
    materials: &'a [Material],
    json: Value,
    buffer: Buffer,
}

impl<'a> Document<'a> {
    /// The textures of a tile end at their edges.
    pub fn new(
        materials: &'a [Material],
        mut buffer: Buffer,
        is_tile: bool,
    ) -> Result<Self, ExportError> {
        Ok(Self {
            nodes: Vec::new(),
            meshes: Vec::new(),
            materials,
            json: materials::write(materials, is_tile, &mut buffer)?,
            buffer,
        })
    }

    /// Adds a mesh and returns its index, unless it has no faces.
    pub fn add_mesh(
        &mut self,
        name: &str,
        parts: &[&Part],
        frame: Frame,
        with_table: bool,
    ) -> Option<usize> {
        let primitives: Vec<Value> = Primitive::group(self.materials, parts)
            .iter()
            .map(|primitive| primitive.write(frame, with_table, &mut self.buffer))
            .collect();
        if primitives.is_empty() {
            return None;
        }
        let mut mesh = json!({ "name": name });
        mesh["primitives"] = primitives.into();
        if with_table {
            mesh["extras"]["seastack"] = table(parts);
        }
        self.meshes.push(mesh);
        Some(self.meshes.len() - 1)
    }

    /// The file, whose scene holds the nodes `roots`.
    pub fn into_glb(self, roots: impl IntoIterator<Item = usize>) -> Result<Vec<u8>, ExportError> {
        let mut json = self.json;
        json["asset"] = json!({ "version": "2.0", "generator": "Seastack" });
        json["scene"] = json!(0);
        json["scenes"] = json!([{}]);
        let roots = roots.into_iter().map(Value::from).collect();
        set_list(&mut json["scenes"][0], "nodes", roots);
        set_list(&mut json, "nodes", self.nodes);
        set_list(&mut json, "meshes", self.meshes);
        self.buffer.into_glb(json)
    }
}

/// The instance whose other parts `part` joins where their positions are equal.
pub(super) fn joined_instance(part: &Part) -> Option<u32> {
    part.instance.filter(|_| !part.own_shell)
}

fn table(parts: &[&Part]) -> Value {
    let row = |part: &&Part| {
        let mut row = json!({ "name": part.name });
        row["tags"] = part.tags.iter().collect();
        if let Some(instance) = joined_instance(part) {
            row["object"] = instance.into();
        }
        row
    };
    let mut table = json!({ "version": EXTRAS_VERSION });
    table["parts"] = parts.iter().map(row).collect();
    table
}

/// `transform`, which is in axes with `up` pointing up, in those of glTF.
pub(super) fn y_up(transform: DAffine3, up: Up) -> DAffine3 {
    let [x, y, z] = DVec3::AXES.map(|axis| up.turn(Up::Y, axis));
    let turn = DAffine3::from_mat3(DMat3::from_cols(x, y, z));
    turn * transform * turn.inverse()
}
