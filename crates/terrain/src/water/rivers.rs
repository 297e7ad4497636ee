//! The river network, as reaches that meet end to end.

use std::collections::{BTreeMap, BTreeSet};

use super::{Reach, Water, WaterKind, delta};
use crate::cells::{STEPS, position};
use crate::relief::Relief;
use crate::seam::Seam;

/// Marks the cells that carry `least_discharge` or more, and lists their reaches.
///
/// `survey` is the ground, if that was given and not eroded here.
pub(super) fn trace(water: &mut Water, least_discharge: f32, survey: Option<&Relief>) {
    let mut carries: Vec<bool> = water
        .discharge
        .cells()
        .iter()
        .map(|&flow| flow >= least_discharge)
        .collect();
    if let Some(relief) = survey {
        let mut is_fed = vec![false; carries.len()];
        for link in water.flow.links().rev() {
            is_fed[link.cell] |= carries[link.cell] && is_channel(water, relief, link.cell);
            is_fed[link.receiver] |= is_fed[link.cell];
        }
        carries
            .iter_mut()
            .zip(is_fed)
            .for_each(|(carries, is_fed)| *carries &= is_fed);
    }
    for (kind, &carries) in water.kinds.cells_mut().iter_mut().zip(&carries) {
        if carries && *kind == WaterKind::Dry {
            *kind = WaterKind::River;
        }
    }
    let arms = if survey.is_none() {
        delta::branch(water)
    } else {
        Vec::new()
    };
    let forks: BTreeSet<usize> = arms.iter().map(|arm| arm.cells[0] as usize).collect();

    let is_lake = |cell: usize| water.kinds.cells()[cell] == WaterKind::Lake;
    let lines = water.flow.lines(&carries, |above, cell| {
        is_lake(above) != is_lake(cell) || forks.contains(&cell)
    });
    let discharge = |cell: u32| water.discharge.cells()[cell as usize];
    let reach = |cells: Vec<u32>| Reach {
        discharge: [cells[0], cells[cells.len() - 2]].map(discharge),
        river: 0,
        is_in_lake: is_lake(cells[0] as usize),
        is_delta_arm: false,
        cells,
    };
    let mut reaches: Vec<Reach> = lines.into_iter().map(reach).collect();
    reaches.extend(arms);
    number_rivers(&mut reaches);
    water.reaches = reaches;
}

/// Whether the water in `cell` has gathered in a hollow. On a flat or an even slope it runs as a
/// sheet, with as much in each cell as in those to its sides.
fn is_channel(water: &Water, relief: &Relief, cell: usize) -> bool {
    /// A channel carries this many times the water of either bank.
    const GATHERING: f32 = 2.0;
    /// Its banks are higher by this share of a cell's side, or by this many metres.
    const BANK_SHARE: f32 = 0.005;
    const BANK: f32 = 0.25;
    let Some(way) = water.flow.direction(cell) else {
        return false;
    };
    // A cell that has a direction is not on the edge.
    let (size, seam) = (relief.size(), Seam::of(relief.spacing()));
    let bank = |turn| seam.moved(size, position(size, cell), STEPS[(way + turn) % 8]);
    let banks = [2, 6].map(|turn| bank(turn).unwrap_or(cell));
    let (heights, discharge) = (relief.heights().cells(), water.discharge.cells());
    let rise = heights[banks[0]].midpoint(heights[banks[1]]) - heights[cell];
    rise > BANK.min(BANK_SHARE * relief.spacing().mean_side() as f32)
        && banks
            .iter()
            .all(|&bank| discharge[cell] >= GATHERING * discharge[bank])
}

/// Joins reaches into rivers, and sorts them with the greatest river first.
fn number_rivers(reaches: &mut [Reach]) {
    let foot = |reach: &Reach| reach.cells[reach.cells.len() - 1];
    let mut by_flow: Vec<usize> = (0..reaches.len())
        .filter(|&at| !reaches[at].is_delta_arm)
        .collect();
    by_flow.sort_by(|&a, &b| reaches[b].discharge[1].total_cmp(&reaches[a].discharge[1]));
    let mut greatest_into = BTreeMap::new();
    let mut leaving = BTreeMap::new();
    for &at in &by_flow {
        greatest_into.entry(foot(&reaches[at])).or_insert(at);
        leaving.insert(reaches[at].cells[0], at);
    }

    let mut rivers = 0;
    for &last in &by_flow {
        let end = foot(&reaches[last]);
        if leaving.contains_key(&end) && greatest_into[&end] == last {
            continue;
        }
        rivers += 1;
        let mut next = Some(last);
        while let Some(at) = next {
            reaches[at].river = rivers;
            next = greatest_into.get(&reaches[at].cells[0]).copied();
        }
    }
    for at in 0..reaches.len() {
        if reaches[at].is_delta_arm {
            reaches[at].river = reaches[leaving[&reaches[at].cells[0]]].river;
        }
    }
    reaches.sort_by_key(|reach| reach.river);
}
