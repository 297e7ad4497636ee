//! MikkTSpace tangents, the ones that glTF, Blender and the engines agree on.

use std::borrow::Cow;

use bevy_mikktspace::{Geometry, Ops, TangentSpace};
use glam::{DVec3, Vec2, Vec3};
use rayon::prelude::*;
use seastack_mesh::{Mesh, Model, Sampling, UvTransform};

use crate::error::{BakeError, check_model, check_uvs};
use crate::weld::{number_keys, pair_key};

/// Degrees. Meshes that come with no normals get hard edges where faces meet at more than this.
pub(crate) const CREASE_DEGREES: f64 = 30.0;

/// Gives every part MikkTSpace tangents for its UVs, and normals too if it has none.
///
/// A vertex is split where its faces disagree, as they do across a mirrored seam.
///
/// # Errors
///
/// If a part has no UVs, or a mesh is inconsistent or not finite.
pub fn tangents(model: &mut Model) -> Result<(), BakeError> {
    check_model(model)?;
    check_uvs(model)?;
    let parts = model.parts.par_iter_mut();
    parts.for_each(|part| add_tangents(&mut part.mesh));
    Ok(())
}

pub(crate) fn add_tangents(mesh: &mut Mesh) {
    add_tangents_for(mesh, &Sampling::default());
}

/// Tangents for a normal map that is read with `sampling`.
pub(crate) fn add_tangents_for(mesh: &mut Mesh, sampling: &Sampling) {
    if mesh.normals.is_empty() {
        *mesh = mesh.with_normals(CREASE_DEGREES);
    }
    let vertices = mesh.triangles.as_flattened();
    let mut uvs = Cow::from(sampling.uv_set.of(mesh));
    if sampling.transform != UvTransform::IDENTITY {
        let matrix = sampling.transform.matrix();
        uvs = uvs.iter().map(|&uv| matrix.transform_point2(uv)).collect();
    }
    let mut corners = Corners {
        mesh,
        uvs: &uvs,
        origin: mesh.bounds().min,
        tangents: vec![[0.0; 4]; vertices.len()],
    };
    // Its error type has no values. Any corner that it leaves out is mended below.
    let _ = bevy_mikktspace::generate_tangents::<_, Libm>(&mut corners);
    let mut tangents = corners.tangents;
    for (tangent, &vertex) in tangents.iter_mut().zip(vertices) {
        if !Vec3::from_slice(tangent).is_normalized() {
            let normal = mesh.normals[vertex as usize].normalize_or(Vec3::Z);
            let any = normal.any_orthonormal_vector();
            *tangent = [any.x, any.y, any.z, 1.0];
        }
    }

    let key = |(&vertex, &[x, y, z, sign]): (&u32, &[f32; 4])| {
        [u64::from(vertex), pair_key(x, y), pair_key(z, sign)]
    };
    let keys: Vec<_> = vertices.iter().zip(&tangents).map(key).collect();
    let (numbers, firsts) = number_keys(&keys);
    let sources: Vec<u32> = firsts.iter().map(|&at| vertices[at as usize]).collect();
    *mesh = mesh.reindexed(&sources, numbers.as_chunks().0.to_vec());
    mesh.tangents = firsts.iter().map(|&at| tangents[at as usize]).collect();
}

struct Libm;

impl Ops for Libm {
    fn sqrt(x: f32) -> f32 {
        x.sqrt()
    }

    fn acos(x: f32) -> f32 {
        libm::acosf(x)
    }
}

struct Corners<'a> {
    mesh: &'a Mesh,
    uvs: &'a [Vec2],
    /// Positions are given from here, so that they survive rounding to 32 bits.
    origin: DVec3,
    tangents: Vec<[f32; 4]>,
}

impl Corners<'_> {
    fn vertex(&self, face: usize, place: usize) -> usize {
        self.mesh.triangles[face][place] as usize
    }
}

impl Geometry<Libm> for Corners<'_> {
    fn num_faces(&self) -> usize {
        self.mesh.triangles.len()
    }

    fn num_vertices_of_face(&self, _face: usize) -> usize {
        3
    }

    fn position(&self, face: usize, place: usize) -> [f32; 3] {
        let position = self.mesh.positions[self.vertex(face, place)];
        (position - self.origin).as_vec3().to_array()
    }

    fn normal(&self, face: usize, place: usize) -> [f32; 3] {
        self.mesh.normals[self.vertex(face, place)].to_array()
    }

    /// glTF's v runs down the image, but its bitangent and the map's green point up.
    fn tex_coord(&self, face: usize, place: usize) -> [f32; 2] {
        let uv = self.uvs[self.vertex(face, place)];
        [uv.x, -uv.y]
    }

    fn set_tangent(&mut self, space: Option<TangentSpace>, face: usize, place: usize) {
        if let Some(space) = space {
            self.tangents[face * 3 + place] = space.tangent_encoded();
        }
    }
}
