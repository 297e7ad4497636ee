//! The range of each key, and the keys that need or exclude another.

use seastack_files::recipe::{RecipeError, within};

use super::{HeightmapKeys, Recipe};
use crate::error::GroundError;

impl Recipe {
    /// Checks each key alone.
    pub(super) fn check_keys(&self) -> Result<(), RecipeError> {
        let Self {
            heightmap,
            erosion,
            output,
            ..
        } = self;
        self.landscape()?;
        self.engines()?;
        self.plants.smallest()?;
        within("plants.woods", self.plants.woods, 0.0..=1.0)?;
        within("plants.wind_from", self.plants.wind_from, 0.0..=360.0)?;
        within("size_m", self.size_m, 64.0..=65_536.0)?;
        within("cell_m", self.cell_m, 0.5..=30.0)?;
        within("heightmap.cell_m", heightmap.cell_m, 0.1..=10_000.0)?;
        within("heightmap.width", heightmap.width, 1..=1_000_000)?;
        within(
            "heightmap.range_m",
            heightmap.range_m.into_iter().flatten(),
            -12_000.0..=30_000.0,
        )?;
        if heightmap.range_m.is_some_and(|[low, high]| low >= high) {
            return Err(RecipeError::of_key(
                "heightmap.range_m",
                "does not rise; give the lower height first",
            ));
        }
        if let Some(refine) = heightmap
            .refine
            .filter(|refine| ![1, 2, 4, 8, 16].contains(refine))
        {
            return Err(RecipeError::of_key(
                "heightmap.refine",
                format!("is {refine}; use 1, 2, 4, 8 or 16"),
            ));
        }
        within("world.at", self.world.at.map(|at| at[0]), -180.0..=180.0)?;
        within("world.at", self.world.at.map(|at| at[1]), -90.0..=90.0)?;
        within("erosion.strength", erosion.strength, 0.0..=2.0)?;
        within("erosion.valley_m", erosion.valley_m, 4.0..=20_000.0)?;
        within("erosion.gully_m", erosion.gully_m, 2.0..=2000.0)?;
        within("erosion.sediment", erosion.sediment, 0.0..=2.0)?;
        within(
            "erosion.sea_level_m",
            erosion.sea_level_m,
            -12_000.0..=30_000.0,
        )?;
        within("climate.rain_mm", self.climate.rain_mm, 10.0..=10_000.0)?;
        within(
            "climate.temperature_c",
            self.climate.temperature_c,
            -40.0..=50.0,
        )?;
        within("masks.uplift_m", self.masks.uplift_m, -5000.0..=5000.0)?;
        within(
            "roads.width_m",
            self.roads.iter().map(|road| road.width_m),
            0.5..=50.0,
        )?;
        if self.roads.iter().any(|road| road.points.len() < 2) {
            return Err(RecipeError::of_key(
                "roads",
                "has a road with fewer than two points; give each its start and end",
            ));
        }
        within("output.mesh_error_m", output.mesh_error_m, 0.01..=1000.0)?;
        within("output.tile_cells", output.tile_cells, 64..=4096)
    }

    /// Checks each key, and that each has an effect.
    pub(crate) fn check(&self) -> Result<(), GroundError> {
        self.check_keys().map_err(GroundError::recipe)?;
        let (has_map, has_world) = (self.heightmap.file.is_some(), self.world.folder.is_some());
        let sources = [has_map, has_world, self.landscape.is_some()];
        let of_map = self.erosion.sea_level_m.is_some() || self.erosion.lakes.is_some();
        let faults = [
            (
                sources.iter().filter(|&&is_given| is_given).count() > 1,
                "give only one of a landscape, a height map and a world",
            ),
            (
                !has_map && self.heightmap != HeightmapKeys::default(),
                "--refine, --height-range, --width and [heightmap] need a height map; give --heightmap FILE",
            ),
            (
                !has_map && of_map,
                "erosion.sea_level_m and erosion.lakes need a height map; give --heightmap FILE, or leave them out",
            ),
            (
                has_map && (self.size_m.is_some() || self.cell_m.is_some()),
                "a height map has its own size; set its cells with --cell-size or heightmap.cell_m, and cut them with --refine",
            ),
            (
                has_world != self.world.at.is_some(),
                "a square of a world needs both --world DIR and --at LON,LAT",
            ),
            (
                self.masks.uplift_m.is_some() && self.masks.uplift.is_none(),
                "masks.uplift_m needs a picture; give masks.uplift",
            ),
        ];
        match faults.into_iter().find(|&(is_wrong, _)| is_wrong) {
            Some((_, problem)) => Err(GroundError::recipe(problem)),
            None => Ok(()),
        }
    }
}
