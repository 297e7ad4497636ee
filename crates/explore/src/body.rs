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
use crate::shortlist::Shortlist;
use crate::{Explorer, Level, TICKS_PER_SECOND};

/// Spacings of the lattice by which the faces at hand reach beyond the capsule.
const AROUND: f64 = 3.0;
/// What rounding may leave between things that touch, in metres or as a share of a way.
const SEAM: f64 = 1e-9;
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

#[inline]
fn widened(region: Bounds, aside: f64, upright: f64) -> Bounds {
    let margin = DVec3::new(aside, aside, upright);
    Bounds {
        min: region.min - margin,
        max: region.max + margin,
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
    /// The upright face that last pushed it. Clear it before each walk, which must not depend on
    /// the one before.
    pub wall: Option<&'a Face>,
    pub doors: Doorways<'a>,
    /// The solid faces within a few moves, those within a few steps, and those within this one.
    around: Shortlist<'a>,
    nearby: Shortlist<'a>,
    touching: Shortlist<'a>,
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
            wall: None,
            doors,
            around: Shortlist::default(),
            nearby: Shortlist::default(),
            touching: Shortlist::default(),
        }
    }

    /// Metres up or down that the feet may move in one step without leaving the ground.
    pub fn tread(&self) -> f64 {
        self.explorer.step_height.max(self.climb) + SKIN
    }

    /// The height of the highest thing that may be stepped on from `pose`.
    #[inline]
    fn step_top(&self, pose: &Pose) -> f64 {
        pose.foothold.z.max(pose.feet.z) + self.tread()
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
            self.around.forget();
        }
    }

    /// Makes sure that the faces in `region` are at hand, and takes a move's worth more. Returns
    /// whether a door reaches into it.
    #[inline]
    fn gather(&mut self, region: Bounds) -> bool {
        if !self.around.holds(&region) {
            let region = widened(region, AROUND * self.explorer.spacing(), self.tread());
            self.around.restart(region);
            self.nearby.forget();
            self.doors.forget_faces();
            self.level.near(&region, |face| {
                if self.doors.is_solid(face) {
                    self.around.push(face);
                }
            });
        }
        self.doors.meet(&region)
    }

    /// The parts of the faces that lie between two points.
    pub fn between(&mut self, eye: DVec3, target: DVec3) -> Vec<u32> {
        let region = Bounds::of([eye, target]).grown(SKIN);
        self.gather(region);
        let is_pierced = |face: &&Face| {
            let along = face
                .may_meet(&region)
                .then(|| face.pierced(eye, target - eye));
            along
                .flatten()
                .is_some_and(|along| (0.0..=1.0).contains(&along))
        };
        let faces = self.around.faces().filter(is_pierced);
        faces.map(|face| face.part).collect()
    }

    /// Takes to hand the faces that the capsule may meet on a level way, and returns the box over
    /// that. `None` if a door is among them.
    fn survey_way(&mut self, feet: DVec3, target: DVec2) -> Option<Bounds> {
        let mut way = self.box_at(feet).union(self.box_at(target.extend(feet.z)));
        if self.gather(way.grown(SKIN)) {
            return None;
        }
        self.narrow(way.grown(SKIN));
        way.min.z += SKIN;
        Some(way)
    }

    /// Picks out the faces that are touching `region`, of those that have been gathered.
    #[inline]
    fn narrow(&mut self, region: Bounds) {
        if !self.nearby.holds(&region) {
            let wide = widened(region, self.explorer.spacing(), self.tread());
            self.nearby.pick(&self.around, wide);
        }
        self.touching.pick(&self.nearby, region);
    }

    /// Whether one level face runs from `feet` to `target`, with nothing in the box over the way.
    pub fn has_open_way(&mut self, feet: DVec3, target: DVec2) -> bool {
        let is_floor =
            |face: &Face| face.is_level_at(feet.z) && face.covers(feet.xy()) && face.covers(target);
        self.survey_way(feet, target).is_some_and(|way| {
            self.touching.faces().any(is_floor)
                && !self.touching.faces().any(|face| face.may_meet(&way))
        })
    }

    /// Whether level faces run from `feet` to `target`, with nothing on or over the way. Such a
    /// walk needs no simulation.
    pub fn has_clear_way(&mut self, feet: DVec3, target: DVec2) -> bool {
        let Some(way) = self.survey_way(feet, target) else {
            return false;
        };
        let ends = [feet.xy(), target];
        let floors = || {
            self.touching
                .faces()
                .filter(|face| face.is_level_at(feet.z))
        };
        let mut borne = 0.0;
        while borne < 1.0 {
            let leads_on = |&[from, to]: &[f64; 2]| from <= borne + SEAM && to > borne;
            match floors().map(|face| face.shares_under(ends)).find(leads_on) {
                Some([_, to]) => borne = to,
                None => return false,
            }
        }
        // A capsule that has been pushed out of a wall is a radius from it, but for rounding.
        let radius = self.explorer.radius - SEAM;
        !(self.touching.faces()).any(|face| face.may_meet(&way) && face.may_graze(ends, radius))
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
        let mut feet = pose.feet + wish.extend(0.0);
        // A slide along a wall is pushed out at once, which saves finding that wall again.
        if let Some(wall) = self
            .wall
            .filter(|wall| wall.bounds.max.z > self.step_top(pose))
        {
            feet += wall.push_out(&self.capsule_at(feet)).extend(0.0);
        }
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
            let crown = region.max.z;
            region.max.z += self.tread();
            self.gather(region);
            // A rest is looked for up to a step above the foothold, and mostly lifts it less.
            let highest = pose.foothold.z.max(pose.feet.z + self.explorer.radius) + self.tread();
            region.max.z = highest.max(crown + self.stride);
            self.narrow(region);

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
            if settled.feet.z > feet.z + self.stride {
                self.narrow(self.box_at(settled.feet));
            }
            let Some((face, overlap)) = self.worst_overlap(settled.feet) else {
                rest.inspect(|rest| self.doors.rest_on(rest));
                let aside = feet.xy().distance_squared(pose.feet.xy());
                return (aside <= farthest * farthest).then_some(settled);
            };
            self.last_obstacle = Some(face.part);
            self.wall = Some(face).filter(|face| face.is_upright());
            self.doors.touch(face.part);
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
        let step_top = self.step_top(pose);
        let rank = |rest: &Rest| rest.centre + FLAT_BONUS * rest.flatness;
        let (mut highest, mut least) = (None, lowest + radius);
        let mut offer = |least: &mut f64, rest: Option<Rest>| {
            if let Some(rest) = rest.filter(|rest| rank(rest) > *least && bears(self, rest)) {
                (highest, *least) = (Some(rest), rank(&rest));
            }
        };
        let is_tall_wall =
            |face: &Face| face.normal.z.abs() < WALL_RISE && face.bounds.max.z > step_top;
        let faces = || {
            let is_low = |face: &Face| face.bounds.min.z <= step_top.max(pose.feet.z + radius);
            (self.touching.faces()).filter(move |face| is_low(face) & !is_tall_wall(face))
        };
        // The middles of faces come first, since they rule out most edges.
        for face in faces() {
            offer(&mut least, face.rest_on_middle(at, radius));
        }
        for face in faces() {
            if face.edge_may_bear(at.extend(least - FLAT_BONUS), radius) {
                offer(&mut least, face.rest_on_edges(at, radius));
            }
        }
        highest
    }

    /// The deepest overlap that a push can cure or, failing that, one that it cannot.
    #[inline]
    fn worst_overlap(&self, feet: DVec3) -> Option<(&'a Face, Overlap)> {
        let capsule = self.capsule_at(feet);
        let rank = |overlap: &Overlap| (overlap.push.is_some(), overlap.depth);
        let (mut worst, mut depth) = (None, SKIN);
        for face in self.touching.faces() {
            if let Some(overlap) = face.overlap(&capsule, depth)
                && worst.is_none_or(|(_, other)| rank(&overlap) > rank(&other))
            {
                worst = Some((face, overlap));
                depth = overlap.push.map_or(depth, |_| overlap.depth);
            }
        }
        worst
    }
}
