//! `features`: each stands, with all of its footprint, where its kind can.

use seastack_audit::Measurement;
use seastack_world_format::water::{DRY, LAKE, RIVER, SEA};

use super::shapes::{covered, ring};
use super::written::{Settled, spot};
use crate::written::World;

/// From this weight, out of 255, ground is wooded or waterlogged.
const DENSE: u8 = 128;

pub(super) fn measure(world: &World, settled: &Settled) -> Vec<Measurement> {
    let mut misplaced = Measurement::faults("features on ground that cannot hold them");
    let mut adrift = Measurement::faults("features outside their own footprint or location");
    for feature in &settled.features {
        let place = &feature.properties;
        let name = format!("{} {}", place.kind, place.id);
        let cells: Vec<usize> = covered(world, &feature.geometry.coordinates).collect();
        let is_at_home = |cell: usize| {
            cells.contains(&cell) && settled.ranks[0].ids.cells()[cell] == place.location
        };
        if !world.cell_at(place.at).is_some_and(is_at_home) {
            adrift.fault(&name, spot(&place.at));
        }
        if let Some(&cell) = cells
            .iter()
            .find(|&&cell| !can_hold(world, settled, &place.kind, cell))
        {
            misplaced.fault(&name, world.position(cell));
        }
    }
    vec![misplaced, adrift]
}

fn can_hold(world: &World, settled: &Settled, kind: &str, cell: usize) -> bool {
    let (water, heights) = (world.water.cells(), world.heights.cells());
    let is_beside = |wet: u8| world.lattice.sides(cell).any(|next| water[next] == wet);
    let around = || ring(world, cell, 1).into_iter().flatten();
    // The ground is higher on two sides, and no higher on the two between them.
    let is_saddle = |reach: i32| {
        let is_higher =
            ring(world, cell, reach).map(|next| next.map(|next| heights[next] > heights[cell]));
        !is_higher.contains(&None)
            && (0..8)
                .filter(|&at| is_higher[at] != is_higher[(at + 1) % 8])
                .count()
                >= 4
    };
    [DRY, RIVER].contains(&water[cell])
        && match kind {
            "harbour" => is_beside(SEA),
            "landing" => is_beside(LAKE),
            "bridge" | "ford" => water[cell] == RIVER,
            "pass" => is_saddle(1) && is_saddle(2),
            "peak" => !around().any(|next| heights[next] > heights[cell]),
            "wood" => settled.forest.cells()[cell] >= DENSE,
            "fen" => settled.wetland.cells()[cell] >= DENSE,
            "shore" => around().any(|next| water[next] == SEA),
            _ => false,
        }
}
