//! What a set of faces encloses.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Surface, area_vector};

use crate::draft::Draft;

/// Three directions, far from each other, that no everyday face or edge lies along.
const PROBES: [DVec3; 3] = [
    DVec3::new(0.817, 0.463, 0.344),
    DVec3::new(-0.659, 0.701, -0.273),
    DVec3::new(-0.151, -0.887, 0.436),
];

/// The most that a sharp corner moves, in lifts.
const LONGEST_STRIDE: f64 = 4.0;

pub(crate) struct Bulk {
    pub area: f64,
    /// Negative if the faces look inward. If they are open, it is taken from their middle.
    pub volume: f64,
    /// The area of their holes as seen from one side, as a share of their own: 0 for a closed
    /// shell or a tube, a half for a hemisphere and 1 for a flat sheet.
    pub openness: f64,
    pub bounds: Bounds,
}

impl Bulk {
    pub fn of(draft: &Draft, faces: &[u32]) -> Self {
        let bounds = draft.bounds_of(faces);
        let origin = bounds.centre();
        let (mut doubled, mut six_volumes) = (0.0, 0.0);
        let (mut across, mut moment) = (DVec3::ZERO, DVec3::ZERO);
        for corners in draft.corners_of(faces) {
            let normal = area_vector(corners);
            let centre = corners.iter().sum::<DVec3>() / 3.0 - origin;
            doubled += normal.length();
            six_volumes += normal.dot(centre);
            across += normal;
            moment += centre * normal.length();
        }
        let doubled = doubled.max(f64::MIN_POSITIVE);
        Self {
            area: doubled / 2.0,
            volume: (six_volumes - across.dot(moment / doubled)) / 6.0,
            openness: across.length() / doubled,
            bounds,
        }
    }

    /// The mean distance from one side to the other.
    pub fn thickness(&self) -> f64 {
        2.0 * self.volume.abs() / self.area
    }
}

/// Whether `surface`, which may have holes and look either way, goes round `point`.
pub(crate) fn surrounds(surface: &Surface, point: DVec3) -> bool {
    let agrees = |direction: &&DVec3| surface.winding(point, direction.normalize()) != 0;
    surface.bounds().contains(point) && PROBES.iter().filter(agrees).count() >= 2
}

/// Whether `point` is within `surface`, or no farther from it than `tolerance`.
pub(crate) fn holds(surface: &Surface, point: DVec3, tolerance: f64) -> bool {
    surface.nearest(point, tolerance).is_some() || surrounds(surface, point)
}

/// A short move that goes along each normal by its lift.
pub(crate) fn stride(lifts: &[(DVec3, f64)]) -> DVec3 {
    let longest = lifts.iter().map(|one| one.1).fold(0.0, f64::max);
    let twice = lifts.iter().chain(lifts);
    let stride = twice.fold(DVec3::ZERO, |stride, &(normal, lift)| {
        stride + normal * (lift - stride.dot(normal)).max(0.0)
    });
    stride.clamp_length_max(LONGEST_STRIDE * longest)
}
