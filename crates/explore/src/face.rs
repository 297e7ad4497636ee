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
    pub part: u32,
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
    fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        (0..3).map(|at| (self.corners[at], self.corners[[1, 2, 0][at]]))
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
        let side = |(from, to): (DVec3, DVec3)| (to - from).xy().perp_dot(point - from.xy());
        self.normal.z.abs() > TINY && self.edges().all(|edge| side(edge) * self.normal.z >= 0.0)
    }

    /// Whether `point` is in the prism that the face sweeps along its normal.
    #[inline]
    fn faces(&self, point: DVec3) -> bool {
        let side = |(from, to): (DVec3, DVec3)| (to - from).cross(point - from).dot(self.normal);
        self.edges().all(|edge| side(edge) >= -TINY)
    }

    /// Lowers a ball on to the face, with its centre over `at`.
    #[inline]
    pub fn rest(&self, at: DVec2, radius: f64) -> Option<Rest> {
        let up = self.normal * self.normal.z.signum();
        let touch = at - up.xy() * radius;
        if self.covers(touch) {
            let anchor = self.corners[0];
            let height = anchor.z - up.xy().dot(touch - anchor.xy()) / up.z;
            return Some(Rest {
                centre: height + up.z * radius,
                contact: touch.extend(height),
                on_edge: false,
                part: self.part,
                flatness: up.z,
            });
        }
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
                    flatness: up.z,
                });
            }
        }
        highest
    }

    /// How `capsule` is sunk into the face, if by more than [`SKIN`].
    #[inline]
    pub fn overlap(&self, capsule: &Capsule) -> Option<Overlap> {
        let (low, high) = (capsule.low, capsule.low.with_z(capsule.top));
        let (from_low, from_high) = (self.height_of(low), self.height_of(high));
        let reach = capsule.radius - SKIN;
        if from_low.min(from_high) >= reach || from_low.max(from_high) <= -reach {
            return None;
        }
        let axis = Bounds {
            min: low,
            max: high,
        };
        if self.bounds.distance_squared(&axis) >= reach * reach {
            return None;
        }
        let overlap = |depth, push| Overlap {
            depth,
            push,
            part: self.part,
        };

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
