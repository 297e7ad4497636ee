use seastack_bake::glam::{DAffine3, DVec3, dvec3};
use seastack_bake::{Collider, Mesh, Model, collider, convex_hull, free_space_filled};
use seastack_mesh::Surface;
use seastack_mesh::overlap::{Overlaps, Scope};

use crate::shapes::{open_edges, pipe, revolved, rock, sheet, turn, turned};

fn hulls(model: impl Into<Model>, max_hulls: usize) -> Vec<Mesh> {
    let kind = Collider::Decomposition {
        max_hulls,
        max_triangles: 60,
    };
    let hulls = collider(&model.into(), kind).unwrap();
    assert!((1..=max_hulls).contains(&hulls.len()));
    for hull in &hulls {
        assert!(hull.triangles.len() <= 60 && open_edges(hull.faces()) == 0);
    }
    assert_apart(&hulls);
    hulls
}

/// No corner of a hull, and no middle of an edge or a face, is inside another, and no two faces
/// z-fight at the audit's tolerance.
fn assert_apart(hulls: &[Mesh]) {
    let tolerance = 1e-5 * together(hulls.iter().cloned()).bounds().size().length();
    let overlaps = Overlaps::find(&Vec::from_iter(hulls), tolerance, Scope::WithinShells);
    assert!(overlaps.coplanar.pairs.is_empty(), "{overlaps:?}");
    for (index, hull) in hulls.iter().enumerate() {
        let solid = Surface::new(hull.faces());
        let others = hulls.iter().enumerate().filter(|other| other.0 != index);
        for [a, b, c] in others.flat_map(|other| other.1.faces()) {
            for point in [a, b, c, a.midpoint(b), (a + b + c) / 3.0] {
                assert!(!solid.contains(point) || solid.depth(point) < 1e-5);
            }
        }
    }
}

/// Turns about each axis, and about none of them.
fn turns() -> impl Iterator<Item = DAffine3> {
    let about_axes = [
        (DVec3::Z, 0.0),
        (DVec3::Z, 30.0),
        (DVec3::X, 45.0),
        (DVec3::Y, 7.0),
    ];
    let askew = [(dvec3(1.0, 2.0, 3.0), 50.0), (dvec3(-3.0, 1.0, 0.5), 111.0)];
    (about_axes.into_iter().chain(askew)).map(|(axis, degrees)| turn(axis, degrees))
}

/// The radius of the largest ball that can go from one point to the other.
fn clearance(hulls: &[Mesh], transform: DAffine3, [from, to]: [DVec3; 2]) -> f64 {
    let solid = Surface::new(hulls.iter().flat_map(Mesh::faces));
    let way = (0..=100).map(|step| from.lerp(to, f64::from(step) / 100.0));
    way.map(|at| -solid.depth(transform.transform_point3(at)))
        .fold(f64::MAX, f64::min)
}

fn block(low: [f64; 3], high: [f64; 3]) -> Mesh {
    let corner = |at: usize| {
        [0, 1, 2]
            .map(|axis| [low, high][at >> axis & 1][axis])
            .into()
    };
    convex_hull(&Vec::from_iter((0..8).map(corner)), 12).unwrap()
}

fn together(meshes: impl IntoIterator<Item = Mesh>) -> Mesh {
    let mut all = Mesh::default();
    meshes.into_iter().for_each(|mesh| all.append(&mesh));
    all
}

fn reversed(mut mesh: Mesh) -> Mesh {
    mesh.triangles.iter_mut().for_each(|face| face.swap(1, 2));
    mesh
}

fn volume(hulls: &[Mesh]) -> f64 {
    hulls.iter().map(Mesh::volume).sum()
}

/// A sausage bent into three quarters of a ring of radius 1, round the origin.
fn horseshoe() -> Mesh {
    let mut mesh = rock(48, 0.0, 0);
    for p in &mut mesh.positions {
        let (sin, cos) = libm::sincos(p.z * 2.4);
        *p = dvec3(cos * (1.0 + 0.3 * p.x), 0.3 * p.y, sin * (1.0 + 0.3 * p.x));
    }
    mesh
}

