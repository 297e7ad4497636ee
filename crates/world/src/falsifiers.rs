//! Deliberate defects, each of which trips one of the world's gates.

pub(crate) mod design;
mod relief;
pub(crate) mod settlement;
pub(crate) mod tiles;

use seastack_audit::{Claim, Falsifier};
use seastack_terrain::{Biome, Relief, WaterKind};

use crate::writer::Job;
use crate::{World, WorldError};

/// These change the heights, and the later stages run on the result.
pub(crate) const OF_RELIEF: &[Falsifier<Relief>] = &[
    Falsifier::new(
        "round-coast",
        "coast",
        "Sink all the land but a disc",
        relief::round_coast,
    ),
    Falsifier::new(
        "ellipse-lake",
        "coast",
        "Dig a lake in the shape of an ellipse",
        relief::ellipse_lake,
    ),
    Falsifier::new(
        "filled-noise",
        "river-network",
        "Put noise on a dome in place of the relief, and fill its pits",
        relief::filled_noise,
    ),
    Falsifier::new(
        "breached-noise",
        "river-network",
        "Put noise on a dome in place of the relief, and breach its pits",
        relief::breached_noise,
    ),
    Falsifier::new(
        "smooth-dome",
        "river-network",
        "Erode a smooth dome in place of the relief",
        relief::smooth_dome,
    ),
];

/// These change the finished world.
pub(crate) const OF_WORLD: &[Falsifier<World>] = &[
    Falsifier::new(
        "dry-pit",
        "drainage",
        "Sink one dry cell below all its neighbours",
        dry_pit,
    ),
    Falsifier::new(
        "uphill-river",
        "downhill",
        "Lift one point of a river above the last",
        uphill_river,
    ),
    Falsifier::new(
        "leaky-river",
        "downhill",
        "Take a twentieth of a river's water at a confluence",
        leaky_river,
    ),
    Falsifier::new(
        "tilt-lake",
        "lakes",
        "Lower one cell of a lake's surface by 10 cm",
        tilt_lake,
    ),
    Falsifier::new(
        "fallback-biome",
        "biomes",
        "Make the wettest dry cell a desert",
        fallback_biome,
    ),
];

/// These change what is written.
pub(crate) const OF_JOBS: &[Falsifier<Vec<Job>>] = &[Falsifier::new(
    "lose-product",
    "manifest",
    "Leave ridges.geojson out",
    |jobs| jobs.retain(|&(stage, _)| stage != "ridges"),
)];

/// What each of the world's falsifiers promises.
pub fn falsifiers() -> Vec<Claim> {
    let claims = OF_JOBS.iter().map(Falsifier::claim);
    let claims = claims.chain(OF_RELIEF.iter().map(Falsifier::claim));
    claims
        .chain(OF_WORLD.iter().map(Falsifier::claim))
        .chain(settlement::falsifiers())
        .chain(tiles::falsifiers())
        .chain(design::falsifiers())
        .collect()
}

pub(crate) fn check(flag: Option<&str>) -> Result<(), WorldError> {
    let flags: Vec<&str> = falsifiers().iter().map(|claim| claim.flag).collect();
    match flag.filter(|flag| !flags.contains(flag)) {
        Some(flag) => Err(WorldError::recipe(format!(
            "{flag:?} is not a falsifier; use one of {}",
            flags.join(", ")
        ))),
        None => Ok(()),
    }
}

/// The highest cell with only dry land around it, which no river or lake depends on.
fn dry_pit(world: &mut World) {
    let (kinds, heights) = (&world.water.kinds, world.relief.heights());
    let around = |[x, y]: [u32; 2]| {
        seastack_terrain::STEPS
            .map(|[dx, dy]| [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)])
    };
    let is_dry = |cell: [u32; 2]| kinds.get(cell) == Some(&WaterKind::Dry);
    let inland = relief::cells(heights.size())
        .filter(|&cell| is_dry(cell) && around(cell).into_iter().all(is_dry));
    if let Some(pit) = inland.max_by(|&a, &b| heights[a].total_cmp(&heights[b])) {
        let rim = around(pit)
            .map(|cell| heights[cell])
            .into_iter()
            .fold(f32::MAX, f32::min);
        relief::edit(&mut world.relief, |heights| heights[pit] = rim - 1.0);
    }
}

fn uphill_river(world: &mut World) {
    let mut reaches = world.water.reaches.iter();
    if let Some(reach) = reaches.find(|reach| !reach.is_in_lake && reach.cells.len() > 2) {
        let surface = world.water.surface.cells_mut();
        surface[reach.cells[1] as usize] = surface[reach.cells[0] as usize] + 0.1;
    }
}

fn leaky_river(world: &mut World) {
    let reaches = &mut world.water.reaches;
    let greatest = (0..reaches.len())
        .max_by(|&a, &b| reaches[a].discharge[0].total_cmp(&reaches[b].discharge[0]));
    if let Some(greatest) = greatest {
        reaches[greatest].discharge[0] *= 0.95;
    }
}

/// The cell is the one with the least current, which is off the line of any river.
fn tilt_lake(world: &mut World) {
    let discharge = world.water.discharge.cells();
    let cells = world
        .water
        .lakes
        .iter()
        .flat_map(|lake| &lake.cells)
        .map(|&cell| cell as usize);
    if let Some(still) = cells.min_by(|&a, &b| discharge[a].total_cmp(&discharge[b])) {
        world.water.surface.cells_mut()[still] -= 0.1;
    }
}

fn fallback_biome(world: &mut World) {
    let (kinds, climate) = (world.water.kinds.cells(), &world.climate);
    let dry = (0..kinds.len()).filter(|&cell| kinds[cell] == WaterKind::Dry);
    if let Some(wettest) = dry.max_by(|&a, &b| climate.moisture(a).total_cmp(&climate.moisture(b)))
    {
        world.cover.biomes.cells_mut()[wettest] = Biome::Desert;
    }
}
