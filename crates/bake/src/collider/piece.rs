//! The part of a solid that is in one convex cell, and the free space that its hull fills.
//!
//! That is measured with rays, which leave the surface along its normals and end at the hull.
//! Volume would not do: the two halves of a pipe fill as much of its bore as the whole does.

use glam::{DVec2, DVec3};
use seastack_mesh::Mesh;

use super::plane::{Plane, confined, face_planes};
use super::solid::{Solid, area};
use super::{evenly, solid_hull};
use crate::weld::area_vector;

const RAYS: usize = 512;
/// Up to this many faces, those that lie on the hull are left out before the rays are spread.
const MAX_SIFTED_FACES: usize = 2048;
/// A ray that closes on a plane by less than this for each metre runs along it.
const GRAZING: f64 = 1e-3;
/// A corner of a cell is probed this share of the way to the middle of the piece.
const PROBE_INSET: f64 = 0.01;
/// Steps whose multiples spread evenly over the unit square: powers of the plastic number.
const SPREAD: DVec2 = DVec2::new(0.754_877_666_246_692_7, 0.569_840_290_998_053_2);

/// A solid that is being cut.
pub(super) struct Body {
    pub solid: Solid,
    /// Metres. A point that is nearer to a cut lies in it, as a turned wall does in 32 bits.
    pub skin: f64,
    /// Metres: half the thickness of a flat hull, and the least that is cut off or counts as a gap.
    pub margin: f64,
    /// The budget of a piece's hull.
    pub max_triangles: usize,
}

/// What a cell holds of one face of the solid.
#[derive(Clone, Copy)]
pub(super) struct Shard {
    pub corners: [DVec3; 3],
    pub normal: DVec3,
}

#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub origin: DVec3,
    pub direction: DVec3,
    /// Metres of free space that it crosses inside the hull.
    pub run: f64,
}

#[derive(Clone)]
pub(super) struct Piece {
    /// The cell is behind these.
    pub cell: Vec<Plane>,
    pub shards: Vec<Shard>,
    /// The corners of the cell that are inside the solid.
    pub corners: Vec<DVec3>,
    /// Empty if the cell holds next to nothing.
    pub hull: Mesh,
    pub rays: Vec<Ray>,
    /// Cubic metres of free space in the hull, each counted once for every face that looks at it.
    pub fill: f64,
}

impl Body {
    pub fn whole(&self) -> Piece {
        let shard = |&corners: &[DVec3; 3]| Shard {
            corners,
            normal: area_vector(corners).normalize_or(DVec3::Z),
        };
        let shards = self.solid.surface.faces().iter().map(shard);
        self.piece(Vec::new(), shards.collect(), Vec::new())
    }

    /// The part of `piece` that is behind `cut`.
    pub fn behind(&self, piece: &Piece, cut: Plane) -> Piece {
        let mut shards = Vec::new();
        for &shard in &piece.shards {
            let [a, b, c] = shard.corners.map(|corner| cut.height(corner));
            let (low, high) = (a.min(b).min(c), a.max(b).max(c));
            if high <= self.skin {
                // A face that lies in the cut goes with the material behind it.
                if low < -self.skin || cut.normal.dot(shard.normal) > 0.0 {
                    shards.push(shard);
                }
            } else if low < -self.skin {
                let polygon = cut.clip(&shard.corners, self.skin);
                let fan = polygon[1..].windows(2).map(|edge| Shard {
                    corners: [polygon[0], edge[0], edge[1]],
                    ..shard
                });
                shards.extend(fan);
            }
        }
        let points = Vec::from_iter(shards.iter().flat_map(|shard| shard.corners));
        let corners = self.corners_behind(piece, cut, &points);
        self.piece([&piece.cell[..], &[cut]].concat(), shards, corners)
    }

