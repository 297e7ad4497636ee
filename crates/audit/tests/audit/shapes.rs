//! Models to measure.

use std::f64::consts::TAU;

use seastack_audit::glam::{DAffine3, DQuat, DVec3};
use seastack_audit::mesh::{Bounds, Image, Material, Part, Texture};
use seastack_audit::{Mesh, Model};

pub fn block(low: [f64; 3], high: [f64; 3]) -> Mesh {
    Bounds {
        min: low.into(),
        max: high.into(),
    }
    .into()
}

pub fn cube() -> Mesh {
    block([0.0; 3], [1.0; 3])
}

pub fn flipped(mut mesh: Mesh) -> Mesh {
    mesh.triangles.iter_mut().for_each(|face| face.swap(1, 2));
    mesh
}

/// Separate faces with these corners.
pub fn soup(faces: &[[[f64; 3]; 3]]) -> Mesh {
    let corners = faces.as_flattened().iter().map(|&corner| corner.into());
    let indices = (0..faces.len() as u32).map(|face| [0, 1, 2].map(|at| 3 * face + at));
    Mesh::new(corners.collect(), indices.collect())
}

/// One part for each mesh, named by its place.
pub fn parts(meshes: impl IntoIterator<Item = Mesh>) -> Model {
    let mut model = Model::new();
    let named = meshes.into_iter().enumerate();
    model.parts = named
        .map(|(at, mesh)| Part::new(format!("part {at}"), mesh))
        .collect();
    model
}

/// One part for each mesh, with its name and a plain colour.
pub fn coloured(meshes: impl IntoIterator<Item = (&'static str, Mesh, [f32; 3])>) -> Model {
    let mut model = Model::new();
    for (name, mesh, colour) in meshes {
        model.add(Part::new(name, mesh), &Material::new("paint", colour, 1.0));
    }
    model
}

/// `mesh` with a texture of 64 by 64 pixels.
pub fn textured(mesh: Mesh, pixel: impl Fn(u32, u32) -> [u8; 3]) -> Model {
    let image = Image::from_fn([64, 64], |[x, y]| {
        let [red, green, blue] = pixel(x, y);
        [red, green, blue, 255]
    });
    let mut model = coloured([("prop", mesh, [1.0; 3])]);
    model.materials[0].base_color_texture = Some(Texture::new("colours", image).into());
    model
}

/// `mesh` without the faces that lie wholly where `is_gone`.
pub fn without(mesh: Mesh, is_gone: impl Fn(DVec3) -> bool) -> Mesh {
    let faces = mesh.triangles.iter().zip(mesh.faces());
    let kept = faces.filter(|(_, corners)| !corners.iter().all(|&at| is_gone(at)));
    mesh.subset(kept.map(|(&face, _)| face))
}

/// All the meshes in one.
pub fn merged(meshes: impl IntoIterator<Item = Mesh>) -> Mesh {
    let mut whole = Mesh::default();
    meshes.into_iter().for_each(|mesh| whole.append(&mesh));
    whole
}

/// A sheet of `cells` squares, with its corners where `place` puts each (u, v) from 0 to 1.
pub fn sheet([columns, rows]: [u32; 2], mut place: impl FnMut(f64, f64) -> DVec3) -> Mesh {
    let mut mesh = Mesh::default();
    for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |at| (row, at))) {
        let (u, v) = (
            f64::from(column) / f64::from(columns),
            f64::from(row) / f64::from(rows),
        );
        let (at, above) = (
            row * (columns + 1) + column,
            (row + 1) * (columns + 1) + column,
        );
        mesh.positions.push(place(u, v));
        if row < rows && column < columns {
            mesh.triangles
                .extend([[at, at + 1, above + 1], [at, above + 1, above]]);
        }
    }
    mesh
}

/// The outline of (radius, height) pairs, turned about Z in `steps`.
pub fn lathe(outline: &[[f64; 2]], steps: u32) -> Mesh {
    let last = outline.len() as u32 - 1;
    let mut mesh = sheet([steps, last], |u, v| {
        let [radius, z] = outline[(v * f64::from(last)).round() as usize];
        let angle = TAU * u.fract();
        DVec3::new(radius * libm::cos(angle), radius * libm::sin(angle), z)
    })
    .welded();
    mesh.triangles
        .retain(|[a, b, c]| a != b && b != c && c != a);
    mesh
}

/// A turn about a slanting axis.
pub fn turn(quaternion: [f64; 4]) -> DAffine3 {
    DAffine3::from_quat(DQuat::from_array(quaternion).normalize())
}
