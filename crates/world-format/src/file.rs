//! The paths of a world's files, from its folder. `docs/world.md` and its kin describe each.

/// The outlines of the land and the sea.
pub const LAND: &str = "land.geojson";
/// The crests of the ranges.
pub const RIDGES: &str = "ridges.geojson";
/// Each cell's drainage basin.
pub const BASINS: &str = "basins.tif";
/// Each cell's direction of flow.
pub const FLOW: &str = "flow.tif";
/// Heights in metres.
pub const HEIGHT: &str = "height.tif";
/// Slopes in degrees.
pub const SLOPE: &str = "slope.tif";
/// The normals of the ground.
pub const NORMALS: &str = "normals.png";
/// Yearly mean temperatures in °C.
pub const TEMPERATURE: &str = "temperature.tif";
/// Rain in millimetres a year.
pub const RAIN: &str = "rain.tif";
/// Each cell's class of [`water`](crate::water).
pub const WATER: &str = "water.tif";
/// The height of the water's surface.
pub const WATER_LEVEL: &str = "water-level.tif";
/// The widths of rivers in metres.
pub const RIVER_WIDTH: &str = "river-width.tif";
/// The reaches of the rivers.
pub const RIVERS: &str = "rivers.geojson";
/// Each cell's lake.
pub const LAKE_IDS: &str = "lakes.tif";
/// The lakes, with their levels and outlets.
pub const LAKES: &str = "lakes.geojson";
/// Each cell's biome.
pub const BIOMES: &str = "biomes.tif";
/// The name of each biome.
pub const BIOME_LEGEND: &str = "biomes.json";
/// The weights of four ground materials.
pub const MATERIALS: &str = "materials.png";
/// How wooded each cell is.
pub const FOREST: &str = "forest.tif";
/// How waterlogged each cell is.
pub const WETLAND: &str = "wetland.tif";
/// The map.
pub const MAP: &str = "map.png";
/// The checkpoint of erosion, whose format is private.
pub const ERODED_LAND: &str = "eroded-land.bin";
/// Each cell in its location's colour.
pub const LOCATION_COLOURS: &str = "locations.png";
/// The table of locations, provinces and realms.
pub const REGIONS: &str = "locations.json";
/// The heights again, as OpenEXR.
pub const HEIGHT_EXR: &str = "height.exr";
/// Which regions touch.
pub const NEIGHBOURS: &str = "neighbours.json";
/// The names of the world, its rivers, lakes and ranges.
pub const NAMES: &str = "names.json";
/// Roads, sea lanes and ferries.
pub const ROUTES: &str = "routes.geojson";
/// What lies between neighbouring locations.
pub const CONNECTIONS: &str = "connections.json";
/// The checkpoint of politics and routes, whose format is private.
pub const SETTLED_LAND: &str = "settled-land.bin";
/// Harbours, passes, woods and the like.
pub const FEATURES: &str = "features.geojson";
/// Where names are shown.
pub const LABELS: &str = "labels.geojson";
/// The description of the tile pyramid.
pub const PYRAMID: &str = "tiles/pyramid.json";
/// The labels, in the tiles' metres.
pub const TILE_LABELS: &str = "tiles/labels.json";
/// The root of the OGC 3D Tiles.
pub const TILESET: &str = "tileset.json";

/// The land of a recipe's outline, in white. Each of these pictures has a pixel for each cell, and
/// is there only if the recipe has it.
pub const PAINTED_OUTLINE: &str = "painted/outline.png";
/// Its mountains, in grey.
pub const PAINTED_UPLIFT: &str = "painted/uplift.png";
/// Its rivers, in white.
pub const PAINTED_RIVERS: &str = "painted/rivers.png";
/// Its realms, each in its colour.
pub const PAINTED_REALMS: &str = "painted/realms.png";
/// Its provinces, each in its colour.
pub const PAINTED_PROVINCES: &str = "painted/provinces.png";

/// The folder of the height maps for Unity.
pub const UNITY: &str = "unity/";
/// The folder of the height maps for Unreal.
pub const UNREAL: &str = "unreal/";
/// The folder of the tiles.
pub const TILES: &str = "tiles/";
/// The ending of a tileset that holds one tile's children.
pub const CHILDREN: &str = "children.json";

/// The files that each rank of regions has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankFiles {
    /// Each cell's region.
    pub ids: &'static str,
    /// The regions' polygons.
    pub shapes: &'static str,
    /// Metres to the nearest border.
    pub distances: &'static str,
}

/// The files of the locations.
pub const LOCATIONS: RankFiles = RankFiles {
    ids: "locations.tif",
    shapes: "locations.geojson",
    distances: "location-distance.tif",
};

/// The files of the provinces.
pub const PROVINCES: RankFiles = RankFiles {
    ids: "provinces.tif",
    shapes: "provinces.geojson",
    distances: "province-distance.tif",
};

/// The files of the realms.
pub const REALMS: RankFiles = RankFiles {
    ids: "realms.tif",
    shapes: "realms.geojson",
    distances: "realm-distance.tif",
};

/// Whether `path` is a file of the tile pyramid.
pub fn is_of_tiles(path: &str) -> bool {
    path == TILESET || path.starts_with(TILES)
}
