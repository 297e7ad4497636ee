//! An upright capsule against one triangle.

use seastack_mesh::Bounds;
use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};

/// Metres by which the capsule may sink into a face. It covers the rounding of 32-bit files,
/// so that a door or a step that is exactly at its limit passes.
pub(crate) const SKIN: f64 = 0.0005;

/// A length, or a part of a unit vector, that is too small to divide by.
const TINY: f64 = 1e-9;

/// A triangle that is solid from both sides.
#[derive(Clone, Debug)]
pub(crate) struct Face {
    pub corners: [DVec3; 3],
    /// A unit vector out of the front.
    pub normal: DVec3,
    pub bounds: Bounds,
    /// An index into the level's part names.
    pub part: u32,
}

/// Where a ball comes to rest when it is lowered on to a face.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rest {
    /// The height of the ball's centre.
    pub centre: f64,
    pub contact: DVec3,
    pub on_edge: bool,
    /// The cosine of the face's slope.
    pub flatness: f64,
    pub part: u32,
}

/// How far a capsule is sunk into a face.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlap {
    pub depth: f64,
    /// The level move that frees it; there is none from under a ceiling.
    pub push: Option<DVec2>,
}

/// The points within `radius` of the upright line from `low` to the height `top`.
#[derive(Default)]
pub(crate) struct Capsule {
    pub low: DVec3,
    pub top: f64,
    pub radius: f64,
}

impl Face {
    /// `None` for a triangle with no area.
    pub fn new(corners: [DVec3; 3], part: u32) -> Option<Self> {
        let [a, b, c] = corners;
        Some(Self {
            corners,
            normal: (b - a).cross(c - a).try_normalize()?,
            bounds: Bounds::of(corners),
            part,
        })
    }

    #[inline]
    fn edges(&self) -> [(DVec3, DVec3); 3] {
        let [a, b, c] = self.corners;
        [(a, b), (b, c), (c, a)]
    }

    /// Whether `holds` for each edge. All are tried, which is quicker than branching.
    #[inline]
    fn all_edges(&self, holds: impl Fn(DVec3, DVec3) -> bool) -> bool {
        let [a, b, c] = self.corners;
        holds(a, b) & holds(b, c) & holds(c, a)
    }

    /// Whether both the box and the plane of the face meet `region`.
    #[inline]
    pub fn may_meet(&self, region: &Bounds) -> bool {
        self.bounds.meets(region) && {
            let reach = self.normal.abs().dot(region.max - region.min) / 2.0;
            self.height_of(region.centre()).abs() <= reach
        }
    }

    /// Metres from the face's plane to `point`, positive in front.
    #[inline]
    fn height_of(&self, point: DVec3) -> f64 {
        self.normal.dot(point - self.corners[0])
    }

    /// Whether the face lies straight over or under `point`.
    #[inline]
    pub fn covers(&self, point: DVec2) -> bool {
        let side = |from: DVec3, to: DVec3| (to - from).xy().perp_dot(point - from.xy());
        self.normal.z.abs() > TINY
            && self.all_edges(|from, to| side(from, to) * self.normal.z >= 0.0)
    }

    #[inline]
    pub fn is_level_at(&self, z: f64) -> bool {
        self.bounds.min.z == z && self.bounds.max.z == z
    }

    /// The shares of the way between two points at which the face begins and ends under it. They are
    /// the wrong way round if it is not under it.
    #[inline]
    pub fn shares_under(&self, ends: [DVec2; 2]) -> [f64; 2] {
        let mut shares = [0.0_f64, 1.0];
        for (from, to) in self.edges() {
            let [a, b] = ends.map(|end| (to - from).xy().perp_dot(end - from.xy()) * self.normal.z);
            match (a < 0.0, b < 0.0) {
                (true, true) => return [1.0, 0.0],
                (true, false) => shares[0] = shares[0].max(a / (a - b)),
                (false, true) => shares[1] = shares[1].min(a / (a - b)),
                (false, false) => {}
            }
        }
        shares
    }

