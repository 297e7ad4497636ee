//! What the gates hold the files to. It comes from the recipe and the input.

use seastack_terrain::Grid2;
use seastack_terrain::ground::{Ground, Landscape, WayKind, resize};
use seastack_world_audit::GroundPromise;

use crate::products::{CHUNK_CELLS, Outputs, Planting};
use crate::recipe::{ErosionKeys, MaskKeys, Recipe};
use crate::sheet::Sheet;
use crate::source::Source;

/// The promise of the heights of a map that is made whole, on the cells of `ground`.
pub(super) fn of_whole(recipe: &Recipe, source: &Source, ground: &Ground) -> GroundPromise {
    let protection = |size| (source.settings.protected.as_ref()).map(|mask| resize(mask, size));
    let mut given = source.heights.clone();
    if let Some(uplift) = &source.settings.uplift {
        let (uplift, held) = (resize(uplift, given.size()), protection(given.size()));
        given = Grid2::from_fn(given.size(), |cell| {
            given[cell] + uplift[cell] * (1.0 - held.as_ref().map_or(0.0, |held| held[cell]))
        });
    }
    let size = ground.heights.size();
    let mut promise = GroundPromise::new(given, ground.spacing.metres());
    promise.protected = protection(size).map(|held| {
        let kept = resize(&promise.source, size);
        Grid2::from_fn(size, |cell| {
            if held[cell] >= 1.0 {
                kept[cell]
            } else {
                f32::NAN
            }
        })
    });
    promise.landscape = source.landscape.and_then(|kind| limits(recipe, kind));
    promise
}

/// The least and greatest median slope of the landscape, and its greatest share over 45°.
fn limits(recipe: &Recipe, landscape: Landscape) -> Option<[f64; 3]> {
    /// A smaller square, in metres, may be all valley floor or all crag.
    const LEAST_SIZE: f64 = 1000.0;
    let is_plain = recipe.erosion == ErosionKeys::default() && recipe.masks == MaskKeys::default();
    let is_large = recipe.size_m.is_none_or(|size| size >= LEAST_SIZE);
    (is_plain && is_large).then_some(match landscape {
        Landscape::Hills => [4.0, 22.0, 0.02],
        Landscape::Alpine => [5.0, 45.0, 0.45],
        Landscape::Canyon => [2.0, 32.0, 0.3],
        _ => [4.0, 30.0, 0.12],
    })
}

/// Adds the sheet's roads, and the files that are asked for.
pub(super) fn add_outputs(promise: &mut GroundPromise, sheet: &Sheet, outputs: &Outputs) {
    if outputs.planting.is_some() {
        promise.placed_radii = Planting::radii();
    }
    let roads = (sheet.ground.ways.iter()).filter(|way| way.kind == WayKind::Road);
    promise.roads = roads.map(|road| road.points.clone()).collect();
    promise.corner = sheet.corner;
    promise.engines = Vec::from_iter(outputs.engines.iter().map(|&(name, _)| name.into()));
    promise.levels = (outputs.levels.map(|(name, error)| (name.into(), error))).into();
    (promise.meshed, promise.chunk_cells) = (sheet.meshed(), CHUNK_CELLS);
}
