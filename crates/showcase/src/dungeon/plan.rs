//! Every choice that makes a dungeon, before there is any geometry.
//!
//! Rooms and corridors lie on a grid of cells, 2 m wide. Walls and caves lie on tiles of 1 m.

use seastack_grid::{Grid2, Touch};
use seastack_mesh::glam::{DVec2, UVec2};
use seastack_procgen::{Room, Rooms, Seed, cellular_caves};

use super::Cell;
use super::furniture::{Furniture, furnish};
use crate::BuildError;

/// Metres along the side of a cell, and so tiles too.
pub(super) const CELL: u32 = 2;
/// Cells along the sides of a room. The pool and the dais each need four.
const ROOM_SIDES: [u32; 2] = [4, 7];
/// Square cells of the map for each room that is asked for, and for each loop.
const AREA_PER_ROOM: u32 = 80;
const AREA_PER_LOOP: u32 = 340;
/// One room in this many, besides the first and the last, is a cave.
const CAVE_RARITY: usize = 3;
/// Metres that a cave may spread from its room.
const CAVE_SPREAD: f32 = 5.0;
/// The share of rock that the automaton starts with, and its steps.
const CAVE_FILL: f64 = 0.46;
const CAVE_STEPS: u32 = 3;
/// Tiles of rock that stay round the edge of the map.
const RIM: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Rock,
    Wall,
    Paved,
    Earth,
}

impl Tile {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Paved | Self::Earth)
    }
}

/// A doorway. Its sizes are those of the opening, in metres.
pub(super) struct Arch {
    pub centre: DVec2,
    /// A unit vector into its room.
    pub inward: DVec2,
    pub width: f64,
    pub height: f64,
    pub is_open: bool,
    pub leads_to_goal: bool,
}

/// A basin of two cells by two.
pub(super) struct Pool {
    pub centre: DVec2,
    pub depth: f64,
}

/// The stepped platform that the goal is on.
pub(super) struct Dais {
    pub centre: DVec2,
    pub tiers: Vec<Tier>,
}

#[derive(Clone, Copy)]
pub(super) struct Tier {
    pub half_width: f64,
    pub top: f64,
}

pub(super) const TIERS: [Tier; 3] = [
    Tier {
        half_width: 2.2,
        top: 0.2,
    },
    Tier {
        half_width: 1.75,
        top: 0.4,
    },
    Tier {
        half_width: 1.3,
        top: 0.6,
    },
];

pub(super) struct Plan {
    pub seed: Seed,
    pub tiles: Grid2<Tile>,
    pub paving: Vec<Cell>,
    /// The rooms that are built of stone, and those that are not.
    pub halls: Vec<Room>,
    pub caves: Vec<Room>,
    pub arches: Vec<Arch>,
    pub furniture: Vec<(Cell, Furniture)>,
    pub pool: Pool,
    pub dais: Dais,
    pub spawn: DVec2,
    /// A corner of the first hall that no way depends on.
    pub spare_cell: Cell,
    /// A place just inside each room.
    pub landmarks: Vec<DVec2>,
}

/// The middle of a cell, in metres.
pub(super) fn middle(cell: Cell) -> DVec2 {
    (UVec2::from(cell).as_dvec2() + 0.5) * f64::from(CELL)
}

/// The low and the high corner of a room, in metres.
pub(super) fn corners(room: &Room) -> [DVec2; 2] {
    let (corner, size) = (UVec2::from(room.corner), UVec2::from(room.size));
    [corner, corner + size].map(|cell| (cell * CELL).as_dvec2())
}

/// The cell of `room` that is just inside `door`, if the door is one of its own.
fn threshold(room: &Room, [x, y]: Cell) -> Option<Cell> {
    let around = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
    around.into_iter().find(|&cell| room.contains(cell))
}

