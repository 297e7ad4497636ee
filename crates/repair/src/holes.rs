//! Filling holes with the least surface that spans them.

use std::collections::HashSet;

use seastack_mesh::area_vector;
use seastack_mesh::glam::DVec3;

use crate::Change;
use crate::clean::width;
use crate::draft::Draft;
use crate::edges::HalfEdge;
use crate::rims::{Stop, rims, span};

/// The search for the best patch takes cubic time, so longer rims are cut in two first.
const LONGEST_RIM: usize = 96;
/// Places on a long rim between which a cut is tried.
const CUT_ENDS: usize = 64;
/// What a face's squared sides cost beside its area: enough to choose among flat patches.
const SIDE_COST: f64 = 1e-3;
/// Below this cosine with the normal of its rim, a face lies folded over the rest of its patch.
const FOLDED: f64 = -0.99;

/// Adds faces until as many run along each edge one way as the other.
pub(crate) fn fill_holes(draft: &mut Draft) -> bool {
    let rims = rims(draft);
    let count = rims.len();
    patch(draft, rims);
    draft.changes.add(Change::Holes, count)
}

/// Spans each of `rims`.
pub(crate) fn patch(draft: &mut Draft, rims: Vec<Vec<Stop>>) {
    if rims.is_empty() {
        return;
    }
    let mut is_on_rim = vec![false; draft.mesh().positions.len()];
    rims.iter()
        .flatten()
        .for_each(|stop| is_on_rim[stop.point as usize] = true);
    let triangles = &draft.mesh().triangles;
    let edges = (0..3 * triangles.len()).map(|index| HalfEdge::of(triangles, index).edge());
    let taken =
        HashSet::from_iter(edges.filter(|edge| edge.iter().all(|&at| is_on_rim[at as usize])));

    let mut waiting = rims;
    while let Some(mut rim) = waiting.pop() {
        if rim.len() > LONGEST_RIM {
            let [from, to] = best_cut(draft, &rim);
            waiting.push(rim[from..=to].to_vec());
            rim.drain(from + 1..to);
            waiting.push(rim);
            continue;
        }
        for corners in least_patch(draft, &rim, &taken) {
            span(draft, corners.map(|corner| rim[corner]));
        }
    }
}

/// Two places of a long `rim`, far apart along it, whose chord is short and folds nothing over.
fn best_cut(draft: &Draft, rim: &[Stop]) -> [usize; 2] {
    let origin = draft.position(rim[0].point);
    let at = |place: usize| draft.position(rim[place % rim.len()].point) - origin;
    // Twice the area that the rim has swept round its first point.
    let mut swept = vec![DVec3::ZERO];
    (0..rim.len()).for_each(|place| swept.push(swept[place] + at(place).cross(at(place + 1))));
    let cost = |&[from, to]: &[usize; 2]| {
        let half = swept[to] - swept[from] + at(to).cross(at(from));
        half.length() + (swept[rim.len()] - half).length() + at(from).distance_squared(at(to))
    };
    let (step, least) = (rim.len().div_ceil(CUT_ENDS), rim.len() / 4);
    let ends = |from: usize| (from + least..rim.len().min(from + 3 * least)).step_by(step);
    let cuts = (0..rim.len())
        .step_by(step)
        .flat_map(|from| ends(from).map(move |to| [from, to]));
    let mut costed = Vec::from_iter(cuts.map(|cut| (cost(&cut), cut)));
    costed.sort_by(|a, b| a.0.total_cmp(&b.0));

    // As seen along the rim's normal.
    let is_left = |from: usize, to: usize, other: usize| {
        area_vector([from, to, other].map(at)).dot(swept[rim.len()]) > 0.0
    };
    let stays_inside = |&[from, to]: &[usize; 2]| {
        let [ahead, behind] = [from + 1, from + rim.len() - 1];
        let sides = [is_left(from, ahead, to), is_left(behind, from, to)];
        let crosses = |a: usize| {
            is_left(from, to, a) != is_left(from, to, a + 1)
                && is_left(a, a + 1, from) != is_left(a, a + 1, to)
        };
        let is_convex = is_left(behind, from, ahead);
        (if is_convex {
            sides == [true; 2]
        } else {
            sides != [false; 2]
        }) && !(ahead..to - 1).chain(to + 1..behind).any(crosses)
    };
    let mut cuts = costed.iter().map(|one| one.1);
    cuts.clone()
        .find(stays_inside)
        .or(cuts.next())
        .unwrap_or([0, least])
}

/// The triangles of least area on the places of `rim`, by dynamic programming. Slivers, folds and edges
/// that are `taken` by other faces, are a last resort.
fn least_patch(draft: &Draft, rim: &[Stop], taken: &HashSet<[u32; 2]>) -> Vec<[usize; 3]> {
    let (count, lengths) = (rim.len(), draft.lengths);
    let positions = Vec::from_iter(rim.iter().map(|stop| draft.position(stop.point)));
    let fan = positions
        .windows(2)
        .map(|side| area_vector([positions[0], side[0], side[1]]));
    let normal = fan.sum::<DVec3>().normalize_or_zero();
    let last_resort = lengths.size * lengths.size;
    let cost_of = |corners @ [a, b, c]: [DVec3; 3]| {
        let sides = a.distance_squared(b) + b.distance_squared(c) + c.distance_squared(a);
        let is_folded = area_vector(corners).normalize_or_zero().dot(normal) < FOLDED;
        let penalty = if width(corners) > lengths.hair() && !is_folded {
            0.0
        } else {
            last_resort
        };
        area_vector(corners).length() + SIDE_COST * sides + penalty
    };
    // For each run of the rim: what it costs to close it off, and the apex over its chord.
    let mut best = vec![(0.0, 0); count * count];
    for span in 2..count {
        for (from, to) in (0..count - span).map(|from| (from, from + span)) {
            let with_apex = |apex: usize| {
                let own = cost_of([from, apex, to].map(|place| positions[place]));
                (
                    best[from * count + apex].0 + best[apex * count + to].0 + own,
                    apex,
                )
            };
            let options = (from + 1..to).map(with_apex);
            let (cost, apex) = options
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .unwrap_or_default();
            let [a, b] = [rim[from].point, rim[to].point];
            let is_taken = span < count - 1 && taken.contains(&[a.min(b), a.max(b)]);
            best[from * count + to] = (cost + if is_taken { last_resort } else { 0.0 }, apex);
        }
    }
    let (mut triangles, mut waiting) = (Vec::new(), vec![[0, count - 1]]);
    while let Some([from, to]) = waiting.pop() {
        if to > from + 1 {
            let apex = best[from * count + to].1;
            triangles.push([from, apex, to]);
            waiting.extend([[from, apex], [apex, to]]);
        }
    }
    triangles
}
