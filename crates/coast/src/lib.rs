//! A coast of cliffs, caves, arches and stacks, with proof that it can be walked.
//!
//! ```
//! use seastack_coast::{Coast, Recipe, Rock, Run};
//!
//! let mut recipe = Recipe::new(7);
//! (recipe.size, recipe.rock, recipe.stacks) = (128, Some(Rock::Chalk), Some(2));
//! let mut run = Run::default();
//! run.draft = true;
//!
//! let coast = Coast::build(&recipe, &run)?;
//! assert!(coast.report().ok, "{}", coast.report());
//! coast.write(&std::env::temp_dir().join("seastack-coast"))?;
//! # Ok::<(), seastack_coast::CoastError>(())
//! ```
//!
//! A plan says where the cliffs, the beaches, the stream and the path are. The rock is one solid,
//! which is carved from one geology, cut off at the turf and sunk in the sand. Gates then read the
//! files. This crate never sees the command line.

mod error;
mod falsifiers;
mod files;
mod forms;
mod kit;
mod land;
mod level;
mod line;
mod looks;
mod map;
mod plan;
mod plants;
mod proof;
mod recipe;
mod run;
mod solid;
mod source;
mod stones;
mod views;

pub use error::CoastError;
pub use falsifiers::falsifiers;
pub use recipe::{Climate, Recipe, View};
pub use run::{Coast, RECIPE_VERSION, Run};
pub use seastack_audit::{Claim, Report};
pub use seastack_files::Progress;
pub use seastack_geology::Rock;
pub use seastack_mesh::Image;