#[test]
fn a_bent_solid_is_covered_and_its_opening_left_however_it_is_wound() {
    for mesh in [horseshoe(), reversed(horseshoe())] {
        let hulls = hulls(mesh.clone(), 5);
        let solid = Surface::new(hulls.iter().flat_map(Mesh::faces));
        assert!(solid.depth(DVec3::ZERO) < -0.5);
        assert!(mesh.positions.iter().all(|&at| solid.depth(at) > -0.06));
        assert!(volume(&hulls) < 1.2 * mesh.volume().abs());
    }
}

#[test]
fn a_doorway_of_overlapping_blocks_is_three_exact_hulls() {
    let posts = [0.0, 2.5].map(|x| block([x, 0.0, 0.0], [x + 1.5, 0.25, 2.5]));
    let lintel = block([0.0, 0.0, 2.0], [4.0, 0.25, 3.0]);
    let hulls = hulls(together(posts.into_iter().chain([lintel])), 16);
    assert_eq!(hulls.len(), 3);
    assert!((volume(&hulls) - 2.5).abs() < 1e-6, "{}", volume(&hulls));
}

#[test]
fn a_room_is_six_exact_walls() {
    let air = reversed(block([0.25; 3], [4.75, 3.75, 2.75]));
    let room = together([block([0.0; 3], [5.0, 4.0, 3.0]), air]);
    let hulls = hulls(room.clone(), 16);
    assert!(
        (volume(&hulls) - room.volume()).abs() < 1e-6,
        "{}",
        volume(&hulls)
    );
    assert_eq!(hulls.len(), 6);
}

#[test]
fn what_is_convex_or_flat_is_one_hull() {
    assert_eq!(hulls(rock(32, 0.0, 0), 16).len(), 1);
    assert_eq!(hulls(sheet(2, |_, _| 0.0), 16).len(), 1);
}

#[test]
fn an_open_valley_is_not_filled() {
    let hulls = hulls(sheet(8, |x, _| (x - 0.5).abs()), 4);
    let solid = Surface::new(hulls.iter().flat_map(Mesh::faces));
    assert!(solid.depth(dvec3(0.5, 0.5, 0.1)) < -0.05);
}

#[test]
fn the_hulls_are_the_same_on_any_thread_count() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| hulls(horseshoe(), 2))
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn a_pipe_keeps_its_bore_at_any_angle() {
    for transform in turns() {
        let pipe = turned(pipe(32), transform);
        let hulls = hulls(pipe.clone(), 16);
        let bore = clearance(&hulls, transform, [DVec3::Z * -2.0, DVec3::Z * 2.0]);
        assert!(bore > 0.46, "{bore}");
        let share = volume(&hulls) / pipe.volume();
        assert!((0.99..1.12).contains(&share), "{share}");
    }
}

/// Walls that run into each other, a floor and a gabled roof, with a door 1 m wide in the middle.
fn hut() -> Mesh {
    let eaves = [(-2.2, -1.7), (2.2, -1.7), (2.2, 1.7), (-2.2, 1.7)].map(|(x, y)| dvec3(x, y, 2.5));
    let ridge = [-2.2, 2.2].map(|x| dvec3(x, 0.0, 3.5));
    together([
        block([-2.0, -1.5, -0.1], [2.0, 1.5, 0.0]),
        block([-2.0, -1.5, 0.0], [-1.8, 1.5, 2.5]),
        block([1.8, -1.5, 0.0], [2.0, 1.5, 2.5]),
        block([-2.0, 1.3, 0.0], [2.0, 1.5, 2.5]),
        block([-2.0, -1.5, 0.0], [-0.5, -1.3, 2.5]),
        block([0.5, -1.5, 0.0], [2.0, -1.3, 2.5]),
        block([-0.6, -1.5, 2.0], [0.6, -1.3, 2.5]),
        convex_hull(&[&eaves[..], &ridge].concat(), 8).unwrap(),
    ])
}

