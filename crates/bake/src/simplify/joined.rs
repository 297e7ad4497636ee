//! A whole model as one mesh, joined at equal positions.

use glam::DVec3;
use seastack_mesh::{Bounds, Groups, Model, UnionFind, position_key};

use super::SimplifyOptions;
use crate::weld::{number_keys, objects, pair_key, picked};

/// A vertex is one of a part's mesh, numbered through all parts. A point is a position in one
/// object, and a shell is a set of faces that are connected through points.
pub(super) struct Joined {
    /// From `centre`, so that quadrics keep their precision.
    pub points: Vec<DVec3>,
    pub centre: DVec3,
    /// The box round the faces, from `centre`.
    pub bounds: Bounds,
    /// Of that box, in metres.
    pub diagonal: f64,
    /// Square metres.
    pub area: f64,
    /// The points of each face that has three distinct ones.
    pub faces: Vec<[u32; 3]>,
    /// The vertices of each of those faces.
    pub vertices: Vec<[u32; 3]>,
    /// For each face.
    pub part_of: Vec<u32>,
    /// For each part.
    pub first_vertex: Vec<u32>,
    /// For each part, how often it is drawn.
    pub copies: Vec<usize>,
    /// For each vertex, its wedge: the vertices at a point that share a part, a seam key and
    /// second UVs. Faces never cross from one wedge to another.
    pub wedge_of: Vec<u32>,
    /// For each point.
    pub shell_of: Vec<u32>,
    pub shells: Vec<Shell>,
    /// The faces of each shell.
    pub members: Groups,
}

#[derive(Clone)]
pub(super) struct Shell {
    pub bounds: Bounds,
    pub object: u32,
    /// Square metres.
    pub area: f64,
    /// Cubic metres, if it is closed.
    pub volume: f64,
}

impl Joined {
    pub fn new(model: &Model, options: &SimplifyOptions) -> Self {
        let bounds = model.bounds();
        let centre = Some(bounds.centre()).filter(|centre| centre.is_finite());
        let centre = centre.unwrap_or_default();
        let objects = objects(model);
        let mut object_of = vec![0; model.parts.len()];
        for (parts, object) in objects.iter().zip(0..) {
            parts.iter().for_each(|&part| object_of[part] = object);
        }

        let (mut keys, mut first_vertex) = (Vec::new(), Vec::new());
        for (part, &object) in model.parts.iter().zip(&object_of) {
            first_vertex.push(keys.len() as u32);
            let positions = part.mesh.positions.iter().copied().map(position_key);
            keys.extend(positions.map(|[x, y, z]| [x, y, z, u64::from(object)]));
        }
        let (point_of, firsts) = number_keys(&keys);
        let point = |&first: &u32| {
            let [x, y, z, _] = keys[first as usize].map(f64::from_bits);
            DVec3::new(x, y, z) - centre
        };

        let mut joined = Self {
            points: firsts.iter().map(point).collect(),
            centre,
            bounds: Bounds {
                min: bounds.min - centre,
                max: bounds.max - centre,
            },
            diagonal: bounds.size().length(),
            area: 0.0,
            faces: Vec::new(),
            vertices: Vec::new(),
            part_of: Vec::new(),
            copies: Vec::new(),
            wedge_of: Vec::new(),
            shell_of: vec![0; firsts.len()],
            shells: Vec::new(),
            members: Groups::default(),
            first_vertex,
        };
        joined.add_faces(model, options, &point_of);
        joined.find_shells(&object_of);
        joined
    }

    #[inline]
    pub fn corners(&self, face: u32) -> [DVec3; 3] {
        picked(&self.points, self.faces[face as usize])
    }

    #[inline]
    pub fn shell_of_face(&self, face: u32) -> u32 {
        self.shell_of[self.faces[face as usize][0] as usize]
    }

    fn add_faces(&mut self, model: &Model, options: &SimplifyOptions, point_of: &[u32]) {
        let mut keys = Vec::with_capacity(point_of.len());
        for (index, part) in model.parts.iter().enumerate() {
            let (mesh, hints) = (&part.mesh, options.hints(index));
            let first = self.first_vertex[index];
            keys.extend((0..mesh.positions.len()).map(|vertex| {
                let point = u64::from(point_of[first as usize + vertex]);
                let seam = hints.seams.get(vertex).copied().unwrap_or(0);
                let uv = mesh.second_uvs.get(vertex).copied().unwrap_or_default();
                let place = point << 32 | index as u64;
                [place, u64::from(seam), pair_key(uv.x, uv.y)]
            }));
            self.copies.push(hints.copies.max(1) as usize);
            for &[i, j, k] in &mesh.triangles {
                let vertices = [i + first, j + first, k + first];
                let [a, b, c] = picked(point_of, vertices);
                if a != b && b != c && c != a {
                    self.faces.push([a, b, c]);
                    self.vertices.push(vertices);
                    self.part_of.push(index as u32);
                }
            }
        }
        self.wedge_of = number_keys(&keys).0;
    }

    fn find_shells(&mut self, object_of: &[u32]) {
        let mut sets = UnionFind::new(self.points.len());
        for &[a, b, c] in &self.faces {
            sets.union(a, b);
            sets.union(a, c);
        }
        let mut numbers = vec![None; self.points.len()];
        let mut keys = Vec::with_capacity(self.faces.len());
        for (&face, &part) in self.faces.iter().zip(&self.part_of) {
            let number = *numbers[sets.find(face[0]) as usize].get_or_insert_with(|| {
                self.shells.push(Shell {
                    bounds: Bounds::EMPTY,
                    object: object_of[part as usize],
                    area: 0.0,
                    volume: 0.0,
                });
                self.shells.len() as u32 - 1
            });
            keys.push(number);
            for point in face {
                self.shell_of[point as usize] = number;
            }
            let corners @ [a, b, c] = picked(&self.points, face);
            let (shell, across) = (&mut self.shells[number as usize], (b - a).cross(c - a));
            shell.bounds = shell.bounds.union(Bounds::of(corners));
            shell.area += across.length() / 2.0;
            shell.volume += a.dot(across) / 6.0;
        }
        self.area = self.shells.iter().map(|shell| shell.area).sum();
        self.members = Groups::by_key(self.shells.len(), &keys);
    }
}
