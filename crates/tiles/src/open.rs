//! Reading a world's folder as a pyramid.

use std::path::Path;

use seastack_world_format::Manifest;
use seastack_world_format::file::{HEIGHT, PYRAMID};
use serde::Deserialize;

use crate::cells::levels;
use crate::layout::Layout;
use crate::lines::Lines;
use crate::marks::read_marks;
use crate::products::{About, Products, read_json};
use crate::pyramid::VERSION;
use crate::{Place, Pyramid, TileError};

impl Pyramid {
    /// The pyramid of the finished world in `folder`.
    pub fn open(folder: &Path) -> Result<Self, TileError> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        if Manifest::is_unfinished(folder) {
            let problem =
                "this world is unfinished, so its files may be a mix of two; make it again";
            return Err(TileError::input(folder, problem));
        }
        let path = folder.join(PYRAMID);
        if !path.is_file() {
            let problem = format!(
                "no world with tiles is here, since {PYRAMID} is missing; make one with `seastack world`"
            );
            return Err(TileError::input(folder, problem));
        }
        let Head { version } = read_json(&path)?;
        if version > VERSION {
            let problem = format!(
                "it has version {version}, and this build reads up to {VERSION}; update Seastack"
            );
            return Err(TileError::input(&path, problem));
        }
        let About { seed, size, place } = read_json(&path)?;
        Self::of_products(folder, seed, size, place)
    }

    /// The pyramid of a world whose land and realms are in `folder`, and which has no tiles yet.
    /// The other arguments are those of its manifest.
    pub fn of_products(
        folder: &Path,
        seed: u64,
        size: [u32; 2],
        place: Place,
    ) -> Result<Self, TileError> {
        Self::read(&Products {
            folder,
            about: About { seed, size, place },
            has_realms: true,
        })
    }

    pub(crate) fn read(products: &Products) -> Result<Self, TileError> {
        let (folder, about) = (products.folder, products.about);
        let About { size, place, .. } = about;
        if !place
            .cell_metres
            .iter()
            .all(|side| (1e-3..=1e6).contains(side))
        {
            return Err(TileError::input(
                folder,
                "the side of a cell must be from 1 mm to 1,000 km",
            ));
        }
        let layout = Layout::new(size, place.cell_metres);
        let levels = levels(&layout, products.raster(HEIGHT)?, products.cells()?);
        let world = &levels[usize::from(layout.finest)];
        let mut pyramid = Self {
            about,
            layout,
            lines: Lines::read(products, &layout, world)?,
            marks: read_marks(products, &layout, world)?,
            owners: products.owners()?,
            levels,
            extents: Vec::new(),
        };
        pyramid.extents = pyramid.find_extents();
        Ok(pyramid)
    }
}
