//! What the erosion of fine ground is asked for.

use derive_setters::Setters;
use seastack_grid::Grid2;
use seastack_procgen::Seed;

use super::ways::Way;
use crate::cells::Spacing;
use crate::error::{TerrainError, check_heights, check_range};

/// The most cells along a side of ground that is eroded in one piece.
pub const MAX_SIDE: u32 = 16_384;

/// What [`erode`](super::erode) is asked for. A mask may have any size, and is stretched over the map.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Settings {
    /// Decides where the gullies go.
    pub seed: Seed,
    /// Columns and rows of the result, each from 4 to [`MAX_SIDE`]. Without them, the input's.
    pub cells: Option<[u32; 2]>,
    /// How deep the valleys are cut, from 0 to 2.
    pub strength: f64,
    /// Metres between the largest valleys that are added, from 4 to 20,000. Without it, 1,000 or
    /// a sixth of the map, whichever is less.
    pub valley_spacing: Option<f64>,
    /// Metres between the smallest, from 2 to 2,000. Finer than that, only steep ground has rills.
    pub gully_spacing: f64,
    /// How much is laid down as fans, valley floors and scree, from 0 to 2.
    pub sediment: f64,
    /// Millimetres of rain a year, from 10 to 10,000. It sets the number and size of the streams.
    pub rain: f64,
    /// The height of the sea, which covers all lower ground that is joined to the map's edge.
    pub sea_level: Option<f32>,
    /// Whether the heights are a sketch that lacks its valleys, however rough they are. If not,
    /// their roughness decides.
    pub is_sketch: bool,
    /// Whether deep, wide hollows stay as lakes. If not, they are drained.
    pub keeps_lakes: bool,
    /// The levels of lakes that are known, on them and round their shores; NaN elsewhere.
    pub lakes: Option<Grid2<f32>>,
    /// Metres by which the ground is raised before it is eroded.
    pub uplift: Option<Grid2<f32>>,
    /// From 0 for soft ground, with deep gullies and gentle sides, to 1 for rock that is hardly
    /// cut and stands in crags. Without it, 0.5.
    pub hardness: Option<Grid2<f32>>,
    /// 1 where the ground must stay as it is, and 0 where it is free.
    pub protected: Option<Grid2<f32>>,
    /// Metres of scree and alluvium that the heights already hold. Such ground stays smooth.
    pub loose: Option<Grid2<f32>>,
    /// Roads and rivers to cut into the ground.
    pub ways: Vec<Way>,
    /// Places, in metres east and south of the north-west corner, that drain at least so many
    /// square metres: where water comes from beyond the map.
    pub inflows: Vec<([f64; 2], f32)>,
    /// Metres east and south of some fixed point to the north-west corner. Maps that overlap and
    /// share that point are roughened alike.
    pub origin: [f64; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seed: Seed::new(0),
            cells: None,
            strength: 1.0,
            valley_spacing: None,
            gully_spacing: 60.0,
            sediment: 1.0,
            rain: 900.0,
            sea_level: None,
            is_sketch: false,
            keeps_lakes: true,
            lakes: None,
            uplift: None,
            hardness: None,
            protected: None,
            loose: None,
            ways: Vec::new(),
            inflows: Vec::new(),
            origin: [0.0; 2],
        }
    }
}

impl Settings {
    pub(super) fn check(&self, heights: &Grid2<f32>, spacing: Spacing) -> Result<(), TerrainError> {
        /// Beyond this many metres, 32-bit heights are too coarse to drain.
        const HEIGHTS: std::ops::RangeInclusive<f64> = -100_000.0..=100_000.0;
        check_heights(heights)?;
        for side in self.cells.unwrap_or(heights.size()) {
            check_range("the cells along a side", side.into(), 4.0..=MAX_SIDE.into())?;
        }
        check_range("the strength", self.strength, 0.0..=2.0)?;
        if let Some(metres) = self.valley_spacing {
            check_range("the spacing of valleys", metres, 4.0..=20_000.0)?;
        }
        check_range("the spacing of gullies", self.gully_spacing, 2.0..=2000.0)?;
        check_range("the amount of sediment", self.sediment, 0.0..=2.0)?;
        check_range("the rain", self.rain, 10.0..=10_000.0)?;
        let known = heights.cells().iter().filter(|height| !height.is_nan());
        for &height in known.chain(&self.sea_level) {
            check_range("a height", height.into(), HEIGHTS)?;
        }
        for (name, mask, range) in [
            ("the uplift", &self.uplift, HEIGHTS),
            ("the loose ground", &self.loose, 0.0..=*HEIGHTS.end()),
            ("the hardness", &self.hardness, 0.0..=1.0),
            ("the protection", &self.protected, 0.0..=1.0),
        ] {
            let Some(mask) = mask else { continue };
            check_heights(mask)?;
            for &value in mask.cells() {
                check_range(name, value.into(), range.clone())?;
            }
        }
        self.lakes.iter().try_for_each(check_heights)?;
        for &(_, area) in &self.inflows {
            check_range("the area of an inflow", area.into(), 0.0..=1e15)?;
        }
        for metres in self.origin {
            check_range("the origin", metres, -1e9..=1e9)?;
        }
        let extent = [0, 1].map(|axis| spacing.metres()[axis] * f64::from(heights.size()[axis]));
        self.ways.iter().try_for_each(|way| way.check(extent))
    }
}
