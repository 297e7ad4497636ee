//! Everything that decides a world.
//!
//! There is a table of keys for each stage, and a stage reads no table that comes after its own.
//! So a change to a late key leaves the earlier products as they were.

mod check;
mod file;
mod settlement;
mod text;

use std::path::PathBuf;
use std::str::FromStr;

use derive_setters::Setters;
use seastack_files::recipe::{RecipeError, choose};
use seastack_terrain::{ClimateSettings, Layout};
use serde::{Deserialize, Serialize};

use crate::WorldError;
pub use settlement::{CultureKeys, NameKeys, PaintedKeys, PinKeys, RealmKeys, RouteKeys};

/// The version of the recipe format. New keys do not raise it, since each has a default.
const FORMAT_VERSION: u32 = 1;

/// A ready-made recipe. All have cells of 1,172 m.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// 2,400 km across, from the tropics to the tundra.
    #[default]
    Continent,
    /// 1,200 km across.
    Realm,
    /// 600 km across.
    Province,
    /// 300 km across, for tests.
    Island,
}

impl FromStr for Preset {
    type Err = WorldError;

    fn from_str(name: &str) -> Result<Self, WorldError> {
        serde_json::from_value(name.into()).map_err(WorldError::refused)
    }
}

impl Preset {
    /// The latitudes whose climates its southern and northern edges have.
    pub(crate) fn latitudes(self) -> [f64; 2] {
        match self {
            Self::Continent => [8.0, 68.0],
            Self::Realm => [26.0, 60.0],
            Self::Province => [36.0, 54.0],
            Self::Island => [40.0, 49.0],
        }
    }
}

/// Everything that decides a world. Its fields are the keys of a recipe file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", generate_private = false)]
pub struct Recipe {
    version: u32,
    preset: Preset,
    /// Any number; near seeds give unrelated worlds.
    pub seed: u64,
    /// Heights of your own, which take the place of `land`, `height` and `place`.
    pub heightmap: HeightmapKeys,
    /// The size and outline of the land.
    pub land: LandKeys,
    /// Its relief.
    pub height: HeightKeys,
    /// Its temperature and rain.
    pub climate: ClimateKeys,
    /// Its rivers.
    pub water: WaterKeys,
    /// Where it lies on the globe.
    pub place: PlaceKeys,
    /// Its realms, provinces and locations.
    pub realms: RealmKeys,
    /// Pictures that fix some of those.
    pub painted: PaintedKeys,
    /// Towns that are fixed.
    pub pins: Vec<PinKeys>,
    /// What they are called.
    pub names: NameKeys,
    /// The roads between them.
    pub routes: RouteKeys,
    /// Its picture.
    pub map: MapKeys,
}

/// The table `[heightmap]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct HeightmapKeys {
    /// A GeoTIFF, ESRI ASCII grid, SRTM HGT, PNG or raw R16 file.
    pub file: Option<PathBuf>,
    /// The samples in a row of a raw file that is not square.
    pub width: Option<u32>,
    /// `little` or `big`, for a raw file.
    pub byte_order: Option<String>,
    /// The side of a cell in metres, from 0.001 to 1,000,000, if the file does not say.
    pub cell_m: Option<f64>,
    /// The metres of the lowest and highest possible sample of a PNG or raw file.
    pub range_m: Option<[f64; 2]>,
}

/// The table `[land]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct LandKeys {
    /// Columns and rows, each from 32 to 8,192.
    pub cells: [u32; 2],
    /// The side of a cell in metres, from 0.5 to 20,000.
    pub cell_m: f64,
    /// The share of the map that is sea, from 0.05 to 0.95.
    pub sea_share: f64,
    /// The number of mountain ranges, from 0 to 64.
    pub ranges: u32,
    /// A picture whose light, opaque pixels are land. It takes the place of `sea_share`.
    pub outline: Option<PathBuf>,
    /// `continent`, `continents`, `archipelago` or `inland`, where there is no outline.
    pub layout: Option<String>,
    /// Whether the eastern edge joins the western.
    pub wrap: bool,
    /// A picture that is lighter where the mountains are higher. It takes the place of `ranges`.
    pub uplift: Option<PathBuf>,
    /// A picture of lines that rivers follow.
    pub rivers: Option<PathBuf>,
}

/// The table `[height]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct HeightKeys {
    /// The highest summit in metres, from 100 to 12,000.
    pub peak_m: f64,
    /// The deepest sea in metres, from 10 to 12,000.
    pub sea_depth_m: f64,
    /// How many hollows are left for lakes, from 0 to 4.
    pub lakes: f64,
    /// The climate that has shaped a land with a layout, an outline or a seam. Without it, that of
    /// `[climate]` in round figures, so that a small change there leaves the land as it was.
    pub climate: Option<ClimateKeys>,
}

/// The table `[climate]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct ClimateKeys {
    /// The latitudes whose climates the southern and northern edges have. Without them, those of
    /// the preset, or the true ones of a height map.
    pub latitudes: Option<[f64; 2]>,
    /// Degrees Celsius added everywhere, from −40 to 40.
    pub warmth_c: f64,
    /// What all rain is multiplied by, from 0.01 to 10.
    pub rain: f64,
}

/// The table `[water]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct WaterKeys {
    /// The cells that feed the smallest river in a temperate climate, from 10 to 1,000,000.
    pub river_cells: u32,
}

/// The table `[place]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct PlaceKeys {
    /// The longitude and latitude of the map's middle. It moves the products, not the climate.
    pub centre: [f64; 2],
}

