//! Small levels of rooms, keys and doors, against a search of every state of their plans.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seastack_explore::glam::DVec3;
use seastack_explore::{Deed, Door, Key};

use crate::site::Site;

const ROOMS: usize = 6;
/// Metres along a room. They stand in two rows of three.
const SIDE: f64 = 2.4;
const NEIGHBOURS: [[usize; 2]; 7] = [[0, 1], [1, 2], [3, 4], [4, 5], [0, 3], [1, 4], [2, 5]];
const NAMES: [&str; 2] = ["red", "blue"];

#[derive(Clone, Copy, Debug)]
enum Wall {
    Solid,
    Open,
    /// `from` is the one of its two rooms that it can be passed from, if not both.
    Door {
        key: Option<usize>,
        spends: bool,
        from: Option<usize>,
    },
}

#[derive(Clone, Debug)]
struct Plan {
    walls: Vec<Wall>,
    /// The name and the room of each.
    keys: Vec<(usize, usize)>,
    goals: Vec<usize>,
}

fn plan() -> impl Strategy<Value = Plan> {
    let door = |key, spends, from| Wall::Door { key, spends, from };
    let wall = prop_oneof![
        1 => Just(Wall::Solid),
        2 => Just(Wall::Open),
        5 => (0..2_usize, any::<bool>(), prop::option::weighted(0.15, 0..2_usize))
            .prop_map(move |(key, spends, from)| door(Some(key), spends, from)),
        1 => (0..2_usize).prop_map(move |from| door(None, false, Some(from))),
    ];
    let keys = vec((0..2_usize, 0..ROOMS), 2..5);
    (vec(wall, NEIGHBOURS.len()), keys, vec(1..ROOMS, 1..3)).prop_map(|(walls, keys, goals)| Plan {
        walls,
        keys,
        goals,
    })
}

/// A room, and a bit for each key that is taken, wall that is unlocked and goal that is reached.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    room: usize,
    taken: u32,
    unlocked: u32,
    reached: u32,
}

fn middle(room: usize) -> DVec3 {
    DVec3::new((room % 3) as f64, (room / 3) as f64, 0.0) * SIDE
}

fn room_at(point: DVec3) -> usize {
    let [x, y, _] = (point / SIDE).round().to_array();
    y as usize * 3 + x as usize
}

impl Plan {
    fn site(&self) -> Site {
        let mut site = Site::new([0.0; 3], [0.0; 3]);
        let half = SIDE / 2.0;
        let slab = |site: Site, at: DVec3, reach: DVec3| {
            site.with_block("", (at - reach).into(), (at + reach).into())
        };
        let centre = DVec3::new(SIDE, half, 0.0);
        site = slab(site, centre - DVec3::Z, DVec3::new(9.0, 9.0, 1.0));
        for sign in [-1.0, 1.0] {
            site = slab(
                site,
                centre + DVec3::X * 3.0 * half * sign,
                DVec3::new(0.05, 9.0, 3.0),
            );
            site = slab(
                site,
                centre + DVec3::Y * SIDE * sign,
                DVec3::new(9.0, 0.05, 3.0),
            );
        }
        for (wall, [a, b]) in self.walls.iter().zip(NEIGHBOURS) {
            let (at, way) = (
                middle(a).midpoint(middle(b)),
                (middle(b) - middle(a)) / SIDE,
            );
            let along = DVec3::new(way.y, way.x, 0.0);
            let reach = |length: f64| along * length + way * 0.05 + DVec3::Z * 3.0;
            for sign in [-1.0, 1.0] {
                site = slab(site, at + along * (half - 0.35) * sign, reach(0.35));
            }
            if let Wall::Door { key, spends, from } = *wall {
                let mut door = Door::new([site.model.parts.len()], "");
                (door.key, door.uses_up_key) = (key.map(|key| NAMES[key].into()), spends);
                door.one_way = from.map(|from| [way, -way][from]);
                site.quest.doors.push(door);
            }
            if !matches!(wall, Wall::Open) {
                site = slab(site, at, reach(0.5));
            }
        }
        let key = |&(name, room): &(usize, usize)| Key::new(NAMES[name], middle(room) + 0.3);
        site.quest.keys = self.keys.iter().map(key).collect();
        site.quest.goals = self.goals.iter().copied().map(middle).collect();
        site.quest.survey = true;
        site
    }

