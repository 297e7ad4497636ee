//! The products of these stages, as their files hold them.

use std::collections::BTreeMap;
use std::path::Path;

use seastack_audit::glam::DVec3;
use seastack_grid::{Grid2, Image};
use seastack_world_format::file;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::written::{World, features, painted, raster, read};
use crate::{Manifest, WorldAuditError};

/// The newest version of the JSON products that is read.
const VERSION: u32 = 1;
/// The first version of the generator that gave regions a population.
const FIRST_WITH_PEOPLE: u32 = 3;

pub(super) struct Settled {
    /// Locations, provinces and realms.
    pub ranks: [Rank; 3],
    pub picture: Image,
    pub names: Names,
    pub connections: Vec<Connection>,
    pub routes: Vec<Feature<Route, Vec<[f64; 3]>>>,
    pub features: Vec<Feature<Place, Rings>>,
    pub labels: Vec<Feature<Label, [f64; 2]>>,
    pub ridges: Vec<Feature<Ridge, Vec<[f64; 3]>>>,
    pub forest: Grid2<u8>,
    pub wetland: Grid2<u8>,
    pub design: Design,
    /// The weights of rock, sand, turf and snow, in a world whose regions have people.
    pub materials: Option<Image>,
}

/// What the recipe had fixed.
pub(super) struct Design {
    pub pins: Vec<Pin>,
    /// For locations, which have none, provinces and realms.
    pub paintings: [Option<Image>; 3],
}

#[derive(Deserialize)]
pub(super) struct Pin {
    pub name: String,
    pub at: [u32; 2],
    pub capital: bool,
    pub seat: bool,
    pub realm: Option<String>,
    pub province: Option<String>,
}

pub(super) struct Rank {
    pub name: &'static str,
    pub ids: Grid2<u32>,
    pub rows: Vec<Row>,
    pub graph: Vec<Node>,
    pub shapes: Vec<Feature<Named, Vec<Rings>>>,
}

pub(super) type Rings = Vec<Vec<[f64; 2]>>;

#[derive(Deserialize)]
pub(super) struct Feature<P, C> {
    pub properties: P,
    pub geometry: Geometry<C>,
}

#[derive(Deserialize)]
pub(super) struct Geometry<C> {
    pub coordinates: C,
}

#[derive(Deserialize)]
pub(super) struct Row {
    pub id: u32,
    pub name: String,
    kind: String,
    pub colour: [u8; 3],
    #[serde(default)]
    pub province: u32,
    #[serde(default)]
    pub owner: u32,
    pub capital: Option<u32>,
    pub centre: Option<[u32; 2]>,
    pub seat: Option<[f64; 2]>,
    pub neighbours: Vec<u32>,
    pub population: Option<u64>,
    pub fertility: Option<f64>,
}

#[derive(Deserialize)]
pub(super) struct Named {
    pub id: u32,
    pub name: String,
}

#[derive(Deserialize)]
pub(super) struct Node {
    pub id: u32,
    pub name: String,
    pub neighbours: Vec<Named>,
}

#[derive(Deserialize)]
pub(super) struct Names {
    pub world: String,
    pub rivers: Vec<Named>,
    pub lakes: Vec<Named>,
    pub ranges: Vec<Named>,
}

#[derive(Deserialize)]
pub(super) struct Connection {
    pub between: [u32; 2],
}

#[derive(Deserialize)]
pub(super) struct Route {
    pub id: u32,
    pub kind: String,
    pub bands: Option<[u8; 2]>,
}

#[derive(Deserialize)]
pub(super) struct Place {
    pub id: u32,
    pub kind: String,
    pub location: u32,
    pub at: [f64; 2],
}

#[derive(Deserialize)]
pub(super) struct Label {
    pub kind: String,
    pub of: u32,
    pub text: String,
    pub bands: [u8; 2],
    pub size_m: [f64; 2],
}

#[derive(Deserialize)]
pub(super) struct Ridge {
    pub range: u32,
}

/// A list for each rank.
#[derive(Deserialize)]
struct ByRank<T> {
    locations: Vec<T>,
    provinces: Vec<T>,
    realms: Vec<T>,
}

