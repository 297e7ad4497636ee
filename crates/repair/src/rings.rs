//! Rims that lie within each other, as those of the two walls of a pipe do.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, area_vector};

use crate::Change;
use crate::cracks::inward;
use crate::draft::Draft;
use crate::holes::patch;
use crate::rims::{Stop, rims, span};

/// Below this cosine, the patches of two rims would look opposite ways.
const OPPOSED: f64 = -0.9;
/// Above this mean cosine, a ring would lie on the faces at its rim: there is a wall already.
const DOUBLED: f64 = 0.7;
/// Rims of about one size are in line if their middles are within this share of a radius.
const IN_LINE: f64 = 0.25;
/// Stops of a rim that are looked at.
const PROBES: usize = 32;

struct Rim {
    stops: Vec<Stop>,
    positions: Vec<DVec3>,
    middle: DVec3,
    /// That of its patch.
    normal: DVec3,
    /// That of a circle of the same area.
    radius: f64,
}

impl Rim {
    fn new(draft: &Draft, stops: Vec<Stop>) -> Self {
        let positions = Vec::from_iter(stops.iter().map(|stop| draft.position(stop.point)));
        let fan = (positions.windows(2)).map(|side| area_vector([positions[0], side[0], side[1]]));
        let (normal, doubled) = fan.sum::<DVec3>().normalize_and_length();
        Self {
            middle: Bounds::of(positions.iter().copied()).centre(),
            radius: (doubled / 2.0 / PI).sqrt(),
            stops,
            positions,
            normal,
        }
    }

    fn probes(&self) -> impl ExactSizeIterator<Item = usize> {
        (0..self.stops.len()).step_by(self.stops.len().div_ceil(PROBES))
    }

    /// Whether it goes round `point`, as seen along its normal.
    fn surrounds(&self, point: DVec3) -> bool {
        let (right, up) = self.normal.any_orthonormal_pair();
        let flat = |at: &DVec3| (right.dot(at - point), up.dot(at - point));
        let ends = self.positions.iter().cycle().skip(1).map(flat);
        let crossed = (self.positions.iter().map(flat).zip(ends))
            .filter(|(a, b)| (a.1 > 0.0) != (b.1 > 0.0) && (a.0 * b.1 > a.1 * b.0) == (b.1 > 0.0));
        crossed.count() % 2 == 1
    }

    /// Whether its own faces run towards `other`.
    fn leads_to(&self, draft: &Draft, other: &Self) -> bool {
        let cosine = |place: usize| {
            let at = self.positions[place];
            let ways = other.positions.iter().map(|&to| to - at);
            let way = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
            let side = self.stops[place].side;
            let along = (draft.position(side.to) - draft.position(side.from)).normalize_or_zero();
            let across = way.unwrap_or_default().reject_from_normalized(along);
            inward(draft, side).dot(across.normalize_or_zero())
        };
        self.probes().map(cosine).sum::<f64>() > DOUBLED * self.probes().len() as f64
    }

    /// About the area of a ring to `inner`, if that is less than the two would need apart.
    fn ring_to(&self, draft: &Draft, inner: &Self) -> Option<f64> {
        let offset = inner.middle - self.middle;
        let (ahead, step) = (offset.dot(self.normal), self.radius - inner.radius);
        let width = (ahead * ahead + step * step).sqrt();
        let area = PI * (self.radius + inner.radius) * width;
        let is_in_line = (offset - self.normal * ahead).length() < IN_LINE * inner.radius;
        let is_within = || (inner.probes()).all(|place| self.surrounds(inner.positions[place]));
        // Patches that look at each other are those of two bodies.
        (self.normal.dot(inner.normal) < OPPOSED
            && ahead <= step
            && width > draft.lengths.hair()
            && area < PI * (self.radius * self.radius + inner.radius * inner.radius)
            && (is_in_line && step < IN_LINE * self.radius || is_within())
            && !self.leads_to(draft, inner)
            && !inner.leads_to(draft, self))
        .then_some(area)
    }
}

