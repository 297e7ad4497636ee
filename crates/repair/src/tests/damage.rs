//! Seeded damage to sound shapes.

use super::*;

const SEEDS: u64 = 30;
const PRESETS: [Preset; 2] = [Preset::Game, Preset::Print];

/// Each face as the positions, normals and UVs of its corners, in an order of their own.
fn faces(mesh: &Mesh) -> Vec<[String; 3]> {
    let corner = |at: u32| {
        let at = at as usize;
        format!(
            "{} {} {}",
            mesh.positions[at],
            mesh.normals[at] + 0.0,
            mesh.uvs[at]
        )
    };
    let mut faces = Vec::from_iter(mesh.triangles.iter().map(|face| face.map(corner)));
    for face in &mut faces {
        let first = (0..3).min_by_key(|&at| face[at].clone()).unwrap();
        face.rotate_left(first);
    }
    faces.sort();
    faces
}

/// A copy of `vertex`, with all its attributes.
fn copy_vertex(mesh: &mut Mesh, vertex: u32) -> u32 {
    let sources = Vec::from_iter((0..mesh.positions.len() as u32).chain([vertex]));
    *mesh = mesh.reindexed(&sources, mesh.triangles.clone());
    sources.len() as u32 - 1
}

fn any_face(mesh: &Mesh, draws: &mut Stream) -> usize {
    draws.below(mesh.triangles.len() as u32) as usize
}

/// Damage that loses nothing.
fn scramble(mesh: &mut Mesh, draws: &mut Stream) {
    for face in mesh.triangles.iter_mut().filter(|_| draws.chance(0.3)) {
        face.swap(1, 2);
    }
    if draws.chance(0.5) {
        mesh.triangles.iter_mut().for_each(|face| face.swap(1, 2));
        mesh.normals
            .iter_mut()
            .for_each(|normal| *normal = -*normal);
    }
    for _ in 0..3 {
        let [a, b, c] = mesh.triangles[any_face(mesh, draws)];
        mesh.triangles.extend([[b, c, a], [a, b, b]]);
        copy_vertex(mesh, c);
    }
}

/// Splits a face at the middle of a side, and not its neighbour.
fn add_t_junction(mesh: &mut Mesh, draws: &mut Stream) {
    let face = any_face(mesh, draws);
    let [a, b, c] = mesh.triangles[face];
    let middle = copy_vertex(mesh, a);
    mesh.positions[middle as usize] =
        mesh.positions[a as usize].midpoint(mesh.positions[b as usize]);
    mesh.triangles[face] = [a, middle, c];
    mesh.triangles.push([middle, b, c]);
    // Exporters often close such a crack with a face of no area.
    mesh.triangles
        .extend(draws.chance(0.5).then_some([a, b, middle]));
}

/// Tears a face loose, by a ten-thousandth of its shortest side.
fn add_crack(mesh: &mut Mesh, draws: &mut Stream) {
    let face = any_face(mesh, draws);
    let [a, b, c] = mesh.corners(face);
    let width = 1e-4 * a.distance(b).min(b.distance(c)).min(c.distance(a));
    for corner in 0..3 {
        let copy = copy_vertex(mesh, mesh.triangles[face][corner]);
        mesh.positions[copy as usize] += DVec3::from(draws.on_sphere()) * width;
        mesh.triangles[face][corner] = copy;
    }
}

#[test]
fn a_sound_model_comes_out_unchanged() {
    for (seed, preset) in (0..SEEDS).flat_map(|seed| PRESETS.map(|preset| (seed, preset))) {
        let given = Model::from(sound(seed).0);
        let (model, outcome) = fixed(preset, given.clone());
        assert!(model == given && outcome.changes.is_empty(), "seed {seed}");
        assert_eq!(outcome.distance.farthest(), 0.0);
    }
}

#[test]
fn a_scrambled_mesh_comes_back_face_for_face() {
    for (seed, preset) in (0..SEEDS).flat_map(|seed| PRESETS.map(|preset| (seed, preset))) {
        let (given, mut draws) = sound(seed);
        let mut mesh = given.clone();
        scramble(&mut mesh, &mut draws);
        let (model, outcome) = fixed(preset, mesh);
        assert!(
            faces(&model.parts[0].mesh) == faces(&given),
            "seed {seed}, {preset:?}"
        );
        assert_eq!(outcome.changes.count(Change::UnusedVertices), 3);
    }
}

