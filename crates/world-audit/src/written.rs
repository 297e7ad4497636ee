//! A world as its files hold it.

use std::path::Path;

use seastack_audit::glam::DVec3;
use seastack_grid::{Grid2, Image};
use seastack_heightmap::raster_from_geotiff;
use seastack_world_format::file;
use seastack_world_format::water::SEA;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::routing::Lattice;
use crate::{Manifest, Place, Source, WorldAuditError};

pub(crate) struct World {
    pub is_generated: bool,
    pub place: Place,
    pub lattice: Lattice,
    pub pictures: Pictures,
    pub heights: Grid2<f32>,
    pub water: Grid2<u8>,
    /// The cells that have a height and are not sea.
    pub land: Grid2<bool>,
    pub water_levels: Vec<f32>,
    pub flow: Vec<u8>,
    pub lake_ids: Vec<u32>,
    pub temperature: Vec<f32>,
    pub rain: Vec<f32>,
    pub biomes: Vec<u8>,
    /// In order of id.
    pub lakes: Vec<Lake>,
    pub reaches: Vec<Reach>,
}

/// What the recipe had painted of the land.
pub(crate) struct Pictures {
    /// True on land.
    pub outline: Option<Grid2<bool>>,
    pub uplift: Option<Grid2<u8>>,
    pub rivers: Option<Grid2<bool>>,
}

#[derive(Deserialize)]
pub(crate) struct Lake {
    pub id: u32,
    pub level_m: f32,
    pub closed: bool,
    pub outlet: Option<[f64; 2]>,
}

#[derive(Deserialize)]
pub(crate) struct Reach {
    pub geometry: Line,
    pub properties: ReachFacts,
}

#[derive(Deserialize)]
pub(crate) struct Line {
    /// Longitude, latitude and the height of the water.
    pub coordinates: Vec<[f64; 3]>,
}

#[derive(Deserialize)]
pub(crate) struct ReachFacts {
    pub river: u32,
    pub discharge_in_m3s: f64,
    pub discharge_out_m3s: f64,
}

impl World {
    pub fn read(folder: &Path, manifest: &Manifest) -> Result<Self, WorldAuditError> {
        #[derive(Deserialize)]
        struct LakeFeature {
            properties: Lake,
        }
        let raster = |name: &str| raster(folder, name, manifest);
        let classes = |name: &str| Ok(raster(name)?.map(|&value| value as u8));
        let heights = raster(file::HEIGHT)?;
        let water: Grid2<u8> = classes(file::WATER)?;
        let lakes: Vec<LakeFeature> = features(folder, file::LAKES)?;
        let mut lakes: Vec<Lake> = lakes.into_iter().map(|lake| lake.properties).collect();
        lakes.sort_by_key(|lake| lake.id);
        let grey = |name: &str| {
            Ok(painted(folder, name, manifest)?.map(|image| image.map(|pixel| pixel[0])))
        };
        let mask =
            |name: &str| Ok(grey(name)?.map(|grey: Grid2<u8>| grey.map(|&light| light > 127)));
        Ok(Self {
            lattice: Lattice {
                size: manifest.size,
                wraps: manifest.wraps,
            },
            pictures: Pictures {
                outline: mask(file::PAINTED_OUTLINE)?,
                uplift: grey(file::PAINTED_UPLIFT)?,
                rivers: mask(file::PAINTED_RIVERS)?,
            },
            is_generated: manifest.source == Source::Generated,
            place: manifest.place,
            land: Grid2::from_fn(manifest.size, |cell| {
                heights[cell].is_finite() && water[cell] != SEA
            }),
            heights,
            water,
            water_levels: raster(file::WATER_LEVEL)?.into_cells(),
            flow: classes(file::FLOW)?.into_cells(),
            lake_ids: raster(file::LAKE_IDS)?.map(|&id| id as u32).into_cells(),
            temperature: raster(file::TEMPERATURE)?.into_cells(),
            rain: raster(file::RAIN)?.into_cells(),
            biomes: classes(file::BIOMES)?.into_cells(),
            lakes,
            reaches: features(folder, file::RIVERS)?,
        })
    }

