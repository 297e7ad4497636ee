//! The colour washes: a pale sea with lines along its shores, and a tint for each realm that
//! deepens towards its frontiers.

use rayon::prelude::*;
use seastack_realms::Rank;
use seastack_terrain::{Grid2, WaterKind, blur};

use super::brush::{Patch, Point, dab};
use super::{PAPER, Sheet, WATER_INK};
use crate::Image;
use crate::relief::{Colour, mix, rivers};

const SEA_WASH: Colour = [204.0, 225.0, 222.0];
const RIVER_INK: Colour = [86.0, 144.0, 184.0];
/// The pixels from the shore to each line in the sea, and its strength.
const WATER_LINES: [[f32; 2]; 4] = [[6.0, 0.26], [13.0, 0.19], [22.0, 0.13], [34.0, 0.08]];
/// The pixels over which a realm's colour fades from its frontier.
const RIBBON: f32 = 24.0;
/// The mean of red, green and blue on level ground in the shaded relief.
const LEVEL_LIGHT: f32 = 165.0;

pub(super) fn tint(sheet: &Sheet, map: &mut Image) {
    let kinds = &sheet.landscape.water.kinds;
    let lakes = kinds.map(|&kind| f32::from(kind == WaterKind::Lake));
    let ashore = wash_realms(sheet, map, &lakes);
    wash_sea(sheet, map, &ashore);

    // The washes have dulled the rivers, so they are inked again.
    for (at, &share) in rivers::coverage(sheet.landscape, sheet.pixels)
        .iter()
        .filter(|(_, share)| **share > 0)
    {
        let dry = f32::from(ashore[at]) / 255.0 - Spot::new(sheet, at).inside(&lakes);
        dab(&mut map[at], RIVER_INK, dry * f32::from(share) / 255.0);
    }
}

/// The wash is opaque inshore, where it hides the relief's own shore, which is a little different.
fn wash_sea(sheet: &Sheet, map: &mut Image, ashore: &Grid2<u8>) {
    let kinds = &sheet.landscape.water.kinds;
    let sea = kinds.map(|&kind| f32::from(kind == WaterKind::Sea));
    let offshore =
        kinds.signed_distances(|&kind| !matches!(kind, WaterKind::Sea | WaterKind::NoData));
    let offshore = blur(&offshore.map(|cells| cells.clamp(-2.0, 1e4)), 0.9);
    let (cell_pixels, width) = (sheet.width_of(1), sheet.pixels[0] as usize);
    let rows = map
        .cells_mut()
        .par_chunks_mut(width)
        .zip(ashore.cells().par_chunks(width));
    rows.enumerate().for_each(|(y, (row, ashore))| {
        for (x, (pixel, &land)) in row
            .iter_mut()
            .zip(ashore)
            .enumerate()
            .filter(|(_, (_, land))| **land < u8::MAX)
        {
            let spot = Spot::new(sheet, [x as u32, y as u32]);
            if spot.read(&sea) == 0.0 {
                continue;
            }
            let (wet, out) = (1.0 - f32::from(land) / 255.0, spot.read(&offshore));
            dab(
                pixel,
                SEA_WASH,
                wet * (0.7 + 0.3 * (3.0 / (out + 1.5).max(3.0))),
            );
            for [line, strength] in WATER_LINES {
                let near =
                    1.0 - (out * cell_pixels - line * sheet.unit).abs() / sheet.unit.max(1.0);
                if near > 0.0 {
                    dab(pixel, WATER_INK, wet * strength * near);
                }
            }
        }
    });
}

/// The relief is faded towards the paper, so that letters can be read in its shadows, and the
/// colour is laid over it like watercolour, which only darkens. Returns how much of each pixel is
/// land, from 0 to 255.
fn wash_realms(sheet: &Sheet, map: &mut Image, lakes: &Grid2<f32>) -> Grid2<u8> {
    let mut ashore = Grid2::filled(sheet.pixels, 0u8);
    let inland = frontier_distances(sheet);
    let ribbon_cells = RIBBON * sheet.unit / sheet.width_of(1);
    for realm in &sheet.land.politics.realms {
        let pigment = realm.colour.map(|part| f32::from(part) / 255.0);
        for polygon in &realm.polygons {
            let sides = polygon.iter().flat_map(|ring| ring.windows(2));
            let edges: Vec<[Point; 2]> = sides
                .map(|side| [sheet.at(side[0]), sheet.at(side[1])])
                .collect();
            Patch::of_edges(&edges, 0.0).touch(map, |pixel, at, share| {
                let spot = Spot::new(sheet, at);
                let near = (1.0 - spot.read(&inland) / ribbon_cells).max(0.0);
                let relief = [pixel[0], pixel[1], pixel[2]].map(f32::from);
                let light = 0.68 + 0.36 * relief.iter().sum::<f32>() / (3.0 * LEVEL_LIGHT);
                let faded = mix(relief, PAPER.map(|part| part * light), 0.72);
                let depth = 0.3 + 0.6 * near * near;
                let washed =
                    [0, 1, 2].map(|part| faded[part] * (1.04 - depth * (1.0 - pigment[part])));
                let lake = spot.inside(lakes);
                dab(pixel, mix(washed, mix(relief, SEA_WASH, 0.45), lake), share);
                ashore[at] = ashore[at].saturating_add((255.0 * share + 0.9) as u8);
            });
        }
    }
    ashore
}

/// The cells from each cell to where two realms meet.
fn frontier_distances(sheet: &Sheet) -> Grid2<f32> {
    let realms = sheet.land.politics.raster(Rank::Realm);
    let is_frontier = Grid2::from_fn(realms.size(), |cell| {
        let mut around = realms.neighbours(cell, seastack_grid::Touch::Faces);
        realms[cell] > 0 && around.any(|next| ![0, realms[cell]].contains(&realms[next]))
    });
    blur(
        &is_frontier
            .distances(|&is_frontier| is_frontier)
            .map(|cells| cells.min(1e4)),
        0.7,
    )
}

/// The four cells round a pixel, and where it lies between them.
struct Spot {
    cells: [usize; 4],
    shares: [f32; 2],
    cell_pixels: f32,
}

impl Spot {
    #[inline]
    fn new(sheet: &Sheet, pixel: [u32; 2]) -> Self {
        let size = sheet.landscape.relief.size().map(|side| side as usize);
        let at = [0, 1].map(|axis| ((pixel[axis] as f32 + 0.5) / sheet.scale[axis] - 0.5).max(0.0));
        let [west, north] = at.map(|part| part as usize);
        let [east, south] = [(west + 1).min(size[0] - 1), (north + 1).min(size[1] - 1)];
        Self {
            cells: [[west, north], [east, north], [west, south], [east, south]]
                .map(|[x, y]| y * size[0] + x),
            shares: [at[0] - west as f32, at[1] - north as f32],
            cell_pixels: sheet.scale[0],
        }
    }

    /// How much of the pixel lies within a mask of ones and zeros.
    #[inline]
    fn inside(&self, mask: &Grid2<f32>) -> f32 {
        (0.5 + (self.read(mask) - 0.5) * self.cell_pixels.max(1.0)).clamp(0.0, 1.0)
    }

    #[inline]
    fn read(&self, field: &Grid2<f32>) -> f32 {
        let [a, b, c, d] = self.cells.map(|cell| field.cells()[cell]);
        let (top, bottom) = (a + (b - a) * self.shares[0], c + (d - c) * self.shares[0]);
        top + (bottom - top) * self.shares[1]
    }
}
