//! `pins`: each pinned town is where it was put, and each painted region is as it was painted.

use std::collections::BTreeMap;

use seastack_audit::Measurement;

use super::written::{Row, Settled};
use crate::written::World;

pub(super) fn measure(world: &World, settled: &Settled) -> Vec<Measurement> {
    let design = &settled.design;
    if design.pins.is_empty() && design.paintings.iter().all(Option::is_none) {
        return Vec::new();
    }
    let mut moved = Measurement::faults("pins whose town is not on their cell");
    let mut demoted = Measurement::faults("pins that lack their rank, realm or province");
    for pin in &design.pins {
        let cell = world.heights.cell_index(pin.at).unwrap_or(0);
        let [town, province, realm] = settled
            .ranks
            .each_ref()
            .map(|rank| rank.row(rank.ids.cells()[cell]));
        let is_called =
            |row: &Row, name: &str| row.name.to_lowercase() == name.trim().to_lowercase();
        let Some(town) =
            town.filter(|town| town.centre == Some(pin.at) && is_called(town, &pin.name))
        else {
            moved.fault(&pin.name, world.position(cell));
            continue;
        };
        let holds = |row: Option<&Row>, name: &Option<String>, is_seat: bool| {
            row.is_some_and(|row| {
                name.iter().all(|name| is_called(row, name))
                    && (!is_seat || row.capital == Some(town.id))
            })
        };
        if !holds(province, &pin.province, pin.seat || pin.capital)
            || !holds(realm, &pin.realm, pin.capital)
        {
            demoted.fault(&pin.name, world.position(cell));
        }
    }

    let mut astray = Measurement::faults("painted cells outside the region of their colour");
    for (level, rank) in settled
        .ranks
        .iter()
        .enumerate()
        .filter(|&(level, _)| design.paintings[level].is_some())
    {
        let (mut regions, mut colours) = (BTreeMap::new(), BTreeMap::new());
        for (cell, &id) in rank.ids.cells().iter().enumerate() {
            if let Some(colour) = design.paint(level, cell)
                && (*regions.entry(colour).or_insert(id) != id
                    || *colours.entry(id).or_insert(colour) != colour)
            {
                astray.fault(&rank.part(id), world.position(cell));
            }
        }
    }
    vec![moved, demoted, astray]
}
