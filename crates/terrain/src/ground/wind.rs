//! Courses that wind and join, where smooth ground would let water run in ruled lines.

use seastack_grid::Grid2;
use seastack_procgen::smoothstep;

use super::drain::breach;
use super::level::Level;
use super::raster::{slopes, update};
use crate::cells::{STEPS, par_cells};
use crate::field::blur;
use crate::flow::Flow;

/// Wears a shallow swale along a winding course for each stream, which water then keeps to.
pub(super) fn wear_swales(level: &mut Level, old: Flow) {
    /// The cells that drain to the head of a swale, and to one of the full depth.
    const CELLS: [f32; 2] = [15.0, 300.0];
    /// Its depth over the fall across a cell, and the slopes between which that fall is taken.
    const DEPTH: f32 = 2.5;
    const SLOPES: [f32; 2] = [0.01, 0.12];
    /// The most metres that a level wears. A deeper swale would be a valley.
    const DEEPEST: f32 = 1.5;
    let share = smoothstep(0.0, 0.5, level.source.settings.strength as f32);
    if level.is_last() {
        roughen(level, share);
    }
    let flow = winding_flow(level, old);
    breach(level, &flow);
    let mut depths = level.drained(&flow);
    let steepness = blur(&slopes(&level.heights, level.spacing), 2.0);
    update(&mut depths, |cell, drained| {
        let slope = steepness.cells()[cell];
        let grown = smoothstep(CELLS[0].sqrt(), CELLS[1].sqrt(), drained.sqrt());
        let full = (DEPTH * level.side * slope.clamp(SLOPES[0], SLOPES[1])).min(DEEPEST);
        share * full * grown * smoothstep(0.5, 0.2, slope)
    });
    let mut heights = blur(&depths, 0.7);
    update(&mut heights, |cell, depth| {
        level.heights.cells()[cell] - depth
    });
    level.count_passes(1);
    level.take(heights);
}

/// Adds the hummocks that even the smoothest soil has. They turn the streams that are too small
/// for a swale.
fn roughen(level: &mut Level, share: f32) {
    /// Their height and their wavelength, in cells.
    const HEIGHT: f32 = 0.022;
    const WAVELENGTH: f64 = 4.0;
    let metres = share * HEIGHT * level.side;
    let mut heights = level.noise("hummocks", WAVELENGTH, 1);
    update(&mut heights, |cell, hummock| {
        level.heights.cells()[cell] + metres * hummock
    });
    level.take(heights);
}

/// The drainage, with water swung from side to side and drawn towards the streams of `old`.
fn winding_flow(level: &Level, old: Flow) -> Flow {
    /// The length in cells of the longest bends, and how hard they swing the water.
    const BENDS: f64 = 16.0;
    const SWING: f32 = 3.5;
    /// The cells over which a stream draws others, and how hard.
    const REACH: f32 = 5.0;
    const PULL: f32 = 3.0;
    /// The least weight of a way down.
    const LEAST: f32 = 0.05;
    let mut streams = level.drained(&old);
    drop(old);
    update(&mut streams, |_, drained| drained.sqrt().max(4.0));
    let streams = blur(&streams, REACH);
    let columns = level.size[0] as usize;
    let [east, south] = [("swing east", 1), ("swing south", columns)].map(|(name, stride)| {
        let (swing, near) = (level.noise(name, BENDS, 2), streams.cells());
        par_cells(level.size, |cell| {
            let (back, on) = (
                cell.saturating_sub(stride),
                (cell + stride).min(near.len() - 1),
            );
            SWING * swing.cells()[cell] + PULL * (near[on] - near[back]) / near[cell]
        })
    });
    drop(streams);
    let ways = STEPS.map(|[x, y]| [x, y].map(|part| part as f32 / ((x * x + y * y) as f32).sqrt()));
    Flow::weighted(
        &level.heights,
        Some(&level.outlets),
        level.spacing,
        |cell| {
            let lean = [&east, &south].map(|part: &Grid2<f32>| part.cells()[cell]);
            ways.map(|way| (1.0 + way[0] * lean[0] + way[1] * lean[1]).max(LEAST))
        },
    )
}