/// The table `[map]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct MapKeys {
    /// Pixels for each cell, from 1 to 8. Without it, 1 to 4, more for a smaller world.
    pub scale: Option<u32>,
}

impl Recipe {
    /// The recipe of a preset, with the seed 20260502.
    pub fn new(preset: Preset) -> Self {
        let mut recipe = Self::default();
        recipe.take_preset(preset, |_| false);
        recipe
    }

    /// Sets the keys in which presets differ, but for those that are given.
    fn take_preset(&mut self, preset: Preset, is_given: impl Fn(&str) -> bool) {
        self.preset = preset;
        let (cells, sea_share, ranges, peak_m) = match preset {
            Preset::Continent => (
                self.land.cells,
                self.land.sea_share,
                self.land.ranges,
                self.height.peak_m,
            ),
            Preset::Realm => ([1024, 768], 0.6, 4, 3600.0),
            Preset::Province => ([512, 384], 0.6, 3, 2900.0),
            Preset::Island => ([256, 192], 0.57, 2, 2200.0),
        };
        if !is_given("land.cells") {
            self.land.cells = cells;
        }
        if !is_given("land.sea_share") {
            self.land.sea_share = self
                .layout()
                .ok()
                .flatten()
                .map_or(sea_share, Layout::sea_share);
        }
        if !is_given("land.ranges") {
            self.land.ranges = ranges;
        }
        if !is_given("height.peak_m") {
            self.height.peak_m = peak_m;
        }
    }

    /// The preset that gave the keys that were not set.
    pub fn preset(&self) -> Preset {
        self.preset
    }

    pub(crate) fn layout(&self) -> Result<Option<Layout>, RecipeError> {
        let layouts = Vec::from_iter(Layout::ALL.iter().map(|&layout| (layout.name(), layout)));
        let name = self.land.layout.as_deref();
        name.map(|name| choose("land.layout", name, &layouts))
            .transpose()
    }

    /// Whether its land has a layout, an outline or a seam, and so a character.
    pub(crate) fn is_designed(&self) -> bool {
        self.land.layout.is_some() || self.land.outline.is_some() || self.land.wrap
    }

    /// The climate that shapes the land.
    pub(crate) fn ages_climate(&self) -> ClimateKeys {
        /// Warmth is rounded to this many degrees.
        const WARMTH_STEP: f64 = 10.0;
        let mut climate = self.height.climate.clone().unwrap_or_else(|| ClimateKeys {
            latitudes: None,
            warmth_c: WARMTH_STEP * (self.climate.warmth_c / WARMTH_STEP).round() + 0.0,
            rain: match self.climate.rain {
                ..0.55 => 0.35,
                ..1.9 => 1.0,
                _ => 3.0,
            },
        });
        climate.latitudes = climate
            .latitudes
            .or(self.climate.latitudes)
            .or(Some(self.preset.latitudes()));
        climate
    }

    /// The keys as the manifest holds them. Paths are cut to their last name, so that a world's
    /// bytes do not depend on where its inputs lay.
    pub(crate) fn record(&self) -> serde_json::Value {
        let mut recipe = self.clone();
        for path in recipe.paths() {
            *path = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .as_ref()
                .into();
        }
        serde_json::to_value(recipe).unwrap_or_default()
    }

    pub(crate) fn paths(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let (land, painted) = (&mut self.land, &mut self.painted);
        let pictures = [
            &mut land.outline,
            &mut land.uplift,
            &mut land.rivers,
            &mut painted.realms,
            &mut painted.provinces,
        ];
        self.heightmap
            .file
            .iter_mut()
            .chain(pictures.into_iter().flatten())
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            preset: Preset::Continent,
            seed: 20_260_502,
            heightmap: HeightmapKeys::default(),
            land: LandKeys::default(),
            height: HeightKeys::default(),
            climate: ClimateKeys::default(),
            water: WaterKeys::default(),
            place: PlaceKeys::default(),
            realms: RealmKeys::default(),
            painted: PaintedKeys::default(),
            pins: Vec::new(),
            names: NameKeys::default(),
            routes: RouteKeys::default(),
            map: MapKeys::default(),
        }
    }
}

impl Default for LandKeys {
    fn default() -> Self {
        Self {
            cells: [2048, 1536],
            cell_m: 2_400_000.0 / 2048.0,
            sea_share: 0.6,
            ranges: 7,
            outline: None,
            layout: None,
            wrap: false,
            uplift: None,
            rivers: None,
        }
    }
}

impl Default for HeightKeys {
    fn default() -> Self {
        Self {
            peak_m: 4800.0,
            sea_depth_m: 1200.0,
            lakes: 1.0,
            climate: None,
        }
    }
}

impl ClimateKeys {
    /// `latitudes` are those to take if the keys give none.
    pub(crate) fn settings(&self, latitudes: [f64; 2]) -> ClimateSettings {
        let mut settings = ClimateSettings::default();
        settings.latitudes = self.latitudes.unwrap_or(latitudes);
        (settings.warmth, settings.rain) = (self.warmth_c, self.rain);
        settings
    }
}

impl Default for ClimateKeys {
    fn default() -> Self {
        Self {
            latitudes: None,
            warmth_c: 0.0,
            rain: 1.0,
        }
    }
}

impl Default for WaterKeys {
    fn default() -> Self {
        Self { river_cells: 100 }
    }
}

impl Default for PlaceKeys {
    /// The open Pacific, on the equator: no real land shows through, and degrees are square.
    fn default() -> Self {
        Self {
            centre: [-130.0, 0.0],
        }
    }
}
