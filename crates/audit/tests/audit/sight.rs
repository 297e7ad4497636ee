//! The preset `game` reports what a player would see, and no more.

use std::f64::consts::TAU;

use seastack_audit::glam::{DAffine3, DVec3, Vec2};
use seastack_audit::mesh::{Alpha, Node, Part};
use seastack_audit::{Auditor, Baseline, Mesh, Model, Preset, Rules, Subject};
use seastack_export::{write_file, write_model};

use crate::shapes::*;
use crate::{audit, found, game, judge};

const RED: [f32; 3] = [0.8, 0.1, 0.1];
const BLUE: [f32; 3] = [0.1, 0.1, 0.8];

/// A red cube, and a block that is flush with its top.
fn inlaid(colour: [f32; 3]) -> Model {
    let inlay = block([0.25, 0.25, 0.5], [0.75, 0.75, 1.0]);
    coloured([("cube", cube(), RED), ("inlay", inlay, colour)])
}

fn with(mut model: Model, mesh: Mesh) -> Model {
    let mut part = Part::new("cover", mesh);
    part.material = Some(0);
    model.parts.push(part);
    model
}

#[test]
fn an_overlap_fails_in_view_warns_from_below_and_is_else_a_note() {
    let seen = game(inlaid(BLUE));
    assert_eq!(found(&seen), "z-fight!");
    assert!((seen.failures().next().unwrap().measured.unwrap() - 0.25).abs() < 1e-9);

    let mut under = inlaid(BLUE);
    under.transform(turn([1.0, 0.0, 0.0, 0.0]));
    assert_eq!(found(&game(under)), "z-fight");

    let lid = block([0.1, 0.1, 1.0], [0.9, 0.9, 1.2]);
    let crate_round_it = block([-5.0; 3], [5.0; 3]);
    for unseen in [
        inlaid(RED),
        with(inlaid(BLUE), lid),
        with(inlaid(BLUE), crate_round_it),
    ] {
        assert!(
            !judge("type = 'z-fight'", unseen.clone()).ok,
            "a rule stays strict"
        );
        let report = game(unseen);
        assert_eq!(found(&report), "");
        assert!(report.notes[0].contains("0.25 overlaps unseen"), "{report}");
    }
}

#[test]
fn an_overlap_is_seen_through_glass_and_in_a_closed_room() {
    let mut glazed = with(inlaid(BLUE), block([-1.0; 3], [2.0; 3]));
    let mut glass = glazed.materials[0].clone();
    (glass.alpha, glass.base_color[3]) = (Alpha::Blend, 0.3);
    glazed.materials.push(glass);
    glazed.parts[2].material = Some(2);
    assert_eq!(found(&game(glazed)), "z-fight!");

    let walls = merged([
        block([-5.0; 3], [5.0; 3]),
        flipped(block([-4.0; 3], [4.0; 3])),
    ]);
    assert_eq!(found(&game(with(inlaid(BLUE), walls))), "z-fight!");
}

#[test]
fn the_colours_of_an_overlap_are_read_from_the_texture_in_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let auditor = Auditor::new(Rules::new().with_preset(Preset::Game));
    for (u, expected) in [(0.4, ""), (0.9, "z-fight!")] {
        let both = inlaid(RED).parts.into_iter().zip([0.1, u]);
        let mesh = merged(both.map(|(Part { mut mesh, .. }, u)| {
            mesh.uvs = vec![Vec2::new(u, 0.5); mesh.positions.len()];
            mesh
        }));
        let model = textured(mesh, |x, _| if x < 32 { [200, 0, 0] } else { [0, 0, 200] });
        for name in ["embedded.glb", "linked.obj"] {
            let path = folder.path().join(name);
            write_model(&model, &path).unwrap();
            assert_eq!(found(&auditor.audit_file(&path)), expected, "{name}");
        }
    }
}

