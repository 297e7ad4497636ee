//! The character controller: one small step of the capsule, on the ground or in the air.
//!
//! The capsule *stands* where a face that is not too steep touches it within the slope limit of
//! straight down. The last such touch is its *foothold*. It may *lean* on anything else, such as
//! the nose of a stair, that is at most a step above the foothold and a diameter away from it.
//! That one rule gives the step, slope and gap limits, however the ground is cut into triangles.

use seastack_mesh::Bounds;
use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};

use crate::doorways::{DoorId, Doorways};
use crate::face::{Capsule, Face, Overlap, Rest, SKIN};
use crate::{Explorer, Level, TICKS_PER_SECOND};

/// Pushes out of walls before a step is given up; a square corner needs two.
const MAX_PUSHES: usize = 4;
/// The longest stride, in radii. A tick is split into strides so that no wall is skipped.
const MAX_STRIDE: f64 = 0.25;
/// Sliding round a corner can lengthen a stride by this factor.
const STRIDE_SLACK: f64 = 1.05;
/// Degrees by which a slope may pass its limit, for the rounding of 32-bit files.
const SLOPE_SLACK: f64 = 0.02;
/// A face whose normal rises less than this is a wall.
const WALL_RISE: f64 = 0.05;
/// Metres of height that a flat face counts for, so that a tread wins the edge that it shares
/// with a riser.
const FLAT_BONUS: f64 = 1e-7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stance {
    Standing,
    Leaning,
    Airborne,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    /// The lowest point of the capsule.
    pub feet: DVec3,
    pub foothold: DVec3,
    pub stance: Stance,
}

impl Pose {
    /// Standing on level ground.
    pub fn standing(feet: DVec3) -> Self {
        Self {
            feet,
            foothold: feet,
            stance: Stance::Standing,
        }
    }
}

/// The capsule in a level, with the faces round it at hand.
pub(crate) struct Body<'a> {
    pub level: &'a Level,
    pub explorer: Explorer,
    pub strides_per_tick: usize,
    /// Metres that one step covers.
    pub stride: f64,
    /// Metres that the steepest ground rises in a stride.
    climb: f64,
    /// The cosine of the steepest slope.
    least_flatness: f64,
    /// The part that last pushed the capsule or stopped it.
    pub last_obstacle: Option<u32>,
    pub doors: Doorways<'a>,
    nearby: Vec<&'a Face>,
    /// `nearby` has every solid face in this box.
    gathered: Bounds,
}

impl<'a> Body<'a> {
    pub fn new(level: &'a Level, explorer: Explorer, doors: Doorways<'a>) -> Self {
        let per_tick = explorer.speed / f64::from(TICKS_PER_SECOND);
        let strides_per_tick = (per_tick / (MAX_STRIDE * explorer.radius)).ceil();
        let stride = per_tick / strides_per_tick;
        let slope = (explorer.slope_degrees + SLOPE_SLACK).to_radians();
        Self {
            level,
            explorer,
            strides_per_tick: strides_per_tick as usize,
            stride,
            climb: stride * libm::tan(slope),
            least_flatness: libm::cos(slope),
            last_obstacle: None,
            doors,
            nearby: Vec::new(),
            gathered: Bounds::EMPTY,
        }
    }

    /// Metres up or down that the feet may move in one step without leaving the ground.
    pub fn tread(&self) -> f64 {
        self.explorer.step_height.max(self.climb) + SKIN
    }

    /// The box that the capsule fills.
    #[inline]
    fn box_at(&self, feet: DVec3) -> Bounds {
        let Explorer { radius, height, .. } = self.explorer;
        Bounds {
            min: feet - DVec3::new(radius, radius, 0.0),
            max: feet + DVec3::new(radius, radius, height),
        }
    }

    #[inline]
    fn capsule_at(&self, feet: DVec3) -> Capsule {
        let Explorer { radius, height, .. } = self.explorer;
        Capsule {
            low: feet + DVec3::Z * radius,
            top: feet.z + height - radius,
            radius,
        }
    }

    /// Opens and shuts the doors for moves that start at `feet`.
    pub fn set_doors(&mut self, feet: DVec3, unlocked: &[DoorId]) {
        if self.doors.set(self.capsule_at(feet), unlocked) {
            self.gathered = Bounds::EMPTY;
        }
    }

