//! Released items that now live in another crate, under the paths that they were released with.
//!
//! `cargo-semver-checks` cannot follow a re-export into another crate, and calls such an item
//! missing. `cargo xtask compat` excuses exactly the paths that this file imports, one to a line.
//! The functions below use what was released of each, so that a changed field or signature does
//! not compile.

use seastack_export::heightmap::Engine;
use seastack_export::heightmap::Frame;
use seastack_export::heightmap::Grid2;
use seastack_export::heightmap::Sample;
use seastack_import::heightmap::ByteOrder;
use seastack_import::heightmap::HeightMap;
use seastack_import::heightmap::HeightMapOptions;
use seastack_import::heightmap::MAX_CELLS;
use seastack_import::heightmap::Place as RasterPlace;
use seastack_showcase::Progress;
use seastack_world_audit::Manifest;
use seastack_world_audit::Product;
use seastack_world_audit::Source;
use seastack_world_audit::Stage;
use seastack_world_audit::StageRecord;
use seastack_world_audit::WorldAuditError;

#[test]
fn progress_is_a_function_of_a_stage_and_a_share() {
    let progress: Progress = &|stage: &str, done: f64| assert_eq!((stage, done), ("baking", 0.5));
    let mut request = seastack_showcase::Request::new(7, "out");
    request.progress = progress;
    (request.progress)("baking", 0.5);
}

#[test]
fn a_manifest_lists_stages_and_products() {
    let place = seastack_world_audit::Place::around([0.0; 2], [4, 4], [30.0; 2]);
    let mut manifest = Manifest::new(7, 1, Source::Generated, [4, 4], place);
    let Stage {
        name,
        version,
        products,
        ..
    } = Stage::PARTS[0][0];
    let record: StageRecord = Stage::PARTS[0][0].record();
    assert_eq!((&*record.name, record.version), (name, version));
    manifest.stages.push(record);
    manifest.files.push(Product::new(products[0], name, b"{}"));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(Manifest::NAME);
    std::fs::write(&path, manifest.to_json()).unwrap();
    let read: seastack_world::Manifest = Manifest::read(folder.path()).unwrap().unwrap();
    assert!(read == manifest && !read.files[0].is_intact(folder.path()));

    std::fs::write(&path, Manifest::UNFINISHED).unwrap();
    let error: WorldAuditError = Manifest::read(folder.path()).unwrap_err();
    assert!(error.path == path && error.problem.contains("not the manifest"));
}

#[test]
fn height_maps_are_written_and_read_at_their_old_paths() {
    fn bytes<T: Sample>(grid: &Grid2<T>) -> Result<Vec<u8>, seastack_export::ExportError> {
        let frame = Frame::new(32631, [500_000.0, 60.0], [30.0, 30.0]);
        seastack_export::heightmap::geotiff_bytes(grid, &frame)
    }
    let heights = Grid2::from_fn([2, 2], |[x, y]| (10 * x + 20 * y) as f32);
    let mut options = HeightMapOptions::default();
    options.byte_order = Some(ByteOrder::Big);
    let read = |bytes: &[u8]| -> Result<HeightMap, seastack_import::ImportError> {
        seastack_import::heightmap::heightmap_from_bytes(bytes, "a.tif", &options)
    };
    let map = read(&bytes(&heights).unwrap()).unwrap();
    let place: RasterPlace = map.place;
    assert_eq!(
        (&map.heights, place.epsg, MAX_CELLS),
        (&heights, 32631, 8193 * 8193)
    );
    let cause = read(b"ncols x").unwrap_err().cause;
    assert!(matches!(
        cause,
        seastack_import::Cause::Line { line: 1, .. }
    ));
    assert!(seastack_export::heightmap::engine_files(&heights, [1.0; 2], Engine::Unity).is_ok());
}