    pub fn size(&self) -> [u32; 2] {
        self.heights.size()
    }

    pub fn land_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.flow.len()).filter(|&cell| self.land.cells()[cell])
    }

    /// The place in `lakes` of the lake that a cell lies in.
    pub fn lake_at(&self, cell: usize) -> Option<usize> {
        let id = Some(self.lake_ids[cell]).filter(|&id| id > 0)?;
        self.lakes.binary_search_by_key(&id, |lake| lake.id).ok()
    }

    pub fn is_in_closed_lake(&self, cell: usize) -> bool {
        self.lake_at(cell)
            .is_some_and(|lake| self.lakes[lake].closed)
    }

    /// The cell at a longitude and latitude, if that is on the map.
    pub fn cell_at(&self, degrees: [f64; 2]) -> Option<usize> {
        let point = Some(self.place.point_at(degrees)).filter(|at| at[0] >= 0.0 && at[1] >= 0.0)?;
        self.heights.cell_index(point.map(|part| part as u32))
    }

    /// The longitude, latitude and height of a cell, for a report.
    pub fn position(&self, cell: usize) -> DVec3 {
        let width = self.size()[0] as usize;
        let centre = [cell % width, cell / width].map(|part| part as f64 + 0.5);
        let [longitude, latitude] = self.place.degrees_at(centre);
        let height = Some(self.heights.cells()[cell]).filter(|height| height.is_finite());
        DVec3::new(longitude, latitude, height.unwrap_or(0.0).into())
    }

    /// The millimetres a year that open water would lose at a cell.
    pub fn evaporation(&self, cell: usize) -> f64 {
        f64::max(150.0, 320.0 + 48.0 * f64::from(self.temperature[cell]))
    }
}

/// A GeoTIFF on the manifest's grid.
pub(crate) fn raster(
    folder: &Path,
    name: &str,
    manifest: &Manifest,
) -> Result<Grid2<f32>, WorldAuditError> {
    read(folder, name, |bytes| {
        let (values, place) = raster_from_geotiff(bytes).map_err(|error| error.to_string())?;
        let frame = |place: &Place| (place.epsg, place.origin, place.step);
        if values.size() != manifest.size || frame(&place) != frame(&manifest.place) {
            return Err("its size or place is not the manifest's; make the world again".into());
        }
        Ok(values)
    })
}

/// A picture with a pixel for each cell.
pub(crate) fn picture(
    folder: &Path,
    name: &str,
    manifest: &Manifest,
) -> Result<Image, WorldAuditError> {
    read(
        folder,
        name,
        |bytes| match seastack_import::image_from_bytes(bytes) {
            Ok(image) if image.size() == manifest.size => Ok(image),
            Ok(_) => Err("its size is not the manifest's; make the world again".into()),
            Err(error) => Err(error.to_string()),
        },
    )
}

/// One of the pictures that a world holds only if its recipe has them.
pub(crate) fn painted(
    folder: &Path,
    name: &str,
    manifest: &Manifest,
) -> Result<Option<Image>, WorldAuditError> {
    manifest
        .lists(name)
        .then(|| picture(folder, name, manifest))
        .transpose()
}

pub(crate) fn read<T>(
    folder: &Path,
    name: &str,
    parse: impl Fn(&[u8]) -> Result<T, String>,
) -> Result<T, WorldAuditError> {
    let path = folder.join(name);
    let bytes = std::fs::read(&path).map_err(|error| format!("cannot read the file: {error}"));
    bytes
        .and_then(|bytes| parse(&bytes))
        .map_err(|problem| WorldAuditError::new(path, problem))
}

pub(crate) fn features<T: DeserializeOwned>(
    folder: &Path,
    name: &str,
) -> Result<Vec<T>, WorldAuditError> {
    #[derive(Deserialize)]
    struct Collection<T> {
        features: Vec<T>,
    }
    read(folder, name, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        match serde_json::from_str::<Collection<T>>(&seastack_world_format::uncut_at_seam(&text)) {
            Ok(collection) => Ok(collection.features),
            Err(error) => Err(format!("{error}; make the world again")),
        }
    })
}
