//! From a solid back to a mesh or a model.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Mesh, Model, Part};

use super::Solid;
use super::source::{Attributes, Kinds, Source};
use crate::sound::area_vector;

impl Solid {
    /// The surface as one mesh, with each attribute that any of its faces came with.
    ///
    /// Where the solid touches itself, each sheet has vertices of its own.
    pub fn to_mesh(&self) -> Mesh {
        let mut is_used = vec![false; self.sources.len()];
        for origin in self.origins.iter() {
            is_used[origin.source as usize] = true;
        }
        let used = self.sources.iter().zip(is_used).filter(|(_, used)| *used);
        let kinds = used.map(|(source, _)| Kinds::of(&source.part.mesh));
        let kinds = kinds.reduce(Kinds::mixed).unwrap_or_default();
        self.mesh_of(0..self.origins.len(), kinds)
    }

    /// The surface as one object, with a part for each name, set of tags and material.
    pub fn to_model(&self) -> Model {
        let mut groups: Vec<(&Source, Vec<usize>)> = Vec::new();
        let mut group_of_source = Vec::new();
        for source in &self.sources {
            let known = groups
                .iter()
                .position(|(first, _)| are_alike(first, source));
            group_of_source.push(known.unwrap_or(groups.len()));
            if known.is_none() {
                groups.push((source, Vec::new()));
            }
        }
        for (face, origin) in self.origins.iter().enumerate() {
            groups[group_of_source[origin.source as usize]].1.push(face);
        }

        let mut model = Model::new();
        model.up = self.up;
        for (source, faces) in groups.into_iter().filter(|(_, faces)| !faces.is_empty()) {
            let mesh = self.mesh_of(faces, Kinds::of(&source.part.mesh));
            let mut part = Part::new(source.part.name.clone(), mesh);
            part.tags = source.part.tags.clone();
            part.instance = Some(0);
            match &source.material {
                Some(material) => model.add(part, material),
                None => model.parts.push(part),
            }
        }
        model
    }

    fn mesh_of(&self, faces: impl IntoIterator<Item = usize>, kinds: Kinds) -> Mesh {
        let surface = &self.surface.mesh;
        if kinds == Kinds::default() {
            return surface.subset(faces.into_iter().map(|face| surface.triangles[face]));
        }
        // The copies of each vertex form a list, from its latest copy back.
        let mut latest: Vec<Option<u32>> = vec![None; surface.positions.len()];
        let mut copies: Vec<(Attributes, Option<u32>)> = Vec::new();
        let mut mesh = Mesh::default();
        for face in faces {
            let origin = self.origins[face];
            let given = &self.sources[origin.source as usize].part.mesh;
            let flat = area_vector(surface.corners(face))
                .normalize_or(DVec3::Z)
                .as_vec3();
            let corners = surface.triangles[face].map(|vertex| {
                let position = surface.positions[vertex as usize];
                let mut attributes = Attributes::at(given, origin, position);
                // A sliver that mending has tilted must not be lit from behind.
                if attributes.normal.dot(flat) <= 0.0 {
                    attributes.normal = flat;
                }
                let latest = &mut latest[vertex as usize];
                let known = std::iter::successors(*latest, |&copy| copies[copy as usize].1)
                    .find(|&copy| copies[copy as usize].0.agrees_with(&attributes, kinds));
                known.unwrap_or_else(|| {
                    let copy = copies.len() as u32;
                    copies.push((attributes, latest.replace(copy)));
                    mesh.positions.push(position);
                    copy
                })
            });
            mesh.triangles.push(corners);
        }
        for (attributes, _) in copies {
            mesh.normals
                .extend(kinds.normals.then_some(attributes.normal));
            mesh.uvs.extend(kinds.uvs.then_some(attributes.uv));
            mesh.second_uvs
                .extend(kinds.second_uvs.then_some(attributes.second_uv));
            mesh.tangents
                .extend(kinds.tangents.then_some(attributes.tangent));
            mesh.colors.extend(kinds.colors.then_some(attributes.color));
        }
        mesh
    }
}

fn are_alike(a: &Source, b: &Source) -> bool {
    a.part.name == b.part.name
        && a.part.tags == b.part.tags
        && Kinds::of(&a.part.mesh) == Kinds::of(&b.part.mesh)
        && a.material == b.material
}