    /// Makes sure that the faces in `region` are at hand, and takes a move's worth more. Returns
    /// whether a door reaches into it.
    #[inline]
    fn gather(&mut self, region: Bounds) -> bool {
        if !self.gathered.contains(region.min) || !self.gathered.contains(region.max) {
            let aside = 2.0 * self.explorer.spacing();
            let margin = DVec3::new(aside, aside, self.tread());
            self.gathered = Bounds {
                min: region.min - margin,
                max: region.max + margin,
            };
            self.nearby.clear();
            self.doors.forget_faces();
            self.level.near(&self.gathered, |face| {
                if self.doors.is_solid(face) {
                    self.nearby.push(face);
                }
            });
        }
        self.doors.meet(&region)
    }

    /// The parts of the faces that lie between two points.
    pub fn between(&mut self, eye: DVec3, target: DVec3) -> Vec<u32> {
        let region = Bounds::of([eye, target]).grown(SKIN);
        self.gather(region);
        let is_pierced = |face: &&&Face| {
            let along = face
                .may_meet(&region)
                .then(|| face.pierced(eye, target - eye));
            along
                .flatten()
                .is_some_and(|along| (0.0..=1.0).contains(&along))
        };
        let faces = self.nearby.iter().filter(is_pierced);
        faces.map(|face| face.part).collect()
    }

    /// Whether one level face runs from `feet` to `target`, with nothing on or over the way.
    /// Such a walk needs no simulation.
    pub fn has_open_way(&mut self, feet: DVec3, target: DVec2) -> bool {
        let mut way = self.box_at(feet).union(self.box_at(target.extend(feet.z)));
        if self.gather(way.grown(SKIN)) {
            return false;
        }
        way.min.z += SKIN;
        let is_floor = |face: &&Face| {
            face.bounds.min.z == feet.z
                && face.bounds.max.z == feet.z
                && face.covers(feet.xy())
                && face.covers(target)
        };
        !self.nearby.iter().any(|face| face.may_meet(&way)) && self.nearby.iter().any(is_floor)
    }

    /// Steps by `wish`, sliding along walls. `None` if there is no room.
    pub fn step(&mut self, pose: &Pose, wish: DVec2) -> Option<Pose> {
        let highest = pose.foothold.z + self.explorer.step_height + SKIN;
        let farthest = 2.0 * self.explorer.radius + SKIN;
        let lowest = pose.feet.z - self.tread();
        let bears = |body: &Self, rest: &Rest| {
            let aside = rest.contact.xy().distance_squared(pose.foothold.xy());
            (rest.contact.z <= highest && aside <= farthest * farthest) || body.is_ramp(pose, rest)
        };
        let feet = pose.feet + wish.extend(0.0);
        self.settle(pose, feet, lowest, self.stride * STRIDE_SLACK, bears)
    }

    /// Moves by `wish` through the air, and lands if it meets ground to stand on.
    pub fn fly(&mut self, pose: &Pose, wish: DVec3) -> Option<Pose> {
        let feet = pose.feet + wish;
        let bears = |body: &Self, rest: &Rest| {
            let is_below = rest.centre - body.explorer.radius <= pose.feet.z + SKIN;
            wish.z <= 0.0 && (is_below && body.stands_on(rest) || body.is_ramp(pose, rest))
        };
        // Only a fall turns into a slide, so that pressing on a narrow gap cannot skip it.
        let farthest = if wish.xy() == DVec2::ZERO && wish.z < 0.0 {
            self.explorer.radius / 2.0
        } else {
            self.stride * STRIDE_SLACK
        };
        self.settle(pose, feet, feet.z, farthest, bears)
    }

    /// Puts the capsule on the highest ground that is at most a step above `point` and a body's
    /// height below it, or else in the air there. A start may mark the feet or the waist.
    pub fn place(&mut self, point: DVec3) -> Option<Pose> {
        let Explorer { radius, height, .. } = self.explorer;
        let highest = point.z + self.tread();
        let bears = |body: &Self, rest: &Rest| rest.contact.z <= highest && body.stands_on(rest);
        self.settle(
            &Pose::standing(point),
            point,
            point.z - height,
            2.0 * radius,
            bears,
        )
    }

