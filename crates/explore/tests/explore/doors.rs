//! Doors, keys, ladders and teleports.

use seastack_explore::glam::{DAffine3, DVec3};
use seastack_explore::mesh::{Node, Part};
use seastack_explore::{Deed, Door, ExploreError, Key, OffMeshLink};

use crate::site::{Site, block};

impl Site {
    /// A door for the keys called "key".
    fn with_lock(mut self, low: [f64; 3], high: [f64; 3], edit: impl Fn(&mut Door)) -> Self {
        let mut door = Door::new([self.model.parts.len()], "key");
        edit(&mut door);
        self.quest.doors.push(door);
        self.with_block("door", low, high)
    }

    /// One right across the yard, at `x`.
    fn with_gate(self, x: f64, edit: impl Fn(&mut Door)) -> Self {
        self.with_lock([x, -3.0, 0.0], [x + 0.2, 3.0, 3.0], edit)
    }

    fn with_key(mut self, at: [f64; 3]) -> Self {
        self.quest.keys.push(Key::new("key", at.into()));
        self
    }

    fn surveyed(mut self) -> Self {
        self.quest.survey = true;
        self
    }
}

fn spends(door: &mut Door) {
    door.uses_up_key = true;
}

#[test]
fn the_key_is_fetched_before_the_door_is_passed() {
    let site = Site::yard(0.0).with_gate(0.0, |_| {});
    let found = site.with_key([-4.5, -1.5, 1.0]).explore();
    assert_eq!(found.miss, None);
    let [(tick, Deed::Take { key: 0 })] = found.deeds[..] else {
        panic!("{:?}", found.deeds);
    };
    assert!(found.path[tick].distance(DVec3::new(-4.5, -1.5, 0.0)) < 0.45);
    assert!(found.path[..tick].iter().all(|at| at.x < -0.3));
}

#[test]
fn a_key_behind_its_own_door_is_named_however_near_it_is() {
    for x in [3.0, 0.21] {
        let site = Site::yard(0.0).with_gate(0.0, |_| {});
        let found = site.with_key([x, 0.0, 1.0]).explore();
        let miss = found.miss.unwrap();
        let locked = miss.locked.unwrap();
        assert_eq!(
            (locked.door, locked.key, locked.key_behind),
            (0, Some(0), Some(0))
        );
        assert!((-0.75..-0.29).contains(&miss.stopped.x), "{miss:?}");
        assert!(found.places.iter().all(|at| at.x < 0.0));
    }
}

#[test]
fn a_key_that_is_not_needed_is_left_lying() {
    let site = Site::yard(0.0).with_gate(4.5, |_| {});
    let found = site.with_key([-4.5, -1.5, 1.0]).explore();
    assert_eq!((found.miss, found.deeds), (None, vec![]));
}

#[test]
fn one_key_that_is_used_up_opens_one_door() {
    let site = Site::yard(0.0)
        .with_gate(0.0, spends)
        .with_gate(2.0, spends);
    let site = site.with_key([-2.0, 0.0, 0.0]);
    let locked = site.explore().miss.unwrap().locked.unwrap();
    assert_eq!((locked.door, locked.key), (1, None));
    assert_eq!(site.with_key([1.0, 1.0, 0.0]).explore().deeds.len(), 4);
}

#[test]
fn a_key_that_can_be_spent_on_the_wrong_door_is_a_trap() {
    let site = Site::yard(0.0)
        .with_gate(0.0, spends)
        .with_gate(-4.0, spends);
    let site = site.with_key([-2.0, 0.0, 0.0]).surveyed();
    let found = site.explore();
    assert_eq!(found.miss, None);
    let deeds = [Deed::Take { key: 0 }, Deed::Unlock { door: 1 }];
    assert_eq!(found.deeds_before_traps, deeds);
    assert_eq!(
        found.trapped_by.map(|it| (it.door, it.key)),
        Some((0, None))
    );
    assert_eq!(site.with_key([-4.6, 0.0, 0.0]).explore().traps, []);
}

#[test]
fn a_drop_before_the_key_is_a_trap() {
    let mut site = Site::yard(0.0).with_gate(1.0, |_| {}).surveyed();
    site = site.with_block("loft", [-5.0, -2.0, 0.0], [-2.0, 2.0, 1.0]);
    site.quest.start.z = 1.0;
    let found = site.clone().with_key([-4.5, 0.0, 1.0]).explore();
    assert_eq!((&found.miss, found.deeds_before_traps), (&None, vec![]));
    assert!(!found.traps.is_empty() && found.traps.iter().all(|at| at.z < 0.9 && at.x < 1.0));
    assert_eq!(found.trapped_by.unwrap().key, Some(0));
    assert_eq!(site.with_key([0.0, 0.0, 0.0]).explore().traps, []);
}

#[test]
fn a_one_way_door_is_passed_one_way_at_any_angle() {
    for degrees in [0.0, 30.0, 135.0] {
        let (sin, cos) = libm::sincos(f64::to_radians(degrees));
        let passes = |sign: f64| {
            let way = Some(DVec3::new(cos, sin, 0.0) * sign);
            let site = Site::yard(0.0).with_gate(0.0, |it| (it.key, it.one_way) = (None, way));
            site.placed(degrees, [0.0; 3]).passes()
        };
        assert_eq!([1.0, -1.0].map(passes), [true, false], "{degrees}");
    }
}

