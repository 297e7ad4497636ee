//! Lakes: depressions that fill until they spill, or until the sun takes all that flows in.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use seastack_grid::Grid2;

use super::{MILLIMETRES_A_YEAR, Water};
use crate::cells::sort_key;
use crate::climate::Climate;
use crate::field::quantile;
use crate::relief::Relief;
use crate::seam::Seam;

/// A lake may close where rain is less than this share of evaporation: semi-arid or drier.
const DRY_MOISTURE: f64 = 0.5;
/// The most land that drains to closed lakes. On Earth it is about a fifth.
const MOST_CLOSED_SHARE: f64 = 0.2;
/// A closed lake keeps at least this share of its depression, as a salt lake does after rain.
const LEAST_WET_SHARE: f64 = 0.3;
/// In a survey, a depression holds a lake if it has this many cells...
const SURVEYED_LEAST_CELLS: usize = 40;
/// ...and this mean depth in metres. Shallower ones are mostly valleys too narrow for the grid.
const SURVEYED_LEAST_DEPTH: f64 = 8.0;

/// A level body of fresh or salt water.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lake {
    /// The height of its surface in metres.
    pub level: f32,
    /// The indices of its cells, which are joined by sides or corners.
    pub cells: Vec<u32>,
    /// The shore cell over which it spills; `None` if it is closed.
    pub outlet: Option<u32>,
}

/// Every depression that holds a lake, filled to its brim.
pub(super) fn find(relief: &Relief, water: &Water, is_surveyed: bool) -> Vec<Lake> {
    let (heights, surface) = (relief.heights().cells(), water.surface.cells());
    let mut is_unseen: Vec<bool> = (0..heights.len())
        .map(|cell| relief.is_land(cell) && surface[cell] > heights[cell])
        .collect();
    let drained = is_surveyed.then(|| water.flow.drained_cells());
    let mut lakes = Vec::new();
    for start in 0..heights.len() {
        if !is_unseen[start] {
            continue;
        }
        let mut cells = Vec::new();
        Seam::of(relief.spacing()).spread(relief.size(), [start], |cell| {
            let joins = std::mem::take(&mut is_unseen[cell]);
            cells.extend(joins.then_some(cell as u32));
            joins
        });
        let level = surface[start];
        let beds = || cells.iter().map(|&cell| heights[cell as usize]);
        let depth = beds().map(|bed| f64::from(level - bed)).sum::<f64>() / cells.len() as f64;
        let is_large = cells.len() >= SURVEYED_LEAST_CELLS || beds().any(|bed| bed < 0.0);
        if is_surveyed && !(is_large && depth >= SURVEYED_LEAST_DEPTH) {
            continue;
        }
        let discharge = water.discharge.cells();
        let main_exit =
            exits(&cells, relief, water).max_by(|&a, &b| discharge[a].total_cmp(&discharge[b]));
        if let (Some(drained), Some(exit)) = (&drained, main_exit)
            && is_valley_above_gorge(&cells, exit, relief, water, drained)
        {
            continue;
        }
        let outlet = main_exit.and_then(|cell| water.flow.receiver(cell));
        lakes.push(Lake {
            level,
            outlet: outlet.map(|cell| cell as u32),
            cells,
        });
    }
    lakes
}

/// Whether a surveyed depression is a dry valley whose gorge is too narrow for the grid: a river
/// runs through it, and soon afterwards lies lower than most of its floor.
///
/// A crater has no such river, and the bed of a true lake lies below its river for a long way.
fn is_valley_above_gorge(
    cells: &[u32],
    exit: usize,
    relief: &Relief,
    water: &Water,
    drained: &Grid2<u32>,
) -> bool {
    /// A river runs through if the basin is this many times the depression.
    const LEAST_BASIN: usize = 3;
    /// The longest gorge, in widths of the depression and in cells besides.
    const GORGE_WIDTHS: usize = 3;
    const GORGE_CELLS: usize = 40;
    let heights = relief.heights().cells();
    let floor = quantile(
        cells.iter().map(|&cell| heights[cell as usize]).collect(),
        0.5,
    );
    let basin: u32 = exits(cells, relief, water)
        .map(|cell| drained.cells()[cell])
        .sum();
    let river = std::iter::successors(Some(exit), |&cell| water.flow.receiver(cell));
    let mut gorge = river.take(GORGE_WIDTHS * cells.len().isqrt() + GORGE_CELLS);
    // Where the survey ends, the river may fall as far as it likes.
    let falls = |cell: usize| {
        water.surface.cells()[cell] <= floor || (floor > 0.0 && water.flow.receiver(cell).is_none())
    };
    basin as usize >= LEAST_BASIN * cells.len() && gorge.any(falls)
}

