//! Files keep their format, and all that was not at fault.

use std::fs;
use std::path::Path;

use seastack_document::{Column, Component, Document, Primitive};
use seastack_import::{ReadOptions, read_model};
use serde_json::json;

use super::*;
use crate::FixError;

fn primitive(mesh: &Mesh) -> Primitive {
    Primitive::new(Column::floats(mesh.position_arrays()), &mesh.triangles)
}

/// Saves `document` as `name`, mends that, and reads the result.
fn fixed_document(preset: Preset, document: &Document, name: &str) -> (Document, Outcome) {
    let folder = tempfile::tempdir().unwrap();
    let (path, out) = (folder.path().join(name), folder.path().join("out"));
    if name.ends_with(".glb") {
        fs::write(&path, document.to_glb().unwrap()).unwrap();
    } else {
        let (text, buffer) = document.to_gltf("data.bin");
        fs::write(&path, text).unwrap();
        fs::write(path.with_file_name("data.bin"), buffer).unwrap();
    }
    let outcome = Fixer::new(preset).fix_file(&path, &out).unwrap();
    assert!(outcome.report.ok, "{}", outcome.report);
    let again = Fixer::new(preset).fix_file(&out.join(name), &out.join("again"));
    assert_eq!(changes(&again.unwrap()), []);
    assert!(fs::read(out.join(name)).unwrap() == fs::read(out.join("again").join(name)).unwrap());
    let read = ReadOptions::new().read_document(&out.join(name)).unwrap();
    (read.model.document, outcome)
}

/// A cube whose top follows a second joint and a morph target, and a sound one beside it.
fn rig(mesh: &Mesh, weights: impl Fn(usize, f32) -> [f32; 4]) -> Document {
    let heights = Vec::from_iter(mesh.positions.iter().map(|at| at.z as f32));
    let joints = heights.iter().flat_map(|_| [0.0, 1.0, 0.0, 0.0]);
    let mut body = primitive(mesh);
    body.attributes.extend([
        (
            "JOINTS_0".into(),
            Column::new(Component::U8, 4, false, joints),
        ),
        (
            "WEIGHTS_0".into(),
            Column::floats((0..).zip(&heights).map(|(at, &z)| weights(at, z))),
        ),
        (
            "TEXCOORD_0".into(),
            Column::floats(heights.iter().map(|&z| [z, 0.5])),
        ),
    ]);
    body.targets = vec![
        [(
            "POSITION".into(),
            Column::floats(heights.iter().map(|&z| [z, 0.0, 0.0])),
        )]
        .into(),
    ];
    body.json = json!({ "material": 0, "extras": { "cloth": true } });

    let mut document = Document::new();
    document.add(
        "materials",
        json!({ "name": "felt", "extensions": { "ACME_fur": { "length": 2 } } }),
    );
    let body = document.add_mesh(json!({ "name": "body" }), vec![body]);
    let prop = document.add_mesh(
        json!({}),
        vec![primitive(&block([5.0, 0.0, 0.0], [6.0, 1.0, 1.0]))],
    );
    let joints = ["hip", "head"].map(|name| document.add_root(json!({ "name": name })));
    let skin = document.add("skins", json!({ "joints": joints }));
    document.add_root(json!({ "mesh": body, "skin": skin, "extras": { "team": 2 } }));
    document.add_root(json!({ "mesh": prop }));
    let input = document.add_accessor(&Column::floats([[0.0], [1.0]]));
    let output = document.add_accessor(&Column::floats([[0.0; 3], [1.0; 3]]));
    let channel = json!({ "sampler": 0, "target": { "node": joints[1], "path": "translation" } });
    let sampler = json!({ "input": input, "output": output });
    document.add(
        "animations",
        json!({ "channels": [channel], "samplers": [sampler] }),
    );
    document
}

fn by_height(_: usize, height: f32) -> [f32; 4] {
    [1.0 - height, height, 0.0, 0.0]
}

