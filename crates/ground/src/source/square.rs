//! A square of a written world: its heights, lakes, rivers, roads and climate.

use std::path::Path;

use seastack_files::recipe::within;
use seastack_grid::Edge;
use seastack_heightmap::{Place, raster_from_geotiff};
use seastack_procgen::Noise;
use seastack_terrain::ground::{Settings, Way, WayKind, sample_smoothly};
use seastack_terrain::{Grid2, STEPS, Seed, Spacing};
use seastack_world_format::water::LAKE;
use seastack_world_format::{Manifest, file};
use serde_json::Value;

use super::{Source, unusable};
use crate::climate::Climate;
use crate::error::GroundError;

/// A square of a written world, before it is eroded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WorldSquare {
    /// Metres, with the northern row first, on 16 to 2,048 cells a side that fill the square.
    pub heights: Grid2<f32>,
    /// The rivers in and near it, downstream, in metres east and south of the north-west corner.
    pub rivers: Vec<Vec<[f64; 2]>>,
    /// The climate at its middle.
    pub climate: seastack_flora::Climate,
    /// The longer side of the world's own cells in metres.
    pub world_cell_m: f64,
}

impl WorldSquare {
    /// Reads the square of `size_m`, from 64 to 65,536, round the longitude and latitude `at`.
    pub fn read(folder: &Path, at: [f64; 2], size_m: f64) -> Result<Self, GroundError> {
        const MOST_CELLS: u32 = 2048;
        within("the size", Some(size_m), 64.0..=65_536.0).map_err(GroundError::recipe)?;
        let place = Place::around(at, [1; 2], [size_m; 2]);
        let (source, world) = read(folder, at, size_m, MOST_CELLS, place)?;
        let rivers = (source.settings.ways.into_iter()).filter(|way| way.kind == WayKind::River);
        Ok(Self {
            heights: source.heights,
            rivers: rivers.map(|river| river.points).collect(),
            climate: source.climate.of_plants(),
            world_cell_m: world.cell_metres[0].max(world.cell_metres[1]),
        })
    }
}

/// Where the square lies in the world.
struct Square {
    world: Place,
    /// The world's columns and rows to its north-west corner.
    corner: [f64; 2],
    /// Its side in metres.
    size: f64,
}

impl Square {
    /// The world's column and row, with whole numbers at cell centres, at `metres` east and south.
    fn point(&self, metres: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.corner[axis] + metres[axis] / self.world.cell_metres[axis] - 0.5)
    }

    /// Metres east and south, and up, of each point of a GeoJSON line.
    fn line(&self, feature: &Value) -> Vec<[f64; 3]> {
        let place = |point: &Value| {
            let at = self
                .world
                .point_at([point[0].as_f64()?, point[1].as_f64()?]);
            let [east, south] =
                [0, 1].map(|axis| (at[axis] - self.corner[axis]) * self.world.cell_metres[axis]);
            Some([east, south, point[2].as_f64()?])
        };
        feature["geometry"]["coordinates"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(place)
            .collect()
    }

    fn holds(&self, point: &[f64; 3], margin: f64) -> bool {
        point[..2]
            .iter()
            .all(|at| (-margin..=self.size + margin).contains(at))
    }
}

