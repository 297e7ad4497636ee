//! Editing a primitive of a glTF file. A value that does not change keeps its bytes.

use seastack_document::{Column, INDEXED_EXTENSIONS, Primitive};
use seastack_mesh::Mesh;
use seastack_mesh::glam::{DAffine3, DVec3};

use crate::columns::{changed, changed_finely};
use crate::edit::{Edit, Vertex};
use crate::piece::Piece;
use crate::weights::blend_influences;

fn vectors(primitive: &Primitive, name: &str) -> impl Iterator<Item = DVec3> {
    let column = primitive.attributes.get(name).into_iter();
    column.flat_map(Column::iter).map(DVec3::from)
}

fn is_skinning(name: &str) -> bool {
    name.starts_with("JOINTS_") || name.starts_with("WEIGHTS_")
}

impl Piece for Primitive {
    fn mesh(&self) -> Mesh {
        let mut mesh = Mesh::new(vectors(self, "POSITION").collect(), self.triangles());
        mesh.normals = vectors(self, "NORMAL").map(|one| one.as_vec3()).collect();
        mesh
    }

    fn apply(&mut self, edit: &Edit) {
        let mut new = self.reindexed(&edit.sources(), &edit.triangles);
        let vertices = &edit.vertices;
        let blended = |old: &Column, vertex: &Vertex| {
            vertex
                .is_blended()
                .then(|| vertex.blend::<4>(|source| old.get(source)))
        };
        for (name, column) in &mut new.attributes {
            let old = &self.attributes[name];
            *column = match name.as_str() {
                "POSITION" => changed_finely(column, |at| vertices[at].position.map(Into::into)),
                "NORMAL" => changed(column, |at| {
                    vertices[at].normal.map(|one| one.as_dvec3().to_array())
                }),
                "TANGENT" => changed(column, |at| {
                    let (vertex, [x, y, z, sign]) = (&vertices[at], column.get(at));
                    let along = blended(old, vertex)
                        .and_then(|one| DVec3::from_slice(&one).try_normalize());
                    let sign = if vertex.is_turned { -sign } else { sign };
                    let tangent = along.unwrap_or(DVec3::new(x, y, z)).extend(sign);
                    (vertex.is_turned || along.is_some()).then_some(tangent.to_array())
                }),
                // An attribute of the user's own may be a label, which no blend would be.
                name if is_skinning(name) || name.starts_with('_') => continue,
                _ => changed(column, |at| blended(old, &vertices[at])),
            };
        }
        for (target, old) in new.targets.iter_mut().zip(&self.targets) {
            for (name, column) in target {
                *column = changed(column, |at| {
                    let is_turned = name == "NORMAL" && vertices[at].is_turned;
                    let shift =
                        blended(&old[name], &vertices[at]).or(is_turned.then(|| column.get(at)))?;
                    Some(shift.map(|value| if is_turned { -value } else { value }))
                });
            }
        }
        blend_influences(&mut new, self, vertices);
        remove_indexed_extensions(&mut new.json);
        *self = new;
    }

    fn frozen(&self, transform: DAffine3) -> Self {
        let mut mesh = self.mesh();
        let tangents = self
            .attributes
            .get("TANGENT")
            .into_iter()
            .flat_map(Column::iter);
        mesh.tangents = tangents
            .map(|tangent: [f64; 4]| tangent.map(|one| one as f32))
            .collect();
        mesh.transform(transform);
        let mut new = match mesh.triangles.is_empty() {
            true => self.clone(),
            false => self.reindexed(
                &Vec::from_iter(0..mesh.positions.len() as u32),
                &mesh.triangles,
            ),
        };
        new.targets.clear();
        new.attributes.retain(|name, _| !is_skinning(name));
        for (name, column) in &mut new.attributes {
            match name.as_str() {
                "POSITION" => *column = Column::floats(mesh.position_arrays()),
                "NORMAL" => *column = Column::floats(mesh.normals.iter().map(|one| one.to_array())),
                "TANGENT" => *column = Column::floats(mesh.tangents.iter().copied()),
                _ => {}
            }
        }
        new
    }

    fn mend_values(&mut self) -> usize {
        let mut count = 0;
        for (name, column) in &mut self.attributes {
            let stand_in = match name.split('_').next() {
                Some("TEXCOORD") => [0.0; 4],
                Some("COLOR") => [1.0; 4],
                Some("TANGENT") => [1.0, 0.0, 0.0, 1.0],
                _ => continue,
            };
            let is_broken = |&at: &usize| !column.get::<4>(at).iter().all(|one| one.is_finite());
            let broken = (0..column.len()).filter(is_broken).count();
            if broken > 0 {
                *column = changed(column, |at| is_broken(&at).then_some(stand_in));
            }
            count += broken;
        }
        count
    }
}

/// Takes from a mesh or a primitive what was true only of its old vertices and faces.
pub(crate) fn remove_indexed_extensions(json: &mut serde_json::Value) {
    if let Some(extensions) = json
        .get_mut("extensions")
        .and_then(|all| all.as_object_mut())
    {
        extensions.retain(|name, _| !INDEXED_EXTENSIONS.contains(&name.as_str()));
    }
}
