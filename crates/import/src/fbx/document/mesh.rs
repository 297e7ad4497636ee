//! A mesh as primitives, with every set of UVs and colours.

use std::collections::HashMap;

use seastack_document::{Column, Component, Document, Primitive};
use seastack_mesh::glam::{DVec3, Vec3};

use super::attachments::labels;
use super::morph::{self, Target};
use super::skin::Skin;
use super::{Writer, not_finite};
use crate::Cause;
use crate::error::malformed;
use crate::fbx::{color, faces_by_material, name, uv, vector};
use crate::polygon::Cutter;

impl Writer<'_> {
    /// Adds `source` in `materials`, one for each of its slots, unless it has no faces.
    pub(super) fn add_mesh(
        &mut self,
        source: &ufbx::Mesh,
        materials: &[usize],
        skin: Option<&Skin>,
    ) -> Result<Option<usize>, Cause> {
        let (corners, targets) = (Corners::new(source), morph::targets(source));
        let (mut primitives, mut cutter) = (Vec::new(), Cutter::default());
        for (slot, faces) in faces_by_material(source) {
            let (firsts, triangles) = corners.share(&faces, &mut cutter)?;
            if triangles.is_empty() {
                continue;
            }
            let vertices = Vec::from_iter(firsts.iter().map(|&at| source.vertex_indices[at]));
            let mut primitive = corners.primitive(&firsts, &triangles);
            if let Some(&material) = materials.get(slot as usize) {
                primitive.json["material"] = material.into();
                self.add_missing_uvs(&mut primitive, material);
            }
            if let Some(skin) = skin {
                primitive
                    .attributes
                    .extend(skin.columns(&vertices, self.reading));
            }
            for target in &targets {
                (self.reading).spend_bytes((vertices.len() * size_of::<Vec3>()) as u64)?;
                primitive.targets.push(target.columns(&vertices));
            }
            let is_finite = |column: &Column| column.iter::<4>().flatten().all(f64::is_finite);
            if !primitive.columns().all(is_finite) {
                return Err(not_finite("mesh", &source.element));
            }
            primitives.push(primitive);
        }
        if primitives.is_empty() {
            return Ok(None);
        }
        let mut json = labels(&source.element);
        if !targets.is_empty() {
            json["weights"] = targets.iter().map(|one| one.weight(one.rest())).collect();
            json["extras"]["targetNames"] = targets.iter().map(Target::name).collect();
        }
        Ok(Some(self.document.add_mesh(json, primitives)))
    }

    /// glTF demands the sets that the textures of a material read.
    fn add_missing_uvs(&mut self, primitive: &mut Primitive, material: usize) {
        let mut sets = 0;
        Document::for_texture_links(
            &mut self.document.json["materials"][material],
            &mut |link| {
                let set = link.get("texCoord").and_then(|set| set.as_u64());
                sets = sets.max(set.unwrap_or(0) + 1);
            },
        );
        for set in 0..sets {
            let first = primitive.attributes.get("TEXCOORD_0").cloned();
            let zeros = vec![[0.0; 2]; primitive.vertex_count()];
            let entry = primitive.attributes.entry(format!("TEXCOORD_{set}"));
            entry.or_insert_with(|| first.unwrap_or_else(|| Column::floats(zeros)));
        }
    }
}

/// The values at the corners of a mesh's polygons, as glTF wants them.
struct Corners<'a> {
    mesh: &'a ufbx::Mesh,
    /// Whether every corner has a sound tangent.
    has_tangents: bool,
}

/// Where the value of `corner` is; past any list if it has none.
fn place(indices: &[u32], corner: usize) -> usize {
    indices.get(corner).map_or(usize::MAX, |&at| at as usize)
}

fn direction(list: &ufbx::VertexVec3, corner: usize) -> Option<DVec3> {
    vector(list.values.get(place(&list.indices, corner))?).try_normalize()
}

impl<'a> Corners<'a> {
    fn new(mesh: &'a ufbx::Mesh) -> Self {
        let is_sound = |corner| direction(&mesh.vertex_tangent, corner).is_some();
        Self {
            mesh,
            has_tangents: mesh.vertex_normal.exists && (0..mesh.num_indices).all(is_sound),
        }
    }

    fn position(&self, corner: usize) -> Option<DVec3> {
        let vertex = place(&self.mesh.vertex_indices, corner);
        self.mesh.vertices.get(vertex).map(vector)
    }

