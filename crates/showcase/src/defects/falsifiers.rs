//! One everyday slip for each gate.

use seastack_audit::Falsifier;
use seastack_mesh::glam::{DAffine3, DVec3};
use seastack_mesh::{Mesh, Model};

use super::solids::block;

/// A texture coordinate whose bytes stand nowhere else in the file.
const MARKER: f32 = 123.456_79;

/// The model, and what happens to its file once it is written.
pub(super) struct Output {
    pub model: Model,
    pub edit_file: fn(&mut [u8]),
}

impl Output {
    pub fn new(model: Model) -> Self {
        let edit_file = |_: &mut [u8]| {};
        Self { model, edit_file }
    }

    fn mesh(&mut self, name: &str) -> &mut Mesh {
        let part = self.model.parts.iter_mut().find(|part| part.name == name);
        &mut part.expect("the yard has this part").mesh
    }
}

pub(super) const FALSIFIERS: &[Falsifier<Output>] = &[
    Falsifier::new(
        "flush-mat",
        "z-fight",
        "Lay a mat exactly level with the floor",
        |output| {
            let mut mat = output.model.parts[0].clone();
            mat.name = "mat".into();
            // In the floor's own material it would not be seen to flicker.
            let reed = output.model.parts.iter().find(|part| part.name == "reed");
            mat.material = reed.and_then(|reed| reed.material);
            mat.mesh = block([0.0, 0.6], [0.8, 0.5], 0.0, 0.05..mat.mesh.bounds().max.z);
            output.model.parts.push(mat);
        },
    ),
    Falsifier::new(
        "fold-corner",
        "self-intersection",
        "Push a reed's rim through its far side",
        |output| {
            let reed = output.mesh("reed");
            let (corner, bounds) = (reed.positions[0], reed.bounds());
            let beyond = DVec3::new(bounds.min.x - 0.01, corner.y + 0.001, corner.z - 0.1);
            for position in reed.positions.iter_mut().filter(|at| **at == corner) {
                *position = beyond;
            }
            // Stale normals would be a second defect.
            reed.normals.clear();
        },
    ),
    Falsifier::new(
        "flip-face",
        "winding",
        "Wind one face of a crate the other way",
        |output| {
            output.mesh("crate").triangles[0].swap(1, 2);
        },
    ),
    Falsifier::new(
        "drop-face",
        "cracks",
        "Leave one face of a crate out",
        |output| {
            output.mesh("crate").triangles.remove(0);
        },
    ),
    Falsifier::new(
        "lift-crate",
        "floating",
        "Raise a crate 30 mm off the floor",
        |output| {
            let lift = DAffine3::from_translation(DVec3::Z * 0.05);
            output.mesh("crate").transform(lift);
        },
    ),
    Falsifier::new(
        "stretch-uvs",
        "texel-density",
        "Squeeze the table top's texture by a third",
        |output| {
            output.mesh("top").uvs.iter_mut().for_each(|uv| uv.x *= 1.5);
        },
    ),
    Falsifier::new(
        "nan-uv",
        "finite",
        "Put a NaN in one texture coordinate of the file",
        |output| {
            // The writer refuses a NaN, so it goes into the bytes afterwards.
            output.mesh("reed").uvs[0].x = MARKER;
            output.edit_file = |glb| {
                let words = glb.as_chunks_mut().0.iter_mut();
                for word in words.filter(|word| **word == MARKER.to_le_bytes()) {
                    *word = 0x7fc0_0000_u32.to_le_bytes();
                }
            };
        },
    ),
    Falsifier::new(
        "shift-pivot",
        "conventions",
        "Model the yard 0.2 m off its origin",
        |output| {
            output
                .model
                .transform(DAffine3::from_translation(DVec3::X * 0.2));
        },
    ),
];
