//! Gives every pit a way out, by a spanning tree over the passes between basins.
//!
//! The method is that of Cordonnier, Bovy and Braun (2019). The heap holds passes and not cells,
//! so land with few pits costs little more than one scan.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{ACROSS, Flow, OUTLET, PIT, from_column};
use crate::cells::sort_key;

/// The basin of every cell that already reaches an outlet.
const DRAINED: u32 = 0;
const UNLABELLED: u32 = u32::MAX;

/// Slots in the table that remembers recent pairs of basins. It holds a few rows' worth of
/// pairs, and fits the second-level cache.
const RECENT_PAIRS: usize = 1 << 15;

/// Two neighbouring cells in different basins.
#[derive(Clone, Copy)]
struct Pass {
    basins: [u32; 2],
    /// The cell in the first basin.
    cell: u32,
    /// The step from it to the cell in the second.
    direction: u8,
    /// The sort key of the higher of the two.
    height: u32,
}

/// Turns the path from each pit to its pass round, so that no `PIT` is left.
pub(super) fn resolve(flow: &mut Flow, heights: &[f32]) {
    if !flow.directions.contains(&PIT) {
        return;
    }
    let (basins, basin_count) = label_basins(flow);
    let passes = find_passes(flow, &basins, heights);
    drop(basins);
    let (starts, entries) = passes_by_basin(&passes, basin_count);

    // Prim's algorithm from the drained land. Among equal passes the first in is the first out,
    // which takes water across a flat by a short way.
    let mut is_drained = vec![false; basin_count];
    let mut lowest_offer = vec![u32::MAX; basin_count];
    let mut offers: Vec<u32> = Vec::new();
    let mut heap = BinaryHeap::new();
    let mut joined = Some(DRAINED as usize);
    while let Some(basin) = joined.take() {
        is_drained[basin] = true;
        for &entry in &entries[starts[basin] as usize..starts[basin + 1] as usize] {
            let pass = passes[entry as usize];
            let other = (pass.basins[0] ^ pass.basins[1]) as usize ^ basin;
            if !is_drained[other] && pass.height < lowest_offer[other] {
                lowest_offer[other] = pass.height;
                heap.push(Reverse(u64::from(pass.height) << 32 | offers.len() as u64));
                offers.push(entry);
            }
        }
        while joined.is_none()
            && let Some(Reverse(key)) = heap.pop()
        {
            let pass = passes[offers[key as u32 as usize] as usize];
            if let Some(side) = (0..2).find(|&side| !is_drained[pass.basins[side] as usize]) {
                spill(flow, pass, side);
                joined = Some(pass.basins[side] as usize);
            }
        }
    }
}

/// Numbers the pits from 1, and gives each cell the number of the pit that it drains to.
fn label_basins(flow: &Flow) -> (Vec<u32>, usize) {
    let mut pits = 0;
    let label = |&direction: &u8| match direction {
        OUTLET => DRAINED,
        PIT => {
            pits += 1;
            pits
        }
        _ => UNLABELLED,
    };
    let mut basins: Vec<u32> = flow.directions.iter().map(label).collect();
    let mut path = Vec::new();
    for start in 0..basins.len() {
        let mut cell = start;
        while basins[cell] == UNLABELLED {
            path.push(cell);
            cell = cell.wrapping_add_signed(flow.offsets[usize::from(flow.directions[cell])]);
        }
        let basin = basins[cell];
        for cell in path.drain(..) {
            basins[cell] = basin;
        }
    }
    (basins, pits as usize + 1)
}

/// The lowest pass between each pair of basins that touch, and a few higher ones.
fn find_passes(flow: &Flow, basins: &[u32], heights: &[f32]) -> Vec<Pass> {
    let width = flow.size[0] as usize;
    let mut passes: Vec<Pass> = Vec::new();
    let mut recent = vec![u32::MAX; RECENT_PAIRS];
    let mut offer = |cell: usize, direction: u8| {
        let next = cell.wrapping_add_signed(flow.offsets[usize::from(direction)]);
        let (here, there) = (basins[cell], basins[next]);
        if there == here {
            return;
        }
        let pass = Pass {
            basins: [here, there],
            cell: cell as u32,
            direction,
            height: sort_key(heights[cell]).max(sort_key(heights[next])),
        };
        let slot = &mut recent[pair_slot(here, there)];
        match passes.get_mut(*slot as usize) {
            Some(known) if known.basins == [here, there] || known.basins == [there, here] => {
                if pass.height < known.height {
                    *known = pass;
                }
            }
            _ => {
                *slot = passes.len() as u32;
                passes.push(pass);
            }
        }
    };
    // The first four steps meet each pair of cells once. Unless the map wraps, a step that runs
    // off the end of a row joins two edge cells, and those are all in the drained basin.
    let wraps = flow.spacing.wraps();
    let is_at_seam = |cell: usize| wraps && (cell + 1) % width < 2;
    for (cell, window) in basins.windows(width + 2).enumerate() {
        let around = [
            window[1],
            window[width + 1],
            window[width],
            window[width - 1],
        ];
        if around != [window[0]; 4] && !is_at_seam(cell) {
            (0..4).for_each(|direction| offer(cell, direction));
        }
    }
    for first in (0..basins.len() - width).step_by(width).filter(|_| wraps) {
        for x in [0, width - 1] {
            (0..4).for_each(|way| offer(first + x, from_column(way, x, width)));
        }
    }
    passes
}

fn pair_slot(a: u32, b: u32) -> usize {
    let mixed = a.min(b).wrapping_mul(0x9E37_79B1) ^ a.max(b).wrapping_mul(0x85EB_CA6B);
    (mixed >> 16) as usize % RECENT_PAIRS
}

/// Where each basin's passes start in the second array, and the passes' indices.
fn passes_by_basin(passes: &[Pass], basin_count: usize) -> (Vec<u32>, Vec<u32>) {
    let mut starts = vec![0u32; basin_count + 1];
    for basin in passes.iter().flat_map(|pass| pass.basins) {
        starts[basin as usize] += 1;
    }
    for basin in 0..basin_count {
        starts[basin + 1] += starts[basin];
    }
    // Each start now marks an end, and counts back down as its basin is filled in.
    let mut entries = vec![0; passes.len() * 2];
    for (index, pass) in passes.iter().enumerate().rev() {
        for basin in pass.basins {
            starts[basin as usize] -= 1;
            entries[starts[basin as usize] as usize] = index as u32;
        }
    }
    (starts, entries)
}

/// Makes the basin on one `side` of `pass` drain over it.
fn spill(flow: &mut Flow, pass: Pass, side: usize) {
    let opposite = |direction: u8| direction ^ (ACROSS / 2);
    let step =
        |cell: usize, direction: u8| cell.wrapping_add_signed(flow.offsets[usize::from(direction)]);
    let (mut cell, mut way_out) = (pass.cell as usize, pass.direction);
    if side == 1 {
        (cell, way_out) = (step(cell, way_out), opposite(way_out));
    }
    loop {
        let way_down = std::mem::replace(&mut flow.directions[cell], way_out);
        if way_down == PIT {
            return;
        }
        (cell, way_out) = (step(cell, way_down), opposite(way_down));
    }
}
