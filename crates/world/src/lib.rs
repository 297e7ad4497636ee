//! Whole worlds from a recipe, written in standard formats.
//!
//! ```
//! use seastack_world::{Preset, Recipe, Run, write_world};
//!
//! let mut recipe = Recipe::new(Preset::Island);
//! recipe.seed = 7;
//! let folder = std::env::temp_dir().join(format!("seastack-island-{}", std::process::id()));
//! let report = write_world(&recipe, &folder, &Run::default())?;
//!
//! assert!(report.ok, "{report}");
//! assert!(folder.join("map.png").is_file());
//! # std::fs::remove_dir_all(folder)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`World::grow`] gives the same world in memory, and writes nothing. [`keep_world`] turns what
//! you like in a written world into a recipe with pins and pictures.
//!
//! This crate never sees the command line, and never judges its own work: the report comes from
//! `seastack-world-audit`, which reads the files.

mod checkpoint;
mod error;
mod falsifiers;
mod folder;
mod keep;
mod pictures;
mod products;
mod pyramid;
mod recipe;
mod run;
mod settlement;
mod shards;
mod stages;
mod whole;
mod world;
mod writer;

use std::path::Path;

pub use error::WorldError;
pub use falsifiers::falsifiers;
pub use keep::{Keep, Kept, keep_world};
pub use recipe::{
    ClimateKeys, CultureKeys, HeightKeys, HeightmapKeys, LandKeys, MapKeys, NameKeys, PaintedKeys,
    PinKeys, PlaceKeys, Preset, RealmKeys, Recipe, RouteKeys, WaterKeys,
};
pub use run::{Part, Run, Shard};
pub use seastack_audit::{Claim, Report};
pub use seastack_files::Progress;
pub use seastack_grid::Image;
pub use seastack_realms as realms;
pub use seastack_realms::Settlement;
pub use seastack_terrain as terrain;
pub use seastack_world_format::{Manifest, Place, Source};
pub use world::World;

/// The version of the output. It rises whenever a recipe would give other bytes than before.
pub const RECIPE_VERSION: u32 = 3;

/// Grows a world, writes it into `folder`, and measures the files.
///
/// An earlier world in the folder is replaced, unless one of its files has been edited, and other
/// files are left alone. Its eroded land is
/// reused if no key that bears on it has changed. A world that fails a gate is no error: its files
/// are written, and the report says so.
pub fn write_world(recipe: &Recipe, folder: &Path, run: &Run) -> Result<Report, WorldError> {
    match run.shard {
        Some(shard) => shards::write_shard(recipe, folder, run, shard),
        None => whole::write_whole(recipe, folder, run),
    }
}
