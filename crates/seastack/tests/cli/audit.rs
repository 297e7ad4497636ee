//! `seastack audit`.

use std::fs;

use tempfile::TempDir;

use crate::seastack;

const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
const OUTWARD: &str = "f 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";
const ONE_FLIPPED: &str = "f 1 2 3\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";

/// A folder `art` with a sound model and one that fails `winding`.
fn studio() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let art = folder.path().join("art");
    fs::create_dir(&art).unwrap();
    fs::write(art.join("good.obj"), [CORNERS, OUTWARD].concat()).unwrap();
    fs::write(art.join("bad.obj"), [CORNERS, ONE_FLIPPED].concat()).unwrap();
    folder
}

#[test]
fn each_file_gets_a_line_and_the_lowest_code_wins() {
    let folder = studio();
    let run = seastack(
        folder.path(),
        &["audit", "art", "--json", "--junit", "ci/audit.xml"],
    );
    assert_eq!((run.code, run.json().len()), (34, 2), "{run:?}");
    assert_eq!(run.json()[1]["stats"]["shells"], 1);
    let xml = fs::read_to_string(folder.path().join("ci/audit.xml")).unwrap();
    assert!(xml.contains("failures=\"1\""), "{xml}");

    let run = seastack(
        folder.path(),
        &["audit", "lost.glb", "art/good.obj", "--json"],
    );
    assert_eq!(run.code, 3);
    assert!(run.json()[0]["error"].is_string() && run.json()[1]["ok"] == true);
}

#[test]
fn a_baseline_lets_old_faults_pass_and_new_ones_fail() {
    let folder = studio();
    let audit = || seastack(folder.path(), &["audit", "art", "--baseline", "known.json"]);
    assert!(audit().stdout.contains("recorded"));
    let again = audit();
    assert!(
        again.code == 0 && !again.stdout.contains("recorded"),
        "{again:?}"
    );
    fs::copy(
        folder.path().join("art/bad.obj"),
        folder.path().join("art/new.obj"),
    )
    .unwrap();
    assert_eq!(audit().code, 34);
}

#[test]
fn init_writes_rules_that_hold_and_can_be_proved() {
    let folder = studio();
    let audit = |args: &[&str]| seastack(folder.path(), &[&["audit"], args].concat());
    assert_eq!(audit(&["art/good.obj", "--init"]).code, 0);
    assert_eq!(
        audit(&["art/good.obj", "--init"]).code,
        2,
        "it overwrites nothing"
    );
    let proof = audit(&["art/good.obj", "--rules", "art/good.rules.toml", "--prove"]);
    assert!(
        proof.code == 0 && proof.stdout.contains("flipped a face"),
        "{proof:?}"
    );
    assert_eq!(
        audit(&["art/bad.obj", "--rules", "art/good.rules.toml"]).code,
        34
    );
}

#[test]
fn show_writes_the_faults_and_never_over_an_input() {
    let folder = studio();
    let run = seastack(
        folder.path(),
        &["audit", "art/bad.obj", "--show", "red.glb"],
    );
    assert_eq!(run.code, 34);
    let shown = seastack::import::read_model(&folder.path().join("red.glb")).unwrap();
    assert_eq!(shown.materials[0].name, "fault");
    let run = seastack(folder.path(), &["audit", "red.glb", "--show", "red.glb"]);
    assert_eq!(run.code, 2);
}

#[test]
fn a_bad_rule_file_is_named_with_its_line() {
    let folder = studio();
    let rules = "version = 1\n[[rule]]\ntype = 'cracks'\nparts = 'god'";
    fs::write(folder.path().join("r.toml"), rules).unwrap();
    let run = seastack(
        folder.path(),
        &["audit", "art/good.obj", "--rules", "r.toml"],
    );
    assert_eq!(run.code, 2);
    assert!(
        run.stderr.contains("r.toml: line 2") && run.stderr.contains("\"good\""),
        "{run:?}"
    );
}

#[test]
fn the_folder_of_a_world_gets_the_gates_of_a_world() {
    let folder = studio();
    let world = folder.path().join("isle");
    fs::create_dir(&world).unwrap();
    fs::write(world.join(seastack::world_audit::Manifest::UNFINISHED), "").unwrap();

    let run = seastack(folder.path(), &["audit", "art/good.obj", "isle", "--json"]);
    let [model, world] = &run.json()[..] else {
        panic!("{run:?}");
    };
    assert!(model["ok"] == true && world["format"] == "world");
    assert!((40..70).contains(&run.code), "{run:?}");
    let run = seastack(folder.path(), &["audit", "isle", "--preset", "game"]);
    assert_eq!(run.code, 2);
}

#[test]
fn denied_warnings_fail_until_a_baseline_knows_them() {
    let folder = studio();
    let lidless = "f 1 3 2\nf 1 2 4\nf 3 1 4\n";
    fs::write(folder.path().join("open.obj"), [CORNERS, lidless].concat()).unwrap();
    let rules = "[[rule]]\ntype = 'cracks'\nseverity = 'warning'";
    fs::write(folder.path().join("r.toml"), rules).unwrap();
    let code = |more: &[&str]| {
        let args = [&["audit", "open.obj", "--rules", "r.toml"], more].concat();
        seastack(folder.path(), &args).code
    };
    assert_eq!((code(&[]), code(&["--deny-warnings"])), (0, 35));
    for _ in 0..2 {
        assert_eq!(code(&["--deny-warnings", "--baseline", "known.json"]), 0);
    }
}

#[test]
fn fix_is_named_only_where_it_helps() {
    let folder = studio();
    let said = |args: &[&str]| seastack(folder.path(), &[&["audit"], args].concat()).stdout;
    assert!(said(&["art"]).contains("`seastack fix art/bad.obj --out DIR`"));
    assert!(said(&["art/bad.obj", "--preset", "print"]).contains("--out DIR --preset print`"));
    assert!(!said(&["art/good.obj"]).contains("seastack fix"));
    assert!(!said(&["art", "--json"]).contains("seastack fix"));

    fs::remove_file(folder.path().join("art/bad.obj")).unwrap();
    assert_eq!(said(&["art"]).lines().count(), 1);
}

#[test]
fn what_seastack_writes_is_clean_under_the_preset_for_games() {
    let folder = studio();
    let mut lines = vec![
        "build dungeon --texture-size 16 --out ours".to_owned(),
        "build rock --texture-size 128 --out ours".to_owned(),
        "build yard --out source".to_owned(),
    ];
    lines.extend(["godot", "unity", "unreal"].map(|engine| {
        format!("bake source/yard.glb --texture-size 0 --collider decomposition --hulls 4 --engine {engine} --out ours/{engine}")
    }));
    lines.push("audit ours --preset game --deny-warnings".into());
    for line in lines {
        let run = seastack(folder.path(), &Vec::from_iter(line.split(' ')));
        assert_eq!(run.code, 0, "{line}: {run:?}");
    }
}
