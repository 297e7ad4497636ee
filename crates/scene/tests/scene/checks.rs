//! Scenarios, on JSON scenes and on a GLB from Blender.

use std::path::Path;

use seastack_explore::{Explorer, Level, Quest};
use seastack_scene::{CheckReport, Map, Scenario};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_says, block, check, level, marker, pretty, reach_goal};

fn check_blender_level(explore: Value) -> CheckReport {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scene/fixtures/blender_level.glb");
    let scenario = Scenario::parse(&json!({"explore": explore}).to_string()).unwrap();
    scenario.check(&path, Map::Never).unwrap()
}

#[test]
fn the_start_is_the_world_place_of_an_empty_under_a_turned_parent() {
    let report = check_blender_level(json!({"goals": ["Goal.001"]}));
    assert!(report.ok, "{report}");
    assert_eq!(report.path[0], [-4.0, 0.0, -1.0]);
    assert_eq!(report.path.last(), Some(&[6.0, 1.25, 0.0]));
}

#[test]
fn each_limit_holds_on_a_level_from_blender() {
    for (key, passes, fails, cause) in [
        ("radius", 0.395, 0.405, "too narrow"),
        ("height", 1.99, 2.01, "too low"),
        ("step_height", 0.255, 0.245, "too high"),
        ("slope_degrees", 30.5, 29.5, "too steep"),
    ] {
        let report = |value: f64| check_blender_level(json!({"goals": ["Goal.001"], key: value}));
        assert!(report(passes).ok, "{key}: {}", report(passes));
        assert_says(report(fails), &["FAIL", cause]);
    }
}

#[test]
fn a_goal_that_matches_nothing_is_a_failure_that_suggests_a_name() {
    let report = check_blender_level(json!({"goals": ["Goal"]}));
    assert_says(
        report,
        &[
            "FAIL",
            "no node is named \"Goal\"",
            "did you mean \"Goal.001\"?",
        ],
    );
}

#[test]
fn two_starts_are_both_listed() {
    let scene = level(&[
        marker("Goal", [3.0, 0.0, 0.0]),
        marker("Spawn", [1.0, 0.0, 1.0]),
    ]);
    let report = check(&scene, &reach_goal());
    assert_says(
        report,
        &["FAIL", "\"Spawn\" at (-3, 0, 0), \"Spawn\" at (1, 0, 1)"],
    );
}

