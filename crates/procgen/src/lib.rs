//! Seeded streams, noise, sampling and level layouts with the same bits everywhere.
//!
//! ```
//! use seastack_procgen::{Noise, Seed, Window, poisson_disk};
//!
//! let world = Seed::new(7);
//!
//! // Hills about 30 cells apart.
//! let hills = Noise::gradient(world.child("hills")).frequency(0.03).octaves(5);
//! let heights = hills.grid(&Window::new([256, 256]))?;
//! assert_ne!(heights[[10, 4]], heights[[11, 4]]);
//!
//! // Trees on the high ground, at least 4 cells apart, each of its own height.
//! let mut trees = poisson_disk(world.child("trees"), [256.0, 256.0], 4.0)?;
//! trees.retain(|&tree| hills.at(tree) > 0.1);
//! let mut sizes = world.stream("tree sizes");
//! let tree_heights: Vec<f64> = trees.iter().map(|_| sizes.range(6.0..14.0)).collect();
//! # Ok::<(), seastack_procgen::Error>(())
//! ```
//!
//! | For | Call | With options |
//! |---|---|---|
//! | random numbers | [`Seed::stream`], [`Seed::stream_at`] | |
//! | noise | [`noise2`], [`simplex2`], [`fbm2`], [`cellular2`], and the same in 3D | [`Noise`] |
//! | masks | [`smoothstep`] | |
//! | scattered points | [`poisson_disk`], [`poisson_chunk`] | [`Poisson`], [`PoissonPlane`] |
//! | caves | [`cellular_caves`] | [`Caves`] |
//! | dungeons | [`rooms_and_corridors`] | [`Rooms`] |
//! | tiles that fit | [`wave_function_collapse`] | [`Collapse`], [`Patterns`] |
//! | regions, distances, text | [`grid`] | |
//!
//! Output depends on the seed and the arguments alone: not on the processor, the platform, the
//! order of calls or the version of this crate.
//!
//! | Feature | Gives |
//! |---|---|
//! | `std`, on by default | vector instructions that are picked at run time. Without it, the crate needs only `alloc` |
//! | `serde` | its traits for [`Seed`], [`Stream`], [`Noise`], [`Window`], [`Caves`], [`Rooms`] and their options |
//! | `rand_core` | that crate's traits for [`Stream`] |
//!
//! This crate never sees a mesh, a file, a clock or a thread.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod caves;
mod collapse;
mod error;
mod mix;
mod noise;
mod poisson;
mod portable;
mod rooms;
mod seed;
mod shaping;
mod stream;
mod territory;

pub use caves::{Caves, Pockets, cellular_caves};
pub use collapse::{
    Cause, Collapse, CollapseError, Patterns, Rules, Side, Symmetry, wave_function_collapse,
};
pub use error::{Error, MAX_CELLS};
pub use noise::{Cell, CellValue, Noise, Window};
pub use noise::{
    cellular2, cellular3, fbm2, fbm3, noise2, noise3, noise3_each, simplex2, simplex3,
};
pub use poisson::{Poisson, PoissonPlane, poisson_chunk, poisson_disk};
#[cfg(feature = "rand_core")]
pub use rand_core;
pub use rooms::{Corridor, Dungeon, Room, Rooms, rooms_and_corridors};
pub use seastack_grid as grid;
pub use seed::Seed;
pub use shaping::smoothstep;
pub use stream::Stream;
