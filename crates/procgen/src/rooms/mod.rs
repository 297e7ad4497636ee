//! Rooms joined by corridors.

mod corridors;

use alloc::vec::Vec;

use seastack_grid::Grid2;

use crate::error::{checked_cells, require};
use crate::{Error, Seed, Stream};
use corridors::Site;

/// Cells between two rooms: a wall, space for a corridor, and a wall.
const ROOM_GAP: u32 = 3;

/// The map counts as full after this many rooms in a row have not fitted.
const MAX_MISSES: u32 = 400;

/// A rectangle of floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// The floor cell with the lowest x and y.
    pub corner: [u32; 2],
    /// The floor cells along each axis.
    pub size: [u32; 2],
}

impl Room {
    /// The middle cell; of two, the higher.
    pub fn centre(&self) -> [u32; 2] {
        [0, 1].map(|axis| self.corner[axis] + self.size[axis] / 2)
    }

    /// Whether `cell` is part of the room's floor.
    pub fn contains(&self, cell: [u32; 2]) -> bool {
        (0..2).all(|axis| cell[axis].wrapping_sub(self.corner[axis]) < self.size[axis])
    }

    /// The floor and `margin` cells round it, as far as they are not below 0.
    fn cells(&self, margin: u32) -> impl Iterator<Item = [u32; 2]> + use<> {
        let [xs, ys] = [0, 1].map(|axis| {
            self.corner[axis].saturating_sub(margin)..self.corner[axis] + self.size[axis] + margin
        });
        ys.flat_map(move |y| xs.clone().map(move |x| [x, y]))
    }
}

/// An edge of the room graph. Corridors may meet each other, but never pass through a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Corridor {
    /// The two rooms, as indices into [`Dungeon::rooms`].
    pub rooms: [usize; 2],
    /// The cells from the first room's door to the second's, both included.
    pub path: Vec<[u32; 2]>,
}

/// A level in which all floor is reachable with no diagonal step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dungeon {
    /// `true` in rooms, doors and corridors. The outermost cells are always wall.
    pub floor: Grid2<bool>,
    /// The rooms that fitted, which may be fewer than were asked for.
    pub rooms: Vec<Room>,
    /// First the corridors that join all rooms, one fewer than the rooms; then those that add loops.
    pub corridors: Vec<Corridor>,
    /// Every gap in a room's wall, once, in order of x and then y. Each has wall on both sides.
    pub doors: Vec<[u32; 2]>,
}

/// Up to `rooms` rooms with sides from `sides[0]` to `sides[1]` cells, joined with no added loop.
///
/// ```
/// use seastack_procgen::{Seed, rooms_and_corridors};
///
/// let level = rooms_and_corridors(Seed::new(7), [80, 40], 12, [4, 9])?;
/// println!("{} of 12 rooms fitted", level.rooms.len());
/// assert!(level.floor[level.rooms[0].centre()]);
/// # Ok::<(), seastack_procgen::Error>(())
/// ```
pub fn rooms_and_corridors(
    seed: Seed,
    size: [u32; 2],
    rooms: u32,
    sides: [u32; 2],
) -> Result<Dungeon, Error> {
    Rooms::new(size, rooms, sides).generate(seed)
}

/// [`rooms_and_corridors`] with loops.
///
/// ```
/// use seastack_procgen::{Rooms, Seed};
///
/// let level = Rooms::new([80, 40], 12, [4, 9]).loops(3).generate(Seed::new(7))?;
/// assert_eq!(level.corridors.len(), level.rooms.len() - 1 + 3);
/// # Ok::<(), seastack_procgen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Rooms {
    size: [u32; 2],
    rooms: u32,
    sides: [u32; 2],
    loops: u32,
}

impl Rooms {
    /// Takes the arguments of [`rooms_and_corridors`].
    pub fn new(size: [u32; 2], rooms: u32, sides: [u32; 2]) -> Self {
        Self {
            size,
            rooms,
            sides,
            loops: 0,
        }
    }

    /// Adds up to this many corridors between neighbouring rooms. Each closes a new loop.
    pub fn loops(mut self, loops: u32) -> Self {
        self.loops = loops;
        self
    }

    /// The level for `seed`.
    pub fn generate(&self, seed: Seed) -> Result<Dungeon, Error> {
        let [shortest, longest] = self.sides;
        require(
            shortest > 0,
            "the shortest side",
            shortest.into(),
            "at least 1",
        )?;
        require(
            longest >= shortest,
            "the longest side",
            longest.into(),
            "at least the shortest",
        )?;
        checked_cells(&self.size)?;
        let rooms = self.place(seed.stream("rooms"));
        Ok(Site::new(self.size, rooms).connect(self.loops, seed.stream("loops")))
    }

    fn place(&self, mut stream: Stream) -> Vec<Room> {
        let [shortest, longest] = self.sides;
        let interior = self.size.map(|side| side.saturating_sub(2));
        let mut rooms = Vec::new();
        if interior.iter().any(|&side| side < shortest) {
            return rooms;
        }
        let mut taken = Grid2::filled(self.size, false);
        let mut misses = 0;
        while (rooms.len() as u32) < self.rooms && misses < MAX_MISSES {
            let size =
                interior.map(|side| shortest + stream.below(longest.min(side) - shortest + 1));
            let corner = [0, 1].map(|axis| 1 + stream.below(interior[axis] - size[axis] + 1));
            let room = Room { corner, size };
            if room.cells(0).any(|cell| taken[cell]) {
                misses += 1;
                continue;
            }
            for cell in room.cells(ROOM_GAP) {
                if let Some(taken) = taken.get_mut(cell) {
                    *taken = true;
                }
            }
            rooms.push(room);
            misses = 0;
        }
        rooms
    }
}
