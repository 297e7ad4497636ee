//! Projects a plain model on to a detailed one that was modelled apart from it.
//!
//! The nearest face is the wrong one there: under a bolt it is the plate. So each texel looks
//! along its normal from outside, and takes what it sees first.

use glam::DVec3;
use seastack_mesh::{Model, Part, Surface};

use super::targets::{Target, Targets};
use crate::BakeError;

/// How far detail may stand off the plain model, or sink into it, as a share of its diagonal.
const REACH: f64 = 0.05;
/// Faces beyond this many times the reach belong to something else.
const FAR: f64 = 4.0;
/// Rays start this share of the reach past a face, so that they do not meet it again.
const STEP: f64 = 1e-4;
/// The most backs of faces that one ray passes through.
const MAX_BACKS: usize = 4;
/// The faces that are tried, to tell whether two models lie on each other.
const FIT_SAMPLES: usize = 256;
/// They do if one of this many has the detailed model near it.
const FIT_RATIO: usize = 10;

/// A shell round the plain model, from which rays go in.
pub(super) struct Cage {
    plain: Surface,
    /// The faces of the targets, in their order.
    detailed: Surface,
    /// Metres.
    reach: f64,
}

impl Cage {
    pub fn new(low: &Model, targets: &Targets) -> Result<Self, BakeError> {
        let cage = Self {
            plain: Surface::new(low.parts.iter().flat_map(|part: &Part| part.mesh.faces())),
            detailed: Surface::new(targets.faces.iter().map(|face| *face.triangle.corners())),
            reach: low.bounds().size().length() * REACH,
        };
        let faces = cage.plain.faces();
        let tried = faces.iter().step_by(faces.len() / FIT_SAMPLES + 1);
        let is_near = |face: &&[DVec3; 3]| {
            let centre = face.iter().sum::<DVec3>() / 3.0;
            cage.detailed.nearest(centre, cage.far()).is_some()
        };
        match tried.clone().filter(is_near).count() * FIT_RATIO >= tried.count() {
            true => Ok(cage),
            false => Err(BakeError::Apart),
        }
    }

    /// Metres beyond which a face is no detail of the plain model.
    pub fn far(&self) -> f64 {
        self.reach * FAR
    }

    /// The outermost face over `point` that looks along `normal`, and the weights of the hit.
    pub fn project<'a>(
        &self,
        targets: &'a Targets,
        point: DVec3,
        normal: DVec3,
    ) -> Option<(&'a Target, DVec3)> {
        let step = self.reach * STEP;
        let clear = |way: DVec3, most: f64| {
            let hit = self.plain.ray(point + way * step, way, most);
            hit.map_or(most, |hit| hit.distance)
        };
        // Half of a gap belongs to the face across it, as between two fingers.
        let mut height = clear(normal, 2.0 * self.reach) / 2.0 + step;
        let depth = clear(-normal, self.reach);
        for _ in 0..=MAX_BACKS {
            let start = point + normal * height;
            let hit = self.detailed.ray(start, -normal, height + depth)?;
            let target = &targets.faces[hit.face];
            if target.triangle.normal().dot(normal) > 0.0 {
                return Some((target, target.triangle.nearest(hit.position).weights));
            }
            height -= hit.distance + step;
        }
        None
    }
}
