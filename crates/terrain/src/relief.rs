//! The height stage: rivers carve the rising land, then sediment, sea and ice finish it.

mod air;
mod alluvium;
mod carve;
mod coast;
mod deltas;
mod fine;
mod hollows;
mod landforms;
mod painted;
mod rims;

use derive_setters::Setters;
use seastack_grid::Grid2;
use seastack_procgen::Seed;

use crate::cells::{Spacing, par_cells};
use crate::erosion::{Hydraulic, Thermal, diffuse, erode_hydraulic, erode_thermal};
use crate::error::{TerrainError, check_heights, check_range, check_size};
use crate::field::quantile;
use crate::land::{Land, LandSettings, open_sea};
use crate::seam::Seam;

pub use air::model_climate;
pub(crate) use deltas::{DELTA_SLOPE, delta_radius};

/// The least height of dry land and the least depth of the sea, in metres. It keeps the two
/// apart in a 16-bit height map.
const SHORE_MARGIN: f32 = 0.25;

/// What the height stage is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct ReliefSettings {
    /// The height of the highest summit in metres, from 100 to 12,000.
    pub peak: f64,
    /// The depth of the deepest sea in metres, from 10 to 12,000.
    pub sea_depth: f64,
    /// How many hollows are left for lakes, from 0 to 4. 1 is a temperate land's share.
    pub lakes: f64,
}

impl Default for ReliefSettings {
    fn default() -> Self {
        Self {
            peak: 4000.0,
            sea_depth: 1200.0,
            lakes: 1.0,
        }
    }
}

/// Heights and the sea: what the later stages need to know of the ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Relief {
    spacing: Spacing,
    heights: Grid2<f32>,
    sea: Grid2<bool>,
    pub(crate) origin: Origin,
    /// In rising order.
    painted_water: Vec<u32>,
}

/// Where heights came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Given,
    /// Eroded from one mass in an open sea.
    Plain,
    /// Eroded from a design, whose seas need not reach the map's edge.
    Designed,
}

impl Origin {
    fn grown(is_designed: bool) -> Self {
        if is_designed {
            Self::Designed
        } else {
            Self::Plain
        }
    }
}

impl Relief {
    /// Takes heights in metres above the sea as they are. NaN marks a cell with no data.
    ///
    /// The sea is every cell at or below 0 that is joined to open water, by sides or corners. Open
    /// water is the grid's edge, and any stretch without data that reaches the edge. So a basin
    /// below sea level inside a ring of land is land.
    pub fn from_heights(heights: Grid2<f32>, spacing: Spacing) -> Result<Self, TerrainError> {
        Self::new(heights, spacing, Origin::Given, Vec::new())
    }

    /// The relief that [`erode_land`] gave for `settings`, from its heights and its
    /// [painted water](Self::painted_water).
    pub fn restore(
        heights: Grid2<f32>,
        painted_water: Vec<u32>,
        settings: &LandSettings,
    ) -> Result<Self, TerrainError> {
        Self::new(
            heights,
            settings.spacing,
            Origin::grown(settings.is_designed()),
            painted_water,
        )
    }

    /// The same land with other heights. If it had inland seas, all that is at or below 0 is sea.
    pub fn with_heights(&self, heights: Grid2<f32>) -> Result<Self, TerrainError> {
        check_size("the new ground", heights.size(), self.size())?;
        Self::new(
            heights,
            self.spacing,
            self.origin,
            self.painted_water.clone(),
        )
    }

    fn new(
        heights: Grid2<f32>,
        spacing: Spacing,
        origin: Origin,
        mut painted_water: Vec<u32>,
    ) -> Result<Self, TerrainError> {
        check_heights(&heights)?;
        let mut sea = heights.map(|&height| height <= 0.0 || height.is_nan());
        if origin != Origin::Designed {
            sea = open_sea(&sea);
        }
        let sea = par_cells(heights.size(), |cell| {
            sea.cells()[cell] && !heights.cells()[cell].is_nan()
        });
        painted_water.retain(|&cell| sea.cells().get(cell as usize) == Some(&false));
        painted_water.sort_unstable();
        let relief = Self {
            spacing,
            heights,
            sea,
            origin,
            painted_water,
        };
        if !(0..relief.sea.cells().len()).any(|cell| relief.is_land(cell)) {
            return Err(TerrainError::NoLand);
        }
        Ok(relief)
    }

    /// The indices of the cells that hold water in any climate: those of painted rivers, and one
    /// in each lake of an outline.
    pub fn painted_water(&self) -> &[u32] {
        &self.painted_water
    }

    /// Columns and rows.
    pub fn size(&self) -> [u32; 2] {
        self.heights.size()
    }

    /// The size of a cell.
    pub fn spacing(&self) -> Spacing {
        self.spacing
    }