    fn held(&self, state: State, name: usize) -> [usize; 2] {
        let taken = (0..self.keys.len())
            .filter(|&at| state.taken >> at & 1 == 1 && self.keys[at].0 == name);
        let is_spent = |&at: &usize| {
            state.unlocked >> at & 1 == 1
                && matches!(self.walls[at], Wall::Door { key, .. } if key == Some(name))
        };
        [
            taken.count(),
            (0..self.walls.len()).filter(is_spent).count(),
        ]
    }

    fn next(&self, state: State) -> Vec<State> {
        let mut next = Vec::new();
        for at in (0..self.keys.len()).filter(|&at| self.keys[at].1 == state.room) {
            let taken = state.taken | 1 << at;
            next.push(State { taken, ..state });
        }
        for at in (0..self.goals.len()).filter(|&at| self.goals[at] == state.room) {
            let reached = state.reached | 1 << at;
            next.push(State { reached, ..state });
        }
        for (at, rooms) in NEIGHBOURS.iter().enumerate() {
            let Some(side) = rooms.iter().position(|&room| room == state.room) else {
                continue;
            };
            let passes = match self.walls[at] {
                Wall::Solid => false,
                Wall::Open => true,
                Wall::Door { key, spends, from } => {
                    let [taken, spent] = key.map_or([1, 0], |name| self.held(state, name));
                    if spends && taken > spent {
                        let unlocked = state.unlocked | 1 << at;
                        next.push(State { unlocked, ..state });
                    }
                    let is_open = if spends {
                        state.unlocked >> at & 1 == 1
                    } else {
                        taken > 0
                    };
                    is_open && from.is_none_or(|from| from == side)
                }
            };
            let room = rooms[1 - side];
            next.extend(passes.then_some(State { room, ..state }));
        }
        next
    }

    fn states_from(&self, start: State) -> BTreeSet<State> {
        let (mut seen, mut waiting) = (BTreeSet::from([start]), vec![start]);
        while let Some(state) = waiting.pop() {
            waiting.extend(
                self.next(state)
                    .into_iter()
                    .filter(|&next| seen.insert(next)),
            );
        }
        seen
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn verdicts_and_traps_are_those_of_brute_force(plan in plan()) {
        let site = plan.site();
        let (found, states) = (site.explore(), plan.states_from(State::default()));
        let is_won = |state: &State| state.reached.count_ones() as usize == plan.goals.len();
        prop_assert_eq!(found.miss.is_none(), states.iter().any(is_won));
        let rooms = BTreeSet::from_iter(found.places.iter().copied().map(room_at));
        prop_assert_eq!(rooms, states.iter().map(|state| state.room).collect());

        if found.miss.is_none() {
            let last = plan.goals[found.arrivals.last().unwrap().goal];
            let is_stuck = |&state: &State| plan.states_from(state).iter().all(|it| it.room != last);
            prop_assert_eq!(!found.traps.is_empty(), states.iter().any(is_stuck));
        }

        // The walk itself keeps to the plan's rules.
        let doors = Vec::from_iter((0..NEIGHBOURS.len()).filter(|&at| matches!(plan.walls[at], Wall::Door { .. })));
        let mut state = State::default();
        for (tick, &feet) in found.path.iter().enumerate() {
            // It has not left a room until it is clear of the wall.
            let is_within = (feet - middle(room_at(feet))).abs().max_element() < SIDE / 2.0 - 0.34;
            let room = if is_within { room_at(feet) } else { state.room };
            let mut steps = vec![State { room, ..state }];
            for (_, deed) in found.deeds.iter().filter(|deed| deed.0 == tick) {
                let mut after = steps[steps.len() - 1];
                match *deed {
                    Deed::Take { key } => after.taken |= 1 << key,
                    Deed::Unlock { door } => after.unlocked |= 1 << doors[door],
                    _ => unreachable!(),
                }
                steps.push(after);
            }
            for step in steps {
                prop_assert!(step == state || plan.next(state).contains(&step), "tick {}", tick);
                state = step;
            }
        }
    }
}
