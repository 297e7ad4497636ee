//! Broken ground: hummocks, crags on steep turf, and ragged edges to low cliffs.
//!
//! It comes after the path and the stream, and keeps clear of both.

use seastack_mesh::glam::{DVec2, FloatExt};
use seastack_procgen::{Seed, smoothstep};

use crate::map::{Map, patches};
use crate::solid::Solid;

/// Metres from one hard bed that makes crags to the next.
const TIER: f64 = 6.5;
/// Metres that a hummock rises or falls, about, and that slips take from the edge of a cliff.
const HUMMOCK: f64 = 0.7;
const SLIP: f64 = 2.2;

/// Roughens the turf of `solid`, except near what `from_ways` gives the metres to. No crag is as
/// high as `cliff_m`. It returns where it may have bared rock, or changed a cliff.
pub(super) fn break_up(seed: Seed, solid: &mut Solid, from_ways: &Map, cliff_m: f64) -> Map {
    let (square, smooth) = (solid.top.square, solid.top.blurred(2.5));
    let [hummocks, outcrops, tiers, slips] = [
        ("knolls", 13.0, 2),
        ("outcrops", 24.0, 2),
        ("tiers", 17.0, 3),
        ("slips", 8.0, 2),
    ]
    .map(|(name, metres, octaves)| patches(seed, name, metres, octaves));
    let free = solid.top.edited(|at, height| {
        let from_cave = (solid.caves.iter()).map(|it| it.apart(at));
        let from_arch =
            (solid.arches.iter()).map(|it| it.centre.distance(at) - it.root - it.anchor());
        let from_forms = from_cave.chain(from_arch).fold(f64::MAX, f64::min);
        smoothstep(3.5, 8.0, from_ways.at(at).min(from_forms - 1.0))
            * smoothstep(0.8, 3.0, height - solid.floor.at(at))
            * smoothstep(5.0, 12.0, square.within(at))
            * smoothstep(2.0, 0.0, solid.shore.at(at))
    });
    let is_low = |height: f64| smoothstep(0.76, 0.62, height / cliff_m);
    let at_brink = |at: DVec2, height: f64| smoothstep(9.0, 3.0, solid.behind_brink(at, height));
    let craggy = free.edited(|at, free| {
        let steep = smoothstep(0.3, 0.52, smooth.slope(at).length());
        match free * steep * is_low(smooth.at(at)) {
            0.0 => 0.0,
            share => share * smoothstep(0.0, 0.17, outcrops(at)),
        }
    });
    // From 0 to 1 up each tier, whose middle is the crag.
    let phase = |at: DVec2| (smooth.at(at) / TIER + 1.1 * tiers(at)).rem_euclid(1.0);
    let top = solid.top.edited(|at, height| {
        let (free, craggy) = (free.at(at), craggy.at(at));
        if free == 0.0 {
            return height;
        }
        let brink = at_brink(at, height);
        let steep = smoothstep(0.05, 0.5, smooth.slope(at).length());
        let rough = 2.0 * HUMMOCK * 0.35.lerp(1.0, steep) * hummocks(at) * (1.0 - brink);
        let slipped = SLIP * brink * is_low(height) * smoothstep(-0.25, 0.3, slips(at));
        let stepped = match craggy {
            0.0 => 0.0,
            _ => smoothstep(0.38, 0.62, phase(at)) - phase(at),
        };
        height + free * (rough - slipped) + 0.8 * TIER * craggy * stepped
    });
    let bare = solid.bare.edited(|at, bare| match craggy.at(at) {
        0.0 => bare,
        craggy => {
            let riser = smoothstep(0.34, 0.2, (phase(at) - 0.58).abs());
            bare.max(smoothstep(0.15, 0.6, craggy * riser))
        }
    });
    let changed = solid.top.edited(|at, height| {
        let is_brink = free.at(at) * is_low(height) * at_brink(at, height) > 0.0;
        f64::from(is_brink || bare.at(at) > 0.0 && top.at(at) != height || craggy.at(at) > 0.0)
    });
    (solid.top, solid.bare) = (top, bare);
    changed
}
