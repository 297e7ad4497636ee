//! Turns collapsed faces back into parts.

use glam::Vec3;
use seastack_mesh::{Groups, Mesh, Model, Part, Welder};

use super::Reduced;
use super::collapse::Collapser;
use super::inspect::Shape;
use super::looks::{Corner, Looks};
use super::shading::Shading;
use crate::weld::pair_key;

/// A vertex of the level.
#[derive(Clone, Copy)]
struct Vertex {
    corner: Corner,
    /// Among the points of the [`Shape`].
    place: u32,
    normal: Vec3,
}

/// `source` with the faces of `shape`, and the corners of `mesh`.
pub(super) fn level(source: &Model, mesh: &Collapser, looks: &Looks, shape: Shape) -> Reduced {
    let left = (0..shape.faces.len() as u32).filter(|&face| shape.has(face));
    let parts = left.map(|face| (mesh.joined.part_of[face as usize], face));
    let by_part = Groups::new(source.parts.len(), parts);

    let shading = Shading::new(mesh, looks, shape);
    let (mut model, mut sources) = (Model::new(), Vec::new());
    model.materials.clone_from(&source.materials);
    model.nodes.clone_from(&source.nodes);
    model.up = source.up;
    for (part, index) in source.parts.iter().zip(0..) {
        let faces = by_part.get(index);
        let (made, own) = match part.mesh.triangles.first() {
            // None of its faces has three distinct points.
            Some(face) if mesh.joined.part_of.binary_search(&index).is_err() => {
                (part.mesh.reindexed(face, vec![[0, 1, 2]]), face.to_vec())
            }
            _ => part_mesh(&part.mesh, index, faces, (mesh, looks, shape), &shading),
        };
        let mut level = Part::new(&part.name, made);
        level.tags = part.tags.clone();
        level.material = part.material;
        level.node = part.node;
        level.instance = part.instance;
        level.own_shell = part.own_shell;
        model.parts.push(level);
        sources.push(own);
    }
    Reduced {
        model,
        sources,
        stop: None,
    }
}

/// The mesh of one part, and the source of each of its vertices.
fn part_mesh(
    source: &Mesh,
    part: u32,
    faces: &[u32],
    (mesh, looks, shape): (&Collapser, &Looks, Shape),
    shading: &Shading,
) -> (Mesh, Vec<u32>) {
    let joined = mesh.joined;
    let key = |Vertex { corner, normal, .. }| {
        let paint = if looks.is_bare() {
            0
        } else {
            looks.of(corner.paint).paint
        };
        let wedge = u64::from(joined.wedge_of[corner.source as usize]) << 32;
        let [x, y, z] = normal.to_array();
        [wedge | u64::from(paint), pair_key(x, y), pair_key(z, 0.0)]
    };
    let mut welder = Welder::new(faces.len(), key);
    let triangles = Vec::from_iter(faces.iter().map(|&face| {
        let normals = match source.normals.is_empty() {
            true => [Vec3::ZERO; 3],
            false => shading.normals(face),
        };
        [0, 1, 2].map(|at| {
            welder.insert(Vertex {
                corner: mesh.corners[3 * face as usize + at],
                place: shape.faces[face as usize][at],
                normal: normals[at],
            })
        })
    }));

    let (vertices, first) = (welder.into_vertices(), joined.first_vertex[part as usize]);
    let sources = Vec::from_iter(vertices.iter().map(|it| it.corner.source - first));
    let mut made = source.reindexed(&sources, triangles);
    for (at, vertex) in vertices.iter().enumerate() {
        if vertex.place as usize >= joined.points.len() {
            made.positions[at] = shape.points[vertex.place as usize] + joined.centre;
        }
        let (paint, normal) = ((vertex.corner.paint - first) as usize, vertex.normal);
        copy(&mut made.uvs, at, &source.uvs, paint);
        copy(&mut made.colors, at, &source.colors, paint);
        copy(&mut made.tangents, at, &source.tangents, paint);
        copy(&mut made.normals, at, &[normal], 0);
        if let Some(tangent) = made.tangents.get_mut(at)
            && source.normals.get(paint).is_some_and(|&old| old != normal)
            && let Some(normal) = normal.try_normalize()
        {
            let square = Vec3::from_slice(tangent).reject_from_normalized(normal);
            let square = square.normalize_or(normal.any_orthonormal_vector());
            square.write_to_slice(tangent);
        }
    }
    (made, sources)
}

/// Sets one value of an attribute, if the mesh has it.
fn copy<T: Copy>(values: &mut [T], at: usize, source: &[T], from: usize) {
    if let Some(value) = values.get_mut(at) {
        *value = source[from];
    }
}
