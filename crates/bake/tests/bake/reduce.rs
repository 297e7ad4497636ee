//! Levels that hold their looks.

use std::collections::BTreeSet;
use std::sync::Arc;

use seastack_bake::glam::{DMat3, DVec3, Vec2, Vec3};
use seastack_bake::{BakeError, Image, Level, Material, Mesh, Model, Part, PartHints, Reduced};
use seastack_bake::{SimplifyOptions, Stop, Texture, reduce};
use seastack_mesh::overlap::{Overlaps, Scope};
use seastack_mesh::{Bounds, Surface, Topology, position_key};

use crate::shapes::{lathe, open_edges, placed, random, rock, sheet};

fn level(model: &Model, level: Level, options: &SimplifyOptions) -> Reduced {
    reduce(model, &[level], options).unwrap().remove(0)
}

fn usual(model: &Model, share: f64) -> Reduced {
    level(model, Level::new(share), &SimplifyOptions::default())
}

fn hinted(edit: impl FnOnce(&mut PartHints)) -> SimplifyOptions {
    let (mut options, mut hints) = (SimplifyOptions::default(), PartHints::default());
    edit(&mut hints);
    options.parts.push(hints);
    options
}

fn only(level: &Reduced) -> &Mesh {
    &level.model.parts[0].mesh
}

fn facing([a, b, c]: [DVec3; 3]) -> DVec3 {
    (b - a).cross(c - a).normalize()
}

fn hausdorff(a: &Mesh, b: &Mesh) -> f64 {
    let [a, b] = [a, b].map(|mesh| Surface::new(mesh.faces()));
    let ways = [a.farthest(b.faces()), b.farthest(a.faces())];
    (ways.iter().flatten()).fold(0.0, |most, hit| hit.distance.max(most))
}

/// A solid of revolution, from the radius and height of each ring.
fn turned(sides: u32, rings: &[[f64; 2]]) -> Mesh {
    let count = rings.len();
    lathe(sides, count as u32, |round, height| {
        let ring = (height * (count + 1) as f64).round() as usize;
        let [radius, z] = rings[ring.clamp(1, count) - 1];
        round * radius + DVec3::Z * z
    })
}

#[test]
fn a_level_stops_before_its_wheels_break_unless_a_distance_allows_that() {
    let wheel = turned(12, &[[0.2, 0.0], [0.3, 0.0], [0.3, 0.2], [0.2, 0.2]]);
    let mut truck = Model::from(Mesh::from(Bounds::of([DVec3::Z, DVec3::splat(3.0)])));
    truck.parts.push(Part::new("wheel", wheel.clone()));
    let kept = usual(&truck, 0.22);
    assert_eq!(kept.stop, Some(Stop::Shape));
    let made = &kept.model.parts[1].mesh;
    assert!(made.triangles.len() < wheel.triangles.len() / 2);
    assert!(hausdorff(made, &wheel) < 0.035);

    let loose = level(&truck, Level::new(0.22).within(0.5), &Default::default());
    assert_eq!((loose.stop, loose.model.triangle_count()), (None, 24));
}

#[test]
fn a_level_stops_at_its_distance_and_says_so() {
    let ball = rock(32, 0.2, 5);
    let wanted = Level::new(0.05).within(0.03);
    let made = level(&ball.clone().into(), wanted, &Default::default());
    assert_eq!(made.stop, Some(Stop::Distance));
    assert!(only(&made).triangles.len() < 700);
    assert!(hausdorff(only(&made), &ball) <= 0.03);
}

#[test]
fn a_flat_roof_keeps_its_normals_when_its_bevel_goes() {
    let rings = [
        [1.0, 0.0],
        [1.0, 0.96],
        [0.99, 0.99],
        [0.96, 1.0],
        [0.5, 1.0],
    ];
    let mut drum = turned(32, &rings).with_normals(60.0);
    for (normal, at) in drum.normals.iter_mut().zip(&drum.positions) {
        *normal = if at.z == 1.0 { Vec3::Z } else { *normal };
    }
    let made = usual(&drum.into(), 0.22);
    let mesh = only(&made);
    assert!(mesh.triangles.len() < 90, "{}", mesh.triangles.len());
    let faces = mesh.triangles.iter().zip(mesh.faces());
    let roof = Vec::from_iter(faces.filter(|face| facing(face.1).z > 0.99));
    assert!(roof.len() > 5);
    for &vertex in roof.iter().flat_map(|face| face.0) {
        let normal = mesh.normals[vertex as usize];
        assert!(normal.z > 0.95, "{normal}");
    }
}

