//! The arms into which a great river splits on the low ground at its mouth.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use seastack_procgen::Seed;

use super::{Reach, Water, WaterKind};
use crate::cells::sort_key;
use crate::field::white_noise;
use crate::relief::{DELTA_SLOPE, delta_radius};
use crate::seam::Seam;

/// How far down the delta each arm leaves the main stream.
const FORKS: [f32; 7] = [0.0, 0.05, 0.15, 0.25, 0.35, 0.5, 0.65];
/// The share of the main stream's water that an arm takes.
const ARM_SHARE: f32 = 0.2;
/// An arm's mouth lies at least this many cells from any other.
const LEAST_MOUTH_GAP: f32 = 3.0;
/// Makes an arm wander. It is no part of the world's seed, since the cells differ already.
const WANDER: Seed = Seed::new(0).child("delta arms");

/// Adds arms to the deltas, marks their cells and moves water from the main streams into them.
pub(super) fn branch(water: &mut Water) -> Vec<Reach> {
    let drained = water.flow.drained_cells();
    let kinds = water.kinds.cells();
    let land_cells = kinds.iter().filter(|&&kind| kind != WaterKind::Sea).count();
    let mouths: Vec<(usize, f32)> = water
        .flow
        .links()
        .filter(|link| {
            kinds[link.receiver] == WaterKind::Sea && kinds[link.cell] == WaterKind::River
        })
        .filter_map(|link| {
            Some((
                link.cell,
                delta_radius(drained.cells()[link.cell], land_cells)?,
            ))
        })
        .collect();

    let mut arms = Vec::new();
    for (mouth, radius) in mouths {
        let stream = main_stream(water, mouth, radius);
        let mut mouths = vec![mouth];
        for fork in FORKS {
            let below = &stream[(fork * stream.len() as f32) as usize..];
            let Some(cells) = find_arm(water, below[0], &mouths, radius) else {
                continue;
            };
            let taken = ARM_SHARE * water.discharge.cells()[below[0]];
            for &cell in below {
                water.discharge.cells_mut()[cell] -= taken;
            }
            for &cell in &cells[1..cells.len() - 1] {
                water.kinds.cells_mut()[cell] = WaterKind::River;
                water.discharge.cells_mut()[cell] = taken;
            }
            mouths.extend(cells.last());
            arms.push(Reach {
                cells: cells.into_iter().map(|cell| cell as u32).collect(),
                discharge: [taken; 2],
                river: 0,
                is_in_lake: false,
                is_delta_arm: true,
            });
        }
    }
    arms
}

/// The river's cells from the head of its delta down to `mouth`.
fn main_stream(water: &Water, mouth: usize, radius: f32) -> Vec<usize> {
    let (discharge, side) = (
        water.discharge.cells(),
        water.flow.spacing().mean_side() as f32,
    );
    let highest = 2.0 + 4.0 * DELTA_SLOPE * radius * side;
    let above = |&cell: &usize| {
        let greatest = water
            .flow
            .donors(cell)
            .max_by(|&a, &b| discharge[a].total_cmp(&discharge[b]))?;
        let is_low = water.surface.cells()[greatest] < highest;
        (is_low && water.kinds.cells()[greatest] == WaterKind::River).then_some(greatest)
    };
    let upstream = std::iter::successors(Some(mouth), above);
    let mut stream: Vec<usize> = upstream.take((1.2 * radius) as usize + 1).collect();
    stream.reverse();
    stream
}

/// A way from `fork` to the sea that never climbs, keeps clear of other rivers, and ends far
/// from the other `mouths` without being long.
fn find_arm(water: &Water, fork: usize, mouths: &[usize], radius: f32) -> Option<Vec<usize>> {
    /// Within this many cells of the fork, an arm may run beside another river.
    const PARTING: f32 = 3.0;
    let (size, kinds, surface) = (
        water.kinds.size(),
        water.kinds.cells(),
        water.surface.cells(),
    );
    let seam = Seam::of(water.flow.spacing());
    let apart = |a: usize, b: usize| seam.distance(size, a, b);
    let is_clear = |cell: usize| {
        let mut around = seam.neighbours(size, cell);
        apart(cell, fork) < PARTING || around.all(|(_, next)| kinds[next] != WaterKind::River)
    };

    let mut came_from = BTreeMap::new();
    let mut open = BinaryHeap::from([Reverse((0, fork, fork, 0))]);
    let mut best: Option<(f32, usize)> = None;
    while let Some(Reverse((_, cell, previous, cost))) = open.pop() {
        let cost = f32::from_bits(cost);
        if came_from.contains_key(&cell) || cost > 2.0 * radius {
            continue;
        }
        came_from.insert(cell, previous);
        if kinds[cell] == WaterKind::Sea {
            let gap = mouths
                .iter()
                .map(|&mouth| apart(cell, mouth))
                .fold(f32::MAX, f32::min);
            let merit = gap.min(0.8 * radius) - 0.3 * (cost - radius).abs();
            if gap >= LEAST_MOUTH_GAP
                && previous != fork
                && best.is_none_or(|(most, _)| merit > most)
            {
                best = Some((merit, cell));
            }
            continue;
        }
        for (_, next) in seam.neighbours(size, cell) {
            let is_open =
                kinds[next] == WaterKind::Sea || (kinds[next] == WaterKind::Dry && is_clear(next));
            if is_open && surface[next] <= surface[cell] {
                let cost = cost + apart(cell, next) * (0.3 + 2.0 * white_noise(WANDER, next));
                open.push(Reverse((sort_key(cost), next, cell, cost.to_bits())));
            }
        }
    }
    let back = |cell: &usize| (*cell != fork).then(|| came_from[cell]);
    let mut cells: Vec<usize> = std::iter::successors(Some(best?.1), back).collect();
    cells.reverse();
    Some(cells)
}