    fn normal(&self, corner: usize) -> DVec3 {
        direction(&self.mesh.vertex_normal, corner).unwrap_or(DVec3::Y)
    }

    fn tangent(&self, corner: usize) -> [f32; 4] {
        let along = direction(&self.mesh.vertex_tangent, corner).unwrap_or(DVec3::X);
        let up = direction(&self.mesh.vertex_bitangent, corner).unwrap_or_default();
        let is_mirrored = self.normal(corner).cross(along).dot(up) < 0.0;
        (along.as_vec3().extend(if is_mirrored { -1.0 } else { 1.0 })).into()
    }

    fn uv(set: &ufbx::UvSet, corner: usize) -> [f32; 2] {
        let uv = uv(&set.vertex_uv, place(&set.vertex_uv.indices, corner));
        if uv.is_finite() { uv.into() } else { [0.0; 2] }
    }

    fn color(set: &ufbx::ColorSet, corner: usize) -> [f32; 4] {
        color(&set.vertex_color, place(&set.vertex_color.indices, corner))
    }

    /// All that tells `corner` from another. Many files store each corner's values anew, so their
    /// indices would share nothing.
    fn key(&self, corner: usize, key: &mut Vec<u32>) {
        let tangent = self.has_tangents.then(|| self.tangent(corner));
        let values = (self.normal(corner).as_vec3().to_array().into_iter())
            .chain(tangent.into_iter().flatten())
            .chain((self.mesh.uv_sets.iter()).flat_map(|set| Self::uv(set, corner)))
            .chain((self.mesh.color_sets.iter()).flat_map(|set| Self::color(set, corner)));
        key.clear();
        key.push(self.mesh.vertex_indices[corner]);
        key.extend(values.map(|value| (value + 0.0).to_bits()));
    }

    /// The first corner of each distinct vertex of `faces`, and their triangles.
    fn share(
        &self,
        faces: &[ufbx::Face],
        cutter: &mut Cutter,
    ) -> Result<(Vec<usize>, Vec<[u32; 3]>), Cause> {
        let (mut firsts, mut positions, mut triangles) = (Vec::new(), Vec::new(), Vec::new());
        let (mut numbers, mut key, mut polygon) = (HashMap::new(), Vec::new(), Vec::new());
        for face in faces {
            polygon.clear();
            for corner in (face.index_begin as usize..).take(face.num_indices as usize) {
                let position = self.position(corner).ok_or_else(|| {
                    let name = name(&self.mesh.element);
                    malformed(format!("mesh {name:?} has an index that names no vertex"))
                })?;
                self.key(corner, &mut key);
                let known = numbers.get(&key).copied();
                polygon.push(known.unwrap_or_else(|| {
                    numbers.insert(key.clone(), firsts.len() as u32);
                    firsts.push(corner);
                    positions.push(position);
                    firsts.len() as u32 - 1
                }));
            }
            cutter.cut(&polygon, &positions, &mut triangles)?;
        }
        Ok((firsts, triangles))
    }

    /// A primitive with a vertex for each of `corners`.
    fn primitive(&self, corners: &[usize], triangles: &[[u32; 3]]) -> Primitive {
        let each = || corners.iter().copied();
        let narrow = |v: DVec3| v.as_vec3().to_array();
        let positions = each().filter_map(|corner| self.position(corner));
        let mut primitive = Primitive::new(Column::floats(positions.map(narrow)), triangles);
        let columns = &mut primitive.attributes;
        if self.mesh.vertex_normal.exists {
            let normals = each().map(|corner| narrow(self.normal(corner)));
            columns.insert("NORMAL".into(), Column::floats(normals));
        }
        if self.has_tangents {
            let tangents = each().map(|corner| self.tangent(corner));
            columns.insert("TANGENT".into(), Column::floats(tangents));
        }
        for (number, set) in self.mesh.uv_sets.iter().enumerate() {
            let uvs = each().map(|corner| Self::uv(set, corner));
            columns.insert(format!("TEXCOORD_{number}"), Column::floats(uvs));
        }
        for (number, set) in self.mesh.color_sets.iter().enumerate() {
            let colors = each().flat_map(|corner| Self::color(set, corner).map(f64::from));
            columns.insert(
                format!("COLOR_{number}"),
                Column::new(Component::U16, 4, true, colors),
            );
        }
        primitive
    }
}
