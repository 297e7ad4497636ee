//! The last step: beds for the streams, and water in them and in the lakes and the sea.

use seastack_grid::Grid2;
use seastack_procgen::smoothstep;

use super::drain::unblock;
use super::level::Level;
use super::raster::{around_line, place_of, update};
use super::source::DRY;
use super::surface::Ground;
use super::ways::Way;
use crate::cells::par_cells;
use crate::field::lerp;
use crate::flow::Flow;

/// The rain in millimetres a year for which the sizes below hold.
const TEMPERATE_RAIN: f32 = 900.0;
/// A bed starts to show where this many square metres drain...
const HEAD_AREA: f32 = 1.5e4;
/// ...and holds water all year from this many.
const SPRING_AREA: f32 = 1.2e5;
/// The share of a bed's depth that is under water, usually and at least.
const WET_SHARE: f32 = 0.5;
const LEAST_SHARE: f32 = 0.2;
/// A greater river, in metres of width, must be given as a way.
const WIDEST: f32 = 30.0;

/// The width in metres of the bed of a stream that drains `area` square metres.
pub(super) fn bed_width(area: f32) -> f32 {
    3.5e-3 * area.sqrt()
}

/// The depth in metres of a bed that is `width` wide.
pub(super) fn bed_depth(width: f32) -> f32 {
    0.45 * width.sqrt()
}

/// Whether a stream that drains `area` has water enough to show on cells of `side` metres.
fn is_wet(area: f32, side: f32) -> bool {
    area > SPRING_AREA && bed_width(area) > 0.25 * side
}

pub(super) fn finish(mut level: Level, ways: Vec<Way>) -> Ground {
    let (size, source) = (level.size, level.source);
    let area = level.spacing.area() as f32;
    let runoff = area * source.settings.rain as f32 / TEMPERATE_RAIN;
    let flow = Flow::steepest(&level.heights, Some(&level.outlets), level.spacing);
    let mut fed = level.drained(&flow);
    update(&mut fed, |_, cells| cells * runoff);
    let mut water = cut_beds(&mut level, &flow, &fed);
    drop((flow, fed));
    unblock(&mut level);

    // Water runs on through the lakes, and ends only in the sea.
    let sea_level = source.settings.sea_level.unwrap_or(DRY);
    let ends = par_cells(size, |cell| {
        let is_sea = Some(level.standing_water(cell)) == source.settings.sea_level;
        level.outlets.cells()[cell] && (is_sea || level.is_void(cell))
    });
    let flow = Flow::steepest(&level.heights, Some(&ends), level.spacing);
    let mut drained = level.drained(&flow);
    update(&mut drained, |_, cells| cells * area);
    let filled = flow.filled(&level.heights);
    update(&mut water, |cell, stream| {
        let surface = match ends.cells()[cell] {
            _ if level.is_void(cell) => return 0.0,
            true => sea_level,
            false if level.outlets.cells()[cell] => {
                // A lake that was found is no higher than its outlet has been cut.
                let brim = if source.settings.lakes.is_some() {
                    f32::MAX
                } else {
                    filled.cells()[cell]
                };
                let river = level
                    .rivers
                    .as_ref()
                    .map_or(DRY, |rivers| rivers.cells()[cell]);
                level.standing_water(cell).min(brim).max(river)
            }
            false => {
                // The line of the current is never dry, wherever the cells' centres fall.
                let fed = drained.cells()[cell] * runoff / area;
                let least = if is_wet(fed, level.side) {
                    LEAST_SHARE * bed_depth(bed_width(fed).min(WIDEST))
                } else {
                    0.0
                };
                stream.max(level.heights.cells()[cell] + least)
            }
        };
        (surface - level.heights.cells()[cell]).max(0.0)
    });
    let mut heights = filled;
    update(&mut heights, |cell, _| {
        if level.is_void(cell) {
            f32::NAN
        } else {
            level.heights.cells()[cell]
        }
    });
    Ground {
        spacing: level.spacing,
        heights,
        sediment: level.sediment,
        drained,
        water,
        road: level.road.unwrap_or_else(|| Grid2::filled(size, 0.0)),
        ways,
        cell_updates: 0,
    }
}

/// Cuts a rounded bed along each stream, and returns the height of the water in them.
fn cut_beds(level: &mut Level, flow: &Flow, fed: &Grid2<f32>) -> Grid2<f32> {
    /// The least half width of a bed in cells. A narrower one would show the grid.
    const LEAST_RADIUS: f32 = 1.4;
    let (size, spacing, fed) = (level.size, level.spacing, fed.cells());
    let ground = level.heights.cells();
    // The middle of a cell and its next two, which takes the steps out of a stream's line.
    let smoothed = |cell: usize| {
        let next = flow.receiver(cell).unwrap_or(cell);
        let run = [cell, next, flow.receiver(next).unwrap_or(next)];
        let places = run.map(|cell| place_of(size, spacing, cell));
        let place = [0, 1].map(|axis| (places[0][axis] + places[1][axis] + places[2][axis]) / 3.0);
        (
            place,
            run.map(|cell| ground[cell]).iter().sum::<f32>() / 3.0,
        )
    };
    let mut beds = level.heights.clone();
    let mut surface = Grid2::filled(size, DRY);
    for link in flow.links().filter(|link| fed[link.cell] > HEAD_AREA) {
        let area = fed[link.cell];
        let width = bed_width(area).min(WIDEST);
        let radius = (0.8 * width).max(LEAST_RADIUS * level.side);
        let depth = bed_depth(width) * smoothstep(HEAD_AREA, SPRING_AREA, area);
        let ((from, top), (to, foot)) = (smoothed(link.cell), smoothed(link.receiver));
        around_line(
            size,
            spacing,
            [from, to],
            radius,
            |cell, distance, share| {
                let (out, bank) = (distance / radius, lerp(top, foot, share));
                let cut = (ground[cell] - (bank - depth)).clamp(0.0, 2.0 * depth);
                let bed = &mut beds.cells_mut()[cell];
                *bed = bed.min(ground[cell] - cut * smoothstep(1.0, 0.25, out));
                if is_wet(area, level.side) && out < 0.7 {
                    let water = &mut surface.cells_mut()[cell];
                    *water = water.max(bank.min(ground[cell]) - (1.0 - WET_SHARE) * depth);
                }
            },
        );
    }
    if let Some(road) = &level.road {
        update(&mut beds, |cell, bed| {
            lerp(bed, ground[cell], road.cells()[cell].ceil())
        });
    }
    level.take(beds);
    surface
}
