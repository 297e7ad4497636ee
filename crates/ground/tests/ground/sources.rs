//! The three sources, shards, and what is refused.

use std::fs;
use std::path::Path;

use seastack_ground::{Grid2, Run, WorldSquare};
use seastack_heightmap::raster_from_geotiff;
use serde_json::Value;
use tempfile::tempdir;

use crate::{build, hill, raster, run_with, write_ascii};

fn json(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn a_height_map_is_refined_in_its_place_with_its_voids_and_its_protected_ground() {
    let folder = tempdir().unwrap();
    let (path, mut heights) = (folder.path(), hill([90, 60]));
    heights[[3, 3]] = -9999.0;
    heights.cells_mut()[90 * 59..].fill(-9999.0);
    write_ascii(path.join("hill.asc"), &heights);
    write_ascii(
        path.join("keep.asc"),
        &Grid2::from_fn([9, 6], |[x, y]| f32::from(x > 6 && y < 3)),
    );
    build(
        path,
        "heightmap = { file = 'hill.asc', refine = 2 }\nmasks.protect = 'keep.asc'",
    );

    let made = raster(path.join("out/height.tif"));
    assert_eq!(made.size(), [180, 120]);
    assert_eq!(
        made.cells().iter().filter(|height| height.is_nan()).count(),
        4 * 91
    );
    assert_eq!(json(path.join("out/terrain.json"))["cell_m"][0], 4.0);
    assert_eq!(
        json(path.join("out/unreal/heightmap.json"))["tile_samples"],
        serde_json::json!([190, 127])
    );
}

#[test]
fn a_square_of_a_world_keeps_its_river_and_its_road() {
    let world =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../world/tests/world/fixtures/realms-v1");
    for (lines, layer) in [
        ("rivers.geojson", "water-depth.tif"),
        ("routes.geojson", "road.tif"),
    ] {
        let point = &json(world.join(lines))["features"][0]["geometry"]["coordinates"][2];
        let [longitude, latitude, height] = [0, 1, 2].map(|axis| point[axis].as_f64().unwrap());
        let folder = tempdir().unwrap();
        build(
            folder.path(),
            &format!(
                "size_m = 2000\ncell_m = 10\nworld = {{ folder = {world:?}, at = [{longitude}, {latitude}] }}"
            ),
        );

        let bytes = fs::read(folder.path().join("out/height.tif")).unwrap();
        let (heights, place) = raster_from_geotiff(&bytes).unwrap();
        assert!(
            place
                .point_at([longitude, latitude])
                .iter()
                .all(|at| (at - 100.0).abs() < 0.01)
        );
        assert!((f64::from(heights[[100, 100]]) - height).abs() < 60.0);
        let layer = raster(folder.path().join("out").join(layer));
        let near = layer
            .iter()
            .filter(|(cell, value)| **value > 0.3 && cell.iter().all(|at| at.abs_diff(100) < 30));
        assert!(near.count() > 25, "{lines}");

        let square = WorldSquare::read(&world, [longitude, latitude], 2000.0).unwrap();
        assert!((f64::from(square.heights[[8, 8]]) - height).abs() < 60.0);
        let is_near = |point: &[f64; 2]| point.iter().all(|at| (at - 1000.0).abs() < 300.0);
        assert!(lines != "rivers.geojson" || square.rivers.iter().flatten().any(is_near));
    }
}

#[test]
fn shards_write_the_tiles_of_one_run() {
    const RECIPE: &str =
        "size_m = 1024\ncell_m = 8\noutput = { tile_cells = 64, engines = ['unity'] }";
    let folder = tempdir().unwrap();
    build(folder.path(), RECIPE);
    for shard in [2, 0, 1] {
        let mut run = Run::default();
        run.shard = Some([shard, 3]);
        let report = run_with(folder.path(), RECIPE, "shards", &run).unwrap();
        assert!(report.ok, "{report}");
    }
    let read = |out: &str, name: &str| fs::read(folder.path().join(out).join(name)).unwrap();
    for tile in ["x0_y0", "x1_y0", "x0_y1", "x1_y1"] {
        let files = json(folder.path().join("out").join(tile).join("terrain.json"))["files"].take();
        for name in files
            .as_array()
            .unwrap()
            .iter()
            .map(|name| format!("{tile}/{}", name.as_str().unwrap()))
        {
            assert!(read("out", &name) == read("shards", &name), "{name}");
        }
    }
    // Unity's last row is the northern one.
    let [north, south] =
        ["x0_y0", "x0_y1"].map(|tile| read("shards", &format!("{tile}/unity/height_x0_y0.raw")));
    assert_eq!(north[..2 * 65], south[2 * 65 * 64..]);
}

#[test]
fn a_second_run_replaces_its_own_files_and_no_others() {
    const SMALL: &str = "size_m = 256\ncell_m = 8\n";
    let folder = tempdir().unwrap();
    build(folder.path(), &format!("{SMALL}landscape = 'island'"));
    assert!(folder.path().join("out/water.glb").exists());
    build(folder.path(), &format!("{SMALL}output.engines = ['godot']"));
    assert!(!folder.path().join("out/unity/heightmap.json").exists());
    assert!(!folder.path().join("out/water.glb").exists());

    let refusal = |text| {
        run_with(folder.path(), text, "out", &Run::default())
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("heightmap.file = 'out/height.tif'").contains("this is an input"));
    fs::remove_file(folder.path().join("out/terrain.json")).unwrap();
    assert!(refusal(SMALL).contains("did not write"));
}

#[test]
fn a_wrong_or_idle_key_is_refused_before_anything_is_written() {
    let folder = tempdir().unwrap();
    write_ascii(folder.path().join("hill.asc"), &hill([20, 20]));
    for (text, words) in [
        ("landscape = 'alpin'", "alpine"),
        ("cell_m = 0.1", "line 1: cell_m has the value 0.1"),
        ("size_m = 64\ncell_m = 30", "needs 16 a side"),
        ("heightmap.refine = 2", "need a height map"),
        (
            "heightmap = { file = 'hill.asc', refine = 3 }",
            "1, 2, 4, 8 or 16",
        ),
        ("heightmap.file = 'hill.asc'\nsize_m = 500", "its own size"),
        (
            "heightmap.file = 'hill.asc'\nlandscape = 'hills'",
            "only one",
        ),
        (
            "heightmap.file = 'hill.asc'\noutput.tile_cells = 64",
            "--refine 2",
        ),
        ("world.at = [0, 0]", "both"),
        ("world = { folder = '.', at = [0, 0] }", "no finished world"),
        ("masks.uplift_m = 5", "needs a picture"),
        ("masks.hardness = 'hill.asc'", "from 0 to 1"),
        ("roads = [{ points = [[0, 0], [9000, 0]] }]", "off the map"),
    ] {
        let message = run_with(folder.path(), text, "out", &Run::default())
            .unwrap_err()
            .to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
    assert!(!folder.path().join("out").exists());
}