    /// The corners of the cell behind `cut` that are inside the solid. `points` are in that cell.
    pub fn corners_behind(&self, piece: &Piece, cut: Plane, points: &[DVec3]) -> Vec<DVec3> {
        let mut corners = piece.corners.clone();
        corners.retain(|&corner| cut.height(corner) < -self.skin);

        let bounds = self.solid.surface.bounds();
        let (across, up) = cut.normal.any_orthonormal_pair();
        let far = |along: DVec3| cut.foot(bounds.centre()) + along * bounds.size().length();
        let square = [across, up, -across, -up].map(far).to_vec();
        let section = (piece.cell.iter()).fold(square, |polygon, side| side.clip(&polygon, 0.0));

        let middle = mean(points).or(mean(&corners));
        if let Some((middle, of_section)) = middle.zip(mean(&section)) {
            // The section may be far larger than the piece.
            let inward = |corner: DVec3| {
                let towards = middle - corner;
                towards + (of_section - corner).clamp_length_max(towards.length())
            };
            let is_inside = |&at: &DVec3| self.solid.contains(at + inward(at) * PROBE_INSET / 2.0);
            corners.extend(section.into_iter().filter(is_inside));
        }
        corners
    }

    fn piece(&self, cell: Vec<Plane>, shards: Vec<Shard>, corners: Vec<DVec3>) -> Piece {
        let points = shards.iter().flat_map(|shard| shard.corners);
        let points = points.chain(corners.iter().copied());
        let points = Vec::from_iter(points.map(|point| confined(point, &cell)));
        let hull = solid_hull(&points, self.max_triangles, self.margin, &cell).unwrap_or_default();
        let (rays, area) = self.rays(&shards, &face_planes(&hull));
        Piece {
            fill: area * rays.iter().map(|ray| ray.run - self.margin).sum::<f64>(),
            cell,
            shards,
            corners,
            hull,
            rays,
        }
    }

    /// The rays that cross free space in `hull`, and the square metres that each stands for.
    fn rays(&self, shards: &[Shard], hull: &[Plane]) -> (Vec<Ray>, f64) {
        // A flat hull is a margin thick on each side, and that is no free space.
        let gap = |origin, direction| {
            Some(exit(hull, origin, direction)).filter(|&run| run > self.margin + self.skin)
        };
        let weight = |&Shard { corners, normal }: &Shard| {
            let centre = corners.iter().sum::<DVec3>() / 3.0;
            let may_fill = shards.len() > MAX_SIFTED_FACES || gap(centre, normal).is_some();
            if may_fill { area(corners) } else { 0.0 }
        };
        let (picks, each) = evenly(&Vec::from_iter(shards.iter().map(weight)), RAYS);
        let cast = |(sample, pick): (usize, usize)| {
            let ([a, b, c], direction) = (shards[pick].corners, shards[pick].normal);
            let at = (SPREAD * sample as f64 + 0.5).fract();
            let origin = a + (b - a) * at.max_element() + (c - b) * at.min_element();
            let reach = gap(origin, direction)?;
            let surface = &self.solid.surface;
            let run = match surface.ray(origin + direction * self.skin, direction, f64::INFINITY) {
                // It meets a face from behind, so it is buried in another shell.
                Some(hit) if area_vector(surface.faces()[hit.face]).dot(direction) > 0.0 => 0.0,
                Some(hit) => hit.distance.min(reach),
                None => reach,
            };
            (run > self.margin).then_some(Ray {
                origin,
                direction,
                run,
            })
        };
        let rays = picks.into_iter().enumerate().filter_map(cast);
        (rays.collect(), each)
    }
}

/// Metres along `direction` at which a ray leaves `hull`; 0 if that is empty.
pub(super) fn exit(hull: &[Plane], origin: DVec3, direction: DVec3) -> f64 {
    let mut reach = f64::MAX;
    for plane in hull {
        let (closing, depth) = (plane.normal.dot(direction), -plane.height(origin));
        if depth < reach * closing && closing > GRAZING {
            reach = depth / closing;
        }
    }
    if reach < f64::MAX { reach } else { 0.0 }
}

pub(super) fn mean(points: &[DVec3]) -> Option<DVec3> {
    (!points.is_empty()).then(|| points.iter().sum::<DVec3>() / points.len() as f64)
}
