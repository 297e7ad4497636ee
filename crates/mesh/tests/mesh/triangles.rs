//! Rays, nearest points and contacts, against other ways of working them out.

use proptest::collection::vec;
use proptest::prelude::*;
use seastack_mesh::glam::{DAffine3, DMat3, DQuat, DVec3, IVec3, dvec3};
use seastack_mesh::{Barycentric, Bounds, Contact, Mesh, Surface, Triangle};

const SLACK: f64 = 1e-9;

fn point() -> impl Strategy<Value = DVec3> {
    [-1.0..1.0, -1.0..1.0, -1.0..1.0].prop_map(DVec3::from)
}

fn soup() -> impl Strategy<Value = Vec<[DVec3; 3]>> {
    let face = (point(), [point(), point(), point()]);
    vec(face.prop_map(|(at, to)| to.map(|to| at + to / 2.0)), 1..60)
}

/// On so small a lattice that corners often coincide, or lie on a line or in a plane.
fn lattice_face() -> impl Strategy<Value = [IVec3; 3]> {
    let corner = || [0..4_i32, 0..4, 0..3].prop_map(IVec3::from);
    [corner(), corner(), corner()]
}

/// Off the axes, so that what was exact is so only up to rounding.
fn turned(corner: IVec3) -> DVec3 {
    let turn = DQuat::from_xyzw(0.3, 0.5, 0.1, 0.8).normalize();
    DAffine3::from_rotation_translation(turn, DVec3::splat(7.0)).transform_point3(corner.as_dvec3())
}

/// How far along a ray it meets a face, by solving the three equations.
fn solved_ray([a, b, c]: [DVec3; 3], origin: DVec3, direction: DVec3) -> Option<f64> {
    let found = DMat3::from_cols(b - a, c - a, -direction).inverse() * (origin - a);
    (found.min_element() >= 0.0 && found.x + found.y <= 1.0).then_some(found.z)
}

/// Whether the insides of two faces meet: no axis parts them or lets them only touch.
fn no_axis_parts(faces: [[IVec3; 3]; 2]) -> bool {
    let [ours, theirs] = faces.map(|[a, b, c]| [b - a, c - b, a - c]);
    let normals = [ours, theirs].map(|sides| sides[0].cross(sides[1]));
    let is_flush = |&corner: &IVec3| (corner - faces[0][0]).dot(normals[0]) == 0;
    let mut axes = Vec::from_iter(
        ours.iter()
            .chain(&theirs)
            .map(|side| side.cross(normals[0])),
    );
    if !faces[1].iter().all(is_flush) {
        axes.extend(ours.iter().flat_map(|x| theirs.map(|y| x.cross(y))));
        axes.extend(normals);
    }
    axes.retain(|&axis| axis != IVec3::ZERO);
    let overlaps = |&axis: &IVec3| {
        let [a, b] = faces.map(|face| IVec3::from(face.map(|corner| corner.dot(axis))));
        a.min_element() < b.max_element() && b.min_element() < a.max_element()
    };
    !normals.contains(&IVec3::ZERO) && axes.iter().all(overlaps)
}

fn distance(face: [DVec3; 3], point: DVec3) -> f64 {
    let nearest = Barycentric::new(face).nearest(point);
    nearest.position.distance(point)
}

proptest! {
    #![proptest_config(crate::cases(4000))]

    #[test]
    fn contacts_agree_with_separating_axes(faces in [lattice_face(), lattice_face()]) {
        for place in [|corner: IVec3| corner.as_dvec3(), turned] {
            let placed = faces.map(|face| face.map(place));
            let [a, b] = placed.map(Triangle::new);
            for contact in [a.contact(&b, SLACK), b.contact(&a, SLACK)] {
                let is_inside = matches!(contact, Some(Contact::Crossing { .. } | Contact::Coplanar { .. }));
                prop_assert_eq!(is_inside, no_axis_parts(faces), "{:?}", contact);
                if let Some(Contact::Crossing { at } | Contact::Resting { at, .. }) = contact {
                    prop_assert!(placed.iter().all(|&face| distance(face, at) < SLACK));
                }
            }
        }
    }

    /// A point of a convex shape is the nearest if no corner lies ahead of it.
    #[test]
    fn no_corner_is_ahead_of_the_nearest_point(face in lattice_face(), [from, ..] in lattice_face()) {
        let (corners, from) = (face.map(turned), turned(from));
        let nearest = Barycentric::new(corners).nearest(from);
        let (weights, position) = (nearest.weights, nearest.position);
        prop_assert!(weights.min_element() >= 0.0 && (weights.element_sum() - 1.0).abs() < SLACK);
        let blend = DMat3::from_cols(corners[0], corners[1], corners[2]) * weights;
        prop_assert!(blend.distance(position) < SLACK);
        prop_assert!((position.distance_squared(from) - nearest.distance_squared).abs() < SLACK);
        prop_assert!(corners.iter().all(|&at| (at - position).dot(from - position) < SLACK));
    }
}

