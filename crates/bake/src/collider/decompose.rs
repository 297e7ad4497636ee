//! Convex decomposition: cutting a solid into too many pieces, and joining those that fit together.
//!
//! The cuts make a binary space partition (BSP), so the hulls of its leaves cannot overlap. Two
//! hulls are joined only if a plane still parts the result from every other.

use std::collections::BTreeMap;

use glam::DVec3;
use seastack_mesh::{Bounds, Mesh};

use super::cut::best_cut;
use super::piece::{Body, Piece, mean};
use super::plane::{Plane, drawn_in, extent, face_planes};
use crate::convex_hull;

/// Free space that is not worth one more hull, as a share of the volume of the whole model's hull.
const NEGLIGIBLE: f64 = 3e-4;
/// Pieces that are cut for each hull. Joining them back gives better hulls than stopping early.
const PIECES_FOR_A_HULL: usize = 2;
/// The most pieces; the time to join them grows with the square of their number.
const MAX_PIECES: usize = 96;
/// How much cuts along walls are favoured. The first takes a room apart exactly, but slices a relief
/// into layers, so the second is tried too if there are more pieces than hulls...
const WALL_CREDITS: [f64; 2] = [1.0, 0.25];
/// ...and over this share of the cuts were along walls.
const MANY_WALLS: f64 = 0.5;
/// Joining starts from several numbers of pieces, each larger than the last by one part in this.
const START_STEP: usize = 6;
/// Hulls are joined across gaps of up to this share of their own diagonals.
const MAX_GAP: f64 = 0.25;

/// Up to `count` hulls that do not overlap, each with planes that part it from the others.
pub(super) fn decompose(body: &Body, count: usize) -> Vec<(Mesh, Vec<Plane>)> {
    let whole = body.whole();
    let pieces = count.saturating_mul(PIECES_FOR_A_HULL).min(MAX_PIECES);
    let attempt = |wall_credit| {
        let mut hulls = Hulls {
            body,
            enough: NEGLIGIBLE * whole.hull.volume(),
            all: Vec::new(),
            cuts: Vec::new(),
            joins: BTreeMap::new(),
            partings: BTreeMap::new(),
        };
        let along_walls = hulls.cut(whole.clone(), pieces, wall_credit);
        (hulls.cheapest(count), hulls, along_walls)
    };
    let (mut best, mut hulls, along_walls) = attempt(WALL_CREDITS[0]);
    if hulls.cuts.len() >= count && along_walls as f64 > MANY_WALLS * hulls.cuts.len() as f64 {
        let (other, theirs, _) = attempt(WALL_CREDITS[1]);
        if theirs.cost(&other) < hulls.cost(&best) {
            (best, hulls) = (other, theirs);
        }
    }
    let with_planes = |&ours: &usize| {
        let others = best.iter().filter(|&&other| other != ours);
        let planes = Vec::from_iter(others.filter_map(|&other| hulls.parting(ours, other)));
        let mut mesh = hulls.all[ours].mesh.clone();
        let inside = mean(&mesh.positions).unwrap_or_default();
        mesh.positions
            .iter_mut()
            .for_each(|point| *point = drawn_in(*point, &planes, inside));
        (mesh, planes)
    };
    best.iter().map(with_planes).collect()
}

struct Hull {
    mesh: Mesh,
    bounds: Bounds,
    volume: f64,
    /// The hulls of its two sides, if it was cut.
    halves: Option<[usize; 2]>,
}

/// Every hull that was tried, by number, and what is known of pairs of them.
struct Hulls<'a> {
    body: &'a Body,
    /// Cubic metres that are not worth one more hull.
    enough: f64,
    all: Vec<Hull>,
    /// The normals of the cuts.
    cuts: Vec<DVec3>,
    joins: BTreeMap<[usize; 2], Option<usize>>,
    partings: BTreeMap<[usize; 2], Option<Plane>>,
}

