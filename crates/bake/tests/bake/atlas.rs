use proptest::prelude::*;
use seastack_bake::glam::{DVec2, DVec3, Vec2};
use seastack_bake::{Alpha, AtlasOptions, BakeError, Material, Mesh, Model, Part};
use seastack_bake::{buried_faces, unwrap, unwrap_weighted};

use crate::shapes::{islet, pipe, placed, random, revolved, rock, sheet, turn, turned};

fn uv_faces(mesh: &Mesh) -> impl Iterator<Item = [DVec2; 3]> {
    let corners = |face: &[u32; 3]| face.map(|at| mesh.uvs[at as usize].as_dvec2());
    mesh.triangles.iter().map(corners)
}

/// Positive for a face that is not mirrored.
fn uv_area([a, b, c]: [DVec2; 3]) -> f64 {
    (c - a).perp_dot(b - a) / 2.0
}

fn density(mesh: &Mesh) -> f64 {
    (uv_faces(mesh).map(uv_area).sum::<f64>() / mesh.area()).sqrt()
}

/// Checks every pair of faces for a line that separates them.
fn assert_is_an_atlas(model: &Model) {
    let faces: Vec<_> = model
        .parts
        .iter()
        .flat_map(|part| uv_faces(&part.mesh))
        .collect();
    let separates = |[a, b, c]: [DVec2; 3], other: [DVec2; 3]| {
        let outside = |(from, to)| other.iter().all(|&at| uv_area([from, to, at]) <= 0.0);
        [(a, b), (b, c), (c, a)].into_iter().any(outside)
    };
    for (index, &face) in faces.iter().enumerate() {
        assert!(
            face.iter()
                .all(|uv| uv.min_element() >= 0.0 && uv.max_element() <= 1.0)
        );
        assert!(uv_area(face) >= 0.0, "face {index} is mirrored");
        let apart = |&other: &[DVec2; 3]| separates(face, other) || separates(other, face);
        assert!(faces[..index].iter().all(apart), "face {index} overlaps");
    }
}

#[test]
fn rough_rock_is_packed_tightly_and_evenly_with_its_faces_unchanged() {
    let original = islet(64, 20);
    let mut model = original.clone();
    let atlas = unwrap(&mut model, &AtlasOptions::new(512)).unwrap();
    assert_is_an_atlas(&model);
    assert!(atlas.coverage > 0.55 && atlas.charts < 150, "{atlas:?}");

    for (part, before) in model.parts.iter().zip(&original.parts) {
        assert!(part.mesh.faces().eq(before.mesh.faces()));
        assert!((density(&part.mesh) * 512.0 / atlas.density - 1.0).abs() < 1e-3);
    }
    let mesh = &model.parts[0].mesh;
    let stretched = mesh.faces().zip(uv_faces(mesh)).filter(|(face, uvs)| {
        let scale =
            |k: usize| uvs[k].distance(uvs[(k + 1) % 3]) / face[k].distance(face[(k + 1) % 3]);
        (0..3).any(|k| !(0.7..1.3).contains(&(scale(k) * 512.0 / atlas.density)))
    });
    assert!(stretched.count() < mesh.triangles.len() / 50);
}

#[test]
fn parts_faces_and_corners_keep_their_order_with_all_their_attributes() {
    let mut original = islet(16, 3);
    original
        .parts
        .insert(1, Part::new("nothing", Mesh::default()));
    original.parts.push(Part::new("pipe", pipe(12)));
    for mesh in original.parts.iter_mut().map(|part| &mut part.mesh) {
        // Each vertex carries its own number. Faces with no area must stay where they are too.
        mesh.colors = (0..mesh.positions.len()).map(|at| [at as f32; 4]).collect();
        if !mesh.triangles.is_empty() {
            mesh.triangles.splice(3..3, [[2, 2, 5], [1, 1, 1]]);
        }
    }
    let mut model = original.clone();
    unwrap(&mut model, &AtlasOptions::new(256)).unwrap();
    assert_eq!(model.parts.len(), original.parts.len());
    for (part, before) in model.parts.iter().zip(&original.parts) {
        let source = |at: u32| part.mesh.colors[at as usize][0] as u32;
        let sources = Vec::from_iter(part.mesh.triangles.iter().map(|face| face.map(source)));
        assert_eq!(
            (&part.name, &sources),
            (&before.name, &before.mesh.triangles)
        );
        assert!(part.mesh.faces().eq(before.mesh.faces()));
    }
}

