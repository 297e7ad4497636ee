//! Everything that decides a piece of ground.

mod check;

use std::path::{Path, PathBuf};

use derive_setters::Setters;
use seastack_files::recipe::{self, RecipeError, choose};
use seastack_flora::Smallest;
use seastack_heightmap::Engine;
use seastack_terrain::ground::Landscape;
use serde::{Deserialize, Serialize};

use crate::error::GroundError;

/// Each engine, by the name of its folder.
const ENGINES: [(&str, Engine); 3] = [
    ("unity", Engine::Unity),
    ("unreal", Engine::Unreal),
    ("godot", Engine::Godot),
];

/// Everything that decides a piece of ground. Its fields are the keys of a recipe file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Recipe {
    /// Any number; near seeds give unrelated ground.
    pub seed: u64,
    /// The name of a [`Landscape`]. Without it, a height map or a world, `hills`.
    pub landscape: Option<String>,
    /// The side of the square in metres, from 64 to 65,536. Without it, 2,048.
    pub size_m: Option<f64>,
    /// The side of a cell in metres, from 0.5 to 30. Without it, 2.
    pub cell_m: Option<f64>,
    /// Heights of your own.
    pub heightmap: HeightmapKeys,
    /// A square of a world.
    pub world: WorldKeys,
    /// How it is worn.
    pub erosion: ErosionKeys,
    /// What waters and covers it.
    pub climate: ClimateKeys,
    /// Pictures that steer the erosion.
    pub masks: MaskKeys,
    /// Roads to build.
    pub roads: Vec<Road>,
    /// What grows and lies on it.
    pub plants: PlantKeys,
    /// What is written.
    pub output: OutputKeys,
}

/// The table `[heightmap]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct HeightmapKeys {
    /// Any file that `seastack-heightmap` reads.
    pub file: Option<PathBuf>,
    /// The side of the file's cells in metres, from 0.1 to 10,000, if the file does not say.
    pub cell_m: Option<f64>,
    /// The metres of the lowest and highest possible sample of a PNG or raw file.
    pub range_m: Option<[f64; 2]>,
    /// The samples in a row of a raw file that is not square.
    pub width: Option<u32>,
    /// The cells of the result along each of the file's: 1, 2, 4, 8 or 16.
    pub refine: Option<u32>,
}

/// The table `[world]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct WorldKeys {
    /// The folder that a world was written to.
    pub folder: Option<PathBuf>,
    /// The longitude and latitude of the square's middle.
    pub at: Option<[f64; 2]>,
}

/// The table `[erosion]`. A key that is not given suits the source.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct ErosionKeys {
    /// How deep the valleys are cut, from 0 to 2.
    pub strength: Option<f64>,
    /// Metres between the largest valleys that are added, from 4 to 20,000.
    pub valley_m: Option<f64>,
    /// Metres between the smallest, from 2 to 2,000.
    pub gully_m: Option<f64>,
    /// How much is laid down as fans, floors and scree, from 0 to 2.
    pub sediment: Option<f64>,
    /// The height of the sea on a height map. Without it, 0 if any ground is lower.
    pub sea_level_m: Option<f64>,
    /// Whether a height map's deep, wide hollows stay as lakes. Without it, they do.
    pub lakes: Option<bool>,
}

/// The table `[climate]`. A key that is not given suits the source.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct ClimateKeys {
    /// Millimetres of rain a year, from 10 to 10,000.
    pub rain_mm: Option<f64>,
    /// The yearly mean at sea level in °C, from −40 to 50.
    pub temperature_c: Option<f64>,
}

/// The table `[masks]`. Each is a grey picture of any size, which is stretched over the map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct MaskKeys {
    /// White is raised by `uplift_m` before the ground is eroded.
    pub uplift: Option<PathBuf>,
    /// Metres, from −5,000 to 5,000. Without it, 200.
    pub uplift_m: Option<f64>,
    /// Black is soft ground, mid grey the usual, and white hard rock.
    pub hardness: Option<PathBuf>,
    /// White stays as it is.
    pub protect: Option<PathBuf>,
}

