//! How many people each region feeds.

use std::collections::BTreeSet;

use seastack_terrain::{Biome, Seed};

use super::{Politics, Rank};
use crate::Terrain;

/// People on a square kilometre of the best farmland, as in western Europe around 1300.
const DENSITY: f64 = 45.0;
/// What the people of a province's seat, and of a realm's capital, are multiplied by.
const DRAWS: [(Rank, f64); 2] = [(Rank::Province, 1.3), (Rank::Realm, 1.8)];
/// A pinned town has at least this many people, wherever it stands.
const OUTPOST: u64 = 50;

/// Gives each region its fertility and its population. `sites` has the cells of the pins.
pub(super) fn count(seed: Seed, terrain: &Terrain, politics: &mut Politics, sites: &[u32]) {
    // For each location: its firm cells, those that are fertile, and the sum of their fertility.
    let mut sums = vec![[0u64; 3]; politics.locations.len() + 1];
    for (cell, &id) in politics
        .ids
        .cells()
        .iter()
        .enumerate()
        .filter(|&(cell, _)| terrain.is_firm(cell))
    {
        let (sum, fertility) = (&mut sums[id as usize], u64::from(terrain.fertility[cell]));
        *sum = [sum[0] + 1, sum[1] + fertility.min(1), sum[2] + fertility];
    }
    let location_at = |cell: u32| politics.ids.cells()[cell as usize] as usize;
    let mut draws = vec![1.0; sums.len()];
    for (rank, draw) in DRAWS {
        politics
            .regions(rank)
            .iter()
            .for_each(|region| draws[location_at(region.seat)] *= draw);
    }
    let mut people = vec![0; sums.len()];
    sites
        .iter()
        .for_each(|&site| people[location_at(site)] = OUTPOST);
    let square_kilometres = terrain.relief.spacing().area() / 1e6;
    for (id, location) in (1..).zip(&politics.locations) {
        let [firm, fertile, fertility] = sums[id];
        if 2 * fertile > firm && location.biome != Biome::Glacier {
            // By the seat, so that a pinned town keeps its luck.
            let luck = seed
                .index(location.seat.into())
                .stream("luck")
                .range(0.8..1.25);
            let fed = DENSITY * square_kilometres * fertility as f64 / 255.0;
            people[id] = people[id].max((fed * draws[id] * luck).ceil() as u64);
        }
    }

    let pinned = BTreeSet::from_iter(sites);
    for rank in Rank::ALL {
        let mut totals = vec![[0u64; 3]; politics.regions(rank).len() + 1];
        for id in 1..sums.len() {
            let total = &mut totals[politics.holder(rank, id as u32) as usize];
            *total = [
                total[0] + sums[id][0],
                total[1] + sums[id][2],
                total[2] + people[id],
            ];
        }
        let regions = [
            &mut politics.locations,
            &mut politics.provinces,
            &mut politics.realms,
        ];
        for (region, &[firm, fertility, people]) in
            regions[rank as usize].iter_mut().zip(&totals[1..])
        {
            region.fertility = (fertility as f64 / (255 * firm.max(1)) as f64) as f32;
            region.population = people;
            region.is_pinned = pinned.contains(&region.seat);
        }
    }
}
