use proptest::prelude::*;
use seastack_bake::glam::{DVec3, Vec2};
use seastack_bake::{Model, Part, levels_of_detail, project_uvs, simplify};

use crate::shapes::{islet, open_edges, placed, rock, sheet};

#[test]
fn levels_meet_their_counts_and_keep_their_labels() {
    let model = islet(96, 30);
    let ratios = [0.22, 0.5];
    for (level, ratio) in levels_of_detail(&model, &ratios).iter().zip(ratios) {
        let asked = model.triangle_count() as f64 * ratio;
        assert!((level.triangle_count() as f64 - asked).abs() <= 2.0);
        assert_eq!(level.materials, model.materials);
        let (crag, original) = (&level.parts[0], &model.parts[0]);
        assert_eq!((&crag.name, &crag.tags), (&original.name, &original.tags));
        assert!((crag.mesh.volume() / original.mesh.volume() - 1.0).abs() < 0.02);
    }
}

#[test]
fn flat_parts_pay_for_curved_ones() {
    let mut model = Model::from(rock(32, 0.2, 1));
    model.parts.push(Part::new("floor", sheet(32, |_, _| 0.0)));
    let level = simplify(&model, 0.4);
    assert!(level.parts[0].mesh.triangles.len() > 950);
    assert!((level.parts[1].mesh.area() - 1.0).abs() < 1e-12);
}

#[test]
fn specks_are_dropped_but_the_last_solid_is_not() {
    let mut model = Model::from(rock(48, 0.2, 1));
    let speck = placed(rock(8, 0.0, 1), 0.001, DVec3::X * 2.0);
    model.parts.push(Part::new("speck", speck));
    assert_eq!(simplify(&model, 0.1).parts.len(), 1);
    let least = simplify(&model, 0.0);
    assert!(least.parts[0].mesh.volume() > 1.0);
    assert_eq!(open_edges(least.parts[0].mesh.faces()), 0);
}

#[test]
fn a_cube_is_not_crushed_to_meet_a_count() {
    let corner = |i: u32| DVec3::new((i & 1).into(), (i >> 1 & 1).into(), (i >> 2).into());
    let cube = seastack_bake::convex_hull(&(0..8).map(corner).collect::<Vec<_>>(), 12).unwrap();
    assert_eq!(simplify(&cube.into(), 0.5).parts[0].mesh.volume(), 1.0);
}

#[test]
fn a_uv_seam_keeps_its_sides_apart() {
    let mut mesh = sheet(16, |_, _| 0.0);
    let mut right = placed(mesh.clone(), 1.0, DVec3::X);
    right.uvs.iter_mut().for_each(|uv| *uv += Vec2::X * 5.0);
    mesh.append(&right);
    let level = simplify(&mesh.into(), 0.02).parts.remove(0).mesh;
    assert!(level.triangles.len() <= 20);
    assert!((level.area() - 2.0).abs() < 1e-12);
    for face in &level.triangles {
        let shift =
            face.map(|at| f64::from(level.uvs[at as usize].x) - level.positions[at as usize].x);
        assert!(shift == [0.0; 3] || shift == [4.0; 3], "{shift:?}");
    }
}

#[test]
fn a_seam_in_the_second_uvs_keeps_its_sides_apart() {
    let mut mesh = sheet(16, |_, _| 0.0);
    let mut right = placed(mesh.clone(), 1.0, DVec3::X);
    mesh.second_uvs = std::mem::take(&mut mesh.uvs);
    right.second_uvs = Vec::from_iter(right.uvs.drain(..).map(|uv| uv + Vec2::X * 5.0));
    mesh.append(&right);
    let level = simplify(&mesh.into(), 0.02).parts.remove(0).mesh;
    assert!(level.triangles.len() <= 20);
    for face in &level.triangles {
        let sides = face.map(|at| level.second_uvs[at as usize].x > 2.0);
        assert!(sides == [true; 3] || sides == [false; 3], "{sides:?}");
    }
}

#[test]
fn the_parts_of_one_object_stay_joined() {
    let ball = rock(32, 0.2, 3);
    let mut model = Model::new();
    for half in ball.triangles.chunks(ball.triangles.len() / 2) {
        let mut part = Part::new("half", ball.subset(half.iter().copied()));
        part.instance = Some(0);
        model.parts.push(part);
    }
    let level = simplify(&model, 0.125);
    assert_eq!(level.triangle_count(), 128);
    assert_eq!(
        open_edges(level.parts.iter().flat_map(|part| part.mesh.faces())),
        0
    );
}

#[test]
fn projected_uvs_span_the_unit_square() {
    let mut model = islet(16, 3);
    project_uvs(&mut model);
    let uvs = model.parts.iter().flat_map(|part| &part.mesh.uvs);
    assert_eq!(uvs.clone().fold(Vec2::ONE, |a, &b| a.min(b)), Vec2::ZERO);
    assert_eq!(uvs.map(|uv| uv.max_element()).fold(0.0, f32::max), 1.0);
}

proptest! {
    #![proptest_config(crate::cases(64))]

    #[test]
    fn closed_shells_stay_sound(seed: u16, sides in 6..40u32, rough in 0.0..0.5, ratio in 0.0..1.0) {
        let mesh = simplify(&rock(sides, rough, seed.into()).into(), ratio).parts.remove(0).mesh;
        prop_assert!(mesh.is_consistent() && mesh.volume() > 0.0);
        prop_assert_eq!(open_edges(mesh.faces()), 0);
        for (face, [a, b, c]) in mesh.triangles.iter().zip(mesh.faces()) {
            let normal = (b - a).cross(c - a);
            prop_assert!(normal.length() > 1e-6);
            prop_assert!(face.iter().all(|&at| mesh.normals[at as usize].as_dvec3().dot(normal) > 0.0));
        }
    }
}

#[test]
fn a_thin_sheet_crosses_itself_only_without_the_guard() {
    // A ball squashed into a crumpled pancake, whose two sides lie close together.
    let mut mesh = rock(63, 0.0, 0);
    mesh.normals.clear();
    for p in &mut mesh.positions {
        p.x = 0.01 * p.x + 0.15 * libm::sin(7.0 * p.z + 2.0 * p.y);
    }
    let crosses = |model: &Model| {
        let surface = seastack_mesh::Surface::new(model.parts[0].mesh.faces());
        surface.crossing(&surface).is_some()
    };
    let model = Model::from(mesh);
    assert!(!crosses(&model));
    assert!(crosses(&simplify(&model, 0.0625)));
    let level = &seastack_bake::levels_without_crossings(&model, &[0.0625])[0];
    assert!(!crosses(level));
    assert_eq!(level.triangle_count(), 244);
}
