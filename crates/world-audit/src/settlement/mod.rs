//! The gates on a world's realms, names, routes and labels.

mod features;
mod labels;
mod names;
mod neighbours;
mod ownership;
mod people;
mod pins;
mod routes;
mod shapes;
mod written;

use std::path::Path;

use rayon::prelude::*;
use seastack_audit::{GateId, Measurement, Report, Verdict};

use crate::written::World;
use crate::{Manifest, WorldAuditError};
use written::Settled;

/// The gates, which are skipped together in a world without these stages.
pub(crate) const GATES: &[GateId] = &[
    GateId::new("ownership", 48),
    GateId::new("neighbours", 49),
    GateId::new("names", 50),
    GateId::new("routes", 51),
    GateId::new("features", 53),
    GateId::new("labels", 54),
    GateId::new("pins", 60),
    GateId::new("people", 61),
];

/// How each of [`GATES`] is measured. One that has nothing to measure is skipped.
const MEASURES: [fn(&World, &Settled) -> Vec<Measurement>; 8] = [
    ownership::measure,
    neighbours::measure,
    names::measure,
    routes::measure,
    features::measure,
    labels::measure,
    pins::measure,
    people::measure,
];

/// Adds a verdict for each gate. An error means that a file cannot be read.
pub(crate) fn measure(
    folder: &Path,
    manifest: &Manifest,
    world: &World,
    report: &mut Report,
) -> Result<(), WorldAuditError> {
    let settled = Settled::read(folder, manifest)?;
    let gates = GATES.par_iter().zip(MEASURES);
    let verdicts: Vec<Verdict> = gates
        .map(|(gate, measure)| match measure(world, &settled) {
            checks if checks.is_empty() => Verdict::skipped(gate, "the world has none"),
            checks => Verdict::new(gate, checks),
        })
        .collect();
    verdicts.into_iter().for_each(|verdict| report.add(verdict));
    let is_painted =
        |cell| (0..settled.ranks.len()).any(|level| settled.design.paint(level, cell).is_some());
    report.add(crate::wrap::verdict(
        world,
        Some(settled.ranks[0].ids.cells()),
        is_painted,
    ));

    let ashore = |rank: &written::Rank| rank.rows.iter().filter(|row| !row.is_sea()).count();
    let [locations, provinces, realms] = &settled.ranks;
    report.set_fact("realms", ashore(realms));
    report.set_fact("provinces", ashore(provinces));
    report.set_fact("locations", ashore(locations));
    report.set_fact("sea_provinces", provinces.rows.len() - ashore(provinces));
    let add = |sum: u64, row: &written::Row| Some(sum.saturating_add(row.population?));
    if let Some(people) = realms.rows.iter().try_fold(0, add) {
        report.set_fact("population", people);
    }
    Ok(())
}
