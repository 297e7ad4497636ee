//! The mesh that is being mended, in which each face knows where it came from.

use std::cell::OnceCell;
use std::rc::Rc;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Mesh, Surface, Welder, area_vector, position_key};
use seastack_meshgen::Resurfaced;

use crate::edges::Edges;
use crate::lengths::Lengths;
use crate::{Change, Changes};

/// Stands for the vertex of a corner that is new.
pub(crate) const NO_VERTEX: u32 = u32::MAX;

/// Where a face takes its material and its attributes from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lineage {
    /// The given mesh, and its face.
    pub piece: u32,
    pub face: u32,
    /// The vertex of that mesh at each corner.
    pub vertices: [u32; 3],
    /// Whether it looks the other way than that face did.
    pub is_reversed: bool,
    /// Whether it was added beside that face, and is no part of it.
    pub is_added: bool,
}

impl Lineage {
    /// Whether its face was added, or has a corner that was.
    pub fn is_new(self) -> bool {
        self.is_added || self.vertices.contains(&NO_VERTEX)
    }

    /// That of a face which is added beside this one.
    pub fn beside(self, vertices: [u32; 3]) -> Self {
        Self {
            vertices,
            is_added: true,
            ..self
        }
    }
}

/// Faces on *points*: one for each place, whatever seams the given vertices have there.
#[derive(Clone)]
pub(crate) struct Draft {
    /// No face repeats a point.
    mesh: Mesh,
    lineages: Vec<Lineage>,
    edges: OnceCell<Rc<Edges>>,
    pub lengths: Lengths,
    pub changes: Changes,
}

/// No engine holds a position past the range of 32 bits.
pub(crate) fn is_sound(position: DVec3) -> bool {
    position.as_vec3().is_finite()
}

pub(crate) fn centre(corners: [DVec3; 3]) -> DVec3 {
    corners.iter().sum::<DVec3>() / 3.0
}

fn is_collapsed([a, b, c]: [u32; 3]) -> bool {
    a == b || b == c || c == a
}

impl Draft {
    /// The sound faces of `pieces`. Equal positions are joined where `object_of` a piece is equal.
    pub fn new(pieces: &[Mesh], object_of: impl Fn(usize) -> usize, lengths: Lengths) -> Self {
        let key = |(at, object): (DVec3, usize)| {
            let [x, y, z] = position_key(at);
            [x, y, z, object as u64]
        };
        let mut welder = Welder::new(pieces.iter().map(|one| one.positions.len()).sum(), key);
        let mut draft = Self {
            mesh: Mesh::default(),
            lineages: Vec::with_capacity(pieces.iter().map(|one| one.triangles.len()).sum()),
            edges: OnceCell::new(),
            lengths,
            changes: Changes::default(),
        };
        for (piece, given) in pieces.iter().enumerate() {
            let object = object_of(piece);
            let mut points = vec![NO_VERTEX; given.positions.len()];
            let is_there = |&at: &u32| {
                given
                    .positions
                    .get(at as usize)
                    .is_some_and(|&at| is_sound(at))
            };
            for (face, &vertices) in (0..).zip(&given.triangles) {
                if !vertices.iter().all(is_there) {
                    draft.changes.add(Change::BrokenFaces, 1);
                    continue;
                }
                let corners = vertices.map(|vertex| {
                    let point = &mut points[vertex as usize];
                    if *point == NO_VERTEX {
                        *point = welder.insert((given.positions[vertex as usize], object));
                    }
                    *point
                });
                let lineage = Lineage {
                    piece: piece as u32,
                    face,
                    vertices,
                    is_reversed: false,
                    is_added: false,
                };
                draft
                    .changes
                    .add(Change::FlatFaces, is_collapsed(corners).into());
                draft.push(corners, lineage);
            }
        }
        draft.mesh.positions = welder
            .into_vertices()
            .into_iter()
            .map(|(at, _)| at)
            .collect();
        draft
    }

    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    pub fn face_count(&self) -> usize {
        self.lineages.len()
    }

    pub fn lineage(&self, face: usize) -> Lineage {
        self.lineages[face]
    }

    pub fn position(&self, point: u32) -> DVec3 {
        self.mesh.positions[point as usize]
    }

    /// Of unit length, or zero.
    pub fn normal(&self, face: usize) -> DVec3 {
        area_vector(self.mesh.corners(face)).normalize_or_zero()
    }

    pub fn corners_of(&self, faces: &[u32]) -> impl Iterator<Item = [DVec3; 3]> {
        faces.iter().map(|&face| self.mesh.corners(face as usize))
    }

