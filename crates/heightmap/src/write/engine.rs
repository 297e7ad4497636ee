//! Height maps and their layers, in the sizes and forms that game engines take.

mod import;

use seastack_grid::{Grid2, Image};
use serde_json::{Map, Value, json};

use super::exr::exr_bytes;
use crate::error::{EncodeError, encoding_failed};

/// The version of `heightmap.json`.
const VERSION: u32 = 1;

/// An engine's rule for the side of a height map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// 2ⁿ + 1, from 33 to 4,097. Godot's terrain add-ons take these too.
    Unity,
    /// 1,009 or 2,017.
    Unreal,
    /// Godot's add-on Terrain3D, which takes any size.
    Godot,
}

/// Unreal's components that are worth having, as quads in a section and sections along a side.
const UNREAL_COMPONENTS: [[u32; 2]; 3] = [[63, 1], [63, 2], [127, 2]];
/// Unreal advises no more components than this along a side.
const UNREAL_MOST_COMPONENTS: u32 = 32;
/// The most quads along the side of one of Unity's terrains.
const UNITY_MOST_QUADS: u32 = 4096;

impl Engine {
    /// The columns and rows nearest to `cells` that the engine takes with no padding. Unity's and
    /// Unreal's samples are at the corners of their quads.
    pub fn samples_for(self, cells: [u32; 2]) -> [u32; 2] {
        let longest = cells[0].max(cells[1]);
        match self {
            Self::Unity if longest > UNITY_MOST_QUADS + 1 => cells.map(|side| {
                side.saturating_sub(1)
                    .max(1)
                    .next_multiple_of(UNITY_MOST_QUADS)
                    + 1
            }),
            Self::Unity => [longest.saturating_sub(1).max(32).next_power_of_two() + 1; 2],
            Self::Unreal => {
                let [quads, sections] = unreal_component(cells);
                let component = quads * sections;
                cells.map(|side| {
                    ((side + component / 2) / component).clamp(1, UNREAL_MOST_COMPONENTS)
                        * component
                        + 1
                })
            }
            Self::Godot => cells,
        }
    }

    /// The side of the tiles for a grid of `size`: one tile if one is enough, and otherwise the
    /// side that needs the least padding.
    fn side_for(self, size: [u32; 2]) -> u32 {
        let sides: &[u32] = match self {
            Self::Unity | Self::Godot => &[33, 65, 129, 257, 513, 1025, 2049, 4097],
            Self::Unreal => &[1009, 2017],
        };
        let whole = sides.iter().find(|&&side| side >= size[0].max(size[1]));
        let samples = |side: u32| {
            let [across, down] = tile_counts(size, side).map(u64::from);
            across * down * u64::from(side * side)
        };
        let [smaller, larger] = [sides[sides.len() - 2], sides[sides.len() - 1]];
        let tiled = if samples(smaller) < samples(larger) {
            smaller
        } else {
            larger
        };
        whole.copied().unwrap_or(tiled)
    }
}

/// The smallest component of which few enough cover `cells`.
fn unreal_component(cells: [u32; 2]) -> [u32; 2] {
    let covers = |[quads, sections]: &[u32; 2]| {
        cells[0].max(cells[1]) < (2 * UNREAL_MOST_COMPONENTS + 1) * quads * sections / 2 + 2
    };
    UNREAL_COMPONENTS
        .into_iter()
        .find(covers)
        .unwrap_or(UNREAL_COMPONENTS[2])
}

/// Neighbouring tiles share a row or a column.
fn tile_counts(size: [u32; 2], side: u32) -> [u32; 2] {
    size.map(|samples| (samples - 1).div_ceil(side - 1).max(1))
}

