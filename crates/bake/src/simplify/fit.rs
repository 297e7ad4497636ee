//! Moves the points of a level to where its faces lie nearest to the model, by least squares.
//!
//! A collapse leaves points on the surface, so the faces between them sag inside every curve.
//! Samples on both surfaces are paired with the nearest place on the other, and pull it closer.

use glam::{DMat3, DVec3};
use seastack_mesh::{Barycentric, Bounds, Bvh, Nearest};

use super::inspect::Shape;
use super::joined::Joined;
use super::outline::Bond;
use crate::weld::{area_vector, picked};

/// The samples on each face of the level. Their mean is exact for a surface that curves evenly.
const TAPS: [DVec3; 3] = [
    DVec3::new(2.0 / 3.0, 1.0 / 6.0, 1.0 / 6.0),
    DVec3::new(1.0 / 6.0, 2.0 / 3.0, 1.0 / 6.0),
    DVec3::new(1.0 / 6.0, 1.0 / 6.0, 2.0 / 3.0),
];
/// Samples on the model, for each face of the level.
const SAMPLES_FOR_A_FACE: f64 = 3.0;
/// The steps of a sequence that fills the unit square evenly (Roberts, 2018).
const SEQUENCE: [f64; 2] = [0.754_877_666_246_692_7, 0.569_840_290_998_053_2];
/// How much a point resists any move, beside the pull of its samples. It keeps points from sliding
/// along the surface, which would drag their UVs with them.
const STIFFNESS: f64 = 0.01;
const SWEEPS: usize = 8;
/// Each sweep goes this many times as far as it is pulled. Under 2, it still settles.
const HASTE: f64 = 1.5;
/// A sample is left out if more faces than this may be the nearest, as in a fan.
const MAX_CANDIDATES: usize = 160;
/// A point that would move by less than this share of the diagonal stays.
const LEAST_MOVE: f64 = 1e-6;

/// A place on a face of the level that should move `gap` metres along the unit `way`.
struct Pull {
    points: [u32; 3],
    shares: DVec3,
    way: DVec3,
    gap: f64,
    /// Square metres that it stands for.
    weight: f64,
}

pub(super) struct Fit<'a> {
    joined: &'a Joined,
    pulls: Vec<Pull>,
}

/// Faces, for searches that give up rather than take long.
struct Patch {
    faces: Vec<[DVec3; 3]>,
    boxes: Vec<Bounds>,
    tree: Bvh,
}

impl Patch {
    fn new(faces: Vec<[DVec3; 3]>) -> Self {
        let boxes = Vec::from_iter(faces.iter().copied().map(Bounds::of));
        let tree = Bvh::new(&boxes);
        Self { faces, boxes, tree }
    }

    fn nearest(&self, point: DVec3, reach: f64) -> Option<(usize, Nearest)> {
        let (mut squared, mut best, mut tried) = ((reach * reach).min(f64::MAX), None, 0);
        let here = Bounds::of([point]);
        let gap = |bounds: &Bounds| bounds.distance_squared(&here);
        self.tree.search(squared, gap, |face| {
            if gap(&self.boxes[face]) <= squared {
                let found = Barycentric::new(self.faces[face]).nearest(point);
                if found.distance_squared <= squared {
                    (squared, best) = (found.distance_squared, Some((face, found)));
                }
            }
            tried += 1;
            if tried > MAX_CANDIDATES {
                -1.0
            } else {
                squared
            }
        });
        best.filter(|_| tried <= MAX_CANDIDATES)
    }
}

pub(super) fn blend([a, b, c]: [DVec3; 3], shares: DVec3) -> DVec3 {
    a * shares.x + b * shares.y + c * shares.z
}

/// A sample for each `step` of the faces' `weights`: its face, and the shares of that one's corners.
pub(super) fn spread(weights: &[f64], step: f64) -> Vec<(usize, DVec3)> {
    let (mut passed, mut samples) = (0.0, Vec::new());
    for (face, weight) in weights.iter().enumerate() {
        passed += weight;
        while (samples.len() as f64 + 0.5) * step < passed {
            let [u, v] = SEQUENCE.map(|step| ((samples.len() + 1) as f64 * step).fract());
            let [u, v] = if u + v > 1.0 {
                [1.0 - u, 1.0 - v]
            } else {
                [u, v]
            };
            samples.push((face, DVec3::new(1.0 - u - v, u, v)));
        }
    }
    samples
}

impl<'a> Fit<'a> {
    pub fn new(joined: &'a Joined) -> Self {
        let pulls = Vec::new();
        Self { joined, pulls }
    }

