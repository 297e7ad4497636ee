//! Verdicts do not depend on where a model stands, or on how it is stored.

use proptest::prelude::*;
use seastack_audit::glam::{DAffine3, DVec3};
use seastack_audit::{Auditor, Mesh, Model, Report, Rules, Subject};
use seastack_export::write_model;

use crate::overlaps::curl;
use crate::seeded;
use crate::shapes::*;

const RULES: &str = "version = 1\n[[rule]]\ntype = 'cracks'\n[[rule]]\ntype = 'z-fight'";

/// Meshes full of exact contacts, each with the gates that find something in it.
fn cases() -> Vec<(Mesh, &'static str)> {
    let with_cube = |other: Mesh| merged([cube(), other]);
    let mut one_flipped = cube();
    one_flipped.triangles[3].swap(0, 1);
    let flat = |u: f64, v: f64| DVec3::new(u, v, 0.0);
    let finer = sheet([3, 3], |u, v| flat(u + 1.0, v));
    let octahedron = lathe(&[[0.0, -1.0], [1.0, 0.0], [0.0, 1.0]], 4);
    let cavity_on_the_walls = merged([block([-1.0; 3], [1.0; 3]), flipped(octahedron)]);
    vec![
        (cavity_on_the_walls, ""),
        (
            lathe(&[[0.0, 0.0], [1.0, 0.0], [1.0, 2.0], [0.0, 2.0]], 60),
            "",
        ),
        (with_cube(block([1.0, 1.0, 0.0], [2.0, 2.0, 1.0])), ""),
        (with_cube(block([0.25, 0.25, 1.0], [0.75, 0.75, 2.0])), ""),
        (with_cube(block([1.0, 0.5, 0.0], [2.0, 1.5, 1.0])), ""),
        (with_cube(flipped(block([0.25; 3], [0.75; 3]))), ""),
        (
            with_cube(block([0.5, 0.25, 0.5], [2.0, 0.75, 1.0])),
            "z-fight",
        ),
        (with_cube(flipped(block([2.0; 3], [3.0; 3]))), "winding"),
        (one_flipped, "winding"),
        (merged([sheet([2, 2], flat), finer]), "cracks"),
        (
            merged([sheet([2, 2], flat), flipped(sheet([2, 2], flat))]),
            "",
        ),
        (curl(&[1.0, 0.0], 1.2), "cracks"),
        (curl(&[1.0, -1.0], 1.2), "self-intersection cracks"),
        (curl(&[1.0, 0.0, -1.0], 1.2), "self-intersection cracks"),
    ]
}

/// The gates that find something, and the counts of topology.
fn verdicts(report: &Report) -> (String, [usize; 4]) {
    let faulty = report.gates.iter().filter(|gate| !gate.ok || gate.warning);
    let ids: Vec<_> = faulty.map(|gate| gate.id.as_str()).collect();
    let stats = report.stats.as_ref().unwrap();
    let counts = [
        stats.triangles,
        stats.boundary_edges,
        stats.nonmanifold_edges,
        stats.shells,
    ];
    (ids.join(" "), counts)
}

fn in_memory(mesh: &Mesh) -> Report {
    let rules = Rules::parse(RULES).unwrap().with_defaults();
    rules.audit(&Subject::new(mesh.clone().into())).unwrap()
}

fn through_file(mesh: &Mesh, extension: &str) -> Report {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model").with_extension(extension);
    write_model(&Model::from(mesh.clone()), &path).unwrap();
    Auditor::new(Rules::parse(RULES).unwrap()).audit_file(&path)
}

/// The same faces in another order, each from another corner, on vertices of its own.
fn reordered(mesh: &Mesh, salt: u64) -> Mesh {
    let draw = |at: usize| (at as u64 + 1).wrapping_mul(salt | 1).rotate_left(23);
    let mut order: Vec<_> = (0..mesh.triangles.len()).collect();
    order.sort_by_key(|&face| draw(face));
    let corners = |face: usize| {
        let mut corners = mesh.corners(face).map(|corner| corner.to_array());
        corners.rotate_left((draw(face) % 3) as usize);
        corners
    };
    soup(&order.into_iter().map(corners).collect::<Vec<_>>())
}

#[test]
fn each_case_has_the_faults_that_it_was_made_with() {
    for (mesh, expected) in cases() {
        let report = in_memory(&mesh);
        assert_eq!(verdicts(&report).0, expected, "{report}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn turning_moving_reordering_and_saving_change_no_verdict(
        quaternion in prop::array::uniform4(-1.0..1.0),
        direction in prop::array::uniform3(-1.0..1.0),
        metres in prop::sample::select(&[0.0, 10_000.0][..]),
        is_rounded: bool,
        salt: u64,
        extension in prop::sample::select(&["glb", "obj", "stl", "ply"][..]),
    ) {
        let shift = DAffine3::from_translation(DVec3::from(direction).normalize() * metres);
        for (mesh, _) in cases() {
            let expected = verdicts(&in_memory(&mesh));
            let mut moved = reordered(&mesh, salt);
            moved.transform(shift * turn(quaternion));
            for position in moved.positions.iter_mut().filter(|_| is_rounded) {
                *position = position.as_vec3().as_dvec3();
            }
            prop_assert_eq!(&verdicts(&in_memory(&moved)), &expected);
            prop_assert_eq!(&verdicts(&through_file(&moved, extension)), &expected);
        }
    }
}
