//! Ground that a player can walk: erosion at cells of about 0.5 to 30 m.
//!
//! [`erode`] keeps the shapes of a height map, and gives them valleys, gullies, fans, scree and
//! streams in beds.
//!
//! ```
//! use seastack_terrain::{Grid2, Spacing, ground};
//!
//! let cone = Grid2::from_fn([64, 64], |[x, y]| {
//!     let [east, south] = [x, y].map(|at| 16.0 * (at as f32 - 32.0));
//!     300.0 - 0.4 * (east * east + south * south).sqrt()
//! });
//! let mut settings = ground::Settings::default();
//! settings.cells = Some([128, 128]);
//! let eroded = ground::erode(&cone, Spacing::square(16.0)?, &settings)?;
//!
//! assert_eq!(eroded.spacing.metres(), [8.0, 8.0]);
//! assert!(eroded.heights[[64, 64]] > 250.0);
//! # Ok::<(), seastack_terrain::TerrainError>(())
//! ```
//!
//! The work goes from coarse cells to fine. Each level cuts the valleys that are a few of its
//! cells apart, lays down what it cut, and drains its pits. [`Landscape`] draws heights to start
//! from, and [`Tiling`] makes a map that is too large to hold in pieces.

mod deposit;
mod drain;
mod earthworks;
mod incise;
mod landscape;
mod level;
mod raster;
mod roughness;
mod settings;
mod slide;
mod source;
mod spline;
mod streams;
mod surface;
mod tiling;
mod uplift;
mod ways;
mod wind;

use seastack_grid::Grid2;

use crate::cells::Spacing;
use crate::error::TerrainError;
pub use landscape::Landscape;
use level::Level;
pub use settings::{MAX_SIDE, Settings};
use source::Source;
pub use spline::{resize, sample_lattice, sample_smoothly};
pub use surface::Ground;
pub use tiling::Tiling;
pub(crate) use uplift::Orogeny;
pub use ways::{Way, WayKind};

/// Erodes `heights`, whose cells measure `spacing`. NaN marks a cell with no data, and stays.
///
/// Valleys are added only at the sizes that the heights lack, so a survey keeps its own. Deep,
/// wide hollows stay as lakes, and all other ground drains.
#[doc(alias = "multi-scale erosion", alias = "amplification")]
pub fn erode(
    heights: &Grid2<f32>,
    spacing: Spacing,
    settings: &Settings,
) -> Result<Ground, TerrainError> {
    settings.check(heights, spacing)?;
    let source = Source::new(heights, spacing, settings)?;
    let (mut level, mut updates) = (None, 0);
    let mut ways = settings.ways.clone();
    for &size in &source.sizes {
        let mut next = Level::new(&source, size, level.take());
        earthworks::cut_rivers(&mut next, &ways);
        let cut = incise::cut_valleys(&mut next);
        let flow = next.wandering_flow(&next.heights);
        deposit::lay_down(&mut next, &flow, cut);
        wind::wear_swales(&mut next, flow);
        earthworks::build_roads(&mut next, &mut ways);
        drain::drain(&mut next);
        updates += next.updates;
        level = Some(next);
    }
    let mut ground = streams::finish(level.ok_or(TerrainError::NoLand)?, ways);
    ground.cell_updates = updates;
    Ok(ground)
}
