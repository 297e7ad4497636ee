//! Where the land is.

use seastack_grid::{Grid2, Touch};
use seastack_mesh::glam::{DVec2, FloatExt, dvec2};
use seastack_procgen::{Seed, cellular2, smoothstep};

use crate::line::beside;
use crate::map::{Map, Square, heading, patches, soft_max, soft_min};

/// Land of fewer square metres would be a stack, and water of fewer a pond.
const LEAST_LAND: u64 = 900;
const LEAST_SEA: u64 = 4000;

/// The share of their usual size that headlands and coves have. A small square has small ones.
pub(crate) fn scale(square: Square) -> f64 {
    (square.metres() / 512.0).sqrt().min(1.0)
}

/// Headlands and bays, as metres from the shore. One cove, near the middle, lies deeper than the
/// rest. They lie along a straight shore that faces `seaward`, or else along any that faces south.
pub(super) fn draw(seed: Seed, square: Square, seaward: Option<DVec2>) -> Map {
    let (stream, size, scale) = (&mut seed.stream("outline"), square.metres(), scale(square));
    let reach = size.min(512.0) / 512.0;
    let turn = heading(stream.range(-0.8..0.8));
    // A wide bay curves one way, and a peninsula the other.
    let curve = stream.range(-2.0..0.7);
    let (turn, middle, curve) = match seaward {
        Some(way) => (dvec2(-way.y, way.x), -25.0 * reach, 0.0),
        None => (turn, (-0.07 - 0.04 * curve) * size, curve / size),
    };
    let wander = patches(seed, "wander", 700.0, 2);
    let wander = |along: f64| 0.25 * (size - 512.0).max(0.0) * wander(dvec2(along, 0.0));
    let base = |along: f64| curve * along * along + middle + wander(along) - wander(0.0);

    let cove = stream.range(-0.1..0.1) * size;
    let (mut headlands, mut bays) = (Vec::new(), Vec::new());
    let half_gap = stream.range(72.0..108.0) * reach.midpoint(scale);
    let radius = half_gap * stream.range(0.42..0.6);
    let middle = dvec2(cove, base(cove) + stream.range(-0.2..0.5) * radius);
    for way in [-1.0, 1.0] {
        let mut along = cove + way * half_gap;
        while along.abs() < 0.7 * size {
            let length = stream.range(25.0..125.0) * reach;
            let width = stream.range(36.0..58.0) * reach.midpoint(scale);
            let root = dvec2(along, base(along) - 0.3 * width);
            let splay = stream.range(-0.45..0.45) + 0.7 * curve * along;
            let tip = root + heading(splay).perp() * length;
            headlands.push([
                root.extend(width),
                tip.extend(width * stream.range(0.5..0.8)),
            ]);
            let gap = stream.range(125.0..215.0) * scale;
            let (middle, radius) = (along + way * gap / 2.0, gap * stream.range(0.14..0.26));
            bays.push((dvec2(middle, base(middle) + 0.5 * radius), radius));
            along += way * gap;
        }
    }
    // Some coasts have an islet, which lies off a bay.
    if let Some(&(bay, _)) = stream.pick(&bays).filter(|_| stream.chance(0.5)) {
        let centre = bay + DVec2::Y * stream.range(125.0..170.0) * scale;
        let half = DVec2::from(stream.in_circle()) * 24.0 * scale;
        let ends = [-half, half].map(|end| (centre + end).extend(stream.range(20.0..32.0) * scale));
        let place = (turn * dvec2(1.0, -1.0)).rotate(centre);
        if square.within(place * dvec2(1.0, -1.0)) > 75.0 * scale {
            headlands.push(ends);
        }
    }
    let bends = ["east", "north"].map(|name| patches(seed, name, 120.0 * scale, 3));
    square.map(|at| {
        let bent = at + dvec2(bends[0](at), bends[1](at)) * 42.0 * reach;
        let at = turn.rotate(bent * dvec2(1.0, -1.0));
        let mut distance = at.y - base(at.x);
        for &(centre, radius) in &bays {
            distance = soft_max(distance, radius - at.distance(centre), 12.0 * scale);
        }
        for &[root, tip] in &headlands {
            let (apart, width) = beside(root, tip, at);
            distance = soft_min(distance, apart - width, 24.0 * scale);
        }
        soft_max(distance, radius - at.distance(middle), 12.0 * scale)
    })
}

/// `shore`, broken along its master joints into steps and inlets, except round `cove`.
pub(super) fn jointed(seed: Seed, shore: &Map, cove: DVec2) -> Map {
    let scale = scale(shore.square);
    let strike = DVec2::from(seed.stream("strike").on_circle());
    let kinks = ["kinks east", "kinks north"].map(|name| patches(seed, name, 13.0, 2));
    let inlets = patches(seed, "inlets", 70.0 * scale, 1);
    let broken = shore.edited(|at, distance| {
        if distance.abs() > 40.0 {
            return distance;
        }
        let kinked = at + 2.5 * dvec2(kinks[0](at), kinks[1](at));
        let place = strike.rotate(kinked) * dvec2(1.0, 0.62) / scale;
        let [large, small] = [(0, 27.0), (1, 10.0)].map(|(index, metres)| {
            cellular2(seed.child("blocks").index(index), (place / metres).into())
        });
        let step = |id: u32| f64::from(id) / f64::from(u32::MAX) - 0.5;
        let gape = smoothstep(0.3, 0.05, f64::from(large.f2 - large.f1));
        let inlet = 13.0 * gape * smoothstep(0.0, 0.3, inlets(at));
        let calm = 0.25.lerp(1.0, smoothstep(10.0, 55.0 * scale, at.distance(cove)));
        distance + scale * calm * (15.0 * step(large.id) + 5.5 * step(small.id) + inlet)
    });
    distances(&broken.grid.map(|&distance| distance < 0.0))
}

/// The metres from the shore of `is_land`, less its specks and ponds.
pub(super) fn distances(is_land: &Grid2<bool>) -> Map {
    let large = |grid: &Grid2<bool>, wanted: bool, least: u64| {
        let regions = grid.regions(Touch::Faces, |&is_land| is_land == wanted);
        let is_large =
            |at: u32| Some(at) == regions.largest() || regions.sizes()[at as usize] >= least;
        (regions.labels()).map(|label| label.is_some_and(is_large) == wanted)
    };
    let is_land = large(&large(is_land, true, LEAST_LAND), false, LEAST_SEA);
    Map::from(is_land.signed_distances(|&is_land| is_land)).blurred(0.7)
}
