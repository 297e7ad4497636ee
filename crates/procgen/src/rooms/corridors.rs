//! Choosing and digging the corridors.
//!
//! Rooms are far enough apart for a corridor to run all round each, wherever the edge of the map
//! allows. So rooms whose territories meet can always be joined without crossing a third.

use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;

use seastack_grid::{Grid2, Touch};

use super::{Corridor, Dungeon, Room};
use crate::Stream;
use crate::territory::{Claim, is_interior, spanning_tree, spread};

// What a route pays. The figures only rank routes, and are chosen for their looks.

/// For a cell of a corridor that is already there, so that near corridors merge.
const WALK_COST: u32 = 2;
const DIG_COST: u32 = 4;
/// More for digging alongside a corridor, which would make it two cells wide.
const WIDEN_COST: u32 = 6;
const TURN_COST: u32 = 7;
/// For each cell that a door lies from the middle of its wall.
const OFF_CENTRE_COST: u32 = 5;

type Cell = [u32; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    /// May be dug.
    Rock,
    /// The rim of the map, or a room's wall.
    Wall,
    Room,
    Door,
    Corridor,
}

/// A cell, and the axis along which a route came into it.
type Step = (Cell, usize);

/// A place for a door, and the step out of it.
struct Doorway {
    door: Cell,
    outside: Step,
    cost: u32,
}

pub(super) struct Site {
    ground: Grid2<Ground>,
    rooms: Vec<Room>,
}

impl Site {
    pub fn new(size: [u32; 2], rooms: Vec<Room>) -> Self {
        let mut ground = Grid2::from_fn(size, |cell| match is_interior(cell, size) {
            true => Ground::Rock,
            false => Ground::Wall,
        });
        for room in &rooms {
            room.cells(1).for_each(|cell| ground[cell] = Ground::Wall);
            room.cells(0).for_each(|cell| ground[cell] = Ground::Room);
        }
        Self { ground, rooms }
    }

    pub fn connect(mut self, loops: u32, mut stream: Stream) -> Dungeon {
        let mut claims = Grid2::filled(self.ground.size(), None);
        for (part, room) in (0..).zip(&self.rooms) {
            room.cells(1)
                .for_each(|cell| claims[cell] = Some(Claim { part, steps: 0 }));
        }
        let meetings = spread(&mut claims, |cell| self.is_open(cell));
        let (tree, mut spare) = spanning_tree(self.rooms.len(), meetings);
        stream.shuffle(&mut spare);

        let mut corridors = Vec::new();
        let wanted = tree.len().saturating_add(loops as usize);
        for meeting in tree.iter().chain(&spare) {
            if corridors.len() == wanted {
                break;
            }
            let rooms = meeting.parts.map(|room| room as usize);
            let path = self.route(rooms);
            // Once all is joined, a route that digs nothing adds no loop.
            if corridors.len() < tree.len() || path.iter().any(|&cell| !self.is_floor(cell)) {
                path.iter()
                    .for_each(|&cell| self.ground[cell] = Ground::Corridor);
                self.ground[path[0]] = Ground::Door;
                self.ground[path[path.len() - 1]] = Ground::Door;
                corridors.push(Corridor { rooms, path });
            }
        }

        let ends = |corridor: &Corridor| [corridor.path[0], corridor.path[corridor.path.len() - 1]];
        let mut doors: Vec<_> = corridors.iter().flat_map(ends).collect();
        doors.sort_unstable();
        doors.dedup();
        Dungeon {
            floor: Grid2::from_fn(self.ground.size(), |cell| self.is_floor(cell)),
            rooms: self.rooms,
            corridors,
            doors,
        }
    }

    fn is_floor(&self, cell: Cell) -> bool {
        !matches!(self.ground[cell], Ground::Rock | Ground::Wall)
    }

