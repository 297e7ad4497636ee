//! Temperature by latitude and height, and rain carried in by the wind.

use derive_setters::Setters;
use rayon::prelude::*;
use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use crate::cells::{Spacing, grid_of, par_cells, par_grid, span};
use crate::error::{TerrainError, check_range};
use crate::field::{Fractal, halve, lerp};
use crate::seam::Seam;

/// Degrees Celsius lost with each metre of height.
const LAPSE_RATE: f32 = 0.006;
/// Winds are followed on a grid no more than this many cells across.
const WIND_SPAN: f64 = 256.0;
/// Millimetres a year on a level coast, at every 10° from the equator to the pole: wet under the
/// rising air of the tropics, dry under the subtropical highs, and wet again in the storm belt.
const RAIN_BY_LATITUDE: [f32; 10] = [
    2700.0, 2400.0, 1350.0, 760.0, 1250.0, 1400.0, 1000.0, 520.0, 260.0, 160.0,
];
/// The winds blow this many rows aside for each column, so that no shadow lies along the grid.
const WIND_SLANTS: [f32; 4] = [-0.9, -0.3, 0.3, 0.9];

/// What the climate stage is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct ClimateSettings {
    /// The latitudes whose climates the southern and northern edges have, from −90 to 90.
    pub latitudes: [f64; 2],
    /// Degrees Celsius added everywhere, from −40 to 40.
    pub warmth: f64,
    /// What all rain is multiplied by, from 0.01 to 10.
    pub rain: f64,
}

impl Default for ClimateSettings {
    fn default() -> Self {
        Self {
            latitudes: [40.0, 50.0],
            warmth: 0.0,
            rain: 1.0,
        }
    }
}

/// The yearly climate of every cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Climate {
    /// The mean in degrees Celsius.
    pub temperature: Grid2<f32>,
    /// Millimetres of rain and snow.
    pub rain: Grid2<f32>,
}

impl Climate {
    /// The millimetres a year that open water would lose at the cell with this index.
    pub fn evaporation(&self, cell: usize) -> f32 {
        (320.0 + 48.0 * self.temperature.cells()[cell]).max(150.0)
    }

    /// Rain over evaporation: under 0.2 is desert, and forests need 0.7.
    pub fn moisture(&self, cell: usize) -> f32 {
        self.rain.cells()[cell] / self.evaporation(cell)
    }

    /// The millimetres a year that run off, by the Turc–Pike water balance.
    pub fn runoff(&self, cell: usize) -> f32 {
        let moisture = self.moisture(cell);
        self.rain.cells()[cell] * (1.0 - 1.0 / (1.0 + moisture * moisture).sqrt())
    }
}

impl Climate {
    /// The climate over ground whose `surface` is in metres above the sea.
    pub(crate) fn over(
        seed: Seed,
        surface: &Grid2<f32>,
        sea: &Grid2<bool>,
        spacing: Spacing,
        settings: &ClimateSettings,
    ) -> Result<Self, TerrainError> {
        for latitude in settings.latitudes {
            check_range("a latitude", latitude, -90.0..=90.0)?;
        }
        check_range("the warmth", settings.warmth, -40.0..=40.0)?;
        check_range("the rain", settings.rain, 0.01..=10.0)?;

        let (size, seam) = (surface.size(), Seam::of(spacing));
        let mut air = Air {
            ground: surface.clone(),
            sea: sea.map(|&is_sea| f32::from(is_sea)),
            step_metres: spacing.metres()[0] as f32,
            seam,
        };
        while span(air.ground.size()) > WIND_SPAN {
            (air.ground, air.sea) = (halve(&air.ground), halve(&air.sea));
            air.step_metres *= 2.0;
        }
        air.ground = seam.blur(&air.ground, 1.5);
        let broad_ground = seam.resample(&air.ground, size);
        let [from_west, from_east] =
            [true, false].map(|eastward| seam.resample(&air.wetness(eastward), size));

        // Currents and storm tracks bend the belts, which would otherwise run straight across.
        let bends = seam.noise(
            &Fractal::new(
                seed.child("belts"),
                0.5 * span(size),
                0.05 * span(size),
                0.55,
            ),
            size,
            8,
        );
        let showers = seam.noise(
            &Fractal::new(seed.child("showers"), 0.1 * span(size), 4.0, 0.7),
            size,
            2,
        );
        let [south, north] = settings.latitudes.map(|latitude| latitude as f32);
        let latitude = |cell: [u32; 2]| {
            let share = (cell[1] as f32 + 0.5) / size[1] as f32 + 0.035 * bends[cell];
            lerp(north, south, share).abs().min(90.0)
        };
        let temperature = par_grid(size, |cell| {
            let at_sea_level = 27.5 - 0.0078 * latitude(cell) * latitude(cell);
            at_sea_level - LAPSE_RATE * surface[cell] + settings.warmth as f32
        });
        let rain = par_grid(size, |cell| {
            let westerly = lerp(0.15, 0.85, smoothstep(22.0, 36.0, latitude(cell)));
            let wetness = lerp(from_east[cell], from_west[cell], westerly);
            // A ridge catches more than the valley beside it.
            let exposure = 1.0 + ((surface[cell] - broad_ground[cell]) / 900.0).clamp(-0.4, 0.8);
            let chance = (1.0 + 0.07 * showers[cell]).max(0.5);
            zonal_rain(latitude(cell)) * wetness * exposure * chance * settings.rain as f32
        });
        Ok(Self { temperature, rain })
    }
}

