//! The lightest collider that stays within a prop's `collider_error`.

use seastack_bake::{Collider, collider};
use seastack_geology::{Carved, Level};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Mesh, Model, Surface};
use seastack_ship::{Collision, tidy};

use crate::Built;

const HULL_TRIANGLES: usize = 48;
/// The hulls that are tried if a prop's usual number is too few.
const MORE_HULLS: usize = 12;
/// Hulls are tried only for an error of this share of the diagonal, or more.
const LEAST_HULL_ERROR: f64 = 0.04;
/// The share of the error that is used. The rest is for rounding, and for the measure's own error.
const SURE_SHARE: f64 = 0.97;
/// A mesh stops at this many triangles, or at this share of the model's.
const FEWEST_TRIANGLES: f64 = 100.0;
const LEAST_SHARE: f64 = 0.03;

/// Metres: a step, or less for a small prop.
pub(super) fn usual_error(size: DVec3) -> f64 {
    tidy((0.15 * size.length()).min(0.4))
}

/// Meshes within `error` of `carved`, whether they are convex, and what the gate is to ask of them.
/// `budget` is the most triangles for a collider that is not convex.
pub(super) fn fit(
    carved: &Carved,
    hulls: usize,
    error: f64,
    budget: usize,
) -> Built<(Vec<Mesh>, bool, Collision)> {
    let (rock, sure) = (carved.mesh(), SURE_SHARE * error);
    if error >= LEAST_HULL_ERROR * rock.bounds().size().length() {
        let (model, surface) = (Model::from(rock.clone()), Surface::new(rock.faces()));
        for max_hulls in [hulls, MORE_HULLS] {
            let max_triangles = HULL_TRIANGLES;
            let kind = match max_hulls {
                1 => Collider::Hull { max_triangles },
                _ => Collider::Decomposition {
                    max_hulls,
                    max_triangles,
                },
            };
            let meshes = collider(&model, kind)?;
            let fitted = Surface::new(meshes.iter().flat_map(Mesh::faces));
            let is_near = |one: &Surface, other: &Surface| {
                (other.farthest_outside(one.faces(), other, sure))
                    .is_none_or(|far| far.distance <= sure)
            };
            if is_near(&fitted, &surface) && is_near(&surface, &fitted) {
                return Ok((meshes, true, Collision::new(kind).within(error)));
            }
        }
    }
    let share = (FEWEST_TRIANGLES / rock.triangles.len() as f64).max(LEAST_SHARE);
    let meshes = carved.levels(&[Level::new(share).within(sure)])?;
    let kind = Collider::Triangles {
        max_triangles: budget,
    };
    Ok((meshes, false, Collision::new(kind).within(error)))
}
