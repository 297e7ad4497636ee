//! `sketch`: the land is what was painted, with its coast roughened but in place.

use std::collections::{BTreeMap, BTreeSet};

use seastack_audit::glam::DVec3;
use seastack_audit::{Limit, Measurement};
use seastack_grid::{Grid2, Touch};
use seastack_world_format::water::{DRY, SEA};

use crate::written::World;

/// A smaller island, sea or lake than this many cells need not be there.
const LEAST_CELLS: u32 = 4;
/// The share of each that is still where it was drawn. A small one may lose its whole rim.
const KEPT_SHARE: Limit = Limit::at_least(1.0 / 3.0);
/// The farthest that a coast moves, over the side of a square with the map's area, and the least
/// and most of that in cells.
const SHIFT_SHARE: f64 = 0.02;
const SHIFT_CELLS: [f64; 2] = [6.0, 24.0];
/// Cells from a painted line to water, beyond the width of the stroke.
const RIVER_GAP: Limit = Limit::at_most(4.0);
/// The mean slope of painted mountains over that of the land far from any.
const STEEPENING: Limit = Limit::at_least(1.5);

pub(super) fn measure(world: &World) -> Vec<Measurement> {
    let pictures = &world.pictures;
    let coasts = pictures.outline.iter().flat_map(|land| coast(world, land));
    let rivers = pictures
        .rivers
        .iter()
        .filter_map(|lines| rivers(world, lines));
    let mountains = pictures
        .uplift
        .iter()
        .filter_map(|uplift| mountains(world, uplift));
    coasts.chain(rivers).chain(mountains).collect()
}

fn coast(world: &World, drawn_land: &Grid2<bool>) -> [Measurement; 4] {
    let (lattice, drawn) = (world.lattice, drawn_land.cells());
    // A lake that nobody drew is part of the land.
    let under_water = (0..drawn.len()).filter(|&cell| !drawn[cell]);
    let lakes = BTreeSet::from_iter(
        under_water
            .map(|cell| world.lake_ids[cell])
            .filter(|&id| id > 0),
    );
    let is_land =
        |cell: usize| world.water.cells()[cell] != SEA && !lakes.contains(&world.lake_ids[cell]);
    let land = Vec::from_iter((0..drawn.len()).map(is_land));

    let mut kept = Measurement::new(
        "share of a drawn land or water that is in place",
        KEPT_SHARE,
    );
    let mut cut = Measurement::faults("drawn lands and waters that are cut in two");
    let mut joined = Measurement::faults("drawn lands and waters that are joined to another");
    // Water passes between two cells that meet at a corner, so land does not.
    for (kind, name, touch) in [
        (true, "land", Touch::Faces),
        (false, "water", Touch::Corners),
    ] {
        let [before, after] =
            [drawn, &land].map(|mask| lattice.pieces(touch, |a, b| mask[a] == mask[b]));
        // For each drawn body, its cells in each written one. `None` is ground of the other kind.
        let mut bodies: BTreeMap<u32, BTreeMap<Option<u32>, u32>> = BTreeMap::new();
        for cell in (0..drawn.len()).filter(|&cell| drawn[cell] == kind) {
            let written = (land[cell] == kind).then_some(after[cell]);
            *bodies
                .entry(before[cell])
                .or_default()
                .entry(written)
                .or_default() += 1;
        }
        let mut taken = BTreeSet::new();
        for (first, parts) in bodies {
            let (cells, at) = (parts.values().sum::<u32>(), world.position(first as usize));
            if cells < LEAST_CELLS {
                continue;
            }
            let name = format!(
                "{name} from cell {:?}",
                drawn_land.cell_at(first as usize).unwrap_or_default()
            );
            let parts = || {
                parts
                    .iter()
                    .filter_map(|(body, &cells)| Some(((*body)?, cells)))
            };
            let main = parts().max_by_key(|&(_, cells)| cells);
            kept.record(
                &name,
                at,
                f64::from(main.map_or(0, |main| main.1)) / f64::from(cells),
            );
            if parts().filter(|&(_, cells)| cells >= LEAST_CELLS).count() > 1 {
                cut.fault(&name, at);
            }
            if main.is_some_and(|(body, _)| !taken.insert(body)) {
                joined.fault(&name, at);
            }
        }
    }

    let most = (SHIFT_SHARE * (drawn.len() as f64).sqrt())
        .clamp(SHIFT_CELLS[0], SHIFT_CELLS[1])
        .ceil()
        + 1.0;
    let [to_land, to_water] =
        [true, false].map(|kind| lattice.distances(&drawn_land.map(|&is| is == kind)));
    let shift = |cell: usize| {
        if land[cell] {
            to_land.cells()[cell]
        } else {
            to_water.cells()[cell]
        }
    };
    let farthest = (0..drawn.len())
        .max_by(|&a, &b| shift(a).total_cmp(&shift(b)))
        .unwrap_or(0);
    let moved = Measurement::new("cells by which the coast has moved", Limit::at_most(most));
    [
        kept,
        cut,
        joined,
        moved.with("coast", world.position(farthest), shift(farthest).into()),
    ]
}

fn rivers(world: &World, lines: &Grid2<bool>) -> Option<Measurement> {
    let half_width = world
        .lattice
        .distances(&lines.map(|is_line| !is_line))
        .into_cells()
        .into_iter()
        .fold(0.0, f32::max);
    let to_water = world
        .lattice
        .distances(&world.water.map(|&kind| kind != DRY))
        .into_cells();
    let painted = (0..to_water.len()).filter(|&cell| lines.cells()[cell]);
    let driest = painted.max_by(|&a, &b| to_water[a].total_cmp(&to_water[b]))?;
    let gap = (to_water[driest] - 2.0 * (half_width - 1.0)).max(0.0);
    Some(
        Measurement::new("cells from a painted river to water", RIVER_GAP).with(
            "river",
            world.position(driest),
            gap.into(),
        ),
    )
}

/// It is measured where there is enough of both kinds of land.
fn mountains(world: &World, uplift: &Grid2<u8>) -> Option<Measurement> {
    const LEAST_SAMPLE: f64 = 100.0;
    /// Mountains have over a half of the lightest paint, and other land under this share of it...
    const FAINT: f32 = 0.1;
    /// ...and lies this share of the map's span from any that is lighter.
    const CLEARANCE: f32 = 0.05;
    let lightest = f32::from(uplift.cells().iter().copied().max()?);
    let to_paint = world
        .lattice
        .distances(&uplift.map(|&light| f32::from(light) > FAINT * lightest));
    let (heights, mut sums) = (world.heights.cells(), [[0.0; 2]; 2]);
    for cell in world.land_cells() {
        let is_mountain = f32::from(uplift.cells()[cell]) > 0.5 * lightest;
        if is_mountain || to_paint.cells()[cell] > CLEARANCE * (heights.len() as f32).sqrt() {
            let drop = world
                .lattice
                .sides(cell)
                .map(|next| heights[cell] - heights[next].max(0.0))
                .fold(0.0, f32::max);
            let sum = &mut sums[usize::from(is_mountain)];
            *sum = [sum[0] + f64::from(drop), sum[1] + 1.0];
        }
    }
    let [plain, mountain] = sums.map(|[sum, count]| (count >= LEAST_SAMPLE).then_some(sum / count));
    let steepening = mountain? / plain?;
    Some(
        Measurement::new(
            "slope of painted mountains over that of other land",
            STEEPENING,
        )
        .with("mountains", DVec3::ZERO, steepening),
    )
}