impl Settled {
    pub fn read(folder: &Path, manifest: &Manifest) -> Result<Self, WorldAuditError> {
        #[derive(Deserialize)]
        struct Network {
            connections: Vec<Connection>,
        }
        let table: ByRank<Row> = document(folder, file::REGIONS)?;
        let graph: ByRank<Node> = document(folder, file::NEIGHBOURS)?;
        let rank = |name: &'static str, files: file::RankFiles, rows, graph| {
            Ok(Rank {
                name,
                ids: raster(folder, files.ids, manifest)?.map(|&id| id as u32),
                rows,
                graph,
                shapes: features(folder, files.shapes)?,
            })
        };
        let weights = |name: &str| Ok(raster(folder, name, manifest)?.map(|&weight| weight as u8));
        let picture = |bytes: &[u8]| {
            seastack_import::image_from_bytes(bytes).map_err(|error| error.to_string())
        };
        Ok(Self {
            ranks: [
                rank(
                    "location",
                    file::LOCATIONS,
                    table.locations,
                    graph.locations,
                )?,
                rank(
                    "province",
                    file::PROVINCES,
                    table.provinces,
                    graph.provinces,
                )?,
                rank("realm", file::REALMS, table.realms, graph.realms)?,
            ],
            picture: read(folder, file::LOCATION_COLOURS, picture)?,
            names: document(folder, file::NAMES)?,
            connections: document::<Network>(folder, file::CONNECTIONS)?.connections,
            routes: features(folder, file::ROUTES)?,
            features: features(folder, file::FEATURES)?,
            labels: features(folder, file::LABELS)?,
            ridges: features(folder, file::RIDGES)?,
            forest: weights(file::FOREST)?,
            wetland: weights(file::WETLAND)?,
            design: Design {
                pins: Option::deserialize(&manifest.recipe["pins"])
                    .map_err(|error| {
                        WorldAuditError::new(
                            folder.join(Manifest::NAME),
                            format!("{error} in its pins; make the world again"),
                        )
                    })?
                    .unwrap_or_default(),
                paintings: [
                    None,
                    painted(folder, file::PAINTED_PROVINCES, manifest)?,
                    painted(folder, file::PAINTED_REALMS, manifest)?,
                ],
            },
            materials: (manifest.recipe_version >= FIRST_WITH_PEOPLE)
                .then(|| crate::written::picture(folder, file::MATERIALS, manifest))
                .transpose()?,
        })
    }

    /// Every name but the world's, by the kind of thing and its id.
    pub fn all_names(&self) -> BTreeMap<(&'static str, u32), &str> {
        let rows = self.ranks.iter().flat_map(|rank| {
            rank.rows
                .iter()
                .map(|row| ((rank.name, row.id), &*row.name))
        });
        let Names {
            rivers,
            lakes,
            ranges,
            ..
        } = &self.names;
        let lists = [("river", rivers), ("lake", lakes), ("range", ranges)].into_iter();
        let others = lists.flat_map(|(kind, list)| {
            list.iter()
                .map(move |named| ((kind, named.id), &*named.name))
        });
        rows.chain(others).collect()
    }
}

impl Design {
    /// The colour of a cell in the painting of a rank, if it has one.
    pub fn paint(&self, level: usize, cell: usize) -> Option<[u8; 4]> {
        Some(self.paintings[level].as_ref()?.cells()[cell]).filter(|colour| colour[..3] != [0; 3])
    }

    /// The cells that pins and paint bind to a region of a rank, or to one in it.
    pub fn fixed_cells(&self, world: &World, level: usize) -> impl Iterator<Item = usize> {
        let is_bound = move |pin: &&Pin| {
            (level > 0 && pin.province.is_some()) || (level > 1 && pin.realm.is_some())
        };
        let pinned = self
            .pins
            .iter()
            .filter(is_bound)
            .filter_map(|pin| world.heights.cell_index(pin.at));
        let cells = if self.paintings.iter().any(Option::is_some) {
            world.flow.len()
        } else {
            0
        };
        pinned.chain(
            (0..cells)
                .filter(move |&cell| (0..=level).any(|level| self.paint(level, cell).is_some())),
        )
    }
}

impl Rank {
    pub fn row(&self, id: u32) -> Option<&Row> {
        self.rows
            .get((id as usize).wrapping_sub(1))
            .filter(|row| row.id == id)
    }

    /// A region, as a report names it.
    pub fn part(&self, id: u32) -> String {
        format!("{} {id}", self.name)
    }
}

impl Row {
    pub fn is_sea(&self) -> bool {
        self.kind == "sea"
    }
}

/// A longitude and latitude, for a report.
pub(super) fn spot(degrees: &[f64]) -> DVec3 {
    DVec3::new(
        degrees[0],
        degrees[1],
        degrees.get(2).copied().unwrap_or(0.0),
    )
}

fn document<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<T, WorldAuditError> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    let unreadable = |error| format!("{error}; make the world again");
    read(folder, name, |bytes| {
        match serde_json::from_slice(bytes).map_err(unreadable)? {
            Head {
                version: ..=VERSION,
            } => serde_json::from_slice(bytes).map_err(unreadable),
            Head { version } => Err(format!(
                "it has version {version}, and this build reads up to {VERSION}; update Seastack"
            )),
        }
    })
}