fn zonal_rain(latitude: f32) -> f32 {
    let band = (latitude as usize / 10).min(RAIN_BY_LATITUDE.len() - 2);
    let share = latitude / 10.0 - band as f32;
    lerp(RAIN_BY_LATITUDE[band], RAIN_BY_LATITUDE[band + 1], share)
}

/// What the wind blows over.
struct Air {
    ground: Grid2<f32>,
    /// The share of each cell that is sea.
    sea: Grid2<f32>,
    /// Metres between columns.
    step_metres: f32,
    seam: Seam,
}

/// A piece of moving air.
#[derive(Clone, Copy)]
struct Parcel {
    /// Its water, where 1 is what it holds over the open sea.
    vapour: f32,
    /// The height of the ground that it has lately crossed.
    height: f32,
}

impl Air {
    /// The rain under a fan of winds from one side, where 1 is that of a level coast.
    fn wetness(&self, eastward: bool) -> Grid2<f32> {
        let winds: Vec<_> = WIND_SLANTS
            .par_iter()
            .map(|&slant| self.blow(eastward, slant))
            .collect();
        let mean = par_cells(self.ground.size(), |cell| {
            winds.iter().map(|wind| wind.cells()[cell]).sum::<f32>() / winds.len() as f32
        });
        self.seam.blur(&mean, 1.0)
    }

    /// Carries a column of parcels across the map.
    fn blow(&self, eastward: bool, slant: f32) -> Grid2<f32> {
        /// Metres of sea over which dry air becomes moist again.
        const SEA_FETCH: f32 = 250e3;
        /// Metres of level land over which the air loses most of its water.
        const LAND_FETCH: f32 = 2800e3;
        /// Metres over which a parcel forgets the ground behind it.
        const MEMORY: f32 = 45e3;
        /// Metres of climb that wring out most of the air's water.
        const WRINGING_CLIMB: f32 = 2800.0;
        /// Metres of climb that double the rain, and of descent that halve it.
        const DOUBLING_CLIMB: f32 = 450.0;

        let size = self.ground.size();
        let step = self.step_metres * (1.0 + slant * slant).sqrt();
        let share_of = |metres: f32| step / (step + metres);
        let column = |passed: u32| {
            if eastward {
                passed
            } else {
                size[0] - 1 - passed
            }
        };
        let arriving = |y: u32| Parcel {
            vapour: lerp(0.8, 1.0, self.sea[[column(0), y]]),
            height: self.ground[[column(0), y]],
        };
        let mut parcels: Vec<Parcel> = (0..size[1]).map(arriving).collect();
        let mut rain = grid_of(size, vec![0.0; self.ground.cells().len()]);
        // Where the map wraps, the air that arrives has been round it.
        let laps = if self.seam.is_joined { 3 } else { 1 };
        for x in (0..laps * size[0]).map(|passed| column(passed % size[0])) {
            let upwind = parcels.clone();
            for (y, parcel) in (0..size[1]).zip(&mut parcels) {
                let aside = if slant > 0.0 {
                    y.saturating_sub(1)
                } else {
                    (y + 1).min(size[1] - 1)
                };
                let aside = upwind[aside as usize];
                let vapour = lerp(parcel.vapour, aside.vapour, slant.abs());
                let height = lerp(parcel.height, aside.height, slant.abs());

                let climb = self.ground[[x, y]] - height;
                let lift = 1.0 + (climb.abs() / DOUBLING_CLIMB).min(2.5);
                rain[[x, y]] = vapour * if climb > 0.0 { lift } else { lift.recip() };

                let risen = climb * share_of(MEMORY);
                let inland =
                    vapour * (1.0 - share_of(LAND_FETCH)) / (1.0 + risen.max(0.0) / WRINGING_CLIMB);
                let offshore = lerp(vapour, 1.0, share_of(SEA_FETCH));
                *parcel = Parcel {
                    vapour: lerp(inland, offshore, self.sea[[x, y]]),
                    height: height + risen,
                };
            }
        }
        rain
    }
}
