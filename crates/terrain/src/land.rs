//! The first stage: where the land is, and how fast its rock rises.

mod character;
mod courses;
mod holds;
mod layout;
mod ranges;
mod shore;
mod sketch;

use derive_setters::Setters;
use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use crate::cells::{Spacing, is_on_edge, par_cells, par_grid, span};
use crate::climate::ClimateSettings;
use crate::error::{TerrainError, check_heights, check_range, check_size};
use crate::field::{Fractal, lerp, quantile, resample};
use crate::seam::Seam;
pub(crate) use character::Character;
pub(crate) use courses::Courses;
pub(crate) use holds::{Hold, Shores};
pub use layout::Layout;
use ranges::{Belts, Ranges};
pub(crate) use shore::box_dimension;
use shore::{Margin, roughen};
use sketch::Sketch;

/// The share of the planned land that the sea takes back when it floods the valleys.
pub(crate) const DROWNED_SHARE: f64 = 0.04;
/// The uplift of a plain and of the highest upland, where that of a belt is about 1.
const PLAIN: f32 = 0.013;
const UPLAND: f32 = 0.14;

/// What the land stage is asked for.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct LandSettings {
    /// Columns and rows, each from 32 to 16,384.
    pub size: [u32; 2],
    /// The size of a cell.
    pub spacing: Spacing,
    /// The share of the cells that are sea, from 0.05 to 0.95. An outline takes its place.
    pub sea_share: f64,
    /// The number of mountain ranges, from 0 to 64.
    pub ranges: u32,
    /// A picture of the land, of any size: 1 is land and 0 is sea. It is stretched over the map,
    /// and its coast is roughened, but no island, isthmus, strait, sea or lake is lost.
    pub outline: Option<Grid2<f32>>,
    /// How the land is laid out, where there is no outline.
    ///
    /// With a layout, an outline or a [wrapped](Spacing::wrapped) spacing, regions differ in
    /// character and follow the [`climate`](Self::climate). With none, there is one mass in the
    /// middle of the map.
    pub layout: Option<Layout>,
    /// A picture of the mountains, of any size, from 0 for none to 1 for the highest. They take
    /// the place of the [`ranges`](Self::ranges).
    pub uplift: Option<Grid2<f32>>,
    /// Lines on the map's own cells that rivers follow, each down to its end nearest the sea.
    pub rivers: Option<Grid2<bool>>,
    /// The climate of the ages, which cuts fjords in cold coasts and leaves plateaus in dry land.
    pub climate: ClimateSettings,
}

impl LandSettings {
    /// Settings for a map that is a little over half sea.
    pub fn new(size: [u32; 2], spacing: Spacing) -> Self {
        Self {
            size,
            spacing,
            sea_share: 0.6,
            ranges: 4,
            outline: None,
            layout: None,
            uplift: None,
            rivers: None,
            climate: ClimateSettings::default(),
        }
    }

    /// Whether there is a layout, an outline or a seam. Such a land has inland seas, and a
    /// character.
    pub fn is_designed(&self) -> bool {
        self.layout.is_some() || self.outline.is_some() || self.spacing.wraps()
    }
}

/// The plan of the land, before any erosion.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Land {
    /// The size of a cell.
    pub spacing: Spacing,
    /// How continental the crust is: above 0 on land, about 1 far inland and −1 in the deep sea.
    pub crust: Grid2<f32>,
    /// How fast the rock rises for its hardness: about 1 in a range and 0.01 on a plain.
    pub uplift: Grid2<f32>,
    /// What the later work must leave of the coast.
    pub(crate) shores: Shores,
    pub(crate) character: Option<Character>,
    pub(crate) courses: Courses,
    pub(crate) has_painted_uplift: bool,
}

impl Land {
    /// `slope`, or a gentler one if that would rise over `length` metres to much of the `peak`.
    /// The least slopes of real land would else bury a land that is wide and low.
    pub(crate) fn fitting_slope(&self, slope: f32, length: f64, peak: f64) -> f32 {
        /// The share of the peak that a slope is cut down to...
        const SHARE: f64 = 0.02;
        /// ...on a plain land only if it passes this, so that stored recipes keep their heights.
        const PLAIN_SHARE: f64 = 0.15;
        let most = if self.character.is_some() {
            SHARE
        } else {
            PLAIN_SHARE
        };
        if f64::from(slope) * length > most * peak {
            (SHARE * peak / length) as f32
        } else {
            slope
        }
    }
}

