//! Starts, goals, seams and traps.

use seastack_explore::ExploreError;
use seastack_explore::glam::DVec3;
use seastack_explore::mesh::Up;

use crate::site::{Site, block};

#[test]
fn a_door_s_verdict_does_not_hang_on_the_size_or_place_of_the_level() {
    let level = |width: f64, across: f64, shift: f64| {
        let half = across / 2.0;
        Site::new([-3.0, 2.0, 0.0], [3.0, -1.0, 0.0])
            .with_block("floor", [-half, -half, -1.0], [half, half, 0.0])
            .with_door(width, 0.2, half + 1.0)
            .placed(30.0, [shift, shift, 0.0])
    };
    for (across, shift) in [(10.0, 0.0), (500.0, 0.0), (500.0, 0.13), (10.0, 5e5)] {
        assert!(level(0.7, across, shift).passes(), "{across}, {shift}");
    }
    assert!(!level(0.55, 10.0, 0.13).passes());
    assert!(!level(0.55, 500.0, 0.0).passes());
}

#[test]
fn standing_under_a_goal_is_not_reaching_it() {
    for height in [1.9, 3.0] {
        let site = Site::yard(height).with_block("loft", [2.0, -2.0, height], [5.0, 2.0, height]);
        let miss = site.explore().miss.unwrap();
        assert!(miss.stopped.distance(DVec3::new(3.5, -0.4, 0.0)) < 0.3);
    }
}

#[test]
fn being_near_a_goal_through_a_wall_is_not_reaching_it() {
    for (thickness, behind) in [(0.05, 0.1), (0.0, 0.01)] {
        let mut site = Site::yard(0.0).with_door(0.0, thickness, 4.0);
        site.quest.goals = vec![DVec3::new(thickness + behind, 1.0, 0.0)];
        let exploration = site.explore();
        let miss = exploration.miss.unwrap();
        assert_eq!(miss.blocked_by.as_deref(), Some("wall"));
        assert!((miss.stopped.x + 0.3).abs() < 0.01, "{miss:?}");
        assert!(exploration.arrivals.is_empty());
    }
}

#[test]
fn a_goal_in_a_corner_or_at_chest_height_is_reached() {
    let mut site = Site::yard(0.0).with_door(0.0, 0.2, 4.0);
    site = site.with_block("side", [-5.0, 1.5, 0.0], [0.0, 2.0, 3.0]);
    site.quest.goals = vec![DVec3::new(-0.01, 1.49, 0.0), DVec3::new(-2.0, -1.0, 1.4)];
    assert_eq!(site.explore().arrivals.len(), 2);
}

#[test]
fn a_start_inside_a_block_is_named_but_a_shell_that_faces_inward_is_a_room() {
    let floor = || {
        let site = Site::new([-1.0, 0.0, 0.0], [1.0, 1.0, 0.0]);
        site.with_block("floor", [-9.0, -9.0, -1.0], [9.0, 9.0, 0.0])
    };
    let solid = block([-2.0, -2.0, 0.0], [2.0, 2.0, 4.0]);
    let mut bottomless = solid.clone();
    bottomless.triangles.drain(..2);
    let mut room = block([-3.0, -3.0, 0.0], [3.0, 3.0, 5.0]);
    room.triangles.iter_mut().for_each(|face| face.swap(1, 2));

    for site in [
        floor().with("block", solid.clone()),
        floor().with("block", bottomless),
        floor().with("room", room.clone()).with("block", solid),
    ] {
        let error = site.try_explore().unwrap_err().to_string();
        assert!(error.contains("inside the solid \"block\""), "{error}");
    }
    assert!(floor().with("room", room.clone()).passes());
    let rock = floor().with_block("rock", [-8.0, -8.0, -0.5], [8.0, 8.0, 8.0]);
    assert!(rock.with("room", room).passes());
}

#[test]
fn a_start_may_mark_the_waist_or_hang_in_the_air_but_needs_a_floor_and_room() {
    let roofed = Site::yard(0.0).with_block("roof", [-5.0, -2.0, 1.9], [5.0, 2.0, 2.0]);
    for (mut site, height) in [
        (roofed.clone(), 0.9),
        (roofed, -0.05),
        (Site::yard(0.0), 9.0),
    ] {
        site.quest.start.z = height;
        assert_eq!(site.explore().path[0], DVec3::new(-3.0, 0.7, 0.0));
    }
    let mut site = Site::yard(0.0);
    site.quest.start.x = -20.0;
    assert!(matches!(
        site.try_explore(),
        Err(ExploreError::StartOverNothing { .. })
    ));
    let site = Site::yard(0.0).with_block("table", [-5.0, -2.0, 1.0], [0.0, 2.0, 1.1]);
    assert!(matches!(
        site.try_explore(),
        Err(ExploreError::StartCramped { .. })
    ));
}

