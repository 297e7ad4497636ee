//! A world's products, read from its folder.

use std::path::Path;

use rayon::prelude::*;
use seastack_grid::Grid2;
use seastack_heightmap::raster_from_geotiff;
use seastack_world_format::file;
use seastack_world_format::water::NO_DATA;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Look};
use crate::{Place, TileError};

/// Above any product of the largest world.
const MAX_BYTES: u64 = 4 << 30;
const REMEDY: &str = "make the world again";

/// What the products do not say of themselves. It opens `tiles/pyramid.json`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct About {
    pub seed: u64,
    pub size: [u32; 2],
    pub place: Place,
}

#[derive(Deserialize)]
pub(crate) struct Feature<P, C> {
    pub properties: P,
    pub geometry: Geometry<C>,
}

#[derive(Deserialize)]
pub(crate) struct Geometry<C> {
    pub coordinates: C,
}

pub(crate) struct Products<'a> {
    pub folder: &'a Path,
    pub about: About,
    /// Without them there are no locations, routes, labels or features.
    pub has_realms: bool,
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, TileError> {
    seastack_files::read(path, MAX_BYTES).map_err(|error| {
        TileError::unreadable_as(path, error, |error| {
            format!("cannot read the file: {error}; {REMEDY}")
        })
    })
}

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, TileError> {
    let bytes = read_file(path)?;
    let text = seastack_files::decode(&bytes).text;
    serde_json::from_str(&seastack_world_format::uncut(&text)).map_err(|error| {
        TileError::unreadable_as(path, error, |error| format!("{error}; {REMEDY}"))
    })
}

pub(crate) fn json_file(mut value: serde_json::Value) -> Vec<u8> {
    // Another crate in the build may have switched serde_json to the order of insertion.
    value.sort_all_objects();
    format!("{value}\n").into_bytes()
}

impl Products<'_> {
    pub fn features<P: DeserializeOwned, C: DeserializeOwned>(
        &self,
        name: &str,
    ) -> Result<Vec<Feature<P, C>>, TileError> {
        #[derive(Deserialize)]
        struct Collection<F> {
            features: Vec<F>,
        }
        if !self.has_realms && name != file::RIVERS {
            return Ok(Vec::new());
        }
        Ok(read_json::<Collection<_>>(&self.folder.join(name))?.features)
    }

    /// The column and row of a longitude and latitude, or of the nearest point on or beside the map.
    pub fn point(&self, degrees: [f64; 2]) -> [f64; 2] {
        let point = self.about.place.point_at(degrees);
        [0, 1].map(|axis| point[axis].max(-1.0).min(self.about.size[axis].into()))
    }

    fn sized<T>(&self, name: &str, grid: Grid2<T>) -> Result<Grid2<T>, TileError> {
        let problem = format!("its size is not that of the world; {REMEDY}");
        (grid.size() == self.about.size)
            .then_some(grid)
            .ok_or_else(|| TileError::input(&self.folder.join(name), problem))
    }

    pub fn raster(&self, name: &str) -> Result<Grid2<f32>, TileError> {
        let path = self.folder.join(name);
        let read = raster_from_geotiff(&read_file(&path)?);
        self.sized(
            name,
            read.map_err(|error| TileError::unreadable(&path, error))?.0,
        )
    }

    /// Everything but the heights, for each cell. Call it once a raster has confirmed the size.
    pub fn cells(&self) -> Result<Grid2<Cell>, TileError> {
        type Set = fn(&mut Cell, f32);
        /// How many of the layers come before those of the realms.
        const OF_LAND: usize = 7;
        const LAYERS: [(&str, Set); 9] = [
            (file::WATER, |cell, kind| {
                cell.water = if kind.is_nan() { NO_DATA } else { kind as u8 }
            }),
            (file::WATER_LEVEL, |cell, level| cell.level = finite(level)),
            (file::RIVER_WIDTH, |cell, width| {
                cell.river_width = width.ceil() as u16
            }),
            (file::BIOMES, |cell, biome| cell.biome = biome as u8),
            (file::FOREST, |cell, share| {
                cell.look.0[Look::FOREST] = share as u8
            }),
            (file::WETLAND, |cell, share| {
                cell.look.0[Look::MARSH] = share as u8
            }),
            (file::TEMPERATURE, |cell, celsius| {
                cell.look.0[Look::WARMTH] = Look::warmth(celsius)
            }),
            (file::LOCATIONS.ids, |cell, id| cell.location = id as u32),
            (file::PROVINCES.distances, |cell, metres| {
                cell.border = finite(metres)
            }),
        ];
        let mut cells = Grid2::filled(self.about.size, Cell::default());
        // Three at a time: more would cost much memory on a large map.
        for layers in LAYERS[..if self.has_realms {
            LAYERS.len()
        } else {
            OF_LAND
        }]
            .chunks(3)
        {
            let rasters = layers.par_iter().map(|(name, _)| self.raster(name));
            for (raster, (_, set)) in rasters.collect::<Vec<_>>().into_iter().zip(layers) {
                let pairs = cells.cells_mut().iter_mut().zip(raster?.into_cells());
                pairs.for_each(|(cell, value)| set(cell, value));
            }
        }
        let path = self.folder.join(file::MATERIALS);
        let materials = seastack_import::image_from_bytes(&read_file(&path)?)
            .map_err(|error| TileError::unreadable(&path, error))?;
        let materials = self.sized(file::MATERIALS, materials)?.into_cells();
        for (cell, weights) in cells.cells_mut().iter_mut().zip(materials) {
            cell.look.0[..4].copy_from_slice(&weights);
        }
        Ok(cells)
    }

    /// The province and the realm of each location, by its id.
    pub fn owners(&self) -> Result<Vec<[u32; 2]>, TileError> {
        #[derive(Deserialize)]
        struct Table {
            locations: Vec<Row>,
        }
        #[derive(Deserialize)]
        struct Row {
            province: u32,
            owner: Option<u32>,
        }
        if !self.has_realms {
            return Ok(vec![[0, 0]]);
        }
        let table: Table = read_json(&self.folder.join(file::REGIONS))?;
        let rows = table.locations.iter();
        let owners = rows.map(|row| [row.province, row.owner.unwrap_or(0)]);
        Ok([[0, 0]].into_iter().chain(owners).collect())
    }
}

fn finite(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}
