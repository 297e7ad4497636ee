//! What can be mended: a part of a model, or a primitive of a glTF file.

use seastack_mesh::glam::{DAffine3, DVec2, Vec3};
use seastack_mesh::{Mesh, Part, Welder, position_key};

use crate::edit::{Edit, Vertex};

/// Faces with one material, and vertices with any attributes.
pub(crate) trait Piece: Clone {
    /// Its faces, positions and normals. Indices and values may be broken.
    fn mesh(&self) -> Mesh;

    /// Gives it the vertices and faces of `edit`.
    fn apply(&mut self, edit: &Edit);

    /// A copy that is moved by `transform`, and is neither skinned nor morphed.
    fn frozen(&self, transform: DAffine3) -> Self;

    /// Replaces the values that are not finite, but for positions and normals, and counts them.
    fn mend_values(&mut self) -> usize;
}

impl Piece for Part {
    fn mesh(&self) -> Mesh {
        let mut mesh = Mesh::new(self.mesh.positions.clone(), self.mesh.triangles.clone());
        mesh.normals.clone_from(&self.mesh.normals);
        mesh
    }

    fn apply(&mut self, edit: &Edit) {
        let (old, mut new) = (
            &self.mesh,
            self.mesh.reindexed(&edit.sources(), edit.triangles.clone()),
        );
        for (at, vertex) in edit.vertices.iter().enumerate() {
            new.positions[at] = vertex.position.unwrap_or(new.positions[at]);
            if let Some(normal) = vertex.normal {
                new.normals[at] = normal;
            }
            if vertex.is_blended() {
                blend_into(&mut new, at, old, vertex);
            }
            if let Some(tangent) = new.tangents.get_mut(at).filter(|_| vertex.is_turned) {
                tangent[3] = -tangent[3];
            }
        }
        let has_moved = edit.vertices.iter().any(|vertex| vertex.position.is_some());
        self.mesh = if has_moved { without_twins(&new) } else { new };
        self.vertex_ids.clear();
    }

    fn frozen(&self, transform: DAffine3) -> Self {
        let mut part = self.clone();
        part.mesh.transform(transform);
        part
    }

    fn mend_values(&mut self) -> usize {
        let Mesh {
            positions,
            normals,
            uvs,
            second_uvs,
            tangents,
            colors,
            ..
        } = &mut self.mesh;
        let misfits = [
            clear_misfit(normals, positions.len()),
            clear_misfit(uvs, positions.len()),
            clear_misfit(second_uvs, positions.len()),
            clear_misfit(tangents, positions.len()),
            clear_misfit(colors, positions.len()),
        ];
        let uvs = uvs
            .iter_mut()
            .chain(second_uvs)
            .filter(|uv| !uv.is_finite());
        let is_broken = |four: &&mut [f32; 4]| !four.iter().all(|value| value.is_finite());
        misfits.iter().sum::<usize>()
            + uvs.map(|uv| *uv = Default::default()).count()
            + tangents
                .iter_mut()
                .filter(is_broken)
                .map(|one| *one = [1.0, 0.0, 0.0, 1.0])
                .count()
            + colors
                .iter_mut()
                .filter(is_broken)
                .map(|one| *one = [1.0; 4])
                .count()
    }
}

/// Empties an attribute that has not `count` values, and returns how many it had.
fn clear_misfit<T>(values: &mut Vec<T>, count: usize) -> usize {
    if values.len() == count {
        0
    } else {
        std::mem::take(values).len()
    }
}

fn blend_into(new: &mut Mesh, at: usize, old: &Mesh, vertex: &Vertex) {
    for (new, old) in [
        (&mut new.uvs, &old.uvs),
        (&mut new.second_uvs, &old.second_uvs),
    ] {
        if let Some(uv) = new.get_mut(at) {
            *uv = DVec2::from(vertex.blend(|source| old[source].as_dvec2().to_array())).as_vec2();
        }
    }
    let blend = |old: &[[f32; 4]]| {
        vertex
            .blend(|at| old[at].map(f64::from))
            .map(|one| one as f32)
    };
    if let Some(color) = new.colors.get_mut(at) {
        *color = blend(&old.colors);
    }
    if let Some(tangent) = new.tangents.get_mut(at) {
        let along = Vec3::from_slice(&blend(&old.tangents));
        along
            .normalize_or(Vec3::from_slice(tangent))
            .write_to_slice(tangent);
    }
}

/// `mesh` with one vertex for those that are alike in all, so that a reader which joins nothing
/// finds a closed crack closed.
fn without_twins(mesh: &Mesh) -> Mesh {
    let key = |vertex: u32| {
        let (at, mut key) = (vertex as usize, [0; 18]);
        key[..3].copy_from_slice(&position_key(mesh.positions[at]));
        let values = (mesh.normals.get(at).into_iter().flat_map(Vec3::to_array))
            .chain(
                [&mesh.uvs, &mesh.second_uvs]
                    .into_iter()
                    .flat_map(|uvs| uvs.get(at))
                    .flat_map(|uv| uv.to_array()),
            )
            .chain(
                [&mesh.tangents, &mesh.colors]
                    .into_iter()
                    .flat_map(|all| all.get(at))
                    .flatten()
                    .copied(),
            );
        (key[3..].iter_mut().zip(values)).for_each(|(word, value)| *word = value.to_bits().into());
        key
    };
    let mut welder = Welder::new(mesh.positions.len(), key);
    let numbers = Vec::from_iter((0..mesh.positions.len() as u32).map(|at| welder.insert(at)));
    let triangles = mesh
        .triangles
        .iter()
        .map(|face| face.map(|at| numbers[at as usize]));
    mesh.reindexed(&welder.into_vertices(), triangles.collect())
}
