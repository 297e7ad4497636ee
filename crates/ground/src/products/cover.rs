//! What covers the ground: the weights of its materials, and its masks.

use seastack_grid::Grid2;
use seastack_procgen::{Noise, Seed, Window, smoothstep};
use seastack_terrain::par_grid;

use crate::sheet::Sheet;

pub(super) const MATERIALS: [&str; 4] = ["grass", "rock", "scree", "sand"];
pub(super) const MASKS: [&str; 4] = ["flow", "sediment", "road", "snow"];

/// A cell's weight of each of the materials, and then its masks.
pub(super) type Cover = [u8; 8];

fn byte(share: f32) -> u8 {
    (255.0 * share + 0.5) as u8
}

/// Noise from −1 to 1 that breaks up the borders between materials, and runs on across tiles.
pub(super) fn patches(sheet: &Sheet) -> Grid2<f32> {
    /// The longest waves in metres.
    const WAVELENGTH: f64 = 120.0;
    let (size, [across, down]) = (sheet.ground.heights.size(), sheet.ground.spacing.metres());
    let window = Window::new(size)
        .origin(sheet.metres_at([0.0; 2]))
        .step([across, -down]);
    let octaves = (WAVELENGTH / across).max(4.0) as u32;
    let noise = Noise::gradient(Seed::new(0).child("patches")).frequency(WAVELENGTH.recip());
    noise
        .octaves(octaves.ilog2() - 1)
        .grid(&window)
        .unwrap_or_else(|_| Grid2::filled(size, 0.0))
}

/// The weights of the materials, which sum to 255.
pub(super) fn splat(cover: &Cover) -> [u8; 4] {
    let mut weights = [cover[0], cover[1], cover[2], cover[3]];
    let sum: i32 = weights.iter().copied().map(i32::from).sum();
    if let Some(heaviest) = weights.iter_mut().max() {
        *heaviest = (i32::from(*heaviest) + 255 - sum) as u8;
    }
    weights
}

pub(super) fn cover(sheet: &Sheet, patches: &Grid2<f32>) -> Grid2<Cover> {
    /// The slopes between which soil gives way to rock: 37° and 48°.
    const BARE: [f32; 2] = [0.75, 1.1];
    /// The yearly means in °C between which grass gives way to stones, and stones to snow.
    const STONY: [f32; 2] = [0.0, -3.5];
    const SNOWY: [f32; 2] = [-4.0, -5.5];
    /// The metres above the sea between which a beach gives way to grass.
    const BEACH: [f32; 2] = [1.6, 2.6];
    /// The fourth roots of the drained square metres that the flow mask runs between.
    const FLOW: [f32; 2] = [5.0, 32.0];
    /// The metres of sediment at which its mask is full.
    const DEEP_SEDIMENT: f32 = 2.0;
    let (ground, dry) = (&sheet.ground, sheet.climate.aridity());
    let slopes = ground.slopes();
    par_grid(ground.heights.size(), |cell| {
        let (height, patch, sediment) =
            (ground.heights[cell], patches[cell], ground.sediment[cell]);
        let slope = slopes[cell] * (1.0 + 0.3 * patch);
        let flow = smoothstep(FLOW[0], FLOW[1], ground.drained[cell].sqrt().sqrt());
        let warmth = sheet.climate.temperature_at(height) + 2.0 * patch;
        let (stony, loose) = (
            smoothstep(STONY[0], STONY[1], warmth),
            smoothstep(0.1, 1.0, sediment),
        );
        let rock = smoothstep(
            BARE[0],
            BARE[1],
            slope + 0.15 * stony.max(dry) * (1.0 - loose),
        );
        let is_wet = ground.water[cell] > 0.0;
        let talus = loose * smoothstep(0.5, 0.68, slope);
        let scree = talus
            .max(stony)
            .max(dry * smoothstep(0.25, 0.55, slope))
            .max(ground.road[cell])
            .max(f32::from(is_wet));
        let beach = sheet.sea_level.map_or(0.0, |sea| {
            smoothstep(BEACH[1], BEACH[0], height - sea + patch)
        });
        let sand = beach.max(
            dry * smoothstep(0.35, 0.1, slope) * (0.7 + 0.6 * patch - 0.5 * flow).clamp(0.0, 1.0),
        );
        let (sand, scree) = ((1.0 - rock) * sand, (1.0 - rock) * (1.0 - sand) * scree);
        let snow = smoothstep(SNOWY[0], SNOWY[1], warmth)
            * smoothstep(1.1, 0.7, slope)
            * f32::from(!is_wet);
        [
            1.0 - rock - scree - sand,
            rock,
            scree,
            sand,
            flow,
            sediment / DEEP_SEDIMENT,
            ground.road[cell],
            snow,
        ]
        .map(byte)
    })
}