#[test]
fn cracks_and_t_junctions_are_closed_where_they_are() {
    for (seed, preset) in (0..SEEDS).flat_map(|seed| PRESETS.map(|preset| (seed, preset))) {
        let (given, mut draws) = sound(seed);
        let mut mesh = given.clone();
        (0..2).for_each(|_| add_t_junction(&mut mesh, &mut draws));
        add_crack(&mut mesh, &mut draws);
        scramble(&mut mesh, &mut draws);
        let (model, outcome) = fixed(preset, mesh);
        let stats = outcome.report.stats.as_ref().unwrap();
        let counts = [stats.boundary_edges, stats.nonmanifold_edges, stats.shells];
        assert_eq!(
            counts,
            [0, 0, 1],
            "seed {seed}, {preset:?}: {:?}",
            outcome.changes
        );
        assert!(
            (volume(&model) / given.volume() - 1.0).abs() < 1e-3,
            "seed {seed}"
        );
        assert!(outcome.distance.farthest() < 2e-4 * given.bounds().size().length());
    }
}

#[test]
fn holes_are_filled_for_print_and_left_for_games() {
    for seed in 0..SEEDS {
        let (given, mut draws) = sound(seed);
        let mut mesh = given.clone();
        for _ in 0..given.triangles.len().div_ceil(30) {
            mesh.triangles.remove(any_face(&mesh, &mut draws));
        }
        let left = mesh.triangles.len();
        assert_eq!(fixed(Preset::Game, mesh.clone()).0.triangle_count(), left);
        scramble(&mut mesh, &mut draws);
        let (model, outcome) = fixed(Preset::Print, mesh);
        assert_eq!(
            model.triangle_count(),
            given.triangles.len(),
            "seed {seed}: {:?}",
            outcome.changes
        );
        assert!(
            (volume(&model) / given.volume() - 1.0).abs() < 0.02,
            "seed {seed}"
        );
        assert!(outcome.distance.added > 0.0 && outcome.distance.removed == 0.0);
    }
}

#[test]
fn bad_normals_are_replaced_and_the_others_kept() {
    let given = sphere(1.0, 24).unwrap();
    let mut mesh = given.clone();
    let spoilt = [(40, 0.0), (70, f32::NAN), (100, -1.0), (130, 5.0)];
    spoilt
        .iter()
        .for_each(|&(vertex, factor)| mesh.normals[vertex] *= factor);
    let (model, outcome) = fixed(Preset::Game, mesh);
    assert_eq!(changes(&outcome), [(Change::Normals, 4)]);
    for (vertex, (new, old)) in model.parts[0]
        .mesh
        .normals
        .iter()
        .zip(&given.normals)
        .enumerate()
    {
        let is_spoilt = spoilt.iter().any(|one| one.0 == vertex);
        assert!(
            new == old || is_spoilt && new.distance(*old) < 0.2,
            "{vertex}: {new} for {old}"
        );
    }
}

#[test]
fn broken_numbers_are_taken_out() {
    for preset in PRESETS {
        let mut mesh = sphere(1.0, 12).unwrap();
        mesh.positions[30].x = f64::NAN;
        mesh.uvs[50].y = f32::INFINITY;
        mesh.triangles.push([0, 1, 99_999]);
        let (_, outcome) = fixed(preset, mesh);
        assert_eq!(outcome.changes.count(Change::BrokenValues), 1);
        assert!(outcome.changes.count(Change::BrokenFaces) > 1);
    }
}

#[test]
fn any_heap_of_faces_on_a_lattice_becomes_a_solid() {
    for seed in 0..SEEDS {
        let mut draws = Seed::new(seed).stream("heap");
        let place = |at: u32| dvec3((at % 3).into(), (at / 3 % 3).into(), (at / 9).into());
        let faces = (0..4 + seed / 3).map(|_| [(); 3].map(|()| draws.below(27)));
        let mesh = Mesh::new((0..27).map(place).collect(), faces.collect());
        let (_, outcome) = fixed(Preset::Print, mesh);
        assert_eq!(outcome.changes.count(Change::Wrapped), 0, "seed {seed}");
    }
}