    /// Pairs samples of one shell, whose `faces` are left in `shape`, within `reach` metres.
    pub fn add(&mut self, shape: Shape, faces: &[u32], reach: f64) {
        let members = self.joined.members.get(self.joined.shell_of_face(faces[0]));
        let first = members.iter().map(|&face| self.joined.corners(face));
        let shell = &self.joined.shells[self.joined.shell_of_face(faces[0]) as usize];
        // The far side of a thin wall is no match, but a cloth's two sides are one.
        let normals = first.clone().map(area_vector);
        let is_cloth = normals.sum::<DVec3>().length() < LEAST_MOVE * shell.area
            && shell.volume.abs() < LEAST_MOVE * self.joined.diagonal * shell.area;
        let least = LEAST_MOVE * self.joined.diagonal;
        let mut pull = |face: u32, shares: DVec3, offset: DVec3, theirs: DVec3, weight: f64| {
            let (ours, gap) = (area_vector(shape.corners(face)), offset.length());
            let way = if gap > least {
                offset / gap
            } else {
                ours.normalize_or_zero()
            };
            if is_cloth || ours.dot(theirs) > 0.0 {
                self.pulls.push(Pull {
                    points: shape.faces[face as usize],
                    shares,
                    way,
                    gap: offset.dot(way),
                    weight,
                });
            }
        };

        let model = Patch::new(first.clone().collect());
        for &face in faces {
            let corners = shape.corners(face);
            let weight = area_vector(corners).length() / 2.0 / TAPS.len() as f64;
            let is_whole = shape.faces[face as usize] == self.joined.faces[face as usize];
            for shares in TAPS {
                let at = blend(corners, shares);
                if is_whole {
                    pull(face, shares, DVec3::ZERO, area_vector(corners), weight);
                } else if let Some((found, hit)) = model.nearest(at, reach) {
                    let theirs = area_vector(model.faces[found]);
                    pull(face, shares, hit.position - at, theirs, weight);
                }
            }
        }

        // By the root of its area, a face is drawn often enough where the model is fine.
        let level = Patch::new(faces.iter().map(|&face| shape.corners(face)).collect());
        let root = |face: [DVec3; 3]| (area_vector(face).length() / 2.0).sqrt();
        let roots = Vec::from_iter(first.clone().map(root));
        let step = roots.iter().sum::<f64>() / (SAMPLES_FOR_A_FACE * faces.len() as f64);
        for (face, shares) in spread(&roots, step) {
            let corners = model.faces[face];
            let at = blend(corners, shares);
            if let Some((found, hit)) = level.nearest(at, reach) {
                let (offset, weight) = (at - hit.position, roots[face] * step);
                pull(
                    faces[found],
                    hit.weights,
                    offset,
                    area_vector(corners),
                    weight,
                );
            }
        }
    }

    /// Moves `places` as their `bonds` allow, by up to `reach` metres, within the model's box.
    pub fn solve(&self, bonds: &[Bond], reach: f64, places: &mut [DVec3]) {
        // Only the points that are pulled take part, in order of first use.
        let mut numbers = vec![None; places.len()];
        let (mut points, mut stiffness) = (Vec::new(), Vec::<(DMat3, f64)>::new());
        let mut faces = Vec::with_capacity(self.pulls.len());
        for pull in &self.pulls {
            let face = pull.points.map(|point| {
                *numbers[point as usize].get_or_insert_with(|| {
                    points.push(point as usize);
                    stiffness.push((DMat3::ZERO, 0.0));
                    points.len() as u32 - 1
                })
            });
            let way = pull.way;
            let outer = DMat3::from_cols(way * way.x, way * way.y, way * way.z);
            for (point, share) in face.into_iter().zip(pull.shares.to_array()) {
                stiffness[point as usize].0 += outer * (pull.weight * share);
                stiffness[point as usize].1 += pull.weight * share * STIFFNESS;
            }
            faces.push(face);
        }
        // Each point takes its samples' whole weight, so sweeps cannot overshoot.
        let give = |&(pulled, own): &(DMat3, f64)| {
            let inverse = (pulled * own.recip() + DMat3::IDENTITY).inverse() * own.recip();
            if inverse.is_finite() {
                inverse
            } else {
                DMat3::ZERO
            }
        };
        let gives = Vec::from_iter(stiffness.iter().map(give));

        let mut moves = vec![DVec3::ZERO; points.len()];
        let mut forces = moves.clone();
        for _ in 0..SWEEPS {
            for (force, (&moved, own)) in forces.iter_mut().zip(moves.iter().zip(&stiffness)) {
                *force = -moved * own.1;
            }
            for (pull, &face) in self.pulls.iter().zip(&faces) {
                let gap = pull.gap - blend(picked(&moves, face), pull.shares).dot(pull.way);
                let force = pull.way * (gap * pull.weight);
                for (point, share) in face.into_iter().zip(pull.shares.to_array()) {
                    forces[point as usize] += force * share;
                }
            }
            for (at, &point) in points.iter().enumerate() {
                let (bond, bounds) = (bonds[point], self.joined.bounds);
                let wanted = places[point] + moves[at] + gives[at] * forces[at] * HASTE;
                let moved = wanted.max(bounds.min).min(bounds.max) - places[point];
                let is_held = [0, 2, 4].map(|low| bond.is_pinned || bond.sides >> low & 3 != 0);
                moves[at] = DVec3::select(is_held.into(), DVec3::ZERO, moved);
            }
        }
        for (&point, &moved) in points.iter().zip(&moves) {
            if moved.length() > LEAST_MOVE * self.joined.diagonal {
                places[point] += moved.clamp_length_max(reach.max(0.0));
            }
        }
    }
}

/// Whether a face is as sound `after` a fit as `before`: it has neither turned far nor shrunk much.
pub(super) fn is_sound(before: [DVec3; 3], after: [DVec3; 3]) -> bool {
    /// The cosine of 40°.
    const MIN_COSINE: f64 = 0.77;
    const MIN_AREA_SHARE: f64 = 0.25;
    let (before, after) = (area_vector(before), area_vector(after));
    let (old, new) = (before.length(), after.length());
    before.dot(after) >= MIN_COSINE * old * new && new >= MIN_AREA_SHARE * old
}
