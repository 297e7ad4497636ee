//! `downhill`: rivers never rise and never lose water, and they lie on the ground.

use std::collections::BTreeMap;

use seastack_audit::Measurement;
use seastack_audit::glam::DVec3;
use seastack_world_format::water::{LAKE, RIVER, SEA};

use super::LEVEL_TOLERANCE;
use crate::written::World;

/// The share of its discharge that a river may seem to lose, by rounding to 32 bits.
const DISCHARGE_TOLERANCE: f64 = 1e-4;

pub(super) fn measure(world: &World, levels: &[f32]) -> Vec<Measurement> {
    let mut rises = Measurement::faults("steps on which a river rises");
    let mut losses = Measurement::faults("places where a river loses water");
    let mut strays = Measurement::faults("river points off the ground or off the water mask");
    // The water that arrives at each cell where a reach ends or starts, and the water that leaves.
    let mut junctions: BTreeMap<usize, [f64; 2]> = BTreeMap::new();

    for reach in &world.reaches {
        let (points, facts) = (&reach.geometry.coordinates, &reach.properties);
        let name = format!("river {}", facts.river);
        let cell_of = |point: &[f64; 3]| world.cell_at([point[0], point[1]]);
        for pair in points.windows(2).filter(|pair| pair[1][2] > pair[0][2]) {
            rises.fault(&name, pair[1].into());
        }
        for point in points {
            if !cell_of(point)
                .is_some_and(|cell| lies_on_water(world, levels, cell, point[2] as f32))
            {
                strays.fault(&name, (*point).into());
            }
        }
        if loses(facts.discharge_in_m3s, facts.discharge_out_m3s) {
            losses.fault(&name, points.first().map_or(DVec3::ZERO, |&top| top.into()));
        }
        if let Some(top) = points.first().and_then(cell_of) {
            junctions.entry(top).or_default()[1] += facts.discharge_in_m3s;
        }
        if let Some(foot) = points.last().and_then(cell_of) {
            junctions.entry(foot).or_default()[0] += facts.discharge_out_m3s;
        }
    }

    for (cell, [arriving, leaving]) in junctions {
        let may_end = !world.land.cells()[cell]
            || world.is_in_closed_lake(cell)
            || world.lattice.is_at_margin(&world.land, cell);
        if loses(arriving, leaving) && !(may_end && leaving == 0.0) {
            losses.fault("junction", world.position(cell));
        }
    }
    vec![rises, losses, strays]
}

fn loses(above: f64, below: f64) -> bool {
    below < above * (1.0 - DISCHARGE_TOLERANCE)
}

/// Whether a river's `surface` is that of the water in `cell`.
fn lies_on_water(world: &World, levels: &[f32], cell: usize, surface: f32) -> bool {
    let is_at = |level: f32| (level - surface).abs() <= LEVEL_TOLERANCE;
    match world.water.cells()[cell] {
        SEA => is_at(0.0),
        LAKE => is_at(world.water_levels[cell]),
        RIVER => is_at(world.water_levels[cell]) && is_at(levels[cell]),
        _ => false,
    }
}
