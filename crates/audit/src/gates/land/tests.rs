//! The checks that no falsifier of the coast trips, each shown to hold and then to fail.

use seastack_mesh::glam::{DAffine3, DVec3};
use seastack_mesh::{Mesh, Model, Node, Part};

use crate::gates::trials::{block, drop_last_part, fails_check, shift};

/// A level sheet of squares, which are 1 m across and start at the origin.
fn sheet(name: &str, [across, along]: [u32; 2], height: impl Fn(f64) -> f64) -> Part {
    let mut mesh = Mesh::default();
    for (x, y) in (0..across).flat_map(|x| (0..along).map(move |y| (x, y))) {
        let corners = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]].map(|at| at.map(f64::from));
        let corners = corners.map(|[x, y]| DVec3::new(x, y, height(y)));
        mesh.append(&Mesh::new(corners.into(), vec![[0, 1, 2], [0, 2, 3]]));
    }
    Part::new(name, mesh)
}

fn model(parts: impl IntoIterator<Item = Part>, nodes: &[(&str, [f64; 3])]) -> Model {
    let mut model = Model::new();
    model.parts.extend(parts);
    let node =
        |&(name, at): &(&str, [f64; 3])| Node::new(name, DAffine3::from_translation(at.into()));
    model.nodes.extend(nodes.iter().map(node));
    model
}

fn base() -> Part {
    block("ground", [-20.0, -20.0, -5.0], [20.0, 20.0, 1.0])
}

#[test]
fn chunks_close_each_other_and_a_lost_face_is_seen() {
    let halves = [0, 6].map(|first| {
        let mesh = base().mesh;
        Part::new(
            format!("ground.{first}"),
            mesh.subset(mesh.triangles[first..][..6].to_vec()),
        )
    });
    let rule = "type = 'sealed'; parts = 'ground*'";
    fails_check(
        "open edges of the ground",
        rule,
        &model(halves, &[]),
        |model| {
            model.parts[0].mesh.triangles.pop();
        },
    );
}

#[test]
fn nodes_are_counted() {
    let marked = model([base()], &[("Cave", [0.0; 3]), ("Cave.001", [1.0; 3])]);
    let rule = "type = 'nodes'; name = 'Cave*'; count = 2";
    fails_check("nodes called *", rule, &marked, |model| {
        model.nodes.truncate(1)
    });
}

#[test]
fn a_stack_that_a_ridge_joins_to_the_land_is_none() {
    let tower = block("ground", [-2.0, -2.0, 0.0], [2.0, 2.0, 9.0]);
    let clean = model([base(), tower], &[("Stack", [0.0, 0.0, 9.0])]);
    let rule = "type = 'stacks'; ground = 'ground'; nodes = ['Stack']; foot = 2; reach = 10; min_margin = 1.8";
    fails_check("stacks that do not stand alone", rule, &clean, |model| {
        (model.parts).push(block("ground", [0.0, -1.0, 0.0], [19.0, 1.0, 4.0]));
    });
}

#[test]
fn a_stack_falls_if_its_weight_is_beside_its_foot() {
    let foot = block("ground", [-1.0, -1.0, 0.0], [1.0, 1.0, 4.0]);
    let head = block("ground", [-3.0, -1.0, 4.0], [3.0, 1.0, 9.0]);
    let clean = model([base(), foot, head], &[("Stack", [0.0, 0.0, 9.0])]);
    let rule = "type = 'stacks'; ground = 'ground'; nodes = ['Stack']; foot = 2; reach = 10; min_margin = 0.5";
    fails_check(
        "a stack's weight inside its foot",
        rule,
        &clean,
        shift(2, [1.0, 0.0, 0.0]),
    );
}

#[test]
fn an_opening_needs_its_roof_its_floor_and_no_stone() {
    let parts = [
        base(),
        block("ground", [-4.0, -3.0, 0.0], [-2.0, 3.0, 5.0]),
        block("ground", [2.0, -3.0, 0.0], [4.0, 3.0, 5.0]),
        block("stone", [5.0, 0.0, 0.5], [6.0, 1.0, 2.0]),
        block("ground", [-4.0, -3.0, 4.0], [4.0, 3.0, 6.0]),
    ];
    let clean = model(parts, &[("Cave", [0.0, 0.0, 1.1])]);
    let rule = "type = 'passage'; ground = 'ground'; stones = 'stone'; node = 'Cave'; through = [0, 1]; \
        ends = [-4, 4]; width = 3; heights = [1.3, 3.5]; floor = [0.5, 1.1]";
    fails_check(
        "gaps in an opening's roof and walls",
        rule,
        &clean,
        drop_last_part,
    );
    fails_check(
        "height of an opening's floor",
        rule,
        &clean,
        shift(0, [0.0, 0.0, -0.9]),
    );
    fails_check(
        "rays that an opening stops",
        rule,
        &clean,
        shift(3, [-5.0, 0.0, 0.0]),
    );
}

#[test]
fn the_sea_must_cover_all_that_is_under_it() {
    let clean = model(
        [
            sheet("ground", [4, 4], |y| y - 1.5),
            sheet("sea", [4, 4], |_| 0.0),
        ],
        &[],
    );
    let rule = "type = 'sea'; parts = 'sea'; ground = 'ground'; level = 0";
    fails_check(
        "shore that the sea does not reach",
        rule,
        &clean,
        shift(1, [1.0, 0.0, 0.0]),
    );
}

#[test]
fn a_stream_needs_banks_and_must_show() {
    // A gutter that falls towards y = 0, where it is under the sea.
    let mut gutter = sheet("ground", [6, 8], |y| 0.3 * y - 0.7);
    for at in &mut gutter.mesh.positions {
        *at -= DVec3::new(1.0, 1.0, 0.0);
        at.z += f64::from(at.x <= 0.0 || at.x >= 4.0 || at.y >= 6.0);
    }
    let clean = model([gutter, sheet("stream", [4, 6], |y| 0.3 * y)], &[]);
    let rule = "type = 'stream'; parts = 'stream'; ground = 'ground'; sea_level = 0";
    fails_check(
        "rim of the stream that no bank holds",
        rule,
        &clean,
        shift(0, [0.0, 0.0, -0.8]),
    );
    fails_check(
        "share of the stream in view",
        rule,
        &clean,
        shift(0, [0.0, 0.0, 0.5]),
    );
    fails_check("water with no way down to the sea", rule, &clean, |model| {
        let pool = model.parts[1]
            .mesh
            .positions
            .iter_mut()
            .filter(|at| at.y == 3.0);
        pool.for_each(|at| at.z = 0.55);
    });
}

#[test]
fn a_stone_may_not_be_buried_and_needs_its_collider() {
    let mut stone = block("stone", [0.0, 0.0, 0.8], [1.0, 1.0, 1.6]);
    stone.node = Some(0);
    let clean = model([base(), stone], &[("boulder", [0.5, 0.5, 0.8])]);
    let rule = "type = 'bedded'; parts = 'stone'; ground = 'ground'";
    fails_check(
        "stones that are buried",
        rule,
        &clean,
        shift(1, [0.0, 0.0, -1.0]),
    );
    let rule = "type = 'ground-collider'; file = 'collider'; ground = 'ground'; max_error = 0.1; solid = ['boulder']";
    fails_check("solid things with no collider", rule, &clean, |model| {
        model.nodes.push(Node::new("boulder", DAffine3::IDENTITY));
    });
}
