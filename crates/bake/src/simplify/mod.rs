//! Levels of detail, by collapsing the edges that change the look least.
//!
//! All parts compete in one queue. A point only ever collapses on to a neighbour, so attributes
//! are never interpolated. Collapses are made with local checks alone, and the result is then
//! inspected as a whole: those that made faces cross, flicker or stray are undone, and others
//! take their place. Last, the points that are left are fitted to the model.

mod clear;
mod collapse;
mod fans;
mod fit;
mod foliage;
mod inspect;
mod joined;
mod layers;
mod looks;
mod options;
mod outline;
mod price;
mod quadric;
mod rebuild;
mod reducer;
mod shading;
mod witnesses;

use seastack_mesh::Model;

pub use options::{Level, PartHints, Reduced, SimplifyOptions, Stop};

use crate::error::{BakeError, check_model};
use joined::Joined;
use reducer::{Care, Reducer};

/// A level of detail for each of `levels`, which stops short of its share rather than break.
///
/// Normals, UVs, colours and [`PartHints::channels`] are weighed beside the shape, and hard edges
/// stay hard. No level has a crossing within a shell, an overlap in one plane or a non-manifold
/// edge where the model has none. Parts with the same [`instance`](crate::Part::instance) stay
/// joined, and each shell is judged alone, since it may move apart from the others. Leaf cards are
/// thinned, and those that are left grow. The corners of a tile's flat sides stay where they are.
///
/// ```
/// use seastack_bake::{Level, Mesh, SimplifyOptions, Stop, reduce};
/// use seastack_mesh::{Bounds, glam::DVec3};
///
/// let cube = Mesh::from(Bounds::of([DVec3::ZERO, DVec3::ONE]));
/// let levels = reduce(&cube.into(), &[Level::new(0.5)], &SimplifyOptions::default())?;
/// assert_eq!(levels[0].model.triangle_count(), 12);
/// assert_eq!(levels[0].stop, Some(Stop::Borders));
/// # Ok::<(), seastack_bake::BakeError>(())
/// ```
///
/// # Errors
///
/// If a mesh is broken, or the hints do not fit the parts.
#[doc(alias("LOD", "decimate"))]
pub fn reduce(
    model: &Model,
    levels: &[Level],
    options: &SimplifyOptions,
) -> Result<Vec<Reduced>, BakeError> {
    check_model(model)?;
    options.check(model)?;
    Ok(reduced(model, levels, options, Care::Everything))
}

/// The model with about `ratio` of its triangles, spent where they matter most.
///
/// One error bound holds for all parts, so flat faces give up nearly everything and fine shapes
/// little. Names, tags and materials are kept. Open borders, UV seams and the borders between
/// the parts of one object stay joined. A closed shell stays closed, manifold and outward, unless
/// it is tiny beside the error, in which case it is dropped; so is a part that has no face left.
///
/// The count is met to within a few triangles, unless that takes an error near 5% of the model's
/// diagonal, so a cube stays a cube. Seams cost triangles: simplify first, and unwrap afterwards.
/// [`reduce`] takes more care, and says why it stopped.
#[must_use]
#[doc(alias("decimate", "edge collapse"))]
pub fn simplify(model: &Model, ratio: f64) -> Model {
    levels_of_detail(model, &[ratio]).swap_remove(0)
}

/// [`simplify`] for each of `ratios`, in about the time that the smallest takes alone.
#[must_use]
#[doc(alias = "LOD")]
pub fn levels_of_detail(model: &Model, ratios: &[f64]) -> Vec<Model> {
    by_ratio(model, ratios, Care::Nothing)
}

/// [`levels_of_detail`] that never push a face through another of its own shell, as they otherwise
/// may where it is thin or creviced. This takes longer.
#[must_use]
pub fn levels_without_crossings(model: &Model, ratios: &[f64]) -> Vec<Model> {
    by_ratio(model, ratios, Care::Overlaps)
}

fn by_ratio(model: &Model, ratios: &[f64], care: Care) -> Vec<Model> {
    let levels = Vec::from_iter(ratios.iter().copied().map(Level::new));
    let mut made = reduced(model, &levels, &SimplifyOptions::default(), care);
    for (level, _) in made.iter_mut().zip(ratios).filter(|pair| *pair.1 < 1.0) {
        let parts = &mut level.model.parts;
        parts.retain(|part| !part.mesh.triangles.is_empty());
    }
    made.into_iter().map(|level| level.model).collect()
}

fn reduced(model: &Model, levels: &[Level], options: &SimplifyOptions, care: Care) -> Vec<Reduced> {
    let mut made = Vec::from_iter(levels.iter().map(|_| None));
    let mut order = Vec::from_iter((0..levels.len()).filter(|&at| levels[at].share < 1.0));
    order.sort_by(|&a, &b| levels[b].share.total_cmp(&levels[a].share));
    if !order.is_empty() {
        let joined = Joined::new(model, options);
        let mut reducer = Reducer::new(model, options, &joined, care);
        let drawn = |level: &Reduced| -> usize {
            let parts = level.model.parts.iter().zip(&joined.copies);
            parts
                .map(|(part, copies)| part.mesh.triangles.len() * copies)
                .sum()
        };
        for (at, &level) in order.iter().enumerate() {
            // A level is made from the finer ones, so they may stray no more than it may.
            let bounds = order[at..].iter();
            let bounds = bounds.map(|&coarser| levels[coarser].max_error(joined.diagonal));
            let mut coarser = reducer.level(&levels[level], bounds.fold(f64::MAX, f64::min));
            // Leaf cards come back where the gaps between those that are left grow too wide.
            let finer = at.checked_sub(1).and_then(|at| made[order[at]].as_ref());
            if let Some(finer) = finer.filter(|&finer| drawn(finer) < drawn(&coarser)) {
                (coarser.model, coarser.sources) = (finer.model.clone(), finer.sources.clone());
            }
            made[level] = Some(coarser);
        }
    }
    let whole = |level: Option<Reduced>| level.unwrap_or_else(|| Reduced::whole(model));
    made.into_iter().map(whole).collect()
}
