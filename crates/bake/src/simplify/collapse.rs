//! The collapses themselves, in passes: rank every edge, then collapse the cheapest ones that
//! do not touch.

use glam::DVec3;
use seastack_mesh::{Bounds, Groups, NO_TWIN, UnionFind, twin_half_edges};

use super::guard::{Guard, Surface};
use super::joined::Joined;
use super::quadric::Quadric;
use super::tolerance::{Change, Tolerance};
use crate::weld::{NONE, next, picked};

/// How much more an open border resists leaving its line than a face does its plane.
const BORDER_WEIGHT: f64 = 4.0;
/// The same for a seam, where only the texture would slide.
const SEAM_WEIGHT: f64 = 0.5;
/// Error for each metre of edge. On flat ground it sends short edges first, and so avoids fans.
const LENGTH_ERROR: f64 = 0.003;
/// The greatest error, as a share of the model's diagonal. Past it the model is another shape.
pub(super) const MAX_ERROR: f64 = 0.05;
/// The cosine of 75°, the most that one collapse may turn a face.
const MIN_TURN_COSINE: f64 = 0.25;
/// Height over longest side. No collapse makes a thinner face, unless it was thinner already.
const MIN_THICKNESS: f64 = 0.004;
/// Square metres: ten times the area under which audits call a face degenerate.
const MIN_AREA: f64 = 1e-9;
/// The share of its volume that a closed shell keeps, so that blades and slabs never go flat.
const MIN_VOLUME_SHARE: f64 = 0.4;
/// A shell is dropped once the error reaches this share of its diagonal...
const DROP_AT_ERROR: f64 = 0.25;
/// ...provided that its diagonal is under this share of the model's.
const TINY_SHELL: f64 = 0.03;
/// Edges that a pass looks at for each face that has to go. More makes fewer passes, but takes
/// dear edges while cheap ones wait for their neighbours.
const EDGES_PER_FACE: usize = 2;
/// A pass looks at one more edge for each this many faces, so that the last few go at once.
const FACES_PER_SPARE_EDGE: usize = 8;
/// Costs are ranked by the bits above these, which is to within 3% of the distance.
const UNRANKED_BITS: u32 = 19;

/// Where a point may go. It moves only on to a point that is at least as bound.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Freedom {
    Anywhere,
    AlongSeam,
    AlongBorder,
    Fixed,
}

#[derive(Clone)]
struct Shell {
    bounds: Bounds,
    closed: bool,
    faces: usize,
    /// Six times the volume: as it is, and as it was.
    volume: f64,
    first_volume: f64,
}

pub(super) struct Collapser<'a> {
    joined: &'a Joined,
    /// The point at each corner; [`NONE`] in a face that this pass removed.
    corners: Vec<u32>,
    /// The wedge at each corner.
    wedges: Vec<u32>,
    face_count: usize,
    quadrics: Vec<Quadric>,
    freedom: Vec<Freedom>,
    shell_of: Vec<u32>,
    shells: Vec<Shell>,
    /// The corners at each point when the pass began.
    fans: Groups,
    /// For each point, the last `stamp` at which it was seen next to an edge's end.
    marks: Vec<u64>,
    stamp: u64,
    /// The largest squared error so far.
    error: f32,
    /// The model's, in metres.
    diagonal: f64,
    /// Present if no collapse may make a shell cross itself.
    guard: Option<Guard>,
    /// Present once a distance from the model has been asked for.
    tolerance: Option<Tolerance>,
    change: Change,
}

impl<'a> Collapser<'a> {
    pub fn new(joined: &'a Joined, wedges: Vec<u32>, is_guarded: bool) -> Self {
        let count = joined.points.len();
        let point = |&wedge: &u32| joined.wedges[wedge as usize].point;
        let mut collapser = Self {
            joined,
            corners: wedges.iter().map(point).collect(),
            face_count: wedges.len() / 3,
            wedges,
            quadrics: vec![Quadric::default(); count],
            freedom: vec![Freedom::Anywhere; count],
            shell_of: Vec::new(),
            shells: Vec::new(),
            fans: Groups::default(),
            marks: vec![0; count],
            stamp: 0,
            error: 0.0,
            diagonal: Bounds::of(joined.points.iter().copied()).size().length(),
            guard: is_guarded.then(Guard::default),
            tolerance: None,
            change: Change::default(),
        };
        collapser.weigh_points();
        collapser.find_shells();
        collapser
    }

    /// The wedge at each corner of the faces that are left.
    pub fn wedges(&self) -> &[u32] {
        &self.wedges
    }

    /// Lets no later collapse take the surface over `metres` from where it was at the first call.
    pub fn stay_within(&mut self, metres: f64) {
        let first = || Tolerance::new(&self.joined.points, self.corners.as_chunks().0, metres);
        self.tolerance.get_or_insert_with(first).allow(metres);
    }

