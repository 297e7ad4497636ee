//! From a draft back to the pieces that it was made of, with each vertex's attributes.

use std::collections::HashMap;

use seastack_mesh::glam::{DAffine3, DVec3, Vec3};
use seastack_mesh::{Alpha, Barycentric, Groups, Material, Mesh, area_vector};

use crate::clean::width;
use crate::draft::{Draft, NO_VERTEX};
use crate::{Change, Changes};

/// A normal points against a face below this cosine, as the gate `winding` has it.
const AGAINST: f64 = -0.5;
/// An added face keeps the normal of its rim above this cosine, and is otherwise flat.
const SMOOTH: f32 = 0.7;
/// How far the length of a normal may be from 1. Storing it in 8 bits moves it by less.
const LENGTH_SLACK: f32 = 0.02;
/// A corner with less weight adds nothing to a blend.
const LEAST_WEIGHT: f64 = 1e-6;

/// The new vertices and faces of a piece.
pub(crate) struct Edit {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

/// A vertex, as a blend of given ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Vertex {
    /// The heaviest is first.
    pub sources: [u32; 3],
    pub weights: [f64; 3],
    /// Unless it is that of the first source.
    pub position: Option<DVec3>,
    /// Unless it is that of the first source.
    pub normal: Option<Vec3>,
    /// Whether the normal was reversed, so that the tangent's sign must be too.
    pub is_turned: bool,
}

impl Vertex {
    fn kept(vertex: u32) -> Self {
        Self {
            sources: [vertex; 3],
            weights: [1.0, 0.0, 0.0],
            position: None,
            normal: None,
            is_turned: false,
        }
    }

    /// The point of a face of `given` that is nearest to `position`.
    fn within(given: &Mesh, face: u32, position: DVec3) -> Self {
        let weights = Barycentric::new(given.corners(face as usize))
            .nearest(position)
            .weights;
        let corners = given.triangles[face as usize];
        let mut shares = [0, 1, 2].map(|at| (weights[at], corners[at]));
        shares.sort_by(|a, b| b.0.total_cmp(&a.0));
        let first = shares[0].1;
        let shares = shares.map(|share| {
            if share.0 < LEAST_WEIGHT {
                (0.0, first)
            } else {
                share
            }
        });
        let total: f64 = shares.iter().map(|share| share.0).sum();
        Self {
            sources: shares.map(|share| share.1),
            weights: shares.map(|share| share.0 / total),
            ..Self::kept(first)
        }
    }

    pub fn is_blended(&self) -> bool {
        self.weights[1] > 0.0
    }

    /// The `value` of each source, weighted.
    pub fn blend<const N: usize>(&self, value: impl Fn(usize) -> [f64; N]) -> [f64; N] {
        let values = self.sources.map(|source| value(source as usize));
        std::array::from_fn(|axis| (0..3).map(|at| self.weights[at] * values[at][axis]).sum())
    }

    /// Equal for vertices that can be one.
    fn key(&self, point: u32) -> [u32; 7] {
        let (mut sources, normal) = (self.sources, self.normal.unwrap_or_default());
        sources.sort_unstable();
        let ([a, b, c], [x, y, z]) = (sources, normal.to_array().map(f32::to_bits));
        [a, b, c, point, x, y, z]
    }
}

/// What must be known of a piece to judge its vertices.
#[derive(Clone, Copy, Default)]
pub(crate) struct Traits {
    /// Whether the audit had nothing against its normals, which on cards may point anywhere.
    pub is_excused: bool,
    /// Whether its material is that of leaves and the like.
    pub is_card: bool,
    /// Whether what is behind it shows.
    pub is_clear: bool,
    /// Whether other pieces use the vertices that it does not.
    pub shares_vertices: bool,
    /// Whether it has morph targets.
    pub morphs: bool,
}

impl Traits {
    /// Those that follow from `material`, in a model that `is_miswound` or not.
    pub fn of(material: Option<&Material>, is_miswound: bool) -> Self {
        let is_clear = material.is_some_and(|one| one.alpha != Alpha::Opaque);
        let is_card = is_clear || material.is_some_and(|one| one.double_sided);
        Self {
            is_excused: !is_miswound,
            is_card,
            is_clear,
            ..Self::default()
        }
    }
}

/// The edit that gives each of `pieces` its faces in `draft`; `None` if it has them already.
pub(crate) fn edits(
    draft: &Draft,
    pieces: &[Mesh],
    traits: &[Traits],
    changes: &mut Changes,
) -> Vec<Option<Edit>> {
    let owners = Vec::from_iter((0..draft.face_count()).map(|face| draft.lineage(face).piece));
    let faces = Groups::by_key(pieces.len(), &owners);
    let edit =
        |(piece, (given, &traits))| Edit::of(draft, faces.get(piece), given, traits, changes);
    (0..).zip(pieces.iter().zip(traits)).map(edit).collect()
}

