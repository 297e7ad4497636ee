//! `seastack arch`, and the audit of its files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use seastack::mesh::glam::{DAffine3, DVec3};
use serde_json::Value;
use tempfile::tempdir;

use crate::{Run, seastack};

fn arch(folder: &Path, more: &[&str]) -> Run {
    seastack(folder, &[&["arch", "--texture-size", "0"], more].concat())
}

fn audit(folder: &Path, file: &str) -> Run {
    let rules = "out/arch.rules.toml";
    seastack(folder, &["audit", file, "--rules", rules, "--json"])
}

fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|entry| {
            let name = entry.file_name().into_string().unwrap();
            (name, fs::read(entry.path()).unwrap())
        })
        .collect()
}

/// Each gate that was measured, with its code, values, limits and offenders.
fn verdicts(run: &Run) -> Vec<Value> {
    let gates = run.json()[0]["gates"].as_array().unwrap().clone();
    let is_measured = |gate: &Value| gate["skipped"].is_null();
    gates.into_iter().filter(is_measured).collect()
}

#[test]
fn the_files_are_the_same_on_any_number_of_threads() {
    let written = ["1", "2"].map(|threads| {
        let folder = tempdir().unwrap();
        let args = ["arch", "--texture-size", "128", "--threads", threads];
        let run = seastack(folder.path(), &args);
        assert_eq!(run.code, 0, "{run:?}");
        assert!(run.stdout.contains("bed-bite"), "{run:?}");
        files(&folder.path().join("out"))
    });
    assert_eq!(
        Vec::from_iter(written[0].keys()),
        [
            "arch.collider.glb",
            "arch.glb",
            "arch.lod1.glb",
            "arch.lod2.glb",
            "arch.rules.toml",
            "report.json"
        ]
    );
    assert!(written[0] == written[1], "the bytes differ");
}

/// `cargo xtask falsify` tries every flag. These spoil the levels, the export and the shape.
#[test]
fn a_flag_has_its_exit_code_and_the_files_alone_give_the_same_verdicts() {
    for (flag, code) in [
        ("--quiet", 0),
        ("--skip-decimate", 9),
        ("--drift-export", 13),
        ("--gap-lintel", 17),
    ] {
        let folder = tempdir().unwrap();
        let built = arch(folder.path(), &[flag, "--json"]);
        let audited = audit(folder.path(), "out/arch.glb");
        assert_eq!((built.code, audited.code), (code, code), "{flag}");
        assert_eq!(verdicts(&built), verdicts(&audited), "{flag}");
    }
}

#[test]
fn the_audit_finds_damage_done_after_the_build() {
    let folder = tempdir().unwrap();
    assert_eq!(arch(folder.path(), &[]).code, 0);
    let mut model = seastack::import::read_model(&folder.path().join("out/arch.glb")).unwrap();
    let boulder = model.parts.iter_mut().find(|part| part.name == "boulder 2");
    let lift = DAffine3::from_translation(DVec3::Y * 0.04);
    boulder.unwrap().mesh.transform(lift);
    seastack::export::write_model(&model, &folder.path().join("edited.glb")).unwrap();

    let run = audit(folder.path(), "edited.glb");
    // The boulder is in the air, and the levels of detail still have it on the ground.
    let gates = run.json()[0]["gates"].as_array().unwrap().clone();
    let failed = gates.iter().filter(|gate| gate["ok"] == false);
    let failed = Vec::from_iter(failed.map(|gate| gate["id"].clone()));
    assert_eq!((run.code, failed), (9, vec!["lod".into(), "seated".into()]));
    assert!(run.stdout.contains("boulder 2"), "{run:?}");
}

#[test]
fn a_refusal_is_one_line_and_leaves_earlier_files_whole() {
    let folder = tempdir().unwrap();
    assert_eq!(arch(folder.path(), &[]).code, 0);
    let before = files(&folder.path().join("out"));
    for (args, code, named) in [
        (&["--seed", "-1"][..], 2, "whole number"),
        (&["--seed", "18446744073709551616"], 2, "whole number"),
        (&["--seed", "seven"], 2, "seven"),
        (&["--gap-lintle"], 2, "--gap-lintel"),
        (&["--output", "arch.tiff"], 2, "arch.tiff"),
        (&["--out", "out/arch.glb/inside"], 1, "out/arch.glb"),
    ] {
        let run = arch(folder.path(), args);
        assert_eq!((run.code, run.stderr.lines().count()), (code, 1), "{run:?}");
        assert!(run.stderr.contains(named), "{run:?}");
    }
    assert!(files(&folder.path().join("out")) == before);
}

#[test]
fn one_file_that_cannot_be_replaced_leaves_all_the_others() {
    let folder = tempdir().unwrap();
    let out = folder.path().join("out");
    fs::create_dir_all(out.join("report.json/in the way")).unwrap();
    let earlier = seastack::meshgen::cuboid(DVec3::ZERO, DVec3::ONE).unwrap();
    let earlier = seastack::export::glb_bytes(&earlier.into()).unwrap();
    fs::write(out.join("arch.glb"), &earlier).unwrap();

    let run = arch(folder.path(), &[]);
    assert_eq!((run.code, run.stderr.lines().count()), (1, 1), "{run:?}");
    assert_eq!(fs::read(out.join("arch.glb")).unwrap(), earlier);
    assert_eq!(fs::read_dir(out).unwrap().count(), 2);
}
