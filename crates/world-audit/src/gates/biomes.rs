//! `biomes`: every cell has a biome that its climate allows.

use std::ops::RangeInclusive;

use seastack_audit::Measurement;
use seastack_world_format::water::{DRY, LAKE, RIVER, SEA};

use crate::written::World;

/// A biome of the land, its yearly mean temperatures in °C, and its rain over evaporation.
type Envelope = (&'static str, RangeInclusive<f64>, RangeInclusive<f64>);

/// The number of the first biome of the land. Those before it are no data, sea and lake.
const FIRST_LAND_BIOME: u8 = 3;
const ANY: f64 = f64::INFINITY;

/// Neighbouring envelopes overlap, as real biomes do, so a border may be drawn anywhere between.
static ENVELOPES: [Envelope; 14] = [
    ("glacier", -ANY..=-5.0, 0.0..=ANY),
    ("tundra", -15.0..=0.0, 0.0..=ANY),
    ("taiga", -5.0..=6.0, 0.6..=ANY),
    ("temperate-forest", 3.0..=21.0, 0.6..=2.8),
    ("temperate-rainforest", 3.0..=21.0, 1.8..=ANY),
    ("grassland", -5.0..=21.0, 0.35..=0.9),
    ("steppe", -5.0..=15.0, 0.15..=0.5),
    ("shrubland", 10.0..=ANY, 0.15..=0.5),
    ("desert", 10.0..=ANY, 0.0..=0.25),
    ("cold-desert", -5.0..=15.0, 0.0..=0.25),
    ("savanna", 17.0..=ANY, 0.3..=0.9),
    ("seasonal-forest", 17.0..=ANY, 0.6..=1.5),
    ("rainforest", 17.0..=ANY, 1.0..=ANY),
    ("wetland", -5.0..=ANY, 0.5..=ANY),
];

pub(super) fn measure(world: &World) -> Vec<Measurement> {
    let mut misplaced = Measurement::faults("cells whose climate does not allow their biome");
    for (cell, &biome) in world.biomes.iter().enumerate() {
        let envelope = biome
            .checked_sub(FIRST_LAND_BIOME)
            .and_then(|at| ENVELOPES.get(usize::from(at)));
        let is_allowed = match (world.water.cells()[cell], envelope) {
            _ if world.heights.cells()[cell].is_nan() => biome == 0,
            (water @ (SEA | LAKE), _) => biome == water,
            (DRY | RIVER, Some((_, temperatures, moistures))) => {
                let moisture = f64::from(world.rain[cell]) / world.evaporation(cell);
                temperatures.contains(&world.temperature[cell].into())
                    && moistures.contains(&moisture)
            }
            _ => false,
        };
        if !is_allowed {
            misplaced.fault(
                envelope.map_or("no land biome", |envelope| envelope.0),
                world.position(cell),
            );
        }
    }
    vec![misplaced]
}
