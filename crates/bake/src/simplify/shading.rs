//! The normals of a level: flat faces stay flat, and none leans far from its face.

use glam::{DVec3, Vec3};
use seastack_mesh::Groups;

use super::collapse::Collapser;
use super::inspect::Shape;
use super::looks::Looks;
use super::price::FLAT_COSINE;

/// The cosine of 55°. A shading normal that leans farther from its face shows as a dark smear.
const SMOOTH_AGREEMENT: f32 = 0.57;
/// The cosine of 10°. A face that is shaded flat gets a new normal once it has turned farther.
const FLAT_AGREEMENT: f32 = 0.985;
/// The most flat faces at a point that are looked at, which keeps fans linear.
const MAX_FLATS: usize = 16;

pub(super) struct Shading<'a> {
    mesh: &'a Collapser<'a>,
    looks: &'a Looks,
    shape: Shape<'a>,
    /// For each point, the normals of the model's faces there that are shaded flat.
    flats: Groups<Vec3>,
    /// For each shell, whether it has lost no face.
    is_whole: Vec<bool>,
}

fn facing([a, b, c]: [DVec3; 3]) -> Vec3 {
    (b - a).cross(c - a).normalize_or_zero().as_vec3()
}

impl<'a> Shading<'a> {
    pub fn new(mesh: &'a Collapser<'a>, looks: &'a Looks, shape: Shape<'a>) -> Self {
        let joined = mesh.joined;
        let mut shading = Self {
            mesh,
            looks,
            shape,
            flats: Groups::default(),
            is_whole: vec![true; joined.shells.len()],
        };
        let mut flats = Vec::new();
        for face in (0..joined.faces.len() as u32).filter(|_| !looks.is_bare()) {
            shading.is_whole[joined.shell_of_face(face) as usize] &= shape.has(face);
            if shading.first_agreement(face) >= FLAT_COSINE {
                let normal = looks.of(joined.vertices[face as usize][0]).normal;
                flats.extend(joined.faces[face as usize].map(|point| (point, normal)));
            }
        }
        shading.flats = Groups::new(joined.points.len(), flats.iter().copied());
        shading
    }

    /// The least cosine between a face of the model and its normals.
    fn first_agreement(&self, face: u32) -> f32 {
        let joined = self.mesh.joined;
        let (own, vertices) = (facing(joined.corners(face)), joined.vertices[face as usize]);
        let cosines = vertices.map(|vertex| self.looks.of(vertex).normal.dot(own));
        cosines.into_iter().fold(1.0, f32::min)
    }

    /// The normals at the corners of `face`.
    pub fn normals(&self, face: u32) -> [Vec3; 3] {
        let corner = |at: usize| self.mesh.corners[3 * face as usize + at];
        let own = [0, 1, 2].map(|at| self.looks.of(corner(at).normal).normal);
        let now = facing(self.shape.corners(face));
        // The normals of leaves are bent on purpose.
        if self.is_whole[self.mesh.joined.shell_of_face(face) as usize] || now == Vec3::ZERO {
            return own;
        }
        let points = self.mesh.fans.faces()[face as usize];
        let mut flats = (points.iter()).flat_map(|&at| self.flats.get(at).iter().take(MAX_FLATS));
        let is_changed = points != self.mesh.joined.faces[face as usize];
        let first = self.first_agreement(face);
        let (needed, fallback) = match flats.find(|flat| flat.dot(now) >= FLAT_AGREEMENT) {
            // It may have been a bevel, but it has come to lie in a flat side.
            Some(&flat) if is_changed => (FLAT_AGREEMENT, flat),
            _ if first >= FLAT_COSINE && own.iter().all(|it| it.dot(own[0]) >= FLAT_COSINE) => {
                (FLAT_AGREEMENT, now)
            }
            _ => (SMOOTH_AGREEMENT * (first.max(0.0) + 0.25).min(1.0), now),
        };
        own.map(|normal| {
            if normal.dot(now) < needed {
                fallback
            } else {
                normal
            }
        })
    }
}