#[test]
fn a_floor_that_is_a_door_bears_until_its_key_is_taken() {
    let site = Site::new([-3.0, 0.0, 0.0], [3.0, 0.0, 0.0])
        .with_block("near", [-5.0, -1.0, -0.5], [-1.0, 1.0, 0.0])
        .with_block("far", [1.0, -1.0, -0.5], [5.0, 1.0, 0.0])
        .with_lock([-1.0, -1.0, -0.2], [1.0, 1.0, 0.0], |_| {})
        .with_key([-4.0, 0.0, 0.0]);
    let found = site.clone().surveyed().explore();
    assert_eq!((found.miss, found.deeds), (None, vec![]));
    assert_eq!(found.deeds_before_traps, [Deed::Take { key: 0 }]);

    let mut cellar = site.with_block("cellar", [-5.0, -1.0, -4.0], [5.0, 1.0, -3.0]);
    cellar = cellar.with_block("wall", [-6.0, -1.1, -4.0], [6.0, -1.0, 3.0]);
    cellar.quest.goals[0].z = -3.0;
    assert_eq!(cellar.explore().deeds.len(), 1);
}

#[test]
fn a_ladder_leads_both_ways_but_not_through_a_shut_hatch() {
    let mut site = Site::yard(3.0).with_block("loft", [2.0, -2.0, 2.8], [5.0, 2.0, 3.0]);
    assert!(!site.passes());
    let ends = [DVec3::new(1.5, 0.0, 0.0), DVec3::new(2.5, 0.0, 3.0)];
    site.quest.links.push(OffMeshLink::Ladder(ends));
    let path = site.explore().path;
    // Three metres, at half of four metres a second.
    let climbing = path.iter().filter(|at| 0.0 < at.z && at.z < 3.0).count();
    assert!((88..=91).contains(&climbing), "{climbing}");

    let hatch = site.with_lock([0.5, -1.0, 2.8], [2.0, 1.0, 3.0], |_| {});
    assert!(hatch.explore().miss.unwrap().locked.is_some());
    assert!(hatch.with_key([-4.0, 0.0, 0.0]).passes());
}

#[test]
fn a_teleport_leads_one_way() {
    let walled = Site::yard(0.0).with_door(0.0, 0.2, 4.0);
    let pads = [DVec3::X * -2.0, DVec3::X * 2.0];
    let with = |ends| {
        let mut site = walled.clone();
        site.quest.links.push(OffMeshLink::Teleport(ends));
        site.try_explore()
    };
    let path = with(pads).unwrap().path;
    assert_eq!(
        path.windows(2)
            .filter(|at| at[0].distance(at[1]) > 0.1)
            .count(),
        1
    );
    assert!(with([pads[1], pads[0]]).unwrap().miss.is_some());
    let at = DVec3::X * 50.0;
    assert_eq!(with([pads[0], at]), Err(ExploreError::NoLanding { at }));
}

#[test]
fn tagged_parts_that_touch_are_one_door() {
    let mut model = Site::yard(0.0).model;
    for (x, key) in [(0.0, "red"), (1.1, "red"), (2.2, "blue"), (9.0, "red")] {
        let mut part = Part::new("leaf", block([x, 0.0, 0.0], [x + 1.0, 2.0, 0.1]));
        part.tags.set("lock", key);
        model.parts.push(part);
    }
    let doors = Door::tagged(&model).unwrap();
    let parts = Vec::from_iter(doors.iter().map(|door| &door.parts[..]));
    assert_eq!(parts, [&[1, 2][..], &[3], &[4]]);

    model.parts[4].tags.set("one_way_from", "Hall");
    let refusal = Door::tagged(&model).unwrap_err().to_string();
    assert!(
        refusal.contains("\"leaf\" has one_way_from = \"Hall\""),
        "{refusal}"
    );
    for at in [DVec3::new(6.0, 0.0, 0.5), DVec3::new(9.0, 0.0, -7.0)] {
        model
            .nodes
            .push(Node::new("Hall", DAffine3::from_translation(at)));
    }
    assert_eq!(Door::tagged(&model).unwrap()[2].one_way, Some(DVec3::NEG_Z));
}

#[test]
fn doors_that_do_not_fit_the_level_are_refused() {
    let refusal = |edit: fn(&mut Door)| {
        let site = Site::yard(0.0).with_gate(0.0, |_| {}).with_gate(2.0, edit);
        site.try_explore().unwrap_err().to_string()
    };
    assert!(refusal(|door| door.parts = vec![9]).contains("that the level has not"));
    assert!(refusal(|door| door.parts = vec![1]).contains("shares a part"));
    assert!(refusal(|door| door.one_way = Some(DVec3::ZERO)).contains("no direction"));
}

#[test]
fn many_keys_that_can_be_taken_in_any_order_are_surveyed() {
    let mut site = Site::yard(0.0).with_gate(2.0, |_| {}).surveyed();
    for at in 0..30 {
        let place = DVec3::new(-4.5 + 0.2 * f64::from(at), 0.0, 0.0);
        site.quest.keys.push(Key::new(format!("key {at}"), place));
        site = site.with_key(place.into());
    }
    let found = site.explore();
    assert_eq!((found.deeds.len(), found.traps), (1, vec![]));
}

#[test]
fn a_ladder_that_ends_in_the_air_is_refused() {
    let (mut site, at) = (Site::yard(0.0), DVec3::Z * 3.0);
    site.quest
        .links
        .push(OffMeshLink::Ladder([DVec3::ZERO, at]));
    assert_eq!(site.try_explore(), Err(ExploreError::NoLanding { at }));
}