#[test]
fn a_gltf_keeps_all_but_its_faults() {
    // A face is reversed, and another is split at the middle of an upright edge.
    let mut mesh = cube(0.0, 1.0).welded();
    mesh.triangles[0].swap(1, 2);
    let is_upright = |face: usize| {
        let [a, b, _] = mesh.corners(face);
        a.truncate() == b.truncate()
    };
    let face = (1..12).find(|&face| is_upright(face)).unwrap();
    let [a, b, c] = mesh.triangles[face];
    mesh.positions
        .push(mesh.positions[a as usize].midpoint(mesh.positions[b as usize]));
    mesh.triangles[face] = [a, 8, c];
    mesh.triangles.push([8, b, c]);
    let given = rig(&mesh, by_height);

    for (preset, name) in [(Preset::Game, "rig.glb"), (Preset::Print, "my rig.gltf")] {
        let (document, outcome) = fixed_document(preset, &given, name);
        assert_eq!(
            changes(&outcome),
            [(Change::TJunctions, 1), (Change::Winding, 1)]
        );
        for list in [
            "nodes",
            "scenes",
            "skins",
            "materials",
            "animations",
            "meshes",
        ] {
            assert_eq!(document.list(list), given.list(list));
        }
        assert_eq!(document.meshes[1], given.meshes[1]);
        let body = &document.meshes[0][0];
        assert_eq!(body.json, given.meshes[0][0].json);
        for (vertex, [_, _, height]) in body.attributes["POSITION"].iter().enumerate() {
            let [joints, weights] =
                ["JOINTS_0", "WEIGHTS_0"].map(|name| body.attributes[name].get::<4>(vertex));
            let on_head: f64 = joints
                .iter()
                .zip(weights)
                .map(|(joint, weight)| joint * weight)
                .sum();
            let [[u], [shift]] = [&body.attributes["TEXCOORD_0"], &body.targets[0]["POSITION"]]
                .map(|all| all.get(vertex));
            assert_eq!([on_head, u, shift], [height; 3]);
        }
    }
}

#[test]
fn weights_are_normalised_or_taken_from_the_nearest_vertex() {
    let mesh = block([0.0; 3], [0.1, 0.1, 1.0]).welded();
    let spoilt = |vertex: usize, height: f32| {
        by_height(vertex, height)
            .map(|weight| weight * [0.0, 0.5, f32::NAN].get(vertex).unwrap_or(&1.0))
    };
    let (document, outcome) = fixed_document(Preset::Game, &rig(&mesh, spoilt), "rig.glb");
    assert_eq!(changes(&outcome), [(Change::Weights, 3)]);
    let attributes = &document.meshes[0][0].attributes;
    for vertex in 0..3 {
        assert_eq!(attributes["WEIGHTS_0"].get(vertex), [1.0, 0.0, 0.0, 0.0]);
        assert_eq!(
            attributes["JOINTS_0"].get(vertex),
            [mesh.positions[vertex].z]
        );
    }
}

#[test]
fn copies_of_a_mesh_change_only_where_they_must() {
    let mut given = Document::new();
    let meshes = [(4.0, 0.0), (1.0, 1.0)].map(|(side, red)| {
        let factors = json!({ "baseColorFactor": [red, 0.5, 0.0, 1.0] });
        let mut primitive = primitive(&block([0.0; 3], [side, 1.0, side]));
        primitive.json["material"] = given
            .add("materials", json!({ "pbrMetallicRoughness": factors }))
            .into();
        given.add_mesh(json!({}), vec![primitive])
    });
    given.add_root(json!({ "mesh": meshes[0] }));
    given.add_root(json!({ "mesh": meshes[1], "translation": [2, 0, 1], "scale": [-1, 1, 1] }));
    given.add_root(json!({ "mesh": meshes[1], "translation": [9, 0, 0] }));

    let (document, outcome) = fixed_document(Preset::Game, &given, "floor.glb");
    assert_eq!(outcome.changes.count(Change::CopiedMeshes), 1);
    assert_eq!(document.meshes[..2], given.meshes);
    assert_eq!(document.list("nodes")[1]["mesh"], 2);

    let (document, outcome) = fixed_document(Preset::Print, &given, "floor.glb");
    assert!(outcome.changes.count(Change::MergedMeshes) > 0);
    assert!(document.list("nodes")[1]["mesh"].is_null());
    assert_eq!(document.list("nodes")[2]["translation"], json!([9, 0, 0]));
    assert!((outcome.report.stats.unwrap().area - 54.0).abs() < 1e-5);
}

