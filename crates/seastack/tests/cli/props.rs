//! `seastack build`, for the props and the bridge.

use std::path::Path;

use crate::{Run, seastack};

fn run(folder: &Path, line: &str) -> Run {
    seastack(folder, &Vec::from_iter(line.split(' ')))
}

#[test]
fn a_prop_from_a_recipe_passes_audit_from_its_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "version = 1\nsize = [2, 3, 1]\ntriangles = 600\npalette = 'slate'\n";
    std::fs::write(folder.path().join("slab.toml"), recipe).unwrap();
    let build = run(
        folder.path(),
        "build rock --recipe slab.toml --texture-size 128 --json",
    );
    assert_eq!(build.code, 0, "{build:?}");
    let bounds = serde_json::json!([[-1.0, -1.5, 0.0], [1.0, 1.5, 1.0]]);
    assert_eq!(build.json()[0]["stats"]["bounds"], bounds);

    let audit = run(
        folder.path(),
        "audit out/rock.glb --rules out/rock.rules.toml --json",
    );
    assert_eq!(audit.code, 0, "{audit:?}");
    let (built, audited) = (&build.json()[0]["gates"], &audit.json()[0]["gates"]);
    for gate in built.as_array().unwrap() {
        assert!(audited.as_array().unwrap().contains(gate), "{gate}");
    }
}

#[test]
fn a_series_prints_a_line_for_each_seed_and_exits_with_a_failing_gate() {
    let folder = tempfile::tempdir().unwrap();
    let line = "build rock --seeds 3..=4 --texture-size 0 --samples 1 --json --lift-z";
    let series = run(folder.path(), line);
    assert_eq!(series.code, 16, "{series:?}");
    let files = Vec::from_iter(series.json().iter().map(|report| report["file"].clone()));
    assert_eq!(files, ["3/rock.glb", "4/rock.glb"]);
    assert!(folder.path().join("out/contact-sheet.png").exists());
}

#[test]
fn bad_seeds_and_recipes_are_usage_errors() {
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "build rock --seeds 5",
        "build rock --seeds 5..2",
        "build rock --seeds 0..1001",
        "build rock --seeds 0..2 --seed 1",
        "build stack --seeds 0..2 --recipe none.toml",
        "build bridge --recipe none.toml",
        "build arch --recipe /nonexistent.toml",
        "build yard --recipe none.toml",
        "build rock --seeds 18446744073709551614..=18446744073709551615",
    ] {
        let refused = run(folder.path(), line);
        assert_eq!(
            (refused.code, refused.stderr.lines().count()),
            (2, 1),
            "{line}: {refused:?}"
        );
    }
    assert!(!folder.path().join("out").exists());
}

#[test]
fn a_seed_that_cannot_be_built_stops_no_other() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("out")).unwrap();
    std::fs::write(folder.path().join("out/0"), "in the way of its folder").unwrap();
    let series = run(
        folder.path(),
        "build rock --seeds 0..3 --texture-size 0 --samples 1 --json",
    );
    let passed = Vec::from_iter(series.json().iter().map(|report| report["ok"] == true));
    assert_eq!(
        (series.code, passed),
        (1, vec![false, true, true]),
        "{series:?}"
    );
    assert!(folder.path().join("out/2/rock.glb").exists());
}

#[test]
fn the_level_or_collider_of_another_prop_fails_its_gate() {
    let folder = tempfile::tempdir().unwrap();
    for line in ["rock", "stack", "rock --seed 2 --out twin"] {
        assert_eq!(
            run(folder.path(), &format!("build {line} --texture-size 0")).code,
            0
        );
    }
    for (other, own, code) in [
        ("out/stack.lod2.glb", "out/rock.lod1.glb", 9),
        ("twin/rock.lod2.glb", "out/rock.lod2.glb", 9),
        ("out/stack.collider.glb", "out/rock.collider.glb", 11),
        ("twin/rock.collider.glb", "out/rock.collider.glb", 11),
    ] {
        let own = folder.path().join(own);
        let bytes = std::fs::read(&own).unwrap();
        std::fs::copy(folder.path().join(other), &own).unwrap();
        let audit = run(
            folder.path(),
            "audit out/rock.glb --rules out/rock.rules.toml",
        );
        assert_eq!(audit.code, code, "{other}: {audit:?}");
        std::fs::write(own, bytes).unwrap();
    }
}

#[test]
fn levels_keep_the_deep_crevices_of_a_squat_stack() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "size = [15.006, 15.374, 3.619]\ntriangles = 3900\nbeds = 2\n";
    std::fs::write(folder.path().join("squat.toml"), recipe).unwrap();
    let line = "build stack --seed 966371 --recipe squat.toml --texture-size 0";
    let built = run(folder.path(), line);
    assert_eq!(built.code, 0, "{built:?}");
}

#[test]
fn an_edited_scenario_outlives_a_new_dungeon() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = folder.path().join("dungeon.scenario.json");
    std::fs::write(&scenario, "{}").unwrap();
    let built = run(folder.path(), "build dungeon --out .");
    assert!(
        built.code == 0 && built.stdout.contains("was left"),
        "{built:?}"
    );
    assert_eq!(std::fs::read(scenario).unwrap(), b"{}");
}
