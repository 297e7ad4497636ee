//! Whole moves, made of the controller's steps: walks, falls and jumps.

use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};

use crate::TICKS_PER_SECOND;
use crate::body::{Body, Pose, Stance};

/// Metres a second, each second.
const GRAVITY: f64 = 9.81;
/// Metres. A longer fall counts as a fall out of the level.
const LONGEST_FALL: f64 = 200.0;
/// Metres within which two places are the same one.
pub(crate) const SAME_PLACE: f64 = 0.002;
/// A walk is blocked once a step gains less than this share of its length.
const LEAST_GAIN: f64 = 0.1;
/// Shares of a step that are tried in turn, to get close to what blocks it.
const SHORTER_STEPS: [f64; 3] = [1.0, 0.5, 0.25];
/// A run-up ends within this share of a stride from the brink.
const BRINK_PRECISION: f64 = 1.0 / 16.0;

/// The share of its speed at which the explorer climbs a ladder.
const CLIMB_SPEED: f64 = 0.5;

/// Where a move ends.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    /// `None` after a fall out of the level.
    pub end: Option<Pose>,
    pub left_ground: bool,
}

/// Makes moves, and can record each step of them.
pub(crate) struct Walker<'a> {
    pub body: Body<'a>,
    /// The feet after each step. While it is kept, every step is simulated.
    pub trace: Option<Vec<DVec3>>,
    /// Cleared by any step that might not be possible backwards.
    pub can_retrace: bool,
}

impl<'a> Walker<'a> {
    pub fn new(body: Body<'a>) -> Self {
        Self {
            body,
            trace: None,
            can_retrace: true,
        }
    }

    fn record(&mut self, pose: &Pose) {
        if let Some(trace) = &mut self.trace {
            trace.push(pose.feet);
        }
    }

    /// Walks towards `target` until it is there, is blocked or loses the ground.
    pub fn walk(&mut self, pose: Pose, target: DVec2) -> Pose {
        if self.trace.is_none() && self.body.has_clear_way(pose.feet, target) {
            return Pose::standing(target.extend(pose.feet.z));
        }
        self.walk_until(pose, target, |pose| pose.stance == Stance::Airborne)
    }

    fn walk_until(&mut self, mut pose: Pose, target: DVec2, stop: impl Fn(&Pose) -> bool) -> Pose {
        let mut left = target.distance(pose.feet.xy());
        self.body.wall = None;
        while left > SAME_PLACE * SAME_PLACE {
            let length = left.min(self.body.stride);
            let wish = (target - pose.feet.xy()) * (length / left);
            let mut tries = SHORTER_STEPS.iter();
            let Some(next) = tries.find_map(|&share| self.body.step(&pose, wish * share)) else {
                break;
            };
            let gain = left - target.distance(next.feet.xy());
            if gain > 0.0 {
                let drop = pose.foothold.z - next.foothold.z;
                self.can_retrace &=
                    next.stance == Stance::Standing && drop <= self.body.explorer.step_height;
                (pose, left) = (next, left - gain);
                self.record(&pose);
            }
            if gain < LEAST_GAIN * length || stop(&pose) {
                break;
            }
        }
        pose
    }

    /// Walks to `place`, and tells whether it then stands there.
    pub fn walk_exactly(&mut self, pose: Pose, place: DVec3) -> bool {
        let is_there = |pose: &Pose| pose.feet.distance_squared(place) <= SAME_PLACE * SAME_PLACE;
        is_there(&pose) || {
            let end = self.walk(pose, place.xy());
            end.stance != Stance::Airborne && is_there(&end)
        }
    }

    /// Walks towards `target`, and goes on until it stands somewhere.
    pub fn go(&mut self, start: Pose, target: DVec2) -> Outcome {
        let mut pose = self.walk(start, target);
        if pose.stance == Stance::Leaning {
            let heading = (target - start.feet.xy()).normalize_or_zero();
            let beyond = pose.feet.xy() + heading * 4.0 * self.body.explorer.radius;
            pose = self.walk_until(pose, beyond, |pose| pose.stance != Stance::Leaning);
        }
        let left_ground = pose.stance != Stance::Standing;
        let end = if left_ground {
            self.fall(pose)
        } else {
            Some(pose)
        };
        Outcome { end, left_ground }
    }

    /// Drops with no speed, and slides down whatever is too steep to stand on.
    pub fn fall(&mut self, pose: Pose) -> Option<Pose> {
        self.fly(pose, 0.0, None)
    }

