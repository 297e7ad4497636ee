//! What a coast takes from a user's outline, or from a world.

use std::path::Path;

use seastack_flora::Climate;
use seastack_grid::Grid2;
use seastack_ground::WorldSquare;
use seastack_heightmap::Place;
use seastack_mesh::glam::{DVec2, dvec2};
use seastack_terrain::ground::resize;

use crate::error::CoastError;
use crate::line::Line;
use crate::map::{Map, Square, flipped};
use crate::recipe::Recipe;

/// Where a coast from a seed lies: the open Pacific, on the equator, as a world does.
const NOWHERE: [f64; 2] = [-130.0, 0.0];
/// Less land or less sea than this share of the square leaves no coast.
const LEAST_SHARE: f64 = 0.08;
/// No outline's file is larger.
const MAX_BYTES: u64 = 256 << 20;
/// A world whose cells are under this share of the square has headlands of its own in it.
const FINE_WORLD: f64 = 1.0 / 8.0;
/// A world's cliffs are so many metres high, and this share of its highest land round about.
const LOWEST_CLIFF: f64 = 12.0;
const CLIFF_SHARE: f64 = 0.16;
/// The world's cells from `at` within which its shore is sought.
const SEARCH_CELLS: f64 = 2.5;

/// All is `None` for a coast from a seed alone.
pub(crate) struct Source {
    /// Which nodes are land.
    pub land: Option<Grid2<bool>>,
    /// Failing that, the way that the shore faces.
    pub seaward: Option<DVec2>,
    pub heights: Option<Map>,
    pub cliff_m: Option<f64>,
    pub climate: Option<Climate>,
    /// It runs downstream.
    pub river: Option<Line>,
    /// The longitude and latitude of the middle.
    pub at: [f64; 2],
    pub notes: Vec<String>,
}

impl Source {
    pub fn read(recipe: &Recipe) -> Result<Self, CoastError> {
        let mut source = Self {
            land: None,
            seaward: None,
            heights: None,
            cliff_m: None,
            climate: None,
            river: None,
            at: NOWHERE,
            notes: Vec::new(),
        };
        let square = Square { side: recipe.size };
        if let Some(path) = &recipe.outline {
            source.read_outline(path, square)?;
        }
        if let Some((folder, at)) = &recipe.world {
            source.read_world(folder, *at, square)?;
        }
        Ok(source)
    }

    fn read_outline(&mut self, path: &Path, square: Square) -> Result<(), CoastError> {
        let unusable =
            |problem: String| CoastError::Input(format!("{}: {problem}", path.display()));
        let bytes = seastack_files::read(path, MAX_BYTES);
        let bytes = bytes.map_err(|error| unusable(format!("cannot read the outline: {error}")))?;
        let picture = seastack_import::image_from_bytes(&bytes);
        let picture = picture.map_err(|error| unusable(error.to_string()))?;
        let lightness = picture.map(|&[red, green, blue, alpha]| {
            let [red, green, blue, alpha] =
                [red, green, blue, alpha].map(|it| f32::from(it) / 255.0);
            alpha * (red + green + blue) / 3.0
        });
        let land = flipped(&resize(&lightness, [square.side + 1; 2])).map(|&light| light > 0.5);
        let share = share_of(&land);
        if share.min(1.0 - share) < LEAST_SHARE {
            let percent = 100.0 * share;
            return Err(unusable(format!(
                "{percent:.0}% of the outline is land; paint the land white and the sea black"
            )));
        }
        let [width, height] = picture.size();
        if width != height {
            let note = format!(
                "the outline is {width} by {height} pixels, and was stretched over a square"
            );
            self.notes.push(note);
        }
        self.land = Some(land);
        Ok(())
    }

