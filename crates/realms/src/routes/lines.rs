//! Cuts paths that overlap into lines that do not.

use std::collections::{BTreeMap, BTreeSet};

use seastack_terrain::WaterKind;

use super::travel_cost::TravelCost;
use super::{Line, LineKind};
use crate::Terrain;
use crate::ground::Cells;

/// The lines, and the ids of those along each path.
pub(super) fn split(
    travel: &TravelCost,
    towns: &[u32],
    paths: &[Vec<u32>],
    importance: &[f32],
) -> (Vec<Line>, Vec<Vec<u32>>) {
    let terrain = travel.terrain;
    let steps = paths.iter().flat_map(|path| path.windows(2));
    let steps: BTreeSet<[u32; 2]> = steps
        .map(|step| [step[0].min(step[1]), step[0].max(step[1])])
        .collect();
    let mut degrees = vec![0u8; terrain.cells.count()];
    steps
        .iter()
        .flatten()
        .for_each(|&cell| degrees[cell as usize] += 1);
    towns.iter().for_each(|&town| degrees[town as usize] = 0);

    let mut lines: Vec<Line> = Vec::new();
    let mut by_first_step = BTreeMap::new();
    let mut of_path = Vec::new();
    for (path, &importance) in paths.iter().zip(importance) {
        let kind = |step: usize| step_kind(travel, path[step] as usize, path[step + 1] as usize);
        let is_end = |&at: &usize| {
            let cell = path[at] as usize;
            degrees[cell] != 2
                || kind(at - 1) != kind(at)
                || (kind(at).is_afloat() && terrain.is_firm(cell))
        };
        let ends: Vec<usize> = (0..path.len()).filter(is_end).collect();
        let mut ids = Vec::new();
        for pair in ends.windows(2) {
            let mut cells = path[pair[0]..=pair[1]].to_vec();
            if cells.iter().rev().lt(cells.iter()) {
                cells.reverse();
            }
            let index = *by_first_step
                .entry([cells[0], cells[1]])
                .or_insert(lines.len());
            if index == lines.len() {
                lines.push(Line {
                    cells,
                    kind: kind(pair[0]),
                    importance,
                });
            }
            lines[index].importance = lines[index].importance.max(importance);
            ids.push(index as u32 + 1);
        }
        of_path.push(ids);
    }

    for line in &mut lines {
        if line.kind == LineKind::Road {
            line.kind = LineKind::of_importance(line.importance);
        } else if line.kind.is_afloat() {
            line.cells = straighten(terrain, &line.cells);
        }
    }
    (lines, of_path)
}

fn step_kind(travel: &TravelCost, from: usize, to: usize) -> LineKind {
    let kinds = [from, to].map(|cell| travel.terrain.kind(cell));
    match kinds {
        _ if kinds.contains(&WaterKind::Sea) => LineKind::SeaLane,
        _ if kinds.contains(&WaterKind::Lake) => LineKind::Ferry,
        _ if travel.is_stair(from, to) => LineKind::Stair,
        _ => LineKind::Road,
    }
}

/// Pulls a course taut. A search on the grid turns only by eighths, which a ship need not.
fn straighten(terrain: &Terrain, cells: &[u32]) -> Vec<u32> {
    /// From each end in turn; an even number, so that it ends the right way round.
    const PULLS: usize = 4;
    let grid = terrain.cells;
    let is_water = |cell| matches!(terrain.kind(cell), WaterKind::Sea | WaterKind::Lake);
    let is_open = |cell: u32| is_water(cell as usize) && grid.ring(cell as usize, 1).all(is_water);
    let mut course = cells.to_vec();
    for _ in 0..PULLS {
        course.reverse();
        let legs = course
            .windows(2)
            .flat_map(|leg| beeline(grid, leg[0], leg[1]).skip(1));
        let cells: Vec<u32> = legs.collect();
        course.truncate(1);
        for pair in cells.windows(2) {
            // A leg of half the way round would not say which way it goes.
            let from = course[course.len() - 1];
            let is_long = grid.wraps
                && 3 * grid.offset(from as usize, pair[1] as usize)[0].unsigned_abs()
                    > grid.size[0];
            if is_long || !beeline(grid, from, pair[1]).all(is_open) {
                course.push(pair[0]);
            }
        }
        course.extend(cells.last());
    }
    course
}

/// The cells along a straight line, from end to end, each next to the last.
fn beeline(grid: Cells, from: u32, to: u32) -> impl Iterator<Item = u32> {
    // Counted a turn further east, a course across the seam has no column below 0.
    let (offset, mut from) = (
        grid.offset(from as usize, to as usize),
        grid.centre(from as usize),
    );
    if from[0] + f64::from(offset[0]) < 0.0 {
        from[0] += f64::from(grid.size[0]);
    }
    let to = [0, 1].map(|axis| from[axis] + f64::from(offset[axis]));
    let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
    (0..=steps as u32).map(move |step| {
        let share = f64::from(step) / steps.max(1.0);
        let [x, y] = [0, 1].map(|axis| (from[axis] + (to[axis] - from[axis]) * share) as u32);
        y * grid.size[0] + x % grid.size[0]
    })
}
