//! Doors, keys and links, as scenes and scenarios state them.

use seastack_scene::{Map, Scenario};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_says, block, check, level, marker, reach_goal};

/// A door right across the floor.
fn door(name: &str, x: f64, tags: Value) -> Value {
    let mut door = block(name, [x - 0.1, 0.0, -3.0], [x + 0.1, 3.0, 3.0]);
    door["tags"] = tags;
    door
}

fn key(x: f64) -> Value {
    block("Key", [x - 0.1, 0.9, 0.9], [x + 0.1, 1.1, 1.1])
}

fn goal() -> Value {
    marker("Goal", [4.0, 0.0, 0.0])
}

#[test]
fn a_key_before_its_door_passes_and_one_behind_it_is_named() {
    let gate = door("Gate", 0.0, json!({"lock": "Key"}));
    let report = |x| check(&level(&[gate.clone(), key(x), goal()]), &reach_goal());
    let good = report(-1.0);
    assert!(good.ok, "{good}");
    assert_eq!((good.keys.len(), good.keys[0].name.as_str()), (1, "Key"));

    let bad = report(1.0);
    assert_eq!(
        [bad.door.as_deref(), bad.key.as_deref()],
        [Some("Gate"), Some("Key")]
    );
    let why =
        r#""Gate" at (0, 1.5, 0) stays locked, since its key, "Key" at (1, 1, 1), is behind it"#;
    assert_says(bad, &["FAIL", why]);
}

