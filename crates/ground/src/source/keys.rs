//! The keys that bear on every source: erosion, climate, masks and roads.

use std::path::{Path, PathBuf};

use seastack_heightmap::{HeightMapOptions, read_heightmap};
use seastack_terrain::ground::{Settings, Way};
use seastack_terrain::{Grid2, Seed};

use super::unusable;
use crate::climate::Climate;
use crate::error::GroundError;
use crate::recipe::Recipe;

/// Lays the recipe's keys over what suits the source. The map is `extent` metres across and down.
pub(super) fn apply(
    recipe: &Recipe,
    extent: [f64; 2],
    settings: &mut Settings,
    climate: &mut Climate,
) -> Result<(), GroundError> {
    /// The metres by which white raises the ground, unless the recipe says.
    const UPLIFT: f64 = 200.0;
    let (erosion, masks) = (&recipe.erosion, &recipe.masks);
    settings.seed = Seed::new(recipe.seed);
    settings.strength = erosion.strength.unwrap_or(settings.strength);
    settings.valley_spacing = erosion.valley_m.or(settings.valley_spacing);
    settings.gully_spacing = erosion.gully_m.unwrap_or(settings.gully_spacing);
    settings.sediment = erosion.sediment.unwrap_or(settings.sediment);
    settings.sea_level = erosion
        .sea_level_m
        .map(|level| level as f32)
        .or(settings.sea_level);
    settings.keeps_lakes = erosion.lakes.unwrap_or(settings.keeps_lakes);
    settings.rain = recipe.climate.rain_mm.unwrap_or(settings.rain);
    climate.rain = settings.rain as f32;
    climate.temperature = recipe
        .climate
        .temperature_c
        .map_or(climate.temperature, |degrees| degrees as f32);

    let metres = masks.uplift_m.unwrap_or(UPLIFT) as f32;
    let mask = |path: &Option<PathBuf>, unpainted| {
        path.as_deref()
            .map(|path| read_mask(path, unpainted))
            .transpose()
    };
    settings.uplift = mask(&masks.uplift, 0.0)?.map(|mask| mask.map(|share| share * metres));
    settings.hardness = mask(&masks.hardness, 0.5)?;
    settings.protected = mask(&masks.protect, 0.0)?;
    for road in &recipe.roads {
        let is_outside =
            |point: &&[f64; 2]| (0..2).any(|axis| !(0.0..=extent[axis]).contains(&point[axis]));
        if let Some(point) = road.points.iter().find(is_outside) {
            return Err(GroundError::recipe(format!(
                "a road's point {point:?} is off the map; give metres east and south of the north-west corner, up to {extent:?}"
            )));
        }
        settings
            .ways
            .push(Way::road(road.points.clone(), road.width_m as f32));
    }
    Ok(())
}

/// 0 for black and 1 for white. A cell with no data gets `unpainted`.
fn read_mask(path: &Path, unpainted: f32) -> Result<Grid2<f32>, GroundError> {
    let mut options = HeightMapOptions::default();
    options.height_range = Some([0.0, 1.0]);
    // A file with units of its own takes no range.
    let with_units = |_| read_heightmap(path, &HeightMapOptions::default());
    let mask = read_heightmap(path, &options).or_else(with_units);
    let mask = mask.map_err(GroundError::input)?.heights;
    let mask = mask.map(|&value| if value.is_nan() { unpainted } else { value });
    if let Some(value) = mask
        .cells()
        .iter()
        .find(|value| !(0.0..=1.0).contains(*value))
    {
        return Err(unusable(
            path,
            format!("a mask runs from 0 to 1, but this has {value}; save it as a grey PNG"),
        ));
    }
    Ok(mask)
}
