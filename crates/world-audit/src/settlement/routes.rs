//! `routes`: every town can be reached, no road is too steep, and water is crossed only at a
//! crossing. Grades are those of the ground in `height.tif`, whatever the lines say.

use std::collections::{BTreeMap, BTreeSet};

use seastack_audit::{Limit, Measurement};
use seastack_grid::Touch;
use seastack_world_format::water::{DRY, LAKE, RIVER, SEA};

use super::written::{Settled, spot};
use crate::written::World;

/// The steepest step of a road, as rise over run.
const MAX_GRADE: f64 = 0.2;
/// What 32-bit arithmetic may add to a grade, or take from it.
const ROUNDING: f64 = 1e-6;
/// A line on water is sampled this many times in each cell.
const SAMPLES: f64 = 4.0;

pub(super) fn measure(world: &World, settled: &Settled) -> Vec<Measurement> {
    let mut grades = Measurement::new("grade of a road", Limit::at_most(MAX_GRADE + ROUNDING));
    let mut needless = Measurement::faults("steps of stairs that a road could go round");
    let mut wet = Measurement::faults("places where a route meets water with no crossing");
    let mut aground = Measurement::faults("places where a sea lane or ferry runs over land");
    let mut broken =
        Measurement::faults("lines that leave the map, skip cells or are of no known kind");
    let water = world.water.cells();
    let is_firm = |cell: usize| [DRY, RIVER].contains(&water[cell]);
    let terraces = world.lattice.pieces(Touch::Faces, |a, b| {
        is_firm(a) && is_firm(b) && grade(world, a, b) < MAX_GRADE - ROUNDING
    });
    let places = settled.features.iter().map(|feature| &feature.properties);
    let places: BTreeSet<(&str, usize)> = places
        .filter_map(|place| Some((&*place.kind, world.cell_at(place.at)?)))
        .collect();
    // A world of one town has no road, and so none that is too steep.
    grades.record("level ground", world.position(0), 0.0);

    let mut links = Vec::new();
    for route in &settled.routes {
        let (kind, points) = (&*route.properties.kind, &route.geometry.coordinates);
        let name = format!("{kind} {}", route.properties.id);
        let cells: Option<Vec<usize>> = points
            .iter()
            .map(|point| world.cell_at([point[0], point[1]]))
            .collect();
        let Some(cells) = cells.filter(|cells| cells.len() > 1) else {
            broken.fault(
                &name,
                points
                    .first()
                    .map_or(world.position(0), |point| spot(point)),
            );
            continue;
        };
        let ends = [cells[0], cells[cells.len() - 1]];
        links.push(ends);
        for &cell in cells.iter().filter(|&&cell| water[cell] == RIVER) {
            if !places.contains(&("bridge", cell)) && !places.contains(&("ford", cell)) {
                wet.fault(&name, world.position(cell));
            }
        }
        for (from, to) in cells.windows(2).map(|step| (step[0], step[1])) {
            let (at, [dx, dy]) = (world.position(from), world.lattice.offset(from, to));
            match kind {
                "sea-lane" | "ferry" => {
                    let (afloat, port) = if kind == "ferry" {
                        (LAKE, "landing")
                    } else {
                        (SEA, "harbour")
                    };
                    let is_port =
                        |cell: usize| ends.contains(&cell) && places.contains(&(port, cell));
                    if let Some(cell) = passed(world, from, to)
                        .find(|&cell| water[cell] != afloat && !is_port(cell))
                    {
                        aground.fault(&name, world.position(cell));
                    }
                }
                "highway" | "road" | "track" | "stair" if dx.abs().max(dy.abs()) == 1 => {
                    // Water may run over the corner between two cells, through the other two.
                    let flanks = [[dx, 0], [0, dy]]
                        .map(|step| world.lattice.moved(from, step).unwrap_or(from));
                    let slips =
                        dx != 0 && dy != 0 && flanks.iter().all(|&flank| water[flank] != DRY);
                    if slips || !is_firm(from) || !is_firm(to) {
                        wet.fault(&name, at);
                    } else if kind != "stair" {
                        grades.record(&name, at, grade(world, from, to));
                    } else if terraces[from] == terraces[to] {
                        needless.fault(&name, at);
                    }
                }
                _ => broken.fault(&name, at),
            }
        }
    }
    vec![
        cut_off(world, settled, &links),
        grades,
        needless,
        wet,
        aground,
        broken,
    ]
}

fn grade(world: &World, from: usize, to: usize) -> f64 {
    let steps = world.lattice.offset(from, to);
    let [east, south] = [0, 1].map(|axis| f64::from(steps[axis]) * world.place.cell_metres[axis]);
    let [low, high] = [from, to].map(|cell| f64::from(world.heights.cells()[cell]));
    (high - low).abs() / (east * east + south * south).sqrt()
}

/// The cells under the straight line between two centres.
fn passed(world: &World, from: usize, to: usize) -> impl Iterator<Item = usize> {
    let steps = world.lattice.offset(from, to).map(f64::from);
    let samples = SAMPLES * steps[0].abs().max(steps[1].abs()).max(1.0);
    let lattice = world.lattice;
    (0..=samples as u32).filter_map(move |sample| {
        lattice.moved(
            from,
            steps.map(|part| (part * f64::from(sample) / samples).round() as i32),
        )
    })
}

/// Towns must be joined to one another, unless only cells with no data lie between them.
fn cut_off(world: &World, settled: &Settled, links: &[[usize; 2]]) -> Measurement {
    let mut cut_off = Measurement::faults("towns that cannot be reached");
    let mut leaving: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for &[from, to] in links {
        leaving.entry(from).or_default().push(to);
        leaving.entry(to).or_default().push(from);
    }
    let heights = world.heights.cells();
    let lands = world.lattice.pieces(Touch::Faces, |a, b| {
        !heights[a].is_nan() && !heights[b].is_nan()
    });
    let (mut started, mut reached) = (BTreeSet::new(), BTreeSet::new());
    let locations = &settled.ranks[0];
    for town in locations.rows.iter().filter(|row| !row.is_sea()) {
        let Some(seat) = town.seat.and_then(|seat| world.cell_at(seat)) else {
            cut_off.fault(&locations.part(town.id), world.position(0));
            continue;
        };
        let mut open = Vec::from_iter(started.insert(lands[seat]).then_some(seat));
        while let Some(cell) = open.pop() {
            if reached.insert(cell) {
                open.extend(leaving.get(&cell).into_iter().flatten());
            }
        }
        if !reached.contains(&seat) {
            cut_off.fault(&locations.part(town.id), world.position(seat));
        }
    }
    cut_off
}
