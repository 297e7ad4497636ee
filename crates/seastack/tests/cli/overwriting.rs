//! No command replaces a file that is the user's own, and each replaces its own earlier output.

use std::fs;
use std::path::Path;

use seastack::export::{Image, write_image, write_model};
use seastack_meshgen::cuboid;
use seastack_meshgen::glam::DVec3;
use tempfile::TempDir;

use crate::seastack;

const TETRAHEDRON: &str = "mtllib own.mtl\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\n\
    f 1/1 3/1 2/1\nf 1/1 2/1 4/1\nf 3/1 1/1 4/1\nf 2/1 3/1 4/1\n";

/// `own.obj` with its library and texture, and `a.glb` and `b.glb`, which Seastack wrote.
fn studio() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("own.obj"), TETRAHEDRON).unwrap();
    fs::write(path("own.mtl"), "newmtl wood\nmap_Kd wood.png\n").unwrap();
    write_image(&Image::filled([4, 4], [200; 4]), &path("wood.png")).unwrap();
    for (name, low) in [("a.glb", 0.1), ("b.glb", 0.5)] {
        let cube = cuboid(DVec3::splat(low), DVec3::splat(low + 1.0)).unwrap();
        write_model(&cube.into(), &path(name)).unwrap();
    }
    folder
}

fn contents(folder: &Path) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|at| at.unwrap().path());
    let mut files = Vec::from_iter(paths.map(|at| (at.clone(), fs::read(at).unwrap())));
    files.sort();
    files
}

fn run(folder: &Path, line: &str) -> crate::Run {
    seastack(folder, &Vec::from_iter(line.split(' ')))
}

#[test]
fn a_file_of_the_users_is_named_and_nothing_is_written() {
    let folder = studio();
    let folder = folder.path();
    let scene = r#"{"entities": [{"name": "A", "prefab": "a.glb"}]}"#;
    let scenario = r#"{"explore": {"goals": ["A"]}}"#;
    for (name, content) in [
        ("k.mtl", "newmtl mine"),
        ("t.0.png", "mine"),
        ("mine.glb", "glTF, from Blender"),
        ("other.xml", "<testsuites name=\"pytest\"/>"),
        ("level.json", scene),
        ("walk.json", scenario),
    ] {
        fs::write(folder.join(name), content).unwrap();
    }
    let before = contents(folder);
    for (line, code, kept) in [
        ("audit --junit own.obj a.glb", 2, "own.obj"),
        ("audit --junit a.glb b.glb", 2, "a.glb"),
        ("audit a.glb --junit other.xml", 2, "other.xml"),
        ("audit --show a.glb b.glb", 2, "a.glb"),
        ("audit --show mine.glb b.glb", 2, "mine.glb"),
        ("audit own.obj --show ./wood.png", 2, "wood.png"),
        (
            "audit --update-baseline --baseline own.obj a.glb",
            2,
            "own.obj",
        ),
        ("audit --init --rules own.obj a.glb", 2, "own.obj"),
        ("boolean union own.obj a.glb --output k.obj", 1, "k.mtl"),
        ("boolean union own.obj a.glb --output t.obj", 1, "t.0.png"),
        ("boolean union --output own.obj a.glb b.glb", 1, "own.obj"),
        ("render own.obj --output wood.png", 1, "wood.png"),
        ("scene export level.json --output a.glb", 1, "a.glb"),
        ("scene export level.json --output mine.glb", 1, "mine.glb"),
        (
            "scene check own.obj --scenario walk.json --map wood.png",
            1,
            "wood.png",
        ),
    ] {
        let run = run(folder, line);
        assert!(
            run.code == code && run.stderr.contains(kept),
            "{line}: {run:?}"
        );
        assert!(contents(folder) == before, "{line}");
    }
}

#[test]
fn earlier_output_and_an_empty_file_are_replaced() {
    let folder = studio();
    fs::write(folder.path().join("report.xml"), "").unwrap();
    for line in [
        "audit a.glb --junit report.xml --show shown.glb",
        "audit a.glb --show shown.png",
        "boolean union own.obj a.glb --output k.obj",
        "boolean union a.glb b.glb --output a.glb",
        "render own.obj --output own.png --size 16x16 --samples 1",
        "scene export b.glb --output level.glb",
    ] {
        for _ in 0..2 {
            let run = run(folder.path(), line);
            assert_eq!(run.code, 0, "{line}: {run:?}");
        }
    }
    assert!(folder.path().join("k.0.png").is_file());
}

#[test]
fn what_a_stopped_run_left_fails_the_audit_until_the_next_run_clears_it() {
    let folder = studio();
    let folder = folder.path();
    let left = [
        "k.obj.unfinished",
        "k.mtl.unfinished",
        ".seastack-00000000000000ab.0.tmp",
    ];
    let boolean = "boolean union own.obj a.glb --output k.obj";
    run(folder, boolean);
    left.iter()
        .for_each(|name| fs::write(folder.join(name), "").unwrap());
    for line in ["audit k.obj", "audit k.obj --init", "audit ."] {
        let run = run(folder, line);
        let said = format!("{}{}", run.stdout, run.stderr);
        assert!(run.code == 3 && said.contains("unfinished"), "{run:?}");
    }

    run(folder, boolean);
    assert!(left.iter().all(|name| !folder.join(name).exists()));
    assert_eq!(run(folder, "audit k.obj").code, 0);

    fs::write(folder.join("tileset.json.1-of-4.unfinished"), "").unwrap();
    assert_eq!(run(folder, "audit .").code, 3);
}
