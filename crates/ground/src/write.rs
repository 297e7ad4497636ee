//! One run: from a recipe to measured files, whole or a tile at a time.

mod promise;
mod tiles;

use std::path::Path;

use derive_setters::Setters;
use seastack_audit::{Falsifier, Report};
use seastack_files::Progress;
use seastack_terrain::ground::{Ground, erode};
use seastack_world_audit::{GroundPromise, audit_ground};
use serde_json::{Value, json};

use crate::error::GroundError;
use crate::folder::Folder;
use crate::products::{self, Outputs, Planting};
use crate::recipe::Recipe;
use crate::sheet::Sheet;
use crate::source::Source;
use crate::{RECIPE_VERSION, falsifiers};

/// The version of `terrain.json`.
const FORMAT_VERSION: u32 = 1;

/// What bears on one run, and not on the ground that a recipe stands for.
#[derive(Clone, Copy, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Run<'a> {
    /// The flag of one of the [`falsifiers`](crate::falsifiers()), to damage the ground with.
    pub falsifier: Option<&'a str>,
    /// Is told the name of the stage at work, and the share of it that is done.
    pub progress: Progress<'a>,
    /// Which share of the tiles is written, from 0, and how many shares there are.
    pub shard: Option<[u32; 2]>,
}

impl Default for Run<'_> {
    fn default() -> Self {
        Self {
            falsifier: None,
            progress: &|_, _| {},
            shard: None,
        }
    }
}

/// Makes the ground, writes it into `folder`, and measures the files.
///
/// Earlier ground in the folder is replaced. Ground that fails a gate is no error: its files are
/// written, and the report says so.
pub fn write_ground(recipe: &Recipe, folder: &Path, run: &Run) -> Result<Report, GroundError> {
    recipe.check()?;
    falsifiers::check(run.falsifier)?;
    if let Some([index, count]) = run.shard.filter(|[index, count]| index >= count) {
        return Err(GroundError::recipe(format!(
            "there is no shard {index}/{count}; shards count from 0"
        )));
    }
    check_folder(recipe, folder)?;
    (run.progress)("source", 0.0);
    let source = Source::read(recipe)?;
    if run.shard.is_some() && source.tiles.is_none() {
        return Err(GroundError::recipe(
            "shards share out tiles, and this map is made whole; give --tile-cells, or leave --shard out",
        ));
    }
    let (planting, note) = Planting::new(recipe, source.square_km_in_a_folder())?;
    (run.progress)("erosion", 0.0);
    let ground =
        erode(&source.heights, source.spacing, &source.settings).map_err(GroundError::input)?;
    let job = Job {
        recipe,
        source: &source,
        planting,
        run,
    };
    let mut report = match source.tiles {
        Some(tiles) => job.write_tiles(ground, tiles, folder)?,
        None => job.write_whole(ground, folder)?,
    };
    report.set_fact("seed", recipe.seed);
    report.set_fact("recipe_version", RECIPE_VERSION);
    report.set_fact("cell_m", source.place.cell_metres.to_vec());
    report.notes.extend(source.notes.into_iter().chain(note));
    Ok(report)
}

fn check_folder(recipe: &Recipe, folder: &Path) -> Result<(), GroundError> {
    let inputs = Vec::from_iter(recipe.clone().paths().map(|path| path.clone()));
    Folder::check(folder, products::NAMES, &inputs)
}

struct Job<'a> {
    recipe: &'a Recipe,
    source: &'a Source,
    planting: Option<Planting>,
    run: &'a Run<'a>,
}

impl Job<'_> {
    fn write_whole(&self, ground: Ground, folder: &Path) -> Result<Report, GroundError> {
        let (size, updates) = (ground.heights.size(), ground.cell_updates);
        let promise = promise::of_whole(self.recipe, self.source, &ground);
        let sheet = self.sheet(ground, [0; 2], size);
        let mut report = self.write_sheet(sheet, promise, folder, self.about())?;
        report.set_fact("size", size.to_vec());
        report.set_fact("cell_updates", updates);
        Ok(report)
    }

    /// The sheet of `ground`, which starts at the cell `first` of a map of `whole` cells.
    fn sheet(&self, ground: Ground, first: [u32; 2], whole: [u32; 2]) -> Sheet {
        let mut place = self.source.place;
        place.origin[0] += f64::from(first[0]) * place.step[0];
        place.origin[1] -= f64::from(first[1]) * place.step[1];
        let [east, south] = [0, 1].map(|axis| {
            (f64::from(first[axis]) - 0.5 * f64::from(whole[axis])) * ground.spacing.metres()[axis]
        });
        Sheet {
            climate: self.source.climate,
            sea_level: self.source.settings.sea_level,
            place,
            corner: [east, -south],
            own: [[0; 2], ground.heights.size()],
            height_range: None,
            ground,
        }
    }

    fn write_sheet(
        &self,
        mut sheet: Sheet,
        mut promise: GroundPromise,
        path: &Path,
        mut about: Value,
    ) -> Result<Report, GroundError> {
        let outputs = Outputs::new(self.recipe, &sheet, self.planting)?;
        promise.valley_spacing = self.recipe.erosion.valley_m.unwrap_or(0.0);
        promise::add_outputs(&mut promise, &sheet, &outputs);
        Falsifier::apply_chosen(falsifiers::OF_GROUND, self.run.falsifier, &mut sheet.ground);

        about["size"] = json!(sheet.ground.heights.size());
        about["cell_m"] = json!(sheet.ground.spacing.metres());
        about["north_west_corner_m"] = json!(sheet.corner);
        about["own_cells"] = json!(sheet.own);
        about["sea_level_m"] = json!(sheet.sea_level);
        about["rain_mm"] = json!(sheet.climate.rain);
        about["temperature_c"] = json!(sheet.climate.temperature);
        about["chunk_cells"] = json!(products::CHUNK_CELLS);
        about["levels"] = outputs
            .levels
            .iter()
            .map(|(file, error)| json!({"file": file, "error_m": error}))
            .collect();
        let folder = Folder::claim(path)?;
        products::write(
            sheet,
            &outputs,
            &folder,
            self.run.progress,
            self.run.falsifier,
        )?;
        folder.finish(about)?;
        (self.run.progress)("gates", 0.0);
        Ok(audit_ground(path, &promise))
    }

    fn about(&self) -> Value {
        json!({"version": FORMAT_VERSION, "recipe_version": RECIPE_VERSION, "recipe": self.recipe.record()})
    }
}
