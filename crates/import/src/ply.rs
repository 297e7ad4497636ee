//! Stanford PLY, as text and in both byte orders.

mod faces;
mod header;
mod values;

use seastack_mesh::glam::{DVec3, Vec2};
use seastack_mesh::srgb_to_linear;

use self::faces::Faces;
use self::header::{Element, Encoding, Header, Scalar};
use self::values::{Binary, Text, Values};
use crate::error::malformed;
use crate::files::file_name;
use crate::picture::Use;
use crate::reading::Reading;
use crate::{Cause, Material, Mesh, Model, Part};

/// The names that writers give to each value of a vertex that we keep, in the order of its slot.
const VERTEX_VALUES: [&[&str]; 12] = [
    &["x"],
    &["y"],
    &["z"],
    &["nx", "normal_x"],
    &["ny", "normal_y"],
    &["nz", "normal_z"],
    &["s", "u", "texture_u", "texture_s"],
    &["t", "v", "texture_v", "texture_t"],
    &["red", "r", "diffuse_red"],
    &["green", "g", "diffuse_green"],
    &["blue", "b", "diffuse_blue"],
    &["alpha", "a", "diffuse_alpha"],
];
const POSITION: usize = 0;
const NORMAL: usize = 3;
const UV: usize = 6;
const COLOR: usize = 8;
const ALPHA: usize = 11;

/// Checks the counts in the header that `head` starts with, for a file of `size` bytes.
pub(crate) fn check_header(head: &[u8], size: u64, reading: &Reading) -> Result<(), Cause> {
    Header::parse(head)?.check_counts(size, reading)
}

pub(crate) fn read(bytes: &[u8], reading: &Reading) -> Result<Model, Cause> {
    let header = Header::parse(bytes)?;
    header.check_counts(header.data.len() as u64, reading)?;
    if let Some((number, line)) = header.stray {
        let line = crate::text::quoted(line);
        reading.note(format!("line {number}: {line} is not PLY, and is ignored"));
    }
    let meshes = match header.encoding {
        Encoding::Text => body(&header, Text::new(&header), reading),
        Encoding::LittleEndian => body(&header, Binary::<false>(header.data), reading),
        Encoding::BigEndian => body(&header, Binary::<true>(header.data), reading),
    }?;

    let mut model = Model::new();
    for (number, mesh) in meshes {
        let mut part = Part::new(&reading.stem, mesh);
        part.instance = Some(0);
        if let Some(name) = header.textures.get(number as usize) {
            let label = match header.textures.len() {
                1 => reading.stem.clone(),
                _ => format!("{} {number}", reading.stem),
            };
            let mut material = Material::new(label, [1.0; 3], 1.0);
            let texture = reading.linked_texture(&[name, file_name(name)], Use::Drawn);
            material.base_color_texture = Some(texture.into());
            part.material = Some(model.materials.len());
            model.materials.push(material);
        }
        model.parts.push(part);
    }
    Ok(model)
}

/// The faces of each texture, under its number.
fn body(
    header: &Header,
    mut values: impl Values,
    reading: &Reading,
) -> Result<Vec<(u32, Mesh)>, Cause> {
    for element in header.elements.iter().filter(|one| !one.has_geometry()) {
        reading.leave_out(format!("the PLY element {:?}", element.name));
    }
    let (mut mesh, mut faces) = (Mesh::default(), Faces::new(header.textures.len()));
    for element in header.needed_elements() {
        match element.name.as_str() {
            "vertex" => mesh = vertices(element, &mut values, reading)?,
            _ => faces.read(element, &mut values, reading)?,
        }
    }
    faces.into_meshes(mesh)
}

fn vertices(element: &Element, values: &mut impl Values, reading: &Reading) -> Result<Mesh, Cause> {
    let mut types = [None; VERTEX_VALUES.len()];
    let mut slots = Vec::new();
    for property in &element.properties {
        let is_named = |names: &&[&str]| names.contains(&property.name.as_str());
        let slot = VERTEX_VALUES.iter().position(is_named);
        let slot = slot.filter(|_| property.length.is_none());
        match slot {
            Some(slot) => types[slot] = Some(property.scalar),
            None => reading.leave_out(format!("the property {:?} of vertices", property.name)),
        }
        slots.push(slot);
    }
    let has = |first: usize, count: usize| types[first..first + count].iter().all(Option::is_some);
    if !has(POSITION, 2) {
        return Err(malformed("the PLY header gives its vertices no x and y"));
    }
    let (has_normals, has_uvs, has_colors) = (has(NORMAL, 3), has(UV, 2), has(COLOR, 3));
    let full = types.map(|scalar| scalar.map_or(1.0, Scalar::full_scale));
    let of_byte: [f32; 256] = std::array::from_fn(|byte| srgb_to_linear(byte as f32 / 255.0));
    let channel = |vertex: &[f64], slot: usize| match types[slot] {
        Some(Scalar::U8) => of_byte[usize::from(vertex[slot] as u8)],
        _ => srgb_to_linear((vertex[slot] / full[slot]) as f32),
    };

    let mut mesh = Mesh::default();
    mesh.positions.reserve_exact(element.count as usize);
    let mut vertex = [0.0; VERTEX_VALUES.len()];
    vertex[ALPHA] = 1.0;
    for _ in 0..element.count {
        for (property, slot) in element.properties.iter().zip(&slots) {
            match *slot {
                Some(slot) => vertex[slot] = values.next(property.scalar)?,
                None => values.skip(property)?,
            }
        }
        values.end_record();
        mesh.positions.push(DVec3::from_slice(&vertex[POSITION..]));
        if has_normals {
            let normal = DVec3::from_slice(&vertex[NORMAL..]);
            mesh.normals.push(normal.normalize_or(normal).as_vec3());
        }
        if has_uvs {
            mesh.uvs
                .push(uv(vertex[UV] / full[UV], vertex[UV + 1] / full[UV + 1]));
        }
        if has_colors {
            let [red, green, blue] = [0, 1, 2].map(|at| channel(&vertex, COLOR + at));
            let alpha = (vertex[ALPHA] / full[ALPHA]) as f32;
            mesh.colors.push([red, green, blue, alpha]);
        }
    }
    Ok(mesh)
}

fn uv(u: f64, v: f64) -> Vec2 {
    Vec2::new(u as f32, (1.0 - v) as f32)
}
