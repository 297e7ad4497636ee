//! `lakes`: each is level, is held by its shore, and spills at its outlet unless it is closed.

use seastack_audit::Measurement;
use seastack_world_format::water::LAKE;

use super::LEVEL_TOLERANCE;
use crate::written::{Lake, World};

pub(super) fn measure(world: &World, levels: &[f32]) -> Vec<Measurement> {
    let mut uneven = Measurement::faults("lake cells that are off their lake's level, or dry");
    let mut leaks = Measurement::faults("lake cells beside a shore that is too low");
    let mut blocked = Measurement::faults("open lakes that do not spill at their outlet");
    let mut unlisted = Measurement::faults("cells on which the mask and the list of lakes differ");
    let heights = world.heights.cells();
    let name = |lake: &Lake| format!("lake {}", lake.id);

    for cell in 0..heights.len() {
        let lake = world.lake_at(cell).map(|lake| &world.lakes[lake]);
        if lake.is_some() != (world.water.cells()[cell] == LAKE) {
            unlisted.fault("lake", world.position(cell));
        }
        let Some(lake) = lake else { continue };
        let is_level = (world.water_levels[cell] - lake.level_m).abs() <= LEVEL_TOLERANCE;
        if !(is_level && heights[cell] < lake.level_m) {
            uneven.fault(&name(lake), world.position(cell));
        }
        let holds = |&(_, next): &(usize, usize)| {
            world.lake_ids[next] == lake.id || heights[next] >= lake.level_m - LEVEL_TOLERANCE
        };
        if world.lattice.neighbours(cell).filter(holds).count() < 8 {
            leaks.fault(&name(lake), world.position(cell));
        }
    }

    for lake in world.lakes.iter().filter(|lake| !lake.closed) {
        let outlet = lake.outlet.and_then(|degrees| world.cell_at(degrees));
        let spills = |outlet: usize| {
            let is_on_shore = world.lake_ids[outlet] != lake.id
                && world
                    .lattice
                    .neighbours(outlet)
                    .any(|(_, next)| world.lake_ids[next] == lake.id);
            is_on_shore && levels[outlet] <= lake.level_m + LEVEL_TOLERANCE
        };
        if !outlet.is_some_and(spills) {
            blocked.fault(&name(lake), world.position(outlet.unwrap_or(0)));
        }
    }
    vec![uneven, leaks, blocked, unlisted]
}
