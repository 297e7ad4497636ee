//! Finding a road's line and its heights.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use seastack_grid::Grid2;
use seastack_procgen::smoothstep;

use crate::cells::{Spacing, position, sort_key};
use crate::field::{blur, sample};
use crate::flow::Flow;
use crate::ground::level::Level;
use crate::ground::raster::{place_of, slopes, update};
use crate::ground::spline::resize;
use crate::ground::ways::Way;

/// The side in metres of the cells on which a line is sought, and the most of them along a side.
const SEARCH_CELL: f64 = 8.0;
const SEARCH_SIDE: f64 = 768.0;
/// Metres for the bank between the two legs of a hairpin.
const ROOM: f32 = 5.0;
/// Legs that are fewer cells apart cannot both be level on the grid.
const LEAST_GAP: f32 = 2.5;

/// Replaces the road's points by a smooth line through them, and gives it heights.
pub(super) fn plan(level: &Level, road: &mut Way) {
    let longest = f64::from(level.size[0].max(level.size[1]));
    let coarsening = (SEARCH_CELL / f64::from(level.side))
        .max(longest / SEARCH_SIDE)
        .max(1.0);
    let size = level
        .size
        .map(|side| (f64::from(side) / coarsening).ceil() as u32);
    let spacing = level.spacing.resized(level.size, size);
    let ground = resize(&level.heights, size);
    let tolls = tolls(level, &ground, spacing);

    let mut line = vec![road.points[0]];
    for leg in road.points.windows(2) {
        line.extend(cheapest(&ground, &tolls, spacing, [leg[0], leg[1]]));
        line.push(leg[1]);
    }
    line = corners_cut(&corners_cut(&line));
    let gap = road.width + 3.0 * level.side.min(ROOM) + ROOM;
    open_hairpins(&mut line, gap.max(LEAST_GAP * level.side));
    line = corners_cut(&line);
    let sides = level.spacing.metres();
    let under = |point: &[f64; 2]| {
        sample(
            &level.heights,
            [0, 1].map(|axis| (point[axis] / sides[axis] - 0.5) as f32),
        )
    };
    road.heights = graded(&line, line.iter().map(under).collect());
    road.points = line;
}

/// What a metre of road costs on each cell, beyond its grade, in metres of easy road.
fn tolls(level: &Level, ground: &Grid2<f32>, spacing: Spacing) -> Grid2<f32> {
    /// Over water, beside a stream that drains this many square metres, and across a slope of 1.
    const WATER: f32 = 100.0;
    const STREAM: f32 = 12.0;
    const STREAM_AREA: f64 = 6e4;
    const HILLSIDE: f32 = 8.0;
    /// On the map's edge, and the cells over which that fades.
    const EDGE: f32 = 60.0;
    const EDGE_CELLS: f32 = 5.0;
    let drained = Flow::steepest(ground, None, spacing).drained_cells();
    let streams = blur(
        &drained.map(|&cells| f32::from(f64::from(cells) * spacing.area() > STREAM_AREA)),
        1.0,
    );
    let wet = resize(
        &level.outlets.map(|&is_wet| f32::from(is_wet)),
        ground.size(),
    );
    let mut tolls = slopes(ground, spacing);
    update(&mut tolls, |cell, slope| {
        let ([x, y], [columns, rows]) = (position(ground.size(), cell), ground.size());
        let inside = x.min(y).min(columns - 1 - x).min(rows - 1 - y) as f32;
        EDGE * smoothstep(EDGE_CELLS, 0.0, inside)
            + HILLSIDE * slope * slope
            + STREAM * streams.cells()[cell]
            + WATER * wet.cells()[cell]
    });
    tolls
}

fn distance(from: [f64; 2], to: [f64; 2]) -> f32 {
    libm::hypot(to[0] - from[0], to[1] - from[1]) as f32
}

