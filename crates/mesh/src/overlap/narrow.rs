//! What two faces do to each other.
//!
//! Turning or saving a model rounds its coordinates, and so makes faces that touch cross by a
//! hair. Each test therefore asks for more than a tolerance, in a measure that moves no more than
//! the vertices do.

use glam::DVec3;

use crate::{area_vector, clip_polygon};

/// The sine of the widest angle at which two faces still count as lying in one plane, however
/// narrow they are.
const MAX_SINE: f64 = 0.4;

pub(super) struct Face {
    corners: [DVec3; 3],
    /// Of unit length.
    normal: DVec3,
    twice_area: f64,
}

impl Face {
    #[inline]
    pub fn new(corners @ [a, b, c]: [DVec3; 3]) -> Self {
        let normal = (b - a).cross(c - a);
        let twice_area = normal.length();
        Self {
            corners,
            normal: normal * twice_area.recip(),
            twice_area,
        }
    }

    #[inline]
    fn height(&self, point: DVec3) -> f64 {
        self.normal.dot(point - self.corners[0])
    }

    #[inline]
    fn heights(&self, [a, b, c]: [DVec3; 3]) -> DVec3 {
        DVec3::new(self.height(a), self.height(b), self.height(c))
    }

    /// Its least height over one of its sides.
    #[inline]
    fn width(&self) -> f64 {
        let [a, b, c] = self.corners;
        let sides = DVec3::new(
            a.distance_squared(b),
            b.distance_squared(c),
            c.distance_squared(a),
        );
        self.twice_area / sides.max_element().sqrt()
    }

    /// For each side, a point on it and the unit direction into the face.
    fn walls(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        let sides = sides(self.corners).into_iter();
        sides.map(|(from, to)| (from, self.normal.cross(to - from).normalize_or_zero()))
    }
}

/// Whether two faces are so little turned from each other that they could share a patch.
#[inline]
pub(super) fn face_alike(ours: [DVec3; 3], theirs: [DVec3; 3]) -> bool {
    /// The cosine of [`MAX_SINE`], rounded down.
    const LEAST_COSINE: f64 = 0.9;
    let (a, b) = (area_vector(ours), area_vector(theirs));
    a.dot(b) > LEAST_COSINE * (a.length_squared() * b.length_squared()).sqrt()
}

fn sides([a, b, c]: [DVec3; 3]) -> [(DVec3, DVec3); 3] {
    [(a, b), (b, c), (c, a)]
}

/// An edge of one face that lies in the other.
pub(super) struct RestingEdge {
    /// Its ends, as corners of its face.
    pub corners: [usize; 2],
    /// Whether the third corner is in front of the other face.
    pub is_above: bool,
    pub at: DVec3,
}

/// Two faces, neither of which lies clear of the other's plane.
pub(super) struct Faces {
    faces: [Face; 2],
    /// The corners of each over the plane of the other.
    heights: [DVec3; 2],
    tolerance: f64,
}

impl Faces {
    #[inline]
    pub fn near(faces: [Face; 2], tolerance: f64) -> Option<Self> {
        let [a, b] = &faces;
        let heights = [b.heights(a.corners), a.heights(b.corners)];
        let is_clear = |h: DVec3| h.min_element() > tolerance || h.max_element() < -tolerance;
        let have_planes = a.twice_area > 0.0 && b.twice_area > 0.0;
        (have_planes && !is_clear(heights[0]) && !is_clear(heights[1])).then_some(Self {
            faces,
            heights,
            tolerance,
        })
    }

    #[inline]
    fn straddles(&self, face: usize, depth: f64) -> bool {
        let heights = self.heights[face];
        heights.min_element() < -depth && heights.max_element() > depth
    }

    /// Whether [`Self::crossing`] or [`Self::resting_edge`] can find anything.
    #[inline]
    pub fn may_cross(&self, depth: f64) -> bool {
        self.straddles(0, depth) || self.straddles(1, depth)
    }

