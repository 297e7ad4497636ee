//! The water stage: lakes in the depressions, rivers where enough water gathers, and basins.

mod delta;
mod lakes;
mod reach;
mod rivers;

use derive_setters::Setters;
use seastack_grid::Grid2;

use crate::cells::{grid_of, par_cells};
use crate::climate::Climate;
use crate::error::{TerrainError, check_range, check_size};
use crate::flow::Flow;
use crate::relief::Relief;

pub use lakes::Lake;
pub use reach::Reach;

/// Turns millimetres a year into metres a second.
const MILLIMETRES_A_YEAR: f64 = 1e-3 / (365.25 * 86_400.0);
/// The runoff of a temperate land, in millimetres a year.
const TEMPERATE_RUNOFF: f64 = 300.0;
/// A painted river starts with this many times the water of the smallest river, in any climate.
const SPRING: f64 = 4.0;

/// What the water stage is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct WaterSettings {
    /// The cells that feed the smallest river in a temperate climate, from 10 to 1,000,000. A dry
    /// land needs more.
    pub river_cells: f64,
    /// Whether the heights are of real land. Then small depressions are taken for flaws of the
    /// survey and hold no lake, rivers start only in hollows, and no arms are added to deltas.
    pub is_surveyed: bool,
}

impl Default for WaterSettings {
    fn default() -> Self {
        Self {
            river_cells: 100.0,
            is_surveyed: false,
        }
    }
}

/// What covers a cell. The numbers are those of the written mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum WaterKind {
    /// Dry land.
    #[default]
    Dry = 0,
    /// The sea.
    Sea = 1,
    /// A lake.
    Lake = 2,
    /// Land that a river crosses. The river may be much narrower than the cell.
    River = 3,
    /// A cell with no height.
    NoData = 255,
}

/// Where the water lies and where it goes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Water {
    /// The drainage. Its outlets are the sea, closed lakes and the margins of the data.
    pub flow: Flow,
    /// What covers each cell.
    pub kinds: Grid2<WaterKind>,
    /// The height of the water in metres; on dry land, the height at which it would run off.
    pub surface: Grid2<f32>,
    /// The mean flow through each land cell, in m³/s.
    pub discharge: Grid2<f32>,
    /// The lakes, largest first.
    pub lakes: Vec<Lake>,
    /// The stretches of river between sources, forks, confluences, shores and mouths.
    pub reaches: Vec<Reach>,
}

/// The width in metres of a river with a mean flow of `discharge` m³/s.
pub fn river_width(discharge: f32) -> f32 {
    6.0 * discharge.sqrt()
}

/// Finds the lakes and rivers.
pub fn find_water(
    relief: &Relief,
    climate: &Climate,
    settings: &WaterSettings,
) -> Result<Water, TerrainError> {
    check_range(
        "the cells that feed a river",
        settings.river_cells,
        10.0..=1e6,
    )?;
    check_size("the rain", climate.rain.size(), relief.size())?;
    check_size("the temperature", climate.temperature.size(), relief.size())?;

    let least =
        settings.river_cells * relief.spacing().area() * TEMPERATE_RUNOFF * MILLIMETRES_A_YEAR;
    let mut water = Water::drain(relief, relief.sea(), climate, SPRING * least);
    let mut lakes = lakes::find(relief, &water, settings.is_surveyed);
    let closed = lakes::dry_out(&lakes, relief, &water, climate);
    if !closed.is_empty() {
        let mut sinks = relief.sea().clone();
        for &cell in closed.iter().flat_map(|lake| &lake.cells) {
            sinks.cells_mut()[cell as usize] = true;
        }
        water = Water::drain(relief, &sinks, climate, SPRING * least);
        lakes = lakes::find(relief, &water, settings.is_surveyed);
        lakes.extend(closed);
    }
    lakes.sort_by_key(|lake| std::cmp::Reverse(lake.cells.len()));
    for lake in &lakes {
        for &cell in &lake.cells {
            water.kinds.cells_mut()[cell as usize] = WaterKind::Lake;
            water.surface.cells_mut()[cell as usize] = lake.level;
        }
    }
    water.lakes = lakes;

    let survey = settings.is_surveyed.then_some(relief);
    rivers::trace(&mut water, least as f32, survey);
    Ok(water)
}

