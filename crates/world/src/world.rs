//! A world in memory.

use seastack_map::{Landscape, relief_map};
use seastack_terrain::{Climate, Cover, Relief, Ridge, Water};

use crate::pictures::LandPictures;
use crate::{Image, Place, Source};

/// A world in memory: the product of each stage.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct World {
    /// Where its heights came from.
    pub source: Source,
    /// Where it lies on the globe.
    pub place: Place,
    /// Its heights and its sea.
    pub relief: Relief,
    /// The crests of its ranges.
    pub ridges: Vec<Ridge>,
    /// Its temperature and rain.
    pub climate: Climate,
    /// Its drainage, lakes and rivers.
    pub water: Water,
    /// Its biomes and materials.
    pub cover: Cover,
    /// What was assumed along the way, each in a line for the user.
    pub notes: Vec<String>,
    pub(crate) pictures: LandPictures,
}

impl World {
    /// Its shaded-relief map, with `scale` pixels for each cell, from 1 to 8. Without a scale,
    /// a smaller world gets more.
    pub fn map(&self, scale: Option<u32>) -> Image {
        relief_map(&self.landscape(), scale)
    }

    pub(crate) fn landscape(&self) -> Landscape<'_> {
        Landscape::new(
            &self.relief,
            &self.ridges,
            &self.climate,
            &self.water,
            &self.cover,
        )
    }
}
