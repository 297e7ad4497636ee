//! `tile-error`: what a tileset states of each tile is true. Its error bounds the distance to every
//! finer level, and its box holds them all.

use seastack_audit::glam::DVec2;

use super::tile::Ground;
use super::tileset::{FLAT_OR_LOOSE, UNORDERED};
use super::{Check, Findings, Pyramid};

static ERROR: Check = Check::at_most("real error over stated error", 1.0);
static OVERHANG: Check = Check::at_most("metres that content reaches out of its box", 0.0);
pub(super) static CHECKS: &[&Check] = &[&ERROR, &OVERHANG, &UNORDERED, &FLAT_OR_LOOSE];

pub(super) fn measure(pyramid: &Pyramid, ground: &Ground, findings: &mut Findings) {
    let [low, high] = ground.bounds;
    findings.record(
        &OVERHANG,
        low.midpoint(high),
        ground.claim.overhang(low, high),
    );

    // A mesh also misses the heights at the middles of its own cells.
    let centre = |cell| {
        ground
            .point_in(cell, DVec2::splat(0.5))
            .extend(ground.cell_height(cell))
    };
    let centres: Vec<_> = ground
        .cells()
        .map(centre)
        .filter(|at| !at.z.is_nan())
        .collect();
    let vertices: Vec<_> = ground.vertices().collect();
    let coarser = pyramid
        .ancestors(ground.id)
        .map(|coarser| (coarser, &vertices));
    for (surface, points) in coarser.chain([(ground, &centres)]) {
        let errors = points
            .iter()
            .map(|&at| (at, (surface.height_at(at.truncate()) - at.z).abs()));
        if let Some((at, error)) = errors.max_by(|a, b| a.1.total_cmp(&b.1)) {
            findings.record(&ERROR, at, error / surface.claim.error);
        }
    }
}