/// The share of the surface on faces with an edge that is over 5% too long or too short.
fn stretched_share(mesh: &Mesh) -> f64 {
    let density = density(mesh);
    let is_stretched = |(face, uvs): &([DVec3; 3], [DVec2; 3])| {
        let scale =
            |k: usize| uvs[k].distance(uvs[(k + 1) % 3]) / face[k].distance(face[(k + 1) % 3]);
        (0..3).any(|k| (scale(k) / density - 1.0).abs() > 0.05)
    };
    let stretched = mesh.faces().zip(uv_faces(mesh)).filter(is_stretched);
    stretched
        .map(|([a, b, c], _)| (b - a).cross(c - a).length() / 2.0)
        .sum::<f64>()
        / mesh.area()
}

#[test]
fn a_pipe_is_unrolled_into_few_charts_at_any_angle() {
    for degrees in [0.0, 40.0] {
        let mut model = Model::from(turned(pipe(24), turn(DVec3::new(1.0, 2.0, 0.0), degrees)));
        let atlas = unwrap(&mut model, &AtlasOptions::new(1024)).unwrap();
        assert_is_an_atlas(&model);
        assert!(atlas.charts <= 16 && atlas.coverage > 0.7, "{atlas:?}");
        let stretch = stretched_share(&model.parts[0].mesh);
        assert!(stretch < 0.05, "{stretch}");
    }
}

/// A step that compares every side with every other would take minutes here.
#[test]
fn fans_of_many_faces_are_flattened_whole() {
    let drum = revolved(20_000, &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]);
    let mut model = Model::from(drum);
    let atlas = unwrap(&mut model, &AtlasOptions::new(1024)).unwrap();
    assert!(atlas.charts <= 16 && atlas.coverage > 0.7, "{atlas:?}");
    assert!(uv_faces(&model.parts[0].mesh).all(|face| uv_area(face) > 0.0));
}

#[test]
fn parts_keep_the_padding_between_them() {
    let mut model = islet(16, 40);
    let mut options = AtlasOptions::new(256);
    options.padding = 6;
    unwrap(&mut model, &options).unwrap();
    for (index, part) in model.parts.iter().enumerate() {
        for other in model.parts[..index]
            .iter()
            .flat_map(|other| &other.mesh.uvs)
        {
            let gap = |uv: &Vec2| (*other - *uv).abs().max_element() * 256.0;
            assert!(part.mesh.uvs.iter().all(|uv| gap(uv) > 5.99));
        }
    }
}

#[test]
fn weights_scale_the_density() {
    let mut model = islet(16, 2);
    let weight = |face: &seastack_bake::Face| [1.0, 3.0, f32::NAN][face.part_index];
    unwrap_weighted(&mut model, &AtlasOptions::new(256), weight).unwrap();
    let [crag, favoured, starved] = [0, 1, 2].map(|part| density(&model.parts[part].mesh));
    assert!((favoured / crag - 3.0).abs() < 0.01);
    assert!(starved > 0.0 && starved < crag / 16.0);
}

