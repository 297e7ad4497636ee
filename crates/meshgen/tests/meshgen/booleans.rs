//! Booleans, against answers worked out on paper and against each other.

use std::ops::Range;

use rayon::prelude::*;
use seastack_audit::Stats;
use seastack_mesh::{Topology, Up};
use seastack_meshgen::glam::{DAffine3, DMat3, DVec3, dvec3};
use seastack_meshgen::sheet::bearing;
use seastack_meshgen::{Material, Mesh, Model, Part, Solid, cuboid, cylinder, sphere};

use crate::cases::{chain, pair, round_to_32_bits};
use crate::judge::{assert_near, audit, shells_of_sound, stored};

fn block(low: [f64; 3], high: [f64; 3]) -> Solid {
    Solid::new(&cuboid(low.into(), high.into()).unwrap()).unwrap()
}

#[track_caller]
fn stats(solid: &Solid) -> Stats {
    audit(stored(&solid.to_model())).unwrap_or_else(|report| panic!("{report}"))
}

#[test]
fn a_corner_cut_from_a_box_leaves_no_crack() {
    let cut = block([0.0; 3], [2.0; 3])
        .subtract(&block([1.0; 3], [3.0; 3]))
        .unwrap();
    assert_near(cut.volume(), 7.0, 1e-12);
    assert_near(cut.area(), 24.0, 1e-12);
    assert_eq!(stats(&cut).shells, 1);
    // Fourteen corners, and no vertex beside them.
    assert_eq!(stats(&cut).triangles, 24);
    assert!(Topology::of(&cut.to_mesh().welded()).is_closed());
}

#[test]
fn a_flush_door_leaves_no_film_at_any_angle() {
    for (degrees, is_rounded) in (0..90).flat_map(|degrees| [(degrees, false), (degrees, true)]) {
        let x = bearing(degrees.into());
        let turn = DMat3::from_cols(x.extend(0.0), x.perp().extend(0.0), DVec3::Z);
        let turned = |half_width: f64, height: f64| {
            let (low, high) = (
                dvec3(-half_width, -0.1, 0.0),
                dvec3(half_width, 0.1, height),
            );
            let mut model = Model::from(cuboid(low, high).unwrap());
            model.transform(DAffine3::from_mat3(turn));
            Solid::from_model(if is_rounded { stored(&model) } else { model }).unwrap()
        };
        let doorway = turned(2.0, 3.0).subtract(&turned(0.5, 2.0)).unwrap();
        let stats = stats(&doorway);
        assert_eq!(stats.shells, 1, "at {degrees}°");
        assert_near(stats.area, 23.6, 1e-4);
        assert_near(doorway.volume(), 2.0, 1e-5);
    }
}

#[test]
fn a_flush_door_far_from_the_origin_leaves_no_film() {
    let x = bearing(37.0);
    let turn = DMat3::from_cols(x.extend(0.0), x.perp().extend(0.0), DVec3::Z);
    let places = [
        (dvec3(120.0, -80.0, 9.0), true),
        (dvec3(5e5, 4.6e6, 120.0), false),
    ];
    for (offset, is_rounded) in places {
        let placed = |half_width: f64, height: f64| {
            let (low, high) = (
                dvec3(-half_width, -0.1, 0.0),
                dvec3(half_width, 0.1, height),
            );
            let mut mesh = cuboid(low, high).unwrap();
            mesh.transform(DAffine3::from_mat3_translation(turn, offset));
            if is_rounded {
                round_to_32_bits(&mut mesh);
            }
            Solid::new(&mesh).unwrap()
        };
        let doorway = placed(2.0, 3.0).subtract(&placed(0.5, 2.0)).unwrap();
        assert_near(doorway.area(), 23.6, 1e-3);
    }
}

#[test]
fn cubes_that_only_touch_stay_two_shells_through_any_file() {
    let folder = tempfile::tempdir().unwrap();
    for offset in [[1.0, 1.0, 0.0], [1.0, 1.0, 1.0]] {
        let other = block(offset, offset.map(|low| low + 1.0));
        let both = block([0.0; 3], [1.0; 3]).union(&other).unwrap();
        for name in ["both.stl", "both.glb"] {
            let path = folder.path().join(name);
            seastack_meshgen::write_model(&both.to_model(), &path).unwrap();
            let read = seastack_import::read_model(&path).unwrap();
            assert_near(audit(read.clone()).unwrap().area, 12.0, 1e-9);

            let again = Solid::from_model(read).unwrap();
            assert_near(again.volume(), 2.0, 1e-9);
            let sheets = Topology::of(&again.to_mesh());
            assert!(name != "both.stl" || sheets.is_closed() && sheets.shell_count() == 2);
            let core = block([0.5, 0.5, -5.0], [1.5, 1.5, 5.0]);
            let cut = again.subtract(&core).unwrap();
            assert_near(cut.volume(), 1.5, 1e-9);
            stats(&cut);
        }
    }
}

