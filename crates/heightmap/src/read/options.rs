//! The choices in reading a height map.

use derive_setters::Setters;

/// The order of the two bytes of a raw sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    /// The low byte first, as most engines write.
    Little,
    /// The high byte first.
    Big,
}

/// What a file may not say of itself.
#[derive(Clone, Debug, Default, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct HeightMapOptions {
    /// The samples in a row of a raw file. Without it, the file must be square.
    pub width: Option<u32>,
    /// The byte order of a raw file. Without it, little-endian, unless the file looks swapped.
    pub byte_order: Option<ByteOrder>,
    /// The side of a cell in metres, which overrides the file's own. Without either, 30.
    pub cell_metres: Option<f64>,
    /// The metres of the lowest and highest possible sample, for a file that holds no units.
    /// Without it, 0 to 1,000.
    pub height_range: Option<[f64; 2]>,
}
