//! The colour of the ground, and the shaded picture.

use seastack_grid::{Grid2, Image};
use seastack_procgen::{Noise, Seed, smoothstep};
use seastack_terrain::{blur, par_grid};

use super::cover::Cover;
use crate::sheet::Sheet;

type Colour = [f32; 3];

/// Colours in sRGB, each for a wet climate and for a desert.
const GRASS: [Colour; 2] = [[98.0, 114.0, 66.0], [150.0, 136.0, 92.0]];
const ROCK: [Colour; 2] = [[128.0, 123.0, 116.0], [150.0, 102.0, 76.0]];
const SCREE: [Colour; 2] = [[150.0, 145.0, 135.0], [166.0, 126.0, 94.0]];
const SAND: [Colour; 2] = [[196.0, 182.0, 148.0], [192.0, 156.0, 114.0]];
const LUSH: Colour = [70.0, 96.0, 54.0];
const PARCHED: Colour = [134.0, 134.0, 78.0];
const ROAD: Colour = [176.0, 160.0, 132.0];
const SNOW: Colour = [236.0, 239.0, 243.0];
const SHALLOWS: Colour = [70.0, 124.0, 132.0];
const DEEPS: Colour = [28.0, 66.0, 98.0];

#[inline]
fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|part| from[part] + (to[part] - from[part]) * share)
}

#[inline]
fn opaque(colour: Colour) -> [u8; 4] {
    let [red, green, blue] = colour.map(|part| (part + 0.5) as u8);
    [red, green, blue, u8::MAX]
}

/// The colour of the ground and of its water, with no light on it.
pub(super) fn colours(
    sheet: &Sheet,
    cover: &Grid2<Cover>,
    [patches, wetness]: [&Grid2<f32>; 2],
) -> Image {
    /// The metres of height between the light and dark beds of a rock.
    const BED: f64 = 9.0;
    /// The depth in metres at which water is half way to its deep colour.
    const MURK: f32 = 5.0;
    let (ground, dry) = (&sheet.ground, sheet.climate.aridity());
    let [grass, rock, scree, sand] =
        [GRASS, ROCK, SCREE, SAND].map(|[wet, desert]| mix(wet, desert, dry));
    let beds = Noise::gradient(Seed::new(0).child("beds"))
        .frequency(BED.recip())
        .octaves(2);
    par_grid(cover.size(), |cell| {
        let [_, on_rock, on_scree, on_sand, _, _, road, snow] =
            cover[cell].map(|part| f32::from(part) / 255.0);
        let green = wetness[cell] + 0.35 * patches[cell];
        let grass = mix(
            mix(grass, PARCHED, 0.6 * smoothstep(0.2, -0.2, green)),
            LUSH,
            0.8 * smoothstep(0.15, 0.9, green),
        );
        let bed = if on_rock > 0.0 {
            beds.at([ground.heights[cell].into(), 0.5])
        } else {
            0.0
        };
        let rock = rock.map(|part| part * (1.0 + (0.08 + 0.25 * dry) * bed + 0.15 * patches[cell]));
        let on_grass = 1.0 - on_rock - on_scree - on_sand;
        let colour = [0, 1, 2].map(|part| {
            on_grass * grass[part]
                + on_rock * rock[part]
                + on_scree * scree[part]
                + on_sand * sand[part]
        });
        let colour = mix(mix(colour, SNOW, snow), ROAD, road);
        let depth = ground.water[cell];
        let water = mix(SHALLOWS, DEEPS, depth / (depth + MURK));
        opaque(mix(colour, water, depth / (depth + 0.08)))
    })
}

/// The colours in light from the north-west, with hollows a little darker than crests.
pub(super) fn shaded(sheet: &Sheet, colours: &Image) -> Image {
    /// East, north and up to the sun.
    const SUN: [f32; 3] = [-0.56, 0.56, 0.61];
    /// What sunlight and skylight multiply an sRGB colour by.
    const SUNLIGHT: Colour = [1.0, 0.94, 0.83];
    const SKYLIGHT: Colour = [0.42, 0.46, 0.55];
    /// The cells over which a hollow is told from a crest.
    const AROUND: f32 = 2.0;
    let ground = &sheet.ground;
    let (mean, side) = (
        blur(&ground.heights, AROUND),
        ground.spacing.mean_side() as f32,
    );
    par_grid(colours.size(), |cell| {
        let (height, is_wet) = (ground.heights[cell], ground.water[cell] > 0.0);
        if height.is_nan() {
            return [0; 4];
        }
        let normal = if is_wet {
            [0.0, 0.0, 1.0]
        } else {
            sheet.normal(cell)
        };
        let sun = (normal[0] * SUN[0] + normal[1] * SUN[1] + normal[2] * SUN[2]).max(0.0);
        let rise = (height - mean[cell]) / side;
        let open = if is_wet || rise.is_nan() {
            1.0
        } else {
            1.0 + 0.5 * rise.clamp(-0.5, 0.3)
        };
        opaque([0, 1, 2].map(|part| {
            f32::from(colours[cell][part]) * (sun * SUNLIGHT[part] + open * SKYLIGHT[part])
        }))
    })
}
