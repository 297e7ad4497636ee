//! Welding, half-edges and topology.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use seastack_mesh::glam::{DVec3, dvec3};
use seastack_mesh::{Bounds, Groups, Mesh, NO_TWIN, Topology, Welder};
use seastack_mesh::{next_half_edge, position_key, twin_half_edges};

/// So few that faces share edges in every way, and often repeat a vertex.
const VERTICES: u32 = 7;

fn tangles() -> impl Strategy<Value = Vec<[u32; 3]>> {
    vec([0..VERTICES, 0..VERTICES, 0..VERTICES], 0..14)
}

fn is_proper([a, b, c]: [u32; 3]) -> bool {
    a != b && b != c && c != a
}

/// The half-edges on each edge, and whether each starts at the lower vertex.
fn edges(triangles: &[[u32; 3]]) -> BTreeMap<[u32; 2], Vec<(usize, bool)>> {
    let (mut edges, starts) = (BTreeMap::<_, Vec<_>>::new(), triangles.as_flattened());
    for at in (0..starts.len()).filter(|at| is_proper(triangles[at / 3])) {
        let (from, to) = (starts[at], starts[next_half_edge(at)]);
        let edge = edges.entry([from.min(to), from.max(to)]);
        edge.or_default().push((at, from < to));
    }
    edges
}

#[test]
fn cubes_that_touch_are_told_apart_by_how_they_touch() {
    let beside = |min: DVec3| {
        let mut both = Mesh::from(Bounds::of([DVec3::ZERO, DVec3::ONE]));
        both.append(&Bounds::of([min, min + 1.0]).into());
        let welded = both.welded();
        let topology = Topology::of(&welded);
        assert!(topology.is_watertight());
        let crowded = topology.nonmanifold_edges().len();
        (welded.positions.len(), topology.shell_count(), crowded)
    };
    assert_eq!(beside(dvec3(2.0, 0.0, 0.0)), (16, 2, 0));
    assert_eq!(beside(dvec3(1.0, 1.0, 1.0)), (15, 2, 0));
    assert_eq!(beside(dvec3(1.0, 1.0, 0.0)), (14, 1, 1));
    assert_eq!(beside(DVec3::ZERO), (8, 1, 18));
}

#[test]
fn nothing_welds_to_nothing_and_has_no_shell() {
    assert_eq!(Mesh::default().welded(), Mesh::default());
    assert_eq!(Topology::of(&Mesh::default()).shell_count(), 0);
}

proptest! {
    #![proptest_config(crate::cases(512))]

    #[test]
    fn welding_keeps_the_first_of_each_position(
        points in vec(prop::array::uniform3(prop::sample::select(
            &[0.0, -0.0, 1.0, 1.0 + f64::EPSILON, 1e-320][..]
        )), 1..80),
    ) {
        let points = Vec::from_iter(points.into_iter().map(DVec3::from));
        let (mut welder, mut distinct) = (Welder::new(0, position_key), Vec::new());
        for &point in &points {
            let known = distinct.iter().position(|&other| other == point);
            prop_assert_eq!(welder.get(point), known.map(|_| point));
            prop_assert_eq!(welder.insert(point) as usize, known.unwrap_or(distinct.len()));
            distinct.extend(known.is_none().then_some(point));
        }
        let fan = (0..points.len() as u32).map(|at| [0, at / 2, at]).collect();
        let mesh = Mesh::new(points, fan);
        let welded = mesh.welded();
        prop_assert!(welded.faces().eq(mesh.faces()));
        // As text, in which a zero shows its sign.
        prop_assert_eq!(format!("{:?}", welded.positions), format!("{distinct:?}"));
    }

    #[test]
    fn groups_keep_their_members_in_order(keys in vec(0..5_u32, 0..20)) {
        let groups = Groups::by_key(6, &keys);
        for group in 0..6 {
            let members = (0..keys.len() as u32).filter(|&at| keys[at as usize] == group);
            prop_assert_eq!(groups.get(group), Vec::from_iter(members));
        }
    }

    #[test]
    fn twins_are_the_only_two_on_an_edge(triangles in tangles()) {
        let mut expected = vec![NO_TWIN; 3 * triangles.len()];
        for sharing in edges(&triangles).values() {
            if let [(a, true), (b, false)] | [(a, false), (b, true)] = sharing[..] {
                (expected[a], expected[b]) = (b as u32, a as u32);
            }
        }
        prop_assert_eq!(twin_half_edges(VERTICES as usize, &triangles), expected);
    }

    #[test]
    fn topology_is_what_counting_each_edge_gives(triangles in tangles()) {
        let edges = edges(&triangles);
        let having = |test: &dyn Fn(usize, usize) -> bool| {
            let rising = |sharing: &[(usize, bool)]| sharing.iter().filter(|one| one.1).count();
            let found = edges.iter().filter(|(_, sharing)| test(sharing.len(), rising(sharing)));
            Vec::from_iter(found.map(|(&edge, _)| edge))
        };
        let mesh = Mesh::new(vec![DVec3::ZERO; VERTICES as usize], triangles.clone());
        let found = Topology::of(&mesh);
        prop_assert_eq!(found.boundary_edges(), having(&|all, _| all == 1));
        prop_assert_eq!(found.nonmanifold_edges(), having(&|all, _| all > 2));
        prop_assert_eq!(found.miswound_edges(), having(&|all, up| all == 2 && up != 1));
        prop_assert_eq!(found.is_watertight(), having(&|all, up| all != 2 * up).is_empty());
        prop_assert_eq!(found.is_closed(), having(&|all, up| (all, up) != (2, 1)).is_empty());

        // Each face takes the lowest number among its neighbours, until none can change.
        let mut first = Vec::from_iter(0..triangles.len());
        for sharing in triangles.iter().flat_map(|_| edges.values()) {
            let lowest = sharing.iter().map(|one| first[one.0 / 3]).min().unwrap();
            sharing.iter().for_each(|one| first[one.0 / 3] = lowest);
        }
        let starts_shell = |&face: &usize| first[face] == face && is_proper(triangles[face]);
        let shells = Vec::from_iter((0..first.len()).filter(starts_shell));
        prop_assert_eq!(found.shell_count(), shells.len());
        for (face, first) in first.iter().enumerate() {
            prop_assert_eq!(found.shell_of(face), shells.binary_search(first).ok());
        }
    }
}