/// One of the tables `[[roads]]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Road {
    /// The places that it joins, in metres east and south of the north-west corner.
    pub points: Vec<[f64; 2]>,
    /// Metres, from 0.5 to 50.
    pub width_m: f64,
}

/// The table `[plants]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct PlantKeys {
    /// `tufts`, `shrubs`, `trees` or `none`. Without it, what suits the size of the map.
    pub smallest: Option<String>,
    /// How much of the fit ground is wooded, from 0 to 1.
    pub woods: Option<f64>,
    /// Where the wind comes from, in degrees clockwise from north.
    pub wind_from: Option<f64>,
}

impl PlantKeys {
    /// What is asked for, if the key is given.
    pub(crate) fn smallest(&self) -> Result<Option<Option<Smallest>>, RecipeError> {
        let choices = [
            ("tufts", Some(Smallest::Tufts)),
            ("shrubs", Some(Smallest::Shrubs)),
            ("trees", Some(Smallest::Trees)),
            ("none", None),
        ];
        let chosen = |name: &String| choose("plants.smallest", name, &choices);
        self.smallest.as_ref().map(chosen).transpose()
    }
}

/// The table `[output]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct OutputKeys {
    /// Any of `unity`, `unreal` and `godot`. Without it, all.
    pub engines: Option<Vec<String>>,
    /// The most metres between the finest GLB and the heights, from 0.01 to 1,000.
    pub mesh_error_m: Option<f64>,
    /// The cells along the side of a tile, from 64 to 4,096.
    pub tile_cells: Option<u32>,
}

impl Road {
    /// A road through `points`.
    pub fn new(points: Vec<[f64; 2]>, width_m: f64) -> Self {
        Self { points, width_m }
    }
}

impl Default for Road {
    fn default() -> Self {
        Self::new(Vec::new(), 5.0)
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            seed: 1,
            landscape: None,
            size_m: None,
            cell_m: None,
            heightmap: HeightmapKeys::default(),
            world: WorldKeys::default(),
            erosion: ErosionKeys::default(),
            climate: ClimateKeys::default(),
            masks: MaskKeys::default(),
            roads: Vec::new(),
            plants: PlantKeys::default(),
            output: OutputKeys::default(),
        }
    }
}

impl Recipe {
    /// Reads a recipe file. Paths in it start from its own folder.
    pub fn read(path: &Path) -> Result<Self, GroundError> {
        let checked = recipe::read(path, |recipe: Self| recipe.check_keys().map(|()| recipe));
        let mut recipe = checked.map_err(GroundError::recipe)?;
        for named in recipe.paths() {
            *named = path.with_file_name("").join(&named);
        }
        Ok(recipe)
    }

    pub(crate) fn paths(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let masks = &mut self.masks;
        [
            &mut self.heightmap.file,
            &mut self.world.folder,
            &mut masks.uplift,
            &mut masks.hardness,
            &mut masks.protect,
        ]
        .into_iter()
        .flatten()
    }

    /// The keys, with each path cut to its last name so that the output does not depend on it.
    pub(crate) fn record(&self) -> serde_json::Value {
        let mut recipe = self.clone();
        for path in recipe.paths() {
            *path = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .as_ref()
                .into();
        }
        serde_json::to_value(recipe).unwrap_or_default()
    }

    pub(crate) fn landscape(&self) -> Result<Landscape, RecipeError> {
        let choices = Vec::from_iter(Landscape::ALL.iter().map(|&kind| (kind.name(), kind)));
        (self.landscape.as_ref()).map_or(Ok(Landscape::default()), |name| {
            choose("landscape", name, &choices)
        })
    }

    /// The engines to write for, each with its folder.
    pub(crate) fn engines(&self) -> Result<Vec<(&'static str, Engine)>, RecipeError> {
        let Some(names) = &self.output.engines else {
            return Ok(ENGINES.into());
        };
        let chosen = names
            .iter()
            .map(|name| choose("output.engines", name, &ENGINES));
        let chosen = chosen.collect::<Result<Vec<_>, _>>()?;
        Ok(ENGINES
            .into_iter()
            .filter(|(_, engine)| chosen.contains(engine))
            .collect())
    }
}
