use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use crate::{copy, files_in, pyramid};

/// The number of meshes that a tileset leads to, all of which must be there.
fn meshes(tile: &Value, folder: &Path) -> u64 {
    let own = tile["content"]["uri"].as_str().map_or(0, |uri| {
        let path = folder.join(uri);
        let content = fs::read(&path).unwrap();
        serde_json::from_slice::<Value>(&content)
            .map_or(1, |linked| meshes(&linked["root"], path.parent().unwrap()))
    });
    let children = tile["children"].as_array().into_iter().flatten();
    own + children.map(|child| meshes(child, folder)).sum::<u64>()
}

#[test]
fn shards_give_the_bytes_of_one_run_even_after_one_was_stopped() {
    let pyramid = pyramid();
    let region = pyramid.region_of("z2.3.2".parse().unwrap(), 3).unwrap();
    assert_eq!(region.tile_count(), 1 + 12 + 4 + 4);
    let (whole, parts) = (tempdir().unwrap(), tempdir().unwrap());
    region.write(whole.path(), [0, 1], |_| {}).unwrap();
    let link = serde_json::json!({"content": {"uri": "tileset.json"}});
    assert_eq!(meshes(&link, whole.path()), region.tile_count());

    fs::create_dir(parts.path().join(".shard-1-of-4")).unwrap();
    fs::write(parts.path().join(".shard-1-of-4/z1.0.0"), "cut short").unwrap();
    let written = [3, 1, 0, 2].map(|index| region.write(parts.path(), [index, 4], |_| {}).unwrap());
    assert_eq!(written, [5, 5, 6, 5]);
    assert!(files_in(parts.path()) == files_in(whole.path()));
}

#[test]
fn a_region_is_cut_to_the_map_and_a_wrong_one_is_refused() {
    let pyramid = pyramid();
    let count = |bounds, level| {
        pyramid
            .region(bounds, level)
            .map(|region| region.tile_count())
            .map_err(|error| error.to_string())
    };
    assert_eq!(count([-180.0, -90.0, 180.0, 90.0], 2), Ok(1 + 12 + 48));
    assert_eq!(count([-129.99, 0.01, -129.99, 0.01], 7), Ok(1 + 12 + 6 * 4));
    assert!(
        count([10.0, 0.0, 11.0, 1.0], 2)
            .unwrap_err()
            .contains("off the map, which is -130.3372,-0.2529,")
    );
    assert!(
        count([-129.0, 0.0, -131.0, 1.0], 2)
            .unwrap_err()
            .contains("west,south,east,north")
    );
    assert!(
        count([f64::NAN; 4], 2)
            .unwrap_err()
            .contains("west,south,east,north")
    );
    assert!(
        count([-131.0, 0.0, -129.0, 1.0], 8)
            .unwrap_err()
            .contains("go from 0 to 7")
    );

    let region = pyramid.region_of("z0.0.0".parse().unwrap(), 0).unwrap();
    let error = region
        .write(&copy().path().join("world"), [0, 1], |_| {})
        .unwrap_err();
    assert!(
        error
            .to_string()
            .contains("would replace this world's tileset")
    );
}

#[test]
fn only_a_regions_own_tileset_is_replaced() {
    let (pyramid, folder) = (pyramid(), tempdir().unwrap());
    let write = |id: &str| {
        let region = pyramid.region_of(id.parse().unwrap(), 0).unwrap();
        region.write(folder.path(), [0, 1], |_| {})
    };
    let tileset = folder.path().join("tileset.json");
    let own =
        r#"{"asset": {"version": "1.1"}, "root": {"children": [{"content": {"uri": "a.glb"}}]}}"#;
    fs::write(&tileset, own).unwrap();
    let error = write("z0.0.0").unwrap_err();
    assert!(
        error.to_string().contains("tileset.json: it would replace"),
        "{error}"
    );
    assert!(files_in(folder.path()) == [("tileset.json".into(), own.into())]);

    fs::remove_file(&tileset).unwrap();
    write("z0.0.0").unwrap();
    write("z1.1.1").unwrap();
}

#[test]
fn a_stopped_share_says_so_until_it_or_the_whole_is_written() {
    let (pyramid, folder) = (pyramid(), tempdir().unwrap());
    let region = pyramid.region_of("z1.0.0".parse().unwrap(), 1).unwrap();
    let stop = |share| {
        let write = || region.write(folder.path(), share, |_| resume_unwind(Box::new("killed")));
        assert!(catch_unwind(AssertUnwindSafe(write)).is_err());
    };
    let finish = |share| region.write(folder.path(), share, |_| {}).unwrap();
    let marks = || {
        let names = files_in(folder.path())
            .into_iter()
            .map(|file| file.0.display().to_string());
        Vec::from_iter(names.filter(|name| name.ends_with(".unfinished")))
    };
    stop([0, 1]);
    assert_eq!(marks(), ["tileset.json.unfinished"]);
    stop([0, 2]);
    finish([1, 2]);
    assert_eq!(marks(), ["tileset.json.0-of-2.unfinished"]);
    finish([0, 1]);
    assert!(marks().is_empty());
}
