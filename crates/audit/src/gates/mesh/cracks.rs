//! Holes and T-junctions.

use std::collections::BTreeMap;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Alpha, Bounds, Bvh, position_key};
use serde::Deserialize;

use super::{Amount, on};
use crate::look::Facet;
use crate::sight::{Exposure, Sight};
use crate::{Gate, GateError, Measurement, Remedy, Selector, Shell, Subject};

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
    /// Whether a T-junction counts only where light can come through it in plain view.
    #[serde(default)]
    visible: bool,
}

impl Gate for Cracks {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let shells = match self.visible {
            true => subject.drawn_shells(self.parts.as_ref())?,
            false => subject.select_or_all(self.parts.as_ref())?,
        };
        let tolerance = self
            .tolerance
            .map_or_else(|| subject.tolerance(), |given| given.0);
        let mut layers = BTreeMap::<_, Vec<_>>::new();
        (shells.iter()).for_each(|&shell| layers.entry(shell.layer).or_default().push(shell));

        let (mut junctions, mut unseen) = (Measurement::faults("T-junctions").mendable(), 0);
        for shells in layers.values() {
            t_junctions(shells, tolerance, |shell, [from, to], point| {
                if self.visible && !sparkles(subject, shell, [from, to], point) {
                    unseen += 1;
                    return;
                }
                junctions.fault(shell.name(), point);
                junctions.mark([from, to, to]);
            });
        }
        let junctions = junctions.excusing(unseen, "T-junctions that let no light through in view");
        if !self.closed {
            return Ok(vec![junctions]);
        }
        let mut open = Measurement::faults("open edges").mended_by(Remedy::FixForPrint);
        for (shell, ends) in open_edges(&shells) {
            open.edge_fault(shell.name(), ends);
        }
        Ok(vec![open, junctions])
    }
}

/// Whether the crack along the open edge with these `ends` is in view beside its T-junction at
/// `point`, with nothing close behind to fill it.
fn sparkles(subject: &Subject, shell: &Shell, ends: [DVec3; 2], point: DVec3) -> bool {
    let sight = Sight::new(subject, shell.layer);
    let Some(hit) = shell
        .surface()
        .nearest(ends[0].midpoint(ends[1]), subject.size())
    else {
        return false;
    };
    let facet = Facet::of_shell(subject, shell, hit.face);
    let (front, near) = (facet.normal(), subject.speck_area().sqrt());
    let beside = ends.map(|end| point.move_towards(end, near));
    facet.material().alpha == Alpha::Opaque
        && beside.into_iter().any(|at| {
            sight.is_seam(at, front, (ends[1] - ends[0]).normalize_or_zero())
                && sight.exposure(at, front) == Exposure::Plain
        })
}

fn open_edges<'a>(shells: &[&'a Shell]) -> impl Iterator<Item = (&'a Shell, [DVec3; 2])> {
    shells.iter().flat_map(|&shell| {
        let edges = shell.topology().boundary_edges().iter();
        edges.map(move |&edge| (shell, shell.ends(edge)))
    })
}

/// Calls `found` on each T-junction, with the shell and the ends of the edge that it lies on.
///
/// Both sides of a T-junction are open, so only the ends of open edges can be one.
fn t_junctions(
    shells: &[&Shell],
    tolerance: f64,
    mut found: impl FnMut(&Shell, [DVec3; 2], DVec3),
) {
    let mut points: Vec<DVec3> = open_edges(shells).flat_map(|(_, ends)| ends).collect();
    points.sort_unstable_by_key(|&point| position_key(point));
    points.dedup();
    let tree = Bvh::new(&points.iter().map(|&p| Bounds::of([p])).collect::<Vec<_>>());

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
                found(shell, [from, to], point);
            }
            0.0
        });
    }
}