#[test]
fn an_overlap_is_seen_through_a_material_that_transmits() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("case.glb");
    let mut model = inlaid(BLUE);
    let mut case = model.materials[0].clone();
    case.name = "case".into();
    model.add(Part::new("case", block([-1.0; 3], [2.0; 3])), &case);
    write_model(&model, &path).unwrap();
    let bytes = std::fs::read(&path).unwrap();
    let length = u32::from_le_bytes(bytes[12..16].try_into().unwrap());
    let (text, binary) = bytes[20..].split_at(length as usize);
    write_file(&folder.path().join("case.bin"), &binary[8..]).unwrap();
    let mut json: serde_json::Value = serde_json::from_slice(text).unwrap();
    json["buffers"][0]["uri"] = "case.bin".into();
    let path = path.with_extension("gltf");
    let auditor = Auditor::new(Rules::new().with_preset(Preset::Game));
    for (factor, expected) in [(0.0, ""), (1.0, "z-fight!")] {
        let glass = &mut json["materials"][2]["extensions"]["KHR_materials_transmission"];
        glass["transmissionFactor"] = factor.into();
        write_file(&path, json.to_string().as_bytes()).unwrap();
        assert_eq!(found(&auditor.audit_file(&path)), expected);
    }
}

#[test]
fn the_back_of_a_two_sided_sheet_fights_but_cloth_and_solids_do_not() {
    let rug = || sheet([1, 1], |u, v| DVec3::new(0.2 + u / 2.0, 0.2 + v / 2.0, 1.0));
    let finding = |under: Mesh, over: Mesh, colour, double_sided| {
        let mut model = coloured([("under", under, RED), ("over", over, colour)]);
        (model.materials.iter_mut()).for_each(|one| one.double_sided = double_sided);
        game(model)
    };
    for under in [cube(), rug()] {
        let report = finding(under.clone(), flipped(rug()), BLUE, true);
        assert_eq!(found(&report), "z-fight");
        let area = report.warnings().next().unwrap().measured.unwrap();
        assert!((area - 0.25).abs() < 1e-9, "{report}");
        assert_eq!(
            found(&finding(under.clone(), flipped(rug()), RED, true)),
            ""
        );
        assert_eq!(
            found(&finding(under.clone(), flipped(rug()), BLUE, false)),
            ""
        );
        let tower = block([0.3, 0.3, 1.0], [0.6, 0.6, 4.0]);
        assert_eq!(found(&finding(under, tower, BLUE, true)), "");
    }
}

#[test]
fn a_gap_stays_a_gap_in_a_wide_level() {
    for (gap, expected) in [(0.0, "z-fight!"), (0.003, "")] {
        let ground = block([-200.0, -200.0, -1.0], [200.0, 200.0, 0.0]);
        let mat = sheet([1, 1], |u, v| DVec3::new(u, v, gap));
        let level = coloured([("ground", ground, RED), ("mat", mat, BLUE)]);
        assert_eq!(found(&game(level)), expected);
    }
}

#[test]
fn faces_that_cross_at_a_slant_fight_only_if_they_are_large() {
    // Each is a millimetre under the ground at one side, and as far over it at the other.
    for (side, cuts, expected) in [(0.1, 1, ""), (1.0, 1, "z-fight!"), (1.0, 30, "z-fight!")] {
        let ground = block([-200.0, -200.0, -1.0], [200.0, 200.0, 0.0]);
        let mat = sheet([cuts; 2], |u, v| {
            DVec3::new(side * u, side * v, 0.0018 * (u - 0.5))
        });
        let level = coloured([("ground", ground, RED), ("mat", mat, BLUE)]);
        assert_eq!(found(&game(level)), expected, "{side} m");
    }
}

