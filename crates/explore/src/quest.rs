//! What is asked of a level.

use derive_setters::Setters;
use seastack_mesh::Bounds;
use seastack_mesh::glam::DVec3;

use crate::{Door, ExploreError};

const MAX_GOALS: usize = 1000;
/// Of each of doors, keys and links.
const MAX_FITTINGS: usize = 1000;

pub(crate) const EVERYWHERE: Bounds = Bounds {
    min: DVec3::NEG_INFINITY,
    max: DVec3::INFINITY,
};

/// A start, and goals that one walk must reach.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Quest {
    /// The explorer is put on the ground under this point.
    pub start: DVec3,
    /// They are visited in this order, unless a drop or a door forces another.
    pub goals: Vec<DVec3>,
    /// The route only uses places where the feet stand in this box.
    pub within: Bounds,
    /// Whether to visit every place, and so find all traps and falls.
    pub survey: bool,
    /// Whether routes may be up to a tenth longer than the shortest. Over open ground the search
    /// then takes time in step with a route's length, and not with its square.
    pub hurry: bool,
    /// The parts of the level that can open.
    pub doors: Vec<Door>,
    /// What opens them.
    pub keys: Vec<Key>,
    /// Ladders and teleports.
    pub links: Vec<OffMeshLink>,
}

/// A key, which is taken as a goal is reached.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Key {
    /// It fits each door whose [`Door::key`] this is. Many keys may have one name.
    pub name: String,
    /// Where it lies.
    pub at: DVec3,
}

/// A way that the level's triangles do not show. The explorer gets on where it would reach a goal
/// at one end, and is put on the ground under the other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum OffMeshLink {
    /// It is climbed either way at half the explorer's speed, unless a shut door is across it.
    Ladder([DVec3; 2]),
    /// It leads from the first end to the second, in one tick.
    Teleport([DVec3; 2]),
}

impl Key {
    /// A key called `name`.
    pub fn new(name: impl Into<String>, at: DVec3) -> Self {
        let name = name.into();
        Self { name, at }
    }
}

/// One way along a link.
#[derive(Clone, Copy)]
pub(crate) struct Ride {
    pub ends: [DVec3; 2],
    pub is_climb: bool,
}

impl Quest {
    /// A quest with no bounds, survey, doors or links.
    pub fn new(start: DVec3, goals: impl IntoIterator<Item = DVec3>) -> Self {
        Self {
            start,
            goals: goals.into_iter().collect(),
            within: EVERYWHERE,
            survey: false,
            hurry: false,
            doors: Vec::new(),
            keys: Vec::new(),
            links: Vec::new(),
        }
    }

    pub(crate) fn rides(&self) -> Vec<Ride> {
        let ride = |ends, is_climb| Ride { ends, is_climb };
        let ways = self.links.iter().flat_map(|&link| match link {
            OffMeshLink::Ladder([a, b]) => vec![ride([a, b], true), ride([b, a], true)],
            OffMeshLink::Teleport(ends) => vec![ride(ends, false)],
        });
        ways.collect()
    }

    /// All that the explorer may have to touch: the goals, then the keys, then the start of each ride.
    pub(crate) fn marks(&self) -> Vec<DVec3> {
        let keys = self.keys.iter().map(|key| key.at);
        let rides = self.rides().into_iter().map(|ride| ride.ends[0]);
        (self.goals.iter().copied().chain(keys).chain(rides)).collect()
    }

    pub(crate) fn validate(&self) -> Result<(), ExploreError> {
        let (found, most) = (self.goals.len(), MAX_GOALS);
        if !(1..=most).contains(&found) {
            return Err(ExploreError::GoalCount { found, most });
        }
        let counts = [self.doors.len(), self.keys.len(), self.links.len()];
        let mut counts = ["doors", "keys", "links"].into_iter().zip(counts);
        if let Some((what, found)) = counts.find(|count| count.1 > MAX_FITTINGS) {
            let most = MAX_FITTINGS;
            return Err(ExploreError::TooMany { what, found, most });
        }
        let landings = self.rides().into_iter().map(|ride| ride.ends[1]);
        let mut points = self.marks().into_iter().chain(landings).chain([self.start]);
        match points.find(|point| !point.is_finite()) {
            Some(at) => Err(ExploreError::NotFinite { at }),
            None => Ok(()),
        }
    }
}
