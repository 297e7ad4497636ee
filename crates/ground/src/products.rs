//! The files of one sheet. `docs/terrain.md` describes them.

mod blend;
mod chunks;
mod cover;
mod engines;
mod paint;
mod plants;
mod water;

use seastack_audit::Falsifier;
use seastack_export::{ImageFormat, glb_bytes, image_bytes};
use seastack_files::Progress;
use seastack_grid::Grid2;
use seastack_heightmap::{Engine, Frame, geotiff_bytes};

use crate::error::GroundError;
use crate::falsifiers;
use crate::folder::Folder;
use crate::recipe::Recipe;
use crate::sheet::Sheet;
pub(crate) use chunks::CHUNK_CELLS;
pub(crate) use plants::Planting;
pub use plants::placements_json;

/// The name of the shaded picture.
pub const SHADED: &str = "shaded.png";
const HEIGHT: &str = "height.tif";
const FLOW: &str = "flow.tif";
const SEDIMENT: &str = "sediment.tif";
const WATER: &str = "water-depth.tif";
const ROAD: &str = "road.tif";
const SPLAT: &str = "splat.png";
const PLACEMENTS: &str = "placements.json";
const WATER_SURFACE: &str = "water.glb";
const LEVELS: [&str; 3] = ["terrain.glb", "terrain.lod1.glb", "terrain.lod2.glb"];

/// The files that must not be somebody else's.
pub(crate) const NAMES: &[&str] = &[
    HEIGHT,
    FLOW,
    SEDIMENT,
    WATER,
    ROAD,
    SPLAT,
    SHADED,
    PLACEMENTS,
    WATER_SURFACE,
    LEVELS[0],
    LEVELS[1],
    LEVELS[2],
    "unity/heightmap.json",
    "unreal/heightmap.json",
    "godot/heightmap.json",
];

/// What a recipe asks to be written.
pub(crate) struct Outputs {
    pub engines: Vec<(&'static str, Engine)>,
    /// Each level's file, and the most metres by which it leaves the heights.
    pub levels: [(&'static str, f64); 3],
    pub planting: Option<Planting>,
}

impl Outputs {
    pub fn new(
        recipe: &Recipe,
        sheet: &Sheet,
        planting: Option<Planting>,
    ) -> Result<Self, GroundError> {
        /// The finest level's error as a share of a cell, and at least as a share of the sheet's
        /// side, which bounds its triangles.
        const CELL_SHARE: f64 = 0.25;
        const SIDE_SHARE: f64 = 1.0 / 4096.0;
        /// What each level multiplies the error by.
        const COARSENING: [f64; 3] = [1.0, 4.0, 16.0];
        let [first, end] = sheet.own;
        let cells = f64::from((end[0] - first[0]).max(end[1] - first[1]));
        let usual = sheet.ground.spacing.mean_side() * CELL_SHARE.max(SIDE_SHARE * cells);
        let error = recipe.output.mesh_error_m.unwrap_or(usual);
        Ok(Self {
            engines: recipe.engines().map_err(GroundError::recipe)?,
            levels: [0, 1, 2].map(|level| (LEVELS[level], error * COARSENING[level])),
            planting,
        })
    }
}

/// Writes every file but the description. Each grid is let go once its last file is written.
pub(crate) fn write(
    mut sheet: Sheet,
    outputs: &Outputs,
    folder: &Folder,
    progress: Progress,
    falsifier: Option<&str>,
) -> Result<(), GroundError> {
    progress("files", 0.0);
    let frame = Frame::new(sheet.place.epsg, sheet.place.origin, sheet.place.step);
    let ground = &sheet.ground;
    for (name, grid) in [
        (HEIGHT, &ground.heights),
        (FLOW, &ground.drained),
        (SEDIMENT, &ground.sediment),
        (WATER, &ground.water),
        (ROAD, &ground.road),
    ] {
        folder.write(
            name,
            &geotiff_bytes(grid, &frame).map_err(GroundError::output)?,
        )?;
    }
    let (wetness, patches) = (ground.wetness(), cover::patches(&sheet));
    let cover = cover::cover(&sheet, &patches);
    let colours = paint::colours(&sheet, &cover, [&patches, &wetness]);
    drop(patches);
    let picture = |name, image| {
        folder.write(
            name,
            &image_bytes(&image, ImageFormat::Png).map_err(GroundError::output)?,
        )
    };
    let (shaded, splat) = rayon::join(
        || picture(SHADED, paint::shaded(&sheet, &colours)),
        || picture(SPLAT, cover.map(cover::splat)),
    );
    shaded.and(splat)?;
    if let Some(planting) = outputs.planting {
        let placements = planting.place(&sheet, &cover, &wetness)?;
        let placements = falsifiers::misplace(falsifier, placements, &sheet);
        let rows =
            (placements.iter()).map(|one| (one.kind.name(), one.position, one.turn, one.scale));
        folder.write(PLACEMENTS, placements_json(rows).as_bytes())?;
    }
    drop(wetness);
    if let Some(model) = water::surface(&sheet) {
        folder.write(
            WATER_SURFACE,
            &glb_bytes(&model).map_err(GroundError::output)?,
        )?;
    }
    let ground = &mut sheet.ground;
    for grid in [
        &mut ground.drained,
        &mut ground.sediment,
        &mut ground.water,
        &mut ground.road,
    ] {
        *grid = Grid2::filled([0; 2], 0.0);
    }

    progress("files", 0.3);
    for &(name, engine) in &outputs.engines {
        let mut files = engines::files(&sheet, &cover, engine).map_err(GroundError::output)?;
        Falsifier::apply_chosen(falsifiers::OF_ENGINE, falsifier, &mut files);
        for (file, bytes) in files {
            folder.write(&format!("{name}/{file}"), &bytes)?;
        }
    }
    drop(cover);

    progress("files", 0.7);
    let mut mesher = chunks::Mesher::new(&sheet, colours);
    for (name, error) in outputs.levels {
        let mut model = mesher.next_level(error as f32);
        Falsifier::apply_chosen(falsifiers::OF_LEVEL, falsifier, &mut model);
        folder.write(name, &glb_bytes(&model).map_err(GroundError::output)?)?;
    }
    Ok(())
}