#[test]
fn a_hut_keeps_its_door_and_its_room_at_any_angle() {
    for transform in turns() {
        let hut = turned(hut(), transform);
        let hulls = hulls(hut.clone(), 16);
        let way_in = [dvec3(0.0, -3.0, 1.0), dvec3(0.0, 0.7, 1.0)];
        let door = clearance(&hulls, transform, way_in);
        assert!(door > 0.499, "{door}");
        let solid = Surface::new(hulls.iter().flat_map(Mesh::faces));
        assert!(hut.positions.iter().all(|&at| solid.depth(at) > -1e-3));
        let filled = free_space_filled(&hut.into(), &hulls);
        assert!(
            filled.share < 0.005 && hulls.len() <= 10,
            "{filled:?} in {}",
            hulls.len()
        );
    }
}

#[test]
fn the_hulls_of_a_lumpy_rock_do_not_overlap_and_leave_no_hollow() {
    let rock = rock(40, 0.5, 3);
    let whole = convex_hull(&rock.positions, 2000).unwrap().volume() - rock.volume();
    let hulls = hulls(rock.clone(), 12);
    let filled = free_space_filled(&rock.clone().into(), &hulls);
    assert!(
        hulls.len() > 8 && filled.volume < 0.6 * whole,
        "{filled:?} of {whole}"
    );
    assert!(volume(&hulls) - filled.volume > 0.97 * rock.volume());
}

#[test]
fn little_of_a_barrel_sticks_out_of_24_triangles() {
    let stave = |step: i32| {
        let height = f64::from(step) / 8.0;
        (0.3 + 0.1 * libm::sin(height * std::f64::consts::PI), height)
    };
    let profile = [(0.0, 0.0)]
        .into_iter()
        .chain((0..=8).map(stave))
        .chain([(0.0, 1.0)]);
    let barrel = revolved(32, &Vec::from_iter(profile));
    let kind = Collider::Hull { max_triangles: 24 };
    let hull = collider(&barrel.clone().into(), kind).unwrap().remove(0);
    assert!(hull.triangles.len() <= 24 && open_edges(hull.faces()) == 0);
    let outside = |one: &Mesh, other: &Mesh| {
        let solid = Surface::new(other.faces());
        one.positions
            .iter()
            .map(|&at| -solid.depth(at))
            .fold(0.0, f64::max)
    };
    assert!(
        outside(&barrel, &hull) < 0.04,
        "{}",
        outside(&barrel, &hull)
    );
    assert!(
        outside(&hull, &barrel) < 0.08,
        "{}",
        outside(&hull, &barrel)
    );
    assert!(hull.bounds().min.z >= 0.0, "it stands on the floor");
}

#[test]
fn free_space_counts_once_whatever_overlaps_or_is_open() {
    let long = |from: f64, to: f64| block([from, 0.0, 0.0], [to, 1.0, 1.0]);
    let mut bottomless = long(0.0, 1.0);
    let above = bottomless
        .faces()
        .map(|face| face.iter().any(|at| at.z > 0.0));
    let mut above = Vec::from_iter(above).into_iter();
    bottomless.triangles.retain(|_| above.next().unwrap());
    let overlapping = together([long(0.0, 0.75), long(0.25, 1.0)]);
    let hulls = [long(0.0, 3.0), long(2.0, 4.0)];
    for model in [
        long(0.0, 1.0),
        reversed(long(0.0, 1.0)),
        overlapping,
        bottomless,
    ] {
        let filled = free_space_filled(&model.into(), &hulls);
        assert!(
            (filled.volume - 3.0).abs() < 0.04 && (filled.share - 0.75).abs() < 0.01,
            "{filled:?}"
        );
    }
    assert_eq!(
        free_space_filled(&sheet(2, |_, _| 0.5).into(), &hulls).share,
        1.0
    );
    assert_eq!(
        free_space_filled(&long(0.0, 4.0).into(), &hulls).volume,
        0.0
    );
    assert_eq!(free_space_filled(&Model::new(), &[]).share, 0.0);
}