impl Edit {
    fn of(
        draft: &Draft,
        faces: &[u32],
        given: &Mesh,
        traits: Traits,
        changes: &mut Changes,
    ) -> Option<Self> {
        if given.triangles.is_empty() {
            return None;
        }
        let mut normals = Normals::new(draft, faces, given, traits);
        // Given vertices keep their order, and new ones follow.
        let mut vertices: Vec<Option<Vertex>> = vec![None; given.positions.len()];
        let mut numbers = HashMap::new();
        let mut triangles = Vec::with_capacity(faces.len());
        for face in faces.iter().map(|&face| face as usize) {
            let (lineage, points) = (draft.lineage(face), draft.mesh().triangles[face]);
            let mut corners = [0, 1, 2].map(|corner| {
                let position = draft.position(points[corner]);
                let mut vertex = match lineage.vertices[corner] {
                    NO_VERTEX => Vertex::within(given, lineage.face, position),
                    kept => Vertex::kept(kept),
                };
                let is_there = given.positions[vertex.sources[0] as usize] == position;
                vertex.position = (!is_there).then_some(position);
                vertex
            });
            normals.mend(face, &mut corners);
            triangles.push([0, 1, 2].map(|corner| {
                let (vertex, own) = (corners[corner], corners[corner].sources[0]);
                if !vertex.is_blended() && *vertices[own as usize].get_or_insert(vertex) == vertex {
                    return own;
                }
                *numbers
                    .entry(vertex.key(points[corner]))
                    .or_insert_with(|| {
                        vertices.push(Some(vertex));
                        vertices.len() as u32 - 1
                    })
            }));
        }
        normals.turn_contrary(faces, &triangles, &mut vertices);
        changes.add(
            Change::Normals,
            normals.is_mended.iter().filter(|&&is| is).count(),
        );
        let has_unused =
            !traits.shares_vertices && changes.add(Change::UnusedVertices, unused(given));
        let is_kept =
            |(at, vertex): (u32, &Option<Vertex>)| vertex.is_none_or(|one| one == Vertex::kept(at));
        if !has_unused && triangles == given.triangles && (0..).zip(&vertices).all(is_kept) {
            return None;
        }
        let mut next = 0..;
        let numbers = Vec::from_iter(
            vertices
                .iter()
                .map(|vertex| vertex.and_then(|_| next.next())),
        );
        for corner in triangles.as_flattened_mut() {
            *corner = numbers[*corner as usize].unwrap_or_default();
        }
        Some(Self {
            vertices: vertices.into_iter().flatten().collect(),
            triangles,
        })
    }

    /// The given vertex that each of ours is most like.
    pub fn sources(&self) -> Vec<u32> {
        self.vertices
            .iter()
            .map(|vertex| vertex.sources[0])
            .collect()
    }

    /// The same edit of a piece with no normals, after both are moved by `transform`.
    pub fn transformed(mut self, transform: DAffine3) -> Self {
        let moved = self
            .vertices
            .iter_mut()
            .filter_map(|vertex| vertex.position.as_mut());
        moved.for_each(|position| *position = transform.transform_point3(*position));
        if transform.matrix3.determinant() < 0.0 {
            self.triangles.iter_mut().for_each(|face| face.swap(1, 2));
        }
        self
    }
}

fn unused(mesh: &Mesh) -> usize {
    let mut is_unused = vec![true; mesh.positions.len()];
    for &vertex in mesh.triangles.as_flattened() {
        if let Some(is_unused) = is_unused.get_mut(vertex as usize) {
            *is_unused = false;
        }
    }
    is_unused.iter().filter(|&&is| is).count()
}

/// Whether `normal` points against `face`. Rounding decides which way a hair looks.
fn is_against(draft: &Draft, face: usize, normal: Vec3) -> bool {
    let (corners, normal) = (draft.mesh().corners(face), normal.as_dvec3());
    let across = area_vector(corners);
    across.dot(normal) < 0.0
        && across.dot(normal) < AGAINST * across.length() * normal.length()
        && width(corners) > draft.lengths.flush / 2.0
}

/// Keeps each normal that is sound, and fits the face that it is now on.
struct Normals<'a> {
    draft: &'a Draft,
    given: &'a [Vec3],
    bends_normals: bool,
    /// For each given vertex: the mean normal of its faces,
    means: Vec<Vec3>,
    /// whether its own points against them all,
    is_contrary: Vec<bool>,
    /// and whether its own was at fault.
    is_mended: Vec<bool>,
}