/// Heights with the layers that go with them, all on one grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EngineTerrain<'a> {
    /// Metres, with the northern row first. A cell with no data (NaN) gets the lowest.
    pub heights: &'a Grid2<f32>,
    /// Metres between samples, east-west and north-south.
    pub cell_metres: [f64; 2],
    /// Metres east and north of the scene's origin to the first sample.
    pub first_sample: [f64; 2],
    /// The metres of the lowest and highest possible sample. Without it, those of the heights.
    pub height_range: Option<[f64; 2]>,
    /// The weights of four materials, with their names.
    pub splat: Option<(&'a Image, [&'a str; 4])>,
    /// Masks, with their names.
    pub masks: Vec<(&'a str, &'a Grid2<u8>)>,
    /// Whether each tile is square, and is also written as R16 and as PNG.
    pub is_portable: bool,
}

type Files = Vec<(String, Vec<u8>)>;

/// The names and bytes of the files that bring `heights` into `engine`: each tile as R16, as PNG
/// and in the engine's own form, then `heightmap.json`, which has the numbers to type in.
///
/// Nothing is stretched: the last row and column are repeated to fill a tile. All tiles share one
/// range of heights. A cell with no data (NaN) gets the lowest.
pub fn engine_files(
    heights: &Grid2<f32>,
    cell_metres: [f64; 2],
    engine: Engine,
) -> Result<Vec<(String, Vec<u8>)>, EncodeError> {
    let mut terrain = EngineTerrain::new(heights, cell_metres);
    terrain.is_portable = true;
    terrain.files(engine)
}

impl<'a> EngineTerrain<'a> {
    /// Heights alone, whose first sample is at the origin.
    pub fn new(heights: &'a Grid2<f32>, cell_metres: [f64; 2]) -> Self {
        Self {
            heights,
            cell_metres,
            first_sample: [0.0; 2],
            height_range: None,
            splat: None,
            masks: Vec::new(),
            is_portable: false,
        }
    }

    /// The names and bytes of the files for `engine`, with `heightmap.json` last.
    ///
    /// A size from [`Engine::samples_for`] is written as it is. Any other is padded, in every
    /// layer alike, by repeating the last row and column.
    #[doc(alias = "splat map", alias = "weightmap")]
    pub fn files(&self, engine: Engine) -> Result<Vec<(String, Vec<u8>)>, EncodeError> {
        let size = self.heights.size();
        let mut layers = self
            .masks
            .iter()
            .map(|(_, mask)| mask.size())
            .chain(self.splat.map(|(splat, _)| splat.size()));
        if layers.any(|layer| layer != size) {
            return Err(encoding_failed(
                size,
                "a layer differs in size from the heights",
            ));
        }
        let range = self
            .range()
            .ok_or_else(|| encoding_failed(size, "no cell has a height"))?;
        let fits = engine.samples_for(size.map(|side| side - 1)) == size;
        let (sides, counts) =
            if engine == Engine::Godot || (engine == Engine::Unreal && fits && !self.is_portable) {
                (size, [1, 1])
            } else {
                let side = engine.side_for(size);
                ([side; 2], tile_counts(size, side))
            };

        let (mut files, mut tiles) = (Vec::new(), Vec::new());
        for index in (0..counts[1]).flat_map(|y| (0..counts[0]).map(move |x| [x, y])) {
            let first = [0, 1].map(|axis| index[axis] * (sides[axis] - 1));
            let mut tile = Tile {
                index,
                first,
                sides,
                files: &mut files,
                about: Map::new(),
            };
            self.write_heights(&mut tile, engine, range)?;
            self.write_layers(&mut tile, engine)?;
            let mut about = tile.about;
            about.insert("first_column".into(), first[0].into());
            about.insert("first_row".into(), first[1].into());
            about.insert(
                "import".into(),
                import::numbers(self, engine, first, sides, range),
            );
            tiles.push(Value::Object(about));
        }
        let description = json!({
            "version": VERSION,
            "height_range_m": range,
            "sea_level_value": -range[0] * (f64::from(u16::MAX) / (range[1] - range[0])),
            "metres_per_sample": self.cell_metres,
            "byte_order": "little-endian",
            "row_order": "north-first",
            "tile_side": sides[0].max(sides[1]),
            "tile_samples": sides,
            "samples_with_data": size,
            "materials": self.splat.map_or(Vec::new(), |(_, names)| names.to_vec()),
            "tiles": tiles,
        });
        files.push((
            "heightmap.json".into(),
            format!("{description:#}\n").into_bytes(),
        ));
        Ok(files)
    }

