//! The last stage: what grows on each cell, and what its ground is made of.

use seastack_grid::Grid2;
use seastack_procgen::smoothstep;

use crate::cells::{par_cells, position};
use crate::climate::Climate;
use crate::error::{TerrainError, check_size};
use crate::relief::Relief;
use crate::seam::Seam;
use crate::water::{Water, WaterKind};

/// Below this yearly mean, in °C, snow outlasts the summer.
const ICE_TEMPERATURE: f32 = -9.0;
/// Below this yearly mean no trees grow.
const TREE_TEMPERATURE: f32 = -3.0;
/// Below this yearly mean the forest is of conifers.
const BOREAL_TEMPERATURE: f32 = 4.5;
/// Above this yearly mean there is no frost to speak of.
const TROPICAL_TEMPERATURE: f32 = 19.0;
/// Rain over evaporation at which forest takes over from grass.
const FOREST_MOISTURE: f32 = 0.75;

/// A kind of land or water. The numbers are those of the written raster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Biome {
    /// A cell with no height.
    #[default]
    NoData = 0,
    /// Salt water joined to the open sea.
    Sea = 1,
    /// A lake.
    Lake = 2,
    /// Lasting ice.
    Glacier = 3,
    /// Too cold for trees, in the far north or on a mountain.
    Tundra = 4,
    /// Cold conifer forest.
    Taiga = 5,
    /// Broadleaf and mixed forest.
    TemperateForest = 6,
    /// Cool forest under heavy rain.
    TemperateRainforest = 7,
    /// Prairie.
    Grassland = 8,
    /// Dry, cool grass.
    Steppe = 9,
    /// Dry, warm scrub.
    Shrubland = 10,
    /// Hot desert.
    Desert = 11,
    /// Desert with cold winters.
    ColdDesert = 12,
    /// Hot grassland with scattered trees.
    Savanna = 13,
    /// Hot forest with a dry season.
    SeasonalForest = 14,
    /// Hot forest with none.
    Rainforest = 15,
    /// Marsh and fen, on flat ground beside water.
    Wetland = 16,
}

impl Biome {
    /// Every biome, in order of number.
    pub const ALL: &[Self] = &[
        Self::NoData,
        Self::Sea,
        Self::Lake,
        Self::Glacier,
        Self::Tundra,
        Self::Taiga,
        Self::TemperateForest,
        Self::TemperateRainforest,
        Self::Grassland,
        Self::Steppe,
        Self::Shrubland,
        Self::Desert,
        Self::ColdDesert,
        Self::Savanna,
        Self::SeasonalForest,
        Self::Rainforest,
        Self::Wetland,
    ];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoData => "no-data",
            Self::Sea => "sea",
            Self::Lake => "lake",
            Self::Glacier => "glacier",
            Self::Tundra => "tundra",
            Self::Taiga => "taiga",
            Self::TemperateForest => "temperate-forest",
            Self::TemperateRainforest => "temperate-rainforest",
            Self::Grassland => "grassland",
            Self::Steppe => "steppe",
            Self::Shrubland => "shrubland",
            Self::Desert => "desert",
            Self::ColdDesert => "cold-desert",
            Self::Savanna => "savanna",
            Self::SeasonalForest => "seasonal-forest",
            Self::Rainforest => "rainforest",
            Self::Wetland => "wetland",
        }
    }

    /// The biome of drained land with a yearly mean of `temperature` °C, where rain over
    /// evaporation is `moisture`.
    pub fn of_climate(temperature: f32, moisture: f32) -> Self {
        let is_warm = temperature >= 12.0;
        let is_tropical = temperature >= TROPICAL_TEMPERATURE;
        match moisture {
            _ if temperature < ICE_TEMPERATURE => Self::Glacier,
            _ if temperature < TREE_TEMPERATURE => Self::Tundra,
            ..0.2 if is_warm => Self::Desert,
            ..0.2 => Self::ColdDesert,
            ..0.42 if is_warm => Self::Shrubland,
            ..0.42 => Self::Steppe,
            ..FOREST_MOISTURE if is_tropical => Self::Savanna,
            ..FOREST_MOISTURE => Self::Grassland,
            _ if temperature < BOREAL_TEMPERATURE => Self::Taiga,
            ..1.25 if is_tropical => Self::SeasonalForest,
            _ if is_tropical => Self::Rainforest,
            ..2.2 => Self::TemperateForest,
            _ => Self::TemperateRainforest,
        }
    }
}

