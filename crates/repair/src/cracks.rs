//! Open edges that lie along each other.

use std::collections::BTreeSet;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, UnionFind, next_half_edge};

use crate::Change;
use crate::clean::near_pairs;
use crate::draft::Draft;
use crate::edges::{Edges, HalfEdge};

/// A crack is no wider than this share of the shortest open edge beside it.
const EDGE_SHARE: f64 = 0.1;
/// A vertex is off the edge of its T-junction by no more than this share of the edge.
const SAG_SHARE: f64 = 1e-3;
/// Above this cosine, the faces on two open edges lie on each other, as a decal does on its base.
const STACKED: f64 = 0.9;
/// Below this cosine between the ways into two faces from their edge, one continues the other.
pub(crate) const CONTINUES: f64 = -0.7;

/// Which edges count as open.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Open<'a> {
    /// Those with one face, but for any that end at one of these points.
    Single(&'a BTreeSet<u32>),
    /// Those with an odd number of faces.
    Odd,
}

impl Open<'_> {
    fn half_edges(self, draft: &Draft) -> Vec<HalfEdge> {
        let is_open = |sharing: &&[HalfEdge]| match self {
            Self::Single(spared) => {
                sharing.len() == 1 && !sharing[0].edge().iter().any(|at| spared.contains(at))
            }
            Self::Odd => sharing.len() % 2 == 1,
        };
        draft
            .edges()
            .faulty()
            .filter(is_open)
            .flatten()
            .copied()
            .collect()
    }
}

fn ends(open: &[HalfEdge]) -> Vec<u32> {
    let mut points = Vec::from_iter(open.iter().flat_map(|one| one.edge()));
    points.sort_unstable();
    points.dedup();
    points
}

/// Joins the ends of open edges that are at one place, and pairs of open edges that face each
/// other over at most `widest`.
pub(crate) fn close_cracks(draft: &mut Draft, open: Open, widest: f64) -> bool {
    let open = open.half_edges(draft);
    if open.is_empty() {
        return false;
    }
    let (tolerance, points) = (draft.lengths.tolerance, draft.mesh().positions.len());
    let mut reach = vec![widest; points];
    for one in &open {
        let length = draft.position(one.from).distance(draft.position(one.to));
        for point in one.edge() {
            reach[point as usize] = reach[point as usize].min(EDGE_SHARE * length);
        }
    }
    let (mut near, mut joined, mut count) = (UnionFind::new(points), UnionFind::new(points), 0);
    let reach = |point: u32| reach[point as usize].max(tolerance);
    near_pairs(draft, &ends(&open), reach, |a, b, distance| {
        near.union(a, b);
        count += usize::from(distance <= tolerance && joined.union(a, b));
    });

    let placed = |&one: &HalfEdge| match [one.from, one.to].map(|point| near.find(point)) {
        [from, to] if from <= to => ([from, to], [one.from, one.to], one),
        [from, to] => ([to, from], [one.to, one.from], one),
    };
    let mut placed = Vec::from_iter(open.iter().map(placed));
    placed.sort_by_key(|entry| entry.0);
    for alike in placed.chunk_by(|a, b| a.0 == b.0) {
        if let [([from, to], ours, first), (_, theirs, second)] = *alike
            && from != to
            && inward(draft, first).dot(inward(draft, second)) < STACKED
        {
            count += (0..2)
                .filter(|&end| joined.union(ours[end], theirs[end]))
                .count();
        }
    }
    if count > 0 {
        draft.join(|point| joined.find(point));
    }
    draft.changes.add(Change::Cracks, count)
}

/// The direction from a half-edge into its face.
pub(crate) fn inward(draft: &Draft, one: HalfEdge) -> DVec3 {
    let along = draft.position(one.to) - draft.position(one.from);
    draft.normal(one.face()).cross(along).normalize_or_zero()
}

/// Splits each open edge at the ends of other open edges that lie on it, if `may_split` its piece.
/// A point that an open edge ties to one of its ends may be as far as `widest` from it.
pub(crate) fn split_t_junctions(
    draft: &mut Draft,
    open: Open,
    widest: f64,
    may_split: impl Fn(u32) -> bool,
) -> bool {
    let (mut open, edges) = (open.half_edges(draft), draft.edges());
    let points = ends(&open);
    open.retain(|one| may_split(draft.lineage(one.face()).piece));
    open.sort_unstable_by_key(|one| one.index);
    let boxes = points
        .iter()
        .map(|&point| Bounds::of([draft.position(point)]));
    let tree = Bvh::new(&Vec::from_iter(boxes));

    let (mut split, mut count) = (Vec::new(), 0);
    for sides in open.chunk_by(|a, b| a.face() == b.face()) {
        let face = sides[0].face();
        let (mut parts, before) = (vec![draft.mesh().triangles[face]], count);
        for &side in sides {
            let mut from = side.from;
            for point in points_on(draft, &edges, side, (&points, &tree), widest) {
                let runs = |&at: &usize| {
                    let corners = parts.as_flattened();
                    [corners[at], corners[next_half_edge(at)]] == [from, side.to]
                };
                let Some(at) = (0..3 * parts.len()).rfind(runs) else {
                    break;
                };
                let apex = parts.swap_remove(at / 3)[(at + 2) % 3];
                parts.extend([[from, point, apex], [point, side.to, apex]]);
                (from, count) = (point, count + 1);
            }
        }
        if count > before {
            parts
                .into_iter()
                .for_each(|part| draft.push_part_of(face, part));
            split.push(face as u32);
        }
    }
    draft.remove(split);
    draft.changes.add(Change::TJunctions, count)
}

/// Those of `points`, which `tree` indexes, that lie on `side`, in order along it.
fn points_on(
    draft: &Draft,
    edges: &Edges,
    side: HalfEdge,
    (points, tree): (&[u32], &Bvh),
    widest: f64,
) -> Vec<u32> {
    // From the lower end, so that all faces of one edge come to the same answer.
    let [from, to] = side.edge().map(|point| draft.position(point));
    let ((along, length), tolerance) =
        ((to - from).normalize_and_length(), draft.lengths.tolerance);
    let widest = widest.min(SAG_SHARE * length).max(tolerance);
    let is_tied = |point: u32| {
        let ties = side
            .edge()
            .map(|end| edges.unpaired_on([end.min(point), end.max(point)]));
        ties.iter()
            .any(|tie| matches!(tie, [only] if only.face() != side.face()))
    };
    let region = Bounds::of([from, to]).grown(widest);
    let off_line = |point: DVec3| (point - from).cross(along).length();
    let cost = |bounds: &Bounds| {
        let reach = bounds.size().length() / 2.0 + widest;
        let is_near = bounds.meets(&region) && off_line(bounds.centre()) <= reach;
        if is_near { 0.0 } else { f64::INFINITY }
    };
    let mut found = Vec::new();
    tree.search(0.0, cost, |index| {
        let at = draft.position(points[index]);
        let way = (at - from).dot(along);
        let is_clear = at.distance(from).min(at.distance(to)) > tolerance;
        let is_on = off_line(at) <= tolerance || off_line(at) <= widest && is_tied(points[index]);
        if is_clear && way > 0.0 && way < length && is_on {
            found.push((way, points[index]));
        }
        0.0
    });
    found.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    found.dedup_by_key(|&mut (_, point)| draft.position(point));
    if side.from > side.to {
        found.reverse();
    }
    found.into_iter().map(|(_, point)| point).collect()
}