    fn range(&self) -> Option<[f64; 2]> {
        let known = || {
            self.heights
                .cells()
                .iter()
                .filter(|height| height.is_finite())
                .map(|&height| f64::from(height))
        };
        let lowest = known().reduce(f64::min)?;
        // Level ground still needs a range to divide by.
        Some(
            self.height_range
                .unwrap_or_else(|| [lowest, known().fold(lowest + 1.0, f64::max)]),
        )
    }

    fn write_heights(
        &self,
        tile: &mut Tile,
        engine: Engine,
        [lowest, highest]: [f64; 2],
    ) -> Result<(), EncodeError> {
        let per_metre = f64::from(u16::MAX) / (highest - lowest);
        let samples = tile.cut(self.heights, |height| {
            ((f64::from(height) - lowest) * per_metre + 0.5) as u16
        });
        if self.is_portable {
            tile.add("r16", "height", "r16", bytes_of(&samples, u16::to_le_bytes));
        }
        if self.is_portable || engine == Engine::Unreal {
            let bytes = bytes_of(&samples, u16::to_be_bytes);
            let picture = png_bytes(
                tile.sides,
                &bytes,
                png::ColorType::Grayscale,
                png::BitDepth::Sixteen,
            )?;
            tile.add("png", "height", "png", picture);
        }
        match engine {
            // Unity's first row is its least Z, which is south.
            Engine::Unity => {
                let rows = Vec::from_iter(samples.chunks(tile.sides[0] as usize).rev());
                let bytes = bytes_of(&rows.concat(), u16::to_le_bytes);
                tile.add("raw", "height", "raw", bytes);
            }
            Engine::Godot => tile.add("exr", "height", "exr", exr_bytes(self.heights)?),
            Engine::Unreal => {}
        }
        Ok(())
    }

    fn write_layers(&self, tile: &mut Tile, engine: Engine) -> Result<(), EncodeError> {
        match (self.splat, engine) {
            (None, _) => {}
            (Some((splat, _)), Engine::Unity) => {
                let weights = tile.cut(splat, |weights| weights);
                tile.add_picture("splat", weights.as_flattened(), png::ColorType::Rgba)?;
            }
            (Some((splat, names)), Engine::Unreal) => {
                for (channel, name) in names.into_iter().enumerate() {
                    let weights = tile.cut(splat, |weights| weights[channel]);
                    tile.add_picture(name, &weights, png::ColorType::Grayscale)?;
                }
            }
            (Some((splat, _)), Engine::Godot) => {
                let control = exr_bytes(&splat.map(|&weights| import::control(weights)))?;
                tile.add("control", "control", "exr", control);
            }
        }
        for &(name, mask) in &self.masks {
            tile.add_picture(
                name,
                &tile.cut(mask, |value| value),
                png::ColorType::Grayscale,
            )?;
        }
        Ok(())
    }
}

/// One tile's files, as they are gathered.
struct Tile<'a> {
    index: [u32; 2],
    first: [u32; 2],
    sides: [u32; 2],
    files: &'a mut Files,
    about: Map<String, Value>,
}

