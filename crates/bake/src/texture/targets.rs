//! Finds the face of a detailed model that a point of a plain one stands for.

use glam::DVec3;
use seastack_mesh::{Bounds, Bvh, twin_half_edges};

use super::layout::clamped;
use super::source::Source;
use crate::weld::NONE;

/// The most faces that are walked over from a hint, before the tree is searched.
const MAX_WALK: usize = 5;

/// A face of a [`Source`], ready for finding points on it.
pub(super) struct Target {
    pub source: usize,
    pub face: usize,
    corners: [DVec3; 3],
    normal: DVec3,
    /// The gradients of the second and third barycentric weights.
    gradients: [DVec3; 2],
    /// The face beyond the edge that is opposite each corner, or [`NONE`].
    beyond: [u32; 3],
}

impl Target {
    /// How the barycentric weights change over `offset`.
    #[inline]
    pub fn shift(&self, offset: DVec3) -> DVec3 {
        let [second, third] = self.gradients.map(|gradient| gradient.dot(offset));
        DVec3::new(-second - third, second, third)
    }

    /// The barycentric weights of the point of the face nearest to `point`, and the square of its
    /// distance.
    #[inline]
    fn nearest(&self, point: DVec3) -> (DVec3, f64) {
        let offset = point - self.corners[0];
        let weights = DVec3::X + self.shift(offset);
        if weights.cmpge(DVec3::ZERO).all() {
            let height = offset.dot(self.normal);
            return (weights, height * height);
        }
        let mut best = (clamped(weights), f64::INFINITY);
        for (from, to, opposite) in [(0, 1, 2), (1, 2, 0), (2, 0, 1)] {
            if weights[opposite] < 0.0 {
                let edge = self.corners[to] - self.corners[from];
                let offset = point - self.corners[from];
                let along = (offset.dot(edge) / edge.length_squared()).clamp(0.0, 1.0);
                let squared = offset.distance_squared(edge * along);
                if squared < best.1 {
                    best = (
                        DVec3::AXES[from] * (1.0 - along) + DVec3::AXES[to] * along,
                        squared,
                    );
                }
            }
        }
        best
    }
}

/// The faces of the sources that one part of the plain model stands for.
pub(super) struct Targets {
    faces: Vec<Target>,
    tree: Bvh,
}

impl Targets {
    /// A face that looks the other way counts as this many times as far, squared, so that the
    /// back of a thin wall is taken only for want of anything else.
    const BACK_PENALTY: f64 = 100.0;

    pub fn new(sources: &[Source<'_>], chosen: &[usize]) -> Self {
        let mut faces = Vec::new();
        for &source in chosen {
            let (mesh, first) = (&sources[source].mesh, faces.len());
            let twins = twin_half_edges(mesh.positions.len(), &mesh.triangles);
            let mut numbers = vec![NONE; mesh.triangles.len()];
            for (face, corners @ [a, b, c]) in mesh.faces().enumerate() {
                let (normal, doubled_area) = (b - a).cross(c - a).normalize_and_length();
                if doubled_area > 0.0 {
                    let gradients = [(c - a).cross(normal), normal.cross(b - a)];
                    let gradients = gradients.map(|gradient| gradient / doubled_area);
                    numbers[face] = faces.len() as u32;
                    faces.push(Target {
                        source,
                        face,
                        corners,
                        normal,
                        gradients,
                        beyond: [1, 2, 0].map(|edge| twins[3 * face + edge]),
                    });
                }
            }
            for twin in faces[first..].iter_mut().flat_map(|face| &mut face.beyond) {
                *twin = numbers.get(*twin as usize / 3).copied().unwrap_or(NONE);
            }
        }
        let boxes: Vec<_> = faces.iter().map(|face| Bounds::of(face.corners)).collect();
        Self {
            faces,
            tree: Bvh::new(&boxes),
        }
    }

    /// The face that `point` is over, or one on the way to it from `face`.
    #[inline]
    fn walk(&self, mut face: usize, point: DVec3) -> usize {
        for _ in 0..MAX_WALK {
            let here = &self.faces[face];
            let weights = DVec3::X + here.shift(point - here.corners[0]);
            let farthest = weights.min_position();
            if weights[farthest] > 0.0 || here.beyond[farthest] == NONE {
                break;
            }
            face = here.beyond[farthest] as usize;
        }
        face
    }

    /// The nearest face that looks along `normal`, and the weights of the nearest point on it.
    ///
    /// `hint` is the index of a face that is likely to be near, and becomes that of the face
    /// found. If `point` is over it or a face beside it, and within `close` metres, nothing else
    /// is tried.
    pub fn find(
        &self,
        point: DVec3,
        normal: DVec3,
        close: f64,
        hint: &mut usize,
    ) -> Option<(&Target, DVec3)> {
        let measure = |face: &Target| {
            let (weights, squared) = face.nearest(point);
            if face.normal.dot(normal) > 0.0 {
                (weights, squared)
            } else {
                (weights, (squared + close * close) * Self::BACK_PENALTY)
            }
        };
        *hint = self.walk((*hint).min(self.faces.len().checked_sub(1)?), point);
        let mut best = measure(&self.faces[*hint]);
        if best.1 > close * close || best.0.min_element() <= 0.0 {
            let here = Bounds::of([point]);
            let gap = |bounds: &Bounds| bounds.distance_squared(&here);
            self.tree.search(best.1, gap, |index| {
                let face = &self.faces[index];
                let height = (point - face.corners[0]).dot(face.normal);
                if height * height < best.1 {
                    let found = measure(face);
                    if found.1 < best.1 {
                        (best, *hint) = (found, index);
                    }
                }
                best.1
            });
        }
        Some((&self.faces[*hint], best.0))
    }
}
