use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use seastack_world::{Image, Manifest, Recipe, write_world};
use seastack_world_audit::{audit_world, is_world};
use tempfile::tempdir;

use crate::{hashes, islet, terrain_run, write};

#[test]
fn a_run_that_dies_leaves_no_manifest_and_the_next_run_takes_over() {
    let (folder, fresh) = (tempdir().unwrap(), tempdir().unwrap());
    write(&islet(), folder.path());
    let mut recipe = islet();
    recipe.seed += 1;

    let mut run = terrain_run();
    run.progress = &|stage, done| {
        if stage == "files" && done > 0.5 {
            resume_unwind(Box::new("killed"));
        }
    };
    assert!(
        catch_unwind(AssertUnwindSafe(|| write_world(
            &recipe,
            folder.path(),
            &run
        )))
        .is_err()
    );
    assert!(!folder.path().join(Manifest::NAME).exists());
    assert!(is_world(folder.path()));
    assert_eq!(audit_world(folder.path()).unwrap().exit_code(), 40);

    assert!(!erodes(&recipe, folder.path(), None));
    write(&recipe, fresh.path());
    assert_eq!(hashes(folder.path()), hashes(fresh.path()));
    assert!(!folder.path().join(Manifest::UNFINISHED).exists());
}

#[test]
fn other_files_are_kept_and_never_replaced() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for name in ["map.png", Manifest::NAME] {
        fs::write(path(name), "mine").unwrap();
        let error = write_world(&islet(), folder.path(), &terrain_run()).unwrap_err();
        assert!(error.to_string().contains(name), "{error}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert!(!is_world(folder.path()));
        fs::remove_file(path(name)).unwrap();
    }

    fs::write(path("notes.txt"), "mine").unwrap();
    write(&islet(), folder.path());
    assert!(write(&islet(), folder.path()).ok);
    assert_eq!(fs::read(path("notes.txt")).unwrap(), b"mine");
}

#[test]
fn files_that_only_an_earlier_world_had_are_removed() {
    let folder = tempdir().unwrap();
    let mut wide = islet();
    wide.land.cells = [2100, 32];
    write(&wide, folder.path());
    let [stale, edited] =
        ["r16", "png"].map(|kind| folder.path().join(format!("unreal/height_x1_y0.{kind}")));
    assert!(stale.exists());
    fs::write(&edited, "mine now").unwrap();

    write(&islet(), folder.path());
    assert!(!stale.exists() && edited.exists());
}

#[test]
fn a_second_run_into_a_busy_folder_is_refused() {
    let folder = tempdir().unwrap();
    let second_run = |stage: &str, _| {
        if stage == "climate" {
            let error = write_world(&islet(), folder.path(), &terrain_run()).unwrap_err();
            assert!(error.to_string().contains("another run"), "{error}");
        }
    };
    let mut run = terrain_run();
    run.progress = &second_run;
    assert!(write_world(&islet(), folder.path(), &run).unwrap().ok);
}

#[test]
fn the_audit_names_changed_and_missing_files_and_refuses_a_newer_manifest() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    write(&islet(), folder.path());
    let mut slope = fs::read(path("slope.tif")).unwrap();
    slope[100] ^= 1;
    fs::write(path("slope.tif"), slope).unwrap();
    fs::remove_file(path("rain.tif")).unwrap();

    let report = audit_world(folder.path()).unwrap();
    let named: Vec<&str> = report.gates[0]
        .offenders
        .iter()
        .map(|offender| offender.part.as_str())
        .collect();
    assert_eq!(
        (report.exit_code(), named),
        (40, vec!["rain.tif", "slope.tif"])
    );

    let manifest = fs::read_to_string(path(Manifest::NAME)).unwrap();
    fs::write(
        path(Manifest::NAME),
        manifest.replacen(r#""version": 1"#, r#""version": 2"#, 1),
    )
    .unwrap();
    assert!(
        audit_world(folder.path())
            .unwrap_err()
            .to_string()
            .contains("update Seastack")
    );
}