impl Tile<'_> {
    /// The tile's part of `grid`, with the last row and column repeated to fill it.
    fn cut<T: Copy, U: Copy>(&self, grid: &Grid2<T>, convert: impl Fn(T) -> U) -> Vec<U> {
        let [columns, rows] = grid.size().map(|side| side as usize);
        let [width, length] = self.sides.map(|side| side as usize);
        let [left, top] = self.first.map(|at| at as usize);
        let mut cells = Vec::with_capacity(width * length);
        for y in top..top + length {
            let row = &grid.cells()[y.min(rows - 1) * columns..][..columns];
            let end = cells.len() + width;
            let own = &row[left..(left + width).min(columns)];
            cells.extend(own.iter().map(|&value| convert(value)));
            cells.resize(end, convert(row[columns - 1]));
        }
        cells
    }

    fn add(&mut self, key: &str, stem: &str, extension: &str, bytes: Vec<u8>) {
        let name = format!("{stem}_x{}_y{}.{extension}", self.index[0], self.index[1]);
        self.about.insert(key.into(), name.as_str().into());
        self.files.push((name, bytes));
    }

    fn add_picture(
        &mut self,
        name: &str,
        samples: &[u8],
        colour: png::ColorType,
    ) -> Result<(), EncodeError> {
        let bytes = png_bytes(self.sides, samples, colour, png::BitDepth::Eight)?;
        self.add(name, name, "png", bytes);
        Ok(())
    }
}

fn bytes_of(samples: &[u16], order: impl Fn(u16) -> [u8; 2]) -> Vec<u8> {
    Vec::from_iter(samples.iter().map(|&sample| order(sample))).into_flattened()
}

fn png_bytes(
    size: [u32; 2],
    samples: &[u8],
    colour: png::ColorType,
    depth: png::BitDepth,
) -> Result<Vec<u8>, EncodeError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size[0], size[1]);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::Fast);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(samples)?;
        writer.finish()
    });
    written.map_err(|cause| encoding_failed(size, cause))?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sides_are_ones_that_the_engine_takes() {
        let sides = |size| [Engine::Unity, Engine::Unreal].map(|engine| engine.side_for(size));
        assert_eq!(sides([256, 192]), [257, 1009]);
        assert_eq!(sides([2048, 1536]), [2049, 1009]);
        assert_eq!(sides([8193, 8193]), [4097, 1009]);
    }

    #[test]
    fn every_height_comes_back_from_the_tiles_and_their_description() {
        let size = [2048, 1536];
        let heights = Grid2::from_fn(size, |[x, y]| {
            ((x * 7 + y * 13) % 10_401) as f32 / 2.0 - 1200.0
        });
        for engine in [Engine::Unity, Engine::Unreal] {
            let files = engine_files(&heights, [1172.0; 2], engine).unwrap();
            let file = |name: &str| &files.iter().find(|file| file.0 == name).unwrap().1;
            let about: serde_json::Value = serde_json::from_slice(file("heightmap.json")).unwrap();
            assert_eq!(about["height_range_m"], json!([-1200.0, 4000.0]));
            assert_eq!(about["sea_level_value"].as_f64().unwrap().round(), 15_123.0);

            let side = about["tile_side"].as_u64().unwrap() as u32;
            let mut restored = Grid2::filled(size, f32::NAN);
            for tile in about["tiles"].as_array().unwrap() {
                let [left, top] =
                    ["first_column", "first_row"].map(|key| tile[key].as_u64().unwrap() as u32);
                let raw = file(tile["r16"].as_str().unwrap()).as_chunks::<2>().0;
                let picture = image::load_from_memory(file(tile["png"].as_str().unwrap())).unwrap();
                for (at, (&pair, &sample)) in
                    (0..).zip(raw.iter().zip(picture.into_luma16().iter()))
                {
                    assert_eq!(u16::from_le_bytes(pair), sample);
                    if let Some(cell) = restored.cell_index([left + at % side, top + at / side]) {
                        restored.cells_mut()[cell] =
                            (f64::from(sample) / 65_535.0 * 5200.0 - 1200.0) as f32;
                    }
                }
            }
            let mut pairs = restored.cells().iter().zip(heights.cells());
            assert!(pairs.all(|(back, height)| (back - height).abs() < 0.04));
        }
    }
}