#[test]
fn seams_and_inner_edges_neither_catch_nor_drop_the_explorer() {
    let mut site = Site::new([0.5, 0.0, 0.0], [45.0, 0.0, 1.5]);
    for tile in 0..40 {
        let (x, top) = (f64::from(tile), f64::from(tile * 7 % 3) * 0.0005);
        site = site.with_block("tile", [x, -0.5, -0.2], [x + 0.999, 0.5, top]);
    }
    let site = site.with_ramp(40.0, 4.0, 1.5, 40);
    let site = site.with_block("landing", [44.001, -2.0, 0.0], [46.0, 2.0, 1.5]);
    for degrees in [0.0, 30.0] {
        let exploration = site.clone().placed(degrees, [0.0; 3]).explore();
        assert_eq!(exploration.miss, None);
        // 44.5 m at 4 m/s is 668 ticks.
        assert!(
            (668..690).contains(&exploration.ticks()),
            "{}",
            exploration.ticks()
        );
        assert!(exploration.path.iter().all(|feet| feet.z > -0.1));
    }
}

/// A walled path along x, with a pit 3 deep on each side of it.
fn causeway(goals: &[[f64; 3]]) -> Site {
    let mut site = Site::new([-4.0, 0.0, 0.0], [0.0; 3]);
    site.quest.goals = goals.iter().map(|&goal| goal.into()).collect();
    site.quest.survey = true;
    let mut hall = block([-5.0, -4.0, -3.0], [5.0, 4.0, 4.0]);
    hall.triangles.iter_mut().for_each(|face| face.swap(1, 2));
    (site.with("hall", hall)).with_block("path", [-5.0, -1.0, -3.0], [5.0, 1.0, 0.0])
}

const NORTH_PIT: [f64; 3] = [0.0, 2.5, -3.0];
const SOUTH_PIT: [f64; 3] = [0.0, -2.5, -3.0];
const FAR_END: [f64; 3] = [4.0, 0.0, 0.0];

#[test]
fn goals_in_two_pits_cannot_be_reached_on_one_walk() {
    assert!(causeway(&[NORTH_PIT]).passes() && causeway(&[SOUTH_PIT]).passes());
    let miss = causeway(&[NORTH_PIT, SOUTH_PIT]).explore().miss.unwrap();
    assert_eq!((miss.goal, miss.is_reachable_alone), (1, true));
}

#[test]
fn a_goal_past_a_one_way_drop_is_left_for_last() {
    let exploration = causeway(&[NORTH_PIT, FAR_END]).explore();
    let order: Vec<_> = exploration.arrivals.iter().map(|at| at.goal).collect();
    assert_eq!((order, exploration.miss), (vec![1, 0], None));
}

#[test]
fn a_pit_beside_the_way_is_a_trap_until_it_has_stairs() {
    let exploration = causeway(&[FAR_END]).explore();
    assert_eq!((&exploration.miss, exploration.falls.len()), (&None, 0));
    assert!(exploration.traps.len() > 100);
    assert!(exploration.traps.iter().all(|trap| trap.z == -3.0));

    let stairs = (1..=12).fold(causeway(&[FAR_END]), |site, stair| {
        let [x, z] = [0.3, 0.25].map(|size| size * f64::from(stair));
        site.with_block("stair", [x, -4.0, -3.0], [5.0, 4.0, z - 3.0])
    });
    assert_eq!(stairs.explore().traps, []);
}

#[test]
fn a_squeeze_between_things_on_level_ground_is_never_a_trap() {
    // Posts of many widths, which leave gaps of about the capsule's own. In layout 98 the search
    // gets through one that it cannot find from the other side.
    for layout in 80..110 {
        let mut hall = block([-3.0, -3.0, 0.0], [3.0, 3.0, 3.0]);
        hall.triangles.iter_mut().for_each(|face| face.swap(1, 2));
        let mut site = Site::new([-2.69, -2.69, 0.0], [-2.69, -2.69, 0.0]).with("hall", hall);
        for post in 0..25 {
            let share = |rate: f64| (f64::from(layout * 25 + post) * rate).fract();
            let x = f64::from(post % 5) - 2.0 + 0.25 * share(0.755);
            let y = f64::from(post / 5) - 2.0 + 0.25 * share(0.57);
            let side = 0.25 + 0.25 * share(0.618);
            let post = Site::new([0.0; 3], [0.0; 3])
                .with_block(
                    "post",
                    [-side / 2.0, -side / 2.0, 0.0],
                    [side / 2.0, side / 2.0, 2.0],
                )
                .placed(90.0 * share(0.414), [x, y, 0.0]);
            site.model.parts.extend(post.model.parts);
        }
        site.quest.survey = true;
        let exploration = site.placed(f64::from(layout) * 7.0, [0.0; 3]).explore();
        assert_eq!(
            (exploration.miss, exploration.traps),
            (None, vec![]),
            "{layout}"
        );
    }
}

