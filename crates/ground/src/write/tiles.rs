//! A map that is written a tile at a time.

use std::path::Path;

use seastack_audit::Report;
use seastack_terrain::Grid2;
use seastack_terrain::ground::{Ground, Tiling};
use seastack_world_audit::GroundPromise;
use serde_json::{Value, json};

use super::{Job, check_folder};
use crate::error::GroundError;
use crate::folder::description;
use crate::source::Tiles;

impl Job<'_> {
    pub(super) fn write_tiles(
        &self,
        coarse: Ground,
        tiles: Tiles,
        folder: &Path,
    ) -> Result<Report, GroundError> {
        let whole = coarse.heights.size().map(|side| side * tiles.refine);
        let (range, mut about) = (shared_range(&coarse), self.about());
        about["map"] = map_id(&about, &coarse).into();
        let tiling = Tiling::new(coarse, &self.source.settings, tiles.refine, tiles.cells)
            .map_err(GroundError::recipe)?;

        let [across, down] = tiling.tiles();
        let [shard, shards] = self.run.shard.unwrap_or([0, 1]);
        let folder_of = |[x, y]: [u32; 2]| folder.join(format!("x{x}_y{y}"));
        let first_of = |tile| tiling.bounds(tile)[0].map(|at| at.saturating_sub(Tiling::APRON));
        let mut report = Report::new(folder.display().to_string(), "terrain");
        let mine = Vec::from_iter(
            (shard..across * down)
                .step_by(shards as usize)
                .map(|index| [index % across, index / across]),
        );
        for (done, &tile) in mine.iter().enumerate() {
            (self.run.progress)("tiles", done as f64 / mine.len() as f64);
            check_folder(self.recipe, &folder_of(tile))?;
            let ground = tiling.tile(tile).map_err(GroundError::input)?;
            if ground.heights.cells().iter().all(|height| height.is_nan()) {
                report
                    .notes
                    .push(format!("tile {tile:?} has no data, and is not written"));
                continue;
            }
            let (first, bounds) = (first_of(tile), tiling.bounds(tile));
            let mut sheet = self.sheet(ground, first, whole);
            sheet.own = bounds.map(|bound| [bound[0] - first[0], bound[1] - first[1]]);
            sheet.height_range = Some(range);
            let [start, end] = bounds.map(|bound| bound.map(|at| at / tiles.refine));
            let given = Grid2::from_fn([end[0] - start[0], end[1] - start[1]], |[x, y]| {
                tiling.coarse().heights[[start[0] + x, start[1] + y]]
            });
            let mut promise = GroundPromise::new(given, sheet.ground.spacing.metres());
            for [dx, dy] in [[1, 0], [0, 1], [-1, 0], [0, -1]] {
                let next = [
                    tile[0].wrapping_add_signed(dx),
                    tile[1].wrapping_add_signed(dy),
                ];
                if description(&folder_of(next)).is_some_and(|other| other["map"] == about["map"]) {
                    let start =
                        [0, 1].map(|axis| i64::from(first_of(next)[axis]) - i64::from(first[axis]));
                    promise.neighbours.push((folder_of(next), start));
                }
            }
            about["tile"] = json!(tile);
            about["tiles"] = json!([across, down]);
            let measured = self.write_sheet(sheet, promise, &folder_of(tile), about.clone())?;
            if let Some(cause) = measured.error {
                return Err(GroundError::Output(cause));
            }
            measured
                .gates
                .into_iter()
                .for_each(|verdict| report.add(verdict));
        }
        report.set_fact("size", whole.to_vec());
        report.set_fact("tiles", vec![across, down]);
        report.set_fact("tiles_written", mine.len());
        Ok(report)
    }
}

/// The metres that the heights of all tiles lie between.
fn shared_range(coarse: &Ground) -> [f64; 2] {
    /// A finer cell may rise or fall by the sides of this many coarse ones, and by these metres.
    const CELLS: f64 = 3.0;
    const METRES: f64 = 10.0;
    let known = coarse.heights.cells().iter().copied();
    let room = CELLS * coarse.spacing.mean_side() + METRES;
    [
        f64::from(known.clone().fold(f32::MAX, f32::min)) - room,
        f64::from(known.fold(f32::MIN, f32::max)) + room,
    ]
}

/// Tiles are neighbours only if they refine the same ground in the same way, and so share this.
fn map_id(about: &Value, coarse: &Ground) -> String {
    let heights = (coarse.heights).map(|height| height.max(f32::MIN).to_le_bytes());
    let mut hasher = blake3::Hasher::new();
    hasher.update(about.to_string().as_bytes());
    hasher.update(heights.cells().as_flattened());
    format!("{:.16}", hasher.finalize().to_hex())
}
