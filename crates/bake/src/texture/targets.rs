//! Finds the face of a detailed model that a point of a plain one stands for.

use glam::DVec3;
use seastack_mesh::{Barycentric, Bounds, Bvh, twin_half_edges};

use super::source::Source;
use crate::weld::NONE;

/// The most faces that are walked over from a hint, before the tree is searched.
const MAX_WALK: usize = 5;

/// A face of a [`Source`], ready for finding points on it.
pub(super) struct Target {
    pub source: usize,
    pub face: usize,
    pub triangle: Barycentric,
    /// The face beyond the edge that is opposite each corner, or [`NONE`].
    beyond: [u32; 3],
}

impl Target {
    #[inline]
    pub fn position(&self, weights: DVec3) -> DVec3 {
        let [a, b, c] = *self.triangle.corners();
        a + (b - a) * weights.y + (c - a) * weights.z
    }
}

/// The faces of the sources that one part of the plain model stands for.
pub(super) struct Targets {
    pub faces: Vec<Target>,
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
            for (face, triangle) in mesh.faces().map(Barycentric::new).enumerate() {
                if triangle.normal().is_finite() {
                    numbers[face] = faces.len() as u32;
                    faces.push(Target {
                        source,
                        face,
                        triangle,
                        beyond: [1, 2, 0].map(|edge| twins[3 * face + edge]),
                    });
                }
            }
            for twin in faces[first..].iter_mut().flat_map(|face| &mut face.beyond) {
                *twin = numbers.get(*twin as usize / 3).copied().unwrap_or(NONE);
            }
        }
        let bounds = |face: &Target| Bounds::of(*face.triangle.corners());
        let boxes: Vec<_> = faces.iter().map(bounds).collect();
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
            let weights = here.triangle.weights(point);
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
            let nearest = face.triangle.nearest(point);
            let (weights, squared) = (nearest.weights, nearest.distance_squared);
            if face.triangle.normal().dot(normal) > 0.0 {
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
                let height = (point - face.triangle.corners()[0]).dot(face.triangle.normal());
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