#[test]
fn a_faceted_model_on_a_palette_meets_its_share_and_stays_in_its_swatches() {
    let smooth = rock(32, 0.1, 2);
    let mut mesh = Mesh::default();
    for (corners, face) in smooth.faces().zip(0..) {
        // Each face has a place of its own in the swatch of its half.
        let swatch = if corners.iter().sum::<DVec3>().z > 0.0 {
            0.5
        } else {
            0.0
        };
        let uv = Vec2::new(swatch + 0.1 + 0.3 * random(face) as f32, 0.5);
        mesh.triangles
            .push([0, 1, 2].map(|at| 3 * face as u32 + at));
        mesh.positions.extend(corners);
        mesh.normals.extend([facing(corners).as_vec3(); 3]);
        mesh.uvs.extend([uv; 3]);
    }
    let mut palette = Texture::default();
    palette.pixels = Image::from_cells([2, 1], vec![[255, 0, 0, 255], [0, 0, 255, 255]]);
    let mut material = Material::new("palette", [1.0; 3], 1.0);
    material.base_color_texture = Some(Arc::new(palette));
    let mut model = Model::new();
    model.add(Part::new("ball", mesh), &material);

    let made = usual(&model, 0.25);
    let mesh = only(&made);
    assert_eq!((made.stop, mesh.triangles.len()), (None, 256));
    for (face, corners) in mesh.triangles.iter().zip(mesh.faces()) {
        let height = corners.iter().sum::<DVec3>().z / 3.0;
        for vertex in face.map(|vertex| vertex as usize) {
            assert!(height.abs() < 0.1 || (mesh.uvs[vertex].x > 0.5) == (height > 0.0));
            assert!(mesh.normals[vertex].as_dvec3().dot(facing(corners)) > 0.9);
        }
    }
}

#[test]
fn a_spot_of_colour_or_of_shading_keeps_its_vertex() {
    let (flat, spot) = (sheet(16, |_, _| 0.0), 5 * 17 + 9);
    let (mut coloured, mut shaded) = (flat.clone(), flat.clone());
    coloured.colors = vec![[1.0; 4]; flat.positions.len()];
    coloured.colors[spot] = [1.0, 0.0, 0.0, 1.0];
    shaded.normals = vec![Vec3::Z; flat.positions.len()];
    shaded.normals[spot] = Vec3::new(0.6, 0.0, 0.8);
    let has_spot = |mesh: Mesh| usual(&mesh.into(), 0.06).sources[0].contains(&(spot as u32));
    assert_eq!([flat, coloured, shaded].map(has_spot), [false, true, true]);
}

#[test]
fn a_joint_keeps_its_vertices_and_a_linear_field_costs_nothing() {
    let mesh = sheet(16, |_, _| 0.0);
    let posed = |field: fn(DVec3) -> f64, share: f64| {
        let channels = mesh.positions.iter().map(|&at| field(at) as f32);
        let options = hinted(|hints| hints.channels = channels.collect());
        let made = level(&mesh.clone().into(), Level::new(share), &options);
        for (&source, position) in made.sources[0].iter().zip(&only(&made).positions) {
            assert_eq!(mesh.positions[source as usize], *position);
        }
        made
    };
    let turned = posed(|at| 3.0 * at.x - at.y, 0.004);
    assert_eq!(only(&turned).triangles.len(), 2);
    let bent = posed(|at| (at.x - 0.25).max(0.0), 0.02);
    for corners in only(&bent).faces() {
        let span = Bounds::of(corners);
        assert!(span.max.x <= 0.25 || span.min.x >= 0.25, "{span:?}");
    }
}

#[test]
fn a_face_never_crosses_a_seam_of_unseen_data() {
    let mut mesh = sheet(8, |_, _| 0.0);
    mesh.uvs.clear();
    let half = mesh.positions.len() as u32;
    mesh.append(&placed(mesh.clone(), 1.0, DVec3::X));
    let options = hinted(|hints| hints.seams = (0..2 * half).map(|at| at / half).collect());
    let made = level(&mesh.into(), Level::new(0.016), &options);
    assert_eq!(only(&made).triangles.len(), 4);
    for (face, corners) in only(&made).triangles.iter().zip(only(&made).faces()) {
        let side = u32::from(corners.iter().any(|at| at.x > 1.0));
        assert_eq!(
            face.map(|at| made.sources[0][at as usize] / half),
            [side; 3]
        );
    }
}

