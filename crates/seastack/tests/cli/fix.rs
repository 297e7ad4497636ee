//! `seastack fix`.

use std::fs;
use std::path::Path;

use seastack_meshgen::glam::{DVec3, dvec3};
use seastack_meshgen::{cuboid, write_model};

use crate::{Run, seastack};

fn run(folder: &Path, line: &str) -> Run {
    seastack(folder, &Vec::from_iter(line.split(' ')))
}

/// `in/sound.glb`, and in `in/bad` a cube with a hole and a reversed face, in each format.
fn studio() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut cube = cuboid(DVec3::ZERO, DVec3::ONE).unwrap().welded();
    write_model(&cube.clone().into(), &folder.path().join("in/sound.glb")).unwrap();
    cube.triangles.pop();
    cube.triangles[0].swap(1, 2);
    for format in ["glb", "obj", "ply", "stl"] {
        let path = folder.path().join(format!("in/bad/cube.{format}"));
        write_model(&cube.clone().into(), &path).unwrap();
    }
    folder
}

#[test]
fn a_folder_is_mended_into_solids_under_the_same_names() {
    let folder = studio();
    let folder = folder.path();
    assert_eq!(run(folder, "audit in --preset print").code, 34);
    let fixed = run(folder, "fix in --out out --preset print --json");
    assert_eq!((fixed.code, fixed.json().len()), (0, 5), "{fixed:?}");
    for report in &fixed.json()[..4] {
        assert_eq!(
            report["changes"],
            serde_json::json!({ "holes": 1, "winding": 1 })
        );
        // The patch is half a side, whose middle is its inradius from the rim.
        assert!((report["distance"]["farthest"].as_f64().unwrap() - 0.293).abs() < 0.005);
        let file = report["file"].as_str().unwrap();
        assert!(file.ends_with(report["format"].as_str().unwrap()));
        let both = run(
            folder,
            &format!("boolean union {file} in/sound.glb --output both.glb"),
        );
        assert!(both.stdout.contains("volume 1.000000"), "{both:?}");
    }
    assert_eq!(run(folder, "audit out --preset print").code, 0);
    let [given, copy] =
        ["in", "out"].map(|at| fs::read(folder.join(at).join("sound.glb")).unwrap());
    assert!(given == copy);

    let again = run(folder, "fix in --out out");
    assert!(again.stdout.contains("4 mended, 1 unchanged"), "{again:?}");
    assert!(
        again
            .stdout
            .contains("faces reversed to agree with their neighbours: 1")
    );
}

#[test]
fn what_is_left_gives_the_exit_code() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let obj = "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 5 5 5\nvt 0 0\nf 1/1 2/1 3/1\n";
    fs::write(folder.join("a.obj"), obj).unwrap();
    fs::write(folder.join("a.mtl"), "newmtl a\nmap_Kd lost.png\n").unwrap();
    let fixed = run(folder, "fix a.obj --out out");
    assert_eq!(fixed.code, 39, "{fixed:?}");
    for words in ["unused vertices removed: 1", "left:", "conventions"] {
        assert!(fixed.stdout.contains(words), "{fixed:?}");
    }
}

#[test]
fn up_says_what_floats_and_turns_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut pair = cuboid(DVec3::ZERO, DVec3::ONE).unwrap();
    pair.append(&cuboid(dvec3(0.0, 2.0, 0.0), dvec3(1.0, 3.0, 1.0)).unwrap());
    write_model(&pair.into(), &folder.join("pair.stl")).unwrap();
    let [flat, upright] = ["z", "y"].map(|up| {
        run(
            folder,
            &format!("fix pair.stl --out {up} --preset print --up {up} --json"),
        )
        .json()
        .remove(0)
    });
    assert_eq!(flat["changes"], serde_json::json!({}));
    assert_eq!(
        (&upright["changes"]["struts"], &upright["ok"]),
        (&1.into(), &true.into())
    );
    assert_eq!(upright["stats"]["bounds"][1][1], 3.0);
}

#[test]
fn no_input_is_overwritten_and_a_bad_one_stops_no_other() {
    let folder = studio();
    let folder = folder.path();
    let given = fs::read(folder.join("in/bad/cube.stl")).unwrap();
    fs::write(folder.join("cube.stl"), &given).unwrap();
    fs::write(folder.join("junk.glb"), "glTF, but not really").unwrap();
    for (line, code, words) in [
        ("fix in --out in", 2, "overwritten"),
        ("fix in/bad/cube.stl --out in/bad", 2, "overwritten"),
        (
            "fix cube.stl in/bad/cube.stl --out in/bad",
            2,
            "overwritten",
        ),
        ("fix cube.stl in/bad/cube.stl --out out", 2, "the same name"),
        ("fix junk.glb in/sound.glb --out out", 3, "junk.glb"),
        ("fix cube.stl", 2, "--out"),
    ] {
        let run = run(folder, line);
        let said = format!("{}{}", run.stdout, run.stderr);
        assert!(run.code == code && said.contains(words), "{line}: {run:?}");
    }
    assert!(fs::read(folder.join("in/bad/cube.stl")).unwrap() == given);
    assert!(folder.join("out/sound.glb").exists());
}
