//! The floors as grids of cells, and the stairs that join them.

use seastack_grid::{Grid2, Touch};
use seastack_mesh::glam::{DVec2, UVec2};
use seastack_procgen::Room;

use super::recipe::{Layout, STAIRWELL};
use super::{CELL, Cell};

/// Cells along a flight of stairs.
pub(super) const FLIGHT: u32 = 6;
pub(super) const HEADINGS: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Rock,
    /// An index into [`Site::rooms`].
    Room(usize),
    Passage,
    Stairs,
}

/// A flight that leads down to the next floor.
pub(super) struct Stairs {
    pub floor: usize,
    /// The landings at its top and at its foot.
    pub ends: [Cell; 2],
}

/// A gap in the wall of a room.
#[derive(Clone, Copy)]
pub(super) struct Doorway {
    pub room: usize,
    /// The cell of passage, and the cell of the room next to it.
    pub outside: Cell,
    pub inside: Cell,
}

pub(super) struct Site {
    /// From the top one down.
    pub floors: Vec<Grid2<Ground>>,
    /// Each after its floor.
    pub rooms: Vec<(usize, Room)>,
    pub stairs: Vec<Stairs>,
    pub doorways: Vec<Doorway>,
}

/// The middle of a cell, in metres.
pub(super) fn middle(cell: Cell) -> DVec2 {
    (UVec2::from(cell).as_dvec2() + 0.5) * f64::from(CELL)
}

/// The cell that `place` is in. One that is off the map is in no grid.
pub(super) fn cell_at(place: DVec2) -> Cell {
    let cell = (place / f64::from(CELL)).floor().as_ivec2();
    cell.as_uvec2().to_array()
}

/// The low and the high corner of a room, in metres.
pub(super) fn corners(room: &Room) -> [DVec2; 2] {
    let (corner, size) = (UVec2::from(room.corner), UVec2::from(room.size));
    [corner, corner + size].map(|cell| (cell * CELL).as_dvec2())
}

pub(super) fn centre(room: &Room) -> DVec2 {
    let [low, high] = corners(room);
    low.midpoint(high)
}

pub(super) fn cells(room: &Room) -> impl Iterator<Item = Cell> + use<> {
    let ([x, y], [width, depth]) = (room.corner, room.size);
    (y..y + depth).flat_map(move |y| (x..x + width).map(move |x| [x, y]))
}

impl Doorway {
    /// The middle of the opening, in the face of the room's wall.
    pub fn place(&self) -> DVec2 {
        middle(self.outside).midpoint(middle(self.inside))
    }

    /// A unit vector into the room.
    pub fn inward(&self) -> DVec2 {
        (middle(self.inside) - middle(self.outside)).normalize()
    }
}

impl Site {
    pub fn new(layout: &Layout) -> Self {
        let mut site = Self {
            floors: Vec::new(),
            rooms: Vec::new(),
            stairs: Vec::new(),
            doorways: Vec::new(),
        };
        for (floor, dug) in layout.floors.iter().enumerate() {
            let mut grid = Grid2::from_fn([layout.side; 2], |[x, y]| {
                match dug.floor.get([x.wrapping_sub(layout.inset), y]) {
                    Some(true) => Ground::Passage,
                    _ => Ground::Rock,
                }
            });
            for mut room in dug.rooms.iter().copied() {
                room.corner[0] += layout.inset;
                cells(&room).for_each(|cell| grid[cell] = Ground::Room(site.rooms.len()));
                site.rooms.push((floor, room));
            }
            site.floors.push(grid);
        }
        (1..site.floors.len()).for_each(|below| site.add_stairs(below - 1));

        for (room, (floor, area)) in site.rooms.iter().enumerate() {
            let grid = &site.floors[*floor];
            for inside in cells(area) {
                let around = grid.neighbours(inside, Touch::Faces);
                let doors = around.filter(|&next| grid[next] == Ground::Passage);
                site.doorways.extend(doors.map(|outside| Doorway {
                    room,
                    outside,
                    inside,
                }));
            }
        }
        site
    }