#[test]
fn a_miss_names_the_goal_and_where_the_explorer_stopped_and_draws_a_map() {
    let wall = block("Wall", [0.0, 0.0, -3.0], [0.05, 3.0, 3.0]);
    let sandbox = Sandbox::empty();
    sandbox.write(
        "level.json",
        pretty(&level(&[wall, marker("Goal", [0.15, 0.0, 0.0])])),
    );
    let (scenario, map) = (
        Scenario::parse(&reach_goal().to_string()),
        sandbox.path("map.png"),
    );
    let report = scenario
        .unwrap()
        .check(&sandbox.path("level.json"), Map::OnFailure(&map));
    let report = report.unwrap();

    assert_eq!(
        (report.missed.as_deref(), report.stopped),
        (Some("Goal"), Some([-0.3, 0.0, 0.0]))
    );
    assert_says(&report, &["stopped at (-0.3, 0, 0), against \"Wall\""]);
    assert!(std::fs::read(map).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_start_inside_a_block_names_the_block() {
    let solid = block("Monolith", [-4.0, 0.0, -2.0], [0.0, 4.0, 2.0]);
    let report = check(
        &level(&[solid, marker("Goal", [-1.0, 0.0, 0.0])]),
        &reach_goal(),
    );
    assert_says(report, &["FAIL", "inside the solid \"Monolith\""]);
}

#[test]
fn the_bodies_of_the_player_and_of_a_goal_are_not_in_the_way() {
    let mut scene = level(&[marker("Goal", [3.0, 0.0, 0.0])]);
    scene["entities"][1]["mesh"] = json!({"box": [1, 2, 1]});
    scene["entities"][2]["children"] = json!([block("Chest", [-1.0; 3], [1.0; 3])]);
    assert!(check(&scene, &reach_goal()).ok);
}

#[test]
fn a_pit_beside_the_way_passes_the_plain_check_and_fails_no_trap() {
    let pit = block("Pit", [-5.0, -4.0, 2.0], [5.0, -3.0, 6.0]);
    let scene = level(&[
        pit,
        marker("Goal", [3.0, 0.0, 0.0]),
        marker("Well", [0.0, -3.0, 4.0]),
    ]);
    assert!(check(&scene, &reach_goal()).ok);

    let report = check(
        &scene,
        &json!({"explore": {"goals": ["Goal"], "no_trap": true}}),
    );
    let [_, height, side] = report.trap.unwrap();
    assert!(!report.ok && height <= -3.0 && side > 2.0, "{report}");
    assert_eq!(report.fall, None);

    let report = check(
        &scene,
        &json!({"explore": {"goals": ["Well"], "no_fall": true}}),
    );
    assert_says(report, &["FAIL", "fall out of the level"]);
}

#[test]
fn tick_limits_are_exact() {
    // Six metres at 4 m/s are 90 ticks, and two more metres are 30.
    let scene = level(&[marker("A", [3.0, 0.0, 0.0]), marker("B", [1.0, 0.0, 0.0])]);
    let missed = |ticks: u32, each: u32| {
        let explore = json!({"goals": ["A", "B"], "ticks_per_goal": each});
        check(&scene, &json!({"ticks": ticks, "explore": explore})).missed
    };
    assert_eq!(missed(120, 90), None);
    assert_eq!(missed(119, 90).as_deref(), Some("B"));
    assert_eq!(missed(120, 89).as_deref(), Some("A"));
}

#[test]
fn invariants_hold_at_every_tick_and_expectations_at_the_end() {
    let hump = block("Hump", [-1.0, 0.0, -3.0], [1.0, 0.2, 3.0]);
    let scene = level(&[hump, marker("Goal", [3.0, 0.0, 0.0])]);
    for (key, condition, holds) in [
        (
            "invariants",
            json!({"min_height": 0, "max_height": 0.2}),
            true,
        ),
        ("invariants", json!({"max_height": 0.1}), false),
        ("invariants", json!({"min_height": 0.1}), false),
        ("invariants", json!({"near": "Spawn", "within": 5}), false),
        ("expect", json!({"max_height": 0.1}), true),
        ("expect", json!({"near": "Goal", "within": 0.1}), true),
        ("expect", json!({"near": "Gaol", "within": 0.1}), false),
        ("expect", json!({"inside": [[2, 0, -1], [4, 1, 1]]}), true),
        ("expect", json!({"inside": [[0, 0, -1], [2, 1, 1]]}), false),
    ] {
        let report = check(
            &scene,
            &json!({"explore": {"goals": ["Goal"]}, key: [condition]}),
        );
        assert_eq!(report.ok, holds, "{key} {condition}: {report}");
    }
}

#[test]
fn audit_rules_measure_the_geometry() {
    let sandbox = Sandbox::empty();
    sandbox.write("level.json", pretty(&level(&[])));
    sandbox.write("checks/small.json", r#"{"audit": "rules.toml"}"#);
    let with_limit = |most: u32| {
        let rule = format!("version = 1\n[[rule]]\ntype = \"triangles\"\ncount = [0, {most}]\n");
        sandbox.write("checks/rules.toml", rule);
        let scenario = Scenario::read(&sandbox.path("checks/small.json")).unwrap();
        scenario
            .check(&sandbox.path("level.json"), Map::Never)
            .unwrap()
    };
    assert!(with_limit(12).ok);
    assert_says(with_limit(11), &["FAIL  small", "measured 12"]);
}

#[test]
fn a_scenario_that_could_not_fail_or_is_misspelt_is_refused() {
    for (text, words) in [
        (r#"{"name": "x"}"#, "checks nothing"),
        (r#"{"explore": {"goals": []}}"#, "must list"),
        (
            r#"{"explore": {"goals": ["G"], "no_traps": true}}"#,
            "`no_trap`",
        ),
        (
            r#"{"explore": {"goals": ["G"], "radius": 0}}"#,
            "radius is 0",
        ),
        (
            r#"{"explore": {"goals": ["G"]}, "expect": [{}]}"#,
            "condition is empty",
        ),
        (
            r#"{"command": ["x"], "expect": [{"min_height": 0}]}"#,
            "add \"explore\"",
        ),
        (r#"{"command": []}"#, "is empty"),
        (r#"{"version": 2, "swim": true}"#, "version 2"),
        ("{\n\"name\" 1}", "line 2"),
        ("[]", "JSON object"),
    ] {
        assert_says(Scenario::parse(text).err().unwrap(), &[words]);
    }
}

#[test]
fn many_goals_keep_to_any_limit_that_the_shortest_routes_keep_to() {
    let posts = Vec::from_iter((0..25).map(|post| {
        let [x, z] = [post % 5, post / 5].map(|row| f64::from(row) * 4.0 - 8.6);
        block("Post", [x, 0.0, z], [x + 0.2, 2.0, z + 0.2])
    }));
    let mut longer = 0;
    for step in 2..8 {
        let at = |coin: u32| {
            [
                f64::from(coin * step % 19) - 9.0,
                0.0,
                f64::from(coin * 5 % 17) - 8.0,
            ]
        };
        let coins = (0..30).map(|coin| marker("Coin", at(coin)));
        let yard = block("Yard", [-10.0, -1.0, -10.0], [10.0, 0.0, 10.0]);
        let scene = level(&Vec::from_iter(coins.chain(posts.clone()).chain([yard])));
        let sandbox = Sandbox::empty();
        sandbox.write("scene.json", pretty(&scene));
        let model = seastack_scene::load(&sandbox.path("scene.json")).unwrap();
        let quest = Quest::new([-3.0, 0.0, 0.0].into(), (0..30).map(|coin| at(coin).into()));
        let shortest = Level::new(&model)
            .unwrap()
            .explore(&Explorer::default(), &quest);
        let shortest = shortest.unwrap().ticks();

        let report = |ticks: usize| {
            check(
                &scene,
                &json!({"ticks": ticks, "explore": {"goals": ["Coin"]}}),
            )
        };
        assert!(report(shortest).ok);
        longer += usize::from(report(2 * shortest).ticks > Some(shortest));
    }
    assert!(
        longer > 0,
        "no hurried walk was longer, so none needed a second try"
    );
}
