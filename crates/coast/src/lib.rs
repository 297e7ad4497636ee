//! A coast of cliffs, caves, arches and stacks, with proof that it can be walked.
//!
//! ```
//! use seastack_coast::{Coast, Recipe, Rock, Run};
//!
//! let recipe = Recipe::new(7).with_size(128).with_rock(Rock::Chalk).with_stacks(2);
//! let coast = Coast::build(&recipe, &Run::default().with_draft(true))?;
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
