//! Binary PLY.

use seastack_mesh::{Up, linear_to_srgb};

use crate::model::{check, far_centre};
use crate::{ExportError, Mesh, Model};

/// The Z-up, binary PLY file of `model`: one mesh, with the attributes that all its parts have.
///
/// Positions have 32 bits, unless the model lies so far from the origin that they need 64.
pub fn ply_bytes(model: &Model) -> Result<Vec<u8>, ExportError> {
    check(model)?;
    let mut mesh = Mesh::default();
    for part in &model.parts {
        mesh.append(&part.mesh);
    }
    let is_wide = far_centre(model).is_some();
    let mut bytes = header(&mesh, is_wide).into_bytes();
    for (vertex, &position) in mesh.positions.iter().enumerate() {
        for value in (model.up.turn(Up::Z, position) + 0.0).to_array() {
            if is_wide {
                bytes.extend(value.to_le_bytes());
            } else {
                bytes.extend((value as f32).to_le_bytes());
            }
        }
        if let Some(normal) = mesh.normals.get(vertex) {
            let normal = model.up.turn(Up::Z, normal.as_dvec3()).normalize_or_zero() + 0.0;
            bytes.extend(
                normal
                    .as_vec3()
                    .to_array()
                    .map(f32::to_le_bytes)
                    .as_flattened(),
            );
        }
        if let Some(uv) = mesh.uvs.get(vertex) {
            bytes.extend([uv.x, 1.0 - uv.y].map(f32::to_le_bytes).as_flattened());
        }
        if let Some(&[red, green, blue, alpha]) = mesh.colors.get(vertex) {
            let [red, green, blue] = [red, green, blue].map(linear_to_srgb);
            let channels = [red, green, blue, alpha];
            bytes.extend(channels.map(|value| (value * 255.0 + 0.5) as u8));
        }
    }
    for face in &mesh.triangles {
        bytes.push(3);
        bytes.extend(face.map(u32::to_le_bytes).as_flattened());
    }
    Ok(bytes)
}

fn header(mesh: &Mesh, is_wide: bool) -> String {
    let groups = [
        (false, if is_wide { "double" } else { "float" }, "x y z"),
        (mesh.normals.is_empty(), "float", "nx ny nz"),
        (mesh.uvs.is_empty(), "float", "s t"),
        (mesh.colors.is_empty(), "uchar", "red green blue alpha"),
    ];
    let mut text = String::from("ply\nformat binary_little_endian 1.0\ncomment Seastack\n");
    text += &format!("element vertex {}\n", mesh.positions.len());
    for (_, scalar, names) in groups.into_iter().filter(|&(is_absent, ..)| !is_absent) {
        for name in names.split(' ') {
            text += &format!("property {scalar} {name}\n");
        }
    }
    text += &format!("element face {}\n", mesh.triangles.len());
    text + "property list uchar uint vertex_indices\nend_header\n"
}
