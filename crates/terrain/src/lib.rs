//! Land that is shaped by uplift and rivers, with its climate, water and biomes.
//!
//! Each stage is a function whose product the next one takes:
//!
//! ```
//! use seastack_terrain::*;
//!
//! let seed = Seed::new(7);
//! let land = plan_land(seed, &LandSettings::new([128, 96], Spacing::square(1000.0)?))?;
//! let relief = erode_land(seed, &land, &ReliefSettings::default(), |_| {})?;
//! let climate = model_climate(seed, &relief, &ClimateSettings::default())?;
//! let water = find_water(&relief, &climate, &WaterSettings::default())?;
//! let cover = find_cover(&relief, &climate, &water)?;
//!
//! assert!(!water.reaches.is_empty());
//! assert_eq!(cover.biomes[[0, 0]], Biome::Sea);
//! # Ok::<(), TerrainError>(())
//! ```
//!
//! [`Relief::from_heights`] starts the later stages from heights of your own. The algorithms work
//! alone too, on any grid of heights: [`fill_depressions`], [`route_flow`],
//! [`erode_stream_power`], [`erode_hydraulic`], [`erode_thermal`] and [`diffuse`].
//!
//! For cells of 0.5 to 30 m, [`ground::erode`] does all of it in one call.
//!
//! Row 0 is the northern row, lengths are in metres, and NaN marks a cell with no data. Results
//! are the same on any number of threads. This crate never sees a file or a gate.

mod biomes;
mod cells;
mod climate;
mod erosion;
mod error;
mod field;
mod flow;
pub mod ground;
mod land;
mod relief;
mod ridges;
mod seam;
mod water;

pub use biomes::{Biome, Cover, find_cover};
pub use cells::{STEPS, Spacing, par_grid};
pub use climate::{Climate, ClimateSettings};
pub use erosion::{
    Hydraulic, Runoff, StreamPower, Thermal, diffuse, erode_hydraulic, erode_stream_power,
    erode_thermal,
};
pub use error::TerrainError;
pub use field::blur;
pub use flow::{Flow, Link, fill_depressions, route_flow};
pub use land::{Land, LandSettings, Layout, plan_land};
pub use relief::{Relief, ReliefSettings, erode_land, model_climate};
pub use ridges::{Ridge, find_ridges};
pub use seastack_grid::Grid2;
pub use seastack_procgen::{Noise, Seed, Window};
pub use water::{Lake, Reach, Water, WaterKind, WaterSettings, find_water, river_width};