    pub fn reduce_to(&mut self, target: usize) {
        while self.face_count > target {
            let before = self.face_count;
            self.pass(target);
            let stuck = self.face_count == before;
            let error = if stuck { f32::INFINITY } else { self.error };
            self.drop_shells(f64::from(error).sqrt(), target);
            self.compact();
            if self.face_count == before {
                break;
            }
        }
    }

    #[inline]
    fn position(&self, corner: u32) -> DVec3 {
        self.joined.points[self.corners[corner as usize] as usize]
    }

    /// Sets each point's quadric and freedom.
    fn weigh_points(&mut self) {
        let twins = twin_half_edges(self.freedom.len(), self.corners.as_chunks().0);
        let mut open_edges = vec![0u8; self.freedom.len()];
        for first in (0..self.corners.len() as u32).step_by(3) {
            let [a, b, c] = [0, 1, 2].map(|k| self.position(first + k));
            let (normal, doubled_area) = (b - a).cross(c - a).normalize_and_length();
            let plane = Quadric::plane(a, normal, doubled_area);
            for corner in first..first + 3 {
                let (here, there) = (corner as usize, next(corner) as usize);
                self.quadrics[self.corners[here] as usize] += plane;
                let twin = twins[here];
                let (freedom, weight) = if twin == NO_TWIN {
                    (Freedom::AlongBorder, BORDER_WEIGHT)
                } else if self.wedges[twin as usize] != self.wedges[there]
                    || self.wedges[next(twin) as usize] != self.wedges[here]
                {
                    (Freedom::AlongSeam, SEAM_WEIGHT)
                } else {
                    continue;
                };
                let edge = self.position(next(corner)) - self.position(corner);
                let outward = edge.cross(normal).normalize_or_zero();
                let weight = weight * edge.length_squared();
                let fence = Quadric::plane(self.position(corner), outward, weight);
                for end in [here, there].map(|end| self.corners[end] as usize) {
                    self.quadrics[end] += fence;
                    open_edges[end] = open_edges[end].saturating_add(u8::from(twin == NO_TWIN));
                    if open_edges[end] > 2 {
                        self.freedom[end] = Freedom::Fixed;
                    } else if freedom > self.freedom[end] {
                        self.freedom[end] = freedom;
                    }
                }
            }
        }
    }

    fn find_shells(&mut self) {
        let mut sets = UnionFind::new(self.freedom.len());
        for &[a, b, c] in self.corners.as_chunks().0 {
            sets.union(a, b);
            sets.union(a, c);
        }
        for (point, &position) in self.joined.points.iter().enumerate() {
            let first = sets.find(point as u32) as usize;
            if first == point {
                self.shell_of.push(self.shells.len() as u32);
                self.shells.push(Shell {
                    bounds: Bounds::EMPTY,
                    closed: true,
                    faces: 0,
                    volume: 0.0,
                    first_volume: 0.0,
                });
            } else {
                self.shell_of.push(self.shell_of[first]);
            }
            let shell = &mut self.shells[self.shell_of[point] as usize];
            shell.bounds = shell.bounds.union(Bounds::of([position]));
            shell.closed &= self.freedom[point] < Freedom::AlongBorder;
        }
        for face in self.corners.as_chunks::<3>().0 {
            let shell = &mut self.shells[self.shell_of[face[0] as usize] as usize];
            let [a, b, c] = face.map(|point| self.joined.points[point as usize] - shell.bounds.min);
            shell.faces += 1;
            shell.volume += a.dot(b.cross(c));
            shell.first_volume = shell.volume;
        }
    }

    /// Each move that freedoms allow, as the squared error, the point and where it goes.
    fn moves(&self) -> Vec<(f32, u32, u32)> {
        let mut moves = Vec::with_capacity(self.corners.len());
        let limit = (self.diagonal * MAX_ERROR) as f32;
        let mut offer = |from: u32, to: u32| {
            let freedom = self.freedom[from as usize];
            if freedom != Freedom::Fixed && freedom <= self.freedom[to as usize] {
                let points = &self.joined.points;
                let (start, end) = (points[from as usize], points[to as usize]);
                let travel = start.distance_squared(end) * (LENGTH_ERROR * LENGTH_ERROR);
                let error = (self.quadrics[from as usize].error(end) + travel) as f32;
                if error < limit * limit {
                    moves.push((error, from, to));
                }
            }
        };
        for &[a, b, c] in self.corners.as_chunks().0 {
            for (from, to) in [(a, b), (b, c), (c, a)] {
                offer(from, to);
                // No other face offers a border edge the other way round.
                if self.freedom[to as usize] == Freedom::AlongBorder {
                    offer(to, from);
                }
            }
        }
        moves
    }

