//! Grids in two and three dimensions, and images: regions, distances, sampling and text.
//!
//! ```
//! use seastack_grid::{Grid2, Touch};
//!
//! let floor = Grid2::from_text("..#.\n..#.\n###.", |symbol| match symbol {
//!     '.' => Some(true),
//!     '#' => Some(false),
//!     _ => None,
//! })?;
//! assert_eq!(floor.regions(Touch::Faces, |&open| open).sizes(), [4, 3]);
//! assert_eq!(floor.distances(|&open| !open)[[0, 0]], 2.0);
//! # Ok::<(), seastack_grid::TextError>(())
//! ```
//!
//! This crate never sees a mesh, a seed or a file.

#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod distance;
mod flood;
mod grid;
mod image;
mod regions;
mod sample;
mod text;
mod union_find;

pub use flood::{Step, flood};
pub use grid::{Grid, Grid2, Grid3};
pub use image::Image;
pub use regions::{Regions, Touch};
pub use sample::Edge;
pub use text::TextError;
pub use union_find::UnionFind;
