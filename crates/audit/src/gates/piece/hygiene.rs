//! The rule that a mesh is clean.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Coplanarity, Part, Topology, area_vector};
use serde::Deserialize;

use crate::{Gate, GateError, Measurement, Remedy, Selector, Shell, Subject};

/// A unit vector that no everyday row of vertices is square to.
const SWEEP: DVec3 = DVec3::new(
    0.433_012_701_892_219_3,
    0.559_016_994_374_947_5,
    std::f64::consts::FRAC_1_SQRT_2,
);

/// Holds when no shell has a faulty edge, a doubled or unused vertex or a face with no area.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hygiene {
    #[serde(default)]
    parts: Selector,
    /// Whether an edge with one face, or with two that are wound against each other, is faulty.
    #[serde(default)]
    closed: bool,
    /// Metres: vertices that are apart by no more are doubled. By default, a millionth of the
    /// model's diagonal.
    min_gap: Option<f64>,
    /// Square metres. By default, the square of `min_gap`.
    min_area: Option<f64>,
    /// When faces of different shells count as coplanar. Without it, they are not compared.
    coplanar: Option<Coplanar>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Coplanar {
    within: f64,
    parallel: f64,
    gap: f64,
}

impl Gate for Hygiene {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let shells = subject.select(&self.parts)?;
        let diagonal = || subject.model().bounds().size().length();
        let min_gap = self.min_gap.unwrap_or_else(|| 1e-6 * diagonal());
        let min_area = self.min_area.unwrap_or(min_gap * min_gap);

        let mut edges = Measurement::faults("non-manifold edges").mended_by(Remedy::FixForPrint);
        let mut doubled = Measurement::faults("doubled vertices").mendable();
        for shell in &shells {
            self.find_faulty_edges(shell, &mut edges);
            find_doubled(shell, min_gap, &mut doubled);
        }
        // Shells have neither unused vertices nor collapsed faces, so look at the parts.
        let mut unused = Measurement::faults("unused vertices").mendable();
        let mut flat = Measurement::faults("faces with no area").mendable();
        let model = subject.model();
        for part in model
            .parts
            .iter()
            .filter(|part| self.parts.matches(model, part))
        {
            find_unused(part, &mut unused);
            let is_flat = |face: &[DVec3; 3]| area_vector(*face).length() < 2.0 * min_area;
            for face in part.mesh.faces().filter(is_flat) {
                flat.fault(&part.name, face[0]);
            }
        }
        let mut measurements = vec![edges, unused, doubled, flat];
        if let Some(coplanar) = &self.coplanar {
            measurements.push(coplanar.measure(&shells)?);
        }
        Ok(measurements)
    }
}

impl Hygiene {
    fn find_faulty_edges(&self, shell: &Shell, faults: &mut Measurement) {
        let topology = Topology::of(shell.mesh());
        let open = topology
            .boundary_edges()
            .iter()
            .chain(topology.miswound_edges());
        let open = open.filter(|_| self.closed);
        for edge in topology.nonmanifold_edges().iter().chain(open) {
            let [a, b] = edge.map(|vertex| shell.mesh().positions[vertex as usize]);
            faults.fault(shell.name(), a.midpoint(b));
        }
    }
}

impl Coplanar {
    fn measure(&self, shells: &[&Shell]) -> Result<Measurement, GateError> {
        let &Self {
            within,
            parallel,
            gap,
        } = self;
        if !(within.is_normal() && within > 0.0 && parallel >= 0.0 && gap >= 0.0) {
            let why = "`coplanar` needs `within` above 0, and no negative value";
            return Err(GateError::Unmeasurable(why.into()));
        }
        let meshes: Vec<_> = shells.iter().map(|shell| shell.mesh()).collect();
        let mut faults = Measurement::faults("coplanar pairs of faces");
        for [(shell, face), _] in (Coplanarity {
            within,
            parallel,
            gap,
        })
        .pairs(&meshes)
        {
            faults.fault(shells[shell].name(), meshes[shell].corners(face)[0]);
        }
        Ok(faults)
    }
}

fn find_unused(part: &Part, faults: &mut Measurement) {
    let mut is_used = vec![false; part.mesh.positions.len()];
    for &vertex in part.mesh.triangles.as_flattened() {
        is_used[vertex as usize] = true;
    }
    for (&position, _) in part
        .mesh
        .positions
        .iter()
        .zip(is_used)
        .filter(|pair| !pair.1)
    {
        faults.fault(&part.name, position);
    }
}

/// Counts each vertex that has another just beyond it, in order along [`SWEEP`].
fn find_doubled(shell: &Shell, min_gap: f64, faults: &mut Measurement) {
    let positions = shell.mesh().positions.iter();
    let mut swept: Vec<_> = positions.map(|&point| (point.dot(SWEEP), point)).collect();
    swept.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    for (at, &(along, point)) in swept.iter().enumerate() {
        let mut near = swept[at + 1..]
            .iter()
            .take_while(|next| next.0 - along <= min_gap);
        if near.any(|next| next.1.distance(point) <= min_gap) {
            faults.fault(shell.name(), point);
        }
    }
}
