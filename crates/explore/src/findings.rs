//! What the explorer found in a level.

use seastack_mesh::glam::DVec3;

/// The walk that the explorer made, and what it saw.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Exploration {
    /// Its feet at the start and after each tick.
    pub path: Vec<DVec3>,
    /// The goals that it reached, in the order of the walk.
    pub arrivals: Vec<Arrival>,
    /// The keys that it took and spent, in the order of the walk, each after its tick.
    pub deeds: Vec<(usize, Deed)>,
    /// The goal at which the walk failed; `None` if it reached them all.
    pub miss: Option<Miss>,
    /// The places that it found it could stand on: all of them, after a survey or a miss.
    pub places: Vec<DVec3>,
    /// After a survey with no miss, the places with no way on to the walk's last goal.
    pub traps: Vec<DVec3>,
    /// The fewest deeds after which those places are traps.
    pub deeds_before_traps: Vec<Deed>,
    /// The door that then keeps it from that goal, if one does.
    pub trapped_by: Option<Locked>,
    /// After a survey, the places from which it can walk out of the level and fall for ever.
    pub falls: Vec<DVec3>,
}

/// A goal that was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrival {
    /// An index into [`Quest::goals`](crate::Quest::goals).
    pub goal: usize,
    /// An index into [`Exploration::path`].
    pub tick: usize,
}

/// Something that is done with a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Deed {
    /// It is picked up.
    Take {
        /// An index into [`Quest::keys`](crate::Quest::keys).
        key: usize,
    },
    /// It is spent on a door that uses it up.
    Unlock {
        /// An index into [`Quest::doors`](crate::Quest::doors).
        door: usize,
    },
}

/// A goal that was not reached.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Miss {
    /// An index into [`Quest::goals`](crate::Quest::goals).
    pub goal: usize,
    /// The nearest that the explorer got, which is where its path ends.
    pub stopped: DVec3,
    /// The part that is in the way from there, if any is.
    pub blocked_by: Option<String>,
    /// Whether the goal can be reached from the start, but not on one walk with the others.
    pub is_reachable_alone: bool,
    /// The door that is in the way, if one is.
    pub locked: Option<Locked>,
}

/// A door that stays locked, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Locked {
    /// An index into [`Quest::doors`](crate::Quest::doors).
    pub door: usize,
    /// One of [`Quest::keys`](crate::Quest::keys) that would open it; `None` if all are spent.
    pub key: Option<usize>,
    /// Whether there is a way to that key, though none on from there through the door.
    pub is_key_in_reach: bool,
    /// The locked door that the key is behind, which may be the same one.
    pub key_behind: Option<usize>,
}

impl Exploration {
    /// How long the walk took.
    pub fn ticks(&self) -> usize {
        self.path.len().saturating_sub(1)
    }
}