    /// Whether a corridor may run through `cell`.
    fn is_open(&self, cell: Cell) -> bool {
        matches!(self.ground.get(cell), Some(Ground::Rock | Ground::Corridor))
    }

    fn is_beside(&self, cell: Cell, kind: Ground) -> bool {
        let mut neighbours = self.ground.neighbours(cell, Touch::Faces);
        neighbours.any(|next| self.ground[next] == kind)
    }

    fn cost(&self, cell: Cell) -> u32 {
        match self.ground[cell] {
            Ground::Corridor => WALK_COST,
            _ if self.is_beside(cell, Ground::Corridor) => DIG_COST + WIDEN_COST,
            _ => DIG_COST,
        }
    }

    fn doorways(&self, room: &Room) -> Vec<Doorway> {
        let mut doorways = Vec::new();
        for (axis, along) in [(0, 1), (1, 0)] {
            let walls = [
                (room.corner[axis] - 1, -1),
                (room.corner[axis] + room.size[axis], 1),
            ];
            for (wall, outward) in walls {
                for place in room.corner[along]..room.corner[along] + room.size[along] {
                    let (mut door, mut outside) = ([place; 2], [place; 2]);
                    door[axis] = wall;
                    outside[axis] = wall.wrapping_add_signed(outward);
                    if self.is_open(outside) && !self.is_beside(door, Ground::Door) {
                        let cost = match self.ground[door] {
                            Ground::Door => 0,
                            _ => DIG_COST + OFF_CENTRE_COST * place.abs_diff(room.centre()[along]),
                        };
                        doorways.push(Doorway {
                            door,
                            outside: (outside, axis),
                            cost,
                        });
                    }
                }
            }
        }
        doorways
    }

    /// The cheapest way from a door of one room to a door of the other, by A*.
    fn route(&self, rooms: [usize; 2]) -> Vec<Cell> {
        let [from, to] = rooms.map(|room| self.rooms[room]);
        let exits = self.doorways(&to).into_iter();
        let exits: BTreeMap<_, _> = exits.map(|exit| (exit.outside.0, exit)).collect();
        let least_left = |cell: Cell| {
            let gap = |axis: usize| {
                let nearest =
                    cell[axis].clamp(to.corner[axis], to.corner[axis] + to.size[axis] - 1);
                cell[axis].abs_diff(nearest)
            };
            WALK_COST * (gap(0) + gap(1) - 1)
        };

        let mut came_from: BTreeMap<Step, Step> = BTreeMap::new();
        let mut queue = BinaryHeap::new();
        let offer = |queue: &mut BinaryHeap<_>, step: Step, before: Step, spent: u32| {
            let spent = spent + self.cost(step.0);
            queue.push(Reverse((spent + least_left(step.0), spent, step, before)));
        };
        for entry in self.doorways(&from) {
            offer(&mut queue, entry.outside, (entry.door, 0), entry.cost);
        }
        loop {
            let Reverse((_, spent, step, before)) = queue.pop().expect("the rooms are neighbours");
            if came_from.contains_key(&step) {
                continue;
            }
            came_from.insert(step, before);
            let (cell, axis) = step;
            if !self.is_open(cell) {
                let steps = core::iter::successors(Some(step), |step| came_from.get(step).copied());
                let mut path: Vec<_> = steps.map(|(cell, _)| cell).collect();
                path.reverse();
                return path;
            }

            let turned = |next_axis| spent + if next_axis == axis { 0 } else { TURN_COST };
            if let Some(exit) = exits.get(&cell) {
                offer(
                    &mut queue,
                    (exit.door, 0),
                    step,
                    turned(exit.outside.1) + exit.cost,
                );
            }
            for next in self.ground.neighbours(cell, Touch::Faces) {
                let next_axis = usize::from(next[0] == cell[0]);
                if self.is_open(next) && !came_from.contains_key(&(next, next_axis)) {
                    offer(&mut queue, (next, next_axis), step, turned(next_axis));
                }
            }
        }
    }
}