#[test]
fn copies_count_and_every_part_keeps_a_face() {
    let mut model = Model::from(rock(24, 0.1, 1));
    model.parts.push(Part::new(
        "twice",
        placed(rock(24, 0.1, 2), 1.0, DVec3::X * 3.0),
    ));
    model.parts.push(Part::new(
        "speck",
        placed(rock(8, 0.0, 3), 1e-3, DVec3::ZERO),
    ));
    let mut options = hinted(|_| {});
    options.parts.resize(3, PartHints::default());
    options.parts[1].copies = 2;
    let made = level(&model, Level::new(0.5), &options).model;
    let counts = Vec::from_iter(made.parts.iter().map(|part| part.mesh.triangles.len()));
    assert!((893..=896).contains(&(counts[0] + 2 * counts[1] + counts[2])));
    assert!(counts[2] >= 4, "{counts:?}");
}

#[test]
fn hints_that_do_not_fit_are_refused() {
    let model = Model::from(rock(8, 0.0, 1));
    let refusal = |options| reduce(&model, &[Level::new(0.5)], &options).unwrap_err();
    let broken = BakeError::BrokenHints {
        part: "mesh".into(),
    };
    assert_eq!(refusal(hinted(|it| it.seams = vec![0])), broken);
    assert_eq!(
        refusal(hinted(|it| it.channels = vec![0.0; 13 * 34])),
        broken
    );
    assert_eq!(
        refusal(hinted(|it| it.channels = vec![f32::NAN; 34])),
        broken
    );
    let mut two = hinted(|_| {});
    two.parts.push(PartHints::default());
    assert_eq!(refusal(two), BakeError::HintCount { parts: 1, hints: 2 });
}

/// A paved square with a skirt, and no bottom.
fn tile() -> Mesh {
    let mut mesh = sheet(18, |x, y| {
        0.03 + 0.01 * random((x * 977.0 + y * 31_337.0) as u64)
    });
    for at in &mut mesh.positions {
        let inner = at
            .truncate()
            .clamp([1.0 / 18.0; 2].into(), [17.0 / 18.0; 2].into());
        let is_rim = inner.min_element() <= 1.0 / 18.0 || inner.max_element() >= 17.0 / 18.0;
        let rim = if inner == at.truncate() { 0.03 } else { 0.0 };
        *at = inner.extend(if is_rim { rim } else { at.z });
    }
    mesh
}

#[test]
fn tiles_still_meet() {
    let tile = tile();
    let made = usual(&tile.clone().into(), 0.03);
    assert!(only(&made).triangles.len() < 60);
    let surface = Surface::new(only(&made).faces());
    for &at in tile.positions.iter().filter(|at| at.z <= 0.03) {
        assert!(surface.nearest(at, 1e-9).is_some(), "{at}");
    }
}

#[test]
fn locked_borders_keep_every_point() {
    let hills = sheet(16, |x, y| 0.1 * libm::sin(5.0 * x + 3.0 * y));
    let mut options = SimplifyOptions::default();
    options.lock_borders = true;
    for mesh in [hills, tile()] {
        let made = level(&mesh.clone().into(), Level::new(0.02), &options);
        assert_eq!(made.stop, Some(Stop::Borders));
        let welded = mesh.welded();
        let kept = BTreeSet::from_iter(only(&made).positions.iter().copied().map(position_key));
        for &point in Topology::of(&welded).boundary_edges().as_flattened() {
            assert!(kept.contains(&position_key(welded.positions[point as usize])));
        }
    }
}

#[test]
fn foliage_keeps_its_silhouette() {
    let mut crown = Mesh::default();
    for card in 0..1000 {
        let draw = |key: u64| DVec3::from([0, 1, 2].map(|at| random(card * 99 + key + at) - 0.5));
        let (middle, normal) = (draw(0) * 2.0, draw(3).normalize());
        let (u, v) = normal.any_orthonormal_pair();
        let mut leaf = sheet(1, |_, _| 0.0);
        for at in &mut leaf.positions {
            *at = middle + DMat3::from_cols(u, v, normal) * (*at - 0.5).with_z(0.0) * 0.1;
        }
        crown.append(&leaf);
    }
    let covered = |mesh: &Mesh| {
        let surface = Surface::new(mesh.faces());
        let cell = |at: u32| DVec3::new(f64::from(at % 120), -200.0, f64::from(at / 120)) / 50.0;
        let is_hit = |&at: &u32| surface.ray(cell(at) - 1.2, DVec3::Y, 9.0).is_some();
        (0..120 * 120).filter(is_hit).count() as f64
    };
    let made = level(
        &crown.clone().into(),
        Level::new(0.22).within(0.45),
        &Default::default(),
    );
    assert!(
        only(&made).triangles.len() <= 440,
        "{}",
        only(&made).triangles.len()
    );
    let kept = covered(only(&made)) / covered(&crown);
    assert!((0.9..1.15).contains(&kept), "{kept}");

    for metres in [0.1, 0.15, 0.2, 0.3] {
        let levels = [0.5, 0.22].map(|share| Level::new(share).within(metres));
        let made = reduce(&crown.clone().into(), &levels, &Default::default()).unwrap();
        assert!(made[1].model.triangle_count() <= made[0].model.triangle_count());
    }
}

