//! How the time of atlases and colliders grows with the number of triangles.

use std::f64::consts::TAU;

use seastack_bake::glam::DVec3;
use seastack_bake::{Collider, Mesh};

use crate::models::Sample;
use crate::{Result, atlas, colliders};

/// Each is timed so often, and the least counts.
const REPEATS: usize = 3;

pub fn run(_: &[Sample]) -> Result {
    println!("CPU seconds for a shape, and for ten times its triangles\n");
    println!("| Shape | Triangles | Atlas | Hull | Decomposition |");
    println!("|---|---|---|---|---|");
    let drum = |_: f64, height: f64| (1.0, height.round());
    let spool = |_: f64, height: f64| (0.5 + (2.0 * height - 1.0).abs(), 2.0 * height);
    let lumps = |angle: f64, height: f64| {
        let (sin, cos) = libm::sincos(height * TAU / 2.0);
        let radius = 1.0 + 0.2 * libm::sin(5.0 * angle) * libm::sin(3.0 * TAU * height);
        (radius * sin, -radius * cos)
    };
    row(
        "a cylinder capped with fans",
        [5000, 50_000].map(|sides| lathe(sides, 2, drum)),
    );
    row(
        "a spool capped with fans",
        [3000, 30_000].map(|sides| lathe(sides, 3, spool)),
    );
    row(
        "a lumpy ball",
        [100, 316].map(|sides| lathe(sides, sides, lumps)),
    );
    Ok(())
}

fn row(name: &str, meshes: [Mesh; 2]) {
    let cell = |seconds: &dyn Fn(&Mesh) -> f64| {
        let least = |mesh| (0..REPEATS).map(|_| seconds(mesh)).fold(f64::MAX, f64::min);
        let [small, large] = meshes.each_ref().map(least);
        format!("{small:.3} → {large:.3} (× {:.1})", large / small)
    };
    println!(
        "| {name} | {} → {} | {} | {} | {} |",
        meshes[0].triangles.len(),
        meshes[1].triangles.len(),
        cell(&|mesh| atlas::unwrapped(mesh).1),
        cell(&|mesh| colliders::timed(mesh, Collider::Hull { max_triangles: 128 }).1),
        cell(&|mesh| colliders::timed(mesh, colliders::DECOMPOSITION).1),
    );
}

/// A closed surface round Z with a fan at each end. `profile` turns an angle and a share of the way
/// up into a radius and a height.
fn lathe(sides: u32, rings: u32, profile: impl Fn(f64, f64) -> (f64, f64)) -> Mesh {
    let mut mesh = Mesh::default();
    for (ring, side) in (0..rings).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
        let angle = TAU * f64::from(side) / f64::from(sides);
        let (radius, z) = profile(angle, f64::from(ring + 1) / f64::from(rings + 1));
        mesh.positions.push(DVec3::new(
            radius * libm::cos(angle),
            radius * libm::sin(angle),
            z,
        ));
        let (ours, next) = (ring * sides + side, ring * sides + (side + 1) % sides);
        mesh.triangles
            .extend((ring == 0).then_some([rings * sides, next, ours]));
        if ring + 1 < rings {
            mesh.triangles.extend([
                [ours, next, next + sides],
                [ours, next + sides, ours + sides],
            ]);
        } else {
            mesh.triangles.push([rings * sides + 1, ours, next]);
        }
    }
    let ends = [0, mesh.positions.len() - 1].map(|at| DVec3::Z * mesh.positions[at].z);
    mesh.positions.extend(ends);
    mesh
}
