//! `seastack bake`.

use std::path::{Path, PathBuf};

use seastack_document::{Column, Document, Primitive};
use seastack_export::write_image;
use seastack_import::{Image, ReadOptions};
use seastack_meshgen::glam::DVec3;
use seastack_meshgen::{Mesh, Model, Surface, read_model, torus, write_model};
use serde_json::json;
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
        ("ring.stl --max-error -1", 2),
        ("ring.stl --high none.ply", 3),
        (". --high ring.stl", 2),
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
        ("--rename-node", 80),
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

/// Writes a triangle that links to the image `uri`.
fn write_linking(path: &Path, uri: &str) {
    let mut primitive = Primitive::new(
        Column::floats([[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]),
        &[[0, 1, 2]],
    );
    (primitive.attributes).insert("TEXCOORD_0".into(), Column::floats([[0.5; 2]; 3]));
    primitive.json["material"] = 0.into();
    let mut document = Document::new();
    document.add("images", json!({ "uri": uri }));
    document.add("textures", json!({ "source": 0 }));
    document.add(
        "materials",
        json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }),
    );
    document.add_mesh(json!({}), vec![primitive]);
    document.add_root(json!({ "mesh": 0 }));
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, document.to_glb().unwrap()).unwrap();
}

fn write_paint(path: &Path, red: u8) {
    write_image(&Image::filled([2; 2], [red, 0, 0, 255]), path).unwrap();
}

/// The red of the texture of a baked model, and the file that it is in.
fn paint_of(folder: &Path, name: &str) -> (u8, PathBuf) {
    let out = folder.join("out").canonicalize().unwrap();
    let read = ReadOptions::new()
        .allow(&out)
        .read(&out.join(name))
        .unwrap();
    let texture = read.model.materials[0].base_color_texture.clone().unwrap();
    let link = read.links[0].canonicalize().unwrap();
    let red = texture.pixels.as_ref().unwrap().cells()[0][0];
    (red, link.strip_prefix(out).unwrap().into())
}

#[test]
fn a_folder_is_mirrored_and_a_shared_texture_stays_one_file() {
    let folder = folder();
    let at = |name: &str| folder.path().join(name);
    write_linking(&at("kit/walls/wall.glb"), "../paint/old%20red.png");
    write_linking(&at("kit/door.glb"), "paint/old red.png");
    write_paint(&at("kit/paint/old red.png"), 200);
    std::fs::copy(at("ring.stl"), at("kit/door.stl")).unwrap();
    let tile = "mtllib tile.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1";
    std::fs::write(at("kit/tile.obj"), tile).unwrap();
    std::fs::write(at("kit/tile.mtl"), "newmtl red\nmap_Kd paint\\old red.png").unwrap();
    std::fs::write(at("kit/broken.obj"), "f 1 2 3").unwrap();
    std::fs::write(at("kit/scene.blend"), "").unwrap();

    let run = bake(folder.path(), "kit --json");
    let reports = run.json();
    let files = Vec::from_iter(
        reports
            .iter()
            .map(|one| one["file"].as_str().unwrap().replace('\\', "/")),
    );
    let expected = [
        "kit/broken.obj",
        "out/door-glb.glb",
        "out/door-stl.glb",
        "kit/scene.blend",
        "out/tile.glb",
        "out/walls/wall.glb",
    ];
    assert_eq!((run.code, files), (3, expected.map(String::from).into()));
    assert!(reports[0]["error"].is_string() && reports[3]["skipped"].is_string());
    for name in ["door-glb.glb", "tile.lod1.glb", "walls/wall.lod2.glb"] {
        assert_eq!(
            paint_of(folder.path(), name),
            (200, "paint/old red.png".into())
        );
    }

    // What was made is not baked in its turn: the folder for it, or the levels of a model.
    let inside = [(); 2].map(|()| bake(folder.path(), "kit --out kit/baked").stdout);
    assert!(
        inside[0] == inside[1] && inside[0].contains("4 baked"),
        "{inside:?}"
    );
    let again = bake(folder.path(), "out --out again");
    assert!(
        again.code == 0 && again.stdout.contains("0 failed, 12 skipped"),
        "{again:?}"
    );
    assert_eq!(bake(folder.path(), "kit --out kit").code, 2);
}

#[test]
fn a_texture_replaces_its_own_earlier_copy_and_never_another() {
    let folder = folder();
    let at = |name: &str| folder.path().join(name);
    for (pack, red) in [("a", 10), ("b", 20)] {
        write_linking(&at(&format!("{pack}/{pack}.glb")), "colormap.png");
        write_paint(&at(&format!("{pack}/colormap.png")), red);
    }
    for lines in [&["a/a.glb", "b/b.glb"][..], &["a/a.glb b/b.glb"]] {
        let _ = std::fs::remove_dir_all(at("out"));
        lines
            .iter()
            .for_each(|line| assert_eq!(bake(folder.path(), line).code, 0));
        assert_eq!(
            paint_of(folder.path(), "a.glb"),
            (10, "colormap.png".into())
        );
        assert_eq!(paint_of(folder.path(), "b.glb").0, 20);
    }
    write_paint(&at("a/colormap.png"), 30);
    assert_eq!(bake(folder.path(), "a/a.glb").code, 0);
    assert_eq!(
        paint_of(folder.path(), "a.lod1.glb"),
        (30, "colormap.png".into())
    );

    std::fs::remove_file(at("a/colormap.png")).unwrap();
    let codes = ["a/a.glb", "a/a.glb --texture-size 0"].map(|line| bake(folder.path(), line).code);
    assert_eq!(codes, [3, 0]);
    assert_eq!(
        baked(folder.path(), "a.glb").materials[0].base_color_texture,
        None
    );

    write_linking(&at("a/a.glb"), "../b/colormap.png");
    let outside = bake(folder.path(), "a/a.glb");
    assert!(
        outside.code == 3 && outside.stderr.contains("--allow"),
        "{outside:?}"
    );
}

#[test]
fn the_report_says_what_was_chosen_and_how_far_each_level_strays() {
    let folder = folder();
    let run = bake(
        folder.path(),
        "ring.stl --max-error 0.02 --merge --deny-warnings --json",
    );
    assert_eq!(run.code, 0, "{run:?}");
    let report = &run.json()[0];
    assert_eq!(
        (&report["source"], &report["textures"]["choice"]),
        (&json!("ring.stl"), &json!("atlas"))
    );
    let last = &report["levels"][2];
    assert!(
        last["error"].as_f64().unwrap() <= 0.02 && last["stopped"].is_string(),
        "{last}"
    );
    assert_eq!(
        last["triangles"],
        baked(folder.path(), "ring.lod2.glb").triangle_count()
    );
}

#[test]
fn a_file_drawn_with_z_up_is_stood_up_and_a_flag_with_no_effect_is_named() {
    let folder = folder();
    let ring: Model = torus(1.0, 0.3, 32, 16).unwrap().into();
    write_model(&ring, &folder.path().join("flat.glb")).unwrap();
    let run = bake(
        folder.path(),
        "flat.glb --up z --texture-size 0 --hulls 3 --deny-warnings",
    );
    assert!(
        run.code == 0 && run.stdout.contains("--hulls did nothing"),
        "{run:?}"
    );
    assert!(baked(folder.path(), "flat.lod1.glb").bounds().size().y > 2.0);
}
