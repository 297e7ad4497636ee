//! Stanford PLY, as text and in both byte orders.

mod header;
mod values;

use seastack_mesh::glam::{DVec3, Vec2};
use seastack_mesh::srgb_to_linear;

use self::header::{Element, Encoding, Header, Scalar};
use self::values::{Binary, Text, Values};
use crate::error::malformed;
use crate::files::file_name;
use crate::picture::Use;
use crate::polygon::{Cutter, check_corners};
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

/// What a negative index becomes. In a strip it starts the next one.
const NEGATIVE: u32 = u32::MAX;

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
    let mut mesh = match header.encoding {
        Encoding::Text => body(&header, Text::new(&header), reading),
        Encoding::LittleEndian => body(&header, Binary::<false>(header.data), reading),
        Encoding::BigEndian => body(&header, Binary::<true>(header.data), reading),
    }?;
    mesh.triangles.shrink_to_fit();

    let mut model = Model::new();
    if mesh.triangles.is_empty() {
        return Ok(model);
    }
    let mut part = Part::new(&reading.stem, mesh);
    part.instance = Some(0);
    if let Some(name) = &header.texture {
        let mut material = Material::new(&reading.stem, [1.0; 3], 1.0);
        let texture = reading.linked_texture(&[name, file_name(name)], Use::Drawn);
        material.base_color_texture = Some(texture.into());
        model.add(part, &material);
    } else {
        model.parts.push(part);
    }
    Ok(model)
}

fn body(header: &Header, mut values: impl Values, reading: &Reading) -> Result<Mesh, Cause> {
    let (mut mesh, mut faces) = (Mesh::default(), Faces::default());
    for element in header.needed_elements() {
        match element.name.as_str() {
            "vertex" => mesh = vertices(element, &mut values)?,
            _ => faces.read(element, &mut values, reading)?,
        }
    }
    faces.into_mesh(mesh)
}

fn vertices(element: &Element, values: &mut impl Values) -> Result<Mesh, Cause> {
    let mut types = [None; VERTEX_VALUES.len()];
    let mut slots = Vec::new();
    for property in &element.properties {
        let is_named = |names: &&[&str]| names.contains(&property.name.as_str());
        let slot = VERTEX_VALUES.iter().position(is_named);
        let slot = slot.filter(|_| property.length.is_none());
        if let Some(slot) = slot {
            types[slot] = Some(property.scalar);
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

/// Polygons, kept until the end since a file may give its vertices after them.
#[derive(Default)]
struct Faces {
    corners: Vec<u32>,
    /// How many of `corners` each polygon takes.
    sizes: Vec<u32>,
    /// A pair for each corner, as MeshLab writes them.
    corner_uvs: Vec<f64>,
    triangles: u64,
}

impl Faces {
    /// Reads the faces or strips of `element`, and skips all else.
    fn read(
        &mut self,
        element: &Element,
        values: &mut impl Values,
        reading: &Reading,
    ) -> Result<(), Cause> {
        let is_strip = element.name == "tristrips";
        let indices = element.index_list();
        let is_uvs = |name: &str| indices.is_some() && !is_strip && name == "texcoord";
        for _ in 0..element.count {
            for (at, property) in element.properties.iter().enumerate() {
                if Some(at) == indices {
                    let length = values.length(property)?;
                    if is_strip {
                        self.strips(length, property.scalar, values, reading)?;
                    } else {
                        self.polygon(length, property.scalar, values)?;
                    }
                } else if is_uvs(&property.name) {
                    for _ in 0..values.length(property)? {
                        self.corner_uvs.push(values.next(property.scalar)?);
                    }
                } else {
                    values.skip(property)?;
                }
            }
            values.end_record();
            reading.check_size(self.triangles, 0)?;
        }
        Ok(())
    }

    #[inline]
    fn polygon(
        &mut self,
        size: u32,
        scalar: Scalar,
        values: &mut impl Values,
    ) -> Result<(), Cause> {
        check_corners(size.into())?;
        for _ in 0..size {
            self.corners.push(index(values.next(scalar)?));
        }
        self.sizes.push(size);
        self.triangles += u64::from(size.saturating_sub(2));
        Ok(())
    }

    fn strips(
        &mut self,
        length: u32,
        scalar: Scalar,
        values: &mut impl Values,
        reading: &Reading,
    ) -> Result<(), Cause> {
        let (mut a, mut b, mut run) = (0, 0, 0_u32);
        for _ in 0..length {
            let c = index(values.next(scalar)?);
            run = if c == NEGATIVE { 0 } else { run + 1 };
            if run >= 3 {
                let triangle = if run % 2 == 1 { [a, b, c] } else { [b, a, c] };
                self.corners.extend(triangle);
                self.sizes.push(3);
                self.triangles += 1;
                reading.check_size(self.triangles, 0)?;
            }
            (a, b) = (b, c);
        }
        Ok(())
    }

    fn into_mesh(mut self, mut mesh: Mesh) -> Result<Mesh, Cause> {
        let is_sound = |&corner: &u32| (corner as usize) < mesh.positions.len();
        if self.corner_uvs.len() == self.corners.len() * 2 && self.corners.iter().all(is_sound) {
            mesh = mesh.reindexed(&self.corners, Vec::new());
            let pairs = self.corner_uvs.as_chunks().0.iter();
            mesh.uvs = pairs.map(|&[u, v]| uv(u, v)).collect();
            self.corners = (0..self.corners.len() as u32).collect();
        }
        mesh.triangles.reserve_exact(self.triangles as usize);
        let (mut cutter, mut rest) = (Cutter::default(), self.corners.as_slice());
        for size in self.sizes {
            let (polygon, others) = rest.split_at(size as usize);
            cutter.cut(polygon, &mesh.positions, &mut mesh.triangles)?;
            rest = others;
        }
        Ok(mesh)
    }
}

/// A value that is no index, such as 1.5, becomes one that names no vertex.
#[inline]
fn index(value: f64) -> u32 {
    let index = value as u32;
    if f64::from(index) == value {
        index
    } else {
        NEGATIVE
    }
}