#[test]
fn a_key_that_is_missing_or_a_tag_that_is_wrong_is_named() {
    let report = |tags| {
        check(
            &level(&[door("Gate", 0.0, tags), key(-1.0), goal()]),
            &reach_goal(),
        )
    };
    let missing = [
        r#"no node is named "key", for the key of "Gate""#,
        "did you mean \"Key\"",
    ];
    assert_says(report(json!({"lock": "key"})), &missing);
    let typo = report(json!({"lock": "Key", "use_up_key": "true"}));
    assert_says(
        typo,
        &["unknown tag \"use_up_key\"", "did you mean \"uses_up_key\""],
    );
    let wrong = report(json!({"lock": "Key", "uses_up_key": "yes"}));
    assert_says(wrong, &[r#"the door "Gate" has uses_up_key = "yes""#]);
}

#[test]
fn a_lock_that_stops_no_one_is_refused() {
    let mut ghost = door("Gate", 0.0, json!({"lock": "Key"}));
    ghost["collider"] = json!("none");
    for gate in [ghost, door("Gate", 0.0, json!({"lock": "Gate"}))] {
        let report = check(&level(&[gate, key(1.0), goal()]), &reach_goal());
        assert_says(report, &["FAIL", r#""Gate" has lock"#, "stops no one"]);
    }
}

#[test]
fn a_key_spent_on_the_wrong_door_is_a_trap() {
    let tags = json!({"lock": "Key", "uses_up_key": "true"});
    let doors = [door("Gate", 0.0, tags.clone()), door("Closet", -4.0, tags)];
    let scene = level(&[&doors[..], &[key(-1.0), goal()]].concat());
    let report = check(
        &scene,
        &json!({"explore": {"goals": ["Goal"], "no_trap": true}}),
    );
    assert_eq!(report.keys[1].spent_on.as_deref(), Some("Gate"));
    let words = [
        r#"after taking "Key" and unlocking "Closet""#,
        r#"every "Key" is spent"#,
    ];
    assert_says(report, &words);
}

#[test]
fn a_one_way_door_turns_with_its_node() {
    let passes = |rotation: [f64; 4]| {
        let mut gate = door("Gate", 0.0, json!({"one_way_from": "Front"}));
        gate["children"] = json!([marker("Front", [-1.0, 0.0, 2.0])]);
        gate["rotation"] = json!(rotation);
        check(&level(&[gate, goal()]), &reach_goal()).ok
    };
    assert_eq!(
        [[0.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 0.0]].map(passes),
        [true, false]
    );
}

#[test]
fn a_goal_may_be_a_locked_door() {
    let exit = door("Goal", 0.0, json!({"lock": "Key"}));
    let passes = |x| check(&level(&[exit.clone(), key(x)]), &reach_goal()).ok;
    assert_eq!([-1.0, 1.0].map(passes), [true, false]);
}

#[test]
fn a_custom_property_of_a_gltf_node_locks_all_that_it_holds() {
    let sandbox = Sandbox::empty();
    let floor = [[-9.0, 0.0, -9.0], [-9.0, 0.0, 9.0], [20.0, 0.0, 0.0]];
    let wall = [[0.0, 0.0, -30.0], [0.0, 0.0, 30.0], [0.0, 30.0, 0.0_f32]];
    let numbers = [floor, wall].into_iter().flatten().flatten();
    sandbox.write(
        "level.bin",
        Vec::from_iter(numbers.flat_map(f32::to_le_bytes)),
    );
    let accessor = |offset: u32| json!({"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": 3, "type": "VEC3"});
    let mesh = |accessor: u32| json!({"primitives": [{"attributes": {"POSITION": accessor}}]});
    let report = |key_x: f64| {
        let file = json!({
            "asset": {"version": "2.0"},
            "buffers": [{"uri": "level.bin", "byteLength": 72}],
            "bufferViews": [{"buffer": 0, "byteLength": 72}],
            "accessors": [accessor(0), accessor(36)],
            "meshes": [mesh(0), mesh(1)],
            "nodes": [
                {"name": "Floor", "mesh": 0},
                {"name": "Hinge", "children": [5], "extras": {"lock": "Key", "uses_up_key": true}},
                marker("Spawn", [-3.0, 0.0, 0.0]), marker("Key", [key_x, 0.0, 1.0]), goal(),
                {"name": "Leaf", "mesh": 1},
            ],
            "scenes": [{"nodes": [0, 1, 2, 3, 4]}],
        });
        sandbox.write("level.gltf", file.to_string());
        let scenario = Scenario::parse(&reach_goal().to_string()).unwrap();
        (scenario.check(&sandbox.path("level.gltf"), Map::Never)).unwrap()
    };
    assert_eq!(report(-1.0).keys.len(), 2, "{}", report(-1.0));
    assert_says(report(1.0), &["FAIL", "is behind it"]);
}

#[test]
fn links_join_nodes_by_name() {
    let ends = [
        marker("Near", [-1.0, 0.0, 0.0]),
        marker("Far", [1.0, 0.0, 0.0]),
    ];
    let scene = level(&[&ends[..], &[door("Wall", 0.0, json!({})), goal()]].concat());
    let report = |link| {
        check(
            &scene,
            &json!({"explore": {"goals": ["Goal"], "links": [link]}}),
        )
    };
    assert!(report(json!({"teleport": ["Near", "Far"]})).ok);
    assert!(!report(json!({"teleport": ["Far", "Near"]})).ok);
    assert!(report(json!({"ladder": ["Far", "Near"]})).ok);
    assert_says(
        report(json!({"ladder": ["Near", "Top"]})),
        &["no node is named \"Top\", for a link"],
    );
}

#[test]
fn the_copies_that_blender_numbers_are_keys_too() {
    let tags = json!({"lock": "Key", "uses_up_key": true});
    let passes = |name: &str| {
        let doors = [0.0, 2.0].map(|x| door("Gate", x, tags.clone()));
        let rest = [key(-1.0), marker(name, [1.0, 0.0, 0.0]), goal()];
        check(&level(&[&doors[..], &rest].concat()), &reach_goal()).ok
    };
    assert_eq!(["Key.001", "Key.ring"].map(passes), [true, false]);
}

#[test]
fn a_one_way_door_in_the_way_is_named() {
    let gate = door("Gate", 0.0, json!({"one_way_from": "Goal"}));
    let report = check(&level(&[gate, goal()]), &reach_goal());
    assert_says(report, &[r#""Gate" at (0, 1.5, 0) is one-way"#]);
}