/// The square of `size` metres round `at`, to be eroded on `cells` a side, and the world's place.
pub(super) fn read(
    folder: &Path,
    at: [f64; 2],
    size: f64,
    cells: u32,
    place: Place,
) -> Result<(Source, Place), GroundError> {
    /// The heights are taken on this many cells for each of the world's, and on at least this many.
    const SAMPLING: f64 = 4.0;
    const LEAST_CELLS: u32 = 16;
    let manifest = Manifest::read(folder).map_err(GroundError::input)?;
    let manifest = manifest.ok_or_else(|| {
        unusable(
            folder,
            "no finished world is here; make one with `seastack world`",
        )
    })?;
    let (world, middle) = (manifest.place, manifest.place.point_at(at));
    let half = world.cell_metres.map(|side| 0.5 * size / side);
    if !(0..2).all(|axis| {
        half[axis] <= middle[axis] && middle[axis] + half[axis] <= f64::from(manifest.size[axis])
    }) {
        let [[west, north], [east, south]] =
            [[0.0; 2], manifest.size.map(f64::from)].map(|corner| world.degrees_at(corner));
        return Err(GroundError::recipe(format!(
            "a square of {size} m at {},{} leaves the world; keep it within longitudes {west:.3} to {east:.3} and latitudes {south:.3} to {north:.3}",
            at[0], at[1]
        )));
    }
    let square = Square {
        world,
        corner: [0, 1].map(|axis| middle[axis] - half[axis]),
        size,
    };
    let side = ((2.0 * SAMPLING * half[0]) as u32)
        .max(LEAST_CELLS)
        .min(cells);
    let spacing = Spacing::square(size / f64::from(side)).map_err(GroundError::recipe)?;
    let point_of =
        |cell: [u32; 2]| square.point(cell.map(|at| (f64::from(at) + 0.5) * spacing.mean_side()));

    let land = raster(folder, file::HEIGHT)?;
    let heights = Grid2::from_fn([side; 2], |cell| sample_smoothly(&land, point_of(cell)));
    let in_middle = |grid: &Grid2<f32>| {
        let value = grid.sample(square.point([0.5 * size; 2]), Edge::Clamp, |&value| {
            value.into()
        });
        value
            .filter(|value| value.is_finite())
            .ok_or_else(|| unusable(folder, "the world has no data there; choose another place"))
    };
    let cooling = f64::from(Climate::LAPSE_RATE) * in_middle(&land)?.max(0.0);
    let mut settings = Settings::default();
    settings.cells = Some([cells; 2]);
    settings.rain = in_middle(&raster(folder, file::RAIN)?)?.clamp(10.0, 10_000.0);
    let temperature = (in_middle(&raster(folder, file::TEMPERATURE)?)? + cooling) as f32;
    settings.sea_level = heights
        .cells()
        .iter()
        .any(|&height| height <= 0.0)
        .then_some(0.0);

    let (kinds, levels) = (
        raster(folder, file::WATER)?,
        raster(folder, file::WATER_LEVEL)?,
    );
    settings.keeps_lakes = false;
    settings.lakes = Some(Grid2::from_fn([side; 2], |cell| {
        lake_level(&kinds, &levels, point_of(cell))
    }));
    add_rivers(
        &features(folder, file::RIVERS)?,
        &square,
        Seed::new(manifest.seed),
        &mut settings,
    );
    if manifest
        .files
        .iter()
        .any(|product| product.path == file::ROUTES)
    {
        add_roads(&features(folder, file::ROUTES)?, &square, &mut settings);
    }
    let climate = Climate {
        rain: settings.rain as f32,
        temperature,
    };
    let source = Source {
        heights,
        spacing,
        settings,
        tiles: None,
        place,
        climate,
        landscape: None,
        notes: Vec::new(),
    };
    Ok((source, world))
}

fn bytes(folder: &Path, name: &str) -> Result<Vec<u8>, GroundError> {
    let path = folder.join(name);
    std::fs::read(&path).map_err(|error| unusable(&path, format!("{error}; write the world again")))
}

fn raster(folder: &Path, name: &str) -> Result<Grid2<f32>, GroundError> {
    let raster = raster_from_geotiff(&bytes(folder, name)?);
    Ok(raster
        .map_err(|error| unusable(&folder.join(name), error))?
        .0)
}

fn features(folder: &Path, name: &str) -> Result<Vec<Value>, GroundError> {
    let text = bytes(folder, name)?;
    let parsed = serde_json::from_str::<Value>(&seastack_world_format::uncut(
        &String::from_utf8_lossy(&text),
    ));
    match parsed
        .ok()
        .and_then(|mut all| all.get_mut("features").map(Value::take))
    {
        Some(Value::Array(features)) => Ok(features),
        _ => Err(unusable(
            &folder.join(name),
            "this is not GeoJSON; write the world again",
        )),
    }
}

/// The level of a lake that has a cell within one of `point`, or NaN.
fn lake_level(kinds: &Grid2<f32>, levels: &Grid2<f32>, point: [f64; 2]) -> f32 {
    let around = STEPS
        .into_iter()
        .chain([[0, 0]])
        .map(|step| [0, 1].map(|axis| point[axis].round() + f64::from(step[axis])));
    let near = around.filter(|cell| (0..2).all(|axis| (cell[axis] - point[axis]).abs() < 1.0));
    let lakes = near
        .map(|cell| cell.map(|at| at as u32))
        .filter(|&cell| kinds.get(cell) == Some(&LAKE.into()));
    lakes
        .filter_map(|cell| levels.get(cell).copied())
        .fold(f32::NAN, f32::max)
}