    fn read_world(
        &mut self,
        folder: &Path,
        at: [f64; 2],
        square: Square,
    ) -> Result<(), CoastError> {
        let read = |at: [f64; 2], metres: f64| {
            WorldSquare::read(folder, at, metres)
                .map_err(|error| CoastError::Input(error.to_string()))
        };
        // A world's map shows its shore only to the nearest cell.
        let here = read(at, square.metres())?;
        let reach = (SEARCH_CELLS * here.world_cell_m).clamp(square.metres() / 2.0, 30_000.0);
        // Near the world's edge there is no room to look so far.
        let (metres, around) = match read(at, 2.0 * reach) {
            Ok(around) => (2.0 * reach, around),
            Err(_) => (square.metres(), here),
        };
        let Some(step) = nearest_shore(&around.heights, metres) else {
            let side = if around.heights.cells()[0] > 0.0 {
                "inland"
            } else {
                "at sea"
            };
            return Err(CoastError::Recipe(format!(
                "at = [{}, {}] is over {:.0} m {side}; choose a place on the world's shore",
                at[0],
                at[1],
                metres / 2.0
            )));
        };
        self.at = Place::around(at, [2; 2], [1.0; 2]).degrees_at([1.0 + step.x, 1.0 - step.y]);
        if step.length() > square.metres() / 4.0 {
            let [longitude, latitude] = self.at;
            self.notes.push(format!(
                "the shore is {:.0} m from `at`, so the coast lies at [{longitude:.5}, {latitude:.5}]",
                step.length()
            ));
        }

        let world = read(self.at, square.metres())?;
        let heights = Map::from(flipped(&resize(&world.heights, [square.side + 1; 2])));
        let land = heights.grid.map(|&height| height > 0.0);
        let share = share_of(&land);
        if world.world_cell_m < FINE_WORLD * square.metres() && share.min(1.0 - share) > LEAST_SHARE
        {
            self.land = Some(land);
        } else {
            let sea = land.iter().filter(|it| !*it.1).map(|it| square.place(it.0));
            self.seaward = Some(sea.sum::<DVec2>().normalize_or(DVec2::NEG_Y));
        }
        let highest = around
            .heights
            .cells()
            .iter()
            .fold(0.0, |a: f32, &b| a.max(b));
        let (lowest_cliff, highest_cliff) = Recipe::cliff_heights(square.side).into_inner();
        self.cliff_m = Some(
            (LOWEST_CLIFF + CLIFF_SHARE * f64::from(highest))
                .round()
                .clamp(lowest_cliff, highest_cliff),
        );

        let on_map = |&[east, south]: &[f64; 2]| {
            (square.low() + dvec2(east, square.metres() - south)).extend(0.0)
        };
        let rivers = world
            .rivers
            .iter()
            .map(|it| Line(it.iter().map(on_map).collect()));
        let off_middle = |river: &Line| river.nearest(DVec2::ZERO).0;
        let near = rivers.filter(|it| off_middle(it) < 0.4 * square.metres());
        self.river = near
            .min_by(|a, b| off_middle(a).total_cmp(&off_middle(b)))
            .map(|it| it.paced(4.0));
        if self.river.is_some() {
            let note = "the world's river keeps its course, but is a stream of 2 m";
            self.notes.push(note.into());
        }
        (self.heights, self.climate) = (Some(heights), Some(world.climate));
        Ok(())
    }
}

fn share_of(land: &Grid2<bool>) -> f64 {
    land.cells().iter().filter(|&&is_land| is_land).count() as f64 / land.cells().len() as f64
}

/// The metres east and north from the middle of `heights`, which are `metres` across, to where they
/// pass through 0.
fn nearest_shore(heights: &Grid2<f32>, metres: f64) -> Option<DVec2> {
    const SIDE: u32 = 512;
    let heights = resize(heights, [SIDE; 2]);
    let is_shore = |&([x, y], &height): &([u32; 2], &f32)| {
        let beside = [[x + 1, y], [x, y + 1]]
            .into_iter()
            .filter_map(|cell| heights.get(cell));
        beside
            .into_iter()
            .any(|&other| (other > 0.0) != (height > 0.0))
    };
    let place = |([x, y], _): ([u32; 2], _)| {
        ((dvec2(x.into(), y.into()) + 1.0) / f64::from(SIDE) - 0.5) * dvec2(metres, -metres)
    };
    let shore = heights.iter().filter(is_shore).map(place);
    shore.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
}