    /// A point where the faces pass through each other. Exact predicates decide that they do, and
    /// it must take more than `depth` metres to pull them apart.
    pub fn crossing(&self, depth: f64) -> Option<DVec3> {
        let [a, b] = [self.faces[0].corners, self.faces[1].corners];
        let crosses = self.straddles(0, depth) && self.straddles(1, depth) && cross_exactly(a, b);
        (crosses && gap(a, b) < -depth).then(|| crossing_point(a, b))
    }

    /// The edge of the face `guest` that lies in the inside of the other, if one does.
    pub fn resting_edge(&self, guest: usize) -> Option<RestingEdge> {
        let heights = self.heights[guest];
        let lifted = heights.abs().cmpgt(DVec3::splat(self.tolerance)).bitmask();
        if !lifted.is_power_of_two() || !self.straddles(1 - guest, self.tolerance) {
            return None;
        }
        let tip = lifted.ilog2() as usize;
        let corners = [(tip + 1) % 3, (tip + 2) % 3];
        let [from, to] = corners.map(|corner| self.faces[guest].corners[corner]);
        Some(RestingEdge {
            at: within(&self.faces[1 - guest], from, to, self.tolerance)?,
            is_above: heights[tip] > 0.0,
            corners,
        })
    }

    /// The middle and the area of the patch that both faces cover, facing the same way.
    #[inline]
    pub fn shared_patch(&self) -> Option<(DVec3, f64)> {
        let [a, b] = &self.faces;
        if a.normal.dot(b.normal) <= 0.0 {
            return None;
        }
        let widths = [a.width(), b.width()];
        let narrowest = widths[0].min(widths[1]);
        let sine = (2.0 * self.tolerance / narrowest).min(MAX_SINE);
        if narrowest <= self.tolerance || a.normal.cross(b.normal).length_squared() > sine * sine {
            return None;
        }
        // The wider face has the truer plane.
        let (host, guest) = if widths[0] > widths[1] {
            (a, b)
        } else {
            (b, a)
        };
        if self.is_beside(host, guest) || self.is_beside(guest, host) {
            return None;
        }
        let mut patch = guest.corners.to_vec();
        for (origin, inward) in host.walls() {
            clip_polygon(&mut patch, |at| inward.dot(at - origin));
        }
        let (mut twice_area, mut outline) = (0.0, 0.0);
        for (at, &point) in patch.iter().enumerate() {
            let next = patch[(at + 1) % patch.len()];
            twice_area += (point - patch[0]).cross(next - patch[0]).dot(host.normal);
            outline += point.distance(next);
        }
        let is_flush = |&point: &DVec3| host.height(point).abs() <= self.tolerance;
        (twice_area > self.tolerance * outline && patch.iter().all(is_flush)).then(|| {
            let middle = patch.iter().sum::<DVec3>() / patch.len() as f64;
            (middle, twice_area / 2.0)
        })
    }

    /// Whether `guest` stays outside one side of `host`.
    #[inline]
    fn is_beside(&self, host: &Face, guest: &Face) -> bool {
        sides(host.corners).into_iter().any(|(from, to)| {
            let inward = host.normal.cross(to - from);
            let [a, b, c] = guest.corners;
            let depths = DVec3::new(
                inward.dot(a - from),
                inward.dot(b - from),
                inward.dot(c - from),
            );
            let deepest = depths.max_element();
            deepest * deepest.abs() <= self.tolerance * self.tolerance * inward.length_squared()
        })
    }
}

/// The middle of the cut between two faces that cross, or a corner if rounding hides the cut.
pub(super) fn crossing_point(a: [DVec3; 3], b: [DVec3; 3]) -> DVec3 {
    let host = Face::new(b);
    let mut cut = sides(a).into_iter().filter_map(|(from, to)| {
        let (start, end) = (host.height(from), host.height(to));
        ((start < 0.0) != (end < 0.0)).then(|| from.lerp(to, start / (start - end)))
    });
    match (cut.next(), cut.next()) {
        (Some(from), Some(to)) => within(&host, from, to, 0.0).unwrap_or(from),
        _ => a[0],
    }
}

