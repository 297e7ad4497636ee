//! Worlds written to disk, and read back.

mod design;
mod folder;
mod formats;
mod heightmaps;
mod islands;
mod pyramid;
mod recipes;
mod settlement;
mod small_cells;

use std::collections::BTreeMap;
use std::path::Path;

use seastack_world::{Manifest, Part, Preset, Recipe, Report, Run, write_world};

fn island(seed: u64) -> Recipe {
    let mut recipe = Recipe::new(Preset::Island);
    recipe.seed = seed;
    recipe.map.scale = Some(1);
    recipe
}

/// A world too small to measure as land, for tests of other things.
fn islet() -> Recipe {
    let mut recipe = island(3);
    recipe.land.cells = [64, 48];
    recipe
}

/// A run that stops after the terrain.
fn terrain_run() -> Run<'static> {
    let mut run = Run::default();
    run.until = Part::Terrain;
    run
}

/// Writes the terrain alone.
fn write(recipe: &Recipe, folder: &Path) -> Report {
    write_world(recipe, folder, &terrain_run()).unwrap()
}

/// The hash of each file of a finished world, by path.
fn hashes(folder: &Path) -> BTreeMap<String, String> {
    let files = Manifest::read(folder).unwrap().unwrap().files;
    files
        .into_iter()
        .map(|file| (file.path, file.blake3))
        .collect()
}
