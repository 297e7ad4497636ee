//! The heights that erosion starts from and keeps to, with their standing water.

use seastack_grid::Grid2;

use super::raster::{Nearest, update};
use super::roughness::vigour;
use super::settings::Settings;
use super::spline::resize;
use crate::cells::{Spacing, neighbours, par_cells};
use crate::error::TerrainError;
use crate::field::resample;
use crate::flow::Flow;
use crate::land::open_sea;
use crate::seam::Seam;

/// The valleys that a level cuts are about this many of its cells apart.
pub(super) const VALLEY_CELLS: f64 = 6.0;
/// The water level of ground that has no standing water.
pub(super) const DRY: f32 = f32::MIN;

pub(super) struct Source<'a> {
    pub settings: &'a Settings,
    pub spacing: Spacing,
    /// The input with its uplift, and with its voids filled.
    pub heights: Grid2<f32>,
    pub voids: Option<Grid2<bool>>,
    /// The level of the sea or lake on or beside each cell, or `DRY`.
    pub water: Grid2<f32>,
    /// Metres from the nearest lake that is held above the sea, if there is one.
    pub from_lakes: Option<Grid2<f32>>,
    /// What added relief is multiplied by, within the input's cells and below them.
    pub vigour: [Grid2<f32>; 2],
    /// The mean heights that every level returns to.
    pub anchor: Grid2<f32>,
    /// The columns and rows of each level, from the coarsest.
    pub sizes: Vec<[u32; 2]>,
}

impl<'a> Source<'a> {
    pub fn new(
        input: &Grid2<f32>,
        spacing: Spacing,
        settings: &'a Settings,
    ) -> Result<Self, TerrainError> {
        let voids = input.map(|height| height.is_nan());
        if !voids.cells().contains(&false) {
            return Err(TerrainError::NoLand);
        }
        let mut heights = input.clone();
        if let Some(uplift) = &settings.uplift {
            let uplift = resize(uplift, input.size());
            let protected = settings
                .protected
                .as_ref()
                .map(|mask| resample(mask, input.size()));
            update(&mut heights, |cell, height| {
                let held = protected.as_ref().map_or(0.0, |mask| mask.cells()[cell]);
                height + uplift.cells()[cell] * (1.0 - held)
            });
        }
        let water = standing_water(&heights, spacing, settings);
        let heights = without_voids(heights);
        let lakes = water.map(|&level| level > settings.sea_level.unwrap_or(DRY));
        let from_lakes = (settings.keeps_lakes && lakes.cells().contains(&true)).then(|| {
            let cells = lakes.signed_distances(|&is_lake| is_lake);
            cells.map(|cells| cells.max(0.0) * spacing.mean_side() as f32)
        });
        let sizes = level_sizes(input.size(), spacing, settings);
        let anchor_size = [0, 1].map(|axis| match sizes[0][axis] {
            first if first > input.size()[axis] => input.size()[axis],
            first => first.div_ceil(VALLEY_CELLS as u32),
        });
        Ok(Self {
            settings,
            spacing,
            vigour: vigour(&heights, &voids, spacing, settings.is_sketch),
            anchor: resize(&heights, anchor_size),
            heights,
            voids: voids.cells().contains(&true).then_some(voids),
            water,
            from_lakes,
            sizes,
        })
    }
}

fn level_sizes(input: [u32; 2], spacing: Spacing, settings: &Settings) -> Vec<[u32; 2]> {
    /// The widest spacing of valleys in metres, and as a share of the map, unless one is given.
    const WIDEST: f64 = 1000.0;
    const WIDEST_SHARE: f64 = 1.0 / 6.0;
    /// A level with fewer cells along a side has no room for a valley.
    const LEAST_SIDE: u32 = 8;
    let across = spacing.mean_side() * crate::cells::span(input);
    let widest = settings
        .valley_spacing
        .unwrap_or(WIDEST.min(WIDEST_SHARE * across));
    let mut sizes = vec![settings.cells.unwrap_or(input)];
    loop {
        let coarser = sizes[0].map(|side| side.div_ceil(2));
        let apart = VALLEY_CELLS * spacing.resized(input, coarser).mean_side();
        let refines = coarser[0] > input[0] && coarser[1] > input[1];
        if coarser[0].min(coarser[1]) < LEAST_SIDE || (apart > widest && !refines) {
            return sizes;
        }
        sizes.insert(0, coarser);
    }
}

