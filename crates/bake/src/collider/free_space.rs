//! How much of a collider is thin air.

use glam::{DVec3, dvec3};
use rayon::prelude::*;
use seastack_mesh::{Mesh, Model};

use super::plane::{Plane, face_planes};
use super::solid::Solid;
use super::{evenly, surface};
use crate::error::check_model;

/// Enough for a share that is right to within a hundredth.
const SAMPLES: usize = 8192;
/// Steps whose multiples spread evenly over the unit cube: powers of the root of x⁴ = x + 1.
const SPREAD: DVec3 = dvec3(
    0.819_172_513_396_164_4,
    0.671_043_606_703_789_2,
    0.549_700_477_901_970_2,
);

/// The space that a collider blocks although the model leaves it free.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FreeSpace {
    /// Cubic metres inside the hulls and outside the model.
    pub volume: f64,
    /// That as a share of the volume of the hulls, 0 to 1.
    pub share: f64,
}

/// The free space in the `hulls` of a collider, which need not be convex, from evenly spread samples: the share is right to within
/// about a hundredth.
///
/// Space that is in several hulls, or in several shells of the model, counts once. An open model
/// holds the points that are behind its faces in most directions, so a crate with no bottom is
/// solid and a sheet is not. Hulls with no volume fill nothing, and a broken model holds nothing.
pub fn free_space_filled(model: &Model, hulls: &[Mesh]) -> FreeSpace {
    let whole = check_model(model).map(|()| surface(model, usize::MAX, None));
    let solid = Solid::new(&whole.unwrap_or_default());
    let is_sound = |hull: &&Mesh| hull.is_consistent() && hull.volume() > 0.0;
    let hulls: Vec<&Mesh> = hulls.iter().filter(is_sound).collect();
    let insides = Vec::from_iter(hulls.iter().map(|hull| Inside::of(hull)));

    let mut tetrahedra = Vec::new();
    for (index, &hull) in hulls.iter().enumerate() {
        let around = Mesh::from(hull.bounds());
        let hull = if insides[index].is_convex() {
            hull
        } else {
            &around
        };
        let apex = hull.bounds().centre();
        let apex = hull.centre_of_mass().unwrap_or(apex);
        tetrahedra.extend(hull.faces().map(|[a, b, c]| (index, [apex, a, b, c])));
    }
    let volume = |[apex, a, b, c]: [DVec3; 4]| (a - apex).dot((b - apex).cross(c - apex)) / 6.0;
    let volumes = Vec::from_iter(tetrahedra.iter().map(|one| volume(one.1).max(0.0)));
    let (picks, each) = evenly(&volumes, SAMPLES);

    let is_free = |(sample, &pick): (usize, &usize)| {
        let (hull, [apex, a, b, c]) = tetrahedra[pick];
        // The gaps between three sorted numbers are even over a tetrahedron.
        let mut cuts = (SPREAD * sample as f64 + 0.5).fract().to_array();
        cuts.sort_by(f64::total_cmp);
        let point = apex + (c - b) * cuts[0] + (b - a) * cuts[1] + (a - apex) * cuts[2];
        let is_held = insides[hull].is_convex() || insides[hull].holds(point);
        let is_first = is_held && !insides[..hull].iter().any(|other| other.holds(point));
        is_first.then(|| !solid.contains(point))
    };
    let counted: Vec<bool> = picks.par_iter().enumerate().filter_map(is_free).collect();
    let free = counted.iter().filter(|&&is_free| is_free).count() as f64;
    FreeSpace {
        volume: free * each,
        share: free / counted.len().max(1) as f64,
    }
}

enum Inside {
    Convex(Vec<Plane>),
    Other(Solid),
}

impl Inside {
    fn of(mesh: &Mesh) -> Self {
        /// The share of its diagonal by which rounding may dent a convex mesh.
        const DENT: f64 = 1e-4;
        let (planes, dent) = (face_planes(mesh), DENT * mesh.bounds().size().length());
        let is_behind = |&at: &DVec3| planes.iter().all(|plane| plane.height(at) <= dent);
        match mesh.positions.iter().all(is_behind) {
            true => Self::Convex(planes),
            false => Self::Other(Solid::new(mesh)),
        }
    }

    fn is_convex(&self) -> bool {
        matches!(self, Self::Convex(_))
    }

    fn holds(&self, point: DVec3) -> bool {
        match self {
            Self::Convex(planes) => planes.iter().all(|plane| plane.height(point) < 0.0),
            Self::Other(solid) => solid.contains(point),
        }
    }
}
