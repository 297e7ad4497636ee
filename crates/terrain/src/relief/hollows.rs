//! Hollows for lakes: valleys that sank after the rivers had cut them.
//!
//! A hollow is found along the drainage, so its shore follows the contours of a real valley and
//! runs up the side valleys.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use super::SHORE_MARGIN;
use crate::cells::{par_cells, sort_key};
use crate::field::quantile;
use crate::flow::Flow;
use crate::land::Land;
use crate::seam::Seam;

/// Land cells for each hollow, at an amount of 1.
const CELLS_PER_HOLLOW: f64 = 11_000.0;
/// The cells of the smallest hollow.
const SMALLEST_CELLS: f64 = 10.0;
/// The greatest hollow as a share of the land. Lake Victoria is 0.2% of Africa.
const GREATEST_SHARE: f64 = 0.005;
/// A hollow lies on a stream that drains at least this many cells.
const LEAST_STREAM_CELLS: u32 = 60;
/// Metres. Lower valleys would be bays.
const LOWEST_SILL: f32 = 10.0;
/// Land that ice has scoured has this many times as many more.
const SCOURING: f64 = 5.0;

/// The cells of a sunken valley, each with the metres by which it will lie under water.
pub(super) struct Hollow {
    depths: Vec<(usize, f32)>,
    /// Whether it is dug however near the level of the sea it lies.
    is_drawn: bool,
}

/// Sinks valleys, whose sizes follow a power law as those of real lakes do, until each is level
/// with its sill. That leaves pits around them, to be drained before the hollows are dug.
pub(super) fn sink(
    seed: Seed,
    land: &Land,
    heights: &mut Grid2<f32>,
    sea: &Grid2<bool>,
    amount: f64,
) -> Vec<Hollow> {
    let (size, seam) = (heights.size(), Seam::of(land.spacing));
    let flow = Flow::steepest(heights, Some(sea), land.spacing);
    let drained = flow.drained_cells();
    let land_cells = sea.cells().iter().filter(|&&is_sea| !is_sea).count() as f64;
    let count = (amount * (land_cells / CELLS_PER_HOLLOW + 1.0)).ceil() as u32;
    let mut streams: Vec<usize> = flow
        .links()
        .map(|link| link.cell)
        .filter(|&cell| drained.cells()[cell] >= LEAST_STREAM_CELLS)
        .collect();
    let mut draws = seed.stream("sites");
    draws.shuffle(&mut streams);

    // Ice leaves many more, and small ones.
    let cold = (land.character.as_ref()).map(|character| seam.resample(&character.cold, size));
    let is_scoured = |&cell: &usize| cold.as_ref().is_some_and(|cold| cold.cells()[cell] > 0.5);
    let scoured = Vec::from_iter(streams.iter().copied().filter(is_scoured));
    let tarns = SCOURING * f64::from(count) * scoured.len() as f64 / streams.len().max(1) as f64;

    let mut is_taken = kept_clear(land, sea).into_cells();
    let mut hollows = Vec::new();
    for rank in 0..count + tarns as u32 {
        let cells = GREATEST_SHARE * land_cells * draws.range(0.6..1.0)
            / libm::pow(f64::from(rank + 1), 1.1);
        let (streams, spread) = if rank < count {
            (&streams, 2.0)
        } else {
            (&scoured, 5.0)
        };
        let cells = cells.max(SMALLEST_CELLS * draws.range(1.0..spread));
        // A basin of 5 to 40 times the lake's area can fill it, without silting it up.
        let feeds = |&&cell: &&usize| {
            let ratio = f64::from(drained.cells()[cell]) / cells;
            (5.0..40.0).contains(&ratio) && heights.cells()[cell] > LOWEST_SILL && !is_taken[cell]
        };
        if let Some(&sill) = streams.iter().find(feeds) {
            let valley = flood(heights, &flow, sill, cells as usize, &is_taken);
            hollows.push(sink_valley(heights, &valley, &mut is_taken, seam));
        }
    }
    hollows
}

/// Where no hollow may lie: in the sea, or where it would run into something that was drawn.
fn kept_clear(land: &Land, sea: &Grid2<bool>) -> Grid2<bool> {
    /// Cells between a hollow and drawn water.
    const CLEARANCE: f32 = 5.0;
    let mut drawn = land.courses.mask(sea.size());
    if let Some(water) = &land.shores.drawn_water {
        drawn = par_cells(sea.size(), |cell| {
            drawn.cells()[cell] || sea.cells()[cell] || water.cells()[cell]
        });
        land.shores
            .lakes
            .iter()
            .flatten()
            .for_each(|&cell| drawn.cells_mut()[cell] = true);
    } else if land.courses.0.is_empty() {
        return sea.clone();
    }
    let near = Seam::of(land.spacing).near(&drawn, CLEARANCE);
    par_cells(sea.size(), |cell| near.cells()[cell] || sea.cells()[cell])
}

