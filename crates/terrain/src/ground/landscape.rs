//! Five kinds of country, drawn from a seed.

mod beds;
mod floors;
mod ice;
mod waves;

use seastack_grid::Grid2;
use seastack_procgen::{Noise, Seed, smoothstep};

use super::raster::{noise_grid, place_of, update};
use super::settings::{MAX_SIDE, Settings};
use super::spline::{resize, sample_smoothly};
use super::uplift::Orogeny;
use crate::cells::{Spacing, par_cells, par_grid};
use crate::error::{TerrainError, check_range};
use crate::field::{blur, lerp};

/// A kind of country. Its hills and valleys have true sizes, so a larger map has more of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landscape {
    /// Rounded, soil-covered hills about a river.
    #[default]
    Hills,
    /// Sharp ridges over glacial troughs, with scree and no sea.
    Alpine,
    /// A plateau cut into mesas, with the cliffs and benches of hard and soft beds.
    Canyon,
    /// Sea to the south, with cliffs on the headlands and beaches in the bays.
    Coast,
    /// One hilly island with such a coast.
    Island,
}

impl Landscape {
    /// Every landscape.
    pub const ALL: &[Self] = &[
        Self::Hills,
        Self::Alpine,
        Self::Canyon,
        Self::Coast,
        Self::Island,
    ];

