//! What a user may choose about a coast.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use derive_setters::Setters;
use seastack_files::recipe::{self, RecipeError, choose, within};
pub use seastack_flora::Climate;
use seastack_geology::Rock;
use serde::Deserialize;

use crate::error::CoastError;

const CLIMATES: &[(&str, Climate)] = &[
    ("temperate", Climate::Temperate),
    ("northern", Climate::Northern),
    ("dry", Climate::Dry),
    ("tropical", Climate::Tropical),
];

/// What a coast is to be. What is left out is drawn from the seed.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Recipe {
    /// Any number; near seeds give unrelated coasts.
    pub seed: u64,
    /// Metres along a side, within [`Self::SIZES`].
    pub size: u32,
    /// The kind of rock.
    pub rock: Option<Rock>,
    /// The height of the highest cliffs, within [`Self::cliff_heights`].
    pub cliff_m: Option<f64>,
    /// Exactly so many arches, up to 24.
    pub arches: Option<u32>,
    /// Exactly so many stacks, up to 96.
    pub stacks: Option<u32>,
    /// Exactly so many caves, up to 48.
    pub caves: Option<u32>,
    /// It decides the plants, and the colours of turf, sand and water. Without it, the climate is
    /// the world's, or temperate.
    pub climate: Option<Climate>,
    /// A picture, stretched over the square, whose light pixels are land.
    pub outline: Option<PathBuf>,
    /// The folder of a world, and a longitude and latitude on its shore.
    pub world: Option<(PathBuf, [f64; 2])>,
    /// Where its picture is taken from.
    pub view: Option<View>,
}

/// Where a picture of a coast is taken from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// From over the water, with the first arch before the cove.
    #[default]
    Air,
    /// From a boat.
    Sea,
    /// From the lookout.
    Lookout,
    /// From the beach.
    Beach,
    /// From inside the first cave.
    Cave,
    /// From the path, on the way down.
    Path,
}

impl View {
    /// Every view, with its name.
    const ALL: &[(&str, Self)] = &[
        ("air", Self::Air),
        ("sea", Self::Sea),
        ("lookout", Self::Lookout),
        ("beach", Self::Beach),
        ("cave", Self::Cave),
        ("path", Self::Path),
    ];
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    size: Option<u32>,
    rock: Option<String>,
    cliff_m: Option<f64>,
    arches: Option<u32>,
    stacks: Option<u32>,
    caves: Option<u32>,
    climate: Option<String>,
    outline: Option<PathBuf>,
    world: Option<PathBuf>,
    at: Option<[f64; 2]>,
    view: Option<String>,
}

impl Recipe {
    /// The range of [`Self::size`](#structfield.size).
    pub const SIZES: RangeInclusive<u32> = 128..=2048;

    /// A coast of 512 m.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            size: 512,
            rock: None,
            cliff_m: None,
            arches: None,
            stacks: None,
            caves: None,
            climate: None,
            outline: None,
            world: None,
            view: None,
        }
    }

    /// From 8 m to 120 m, but to no more than a quarter of `size`: a path must climb them.
    pub fn cliff_heights(size: u32) -> RangeInclusive<f64> {
        8.0..=(f64::from(size) / 4.0).min(120.0)
    }

    /// Reads a recipe file. Paths in it start from its own folder.
    pub fn read(path: &Path, seed: u64) -> Result<Self, CoastError> {
        let beside = |named: PathBuf| path.with_file_name("").join(named);
        let read = recipe::read(path, |keys: Keys| {
            let rocks = Vec::from_iter(Rock::ALL.iter().map(|&rock| (rock.name(), rock)));
            let world = match (keys.world, keys.at) {
                (Some(folder), Some(at)) => Some((beside(folder), at)),
                (None, None) => None,
                (Some(_), None) => Err(RecipeError::of_key(
                    "world",
                    "needs at = [longitude, latitude], a place on its shore",
                ))?,
                (None, Some(_)) => Err(RecipeError::of_key(
                    "at",
                    "needs world, the folder of a world",
                ))?,
            };
            let recipe = Self {
                seed,
                size: keys.size.unwrap_or(Self::new(seed).size),
                rock: keys
                    .rock
                    .map(|it| choose("rock", &it, &rocks))
                    .transpose()?,
                cliff_m: keys.cliff_m,
                arches: keys.arches,
                stacks: keys.stacks,
                caves: keys.caves,
                climate: keys
                    .climate
                    .map(|it| choose("climate", &it, CLIMATES))
                    .transpose()?,
                outline: keys.outline.map(beside),
                world,
                view: keys
                    .view
                    .map(|it| choose("view", &it, View::ALL))
                    .transpose()?,
            };
            recipe.check().map(|()| recipe)
        });
        read.map_err(|error| CoastError::Recipe(error.to_string()))
    }

    pub(crate) fn check(&self) -> Result<(), RecipeError> {
        within("size", [self.size], Self::SIZES)?;
        within(
            "cliff_m",
            self.cliff_m,
            Self::cliff_heights(*Self::SIZES.end()),
        )?;
        if let Some(metres) = self
            .cliff_m
            .filter(|it| !Self::cliff_heights(self.size).contains(it))
        {
            let (most, size) = (
                Self::cliff_heights(self.size).into_inner().1,
                (4.0 * metres).ceil(),
            );
            let problem = format!(
                "is too high for a path to climb in this square; use at most {most}, or a size of {size}"
            );
            return Err(RecipeError::of_key("cliff_m", problem));
        }
        within("arches", self.arches, 0..=24)?;
        within("stacks", self.stacks, 0..=96)?;
        within("caves", self.caves, 0..=48)?;
        if self.view == Some(View::Cave) && self.caves == Some(0) {
            return Err(RecipeError::of_key(
                "view",
                "is from a cave, and there is none; choose another",
            ));
        }
        if let Some((_, [longitude, latitude])) = self.world {
            within("at", [longitude], -360.0..=360.0)?;
            within("at", [latitude], -90.0..=90.0)?;
            if self.outline.is_some() {
                return Err(RecipeError::of_key(
                    "outline",
                    "and world each give the shore; leave one out",
                ));
            }
        }
        Ok(())
    }
}

pub(crate) fn name_of(climate: Climate) -> &'static str {
    CLIMATES
        .iter()
        .find(|it| it.1 == climate)
        .map_or("", |it| it.0)
}
