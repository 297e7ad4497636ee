//! What stands in the halls, chosen by wave function collapse.
//!
//! No two solid things are side by side, and each leaves a margin in its cell, so that every
//! arrangement can be walked through.

use seastack_procgen::{Collapse, Room, Rules, Seed};

use super::Cell;
use crate::BuildError;

/// What a hall was built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Crypt,
    Store,
    Refectory,
    Library,
    /// The first hall, with the pool.
    Entrance,
    /// The last hall, with the dais.
    Treasury,
}

impl Purpose {
    pub const USUAL: [Self; 4] = [Self::Crypt, Self::Store, Self::Refectory, Self::Library];

    /// Whether its middle is kept clear of furniture and pillars.
    pub fn is_grand(self) -> bool {
        !Self::USUAL.contains(&self)
    }

    /// What stands in it, and how often.
    fn furniture(self) -> &'static [(Furniture, Habit, f64)] {
        use Furniture::*;
        use Habit::*;
        match self {
            Self::Crypt => &[
                (Tomb, AwayFromWalls, 9.0),
                (Urns, ByWalls, 3.0),
                (Candles, ByWalls, 1.5),
                (Altar, ByWalls, 1.5),
            ],
            Self::Store => &[
                (Barrels, Anywhere, 3.0),
                (Crates, Anywhere, 3.0),
                (Casks, ByWalls, 3.0),
                (Urns, ByWalls, 0.7),
            ],
            Self::Refectory => &[
                (Table, AwayFromWalls, 9.0),
                (Brazier, AwayFromWalls, 0.7),
                (Casks, ByWalls, 1.2),
                (Arms, ByWalls, 1.5),
                (Bench, ByWalls, 1.2),
                (Barrels, ByWalls, 0.8),
            ],
            Self::Library => &[
                (Table, AwayFromWalls, 1.5),
                (Candles, AwayFromWalls, 1.0),
                (Shelves, ByWalls, 16.0),
                (Bench, ByWalls, 1.0),
            ],
            Self::Entrance => &[
                (Bench, ByWalls, 1.5),
                (Arms, ByWalls, 1.0),
                (Barrels, ByWalls, 0.8),
                (Crates, ByWalls, 0.6),
            ],
            Self::Treasury => &[
                (Chest, ByWalls, 2.0),
                (Urns, ByWalls, 1.2),
                (Arms, ByWalls, 1.2),
            ],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Furniture {
    Altar,
    Arms,
    Barrels,
    Bench,
    Brazier,
    Candles,
    Casks,
    Chest,
    Crates,
    Shelves,
    Urns,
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
fn tile_set(purpose: Purpose) -> Vec<Tile> {
    let floor = Tile {
        shows: None,
        is_solid: false,
        habit: Habit::Anywhere,
        weight: 4.0,
        sockets: [Socket::Floor; 4],
    };
    let mut tiles = vec![floor];
    for &(furniture, habit, weight) in purpose.furniture() {
        let mut tile = Tile {
            shows: Some(furniture),
            is_solid: true,
            habit,
            weight,
            ..floor
        };
        let runs_on = match furniture {
            Furniture::Table => Some((0, Socket::Table)),
            Furniture::Tomb => Some((1, Socket::Tomb)),
            _ => None,
        };
        if let Some((axis, socket)) = runs_on {
            let mut far_half = Tile {
                shows: None,
                ..tile
            };
            (far_half.sockets[2 * axis], tile.sockets[2 * axis + 1]) = (socket, socket);
            tiles.push(far_half);
        }
        tiles.push(tile);
    }
    if purpose != Purpose::Library {
        return tiles;
    }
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
                weight: 3.0,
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
    purpose: Purpose,
    kept_clear: &[Cell],
) -> Result<Vec<(Cell, Furniture)>, BuildError> {
    let tiles = tile_set(purpose);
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
