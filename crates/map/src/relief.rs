//! The shaded-relief map.
//!
//! Colour and light are worked out for each cell, and drawn through a cubic filter. Shores and
//! rivers are drawn at the size of the picture, so they stay crisp at any scale.

mod light;
mod palette;
pub(crate) mod rivers;

use rayon::prelude::*;
use seastack_terrain::{Grid2, WaterKind, blur};

use crate::{Image, Landscape};
pub(crate) use palette::{Colour, mix};

/// Without a scale, the picture is made about this many pixels across, at 4 to a cell or fewer.
const USUAL_SIDE: u32 = 3000;

/// One cell's part in the picture, before it is filtered. Each is from 0 to 255.
type Texel = [u8; 8];
/// Where the colours of ground and of water start in a texel, and its other channels.
const GROUND: usize = 0;
const WATER: usize = 3;
/// Above a half under water.
const WETNESS: usize = 6;
/// Above a half where there is data.
const PRESENCE: usize = 7;

/// The shaded-relief map, with `scale` pixels for each cell, from 1 to 8. Without a scale, a
/// smaller world gets more.
pub fn relief_map(landscape: &Landscape, scale: Option<u32>) -> Image {
    let size = landscape.relief.size();
    let scale = scale
        .unwrap_or(USUAL_SIDE.div_ceil(size[0].max(size[1])).min(4))
        .clamp(1, 8);
    // Cells that are not square are drawn in their true shape, unless that is extreme.
    let [east_west, north_south] = landscape.relief.spacing().metres();
    let stretch = (east_west / north_south).sqrt().clamp(0.5, 2.0);
    let pixels_per_cell = [f64::from(scale) * stretch, f64::from(scale) / stretch];
    let pixels = [0, 1].map(|axis| (f64::from(size[axis]) * pixels_per_cell[axis]).ceil() as u32);

    let texels = texels(landscape);
    let rivers = rivers::coverage(landscape, pixels);
    let [columns, rows] = [0, 1].map(|axis| cubic_taps(size[axis], pixels[axis]));
    let mut image = Image::filled(pixels, [0; 4]);
    let lines = image.cells_mut().par_chunks_mut(pixels[0] as usize);
    lines
        .zip(rivers.cells().par_chunks(pixels[0] as usize))
        .zip(rows)
        .for_each(|((line, rivers), row)| {
            let between_rows: Vec<[f32; 8]> = (0..size[0] as usize)
                .map(|x| row.blend(|y| texels.cells()[y * size[0] as usize + x].map(f32::from)))
                .collect();
            for ((pixel, &river), column) in line.iter_mut().zip(rivers).zip(&columns) {
                *pixel = compose(column.blend(|x| between_rows[x]), river, scale as f32);
            }
        });
    image
}

fn texels(landscape: &Landscape) -> Grid2<Texel> {
    let kinds = &landscape.water.kinds;
    let wetness = |kind: &WaterKind| f32::from(matches!(kind, WaterKind::Sea | WaterKind::Lake));
    let is_wet = kinds.map(wetness);
    let soft_wet = blur(&is_wet, 0.7);
    let palette = palette::Palette::new(landscape, &is_wet);
    drop(is_wet);
    let light = light::Light::new(landscape);
    let mut texels = Grid2::filled(kinds.size(), Texel::default());
    texels
        .cells_mut()
        .par_iter_mut()
        .enumerate()
        .for_each(|(cell, texel)| {
            let (shade, wet) = (light.at(cell), soft_wet.cells()[cell]);
            // Each colour is needed a little way past its own shore, for the filter.
            let ground = if wet < 1.0 {
                light::lit(palette.ground(cell), shade)
            } else {
                palette::SHORE
            };
            let water = if wet > 0.0 {
                palette.water(cell, shade)
            } else {
                palette::SHALLOWS
            };
            texel[GROUND..WATER].copy_from_slice(&ground.map(|part| part as u8));
            texel[WATER..WETNESS].copy_from_slice(&water.map(|part| part as u8));
            // Mostly softened, to round off the steps of the grid; partly not, to keep every islet.
            texel[WETNESS] = (255.0 * (0.6 * wet + 0.4 * wetness(&kinds.cells()[cell]))) as u8;
            texel[PRESENCE] = if kinds.cells()[cell] == WaterKind::NoData {
                0
            } else {
                u8::MAX
            };
        });
    texels
}

fn compose(texel: [f32; 8], river: u8, scale: f32) -> [u8; 4] {
    let colour = |first: usize| -> Colour { [texel[first], texel[first + 1], texel[first + 2]] };
    // Wetness changes by about 0.7 in a cell, so this is the distance from the shore in pixels.
    let offshore = (texel[WETNESS] / 255.0 - 0.5) * scale.max(1.5) / 0.7;
    let ground = mix(colour(GROUND), palette::RIVER, f32::from(river) / 255.0);
    let surface = mix(ground, colour(WATER), 0.5 + offshore);
    let inked = mix(surface, palette::COASTLINE, 0.55 * (1.0 - offshore.abs()));
    let presence = 0.5 + (texel[PRESENCE] / 255.0 - 0.5) * scale;
    let [red, green, blue] = mix(palette::PAPER, inked, presence).map(|part| (part + 0.5) as u8);
    [red, green, blue, u8::MAX]
}

/// The four cells around a pixel along one axis, and their Catmull–Rom weights.
struct Taps {
    cells: [usize; 4],
    weights: [f32; 4],
}

impl Taps {
    #[inline]
    fn blend(&self, texel: impl Fn(usize) -> [f32; 8]) -> [f32; 8] {
        let mut sum = [0.0; 8];
        for (&cell, weight) in self.cells.iter().zip(self.weights) {
            for (sum, part) in sum.iter_mut().zip(texel(cell)) {
                *sum += weight * part;
            }
        }
        sum
    }
}

fn cubic_taps(cells: u32, pixels: u32) -> Vec<Taps> {
    let taps = |pixel: u32| {
        let at = (f64::from(pixel) + 0.5) * f64::from(cells) / f64::from(pixels) - 0.5;
        let (t, rest) = ((at - at.floor()) as f32, (1.0 - (at - at.floor())) as f32);
        let inner = |t: f32| 1.0 + t * t * (1.5 * t - 2.5);
        Taps {
            cells: [-1.0, 0.0, 1.0, 2.0]
                .map(|step| (at.floor() + step).clamp(0.0, f64::from(cells - 1)) as usize),
            weights: [
                -0.5 * t * rest * rest,
                inner(t),
                inner(rest),
                -0.5 * t * t * rest,
            ],
        }
    };
    (0..pixels).map(taps).collect()
}
