//! Why a level cannot be explored at all.

use seastack_mesh::glam::DVec3;

/// Why there is no verdict on a level. A goal that is missed is a verdict, not an error.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ExploreError {
    #[error("the explorer's {name} is {value}; it must be from {low} to {high}")]
    Setting {
        name: &'static str,
        value: f64,
        low: f64,
        high: f64,
    },

    #[error("part {part:?} has a corner that is missing or not finite; repair the mesh")]
    BrokenPart { part: String },

    #[error("the start or a goal is at {at}; coordinates must be finite")]
    NotFinite { at: DVec3 },

    #[error("there are {found} goals; give from 1 to {most}")]
    GoalCount { found: usize, most: usize },

    #[error("the start, at {at:.2}, is inside the solid {part:?}; move it into the open")]
    StartInsideSolid { at: DVec3, part: String },

    #[error("the explorer does not fit at the start, at {at:.2}: {part:?} is in the way")]
    StartCramped { at: DVec3, part: String },

    #[error("there is no floor under the start, at {at:.2}; move it over one")]
    StartOverNothing { at: DVec3 },

    #[error("the level has over {most} places to stand; check it in parts, or wall it in")]
    TooLarge { most: usize },

    #[error("the explorer could not follow its own route at {at:.2}; please report this")]
    Strayed { at: DVec3 },

    #[error("there are {found} {what}; the most is {most}, so check the level in parts")]
    TooMany {
        what: &'static str,
        found: usize,
        most: usize,
    },

    #[error("the door {part:?} has {tag} = {value:?}; make that {allowed}")]
    DoorTag {
        part: String,
        tag: &'static str,
        value: String,
        allowed: &'static str,
    },

    #[error("door {door} of the quest {cause}; correct it")]
    BrokenDoor { door: usize, cause: &'static str },

    #[error("too many doors are within a step or a fall of {at:.2}; give neighbours the same tags")]
    CrowdedDoors { at: DVec3 },

    #[error(
        "the keys and doors can be used in too many orders to try all; check the level in parts"
    )]
    TooIntricate,

    #[error("the explorer cannot stand at the end of a link, at {at:.2}; move it over open floor")]
    NoLanding { at: DVec3 },
}
