//! Shaded-relief and political maps of a world.
//!
//! ```
//! use seastack_map::terrain::*;
//! use seastack_map::{Landscape, relief_map};
//!
//! let heights = Grid2::from_fn([48, 32], |[x, y]| {
//!     600.0 - 30.0 * x.abs_diff(24) as f32 - 50.0 * y.abs_diff(16) as f32
//! });
//! let relief = Relief::from_heights(heights, Spacing::square(1000.0)?)?;
//! let climate = model_climate(Seed::new(7), &relief, &ClimateSettings::default())?;
//! let water = find_water(&relief, &climate, &WaterSettings::default())?;
//! let cover = find_cover(&relief, &climate, &water)?;
//!
//! let landscape = Landscape::new(&relief, &[], &climate, &water, &cover);
//! assert_eq!(relief_map(&landscape, Some(4)).size(), [192, 128]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`political_map`] adds borders, roads and names, in the font Alegreya.
//!
//! This crate never sees a file or a recipe.

mod landscape;
mod pen;
mod political;
mod relief;

pub use landscape::Landscape;
pub use political::{can_letter, political_map};
pub use relief::relief_map;
pub use seastack_grid::Image;
pub use seastack_realms as realms;
pub use seastack_terrain as terrain;
