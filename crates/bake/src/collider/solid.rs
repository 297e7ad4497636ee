//! The material of a mesh, as far as it has any.

use glam::{DVec3, dvec3};
use seastack_mesh::{Mesh, Surface, Topology};

use crate::weld::area_vector;

/// These and their opposites are about evenly spread, and run along no edge that modellers favour.
const DIRECTIONS: [DVec3; 7] = [
    dvec3(1.0, 0.013, 0.021),
    dvec3(-0.017, 1.0, 0.011),
    dvec3(0.019, -0.023, 1.0),
    dvec3(0.61, 0.53, 0.59),
    dvec3(-0.55, 0.63, 0.54),
    dvec3(0.57, -0.52, 0.64),
    dvec3(-0.62, -0.58, 0.51),
];

/// Faces that may be open, overlap or be inside out, with an answer to what is inside them.
pub(super) struct Solid {
    /// The faces that have an area.
    pub surface: Surface,
    is_watertight: bool,
}

impl Solid {
    /// `mesh` is welded.
    pub fn new(mesh: &Mesh) -> Self {
        let topology = Topology::of(mesh);
        let is_inside_out = topology.boundary_edges().is_empty() && mesh.volume() < 0.0;
        let outward = |[a, b, c]: [DVec3; 3]| if is_inside_out { [a, c, b] } else { [a, b, c] };
        let faces = mesh.faces().filter(|&face| area(face) > 0.0);
        Self {
            surface: Surface::new(faces.map(outward)),
            is_watertight: topology.is_watertight(),
        }
    }

    /// Whether `point` is behind the surface in most directions. So a crate with no bottom has an
    /// inside, and a sheet has none.
    pub fn contains(&self, point: DVec3) -> bool {
        if self.is_watertight {
            return self.surface.contains(point);
        }
        let all = DIRECTIONS.into_iter().flat_map(|along| [along, -along]);
        let mut open = all.filter(|&along| self.surface.winding(point, along) <= 0);
        open.nth(DIRECTIONS.len() - 1).is_none()
    }
}

pub(super) fn area(face: [DVec3; 3]) -> f64 {
    area_vector(face).length() / 2.0
}