impl Plan {
    pub fn draw(seed: Seed, metres: u32) -> Result<Self, BuildError> {
        let side = metres / CELL;
        let layout = Rooms::new([side; 2], side * side / AREA_PER_ROOM, ROOM_SIDES)
            .loops(side * side / AREA_PER_LOOP)
            .generate(seed.child("layout"))
            .map_err(BuildError::failed)?;

        // The quest runs from one end of the map to the other.
        let farthest_from = |start: Room| {
            let steps = (layout.floor).steps_from([start.centre()], Touch::Faces, |&open| open);
            let rooms = layout.rooms.iter().copied();
            rooms
                .max_by_key(|room| steps[room.centre()])
                .unwrap_or(start)
        };
        let first = farthest_from(layout.rooms[0]);
        let last = farthest_from(first);
        let others = layout
            .rooms
            .iter()
            .filter(|&&room| room != first && room != last);
        let caves: Vec<Room> = others.copied().step_by(CAVE_RARITY).collect();
        let mut halls = layout.rooms.clone();
        halls.retain(|room| !caves.contains(room));

        let [x, y] = first.corner;
        let [pool_x, pool_y] = first.size.map(|cells| cells / 2 - 1);
        let pool_cells =
            [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[i, j]| [x + pool_x + i, y + pool_y + j]);
        let is_paved =
            |cell: Cell| layout.floor[cell] && !caves.iter().any(|cave| cave.contains(cell));
        let cells = layout.floor.iter().map(|(cell, _)| cell);
        let paving = cells
            .filter(|&cell| is_paved(cell) && !pool_cells.contains(&cell))
            .collect();

        let (mut arches, mut landmarks, mut furniture) = (Vec::new(), Vec::new(), Vec::new());
        let (mut spawn_cell, mut spare_cell) = (first.corner, first.corner);
        for (index, room) in layout.rooms.iter().enumerate() {
            let doors = layout
                .doors
                .iter()
                .filter_map(|&door| Some((door, threshold(room, door)?)));
            let mut kept_clear = Vec::new();
            for (door, inside) in doors {
                arches.push(Arch::between(door, inside, *room == last));
                kept_clear.push(inside);
            }
            landmarks.extend(kept_clear.first().copied().map(middle));
            if *room == first {
                [spawn_cell, spare_cell] = remotest_corners(room, &kept_clear);
                kept_clear.extend(pool_cells.into_iter().chain([spawn_cell, spare_cell]));
            }
            if *room != last && halls.contains(room) {
                furniture.extend(furnish(
                    seed.child(&format!("hall {index}")),
                    room,
                    &kept_clear,
                )?);
            }
        }

        let mut tiles = Grid2::from_fn([side * CELL; 2], |tile| {
            let cell = tile.map(|at| at / CELL);
            match (layout.floor[cell], is_paved(cell)) {
                (true, true) => Tile::Paved,
                (true, false) => Tile::Earth,
                (false, _) => Tile::Rock,
            }
        });
        erode(seed.child("caves"), &mut tiles, &halls)?;
        line_with_walls(&mut tiles);

        let [low, high] = corners(&last);
        Ok(Self {
            seed,
            tiles,
            paving,
            halls,
            caves,
            arches,
            furniture,
            pool: Pool {
                centre: middle(pool_cells[0]).midpoint(middle(pool_cells[3])),
                depth: 0.25,
            },
            dais: Dais {
                centre: low.midpoint(high),
                tiers: TIERS.to_vec(),
            },
            spawn: middle(spawn_cell),
            spare_cell,
            landmarks,
        })
    }
}

impl Arch {
    /// An arch in the half of the cell `door` that is next to the cell `inside`.
    fn between(door: Cell, inside: Cell, leads_to_goal: bool) -> Self {
        let inward = (middle(inside) - middle(door)).normalize();
        Self {
            centre: middle(door) + inward / 2.0,
            inward,
            width: 1.4,
            height: 2.3,
            is_open: true,
            leads_to_goal,
        }
    }
}

/// The two corner cells of `room` that are farthest from any of `thresholds`.
fn remotest_corners(room: &Room, thresholds: &[Cell]) -> [Cell; 2] {
    let [x, y] = room.corner;
    let [east, north] = [x + room.size[0] - 1, y + room.size[1] - 1];
    let mut corners = [[x, y], [east, y], [x, north], [east, north]];
    let apart = |a: Cell, b: Cell| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]);
    corners.sort_by_key(|&corner| thresholds.iter().map(|&cell| apart(corner, cell)).min());
    [corners[2], corners[3]]
}

/// Spreads the caves into the rock round them, but never through the wall of a hall.
fn erode(seed: Seed, tiles: &mut Grid2<Tile>, halls: &[Room]) -> Result<(), BuildError> {
    let size = tiles.size();
    let hollow = cellular_caves(seed, size, CAVE_FILL, CAVE_STEPS).map_err(BuildError::failed)?;
    let from_cave = tiles.distances(|&tile| tile == Tile::Earth);
    let in_hall = Grid2::from_fn(size, |tile| {
        let cell = tile.map(|at| at / CELL);
        tiles[tile] == Tile::Paved && halls.iter().any(|hall| hall.contains(cell))
    });
    let from_hall = in_hall.distances(|&inside| inside);

    let erodes = Grid2::from_fn(size, |tile| {
        let is_inland = (0..2).all(|axis| (RIM..size[axis] - RIM).contains(&tile[axis]));
        let is_soft = hollow[tile] && from_cave[tile] <= CAVE_SPREAD && from_hall[tile] > 1.5;
        tiles[tile] == Tile::Earth || (tiles[tile] == Tile::Rock && is_soft && is_inland)
    });
    let caves = tiles.iter().filter(|&(_, &tile)| tile == Tile::Earth);
    let reached = erodes.steps_from(caves.map(|(at, _)| at), Touch::Faces, |&soft| soft);
    for (tile, _) in reached.iter().filter(|(_, steps)| steps.is_some()) {
        tiles[tile] = Tile::Earth;
    }
    Ok(())
}

fn line_with_walls(tiles: &mut Grid2<Tile>) {
    *tiles = Grid2::from_fn(tiles.size(), |at| {
        let mut around = tiles.neighbours(at, Touch::Corners);
        let is_wall = tiles[at] == Tile::Rock && around.any(|next| tiles[next] == Tile::Paved);
        if is_wall { Tile::Wall } else { tiles[at] }
    });
}
