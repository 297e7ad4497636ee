//! Sound meshes are damaged in known ways, and must come back.

mod damage;
mod files;
mod game;
mod print;

use seastack_mesh::glam::{DAffine3, DQuat, DVec3, dvec3};
use seastack_meshgen::{Solid, capsule, cuboid, cylinder, sphere, torus};
use seastack_procgen::{Seed, Stream};

use crate::{Change, Fixer, Mesh, Model, Outcome, Part, Preset};

fn block(low: [f64; 3], high: [f64; 3]) -> Mesh {
    cuboid(low.into(), high.into()).unwrap()
}

fn cube(low: f64, high: f64) -> Mesh {
    block([low; 3], [high; 3])
}

fn joined(meshes: impl IntoIterator<Item = Mesh>) -> Mesh {
    let mut all = Mesh::default();
    meshes.into_iter().for_each(|mesh| all.append(&mesh));
    all
}

fn reversed(mut mesh: Mesh) -> Mesh {
    mesh.triangles.iter_mut().for_each(|face| face.swap(1, 2));
    (mesh.normals.iter_mut()).for_each(|normal| *normal = -*normal);
    mesh
}

/// The faces of `mesh` whose middles are `kept`.
fn only(mesh: &Mesh, kept: impl Fn(DVec3) -> bool) -> Mesh {
    let faces = mesh.triangles.iter().zip(mesh.faces());
    mesh.subset(
        faces
            .filter(|one| kept(crate::draft::centre(one.1)))
            .map(|one| *one.0),
    )
}

/// `mesh` with the middle of its box at the origin.
fn centred(mut mesh: Mesh) -> Mesh {
    mesh.transform(DAffine3::from_translation(-mesh.bounds().centre()));
    mesh
}

/// A model in which each of `meshes` is an object of its own.
fn objects(meshes: impl IntoIterator<Item = Mesh>) -> Model {
    let mut model = Model::new();
    model
        .parts
        .extend(meshes.into_iter().map(|mesh| Part::new("part", mesh)));
    model
}

fn turn(draws: &mut Stream) -> DAffine3 {
    DAffine3::from_quat(DQuat::from_array([(); 4].map(|()| draws.normal())).normalize())
}

/// A closed shape with normals and UVs, at any size and turn, and the stream that drew it.
fn sound(seed: u64) -> (Mesh, Stream) {
    let mut draws = Seed::new(seed).stream("shape");
    let mut mesh = match seed % 5 {
        0 => sphere(1.0, 8 + draws.below(12)),
        1 => torus(1.0, 0.3, 8 + draws.below(12), 8),
        2 => cylinder(0.5, 2.0, 6 + draws.below(20)),
        3 => capsule(0.5, 3.0, 12),
        _ => cuboid(DVec3::ZERO, dvec3(1.0, 2.0, 3.0)),
    }
    .unwrap();
    let scale = DVec3::splat([0.01, 1.0, 300.0][draws.below(3) as usize]);
    mesh.transform(DAffine3::from_scale(scale) * turn(&mut draws));
    (mesh, draws)
}

/// Mends `model`, and asserts that the result passes, and that a second run leaves it alone.
fn fixed(preset: Preset, model: impl Into<Model>) -> (Model, Outcome) {
    let (fixer, mut model) = (Fixer::new(preset), model.into());
    let outcome = fixer.fix_model(&mut model);
    assert!(
        outcome.report.ok,
        "{:?}\n{}",
        outcome.changes, outcome.report
    );
    if preset == Preset::Print {
        Solid::from_model(model.clone()).unwrap();
    }
    let mut again = model.clone();
    assert_eq!(fixer.fix_model(&mut again).changes, Default::default());
    assert!(again == model);
    (model, outcome)
}

fn changes(outcome: &Outcome) -> Vec<(Change, usize)> {
    outcome.changes.iter().collect()
}

fn volume(model: &Model) -> f64 {
    joined(model.parts.iter().map(|part| part.mesh.clone())).volume()
}
