//! Shapes for physics.

mod cut;
mod decompose;
mod fit;
mod free_space;
mod piece;
mod plane;
mod solid;

use std::ops::RangeInclusive;

use glam::DVec3;
use rayon::prelude::*;
use seastack_mesh::{Mesh, Model};

use crate::error::{BakeError, check_area, check_model};
use crate::simplify::{Level, SimplifyOptions, reduce};
use crate::{convex_hull, simplify};
pub use free_space::{FreeSpace, free_space_filled};
use piece::Body;
use plane::{Plane, confined};
use solid::Solid;

/// A flat hull is grown by this share of the model's diagonal, since physics needs a volume.
const FLAT_MARGIN: f64 = 1e-3;
/// A point within this share of the diagonal of a cut lies in it.
const SKIN: f64 = 5e-5;
/// A hull that leaves under this share of the diagonal sticking out is not worth fitting.
const CLOSE_FIT: f64 = 5e-3;
/// The triangles of the hulls that stand for the model's pieces, whatever the budget.
const PIECE_TRIANGLES: RangeInclusive<usize> = 256..=1024;
/// The least triangles of the hull that a single hull is fitted to.
const SHAPE_TRIANGLES: usize = 1024;

/// A kind of collider, with its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Collider {
    /// The surface itself, simplified: exact enough for anything, but only for things that stay put.
    Triangles {
        /// The count to aim for, as closely as [`simplify`] can.
        max_triangles: usize,
    },
    /// One convex hull: the quickest, but it fills every opening. On a tight budget its corners
    /// stand a little proud of the model, so that less of the model sticks out.
    Hull {
        /// At least 4.
        max_triangles: usize,
    },
    /// Several convex hulls that do not overlap, and leave openings clear at any angle; fewer than
    /// the most, where fewer fit.
    Decomposition {
        /// The most hulls. There is always one, and never more than 96.
        max_hulls: usize,
        /// For each hull; at least 4.
        max_triangles: usize,
    },
}

impl Collider {
    /// Whether its meshes are convex hulls.
    pub fn is_convex(self) -> bool {
        self.budget().0.is_some()
    }

    /// The most hulls, if it has any, and the most triangles in all.
    pub fn budget(self) -> (Option<usize>, usize) {
        match self {
            Self::Triangles { max_triangles } => (None, max_triangles),
            Self::Hull { max_triangles } => (Some(1), max_triangles),
            Self::Decomposition {
                max_hulls,
                max_triangles,
            } => {
                let hulls = max_hulls.max(1);
                (Some(hulls), hulls.saturating_mul(max_triangles))
            }
        }
    }
}

/// The meshes of a collider for `model`, with no attributes: one, unless it is a decomposition.
///
/// # Errors
///
/// If the model is empty or broken, or a hull's budget is under 4.
pub fn collider(model: &Model, kind: Collider) -> Result<Vec<Mesh>, BakeError> {
    collider_within(model, kind, None)
}

/// [`collider`], whose triangles stop short of their budget rather than stray over `metres` from
/// the model. Hulls take no notice of that.
///
/// # Errors
///
/// As for [`collider`].
pub fn collider_within(
    model: &Model,
    kind: Collider,
    metres: Option<f64>,
) -> Result<Vec<Mesh>, BakeError> {
    check_model(model)?;
    check_area(model)?;
    let diagonal = model.bounds().size().length();
    let margin = diagonal * FLAT_MARGIN;
    let within_budget = |shape: &Mesh, limits: &[Plane], budget: usize| {
        let hull = solid_hull(&shape.positions, budget, margin, limits)?;
        Ok(fit::fitted(
            hull,
            shape,
            budget,
            limits,
            diagonal * CLOSE_FIT,
        ))
    };
    match kind {
        Collider::Triangles { max_triangles } => Ok(vec![surface(model, max_triangles, metres)]),
        Collider::Hull { max_triangles } => {
            let points = surface(model, usize::MAX, None).positions;
            let shape = solid_hull(&points, max_triangles.max(SHAPE_TRIANGLES), margin, &[])?;
            Ok(vec![within_budget(&shape, &[], max_triangles)?])
        }
        Collider::Decomposition {
            max_hulls,
            max_triangles,
        } => {
            let body = Body {
                solid: Solid::new(&surface(model, usize::MAX, None)),
                skin: diagonal * SKIN,
                margin,
                max_triangles: max_triangles
                    .clamp(*PIECE_TRIANGLES.start(), *PIECE_TRIANGLES.end()),
            };
            let pieces = decompose::decompose(&body, max_hulls.max(1));
            let hull =
                |(shape, limits): &(Mesh, Vec<Plane>)| within_budget(shape, limits, max_triangles);
            let hulls: Vec<_> = pieces.par_iter().map(hull).collect();
            hulls.into_iter().collect()
        }
    }
}

/// All faces as one bare mesh, simplified towards `max_triangles`.
fn surface(model: &Model, max_triangles: usize, metres: Option<f64>) -> Mesh {
    let mut bare = Model::new();
    for part in &model.parts {
        let mut copy = seastack_mesh::Part::new("", part.mesh.welded());
        (copy.instance, copy.own_shell) = (part.instance, part.own_shell);
        bare.parts.push(copy);
    }
    let ratio = max_triangles as f64 / model.triangle_count() as f64;
    if ratio < 1.0 {
        bare = match metres {
            Some(metres) => {
                let level = [Level::new(ratio).within(metres)];
                let made = reduce(&bare, &level, &SimplifyOptions::default());
                made.map_or(bare, |mut made| made.swap_remove(0).model)
            }
            None => simplify(&bare, ratio),
        };
    }
    let mut whole = Mesh::default();
    bare.parts.iter().for_each(|part| whole.append(&part.mesh));
    whole.subset(whole.triangles.iter().copied())
}

/// [`convex_hull`], grown by `margin` metres if it would be flat, but not past `limits`.
fn solid_hull(
    points: &[DVec3],
    max_triangles: usize,
    margin: f64,
    limits: &[Plane],
) -> Result<Mesh, BakeError> {
    match convex_hull(points, max_triangles) {
        Err(BakeError::Flat) => {
            let offsets = DVec3::AXES.map(|axis| [axis * margin, axis * -margin]);
            let around = |&point: &DVec3| offsets.as_flattened().iter().map(move |&by| point + by);
            let grown = points.iter().flat_map(around);
            let grown = Vec::from_iter(grown.map(|point| confined(point, limits)));
            convex_hull(&grown, max_triangles)
        }
        hull => hull,
    }
}

/// `count` indices of `weights`, in order, each as often as its share of their sum asks. Also
/// returns the weight that each pick stands for.
fn evenly(weights: &[f64], count: usize) -> (Vec<usize>, f64) {
    let each = weights.iter().sum::<f64>() / count as f64;
    let (mut picks, mut covered) = (Vec::with_capacity(count), 0.0);
    for (index, weight) in weights.iter().enumerate() {
        covered += weight;
        while picks.len() < count && (picks.len() as f64 + 0.5) * each < covered {
            picks.push(index);
        }
    }
    (picks, each)
}
