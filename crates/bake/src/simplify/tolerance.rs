//! Keeps a level within a distance of the model, which quadrics alone do not: they average, and
//! cannot see a thin fin shrink within its own plane.

use glam::DVec3;
use seastack_mesh::{Barycentric, Surface};

use crate::weld::{NONE, picked};

/// Only points are held to the distance. The surface between them gets the rest of it.
const SHARE_AT_POINTS: f64 = 0.7;

/// Each point that is gone rests on a face that is near enough to it, and new edges must be near
/// enough to the first surface.
pub(super) struct Tolerance {
    metres: f64,
    first: Surface,
    /// For each face, the first point that rests on it, or [`NONE`].
    heads: Vec<u32>,
    /// For each point, the next that rests on the same face.
    links: Vec<u32>,
    /// The points that the collapse under test would move, each with its new face.
    moves: Vec<(u32, u32)>,
}

/// What a collapse would do.
#[derive(Default)]
pub(super) struct Change {
    /// The point that goes.
    pub from: u32,
    /// The faces at that point.
    pub gone: Vec<u32>,
    /// The faces that would be at the other end of the edge, each with its corners from there on.
    pub fan: Vec<(u32, [u32; 3])>,
    /// How many of those, at the start, are new.
    pub new: usize,
}

impl Tolerance {
    pub fn new(points: &[DVec3], faces: &[[u32; 3]]) -> Self {
        Self {
            metres: f64::INFINITY,
            first: Surface::new(faces.iter().map(|&face| picked(points, face))),
            heads: vec![NONE; faces.len()],
            links: vec![NONE; points.len()],
            moves: Vec::new(),
        }
    }

    /// Sets the distance for the collapses that follow.
    pub fn allow(&mut self, max_error: f64) {
        self.metres = SHARE_AT_POINTS * max_error;
    }

    pub fn metres(&self) -> f64 {
        self.metres
    }

    /// Whether `change` stays within the distance, both ways.
    pub fn allows(&mut self, points: &[DVec3], change: &Change) -> bool {
        self.moves.clear();
        let listed = |point: u32| (point != NONE).then_some(point);
        let resting = change.gone.iter().flat_map(|&face| {
            let head = listed(self.heads[face as usize]);
            std::iter::successors(head, |&point| listed(self.links[point as usize]))
        });
        let squared = self.metres * self.metres;
        for point in [change.from].into_iter().chain(resting) {
            let at = points[point as usize];
            let is_near = |(_, corners): &&(u32, [u32; 3])| {
                let nearest = Barycentric::new(picked(points, *corners)).nearest(at);
                nearest.position.distance_squared(at) <= squared
            };
            match change.fan.iter().find(is_near) {
                Some(&(face, _)) => self.moves.push((point, face)),
                None => return false,
            }
        }
        let mut new = change.fan[..change.new].iter();
        new.all(|&(_, corners)| self.hugs(picked(points, corners)))
    }

    /// Takes the `change` that was last allowed as done.
    pub fn commit(&mut self, change: &Change) {
        for &face in &change.gone {
            self.heads[face as usize] = NONE;
        }
        for &(point, face) in &self.moves {
            self.links[point as usize] = std::mem::replace(&mut self.heads[face as usize], point);
        }
    }

    /// Follows a face to its new place in the list.
    pub fn renumber(&mut self, face: usize, place: usize) {
        self.heads[place] = self.heads[face];
    }

    /// Whether the middle of a new face, and its new side, are near the first surface. Its
    /// neighbour has the other new side.
    fn hugs(&self, [apex, b, c]: [DVec3; 3]) -> bool {
        /// Longer sides are tried at wider steps.
        const MAX_STEPS: f64 = 16.0;
        let is_near = |at: DVec3| {
            let to_corner = [apex, b, c].map(|corner| corner.distance_squared(at));
            to_corner
                .iter()
                .any(|&squared| squared <= self.metres * self.metres)
                || self.first.nearest(at, self.metres).is_some()
        };
        let steps = (apex.distance(b) / self.metres).ceil().min(MAX_STEPS);
        let along = (1..steps as u32).map(|step| apex.lerp(b, f64::from(step) / steps));
        along
            .chain([(apex + b + c) / 3.0, apex.midpoint(c)])
            .all(is_near)
    }
}
