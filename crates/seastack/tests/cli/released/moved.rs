//! Released items that now live in another crate, under the paths that they were released with.
//!
//! `cargo-semver-checks` cannot follow a re-export into another crate, and calls such an item
//! missing. `cargo xtask compat` excuses exactly the paths that this file imports, one to a line.
//! The functions below use what was released of each, so that a changed field or signature does
//! not compile.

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
