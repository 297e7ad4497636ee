//! The rule that rock shows the beds of its geology.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh};
use serde::Deserialize;

use crate::{Gate, GateError, Limit, Measurement, Subject};

/// A colour is stored in steps, and a vertex on a parting may round into the next bed.
const HARDNESS_SLACK: f64 = 0.01;
const LEAST_SHARE: f64 = 0.9;

/// Holds when the vertex nearest to each probe has the probe's hardness in the alpha of its colour.
/// Beds then run on into any other piece that is held to the same geology.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Beds {
    /// The x, y and z of each, and the hardness of the bed there.
    probes: Vec<[f64; 4]>,
}

impl Gate for Beds {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        if self.probes.is_empty() {
            let why = "there are no probes; list [x, y, z, hardness] for each";
            return Err(GateError::Unmeasurable(why.into()));
        }
        let meshes = subject.model().parts.iter().map(|part| &part.mesh);
        let meshes = Vec::from_iter(meshes.filter(|mesh| !mesh.colors.is_empty()));
        let boxes = meshes
            .iter()
            .map(|it| Bounds::of(it.positions.iter().copied()));
        let tree = Bvh::new(&Vec::from_iter(boxes));
        let agrees = |&&[x, y, z, hardness]: &&[f64; 4]| {
            let (probe, mut nearest) = (DVec3::new(x, y, z), (f64::INFINITY, f64::NAN));
            let apart = |to: &Bounds| probe.distance_squared(probe.max(to.min).min(to.max));
            tree.search(f64::INFINITY, apart, |mesh| {
                for (at, colour) in meshes[mesh].positions.iter().zip(&meshes[mesh].colors) {
                    if at.distance_squared(probe) < nearest.0 {
                        nearest = (at.distance_squared(probe), colour[3].into());
                    }
                }
                nearest.0
            });
            (nearest.1 - hardness).abs() <= HARDNESS_SLACK
        };
        let share = self.probes.iter().filter(agrees).count() as f64 / self.probes.len() as f64;
        let (what, limit) = ("probes at the geology's bed", Limit::at_least(LEAST_SHARE));
        Ok(vec![subject.of_whole(what, limit, share)])
    }
}