    /// Whether the face, seen from above, may come within `radius` of the way between two points.
    #[inline]
    pub fn may_graze(&self, [start, end]: [DVec2; 2], radius: f64) -> bool {
        let offsets = self.corners.map(|corner| corner.xy() - start);
        let is_apart_along = |axis: DVec2| {
            let (ours, theirs) = (offsets.map(|it| it.dot(axis)), (end - start).dot(axis));
            let ahead = ours[0].min(ours[1]).min(ours[2]) - theirs.max(0.0);
            let behind = theirs.min(0.0) - ours[0].max(ours[1]).max(ours[2]);
            let gap = ahead.max(behind);
            gap > 0.0 && gap * gap > radius * radius * axis.length_squared()
        };
        let middle = (offsets[0] + offsets[1] + offsets[2]) / 3.0;
        let way = end - start;
        let axes = [self.normal.xy(), way.perp(), middle, middle - way];
        !axes.into_iter().any(is_apart_along)
    }

    /// Whether, seen from above, all of the face is at least `gap` beyond `point` in the direction
    /// of its middle.
    #[inline]
    fn is_aside(&self, point: DVec2, gap: f64) -> bool {
        let [a, b, c] = self.corners;
        let (a, b, c) = (a.xy() - point, b.xy() - point, c.xy() - point);
        let axis = a + b + c;
        let least = a.dot(axis).min(b.dot(axis)).min(c.dot(axis));
        (least > 0.0) & (least * least >= gap * gap * axis.length_squared())
    }

    /// Whether `point` is in the prism that the face sweeps along its normal.
    #[inline]
    fn faces(&self, point: DVec3) -> bool {
        let side = |from: DVec3, to: DVec3| (to - from).cross(point - from).dot(self.normal);
        self.all_edges(|from, to| side(from, to) >= -TINY)
    }

    /// The unit normal that points up.
    #[inline]
    fn up(&self) -> DVec3 {
        self.normal * self.normal.z.signum()
    }

    /// Lowers a ball with its centre over `at`, if that lands it inside the face.
    #[inline]
    pub fn rest_on_middle(&self, at: DVec2, radius: f64) -> Option<Rest> {
        let (up, anchor) = (self.up(), self.corners[0]);
        let touch = at - up.xy() * radius;
        self.covers(touch).then(|| {
            let height = anchor.z - up.xy().dot(touch - anchor.xy()) / up.z;
            Rest {
                centre: height + up.z * radius,
                contact: touch.extend(height),
                on_edge: false,
                part: self.part,
                flatness: up.z,
            }
        })
    }

    /// Whether a ball that is lowered to `centre` may meet an edge first.
    #[inline(always)]
    pub fn edge_may_bear(&self, centre: DVec3, radius: f64) -> bool {
        let (up, at) = (self.up(), centre.xy());
        let way = Bounds {
            min: centre,
            max: at.extend(f64::INFINITY),
        };
        (up.dot(centre - self.corners[0]) < radius)
            & (self.bounds.distance_squared(&way) < radius * radius)
            && !self.covers(at - up.xy() * radius)
    }

    /// Lowers a ball on to the edges of the face, with its centre over `at`.
    #[inline]
    pub fn rest_on_edges(&self, at: DVec2, radius: f64) -> Option<Rest> {
        let mut highest: Option<Rest> = None;
        for (from, to) in self.edges() {
            if let Some((centre, contact)) = rest_on_edge(from, to, at, radius)
                && highest.is_none_or(|other| centre > other.centre)
            {
                highest = Some(Rest {
                    centre,
                    contact,
                    on_edge: true,
                    part: self.part,
                    flatness: self.normal.z.abs(),
                });
            }
        }
        highest
    }

