//! Whether a chart lies on itself. No face is folded, so it does only if its outline does.

use glam::DVec2;
use seastack_mesh::{Bounds, Bvh, Groups};

use super::chart::Chart;
use crate::weld::next;

pub(super) fn overlaps_itself(chart: &Chart) -> bool {
    outline_crosses_itself(chart) || outline_enters_a_face(chart)
}

/// Whether an edge of the outline leaves one of its ends through a face that is there too.
fn outline_enters_a_face(chart: &Chart) -> bool {
    let corners = chart.triangles.as_flattened();
    let fans = Groups::by_key(chart.points.len(), corners);
    let edges = chart.outline.iter().map(|&corner| chart.edge(corner));
    edges.flat_map(|[a, b]| [(a, b), (b, a)]).any(|(from, to)| {
        let towards = |point: u32| chart.points[point as usize] - chart.points[from as usize];
        fans.get(from).iter().any(|&corner| {
            let side = |corner: u32| towards(corners[corner as usize]);
            side(next(corner)).perp_dot(towards(to)) > 0.0
                && towards(to).perp_dot(side(next(next(corner)))) > 0.0
        })
    })
}

/// Whether two edges of the outline are the same, or meet without sharing an end.
fn outline_crosses_itself(chart: &Chart) -> bool {
    let boxes = Vec::from_iter(chart.outline.iter().map(|&at| bounds(chart.ends(at))));
    let tree = Bvh::new(&boxes);
    chart.outline.iter().enumerate().any(|(index, &ours)| {
        let mut crosses = false;
        tree.near(&boxes[index], |other| {
            let theirs = chart.outline[other];
            let (edge, its) = (chart.edge(ours), chart.edge(theirs));
            let is_joined = edge.iter().any(|end| its.contains(end));
            crosses |= other > index
                && (edge == its || !is_joined && meet(chart.ends(ours), chart.ends(theirs)));
        });
        crosses
    })
}

/// Whether two segments cross or touch.
pub(super) fn meet(ours @ [a, b]: [DVec2; 2], theirs @ [c, d]: [DVec2; 2]) -> bool {
    bounds(ours).meets(&bounds(theirs))
        && (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) <= 0.0
        && (d - c).perp_dot(a - c) * (d - c).perp_dot(b - c) <= 0.0
}

/// The flat box round a segment.
#[inline]
pub(super) fn bounds([from, to]: [DVec2; 2]) -> Bounds {
    Bounds::of([from.extend(0.0), to.extend(0.0)])
}