/// `line` with a point every `step` metres or less.
fn divided(line: &[[f64; 3]], step: f64) -> Vec<[f64; 3]> {
    let legs = line.windows(2).flat_map(|leg| {
        let parts = (libm::hypot(leg[1][0] - leg[0][0], leg[1][1] - leg[0][1]) / step)
            .ceil()
            .min(1000.0);
        (0..parts as u32).map(move |part| {
            [0, 1, 2]
                .map(|axis| leg[0][axis] + (leg[1][axis] - leg[0][axis]) * f64::from(part) / parts)
        })
    });
    legs.chain(line.last().copied()).collect()
}

fn add_rivers(features: &[Value], square: &Square, seed: Seed, settings: &mut Settings) {
    /// The points along each of the world's cells, and the passes that round the line's corners.
    const POINTS: f64 = 48.0;
    const ROUNDING: usize = 120;
    /// The wavelength and the swing of a river's bends, in the world's cells.
    const BEND_LENGTH: f64 = 0.6;
    const BEND_SWING: f64 = 0.13;
    /// The square metres of temperate land that feed a flow of 1 m³/s.
    const AREA_PER_FLOW: f64 = 1e8;
    let cell = square.world.cell_metres[0].max(square.world.cell_metres[1]);
    // The bends are of the world and not of the square, so that two squares share them.
    let bends = ["east", "south"].map(|name| {
        Noise::simplex(seed.child("bends").child(name))
            .frequency(1.0 / BEND_LENGTH)
            .octaves(2)
    });
    for feature in features {
        let (facts, line) = (&feature["properties"], square.line(feature));
        if facts["kind"] == "lake-crossing"
            || line.len() < 2
            || !line.iter().any(|point| square.holds(point, 2.0 * cell))
        {
            continue;
        }
        let mut line = divided(&line, cell / POINTS);
        for at in (0..ROUNDING).flat_map({
            let inner = 1..line.len().max(1) - 1;
            move |_| inner.clone()
        }) {
            line[at] = [0, 1, 2].map(|axis| {
                0.5 * line[at][axis] + 0.25 * (line[at - 1][axis] + line[at + 1][axis])
            });
        }
        for point in &mut line {
            let at = square.point([point[0], point[1]]);
            for axis in 0..2 {
                point[axis] += BEND_SWING * cell * f64::from(bends[axis].at(at));
            }
        }
        let Some(entry) = line
            .iter()
            .find(|point| square.holds(point, -0.02 * square.size))
            .or(line.first())
        else {
            continue;
        };
        let area = facts["discharge_in_m3s"].as_f64().unwrap_or(0.0) * AREA_PER_FLOW;
        settings.inflows.push(([entry[0], entry[1]], area as f32));
        let width = facts["width_m"].as_f64().unwrap_or(0.0).clamp(1.0, 2000.0);
        let course = line
            .iter()
            .map(|point| ([point[0], point[1]], point[2] as f32));
        settings.ways.push(Way::river(course, width as f32));
    }
}

/// A road keeps its ends and the places where it crosses the square's edge, and a point in about
/// each of the world's cells. Between those it finds its own way over the finer ground.
fn add_roads(features: &[Value], square: &Square, settings: &mut Settings) {
    const POINTS: usize = 256;
    let cell = square.world.cell_metres[0].max(square.world.cell_metres[1]);
    for feature in features {
        let (width, line) = (
            feature["properties"]["width_m"].as_f64().unwrap_or(0.0),
            square.line(feature),
        );
        if width <= 0.0 || !line.iter().any(|point| square.holds(point, 2.0 * cell)) {
            continue;
        }
        let line = divided(&line, cell / POINTS as f64);
        for inside in line
            .split(|point| !square.holds(point, 0.0))
            .filter(|run| run.len() > 1)
        {
            let last = inside.len() - 1;
            let legs = (last / POINTS).max(1);
            let points = (0..=legs)
                .map(|leg| inside[leg * last / legs])
                .map(|point| [point[0], point[1]]);
            settings
                .ways
                .push(Way::road(points.collect(), width.clamp(0.5, 50.0) as f32));
        }
    }
}