    /// How `capsule` is sunk into the face, if by more than `depth`.
    #[inline]
    pub fn overlap(&self, capsule: &Capsule, depth: f64) -> Option<Overlap> {
        let (low, high) = (capsule.low, capsule.low.with_z(capsule.top));
        let (from_low, from_high) = (self.height_of(low), self.height_of(high));
        let reach = capsule.radius - depth;
        let is_before = (from_low >= reach) & (from_high >= reach);
        if is_before | ((from_low <= -reach) & (from_high <= -reach)) {
            return None;
        }
        let axis = Bounds {
            min: low,
            max: high,
        };
        if self.bounds.distance_squared(&axis) >= reach * reach || self.is_aside(low.xy(), reach) {
            return None;
        }
        let overlap = |depth, push| Overlap { depth, push };

        let crosses_plane = from_low * from_high < 0.0;
        if crosses_plane && self.covers(low.xy()) {
            return Some(overlap(capsule.radius, None));
        }
        let ends = if from_high.abs() < from_low.abs() {
            [(high, from_high), (low, from_low)]
        } else {
            [(low, from_low), (high, from_high)]
        };
        let mut deepest = None;
        if let Some(&(_, height)) = ends.iter().find(|(end, _)| self.faces(*end))
            && height.abs() < reach
        {
            let depth = capsule.radius - height.abs();
            let away = self.normal.xy() * height.signum();
            let lean = away.length_squared();
            deepest = Some(overlap(depth, (lean > TINY).then(|| away * depth / lean)));
            if !crosses_plane && height.abs() <= ends[0].1.abs() + TINY {
                return deepest;
            }
        }

        let mut nearest = deepest.map_or(reach, |found| capsule.radius - found.depth);
        for (from, to) in self.edges() {
            // Most edges are seen to be too far from their boxes alone, with no division.
            let edge = Bounds {
                min: from.min(to),
                max: from.max(to),
            };
            if edge.distance_squared(&axis) >= nearest * nearest {
                continue;
            }
            let offset = offset_from_edge(from, to, capsule);
            if offset.length_squared() < nearest * nearest {
                nearest = offset.length();
                let level = offset.xy().length();
                let clear = (capsule.radius * capsule.radius - offset.z * offset.z).sqrt();
                let push = (level > TINY).then(|| offset.xy() * (clear / level - 1.0));
                deepest = Some(overlap(capsule.radius - nearest, push));
            }
        }
        deepest
    }

    #[inline]
    pub fn is_upright(&self) -> bool {
        self.normal.z.abs() < TINY
    }

    /// The move that frees `capsule` from an upright face, if its lower end is sunk into the middle.
    #[inline]
    pub fn push_out(&self, capsule: &Capsule) -> DVec2 {
        let height = self.height_of(capsule.low);
        let depth = capsule.radius - height.abs();
        match depth > SKIN && self.faces(capsule.low) {
            true => self.normal.xy() * height.signum() * depth,
            false => DVec2::ZERO,
        }
    }

    /// How many lengths of `direction` from `origin` a line meets the face, edges included.
    pub fn pierced(&self, origin: DVec3, direction: DVec3) -> Option<f64> {
        let along = -self.height_of(origin) / self.normal.dot(direction);
        (along.is_finite() && self.faces(origin + direction * along)).then_some(along)
    }
}

/// The upright plane through the edge cuts the ball in a circle, which is lowered on to it.
/// Returns the height of the centre, and the contact.
#[inline]
fn rest_on_edge(from: DVec3, to: DVec3, at: DVec2, radius: f64) -> Option<(f64, DVec3)> {
    let (edge, offset) = (to - from, at - from.xy());
    let run_squared = edge.xy().length_squared();
    let aside = edge.xy().perp_dot(offset);
    // The top of an upright edge is also the end of another edge.
    if run_squared < TINY * TINY || aside * aside >= radius * radius * run_squared {
        return None;
    }
    let circle = (radius * radius - aside * aside / run_squared).sqrt();
    let uphill = circle * edge.z / (edge.length_squared() * run_squared).sqrt();
    let share = edge.xy().dot(offset) / run_squared + uphill;
    let contact = from + edge * share.clamp(0.0, 1.0);
    let lift_squared = radius * radius - contact.xy().distance_squared(at);
    (lift_squared > 0.0).then(|| (contact.z + lift_squared.sqrt(), contact))
}

/// The shortest vector from an edge to the capsule's axis.
#[inline]
fn offset_from_edge(from: DVec3, to: DVec3, capsule: &Capsule) -> DVec3 {
    let edge = to - from;
    let on_edge = |share: f64| from + edge * share.clamp(0.0, 1.0);
    let on_axis = |z: f64| capsule.low.with_z(z.max(capsule.low.z).min(capsule.top));

    let run_squared = edge.xy().length_squared().max(TINY * TINY);
    let seen_from_above = on_edge(edge.xy().dot((capsule.low - from).xy()) / run_squared);
    let nearest = on_edge(edge.dot(on_axis(seen_from_above.z) - from) / edge.length_squared());
    on_axis(nearest.z) - nearest
}