/// The cells of a full lake that drain to its shore.
fn exits(cells: &[u32], relief: &Relief, water: &Water) -> impl Iterator<Item = usize> {
    let is_shore = |cell: usize| water.surface.cells()[cell] <= relief.heights().cells()[cell];
    let cells = cells.iter().map(|&cell| cell as usize);
    cells.filter(move |&cell| water.flow.receiver(cell).is_some_and(is_shore))
}

/// The lakes that lose more to the air than flows in, each shrunk until the two balance.
pub(super) fn dry_out(
    lakes: &[Lake],
    relief: &Relief,
    water: &Water,
    climate: &Climate,
) -> Vec<Lake> {
    let drained = water.flow.drained_cells();
    let land_cells = (0..drained.cells().len()).filter(|&cell| relief.is_land(cell));
    let mut allowance = MOST_CLOSED_SHARE * land_cells.count() as f64;
    let rain_and_evaporation = |lake: &Lake| {
        let cells = || lake.cells.iter().map(|&cell| cell as usize);
        let rain: f64 = cells()
            .map(|cell| f64::from(climate.rain.cells()[cell]))
            .sum();
        let evaporation: f64 = cells()
            .map(|cell| f64::from(climate.evaporation(cell)))
            .sum();
        (rain, evaporation)
    };

    // A painted lake or river never dries, and nor does a lake that it feeds.
    let painted = relief.painted_water().iter().map(|&cell| cell as usize);
    let mut is_fed = BTreeSet::new();
    for start in painted {
        let mut below = Some(start);
        while let Some(cell) = below.filter(|&cell| is_fed.insert(cell as u32)) {
            below = water.flow.receiver(cell);
        }
    }

    let mut closed = Vec::new();
    for lake in lakes
        .iter()
        .filter(|lake| !lake.cells.iter().any(|cell| is_fed.contains(cell)))
    {
        let exits = || exits(&lake.cells, relief, water);
        let inflow: f64 = exits()
            .map(|cell| f64::from(water.discharge.cells()[cell]))
            .sum();
        let basin: f64 = exits().map(|cell| f64::from(drained.cells()[cell])).sum();
        let (rain, evaporation) = rain_and_evaporation(lake);
        let loss = (evaporation - rain) * relief.spacing().area() * MILLIMETRES_A_YEAR;
        if loss <= inflow || basin > allowance {
            continue;
        }
        let shrunk = shrink(lake, (inflow / loss).max(LEAST_WET_SHARE), relief);
        let (rain, evaporation) = rain_and_evaporation(&shrunk);
        if rain < DRY_MOISTURE * evaporation && shrunk.level < lake.level {
            allowance -= basin;
            closed.push(shrunk);
        }
    }
    closed
}

/// The closed lake that covers about `share` of a full one, around its deepest cell.
fn shrink(full: &Lake, share: f64, relief: &Relief) -> Lake {
    let heights = relief.heights().cells();
    let entry = |cell: usize| Reverse((sort_key(heights[cell]), cell));
    let deepest = full.cells.iter().map(|&cell| entry(cell as usize)).max();
    let mut shore: BinaryHeap<_> = deepest.into_iter().collect();
    let mut seen: BTreeSet<usize> = shore.iter().map(|Reverse((_, cell))| *cell).collect();
    let mut cells = Vec::new();
    let (mut highest_bed, mut lowest_shore) = (f32::NEG_INFINITY, full.level);
    while let Some(Reverse((_, cell))) = shore.pop() {
        let is_enough = cells.len() as f64 >= share * full.cells.len() as f64;
        if heights[cell] >= full.level || (is_enough && heights[cell] > highest_bed) {
            lowest_shore = heights[cell];
            break;
        }
        highest_bed = highest_bed.max(heights[cell]);
        cells.push(cell as u32);
        let around = Seam::of(relief.spacing())
            .neighbours(relief.size(), cell)
            .map(|(_, next)| next);
        shore.extend(around.filter(|&next| seen.insert(next)).map(entry));
    }
    Lake {
        level: highest_bed
            .midpoint(lowest_shore)
            .max(highest_bed.next_up()),
        cells,
        outlet: None,
    }
}
