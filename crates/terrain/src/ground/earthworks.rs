//! The valleys, cuttings and banks that carry given rivers and roads.

mod route;

use seastack_grid::Grid2;
use seastack_procgen::smoothstep;

use super::level::Level;
use super::raster::{around_line, update};
use super::source::DRY;
use super::streams::bed_depth;
use super::ways::{Way, WayKind};
use crate::field::lerp;

/// Holds the rivers in their valleys. The streams of the level then end in them.
pub(super) fn cut_rivers(level: &mut Level, ways: &[Way]) {
    for river in ways.iter().filter(|way| way.kind == WayKind::River) {
        cut_valley(level, river);
    }
}

/// Builds the roads, if this is the last level.
pub(super) fn build_roads(level: &mut Level, ways: &mut [Way]) {
    let is_road = |way: &Way| way.kind == WayKind::Road;
    if !level.is_last() || !ways.iter().any(is_road) {
        return;
    }
    for road in ways.iter_mut().filter(|way| is_road(way)) {
        if road.heights.is_empty() {
            route::plan(level, road);
        }
        build_road(level, road);
    }
}

/// How far each cell within `radius` lies from `way`, and the way's height beside it.
fn beside(level: &Level, way: &Way, radius: f32) -> Grid2<[f32; 2]> {
    let mut nearest = Grid2::filled(level.size, [radius, 0.0]);
    for (ends, heights) in legs(way) {
        around_line(
            level.size,
            level.spacing,
            ends,
            radius,
            |cell, distance, share| {
                let known = &mut nearest.cells_mut()[cell];
                if distance < known[0] {
                    *known = [distance, lerp(heights[0], heights[1], share)];
                }
            },
        );
    }
    nearest
}

/// The ends of each straight leg, and their heights.
fn legs(way: &Way) -> impl Iterator<Item = ([[f64; 2]; 2], [f32; 2])> {
    let pairs = way.points.windows(2).zip(way.heights.windows(2));
    pairs.map(|(ends, heights)| ([ends[0], ends[1]], [heights[0], heights[1]]))
}

/// The most metres that each cell within `radius` may be cut or filled: what the `bench` of the
/// road needs, and less further out. So a road under a cliff does not quarry it.
fn allowances(level: &Level, road: &Way, [bench, radius]: [f32; 2]) -> Grid2<f32> {
    /// The slope by which a cutting or a bank is steeper than steep ground was.
    const TAPER: f32 = 0.25;
    let (size, spacing) = (level.size, level.spacing);
    let mut allowances = Grid2::filled(size, 0.0f32);
    for (ends, [from, to]) in legs(road) {
        let mut needed = 0.0f32;
        around_line(size, spacing, ends, bench, |cell, _, share| {
            needed = needed.max((level.heights.cells()[cell] - lerp(from, to, share)).abs());
        });
        let reach = radius.min(bench + needed / TAPER);
        around_line(size, spacing, ends, reach, |cell, distance, _| {
            let allowed = &mut allowances.cells_mut()[cell];
            *allowed = allowed.max(needed - TAPER * (distance - bench).max(0.0));
        });
    }
    allowances
}

fn cut_valley(level: &mut Level, river: &Way) {
    /// The cells to each side over which the ground comes to the river's height.
    const SIDE_CELLS: f32 = 6.0;
    /// The least slope of the ground towards the river.
    const FLOOR_SLOPE: f32 = 0.03;
    /// The share of the bed's depth that lies above the water.
    const FREEBOARD: f32 = 0.25;
    let half = (0.5 * river.width).max(0.75 * level.side);
    let radius = half + SIDE_CELLS * level.side;
    let nearest = beside(level, river, radius);
    let depth = if level.is_last() {
        bed_depth(river.width)
    } else {
        0.0
    };
    let mut heights = level.heights.clone();
    update(&mut heights, |cell, height| {
        let [distance, bank] = nearest.cells()[cell];
        let bed = depth * smoothstep(half + level.side, 0.4 * half, distance);
        let floor = bank + FLOOR_SLOPE * (distance - half).max(0.0) - bed;
        lerp(height, floor, smoothstep(radius, half, distance))
    });
    level.take(heights);
    let mut surface = level
        .rivers
        .take()
        .unwrap_or_else(|| Grid2::filled(level.size, DRY));
    for (cell, &[distance, bank]) in nearest.cells().iter().enumerate() {
        if distance < half && level.freedom(cell) > 0.0 {
            level.outlets.cells_mut()[cell] = true;
            surface.cells_mut()[cell] = bank - FREEBOARD * depth;
        }
    }
    level.rivers = Some(surface);
}

fn build_road(level: &mut Level, road: &Way) {
    /// The slope of a cutting or a bank.
    const BATTER: f32 = 0.8;
    /// The metres to each side that earthworks may reach.
    const EARTHWORKS: f32 = 30.0;
    let half = 0.5 * road.width;
    // The level part takes in a cell more, so that the road is level between samples too.
    let bench = half + level.side;
    let radius = bench + EARTHWORKS.max(2.0 * level.side);
    let nearest = beside(level, road, radius);
    let allowances = allowances(level, road, [bench, radius]);
    let mut shares = level
        .road
        .take()
        .unwrap_or_else(|| Grid2::filled(level.size, 0.0));
    let mut heights = level.heights.clone();
    update(&mut heights, |cell, height| {
        let [distance, deck] = nearest.cells()[cell];
        let leeway = BATTER * (distance - bench).max(0.0);
        let allowed = allowances.cells()[cell];
        let built = height.clamp(deck - leeway, deck + leeway);
        let built = built.clamp(height - allowed, height + allowed);
        let is_taken = shares.cells()[cell] > 0.0 && distance > bench;
        if is_taken {
            height
        } else {
            lerp(
                height,
                built,
                smoothstep(radius, 0.5 * (bench + radius), distance),
            )
        }
    });
    level.take(heights);
    update(&mut shares, |cell, known| {
        let share = ((half - nearest.cells()[cell][0]) / level.side + 0.5).clamp(0.0, 1.0);
        if level.outlets.cells()[cell] {
            0.0
        } else {
            known.max(share)
        }
    });
    level.road = Some(shares);
}