/// The middle of the stretch of a segment that is more than `margin` inside the sides of `face`.
fn within(face: &Face, from: DVec3, to: DVec3, margin: f64) -> Option<DVec3> {
    let (mut first, mut last) = (0.0_f64, 1.0_f64);
    for (origin, inward) in face.walls() {
        let [start, end] = [from, to].map(|point| inward.dot(point - origin) - margin);
        match (start > 0.0, end > 0.0) {
            (true, true) => {}
            (true, false) => last = last.min(start / (start - end)),
            (false, true) => first = first.max(start / (start - end)),
            (false, false) => return None,
        }
    }
    (first < last).then(|| from.lerp(to, first.midpoint(last)))
}

/// The widest gap between two triangles along any separating axis. If they cross it is negative:
/// the shortest move that parts them.
pub fn gap(a: [DVec3; 3], b: [DVec3; 3]) -> f64 {
    let [a, b] = [a, b].map(|corners| corners.map(|corner| corner - a[0]));
    let [ours, theirs] = [a, b].map(|corners| sides(corners).map(|(from, to)| to - from));
    let normals = [ours[0].cross(ours[1]), theirs[0].cross(theirs[1])];
    let across = ours.iter().flat_map(|x| theirs.map(|y| x.cross(y)));
    let in_plane = ours.map(|side| side.cross(normals[0]));
    let in_other_plane = theirs.map(|side| side.cross(normals[1]));
    let axes = across.chain(normals).chain(in_plane).chain(in_other_plane);
    let along = |axis: DVec3| {
        let [a, b] = [a, b].map(|corners| DVec3::from(corners.map(|corner| corner.dot(axis))));
        (a.min_element() - b.max_element()).max(b.min_element() - a.max_element())
    };
    let gaps = axes.filter_map(DVec3::try_normalize).map(along);
    gaps.fold(f64::NEG_INFINITY, f64::max)
}

/// Whether the insides of two triangles meet in a segment, by Guigue and Devillers' test: each is
/// cut by the other's plane, and two signs say whether the cuts overlap.
pub(super) fn cross_exactly(mut first: [DVec3; 3], mut second: [DVec3; 3]) -> bool {
    if !lone_corner_first(&mut first, &mut second) || !lone_corner_first(&mut second, &mut first) {
        return false;
    }
    let ([p, q, r], [s, t, u]) = (first, second);
    orient([p, q, s], t) < 0.0 && orient([p, r, u], s) < 0.0
}

/// Turns `face` to start with the corner that is alone on its side of `plane`, and winds `plane`
/// so that this is its positive side. Fails unless `face` has corners on both sides.
fn lone_corner_first(face: &mut [DVec3; 3], plane: &mut [DVec3; 3]) -> bool {
    let heights = face.map(|corner| orient(*plane, corner));
    let count = |sign: f64| heights.iter().filter(|&&h| h * sign > 0.0).count();
    let sign = match (count(1.0), count(-1.0)) {
        (0, _) | (_, 0) => return false,
        (1, _) => 1.0,
        _ => -1.0,
    };
    let lone = heights.iter().position(|&height| height * sign > 0.0);
    face.rotate_left(lone.unwrap_or(0));
    if sign < 0.0 {
        plane.swap(1, 2);
    }
    true
}

/// Has the exact sign of the height of `point` over the front of `face`.
fn orient([a, b, c]: [DVec3; 3], point: DVec3) -> f64 {
    let coord = |DVec3 { x, y, z }| robust::Coord3D { x, y, z };
    -robust::orient3d(coord(a), coord(b), coord(c), coord(point))
}
