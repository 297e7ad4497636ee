//! Square 16-bit height maps in the sizes that game engines take.

use seastack_grid::Grid2;
use serde_json::json;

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
}

impl Engine {
    /// The side of the tiles for a grid of `size`: one tile if one is enough, and otherwise the
    /// side that needs the least padding.
    fn side_for(self, size: [u32; 2]) -> u32 {
        let sides: &[u32] = match self {
            Self::Unity => &[33, 65, 129, 257, 513, 1025, 2049, 4097],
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

/// Neighbouring tiles share a row or a column.
fn tile_counts(size: [u32; 2], side: u32) -> [u32; 2] {
    size.map(|samples| (samples - 1).div_ceil(side - 1).max(1))
}

/// The names and bytes of the files that bring `heights` into `engine`: each tile as R16 and as
/// PNG, then `heightmap.json`, which says how to turn their samples back into metres.
///
/// Nothing is stretched: the last row and column are repeated to fill a tile. All tiles share one
/// range of heights. A cell with no data (NaN) gets the lowest.
pub fn engine_files(
    heights: &Grid2<f32>,
    cell_metres: [f64; 2],
    engine: Engine,
) -> Result<Vec<(String, Vec<u8>)>, EncodeError> {
    let size = heights.size();
    let known = || {
        heights
            .cells()
            .iter()
            .filter(|height| height.is_finite())
            .map(|&height| f64::from(height))
    };
    let Some(lowest) = known().reduce(f64::min) else {
        return Err(encoding_failed(size, "no cell has a height"));
    };
    // Level ground still needs a range to divide by.
    let highest = known().fold(lowest + 1.0, f64::max);
    let per_metre = f64::from(u16::MAX) / (highest - lowest);
    let samples = heights.map(|&height| ((f64::from(height) - lowest) * per_metre + 0.5) as u16);

    let side = engine.side_for(size);
    let [across, down] = tile_counts(size, side);
    let (mut files, mut tiles) = (Vec::new(), Vec::new());
    for [x, y] in (0..down).flat_map(|y| (0..across).map(move |x| [x, y])) {
        let first = [x, y].map(|tile| tile * (side - 1));
        let tile = Grid2::from_fn([side; 2], |at| {
            samples[[0, 1].map(|axis| (first[axis] + at[axis]).min(size[axis] - 1))]
        });
        let [r16, png] = ["r16", "png"].map(|extension| format!("height_x{x}_y{y}.{extension}"));
        tiles
            .push(json!({"r16": r16, "png": png, "first_column": first[0], "first_row": first[1]}));
        files.push((r16, bytes_of(&tile, u16::to_le_bytes)));
        files.push((
            png,
            png_bytes(&tile).map_err(|cause| encoding_failed(tile.size(), cause))?,
        ));
    }
    let description = json!({
        "version": VERSION,
        "height_range_m": [lowest, highest],
        "sea_level_value": -lowest * per_metre,
        "metres_per_sample": cell_metres,
        "byte_order": "little-endian",
        "row_order": "north-first",
        "tile_side": side,
        "samples_with_data": size,
        "tiles": tiles,
    });
    files.push((
        "heightmap.json".into(),
        format!("{description:#}\n").into_bytes(),
    ));
    Ok(files)
}

fn bytes_of(tile: &Grid2<u16>, order: impl Fn(u16) -> [u8; 2]) -> Vec<u8> {
    tile.map(|&sample| order(sample))
        .into_cells()
        .into_flattened()
}

fn png_bytes(tile: &Grid2<u16>) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, tile.size()[0], tile.size()[1]);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes_of(tile, u16::to_be_bytes))?;
    writer.finish()?;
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