/// What covers the ground.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cover {
    /// The biome of each cell.
    pub biomes: Grid2<Biome>,
    /// The weights of rock, sand, turf and snow, which add up to 255.
    pub materials: Grid2<[u8; 4]>,
    /// How dense the trees are, from 0 to 255.
    pub forest: Grid2<u8>,
    /// How waterlogged the ground is, from 0 to 255. From 128 the biome is wetland.
    pub wetland: Grid2<u8>,
}

/// Gives each cell its biome, materials, trees and marsh.
pub fn find_cover(
    relief: &Relief,
    climate: &Climate,
    water: &Water,
) -> Result<Cover, TerrainError> {
    let size = relief.size();
    check_size("the rain", climate.rain.size(), size)?;
    check_size("the temperature", climate.temperature.size(), size)?;
    check_size("the water", water.kinds.size(), size)?;

    let (kinds, temperature) = (water.kinds.cells(), climate.temperature.cells());
    let is_ground = |cell: usize| matches!(kinds[cell], WaterKind::Dry | WaterKind::River);
    // Slopes measure gentler on larger cells; these are as they would be on cells of 30 m.
    let steepening = libm::pow(relief.spacing().mean_side() / 30.0, 0.3).max(1.0) as f32;
    let slopes = par_cells(size, |cell| {
        let [east, north] = if is_ground(cell) {
            relief.gradient(position(size, cell))
        } else {
            [0.0; 2]
        };
        steepening * (east * east + north * north).sqrt()
    });
    let is_fresh = |kind: &WaterKind| f32::from(matches!(kind, WaterKind::Lake | WaterKind::River));
    let near_water = Seam::of(relief.spacing()).blur(&water.kinds.map(is_fresh), 2.0);

    let share_of_ground = |share: &(dyn Fn(usize) -> f32 + Sync)| {
        par_cells(size, |cell| {
            if is_ground(cell) {
                to_byte(share(cell))
            } else {
                0
            }
        })
    };
    let wetland = share_of_ground(&|cell| {
        smoothstep(0.003, 0.0005, slopes.cells()[cell])
            * smoothstep(0.05, 0.3, near_water.cells()[cell])
            * smoothstep(0.45, 0.85, climate.moisture(cell))
            * smoothstep(
                TREE_TEMPERATURE - 2.0,
                TREE_TEMPERATURE + 2.0,
                temperature[cell],
            )
    });
    let forest = share_of_ground(&|cell| {
        smoothstep(
            FOREST_MOISTURE - 0.25,
            FOREST_MOISTURE + 0.25,
            climate.moisture(cell),
        ) * smoothstep(
            TREE_TEMPERATURE - 2.0,
            TREE_TEMPERATURE + 2.0,
            temperature[cell],
        ) * smoothstep(1.1, 0.6, slopes.cells()[cell])
            * (1.0 - 0.7 * f32::from(wetland.cells()[cell]) / 255.0)
    });
    let biomes = par_cells(size, |cell| match kinds[cell] {
        WaterKind::NoData => Biome::NoData,
        WaterKind::Sea => Biome::Sea,
        WaterKind::Lake => Biome::Lake,
        _ if wetland.cells()[cell] >= 128 => Biome::Wetland,
        _ => Biome::of_climate(temperature[cell], climate.moisture(cell)),
    });
    let materials = par_cells(size, |cell| {
        if !is_ground(cell) {
            return [0, 255, 0, 0];
        }
        materials(
            temperature[cell],
            climate.moisture(cell),
            slopes.cells()[cell],
        )
    });
    Ok(Cover {
        biomes,
        materials,
        forest,
        wetland,
    })
}

/// Snow lies over rock, rock breaks through the soil, and the soil is sand or turf.
fn materials(temperature: f32, moisture: f32, slope: f32) -> [u8; 4] {
    let snow = to_byte(smoothstep(
        ICE_TEMPERATURE + 3.0,
        ICE_TEMPERATURE - 1.0,
        temperature,
    ));
    let bare = smoothstep(0.35, 0.9, slope).max(0.8 * smoothstep(-1.0, -8.0, temperature));
    let part_of = |left: u8, share: f32| (f32::from(left) * share + 0.5) as u8;
    let rock = part_of(255 - snow, bare);
    let sand = part_of(255 - snow - rock, smoothstep(0.4, 0.1, moisture));
    [rock, sand, 255 - snow - rock - sand, snow]
}

fn to_byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}
