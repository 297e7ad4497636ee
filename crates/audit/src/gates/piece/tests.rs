//! Each rule on boxes, against answers worked out on paper.

use seastack_mesh::glam::{DAffine3, DMat3, DVec3};
use seastack_mesh::{Model, Part};

use crate::gates::trials::block;
use crate::{Rules, Subject, Verdict};

pub(super) fn model(parts: impl IntoIterator<Item = Part>) -> Model {
    let mut model = Model::new();
    model.parts.extend(parts);
    model
}

/// The verdict of one rule, written with `;` between its keys, on `model` and as its companion.
fn judge(rule: &str, model: &Model) -> Verdict {
    let text = format!("version = 1\n[[rule]]\n{}", rule.replace("; ", "\n"));
    let subject = Subject::new(model.clone()).with_companions(|_| Ok(model.clone()));
    let report = Rules::parse(&text).unwrap().audit(&subject).unwrap();
    let name = rule.split('\'').nth(1).unwrap();
    report
        .gates
        .into_iter()
        .find(|gate| gate.id == name)
        .unwrap()
}

#[track_caller]
fn assert_measures(rule: &str, model: &Model, ok: bool, expected: f64) {
    let verdict = judge(rule, model);
    assert_eq!(verdict.ok, ok, "{verdict:#?}");
    assert!(
        (verdict.measured.unwrap() - expected).abs() < 1e-9,
        "{verdict:#?}"
    );
}

/// Two posts that reach `top`, under a lintel from 2 to 2.5, on a floor whose top is at 0.1.
pub(super) fn doorway(top: f64) -> Model {
    model([
        block("floor", [-2.0, -2.0, 0.0], [2.0, 2.0, 0.1]),
        block("post 1", [-0.8, -0.1, 0.07], [-0.5, 0.1, top]),
        block("post 2", [0.4, -0.1, 0.07], [0.8, 0.1, top]),
        block("lintel", [-0.9, -0.2, 2.0], [0.9, 0.2, 2.5]),
    ])
}

pub(super) fn sheared(mut part: Part, z_per_x: f64) -> Part {
    let shear = DMat3::from_cols(DVec3::new(1.0, 0.0, z_per_x), DVec3::Y, DVec3::Z);
    part.mesh.transform(DAffine3::from_mat3(shear));
    part
}

#[test]
fn a_bite_is_the_signed_depth_of_the_end() {
    let rule = "type = 'bites-into'; parts = 'post*'; hosts = 'lintel'; depth = [0.001, 0.03]";
    assert_measures(rule, &doorway(2.02), true, 0.02);
    assert_measures(rule, &doorway(1.985), false, -0.015);
    assert_measures(rule, &doorway(2.05), false, 0.05);
}

#[test]
fn a_part_with_one_side_in_the_air_is_not_seated() {
    let rule = "type = 'seated-on'; parts = 'post*'; ground = 'floor'; min_depth = 0.02";
    let mut model = doorway(2.02);
    assert_measures(rule, &model, true, 0.03);
    model.parts[2] = sheared(model.parts[2].clone(), 0.05);
    assert_measures(rule, &model, false, -0.01);
}

#[test]
fn balance_is_the_margin_of_the_centre_of_mass() {
    let rule = "type = 'balanced-on'; parts = 'load'; feet = 'foot'; min_margin = 0.1";
    let foot = block("foot", [-0.5, -0.5, 0.0], [0.5, 0.5, 1.0]);
    let load = |x: f64| block("load", [x - 1.0, -1.0, 1.0], [x + 1.0, 1.0, 2.0]);
    assert_measures(rule, &model([foot.clone(), load(0.2)]), true, 0.3);
    assert_measures(rule, &model([foot, load(0.7)]), false, -0.2);
}

#[test]
fn an_opening_needs_sides_and_a_top() {
    let rule = "type = 'opening'; floor = 'floor'; at = 0; heights = [0.1, 1.8]; min_width = 0.8; min_height = 1.8";
    let mut model = doorway(2.02);
    assert_measures(rule, &model, true, 0.9);
    assert_eq!(judge(rule, &model).checks[1].measured, Some(1.9));
    model
        .parts
        .push(block("crate", [0.2, -1.5, 0.1], [0.6, -1.0, 0.5]));
    assert_measures(rule, &model, false, 0.7);
    let mut roofless = doorway(2.02);
    roofless.parts.pop();
    assert!(!judge(rule, &roofless).ok);
}

#[test]
fn a_collider_must_be_convex_and_let_the_box_through() {
    let rule = |width| {
        format!(
            "type = 'collider'; file = 'c'; hulls = 4; max_triangles = 48; passes = {{ at = [0, 1], width = {width}, height = 1.8 }}"
        )
    };
    let mut model = doorway(2.02);
    assert_measures(&rule(0.85), &model, true, 48.0);
    assert_measures(&rule(0.95), &model, false, 0.9);
    model.parts[3].mesh.positions[7] -= 0.2;
    assert_measures(&rule(0.85), &model, false, 1.0);
}

#[test]
fn level_measures_tilt_and_steps() {
    let rule = "type = 'level'; parts = 'post*'; max_degrees = 0.8; max_step = 0.004";
    let mut model = doorway(2.02);
    assert_measures(rule, &model, true, 0.0);
    model.parts[1] = block("post 1", [-0.8, -0.1, 0.0], [-0.5, 0.1, 2.03]);
    assert_measures(rule, &model, false, 0.01);
    model.parts[2] = sheared(model.parts[2].clone(), libm::tan(2.5_f64.to_radians()));
    assert_measures(rule, &model, false, 2.5);
    model.parts[2] = sheared(model.parts[2].clone(), 0.8);
    assert!(!judge(rule, &model).checks[0].ok);
}