#[test]
fn a_solid_that_touches_itself_keeps_its_topology_through_a_file() {
    let bare = |low: [f64; 3], high: [f64; 3]| {
        Solid::new(&cuboid(low.into(), high.into()).unwrap().welded()).unwrap()
    };
    // Two pockets in one block, which meet along an edge.
    let pocketed = bare([0.0; 3], [4.0, 4.0, 3.0])
        .subtract(&bare([-1.0, 1.0, 1.0], [2.0, 2.0, 2.0]))
        .and_then(|solid| solid.subtract(&bare([2.0, 2.0, 1.0], [5.0, 3.0, 2.0])))
        .unwrap();
    let read = Solid::from_model(stored(&pocketed.to_model())).unwrap();
    let euler = |mesh: Mesh| {
        assert!(Topology::of(&mesh).is_closed());
        mesh.positions.len() as i64 - mesh.triangles.len() as i64 / 2
    };
    assert_eq!(euler(read.to_mesh()), euler(pocketed.to_mesh()));
    assert_near(read.volume(), 44.0, 1e-9);
    assert_eq!(stats(&pocketed).shells, 1);
}

#[test]
fn a_solid_against_itself_or_nothing_gives_what_sets_do() {
    let (ball, nothing) = (
        Solid::new(&sphere(1.0, 16).unwrap()).unwrap(),
        Solid::default(),
    );
    let far = block([5.0; 3], [6.0; 3]);
    for same in [
        ball.union(&ball),
        ball.intersect(&ball),
        nothing.union(&ball),
        ball.subtract(&far),
    ] {
        let same = same.unwrap();
        assert_eq!(stats(&same).triangles, 224);
        assert_near(same.volume(), ball.volume(), 1e-12);
    }
    for empty in [
        ball.subtract(&ball),
        ball.intersect(&far),
        nothing.subtract(&ball),
    ] {
        assert!(empty.unwrap().is_empty());
    }
    assert_eq!(stats(&ball.union(&far).unwrap()).shells, 2);
}

#[test]
fn shells_that_no_cut_reaches_are_kept_or_dropped_by_where_they_lie() {
    let cube =
        |middle: f64, half: f64| block([middle - half, -half, -half], [middle + half, half, half]);
    let all = |solids: &[Solid]| {
        (solids.iter()).fold(Solid::default(), |all, next| all.union(next).unwrap())
    };
    // A hollow cube with a loose core, a cube that the bar cuts, and one far from it.
    let hollow = cube(0.0, 1.5).subtract(&cube(0.0, 1.0)).unwrap();
    let shells = all(&[hollow, cube(0.0, 0.5), cube(5.0, 1.0), cube(20.0, 1.0)]);
    assert_eq!(shells_of_sound(&shells.to_mesh()), 5);
    let (held, free, bar) = (27.0 - 8.0 + 1.0 + 4.0, 4.0 + 8.0, 7.0 * 4.0 * 4.0);
    let other = block([-2.0; 3], [5.0, 2.0, 2.0]);
    let results = [
        (shells.intersect(&other), held, 4),
        (other.intersect(&shells), held, 4),
        (shells.subtract(&other), free, 2),
        (other.subtract(&shells), bar - held, 4),
        (shells.union(&other), bar + free, 2),
        (other.union(&shells), bar + free, 2),
    ];
    for (result, volume, count) in results {
        let result = result.unwrap();
        assert_near(result.volume(), volume, 1e-9);
        assert_eq!(shells_of_sound(&result.to_mesh()), count);
    }
}

#[test]
fn faces_keep_their_part_material_and_attributes() {
    let dressed = |name: &str, mut mesh: Mesh| {
        // A linear function of position survives any cut unchanged.
        mesh.uvs = Vec::from_iter(
            mesh.positions
                .iter()
                .map(|at| (at.truncate() + at.z).as_vec2()),
        );
        mesh.second_uvs = Vec::from_iter(mesh.uvs.iter().map(|uv| uv.perp()));
        let part = Part::new(name, mesh).with_tag("role", name);
        Solid::from_part(part, &Material::new(name, [0.5; 3], 0.5)).unwrap()
    };
    let plate = dressed(
        "plate",
        cuboid(dvec3(-1.0, -1.0, 0.5), dvec3(1.0, 1.0, 1.0)).unwrap(),
    );
    let drill = dressed("bore", cylinder(0.5, 2.0, 24).unwrap());
    let model = plate.subtract(&drill).unwrap().to_model();

    assert_eq!(model.parts.len(), 2);
    for (part, name) in model.parts.iter().zip(["plate", "bore"]) {
        assert_eq!(part.tags.get("role"), Some(name));
        assert_eq!(model.material_of(part).unwrap().name, name);
        for (at, uv) in part.mesh.positions.iter().zip(&part.mesh.uvs) {
            assert!(uv.as_dvec2().distance(at.truncate() + at.z) < 1e-5);
        }
        let turned = part.mesh.uvs.iter().map(|uv| uv.perp());
        assert_eq!(part.mesh.second_uvs, Vec::from_iter(turned));
    }
    let bore = &model.parts[1].mesh;
    for (at, normal) in bore.positions.iter().zip(&bore.normals) {
        assert!(normal.as_dvec3().dot(-at.with_z(0.0).normalize()) > 0.99);
    }
}

