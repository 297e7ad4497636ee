//! Joining convex outlines into a mesh.

use std::collections::HashMap;

use seastack_mesh::Mesh;
use seastack_mesh::glam::DVec3;

/// A mesh that faces up, whose outlines share the vertices that they have in common.
pub(super) struct Sheet {
    /// Points that round to the same multiple of this many metres are one.
    tolerance: f64,
    known: HashMap<[i64; 3], u32>,
    pub mesh: Mesh,
}

impl Sheet {
    pub fn new(cell_side: f64) -> Self {
        let (known, mesh) = Default::default();
        let tolerance = 1e-5 * cell_side;
        Self {
            tolerance,
            known,
            mesh,
        }
    }

    pub fn add(&mut self, outline: &[DVec3]) {
        for at in 2..outline.len() {
            let [a, b, c] = [outline[0], outline[at - 1], outline[at]];
            // One that is thinner than the tolerance could turn over in 32 bits.
            let longest = (b - a).length().max((c - a).length());
            if (b - a).cross(c - a).z > 4.0 * self.tolerance * longest {
                let triangle = [a, b, c].map(|point| self.index(point));
                self.mesh.triangles.push(triangle);
            }
        }
    }

    fn index(&mut self, point: DVec3) -> u32 {
        let key = (point / self.tolerance + 0.37)
            .to_array()
            .map(|part| part as i64);
        *self.known.entry(key).or_insert_with(|| {
            self.mesh.positions.push(point);
            self.mesh.positions.len() as u32 - 1
        })
    }
}
