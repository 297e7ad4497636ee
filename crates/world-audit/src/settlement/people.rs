//! `people`: each region has a population and a fertility, and ice and bare rock are empty.

use std::collections::{BTreeMap, BTreeSet};

use seastack_audit::Measurement;
use seastack_audit::glam::DVec3;
use seastack_world_format::water::{DRY, RIVER};

use super::written::{Row, Settled, spot};
use crate::written::World;

/// The number of the biome.
const GLACIER: u8 = 3;
/// From this weight of rock and snow, out of 255, ground is bare.
const BARE: u16 = 128;

pub(super) fn measure(world: &World, settled: &Settled) -> Vec<Measurement> {
    let Some(materials) = &settled.materials else {
        return Vec::new();
    };
    let mut stranded =
        Measurement::faults("peopled locations that are mostly ice, bare rock or sea");
    let mut unsound =
        Measurement::faults("regions with no fertility, or with the wrong population");
    let (locations, place) = (&settled.ranks[0], |row: &Row| {
        row.seat.map_or(DVec3::ZERO, |seat| spot(&seat))
    });

    // For each location, its cells that can be lived on, less its other firm ones.
    let mut leads = vec![0i64; locations.rows.len() + 1];
    for (cell, &id) in locations.ids.cells().iter().enumerate() {
        let [rock, _, _, snow] = materials.cells()[cell].map(u16::from);
        if let Some(lead) = leads
            .get_mut(id as usize)
            .filter(|_| [DRY, RIVER].contains(&world.water.cells()[cell]))
        {
            *lead += if world.biomes[cell] == GLACIER || rock + snow >= BARE {
                -1
            } else {
                1
            };
        }
    }
    let pinned = BTreeSet::from_iter(settled.design.pins.iter().map(|pin| Some(pin.at)));
    for (row, &lead) in locations.rows.iter().zip(&leads[1..]) {
        if row.population > Some(0) && lead <= 0 && !pinned.contains(&row.centre) {
            stranded.fault(&locations.part(row.id), place(row));
        }
    }

    let holders: [fn(&Row) -> u32; 3] = [|row| row.id, |row| row.province, |row| row.owner];
    for (rank, holder) in settled.ranks.iter().zip(holders) {
        let mut sums: BTreeMap<u32, u64> = BTreeMap::new();
        for row in &locations.rows {
            let sum = sums.entry(holder(row)).or_default();
            *sum = sum.saturating_add(row.population.unwrap_or(0));
        }
        for row in &rank.rows {
            if row.population != sums.get(&row.id).copied()
                || !row
                    .fertility
                    .is_some_and(|share| (0.0..=1.0).contains(&share))
            {
                unsound.fault(&rank.part(row.id), place(row));
            }
        }
    }
    vec![stranded, unsound]
}
