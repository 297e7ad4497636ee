//! How slowly a region grows through each cell of land.
//!
//! Two regions meet on a barrier if one reaches it before the other is across. So a barrier must
//! cost a fair share of a region's width, and only those of a region's own size count: a realm
//! stops at a great river, and a location at a brook.

use seastack_procgen::fbm2;
use seastack_terrain::{Seed, WaterKind};

use crate::Terrain;

/// A region is about this many times the basin of the smallest river that bounds it.
const BASINS_IN_REGION: f64 = 10.0;
/// What it costs to cross that river, and a watershed of middling height, in widths of a region.
const RIVER_WIDTHS: f32 = 0.9;
const WATERSHED_WIDTHS: f32 = 1.0;
/// No watershed costs less than this many times as much, and no barrier more.
const WEAKEST: f32 = 0.5;
const STRONGEST: f32 = 3.0;
const LAKE_SLOWNESS: f32 = 4.0;

/// The time to cross each cell, for regions of `area` cells. Level ground takes about 1.
pub(super) fn ashore(seed: Seed, terrain: &Terrain, drained: &[u32], area: f64) -> Vec<f32> {
    let width = area.sqrt() as f32;
    let least_basin = (area / BASINS_IN_REGION).max(8.0) as u32;
    let crests = watersheds(terrain, drained, least_basin);
    let (sum, count) = crests
        .iter()
        .filter(|&&rise| rise > 0.0)
        .fold((0.0, 0.0), |(sum, count), &rise| {
            (sum + f64::from(rise), count + 1.0)
        });
    let usual_rise = (sum / f64::max(count, 1.0)).max(1.0) as f32;
    let noise = seed.child("roughness");

    terrain.cells.map(|cell| match terrain.kind(cell) {
        WaterKind::Lake => LAKE_SLOWNESS,
        WaterKind::Dry | WaterKind::River => {
            let at = terrain
                .cells
                .centre(cell)
                .map(|part| 4.0 * part / f64::from(width));
            let rough = 1.0 + 0.9 * fbm2(noise, at, 4).clamp(-0.8, 1.0);
            let steep = 0.3 * (terrain.slopes[cell] / terrain.usual_slope).min(4.0);
            let barrier = if terrain.kind(cell) == WaterKind::River {
                let size = drained[cell] as f32 / least_basin as f32;
                RIVER_WIDTHS * size.min(size.sqrt()).min(STRONGEST)
            } else if crests[cell] > 0.0 {
                WATERSHED_WIDTHS * (crests[cell] / usual_rise).clamp(WEAKEST, STRONGEST)
            } else {
                // Watersheds stop short of the map's edge, and a region must not slip round them.
                WATERSHED_WIDTHS * f32::from(terrain.cells.sides(cell).count() < 4)
            };
            rough + steep + barrier * width
        }
        _ => f32::INFINITY,
    })
}

/// On the line between two basins, the metres above the higher of their floors. Elsewhere 0.
///
/// A basin is all that joins one stretch of a stream which drains `least_basin` cells, or that
/// reaches one outlet without joining any.
fn watersheds(terrain: &Terrain, drained: &[u32], least_basin: u32) -> Vec<f32> {
    let grid = terrain.cells;
    // The cell at the foot of each cell's basin.
    let mut feet: Vec<u32> = (0..drained.len() as u32).collect();
    let mut floors = grid.map(|cell| {
        if terrain.relief.is_land(cell) {
            terrain.height(cell)
        } else {
            0.0
        }
    });
    for link in terrain.water.flow.links() {
        let (cell, below) = (link.cell, link.receiver);
        if drained[cell] < least_basin {
            (feet[cell], floors[cell]) = (feet[below], floors[below]);
        } else if drained[below] - drained[cell] < least_basin {
            feet[cell] = feet[below];
        }
    }
    // The many small basins along a shore count as one, unless they drain far apart.
    let are_parted = |a: u32, b: u32| {
        let square = grid.square_distance(a as usize, b as usize);
        drained[a as usize].max(drained[b as usize]) >= least_basin
            || square >= 2 * u64::from(least_basin)
    };
    grid.map(|cell| {
        let height = terrain.height(cell);
        let parted = grid.sides(cell).filter(|&next| {
            feet[next] != feet[cell]
                && terrain.is_firm(next)
                && terrain.height(next) <= height
                && are_parted(feet[cell], feet[next])
        });
        parted
            .map(|next| height - floors[cell].max(floors[next]))
            .fold(0.0, f32::max)
    })
}
