//! Meshes to bake, and plain checks on them.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use seastack_bake::glam::{DAffine3, DQuat, DVec3, Vec2};
use seastack_bake::{Material, Mesh, Model, Part};

/// A repeatable number in 0..1.
pub fn random(key: u64) -> f64 {
    let key = (key ^ 0x51ed).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ (key >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (key >> 11) as f64 / (1u64 << 53) as f64
}

/// A closed surface of `rings` rings of `sides` points, with a fan at each end. `place` gets the
/// direction round the axis and the height, from 0 to 1; at the tips the direction is zero.
pub fn lathe(sides: u32, rings: u32, place: impl Fn(DVec3, f64) -> DVec3) -> Mesh {
    let mut mesh = Mesh::default();
    for ring in 0..rings {
        for side in 0..sides {
            let (sin, cos) = libm::sincos(TAU * f64::from(side) / f64::from(sides));
            let height = f64::from(ring + 1) / f64::from(rings + 1);
            mesh.positions
                .push(place(DVec3::new(cos, sin, 0.0), height));
        }
    }
    mesh.positions
        .extend([0.0, 1.0].map(|end| place(DVec3::ZERO, end)));
    let (bottom, last) = (sides * rings, sides * (rings - 1));
    for a in 0..sides {
        let b = (a + 1) % sides;
        mesh.triangles
            .extend([[bottom, b, a], [bottom + 1, last + a, last + b]]);
        for low in (0..rings - 1).map(|ring| ring * sides) {
            let high = low + sides;
            mesh.triangles
                .extend([[low + a, low + b, high + b], [low + a, high + b, high + a]]);
        }
    }
    mesh
}

/// A ball of radius 1, with lumps of height `rough` and smooth normals.
pub fn rock(sides: u32, rough: f64, seed: u64) -> Mesh {
    let mut mesh = lathe(sides, sides / 2, |round, height| {
        let (sin, cos) = libm::sincos(height * TAU / 2.0);
        let p = round * sin - DVec3::Z * cos;
        let wave = |x: f64, k: u64| libm::sin(x * (4.0 + 6.0 * random(seed + k)) + k as f64);
        p * (1.0 + rough * wave(p.x, 1) * wave(p.y, 2) * wave(p.z, 3))
    });
    let mut sums = vec![DVec3::ZERO; mesh.positions.len()];
    for (face, [a, b, c]) in mesh.triangles.iter().zip(mesh.faces()) {
        face.iter()
            .for_each(|&at| sums[at as usize] += (b - a).cross(c - a));
    }
    mesh.normals = sums.iter().map(|sum| sum.normalize().as_vec3()).collect();
    mesh
}

/// The square from 0 to 1, facing +Z, with UVs that show a picture upright from above.
pub fn sheet(cells: u32, height: impl Fn(f64, f64) -> f64) -> Mesh {
    let mut mesh = Mesh::default();
    for row in 0..=cells {
        for column in 0..=cells {
            let [x, y] = [column, row].map(|at| f64::from(at) / f64::from(cells));
            mesh.positions.push(DVec3::new(x, y, height(x, y)));
            mesh.uvs.push(Vec2::new(x as f32, 1.0 - y as f32));
            if row < cells && column < cells {
                let (low, high) = (row * (cells + 1) + column, (row + 1) * (cells + 1) + column);
                mesh.triangles
                    .extend([[low, low + 1, high + 1], [low, high + 1, high]]);
            }
        }
    }
    mesh
}

pub fn placed(mut mesh: Mesh, scale: f64, at: DVec3) -> Mesh {
    mesh.transform(DAffine3::from_translation(at) * DAffine3::from_scale(DVec3::splat(scale)));
    mesh
}

/// A turn of `degrees` about `axis`.
pub fn turn(axis: DVec3, degrees: f64) -> DAffine3 {
    let (sin, cos) = libm::sincos(degrees.to_radians() / 2.0);
    DAffine3::from_quat(DQuat::from_vec4((axis.normalize() * sin).extend(cos)))
}

/// `mesh` after `transform`, as a file would hold it.
pub fn turned(mut mesh: Mesh, transform: DAffine3) -> Mesh {
    mesh.transform(transform);
    let rounded = |at: &mut DVec3| *at = at.as_vec3().as_dvec3();
    mesh.positions.iter_mut().for_each(rounded);
    mesh
}

/// The solid that a `profile` of radii and heights sweeps round Z. It goes up on the outside.
pub fn revolved(sides: u32, profile: &[(f64, f64)]) -> Mesh {
    let rings = profile.len() as u32 - 2;
    let mut mesh = lathe(sides, rings, |round, along| {
        let (radius, height) = profile[(along * f64::from(rings + 1)).round() as usize];
        round * radius + DVec3::Z * height
    });
    if profile[0].0 > 0.0 {
        // A ring has no ends to close.
        let tips = sides * rings;
        mesh.triangles.retain(|face| face[0] < tips);
    }
    mesh.welded()
}

/// A pipe along Z, 3 m long, with a bore of radius 0.5 and a wall of 0.1.
pub fn pipe(sides: u32) -> Mesh {
    let wall = [(0.5, -1.5), (0.6, -1.5), (0.6, 1.5), (0.5, 1.5)];
    revolved(sides, &Vec::from_iter(wall.into_iter().cycle().take(7)))
}

/// A large rock with `pebbles` small ones in a ring round it.
pub fn islet(sides: u32, pebbles: u32) -> Model {
    let mut model = Model::new();
    let stone = Material::new("stone", [0.5, 0.4, 0.3], 0.9);
    let cobble = Material::new("cobble", [0.3; 3], 0.6);
    let crag = Part::new("crag", rock(sides, 0.15, 1)).with_tag("part", "crag");
    model.add(crag, &stone);
    for index in 0..pebbles {
        let (sin, cos) = libm::sincos(TAU * f64::from(index) / f64::from(pebbles));
        let at = DVec3::new(cos, sin, 0.0) * 1.3;
        let mesh = placed(rock(8, 0.2, index.into()), 0.02, at);
        let pebble = Part::new(format!("pebble {index}"), mesh).with_tag("part", "pebble");
        model.add(pebble, &cobble);
    }
    model
}

/// The number of edges, between positions, that are not used exactly once in each direction.
pub fn open_edges(faces: impl Iterator<Item = [DVec3; 3]>) -> usize {
    let mut uses = BTreeMap::new();
    for face in faces {
        let [a, b, c] = face.map(|at| (at + 0.0).to_array().map(f64::to_bits));
        for edge in [(a, b), (b, c), (c, a)] {
            *uses.entry(edge).or_insert(0) += 1;
        }
    }
    let paired = |(a, b)| uses.get(&(a, b)) == Some(&1) && uses.get(&(b, a)) == Some(&1);
    uses.keys().filter(|&&edge| !paired(edge)).count()
}
