//! What bears on one run, and not on the world that a recipe stands for.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use derive_setters::Setters;
use seastack_files::Progress;

use crate::WorldError;

/// What bears on one run, and not on the world that a recipe stands for.
#[derive(Clone, Copy, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Run<'a> {
    /// The flag of one of the [`falsifiers`](crate::falsifiers), to damage the world with.
    pub falsifier: Option<&'a str>,
    /// Is told the name of the stage at work, and the share of it that is done.
    pub progress: Progress<'a>,
    /// The last part of the world that is made.
    pub until: Part,
    /// The share of the tiles that is written. Without one, all are.
    pub shard: Option<Shard>,
    /// A folder in which runs share their eroded land, so that only the first erodes it. It is
    /// never cleared, and may be deleted between runs.
    pub cache: Option<&'a Path>,
    /// Whether files of an earlier world that have been edited since are replaced. If not, they
    /// stop the run before it changes anything.
    pub replaces_edits: bool,
}

impl Default for Run<'_> {
    fn default() -> Self {
        Self {
            falsifier: None,
            progress: &|_, _| {},
            until: Part::Tiles,
            shard: None,
            cache: None,
            replaces_edits: false,
        }
    }
}

/// The parts of a world, in the order in which they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Part {
    /// Heights, water, climate, biomes and the relief map.
    Terrain,
    /// Realms, provinces, names, routes and labels.
    Realms,
    /// The tile pyramid.
    Tiles,
}

impl FromStr for Part {
    type Err = WorldError;

    fn from_str(name: &str) -> Result<Self, WorldError> {
        match name {
            "terrain" => Ok(Self::Terrain),
            "realms" => Ok(Self::Realms),
            "tiles" => Ok(Self::Tiles),
            _ => Err(WorldError::recipe("use terrain, realms or tiles")),
        }
    }
}

/// One of several equal shares of the tiles. As text it is `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// Share `index` of `count`, counted from 0.
    pub fn new(index: u32, count: u32) -> Result<Self, WorldError> {
        if index >= count {
            return Err(WorldError::recipe(format!(
                "there is no shard {index}/{count}; shards count from 0, so four are 0/4 to 3/4"
            )));
        }
        Ok(Self { index, count })
    }

    /// Which share this is, from 0.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many shares there are.
    pub fn count(self) -> u32 {
        self.count
    }
}

impl FromStr for Shard {
    type Err = WorldError;

    fn from_str(text: &str) -> Result<Self, WorldError> {
        let number = |text: &str| text.trim().parse().ok();
        let (index, count) = text
            .split_once('/')
            .and_then(|(index, count)| number(index).zip(number(count)))
            .ok_or_else(|| WorldError::recipe("give a shard as I/N, such as 0/4"))?;
        Self::new(index, count)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.index, self.count)
    }
}