impl Hulls<'_> {
    fn add(&mut self, mesh: Mesh) -> usize {
        self.all.push(Hull {
            bounds: mesh.bounds(),
            volume: mesh.volume(),
            mesh,
            halves: None,
        });
        self.all.len() - 1
    }

    fn cost(&self, hulls: &[usize]) -> f64 {
        let each = |&hull: &usize| self.all[hull].volume + self.enough;
        hulls.iter().map(each).sum()
    }

    /// Cuts the piece that fills most, until there are `count` or none fills much. Returns the
    /// number of cuts along walls.
    fn cut(&mut self, whole: Piece, count: usize, wall_credit: f64) -> usize {
        let mut along_walls = 0;
        let mut open = vec![(self.add(whole.hull.clone()), whole)];
        while self.cuts.len() + 1 < count {
            open.sort_by(|a, b| a.1.fill.total_cmp(&b.1.fill));
            let Some((hull, worst)) = open.pop().filter(|worst| worst.1.fill > self.enough) else {
                break;
            };
            let Some((cut, is_along_a_wall)) = best_cut(self.body, &worst, wall_credit) else {
                continue;
            };
            let behind = |cut| self.body.behind(&worst, cut);
            let halves: [Piece; 2] = rayon::join(|| behind(cut), || behind(-cut)).into();
            if halves.iter().all(|half| !half.hull.triangles.is_empty()) {
                let halves = halves.map(|half| (self.add(half.hull.clone()), half));
                self.all[hull].halves = Some([halves[0].0, halves[1].0]);
                self.cuts.push(cut.normal);
                along_walls += usize::from(is_along_a_wall);
                open.extend(halves);
            }
        }
        along_walls
    }

    /// The best set of up to `count` hulls that pruning the cuts and joining the rest gives.
    fn cheapest(&mut self, count: usize) -> Vec<usize> {
        let prunings = self.prunings(0);
        let (mut best, mut start) = (vec![0], count.min(prunings.len()));
        while let Some(leaves) = prunings.get(start - 1) {
            let joined = self.join_down(leaves.clone(), count);
            if joined.len() <= count && self.cost(&joined) < self.cost(&best) {
                best = joined;
            }
            let next = start + 1 + start / START_STEP;
            start = next.min(prunings.len()).max(start + 1);
        }
        best
    }

    /// The cheapest way to cover `hull` with one of the hulls in its tree, with two, and so on.
    fn prunings(&self, hull: usize) -> Vec<Vec<usize>> {
        let mut best = vec![vec![hull]];
        let Some(halves) = self.all[hull].halves else {
            return best;
        };
        let [behind, ahead] = halves.map(|half| self.prunings(half));
        for ours in &behind {
            for theirs in &ahead {
                let both = [&ours[..], theirs].concat();
                match best.get_mut(both.len() - 1) {
                    Some(known) if self.cost(known) <= self.cost(&both) => {}
                    Some(known) => *known = both,
                    None => best.push(both),
                }
            }
        }
        best
    }

    /// Joins the two hulls that gain least volume by it, until there are `count` at most and every
    /// further join would cost something, or until every join would overlap a third hull.
    fn join_down(&mut self, mut hulls: Vec<usize>, count: usize) -> Vec<usize> {
        loop {
            let mut joins = Vec::new();
            for (index, &a) in hulls.iter().enumerate() {
                for &b in &hulls[..index] {
                    if let Some(both) = self.joined(a, b) {
                        joins.push((self.cost(&[both]) - self.cost(&[a, b]), [a, b], both));
                    }
                }
            }
            joins.retain(|join| hulls.len() > count || join.0 <= 0.0);
            joins.sort_by(|x, y| x.0.total_cmp(&y.0));
            let is_clear = |(_, pair, both): &(f64, [usize; 2], usize)| {
                let mut others = hulls.iter().filter(|other| !pair.contains(other));
                others.all(|&other| self.parting(*both, other).is_some())
            };
            let Some((_, pair, both)) = joins.into_iter().find(is_clear) else {
                return hulls;
            };
            hulls.retain(|hull| !pair.contains(hull));
            hulls.push(both);
        }
    }

    /// The hull round two that are near each other.
    fn joined(&mut self, a: usize, b: usize) -> Option<usize> {
        let pair = [a.min(b), a.max(b)];
        if let Some(&known) = self.joins.get(&pair) {
            return known;
        }
        let [a, b] = pair.map(|hull| &self.all[hull]);
        let gap = MAX_GAP * a.bounds.size().length().min(b.bounds.size().length());
        let points = || [&a.mesh.positions[..], &b.mesh.positions].concat();
        let is_near = a.bounds.grown(gap).meets(&b.bounds);
        let mesh = is_near.then(|| convex_hull(&points(), self.body.max_triangles).ok());
        let both = mesh.flatten().map(|mesh| self.add(mesh));
        self.joins.insert(pair, both);
        both
    }

    /// A plane with hull `a` behind it and hull `b` in front, if an axis, a cut or a face gives one.
    fn parting(&mut self, a: usize, b: usize) -> Option<Plane> {
        if a > b {
            return self.parting(b, a).map(|plane| -plane);
        }
        let (ours, theirs) = (&self.all[a].mesh, &self.all[b].mesh);
        let along = |normal: DVec3| {
            let top = extent(&ours.positions, normal).1;
            let is_beyond = |point: &DVec3| point.dot(normal) > top - self.body.skin;
            theirs.positions.iter().all(is_beyond).then(|| {
                let offset = (top + extent(&theirs.positions, normal).0) / 2.0;
                Plane { normal, offset }
            })
        };
        let search = || {
            let between = (mean(&theirs.positions)? - mean(&ours.positions)?).try_normalize();
            let known = self.cuts.iter().copied().chain(between).chain(DVec3::AXES);
            let mut either_way = known.flat_map(|normal| [normal, -normal]);
            (either_way.find_map(along))
                .or_else(|| face_planes(ours).iter().find_map(|face| along(face.normal)))
                .or_else(|| {
                    face_planes(theirs)
                        .iter()
                        .find_map(|face| along(-face.normal))
                })
        };
        *self.partings.entry([a, b]).or_insert_with(search)
    }
}
