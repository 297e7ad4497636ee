//! `seastack scene`.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Run, command, seastack};

#[path = "../../../../examples/level-project/tools/tower/src/main.rs"]
mod tower;

const MAZE: &str = "scenes/maze.json";

/// A copy of the example project.
pub(crate) fn example() -> TempDir {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/level-project");
    let copy = tempfile::tempdir().unwrap();
    for name in [
        "project.json",
        "checks/no_way_out.json",
        "checks/reach_goal.json",
        "prefabs/flag.json",
        "tools/maze.py",
        "tools/tower/src/main.rs",
    ] {
        fs::create_dir_all(copy.path().join(name).parent().unwrap()).unwrap();
        fs::copy(source.join(name), copy.path().join(name)).unwrap();
    }
    copy
}

fn set(root: &Path, generator: &str, key: &str, value: Value) {
    let path = root.join("project.json");
    let mut project: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    project["scene_generators"][generator][key] = value;
    fs::write(path, project.to_string()).unwrap();
}

/// Runs `seastack scene` with the words of `line`, and expects an exit code and some output.
#[track_caller]
fn expect(folder: &Path, line: &str, code: i32, words: &str) -> Run {
    let args: Vec<_> = ["scene"].into_iter().chain(line.split(' ')).collect();
    let run = seastack(folder, &args);
    assert_eq!(run.code, code, "{run:?}");
    assert!(
        run.stdout.contains(words) || run.stderr.contains(words),
        "{run:?}"
    );
    run
}

#[test]
fn the_tour_in_the_manual_works() {
    let project = example();
    let (root, maze) = (project.path(), project.path().join(MAZE));
    expect(root, "generate maze", 0, "pass  the goal can be reached");
    expect(&root.join("tools"), "generate maze", 0, "cached");

    let edited = fs::read_to_string(&maze).unwrap().replace("Gravel", "Lawn");
    fs::write(&maze, &edited).unwrap();
    expect(root, "generate maze --seed 8", 70, "GENERATED_SCENE_EDITED");
    expect(
        root,
        "generate maze --seed 8 --force",
        0,
        "generated scenes/maze.json",
    );
    expect(
        root,
        "generate maze --input passage=0.5",
        73,
        "does not fit",
    );
    expect(root, "revert", 0, "reverted scenes/maze.json");
    assert_eq!(fs::read_to_string(&maze).unwrap(), edited);

    expect(
        root,
        "export scenes/maze.json --output maze.glb",
        0,
        "maze.glb",
    );
    expect(
        root,
        "check maze.glb --scenario checks/no_way_out.json",
        0,
        "passes",
    );
    expect(root, "generate maze --seeds 0..3", 0, "3 of 3 seeds pass");
}

#[test]
fn the_generator_in_rust_makes_a_tower_that_can_be_climbed() {
    // This program stands in for `cargo run`, which would build the example a second time.
    if std::env::var_os("SEASTACK_OUTPUT").is_some() {
        return tower::main().unwrap();
    }
    let project = example();
    let this_test = "scene::the_generator_in_rust_makes_a_tower_that_can_be_climbed";
    let program = json!([std::env::current_exe().unwrap(), "--exact", this_test]);
    set(project.path(), "tower", "command", program);

    let reports = expect(project.path(), "generate --json", 0, "").json();
    assert_eq!(reports[0]["generator"], "maze");
    assert_eq!(reports[1]["status"], "generated");
    let path = reports[1]["checked"][0]["path"].as_array().unwrap();
    assert!(path.last().unwrap()[1].as_f64().unwrap() > 40.0 * 0.16);
}

#[test]
fn a_failing_check_gives_the_goal_the_stop_and_a_map() {
    let project = example();
    let scene = json!({"entities": [
        {"name": "Floor", "mesh": {"box": [8, 0, 8]}},
        {"name": "Spawn"},
        {"name": "Goal", "translation": [2, 3, 0]},
    ]});
    fs::write(project.path().join("loft.json"), scene.to_string()).unwrap();
    let line = "check loft.json --scenario checks/reach_goal.json --json";
    let report = &expect(project.path(), line, 73, "GENERATED_SCENE_CHECK_FAILED").json()[0];

    let check = &report["checked"][0];
    assert_eq!(
        (&check["missed"], &check["stopped"]),
        (&json!("Goal"), &json!([2.0, 0.0, 0.0]))
    );
    assert!(
        project
            .path()
            .join(check["map"].as_str().unwrap())
            .is_file()
    );
}

