//! Fitting a hull that has too few vertices for its shape.
//!
//! A hull whose vertices are on the shape lies wholly inside it, and all its error is shape that
//! sticks out. Moving the vertices outwards trades that for corners that stand a little proud.

use glam::DVec3;
use seastack_mesh::{Barycentric, Mesh, Surface};

use super::piece::mean;
use super::plane::{Plane, drawn_in, face_planes};
use crate::convex_hull;

const ROUNDS: u32 = 96;
/// The share of its pull by which a vertex moves in the first round. It falls to nothing.
const FIRST_STEP: f64 = 0.6;
/// A corner that stands proud counts for this much of as much shape sticking out: it is one
/// point, where that is a whole face.
const PROUD_WEIGHT: f64 = 0.5;

/// `hull`, which is inside the convex `shape`, with its vertices moved so that less sticks out,
/// unless under `tolerance` metres do. It stays behind `limits`, and within the box round `shape`
/// so that a prop still stands on the floor.
pub(super) fn fitted(
    mut hull: Mesh,
    shape: &Mesh,
    max_triangles: usize,
    limits: &[Plane],
    tolerance: f64,
) -> Mesh {
    let (surface, bounds) = (Surface::new(shape.faces()), shape.bounds());
    let sides = |axis: DVec3| [(bounds.max, axis), (bounds.min, -axis)];
    let sides = DVec3::AXES.into_iter().flat_map(sides);
    let sides = sides.map(|(corner, normal)| Plane::through(corner, normal));
    let limits = Vec::from_iter(sides.chain(limits.iter().copied()));

    let inside = mean(&shape.positions).unwrap_or_default();

    let mut best = (f64::INFINITY, hull.clone());
    for round in 0..ROUNDS {
        let mut pulls = Pulls::on(&hull, shape, &surface);
        if pulls.error < best.0 {
            best = (pulls.error, hull.clone());
        }
        if round == 0 && pulls.error <= tolerance {
            break;
        }
        let step = FIRST_STEP * f64::from(ROUNDS - round) / f64::from(ROUNDS);
        let moved = |(&vertex, &(pull, weight)): (&DVec3, &(DVec3, f64))| {
            drawn_in(
                vertex + pull * (step / weight.max(f64::MIN_POSITIVE)),
                &limits,
                inside,
            )
        };
        let mut points = Vec::from_iter(hull.positions.iter().zip(&pulls.sums).map(moved));
        // A vertex that has sunk into the hull is of more use where most sticks out.
        points.extend(
            pulls
                .worst
                .take_if(|_| hull.triangles.len() + 2 <= max_triangles),
        );
        match convex_hull(&points, max_triangles) {
            Ok(next) => hull = next,
            Err(_) => break,
        }
    }
    best.1
}

struct Pulls {
    /// For each vertex of the hull, the weighted sum of the pulls on it, and that of the weights.
    sums: Vec<(DVec3, f64)>,
    /// Metres: the greatest error of either kind.
    error: f64,
    /// The point of the shape that sticks out most.
    worst: Option<DVec3>,
}

impl Pulls {
    fn on(hull: &Mesh, shape: &Mesh, surface: &Surface) -> Self {
        let mut pulls = Self {
            sums: vec![(DVec3::ZERO, 0.0); hull.positions.len()],
            error: 0.0,
            worst: None,
        };
        let (planes, faces) = (face_planes(hull), Surface::new(hull.faces()));
        for &point in &shape.positions {
            if planes.iter().any(|plane| plane.height(point) > 0.0)
                && let Some(hit) = faces.nearest(point, f64::INFINITY)
            {
                let nearest = Barycentric::new(hull.corners(hit.face)).nearest(point);
                if hit.distance > pulls.error {
                    pulls.worst = Some(point);
                }
                for (&vertex, share) in hull.triangles[hit.face]
                    .iter()
                    .zip(nearest.weights.to_array())
                {
                    pulls.add(vertex as usize, point - hit.position, share);
                }
            }
        }
        for (vertex, &point) in hull.positions.iter().enumerate() {
            if let Some(hit) = surface.nearest(point, f64::INFINITY) {
                pulls.add(vertex, (hit.position - point) * PROUD_WEIGHT, 1.0);
            }
        }
        pulls
    }

    /// Weights grow with the sixth power of a pull, so that the greatest errors decide.
    fn add(&mut self, vertex: usize, pull: DVec3, share: f64) {
        let squared = pull.length_squared();
        let weight = squared * squared * squared * share;
        self.sums[vertex].0 += pull * weight;
        self.sums[vertex].1 += weight;
        self.error = self.error.max(squared.sqrt());
    }
}