/// Lays out land masses, islands and mountain belts.
pub fn plan_land(seed: Seed, settings: &LandSettings) -> Result<Land, TerrainError> {
    for side in settings.size {
        check_range("the cells along a side", side.into(), 32.0..=16_384.0)?;
    }
    check_range("the share of sea", settings.sea_share, 0.05..=0.95)?;
    check_range("the number of ranges", settings.ranges.into(), 0.0..=64.0)?;

    for picture in settings.outline.iter().chain(&settings.uplift) {
        check_heights(picture)?;
    }
    if let Some(rivers) = &settings.rivers {
        check_size("the picture of rivers", rivers.size(), settings.size)?;
    }

    let (size, seam) = (settings.size, Seam::of(settings.spacing));
    let painted = (settings.uplift.as_ref())
        .map(|picture| ranges::painted_belts(seed.child("ranges"), picture, size, seam));
    let (crust, belts, mut shores) = match &settings.outline {
        Some(outline) => {
            let sketch = Sketch::new(outline, settings.rivers.as_ref(), size, seam)?;
            let (crust, shores) = sketch.roughen(seed.child("coast"));
            let drawn = || Ranges::draw(seed.child("ranges"), &crust, settings).belts(size);
            let belts = painted.unwrap_or_else(drawn);
            (crust, belts, shores)
        }
        None => draw_land(seed, settings, painted),
    };
    let (mut uplift, character) = if settings.is_designed() {
        let (uplift, character) = Character::draw(seed.child("uplift"), &belts, &crust, settings)?;
        (uplift, Some(character))
    } else {
        (
            uplift(seed.child("uplift"), &belts.uplift, &crust, settings),
            None,
        )
    };
    let courses = (settings.rivers.as_ref())
        .map(|lines| Courses::trace(seed.child("courses"), lines, &crust, seam))
        .unwrap_or_default();
    courses.clear_the_way(&crust, &mut uplift, &mut shores, seam);
    for &cell in shores.lakes.iter().flatten() {
        uplift.cells_mut()[cell] = uplift.cells()[cell].min(PLAIN);
    }
    Ok(Land {
        spacing: settings.spacing,
        crust,
        uplift,
        shores,
        character,
        courses,
        has_painted_uplift: settings.uplift.is_some(),
    })
}

/// The crust and the belts of a land that has no outline.
fn draw_land(
    seed: Seed,
    settings: &LandSettings,
    painted: Option<Belts>,
) -> (Grid2<f32>, Belts, Shores) {
    /// How far a range of full height lifts the crust, and so pushes the coast out to sea.
    const BELT_LIFT: f32 = 0.55;
    let (size, seam) = (settings.size, Seam::of(settings.spacing));
    let layout = settings
        .layout
        .or(seam.is_joined.then_some(Layout::Continents));
    let (masses, room) = match layout {
        Some(layout) => {
            let (masses, room) = layout.masses(seed.child("masses"), settings);
            (masses, Some(room))
        }
        None => (drawn_masses(seed.child("masses"), size), None),
    };
    let shore = quantile(masses.cells().to_vec(), settings.sea_share);
    let masses = masses.map(|mass| mass - shore);
    let belts = Ranges::draw(seed.child("ranges"), &masses, settings).belts(size);

    let width = match layout {
        None => 0.09 * span(size) as f32,
        Some(Layout::Inland) => 0.0,
        Some(_) => 0.03 * size[0].min(size[1]) as f32,
    };
    let margin = Margin { size, width, seam };
    let crust = par_grid(size, |cell| {
        let lift = BELT_LIFT * margin.fade(cell) * belts.uplift[cell].sqrt();
        let crust = masses[cell] + lift * room.as_ref().map_or(1.0, |room| room[cell]);
        // Painted mountains are land, wherever they are.
        let height = painted.as_ref().map_or(0.0, |painted| painted.uplift[cell]);
        lerp(crust, crust.max(BELT_LIFT), smoothstep(0.02, 0.25, height))
    });
    drop((masses, room));
    let planned_land = ((1.0 - settings.sea_share) / (1.0 - DROWNED_SHARE)).min(0.99);
    let seas = |is_low: &Grid2<bool>| match layout {
        Some(_) => layout::seas(is_low, seam),
        None => open_sea(is_low),
    };
    let mut crust = roughen(seed.child("coast"), &crust, planned_land, &margin, seas);
    let sea = seas(&crust.map(|&crust| crust <= 0.0));
    for (crust, &is_sea) in crust.cells_mut().iter_mut().zip(sea.cells()) {
        if *crust <= 0.0 && !is_sea {
            *crust = 1e-3;
        }
    }
    let shores = layout.map_or_else(Shores::default, |_| Shores::round_deeps(&crust, seam));
    (crust, painted.unwrap_or(belts), shores)
}