#[test]
fn only_closed_opaque_parts_bury_faces() {
    let buried_share = |cover: Mesh, alpha: Alpha| {
        let mut model = Model::from(placed(rock(16, 0.0, 0), 0.05, DVec3::new(0.5, 0.5, -0.1)));
        let mut material = Material::new("cover", [1.0; 3], 0.5);
        material.alpha = alpha;
        model.add(Part::new("cover", cover), &material);
        let buried = buried_faces(&model);
        assert!(!buried[1].contains(&true));
        buried[0].iter().filter(|&&buried| buried).count() as f64 / buried[0].len() as f64
    };
    assert_eq!(buried_share(rock(32, 0.0, 0), Alpha::Opaque), 1.0);
    assert_eq!(buried_share(rock(32, 0.0, 0), Alpha::Blend), 0.0);
    assert_eq!(buried_share(sheet(1, |_, _| 0.0), Alpha::Opaque), 0.0);
}

#[test]
fn a_face_that_bridges_two_solids_is_not_buried() {
    let ends = vec![DVec3::X * -2.0, DVec3::X * 2.0, DVec3::new(2.0, 0.1, 0.0)];
    let mut model = Model::from(Mesh::new(ends, vec![[0, 1, 2]]));
    for x in [-1.5, 1.5] {
        model.parts.push(Part::new(
            "pier",
            placed(rock(16, 0.0, 0), 1.0, DVec3::X * x),
        ));
    }
    assert_eq!(buried_faces(&model)[0], [false]);
}

#[test]
fn a_spiral_ramp_does_not_land_on_itself() {
    let mut ramp = sheet(40, |_, _| 0.0);
    for p in &mut ramp.positions {
        let (sin, cos) = libm::sincos(p.y * 15.0);
        *p = DVec3::new(cos * (0.2 + p.x), sin * (0.2 + p.x), p.y);
    }
    let mut model = Model::from(ramp);
    unwrap(&mut model, &AtlasOptions::new(256)).unwrap();
    assert_is_an_atlas(&model);
}

#[test]
fn more_charts_than_texels_still_do_not_overlap() {
    let mut model = islet(8, 100);
    assert!(unwrap(&mut model, &AtlasOptions::new(16)).unwrap().charts > 256);
    assert_is_an_atlas(&model);
}

#[test]
fn bad_input_is_refused_and_nothing_is_fine() {
    let options = AtlasOptions::new(64);
    assert_eq!(unwrap(&mut Model::new(), &options).unwrap().charts, 0);
    let mut model = islet(8, 0);
    let refused = unwrap(&mut model, &AtlasOptions::new(0));
    assert_eq!(refused, Err(BakeError::TextureSize { size: 0 }));
    model.parts[0].mesh.positions[3].y = f64::NAN;
    let part = "crag".to_owned();
    assert_eq!(
        unwrap(&mut model, &options),
        Err(BakeError::BrokenMesh { part })
    );
}

proptest! {
    #![proptest_config(crate::cases(150))]

    /// Few, coarse points make faces that are doubled, flat, crossed and not manifold.
    #[test]
    fn any_soup_gets_an_atlas(
        seed: u32,
        faces in prop::collection::vec([0..14u32, 0..14u32, 0..14u32], 1..60),
        size in 16..200u32,
        padding in 0..70u32,
    ) {
        let value = |key: u64| (random(u64::from(seed) + key) * 4.0).floor();
        let points = (0..14).map(|i| DVec3::new(value(i), value(i + 20), value(i + 40)));
        let mut model = Model::from(Mesh::new(points.collect(), faces));
        let mut options = AtlasOptions::new(size);
        options.padding = padding;
        let mut low = seastack_bake::simplify(&model, 0.5);
        unwrap(&mut model, &options).unwrap();
        assert_is_an_atlas(&model);
        seastack_bake::bake_textures(&mut model, 16, |_| seastack_bake::Look::new([0.5; 3], 0.5)).unwrap();
        unwrap(&mut low, &options).unwrap();
        seastack_bake::bake_from(&mut low, &model, 16).unwrap();
    }

    #[test]
    fn any_rock_gets_an_atlas(seed: u16, sides in 6..28u32, rough in 0.0..0.7) {
        let mut model = Model::from(rock(sides, rough, seed.into()));
        unwrap(&mut model, &AtlasOptions::new(128)).unwrap();
        assert_is_an_atlas(&model);
    }
}
