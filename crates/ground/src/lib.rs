//! Ground that a player can walk, from a seed, a height map or a square of a world.
//!
//! ```
//! use seastack_ground::{Recipe, Run, write_ground};
//!
//! let mut recipe = Recipe::default();
//! recipe.landscape = Some("canyon".into());
//! (recipe.size_m, recipe.cell_m) = (Some(1024.0), Some(8.0));
//! let folder = std::env::temp_dir().join(format!("seastack-canyon-{}", std::process::id()));
//! let report = write_ground(&recipe, &folder, &Run::default())?;
//!
//! assert!(report.ok, "{report}");
//! assert!(folder.join("unity/height_x0_y0.raw").is_file());
//! # std::fs::remove_dir_all(folder)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For heights in memory, call [`erosion::erode`].
//!
//! This crate never sees the command line, and never judges its own work: the report comes from
//! `seastack-world-audit`, which reads the files.

mod climate;
mod error;
mod falsifiers;
mod folder;
mod products;
mod recipe;
mod sheet;
mod source;
mod write;

pub use error::GroundError;
pub use falsifiers::falsifiers;
pub use products::{SHADED, placements_json};
pub use recipe::{
    ClimateKeys, ErosionKeys, HeightmapKeys, MaskKeys, OutputKeys, PlantKeys, Recipe, Road,
    WorldKeys,
};
pub use seastack_audit::{Claim, Report};
pub use seastack_files::Progress;
pub use seastack_flora::Climate;
pub use seastack_mesh::glam::DVec3;
pub use seastack_terrain::ground as erosion;
pub use seastack_terrain::ground::Landscape;
pub use seastack_terrain::{Grid2, Seed, Spacing};
pub use source::WorldSquare;
pub use write::{Run, write_ground};

/// The version of the output. It rises whenever a recipe would give other bytes than before.
pub const RECIPE_VERSION: u32 = 1;
