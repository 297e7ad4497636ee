//! `coast` and `river-network`: whether the land measures as real land does.

use seastack_audit::glam::DVec3;
use seastack_audit::{GateId, Limit, Measurement, Report, Verdict};
use seastack_world_format::water::{LAKE, SEA};

use super::{COAST, RIVER_NETWORK};
use crate::outline::{coast_dimension, ellipse_overlap};
use crate::realism::measure_with_painted;
use crate::routing::groups;
use crate::written::World;

const DIMENSIONS: [f64; 2] = [1.1, 1.4];
/// A sketch whose own coast has a higher dimension than this leaves no room under the limit.
const RAGGED_SKETCH: f64 = 1.35;
/// An ellipse drawn on a grid overlaps its fitted ellipse by 0.96 or more.
const ELLIPSE_OVERLAP: Limit = Limit::at_most(0.93);
/// A smaller island or lake has too few cells to show a shape.
const LEAST_SHAPED_CELLS: usize = 200;
/// A coast is measured on a map that is at least four of the largest boxes across...
const LEAST_COAST_SIDE: u32 = 128;
/// ...and whose land would fill one.
const LEAST_COAST_CELLS: usize = 1000;
/// With fewer land cells than this, the statistics of real land scatter up to their limits.
const LEAST_NETWORK_CELLS: usize = 20_000;
/// Finer cells than this, in metres, see hillslopes that coarse ones do not, and have wider limits.
const COARSE_CELL: f64 = 500.0;
/// Under this many metres, real ground is smooth between its streams and along its shores.
const FINE_CELL: f64 = 10.0;
/// A painted river winds within this many cells of its line.
const STRAYING: f32 = 2.0;

pub(super) fn coast(world: &World, report: &mut Report) {
    let size = world.size();
    let Some(dimension) = coast_dimension(&world.land, &world.water.map(|&kind| kind == SEA))
    else {
        return report.add(Verdict::skipped(&COAST, "the map has no coast"));
    };
    if size[0].min(size[1]) < LEAST_COAST_SIDE || world.land_cells().count() < LEAST_COAST_CELLS {
        return report.add(Verdict::skipped(
            &COAST,
            "not measured: the map or its land is too small",
        ));
    }
    // What the user drew is not the generator's doing: a coast more ragged than a real one, or an
    // ellipse.
    let outline = world.pictures.outline.as_ref();
    let drawn = outline.and_then(|land| coast_dimension(land, &land.map(|is_land| !is_land)));
    let limit = match drawn {
        Some(drawn) if drawn > RAGGED_SKETCH => Limit::at_least(DIMENSIONS[0]),
        _ => Limit::between(DIMENSIONS[0], DIMENSIONS[1]),
    };
    let mut measurements = vec![Measurement::new("box-counting dimension", limit).with(
        "coast",
        DVec3::ZERO,
        dimension,
    )];
    let is_drawn = |name: &str, cells: &[u32]| {
        outline.is_some_and(|land| {
            name == "land" || cells.iter().any(|&cell| !land.cells()[cell as usize])
        })
    };
    let mainland = groups(size, world.land.cells().to_vec())
        .into_iter()
        .max_by_key(Vec::len);
    let lakes = groups(size, world.water.map(|&kind| kind == LAKE).into_cells());
    let shapes = mainland
        .iter()
        .map(|cells| ("land", cells))
        .chain(lakes.iter().map(|cells| ("lake", cells)));
    let shapes: Vec<_> = shapes
        .filter(|(name, cells)| cells.len() >= LEAST_SHAPED_CELLS && !is_drawn(name, cells))
        .collect();
    if !shapes.is_empty() {
        let mut overlap = Measurement::new("overlap with an ellipse", ELLIPSE_OVERLAP);
        for (name, cells) in shapes {
            overlap.record(
                name,
                world.position(cells[0] as usize),
                ellipse_overlap(cells, size[0]),
            );
        }
        measurements.push(overlap);
    }
    report.set_fact("coast_dimension", dimension);
    report.add(judged(&COAST, world, measurements));
}

pub(super) fn river_network(world: &World, report: &mut Report) {
    let cell_metres = world.place.cell_metres;
    let to_line = (world.pictures.rivers.as_ref()).map(|lines| world.lattice.distances(lines));
    let is_painted = |cell: usize| {
        to_line
            .as_ref()
            .is_some_and(|far| far.cells()[cell] <= STRAYING)
    };
    let realism = measure_with_painted(&world.heights, &world.land, cell_metres, &is_painted);
    let Some(realism) = realism.filter(|realism| realism.land_cells >= LEAST_NETWORK_CELLS) else {
        let why = format!("not measured: there are fewer than {LEAST_NETWORK_CELLS} land cells");
        return report.add(Verdict::skipped(&RIVER_NETWORK, why));
    };
    let is_coarse = (cell_metres[0] * cell_metres[1]).sqrt() >= COARSE_CELL;
    let (ratio, straight) = if is_coarse {
        (0.40, 0.06)
    } else {
        (0.55, 0.10)
    };
    let limited = [
        (
            "river slope ratio",
            realism.river_slope_ratio,
            Limit::at_most(ratio),
        ),
        ("ponded share", realism.ponded_share, Limit::at_most(0.20)),
        (
            "straight share",
            realism.straight_share,
            Limit::at_most(straight),
        ),
        (
            "Hack's exponent",
            realism.hack_exponent,
            Limit::between(0.40, 0.70),
        ),
        (
            "bifurcation ratio",
            realism.bifurcation_ratio,
            Limit::between(3.0, 8.0),
        ),
        ("concavity", realism.concavity, Limit::between(0.1, 1.0)),
    ];
    // A statistic that so much land cannot give has no sample, and so fails.
    let measurements = limited.map(|(what, value, limit)| match value {
        Some(value) => Measurement::new(what, limit).with("land", DVec3::ZERO, value),
        None => Measurement::new(what, limit),
    });
    report.set_fact("realism", serde_json::to_value(realism).unwrap_or_default());
    report.add(judged(&RIVER_NETWORK, world, measurements.into()));
}

/// Why real land too might fail on this world, if it might.
fn excuse(world: &World) -> Option<&'static str> {
    let [east_west, north_south] = world.place.cell_metres;
    match world.is_generated {
        false => Some("a height map of your own"),
        true => ((east_west * north_south).sqrt() < FINE_CELL).then_some("cells this small"),
    }
}

/// The verdict, which only informs if there is an [`excuse`].
fn judged(gate: &GateId, world: &World, measurements: Vec<Measurement>) -> Verdict {
    let mut verdict = Verdict::new(gate, measurements);
    if !verdict.ok
        && let Some(case) = excuse(world)
    {
        let misses = verdict
            .checks
            .iter()
            .filter(|check| !check.ok)
            .map(|check| {
                let value = check
                    .measured
                    .map_or("not measurable".into(), |value| format!("{value:.3}"));
                format!("{} is {value}, outside {}", check.what, check.limit)
            });
        let misses = misses.collect::<Vec<_>>().join("; ");
        verdict.skipped = Some(format!("only reported for {case}: {misses}"));
        verdict.ok = true;
        verdict.offenders.clear();
    }
    verdict
}
