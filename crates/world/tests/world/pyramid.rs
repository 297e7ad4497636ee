//! A world's tile pyramid.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use seastack_heightmap::raster_from_geotiff;
use seastack_import::{Mesh, Up, read_model};
use seastack_procgen::{Seed, fbm2};
use seastack_tiles::glam::DVec3;
use seastack_tiles::{Grid2, Pyramid, TileId};
use seastack_world::{Manifest, Recipe, Report, Run, Shard, write_world};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::islet;

/// The whole world of a height map, whose samples are metres above −1,000.
fn world_of(size: [u32; 2], cell_m: f64, height: impl Fn([f64; 2]) -> f64) -> (TempDir, Report) {
    let folder = tempdir().unwrap();
    let mut recipe = Recipe::default();
    recipe.map.scale = Some(1);
    let keys = &mut recipe.heightmap;
    (keys.width, keys.cell_m, keys.range_m) =
        (Some(size[0]), Some(cell_m), Some([-1000.0, 64_535.0]));
    let samples = Grid2::from_fn(size, |cell| {
        ((height(cell.map(f64::from)) + 1000.0) as u16).to_le_bytes()
    });
    fs::write(
        keys.file.insert(folder.path().join("map.r16")),
        samples.cells().as_flattened(),
    )
    .unwrap();
    let report = write_world(&recipe, folder.path(), &Run::default()).unwrap();
    let of_tiles = report
        .gates
        .iter()
        .filter(|gate| [40, 46, 52, 55, 56, 57].contains(&gate.code));
    assert_eq!(
        of_tiles
            .filter(|gate| gate.ok && gate.skipped.is_none())
            .count(),
        6,
        "{report}"
    );
    (folder, report)
}

fn hills(at: [f64; 2]) -> f64 {
    fbm2(Seed::new(5), at.map(|part| part / 19.0), 4).into()
}

fn json(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}

fn glb_path(folder: &Path, id: &str) -> PathBuf {
    let TileId { level, x, .. } = id.parse().unwrap();
    folder.join(format!("tiles/z{level}/{x}/{id}.glb"))
}

fn ground(folder: &Path, id: &str) -> Mesh {
    read_model(&glb_path(folder, id))
        .unwrap()
        .with_up(Up::Z)
        .parts
        .remove(0)
        .mesh
}

/// Holds each tile against what the tileset and its own accessors state, and returns its vertices.
fn check_claims(folder: &Path, tile: &Value, parent_error: f64) -> Vec<DVec3> {
    let error = tile["geometricError"].as_f64().unwrap();
    assert!(error > 0.0 && error <= parent_error, "{}", tile["extras"]);
    let path = folder.join(tile["content"]["uri"].as_str().unwrap());
    let model = read_model(&path).unwrap();
    let bytes = fs::read(path).unwrap();
    let glb = json(&bytes[20..][..u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize]);
    let vector =
        |value: &Value, at: [usize; 3]| DVec3::from(at.map(|at| value[at].as_f64().unwrap()));

    let mut points = Vec::new();
    for (at, part) in model.parts.iter().enumerate() {
        let accessor = &glb["meshes"][at]["primitives"][0]["attributes"]["POSITION"];
        let accessor = &glb["accessors"][accessor.as_u64().unwrap() as usize];
        let origin = &glb["nodes"][at]["translation"];
        let origin = if origin.is_null() {
            DVec3::ZERO
        } else {
            vector(origin, [0, 1, 2])
        };
        let local = || {
            part.mesh
                .positions
                .iter()
                .map(|&position| (position - origin).as_vec3())
        };
        let stated = ["min", "max"].map(|key| vector(&accessor[key], [0, 1, 2]).as_vec3());
        assert_eq!(
            stated.map(Some),
            [
                local().reduce(|a, b| a.min(b)),
                local().reduce(|a, b| a.max(b))
            ]
        );
        points.extend(
            part.mesh
                .positions
                .iter()
                .map(|at| DVec3::new(at.x, -at.z, at.y)),
        );
    }
    for child in tile["children"].as_array().into_iter().flatten() {
        points.extend(check_claims(folder, child, error));
    }
    let volume = &tile["boundingVolume"]["box"];
    let (centre, half) = (vector(volume, [0, 1, 2]), vector(volume, [3, 7, 11]));
    assert!(half.min_element() > 0.0);
    assert!(
        points
            .iter()
            .all(|&at| (at - centre).abs().cmple(half).all()),
        "{}",
        tile["extras"]
    );
    points
}

