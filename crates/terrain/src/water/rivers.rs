//! The river network, as reaches that meet end to end.

use std::collections::{BTreeMap, BTreeSet};

use super::{Reach, Water, WaterKind, delta};

/// Marks the cells that carry `least_discharge` or more, and lists their reaches.
pub(super) fn trace(water: &mut Water, least_discharge: f32, adds_deltas: bool) {
    let carries: Vec<bool> = water
        .discharge
        .cells()
        .iter()
        .map(|&flow| flow >= least_discharge)
        .collect();
    for (kind, &carries) in water.kinds.cells_mut().iter_mut().zip(&carries) {
        if carries && *kind == WaterKind::Dry {
            *kind = WaterKind::River;
        }
    }
    let arms = if adds_deltas {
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