#[test]
fn a_hollow_is_a_trap_once_it_is_deeper_than_a_step() {
    for (radius, step_height) in [(0.3, 0.3), (0.3, 0.05), (0.8, 0.1)] {
        let has_trap = |depth: f64| {
            let floor = [-5.0, -4.0, -3.0];
            let mut site = causeway(&[FAR_END]).with_block("bed", floor, [5.0, 4.0, -depth]);
            (site.explorer.radius, site.explorer.step_height) = (radius, step_height);
            !site.explore().traps.is_empty()
        };
        assert!(!has_trap(step_height - 0.005) && has_trap(step_height + 0.005));
    }
}

#[test]
fn an_open_edge_is_a_fall_and_not_a_trap() {
    let mut site = Site::yard(0.0);
    site.quest.survey = true;
    let exploration = site.explore();
    assert_eq!(exploration.traps, []);
    assert!(exploration.falls.len() > 50);
    let is_by_edge = |fall: &DVec3| fall.x.abs() > 4.5 || fall.y.abs() > 1.5;
    assert!(exploration.falls.iter().all(is_by_edge));
}

#[test]
fn a_floor_above_a_floor_is_reached_by_its_ramp() {
    let mut site = Site::new([3.0, 0.0, 0.0], [3.0, 0.0, 2.5])
        .with_block("ground", [-8.0, -4.0, -1.0], [5.0, 4.0, 0.0])
        .with_block("upper floor", [0.0, -2.0, 2.3], [5.0, 2.0, 2.5]);
    assert!(!site.passes());
    site = site.with_ramp(-5.0, 5.0, 2.5, 1);
    assert_eq!(site.explore().path.last(), Some(&DVec3::new(3.0, 0.0, 2.5)));
}

#[test]
fn the_route_keeps_within_its_box_where_there_is_a_way() {
    let mut site = Site::new([-3.0, -1.0, 0.0], [3.0, -1.0, 0.0])
        .with_block("ditch", [-5.0, -2.0, -1.0], [5.0, 6.0, -0.25])
        .with_block("bank", [-5.0, -2.0, -1.0], [-1.0, 6.0, 0.0])
        .with_block("bank", [1.0, -2.0, -1.0], [5.0, 6.0, 0.0])
        .with_block("bridge", [-1.0, 4.0, -1.0], [1.0, 6.0, 0.0]);
    let lowest = |site: &Site| {
        site.explore()
            .path
            .iter()
            .fold(0.0, |low, feet| feet.z.min(low))
    };
    assert_eq!(lowest(&site), -0.25);
    site.quest.within.min.z = -0.1;
    assert!(site.passes() && lowest(&site) >= -0.1);
}

#[test]
fn a_y_up_model_gets_the_same_walk_in_its_own_axes() {
    let site = Site::yard(0.0).with_door(0.8, 0.3, 4.0);
    let turn = |point: DVec3| Up::Z.turn(Up::Y, point);
    let mut turned = site.clone();
    turned.model = turned.model.with_up(Up::Y);
    turned.quest.start = turn(site.quest.start);
    turned.quest.goals[0] = turn(site.quest.goals[0]);
    let expected: Vec<_> = site.explore().path.into_iter().map(turn).collect();
    assert_eq!(turned.explore().path, expected);
}

#[test]
fn bad_input_is_an_error() {
    let message = |change: fn(&mut Site)| {
        let mut site = Site::yard(0.0);
        change(&mut site);
        let level = seastack_explore::Level::new(&site.model);
        let result = level.and_then(|level| level.explore(&site.explorer, &site.quest));
        result.unwrap_err().to_string()
    };
    assert!(message(|site| site.quest.goals.clear()).contains("0 goals"));
    assert!(message(|site| site.explorer.radius = f64::NAN).contains("radius is NaN"));
    assert!(message(|site| site.explorer.height = 0.5).contains("from 0.6 to 100"));
    assert!(message(|site| site.quest.start.x = f64::INFINITY).contains("finite"));
    assert!(message(|site| site.model.parts.clear()).contains("no floor"));
    assert!(message(|site| site.model.parts[0].mesh.positions.truncate(3)).contains("\"floor\""));
}

#[test]
fn a_hurried_search_of_open_ground_keeps_to_a_strip() {
    let search = |metres: f64, hurry: bool| {
        let goal = [metres, 0.4 * metres, 0.0];
        let mut site = Site::new([0.0; 3], goal).with_block("floor", [-99.0; 3], [99.0, 99.0, 0.0]);
        site.quest.hurry = hurry;
        let found = site.explore();
        [found.places.len(), found.ticks()].map(|count| count as f64)
    };
    let [near, far, shortest] = [search(8.0, true), search(80.0, true), search(80.0, false)];
    assert!(
        far[0] < 11.0 * near[0] && far[0] < shortest[0] / 5.0,
        "{near:?} {far:?} {shortest:?}"
    );
    assert!(far[1] < 1.1 * shortest[1]);
}
