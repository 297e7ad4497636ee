//! The beds of painted rivers.

use std::collections::{BTreeMap, VecDeque};

use seastack_grid::Grid2;

use super::SHORE_MARGIN;
use super::alluvium::least_slope;
use crate::land::Land;
use crate::seam::Seam;

/// Each cell of a course, with a height a little below the one at which a river of its length
/// would settle, so that it wins its neighbours' streams. Lower cells come first.
pub(super) fn steady_beds(land: &Land, steady_slope: impl Fn(f64) -> f64) -> Vec<(usize, f32)> {
    /// By Hack's law, a basin is this share of the square of its river's length...
    const BASIN_SHAPE: f64 = 0.35;
    /// ...and the river rises this many cells above its painted source.
    const HEADWATER: f32 = 12.0;
    /// The share of its steady slope that a course has.
    const GENTLENESS: f32 = 0.6;
    let (size, seam, links) = (land.crust.size(), Seam::of(land.spacing), &land.courses.0);
    let mut lengths = BTreeMap::new();
    for &[cell, below] in links.iter().rev() {
        let length = *lengths.entry(cell).or_insert(HEADWATER) + seam.distance(size, cell, below);
        let longest = lengths.entry(below).or_insert(length);
        *longest = longest.max(length);
    }
    let (side, mut beds) = (land.spacing.mean_side(), BTreeMap::new());
    let bed = |&[cell, below]: &[usize; 2]| {
        let length = side * f64::from(lengths[&cell]);
        let slope = steady_slope(BASIN_SHAPE * length * length) as f32 * land.uplift.cells()[cell];
        let rise = GENTLENESS * slope * side as f32 * seam.distance(size, cell, below);
        let bed = beds.get(&below).unwrap_or(&0.0) + rise;
        beds.insert(cell, bed);
        (cell, bed)
    };
    links.iter().map(bed).collect()
}

/// Makes each course fall all the way between banks, whatever has happened to its valley.
pub(super) fn cut_channels(land: &Land, heights: &mut Grid2<f32>, peak: f64) {
    /// The least fall, over that of other land.
    const FALL: f32 = 0.2;
    /// The share of a cut that reaches one cell further from the course.
    const SPREAD: f32 = 0.8;
    /// Metres that a course falls with each cell at least, and by which its banks are higher.
    const LEAST_STEP: f32 = 0.004;
    const BANK: f32 = 0.1;
    if land.courses.0.is_empty() {
        return;
    }
    let before = heights.clone().into_cells();
    let (size, seam, links) = (heights.size(), Seam::of(land.spacing), &land.courses.0);
    let (is_course, steps) = (land.courses.mask(size), land.spacing.distances());
    let (ground, fall) = (
        heights.cells_mut(),
        (FALL * least_slope(land, peak) * steps[1]).max(LEAST_STEP),
    );
    for &[cell, below] in links.iter().rev().filter(|link| is_course.cells()[link[1]]) {
        ground[below] = ground[below].min(ground[cell] - fall);
    }
    for &[cell, below] in links {
        ground[cell] = ground[cell].max(ground[below].max(SHORE_MARGIN) + fall);
    }

    // The ground beside a cut sinks with it, less and less, and so keeps its own shape.
    let mut is_seen = is_course.clone().into_cells();
    let cuts = links
        .iter()
        .map(|&[cell, _]| (cell, before[cell] - ground[cell]));
    let mut open = VecDeque::from_iter(cuts);
    while let Some((cell, cut)) = open.pop_front() {
        for (_, next) in seam.neighbours(size, cell).filter(|_| cut > BANK) {
            if !std::mem::replace(&mut is_seen[next], true) {
                let cut = SPREAD * cut.min(ground[next] - ground[cell]).max(0.0);
                ground[next] -= cut;
                open.push_back((next, cut));
            }
        }
    }
    for &[cell, below] in links {
        for (_, bank) in seam.neighbours(size, cell) {
            if !is_course.cells()[bank] && bank != below && ground[bank] > 0.0 {
                ground[bank] = ground[bank].max(ground[cell] + BANK);
            }
        }
    }
}