#[test]
fn a_lone_tile_a_flat_sea_and_a_summit_have_true_errors_and_boxes() {
    let spire =
        |[x, y]: [f64; 2]| (3000.0 - 400.0 * ((x - 75.0).abs() + (y - 20.0).abs())).max(-30.0);
    let worlds = [
        (world_of([40, 30], 12.0, |at| 200.0 + 50.0 * hills(at)), 1),
        (world_of([96, 64], 12.0, spire), 7),
    ];
    for ((folder, report), tiles) in worlds {
        assert_eq!(report.facts["tiles"], tiles);
        let tileset = json(&fs::read(folder.path().join("tileset.json")).unwrap());
        assert_eq!(tileset["asset"]["version"], "1.1");
        check_claims(
            folder.path(),
            &tileset["root"],
            tileset["geometricError"].as_f64().unwrap(),
        );
        if tiles > 1 {
            let flat = ground(folder.path(), "z1.0.0");
            assert!(flat.positions[..33 * 33].iter().all(|at| at.z == -30.0));
        }
    }
}

#[test]
fn far_from_the_origin_edges_are_shared_exactly_and_skirts_follow_the_relief() {
    // The cell's side is no binary fraction, and the land is rough only in the far east.
    let height = |at: [f64; 2]| 9000.0 + if at[0] > 400.0 { 8000.0 } else { 40.0 } * hills(at);
    let (folder, _) = world_of([512, 32], 9371.3, height);
    let [west, east, coarse, plain] =
        ["z3.14.0", "z3.15.0", "z1.3.0", "z3.1.0"].map(|id| ground(folder.path(), id));
    assert!(east.positions[0].x > 2e6);
    for row in 0..33 {
        let edge = |mesh: &Mesh, column: usize| {
            (
                mesh.positions[33 * row + column],
                mesh.normals[33 * row + column],
            )
        };
        assert_eq!(edge(&west, 32), edge(&east, 0));
    }

    // The eastern edge of z3.11.0 is the western edge of z1.3.0, which has a vertex for each fourth.
    let fine = ground(folder.path(), "z3.11.0");
    for row in 0..=8 {
        let (top, other) = (
            fine.positions[33 * 4 * row + 32],
            coarse.positions[33 * row],
        );
        assert!(top.truncate().distance(other.truncate()) < 0.5);
        let foot = |mesh: &Mesh, top: DVec3| {
            mesh.positions
                .iter()
                .rfind(|at| at.truncate() == top.truncate())
                .unwrap()
                .z
        };
        assert!(foot(&fine, top) < other.z && foot(&coarse, other) < top.z);
    }
    let depth = |mesh: &Mesh| mesh.positions[0].z - mesh.positions[33 * 33].z;
    assert!(depth(&east) > 2.0 * depth(&plain));
}

#[test]
fn tiles_cover_each_cell_of_an_odd_map_once() {
    for (size, tiles) in [([139, 139], 1 + 9 + 25), ([1000, 37], 1 + 4 + 8 + 16 + 64)] {
        let (folder, report) = world_of(size, 12.0, |at| 300.0 + at[0] + 60.0 * hills(at));
        assert_eq!(report.facts["tiles"], tiles);
        let (heights, _) =
            raster_from_geotiff(&fs::read(folder.path().join("height.tif")).unwrap()).unwrap();
        let pyramid = Pyramid::open(folder.path()).unwrap();
        let mut covered = Grid2::filled(size, 0);
        for id in pyramid
            .ids()
            .into_iter()
            .filter(|id| id.level == pyramid.finest_level())
        {
            let own = pyramid.tile(id).unwrap().rasters.height;
            let is_inside =
                |cell: [u32; 2]| (0..2).all(|axis| (1..own.size()[axis] - 1).contains(&cell[axis]));
            for ([x, y], &height) in own.iter().filter(|&(cell, _)| is_inside(cell)) {
                let cell = [32 * id.x + x - 1, 32 * id.y + y - 1];
                assert_eq!(height, heights[cell]);
                covered[cell] += 1;
            }
        }
        assert!(covered.cells().iter().all(|&count| count == 1));
        let bounds = ground(folder.path(), "z0.0.0").bounds();
        assert_eq!(
            (bounds.max - bounds.min).truncate().to_array(),
            size.map(|side| 12.0 * f64::from(side))
        );
    }
}

