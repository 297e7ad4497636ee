//! Tiles of a small world that was written by the first release.

mod detail;
mod regions;
#[cfg(feature = "viewer")]
mod server;
mod shores;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use seastack_tiles::{Pyramid, TileError};
use tempfile::TempDir;

/// 64 by 48 cells of 1,172 m, so its finest level is 0 and its deepest 7.
fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tiles/fixtures/world-1")
}

fn pyramid() -> Pyramid {
    Pyramid::open(&fixture()).unwrap()
}

/// Every file under `folder`, by its path from there.
fn files_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        match fs::read(entry.path()) {
            Ok(content) => files.push((name, content)),
            Err(_) => files.extend(
                files_in(&entry.path())
                    .into_iter()
                    .map(|(inner, content)| (name.join(inner), content)),
            ),
        }
    }
    files.sort();
    files
}

/// A folder with a copy of the fixture in `world`.
fn copy() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    seastack_export::write_files(&folder.path().join("world"), &files_in(&fixture())).unwrap();
    folder
}

#[test]
fn a_missing_damaged_or_newer_product_is_named() {
    let folder = copy();
    let world = folder.path().join("world");
    let about = fs::read_to_string(world.join("tiles/pyramid.json")).unwrap();
    let (newer, resized) = (
        about.replace(r#""version":1"#, r#""version":99"#),
        about.replace("[64,48]", "[4000000000,9]"),
    );
    for (name, content, due) in [
        ("tiles/pyramid.json", Some(newer.as_str()), "has version 99"),
        (
            "tiles/pyramid.json",
            Some(resized.as_str()),
            "height.tif: its size is not that of the world",
        ),
        ("tiles/pyramid.json", None, "no world with tiles is here"),
        (
            "routes.geojson",
            Some("{\"features\": [1]}"),
            "routes.geojson: invalid type",
        ),
        ("biomes.tif", None, "biomes.tif: cannot read the file"),
    ] {
        let path = world.join(name);
        content
            .map_or_else(
                || fs::remove_file(&path),
                |content| fs::write(&path, content),
            )
            .unwrap();
        let error = Pyramid::open(&world).err().unwrap().to_string();
        assert!(error.contains(due), "{error}");
        fs::copy(fixture().join(name), path).unwrap();
    }
}

#[test]
fn an_unfinished_world_is_refused() {
    let folder = copy();
    let world = folder.path().join("world");
    fs::write(world.join("unfinished-world.jsonl"), "").unwrap();
    let error = Pyramid::open(&world).err().unwrap().to_string();
    assert!(error.contains("this world is unfinished"), "{error}");
}

#[test]
fn an_error_keeps_its_cause() {
    let kind = |error: TileError| {
        let mut causes = std::iter::successors(error.source(), |&cause| cause.source());
        causes.find_map(|cause| cause.downcast_ref::<io::Error>().map(io::Error::kind))
    };
    let folder = copy();
    let world = folder.path().join("world");
    fs::remove_file(world.join("biomes.tif")).unwrap();
    assert_eq!(
        kind(Pyramid::open(&world).err().unwrap()),
        Some(io::ErrorKind::NotFound)
    );

    let pyramid = pyramid();
    let region = pyramid.region_of("z0.0.0".parse().unwrap(), 0).unwrap();
    let error = region
        .write(&world.join("height.tif"), [0, 1], |_| {})
        .unwrap_err();
    assert_eq!(kind(error), Some(io::ErrorKind::NotADirectory));
}