    /// Metres above the sea, of the ground and of the beds of seas and lakes. NaN is no data.
    pub fn heights(&self) -> &Grid2<f32> {
        &self.heights
    }

    /// Gives up the heights.
    pub fn into_heights(self) -> Grid2<f32> {
        self.heights
    }

    /// Which cells are sea.
    pub fn sea(&self) -> &Grid2<bool> {
        &self.sea
    }

    /// Whether the cell at this index has data and is not sea. Lakes count as land.
    #[inline]
    pub fn is_land(&self, cell: usize) -> bool {
        self.sea.cells().get(cell) == Some(&false) && !self.heights.cells()[cell].is_nan()
    }

    /// The rise over run to the east and to the north at a cell, by Horn's method.
    ///
    /// Where a neighbour is missing, the ground is continued from the opposite one. A cell with no
    /// data, or outside the grid, is level.
    pub fn gradient(&self, [x, y]: [u32; 2]) -> [f32; 2] {
        let height = |dx: i32, dy: i32| {
            let cell = Seam::of(self.spacing).moved(self.size(), [x, y], [dx, dy])?;
            Some(self.heights.cells()[cell]).filter(|height| !height.is_nan())
        };
        // The rise across three cells in a line, each cell counting as 1.
        let rise = |line: [Option<f32>; 3]| match line {
            [Some(before), _, Some(after)] => Some((after - before) / 2.0),
            [Some(before), Some(after), None] | [None, Some(before), Some(after)] => {
                Some(after - before)
            }
            _ => None,
        };
        let weighted_mean = |rises: [Option<f32>; 3]| {
            let (mut sum, mut total) = (0.0, 0.0);
            for (rise, weight) in rises.into_iter().zip([1.0, 2.0, 1.0]) {
                sum += rise.unwrap_or(0.0) * weight;
                total += if rise.is_some() { weight } else { 0.0 };
            }
            sum / f32::max(total, 1.0)
        };
        if x >= self.size()[0] || height(0, 0).is_none() {
            return [0.0; 2];
        }
        let window = [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| height(dx, dy)));
        let east = weighted_mean(window.map(rise));
        let north = weighted_mean([0, 1, 2].map(|x| rise([2, 1, 0].map(|y| window[y][x]))));
        let [east_west, north_south] = self.spacing.metres();
        [east / east_west as f32, north / north_south as f32]
    }
}

/// Erodes the planned land into valleys, ranges, plains, deltas and lake basins.
///
/// On cells under 100 m the slopes are true, and a land too small for its peak stays lower.
/// `progress` is called with the share of the work that is done.
pub fn erode_land(
    seed: Seed,
    land: &Land,
    settings: &ReliefSettings,
    progress: impl Fn(f32),
) -> Result<Relief, TerrainError> {
    /// The share of this stage's time that the rivers take.
    const CARVING_SHARE: f32 = 0.6;
    /// The most by which true slopes are stretched to reach the peak.
    const MOST_STRETCH: f64 = 1.15;
    check_range("the peak", settings.peak, 100.0..=12_000.0)?;
    check_range("the sea's depth", settings.sea_depth, 10.0..=12_000.0)?;
    check_range("the amount of lakes", settings.lakes, 0.0..=4.0)?;
    check_heights(&land.crust)?;
    check_heights(&land.uplift)?;
    check_size("the uplift", land.uplift.size(), land.crust.size())?;

    let spacing = land.spacing;
    let is_fine = spacing.mean_side() < fine::FINE_CELL;
    let rims = rims::Rims::of_narrow(seed.child("rims"), land);
    let is_narrow = rims.is_some() || fine::is_tight_ring(land);
    let (mut heights, mut sea, peak) = if is_fine && !is_narrow {
        let heights = fine::erode_finely(seed.child("fine"), land, settings.peak)?;
        let sea = heights.map(|&height| height <= 0.0);
        let summit = f64::from(heights.cells().iter().copied().fold(1.0, f32::max));
        (heights, sea, settings.peak.min(MOST_STRETCH * summit))
    } else {
        let (carving, carved) = (seed.child("carve"), |done| progress(done * CARVING_SHARE));
        let mut heights = match &rims {
            Some(rims) => carve::carve_within(carving, land, rims, carved)?,
            None => carve::carve(carving, land, carved)?,
        };
        let highest = is_fine.then(|| rims::highest_summit(land));
        let peak = settings.peak.min(highest.unwrap_or(f64::MAX));
        lower_lone_peaks(&mut heights);
        scale_to_peak(&mut heights, peak);
        landforms::raise_plateaus(land, &mut heights, peak);
        let mut sea = coast::drown_valleys(seed.child("rias"), land, &mut heights);
        alluvium::widen_valleys(&mut heights, &sea, spacing);
        weather(&mut heights, &sea, spacing)?;
        landforms::wear_summits(land, &mut heights, &sea);
        progress(0.8);
        alluvium::floor_valleys(seed.child("alluvium"), land, &mut heights, &sea);
        scale_to_peak(&mut heights, peak);
        deltas::build(seed.child("deltas"), land, &mut heights, &mut sea);
        (heights, sea, peak)
    };
    progress(0.9);
    coast::fit(seed.child("fit"), land, &mut heights, &mut sea);
    let mut hollows = hollows::sink(
        seed.child("hollows"),
        land,
        &mut heights,
        &sea,
        settings.lakes,
    );
    scale_to_peak(&mut heights, peak);
    hollows.extend(hollows::level_drawn_lakes(land, &mut heights, &sea));
    painted::cut_channels(land, &mut heights, peak);
    alluvium::drain(seed.child("drain"), land, &mut heights, &sea, peak);
    for hollow in hollows {
        hollow.dig(&mut heights, Seam::of(spacing));
    }
    coast::lay_sea_floor(
        seed.child("floor"),
        land,
        &mut heights,
        &sea,
        settings.sea_depth,
    );
    progress(1.0);
    let rivers = land.courses.0.iter().map(|link| link[0]);
    let lakes = land.shores.lakes.iter().map(|lake| lake[0]);
    let painted_water = rivers.chain(lakes).map(|cell| cell as u32).collect();
    Relief::new(
        heights,
        spacing,
        Origin::grown(land.character.is_some()),
        painted_water,
    )
}