#[test]
fn a_mistake_is_one_line_with_its_exit_code() {
    let project = example();
    for (line, code, words) in [
        ("generate mace", 2, "did you mean \"maze\"?"),
        ("generate --project tools", 2, "project.json"),
        ("generate --seeds 5..5", 2, "no seed"),
        ("generate --input rooms", 2, "rooms=9"),
        ("revert maze", 2, "no earlier scene"),
        (
            "check gone.glb --scenario checks/reach_goal.json",
            3,
            "gone.glb",
        ),
        (
            "check prefabs/flag.json --scenario project.json",
            2,
            "scene_generators",
        ),
    ] {
        let run = expect(project.path(), line, code, words);
        assert_eq!(
            (&*run.stdout, run.stderr.lines().count()),
            ("", 1),
            "{run:?}"
        );
        if !line.contains("--seeds") && !line.contains("--input") {
            let run = expect(project.path(), &format!("{line} --json"), code, words);
            assert_eq!(run.json()[0]["ok"], false);
        }
    }
}

#[test]
fn a_full_disk_leaves_the_old_scene() {
    let project = example();
    let (root, maze) = (project.path(), project.path().join(MAZE));
    let padded = |spaces: usize, name: &str| {
        format!(
            r#"{{"entities": [{{"name": "{name}"}}]}}{}"#,
            " ".repeat(spaces)
        )
    };
    // A link takes no room, so it is we who run out: of room for the new scene, then the old.
    set(
        root,
        "maze",
        "command",
        json!(["sh", "-c", "ln next.json \"$SEASTACK_OUTPUT\""]),
    );
    set(root, "maze", "checks", json!([]));
    for (old, new) in [(0, 9000), (9000, 0)].map(|(old, new)| (padded(old, "a"), padded(new, "b")))
    {
        fs::create_dir_all(root.join("scenes")).unwrap();
        fs::write(&maze, &old).unwrap();
        fs::write(root.join("next.json"), &new).unwrap();
        let cramped = Command::new("sh")
            .args([
                "-c",
                "trap '' XFSZ; ulimit -f 4; exec \"$0\" scene generate maze --force",
            ])
            .arg(env!("CARGO_BIN_EXE_seastack"))
            .current_dir(root)
            .output()
            .unwrap();
        assert_eq!(cramped.status.code(), Some(1), "{cramped:?}");
        assert!(
            cramped.stderr.starts_with(b"error: cannot write"),
            "{cramped:?}"
        );
        assert_eq!(fs::read_to_string(&maze).unwrap(), old);
        assert_eq!(fs::read_dir(root.join("scenes")).unwrap().count(), 1);

        expect(root, "generate maze --force", 0, "generated");
        assert_eq!(fs::read_to_string(&maze).unwrap(), new);
        expect(root, "revert", 0, "reverted");
        assert_eq!(fs::read_to_string(&maze).unwrap(), old);
    }
}

#[test]
fn a_generator_does_not_outlive_a_command_that_is_killed() {
    let project = example();
    let root = project.path();
    let script = "while echo >> beats; do echo half > \"$SEASTACK_OUTPUT\"; sleep 0.01; done";
    set(root, "maze", "command", json!(["sh", "-c", script]));
    let mut running = command(root, &["scene", "generate", "maze"])
        .spawn()
        .unwrap();
    let beats = || fs::read(root.join("beats")).unwrap_or_default().len();
    let beats_on = || {
        let before = beats();
        std::thread::sleep(Duration::from_millis(300));
        beats() > before
    };
    assert!((0..200).any(|_| beats_on()));
    running.kill().unwrap();
    running.wait().unwrap();
    assert!((0..10).any(|_| !beats_on()));

    assert!(!root.join(MAZE).exists());
    set(root, "maze", "command", json!(["python3", "tools/maze.py"]));
    expect(root, "generate maze", 0, "generated");
    assert_eq!(fs::read_dir(root.join("scenes")).unwrap().count(), 1);
}
