//! Solids, against volumes worked out on paper.

use super::*;
use crate::draft::Draft;
use crate::lengths::Lengths;
use crate::united;

fn assert_near(found: f64, expected: f64, share: f64) {
    assert!(
        (found / expected - 1.0).abs() <= share,
        "{found}, not {expected}"
    );
}

#[test]
fn cubes_are_united_however_they_meet_and_are_turned() {
    let pairs = [
        (cube(1.0, 3.0), 15.0),
        (cube(0.5, 1.5), 8.0),
        (block([1.0, 0.0, 0.0], [3.0, 2.0, 2.0]), 12.0),
        (block([2.0, 0.0, 0.0], [4.0, 2.0, 2.0]), 16.0),
        (block([2.0, 2.0, 0.0], [4.0, 4.0, 2.0]), 16.0),
        (block([1.0, 0.5, 0.0], [3.0, 1.5, 2.0]), 10.0),
    ];
    let mut draws = Seed::new(1).stream("turns");
    for (case, (other, expected)) in pairs.iter().enumerate() {
        for round in 0..6 {
            let mut mesh = joined([cube(0.0, 2.0), other.clone()]);
            mesh.transform(if round == 0 {
                DAffine3::IDENTITY
            } else {
                turn(&mut draws)
            });
            (mesh.positions.iter_mut()).for_each(|at| *at = at.as_vec3().as_dvec3());
            let (model, outcome) = fixed(Preset::Print, mesh);
            assert_eq!(outcome.changes.count(Change::Wrapped), 0, "case {case}");
            assert_near(volume(&model), *expected, 1e-3);
        }
    }
}

#[test]
fn objects_that_overlap_are_merged_and_others_stay() {
    let aside = block([9.0, 0.0, 0.0], [10.0, 1.0, 1.0]);
    let (model, outcome) = fixed(
        Preset::Print,
        objects([cube(0.0, 2.0), aside.clone(), cube(1.0, 3.0)]),
    );
    assert_near(volume(&model), 16.0, 1e-12);
    assert_eq!(outcome.changes.count(Change::MergedMeshes), 2);
    assert!(model.parts[0].mesh == aside);
    assert_near(outcome.distance.removed, 1.0, 0.02);
}

#[test]
fn large_meshes_are_cut_to_the_same_volume_as_by_a_boolean() {
    let ring = torus(1.0, 0.4, 64, 32).unwrap();
    let mut other = ring.clone();
    other.transform(turn(&mut Seed::new(2).stream("turn")));
    let expected = Solid::new(&ring)
        .unwrap()
        .union(&Solid::new(&other).unwrap())
        .unwrap();
    let both = joined([ring, other]);

    let mut draft = Draft::new(
        std::slice::from_ref(&both),
        |_| 0,
        Lengths::of(both.bounds()),
    );
    crate::local::unite_locally(&mut draft, usize::MAX).unwrap();
    assert!(draft.edges().is_closed());
    assert_near(draft.mesh().volume(), expected.volume(), 1e-6);
    assert_near(
        volume(&fixed(Preset::Print, both).0),
        expected.volume(),
        1e-6,
    );
}

#[test]
fn a_long_concave_rim_gets_a_flat_lid() {
    let mut mesh = cylinder(1.0, 1.0, 300).unwrap().welded();
    for at in &mut mesh.positions {
        let radius = 0.3 + 4.0 * (at.x * at.y).abs();
        (at.x, at.y) = (at.x * radius, at.y * radius);
    }
    let (whole, top) = (mesh.clone(), mesh.bounds().max.z);
    let is_below = |face: &[u32; 3]| face.iter().any(|&at| whole.positions[at as usize].z < top);
    mesh.triangles.retain(is_below);
    let (model, _) = fixed(Preset::Print, mesh);
    assert_near(volume(&model), whole.volume(), 1e-6);
    assert_near(model.parts[0].mesh.area(), whole.area(), 1e-6);
}

#[test]
fn a_fin_is_thickened_and_a_buried_wall_removed() {
    let sheet = |from: f64, to: f64| {
        let corners =
            [[from, 0.5], [to, 0.5], [to, 1.5], [from, 1.5]].map(|[x, z]| dvec3(x, 1.0, z));
        Mesh::new(corners.into(), vec![[0, 1, 2], [0, 2, 3]])
    };
    let (model, outcome) = fixed(
        Preset::Print,
        joined([cube(0.0, 2.0), sheet(0.2, 0.8), sheet(1.0, 4.0)]),
    );
    assert_eq!(outcome.changes.count(Change::Sheets), 1);
    assert_near(model.bounds().max.x, 4.0, 1e-9);
    assert_near(outcome.report.stats.unwrap().area, 28.0, 0.01);
}

