//! A model with its faults in red.

use std::collections::{BTreeSet, HashSet};

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Material, Mesh, Model, Part, position_key};

use crate::{Report, Subject};

const GREY: [f32; 3] = [0.55, 0.55, 0.55];
const RED: [f32; 3] = [0.9, 0.01, 0.01];

/// A face or an edge, whatever the order of its corners.
type Key = [[u64; 3]; 3];

fn key(corners: [DVec3; 3]) -> Key {
    let mut key = corners.map(position_key);
    key.sort_unstable();
    // An edge comes with either end twice.
    if key[0] == key[1] {
        key[1] = key[2];
    }
    key
}

impl Report {
    /// A grey copy of the model in `subject`, in which the faces that this report finds at fault
    /// are red. Where a gate names only a part, the whole part is.
    pub fn painted(&self, subject: &Subject) -> Model {
        let checks = self.gates.iter().flat_map(|gate| &gate.checks);
        let (mut marks, mut named) = (HashSet::new(), BTreeSet::new());
        for check in checks.filter(|check| !check.ok) {
            marks.extend(check.detail.marks.iter().copied().map(key));
            if check.detail.marks.is_empty() {
                let names = check.detail.failures_by_part.keys();
                named.extend(names.flat_map(|name| name.split(" and ").chain([name.as_str()])));
            }
        }
        let is_marked = |[a, b, c]: [DVec3; 3]| {
            let face_and_edges = [[a, b, c], [a, b, b], [b, c, c], [c, a, a]];
            face_and_edges
                .into_iter()
                .any(|one| marks.contains(&key(one)))
        };

        let mut model = Model::new();
        let mut materials = [
            Material::new("sound", GREY, 0.9),
            Material::new("fault", RED, 0.9),
        ];
        materials[1].emissive = RED.map(|channel| channel / 2.0);
        materials.iter_mut().for_each(|one| one.double_sided = true);
        for part in &subject.model().parts {
            let is_named = named.contains(part.name.as_str());
            let mut faces = [Vec::new(), Vec::new()];
            for (&triangle, corners) in part.mesh.triangles.iter().zip(part.mesh.faces()) {
                faces[usize::from(is_named || is_marked(corners))].push(triangle);
            }
            for (faces, material) in faces.into_iter().zip(&materials) {
                let Mesh {
                    positions,
                    triangles,
                    ..
                } = part.mesh.subset(faces);
                if !triangles.is_empty() {
                    model.add(
                        Part::new(&part.name, Mesh::new(positions, triangles)),
                        material,
                    );
                }
            }
        }
        model.with_up(subject.given_up)
    }
}
