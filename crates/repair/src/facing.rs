//! Which way the audit wants shells to face.

use seastack_audit::{Shell, Subject};
use seastack_mesh::glam::{DAffine3, DVec3};
use seastack_mesh::{Surface, Up, area_vector};

use crate::draft::{Draft, centre};

/// Faces of a body that are looked for.
const PROBES: usize = 32;
/// How far from a face it is looked for, in tolerances of the audit.
const REACH: f64 = 8.0;
/// Above this cosine, two faces look the same way.
const ALIKE: f64 = 0.9;

/// The faces of some shells of a model, in its file's axes.
pub(crate) struct Marked {
    surface: Surface,
    reach: f64,
}

impl Marked {
    fn of(subject: &Subject, up: Up, is_marked: impl Fn(&Shell) -> bool) -> Self {
        let shells = subject.shells().iter().filter(|shell| is_marked(shell));
        let faces = shells.flat_map(|shell| shell.mesh().faces());
        Self {
            surface: Surface::new(faces.map(|face| face.map(|at| Up::Z.turn(up, at)))),
            reach: REACH * subject.tolerance(),
        }
    }

    /// Whether most of `faces` lie on these and look the same way, in any of their `places`.
    pub fn has(&self, draft: &Draft, faces: &[u32], places: &[DAffine3]) -> bool {
        let normal = |corners| area_vector(corners).normalize_or_zero();
        let probes = faces.iter().step_by(faces.len().div_ceil(PROBES));
        places.iter().any(|place| {
            let is_there = |&&face: &&u32| {
                let stored = draft.mesh().corners(face as usize);
                let corners = stored.map(|at| place.transform_point3(at));
                let front: DVec3 = normal(corners) * place.matrix3.determinant().signum();
                (self.surface.nearest(centre(corners), self.reach))
                    .is_some_and(|hit| normal(self.surface.faces()[hit.face]).dot(front) > ALIKE)
            };
            2 * probes.clone().filter(is_there).count() > probes.len()
        })
    }
}

pub(crate) struct Facing {
    /// Rooms, skies and outlines.
    pub meant: Marked,
    /// Open shells that are inside out.
    pub everted: Marked,
}

impl Facing {
    /// `up` is the axis that points up in the file of `subject`.
    pub fn of(subject: &Subject, up: Up) -> Self {
        Self {
            meant: Marked::of(subject, up, |shell| subject.may_face_inward(shell)),
            everted: Marked::of(subject, up, |shell| subject.is_everted(shell)),
        }
    }
}
