//! One body of rock, whose beds and joints are a function of position.

use std::ops::RangeInclusive;

use derive_setters::Setters;
use seastack_procgen::Seed;

use crate::error::{GeologyError, within};
use crate::rock::{Palette, Rock};

/// A body of rock without end. All that is cut from it has the same beds and joints, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Geology {
    /// Its kind.
    pub rock: Rock,
    /// Where its beds and joints lie.
    pub seed: Seed,
    /// The usual thickness of a bed, in metres. In granite it is that of a sheet, in basalt of a
    /// flow, and in slate of a leaf.
    pub bed_m: f64,
    /// How much beds differ in thickness: 0 for alike, and 1 for a tenth of the thickest.
    pub bed_spread: f64,
    /// The usual metres between upright joints; in basalt, across a column.
    pub joint_m: f64,
    /// The degrees by which the beds are tilted.
    pub dip: f64,
    /// From 0, for fresh and sharp, to 1.
    pub weathering: f64,
    /// The height at which waves cut a notch, and leave tidal bands.
    pub sea_level: Option<f64>,
    /// How much of the rock moss covers, from 0 to 1.
    pub moss: f64,
    /// How much of its level tops turf covers, from 0 to 1.
    pub turf: f64,
    /// Its colours.
    pub palette: Palette,
}

impl Geology {
    /// The range of [`Self::bed_m`](#structfield.bed_m).
    pub const BED_M: RangeInclusive<f64> = 0.005..=100.0;
    /// The range of [`Self::joint_m`](#structfield.joint_m).
    pub const JOINT_M: RangeInclusive<f64> = 0.05..=20.0;
    /// The range of [`Self::dip`](#structfield.dip).
    pub const DIP: RangeInclusive<f64> = 0.0..=90.0;
    /// The range of a coordinate, and of the sea's level, in metres.
    pub const REACH: RangeInclusive<f64> = -1e7..=1e7;

    /// Bare, dry `rock`, with measures that are usual for it.
    pub fn new(rock: Rock, seed: Seed) -> Self {
        let (habit, stream) = (rock.habit(), &mut seed.stream("measures"));
        Self {
            rock,
            seed,
            bed_m: stream.range(habit.bed_m),
            bed_spread: 1.0,
            joint_m: stream.range(habit.joint_m),
            dip: stream.range(habit.dip),
            weathering: stream.range(0.35..0.65),
            sea_level: None,
            moss: 0.0,
            turf: 0.0,
            palette: habit.palette,
        }
    }

    pub(crate) fn check(&self) -> Result<(), GeologyError> {
        within("bed_m", [self.bed_m], Self::BED_M)?;
        within("joint_m", [self.joint_m], Self::JOINT_M)?;
        within("dip", [self.dip], Self::DIP)?;
        within("sea_level", self.sea_level, Self::REACH)?;
        within("bed_spread", [self.bed_spread], 0.0..=1.0)?;
        within("weathering", [self.weathering], 0.0..=1.0)?;
        within("moss", [self.moss], 0.0..=1.0)?;
        within("turf", [self.turf], 0.0..=1.0)?;
        let Palette { hard, soft, stain } = self.palette;
        let channels = hard.into_iter().chain([soft, stain]).flatten();
        within("palette", channels.map(f64::from), 0.0..=1.0)
    }
}