    fn pass(&mut self, target: usize) {
        self.fans = Groups::by_key(self.freedom.len(), &self.corners);
        if self.guard.is_some() {
            self.guard = Some(Guard::new(&self.surface(), self.shells.len()));
        }
        let moves = self.moves();
        let ranks = moves.iter().map(|step| step.0.to_bits() >> UNRANKED_BITS);
        let ranked = Groups::new(1 << (31 - UNRANKED_BITS), ranks.zip(0..));

        let mut looks = (self.face_count - target) * EDGES_PER_FACE
            + self.face_count / FACES_PER_SPARE_EDGE
            + 1;
        // A collapse leaves the fans of its two ends out of date.
        let mut touched = vec![false; self.freedom.len()];
        for &index in ranked.members() {
            let (error, from, to) = moves[index as usize];
            if !touched[from as usize] && !touched[to as usize] {
                if self.collapse(from, to).is_none() {
                    continue;
                }
                touched[from as usize] = true;
                touched[to as usize] = true;
                self.error = self.error.max(error);
            }
            looks -= 1;
            if looks == 0 || self.face_count <= target {
                break;
            }
        }
    }

    /// Each face still at `point`, as its corners, starting there.
    #[inline]
    fn fan(&self, point: u32) -> impl Iterator<Item = [usize; 3]> {
        let corners = self.fans.get(point).iter();
        corners
            .filter(|&&corner| self.corners[corner as usize] != NONE)
            .map(|&at| [at as usize, next(at) as usize, next(next(at)) as usize])
    }

    /// Moves `from` on to `to`, if that keeps every promise.
    fn collapse(&mut self, from: u32, to: u32) -> Option<()> {
        // The one or two faces on the edge vanish. Each says which wedge replaces which.
        let mut swaps = [(NONE, NONE); 2];
        let mut vanishing = 0;
        for [here, second, third] in self.fan(from) {
            if let Some(there) = [second, third]
                .into_iter()
                .find(|&at| self.corners[at] == to)
            {
                *swaps.get_mut(vanishing)? = (self.wedges[here], self.wedges[there]);
                vanishing += 1;
            }
        }
        let on_border = self.freedom[from as usize] == Freedom::AlongBorder;
        let seam_would_move = (swaps[0].0 == swaps[1].0) != (swaps[0].1 == swaps[1].1);
        if vanishing != if on_border { 1 } else { 2 } || seam_would_move {
            return None;
        }
        let swap = |wedge: u32| Some(swaps.iter().find(|swap| swap.0 == wedge)?.1);

        let (mut gain, mut staying) = (0.0, 0);
        for face in self.fan(from) {
            if self.corners[face[1]] != to && self.corners[face[2]] != to {
                gain += self.volume_gain(face, swap(self.wedges[face[0]])?)?;
                staying += 1;
            }
        }
        let index = self.shell_of[from as usize] as usize;
        let shell = &self.shells[index];
        let kept_volume = (shell.volume + gain) / shell.first_volume;
        let too_thin = shell.closed && (shell.faces <= 4 || kept_volume < MIN_VOLUME_SHARE);
        if staying == 0
            || too_thin
            || self.common_neighbours(from, to) != vanishing
            || !self.is_within_tolerance(from, to)
            || !self.passes_guard(from, to)
        {
            return None;
        }
        if let Some(tolerance) = &mut self.tolerance {
            tolerance.commit(&self.change);
        }

        for &corner in self.fans.get(from) {
            let (corner, first) = (corner as usize, (corner - corner % 3) as usize);
            if self.corners[first..first + 3].contains(&to) {
                self.corners[first..first + 3].fill(NONE);
            } else if self.corners[corner] != NONE {
                self.corners[corner] = to;
                self.wedges[corner] = swap(self.wedges[corner]).unwrap_or(swaps[0].1);
            }
        }
        let quadric = self.quadrics[from as usize];
        self.quadrics[to as usize] += quadric;
        self.shells[index].volume += gain;
        self.shells[index].faces -= vanishing;
        self.face_count -= vanishing;
        Some(())
    }