#[test]
fn a_recess_is_the_same_when_the_layers_are_tilted() {
    let rule = "type = 'recessed'; parts = 'soft'; behind = 'hard'; depth = [0.008, 0.085]";
    for (inset, ok) in [(0.03, true), (0.002, false)] {
        for slope in [0.0, 0.04] {
            let layers = [
                block("hard", [0.0, 0.0, 0.0], [1.0, 1.0, 0.1]),
                block(
                    "soft",
                    [inset, inset, 0.09],
                    [1.0 - inset, 1.0 - inset, 0.13],
                ),
                block("hard", [0.0, 0.0, 0.12], [1.0, 1.0, 0.2]),
            ];
            assert_measures(
                rule,
                &model(layers.map(|part| sheared(part, slope))),
                ok,
                inset,
            );
        }
    }
}

#[test]
fn a_turned_block_is_still_masonry() {
    let rule = "type = 'not-axis-aligned'; parts = '*'; within_degrees = 5; max_share = 0.25";
    let mut model = doorway(2.02);
    let (x, y) = (DVec3::new(0.8, 0.6, 0.0), DVec3::new(-0.6, 0.8, 0.0));
    model.transform(DAffine3::from_mat3(DMat3::from_cols(x, y, DVec3::Z)));
    assert_measures(rule, &model, false, 1.0);
}

#[test]
fn water_is_level_held_and_fringed() {
    let pond = |water_end: f64, foam_start: f64| {
        model([
            block("bank", [-1.0, -1.0, 0.0], [1.0, 1.0, 0.5]),
            block("water", [-0.5, -0.5, 0.2], [water_end, 0.5, 0.4]),
            block("foam", [foam_start, -0.5, 0.398], [1.1, 0.5, 0.404]),
        ])
    };
    let level = "type = 'water-level'; parts = 'water'; level = [0.39, 0.41]; ripple = [0, 0]";
    assert_measures(level, &pond(0.5, 0.9), true, 0.4);
    let held = "type = 'held-by'; parts = 'water'; ground = 'bank'; min_height = 0.008";
    assert_measures(held, &pond(0.5, 0.9), true, 0.1);
    assert!(!judge(held, &pond(1.5, 0.9)).ok);
    let fringe = "type = 'fringes'; parts = 'foam'; water = 'water'; shore = 'bank'; max_offset = 0.006; min_depth = 0.004";
    assert_measures(fringe, &pond(0.5, 0.8), true, 0.004);
    assert_measures(fringe, &pond(0.5, 1.02), false, -0.06);
}

#[test]
fn parts_that_touch_are_apart_and_flush_or_nested_ones_are_not() {
    let rule = "type = 'apart'; parts = '*'";
    let beside = |low, high| model([block("a", [0.0; 3], [1.0; 3]), block("b", low, high)]);
    assert_measures(rule, &beside([1.0, 0.0, 0.0], [2.0, 1.0, 1.0]), true, 0.0);
    assert_measures(rule, &beside([0.9, 0.0, 0.0], [2.0, 1.0, 1.0]), false, 1.0);
    assert_measures(rule, &beside([0.7, 0.2, 0.4], [2.0; 3]), false, 1.0);
    assert_measures(rule, &beside([0.1; 3], [0.2; 3]), false, 1.0);
}

#[test]
fn roots_are_deep_and_parts_attached() {
    let rooted = "type = 'rooted-in'; parts = 'post*'; hosts = 'floor'; depth = [0.004, 0.05]";
    assert_measures(rooted, &doorway(2.02), true, 0.03);
    let attached = "type = 'attached-to'; parts = 'lintel'; hosts = 'post*'";
    assert_measures(attached, &doorway(2.02), true, 0.0);
    assert_measures(attached, &doorway(1.99), false, 1.0);
}

#[test]
fn hygiene_finds_each_kind_of_fault() {
    let rule = "type = 'hygiene'; closed = true; min_gap = 1e-5; coplanar = { within = 0.05, parallel = 1e-4, gap = 1e-4 }";
    let failing = |edit: fn(&mut Model)| {
        let mut model = model([block("a", [0.0; 3], [0.1; 3])]);
        edit(&mut model);
        let failed = judge(rule, &model)
            .checks
            .into_iter()
            .filter(|check| !check.ok);
        failed.map(|check| check.what).collect::<Vec<_>>()
    };
    assert!(failing(|_| {}).is_empty());
    assert_eq!(
        failing(|m| m.parts[0].mesh.triangles.truncate(11)),
        ["non-manifold edges"]
    );
    assert_eq!(
        failing(|m| m.parts[0].mesh.positions.push(DVec3::ONE)),
        ["unused vertices"]
    );
    assert_eq!(
        failing(|m| m.parts[0].mesh.positions[1].x = 5e-6),
        ["doubled vertices"]
    );
    assert_eq!(
        failing(|m| m.parts[0].mesh.triangles.push([0, 0, 1])),
        ["faces with no area"]
    );
    let twin = |m: &mut Model| m.parts.push(block("b", [0.01; 3], [0.09, 0.09, 0.10005]));
    assert_eq!(failing(twin), ["coplanar pairs of faces"]);
}

#[test]
fn the_outer_corner_of_a_shallow_bevel_is_not_part_of_the_end() {
    let mut model = doorway(2.02);
    let post = &mut model.parts[1].mesh;
    post.positions.push(DVec3::new(-0.2, 0.0, 1.96));
    post.triangles.push([7, 5, 8]);
    let rule = "type = 'bites-into'; parts = 'post 1'; hosts = 'lintel'; depth = [0.001, 0.03]";
    assert_measures(rule, &model, true, 0.02);
}
