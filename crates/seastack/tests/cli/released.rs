//! What scripts may rely on since the last release: flags, JSON fields and exit codes.
//!
//! The lists in `released/` hold one fact a line, and each fact must still be true. At a release,
//! run these tests with `SEASTACK_RELEASE=1` to add the new facts. No line is ever removed.

mod moved;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::seastack;

type Facts = BTreeSet<String>;

fn assert_still_true(list: &str, today: &Facts) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/released");
    let path = path.join(list);
    let text = fs::read_to_string(&path).unwrap();
    let released: Facts = text.lines().map(String::from).collect();
    let broken = Vec::from_iter(released.difference(today));
    assert!(broken.is_empty(), "released, and now gone: {broken:#?}");
    if std::env::var_os("SEASTACK_RELEASE").is_some() {
        let lines = today.iter().map(|fact| format!("{fact}\n"));
        fs::write(path, String::from_iter(lines)).unwrap();
    } else {
        assert!(!released.is_empty(), "{list} is empty");
    }
}

/// Adds each argument of `command` and of the commands under it, as their help lists them.
fn add_arguments(command: &[&str], facts: &mut Facts) {
    let help = seastack(Path::new("."), &[command, &["-h"]].concat()).stdout;
    let name = [&["seastack"], command].concat().join(" ");
    // An entry with a long name has its text on the next line.
    let help = help.replace("\n          ", "  ");
    for section in help.split("\n\n") {
        let (heading, entries) = section.split_once(":\n").unwrap_or_default();
        for entry in entries.lines().map(str::trim) {
            let (usage, text) = entry.split_once("  ").unwrap_or((entry, ""));
            match heading {
                "Commands" | "Pieces" if usage == "help" => {}
                "Commands" | "Pieces" => add_arguments(&[command, &[usage]].concat(), facts),
                "Example" | "Examples" | "Exit codes" => {}
                _ => add_argument(&name, usage, text, facts),
            }
        }
    }
    facts.insert(name);
}

fn add_argument(command: &str, usage: &str, text: &str, facts: &mut Facts) {
    let bracket = |label: &str| Some(text.split_once(label)?.1.split_once(']')?.0);
    let words = || usage.split([' ', ',']).filter(|word| !word.is_empty());
    let value = if usage.contains('<') { " VALUE" } else { "" };
    let flags = words().filter(|word| word.starts_with('-'));
    facts.extend(flags.clone().map(|flag| format!("{command} {flag}{value}")));

    let subject = flags.clone().next_back().unwrap_or("ARGUMENT");
    let choices = bracket("[possible values: ").into_iter();
    let choices = choices.flat_map(|list| list.split(", "));
    facts.extend(choices.map(|choice| format!("{command} {subject} takes {choice}")));
    let default = bracket("[default: ").filter(|default| !default.contains(' '));
    facts.extend(default.map(|default| format!("{command} {subject} is {default} by default")));
}

#[test]
fn every_released_flag_is_still_taken() {
    let mut facts = Facts::new();
    add_arguments(&[], &mut facts);
    assert_still_true("flags.txt", &facts);
}

/// Adds the path and the type of each field in `json`, and the code of each gate.
fn add_fields(path: &str, json: &Value, facts: &mut Facts) {
    let kind = match json {
        Value::Null => return,
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "text",
        Value::Array(items) => {
            let path = format!("{path}[]");
            items.iter().for_each(|item| add_fields(&path, item, facts));
            "list"
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                add_fields(&format!("{path}.{key}"), field, facts);
            }
            if let (Some(id), Some(code)) = (json["id"].as_str(), json["code"].as_u64()) {
                facts.insert(format!("{path} has {id} with code {code}"));
            }
            "object"
        }
    };
    facts.insert(format!("{path} is {kind}"));
}

/// Runs each line in `folder` with `--json`, and gathers its exit code and its fields.
fn fields_of(folder: &Path, lines: &[&str]) -> Facts {
    let mut facts = Facts::new();
    for line in lines {
        let run = seastack(folder, &Vec::from_iter(line.split(' ').chain(["--json"])));
        facts.insert(format!("{line}: exits with {}", run.code));
        for report in run.json() {
            add_fields(&format!("{line}: $"), &report, &mut facts);
        }
    }
    facts
}

#[test]
fn pieces_and_audits_keep_their_released_fields_and_codes() {
    let folder = tempfile::tempdir().unwrap();
    let flipped = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 2 4\nf 3 1 4\nf 2 3 4\n";
    fs::write(folder.path().join("flipped.obj"), flipped).unwrap();
    fs::write(folder.path().join("broken.glb"), "glTF").unwrap();
    let lines = [
        "arch --texture-size 0",
        "build rock --texture-size 0 --out rock",
        "build rock --texture-size 0 --too-tall --out tall",
        "build bridge --texture-size 0 --out bridge",
        "build dungeon --texture-size 0 --out dungeon",
        "build yard --out yard",
        "audit rock/rock.glb --rules rock/rock.rules.toml",
        "audit rock/rock.glb --prove",
        "audit flipped.obj --preset print",
        "audit flipped.obj --preset game",
        "audit broken.glb",
        "scene check dungeon/dungeon.glb --scenario dungeon/dungeon.scenario.json",
    ];
    assert_still_true("models.txt", &fields_of(folder.path(), &lines));
}

#[test]
fn worlds_keep_their_released_fields_and_codes() {
    let folder = tempfile::tempdir().unwrap();
    let lines = ["world --preset island", "audit out"];
    let mut facts = fields_of(folder.path(), &lines);
    let manifest = fs::read(folder.path().join("out/manifest.json")).unwrap();
    let manifest = serde_json::from_slice(&manifest).unwrap();
    add_fields("manifest.json: $", &manifest, &mut facts);
    assert_still_true("worlds.txt", &facts);
}

#[cfg(unix)]
#[test]
fn scenes_keep_their_released_fields_and_codes() {
    let lines = [
        "scene generate maze",
        "scene generate maze --seed 8",
        "scene generate maze --input passage=0.5",
        "scene generate maze --seeds 0..2",
        "scene generate nothing",
        "scene revert",
        "scene export scenes/maze.json --output maze.glb",
        "scene check maze.glb --scenario checks/no_way_out.json",
    ];
    let project = crate::scene::example();
    assert_still_true("scenes.txt", &fields_of(project.path(), &lines));
}
