//! `drainage`: all land drains to the sea, off the map, or to a closed lake in a dry climate.

use seastack_audit::glam::DVec3;
use seastack_audit::{Limit, Measurement};
use seastack_world_format::water::{LAKE, SEA};

use super::LEVEL_TOLERANCE;
use crate::routing::STEPS;
use crate::written::World;

/// Rain over evaporation in a dry land, as the United Nations draws the line.
const DRY_CLIMATE: Limit = Limit::at_most(0.65);
const CLOSED_SHARE: Limit = Limit::at_most(0.25);

/// Where the water of a cell ends.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Unknown,
    /// It is on the path that is being followed.
    Pending,
    Leaves,
    ClosedLake,
    /// It stops, climbs or goes round in a loop.
    Lost,
}

pub(super) fn measure(world: &World, levels: &[f32]) -> Vec<Measurement> {
    let fates = follow_flow(world, levels);
    let mut lost = Measurement::faults("land cells whose water stops, climbs or loops");
    let mut pits = Measurement::faults("cells in a depression that holds no lake");
    let mut balances = vec![(0.0, 0.0, 0); world.lakes.len()];
    let (mut land_cells, mut closed_cells) = (0, 0);
    for cell in world.land_cells() {
        land_cells += 1;
        closed_cells += u32::from(fates[cell] == Fate::ClosedLake);
        if fates[cell] == Fate::Lost {
            lost.fault("land", world.position(cell));
        }
        // A survey has many small pits that are flaws of the data, and its heights are kept.
        let is_pit = levels[cell] > world.heights.cells()[cell] + LEVEL_TOLERANCE;
        if is_pit && world.is_generated && world.water.cells()[cell] != LAKE {
            pits.fault("land", world.position(cell));
        }
        if let Some(lake) = world.lake_at(cell) {
            let (rain, evaporation, _) = balances[lake];
            balances[lake] = (
                rain + f64::from(world.rain[cell]),
                evaporation + world.evaporation(cell),
                cell,
            );
        }
    }

    let share = f64::from(closed_cells) / f64::from(land_cells);
    let closed = Measurement::new("share of land that drains to closed lakes", CLOSED_SHARE);
    let mut measurements = vec![lost, pits, closed.with("land", DVec3::ZERO, share)];
    if world.lakes.iter().any(|lake| lake.closed) {
        let mut dryness = Measurement::new("rain over evaporation on a closed lake", DRY_CLIMATE);
        for (lake, (rain, evaporation, cell)) in world
            .lakes
            .iter()
            .zip(balances)
            .filter(|(lake, _)| lake.closed)
        {
            dryness.record(
                &format!("lake {}", lake.id),
                world.position(cell),
                rain / evaporation,
            );
        }
        measurements.push(dryness);
    }
    measurements
}

/// Follows the written directions from every land cell, over the audit's own water levels.
fn follow_flow(world: &World, levels: &[f32]) -> Vec<Fate> {
    let next_or_end = |cell: usize| match world.flow[cell] {
        _ if world.is_in_closed_lake(cell) => Err(Fate::ClosedLake),
        0 if world.lattice.is_at_margin(&world.land, cell) => Err(Fate::Leaves),
        code if code.is_power_of_two() => {
            match world.lattice.moved(cell, STEPS[code.ilog2() as usize]) {
                Some(next) if world.water.cells()[next] == SEA && levels[next] <= 0.0 => {
                    Err(Fate::Leaves)
                }
                Some(next) if world.land.cells()[next] && levels[next] <= levels[cell] => Ok(next),
                _ => Err(Fate::Lost),
            }
        }
        _ => Err(Fate::Lost),
    };
    let mut fates = vec![Fate::Unknown; levels.len()];
    let mut path = Vec::new();
    for start in world.land_cells() {
        let mut cell = start;
        let fate = loop {
            match fates[cell] {
                Fate::Unknown => fates[cell] = Fate::Pending,
                Fate::Pending => break Fate::Lost,
                known => break known,
            }
            path.push(cell);
            match next_or_end(cell) {
                Ok(next) => cell = next,
                Err(end) => break end,
            }
        };
        path.drain(..).for_each(|cell| fates[cell] = fate);
    }
    fates
}
