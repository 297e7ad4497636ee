//! Holes and T-junctions.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, position_key};
use serde::Deserialize;

use super::{Amount, on};
use crate::{Gate, GateError, Measurement, Selector, Shell, Subject};

/// Holds when no edge is open, and no vertex lies in the middle of an open edge.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cracks {
    parts: Option<Selector>,
    /// Whether every edge must have a second face. Without it, only T-junctions count.
    #[serde(default = "on")]
    closed: bool,
    /// Metres: a vertex this near an edge lies on it.
    tolerance: Option<Amount>,
}

impl Gate for Cracks {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let shells = subject.select_or_all(self.parts.as_ref())?;
        let tolerance = self
            .tolerance
            .map_or_else(|| subject.tolerance(), |given| given.0);
        let junctions = t_junctions(&shells, tolerance);
        if !self.closed {
            return Ok(vec![junctions]);
        }
        let mut open = Measurement::faults("open edges");
        for (shell, ends) in open_edges(&shells) {
            open.edge_fault(shell.name(), ends);
        }
        Ok(vec![open, junctions])
    }
}

fn open_edges<'a>(shells: &[&'a Shell]) -> impl Iterator<Item = (&'a Shell, [DVec3; 2])> {
    shells.iter().flat_map(|&shell| {
        let edges = shell.topology().boundary_edges().iter();
        edges.map(move |&edge| (shell, shell.ends(edge)))
    })
}

/// Both sides of a T-junction are open, so only the ends of open edges can be one.
fn t_junctions(shells: &[&Shell], tolerance: f64) -> Measurement {
    let mut points: Vec<DVec3> = open_edges(shells).flat_map(|(_, ends)| ends).collect();
    points.sort_unstable_by_key(|&point| position_key(point));
    points.dedup();
    let tree = Bvh::new(&points.iter().map(|&p| Bounds::of([p])).collect::<Vec<_>>());

    let mut faults = Measurement::faults("T-junctions");
    let mut is_counted = vec![false; points.len()];
    for (shell, [from, to]) in open_edges(shells) {
        let (along, length) = (to - from).normalize_and_length();
        let region = Bounds::of([from, to]).grown(tolerance);
        let off_line = |point: DVec3| (point - from).cross(along).length();
        // The box of a long slanting edge holds far more than its neighbourhood.
        let cost = |bounds: &Bounds| {
            let reach = bounds.size().length() / 2.0 + tolerance;
            let is_near = bounds.meets(&region) && off_line(bounds.centre()) <= reach;
            if is_near { 0.0 } else { f64::INFINITY }
        };
        tree.search(0.0, cost, |index| {
            let point = points[index];
            let is_between = (tolerance..length - tolerance).contains(&(point - from).dot(along));
            if is_between && point != from && off_line(point) <= tolerance && !is_counted[index] {
                is_counted[index] = true;
                faults.fault(shell.name(), point);
                faults.mark([from, to, to]);
            }
            0.0
        });
    }
    faults
}
