//! Choosing the plane that cuts a piece best.
//!
//! Every plane that is tried comes from the piece's own shape, so a model that is turned gets
//! about the same cuts.

use glam::{DMat3, DVec3};
use rayon::prelude::*;

use super::evenly;
use super::piece::{Body, Piece, Ray, exit, mean};
use super::plane::{Plane, extent, face_planes};
use super::solid::area;
use crate::convex_hull;
use crate::weld::number_keys;

/// Cuts are tried on no more faces than this, with hulls of this many triangles.
const TRIAL_FACES: usize = 300;
const TRIAL_TRIANGLES: usize = 40;
/// Cuts at even steps along each axis.
const EVEN_CUTS: u32 = 3;
/// Cuts in the planes of walls, and the walls of which each pair gets a mitre.
const FLUSH_CUTS: usize = 6;
const MITRED_WALLS: usize = 3;
/// A wall from which this share of a piece's fill starts is likely to need a cut anyway.
const WALL_SHARE: f64 = 0.1;
/// The cosine of 1°. Directions that are nearer are the same.
const PARALLEL: f64 = 0.999_85;
/// Rounds of shifting and tilting the best cut, each half as far as the one before.
const REFINEMENTS: usize = 2;
/// The first shift, as a share of the piece's extent, and the first tilt, in radians.
const FIRST_SHIFT: f64 = 0.1;
const FIRST_TILT: f64 = 0.25;
/// Squaring a matrix so often leaves only its greatest eigenvector.
const SQUARINGS: usize = 16;

/// The cut that leaves the least fill, unless `piece` is too small for any, and whether it is along
/// a wall. Such a cut is credited with `wall_credit` times the wall's fill.
pub(super) fn best_cut(body: &Body, piece: &Piece, wall_credit: f64) -> Option<(Plane, bool)> {
    let trial = Trial::new(body, piece);
    let best_of = |cuts: Vec<(Plane, f64)>| {
        let score = |(cut, credit)| Some((trial.fill(cut)? - credit, cut, credit));
        let scored: Vec<_> = cuts.into_par_iter().filter_map(score).collect();
        scored.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
    };
    let (mut least, mut best, credit) = best_of(candidates(body, piece, wall_credit))?;
    let mut step = 1.0;
    for _ in 0..if credit > 0.0 { 0 } else { REFINEMENTS } {
        if let Some((fill, cut, _)) = best_of(nudged(best, piece, step))
            && fill < least
        {
            (least, best) = (fill, cut);
        }
        step /= 2.0;
    }
    Some((best, credit > 0.0))
}

/// Planes to try, each with its credit in metres of run.
fn candidates(body: &Body, piece: &Piece, wall_credit: f64) -> Vec<(Plane, f64)> {
    let walls = walls(&piece.rays, body.margin);
    let total: f64 = walls.iter().map(|wall| wall.1).sum();
    let flush = walls.iter().take(FLUSH_CUTS).map(|&(plane, run)| {
        let is_wall = run > WALL_SHARE * total;
        (plane, if is_wall { wall_credit * run } else { 0.0 })
    });
    let mut cuts: Vec<_> = flush.collect();
    for (index, (a, _)) in walls.iter().enumerate().take(MITRED_WALLS) {
        let others = walls[..index].iter();
        for (b, _) in others.filter(|(b, _)| a.normal.dot(b.normal) < PARALLEL) {
            let (normal, length) = (a.normal - b.normal).normalize_and_length();
            let offset = (a.offset - b.offset) / length;
            cuts.push((Plane { normal, offset }, 0.0));
        }
    }
    for normal in axes(piece) {
        let (low, high) = extent(&piece.hull.positions, normal);
        let even = |step| low + (high - low) * f64::from(step) / f64::from(EVEN_CUTS + 1);
        let offsets = (1..=EVEN_CUTS).map(even);
        cuts.extend(offsets.map(|offset| (Plane { normal, offset }, 0.0)));
    }
    cuts
}

/// The planes that `rays` start from, each with the sum of their runs, greatest first.
fn walls(rays: &[Ray], margin: f64) -> Vec<(Plane, f64)> {
    let mut walls: Vec<(Plane, f64)> = Vec::new();
    for ray in rays {
        let holds = |plane: &Plane| {
            plane.normal.dot(ray.direction) > PARALLEL && plane.height(ray.origin).abs() < margin
        };
        match walls.iter_mut().find(|wall| holds(&wall.0)) {
            Some(wall) => wall.1 += ray.run,
            None => walls.push((Plane::through(ray.origin, ray.direction), ray.run)),
        }
    }
    walls.sort_by(|a, b| b.1.total_cmp(&a.1));
    walls
}

/// The directions of the hull's largest face, of the rays, and of the piece's length.
fn axes(piece: &Piece) -> Vec<DVec3> {
    let points = &piece.hull.positions;
    let middle = mean(points).unwrap_or_default();
    let length = principal_axes(points.iter().map(|&point| point - middle))[0];
    let of_rays = principal_axes(piece.rays.iter().map(|ray| ray.direction * ray.run.sqrt()));

    let largest_across = |axis: DVec3| {
        let shards = piece.shards.iter();
        let across =
            shards.filter(|shard| shard.normal.cross(axis).length() >= axis.length() * PARALLEL);
        let largest = across
            .map(|shard| (area(shard.corners), shard.normal))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        largest.map(|shard| shard.1)
    };
    let first = largest_across(DVec3::ZERO);
    let second = first.and_then(largest_across);
    let third = first.zip(second).map(|(a, b)| a.cross(b).normalize());

    let mut axes: Vec<DVec3> = Vec::new();
    let of_faces = [first, second, third].into_iter().flatten();
    for axis in of_faces.chain(of_rays).chain([length]) {
        if axes.iter().all(|known| known.dot(axis).abs() < PARALLEL) {
            axes.push(axis);
        }
    }
    axes
}