/// Writes a world, and says whether that took erosion.
fn erodes(recipe: &Recipe, folder: &Path, cache: Option<&Path>) -> bool {
    let has_eroded = AtomicBool::new(false);
    let watch = |stage: &str, _| _ = has_eroded.fetch_or(stage == "erosion", Ordering::Relaxed);
    let mut run = terrain_run();
    (run.progress, run.cache) = (&watch, cache);
    assert!(write_world(recipe, folder, &run).unwrap().ok);
    has_eroded.into_inner()
}

#[test]
fn the_eroded_land_is_reused_until_it_is_damaged_or_its_keys_change() {
    let (folder, fresh) = (tempdir().unwrap(), tempdir().unwrap());
    let mut recipe = islet();
    assert!(erodes(&recipe, folder.path(), None));

    recipe.climate.rain = 2.0;
    assert!(!erodes(&recipe, folder.path(), None));
    assert!(erodes(&recipe, fresh.path(), None));
    assert_eq!(hashes(folder.path()), hashes(fresh.path()));

    let checkpoint = folder.path().join("eroded-land.bin");
    let mut bytes = fs::read(&checkpoint).unwrap();
    bytes[5000] ^= 1;
    fs::write(&checkpoint, bytes).unwrap();
    assert!(erodes(&recipe, folder.path(), None));

    recipe.height.lakes = 2.0;
    assert!(erodes(&recipe, folder.path(), None));
}

#[test]
fn an_outline_that_is_painted_again_is_eroded_again() {
    let folder = tempdir().unwrap();
    let mut recipe = islet();
    let path = recipe
        .land
        .outline
        .insert(folder.path().join("outline.png"))
        .clone();
    for shore in [4, 5] {
        let outline = Image::from_fn([8, 8], |[x, _]| [if x < shore { 255 } else { 0 }; 4]);
        seastack_export::write_image(&outline, &path).unwrap();
        assert!(erodes(&recipe, folder.path(), None));
    }
}

#[test]
fn of_runs_that_share_a_cache_only_one_erodes() {
    let cache = tempdir().unwrap();
    let run = || {
        let folder = tempdir().unwrap();
        (
            erodes(&islet(), folder.path(), Some(cache.path())),
            hashes(folder.path()),
        )
    };
    let [first, second] = std::thread::scope(|scope| {
        [run; 2]
            .map(|run| scope.spawn(run))
            .map(|run| run.join().unwrap())
    });
    assert_ne!(first.0, second.0);
    assert_eq!(first.1, second.1);
}

#[test]
fn an_error_keeps_its_cause() {
    let folder = tempdir().unwrap();
    let (missing, file) = (folder.path().join("missing"), folder.path().join("file"));
    fs::write(&file, "mine").unwrap();
    let [mut heights, mut outline] = [islet(), islet()];
    heights.heightmap.file = Some(missing.with_extension("tif"));
    outline.land.outline = Some(missing.with_extension("png"));
    let error = |recipe, out: &Path| write_world(recipe, out, &terrain_run()).unwrap_err();
    let unread = error(&heights, folder.path());
    assert_eq!(unread.source().unwrap().to_string(), unread.to_string());
    for (error, due) in [
        (
            Recipe::read(&missing, None).unwrap_err(),
            io::ErrorKind::NotFound,
        ),
        (error(&outline, folder.path()), io::ErrorKind::NotFound),
        (
            error(&islet(), &file.join("out")),
            io::ErrorKind::NotADirectory,
        ),
    ] {
        let mut causes = std::iter::successors(error.source(), |&cause| cause.source());
        let found = causes.find_map(|cause| cause.downcast_ref::<io::Error>());
        assert_eq!(found.map(io::Error::kind), Some(due), "{error:?}");
    }
}