proptest! {
    #![proptest_config(crate::cases(200))]

    #[test]
    fn a_ray_meets_the_first_face(faces in soup(), origin in point(), aim in point(), reach in 0.0..3.0) {
        let direction = (aim - origin).normalize();
        let all = (0..).zip(&faces).filter_map(|(at, &face)| Some((solved_ray(face, origin, direction)?, at)));
        let first = all.filter(|hit| hit.0 <= reach).min_by(|a, b| a.0.total_cmp(&b.0));
        let hit = Surface::new(faces).ray(origin, direction, reach);
        prop_assert_eq!(hit.map(|hit| hit.face), first.map(|hit| hit.1));
        prop_assert!(hit.zip(first).is_none_or(|(hit, first)| (hit.distance - first.0).abs() < SLACK));
    }

    #[test]
    fn the_nearest_face_is_found(faces in soup(), from in point(), reach in 0.0..0.6) {
        let least = faces.iter().map(|&face| distance(face, from)).reduce(f64::min);
        let hit = Surface::new(faces).nearest(from, reach);
        prop_assert_eq!(hit.map(|hit| hit.distance), least.filter(|&least| least <= reach));
    }

    #[test]
    fn surfaces_cross_if_a_side_pierces_a_face(ours in soup(), mut theirs in soup()) {
        theirs.truncate(2);
        let pierces = |faces: &[[DVec3; 3]], others: &[[DVec3; 3]]| {
            let mut sides = faces.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
            sides.any(|(from, to)| {
                (others.iter()).any(|&face| solved_ray(face, from, to - from).is_some_and(|at| at <= 1.0))
            })
        };
        let expected = pierces(&ours, &theirs) || pierces(&theirs, &ours);
        prop_assert_eq!(Surface::new(theirs).crossing(&Surface::new(ours)).is_some(), expected);
    }

    /// The points are on a lattice of halves, so the ray runs through sides and corners.
    #[test]
    fn a_point_is_inside_boxes_if_one_holds_it(blocks in vec(lattice_face(), 1..6), [at, ..] in lattice_face()) {
        let block = |corners: &[IVec3; 3]| Bounds::of(corners.map(|at| at.as_dvec3())).grown(0.5);
        let boxes = Vec::from_iter(blocks.iter().map(block));
        let surface = Surface::new(boxes.iter().flat_map(|&at| Vec::from_iter(Mesh::from(at).faces())));
        let point = at.as_dvec3();
        prop_assert_eq!(surface.contains(point), boxes.iter().any(|block| block.contains(point)));
    }
}

#[test]
fn a_side_rests_on_a_face_only_within_its_rim() {
    let floor = Triangle::new([DVec3::ZERO, DVec3::X * 9.0, DVec3::Y * 9.0]);
    let fin = |y, z| Triangle::new([dvec3(1., y, z), dvec3(2., y, 1.), dvec3(3., y, z)]);
    let (at, apex) = (dvec3(2.0, 1.0, 0.0), 1);
    let resting = |guest| Some(Contact::Resting { at, guest, apex });
    assert_eq!(floor.contact(&fin(1.0, 0.0), SLACK), resting(1));
    assert_eq!(fin(1.0, 0.0).contact(&floor, SLACK), resting(0));
    assert_eq!(floor.contact(&fin(0.0, 0.0), SLACK), None);
    assert_eq!(floor.contact(&fin(1.0, 1e-6), SLACK), None);
}
