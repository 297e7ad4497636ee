//! Turns collapsed faces back into parts.

use glam::Vec3;
use seastack_mesh::{Groups, Mesh, Model, Part};

use super::joined::Joined;
use crate::weld::NONE;

/// The cosine of 70°. A shading normal that leans farther from its face shows as a dark smear.
const MIN_NORMAL_AGREEMENT: f32 = 0.34;

/// `source` with the faces whose corners are `wedges`.
pub(super) fn model(source: &Model, joined: &Joined, wedges: &[u32]) -> Model {
    let faces = wedges.as_chunks::<3>().0;
    let parts = faces
        .iter()
        .map(|face| joined.wedges[face[0] as usize].part);
    let by_part = Groups::new(source.parts.len(), parts.zip(0..));

    let mut model = Model::new();
    model.materials.clone_from(&source.materials);
    model.nodes.clone_from(&source.nodes);
    model.up = source.up;
    for (part, index) in source.parts.iter().zip(0..) {
        let own = by_part.get(index).iter().map(|&face| faces[face as usize]);
        if own.len() > 0 {
            let choices = own.map(|face| face.map(|wedge| joined.vertices.get(wedge)));
            let mut level = Part::new(&part.name, mesh(&part.mesh, choices));
            level.tags = part.tags.clone();
            level.material = part.material;
            level.node = part.node;
            level.instance = part.instance;
            level.own_shell = part.own_shell;
            model.parts.push(level);
        }
    }
    model
}

/// Each corner has a choice of vertices, one for each side of a crease, and takes the one whose
/// normal suits the face best.
fn mesh<'a>(source: &Mesh, faces: impl Iterator<Item = [&'a [u32]; 3]>) -> Mesh {
    let mut renumbered = vec![NONE; source.positions.len()];
    let (mut sources, mut triangles, mut flattened) = (Vec::new(), Vec::new(), Vec::new());
    for face in faces {
        let [a, b, c] = face.map(|choice| source.positions[choice[0] as usize]);
        let normal = (b - a).cross(c - a).normalize_or_zero().as_vec3();
        let agreement = |vertex: u32| match source.normals.get(vertex as usize) {
            Some(shading) if normal != Vec3::ZERO => shading.dot(normal),
            _ => 1.0,
        };
        triangles.push(face.map(|choice| {
            let better = |a: u32, &b: &u32| if agreement(b) > agreement(a) { b } else { a };
            let vertex = choice[1..].iter().fold(choice[0], better);
            let fresh = sources.len() as u32;
            if agreement(vertex) < MIN_NORMAL_AGREEMENT {
                flattened.push((sources.len(), normal));
                sources.push(vertex);
                return fresh;
            }
            if renumbered[vertex as usize] == NONE {
                renumbered[vertex as usize] = fresh;
                sources.push(vertex);
            }
            renumbered[vertex as usize]
        }));
    }
    let mut mesh = source.reindexed(&sources, triangles);
    for (vertex, normal) in flattened {
        mesh.normals[vertex] = normal;
        if let Some(tangent) = mesh.tangents.get_mut(vertex) {
            let square = Vec3::from_slice(tangent).reject_from_normalized(normal);
            let square = square.normalize_or(normal.any_orthonormal_vector());
            square.write_to_slice(tangent);
        }
    }
    mesh
}
