//! `ownership`: each cell has one location, in one province, in one realm; each is in one piece on
//! each island, but for exclaves that were painted or pinned; and the polygons and the picture say the same as the rasters.

use std::collections::BTreeSet;

use seastack_audit::Measurement;
use seastack_audit::glam::DVec3;
use seastack_grid::Touch;
use seastack_world_format::water::SEA;

use super::shapes::covered;
use super::written::{Rank, Settled, spot};
use crate::routing::{Lattice, STEPS};
use crate::written::World;

pub(super) fn measure(world: &World, settled: &Settled) -> Vec<Measurement> {
    let mut split = Measurement::faults("further pieces of a region on one island or sea");
    let mut astray = Measurement::faults("cells on which polygons and rasters differ");
    let mut torn = Measurement::faults("sides of polygons that no neighbour shares");
    let mut unsound = Measurement::faults("rows with a wrong id, colour or seat");
    let (land, water) = (world.land.cells(), world.water.cells());
    // An exclave of a region is as an island to the regions in it.
    let mut islands = world.lattice.pieces(Touch::Faces, |a, b| {
        (land[a], water[a] == SEA) == (land[b], water[b] == SEA)
    });
    for (level, rank) in settled.ranks.iter().enumerate().rev() {
        let ids = rank.ids.cells();
        let firsts = world.lattice.pieces(Touch::Faces, |a, b| {
            ids[a] == ids[b] && islands[a] == islands[b]
        });
        let designed = settled
            .design
            .fixed_cells(world, level)
            .map(|cell| firsts[cell]);
        let (designed, mut seen) = (BTreeSet::from_iter(designed), BTreeSet::new());
        for cell in (0..ids.len()).filter(|&cell| ids[cell] > 0 && firsts[cell] as usize == cell) {
            if !designed.contains(&firsts[cell]) && !seen.insert((ids[cell], islands[cell])) {
                split.fault(&rank.part(ids[cell]), world.position(cell));
            }
        }
        islands = firsts;
        compare_polygons(world, rank, &mut astray);
        match_sides(world, rank, &mut torn);
        check_rows(world, settled, rank, &mut unsound);
    }
    let [unowned, miscoloured] = check_cells(world, settled);
    vec![unowned, split, astray, torn, miscoloured, unsound]
}

fn check_cells(world: &World, settled: &Settled) -> [Measurement; 2] {
    let mut unowned = Measurement::faults("cells that lack their location, province or realm");
    let mut miscoloured = Measurement::faults("pixels that lack their location's colour");
    let [locations, provinces, realms] = &settled.ranks;
    let pixels = Some(settled.picture.cells()).filter(|_| settled.picture.size() == world.size());
    for cell in 0..world.flow.len() {
        let [location, province, realm] =
            settled.ranks.each_ref().map(|rank| rank.ids.cells()[cell]);
        let is_sea = world.water.cells()[cell] == SEA;
        let is_owned = match (locations.row(location), provinces.row(province)) {
            _ if !is_sea && !world.land.cells()[cell] => [location, province, realm] == [0; 3],
            (Some(own), Some(above)) => {
                [own.province, own.owner, above.owner] == [province, realm, realm]
                    && [own.is_sea(), above.is_sea()] == [is_sea; 2]
                    && if is_sea {
                        realm == 0
                    } else {
                        realms.row(realm).is_some()
                    }
            }
            _ => false,
        };
        if !is_owned {
            unowned.fault(&locations.part(location), world.position(cell));
        }
        let colour = locations.row(location).map_or([0; 3], |row| row.colour);
        if pixels.is_none_or(|pixels| pixels[cell][..3] != colour) {
            miscoloured.fault(&locations.part(location), world.position(cell));
        }
    }
    [unowned, miscoloured]
}

fn check_rows(world: &World, settled: &Settled, rank: &Rank, unsound: &mut Measurement) {
    let locations = &settled.ranks[0];
    let mut colours = BTreeSet::from([[0; 3]]);
    for (id, row) in (1..).zip(&rank.rows) {
        let town = row
            .capital
            .map_or(Some(row), |capital| locations.row(capital));
        let centre = town.and_then(|town| rank.ids.cell_index(town.centre?));
        let seat = town.and_then(|town| world.cell_at(town.seat?));
        let is_seated = seat == centre && seat.is_some_and(|seat| rank.ids.cells()[seat] == id);
        if !(colours.insert(row.colour) && row.id == id && is_seated) {
            unsound.fault(
                &rank.part(id),
                seat.map_or(DVec3::ZERO, |seat| world.position(seat)),
            );
        }
    }
}

fn compare_polygons(world: &World, rank: &Rank, astray: &mut Measurement) {
    let ids = rank.ids.cells();
    let mut is_covered = vec![false; ids.len()];
    for shape in &rank.shapes {
        let id = shape.properties.id;
        for cell in shape
            .geometry
            .coordinates
            .iter()
            .flat_map(|rings| covered(world, rings))
        {
            if std::mem::replace(&mut is_covered[cell], true) || ids[cell] != id {
                astray.fault(&rank.part(id), world.position(cell));
            }
        }
    }
    for cell in (0..ids.len()).filter(|&cell| ids[cell] > 0 && !is_covered[cell]) {
        astray.fault(&rank.part(ids[cell]), world.position(cell));
    }
}

/// A gap or overlap that holds no cell's centre still leaves a side that nobody runs back along.
fn match_sides(world: &World, rank: &Rank, torn: &mut Measurement) {
    let mut sides = Vec::new();
    for shape in &rank.shapes {
        let pairs = shape
            .geometry
            .coordinates
            .iter()
            .flatten()
            .flat_map(|ring| ring.windows(2));
        sides.extend(pairs.map(|pair| {
            let [from, to] =
                [pair[0], pair[1]].map(|point| point.map(|part| (part + 0.0).to_bits()));
            ([from.min(to), from.max(to)], from < to, shape.properties.id)
        }));
    }
    sides.sort_unstable();
    for same in sides.chunk_by(|a, b| a.0 == b.0) {
        let ends = same[0].0.map(|point| point.map(f64::from_bits));
        let is_sound = match same {
            [there, back] => there.1 != back.1,
            [_] => ends.iter().all(|&end| is_at_rim(world, rank, end)),
            _ => false,
        };
        if !is_sound {
            torn.fault(&rank.part(same[0].2), spot(&ends[0]));
        }
    }
}

/// Whether a point is within a cell of the map's edge, or of ground that the rank does not cover.
fn is_at_rim(world: &World, rank: &Rank, degrees: [f64; 2]) -> bool {
    let is_bare = |cell: Option<usize>| cell.is_none_or(|cell| rank.ids.cells()[cell] == 0);
    let (cell, edges) = (world.cell_at(degrees), Lattice::flat(world.size()));
    is_bare(cell)
        || cell.is_some_and(|cell| STEPS.iter().any(|&step| is_bare(edges.moved(cell, step))))
}