/// The points between two ends on the way of least cost, by A*.
fn cheapest(
    ground: &Grid2<f32>,
    tolls: &Grid2<f32>,
    spacing: Spacing,
    ends: [[f64; 2]; 2],
) -> Vec<[f64; 2]> {
    /// A metre at this grade costs as much as two on the level.
    const EASY_GRADE: f32 = 0.06;
    /// A metre of climb beyond this grade must be dug or banked, and costs this many of road.
    const RULING_GRADE: f32 = 0.13;
    const EARTHWORK_COST: f32 = 400.0;
    /// A right angle costs as much as this many metres, and a hairpin four times that.
    const TURN_COST: f32 = 250.0;
    /// The cells that a step may go along each axis. Long steps give many directions.
    const REACH: i32 = 3;
    let (size, heights) = (ground.size(), ground.cells());
    let [start, goal] = ends.map(|end| {
        let [x, y] =
            [0, 1].map(|axis| ((end[axis] / spacing.metres()[axis]) as u32).min(size[axis] - 1));
        (y * size[0] + x) as usize
    });
    let place = |cell| place_of(size, spacing, cell);
    let steps = (-REACH..=REACH).flat_map(|dy| (-REACH..=REACH).map(move |dx| [dx, dy]));
    let steps = steps.filter(|[dx, dy]| (2..=REACH).all(|by| dx % by != 0 || dy % by != 0));
    let steps = Vec::from_iter(steps.map(|step| {
        let run = [0, 1].map(|axis| f64::from(step[axis]) * spacing.metres()[axis]);
        (step, distance([0.0; 2], run))
    }));

    let mut best = vec![(f32::MAX, start); heights.len()];
    let mut is_done = vec![false; heights.len()];
    let mut open = BinaryHeap::from([Reverse((0, start))]);
    best[start].0 = 0.0;
    while let Some(Reverse((_, cell))) = open.pop().filter(|next| next.0.1 != goal) {
        if std::mem::replace(&mut is_done[cell], true) {
            continue;
        }
        let [x, y] = position(size, cell);
        let came = position(size, best[cell].1);
        let heading = [x as f32 - came[0] as f32, y as f32 - came[1] as f32];
        for &([dx, dy], run) in &steps {
            let next = ground.cell_index([x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)]);
            let Some(next) = next.filter(|&next| !is_done[next]) else {
                continue;
            };
            let middle = sample(
                ground,
                [x as f32 + 0.5 * dx as f32, y as f32 + 0.5 * dy as f32],
            );
            let climb = (middle - heights[cell]).abs() + (heights[next] - middle).abs();
            let effort = climb / run / EASY_GRADE;
            let squares =
                (heading[0] * heading[0] + heading[1] * heading[1]) * (dx * dx + dy * dy) as f32;
            let bend = if cell == start {
                0.0
            } else {
                1.0 - (heading[0] * dx as f32 + heading[1] * dy as f32) / squares.sqrt()
            };
            let turn = bend * bend;
            let cost = best[cell].0
                + run * (1.0 + effort * effort + tolls.cells()[next])
                + EARTHWORK_COST * (climb - RULING_GRADE * run).max(0.0)
                + TURN_COST * turn;
            if cost < best[next].0 {
                best[next] = (cost, cell);
                open.push(Reverse((
                    sort_key(cost + distance(place(next), place(goal))),
                    next,
                )));
            }
        }
    }
    let back = std::iter::successors(Some(best[goal].1), |&cell| Some(best[cell].1));
    let mut line = Vec::from_iter(back.take_while(|&cell| cell != start).map(place));
    line.reverse();
    line
}

/// One round of Chaikin's corner cutting, which keeps the ends.
fn corners_cut(line: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let inner = line.windows(2).flat_map(|pair| {
        [0.25, 0.75]
            .map(|share| [0, 1].map(|axis| pair[0][axis] + share * (pair[1][axis] - pair[0][axis])))
    });
    line.first()
        .copied()
        .into_iter()
        .chain(inner)
        .chain(line.last().copied())
        .collect()
}

/// Pushes the legs of each hairpin `gap` metres apart, and rounds its turn. The ends stay.
fn open_hairpins(line: &mut [[f64; 2]], gap: f32) {
    const ROUNDS: u32 = 40;
    /// The chord of a half circle over its arc.
    const CHORD: f32 = 0.63;
    /// The length of a leg that is looked along, in gaps.
    const LEG: f32 = 12.0;
    /// The share of an overlap by which a point gives way in a round.
    const PACE: f32 = 0.3;
    for _ in 0..ROUNDS {
        let mut pushes = vec![([0.0; 2], 0.0); line.len()];
        for first in 0..line.len() {
            let mut along = 0.0;
            for second in first + 1..line.len() {
                along += distance(line[second - 1], line[second]);
                if along > LEG * gap {
                    break;
                }
                let apart = distance(line[first], line[second]);
                let overlap = gap.min(CHORD * along) - apart;
                if overlap > 0.0 && apart > 0.0 {
                    for (at, other) in [(first, second), (second, first)] {
                        let share = f64::from(PACE * overlap / apart);
                        pushes[at].0 = [0, 1].map(|axis| {
                            pushes[at].0[axis] + (line[at][axis] - line[other][axis]) * share
                        });
                        pushes[at].1 += 1.0;
                    }
                }
            }
        }
        for at in 1..line.len() - 1 {
            let (push, count) = pushes[at];
            if count > 0.0 {
                line[at] = [0, 1].map(|axis| {
                    let between = line[at - 1][axis].midpoint(line[at + 1][axis]);
                    line[at][axis].midpoint(between) + push[axis] / count
                });
            }
        }
    }
}

/// Smooth heights near those of the ground, that are nowhere too steep.
fn graded(line: &[[f64; 2]], mut heights: Vec<f32>) -> Vec<f32> {
    /// Metres over which bumps are evened out.
    const EVENING: f32 = 10.0;
    /// The share of the greatest grade that is used, which leaves room for the grid's rounding.
    const MARGIN: f32 = 0.85;
    let runs = Vec::from_iter(line.windows(2).map(|pair| distance(pair[0], pair[1])));
    let forth = (0..runs.len()).map(|at| (at, at + 1, runs[at]));
    let both_ways = forth
        .clone()
        .chain(forth.rev().map(|(from, to, run)| (to, from, run)));
    for (from, to, run) in both_ways.clone() {
        heights[to] += (heights[from] - heights[to]) * EVENING / (EVENING + run);
    }
    // Half way between a road that is all cuttings and one that is all banks.
    let (mut cut, mut banked) = (heights.clone(), heights);
    for (from, to, run) in both_ways {
        cut[to] = cut[to].min(cut[from] + MARGIN * Way::MAX_GRADE * run);
        banked[to] = banked[to].max(banked[from] - MARGIN * Way::MAX_GRADE * run);
    }
    cut.iter()
        .zip(banked)
        .map(|(cut, banked)| cut.midpoint(banked))
        .collect()
}
