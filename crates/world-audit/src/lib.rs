//! Gates that measure a written world.
//!
//! ```
//! use seastack_world_audit::{Grid2, coast_dimension};
//!
//! // A straight coast has a dimension of 1, and would fail the gate `coast`.
//! let land = Grid2::from_fn([128, 129], |[x, _]| x < 50);
//! let dimension = coast_dimension(&land, &land.map(|is_land| !is_land));
//! assert!((dimension.unwrap() - 1.0).abs() < 1e-9);
//! ```
//!
//! [`audit_world`] runs every gate on a folder, and [`Manifest`] is the list of what it holds.
//!
//! This crate never sees a generator. It reads the files, and does its own flooding and routing.

mod fit;
mod gates;
mod ground;
mod outline;
mod pyramid;
mod realism;
mod routing;
mod settlement;
mod wrap;
mod written;

use std::path::Path;

use seastack_audit::{GateId, Verdict};
use seastack_world_format::file;

pub use ground::{GroundPromise, audit_ground};
pub use outline::coast_dimension;
pub use realism::{Realism, measure_realism};
pub use seastack_audit::Report;
pub use seastack_grid::Grid2;
pub use seastack_world_format::{
    Manifest, Place, Product, ReadError as WorldAuditError, Source, Stage, StageRecord,
};

/// Whether `folder` holds a world, finished or not.
pub fn is_world(folder: &Path) -> bool {
    let holds = |name: &str| folder.join(name).is_file();
    holds(Manifest::UNFINISHED)
        || (holds(file::HEIGHT) && holds(file::WATER))
        || matches!(Manifest::read(folder), Ok(Some(_)))
}

/// Measures the world in `folder` against every gate.
///
/// A missing manifest or product is no error: it fails the gate `manifest`.
pub fn audit_world(folder: &Path) -> Result<Report, WorldAuditError> {
    let mut report = Report::new(folder.display().to_string(), "world");
    let manifest = Manifest::read(folder)?;
    report.add(gates::manifest(folder, manifest.as_ref()));
    let every_gate = [
        gates::GATES,
        settlement::GATES,
        pyramid::GATES,
        &[wrap::WRAP],
    ]
    .concat();
    let Some(manifest) = manifest else {
        skip(&mut report, &every_gate, "the world is unfinished");
        return Ok(report);
    };
    report.set_fact("seed", manifest.seed);
    report.set_fact("recipe_version", manifest.recipe_version);
    report.set_fact("size", manifest.size.to_vec());
    report.set_fact("cell_m", manifest.place.cell_metres.to_vec());
    report.notes.clone_from(&manifest.notes);

    let is_intact = report.ok;
    match measure(folder, &manifest, &mut report) {
        Ok(()) => {}
        Err(error) if is_intact => return Err(error),
        Err(error) => skip(&mut report, &every_gate, &error.to_string()),
    }
    Ok(report)
}

fn measure(folder: &Path, manifest: &Manifest, report: &mut Report) -> Result<(), WorldAuditError> {
    let world = written::World::read(folder, manifest)?;
    gates::measure_all(&world, report);
    if manifest.has_any(Stage::REALMS) {
        settlement::measure(folder, manifest, &world, report)?;
    } else {
        skip(report, settlement::GATES, "the world has no realms");
        report.add(wrap::verdict(&world, None, |_| false));
    }
    if manifest.has_any(Stage::TILES) {
        pyramid::measure(folder, manifest, &world, report)?;
    } else {
        skip(report, pyramid::GATES, "the world has no tiles");
    }
    Ok(())
}

/// Marks as skipped those of the gates that have no verdict yet.
fn skip(report: &mut Report, gates: &[GateId], why: &str) {
    for gate in gates {
        let skipped = Verdict::skipped(gate, why);
        if report.gates.iter().all(|verdict| verdict.id != skipped.id) {
            report.add(skipped);
        }
    }
}