    fn stands_on(&self, rest: &Rest) -> bool {
        rest.flatness >= self.least_flatness
            && rest.centre - rest.contact.z >= self.least_flatness * self.explorer.radius
    }

    /// Whether `rest` is on a slope that can be walked up from `pose` with no step.
    fn is_ramp(&self, pose: &Pose, rest: &Rest) -> bool {
        let rise = rest.centre - self.explorer.radius - pose.feet.z;
        !rest.on_edge && self.stands_on(rest) && rise <= self.climb + SKIN
    }

    /// Finds room near `feet`, at most `farthest` aside from `pose`, on the highest rest above
    /// `lowest` that `bears` the capsule.
    #[inline]
    fn settle(
        &mut self,
        pose: &Pose,
        mut feet: DVec3,
        lowest: f64,
        farthest: f64,
        bears: impl Fn(&Self, &Rest) -> bool,
    ) -> Option<Pose> {
        for _ in 0..=MAX_PUSHES {
            let mut region = self.box_at(feet);
            region.min.z = lowest;
            region.max.z += self.tread();
            self.gather(region);

            let mut settled = Pose {
                feet,
                foothold: pose.foothold,
                stance: Stance::Airborne,
            };
            let rest = self.highest_rest(pose, feet.xy(), lowest, &bears);
            if let Some(rest) = rest {
                // Exactly on level ground, where adding and taking away the radius would round.
                let is_level = rest.contact.xy() == feet.xy();
                settled.feet.z = if is_level {
                    rest.contact.z
                } else {
                    rest.centre - self.explorer.radius
                };
                settled.stance = Stance::Leaning;

                if self.stands_on(&rest) {
                    (settled.foothold, settled.stance) = (rest.contact, Stance::Standing);
                }
            }
            let Some(overlap) = self.worst_overlap(settled.feet) else {
                rest.inspect(|rest| self.doors.rest_on(rest));
                let aside = feet.xy().distance_squared(pose.feet.xy());
                return (aside <= farthest * farthest).then_some(settled);
            };
            self.last_obstacle = Some(overlap.part);
            self.doors.touch(overlap.part);
            let push = overlap.push?;
            if push.length_squared() > 4.0 * farthest * farthest {
                return None;
            }
            feet += push.extend(0.0);
        }
        None
    }

    #[inline]
    fn highest_rest(
        &self,
        pose: &Pose,
        at: DVec2,
        lowest: f64,
        bears: impl Fn(&Self, &Rest) -> bool,
    ) -> Option<Rest> {
        let radius = self.explorer.radius;
        let step_top = pose.foothold.z.max(pose.feet.z) + self.tread();
        let mut region = self.box_at(at.extend(lowest));
        region.max.z = step_top.max(pose.feet.z + radius);
        let rank = |rest: &Rest| rest.centre + FLAT_BONUS * rest.flatness;
        let mut highest: Option<Rest> = None;
        for face in &self.nearby {
            let is_tall_wall = face.normal.z.abs() < WALL_RISE && face.bounds.max.z > step_top;
            if is_tall_wall || !face.bounds.meets(&region) {
                continue;
            }
            let least = highest.as_ref().map_or(lowest + radius, rank);
            // Where the ball's centre must be for its rest to be the highest.
            let centres = Bounds {
                min: at.extend(least - FLAT_BONUS),
                max: at.extend(f64::INFINITY),
            };
            if face.bounds.distance_squared(&centres) < radius * radius
                && let Some(rest) = face.rest(at, radius)
                && rank(&rest) > least
                && bears(self, &rest)
            {
                highest = Some(rest);
            }
        }
        highest
    }

    /// The deepest overlap that a push can cure or, failing that, one that it cannot.
    #[inline]
    fn worst_overlap(&self, feet: DVec3) -> Option<Overlap> {
        let capsule = self.capsule_at(feet);
        let region = self.box_at(feet).grown(-SKIN);
        let rank = |overlap: &Overlap| (overlap.push.is_some(), overlap.depth);
        let mut worst: Option<Overlap> = None;
        for face in &self.nearby {
            if face.bounds.meets(&region)
                && let Some(overlap) = face.overlap(&capsule)
                && worst.is_none_or(|other| rank(&overlap) > rank(&other))
            {
                worst = Some(overlap);
            }
        }
        worst
    }
}