    pub fn ground(&self, floor: usize, place: DVec2) -> Ground {
        *self.floors[floor]
            .get(cell_at(place))
            .unwrap_or(&Ground::Rock)
    }

    pub fn doorways_of(&self, room: usize) -> &[Doorway] {
        let start = |room| self.doorways.partition_point(|it| it.room < room);
        &self.doorways[start(room)..start(room + 1)]
    }

    /// Builds a flight down from `floor`, at the west or the east edge, by the room nearest to that.
    fn add_stairs(&mut self, floor: usize) {
        let side = self.floors[floor].size()[0];
        // Counts columns from that edge.
        let column = |x: u32| {
            if floor.is_multiple_of(2) {
                x
            } else {
                side - 1 - x
            }
        };
        let rooms = self.rooms.iter().filter(|room| room.0 == floor);
        let centres = rooms.map(|room| room.1.centre());
        let top = centres
            .min_by_key(|&[x, _]| column(x))
            .map_or(1, |it| it[1]);
        let foot = if top < side / 2 {
            top + FLIGHT + 1
        } else {
            top - FLIGHT - 1
        };
        for (floor, row) in [(floor, top), (floor + 1, foot)] {
            self.dig(floor, [column(STAIRWELL - 1), row]);
            let grid = &mut self.floors[floor];
            (0..STAIRWELL).for_each(|x| grid[[column(x), row]] = Ground::Passage);
            (top.min(foot) + 1..top.max(foot)).for_each(|y| grid[[column(0), y]] = Ground::Stairs);
        }
        let ends = [top, foot].map(|row| [column(0), row]);
        self.stairs.push(Stairs { floor, ends });
    }

    /// Digs from `start` to the nearest passage, or through the middle of the nearest bare wall.
    fn dig(&mut self, floor: usize, start: Cell) {
        let grid = &self.floors[floor];
        let side = grid.size()[0];
        let from_edge = |x: u32| x.min(side - 1 - x);
        let is_free = Grid2::from_fn(grid.size(), |cell| {
            let mut around = grid.neighbours(cell, Touch::Corners);
            from_edge(cell[0]) >= from_edge(start[0])
                && !around.any(|next| matches!(grid[next], Ground::Room(_)))
        });
        let steps = is_free.steps_from([start], Touch::Faces, |&is_free| is_free);

        // Where to dig to, and the last cell to dig there.
        let passages = grid.iter().filter(|it| *it.1 == Ground::Passage);
        let mut ends = Vec::from_iter(passages.map(|(cell, _)| [cell; 2]));
        for (_, room) in self.rooms.iter().filter(|room| room.0 == floor) {
            let inside = middle(room.centre());
            for heading in HEADINGS {
                let mut line = (1..).map(|step| inside + heading * f64::from(step * CELL));
                let wall = line.find(|&place| !room.contains(cell_at(place)));
                let (wall, step) = (wall.unwrap_or(inside), f64::from(CELL));
                let is_rock =
                    |by: f64| self.ground(floor, wall + heading.perp() * by * step) == Ground::Rock;
                if is_rock(-1.0) && is_rock(1.0) {
                    ends.push([wall + heading * step, wall].map(cell_at));
                }
            }
        }
        let reached = ends.into_iter().filter_map(|[cell, last]| {
            let steps = (*steps.get(cell)?)?;
            Some((steps, cell, last))
        });
        let (mut left, mut cell, last) = reached.min().unwrap_or((0, start, start));

        let grid = &mut self.floors[floor];
        grid[last] = Ground::Passage;
        while left > 0 {
            (grid[cell], left) = (Ground::Passage, left - 1);
            let mut around = steps.neighbours(cell, Touch::Faces);
            cell = around
                .find(|&next| steps[next] == Some(left))
                .unwrap_or(start);
        }
    }
}
