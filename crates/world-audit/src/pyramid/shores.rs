//! `shores`: the sea and each lake end against ground that is at least as high.

use seastack_audit::glam::DVec2;
use seastack_world_format::water::{LAKE, NO_DATA, SEA};

use super::tile::{Ground, bordered};
use super::{Check, Findings};

static HANGING: Check = Check::at_most("metres that a water's edge hangs over the ground", 0.0);
static NO_BANK: Check = Check::at_most("metres that land beside still water lies below it", 0.0);
pub(super) static CHECKS: &[&Check] = &[&HANGING, &NO_BANK];

/// The first version of the pyramid that has banks.
pub(super) const FIRST_VERSION: u32 = 2;
/// A bank is at least a twentieth of one of the world's cells wide, so this many levels below them
/// it has whole cells of its own. A coarser cell may be the mean of a bank and the slope behind it.
const BANK_DEPTH: u8 = 6;

/// The level of the highest water that ends among `cells`, which count the rasters' border.
pub(super) fn ending_level(ground: &Ground, cells: &[[u32; 2]]) -> Option<f64> {
    let rasters = &ground.rasters;
    let known = || cells.iter().filter(|&&cell| rasters.water[cell] != NO_DATA);
    let water = |&cell: &[u32; 2]| {
        let kind = rasters.water[cell];
        matches!(kind, SEA | LAKE).then(|| (kind, rasters.water_level[cell]))
    };
    let ends = |own: &(u8, f32)| known().any(|cell| water(cell) != Some(*own));
    let ending = known().filter_map(water).filter(ends);
    ending.map(|(_, level)| f64::from(level)).reduce(f64::max)
}

/// The cells around a corner, counting the rasters' border.
pub(super) fn around([x, y]: [u32; 2]) -> [[u32; 2]; 4] {
    [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]]
}

/// `seabed` has seen that water covers its cells and no others, so it ends where they do.
pub(super) fn measure(ground: &Ground, finest: u8, findings: &mut Findings) {
    let mut record = |check, at: DVec2, level: f64, height: f64| {
        let gap = level - height;
        let gap = if gap > ground.rounding() { gap } else { 0.0 };
        findings.record(check, at.extend(level), gap);
    };
    // A tile with no water has nothing that hangs.
    record(&HANGING, ground.vertex([0, 0]).truncate(), 0.0, 0.0);
    for (corner, _) in ground.heights.iter() {
        if let Some(level) = ending_level(ground, &around(corner)) {
            let at = ground.vertex(corner);
            record(&HANGING, at.truncate(), level, at.z);
        }
    }
    let is_dry =
        |&cell: &[u32; 2]| !matches!(ground.rasters.water[bordered(cell)], SEA | LAKE | NO_DATA);
    let has_banks = ground.id.level >= finest + BANK_DEPTH;
    for cell in ground.cells().filter(|cell| has_banks && is_dry(cell)) {
        let [x, y] = bordered(cell);
        let beside = [[x, y], [x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
        if let Some(level) = ending_level(ground, &beside) {
            let at = ground.point_in(cell, DVec2::splat(0.5));
            record(&NO_BANK, at, level, ground.cell_height(cell));
        }
    }
}