const LIBRARY: &str = "newmtl old oak\nKd 0.5 0.3 0.1\nKs 1 1 1\n";
const OPEN: &str = "mtllib ../my wood.mtl\no tent\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n\
    g left\nusemtl old oak\nf 1 3 2\nf 1 2 4\ng right\nf 3 1 4\n";

fn studio(folder: &Path) {
    fs::create_dir_all(folder.join("in/props")).unwrap();
    fs::write(folder.join("in/my wood.mtl"), LIBRARY).unwrap();
    fs::write(folder.join("in/props/tent.obj"), OPEN).unwrap();
}

#[test]
fn an_obj_keeps_its_library_and_names_and_shares_its_vertices() {
    let folder = tempfile::tempdir().unwrap();
    studio(folder.path());
    let [root, out] = ["in", "out"].map(|name| folder.path().join(name));
    let fix = |preset| Fixer::new(preset).fix_file_below(&root, &root.join("props/tent.obj"), &out);
    let written = || fs::read_to_string(out.join("props/tent.obj")).unwrap();

    assert!(fix(Preset::Game).unwrap().changes.is_empty());
    assert_eq!(written(), OPEN);
    assert_eq!(changes(&fix(Preset::Print).unwrap()), [(Change::Holes, 1)]);
    assert_eq!(
        fs::read_to_string(out.join("my wood.mtl")).unwrap(),
        LIBRARY
    );
    for line in [
        "mtllib ../my wood.mtl",
        "o tent",
        "g left",
        "g right",
        "usemtl old oak",
    ] {
        assert!(written().lines().any(|one| one == line), "{}", written());
    }
    assert_eq!(
        written()
            .lines()
            .filter(|line| line.starts_with("v "))
            .count(),
        4
    );
}

#[test]
fn nothing_of_the_users_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    studio(folder.path());
    let (path, out) = (
        folder.path().join("in/props/tent.obj"),
        folder.path().join("out"),
    );
    let fixer = Fixer::new(Preset::Print);
    let over_input = fixer.fix_file(&path, &folder.path().join("in/../in/props"));
    assert!(matches!(over_input, Err(FixError::OverInput { .. })));

    fs::create_dir(&out).unwrap();
    fs::write(out.join("tent.obj"), "mine").unwrap();
    assert!(matches!(
        fixer.fix_file(&path, &out),
        Err(FixError::Io { .. })
    ));
    assert_eq!(fs::read_to_string(out.join("tent.obj")).unwrap(), "mine");
    assert_eq!(fs::read_to_string(&path).unwrap(), OPEN);
}

#[test]
fn a_model_far_from_the_origin_is_a_solid_as_it_is_stored() {
    let folder = tempfile::tempdir().unwrap();
    for (name, distance) in [
        ("near.stl", 500.0),
        ("far.stl", 4e6),
        ("near.ply", 500.0),
        ("near.glb", 500.0),
    ] {
        let mut other = sphere(1.0, 16).unwrap();
        other.transform(turn(&mut Seed::new(3).stream(name)));
        let mut mesh = joined([cube(0.0, 2.0), other]);
        mesh.transform(DAffine3::from_translation(DVec3::X * distance));
        let (path, out) = (folder.path().join(name), folder.path().join("out"));
        seastack_export::write_model(&mesh.into(), &path).unwrap();
        let outcome = Fixer::new(Preset::Print).fix_file(&path, &out).unwrap();
        assert!(
            outcome.report.ok && outcome.distance.added < 0.02,
            "{name}: {outcome:?}"
        );
        Solid::from_model(read_model(&out.join(name)).unwrap()).unwrap();
    }
}

#[test]
fn a_note_names_the_lines_that_an_obj_loses() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wire.obj");
    fs::write(
        &path,
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 1 2 3\nl 1 2\n",
    )
    .unwrap();
    let outcome = Fixer::new(Preset::Game).fix_file(&path, &folder.path().join("out"));
    let notes = outcome.unwrap().report.notes;
    assert!(notes.iter().any(|note| note.contains("lines")), "{notes:?}");
}
