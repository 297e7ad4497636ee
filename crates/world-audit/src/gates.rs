//! The gates, by code. Positions in their reports are longitude, latitude and metres.

mod biomes;
mod drainage;
mod lakes;
mod rivers;
mod shape;
mod sketch;

use std::path::Path;

use rayon::prelude::*;
use seastack_audit::glam::DVec3;
use seastack_audit::{GateId, Measurement, Report, Verdict};

use crate::routing::flood;
use crate::written::World;
use crate::{Manifest, Stage};

const MANIFEST: GateId = GateId::new("manifest", 40);
const COAST: GateId = GateId::new("coast", 41);
const DRAINAGE: GateId = GateId::new("drainage", 42);
const DOWNHILL: GateId = GateId::new("downhill", 43);
const RIVER_NETWORK: GateId = GateId::new("river-network", 44);
const LAKES: GateId = GateId::new("lakes", 45);
const BIOMES: GateId = GateId::new("biomes", 47);
const SKETCH: GateId = GateId::new("sketch", 58);

/// The gates on the terrain.
pub(crate) const GATES: &[GateId] = &[
    COAST,
    DRAINAGE,
    DOWNHILL,
    RIVER_NETWORK,
    LAKES,
    BIOMES,
    SKETCH,
];

/// Two heights within this many metres are one. 32-bit floats step by 1 mm at 8,192 m.
const LEVEL_TOLERANCE: f32 = 0.002;

/// Holds when every product is listed, and every listed file is there with its hash.
pub(crate) fn manifest(folder: &Path, manifest: Option<&Manifest>) -> Verdict {
    let mut unlisted = Measurement::faults("products that are not listed");
    let mut changed = Measurement::faults("listed files that are missing or changed");
    let Some(manifest) = manifest else {
        changed.fault(Manifest::NAME, DVec3::ZERO);
        return Verdict::new(&MANIFEST, [changed]);
    };
    let parts = Stage::PARTS.iter().rposition(|part| manifest.has_any(part));
    let stages = Stage::PARTS[..=parts.unwrap_or(0)]
        .iter()
        .copied()
        .flatten();
    for &product in stages.flat_map(|stage| stage.products) {
        if !manifest.lists(product) {
            unlisted.fault(product, DVec3::ZERO);
        }
    }
    let broken: Vec<_> = manifest
        .files
        .par_iter()
        .filter(|file| !file.is_intact(folder))
        .collect();
    for file in broken {
        changed.fault(&file.path, DVec3::ZERO);
    }
    Verdict::new(&MANIFEST, [changed, unlisted])
}

pub(crate) fn measure_all(world: &World, report: &mut Report) {
    let water_gates = || {
        // The height to which water would stand on each cell, worked out from the ground alone.
        let levels = flood(world.lattice, &world.heights, &world.land, |cell| {
            world.is_in_closed_lake(cell)
        })
        .levels;
        [
            Verdict::new(&DRAINAGE, drainage::measure(world, &levels)),
            Verdict::new(&DOWNHILL, rivers::measure(world, &levels)),
            Verdict::new(&LAKES, lakes::measure(world, &levels)),
            Verdict::new(&BIOMES, biomes::measure(world)),
        ]
    };
    let (verdicts, ()) = rayon::join(water_gates, || {
        shape::coast(world, report);
        shape::river_network(world, report);
        report.add(match sketch::measure(world) {
            checks if checks.is_empty() => {
                Verdict::skipped(&SKETCH, "the world holds no picture of its land")
            }
            checks => Verdict::new(&SKETCH, checks),
        });
    });
    for verdict in verdicts {
        report.add(verdict);
    }
    let no_data = world
        .heights
        .cells()
        .iter()
        .filter(|height| height.is_nan());
    report.set_fact("land_cells", world.land_cells().count());
    report.set_fact("nodata_cells", no_data.count());
    report.set_fact("lakes", world.lakes.len());
}
