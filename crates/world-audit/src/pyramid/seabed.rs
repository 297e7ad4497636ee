//! `seabed`: water meshes lie where there is water and nowhere else, at its level, over a bed.

use seastack_audit::glam::DVec2;
use seastack_world_format::water::{LAKE, SEA};

use super::cover::{Cover, probes};
use super::tile::{Tile, bordered};
use super::{Check, Findings};

static ON_LAND: Check = Check::faults("tiles with water over a dry cell, or off its level");
static NO_BED: Check = Check::faults("tiles with water under the ground");
static BARE: Check = Check::faults("tiles with a bed that no water covers");
pub(super) static CHECKS: &[&Check] = &[&ON_LAND, &NO_BED, &BARE];

pub(super) fn measure(tile: &Tile, findings: &mut Findings) {
    /// Off the diagonal, which two triangles share.
    const PROBE: DVec2 = DVec2::new(0.6, 0.35);
    let (ground, rasters) = (&tile.ground, &tile.ground.rasters);
    let tolerance = 1e-4 * ground.side + ground.rounding();
    for (name, kind) in [("sea", SEA), ("lakes", LAKE)] {
        let level_at = |cell| {
            let cell = bordered(cell);
            (rasters.water[cell] == kind).then_some(f64::from(rasters.water_level[cell]))
        };
        let triangles = tile.triangles(name);
        let cover = Cover::new(ground, &triangles, 0.0);
        let mut surface = Vec::new();
        for cell in ground.cells() {
            let at = ground.point_in(cell, PROBE);
            match (cover.over(at), level_at(cell)) {
                (Some([corner, ..]), _) => surface.push(at.extend(corner.z)),
                (None, Some(level)) => {
                    findings.require(
                        &BARE,
                        at.extend(level),
                        ground.height_at(at) > level - tolerance,
                    );
                }
                (None, None) => {}
            }
        }
        for [corners @ .., middle] in triangles.iter().map(probes) {
            for at in corners {
                findings.require(
                    &NO_BED,
                    at,
                    ground.height_at(at.truncate()) < at.z + tolerance,
                );
            }
            surface.push(middle);
        }
        for at in surface {
            let level = level_at(ground.cell_at(at.truncate()));
            findings.require(
                &ON_LAND,
                at,
                level.is_some_and(|level| (at.z - level).abs() <= ground.rounding()),
            );
            findings.require(
                &NO_BED,
                at,
                ground.height_at(at.truncate()) < at.z + tolerance,
            );
        }
    }
}
