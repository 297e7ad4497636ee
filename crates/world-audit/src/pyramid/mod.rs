//! The gates on a world's tile pyramid, and on the samples of deep tiles that it comes with.
//!
//! Positions in their reports are those of the tiles: metres east, north and up.

mod cover;
mod levels;
mod raster;
mod ribbons;
mod seabed;
mod seams;
mod shores;
mod tile;
mod tile_error;
mod tileset;

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;
use seastack_audit::glam::DVec3;
use seastack_audit::{GateId, Limit, Measurement, Report, Verdict};
use seastack_world_format::file;
use serde_json::Value;

use crate::written::{World, read};
use crate::{Manifest, WorldAuditError};
use tile::{Ground, Tile};
use tileset::{Entry, Id};

const SEABED: GateId = GateId::new("seabed", 46);
const RIBBONS: GateId = GateId::new("ribbons", 52);
const LEVELS: GateId = GateId::new("levels", 55);
const SEAMS: GateId = GateId::new("seams", 56);
const TILE_ERROR: GateId = GateId::new("tile-error", 57);
const SHORES: GateId = GateId::new("shores", 64);

/// The gates, which are skipped together in a world without these stages.
pub(crate) const GATES: &[GateId] = &[SEABED, RIBBONS, LEVELS, SEAMS, TILE_ERROR, SHORES];

/// One quantity that a gate limits.
struct Check {
    what: &'static str,
    /// The most that it may be; `None` if it counts faults.
    most: Option<f64>,
}

impl Check {
    const fn at_most(what: &'static str, most: f64) -> Self {
        let most = Some(most);
        Self { what, most }
    }

    const fn faults(what: &'static str) -> Self {
        let most = None;
        Self { what, most }
    }
}

/// The worst sample of each check on one tile.
#[derive(Default)]
struct Findings(Vec<(&'static Check, DVec3, f64)>);

impl Findings {
    fn record(&mut self, check: &'static Check, at: DVec3, value: f64) {
        match self.0.iter_mut().find(|known| std::ptr::eq(known.0, check)) {
            Some(known) if value > known.2 || value.is_nan() => (known.1, known.2) = (at, value),
            Some(_) => {}
            None => self.0.push((check, at, value)),
        }
    }

    fn require(&mut self, check: &'static Check, at: DVec3, holds: bool) {
        if !holds {
            self.record(check, at, 1.0);
        }
    }
}

/// The ground of every tile that has a mesh.
struct Pyramid {
    grounds: BTreeMap<Id, Ground>,
    /// The level that has the world's own cells.
    finest: u8,
}

impl Pyramid {
    /// From the parent up to level 0.
    fn ancestors(&self, id: Id) -> impl Iterator<Item = &Ground> {
        let ids = std::iter::successors(id.parent(), |id| id.parent());
        ids.filter_map(|id| self.grounds.get(&id))
    }
}

/// Adds a verdict for each gate. An error means that a file cannot be read.
pub(crate) fn measure(
    folder: &Path,
    manifest: &Manifest,
    world: &World,
    report: &mut Report,
) -> Result<(), WorldAuditError> {
    let mut found: Vec<(String, Findings)> = Vec::new();
    let mut entries = tileset::read(folder, file::TILESET, &mut found)?;
    let written = entries.len();
    let finest = entries
        .iter()
        .map(|entry| entry.id.level)
        .max()
        .unwrap_or(0);
    let paths = manifest.files.iter().map(|file| file.path.as_str());
    for sample in
        paths.filter(|path| path.starts_with(file::TILES) && path.ends_with(file::TILESET))
    {
        entries.extend(tileset::read(folder, sample, &mut found)?);
    }

    let [east_west, north_south] = world.place.cell_metres;
    let alone = |entry: &Entry| {
        let side = east_west.max(north_south) * scale(finest, entry.id.level);
        let (tile, mut findings) = (Tile::read(folder, entry, side)?, Findings::default());
        seabed::measure(&tile, &mut findings);
        ribbons::measure(&tile, &mut findings);
        shores::measure(&tile.ground, finest, &mut findings);
        seams::measure_faces(&tile, &mut findings);
        Ok((tile.ground, findings))
    };
    let with_mesh = entries.par_iter().filter(|entry| entry.glb.is_some());
    let tiles: Vec<Result<_, WorldAuditError>> = with_mesh.map(alone).collect();
    let mut grounds = BTreeMap::new();
    for tile in tiles {
        let (ground, findings) = tile?;
        found.push((ground.id.to_string(), findings));
        grounds.entry(ground.id).or_insert(ground);
    }

    let pyramid = Pyramid { grounds, finest };
    found.par_extend(pyramid.grounds.par_iter().map(|(id, ground)| {
        let mut findings = Findings::default();
        levels::measure(&pyramid, ground, world, &mut findings);
        seams::measure(&pyramid, ground, &mut findings);
        tile_error::measure(&pyramid, ground, &mut findings);
        (id.to_string(), findings)
    }));
    levels::measure_whole(&pyramid, world, &mut found);

    let about: Value = read(folder, file::PYRAMID, |bytes| {
        serde_json::from_slice(bytes).map_err(|error| format!("{error}; make the world again"))
    })?;
    let has_banks = about["version"].as_u64() >= Some(shores::FIRST_VERSION.into());
    if !has_banks {
        report.add(Verdict::skipped(&SHORES, "its tiles are older than banks"));
    }
    let of_shores = has_banks.then_some((SHORES, shores::CHECKS));
    for (gate, checks) in [
        (SEABED, seabed::CHECKS),
        (RIBBONS, ribbons::CHECKS),
        (LEVELS, levels::CHECKS),
        (SEAMS, seams::CHECKS),
        (TILE_ERROR, tile_error::CHECKS),
    ]
    .into_iter()
    .chain(of_shores)
    {
        report.add(Verdict::new(
            &gate,
            checks.iter().filter_map(|check| measurement(check, &found)),
        ));
    }
    report.set_fact("tiles", written);
    report.set_fact(
        "deep_tiles",
        entries
            .iter()
            .filter(|entry| entry.id.level > finest)
            .count(),
    );
    Ok(())
}

/// `None` for a quantity that this world has no case of, such as seams in a world of one tile.
fn measurement(check: &Check, found: &[(String, Findings)]) -> Option<Measurement> {
    let all = found
        .iter()
        .flat_map(|(part, findings)| findings.0.iter().map(move |sample| (part, sample)));
    let mut samples = all
        .filter(|(_, sample)| std::ptr::eq(sample.0, check))
        .peekable();
    let Some(most) = check.most else {
        let mut faults = Measurement::faults(check.what);
        samples.for_each(|(part, sample)| faults.fault(part, sample.1));
        return Some(faults);
    };
    samples.peek()?;
    let mut measurement = Measurement::new(check.what, Limit::at_most(most));
    samples.for_each(|(part, sample)| measurement.record(part, sample.1, sample.2));
    Some(measurement)
}

/// The side of a cell of `level`, in the cells of the level `finest`.
fn scale(finest: u8, level: u8) -> f64 {
    libm::ldexp(1.0, i32::from(finest) - i32::from(level))
}
