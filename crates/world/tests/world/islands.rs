use std::fmt::Write;

use seastack_world::{Run, World, write_world};
use tempfile::tempdir;

use crate::{hashes, island, terrain_run, write};

#[test]
fn an_island_is_pinned_file_by_file_on_any_number_of_threads() {
    let runs = [1, 2].map(|threads| {
        let folder = tempdir().unwrap();
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let report = pool.install(|| write(&island(7), folder.path()));
        (hashes(folder.path()), report)
    });
    assert_eq!(runs[0].0, runs[1].0);

    let (files, report) = &runs[0];
    let mut table = String::new();
    for check in report
        .gates
        .iter()
        .flat_map(|gate| &gate.checks)
        .filter(|check| check.limit != "0")
    {
        writeln!(table, "{:44} {:.3}", check.what, check.measured.unwrap()).unwrap();
    }
    for (path, hash) in files {
        writeln!(table, "{path:44} {}", &hash[..8]).unwrap();
    }
    insta::assert_snapshot!(table);
}

#[test]
fn each_kind_of_false_land_fails_on_the_statistic_that_tells_it_apart() {
    for (flag, statistic) in [
        ("filled-noise", "river slope ratio"),
        ("breached-noise", "river slope ratio"),
        ("smooth-dome", "straight share"),
    ] {
        let mut run = terrain_run();
        run.falsifier = Some(flag);
        let report = write_world(&island(1), tempdir().unwrap().path(), &run).unwrap();
        let mut checks = report.gates.iter().flat_map(|gate| &gate.checks);
        assert!(
            checks.any(|check| !check.ok && check.what == statistic),
            "{report}"
        );
    }
}

#[test]
fn islands_pass_every_gate_and_have_the_curvature_of_real_land() {
    for seed in [2, 3, 4, u64::MAX] {
        let report = write(&island(seed), tempdir().unwrap().path());
        assert!(
            report.ok
                && report
                    .gates
                    .iter()
                    .filter(|gate| gate.skipped.is_none())
                    .count()
                    == 7,
            "{report}"
        );
        let skew = report.facts["realism"]["curvature_skew"].as_f64().unwrap();
        assert!(
            (-2.0..0.0).contains(&skew),
            "seed {seed} has a skew of {skew}"
        );
    }
}

#[test]
fn great_rivers_split_into_arms_that_reach_the_sea() {
    let mut recipe = island(5);
    recipe.land.cells = [512, 384];
    let world = World::grow(&recipe, &Run::default()).unwrap();
    let arms: Vec<_> = world
        .water
        .reaches
        .iter()
        .filter(|reach| reach.is_delta_arm)
        .collect();

    assert!(arms.len() >= 2);
    assert!(
        arms.iter()
            .all(|arm| world.relief.sea().cells()[*arm.cells.last().unwrap() as usize])
    );
}

#[test]
fn a_desert_has_closed_lakes_and_still_drains() {
    let mut recipe = island(2);
    recipe.climate.latitudes = Some([24.0, 30.0]);
    recipe.climate.rain = 0.4;
    recipe.height.lakes = 3.0;
    let folder = tempdir().unwrap();
    let report = write(&recipe, folder.path());

    assert!(report.ok, "{report}");
    let lakes = std::fs::read_to_string(folder.path().join("lakes.geojson")).unwrap();
    assert!(lakes.contains(r#""closed":true"#));
}