/// The directions in which `vectors` reach most, less and least.
fn principal_axes(vectors: impl Iterator<Item = DVec3>) -> [DVec3; 3] {
    let outer = |v: DVec3| DMat3::from_cols(v * v.x, v * v.y, v * v.z);
    let greatest = |mut moment: DMat3| {
        for _ in 0..SQUARINGS {
            moment /= moment.x_axis.x + moment.y_axis.y + moment.z_axis.z;
            moment *= moment;
        }
        let diagonal = DVec3::new(moment.x_axis.x, moment.y_axis.y, moment.z_axis.z);
        moment.col(diagonal.max_position())
    };
    let moment: DMat3 = vectors.map(outer).sum();
    let first = greatest(moment).normalize_or(DVec3::X);
    let across = DMat3::IDENTITY - outer(first);
    let third = first.cross(greatest(across * moment * across));
    let third = third.normalize_or(first.any_orthonormal_vector());
    [first, third.cross(first), third]
}

/// `cut` shifted each way, and tilted four ways about the middle of the fill.
fn nudged(cut: Plane, piece: &Piece, step: f64) -> Vec<(Plane, f64)> {
    let origins = Vec::from_iter(piece.rays.iter().map(|ray| ray.origin));
    let pivot = cut.foot(mean(&origins).unwrap_or_default());
    let (low, high) = extent(&piece.hull.positions, cut.normal);
    let shift = cut.normal * ((high - low) * FIRST_SHIFT * step);
    let shifted = [shift, -shift].map(|by| Plane::through(pivot + by, cut.normal));
    let (across, up) = cut.normal.any_orthonormal_pair();
    let tilt = |to: DVec3| Plane::through(pivot, (cut.normal + to * FIRST_TILT * step).normalize());
    let cuts = shifted
        .into_iter()
        .chain([across, up, -across, -up].map(tilt));
    cuts.map(|cut| (cut, 0.0)).collect()
}

/// A sample of a piece's edges, which is all that the hulls of its halves depend on.
struct Trial<'a> {
    body: &'a Body,
    piece: &'a Piece,
    points: Vec<DVec3>,
    edges: Vec<[u32; 2]>,
}

impl<'a> Trial<'a> {
    fn new(body: &'a Body, piece: &'a Piece) -> Self {
        let mut picks = Vec::from_iter(0..piece.shards.len());
        if picks.len() > TRIAL_FACES {
            let reach = |[a, b, c]: [DVec3; 3]| a.distance(b) + b.distance(c) + c.distance(a);
            let reaches = piece.shards.iter().map(|shard| reach(shard.corners));
            picks = evenly(&Vec::from_iter(reaches), TRIAL_FACES).0;
            picks.dedup();
        }
        let corners = Vec::from_iter(picks.iter().flat_map(|&pick| piece.shards[pick].corners));
        let keys = corners.iter().map(|&at| seastack_mesh::position_key(at));
        let (numbers, firsts) = number_keys(&Vec::from_iter(keys));
        let sides = |&[a, b, c]: &[u32; 3]| [[a, b], [b, c], [c, a]];
        let sides = numbers.as_chunks().0.iter().flat_map(sides);
        let mut edges = Vec::from_iter(sides.map(|[a, b]| [a.min(b), a.max(b)]));
        edges.sort_unstable();
        edges.dedup();
        let mut points = Vec::from_iter(firsts.iter().map(|&at| corners[at as usize]));
        if piece.shards.len() > TRIAL_FACES {
            points.extend(&piece.hull.positions);
        }
        Self {
            body,
            piece,
            points,
            edges,
        }
    }

    /// The runs that are left on both sides of `cut`, unless it shaves off next to nothing.
    fn fill(&self, cut: Plane) -> Option<f64> {
        let (low, high) = extent(&self.piece.hull.positions, cut.normal);
        let margin = self.body.margin;
        (low + margin < cut.offset && cut.offset < high - margin)
            .then(|| self.fill_behind(cut) + self.fill_behind(-cut))
    }

    fn fill_behind(&self, cut: Plane) -> f64 {
        let (skin, margin) = (self.body.skin, self.body.margin);
        let heights = Vec::from_iter(self.points.iter().map(|&point| cut.height(point)));
        let behind = self.points.iter().zip(&heights).filter(|at| *at.1 < -skin);
        let mut points = Vec::from_iter(behind.map(|at| *at.0));
        for &[a, b] in &self.edges {
            let (start, end) = (heights[a as usize], heights[b as usize]);
            if (start < -skin) != (end < -skin) {
                let share = (start / (start - end)).clamp(0.0, 1.0);
                points.push(self.points[a as usize].lerp(self.points[b as usize], share));
            }
        }
        points.extend(self.body.corners_behind(self.piece, cut, &points));
        let hull = face_planes(&convex_hull(&points, TRIAL_TRIANGLES).unwrap_or_default());
        let rays = self.piece.rays.iter();
        let ours = rays.filter(|ray| cut.height(ray.origin - ray.direction * skin) < 0.0);
        let run = |ray: &Ray| exit(&hull, ray.origin, ray.direction).min(ray.run);
        ours.map(|ray| (run(ray) - margin).max(0.0)).sum()
    }
}