#[test]
fn thin_walls_do_not_become_wedges() {
    let mut room = Model::new();
    for (low, size) in [
        ([0.0, 0.0, 0.0], [6.0, 0.1, 3.0]),
        ([3.0, -2.0, 0.0], [0.1, 5.0, 2.9]),
    ] {
        let (low, size) = (DVec3::from(low), DVec3::from(size));
        room.parts
            .push(Part::new("wall", Bounds::of([low, low + size]).into()));
    }
    let made = usual(&room, 0.5);
    assert!(made.stop.is_some());
    assert_eq!(made.model.triangle_count(), 24);
}

#[test]
fn a_two_sided_cloth_is_reduced_as_one() {
    let mut cloth = sheet(16, |x, _| 0.05 * libm::sin(6.0 * x)).with_normals(60.0);
    let mut back = cloth.clone();
    back.triangles.iter_mut().for_each(|face| face.swap(1, 2));
    back.normals
        .iter_mut()
        .for_each(|normal| *normal = -*normal);
    cloth.append(&back);
    let made = usual(&cloth.into(), 0.125);
    let mesh = only(&made);
    assert!((126..=128).contains(&mesh.triangles.len()));
    let side = |sign: f64| {
        let faces = mesh.faces().filter(|&face| facing(face).z * sign > 0.0);
        BTreeSet::from_iter(faces.map(|face| BTreeSet::from(face.map(position_key))))
    };
    assert_eq!(side(1.0), side(-1.0));
    for (face, corners) in mesh.triangles.iter().zip(mesh.faces()) {
        assert!(
            mesh.normals[face[0] as usize]
                .as_dvec3()
                .dot(facing(corners))
                > 0.9
        );
    }
}

#[test]
fn fans_meet_their_share() {
    let drum = turned(2000, &[[1.0, 0.0], [1.0, 1.0]]);
    let made = usual(&drum.clone().into(), 0.05);
    assert_eq!((made.stop, only(&made).triangles.len()), (None, 400));
    assert_eq!(open_edges(only(&made).faces()), 0);
    assert!((only(&made).volume() / drum.volume() - 1.0).abs() < 1e-3);
}

#[test]
fn a_patch_that_floats_over_a_wall_never_comes_to_lie_in_it() {
    // Only its middle is raised, so the cheapest collapse would lay it flat.
    let mut patch = sheet(2, |x, y| if x == 0.5 && y == 0.5 { 0.002 } else { 0.0 });
    patch.uvs.clear();
    let mut model = Model::from(placed(sheet(1, |_, _| 0.0), 3.0, -DVec3::ONE.with_z(0.0)));
    model.parts.push(Part::new("patch", patch));
    let pairs = |model: &Model| {
        let meshes = Vec::from_iter(model.parts.iter().map(|part| part.mesh.welded()));
        let found = Overlaps::find(&Vec::from_iter(&meshes), 1e-5, Scope::WithinShells);
        found.coplanar.pairs.len()
    };
    // The two corners whose faces lie flat are cut off.
    let mesh = &mut model.parts[1].mesh;
    mesh.triangles.retain(|face| face.contains(&4));
    assert_eq!(pairs(&model), 0);
    assert!(pairs(&seastack_bake::simplify(&model, 0.7)) > 0);
    assert_eq!(pairs(&usual(&model, 0.7).model), 0);
}

