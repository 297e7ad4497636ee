//! Rasters, pictures and other bytes, into a world's folder.

use rayon::prelude::*;
use seastack_export::{ImageFormat, image_bytes};
use seastack_heightmap::{Frame, Sample, geotiff_bytes};
use seastack_realms::Design;
use seastack_terrain::Grid2;

use crate::folder::Folder;
use crate::{Image, Recipe, Run, Settlement, World, WorldError};

/// A stage's name, and the function that writes some of its files.
pub(crate) type Job = (&'static str, fn(&Writer) -> Result<(), WorldError>);

/// Writes the files of one world.
pub(crate) struct Writer<'a> {
    pub world: &'a World,
    pub settlement: Option<&'a Settlement>,
    pub design: &'a Design,
    pub recipe: &'a Recipe,
    pub run: &'a Run<'a>,
    pub folder: &'a Folder,
}

impl Writer<'_> {
    pub fn bytes(&self, name: &str, content: &[u8]) -> Result<(), WorldError> {
        self.folder.write(name, content)
    }

    pub fn raster<T: Sample>(&self, name: &str, grid: &Grid2<T>) -> Result<(), WorldError> {
        let place = self.world.place;
        let frame = Frame::new(place.epsg, place.origin, place.step);
        self.bytes(
            name,
            &geotiff_bytes(grid, &frame).map_err(WorldError::output)?,
        )
    }

    /// A raster of `value` at each cell that has a height, by its index.
    pub fn field(&self, name: &str, value: impl Fn(usize) -> f32 + Sync) -> Result<(), WorldError> {
        let mut field = self.world.relief.heights().clone();
        let cells = field.cells_mut().par_iter_mut().enumerate();
        cells
            .filter(|(_, height)| !height.is_nan())
            .for_each(|(cell, slot)| *slot = value(cell));
        self.raster(name, &field)
    }

    pub fn picture(&self, name: &str, image: &Image) -> Result<(), WorldError> {
        self.bytes(
            name,
            &image_bytes(image, ImageFormat::Png).map_err(WorldError::output)?,
        )
    }
}