/// Carries the ground on smoothly into the cells that have no data. Some cell must have it.
fn without_voids(mut heights: Grid2<f32>) -> Grid2<f32> {
    if !heights.cells().iter().any(|height| height.is_nan()) {
        return heights;
    }
    let half = heights.size().map(|side| side.div_ceil(2));
    let sums = resize(&heights.map(|&h| if h.is_nan() { 0.0 } else { h }), half);
    let shares = resize(&heights.map(|h| f32::from(!h.is_nan())), half);
    let means = par_cells(half, |cell| sums.cells()[cell] / shares.cells()[cell]);
    let around = resample(&without_voids(means), heights.size());
    update(&mut heights, |cell, h| {
        if h.is_nan() { around.cells()[cell] } else { h }
    });
    heights
}

/// The level of the sea or lake on or beside each cell, or `DRY`.
pub(super) fn standing_water(
    heights: &Grid2<f32>,
    spacing: Spacing,
    settings: &Settings,
) -> Grid2<f32> {
    let size = heights.size();
    let sea_level = settings.sea_level.unwrap_or(DRY);
    let sea = open_sea(&heights.map(|&height| height <= sea_level || height.is_nan()));
    let mut levels = sea.map(|&is_sea| if is_sea { sea_level } else { DRY });

    if settings.keeps_lakes {
        mark_lakes(heights, spacing, &sea, &mut levels);
    }
    let lakes = (settings.lakes.as_ref()).map(|lakes| (lakes, Nearest::new(size, lakes.size())));
    par_cells(size, |cell| {
        let around = neighbours(size, cell).map(|(_, next)| levels.cells()[next]);
        let known = lakes.iter().map(|(lakes, nearest)| nearest.of(lakes, cell));
        around.chain(known).fold(levels.cells()[cell], f32::max)
    })
}

fn mark_lakes(heights: &Grid2<f32>, spacing: Spacing, sea: &Grid2<bool>, levels: &mut Grid2<f32>) {
    /// A hollow is a lake if it has this many cells, and a mean depth of this share of a cell's
    /// side or of this many metres. Others are valleys too narrow for the grid, or flaws.
    const LAKE_CELLS: usize = 40;
    const LAKE_DEPTH_SHARE: f64 = 0.5;
    const LAKE_DEPTH: f64 = 8.0;
    let (size, ground) = (heights.size(), heights.cells());
    let filled = Flow::steepest(heights, Some(sea), spacing).filled(heights);
    let depth = |cell: usize| filled.cells()[cell] - ground[cell];
    let least_depth = LAKE_DEPTH.min(LAKE_DEPTH_SHARE * spacing.mean_side());
    let mut is_unseen = Vec::from_iter((0..ground.len()).map(|cell| depth(cell) > 0.0));
    for start in 0..ground.len() {
        if !is_unseen[start] {
            continue;
        }
        let mut cells = Vec::new();
        Seam::OPEN.spread(size, [start], |cell| {
            let joins = std::mem::take(&mut is_unseen[cell]);
            cells.extend(joins.then_some(cell));
            joins
        });
        let volume: f64 = cells.iter().map(|&cell| f64::from(depth(cell))).sum();
        if cells.len() >= LAKE_CELLS && volume >= least_depth * cells.len() as f64 {
            for cell in cells {
                levels.cells_mut()[cell] = filled.cells()[cell];
            }
        }
    }
}
