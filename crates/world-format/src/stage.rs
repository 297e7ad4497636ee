//! The stages of a world, and the files that each must leave.

use serde::{Deserialize, Serialize};

use crate::file::*;

/// A stage, and the files that it must leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// Its name.
    pub name: &'static str,
    /// The version of its products' formats.
    pub version: u32,
    /// The files that it always writes. It may write more.
    pub products: &'static [&'static str],
}

/// A stage that ran.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StageRecord {
    /// Its name.
    pub name: String,
    /// The version of its products' formats.
    pub version: u32,
}

const HEIGHT_STAGE: Stage = Stage::first("height", &[HEIGHT, SLOPE, NORMALS]);
const ENGINES: Stage = Stage::first(
    "engines",
    &["unity/heightmap.json", "unreal/heightmap.json"],
);
const PYRAMID_STAGE: Stage = Stage::first("pyramid", &[PYRAMID, TILE_LABELS]);
const MESHES: Stage = Stage::first("meshes", &[TILESET]);

impl Stage {
    /// The stages of each part of a world: terrain, realms and tiles. A world may end after any.
    pub const PARTS: [&[Self]; 3] = [Self::TERRAIN, Self::REALMS, Self::TILES];

    /// The stages that every world has.
    pub const TERRAIN: &[Self] = &[
        Self::first("land", &[LAND]),
        Self::first("ridges", &[RIDGES]),
        Self::first("basins", &[BASINS, FLOW]),
        HEIGHT_STAGE,
        ENGINES,
        Self::first("climate", &[TEMPERATURE, RAIN]),
        Self::first(
            "water",
            &[WATER, WATER_LEVEL, RIVER_WIDTH, RIVERS, LAKE_IDS, LAKES],
        ),
        Self::first(
            "biomes",
            &[BIOMES, BIOME_LEGEND, MATERIALS, FOREST, WETLAND],
        ),
        Self::first("map", &[MAP]),
    ];

    /// The stages that settle the land.
    pub const REALMS: &[Self] = &[
        Self::first(
            "politics",
            &[
                LOCATIONS.ids,
                PROVINCES.ids,
                REALMS.ids,
                LOCATION_COLOURS,
                REGIONS,
                HEIGHT_EXR,
                LOCATIONS.shapes,
                PROVINCES.shapes,
                REALMS.shapes,
                NEIGHBOURS,
            ],
        ),
        Self::first("names", &[NAMES]),
        Self::first("routes", &[ROUTES, CONNECTIONS, SETTLED_LAND]),
        Self::first("features", &[FEATURES, LABELS]),
        Self::first(
            "borders",
            &[LOCATIONS.distances, PROVINCES.distances, REALMS.distances],
        ),
    ];

    /// The stages that cut it into tiles.
    pub const TILES: &[Self] = &[PYRAMID_STAGE, MESHES];

    /// A stage whose products are in the first version of their formats.
    const fn first(name: &'static str, products: &'static [&'static str]) -> Self {
        Self {
            name,
            version: 1,
            products,
        }
    }

    /// Every stage, in order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Self::PARTS.into_iter().flatten()
    }

    /// The stage that writes the file at `path`, or `None` if no world has such a file.
    pub fn of(path: &str) -> Option<Self> {
        let is_3d = [".glb", TILESET, CHILDREN]
            .iter()
            .any(|end| path.ends_with(end));
        match path {
            ERODED_LAND => Some(HEIGHT_STAGE),
            PAINTED_OUTLINE | PAINTED_UPLIFT | PAINTED_RIVERS => Self::of(LAND),
            PAINTED_REALMS | PAINTED_PROVINCES => Self::of(REGIONS),
            _ if path.starts_with(UNITY) || path.starts_with(UNREAL) => Some(ENGINES),
            _ if is_of_tiles(path) => Some(if is_3d { MESHES } else { PYRAMID_STAGE }),
            _ => Self::all()
                .find(|stage| stage.products.contains(&path))
                .copied(),
        }
    }

    /// Its line in a manifest.
    pub fn record(&self) -> StageRecord {
        StageRecord {
            name: self.name.into(),
            version: self.version,
        }
    }
}