#[test]
fn a_speck_may_be_wound_or_lit_the_wrong_way() {
    for (side, expected) in [(0.002, ""), (0.05, "winding!")] {
        let tile = || sheet([1, 1], |u, v| DVec3::new(u * side, v * side, 1.1));
        let (mut unlit, mut miswound) = (tile(), tile());
        unlit.normals = vec![-DVec3::Z.as_vec3(); 4];
        miswound.triangles[0].swap(0, 1);
        for mesh in [unlit, miswound] {
            assert_eq!(found(&game(parts([cube(), mesh]))), expected);
        }
    }
}

#[test]
fn a_baseline_of_all_overlaps_covers_those_in_view() {
    let strict = Rules::parse("[[rule]]\ntype = 'z-fight'").unwrap();
    let mut baseline = Baseline::new("");
    baseline.record(&strict.audit(&Subject::new(inlaid(BLUE))).unwrap());
    let mut report = game(inlaid(BLUE));
    baseline.excuse(&mut report);
    assert!(report.ok, "{report}");
}

#[test]
fn colliders_and_levels_are_each_judged_alone() {
    let named = |names: [&str; 2]| {
        let mut model = coloured([("", cube(), RED), ("", cube(), BLUE)]);
        for (part, name) in model.parts.iter_mut().zip(names) {
            (part.name, part.instance) = (name.into(), Some(0));
        }
        model
    };
    for other in [
        "UCX_a_00",
        "a-colonly",
        "a_collider_00",
        "a_LOD1",
        "a-navmesh",
    ] {
        let report = game(named(["a", other]));
        assert_eq!((&*found(&report), report.notes.len()), ("", 0), "{other}");
    }
    assert_eq!(found(&game(named(["UCX_a_00", "UCX_a_01"]))), "");
    for names in [["a", "b-col"], ["a_LOD1", "b_LOD1"], ["a_LOD0", "b"]] {
        assert_eq!(found(&game(named(names))), "z-fight!", "{names:?}");
    }

    let mut nested = named(["a", "b"]);
    nested.nodes = ["LOD1", "b"]
        .map(|name| Node::new(name, DAffine3::IDENTITY))
        .into();
    (nested.nodes[1].parent, nested.parts[1].node) = (Some(0), Some(1));
    assert_eq!(found(&game(nested)), "");

    let mut turned = named(["a_LOD0", "a_LOD1"]);
    turned.parts[1].mesh = flipped(block([0.1; 3], [0.9; 3]));
    assert_eq!(
        found(&game(turned)),
        "winding!",
        "a level is no cavity in another"
    );
}

#[test]
fn texels_are_judged_on_a_pattern_and_not_on_a_palette() {
    let plank = |low: Vec2, span: Vec2| {
        let mut mesh = sheet([1, 1], |u, v| DVec3::new(u, v, 0.0));
        mesh.uvs = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
            .map(|uv| low + uv * span)
            .into();
        mesh
    };
    let strip = || plank(Vec2::splat(0.02), Vec2::new(0.1, 0.9));
    let gradients = |x: u32, y: u32| [(x / 16 * 80) as u8, (y * 2) as u8, 0];
    let noise = |x: u32, y: u32| [((x * 97 + y * y * 31) % 256) as u8; 3];
    let chequers = |x: u32, y: u32| [((x / 16 + y / 16) % 2 * 255) as u8; 3];
    let stacked = merged([0.0, 2.0].map(|x| {
        let mut mesh = strip();
        mesh.transform(DAffine3::from_translation(DVec3::X * x));
        mesh
    }));
    assert_eq!(found(&game(textured(strip(), gradients))), "");
    assert_eq!(found(&game(textured(stacked.clone(), gradients))), "");
    assert_eq!(found(&game(strip())), "", "it has no texture");
    assert_eq!(found(&game(textured(strip(), noise))), "texel-density");
    let faint = |x, y| noise(x, y).map(|value| 100 + value / 32);
    assert_eq!(found(&game(textured(strip(), faint))), "", "it is plain");
    assert_eq!(found(&game(textured(stacked, chequers))), "texel-density");
    assert_eq!(
        found(&game(textured(flipped(strip()), noise))),
        "",
        "it faces the ground"
    );
}

