//! How well a cell can feed people.

use seastack_terrain::{Biome, Cover};

/// From this weight of rock and snow, out of 255, ground is bare.
const BARE: u32 = 128;
/// The slope that halves a field's yield.
const HALVING_SLOPE: f32 = 0.3;

/// From 1 to 255, or 0 for water, ice and bare rock. `is_watered` says whether a river or lake is
/// beside the cell.
pub(crate) fn fertility(
    cover: &Cover,
    cell: usize,
    slope: f32,
    is_watered: impl Fn() -> bool,
) -> u8 {
    // The yield of level ground from rain alone, and beside fresh water.
    let yields: [f32; 2] = match cover.biomes.cells()[cell] {
        Biome::Tundra => [0.01, 0.03],
        Biome::Taiga => [0.12, 0.25],
        Biome::TemperateForest => [0.75, 1.0],
        Biome::TemperateRainforest => [0.5, 0.6],
        Biome::Grassland => [0.65, 1.0],
        Biome::Steppe => [0.2, 0.6],
        Biome::Shrubland => [0.25, 0.9],
        Biome::Desert => [0.005, 0.9],
        Biome::ColdDesert => [0.005, 0.4],
        Biome::Savanna => [0.45, 0.9],
        Biome::SeasonalForest => [0.65, 1.0],
        Biome::Rainforest => [0.3, 0.55],
        Biome::Wetland => [0.3, 0.3],
        _ => return 0,
    };
    let [rock, _, _, snow] = cover.materials.cells()[cell].map(u32::from);
    if rock + snow >= BARE {
        return 0;
    }
    let steepness = slope / HALVING_SLOPE;
    ((255.0 * yields[usize::from(is_watered())] / (1.0 + steepness * steepness)) as u8).max(1)
}
