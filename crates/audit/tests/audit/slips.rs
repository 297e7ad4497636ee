//! Gates 81 to 84: the slips of an export.

use std::path::Path;

use seastack_audit::glam::{DAffine3, DVec3, Vec2, Vec3};
use seastack_audit::mesh::{Image, Node, Texture};
use seastack_audit::{Auditor, Mesh, Model, Outcome, Preset, Report, Rules, Subject};
use seastack_export::{write_file, write_model};
use serde_json::json;

use crate::shapes::*;
use crate::{found, game};

fn auditor() -> Auditor {
    Auditor::new(Rules::new().with_preset(Preset::Game))
}

fn barrel() -> Mesh {
    let outline = [
        [0.0, 0.0],
        [0.4, 0.0],
        [0.5, 0.3],
        [0.5, 0.7],
        [0.4, 1.0],
        [0.0, 1.0],
    ];
    let mut mesh = lathe(&outline, 16);
    mesh.uvs = vec![Vec2::splat(0.5); mesh.positions.len()];
    mesh
}

fn prop(mesh: Mesh) -> Model {
    textured(mesh, |_, _| [150, 90, 40])
}

#[test]
fn each_slip_in_shading_trips_its_own_gate() {
    let after = |edit: &dyn Fn(&mut Model)| {
        let mut model = prop(barrel());
        edit(&mut model);
        found(&game(model))
    };
    let mapped = |pixel: [u8; 4]| {
        let map = Texture::new("relief", Image::filled([4, 4], pixel));
        after(&|model| model.materials[0].normal_texture = Some(map.clone().into()))
    };
    assert_eq!(after(&|_| {}), "");
    assert_eq!(
        after(&|model| model.parts[0].mesh.uvs.clear()),
        "missing-uvs"
    );
    assert_eq!(
        after(&|model| model.parts[0].material = None),
        "missing-material"
    );
    let count = barrel().positions.len();
    assert_eq!(
        after(&|model| model.parts[0].mesh.normals = vec![Vec3::ZERO; count]),
        "zero-normals"
    );
    let mut fine = sheet([400, 1], |u, v| DVec3::new(u, v / 400.0, 0.0));
    fine.normals = vec![Vec3::ZERO; fine.positions.len()];
    assert_eq!(found(&game(fine)), "zero-normals", "each face is a speck");
    assert_eq!(mapped([140, 120, 253, 255]), "");
    for colour in [
        [150, 90, 40, 255],
        [200, 205, 200, 255],
        [120, 130, 150, 255],
        // A flat map, saved with a gamma curve.
        [188, 188, 255, 255],
    ] {
        assert_eq!(mapped(colour), "normal-map", "{colour:?}");
    }
}

#[test]
fn uvs_at_one_corner_are_missing_unless_they_pick_from_a_palette() {
    let finding = |uv: f32, pixel: fn(u32, u32) -> [u8; 3]| {
        let mut mesh = cube();
        mesh.uvs = vec![Vec2::splat(uv); mesh.positions.len()];
        found(&game(textured(mesh, pixel)))
    };
    let noise = |x, y| [((x * 97 + y * y * 31) % 256) as u8; 3];
    assert_eq!(finding(0.0, noise), "missing-uvs");
    assert_eq!(finding(0.3, noise), "");
    assert_eq!(finding(0.0, |x, _| [(x / 16 * 80) as u8; 3]), "");
}

#[test]
fn ground_must_face_up_and_a_ceiling_may_face_down() {
    let finding = |height: fn(f64, f64) -> f64| {
        let mesh = sheet([20, 20], |u, v| {
            DVec3::new(10.0 * u, 10.0 * v, height(u, v))
        });
        [mesh.clone(), flipped(mesh)].map(|mesh| found(&game(mesh)))
    };
    let hills = |u: f64, v: f64| 0.3 * libm::sin(9.0 * u) * libm::cos(7.0 * v);
    assert_eq!(finding(hills), ["", "inside-out"]);
    assert_eq!(finding(|_, _| 3.0), ["", ""]);
    assert_eq!(finding(|u, _| 3.0 + 4.0 * u * (1.0 - u)), ["", ""]);
}

