//! The file names, classes, stages and manifest of a written world.
//!
//! ```
//! use seastack_world_format::{Manifest, Stage, file};
//!
//! assert_eq!(Stage::of(file::WATER_LEVEL).unwrap().name, "water");
//! match Manifest::read("island".as_ref())? {
//!     Some(manifest) => println!("seed {}, {} files", manifest.seed, manifest.files.len()),
//!     None => println!("no finished world is there"),
//! }
//! # Ok::<(), seastack_world_format::ReadError>(())
//! ```
//!
//! The writer of worlds, their gates and their tiles all take the format from here.
//!
//! This crate never sees a generator or a gate.

mod cut;
mod error;
pub mod file;
mod manifest;
mod stage;
pub mod water;

pub use cut::{SEAM, uncut, uncut_at_seam};
pub use error::ReadError;
pub use manifest::{Manifest, Product, Source};
pub use seastack_heightmap::Place;
pub use stage::{Stage, StageRecord};
