//! The faces of a PLY file, with the UVs, colours and textures that they give their corners.

use std::collections::{BTreeMap, HashMap};

use seastack_mesh::srgb_to_linear;

use super::header::{Element, Property, Scalar};
use super::values::Values;
use super::{COLOR, VERTEX_VALUES, uv};
use crate::polygon::{Cutter, check_corners};
use crate::reading::Reading;
use crate::{Cause, Mesh};

/// What a negative index becomes. In a strip it starts the next one.
const NEGATIVE: u32 = u32::MAX;

/// What a property of a face means.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Corners,
    Strips,
    Uvs,
    Texture,
    /// Red, green, blue or alpha.
    Channel(usize),
    Other,
}

impl Role {
    fn of(element: &Element, at: usize, property: &Property) -> Self {
        let (indices, name) = (element.index_list(), property.name.as_str());
        let is_polygon = indices.is_some() && element.name != "tristrips";
        let channel = (VERTEX_VALUES[COLOR..].iter()).position(|names| names.contains(&name));
        match (is_polygon, property.length) {
            (true, _) if indices == Some(at) => Self::Corners,
            (false, _) if indices == Some(at) => Self::Strips,
            (true, Some(_)) if name == "texcoord" => Self::Uvs,
            (true, None) if name == "texnumber" => Self::Texture,
            (true, None) => channel.map_or(Self::Other, Self::Channel),
            _ => Self::Other,
        }
    }
}

/// Polygons, kept until the end since a file may give its vertices after them.
#[derive(Default)]
pub(super) struct Faces {
    corners: Vec<u32>,
    /// How many of `corners` each polygon takes.
    sizes: Vec<u32>,
    /// A pair for each corner, as MeshLab writes them.
    corner_uvs: Vec<f64>,
    /// These two have a value for each polygon, if the file gives any.
    textures: Vec<u32>,
    colors: Vec<[f32; 4]>,
    /// The textures that the header names.
    texture_count: u32,
    triangles: u64,
}

impl Faces {
    pub fn new(texture_count: usize) -> Self {
        Self {
            texture_count: texture_count as u32,
            ..Self::default()
        }
    }

    /// Reads the faces or strips of `element`, and skips all else.
    pub fn read(
        &mut self,
        element: &Element,
        values: &mut impl Values,
        reading: &Reading,
    ) -> Result<(), Cause> {
        let roles = element.properties.iter().enumerate();
        let roles = Vec::from_iter(roles.map(|(at, one)| (Role::of(element, at, one), one)));
        for (_, property) in roles.iter().filter(|(role, _)| *role == Role::Other) {
            if element.has_geometry() {
                reading.leave_out(format!("the property {:?} of faces", property.name));
            }
        }
        let has_channel = |channel| {
            roles
                .iter()
                .any(|&(role, _)| role == Role::Channel(channel))
        };
        let has_colors = (0..3).all(has_channel);
        for _ in 0..element.count {
            let mut color = [1.0; 4];
            for &(role, property) in &roles {
                let scalar = property.scalar;
                match role {
                    Role::Corners => self.polygon(values.length(property)?, scalar, values)?,
                    Role::Strips => {
                        self.strips(values.length(property)?, scalar, values, reading)?
                    }
                    Role::Uvs => {
                        for _ in 0..values.length(property)? {
                            self.corner_uvs.push(values.next(scalar)?);
                        }
                    }
                    // All faces with no texture are one part.
                    Role::Texture => {
                        let number = index(values.next(scalar)?);
                        self.textures.push(number.min(self.texture_count));
                    }
                    Role::Channel(at) => {
                        color[at] = (values.next(scalar)? / scalar.full_scale()) as f32
                    }
                    Role::Other => values.skip(property)?,
                }
            }
            if has_colors {
                color[..3]
                    .iter_mut()
                    .for_each(|channel| *channel = srgb_to_linear(*channel));
                self.colors.push(color);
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

    /// The faces of each texture on the vertices of `mesh`, under its number.
    pub fn into_meshes(mut self, mut mesh: Mesh) -> Result<Vec<(u32, Mesh)>, Cause> {
        let is_sound = |&corner: &u32| (corner as usize) < mesh.positions.len();
        if !self.corners.iter().all(is_sound) {
            self.textures.clear();
        } else {
            mesh = self.split_corners(mesh);
        }
        let is_mixed = self.textures.len() == self.sizes.len();
        let mut faces = BTreeMap::<u32, Vec<[u32; 3]>>::new();
        let (mut cutter, mut rest) = (Cutter::default(), self.corners.as_slice());
        for (at, &size) in self.sizes.iter().enumerate() {
            let (polygon, others) = rest.split_at(size as usize);
            let texture = if is_mixed { self.textures[at] } else { 0 };
            cutter.cut(polygon, &mesh.positions, faces.entry(texture).or_default())?;
            rest = others;
        }
        faces.retain(|_, triangles| !triangles.is_empty());
        if faces.len() == 1
            && let Some((texture, triangles)) = faces.pop_first()
        {
            mesh.triangles = triangles;
            mesh.triangles.shrink_to_fit();
            return Ok(vec![(texture, mesh)]);
        }
        let meshes = faces.into_iter();
        Ok(meshes
            .map(|(texture, own)| (texture, mesh.subset(own)))
            .collect())
    }

    /// `mesh`, with a vertex for each pairing of one of its own with the UV and colour of a corner.
    fn split_corners(&mut self, mesh: Mesh) -> Mesh {
        let has_uvs = self.corner_uvs.len() == self.corners.len() * 2;
        let has_colors = self.colors.len() == self.sizes.len() && mesh.colors.is_empty();
        if !has_uvs && !has_colors {
            return mesh;
        }
        let (mut sources, mut uvs, mut colors) = (Vec::new(), Vec::new(), Vec::new());
        let mut numbers = HashMap::new();
        let faces = self.sizes.iter().enumerate();
        let faces = faces.flat_map(|(face, &size)| std::iter::repeat_n(face, size as usize));
        for (at, (corner, face)) in self.corners.iter_mut().zip(faces).enumerate() {
            let uv = has_uvs.then(|| uv(self.corner_uvs[2 * at], self.corner_uvs[2 * at + 1]));
            let color = has_colors.then(|| self.colors[face]);
            let uv_bits = uv.map(|uv| uv.to_array().map(f32::to_bits));
            let key = (*corner, uv_bits, color.map(|color| color.map(f32::to_bits)));
            *corner = *numbers.entry(key).or_insert_with(|| {
                sources.push(key.0);
                uvs.extend(uv);
                colors.extend(color);
                sources.len() as u32 - 1
            });
        }
        let mut split = mesh.reindexed(&sources, Vec::new());
        if has_uvs {
            split.uvs = uvs;
        }
        if has_colors {
            split.colors = colors;
        }
        split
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
