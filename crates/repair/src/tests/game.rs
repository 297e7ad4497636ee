//! What is mended for games, and what is not.

use seastack_mesh::Material;

use super::*;

/// The parts of one object, each in a colour of its own.
fn painted(meshes: impl IntoIterator<Item = (&'static str, Mesh)>) -> Model {
    let mut model = Model::new();
    for (shade, (name, mesh)) in (0_u8..).zip(meshes) {
        let mut part = Part::new(name, mesh);
        part.instance = Some(0);
        model.add(
            part,
            &Material::new(name, [0.4 * f32::from(shade), 0.2, 0.1], 1.0),
        );
    }
    model
}

fn quad([left, front]: [f64; 2], [right, back]: [f64; 2], height: f64) -> Mesh {
    let corners = [[left, front], [right, front], [right, back], [left, back]];
    let corners = corners.map(|[x, y]| dvec3(x, y, height));
    Mesh::new(corners.into(), vec![[0, 1, 2], [0, 2, 3]])
}

#[test]
fn a_decal_is_lifted_and_its_base_stays() {
    for is_one_object in [true, false] {
        let mut given = painted([
            ("floor", cube(0.0, 4.0)),
            ("rug", quad([1.0; 2], [3.0; 2], 4.0)),
            ("stain", quad([1.5; 2], [2.0; 2], 4.0)),
        ]);
        (given.parts.iter_mut()).for_each(|part| part.instance = is_one_object.then_some(0));
        let (model, outcome) = fixed(Preset::Game, given.clone());
        assert!(model.parts[0] == given.parts[0]);
        let [rug, stain] = [1, 2].map(|part| model.parts[part].mesh.bounds().min.z);
        assert!(4.0 < rug && rug < stain && stain < 4.01, "{rug}, {stain}");
        assert!((outcome.distance.added / (stain - 4.0) - 1.0).abs() < 0.02);
    }
}

#[test]
fn a_face_is_trimmed_under_one_that_shares_its_corner() {
    let given = painted([
        ("floor", quad([0.0; 2], [4.0; 2], 0.0)),
        ("tile", quad([0.0; 2], [1.0, 2.0], 0.0)),
    ]);
    let (model, outcome) = fixed(Preset::Game, given);
    let areas = [0, 1].map(|part| model.parts[part].mesh.area());
    assert!(
        (areas[0] - 14.0).abs() < 1e-9 && (areas[1] - 2.0).abs() < 1e-9,
        "{areas:?}"
    );
    assert_eq!(outcome.changes.count(Change::TrimmedFaces), 2);
}

#[test]
fn techniques_are_not_faults() {
    let card = quad([0.0; 2], [1.0; 2], 0.0);
    for given in [
        Model::from(joined([card.clone(), reversed(card)])),
        Model::from(joined([cube(0.0, 3.0), reversed(cube(1.0, 2.0))])),
        Model::from(joined([
            cube(0.0, 2.0),
            block([1.0, 0.0, 0.0], [3.0, 1.0, 2.0]),
        ])),
        painted([("crate", cube(0.0, 1.0)), ("UCX_crate", cube(0.0, 1.0))]),
        painted([
            ("crate_LOD0", cube(0.0, 1.0)),
            ("crate_LOD1", cube(0.0, 1.0)),
        ]),
    ] {
        assert_eq!(changes(&fixed(Preset::Game, given).1), []);
    }
    // A hollow box that is too small to be a room.
    let inverted = reversed(joined([cube(0.0, 0.75), reversed(cube(0.25, 0.5))]));
    assert!((volume(&fixed(Preset::Game, inverted).0) - 26.0 / 64.0).abs() < 1e-9);
}

#[test]
fn a_wall_on_the_rim_of_a_floor_is_not_reversed_to_join_it() {
    let corners = [[1.0, 0.0], [3.0, 0.0], [3.0, 1.0], [1.0, 1.0]].map(|[x, z]| dvec3(x, 0.0, z));
    let wall = Mesh::new(corners.into(), vec![[0, 1, 2], [0, 2, 3]]);
    let given = joined([quad([0.0; 2], [4.0; 2], 0.0), wall]);
    assert_eq!(changes(&fixed(Preset::Game, given).1), []);
}

#[test]
fn an_open_shell_that_shows_its_backs_is_turned() {
    let mut given = sphere(1.0, 16).unwrap();
    given.triangles.truncate(given.triangles.len() - 20);
    let mut mesh = given.clone();
    mesh.triangles.iter_mut().for_each(|face| face.swap(1, 2));
    mesh.normals
        .iter_mut()
        .for_each(|normal| *normal = -*normal);
    let (model, outcome) = fixed(Preset::Game, mesh);
    assert_eq!(outcome.changes.count(Change::InsideOut), 1);
    assert!(model.parts[0].mesh.faces().eq(given.faces()));
}

#[test]
fn a_cuff_is_parted_from_its_sleeve_and_not_reversed() {
    // Both look outward, and the cuff hangs from the top of the sleeve.
    let ring = |radius: f64, height: f64| {
        [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]
            .map(|[x, y]| dvec3(x * radius, y * radius, height))
    };
    let band = |low: u32| {
        (0..4).flat_map(move |at| {
            [
                [low + at, low + (at + 1) % 4, (at + 1) % 4],
                [low + at, (at + 1) % 4, at],
            ]
        })
    };
    let given = Mesh::new(
        [ring(1.0, 4.0), ring(1.0, 0.0), ring(1.2, 3.0)].concat(),
        band(4).chain(band(8)).collect(),
    );
    // The rim that is freed makes T-junctions with a tab, which must not wait for a second run.
    let tab = vec![
        dvec3(0.5, 1.0, 4.0),
        dvec3(-0.5, 1.0, 4.0),
        dvec3(0.0, 1.0, 5.0),
    ];
    let tabbed = joined([given.clone(), Mesh::new(tab, vec![[0, 1, 2]])]);
    assert!(
        fixed(Preset::Game, tabbed)
            .1
            .changes
            .count(Change::TJunctions)
            > 0
    );

    let (model, outcome) = fixed(Preset::Game, given);
    assert_eq!(changes(&outcome), [(Change::Flaps, 1)]);
    for [a, b, c] in model.parts[0].mesh.faces() {
        assert!((b - a).cross(c - a).dot(a.with_z(0.0)) > 0.0);
    }
}

#[test]
fn a_split_edge_gets_the_uv_that_was_there() {
    let mut mesh = joined([
        quad([0.0; 2], [1.0, 4.0], 0.0),
        quad([1.0, 0.0], [2.0, 1.0], 0.0),
    ]);
    mesh.uvs = mesh
        .positions
        .iter()
        .map(|at| at.truncate().as_vec2() / 4.0)
        .collect();
    let (model, outcome) = fixed(Preset::Game, mesh);
    assert_eq!(changes(&outcome), [(Change::TJunctions, 1)]);
    let mesh = &model.parts[0].mesh;
    assert_eq!(mesh.triangles.len(), 5);
    for (at, uv) in mesh.positions.iter().zip(&mesh.uvs) {
        assert!(
            uv.distance(at.truncate().as_vec2() / 4.0) < 1e-6,
            "{uv} at {at}"
        );
    }
}

#[test]
fn rooms_skies_and_outlines_stay_whatever_else_is_at_fault() {
    let ball = |radius| centred(sphere(radius, 16).unwrap());
    let mut prop = block([1.0, 1.0, 0.5], [2.0, 2.0, 1.5]);
    prop.triangles[0].swap(1, 2);
    for (name, shell) in [
        ("room", block([-3.0, -3.0, -1.0], [3.0, 3.0, 2.0])),
        ("skybox", cube(-100.0, 100.0)),
        ("outline", ball(0.52)),
    ] {
        let shell = reversed(shell);
        for face in 0..12 {
            let mut damaged = shell.clone();
            match face % 2 {
                0 => damaged.triangles[face].swap(1, 2),
                _ => damaged.triangles.push(shell.triangles[face]),
            }
            let given = painted([
                (name, damaged),
                ("body", ball(0.5)),
                ("crate", prop.clone()),
            ]);
            let (model, _) = fixed(Preset::Game, given);
            let share = model.parts[0].mesh.volume() / shell.volume();
            assert!((share - 1.0).abs() < 1e-9, "{name}, face {face}");
        }
    }
}

#[test]
fn a_long_road_is_lifted_by_millimetres_and_stays_under_its_marking() {
    for (half, marking) in [(90.0, 0.01), (4.0, 0.002)] {
        let mut given = painted([
            ("ground", quad([-half - 1.0; 2], [half + 1.0; 2], 0.0)),
            ("road", quad([-half, -3.0], [half, 3.0], 0.0)),
            ("marking", quad([0.0; 2], [3.0, 0.3], marking)),
        ]);
        given.parts.iter_mut().for_each(|part| part.instance = None);
        let (model, _) = fixed(Preset::Game, given.clone());
        let road = model.parts[1].mesh.bounds().max.z;
        assert!(0.0 < road && road <= 0.51 * marking, "{road}");
        assert!(model.parts[2] == given.parts[2]);
    }
}

#[test]
fn upturned_ground_and_an_everted_dome_are_turned() {
    let corner = |x: u32, y: u32| dvec3(x.into(), y.into(), 0.1 * f64::from((x * x + 2 * y) % 5));
    let cells = (0..8).flat_map(|y| (0..8).map(move |x| 9 * y + x));
    let ground = Mesh::new(
        (0..81).map(|at| corner(at % 9, at / 9)).collect(),
        cells
            .flat_map(|at| [[at, at + 1, at + 10], [at, at + 10, at + 9]])
            .collect(),
    );
    let dome = only(&centred(sphere(1.0, 16).unwrap()), |at| at.z > 0.0);
    for given in [ground, dome] {
        let (model, outcome) = fixed(Preset::Game, reversed(given.clone()));
        assert_eq!(outcome.changes.count(Change::InsideOut), 1);
        assert!(model.parts[0].mesh.faces().eq(given.faces()));
    }
}

#[test]
fn a_cap_in_a_mesh_of_its_own_agrees_with_its_ball() {
    let ball = centred(sphere(1.0, 16).unwrap());
    let [cap, rest] = [true, false].map(|is_cap| only(&ball, |at| (at.z > 0.4) == is_cap));
    let (model, _) = fixed(Preset::Game, objects([reversed(cap.clone()), rest.clone()]));
    assert!(model.parts[0].mesh.faces().eq(cap.faces()));
    assert!(
        model.parts[0]
            .mesh
            .normals
            .iter()
            .all(|normal| normal.z > 0.0)
    );
    assert!(model.parts[1].mesh == rest);

    let house = only(&cube(0.0, 1.0), |at| at.z > 0.0);
    let given = objects([house, quad([0.0; 2], [1.0; 2], 0.0)]);
    assert_eq!(changes(&fixed(Preset::Game, given).1), []);
}
