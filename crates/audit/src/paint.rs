//! A model with its errors in red, and its warnings in yellow.

use std::collections::{BTreeSet, HashSet};

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Material, Mesh, Model, Part, position_key};

use crate::layer::Layer;
use crate::{Check, Report, Subject};

const GREY: [f32; 3] = [0.55, 0.55, 0.55];
const RED: [f32; 3] = [0.9, 0.01, 0.01];
const YELLOW: [f32; 3] = [0.75, 0.62, 0.2];

/// A patch is drawn this share of the model's size over the faces that it lies on.
const PATCH_LIFT: f64 = 5e-4;
/// In a large model it is at most so many metres, or else two tolerances.
const MAX_PATCH_LIFT: f64 = 0.01;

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

/// The faces and parts that some checks find at fault.
#[derive(Default)]
struct Marks<'a> {
    faces: HashSet<Key>,
    parts: BTreeSet<&'a str>,
    patches: Vec<[DVec3; 3]>,
}

impl<'a> Marks<'a> {
    fn of(checks: impl Iterator<Item = &'a Check>) -> Self {
        let mut marks = Self::default();
        for Check { detail, .. } in checks {
            marks.faces.extend(detail.marks.iter().copied().map(key));
            marks.patches.extend(&detail.patches);
            if detail.marks.is_empty() && detail.patches.is_empty() {
                let names = detail.failures_by_part.keys();
                (marks.parts).extend(names.flat_map(|name| name.split(" and ").chain([&**name])));
            }
        }
        marks
    }

    fn has(&self, part: &Part, [a, b, c]: [DVec3; 3]) -> bool {
        let mut face_and_edges = [[a, b, c], [a, b, b], [b, c, c], [c, a, a]].into_iter();
        self.parts.contains(&*part.name) || face_and_edges.any(|one| self.faces.contains(&key(one)))
    }
}

/// The materials of what is sound, of a warning and of an error.
pub(crate) fn materials() -> [Material; 3] {
    let named = [("sound", GREY), ("warning", YELLOW), ("fault", RED)];
    let mut materials = named.map(|(name, colour)| Material::new(name, colour, 0.9));
    materials[2].emissive = RED.map(|channel| channel / 2.0);
    materials.iter_mut().for_each(|one| one.double_sided = true);
    materials
}

impl Report {
    /// A grey copy of the model in `subject`, in which the faces that fail this report are red,
    /// and those that it warns of are yellow. Where a gate names only a part, the whole part is.
    ///
    /// Of levels of detail and colliders, it has only those that are worst at fault.
    pub fn painted(&self, subject: &Subject) -> Model {
        let marks = [false, true].map(|fails| Marks::of(self.findings(fails)));
        let parts = &subject.model().parts;
        let sorted = Vec::from_iter(parts.iter().map(|part| {
            let mut faces = [Vec::new(), Vec::new(), Vec::new()];
            for (&triangle, corners) in part.mesh.triangles.iter().zip(part.mesh.faces()) {
                let worst = marks.iter().rposition(|marks| marks.has(part, corners));
                faces[worst.map_or(0, |at| at + 1)].push(triangle);
            }
            faces
        }));
        let gravity = |part: usize| {
            let painted = sorted[part].iter().rposition(|faces| !faces.is_empty());
            let names_it = |fails| {
                let mut names = (self.findings(fails))
                    .filter(|check| !check.detail.patches.is_empty())
                    .flat_map(|check| check.detail.failures_by_part.keys());
                names.any(|names| names.split(" and ").any(|name| name == parts[part].name))
            };
            let patched = [false, true].into_iter().rposition(names_it);
            painted.max(patched.map(|at| at + 1))
        };
        let layers = subject.layers();
        let shown = match layers.iter().all(|&layer| layer == layers[0]) {
            true => layers.first().copied(),
            false => (0..parts.len())
                .min_by_key(|&part| (std::cmp::Reverse(gravity(part)), layers[part]))
                .map(|part| layers[part]),
        };

        let (mut model, materials) = (Model::new(), materials());
        let is_shown = |layer: &Layer| Some(*layer) == shown;
        for ((part, faces), _) in (parts.iter().zip(sorted).zip(layers)).filter(|p| is_shown(p.1)) {
            for (faces, material) in faces.into_iter().zip(&materials) {
                let mesh = part.mesh.subset(faces);
                if !mesh.triangles.is_empty() {
                    let bare = Mesh::new(mesh.positions, mesh.triangles);
                    model.add(Part::new(&part.name, bare), material);
                }
            }
        }
        let height = (PATCH_LIFT * subject.size()).min(MAX_PATCH_LIFT);
        let height = height.max(2.0 * subject.tolerance());
        for (marks, material) in marks.iter().zip(&materials[1..]) {
            let lifted = marks.patches.iter().map(|&corners @ [a, b, c]| {
                let lift = (b - a).cross(c - a).normalize_or_zero() * height;
                corners.map(|corner| corner + lift)
            });
            if !marks.patches.is_empty() {
                model.add(Part::new("overlap", Mesh::soup(lifted)), material);
            }
        }
        model.with_up(subject.given_up)
    }
}
