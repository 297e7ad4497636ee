//! What a user may choose about a dungeon.

use std::ops::RangeInclusive;
use std::path::Path;

use seastack_files::recipe::{self, RecipeError, within};
use seastack_procgen::{Dungeon, Rooms, Seed};
use serde::Deserialize;

use super::{CELL, LOCKS};
use crate::BuildError;

/// Metres along each side.
const SIZES: RangeInclusive<u32> = 48..=512;
const DEFAULT_SIZE: u32 = 64;
/// Metres by which a size that was left out grows, until the rooms fit.
const SIZE_STEP: usize = 8;
/// On each floor. A scenario takes 1,000 goals, and each room is one.
const ROOMS: RangeInclusive<u32> = 2..=120;
/// Metres along the side of a room. The pool and the dais each need 8.
const ROOM_SIZES: RangeInclusive<u32> = 8..=32;
const DEFAULT_ROOM_SIZE: [u32; 2] = [8, 14];
const LOOPS: RangeInclusive<u32> = 0..=120;
const FLOORS: RangeInclusive<u32> = 1..=8;
const DEFAULT_CAVES: f64 = 0.34;
/// Square cells of the map for each room that is tried, and for each loop, if none are asked for.
const AREA_PER_ROOM: u32 = 80;
const AREA_PER_LOOP: u32 = 340;
/// Cells along an edge of the map that are kept for stairs: the flight, its wall and a passage.
pub(super) const STAIRWELL: u32 = 3;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Recipe {
    pub size: Option<u32>,
    pub rooms: Option<u32>,
    pub room_size: Option<[u32; 2]>,
    pub loops: Option<u32>,
    pub caves: Option<f64>,
    pub locks: Option<u32>,
    pub floors: Option<u32>,
    pub ceilings: Option<bool>,
}

/// The rooms and corridors of each floor, from the top one down.
pub(super) struct Layout {
    /// Cells along each side of the map.
    pub side: u32,
    /// Cells from the west edge of the map to that of the floors.
    pub inset: u32,
    pub floors: Vec<Dungeon>,
}

impl Recipe {
    /// The recipe at `path`, or else the usual one, with its layout for `seed`.
    pub fn read(path: Option<&Path>, seed: Seed) -> Result<(Self, Layout), BuildError> {
        let laid_out = |recipe: Self| recipe.lay_out(seed).map(|layout| (recipe, layout));
        let read = path.map_or_else(
            || laid_out(Self::default()),
            |path| recipe::read(path, laid_out),
        );
        read.map_err(|error| BuildError::Usage(error.to_string()))
    }

    pub fn cave_share(&self) -> f64 {
        self.caves.unwrap_or(DEFAULT_CAVES)
    }

    fn floor_count(&self) -> u32 {
        self.floors.unwrap_or(1)
    }

    /// All floors together are no larger than the largest single one.
    fn largest_size(&self) -> u32 {
        (SIZES.end() * SIZES.end() / self.floor_count()).isqrt()
    }

    /// The shortest and the longest side of a room, in cells.
    fn room_cells(&self) -> [u32; 2] {
        let [shortest, longest] = self.room_size.unwrap_or(DEFAULT_ROOM_SIZE);
        [shortest.div_ceil(CELL), longest / CELL]
    }

    fn check(&self) -> Result<(), RecipeError> {
        within("floors", self.floors, FLOORS)?;
        within("size", self.size, SIZES)?;
        within("rooms", self.rooms, ROOMS)?;
        let sides = self.room_size.into_iter().flatten();
        within("room_size", sides, ROOM_SIZES)?;
        within("loops", self.loops, LOOPS)?;
        within("caves", self.caves, 0.0..=1.0)?;
        within("locks", self.locks, 0..=LOCKS.len() as u32)?;
        let (floors, largest) = (self.floor_count(), self.largest_size());
        if self.size.is_some_and(|size| size > largest) {
            let problem = format!("is too large for {floors} floors; use at most {largest}");
            return Err(RecipeError::of_key("size", problem));
        }
        let [shortest, longest] = self.room_cells();
        if shortest > longest {
            let problem = "holds no even number of metres; give the shortest side and then the \
                           longest, such as [8, 14]";
            return Err(RecipeError::of_key("room_size", problem));
        }
        Ok(())
    }

    pub fn lay_out(&self, seed: Seed) -> Result<Layout, RecipeError> {
        self.check()?;
        let for_keys = (self.locks.unwrap_or(0) + 1).div_ceil(self.floor_count());
        let needed = self.rooms.unwrap_or(for_keys.max(*ROOMS.start()));
        let largest = self.largest_size();
        let first = self.size.unwrap_or(DEFAULT_SIZE);
        let mut sizes = (first..largest).step_by(SIZE_STEP).chain([largest]);
        let fitting = sizes.find_map(|size| Some((size, self.floors_of(size, needed, seed)?)));
        let layout = match fitting {
            Some((size, layout)) if self.size.is_none_or(|given| given == size) => layout,
            Some((size, _)) => {
                let problem = format!(
                    "has no space for {needed} rooms with this seed; use {size}, or leave it out"
                );
                return Err(RecipeError::of_key("size", problem));
            }
            None => {
                let problem = format!("do not fit in {largest} m; ask for fewer or smaller ones");
                return Err(RecipeError::of_key("rooms", problem));
            }
        };
        let rooms: usize = layout.floors.iter().map(|floor| floor.rooms.len()).sum();
        if self.locks.is_some_and(|locks| locks as usize >= rooms) {
            let most = rooms - 1;
            let problem = format!("needs a room for each key; use at most {most}, or add rooms");
            return Err(RecipeError::of_key("locks", problem));
        }
        Ok(layout)
    }

    /// The layout of `size` metres a side, if each floor has space for the rooms that are `needed`.
    fn floors_of(&self, size: u32, needed: u32, seed: Seed) -> Option<Layout> {
        let (side, count) = (size / CELL, self.floor_count());
        // Stairs are at the west and the east edge in turn.
        let [west, east] = [1, 2].map(|floors| if count > floors { STAIRWELL } else { 0 });
        let rooms = self
            .rooms
            .unwrap_or(needed.max(side * side / AREA_PER_ROOM));
        let rooms = Rooms::new([side - west - east, side], rooms, self.room_cells())
            .loops(self.loops.unwrap_or(side * side / AREA_PER_LOOP));
        let floor = |number: u32| {
            let seed = match number {
                0 => seed.child("layout"),
                _ => seed.child("layout").index(number.into()),
            };
            (rooms.generate(seed).ok()).filter(|floor| floor.rooms.len() as u32 >= needed)
        };
        Some(Layout {
            side,
            inset: west,
            floors: (0..count).map(floor).collect::<Option<_>>()?,
        })
    }
}