#[test]
fn operands_with_different_axes_up_are_turned_to_agree() {
    let post = Model::from(cuboid(DVec3::ZERO, dvec3(1.0, 1.0, 4.0)).unwrap());
    let post = Solid::from_model(post.with_up(Up::Y)).unwrap();
    let both = block([0.0, 0.0, 3.0], [2.0, 2.0, 5.0])
        .intersect(&post)
        .unwrap();
    assert_near(both.volume(), 1.0, 1e-12);
}

#[test]
fn a_plane_shares_a_solid_between_its_two_sides() {
    for case in 0..60 {
        let [solid, other] = pair(case);
        let [point, b, c] = other.corners(0);
        let (solid, normal) = (Solid::new(&solid).unwrap(), (b - point).cross(c - point));
        let halves = [normal, -normal].map(|normal| solid.trim(point, normal).unwrap());
        let total = halves[0].volume() + halves[1].volume();
        assert_near(total, solid.volume(), 1e-5 * solid.volume());
        for half in halves.iter().filter(|half| !half.is_empty()) {
            assert_eq!(half.to_model().parts.len(), 1);
            stats(half);
        }
    }
    let cube = block([0.0; 3], [1.0; 3]);
    assert!(cube.trim(DVec3::Z * 1e30, DVec3::NEG_Z).unwrap().is_empty());
    assert_near(
        cube.trim(DVec3::Z * 0.25, DVec3::Z).unwrap().volume(),
        0.25,
        1e-12,
    );
    assert!(cube.trim(DVec3::ZERO, DVec3::ZERO).is_err());
}

/// Audits all three results, and checks that their volumes add up.
fn check_case(case: u64) -> Result<(), String> {
    let [a, b] = pair(case).map(|mesh| Solid::new(&mesh).unwrap());
    let mut volumes = Vec::new();
    for (name, result) in [
        ("∪", a.union(&b)),
        ("∩", a.intersect(&b)),
        ("−", a.subtract(&b)),
    ] {
        let result = result.map_err(|error| format!("{name}: {error}"))?;
        volumes.push(result.volume());
        if !result.is_empty() {
            let read = stored(&result.to_model());
            Solid::from_model(read.clone()).map_err(|error| format!("{name}, read: {error}"))?;
            audit(read).map_err(|report| format!("{name}: {report}"))?;
        }
    }
    let total = a.volume() + b.volume();
    let misses = [
        volumes[0] + volumes[1] - total,
        volumes[2] + volumes[1] - a.volume(),
    ];
    match misses.iter().all(|miss| miss.abs() <= 1e-5 * total) {
        true => Ok(()),
        false => Err(format!("the volumes miss by {misses:?} of {total}")),
    }
}

fn check_cases(cases: Range<u64>) {
    let failure = |case| {
        check_case(case)
            .err()
            .map(|why| format!("case {case}: {why}"))
    };
    let failures: Vec<String> = cases.into_par_iter().filter_map(failure).collect();
    assert!(
        failures.is_empty(),
        "{} fail:\n{}",
        failures.len(),
        failures.join("\n")
    );
}

#[test]
fn random_pairs_give_sound_solids_whose_volumes_add_up() {
    check_cases(0..400);
}

#[test]
#[ignore = "takes half a minute"]
fn ten_thousand_random_pairs_give_sound_solids() {
    check_cases(0..10_000);
}

fn check_chain(on_grid: bool, length: usize) {
    let (block, cutters) = chain(on_grid);
    let mut solid = Solid::new(&block).unwrap();
    for (step, cutter) in cutters.iter().take(length).enumerate() {
        let rest = solid.subtract(&Solid::new(cutter).unwrap());
        let rest = rest.unwrap_or_else(|error| panic!("step {step}: {error}"));
        let removed = solid.volume() - rest.volume();
        assert!(
            (-1e-5..cutter.volume() + 1e-5).contains(&removed),
            "step {step}: {removed}"
        );
        solid = rest;
    }
    stats(&solid);
    let read = Solid::from_model(stored(&solid.to_model())).unwrap();
    assert_near(read.volume(), solid.volume(), 1e-6 * solid.volume());
}

#[test]
fn two_hundred_coinciding_cuts_leave_a_sound_solid() {
    check_chain(true, 200);
}

#[test]
fn fifty_free_cuts_leave_a_sound_solid() {
    check_chain(false, 50);
}

#[test]
#[ignore = "takes five seconds"]
fn two_hundred_free_cuts_leave_a_sound_solid() {
    check_chain(false, 200);
}
