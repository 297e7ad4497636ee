//! Keeps a level within a distance of the model, which quadrics alone do not: they average, and
//! cannot see a thin fin shrink within its own plane.

use glam::DVec3;
use seastack_mesh::{Barycentric, Surface};

use crate::weld::{NONE, picked};

/// Only points are held to the distance. The surface between them gets the rest of it.
const SHARE_AT_POINTS: f64 = 0.6;
/// The most samples along a side. Longer sides get them at wider steps.
const MAX_STEPS: f64 = 32.0;

/// Each sample of the first surface rests on a face that is near enough to it, and new faces must
/// be near enough to the first surface.
pub(super) struct Tolerance {
    metres: f64,
    first: Surface,
    /// The points of the mesh, which rest on a face once they are gone, and then points within
    /// its large faces: the roof of a crevice lies deep, though its corners are all outside.
    samples: Vec<DVec3>,
    /// For each face, the first sample that rests on it, or [`NONE`].
    heads: Vec<u32>,
    /// For each sample, the next that rests on the same face.
    links: Vec<u32>,
    /// The samples that the collapse under test would move, each with its new face.
    moves: Vec<(u32, u32)>,
    /// The faces that it would leave at its end.
    fan: Vec<Barycentric>,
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
    pub fn new(points: &[DVec3], faces: &[[u32; 3]], max_error: f64) -> Self {
        let metres = SHARE_AT_POINTS * max_error;
        let first = Surface::new(faces.iter().map(|&face| picked(points, face)));
        let (mut samples, mut links) = (points.to_vec(), vec![NONE; points.len()]);
        let mut heads = vec![NONE; faces.len()];
        for (&face, head) in faces.iter().zip(&mut heads) {
            for sample in spread_over(picked(points, face), metres) {
                links.push(std::mem::replace(head, samples.len() as u32));
                samples.push(sample);
            }
        }
        Self {
            metres,
            first,
            samples,
            heads,
            links,
            moves: Vec::new(),
            fan: Vec::new(),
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
    pub fn allows(&mut self, change: &Change) -> bool {
        self.moves.clear();
        let listed = |point: u32| (point != NONE).then_some(point);
        let resting = change.gone.iter().flat_map(|&face| {
            let head = listed(self.heads[face as usize]);
            std::iter::successors(head, |&point| listed(self.links[point as usize]))
        });
        let squared = self.metres * self.metres;
        let corners = |face: &(u32, [u32; 3])| picked(&self.samples, face.1);
        self.fan.clear();
        self.fan
            .extend(change.fan.iter().map(corners).map(Barycentric::new));
        // Samples in a row of the list lie side by side, so the last one's face is tried first.
        let mut last = 0;
        for sample in [change.from].into_iter().chain(resting) {
            let at = self.samples[sample as usize];
            let is_near =
                |&face: &usize| self.fan[face].nearest(at).position.distance_squared(at) <= squared;
            let Some(found) = (last..self.fan.len()).chain(0..last).find(is_near) else {
                return false;
            };
            self.moves.push((sample, change.fan[found].0));
            last = found;
        }
        let mut new = change.fan[..change.new].iter();
        new.all(|face| self.hugs(corners(face)))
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
        let is_near = |at: DVec3| {
            // These lie on the first surface, and mostly spare a search of it.
            let resting = self.moves.iter().map(|step| self.samples[step.0 as usize]);
            let mut known = [apex, b, c].into_iter().chain(resting);
            known.any(|point| point.distance_squared(at) <= self.metres * self.metres)
                || self.first.nearest(at, self.metres).is_some()
        };
        let steps = (apex.distance(b) / self.metres).ceil().min(MAX_STEPS);
        let along = (1..steps as u32).map(|step| apex.lerp(b, f64::from(step) / steps));
        along
            .chain([(apex + b + c) / 3.0, apex.midpoint(c)])
            .all(is_near)
    }
}

/// Points within a face, in rows across its longest side, about `step` apart. A small one has none.
fn spread_over(mut corners: [DVec3; 3], step: f64) -> impl Iterator<Item = DVec3> {
    let side = |at: usize| corners[at].distance_squared(corners[(at + 1) % 3]);
    let longest = (0..3).max_by(|&a, &b| side(a).total_cmp(&side(b)));
    corners.rotate_left(longest.unwrap_or(0));
    let [a, b, apex] = corners;
    let steps = move |length: f64| (length / step).ceil().clamp(1.0, MAX_STEPS);
    let (rows, foot) = (
        steps(a.distance(b)),
        (apex - a).dot(b - a) / a.distance_squared(b),
    );
    (1..rows as u32).flat_map(move |row| {
        let along = f64::from(row) / rows;
        let top = match along < foot {
            true => a.lerp(apex, along / foot),
            false => b.lerp(apex, (1.0 - along) / (1.0 - foot)),
        };
        let base = a.lerp(b, along);
        let count = steps(base.distance(top));
        (0..count as u32).map(move |at| base.lerp(top, (f64::from(at) + 0.5) / count))
    })
}
