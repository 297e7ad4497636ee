//! The crests of the mountain ranges.
//!
//! Water on the land turned upside down runs along its ridges, and from each summit over the
//! highest saddle to the next. So the ridge graph is a drainage network.

use crate::cells::{par_cells, span};
use crate::flow::Flow;
use crate::relief::{Origin, Relief};
use crate::seam::Seam;

/// Mountain country is higher than this share of the way from the lowest land to the highest.
const MOUNTAIN_SHARE: f32 = 0.25;
/// A crest gathers at least this many cells of the land upside down.
const LEAST_FLANK_CELLS: u32 = 60;
/// Fewer crest cells than this are a hill, not a range.
const LEAST_RANGE_CELLS: usize = 16;
/// Its crest stands above the country around by this share of the same way.
const LEAST_RISE: f32 = 0.025;

/// A crest line between two junctions or ends. Ridges that meet share an end cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ridge {
    /// The indices of its cells.
    pub cells: Vec<u32>,
    /// The range that it belongs to, counted from 1 for the one with the most crest.
    pub range: u32,
}

/// Traces the crests of the high ground.
pub fn find_ridges(relief: &Relief) -> Vec<Ridge> {
    let (size, heights) = (relief.size(), relief.heights().cells());
    let land = (0..heights.len()).filter(|&cell| relief.is_land(cell));
    let (lowest, highest) = land.fold((f32::MAX, f32::MIN), |(lowest, highest), cell| {
        (lowest.min(heights[cell]), highest.max(heights[cell]))
    });
    let ground = par_cells(size, |cell| {
        if relief.is_land(cell) {
            heights[cell]
        } else {
            lowest
        }
    });
    let seam = Seam::of(relief.spacing());
    let country = seam.blur(&ground, (0.01 * span(size) as f32).max(4.0));
    let is_lowland = par_cells(size, |cell| {
        let is_high = ground.cells()[cell] > lowest + MOUNTAIN_SHARE * (highest - lowest);
        !(is_high && ground.cells()[cell] > country.cells()[cell])
    });
    // Water must not stop at the foot of the mountains, or it would pour off every flank.
    let upside_down = relief.heights().map(|&height| -height);
    let flow = Flow::steepest(&upside_down, Some(relief.sea()), relief.spacing());
    let flanks = flow.drained_cells();
    let mut is_crest: Vec<bool> = (0..heights.len())
        .map(|cell| !is_lowland.cells()[cell] && flanks.cells()[cell] >= LEAST_FLANK_CELLS)
        .collect();
    let lines = flow.lines(&is_crest, |_, _| false);

    let mut ranges: Vec<Vec<usize>> = Vec::new();
    for line in &lines {
        let mut cells = Vec::new();
        seam.spread(size, [line[0] as usize], |cell| {
            let joins = std::mem::take(&mut is_crest[cell]);
            cells.extend(joins.then_some(cell));
            joins
        });
        let rise = cells
            .iter()
            .map(|&cell| ground.cells()[cell] - country.cells()[cell])
            .sum::<f32>()
            / cells.len() as f32;
        // Plain land has no high flats, whose swells would pass for ranges.
        let stands_out = relief.origin == Origin::Plain || rise >= LEAST_RISE * (highest - lowest);
        if cells.len() >= LEAST_RANGE_CELLS && stands_out {
            ranges.push(cells);
        }
    }
    ranges.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    let mut range_of = vec![0; heights.len()];
    for (range, cells) in (1..).zip(ranges) {
        cells.into_iter().for_each(|cell| range_of[cell] = range);
    }

    let ridge = |cells: Vec<u32>| Ridge {
        range: range_of[cells[0] as usize],
        cells,
    };
    let mut ridges: Vec<Ridge> = lines
        .into_iter()
        .map(ridge)
        .filter(|ridge| ridge.range > 0)
        .collect();
    ridges.sort_by_key(|ridge| ridge.range);
    ridges
}