#[test]
fn a_cloth_stays_on_top_of_its_table() {
    // The cloth follows a dome closely, so that any chord of it would run through the table.
    let dome = |x: f64, y: f64| 0.3 * (x * (1.0 - x) + y * (1.0 - y));
    let table = sheet(6, dome);
    let mut cloth = sheet(18, |_, _| 0.0);
    for at in &mut cloth.positions {
        let [x, y] = [at.x, at.y].map(|along| 0.1 + 0.8 * along);
        *at = DVec3::new(x, y, dome(x, y) + 0.001);
    }
    let sunk_share = |colour: [f32; 3]| {
        let mut model = Model::new();
        for (mesh, colour) in [(&table, [0.3; 3]), (&cloth, colour)] {
            let mesh = Mesh::new(mesh.positions.clone(), mesh.triangles.clone());
            model.add(Part::new("", mesh), &Material::new("paint", colour, 1.0));
        }
        let made = usual(&model, 0.1).model;
        assert!(made.triangle_count() < 200, "{}", made.triangle_count());
        let [table, cloth] = [0, 1].map(|at| Surface::new(made.parts[at].mesh.faces()));
        let is_sunk = |&cell: &u64| {
            let at = [0, 1]
                .map(|axis| 0.15 + 0.7 * random(2 * cell + axis))
                .into();
            table.top_at(at) > cloth.top_at(at)
        };
        (0..1000).filter(is_sunk).count() as f64 / 1000.0
    };
    let [alike, white] = [0.3, 1.0].map(|grey| sunk_share([grey; 3]));
    assert!(white < 0.04 && alike > 0.04, "{alike} {white}");
}

#[test]
fn a_band_of_colour_outlasts_the_share() {
    let rings = [0.0, 0.47, 0.53, 1.0].map(|z| [0.4, z]);
    let mut barrel = Mesh::default();
    for (corners, face) in turned(8, &rings).faces().zip(0..) {
        let is_band = corners.iter().all(|at| (at.z - 0.5).abs() < 0.1);
        barrel.triangles.push([0, 1, 2].map(|at| 3 * face + at));
        barrel.positions.extend(corners);
        barrel
            .colors
            .extend([[f32::from(is_band), 0.0, 0.0, 1.0]; 3]);
    }
    let band = |mesh: &Mesh| {
        let faces = mesh.triangles.iter().copied();
        let is_red = |face: &[u32; 3]| face.iter().all(|&at| mesh.colors[at as usize][0] == 1.0);
        mesh.subset(faces.filter(is_red)).area()
    };
    let made = usual(&barrel.clone().into(), 0.3);
    let kept = band(only(&made)) / band(&barrel);
    assert!((0.8..1.25).contains(&kept), "{kept}");

    let loose = Level::new(0.3).within(0.05);
    let made = level(&barrel.clone().into(), loose, &Default::default());
    assert!(band(only(&made)) < 0.8 * band(&barrel));
}

#[test]
fn a_level_that_falls_far_short_spares_itself_the_dearest_steps() {
    // No tetrahedron can lose a face, and the roof's peak would save only two.
    let roof = sheet(2, |x, y| if x == 0.5 && y == 0.5 { 0.5 } else { 0.0 });
    let mut model = Model::from(roof);
    let corners = vec![DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z];
    let solid = Mesh::new(corners, vec![[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]);
    for at in 0..30 {
        let mesh = placed(
            solid.clone(),
            1.0,
            DVec3::NEG_Z * (2.0 + 0.01 * f64::from(at)),
        );
        model.parts.push(Part::new("block", mesh));
    }
    let peak = |share: f64| {
        let made = level(&model, Level::new(share).within(9.0), &Default::default());
        assert!(made.stop.is_some());
        only(&made).bounds().max.z
    };
    assert!(peak(0.8) < 0.3 && peak(0.1) > 0.4);
}

#[test]
fn a_wall_keeps_the_windows_that_it_takes_from_a_trim_sheet() {
    // Each cell of the wall shows the whole of the texture.
    let mut wall = Mesh::default();
    for cell in 0..36 {
        let (x, y) = (f64::from(cell % 6), f64::from(cell / 6));
        wall.append(&placed(sheet(1, |_, _| 0.0), 1.0, DVec3::new(x, y, 0.0)));
    }
    let noise = (0..64 * 64).map(|texel| [(255.0 * random(texel)) as u8; 4]);
    let mut picture = Texture::default();
    picture.pixels = Image::from_cells([64, 64], noise.collect());
    let mut material = Material::new("trim", [1.0; 3], 1.0);
    material.base_color_texture = Some(Arc::new(picture));
    let mut model = Model::new();
    model.add(Part::new("wall", wall), &material);
    assert_eq!(usual(&model, 0.5).model.triangle_count(), 72);

    let loose = level(&model, Level::new(0.5).within(0.4), &Default::default());
    assert_eq!(loose.model.triangle_count(), 36);
}