/// Presses the highest ground down until many summits come near the highest, as ice does in real
/// ranges. Otherwise one knot of belts would dwarf the rest.
fn lower_lone_peaks(heights: &mut Grid2<f32>) {
    /// This share of the land lies below the summits...
    const BELOW_SUMMITS: f64 = 0.997;
    /// ...which start at this share of the highest.
    const SUMMIT_LINE: f32 = 0.68;
    let land: Vec<f32> = heights
        .cells()
        .iter()
        .copied()
        .filter(|&height| height > 0.0)
        .collect();
    let highest = land.iter().copied().fold(1e-3, f32::max);
    let line = (quantile(land, BELOW_SUMMITS) / highest).clamp(0.4, SUMMIT_LINE);
    // The curve h / (1 + k h) takes the line to its place.
    let pressure = (SUMMIT_LINE - line) / (line * (1.0 - SUMMIT_LINE)) / highest;
    for height in heights.cells_mut() {
        *height /= 1.0 + pressure * *height;
    }
}

fn scale_to_peak(heights: &mut Grid2<f32>, peak: f64) {
    let highest = heights.cells().iter().fold(1e-3, |a: f32, &b| a.max(b));
    for height in heights.cells_mut() {
        *height = *height / highest * peak as f32;
    }
}

/// Softens what the rivers left: rockfall, storm runoff and soil creep.
fn weather(
    heights: &mut Grid2<f32>,
    sea: &Grid2<bool>,
    spacing: Spacing,
) -> Result<(), TerrainError> {
    /// The most cells that anything moves in all these steps.
    const REACH: u32 = 32;
    let mut outcome = Ok(());
    if spacing.wraps() {
        *heights = Seam::of(spacing).across(heights, REACH, |heights| {
            let mut heights = heights.clone();
            outcome = weather_slopes(&mut heights, spacing);
            heights
        });
    } else {
        outcome = weather_slopes(heights, spacing);
    }
    for (height, &is_sea) in heights.cells_mut().iter_mut().zip(sea.cells()) {
        *height = if is_sea {
            0.0
        } else {
            height.max(SHORE_MARGIN)
        };
    }
    outcome
}

fn weather_slopes(heights: &mut Grid2<f32>, spacing: Spacing) -> Result<(), TerrainError> {
    let side = spacing.mean_side();
    let thermal = Thermal {
        // Slopes measure gentler on larger cells: about 35° at 30 m and 17° at a kilometre.
        talus_slope: 0.7 * libm::pow(30.0 / side, 0.25).min(1.0),
        ..Thermal::default()
    };
    erode_thermal(heights, spacing, &thermal, 4)?;

    // One storm, in units that give the same result on cells of any size.
    let mut storm = Hydraulic {
        evaporation: 0.0,
        dissolving: 0.0,
        settling: 0.0,
        ..Hydraulic::default()
    };
    storm.time_step = storm.stable_step(spacing);
    storm.rain = side * 0.002 / storm.time_step;
    storm.capacity = 3.0 * storm.time_step / side;
    storm.dissolving = 0.3 / storm.time_step;
    storm.settling = 0.5 / storm.time_step;
    let runoff = erode_hydraulic(heights, spacing, &storm, 8)?;
    for (height, sediment) in heights.cells_mut().iter_mut().zip(runoff.sediment.cells()) {
        *height += sediment;
    }
    drop(runoff);

    diffuse(heights, spacing, side * side, 0.025)
}
