use seastack_export::Mesh;
use seastack_world_audit::Manifest;
use seastack_world_format::file::{PYRAMID, TILESET};

use crate::sample::{Sample, add};
use crate::{ISLET, fails_check};

/// The whole islet, and a tile of its own cells with a neighbour to the east.
const ROOT: &str = "tiles/z0/0/z0.0.0";
const TILE: &str = "tiles/z1/0/z1.0.0";

fn lift(metres: f64) -> impl Fn(&mut Mesh) {
    move |mesh| mesh.positions.iter_mut().for_each(|at| at.z += metres)
}

fn lift_cells(tile: &'static str, metres: f32) -> impl Fn(&mut Sample) {
    move |world| {
        world.layer(tile, "height", |bits| {
            (f32::from_bits(bits) + metres).to_bits()
        })
    }
}

fn shift_biomes(world: &mut Sample) {
    world.layer(TILE, "biome", |biome| biome + 1);
}

#[test]
fn an_edit_that_changes_nothing_trips_no_gate_of_the_tiles() {
    let mut world = ISLET.clone();
    world.mesh(TILE, "ground", lift(0.0));
    lift_cells(TILE, 0.0)(&mut world);
    world.json(TILESET, |_| {});
    let report = world.audit();
    assert!(
        report.failures().all(|gate| gate.id == "manifest"),
        "{report}"
    );
}

#[test]
fn seabed() {
    fails_check("tiles with water under the ground", &ISLET, |world| {
        world.mesh(TILE, "sea", lift(-50.0))
    });
    fails_check("tiles with a bed that no water covers", &ISLET, |world| {
        world.mesh(TILE, "sea", |sea| sea.triangles.clear());
    });
}

#[test]
fn ribbons() {
    fails_check("tiles with a ribbon under the ground", &ISLET, |world| {
        world.mesh(TILE, "rivers", lift(-20.0));
        world.mesh(TILE, "roads", lift(-20.0));
    });
}

#[test]
fn levels() {
    fails_check(
        "a level's distance from the finest, over its parent's",
        &ISLET,
        lift_cells(TILE, 2000.0),
    );
    fails_check(
        "tiles whose heights do not average to their parent's",
        &ISLET,
        lift_cells(ROOT, 5.0),
    );
    fails_check(
        "tiles whose commonest classes are not their parent's",
        &ISLET,
        shift_biomes,
    );
    fails_check(
        "tiles that are not where the world's cells are, or differ from them",
        &ISLET,
        lift_cells(TILE, 0.01),
    );
    fails_check(
        "tiles whose mesh is not the mean of their raster",
        &ISLET,
        |world| world.mesh(TILE, "ground", lift(1.0)),
    );
    fails_check(
        "a level's distance from your heights, over its parent's",
        &ISLET,
        |world| {
            world.json(Manifest::NAME, |manifest| {
                manifest["source"] = "heightmap".into()
            });
            lift_cells(TILE, 2000.0)(world);
        },
    );
}

#[test]
fn seams() {
    fails_check(
        "tiles whose edge has other normals than their neighbour's",
        &ISLET,
        |world| {
            world.mesh(TILE, "ground", |ground| ground.normals.reverse());
        },
    );
    fails_check(
        "tiles whose rasters differ from their neighbour's",
        &ISLET,
        shift_biomes,
    );
    fails_check(
        "tiles with a hole in their ground or skirt",
        &ISLET,
        |world| {
            world.mesh(TILE, "ground", |ground| _ = ground.triangles.remove(500));
        },
    );
}

#[test]
fn shores() {
    fails_check(
        "metres that land beside still water lies below it",
        &ISLET,
        |world| {
            let names = world.files.keys();
            let tiles = names.filter_map(|name| name.strip_suffix(".raster"));
            let on_shore = tiles.filter(|name| name.starts_with("tiles/samples/shore/"));
            for tile in Vec::from_iter(on_shore.map(String::from)) {
                world.layer(&tile, "height", |bits| {
                    (f32::from_bits(bits) - 2.0).to_bits()
                });
            }
        },
    );
}

#[test]
fn tiles_from_before_banks_skip_the_gate_on_them() {
    let mut world = ISLET.clone();
    world.json(PYRAMID, |about| about["version"] = 1.into());
    let report = world.audit();
    let gate = report.gates.iter().find(|gate| gate.id == "shores");
    assert!(gate.unwrap().skipped.is_some(), "{report}");
}

#[test]
fn tile_error() {
    /// Where the half height is in a box of 3D Tiles.
    const HALF_HEIGHT: usize = 11;
    fails_check(
        "metres that content reaches out of its box",
        &ISLET,
        |world| {
            world.json(TILESET, |tileset| {
                tileset["root"]["boundingVolume"]["box"][HALF_HEIGHT] = 1.into()
            });
        },
    );
    fails_check(
        "tilesets with no error, or with a child's error above its parent's",
        &ISLET,
        |world| {
            world.json(TILESET, |tileset| {
                add(&mut tileset["root"]["children"][0]["geometricError"], 1e5)
            });
        },
    );
    fails_check(
        "tilesets with a flat box, or with one that leaves its parent's",
        &ISLET,
        |world| {
            world.json(TILESET, |tileset| {
                add(
                    &mut tileset["root"]["children"][0]["boundingVolume"]["box"][HALF_HEIGHT],
                    1e4,
                )
            });
        },
    );
}