#[test]
fn normals_may_be_bent_on_two_sided_cards_but_not_reversed() {
    let crown = merged((0..12).map(|card| {
        let (sin, cos) = libm::sincos(TAU * f64::from(card) / 12.0);
        let out = DVec3::new(cos, sin, 0.0) * (1.0 + f64::from(card) / 10.0);
        let along = DVec3::new(-sin, cos, 0.0) * if card % 2 == 0 { 0.4 } else { -0.4 };
        let mut mesh = sheet([1, 1], |u, v| out + along * u + DVec3::Z * v * 0.4);
        mesh.normals = Vec::from_iter(mesh.positions.iter().map(|at| at.normalize().as_vec3()));
        mesh
    }));
    let sided = |mesh: &Mesh, double_sided| {
        let mut model = coloured([("leaves", mesh.clone(), RED)]);
        model.materials[0].double_sided = double_sided;
        model
    };
    assert_eq!(found(&game(sided(&crown, true))), "");
    assert!(audit(sided(&crown, true)).ok);
    assert_eq!(found(&game(sided(&crown, false))), "winding!");

    let mut ball = lathe(&[[0.0, -1.0], [1.0, 0.0], [0.0, 1.0]], 8);
    ball.normals = Vec::from_iter(ball.positions.iter().map(|at| -at.as_vec3()));
    let mut flag = sheet([1, 1], |u, v| DVec3::new(u, v, 0.0));
    flag.normals = vec![-DVec3::Z.as_vec3(); 4];
    for mesh in [ball, flag] {
        assert_eq!(found(&game(sided(&mesh, true))), "winding!");
    }
}

#[test]
fn leaf_cards_may_graze_a_face_but_not_lie_in_it() {
    let card = |x: f64| sheet([1, 1], move |u, v| DVec3::new(x + u, 0.0, v));
    let leaves = |x: f64, alpha, count: usize| {
        let mut model = coloured([("a", card(0.0), RED), ("b", card(x), [0.0, 0.5, 0.0])]);
        for material in &mut model.materials[..count] {
            (material.alpha, material.double_sided) = (alpha, true);
        }
        found(&game(model))
    };
    let masked = Alpha::Mask(0.5);
    for count in [1, 2] {
        assert_eq!(leaves(0.97, masked, count), "");
        assert_eq!(leaves(0.5, masked, count), "z-fight!");
        assert_eq!(leaves(0.97, Alpha::Opaque, count), "z-fight!");
    }
}

#[test]
fn cracks_crossings_and_winding_count_where_they_show() {
    let coarse = sheet([1, 1], |u, v| DVec3::new(u, v, 0.5));
    let torn = merged([coarse, sheet([1, 4], |u, v| DVec3::new(u + 1.0, v, 0.5))]);
    let mut miswound = cube();
    miswound.triangles[0].swap(0, 1);
    let mut poked = cube();
    poked.positions[7] = DVec3::new(0.4, 0.55, -0.3);
    let mut unlit = cube();
    let inward = |at: &DVec3| (0.5 - *at).as_vec3();
    unlit.normals = unlit.positions.iter().map(inward).collect();
    let cover = block([-1.0; 3], [3.0; 3]);
    for (mesh, gate) in [
        (&torn, "cracks"),
        (&miswound, "winding!"),
        (&unlit, "winding!"),
        (&poked, "self-intersection"),
    ] {
        assert_eq!(found(&game(mesh.clone())), gate);
        let report = game(parts([mesh.clone(), cover.clone()]));
        assert_eq!((&*found(&report), report.notes.len()), ("", 1), "{report}");
    }
    let backed = parts([torn, block([0.0; 3], [2.0, 1.0, 0.49])]);
    assert_eq!(found(&game(backed)), "");
}
