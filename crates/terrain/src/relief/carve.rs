//! Grows the river network from coarse to fine.
//!
//! Divides move about a cell in a step, so the great basins are settled on a small grid, where
//! steps are cheap. Each doubling then needs only enough steps to grow the next tributaries.

use std::borrow::Cow;

use seastack_grid::Grid2;
use seastack_procgen::Seed;

use super::painted;
use super::rims::Rims;
use crate::cells::{Spacing, par_cells, par_grid, position, span};
use crate::erosion::{StreamPower, erode_stream_power};
use crate::error::TerrainError;
use crate::field::{Fractal, halve, project, white_noise};
use crate::flow::{Flow, favour};
use crate::land::Land;
use crate::seam::Seam;

/// The first grid is no more than this many cells across.
const COARSEST_SPAN: f64 = 64.0;
/// The height of the interior before the first step, which starts the rivers towards the sea.
const FIRST_DOME: f32 = 30.0;
/// The uplift of a plateau on the first grid, where that of a range is about 1.
const PLATEAU_UPLIFT: f32 = 0.15;
/// Less gives long, smooth flanks, and more a crowd of small hills.
const AREA_EXPONENT: f64 = 0.43;

/// The land on one grid.
struct Level<'a> {
    spacing: Spacing,
    crust: Cow<'a, Grid2<f32>>,
    uplift: Cow<'a, Grid2<f32>>,
}

/// Heights at which erosion keeps up with uplift, in no particular unit. The sea is at 0.
pub(super) fn carve(
    seed: Seed,
    land: &Land,
    progress: impl Fn(f32),
) -> Result<Grid2<f32>, TerrainError> {
    let mut levels = vec![Level {
        spacing: land.spacing,
        crust: Cow::Borrowed(&land.crust),
        uplift: Cow::Borrowed(&land.uplift),
    }];
    while let Some(finer) = levels
        .last()
        .filter(|finer| span(finer.crust.size()) > COARSEST_SPAN)
    {
        let crust = halve(&finer.crust);
        levels.push(Level {
            spacing: finer.spacing.resized(finer.crust.size(), crust.size()),
            uplift: Cow::Owned(halve(&finer.uplift)),
            crust: Cow::Owned(crust),
        });
    }
    levels.reverse();
    // The great basins are settled with the plateaus high, so that few rivers come to cross those.
    if let (Some(character), 2..) = (&land.character, levels.len()) {
        let mut plateaus = halve(&character.plateaus);
        while plateaus.size() != levels[0].uplift.size() {
            plateaus = halve(&plateaus);
        }
        let uplift = levels[0].uplift.to_mut().cells_mut().iter_mut();
        uplift
            .zip(plateaus.cells())
            .for_each(|(uplift, share)| *uplift += PLATEAU_UPLIFT * share);
    }
    let is_designed = land.character.is_some();
    let (size, beds) = (land.crust.size(), painted::steady_beds(land, steady_slope));
    let steps_at = |level: usize| match (level, levels.len() - level) {
        (0, _) => 40,
        (_, 1) => 5,
        (_, 2) => 8,
        _ => 12,
    };
    let cost = |level: usize| levels[level].crust.cells().len() as f32;
    let total: f32 = (0..levels.len())
        .map(|level| cost(level) * steps_at(level) as f32)
        .sum();

    let mut done = 0.0;
    let mut heights = levels[0].crust.map(|&crust| crust.max(0.0) * FIRST_DOME);
    for (level, land) in levels.iter().enumerate() {
        let seed = seed.index(level as u64);
        let mut sea = land.crust.map(|&crust| crust <= 0.0);
        let (law, lift) = law_for(land.spacing, AREA_EXPONENT);
        heights = refine(seed.child("refine"), &heights, land, lift);
        // A painted river is a base level, as the sea is, so the valleys grow towards it.
        for &(cell, bed) in beds.iter().rev() {
            let at =
                project(position(size, cell), size, sea.size()).map(|part| (part + 0.5) as u32);
            (sea[at], heights[at]) = (true, bed);
        }
        let seed = seed.child("ways");
        for _ in 0..steps_at(level) {
            let flow = Flow::weighted(&heights, Some(&sea), land.spacing, |cell| {
                favour(seed, cell as u64)
            });
            let uplift = land.uplift.cells();
            erode_stream_power(&mut heights, &flow, |cell| uplift[cell] * lift, &law)?;
            if is_designed {
                raise_edges(&mut heights, &sea, Seam::of(land.spacing));
            }
            done += cost(level);
            progress(done / total);
        }
    }
    Ok(heights)
}

