//! Which overlaps in one plane a player would see.

use rayon::prelude::*;
use seastack_mesh::glam::DVec3;
use seastack_mesh::overlap::Pair;
use seastack_mesh::{Alpha, Barycentric};

use super::reverse::is_solid;
use crate::cutaway::clipped;
use crate::look::{Contrast, Facet};
use crate::sight::{Exposure, Sight, area_of, by_area, point_at, spread_weights};
use crate::{Shell, Subject};

/// Points that are looked at, shared out over the overlaps by their area. Each has one at least.
const SAMPLES: f64 = 4096.0;

/// The most points on one overlap.
const MAX_SAMPLES: f64 = 256.0;

/// Overlaps that are each looked at.
const MAX_LOOKS: usize = 16_384;

/// A leaf card only grazes a face if they fight over less than this share of each. In any wood
/// some do, by chance.
const GRAZE: f64 = 0.1;

/// How an overlap shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Showing {
    /// It is buried, or both faces look the same.
    Not,
    /// It is seen only from below, or the faces differ only in their normals.
    Faintly,
    Plainly,
}

/// What is seen of one overlap.
pub(super) struct Flicker {
    pub showing: Showing,
    /// Square metres that show so.
    pub area: f64,
    pub at: DVec3,
    /// The overlap as triangles, which face the side that it is seen from.
    pub patch: Vec<[DVec3; 3]>,
}

impl Flicker {
    /// Looks at `pairs`. Of very many, each small one is taken to show as one near it in the list.
    pub fn of_all(subject: &Subject, shells: &[&Shell], pairs: &[&Pair]) -> Vec<Self> {
        let total_area: f64 = pairs.iter().map(|pair| pair.area).sum();
        let runs = pairs.par_chunks(pairs.len().div_ceil(MAX_LOOKS).max(1));
        let look = |pair| Self::of(subject, shells, pair, total_area);
        let runs = runs.flat_map_iter(|run| {
            let first = look(run[0]);
            let showing = first.showing;
            let rest = run[1..].iter().map(move |&pair| {
                if pair.area * MAX_LOOKS as f64 >= total_area {
                    return look(pair);
                }
                let [a, b] = (pair.faces)
                    .map(|(shell, face)| shells[shell as usize].mesh().corners(face as usize));
                let (area, at, patch) = (pair.area, pair.at, shared_patch(a, b));
                Self {
                    showing,
                    area,
                    at,
                    patch,
                }
            });
            std::iter::once(first).chain(rest)
        });
        runs.collect()
    }

    /// Looks at `pair`, which is among overlaps of `total_area` square metres.
    fn of(subject: &Subject, shells: &[&Shell], pair: &Pair, total_area: f64) -> Self {
        let [first, second] = (pair.faces)
            .map(|(shell, face)| Facet::of_shell(subject, shells[shell as usize], face as usize));
        let shell = shells[pair.faces[0].0 as usize];
        let is_contact = first.normal().dot(second.normal()) < 0.0 && is_solid(subject, shell);
        let is_two_sided = first.material().double_sided && second.material().double_sided;
        let (layer, has_back) = (shell.layer, is_two_sided && !is_contact);
        let sides = [first.normal(), -first.normal()];
        let look = |point: DVec3| {
            let contrast = first.contrast(&second, point);
            let sides = sides.iter().take(1 + usize::from(has_back));
            let exposures = (sides.filter(|_| contrast != Contrast::None))
                .map(|&side| (Sight::new(subject, layer).exposure(point, side), side));
            match exposures.max_by_key(|seen| seen.0) {
                None | Some((Exposure::Buried, _)) => (Showing::Not, point, first.normal()),
                Some((Exposure::Plain, side)) if contrast == Contrast::Colour => {
                    (Showing::Plainly, point, side)
                }
                Some((_, side)) => (Showing::Faintly, point, side),
            }
        };

        let mut patch = shared_patch(first.corners(), second.corners());
        let count = (SAMPLES * pair.area / total_area).clamp(1.0, MAX_SAMPLES);
        let drawn = by_area(patch.iter().copied().map(area_of), count as usize);
        let points = drawn.into_iter().enumerate();
        let points = points.map(|(index, face)| point_at(patch[face], spread_weights(index)));
        let seen = Vec::from_iter(points.map(look));
        let worst = seen.iter().rev().max_by_key(|one| one.0).copied();
        let (showing, at, side) = worst.unwrap_or_else(|| look(pair.at));
        let alike = seen.iter().filter(|one| one.0 == showing).count();
        if side != first.normal() {
            patch.iter_mut().for_each(|face| face.swap(1, 2));
        }
        let area = pair.area * alike.max(1) as f64 / seen.len().max(1) as f64;
        let is_leaf = |face: &&Facet| {
            face.material().double_sided && matches!(face.material().alpha, Alpha::Mask(_))
        };
        let is_grazed = |face: &&Facet| area < GRAZE * area_of(face.corners());
        let both = [&first, &second];
        Self {
            showing: match both.iter().any(is_leaf) && both.iter().all(is_grazed) {
                true => Showing::Not,
                false => showing,
            },
            area,
            at,
            patch,
        }
    }
}

/// The part of `face` that lies over `other`, as a fan.
pub(super) fn shared_patch(face: [DVec3; 3], other: [DVec3; 3]) -> Vec<[DVec3; 3]> {
    let other = Barycentric::new(other);
    let other = &other;
    let weights = [0, 1, 2].map(|corner| move |point| other.weights(point)[corner]);
    clipped(face, weights)
}
