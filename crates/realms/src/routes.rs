//! The routes stage: roads and sea lanes that join every town.
//!
//! One search spreads from all towns at once. Where the ground that two towns reach first meets,
//! there is a way between them, and a spanning tree of these ways is a cheapest network of all
//! (Mehlhorn 1988). The ways out of one town form a tree, so they share a line until they fork.

mod choice;
mod lines;
mod search;
mod travel_cost;

use derive_setters::Setters;
use seastack_terrain::Seed;

use crate::{Politics, RealmsError, Terrain};

/// The steepest step of a highway, road or track, as rise over run.
pub const MAX_GRADE: f64 = 0.2;

/// How well towns are joined.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct RouteSettings {
    /// Roads beyond the fewest that join every town, as a share of those, from 0 to 2.
    pub extra_share: f64,
}

impl Default for RouteSettings {
    fn default() -> Self {
        Self { extra_share: 0.3 }
    }
}

impl RouteSettings {
    /// Every setting, for a checkpoint's key.
    pub(crate) fn bytes(self) -> Vec<u8> {
        let Self { extra_share } = self;
        extra_share.to_le_bytes().into()
    }

    pub(crate) fn check(&self) -> Result<(), RealmsError> {
        if (0.0..=2.0).contains(&self.extra_share) {
            return Ok(());
        }
        Err(RealmsError::ExtraRoads(self.extra_share))
    }
}

/// The network. It joins all towns, but for those that cells with no data cut off.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Routes {
    /// The journeys from town to town.
    pub roads: Vec<Road>,
    /// The stretches that they are made of, each listed once.
    pub lines: Vec<Line>,
}

/// The way between two towns, by land or water.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Road {
    /// The ids of their locations, the lower first.
    pub between: [u32; 2],
    /// The ids of its lines, in order from the first town.
    pub lines: Vec<u32>,
    /// The share of roads that carry no more traffic than it, up to 1.
    pub importance: f32,
}

/// A stretch of one kind between two towns, forks or landings.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Its cells. On land each is next to the last. On water they may be far apart, and its ends
    /// may lie on the shore.
    pub cells: Vec<u32>,
    /// What travels on it.
    pub kind: LineKind,
    /// That of the most important road along it.
    pub importance: f32,
}

/// What a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineKind {
    /// The busiest fifth of the roads.
    Highway,
    /// The next third.
    Road,
    /// The rest.
    Track,
    /// Steeper than [`MAX_GRADE`], between two places that no gentler way over land joins.
    Stair,
    /// Over the sea.
    SeaLane,
    /// Over a lake.
    Ferry,
}

impl LineKind {
    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Highway => "highway",
            Self::Road => "road",
            Self::Track => "track",
            Self::Stair => "stair",
            Self::SeaLane => "sea-lane",
            Self::Ferry => "ferry",
        }
    }

    /// Its width in metres; 0 on water.
    pub fn width(self) -> f32 {
        match self {
            Self::Highway => 8.0,
            Self::Road => 5.0,
            Self::Track => 3.0,
            Self::Stair => 1.5,
            Self::SeaLane | Self::Ferry => 0.0,
        }
    }

    /// Whether it is a sea lane or a ferry.
    pub fn is_afloat(self) -> bool {
        matches!(self, Self::SeaLane | Self::Ferry)
    }

    fn of_importance(importance: f32) -> Self {
        match importance {
            0.8.. => Self::Highway,
            0.47.. => Self::Road,
            _ => Self::Track,
        }
    }
}

impl Line {
    /// The first and last band of zoom that shows it. See [`Label::bands`](crate::Label::bands).
    pub fn bands(&self) -> [u8; 2] {
        match LineKind::of_importance(self.importance) {
            LineKind::Highway => [0, 5],
            LineKind::Road => [2, 5],
            _ => [4, 5],
        }
    }
}

pub(crate) fn build(
    seed: Seed,
    terrain: &Terrain,
    politics: &Politics,
    settings: &RouteSettings,
) -> Routes {
    let towns: Vec<u32> = politics.towns().iter().map(|town| town.seat).collect();
    let travel = travel_cost::TravelCost::new(seed, terrain, towns.len());
    let reach = search::Reach::new(&travel, &towns);
    let ways = choice::choose(towns.len(), &reach.ways(), settings.extra_share);
    let importance = choice::importance(politics, &ways);
    let paths: Vec<Vec<u32>> = ways.iter().map(|way| reach.path(way)).collect();
    let (lines, of_path) = lines::split(&travel, &towns, &paths, &importance);

    let road = |((way, lines), importance): ((&search::Way, Vec<u32>), f32)| Road {
        between: way.towns.map(|town| town + 1),
        lines,
        importance,
    };
    let roads = ways.iter().zip(of_path).zip(importance).map(road).collect();
    Routes { roads, lines }
}
