//! Cutting polygons into triangles.
//!
//! A polygon of n corners always gives n − 2 triangles, and every corner is used: dropping one
//! that is in line with its neighbours would open a T-junction.

use seastack_mesh::glam::{DVec2, DVec3};

use crate::error::within;
use crate::{Cause, limits};

/// A corner that turns by less than this many radians is straight; 32-bit rounding bends less.
const STRAIGHT_RADIANS: f64 = 1e-6;

/// Tests of a corner against an ear that any file may use: about half a second.
const BASE_STEPS: u64 = 100_000_000;

/// Further tests for each corner of a concave polygon, so that large files are not held back.
const STEPS_PER_CORNER: u64 = 200;

/// Refuses a polygon with too many corners.
#[inline]
pub(crate) fn check_corners(count: u64) -> Result<(), Cause> {
    within(count, limits::POLYGON_CORNERS, "corners in one polygon")
}

/// Cuts the polygons of one file, reusing its buffers.
#[derive(Default)]
pub(crate) struct Cutter {
    points: Vec<DVec2>,
    /// The previous and next corner that is not cut off yet.
    links: Vec<[u32; 2]>,
    /// Corners that were not convex at first, by x. Only these can lie inside an ear.
    blockers: Vec<u32>,
    is_cut: Vec<bool>,
    steps: u64,
    corners_seen: u64,
}

impl Cutter {
    /// Adds the triangles of the polygon `corners`, which index `positions`, to `triangles`.
    #[inline]
    pub fn cut(
        &mut self,
        corners: &[u32],
        positions: &[DVec3],
        triangles: &mut Vec<[u32; 3]>,
    ) -> Result<(), Cause> {
        match *corners {
            [] | [_] | [_, _] => {}
            [a, b, c] => triangles.push([a, b, c]),
            _ => return self.cut_many(corners, positions, triangles),
        }
        Ok(())
    }

    fn cut_many(
        &mut self,
        corners: &[u32],
        positions: &[DVec3],
        triangles: &mut Vec<[u32; 3]>,
    ) -> Result<(), Cause> {
        check_corners(corners.len() as u64)?;
        let count = corners.len() as u32;
        let mut emit = |ear: [u32; 3]| triangles.push(ear.map(|at| corners[at as usize]));
        self.links.clear();
        let around = |at| [(at + count - 1) % count, (at + 1) % count];
        self.links.extend((0..count).map(around));

        let mut start = 0;
        if self.flatten(corners, positions).is_some() {
            let mut blockers = std::mem::take(&mut self.blockers);
            blockers.clear();
            blockers.extend((0..count).filter(|&at| !self.is_convex(at, STRAIGHT_RADIANS)));
            self.blockers = blockers;
            if !self.blockers.is_empty() {
                start = self.cut_ears(&mut emit)?;
            }
        }
        // What is left is convex, or crosses itself and has no right answer.
        let mut at = self.next(start);
        while self.next(at) != start {
            emit([start, at, self.next(at)]);
            at = self.next(at);
        }
        Ok(())
    }

    /// Projects the polygon on its own plane, anticlockwise; `None` if it has no plane.
    fn flatten(&mut self, corners: &[u32], positions: &[DVec3]) -> Option<()> {
        let origin = *positions.get(corners[0] as usize)?;
        let (mut normal, mut last) = (DVec3::ZERO, DVec3::ZERO);
        for &corner in &corners[1..] {
            let point = *positions.get(corner as usize)? - origin;
            normal += last.cross(point);
            last = point;
        }
        let normal = normal.try_normalize()?;
        let across = normal.any_orthonormal_vector();
        let along = normal.cross(across);
        self.points.clear();
        self.points.extend(corners.iter().map(|&corner| {
            let point = positions[corner as usize] - origin;
            DVec2::new(point.dot(across), point.dot(along))
        }));
        Some(())
    }

    /// Cuts off ears until three corners are left or none is an ear. Returns one that is left.
    fn cut_ears(&mut self, emit: &mut impl FnMut([u32; 3])) -> Result<u32, Cause> {
        let points = &self.points;
        let x = |at: u32| points[at as usize].x;
        self.blockers.sort_by(|&a, &b| x(a).total_cmp(&x(b)));
        self.is_cut.clear();
        self.is_cut.resize(points.len(), false);
        self.corners_seen += points.len() as u64;
        let allowed = BASE_STEPS + self.corners_seen * STEPS_PER_CORNER;

        let (mut left, mut at, mut misses) = (points.len(), 1, 0);
        while left > 3 && misses < 3 * left {
            // Each lap without an ear asks less: a sliver will do, then a corner with no area.
            let is_ear = match misses / left {
                0 => self.is_convex(at, STRAIGHT_RADIANS) && self.is_empty(at, STRAIGHT_RADIANS),
                1 => self.is_convex(at, 0.0) && self.is_empty(at, 0.0),
                _ => self.is_convex(at, -STRAIGHT_RADIANS) && !self.is_convex(at, STRAIGHT_RADIANS),
            };
            self.steps += 1;
            within(self.steps, allowed, "steps of work in its concave polygons")?;
            let [previous, next] = self.links[at as usize];
            if is_ear {
                emit([previous, at, next]);
                self.links[previous as usize][1] = next;
                self.links[next as usize][0] = previous;
                self.is_cut[at as usize] = true;
                // Skipping a corner keeps ears small, where the next one would start a fan.
                (left, at, misses) = (left - 1, self.next(next), 0);
            } else {
                (at, misses) = (next, misses + 1);
            }
        }
        Ok(at)
    }

    fn next(&self, at: u32) -> u32 {
        self.links[at as usize][1]
    }

    fn ear(&self, at: u32) -> [DVec2; 3] {
        let [previous, next] = self.links[at as usize];
        [previous, at, next].map(|corner| self.points[corner as usize])
    }

    /// Whether the outline turns left by more than `radians` at a corner.
    fn is_convex(&self, at: u32, radians: f64) -> bool {
        let [a, b, c] = self.ear(at);
        let lengths = (a.distance_squared(b) * b.distance_squared(c)).sqrt();
        (b - a).perp_dot(c - b) > radians * lengths || (radians < 0.0 && lengths == 0.0)
    }

    /// Whether no other corner lies in an ear, or within `radians` of its sides. Copies of its own
    /// corners do not count: they are the far side of a slit that leads to a hole.
    fn is_empty(&mut self, at: u32, radians: f64) -> bool {
        let [a, b, c] = self.ear(at);
        let margin = radians * a.distance(c);
        let (low, high) = (a.min(b).min(c) - margin, a.max(b).max(c) + margin);
        let point = |corner: u32| self.points[corner as usize];
        let first = self.blockers.partition_point(|&at| point(at).x < low.x);
        for &corner in &self.blockers[first..] {
            let p = point(corner);
            if p.x > high.x {
                break;
            }
            self.steps += 1;
            if p.y < low.y || p.y > high.y || self.is_cut[corner as usize] {
                continue;
            }
            let is_left = |from: DVec2, to: DVec2| {
                (to - from).perp_dot(p - from) >= -radians * from.distance_squared(to)
            };
            if ![a, b, c].contains(&p) && is_left(a, b) && is_left(b, c) && is_left(c, a) {
                return false;
            }
        }
        true
    }
}