impl Water {
    /// The drainage to `sinks`, with no lakes or rivers marked yet. Painted water rises from a
    /// `spring` of this many m³/s.
    fn drain(relief: &Relief, sinks: &Grid2<bool>, climate: &Climate, spring: f64) -> Self {
        let flow = Flow::steepest(relief.heights(), Some(sinks), relief.spacing());
        let kinds = par_cells(relief.size(), |cell| match relief.sea().cells()[cell] {
            true => WaterKind::Sea,
            false if relief.is_land(cell) => WaterKind::Dry,
            false => WaterKind::NoData,
        });
        let per_millimetre = relief.spacing().area() * MILLIMETRES_A_YEAR;
        let is_painted = |cell: usize| relief.painted_water().binary_search(&(cell as u32)).is_ok();
        let rises = |cell: usize| is_painted(cell) && !flow.donors(cell).any(is_painted);
        let sums = flow.accumulate(|cell| {
            f64::from(climate.runoff(cell)) * per_millimetre
                + if rises(cell) { spring } else { 0.0 }
        });
        let discharge = par_cells(relief.size(), |cell| {
            if relief.is_land(cell) {
                sums.cells()[cell] as f32
            } else {
                0.0
            }
        });
        let mut surface = flow.filled(relief.heights());
        for (level, &is_sea) in surface.cells_mut().iter_mut().zip(relief.sea().cells()) {
            *level = if is_sea { 0.0 } else { *level };
        }
        Self {
            flow,
            kinds,
            surface,
            discharge,
            lakes: Vec::new(),
            reaches: Vec::new(),
        }
    }

    /// Each cell's place in [`lakes`](Self::lakes), counted from 1; 0 outside a lake.
    pub fn lake_ids(&self) -> Grid2<u32> {
        let mut ids = Grid2::filled(self.kinds.size(), 0);
        for (id, lake) in (1..).zip(&self.lakes) {
            for &cell in &lake.cells {
                ids.cells_mut()[cell as usize] = id;
            }
        }
        ids
    }

    /// The drainage basin of each land cell, counted from 1 for the largest; 0 off the land.
    ///
    /// A basin is all that reaches the sea, a closed lake or the margin through one cell or lake.
    pub fn basins(&self) -> Grid2<u32> {
        let kinds = self.kinds.cells();
        let is_land = |cell: usize| !matches!(kinds[cell], WaterKind::Sea | WaterKind::NoData);
        let mut mouths: Vec<u32> = (0..kinds.len() as u32).collect();
        for lake in self.lakes.iter().filter(|lake| lake.outlet.is_none()) {
            for &cell in &lake.cells {
                mouths[cell as usize] = lake.cells[0];
            }
        }
        for link in self.flow.links().filter(|link| is_land(link.receiver)) {
            mouths[link.cell] = mouths[link.receiver];
        }

        let mut counts = vec![0u32; kinds.len()];
        for cell in (0..kinds.len()).filter(|&cell| is_land(cell)) {
            counts[mouths[cell] as usize] += 1;
        }
        let mut ranked: Vec<usize> = (0..kinds.len()).filter(|&cell| counts[cell] > 0).collect();
        ranked.sort_by_key(|&mouth| std::cmp::Reverse(counts[mouth]));
        let mut ids = counts;
        for (id, mouth) in (1..).zip(ranked) {
            ids[mouth] = id;
        }
        for mouth in &mut mouths {
            *mouth = ids[*mouth as usize];
        }
        grid_of(self.kinds.size(), mouths)
    }
}