/// Every file and folder under `folder`, with a file's hash.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<String>> {
    let (mut found, mut folders) = (BTreeMap::new(), vec![folder.to_owned()]);
    while let Some(next) = folders.pop() {
        for path in fs::read_dir(next)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let hash = fs::read(&path)
                .ok()
                .map(|bytes| blake3::hash(&bytes).to_string());
            folders.extend(hash.is_none().then(|| path.clone()));
            found.insert(path.strip_prefix(folder).unwrap().to_owned(), hash);
        }
    }
    found
}

#[test]
fn four_shards_give_the_bytes_of_one_run_and_erode_once() {
    let mut recipe = islet();
    (recipe.land.cells, recipe.land.cell_m) = ([96, 64], 40.0);
    let [whole, shared, apart, cache] = [(); 4].map(|()| tempdir().unwrap());
    assert!(
        write_world(&recipe, whole.path(), &Run::default())
            .unwrap()
            .ok
    );
    let due = contents(whole.path());

    let erosions = AtomicU32::new(0);
    let shard = |index, folder: &Path, cache| {
        let erodes = AtomicBool::new(false);
        let progress = |stage: &str, _| {
            erodes.fetch_or(stage == "erosion", Ordering::Relaxed);
        };
        let mut run = Run::default();
        (run.shard, run.cache, run.progress) =
            (Some(Shard::new(index, 4).unwrap()), cache, &progress);
        let report = write_world(&recipe, folder, &run).unwrap();
        assert!(report.ok, "{report}");
        erosions.fetch_add(erodes.load(Ordering::Relaxed).into(), Ordering::Relaxed);
    };
    std::thread::scope(|scope| {
        for index in 0..4 {
            let (shard, folder) = (&shard, shared.path());
            scope.spawn(move || shard(index, folder, None));
        }
    });
    assert_eq!(contents(shared.path()), due);
    shard(2, shared.path(), None);
    assert_eq!(contents(shared.path()), due);
    assert_eq!(erosions.swap(0, Ordering::Relaxed), 1);

    // As on four machines, whose folders are then copied into one.
    for index in 0..4 {
        let own = tempdir().unwrap();
        shard(index, own.path(), Some(cache.path()));
        let files = contents(own.path());
        assert!(files.len() < due.len());
        for (name, _) in files.iter().filter(|(_, hash)| hash.is_some()) {
            fs::create_dir_all(apart.path().join(name).parent().unwrap()).unwrap();
            fs::copy(own.path().join(name), apart.path().join(name)).unwrap();
        }
    }
    shard(0, apart.path(), None);
    assert_eq!(contents(apart.path()), due);
    assert_eq!(erosions.into_inner(), 1);

    let files = Manifest::read(whole.path()).unwrap().unwrap().files;
    let root = files
        .iter()
        .find(|file| file.path.ends_with("z0.0.0.glb"))
        .unwrap();
    assert!(root.triangles > Some(2 * 48 * 32) && root.geometric_error >= Some(80.0));
}

#[test]
fn a_plain_run_takes_over_from_an_unfinished_shard_and_no_run_replaces_a_users_tileset() {
    let mut recipe = islet();
    recipe.land.cell_m = 12.0;
    let (folder, mut run) = (tempdir().unwrap(), Run::default());
    run.shard = Some(Shard::new(0, 2).unwrap());
    fs::write(folder.path().join("tileset.json"), "mine").unwrap();
    for run in [&run, &Run::default()] {
        let error = write_world(&recipe, folder.path(), run).unwrap_err();
        assert!(
            error.to_string().contains("which no world wrote"),
            "{error}"
        );
    }
    fs::remove_file(folder.path().join("tileset.json")).unwrap();

    assert!(
        write_world(&recipe, folder.path(), &run)
            .unwrap()
            .gates
            .is_empty()
    );
    assert!(
        write_world(&recipe, folder.path(), &Run::default())
            .unwrap()
            .ok
    );
    assert!(!folder.path().join("tiles/shards").exists());
}
