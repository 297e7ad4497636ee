//! `seastack bake`.

use std::path::Path;

use seastack_meshgen::glam::DVec3;
use seastack_meshgen::{Mesh, Model, Surface, read_model, torus, write_model};
use tempfile::TempDir;

use crate::{Run, seastack};

/// A folder with a ring of 1,024 bare triangles in it.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let ring = torus(1.0, 0.3, 32, 16).unwrap();
    write_model(&ring.into(), &folder.path().join("ring.stl")).unwrap();
    folder
}

fn bake(folder: &Path, line: &str) -> Run {
    let words = ["bake"].into_iter().chain(line.split(' '));
    seastack(folder, &Vec::from_iter(words))
}

fn baked(folder: &Path, name: &str) -> Model {
    read_model(&folder.join("out").join(name)).unwrap()
}

#[test]
fn a_bare_mesh_gets_levels_with_atlases_that_pass_audit() {
    let folder = folder();
    let run = bake(folder.path(), "ring.stl --texture-size 128");
    assert_eq!(run.code, 0, "{run:?}");
    let rules = "version = 1\nrule = [{ type = 'uv-range' }, { type = 'uv-overlap' }, \
                 { type = 'hygiene', closed = true }]";
    std::fs::write(folder.path().join("rules.toml"), rules).unwrap();
    for (name, triangles) in [("ring", 1024), ("ring.lod1", 512), ("ring.lod2", 224)] {
        let file = format!("out/{name}.glb");
        let audit = seastack(
            folder.path(),
            &["audit", &file, "--rules", "rules.toml", "--json"],
        );
        assert_eq!(audit.code, 0, "{audit:?}");
        assert_eq!(audit.json()[0]["stats"]["triangles"], triangles);
    }
}

#[test]
fn each_kind_of_collider_is_named_for_its_engine_and_only_a_hull_fills_the_hole() {
    let folder = folder();
    for (kind, engine, first, count) in [
        ("hull", "godot", "ring_00-convcolonly", 1),
        ("triangles", "godot", "ring_00-colonly", 1),
        ("decomposition", "unreal", "UCX_ring_00", 6),
        ("decomposition", "unity", "ring_collider_00", 6),
    ] {
        let line =
            format!("ring.stl --texture-size 0 --hulls 6 --collider {kind} --engine {engine}");
        assert_eq!(bake(folder.path(), &line).code, 0);
        let parts = baked(folder.path(), "ring.collider.glb").parts;
        assert_eq!((parts[0].name.as_str(), parts.len()), (first, count));
        let solid = Surface::new(parts.iter().map(|part| &part.mesh).flat_map(Mesh::faces));
        assert_eq!(solid.depth(DVec3::ZERO) > -0.4, kind == "hull");
        let bundle = baked(folder.path(), &format!("ring.{engine}.glb"));
        assert!(bundle.parts.iter().any(|part| part.name == first));
    }
}

#[test]
fn bad_requests_are_refused_and_nothing_is_written() {
    let folder = folder();
    std::fs::write(
        folder.path().join("line.obj"),
        "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n",
    )
    .unwrap();
    for (line, code) in [
        ("none.stl", 3),
        ("line.obj", 3),
        ("ring.stl --lods 0.2,0.5", 2),
        ("ring.stl --texture-size 3", 2),
        ("ring.stl --collider-triangles 3", 2),
    ] {
        let run = bake(folder.path(), line);
        assert_eq!(
            (run.code, run.stderr.lines().count()),
            (code, 1),
            "{line}: {run:?}"
        );
    }
    assert!(!folder.path().join("out").exists());

    assert_eq!(bake(folder.path(), "ring.stl --texture-size 0").code, 0);
    let again = bake(folder.path(), "out/ring.glb --texture-size 0");
    assert!(
        again.code == 2 && again.stderr.contains("overwritten"),
        "{again:?}"
    );
}

#[test]
fn levels_of_an_earlier_run_are_removed_and_named() {
    let folder = folder();
    assert_eq!(
        bake(folder.path(), "ring.stl --texture-size 0 --lods .6,.4,.2").code,
        0
    );
    let run = bake(folder.path(), "ring.stl --texture-size 0 --lods .5");
    for name in ["ring.lod2.glb", "ring.lod3.glb"] {
        assert!(run.stdout.contains(name), "{run:?}");
        assert!(!folder.path().join("out").join(name).exists());
    }
}

#[test]
fn the_written_files_are_measured_and_each_gate_can_fail() {
    let folder = folder();
    let run = |flag: &str| bake(folder.path(), &format!("ring.stl --texture-size 64 {flag}"));
    let clean = run("--deny-warnings --json");
    assert_eq!(clean.code, 0, "{clean:?}");
    for (flag, code) in [
        ("--fold-uvs", 7),
        ("--shift-lod", 9),
        ("--shift-collider", 11),
        ("--drift-export", 13),
        ("--stray-lod-vert", 15),
        ("--pierce", 33),
        ("--flip-lod", 34),
    ] {
        assert_eq!(run(flag).code, code, "{flag}");
    }
    // The simplifier cannot make a ring of ten triangles.
    let short = [run("--lods 0.01"), run("--lods 0.01 --deny-warnings")];
    assert!(
        short[0].stdout.contains("ring.lod1.glb stops at"),
        "{short:?}"
    );
    assert_eq!(short.map(|run| run.code), [0, 9]);
    let again = ["audit", "out/ring.glb", "--rules", "out/ring.rules.toml"];
    assert_eq!(seastack(folder.path(), &again).code, 9);
}
