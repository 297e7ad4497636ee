//! Levels of detail, by collapsing the edges that change the surface least.
//!
//! A vertex only ever moves on to a neighbour, so positions, UVs and colours are never
//! interpolated. All parts compete in one queue.

mod collapse;
mod guard;
mod joined;
mod quadric;
mod rebuild;
mod tolerance;

use seastack_mesh::Model;

use collapse::{Collapser, MAX_ERROR};
use joined::Joined;

/// A level of detail that is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "LOD")]
pub struct Level {
    /// The share of the triangles that it keeps, 0 to 1.
    pub share: f64,
    metres: Option<f64>,
}

impl Level {
    /// A level with `share` of the triangles, within 5% of the model's diagonal of it.
    pub const fn new(share: f64) -> Self {
        let metres = None;
        Self { share, metres }
    }

    /// Keeps every point of the level and of the model within `metres` of the other. The level
    /// stops short of its share rather than pass that.
    #[must_use]
    pub const fn within(mut self, metres: f64) -> Self {
        self.metres = Some(metres);
        self
    }

    /// The metres that it may stray from a model whose box has this `diagonal`.
    pub fn max_error(&self, diagonal: f64) -> f64 {
        self.metres.unwrap_or(MAX_ERROR * diagonal)
    }
}

/// The model with about `ratio` of its triangles, spent where they matter most.
///
/// One error bound holds for all parts, so flat faces give up nearly everything and fine shapes
/// little. Names, tags and materials are kept. Open borders, UV seams and the borders between
/// the parts of one object stay joined and keep their line. A closed shell stays closed,
/// manifold and outward, unless it is tiny beside the error, in which case it is dropped; so is
/// a part that has no face left.
///
/// The count is met to within a few triangles, with two exceptions. The error never passes 5% of
/// the model's diagonal, so a cube stays a cube. And an atlas of many small charts has too many
/// seams to keep: simplify first, and unwrap afterwards.
#[must_use]
#[doc(alias("decimate", "edge collapse"))]
pub fn simplify(model: &Model, ratio: f64) -> Model {
    levels_of_detail(model, &[ratio]).swap_remove(0)
}

/// [`simplify`] for each of `ratios`, in about the time that the smallest takes alone.
#[must_use]
#[doc(alias = "LOD")]
pub fn levels_of_detail(model: &Model, ratios: &[f64]) -> Vec<Model> {
    levels(model, ratios, false, &[])
}

/// [`levels_of_detail`] that never push a face through another of its own shell, as they otherwise
/// may where it is thin or creviced. This takes several times as long.
#[must_use]
pub fn levels_without_crossings(model: &Model, ratios: &[f64]) -> Vec<Model> {
    levels(model, ratios, true, &[])
}

/// [`levels_without_crossings`] that each stay within their distance of the model.
pub(crate) fn levels_within(model: &Model, wanted: &[Level]) -> Vec<Model> {
    let diagonal = model.bounds().size().length();
    // A level is made from the finer ones, so they may stray no more than it may.
    let max_error = |level: &Level| {
        let coarser = wanted.iter().filter(|other| other.share <= level.share);
        coarser.fold(f64::MAX, |least, other| {
            other.max_error(diagonal).min(least)
        })
    };
    let ratios = Vec::from_iter(wanted.iter().map(|level| level.share));
    levels(
        model,
        &ratios,
        true,
        &Vec::from_iter(wanted.iter().map(max_error)),
    )
}

fn levels(model: &Model, ratios: &[f64], is_guarded: bool, max_errors: &[f64]) -> Vec<Model> {
    let mut order: Vec<usize> = (0..ratios.len()).collect();
    order.sort_by(|&a, &b| ratios[b].total_cmp(&ratios[a]));

    let (joined, wedges) = Joined::new(model);
    let mut collapser = Collapser::new(&joined, wedges, is_guarded);
    let mut levels = vec![Model::new(); ratios.len()];
    for level in order {
        levels[level] = if ratios[level] < 1.0 {
            let target = (model.triangle_count() as f64 * ratios[level]).round();
            if let Some(&metres) = max_errors.get(level) {
                collapser.stay_within(metres);
            }
            collapser.reduce_to(target as usize);
            rebuild::model(model, &joined, collapser.wedges())
        } else {
            model.clone()
        };
    }
    levels
}