/// Sinks each lake of a sketch until it is level, and gives it a bed that deepens from the shore.
pub(super) fn level_drawn_lakes(
    land: &Land,
    heights: &mut Grid2<f32>,
    sea: &Grid2<bool>,
) -> Vec<Hollow> {
    /// The share of a lake's ground that lies below its level.
    const BELOW_LEVEL: f64 = 0.1;
    /// Metres of depth one cell from the shore. It grows with the root of the distance.
    const DEPTH: f32 = 12.0;
    /// On small cells, that depth and a lake's least level are at most this share of a side.
    const STEEPEST: f32 = 0.2;
    if land.shores.lakes.is_empty() {
        return Vec::new();
    }
    let (size, seam) = (heights.size(), Seam::of(land.spacing));
    let step = STEEPEST * land.spacing.mean_side() as f32;
    let (depth, lowest) = (DEPTH.min(step), LOWEST_SILL.min(SHORE_MARGIN + step));
    let mut is_lake = Grid2::filled(size, false);
    land.shores
        .lakes
        .iter()
        .flatten()
        .for_each(|&cell| is_lake.cells_mut()[cell] = true);
    let ashore = seam.signed_distances(&is_lake);
    let mut is_taken =
        par_cells(size, |cell| is_lake.cells()[cell] || sea.cells()[cell]).into_cells();
    let sink = |lake: &Vec<usize>| {
        let ground = heights.cells_mut();
        let beds = || lake.iter().map(|&cell| ground[cell]).collect();
        let level = quantile(beds(), BELOW_LEVEL).max(lowest);
        let top = quantile(beds(), 1.0 - BELOW_LEVEL).max(level);
        for &cell in lake {
            ground[cell] = level;
            for (_, next) in seam.neighbours(size, cell) {
                ground[next] = ground[next].max(level);
            }
        }
        sink_shores(heights, lake, [level, top], &mut is_taken, seam);
        let depths = lake
            .iter()
            .map(|&cell| (cell, depth * (-ashore.cells()[cell]).sqrt()))
            .collect();
        Hollow {
            depths,
            is_drawn: true,
        }
    };
    land.shores.lakes.iter().map(sink).collect()
}

/// The first `cells` cells that a dam at `sill` would flood, the sill first.
fn flood(
    heights: &Grid2<f32>,
    flow: &Flow,
    sill: usize,
    cells: usize,
    is_taken: &[bool],
) -> Vec<usize> {
    let entry = |cell: usize| Reverse((sort_key(heights.cells()[cell]), cell));
    let mut rim = BinaryHeap::from([entry(sill)]);
    let mut flooded = Vec::new();
    while flooded.len() < cells
        && let Some(Reverse((_, cell))) = rim.pop()
    {
        flooded.push(cell);
        rim.extend(
            flow.donors(cell)
                .filter(|&donor| !is_taken[donor])
                .map(entry),
        );
    }
    flooded
}

/// Lowers `valley` to its sill, and the land around it less and less, so that no shore is a cliff.
fn sink_valley(
    heights: &mut Grid2<f32>,
    valley: &[usize],
    is_taken: &mut [bool],
    seam: Seam,
) -> Hollow {
    let ground = heights.cells_mut();
    let sill = ground[valley[0]];
    let top = valley.iter().map(|&cell| ground[cell]).fold(sill, f32::max);
    let depths = valley
        .iter()
        .map(|&cell| (cell, 1.0 + top - ground[cell]))
        .collect();
    for &cell in valley {
        (ground[cell], is_taken[cell]) = (sill, true);
    }
    sink_shores(heights, valley, [sill, top], is_taken, seam);
    Hollow {
        depths,
        is_drawn: false,
    }
}

/// Lowers the land round a `valley` that has sunk from `top` to `sill`.
fn sink_shores(
    heights: &mut Grid2<f32>,
    valley: &[usize],
    [sill, top]: [f32; 2],
    is_taken: &mut [bool],
    seam: Seam,
) {
    /// The share of its height above the sill that the land keeps at least.
    const KEPT: f32 = 0.15;
    let (size, ground) = (heights.size(), heights.cells_mut());
    let rings = 3 + valley.len().isqrt() / 2;
    let mut ring = valley.to_vec();
    for out in 0..rings {
        ring = ring
            .iter()
            .flat_map(|&cell| seam.neighbours(size, cell))
            // Corners count in every other ring, which keeps the rings near to round.
            .filter(|&(direction, _)| direction % 2 == 0 || out % 2 == 0)
            .map(|(_, next)| next)
            .filter(|&next| !std::mem::replace(&mut is_taken[next], true))
            .collect();
        let sinking = (top - sill) * smoothstep(rings as f32, 0.0, out as f32);
        for &cell in &ring {
            ground[cell] -= sinking.min((1.0 - KEPT) * (ground[cell] - sill).max(0.0));
        }
    }
}

impl Hollow {
    /// Digs the bed, below the lowest cell of the drained valley and its shore.
    pub fn dig(&self, heights: &mut Grid2<f32>, seam: Seam) {
        let (size, ground) = (heights.size(), heights.cells_mut());
        let around = self
            .depths
            .iter()
            .flat_map(|&(cell, _)| seam.neighbours(size, cell));
        let level = around
            .map(|(_, next)| ground[next])
            .fold(f32::MAX, f32::min);
        if self.is_drawn || level > 2.0 * SHORE_MARGIN {
            for &(cell, depth) in &self.depths {
                ground[cell] = (level - depth).max(SHORE_MARGIN.min(0.5 * level));
            }
        }
    }
}
