//! The files of each stage. `docs/world.md` describes them.

mod antimeridian;
mod features;
mod geojson;
mod layers;
mod polygons;
mod settlement;
mod tables;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use seastack_audit::Falsifier;
use seastack_heightmap::{Engine, EngineTerrain};
use seastack_map::political_map;
use seastack_terrain::{Biome, Grid2, WaterKind, river_width};
use seastack_world_format::water::{DRY, LAKE, NO_DATA, RIVER, SEA};
use seastack_world_format::{Stage, file};
use serde_json::json;

use crate::folder::Folder;
use crate::pictures::grey_image;
use crate::settlement::Brief;
use crate::writer::{Job, Writer};
use crate::{
    Manifest, Part, RECIPE_VERSION, Recipe, Run, Settlement, World, WorldError, falsifiers, pyramid,
};

// The mask of water is written as the terrain numbers it.
const _: () = assert!(matches!(
    [
        WaterKind::Dry as u8,
        WaterKind::Sea as u8,
        WaterKind::Lake as u8,
        WaterKind::River as u8,
        WaterKind::NoData as u8
    ],
    [DRY, SEA, LAKE, RIVER, NO_DATA]
));

/// The slowest come first, so that the threads finish together.
const JOBS: &[Job] = &[
    ("realms", |out| {
        out.settlement
            .map_or(Ok(()), |land| settlement::write(land, out))
    }),
    ("water", water),
    ("height", height),
    ("biomes", biomes),
    ("engines", engines),
    ("basins", basins),
    ("climate", climate),
    ("land", |out| {
        for (name, picture) in out.world.pictures.files() {
            out.picture(name, &grey_image(picture))?;
        }
        out.bytes(file::LAND, &features::land(out.world))
    }),
    ("ridges", |out| {
        out.bytes(file::RIDGES, &features::ridges(out.world))
    }),
];

/// Writes the files of every stage, and returns a manifest that lacks only their list.
pub(crate) fn write(
    world: &World,
    settlement: Option<&Settlement>,
    brief: &Brief,
    recipe: &Recipe,
    folder: &Folder,
    run: &Run,
) -> Result<Manifest, WorldError> {
    /// Each job holds a few rasters of its own, so more at once would cost much memory.
    const JOBS_AT_ONCE: usize = 2;
    let writer = Writer {
        world,
        settlement,
        design: &brief.settings.design,
        recipe,
        run,
        folder,
    };
    let mut jobs = JOBS.to_vec();
    Falsifier::apply_chosen(falsifiers::OF_JOBS, run.falsifier, &mut jobs);
    // The map needs the most memory, so nothing runs beside it.
    (run.progress)("map", 0.0);
    map(&writer)?;
    let taken = AtomicUsize::new(0);
    (0..JOBS_AT_ONCE).into_par_iter().try_for_each(|_| {
        loop {
            let turn = taken.fetch_add(1, Ordering::Relaxed);
            let Some(&(_, job)) = jobs.get(turn) else {
                return Ok(());
            };
            (writer.run.progress)("files", turn as f64 / jobs.len() as f64);
            job(&writer)?;
        }
    })?;
    if run.until >= Part::Tiles {
        pyramid::write(&writer)?;
    }

    let mut manifest = Manifest::new(
        recipe.seed,
        RECIPE_VERSION,
        world.source,
        world.relief.size(),
        world.place,
    );
    manifest.recipe = recipe.record();
    manifest.notes.clone_from(&world.notes);
    manifest.wraps = world.relief.spacing().wraps();
    if let Some(land) = settlement {
        manifest
            .notes
            .extend(brief.notes.iter().cloned().chain(recipe.notes(land)));
    }
    let parts = [
        (Part::Terrain, Stage::TERRAIN),
        (Part::Realms, Stage::REALMS),
        (Part::Tiles, Stage::TILES),
    ];
    let made = parts.into_iter().filter(|&(part, _)| part <= run.until);
    manifest.stages = made
        .flat_map(|(_, stages)| stages)
        .map(Stage::record)
        .collect();
    Ok(manifest)
}

