//! The three sources, each brought to heights and the settings that erode them.

mod keys;
mod layout;
mod square;

use std::path::Path;

use seastack_heightmap::{HeightMapOptions, Place, read_heightmap};
use seastack_terrain::ground::{Landscape, Settings};
use seastack_terrain::{Grid2, Seed, Spacing};

use self::keys::apply;
pub(crate) use self::layout::Tiles;
use self::layout::tiles;
pub use self::square::WorldSquare;
use crate::climate::Climate;
use crate::error::GroundError;
use crate::recipe::Recipe;

/// The side of the map and of a cell in metres, unless the recipe says.
const SIZE: f64 = 2048.0;
const CELL: f64 = 2.0;
/// Where ground from a seed lies: the open Pacific, on the equator, as a world does.
const NOWHERE: [f64; 2] = [-130.0, 0.0];

pub(crate) struct Source {
    pub heights: Grid2<f32>,
    pub spacing: Spacing,
    /// Its `cells` are those of the ground that is eroded whole.
    pub settings: Settings,
    pub tiles: Option<Tiles>,
    /// Where the written cells lie.
    pub place: Place,
    pub climate: Climate,
    pub landscape: Option<Landscape>,
    pub notes: Vec<String>,
}

impl Source {
    /// The area of the whole map, or of one of its tiles.
    pub fn square_km_in_a_folder(&self) -> f64 {
        let [across, down] = [0, 1].map(|axis| {
            let whole = f64::from(self.heights.size()[axis]) * self.spacing.metres()[axis];
            let tile = |tiles: Tiles| f64::from(tiles.cells) * self.place.cell_metres[axis];
            self.tiles.map_or(whole, tile).min(whole)
        });
        across * down / 1e6
    }

    pub fn read(recipe: &Recipe) -> Result<Self, GroundError> {
        if let Some(path) = &recipe.heightmap.file {
            return Self::of_heightmap(path, recipe);
        }
        let (size, asked) = (recipe.size_m.unwrap_or(SIZE), recipe.cell_m.unwrap_or(CELL));
        let side = (size / asked).round() as u32;
        let tiles = tiles([side; 2], u32::MAX, recipe)?;
        let refine = tiles.map_or(1, |tiles| tiles.refine);
        let held = side.div_ceil(refine);
        let cell = size / f64::from(held * refine);
        let place = Place::around(
            recipe.world.at.unwrap_or(NOWHERE),
            [held * refine; 2],
            [cell; 2],
        );

        let mut source = match recipe.world.folder.as_deref().zip(recipe.world.at) {
            Some((folder, at)) => {
                let (mut source, _) = square::read(folder, at, size, held, place)?;
                apply(recipe, [size; 2], &mut source.settings, &mut source.climate)?;
                source
            }
            None => Self::of_landscape(recipe, size, held, place)?,
        };
        source.tiles = tiles;
        if (cell - asked).abs() > 1e-9 {
            source.notes.push(format!(
                "the cells are {cell:.4} m, so that a whole number of them fills the square"
            ));
        }
        Ok(source)
    }

    fn of_landscape(
        recipe: &Recipe,
        size: f64,
        cells: u32,
        place: Place,
    ) -> Result<Self, GroundError> {
        let landscape = recipe.landscape().map_err(GroundError::recipe)?;
        let mut settings = landscape.settings(Seed::new(recipe.seed));
        settings.cells = Some([cells; 2]);
        let temperature = match landscape {
            Landscape::Alpine => 10.0,
            Landscape::Canyon => 22.0,
            _ => 12.0,
        };
        let mut climate = Climate {
            rain: settings.rain as f32,
            temperature,
        };
        apply(recipe, [size; 2], &mut settings, &mut climate)?;
        let (heights, spacing, settings) = landscape
            .draw(size, &settings)
            .map_err(GroundError::recipe)?;
        let (landscape, notes) = (Some(landscape), Vec::new());
        Ok(Self {
            heights,
            spacing,
            settings,
            tiles: None,
            place,
            climate,
            landscape,
            notes,
        })
    }

    fn of_heightmap(path: &Path, recipe: &Recipe) -> Result<Self, GroundError> {
        let keys = &recipe.heightmap;
        let mut options = HeightMapOptions::default();
        (options.width, options.cell_metres, options.height_range) =
            (keys.width, keys.cell_m, keys.range_m);
        let map = read_heightmap(path, &options).map_err(GroundError::input)?;
        let (refine, size) = (keys.refine.unwrap_or(1), map.heights.size());
        let cells = size.map(|side| side.saturating_mul(refine));
        let tiles = tiles(cells, refine, recipe)?;
        let [east_west, north_south] = map.place.cell_metres;
        let spacing =
            Spacing::new(east_west, north_south).map_err(|error| unusable(path, error))?;

        let mut settings = Settings::default();
        settings.cells = Some(cells.map(|side| side / tiles.map_or(1, |tiles| tiles.refine)));
        settings.sea_level = map
            .heights
            .cells()
            .iter()
            .any(|&height| height < 0.0)
            .then_some(0.0);
        let mut climate = Climate {
            rain: settings.rain as f32,
            temperature: 16.0,
        };
        let extent = [0, 1].map(|axis| f64::from(size[axis]) * spacing.metres()[axis]);
        apply(recipe, extent, &mut settings, &mut climate)?;
        let mut place = map.place;
        place.step = place.step.map(|step| step / f64::from(refine));
        place.cell_metres = place.cell_metres.map(|side| side / f64::from(refine));
        let notes = map
            .notes
            .iter()
            .map(|note| format!("height map: {note}"))
            .collect();
        Ok(Self {
            heights: map.heights,
            spacing,
            settings,
            tiles,
            place,
            climate,
            landscape: None,
            notes,
        })
    }
}

fn unusable(path: &Path, problem: impl std::fmt::Display) -> GroundError {
    GroundError::input(format!("{}: {problem}", path.display()))
}
