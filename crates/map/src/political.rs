//! The political map: the shaded relief with borders, roads and names, in a frame.

mod board;
mod brush;
mod frame;
mod lettering;
mod lines;
mod placing;
mod symbols;
mod wash;

use seastack_realms::Settlement;

use crate::relief::Colour;
use crate::{Image, Landscape, relief_map};
use brush::Point;
pub use lettering::can_letter;

/// Without a scale, the map is made at least this many pixels across, at 8 to a cell or fewer.
const USUAL_SIDE: u32 = 3000;
/// Sizes are given in pixels for a map of this width, on which a province has this width.
const MODEL_SIDE: f32 = 2400.0;
const MODEL_PROVINCE: f32 = 260.0;

const PAPER: Colour = [245.0, 238.0, 220.0];
const INK: Colour = [46.0, 34.0, 28.0];
const WATER_INK: Colour = [30.0, 76.0, 112.0];

/// What is drawn, and how large.
struct Sheet<'a> {
    landscape: &'a Landscape<'a>,
    land: &'a Settlement,
    /// Of the map within its frame.
    pixels: [u32; 2],
    /// Pixels for each column and row.
    scale: [f32; 2],
    /// What the sizes of the frame are multiplied by, and those of lines and letters.
    frame_unit: f32,
    unit: f32,
    /// The usual pixels from one town to the next.
    town_spacing: f32,
}

/// The [`relief_map`] with the borders, roads and names of `land`, which was settled on this
/// landscape, in a frame.
pub fn political_map(landscape: &Landscape, land: &Settlement, scale: Option<u32>) -> Image {
    let [columns, rows] = landscape.relief.size();
    let mut map = relief_map(
        landscape,
        scale.or(Some(USUAL_SIDE.div_ceil(columns.max(rows)))),
    );
    let sheet = Sheet::new(landscape, land, map.size());
    wash::tint(&sheet, &mut map);
    lines::draw(&sheet, &mut map);
    placing::letter(&sheet, &mut map);
    frame::mount(&sheet, &map)
}

impl<'a> Sheet<'a> {
    fn new(landscape: &'a Landscape<'a>, land: &'a Settlement, pixels: [u32; 2]) -> Self {
        let scale = [0, 1].map(|axis| pixels[axis] as f32 / landscape.relief.size()[axis] as f32);
        let politics = &land.politics;
        let ashore = politics.realms.iter().map(|realm| realm.cells).sum::<u32>() as f32
            * scale[0]
            * scale[1];
        let [province, town] = [&politics.provinces, &politics.locations].map(|regions| {
            (ashore / regions.partition_point(|region| !region.is_sea) as f32).sqrt()
        });
        let frame_unit = pixels[0].max(pixels[1]) as f32 / MODEL_SIDE;
        let unit = (frame_unit * province / MODEL_PROVINCE).sqrt();
        Self {
            landscape,
            land,
            pixels,
            scale,
            frame_unit,
            unit: unit.clamp(0.55 * frame_unit, 1.15 * frame_unit).max(0.6),
            town_spacing: town,
        }
    }

    /// The pixel of a point in columns and rows.
    fn at(&self, point: [f64; 2]) -> Point {
        Point::new(
            point[0] as f32 * self.scale[0],
            point[1] as f32 * self.scale[1],
        )
    }

    fn pixels_of(&self, points: &[[f32; 2]]) -> Vec<Point> {
        points
            .iter()
            .map(|point| self.at(point.map(f64::from)))
            .collect()
    }

    fn centre(&self, cell: u32) -> Point {
        let columns = self.landscape.relief.size()[0];
        self.at([cell % columns, cell / columns].map(|part| f64::from(part) + 0.5))
    }

    /// The cell under a pixel, if that is on the map.
    fn cell(&self, at: Point) -> Option<usize> {
        let cell = [at.x / self.scale[0], at.y / self.scale[1]].map(|part| part as u32);
        self.land
            .politics
            .ids
            .cell_index(cell)
            .filter(|_| at.min_element() >= 0.0)
    }

    /// The side in pixels of a square of `cells`.
    fn width_of(&self, cells: usize) -> f32 {
        (cells as f32 * self.scale[0] * self.scale[1]).sqrt()
    }
}
