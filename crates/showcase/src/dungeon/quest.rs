//! The order in which rooms are visited, and the locks that hold a player to it.
//!
//! Rooms are put in an order in which each can be reached through those before it, and that order
//! is cut into stages. Every doorway into a later stage gets a gate, and its key lies in the stage
//! just before. So no key is behind its gate, no loop leads round one, and each key is needed.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use seastack_grid::{Touch, UnionFind};
use seastack_mesh::Groups;

use super::site::{Doorway, Ground, Site};

pub(super) struct Quest {
    /// All rooms, from the start to the goal.
    pub order: Vec<usize>,
    /// For each lock, the room of its key.
    pub key_rooms: Vec<usize>,
    /// For each doorway, the lock of its gate.
    pub gates: Vec<Option<usize>>,
}

/// Which rooms one can walk between without passing a third.
struct Network {
    /// For each doorway, the system of passages and stairs outside it.
    systems: Vec<u32>,
    of_room: Groups<u32>,
    rooms_of: Groups<usize>,
}

impl Network {
    fn new(site: &Site) -> Self {
        let is_passage = |ground: &Ground| *ground == Ground::Passage;
        let floors = site.floors.iter();
        let regions = Vec::from_iter(floors.map(|it| it.regions(Touch::Faces, is_passage)));
        let most = regions.iter().map(|it| it.sizes().len()).max().unwrap_or(0);
        let number = |floor: usize, cell| {
            (floor * most) as u32 + regions[floor].labels()[cell].unwrap_or_default()
        };
        let count = most * regions.len();
        let mut joined = UnionFind::new(count);
        for stairs in &site.stairs {
            let [top, foot] = [0, 1].map(|end| number(stairs.floor + end, stairs.ends[end]));
            joined.union(top, foot);
        }
        let system = |it: &Doorway| joined.find(number(site.rooms[it.room].0, it.outside));
        let systems = Vec::from_iter(site.doorways.iter().map(system));
        let pairs = site.doorways.iter().zip(systems.iter().copied());
        Self {
            of_room: Groups::new(
                site.rooms.len(),
                pairs
                    .clone()
                    .map(|(door, system)| (door.room as u32, system)),
            ),
            rooms_of: Groups::new(count, pairs.map(|(door, system)| (system, door.room))),
            systems,
        }
    }

    fn neighbours(&self, room: usize) -> impl Iterator<Item = usize> {
        let systems = self.of_room.get(room as u32).iter();
        systems
            .flat_map(|&system| self.rooms_of.get(system))
            .copied()
    }

    /// For each of so many `rooms`, the fewest passages between it and `start`.
    fn hops(&self, rooms: usize, start: usize) -> Vec<usize> {
        let (mut hops, mut queue) = (vec![usize::MAX; rooms], VecDeque::from([start]));
        hops[start] = 0;
        while let Some(room) = queue.pop_front() {
            for next in self.neighbours(room) {
                if hops[next] == usize::MAX {
                    hops[next] = hops[room] + 1;
                    queue.push_back(next);
                }
            }
        }
        hops
    }
}

impl Quest {
    /// `site` must have more rooms than `locks`.
    pub fn new(site: &Site, locks: usize) -> Self {
        let (network, count) = (Network::new(site), site.rooms.len());
        let floor_of = |room: usize| site.rooms[room].0;
        // No room is reached only through the one that is farthest away.
        let farthest = |from: usize, floor: usize| {
            let hops = network.hops(count, from);
            let rooms = (0..count).filter(|&room| floor_of(room) == floor);
            rooms.max_by_key(|&room| hops[room]).unwrap_or(from)
        };
        let start = farthest(count - 1, 0);
        let goal = farthest(start, site.floors.len() - 1);

        // Side ways come first, which leaves few doorways between what is done and what is not.
        let to_goal = network.hops(count, goal);
        let rank = |room: usize| (Reverse(floor_of(room)), to_goal[room], room);
        let (mut order, mut is_known) = (Vec::new(), vec![false; count]);
        (is_known[start], is_known[goal]) = (true, true);
        let mut waiting = BinaryHeap::from([rank(start)]);
        while let Some((.., room)) = waiting.pop() {
            order.push(room);
            let next = network.neighbours(room);
            let new = next.filter(|&next| !std::mem::replace(&mut is_known[next], true));
            waiting.extend(new.map(rank));
        }
        order.push(goal);

        let mut stages = vec![0; count];
        for (place, &room) in order.iter().enumerate() {
            stages[room] = place * (locks + 1) / count;
        }
        let key_room = |lock: usize| {
            let rooms = order.iter().copied().filter(|&room| stages[room] == lock);
            let remotest = rooms.max_by_key(|&room| (room != start, to_goal[room]));
            remotest.unwrap_or(start)
        };
        let gate = |(door, &system): (&Doorway, &u32)| {
            let outside = network.rooms_of.get(system).iter().map(|&it| stages[it]);
            (outside.min() < Some(stages[door.room])).then(|| stages[door.room] - 1)
        };
        Self {
            key_rooms: (0..locks).map(key_room).collect(),
            gates: site
                .doorways
                .iter()
                .zip(&network.systems)
                .map(gate)
                .collect(),
            order,
        }
    }
}
