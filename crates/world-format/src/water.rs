//! The classes in [`file::WATER`](crate::file::WATER), and in the same layer of a tile.

/// Dry land.
pub const DRY: u8 = 0;
/// The sea.
pub const SEA: u8 = 1;
/// A lake.
pub const LAKE: u8 = 2;
/// Land that a river crosses.
pub const RIVER: u8 = 3;
/// A cell with no height.
pub const NO_DATA: u8 = 255;