    pub fn bounds_of(&self, faces: &[u32]) -> Bounds {
        Bounds::of(self.corners_of(faces).flatten())
    }

    pub fn surface_of(&self, faces: &[u32]) -> Surface {
        Surface::new(self.corners_of(faces))
    }

    pub fn edges(&self) -> Rc<Edges> {
        Rc::clone(self.edges.get_or_init(|| Rc::new(Edges::of(&self.mesh))))
    }

    fn stored(&self, position: DVec3) -> DVec3 {
        match self.lengths.step > 0.0 {
            true => position.as_vec3().as_dvec3(),
            false => position,
        }
    }

    /// Adds a point, rounded as the file will round it.
    pub fn add_point(&mut self, position: DVec3) -> u32 {
        self.mesh.positions.push(self.stored(position));
        self.mesh.positions.len() as u32 - 1
    }

    pub fn move_point(&mut self, point: u32, position: DVec3) {
        self.mesh.positions[point as usize] = self.stored(position);
    }

    /// Adds a face, unless it repeats a point.
    pub fn push(&mut self, corners: [u32; 3], lineage: Lineage) {
        if !is_collapsed(corners) {
            self.edges.take();
            self.mesh.triangles.push(corners);
            self.lineages.push(lineage);
        }
    }

    /// Adds a part of `face`, whose own corners keep their vertices.
    pub fn push_part_of(&mut self, face: usize, corners: [u32; 3]) {
        let (whole, mut lineage) = (self.mesh.triangles[face], self.lineages[face]);
        let kept = |point| whole.iter().position(|&corner| corner == point);
        lineage.vertices = corners.map(|at| kept(at).map_or(NO_VERTEX, |at| lineage.vertices[at]));
        self.push(corners, lineage);
    }

    /// Removes `faces`, and returns how many there were. The others keep their order.
    pub fn remove(&mut self, faces: impl IntoIterator<Item = u32>) -> usize {
        let mut is_gone = vec![false; self.face_count()];
        faces
            .into_iter()
            .for_each(|face| is_gone[face as usize] = true);
        if !is_gone.contains(&true) {
            return 0;
        }
        self.edges.take();
        let (mut first, mut second) = (is_gone.iter(), is_gone.iter());
        self.mesh.triangles.retain(|_| first.next() == Some(&false));
        self.lineages.retain(|_| second.next() == Some(&false));
        is_gone.len() - self.face_count()
    }

    pub fn reverse(&mut self, face: usize) {
        self.edges.take();
        self.mesh.triangles[face].swap(1, 2);
        self.lineages[face].vertices.swap(1, 2);
        self.lineages[face].is_reversed ^= true;
    }

    /// Gives the faces of each point to the point `kept` for it. Those that collapse go.
    pub fn join(&mut self, mut kept: impl FnMut(u32) -> u32) {
        self.edges.take();
        let corners = self.mesh.triangles.as_flattened_mut();
        corners.iter_mut().for_each(|point| *point = kept(*point));
        let faces = (0..).zip(&self.mesh.triangles);
        let collapsed = faces.filter_map(|(face, &corners)| is_collapsed(corners).then_some(face));
        self.remove(Vec::from_iter(collapsed));
    }

    /// Takes the faces of `new`, which was cut from ours. Returns how many of ours are not whole.
    pub fn replace(&mut self, new: Resurfaced) -> usize {
        let old = std::mem::take(&mut self.mesh);
        let lineages = std::mem::take(&mut self.lineages);
        let mut welder = Welder::new(new.mesh.positions.len(), position_key);
        let mut points = vec![NO_VERTEX; new.mesh.positions.len()];
        let mut parts = vec![0_u32; lineages.len()];
        self.edges.take();
        for (triangle, (face, is_turned)) in new.mesh.triangles.iter().zip(new.origins) {
            let (whole, mut lineage) = (old.corners(face as usize), lineages[face as usize]);
            let positions = triangle.map(|at| new.mesh.positions[at as usize]);
            let kept = |at| whole.iter().position(|&corner| corner == at);
            lineage.vertices =
                positions.map(|at| kept(at).map_or(NO_VERTEX, |at| lineage.vertices[at]));
            lineage.is_reversed ^= is_turned;
            let is_whole = positions.iter().all(|at| whole.contains(at));
            parts[face as usize] += u32::from(is_whole);
            let corners = triangle.map(|at| {
                let point = &mut points[at as usize];
                if *point == NO_VERTEX {
                    *point = welder.insert(self.stored(new.mesh.positions[at as usize]));
                }
                *point
            });
            self.push(corners, lineage);
        }
        self.mesh.positions = welder.into_vertices();
        parts.iter().filter(|&&whole| whole == 0).count()
    }
}