/// Joins each rim to those that lie within it and run the other way.
pub(crate) fn bridge_rims(draft: &mut Draft) -> bool {
    let mut rims = Vec::from_iter(rims(draft).into_iter().map(|stops| Rim::new(draft, stops)));
    rims.retain(|rim| rim.radius > draft.lengths.hair());
    rims.sort_by(|a, b| b.radius.total_cmp(&a.radius));
    let reach = |rim: &Rim| Bounds::of(rim.positions.iter().copied()).grown(rim.radius);
    let tree = Bvh::new(&Vec::from_iter(rims.iter().map(reach)));
    let (mut is_inner, mut nests) = (vec![false; rims.len()], BTreeMap::<_, Vec<_>>::new());
    for (rank, rim) in rims.iter().enumerate() {
        let mut hosts = Vec::new();
        tree.near(&Bounds::of([rim.middle]), |outer| {
            if outer < rank {
                hosts.extend(rims[outer].ring_to(draft, rim).map(|area| (area, outer)));
            }
        });
        let host = (hosts.into_iter()).min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        if let Some((_, outer)) = host.filter(|host| !is_inner[host.1]) {
            is_inner[rank] = true;
            nests.entry(outer).or_default().push(rim);
        }
    }

    let mut outlines = Vec::new();
    for (&outer, inners) in &nests {
        let strip = match inners[..] {
            [inner] => strip(draft, &rims[outer], inner),
            _ => None,
        };
        match strip {
            Some(faces) => faces.into_iter().for_each(|stops| span(draft, stops)),
            None => outlines.push(outline(draft, &rims[outer], inners)),
        }
    }
    patch(draft, outlines);
    draft.changes.add(Change::Holes, nests.len())
}

/// The places in `outer` and `inner` that are nearest each other, and their squared distance. A
/// point at which `outer` turns off to another rim is passed over.
fn nearest(draft: &Draft, outer: &[Stop], inner: &Rim) -> (f64, usize, usize) {
    let mut visits = BTreeMap::<u32, usize>::new();
    (outer.iter()).for_each(|stop| *visits.entry(stop.point).or_default() += 1);
    let free = (outer.iter().enumerate()).filter(|(_, stop)| visits[&stop.point] == 1);
    let pairs = free.flat_map(|(from, stop)| {
        let at = draft.position(stop.point);
        let others = inner.positions.iter().enumerate();
        others.map(move |(to, other)| (other.distance_squared(at), from, to))
    });
    pairs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

/// The faces of a ring, by the shortest rungs; `None` if it is flat and they would overlap.
fn strip(draft: &Draft, outer: &Rim, inner: &Rim) -> Option<Vec<[Stop; 3]>> {
    let (_, from, to) = nearest(draft, &outer.stops, inner);
    let (long, short) = (outer.stops.len(), inner.stops.len());
    let ours = |step: usize| outer.stops[(from + step) % long];
    let theirs = |step: usize| inner.stops[(to + short - step % short) % short];
    let at = |stop: Stop| draft.position(stop.point);
    let (mut faces, mut a, mut b) = (Vec::new(), 0, 0);
    while a < long || b < short {
        let rung = |a, b| at(ours(a)).distance_squared(at(theirs(b)));
        if b == short || a < long && rung(a + 1, b) <= rung(a, b + 1) {
            faces.push([ours(a), ours(a + 1), theirs(b)]);
            a += 1;
        } else {
            faces.push([theirs(b + 1), theirs(b), ours(a)]);
            b += 1;
        }
    }
    let is_folded = |stops: &[Stop; 3]| {
        let normal = area_vector(stops.map(at)).normalize_or(-outer.normal);
        normal.dot(outer.normal) < OPPOSED
    };
    let is_nested = || inner.positions.iter().all(|&point| outer.surrounds(point));
    (!(faces.iter().any(is_folded) && is_nested())).then_some(faces)
}

/// One loop that runs round `outer`, and by the shortest way to each of `inners`, round it and back.
fn outline(draft: &Draft, outer: &Rim, inners: &[&Rim]) -> Vec<Stop> {
    let mut stops = outer.stops.clone();
    let mut inners = Vec::from_iter(
        inners
            .iter()
            .map(|&rim| (nearest(draft, &stops, rim).0, rim)),
    );
    inners.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, inner) in inners {
        let (_, from, to) = nearest(draft, &stops, inner);
        let detour = [&stops[from..=from], &inner.stops[to..], &inner.stops[..=to]].concat();
        stops.splice(from..from, detour);
    }
    stops
}
