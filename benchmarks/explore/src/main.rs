//! How long the explorer takes to check a dungeon, and how that grows with the area.
//!
//! Its argument, if it has one, is the number of seeds.

use std::error::Error;
use std::path::Path;

use seastack_explore::{Explorer, Level, Model, Quest};
use seastack_showcase::{Request, piece};
use support::cpu_seconds;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Metres along a side; the second has ten times the area.
const SIZES: [u32; 2] = [64, 202];
const DEFAULT_SEEDS: u64 = 5;
const TARGET_MILLISECONDS: f64 = 75.0;

/// The solid parts of a dungeon.
fn dungeon(seed: u64, size: u32, folder: &Path) -> Result<Model> {
    let recipe = folder.join("recipe.toml");
    std::fs::write(&recipe, format!("version = 1\nsize = {size}\n"))?;
    let mut request = Request::new(seed, folder);
    (request.recipe, request.texture_size) = (Some(recipe), Some(0));
    if !piece("dungeon").ok_or("no dungeon")?.build(&request)?.ok {
        return Err(format!("the dungeon of seed {seed} and size {size} failed").into());
    }
    let mut model = seastack_import::read_model(&folder.join("dungeon.glb"))?;
    model
        .parts
        .retain(|part| part.tags.get("collider") != Some("none"));
    Ok(model)
}

/// The CPU time to index `model` and walk it to its goal, and the places that were found.
fn time(model: &Model, survey: bool) -> Result<(f64, usize)> {
    let marked = |name: &str| {
        let node = model.nodes.iter().find(|node| node.name == name);
        node.map(|node| node.transform.translation)
            .ok_or("no marker")
    };
    let mut quest = Quest::new(marked("Spawn")?, [marked("Goal")?]);
    quest.survey = survey;
    let started = cpu_seconds();
    let found = Level::new(model)?.explore(&Explorer::default(), &quest)?;
    let milliseconds = 1000.0 * (cpu_seconds() - started);
    assert!(found.miss.is_none() && found.traps.is_empty() && found.falls.is_empty());
    Ok((milliseconds, found.places.len()))
}

fn main() -> Result<()> {
    let seeds = (std::env::args().nth(1)).map_or(Ok(DEFAULT_SEEDS), |count| count.parse())?;
    let folder = tempfile::tempdir()?;
    println!("means of {seeds} seeds\nside m  triangles  places  goal ms  with survey ms");
    let mut surveys = Vec::new();
    for size in SIZES {
        let (mut triangles, mut places, mut goal, mut survey) = (0, 0, 0.0, 0.0);
        for seed in 0..seeds {
            let model = dungeon(seed, size, folder.path())?;
            let (milliseconds, found) = time(&model, true)?;
            triangles += model.triangle_count() / seeds as usize;
            places += found / seeds as usize;
            goal += time(&model, false)?.0 / seeds as f64;
            survey += milliseconds / seeds as f64;
        }
        println!("{size:6} {triangles:10} {places:7} {goal:8.1} {survey:15.1}");
        surveys.push(survey);
    }
    let (share, growth) = (surveys[0] / TARGET_MILLISECONDS, surveys[1] / surveys[0]);
    println!("{share:.2} × the target of {TARGET_MILLISECONDS} ms");
    println!("{growth:.1} × the time at ten times the area");
    Ok(())
}