    /// What recipes call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hills => "hills",
            Self::Alpine => "alpine",
            Self::Canyon => "canyon",
            Self::Coast => "coast",
            Self::Island => "island",
        }
    }

    /// The erosion that suits it.
    pub fn settings(self, seed: Seed) -> Settings {
        let (strength, gully_spacing, sediment, rain) = match self {
            Self::Hills => (1.0, 100.0, 1.0, 900.0),
            Self::Alpine => (0.55, 90.0, 1.3, 1400.0),
            Self::Canyon => (0.7, 90.0, 0.8, 250.0),
            Self::Coast => (0.8, 110.0, 0.7, 1000.0),
            Self::Island => (0.9, 70.0, 0.7, 1200.0),
        };
        Settings {
            seed,
            strength,
            gully_spacing,
            sediment,
            rain,
            keeps_lakes: false,
            sea_level: matches!(self, Self::Coast | Self::Island).then_some(0.0),
            ..Settings::default()
        }
    }

    /// Draws a square of `metres` a side, from 64 to 262,144, for [`erode`](super::erode) to bring
    /// to `settings.cells`. Returns its heights, their spacing and the settings for that.
    ///
    /// The heights have half as many cells or fewer, and hold the uplift already.
    pub fn draw(
        self,
        metres: f64,
        settings: &Settings,
    ) -> Result<(Grid2<f32>, Spacing, Settings), TerrainError> {
        /// Cliffs are drawn on cells no smaller than this in metres, and no more than this many.
        const FINEST: f64 = 3.0;
        const MOST_CELLS: u32 = MAX_SIDE / 8;
        /// Metres of alluvium under a river.
        const FLOOR_DEPTH: f64 = 5.0;
        check_range(
            "the side of a landscape in metres",
            metres,
            64.0..=262_144.0,
        )?;
        let wanted = settings.cells.map_or(1024, |cells| cells[0].max(cells[1]));
        let mut cells = wanted.div_ceil(2).max(4);
        while cells > MOST_CELLS || metres / f64::from(cells) < FINEST {
            cells = cells.div_ceil(2);
        }
        let seed = settings.seed.child(self.name());
        let (broad, spacing) = self.broad(seed, metres, cells)?;

        let mut first = Settings {
            cells: Some([cells; 2]),
            protected: None,
            ways: Vec::new(),
            ..settings.clone()
        };
        if settings.uplift.is_none() {
            first
                .valley_spacing
                .get_or_insert(if self == Self::Alpine { 800.0 } else { 4.0 });
        }
        let ground = super::erode(&broad, spacing, &first)?;
        let (mut heights, mut sediment, spacing) =
            (ground.heights, ground.sediment, ground.spacing);
        let floor = (FLOOR_DEPTH * settings.sediment) as f32;
        floors::bury(&mut heights, &mut sediment, spacing, floor);
        match self {
            Self::Canyon => beds::weather(seed.child("beds"), &mut heights, spacing),
            Self::Coast | Self::Island => {
                waves::cut_cliffs(seed.child("waves"), &mut heights, spacing)
            }
            Self::Hills | Self::Alpine => {}
        }
        let rest = Settings {
            uplift: None,
            loose: Some(sediment),
            valley_spacing: Some(4.0),
            ..settings.clone()
        };
        Ok((heights, spacing, rest))
    }

    /// The main valleys and ridges, on at most `most` cells a side.
    fn broad(
        self,
        seed: Seed,
        metres: f64,
        most: u32,
    ) -> Result<(Grid2<f32>, Spacing), TerrainError> {
        // Metres: the side of a cell, and the country beyond the map whose rivers shape it.
        let (side, margin) = match self {
            Self::Hills | Self::Coast => (18.0, 800.0),
            Self::Alpine => (56.0, 2500.0),
            Self::Canyon => (28.0, 1000.0),
            Self::Island => ((metres / 80.0).min(18.0), 0.0),
        };
        let whole = 1.35 * metres + 2.0 * margin;
        let size = [((whole / side) as u32).min(768); 2];
        let spacing = Spacing::square(whole / f64::from(size[0]))?;
        let plan = Plan {
            seed,
            size,
            spacing,
            metres,
            whole,
        };
        let mut heights = self.orogeny(&plan).settle(seed.child("rivers"));
        match self {
            Self::Hills => heights = blur(&heights, (13.0 / spacing.mean_side()) as f32),
            Self::Alpine => ice::carve_troughs(&mut heights, spacing),
            Self::Canyon => {}
            Self::Coast | Self::Island => {
                let drowned = (0.014 * metres).min(28.0) as f32;
                heights = blur(&heights, 0.7).map(|height| height - drowned);
            }
        }
        let cells = [((metres / spacing.mean_side()).ceil() as u32).max(4); 2];
        let inner = Spacing::square(metres / f64::from(cells[0]))?;
        let mut cropped = par_grid(cells, |cell| {
            let [x, y] = cell.map(|at| (f64::from(at) + 0.5) * inner.mean_side() - 0.5 * metres);
            let [cos, sin] = Plan::TURN;
            let place = [x * cos - y * sin, x * sin + y * cos].map(|at| at + 0.5 * whole);
            sample_smoothly(
                &heights,
                place.map(|metres| metres / spacing.mean_side() - 0.5),
            )
        });
        if self == Self::Canyon {
            beds::cap(&mut cropped);
        }
        let kept = cells.map(|side| side.min(most));
        Ok((resize(&cropped, kept), inner.resized(cells, kept)))
    }

    fn orogeny(self, plan: &Plan) -> Orogeny {
        // The slope of a stream that drains a square kilometre, and of the steepest hillside.
        let (usual, hillside) = match self {
            Self::Hills => (0.022, 0.36),
            Self::Alpine => (0.3, 0.95),
            Self::Canyon => (0.07, 0.6),
            Self::Coast => (0.036, 0.42),
            Self::Island => (0.04, 0.52),
        };
        let (start, aside) = match self {
            Self::Coast => (plan.shore(), None),
            Self::Island => (plan.island(), None),
            _ => {
                let (start, aside) = plan.valley();
                (start, Some(aside))
            }
        };
        let side = (Plan::TILT * plan.spacing.mean_side()) as f32;
        // A small island has a large one's valleys in little. At their true size it would be a cone.
        let scale = match self {
            Self::Island => (plan.metres / 1440.0).min(1.0),
            _ => 1.0,
        };
        let usual = usual * scale as f32;
        let mut steepness = plan.noise("uplift", 2200.0 * scale, 3);
        // Under soil, hillsides are gentler where the land rises slowly.
        let yielding = if matches!(self, Self::Alpine | Self::Canyon) {
            0.1
        } else {
            0.8
        };
        let hillside = steepness.map(|noise| hillside * (1.0 + yielding * noise.clamp(-0.7, 0.5)));
        update(&mut steepness, |cell, noise| {
            let inland = match self {
                Self::Island => lerp(
                    0.5,
                    1.6,
                    smoothstep(0.0, 0.1 * plan.metres as f32, start.cells()[cell]),
                ),
                // A river from far away runs down the middle, and falls less than the map's own.
                _ => aside.as_ref().map_or(1.0, |aside| {
                    lerp(0.2, 1.0, smoothstep(0.0, 3.0, aside.cells()[cell] / side))
                }),
            };
            usual * inland * libm::expf(0.9 * noise)
        });
        Orogeny {
            spacing: plan.spacing,
            start,
            steepness,
            hillside,
        }
    }
}