/// As [`carve`], for narrow land. Its basins are small, so one grid will do.
pub(super) fn carve_within(
    seed: Seed,
    land: &Land,
    rims: &Rims,
    progress: impl Fn(f32),
) -> Result<Grid2<f32>, TerrainError> {
    /// The steps in all, and those in which the first rivers cut their valleys and cannot move.
    const STEPS: u32 = 45;
    const CUTTING_STEPS: u32 = 30;
    /// Rivers that cut no deeper than on broad land would leave a tableland behind the rims.
    const DEEP_VALLEYS: f64 = 0.6;
    let (law, lift) = law_for(land.spacing, DEEP_VALLEYS);
    let rise = |cell: usize| land.uplift.cells()[cell] * lift;
    let mut heights = Grid2::filled(land.crust.size(), 0.0);
    for (cell, bed) in painted::steady_beds(land, steady_slope) {
        heights.cells_mut()[cell] = bed;
    }
    let mut flow = rims.first_flow(seed, land);
    for step in 0..STEPS {
        if step >= CUTTING_STEPS {
            flow = rims.flow(seed, &heights, land);
        }
        erode_stream_power(&mut heights, &flow, rise, &law)?;
        progress(step as f32 / STEPS as f32);
    }
    rims.raise(&mut heights, Seam::of(land.spacing), |cell| {
        rise(cell) / 2.0
    });
    Ok(heights)
}

/// Lets land on the map's edge follow the land inside it, as if it went on beyond. Otherwise every
/// range would drop to the level of the sea there.
fn raise_edges(heights: &mut Grid2<f32>, is_fixed: &Grid2<bool>, seam: Seam) {
    /// The share of its neighbour's height. Under 1, a river's way out wears down again.
    const FOLLOWING: f32 = 0.85;
    let [width, rows] = heights.size();
    if width.min(rows) < 3 {
        return;
    }
    let ends = (0..width).flat_map(|x| [([x, 0], [x, 1]), ([x, rows - 1], [x, rows - 2])]);
    let sides = (0..rows).flat_map(|y| [([0, y], [1, y]), ([width - 1, y], [width - 2, y])]);
    for (edge, inner) in ends.chain(sides.filter(|_| !seam.is_joined)) {
        if !is_fixed[edge] {
            heights[edge] = FOLLOWING * heights[inner];
        }
    }
}

/// The slope of a steady stream that drains `area` m², under an uplift of 1.
fn steady_slope(area: f64) -> f64 {
    /// That of one that drains a square kilometre.
    const SLOPE: f64 = 0.3;
    SLOPE * libm::pow(1e6 / area, AREA_EXPONENT)
}

/// The law for one level, and the metres that an uplift of 1 adds in its step.
fn law_for(spacing: Spacing, area_exponent: f64) -> (StreamPower, f32) {
    /// A step moves a change of base level this many cells up a headwater.
    const HEADWATER_REACH: f64 = 0.5;
    let erodibility =
        |exponent| HEADWATER_REACH * spacing.mean_side() / libm::pow(spacing.area(), exponent);
    let law = StreamPower {
        erodibility: erodibility(area_exponent),
        area_exponent,
        time_step: 1.0,
    };
    (law, (steady_slope(1.0) * erodibility(AREA_EXPONENT)) as f32)
}

/// Moves heights to a finer grid, bending the valleys a little and roughening the slopes so that
/// new streams have something other than the grid to follow.
fn refine(seed: Seed, coarse: &Grid2<f32>, land: &Level, lift: f32) -> Grid2<f32> {
    /// The usual bend, in cells of the coarse grid.
    const BEND: f32 = 0.25;
    /// The highest bump, as a share of one step's uplift.
    const ROUGHNESS: f32 = 0.5;
    let (size, seam) = (land.crust.size(), Seam::of(land.spacing));
    let bend = ["east", "south"]
        .map(|name| seam.noise(&Fractal::new(seed.child(name), 7.0, 7.0, 0.5), size, 2));
    let bent = par_grid(size, |cell| {
        let [x, y] = project(cell, size, coarse.size());
        seam.sample(coarse, [x + BEND * bend[0][cell], y + BEND * bend[1][cell]])
    });
    let bumps = seed.child("bumps");
    par_cells(size, |cell| {
        if land.crust.cells()[cell] <= 0.0 {
            return 0.0;
        }
        let bump = ROUGHNESS * lift * land.uplift.cells()[cell] * white_noise(bumps, cell);
        bent.cells()[cell] + bump
    })
}
