//! Loose ground sliding to its angle of repose, on the processor's widest vectors.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use seastack_grid::Grid2;

use crate::cells::Spacing;

/// The share of an excess fall that crosses a side in a step. Above a quarter it would oscillate.
const RATE: f32 = 0.22;

/// Moves `loose`, the top part of `heights`, wherever the ground is steeper than `repose`.
///
/// The slope is the whole gradient, so that heaps are cones. The outermost cells stay, and loose
/// ground crosses the map's edge as freely as it does the cells beside it.
pub(super) fn slide(
    heights: &mut Grid2<f32>,
    loose: &mut Grid2<f32>,
    repose: &Grid2<f32>,
    spacing: Spacing,
    steps: u32,
) {
    let [columns, rows] = heights.size().map(|side| side as usize);
    let [east_west, north_south] = spacing.metres().map(|side| side.recip() as f32);
    let (mut east, mut south) = (vec![0.0f32; columns * rows], vec![0.0f32; columns * rows]);
    let vectors = Level::new();
    // Rows that are worth a task.
    let batch = (1usize << 15).div_ceil(columns);
    for _ in 0..steps {
        let fields = [heights.cells(), loose.cells(), repose.cells()];
        let fluxes = east
            .par_chunks_mut(columns)
            .zip(south.par_chunks_mut(columns));
        let inner = fluxes
            .enumerate()
            .take(rows - 1)
            .skip(1)
            .with_min_len(batch);
        inner.for_each(|(y, (east, south))| {
            let first = y * columns + 1;
            let (inner, south) = (&mut east[1..columns - 2], &mut south[1..columns - 1]);
            dispatch!(vectors, _ => cross(inner, fields, first, [1, columns], [east_west, north_south]));
            (east[0], east[columns - 2]) = (east[1], east[columns - 3]);
            if y + 2 < rows {
                dispatch!(vectors, _ => cross(south, fields, first, [columns, 1], [north_south, east_west]));
            }
        });
        let ground = heights.cells_mut().par_chunks_mut(columns);
        let ground = ground.zip(loose.cells_mut().par_chunks_mut(columns));
        let inner = ground.enumerate().take(rows - 1).skip(1);
        inner.with_min_len(batch).for_each(|(y, (heights, loose))| {
            let [north, next] = [y - 1, y].map(|y| &south[y.clamp(1, rows - 3) * columns + 1..]);
            let (west, inner) = (&east[y * columns..], 1..columns - 1);
            let layers = [&mut heights[inner.clone()], &mut loose[inner]];
            dispatch!(vectors, _ => gain(layers, [west, &west[1..], north, next]));
        });
    }
}

/// Adds what comes from the west and the north, less what goes east and south.
#[inline(always)]
fn gain([heights, loose]: [&mut [f32]; 2], [west, east, north, south]: [&[f32]; 4]) {
    let (across, down) = (west.iter().zip(east), north.iter().zip(south));
    let layers = heights.iter_mut().zip(loose);
    for ((height, loose), ((west, east), (north, south))) in layers.zip(across.zip(down)) {
        let gain = (west - east) + (north - south);
        *height += gain;
        *loose += gain;
    }
}

/// The metres that pass from each cell of a run, which starts at `first`, to the cell `ahead`.
#[inline(always)]
fn cross(
    out: &mut [f32],
    [heights, loose, repose]: [&[f32]; 3],
    first: usize,
    [ahead, aside]: [usize; 2],
    per_metre: [f32; 2],
) {
    let (count, next) = (out.len(), first + ahead);
    let (here, there) = (&heights[first..][..count], &heights[next..][..count]);
    let (left, next_left) = (
        &heights[first - aside..][..count],
        &heights[next - aside..][..count],
    );
    let (right, next_right) = (
        &heights[first + aside..][..count],
        &heights[next + aside..][..count],
    );
    let (loose_here, loose_there) = (&loose[first..][..count], &loose[next..][..count]);
    let (repose_here, repose_there) = (&repose[first..][..count], &repose[next..][..count]);
    // No branches, so that the compiler can take several cells at once.
    for x in 0..count {
        let fall = here[x] - there[x];
        let along = fall * per_metre[0];
        let across = ((left[x] - right[x]) + (next_left[x] - next_right[x])) * 0.25 * per_metre[1];
        let slope = (along * along + across * across + 1e-12).sqrt();
        let excess = 1.0 - 0.5 * (repose_here[x] + repose_there[x]) / slope;
        let flux = RATE * fall * if excess > 0.0 { excess } else { 0.0 };
        let (most, least) = (0.25 * loose_here[x], -0.25 * loose_there[x]);
        let flux = if flux < most { flux } else { most };
        out[x] = if flux > least { flux } else { least };
    }
}