#[test]
fn an_opening_is_a_hole_unless_it_looks_meant() {
    let finding = |mesh| found(&game(mesh));
    let torn = without(barrel(), |at| at.x > 0.3 && at.z > 0.1);
    let bottomless = without(barrel(), |at| at.z == 0.0);
    assert_eq!(finding(torn.clone()), "holes");
    assert_eq!(finding(without(cube(), |at| at.z == 1.0)), "holes");
    assert_eq!(finding(without(cube(), |at| at.x == 1.0)), "holes");
    assert_eq!(finding(flipped(bottomless.clone())), "inside-out");

    let against_a_wall = without(cube(), |at| at.y == 1.0);
    let between_others = without(without(cube(), |at| at.x == 0.0), |at| at.x == 1.0);
    let room = flipped(without(block([0.0; 3], [4.0; 3]), |at| at.z == 4.0));
    let pit = flipped(without(block([-1.0; 3], [0.0; 3]), |at| at.z == 0.0));
    for meant in [bottomless, against_a_wall, between_others, room, pit] {
        assert_eq!(finding(meant), "");
    }
    let mut two_sided = prop(torn);
    two_sided.materials[0].double_sided = true;
    assert_eq!(found(&game(two_sided)), "");
}

/// The findings on a folder of barrels, each with its scale and its distance from the origin.
fn among(barrels: &[(f64, f64)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (index, &(scale, shift)) in barrels.iter().enumerate() {
        let mut model = prop(barrel());
        model.transform(
            DAffine3::from_translation(DVec3::X * shift)
                * DAffine3::from_scale(DVec3::splat(scale)),
        );
        write_model(&model, &folder.path().join(format!("{index}.glb"))).unwrap();
    }
    let reports = auditor().audit_paths(&[folder.path()], |_| {});
    reports.iter().map(found).collect()
}

#[test]
fn scale_and_pivot_are_judged_against_the_folder() {
    let usual = [(0.3, 0.0), (1.0, 0.0), (1.0, 1.0), (2.0, 0.0), (6.0, 0.0)];
    assert_eq!(among(&usual), [""; 5]);
    for (odd, gate) in [
        ((100.0, 0.0), "scale"),
        ((0.01, 0.0), "scale"),
        ((1.0, 15.0), "pivot"),
    ] {
        assert_eq!(
            among(&[&usual[..], &[odd]].concat()),
            ["", "", "", "", "", gate]
        );
    }
    assert_eq!(among(&[(100.0, 0.0); 4]), [""; 4]);
    assert_eq!(
        among(&[100.0, 200.0, 300.0, 400.0].map(|x| (1.0, x))),
        [""; 4]
    );
    assert_eq!(among(&[(1.0, 300.0)]), ["pivot"]);
    assert_eq!(among(&[(200.0, 30_000.0)]), [""], "a piece of a world");
}

#[test]
fn many_may_be_in_the_wrong_unit_and_a_coin_is_not() {
    let sized = |scales: &[f64]| among(&Vec::from_iter(scales.iter().map(|&one| (one, 0.0))));
    let slips = sized(&[0.8, 1.0, 1.0, 1.5, 2.0, 60.0, 80.0, 100.0, 150.0]);
    assert_eq!(slips, [&[""; 5][..], &["scale"; 4]].concat());
    assert_eq!(sized(&[0.025, 0.8, 1.0, 1.5, 2.0, 9.0]), [""; 6]);
    assert_eq!(sized(&[0.1, 0.1, 0.2, 0.2, 0.3, 8.0, 9.0, 12.0]), [""; 8]);
}

#[test]
fn a_lone_model_is_out_of_scale_only_if_a_node_makes_it_huge() {
    let finding = |size: f64, scale: f64| {
        let mut model = Model::from(block([0.0; 3], [size; 3]));
        let place = DAffine3::from_scale(DVec3::splat(scale));
        model.nodes.push(Node::new("", place));
        model.parts[0].node = Some(0);
        found(&game(model))
    };
    assert_eq!(finding(200.0, 100.0), "scale");
    assert_eq!([finding(2.0, 100.0), finding(200.0, 1.0)], [""; 2]);
}

/// The report on one triangle that is bound to a skin of one joint.
fn skinned(folder: &Path, joint: u8, weights: [f32; 4]) -> (Report, Subject<'static>) {
    let corners = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0];
    let sound = [1.0, 0.0, 0.0, 0.0];
    let floats = [&corners[..], &sound, &sound, &weights].concat();
    let mut bytes = Vec::from_iter(floats.iter().flat_map(|value| value.to_le_bytes()));
    bytes.extend([0, 0, 0, 0, 0, 0, 0, 0, joint, 0, 0, 0]);
    let accessor = |offset: u32, component: u32, kind: &str| json!({ "bufferView": 0, "byteOffset": offset, "count": 3, "componentType": component, "type": kind });
    let attributes = json!({ "POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 2 });
    let gltf = json!({
        "asset": { "version": "2.0" },
        "nodes": [{ "name": "arm", "mesh": 0, "skin": 0 }, {}],
        "skins": [{ "joints": [1] }],
        "meshes": [{ "primitives": [{ "attributes": attributes }] }],
        "accessors": [accessor(0, 5126, "VEC3"), accessor(36, 5126, "VEC4"), accessor(84, 5121, "VEC4")],
        "bufferViews": [{ "buffer": 0, "byteLength": bytes.len() }],
        "buffers": [{ "uri": "arm.bin", "byteLength": bytes.len() }],
    });
    let path = folder.join("arm.gltf");
    write_file(&folder.join("arm.bin"), &bytes).unwrap();
    write_file(&path, gltf.to_string().as_bytes()).unwrap();
    (auditor().audit_file(&path), auditor().open(&path).unwrap())
}

#[test]
fn weights_must_name_joints_and_add_up_to_one() {
    let folder = tempfile::tempdir().unwrap();
    let (report, subject) = skinned(folder.path(), 0, [0.5, 0.496, 0.0, 0.0]);
    assert_eq!(found(&report), "", "{report}");
    let proof = auditor().rules().prove(&subject).unwrap();
    let trial = proof.rules.iter().find(|one| one.id == "skin-weights");
    assert_eq!(trial.unwrap().outcome, Outcome::Trips);

    for (joint, [a, b]) in [
        (0, [0.0, 0.0]),
        (0, [0.3, 0.3]),
        (0, [1.5, -0.5]),
        (9, [1.0, 0.0]),
    ] {
        let (report, _) = skinned(folder.path(), joint, [a, b, 0.0, 0.0]);
        assert_eq!(found(&report), "skin-weights", "{report}");
        assert_eq!(
            report.warnings().next().unwrap().offenders[0].at,
            [0.0, 1.0, 0.0]
        );
    }
}

#[cfg(feature = "fbx")]
#[test]
fn fbx_has_lod_groups_and_weights() {
    let finding = |objects: &str, links: &str| {
        let text = format!(
            "; FBX 7.4.0 project file\nFBXHeaderExtension: {{\nFBXVersion: 7400\n}}\nObjects: {{\n\
             Geometry: 1, \"Geometry::\", \"Mesh\" {{\nVertices: *9 {{\na: 0,0,0,99,0,0,0,99,0\n}}\n\
             PolygonVertexIndex: *3 {{\na: 0,1,-3\n}}\n}}\n\
             Model: 2, \"Model::tree\", \"Null\" {{\n}}\nModel: 3, \"Model::near\", \"Mesh\" {{\n}}\n\
             Model: 4, \"Model::far\", \"Mesh\" {{\n}}\n{objects}}}\nConnections: {{\n\
             C: \"OO\",2,0\nC: \"OO\",3,2\nC: \"OO\",4,2\nC: \"OO\",1,3\n{links}}}\n"
        );
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tree.fbx");
        write_file(&path, text.as_bytes()).unwrap();
        let report = auditor().audit_file(&path);
        assert!(report.error.is_none(), "{report}");
        found(&report)
    };
    assert_eq!(finding("", "C: \"OO\",1,4\n"), "z-fight!");
    let group = "NodeAttribute: 5, \"NodeAttribute::\", \"LodGroup\" {\n}\n";
    assert_eq!(finding(group, "C: \"OO\",1,4\nC: \"OO\",5,2\n"), "");

    for (last, expected) in [("0.5", ""), ("0", "skin-weights")] {
        let skin = format!(
            "Deformer: 6, \"Deformer::\", \"Skin\" {{\n}}\nDeformer: 7, \"SubDeformer::\", \"Cluster\" {{\n\
             Indexes: *3 {{\na: 0,1,2\n}}\nWeights: *3 {{\na: 1,1,{last}\n}}\n\
             Transform: *16 {{\na: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1\n}}\n\
             TransformLink: *16 {{\na: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1\n}}\n}}\n"
        );
        let links = "C: \"OO\",6,1\nC: \"OO\",7,6\nC: \"OO\",4,7\n";
        assert_eq!(finding(&skin, links), expected);
    }
}

#[test]
fn each_gate_of_the_preset_can_be_proved_on_any_model() {
    let mut leaf = prop(sheet([1, 1], |u, v| DVec3::new(u, v, 0.0)));
    leaf.parts[0].mesh.uvs = vec![Vec2::ZERO; 4];
    leaf.materials[0].double_sided = true;
    for model in [prop(barrel()), leaf, cube().into()] {
        let proof = auditor().rules().prove(&Subject::new(model)).unwrap();
        let others = proof
            .rules
            .iter()
            .filter(|one| one.outcome != Outcome::Trips);
        let others = Vec::from_iter(others.map(|one| (&*one.id, one.outcome)));
        let skipped = ["texel-density", "skin-weights"].map(|id| (id, Outcome::Skipped));
        assert_eq!(others, skipped, "{proof}");
    }
}
