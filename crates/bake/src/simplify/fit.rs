//! Moves the points of a level to where its faces lie nearest to the model, by least squares.
//!
//! A collapse leaves points on the surface, so the faces between them sag inside every curve.
//! Samples on both surfaces are paired with the nearest place on the other, and pull it closer.

use glam::{DMat3, DVec3};
use seastack_mesh::{Barycentric, Surface};

use super::inspect::Shape;
use super::joined::Joined;
use super::outline::Bond;
use super::tune;
use crate::weld::picked;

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

fn across([a, b, c]: [DVec3; 3]) -> DVec3 {
    (b - a).cross(c - a)
}

fn blend([a, b, c]: [DVec3; 3], shares: DVec3) -> DVec3 {
    a * shares.x + b * shares.y + c * shares.z
}

impl<'a> Fit<'a> {
    pub fn new(joined: &'a Joined) -> Self {
        let pulls = Vec::new();
        Self { joined, pulls }
    }

    /// Samples one shell: its `faces` in `shape`, and its `model`, as far as `reach` metres.
    pub fn add(&mut self, shape: Shape, faces: &[u32], model: &Surface, reach: f64) {
        let shell = &self.joined.shells[self.joined.shell_of_face(faces[0]) as usize];
        // The far side of a thin wall is no match, but a cloth's two sides are one.
        let normals = model.faces().iter().map(|&face| across(face));
        let is_cloth = normals.sum::<DVec3>().length() < LEAST_MOVE * shell.area
            && shell.volume.abs() < LEAST_MOVE * self.joined.diagonal * shell.area;
        let least = LEAST_MOVE * self.joined.diagonal;
        let mut pull = |face: u32, shares: DVec3, offset: DVec3, theirs: DVec3, weight: f64| {
            let (ours, gap) = (across(shape.corners(face)), offset.length());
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

        for &face in faces {
            let corners = shape.corners(face);
            let weight = across(corners).length() / 2.0 / TAPS.len() as f64;
            let is_whole = shape.faces[face as usize] == self.joined.faces[face as usize];
            for shares in TAPS {
                let at = blend(corners, shares);
                if is_whole {
                    pull(face, shares, DVec3::ZERO, across(corners), weight);
                } else if let Some(hit) = model.nearest(at, reach) {
                    let theirs = across(model.faces()[hit.face]);
                    pull(face, shares, hit.position - at, theirs, weight);
                }
            }
        }

        // By the root of its area, a face is drawn often enough where the model is fine.
        let level = shape.surface(faces);
        let root = |&face: &[DVec3; 3]| (across(face).length() / 2.0).sqrt();
        let roots = Vec::from_iter(model.faces().iter().map(root));
        let step = roots.iter().sum::<f64>() / (tune(5, SAMPLES_FOR_A_FACE) * faces.len() as f64);
        let (mut passed, mut drawn) = (0.0, 0.0);
        for (&corners, &root) in model.faces().iter().zip(&roots) {
            passed += root;
            while (drawn + 0.5) * step < passed {
                drawn += 1.0;
                let [u, v] = SEQUENCE.map(|step| (drawn * step).fract());
                let [u, v] = if u + v > 1.0 {
                    [1.0 - u, 1.0 - v]
                } else {
                    [u, v]
                };
                let at = blend(corners, DVec3::new(1.0 - u - v, u, v));
                if let Some(hit) = level.nearest(at, reach) {
                    let shares = Barycentric::new(level.faces()[hit.face])
                        .nearest(at)
                        .weights;
                    pull(
                        faces[hit.face],
                        shares,
                        at - hit.position,
                        across(corners),
                        root * step,
                    );
                }
            }
        }
    }

    /// Moves `places`, as far as their `bonds` allow, and not out of the model's box.
    pub fn solve(&self, bonds: &[Bond], places: &mut [DVec3]) {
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
                stiffness[point as usize].1 += pull.weight * share * tune(6, STIFFNESS);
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
        for _ in 0..tune(7, SWEEPS as f64) as usize {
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
                let wanted = places[point] + moves[at] + gives[at] * forces[at] * tune(8, 1.5);
                moves[at] = wanted.max(bounds.min).min(bounds.max) - places[point];
                for axis in 0..3 {
                    if bond.is_pinned || bond.sides >> (2 * axis) & 3 != 0 {
                        moves[at][axis] = 0.0;
                    }
                }
            }
        }
        for (&point, &moved) in points.iter().zip(&moves) {
            if moved.length() > LEAST_MOVE * self.joined.diagonal {
                places[point] += moved;
            }
        }
    }
}

/// Whether a face is as sound `after` a fit as `before`: it has neither turned far nor shrunk much.
pub(super) fn is_sound(before: [DVec3; 3], after: [DVec3; 3]) -> bool {
    /// The cosine of 40°.
    const MIN_COSINE: f64 = 0.77;
    const MIN_AREA_SHARE: f64 = 0.25;
    let (before, after) = (across(before), across(after));
    let (old, new) = (before.length(), after.length());
    before.dot(after) >= MIN_COSINE * old * new && new >= MIN_AREA_SHARE * old
}