    /// Runs along `heading` for as long as it can stand, but at most `length` metres.
    pub fn run_up(&mut self, mut pose: Pose, heading: DVec2, length: f64) -> Pose {
        let (mut share, mut left) = (1.0, length);
        self.body.wall = None;
        while share >= BRINK_PRECISION && left > 0.0 {
            let stride = self.body.stride * share;
            let runs_on = |next: &Pose| {
                let gain = (next.feet - pose.feet).xy().dot(heading);
                next.stance == Stance::Standing && gain >= LEAST_GAIN * stride
            };
            if let Some(next) = self.body.step(&pose, heading * stride).filter(runs_on) {
                (pose, left) = (next, left - stride);
                self.record(&pose);
            } else {
                share /= 2.0;
            }
        }
        pose
    }

    /// Jumps, and steers towards `target` while in the air.
    pub fn jump(&mut self, pose: Pose, target: DVec2) -> Option<Pose> {
        self.fly(pose, self.launch_speed(), Some(target))
    }

    /// Climbs up and then across to `end`, or across and then down. Only a door can be in the way.
    pub fn climb(&mut self, start: Pose, end: Pose) -> Option<Pose> {
        let top = start.feet.z.max(end.feet.z);
        let corner = if start.feet.z < top { start } else { end };
        let corner = corner.feet.with_z(top);
        let waist = DVec3::Z * self.body.explorer.height / 2.0;
        for (from, to) in [(start.feet, corner), (corner, end.feet)] {
            let parts = self.body.between(from + waist, to + waist);
            let doors = &mut self.body.doors;
            if let Some(&part) = parts.iter().find(|&&part| doors.of(part).is_some()) {
                doors.touch(part);
                return None;
            }
            if let Some(trace) = &mut self.trace {
                let steps = (from.distance(to) / (CLIMB_SPEED * self.body.stride)).ceil();
                trace.extend((1..=steps as u32).map(|step| from.lerp(to, f64::from(step) / steps)));
            }
        }
        Some(end)
    }

    /// Is at `end` after one tick.
    pub fn teleport(&mut self, end: Pose) -> Pose {
        (0..self.body.strides_per_tick).for_each(|_| self.record(&end));
        end
    }

    /// Metres that a jump covers over level ground.
    pub fn jump_length(&self) -> f64 {
        self.body.explorer.speed * 2.0 * self.launch_speed() / GRAVITY
    }

    fn launch_speed(&self) -> f64 {
        (2.0 * GRAVITY * self.body.explorer.jump_height).sqrt()
    }

    fn fly(&mut self, mut pose: Pose, mut rising: f64, mut aim: Option<DVec2>) -> Option<Pose> {
        let radius = self.body.explorer.radius;
        let seconds = 1.0 / (f64::from(TICKS_PER_SECOND) * self.body.strides_per_tick as f64);
        let bottom = (self.body.level.bounds().min.z - radius).max(pose.feet.z - LONGEST_FALL);
        while pose.feet.z >= bottom {
            // No step is longer than half a radius, so that no floor or ceiling is skipped.
            let rise = (rising - GRAVITY * seconds / 2.0) * seconds;
            let rise = rise.clamp(-radius / 2.0, radius / 2.0);
            rising -= GRAVITY * seconds;

            let steered = aim.and_then(|target| {
                let wish = (target - pose.feet.xy()).clamp_length_max(self.body.stride);
                self.body.fly(&pose, wish.extend(rise))
            });
            let mut tries = SHORTER_STEPS.iter();
            let next = steered
                .or_else(|| tries.find_map(|&share| self.body.fly(&pose, DVec3::Z * rise * share)));
            match next {
                Some(next) => pose = next,
                None if rise > 0.0 => rising = 0.0,
                None => return Some(wedged(pose)),
            }
            self.record(&pose);
            if next.is_some_and(|next| next.stance == Stance::Standing) {
                return Some(pose);
            }
            aim = aim.filter(|target| target.distance(pose.feet.xy()) > SAME_PLACE);
        }
        None
    }
}

/// Held between faces that are each too steep. It counts as standing, but gains no foothold
/// higher than the last, so that a chimney cannot be climbed.
fn wedged(pose: Pose) -> Pose {
    Pose {
        feet: pose.feet,
        foothold: pose.feet.with_z(pose.feet.z.min(pose.foothold.z)),
        stance: Stance::Standing,
    }
}
