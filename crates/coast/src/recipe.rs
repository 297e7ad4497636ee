//! What a user may choose about a coast.

pub use seastack_flora::Climate;
use seastack_geology::Rock;

/// What a coast is to be. What is left out is drawn from the seed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Any number.
    pub seed: u64,
    /// Metres along a side.
    pub size: u32,
    /// The kind of rock.
    pub rock: Option<Rock>,
    /// The height of the highest cliffs.
    pub cliff_m: Option<f64>,
    /// How many arches there are.
    pub arches: Option<u32>,
    /// How many stacks there are.
    pub stacks: Option<u32>,
    /// How many caves there are.
    pub caves: Option<u32>,
    /// It decides the plants, and the colours of turf, sand and water.
    pub climate: Climate,
}

impl Recipe {
    /// A temperate coast of 512 m.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            size: 512,
            rock: None,
            cliff_m: None,
            arches: None,
            stacks: None,
            caves: None,
            climate: Climate::Temperate,
        }
    }
}