/// The grid on which a landscape's broad shape is drawn: the map, and a margin round it.
struct Plan {
    seed: Seed,
    size: [u32; 2],
    spacing: Spacing,
    /// The sides of the map and of the whole grid.
    metres: f64,
    whole: f64,
}

impl Plan {
    /// The slope of the first, smooth ground.
    const TILT: f64 = 0.35;
    /// The cosine and sine by which the map is turned on this grid, whose rivers have eight ways
    /// to go. None of those is then along a row or a diagonal of the map.
    const TURN: [f64; 2] = [12.0 / 13.0, 5.0 / 13.0];

    fn noise(&self, name: &str, wavelength: f64, octaves: u32) -> Grid2<f32> {
        let noise = Noise::simplex(self.seed.child(name)).frequency(wavelength.recip());
        noise_grid(
            noise.octaves(octaves),
            self.size,
            self.spacing,
            [-0.5 * self.whole; 2],
        )
    }

    /// Heights from `distance`, which is given metres east and south of the middle, bent by noise.
    fn tilted(
        &self,
        wavelength: f64,
        bend: f64,
        distance: impl Fn([f64; 2]) -> f64 + Sync,
    ) -> Grid2<f32> {
        let bends = ["east", "south"].map(|name| self.noise(name, wavelength, 4));
        par_cells(self.size, |cell| {
            let place = place_of(self.size, self.spacing, cell);
            let bent = [0, 1].map(|axis| {
                place[axis] - 0.5 * self.whole + bend * f64::from(bends[axis].cells()[cell])
            });
            (Self::TILT * distance(bent)) as f32
        })
    }

    /// A valley that winds through the middle, and the height of its sides alone.
    fn valley(&self) -> (Grid2<f32>, Grid2<f32>) {
        let [east, south] = self.seed.stream("valley").on_circle();
        let wavelength = 0.6 * self.whole;
        let bend = (0.2 * wavelength).min(0.3 * self.metres);
        let sides = self.tilted(wavelength, bend, |[x, y]| (x * south - y * east).abs());
        let mut heights = self.tilted(wavelength, bend, |[x, y]| {
            0.25 * (self.whole + x * east + y * south)
        });
        update(&mut heights, |cell, floor| floor + sides.cells()[cell]);
        (heights, sides)
    }

    fn shore(&self) -> Grid2<f32> {
        let bend = (0.25 * self.metres).min(600.0);
        self.tilted(2.6 * bend, bend, |[x, y]| {
            0.3 * self.metres - (y * Self::TURN[0] - x * Self::TURN[1])
        })
    }

    fn island(&self) -> Grid2<f32> {
        self.tilted(0.4 * self.metres, 0.16 * self.metres, |[x, y]| {
            0.43 * self.metres - libm::hypot(x, y)
        })
    }
}
