//! Large meshes with the faults of a scan.

use seastack_meshgen::glam::dvec3;
use seastack_meshgen::{Mesh, Seed, torus};

use crate::Result;

/// The shares of the faces that are reversed, and that are doubled and as many removed.
const REVERSED: f64 = 0.01;
const DOUBLED: f64 = 0.001;

/// One torus, and two that cross, of a million triangles in all.
pub fn tori() -> Result<Vec<(String, Mesh)>> {
    let mut crossing = torus(1.0, 0.4, 1000, 250)?.welded();
    let mut other = crossing.clone();
    for at in &mut other.positions {
        *at = dvec3(at.y + 0.31, at.z + 0.57, at.x + 0.13);
    }
    crossing.append(&other);
    Ok(vec![
        (
            "a torus".into(),
            damaged(torus(1.0, 0.4, 1000, 500)?.welded()),
        ),
        ("two tori that cross".into(), damaged(crossing)),
    ])
}

fn damaged(mut mesh: Mesh) -> Mesh {
    let mut draws = Seed::new(1).stream("damage");
    for [a, b, c] in std::mem::take(&mut mesh.triangles) {
        let face = if draws.chance(REVERSED) {
            [a, c, b]
        } else {
            [a, b, c]
        };
        let copies = 1 + usize::from(draws.chance(DOUBLED)) - usize::from(draws.chance(DOUBLED));
        mesh.triangles.extend(std::iter::repeat_n(face, copies));
    }
    mesh
}