fn map(out: &Writer) -> Result<(), WorldError> {
    let map = match out.settlement {
        Some(land) => political_map(&out.world.landscape(), land, out.recipe.map.scale),
        None => out.world.map(out.recipe.map.scale),
    };
    out.picture(file::MAP, &map)
}

fn height(out: &Writer) -> Result<(), WorldError> {
    let relief = &out.world.relief;
    out.raster(file::HEIGHT, relief.heights())?;
    let gradients = Grid2::from_fn(relief.size(), |cell| relief.gradient(cell));
    out.field(file::SLOPE, |cell| {
        let [east, north] = gradients.cells()[cell];
        libm::atanf((east * east + north * north).sqrt()).to_degrees()
    })?;
    let normals = gradients.map(|&[east, north]| {
        let length = (east * east + north * north + 1.0).sqrt();
        let [x, y, z] = [-east, -north, 1.0].map(|part| (128.0 + 127.5 * part / length) as u8);
        [x, y, z, u8::MAX]
    });
    drop(gradients);
    out.picture(file::NORMALS, &normals)
}

fn engines(out: &Writer) -> Result<(), WorldError> {
    for (engine, folder) in [(Engine::Unity, file::UNITY), (Engine::Unreal, file::UNREAL)] {
        let world = out.world;
        let mut terrain = EngineTerrain::new(world.relief.heights(), world.place.cell_metres);
        terrain.splat = Some((&world.cover.materials, ["rock", "sand", "turf", "snow"]));
        terrain.is_portable = true;
        let files = terrain.files(engine);
        for (name, content) in files.map_err(WorldError::output)? {
            out.bytes(&format!("{folder}{name}"), &content)?;
        }
    }
    Ok(())
}

fn basins(out: &Writer) -> Result<(), WorldError> {
    let water = &out.world.water;
    out.raster(file::BASINS, &water.basins())?;
    let mut codes = Grid2::filled(water.flow.size(), 0u8);
    for (cell, code) in codes.cells_mut().iter_mut().enumerate() {
        *code = water
            .flow
            .direction(cell)
            .map_or(0, |direction| 1 << direction);
    }
    out.raster(file::FLOW, &codes)
}

fn climate(out: &Writer) -> Result<(), WorldError> {
    let climate = &out.world.climate;
    out.field(file::TEMPERATURE, |cell| climate.temperature.cells()[cell])?;
    out.field(file::RAIN, |cell| climate.rain.cells()[cell])
}

fn water(out: &Writer) -> Result<(), WorldError> {
    let water = &out.world.water;
    let kinds = water.kinds.cells();
    out.raster(file::WATER, &water.kinds.map(|&kind| kind as u8))?;
    out.field(file::WATER_LEVEL, |cell| match kinds[cell] {
        WaterKind::Dry => f32::NAN,
        _ => water.surface.cells()[cell],
    })?;
    out.field(file::RIVER_WIDTH, |cell| match kinds[cell] {
        WaterKind::River => river_width(water.discharge.cells()[cell]),
        _ => 0.0,
    })?;
    out.bytes(file::RIVERS, &features::rivers(out.world))?;
    let lake_ids = water.lake_ids();
    out.raster(file::LAKE_IDS, &lake_ids)?;
    out.bytes(file::LAKES, &features::lakes(out.world, &lake_ids))
}

fn biomes(out: &Writer) -> Result<(), WorldError> {
    let cover = &out.world.cover;
    out.raster(file::BIOMES, &cover.biomes.map(|&biome| biome as u8))?;
    let entry = |&biome: &Biome| {
        let cells = cover
            .biomes
            .cells()
            .iter()
            .filter(|&&found| found == biome)
            .count();
        json!({"id": biome as u8, "name": biome.name(), "cells": cells})
    };
    let legend = json!({"version": 1, "biomes": Biome::ALL.iter().map(entry).collect::<Vec<_>>()});
    out.bytes(file::BIOME_LEGEND, format!("{legend:#}\n").as_bytes())?;
    out.picture(file::MATERIALS, &cover.materials)?;
    out.raster(file::FOREST, &cover.forest)?;
    out.raster(file::WETLAND, &cover.wetland)
}