impl<'a> Normals<'a> {
    fn new(draft: &'a Draft, faces: &[u32], given: &'a Mesh, traits: Traits) -> Self {
        let given = &given.normals[..];
        let mut sums = vec![DVec3::ZERO; given.len()];
        let bends_normals = traits.is_excused && (traits.is_card || !draft.edges().is_closed());
        let mut is_contrary = vec![!bends_normals; given.len()];
        for face in faces
            .iter()
            .filter(|_| !given.is_empty())
            .map(|&face| face as usize)
        {
            let (lineage, corners) = (draft.lineage(face), draft.mesh().corners(face));
            let across = area_vector(corners);
            let kept = lineage
                .vertices
                .iter()
                .filter(|&&at| at != NO_VERTEX && !lineage.is_added);
            for vertex in kept.map(|&at| at as usize) {
                sums[vertex] += across;
                is_contrary[vertex] &= is_against(draft, face, given[vertex]);
            }
        }
        Self {
            draft,
            given,
            bends_normals,
            is_contrary: is_contrary
                .iter()
                .zip(&sums)
                .map(|(&is, &sum)| is && sum != DVec3::ZERO)
                .collect(),
            means: sums
                .iter()
                .map(|sum| sum.normalize_or_zero().as_vec3())
                .collect(),
            is_mended: vec![false; given.len()],
        }
    }

    /// The normal of a given vertex, made sound by itself.
    fn sound(&self, vertex: usize) -> Vec3 {
        let given = self.given[vertex];
        let unit = match (given.length() - 1.0).abs() <= LENGTH_SLACK {
            true => given,
            false => given.normalize_or(self.means[vertex]),
        };
        if self.is_contrary[vertex] {
            -unit
        } else {
            unit
        }
    }

    /// Reverses the normals that point against all the faces which are left to their vertices.
    fn turn_contrary(
        &self,
        faces: &[u32],
        triangles: &[[u32; 3]],
        vertices: &mut [Option<Vertex>],
    ) {
        if self.given.is_empty() || self.bends_normals {
            return;
        }
        let normal = |vertex: Vertex| {
            vertex
                .normal
                .unwrap_or(self.given[vertex.sources[0] as usize])
        };
        let mut is_contrary = vec![true; vertices.len()];
        for (&face, corners) in faces.iter().zip(triangles) {
            for at in corners.map(|at| at as usize) {
                is_contrary[at] &= vertices[at]
                    .is_some_and(|one| is_against(self.draft, face as usize, normal(one)));
            }
        }
        let contrary = vertices
            .iter_mut()
            .zip(is_contrary)
            .filter_map(|(one, is)| one.as_mut().filter(|_| is));
        for vertex in contrary {
            (vertex.normal, vertex.is_turned) = (Some(-normal(*vertex)), !vertex.is_turned);
        }
    }

    fn mend(&mut self, face: usize, corners: &mut [Vertex; 3]) {
        if self.given.is_empty() {
            return;
        }
        let lineage = self.draft.lineage(face);
        let flat = self.draft.normal(face).normalize_or(DVec3::Z).as_vec3();
        let mut normals = corners.map(|vertex| match vertex.is_blended() {
            true => DVec3::from(vertex.blend(|at| self.sound(at).as_dvec3().to_array()))
                .as_vec3()
                .normalize_or(flat),
            false => Some(self.sound(vertex.sources[0] as usize))
                .filter(|&one| one != Vec3::ZERO)
                .unwrap_or(flat),
        });
        let is_against = |&normal: &Vec3| is_against(self.draft, face, normal);
        if lineage.is_added {
            normals = normals.map(|normal| {
                if normal.dot(flat) > SMOOTH {
                    normal
                } else {
                    flat
                }
            });
        } else if lineage.is_reversed && normals.iter().sum::<Vec3>().dot(flat) < 0.0 {
            normals = normals.map(|normal| -normal);
        } else if !self.bends_normals && normals.iter().all(is_against) {
            normals = [flat; 3];
        }
        for (vertex, normal) in corners.iter_mut().zip(normals) {
            let source = vertex.sources[0] as usize;
            if normal != self.given[source] {
                vertex.normal = Some(normal);
                vertex.is_turned = normal.dot(self.given[source]) < 0.0;
                self.is_mended[source] |=
                    !vertex.is_blended() && !lineage.is_added && !lineage.is_reversed;
            }
        }
    }
}
