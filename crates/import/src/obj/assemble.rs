//! From the lists of an OBJ file to meshes with one index for each corner.

use std::collections::HashMap;

use seastack_mesh::glam::Vec3;
use seastack_mesh::srgb_to_linear;

use super::file::{Corner, File, Group, NONE};
use super::mtl::Library;
use crate::polygon::Cutter;
use crate::reading::Reading;
use crate::{Cause, Mesh, Model, Part};

pub(super) fn model(mut file: File, reading: &Reading) -> Result<Model, Cause> {
    let (highest, line) = file.highest;
    if highest as usize >= file.positions.len() && !reading.options.keep_broken {
        let count = file.positions.len();
        let problem = format!("a face names a vertex that is not among the {count} of the file");
        return Err(Cause::Line { line, problem });
    }
    convert_colors(&mut file);
    let mut groups = std::mem::take(&mut file.groups);
    groups.retain(|group| !group.sizes.is_empty());

    let mut model = Model::new();
    let mut library = Library::load(&file.libraries, !file.colors.is_empty(), reading);
    let mut first_use = vec![(NONE, NONE); file.positions.len()];
    let mut cutter = Cutter::default();
    let group_count = groups.len();
    for (number, group) in groups.into_iter().enumerate() {
        let (mut vertices, indices) = share(&group.corners, number as u32, &mut first_use);
        let attributes = Attributes::of(&vertices, &file, reading);
        if number + 1 == group_count && !file.has_points_or_lines {
            // Stray vertices belong to no group. The last one keeps them, for gates to find.
            let strays = (0..).zip(&first_use).filter(|(_, used)| used.0 == NONE);
            vertices.extend(strays.map(|(position, _)| [position, NONE, NONE]));
        }
        let mut mesh = attributes.gather(&vertices, &file);
        let mut rest = indices.as_slice();
        for &size in &group.sizes {
            let (polygon, others) = rest.split_at(size as usize);
            cutter.cut(polygon, &mesh.positions, &mut mesh.triangles)?;
            rest = others;
        }
        let mut part = labelled(mesh, &group, reading);
        part.material = library.index(&group.labels.material, &mut model.materials);
        model.parts.push(part);
    }
    Ok(model)
}

/// Makes the colours linear. Files give them from 0 to 1, or from 0 to 255.
fn convert_colors(file: &mut File) {
    let mut channels = file.colors.iter().flatten().flatten();
    let white = if channels.any(|&value| value >= 2.0) {
        255.0
    } else {
        1.0
    };
    for channel in file.colors.iter_mut().flatten().flatten() {
        *channel = srgb_to_linear(*channel / white);
    }
}

/// The distinct corners of a group, and the index of each corner among them.
///
/// `first_use` holds, for each position, the last group that used it and its first vertex there.
/// Most corners are found that way, and only seams need the map.
fn share(corners: &[Corner], group: u32, first_use: &mut [(u32, u32)]) -> (Vec<Corner>, Vec<u32>) {
    let mut vertices: Vec<Corner> = Vec::new();
    let mut seams = HashMap::new();
    let index = |corner: &Corner| {
        let Some(first) = first_use.get_mut(corner[0] as usize) else {
            return NONE;
        };
        let fresh = vertices.len() as u32;
        let index = if first.0 != group {
            *first = (group, fresh);
            fresh
        } else if vertices[first.1 as usize] == *corner {
            first.1
        } else {
            *seams.entry(*corner).or_insert(fresh)
        };
        if index == fresh {
            vertices.push(*corner);
        }
        index
    };
    let indices = corners.iter().map(index).collect();
    (vertices, indices)
}

/// What the vertices of one part carry.
struct Attributes {
    uvs: bool,
    normals: bool,
}

impl Attributes {
    fn of(vertices: &[Corner], file: &File, reading: &Reading) -> Self {
        let has_uv = |corner: &Corner| (corner[1] as usize) < file.uvs.len();
        let has_normal = |corner: &Corner| (corner[2] as usize) < file.normals.len();
        let dangles = |c: &Corner| (c[1] != NONE && !has_uv(c)) || (c[2] != NONE && !has_normal(c));
        if vertices.iter().any(dangles) {
            reading.note("faces name normals or texture coordinates that the file lacks");
        }
        Self {
            uvs: vertices.iter().any(has_uv),
            normals: vertices.iter().all(has_normal),
        }
    }

    fn gather(&self, vertices: &[Corner], file: &File) -> Mesh {
        let column = |slot: usize| vertices.iter().map(move |corner| corner[slot] as usize);
        let mut mesh = Mesh::new(column(0).map(|at| file.positions[at]).collect(), Vec::new());
        if self.uvs {
            let uv = |at| file.uvs.get(at).copied().unwrap_or_default();
            mesh.uvs = column(1).map(uv).collect();
        }
        if self.normals {
            let normal = |at| file.normals.get(at).copied().unwrap_or(Vec3::Y);
            mesh.normals = column(2).map(normal).collect();
        }
        if !file.colors.is_empty() {
            let rgb = |at| file.colors.get(at).copied().flatten().unwrap_or([1.0; 3]);
            let opaque = |[red, green, blue]: [f32; 3]| [red, green, blue, 1.0];
            mesh.colors = column(0).map(rgb).map(opaque).collect();
        }
        mesh
    }
}

fn labelled(mesh: Mesh, group: &Group, reading: &Reading) -> Part {
    let labels = &group.labels;
    let mut names = [&labels.group, &labels.object].into_iter();
    let name = names.find(|name| !name.is_empty());
    let mut part = Part::new(name.unwrap_or(&reading.stem), mesh);
    for (key, value) in [("node", &labels.object), ("group", &labels.group)] {
        if !value.is_empty() {
            part.tags.set(key, value);
        }
    }
    part.instance = Some(0);
    part
}