#[test]
fn what_floats_gets_a_strut_to_what_is_nearest() {
    let above = block([0.5, 0.5, 2.5], [1.5, 1.5, 3.0]);
    let aside = block([9.0, 0.0, 1.0], [10.0, 1.0, 2.0]);
    let (model, outcome) = fixed(Preset::Print, joined([cube(0.0, 2.0), above, aside]));
    assert_eq!(outcome.changes.count(Change::Struts), 2);
    assert_eq!(outcome.report.stats.unwrap().shells, 2);
    assert_near(volume(&model), 9.5, 0.002);
    assert_eq!(model.bounds().min.z, 0.0);
}

#[test]
fn a_wrap_is_a_solid_close_round_the_mesh() {
    let mesh = joined([
        block([0.0; 3], [8.0, 1.0, 1.0]),
        block([2.0, 0.2, 0.2], [3.0, 0.8, 1.5]),
    ]);
    let mut draft = Draft::new(
        std::slice::from_ref(&mesh),
        |_| 0,
        Lengths::of(mesh.bounds()),
    );
    assert!(crate::wrap::wrap(&mut draft));
    assert_eq!(draft.changes.count(Change::Wrapped), 1);
    let wrap = draft.mesh().subset(draft.mesh().triangles.iter().copied());
    let (model, outcome) = fixed(Preset::Print, wrap);
    assert_eq!(changes(&outcome), []);
    assert!((8.3..9.5).contains(&volume(&model)), "{}", volume(&model));
}

#[test]
fn only_closed_shells_are_united_for_a_boolean() {
    let both = united(objects([cube(0.0, 2.0), cube(1.0, 3.0)])).unwrap();
    assert_near(Solid::from_model(both).unwrap().volume(), 15.0, 1e-12);
    let mut open = cube(1.0, 3.0);
    let mut inverted = cube(5.0, 6.0);
    (inverted.triangles.iter_mut()).for_each(|face| face.swap(1, 2));
    assert!(united(objects([cube(0.0, 2.0), open.clone(), inverted])).is_none());
    open.triangles.pop();
    assert!(united(objects([cube(0.0, 2.0), open])).is_none());
}

/// The wall of a cylinder from -1 to 1 round `[x, 0]`, and the volume within it.
fn tube(radius: f64, sides: u32, x: f64) -> (Mesh, f64) {
    let mut whole = centred(cylinder(radius, 2.0, sides).unwrap());
    whole.transform(DAffine3::from_translation(DVec3::X * x));
    (only(&whole, |at| at.z.abs() < 0.9), whole.volume())
}

#[test]
fn nested_rims_are_bridged_by_a_ring() {
    for (sides, bores) in [
        (32, vec![(0.8, 0.0)]),
        (200, vec![(0.8, 0.0)]),
        (16, vec![(0.2, 0.6)]),
        (16, vec![(0.2, 0.5), (0.3, -0.4)]),
        (90, vec![(0.2, 0.5), (0.3, -0.4)]),
    ] {
        let (mut mesh, mut expected) = tube(1.0, sides, 0.0);
        for (radius, x) in bores {
            let (wall, bore) = tube(radius, sides, x);
            mesh.append(&reversed(wall));
            expected -= bore;
        }
        let (model, outcome) = fixed(Preset::Print, mesh);
        assert_eq!(changes(&outcome), [(Change::Holes, 2)], "{sides} sides");
        assert_near(volume(&model), expected, 1e-6);
    }
    let (band, expected) = tube(5.0, 32, 0.0);
    assert_near(volume(&fixed(Preset::Print, band).0), expected, 1e-6);
}

#[test]
fn a_hollow_ball_keeps_its_drain() {
    let wall = |radius: f64| {
        only(&centred(sphere(radius, 24).unwrap()), |at| {
            at.z > -0.9 * radius
        })
    };
    let (model, _) = fixed(Preset::Print, joined([wall(1.0), reversed(wall(0.9))]));
    let surface = seastack_mesh::Surface::new(model.parts[0].mesh.faces());
    assert!(surface.ray(DVec3::ZERO, DVec3::NEG_Z, 2.0).is_none());
}

#[test]
fn meshes_that_meet_at_their_rims_are_joined_before_holes_are_patched() {
    let cup = (Solid::new(&cube(0.0, 3.0)).unwrap())
        .subtract(&Solid::new(&block([1.0; 3], [2.0, 2.0, 4.0])).unwrap())
        .unwrap()
        .to_mesh();
    let kind = |at: DVec3| match at {
        _ if at.z > 2.999 => 0,
        _ if at.min_element() > 0.5 && at.truncate().max_element() < 2.5 => 1,
        _ => 2,
    };
    let mut given = objects([0, 1, 2].map(|own| only(&cup, |at| kind(at) == own).welded()));
    given.parts[0].mesh.positions.push(DVec3::ONE);
    let (model, outcome) = fixed(Preset::Print, given);
    assert_eq!(outcome.changes.count(Change::MergedMeshes), 3);
    assert_eq!(outcome.changes.count(Change::UnusedVertices), 1);
    assert_near(volume(&model), 25.0, 1e-9);
}
