//! Shapes for physics.

mod cells;

use glam::DVec3;
use seastack_mesh::{Mesh, Model};

use crate::error::{BakeError, check_area, check_model};
use crate::simplify::{Level, levels_within};
use crate::{convex_hull, simplify};
use cells::Body;

/// A flat hull is grown by this share of the model's diagonal, since physics needs a volume.
const FLAT_MARGIN: f64 = 1e-3;
/// Cuts are sought on a surface of no more faces than this.
const TRIAL_SURFACE: usize = 3000;
/// Free space that is not worth one more hull, as a share of the volume of the whole model's hull.
const NEGLIGIBLE: f64 = 3e-4;
/// Pieces that are cut for each hull. Joining them back gives better hulls than stopping early.
const PIECES_FOR_A_HULL: usize = 3;
/// The most pieces; the time to join them grows with the square of their number.
const MAX_PIECES: usize = 96;

/// A kind of collider, with its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Collider {
    /// The surface itself, simplified: exact enough for anything, but only for things that stay put.
    Triangles {
        /// The count to aim for, as closely as [`simplify`] can.
        max_triangles: usize,
    },
    /// One convex hull: the quickest, but it fills every opening.
    Hull {
        /// At least 4.
        max_triangles: usize,
    },
    /// Several convex hulls, which leave openings clear; fewer than the most, where fewer fit.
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
    let margin = model.bounds().size().length() * FLAT_MARGIN;
    match kind {
        Collider::Triangles { max_triangles } => Ok(vec![surface(model, max_triangles, metres)]),
        Collider::Hull { max_triangles } => {
            let points = surface(model, usize::MAX, None).positions;
            Ok(vec![solid_hull(&points, max_triangles, margin)?])
        }
        Collider::Decomposition {
            max_hulls,
            max_triangles,
        } => {
            let hull = |points: &[DVec3]| solid_hull(points, max_triangles, margin);
            let (whole, count) = (surface(model, usize::MAX, None), max_hulls.max(1));
            let enough = NEGLIGIBLE * hull(&whole.positions)?.volume();
            let pieces = count.saturating_mul(PIECES_FOR_A_HULL).min(MAX_PIECES);
            let cells =
                Body::new(&surface(model, TRIAL_SURFACE, None)).cells(pieces, enough, margin)?;

            let body = Body::new(&whole);
            let pieces = cells.into_iter().map(|cell| body.points_in(cell));
            let hulls = pieces
                .filter(|points| !points.is_empty())
                .map(|points| hull(&points));
            merge_down(hulls.collect::<Result<_, _>>()?, count, enough, hull)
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
                levels_within(&bare, &[Level::new(ratio).within(metres)]).swap_remove(0)
            }
            None => simplify(&bare, ratio),
        };
    }
    let mut whole = Mesh::default();
    bare.parts.iter().for_each(|part| whole.append(&part.mesh));
    whole.subset(whole.triangles.iter().copied())
}

/// [`convex_hull`], grown by `margin` metres if it would be flat.
fn solid_hull(points: &[DVec3], max_triangles: usize, margin: f64) -> Result<Mesh, BakeError> {
    match convex_hull(points, max_triangles) {
        Err(BakeError::Flat) => {
            let offsets = DVec3::AXES.map(|axis| [axis * margin, axis * -margin]);
            let around = |&point: &DVec3| offsets.as_flattened().iter().map(move |&by| point + by);
            convex_hull(
                &points.iter().flat_map(around).collect::<Vec<_>>(),
                max_triangles,
            )
        }
        hull => hull,
    }
}

/// Joins the two hulls that gain least volume by it, until there are `count` at most and every
/// further join would gain over `enough` cubic metres.
fn merge_down(
    mut hulls: Vec<Mesh>,
    count: usize,
    enough: f64,
    hull: impl Fn(&[DVec3]) -> Result<Mesh, BakeError>,
) -> Result<Vec<Mesh>, BakeError> {
    let joined = |a: &Mesh, b: &Mesh| hull(&[&a.positions[..], &b.positions].concat());
    // Emptied hulls keep their places, so that the gains of the other pairs stay valid.
    let mut gains = Vec::new();
    let mut changed: Vec<usize> = (0..hulls.len()).collect();
    for left in (2..=hulls.len()).rev() {
        while let Some(a) = changed.pop() {
            for (b, other) in hulls.iter().enumerate() {
                if b != a && !changed.contains(&b) && !other.triangles.is_empty() {
                    let gain =
                        joined(&hulls[a], other)?.volume() - hulls[a].volume() - other.volume();
                    gains.push((gain, [a, b]));
                }
            }
        }
        let best = gains.iter().min_by(|x, y| x.0.total_cmp(&y.0));
        let Some(&(_, [a, b])) = best.filter(|best| left > count || best.0 <= enough) else {
            break;
        };
        let other = std::mem::take(&mut hulls[b]);
        hulls[a] = joined(&hulls[a], &other)?;
        gains.retain(|(_, pair)| !pair.contains(&a) && !pair.contains(&b));
        changed.push(a);
    }
    hulls.retain(|hull| !hull.triangles.is_empty());
    Ok(hulls)
}