    fn surface(&self) -> Surface<'_> {
        Surface {
            points: &self.joined.points,
            shell_of: &self.shell_of,
            faces: self.corners.as_chunks().0,
        }
    }

    fn is_within_tolerance(&mut self, from: u32, to: u32) -> bool {
        if self.tolerance.is_none() {
            return true;
        }
        let mut change = std::mem::take(&mut self.change);
        let numbered =
            |[a, b, c]: [usize; 3]| (a as u32 / 3, [to, self.corners[b], self.corners[c]]);
        let avoids = |end: u32| move |(_, [_, b, c]): &(u32, [u32; 3])| *b != end && *c != end;
        change.from = from;
        change.gone.clear();
        change
            .gone
            .extend(self.fan(from).map(|face| numbered(face).0));
        change.fan.clear();
        change
            .fan
            .extend(self.fan(from).map(numbered).filter(avoids(to)));
        change.new = change.fan.len();
        change
            .fan
            .extend(self.fan(to).map(numbered).filter(avoids(from)));
        self.change = change;
        let tolerance = self.tolerance.as_mut();
        tolerance.is_some_and(|tolerance| tolerance.allows(&self.change))
    }

    /// The last test of a collapse: if it passes, the guard takes it as done.
    fn passes_guard(&mut self, from: u32, to: u32) -> bool {
        let Some(mut guard) = self.guard.take() else {
            return true;
        };
        let passes = guard.admit(&self.surface(), from, to, self.fans.get(from));
        self.guard = Some(guard);
        passes
    }

    /// Six times the volume gained by moving the first corner of `face` to `wedge`, or `None` if
    /// that would fold or crush the face, in space or in the texture.
    #[inline]
    fn volume_gain(&self, face: [usize; 3], wedge: u32) -> Option<f64> {
        let moved = self.joined.wedges[wedge as usize];
        let end = self.joined.points[moved.point as usize];
        let corners = [face[0] as u32, face[1] as u32, face[2] as u32];
        let [start, b, c] = picked(&self.joined.points, picked(&self.corners, corners));
        let (before, after) = ((b - start).cross(c - start), (b - end).cross(c - end));
        // Squares throughout, to spare the roots.
        let (old_area, new_area) = (before.length_squared(), after.length_squared());
        let agreement = before.dot(after);
        let needed = MIN_TURN_COSINE * MIN_TURN_COSINE * old_area * new_area;
        if agreement * agreement.abs() < needed || new_area == 0.0 {
            return None;
        }
        let longest = |apex: DVec3| {
            let sides = apex.distance_squared(b).max(apex.distance_squared(c));
            sides.max(b.distance_squared(c))
        };
        let thickness = |area: f64, apex: DVec3| area / (longest(apex) * longest(apex));
        let new_thickness = thickness(new_area, end);
        if new_thickness < MIN_THICKNESS * MIN_THICKNESS
            && new_thickness < thickness(old_area, start)
            || new_area < 4.0 * MIN_AREA * MIN_AREA && new_area < old_area
        {
            return None;
        }
        let [here, b, c] = picked(&self.joined.wedges, picked(&self.wedges, corners));
        let (uv, b, c) = (here.uv, b.uv, c.uv);
        let folds = (b - uv).perp_dot(c - uv) * (b - moved.uv).perp_dot(c - moved.uv) < 0.0;
        (!folds).then(|| before.dot(end - start))
    }

    /// The number of points next to both. Any but the tips of the edge's own faces would pinch
    /// the surface when the two become one.
    fn common_neighbours(&mut self, a: u32, b: u32) -> usize {
        let mut marks = std::mem::take(&mut self.marks);
        self.stamp += 1;
        for [_, second, third] in self.fan(a) {
            marks[self.corners[second] as usize] = self.stamp;
            marks[self.corners[third] as usize] = self.stamp;
        }
        let mut count = 0;
        for [_, second, third] in self.fan(b) {
            for corner in [second, third] {
                let mark = std::mem::take(&mut marks[self.corners[corner] as usize]);
                count += usize::from(mark == self.stamp);
            }
        }
        self.marks = marks;
        count
    }

    /// Drops shells that are tiny beside the model and beside `error`, smallest first.
    fn drop_shells(&mut self, error: f64, target: usize) {
        let limit = (error / DROP_AT_ERROR).min(self.diagonal * TINY_SHELL);
        let limit = limit.min(self.tolerance.as_ref().map_or(limit, Tolerance::metres));
        let mut tiny: Vec<_> = (self.shells.iter_mut())
            .map(|shell| (shell.bounds.size().length(), shell))
            .filter(|(size, _)| *size < limit)
            .collect();
        tiny.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, shell) in tiny {
            if self.face_count > target && self.face_count > shell.faces {
                self.face_count -= std::mem::take(&mut shell.faces);
            }
        }
    }

    /// Closes the gaps that collapsed faces and dropped shells left.
    fn compact(&mut self) {
        let mut kept = 0;
        for first in (0..self.corners.len()).step_by(3) {
            let point = self.corners[first];
            if point != NONE && self.shells[self.shell_of[point as usize] as usize].faces > 0 {
                self.corners.copy_within(first..first + 3, kept);
                self.wedges.copy_within(first..first + 3, kept);
                if let Some(tolerance) = &mut self.tolerance {
                    tolerance.renumber(first / 3, kept / 3);
                }
                kept += 3;
            }
        }
        self.corners.truncate(kept);
        self.wedges.truncate(kept);
    }
}
