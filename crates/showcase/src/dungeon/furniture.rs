//! What stands in the halls, chosen by wave function collapse.
//!
//! No two solid things are side by side, and each leaves a margin in its cell, so that every
//! arrangement can be walked through.

use seastack_procgen::{Collapse, Room, Rules, Seed};

use super::Cell;
use crate::BuildError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Furniture {
    Pillar,
    Brazier,
    Barrels,
    Crates,
    /// It runs on into the next cell along y.
    Tomb,
    /// It runs on into the next cell along x.
    Table,
    /// A cell of a rug, and whether that has a hem at low x, high x, low y and high y.
    Rug([bool; 4]),
}

/// What a tile offers to its neighbour, which must offer the same.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Socket {
    Floor,
    Tomb,
    Table,
    /// Rug, and whether it has a hem at the low and at the high end of this side.
    Rug([bool; 2]),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Habit {
    Anywhere,
    ByWalls,
    AwayFromWalls,
}

#[derive(Clone, Copy)]
struct Tile {
    /// `None` for bare floor, and for the far half of something long.
    shows: Option<Furniture>,
    is_solid: bool,
    habit: Habit,
    weight: f64,
    /// At low x, high x, low y and high y.
    sockets: [Socket; 4],
}

/// Bare floor comes first.
fn tile_set() -> Vec<Tile> {
    let solid = |shows, habit, weight| Tile {
        shows,
        is_solid: true,
        habit,
        weight,
        sockets: [Socket::Floor; 4],
    };
    let half = |shows, side: usize, socket| {
        let mut tile = solid(shows, Habit::Anywhere, 0.5);
        tile.sockets[side] = socket;
        tile
    };
    let mut tiles = vec![
        Tile {
            is_solid: false,
            ..solid(None, Habit::Anywhere, 4.0)
        },
        solid(Some(Furniture::Pillar), Habit::AwayFromWalls, 2.5),
        solid(Some(Furniture::Brazier), Habit::AwayFromWalls, 1.2),
        solid(Some(Furniture::Barrels), Habit::ByWalls, 1.2),
        solid(Some(Furniture::Crates), Habit::ByWalls, 1.0),
        half(Some(Furniture::Table), 1, Socket::Table),
        half(None, 0, Socket::Table),
        half(Some(Furniture::Tomb), 3, Socket::Tomb),
        half(None, 2, Socket::Tomb),
    ];
    let thirds = [[true, false], [false, false], [false, true]];
    for [west, east] in thirds {
        for [south, north] in thirds {
            let side = |is_hem, ends| {
                if is_hem {
                    Socket::Floor
                } else {
                    Socket::Rug(ends)
                }
            };
            let [along_x, along_y] = [[west, east], [south, north]];
            tiles.push(Tile {
                shows: Some(Furniture::Rug([west, east, south, north])),
                is_solid: false,
                habit: Habit::AwayFromWalls,
                weight: 1.2,
                sockets: [
                    side(west, along_y),
                    side(east, along_y),
                    side(south, along_x),
                    side(north, along_x),
                ],
            });
        }
    }
    tiles
}

/// The furniture of `room`, with none in the cells that are `kept_clear`.
pub(super) fn furnish(
    seed: Seed,
    room: &Room,
    kept_clear: &[Cell],
) -> Result<Vec<(Cell, Furniture)>, BuildError> {
    let tiles = tile_set();
    let weights: Vec<_> = tiles.iter().map(|tile| tile.weight).collect();
    let fits = |a: u32, b: u32, axis: usize| {
        let (a, b) = (&tiles[a as usize], &tiles[b as usize]);
        let socket = a.sockets[2 * axis + 1];
        let crowd = socket == Socket::Floor && a.is_solid && b.is_solid;
        socket == b.sockets[2 * axis] && !crowd
    };
    let rules = Rules::new(&weights, fits).map_err(BuildError::failed)?;

    let in_map = |[x, y]: Cell| [room.corner[0] + x, room.corner[1] + y];
    let [width, depth] = room.size;
    let mut collapse = Collapse::new(&rules, room.size);
    for [x, y] in (0..width).flat_map(|x| (0..depth).map(move |y| [x, y])) {
        let walls = [x == 0, x == width - 1, y == 0, y == depth - 1];
        let unsuited = if walls.contains(&true) {
            Habit::AwayFromWalls
        } else {
            Habit::ByWalls
        };
        let suits = |tile: &Tile| {
            let meets_wall = |side: usize| walls[side] && tile.sockets[side] != Socket::Floor;
            tile.habit != unsuited && !(0..4).any(meets_wall)
        };
        let suited = (0..).zip(&tiles).filter(|(_, tile)| suits(tile));
        let mut allowed: Vec<u32> = suited.map(|(number, _)| number).collect();
        if kept_clear.contains(&in_map([x, y])) {
            allowed.truncate(1);
        }
        collapse = collapse.allow([x, y], &allowed);
    }
    let chosen = collapse.generate(seed).map_err(BuildError::failed)?;
    let shown = |(cell, &tile): (Cell, &u32)| Some((in_map(cell), tiles[tile as usize].shows?));
    Ok(chosen.iter().filter_map(shown).collect())
}
