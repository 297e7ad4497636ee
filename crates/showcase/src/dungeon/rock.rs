//! The crag that the dungeon is cut into, and its caves.

use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec2, DVec3, IVec2, UVec2, Vec3};
use seastack_procgen::{Room, fbm2, noise2};

use super::mason::{BASE, Mason};
use super::materials::Stuff;
use super::plan::{CELL, Plan, Tile, corners};

/// Tiles by which the crag spreads beyond the map.
const SKIRT: u32 = 5;
/// Metres that the rock round a cave rises at least: far too steep to climb.
const CLIFF: f64 = 2.2;
/// Metres from open ground at which the crag begins to fall away, and at which it is gone.
const BROW: f64 = 2.0;
const FOOT: f64 = 5.5;
/// Metres that a corner of the rock may stray from the grid.
const STRAY: f64 = 0.27;

const EARTH: Vec3 = Vec3::new(0.9, 0.72, 0.52);
const SLATE: Vec3 = Vec3::new(0.5, 0.52, 0.58);
const MOSS: Vec3 = Vec3::new(0.27, 0.42, 0.15);

pub(super) fn raise(plan: &Plan, mason: &mut Mason) {
    let side = plan.tiles.size()[0] + 2 * SKIRT;
    let tiles = Grid2::from_fn([side; 2], |at| {
        let in_plan = plan.tiles.get(at.map(|at| at.wrapping_sub(SKIRT)));
        in_plan.copied().unwrap_or(Tile::Rock)
    });
    let points = lattice(plan, &tiles);
    let patches = plan.seed.child("moss");
    for ([x, y], &tile) in tiles.iter() {
        if matches!(tile, Tile::Wall | Tile::Paved) {
            continue;
        }
        let mut quad = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]].map(|at| points[at]);
        // Splitting along the more level diagonal keeps cliffs from looking sawn.
        if (quad[0].z - quad[2].z).abs() > (quad[1].z - quad[3].z).abs() {
            quad.rotate_left(1);
        }
        for [a, b, c] in [[quad[0], quad[1], quad[2]], [quad[0], quad[2], quad[3]]] {
            let flatness = (b - a).cross(c - a).normalize().z as f32;
            let tint = |point: DVec3| {
                let patch = fbm2(patches, (point.truncate() * 0.17).to_array(), 3);
                let moss =
                    ((flatness - 0.6) * 3.0).clamp(0.0, 1.0) * (0.5 + 3.0 * patch).clamp(0.0, 1.0);
                let is_floor = flatness > 0.9 && point.z.abs() < 0.2 && point.z > BASE;
                if is_floor {
                    EARTH.lerp(MOSS, 0.3 * moss)
                } else {
                    SLATE.lerp(MOSS, moss)
                }
            };
            mason.shaded_face(Stuff::Rock, &[a, b, c], tint);
        }
    }
    plan.caves.iter().for_each(|cave| dress(cave, mason));
}

/// The corners of the tiles.
fn lattice(plan: &Plan, tiles: &Grid2<Tile>) -> Grid2<DVec3> {
    let from_open = tiles.distances(|tile| tile.is_open());
    let (relief, mut chance) = (plan.seed.child("relief"), plan.seed.stream("crags"));
    let last = tiles.size()[0] - 1;
    Grid2::from_fn([last + 2; 2], |[x, y]| {
        let touching = [[0, 0], [1, 0], [0, 1], [1, 1]]
            .map(|[i, j]| [x.saturating_sub(i).min(last), y.saturating_sub(j).min(last)]);
        let touches = |kind: Tile| touching.iter().any(|&tile| tiles[tile] == kind);
        let distance = touching
            .iter()
            .map(|&tile| f64::from(from_open[tile]))
            .fold(f64::MAX, f64::min);

        let place = (UVec2::new(x, y).as_ivec2() - IVec2::splat(SKIRT as i32)).as_dvec2();
        let swell = f64::from(noise2(relief, (place * 0.22).to_array()));
        let (stray, rough) = (DVec2::from(chance.in_circle()) * STRAY, chance.unit());
        let height = if touches(Tile::Paved) {
            0.0
        } else if touches(Tile::Earth) {
            0.08 * swell + 0.04 * rough
        } else if touches(Tile::Wall) {
            CLIFF + 0.35 * rough
        } else {
            let top = CLIFF + 0.5 * (1.0 + swell).max(0.0) + 0.6 * rough;
            let fall = ((distance - BROW) / (FOOT - BROW) * (1.2 - 0.5 * swell)).max(0.0);
            (top + (BASE - top) * fall).max(BASE)
        };
        let is_fixed = touches(Tile::Paved) || touches(Tile::Wall);
        (if is_fixed { place } else { place + stray }).extend(height)
    })
}

/// Stalagmites and crystals. They stand where the cells of the cave's room meet, so that there
/// is always a way round them.
fn dress(cave: &Room, mason: &mut Mason) {
    let [low, _] = corners(cave);
    let [width, depth] = cave.size;
    let mut places: Vec<_> = (1..width)
        .flat_map(|x| (1..depth).map(move |y| [x, y]))
        .collect();
    mason.chance.shuffle(&mut places);
    places.truncate(places.len() * 2 / 5);
    for (index, place) in places.into_iter().enumerate() {
        let stray = DVec2::from(mason.chance.in_circle()) * 0.2;
        let place = low + (UVec2::from(place) * CELL).as_dvec2() + stray;
        let is_crystal = index % 3 == 0;
        mason.askew(place.extend(-0.1), |mason| {
            if is_crystal {
                mason.mark("Light.crystal", DVec3::Z * 1.9);
            }
            for (x, y, size) in [(0.0, 0.0, 1.0), (0.3, 0.1, 0.6), (-0.15, 0.28, 0.5)] {
                let height = size * mason.chance.range(1.3..2.0);
                mason.askew(DVec3::new(x, y, 0.0), |mason| {
                    spike(mason, size, height, is_crystal)
                });
            }
        });
    }
}

fn spike(mason: &mut Mason, size: f64, height: f64, is_crystal: bool) {
    if is_crystal {
        let finish = mason.any(Stuff::Crystal);
        mason.turn(
            finish,
            5,
            &[
                (0.16 * size, 0.0),
                (0.24 * size, 0.55 * height),
                (0.0, 0.8 * height),
            ],
        );
    } else {
        let profile = [
            (0.45 * size, 0.0),
            (0.2 * size, 0.45 * height),
            (0.0, height),
        ];
        mason.turn((Stuff::Rock, SLATE * 1.5), 5, &profile);
    }
}