/// The broad shape of the land: warped noise that sinks towards the map's edge.
fn drawn_masses(seed: Seed, size: [u32; 2]) -> Grid2<f32> {
    /// Cells across the grid on which the broad shape is sampled.
    const SAMPLED_SPAN: f64 = 440.0;
    /// How far the land is bent, as a share of the span.
    const WARP: f64 = 0.065;
    /// The strength of the noise against the dome that gathers the land. More makes an archipelago.
    const LOBES: f32 = 0.46;
    let scale = (SAMPLED_SPAN / span(size)).min(1.0);
    let coarse = size.map(|side| (f64::from(side) * scale).ceil() as u32);
    let span = span(coarse);
    let warp =
        ["east", "south"].map(|name| Fractal::new(seed.child(name), 0.5 * span, 0.1 * span, 0.45));
    let body = Fractal::new(seed.child("body"), 0.42 * span, 0.025 * span, 0.62);
    let rim_noise = Fractal::new(seed.child("rim"), 0.3 * span, 0.07 * span, 0.6);

    let masses = par_grid(coarse, |cell| {
        let point = cell.map(f64::from);
        let warped = [0, 1].map(|axis| point[axis] + WARP * span * f64::from(warp[axis].at(point)));
        let from_middle = |point: [f64; 2]| {
            [0, 1].map(|axis| (2.0 * (point[axis] + 0.5) / f64::from(coarse[axis]) - 1.0) as f32)
        };
        let [x, y] = from_middle(warped);
        let mass = 0.9 * (LOBES * body.at(warped) - (x * x + y * y));
        // Near the edge the land gives way to sea however high the noise is.
        // That starts further in on some stretches, or coasts would run along the edge.
        let [east, south] = from_middle(point).map(|part| part * part * part * part);
        let start = 0.62 + 0.13 * rim_noise.at(point).clamp(-2.0, 1.6);
        let rim = smoothstep(start, 1.22, (east + south).sqrt().sqrt());
        mass - rim * (mass + 2.0).max(0.5)
    });
    resample(&masses, size)
}

/// The cells of `is_low` that are joined to the grid's edge, by sides or corners.
pub(crate) fn open_sea(is_low: &Grid2<bool>) -> Grid2<bool> {
    let edge = (0..is_low.cells().len()).filter(|&cell| is_on_edge(is_low.size(), cell));
    Seam::OPEN.reached(is_low, edge)
}

/// Plains, old uplands and young belts, all in rock of varying hardness.
fn uplift(
    seed: Seed,
    belts: &Grid2<f32>,
    crust: &Grid2<f32>,
    settings: &LandSettings,
) -> Grid2<f32> {
    let (size, plain) = (settings.size, plain_uplift(settings.size));
    let uplands = Fractal::new(seed.child("uplands"), 0.22 * span(size), 16.0, 0.6);
    let (uplands, hardness) = (
        Seam::OPEN.noise(&uplands, size, 4),
        hardness(seed, settings),
    );
    // Hills would blur a painting.
    let most = if settings.uplift.is_some() {
        0.3 * UPLAND
    } else {
        UPLAND
    };
    par_cells(size, |cell| {
        let upland = uplands.cells()[cell] + 0.6 * crust.cells()[cell].min(1.0);
        let rise = smoothstep(-0.5, 2.2, upland);
        (plain + most * rise * rise + belts.cells()[cell]) * hardness.cells()[cell]
    })
}

/// The uplift of the plains of a map of `size`.
fn plain_uplift(size: [u32; 2]) -> f32 {
    /// A map under this many cells across has no room for great plains, and its lowlands roll.
    /// Otherwise its few rivers would drop from a range to dead level, as real ones do not.
    const PLAINS_SPAN: f64 = 800.0;
    PLAIN * (PLAINS_SPAN / span(size)).clamp(1.0, 3.6) as f32
}

/// How hard the rock is, around 1.
fn hardness(seed: Seed, settings: &LandSettings) -> Grid2<f32> {
    /// The standard deviation of its logarithm.
    const SPREAD: f32 = 0.18;
    let kilometre = 1000.0 / settings.spacing.mean_side();
    let rock = Fractal::new(seed.child("rock"), (40.0 * kilometre).max(8.0), 4.0, 0.7);
    let rock = Seam::of(settings.spacing).noise(&rock, settings.size, 2);
    par_cells(settings.size, |cell| {
        libm::expf(SPREAD * rock.cells()[cell])
    })
}
