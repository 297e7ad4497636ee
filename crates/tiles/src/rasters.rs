//! A tile's rasters, and the one file that packs them.

use seastack_grid::Grid2;
use seastack_world_format::water::{DRY, NO_DATA};
use serde_json::{Value, json};

use crate::cells::Cell;
use crate::patch::Patch;
use crate::products::json_file;

const MAGIC: &[u8; 4] = b"SSTR";
const VERSION: u32 = 1;

/// What a tile knows of each of its cells, and of a border of one cell that it shares with its
/// neighbours. Row 0 is the northern border.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rasters {
    /// The mean height of the ground, in metres above the sea.
    pub height: Grid2<f32>,
    /// The angle of `normal` from the vertical, in hundredths of a degree.
    pub slope: Grid2<u16>,
    /// The mean normal's parts to the east, north and up, from −127 to 127.
    pub normal: Grid2<[i8; 3]>,
    /// How far the normals within the cell stray from their mean, by Toksvig's estimate, in
    /// 255ths of a radian.
    pub roughness: Grid2<u8>,
    /// 0 dry, 1 sea, 2 lake, 3 river, 255 no data.
    pub water: Grid2<u8>,
    /// The height of the water in metres, where there is any.
    pub water_level: Grid2<f32>,
    /// The width in metres of the widest river in the cell.
    pub river_width: Grid2<u16>,
    /// The biome's id in `biomes.json`.
    pub biome: Grid2<u8>,
    /// The weights of rock, sand, turf and snow, which add up to 255.
    pub materials: Grid2<[u8; 4]>,
    /// The location's id in `locations.json`.
    pub location: Grid2<u32>,
    /// The id of that location's province.
    pub province: Grid2<u32>,
    /// The id of that province's realm; 0 at sea.
    pub realm: Grid2<u32>,
    /// Metres to the nearest border of a province, to 0.4%; negative at sea.
    pub border_distance: Grid2<f32>,
}

impl Rasters {
    /// What `height` holds where there is no data, and `water_level` where there is no water.
    pub const EMPTY: f32 = -32_768.0;

    /// `owners` are the province and realm of each location.
    pub(crate) fn new(heights: &Patch<f32>, cells: &Patch<Cell>, owners: &[[u32; 2]]) -> Self {
        let owner = |cell: &Cell| {
            owners
                .get(cell.location as usize)
                .copied()
                .unwrap_or_default()
        };
        let mut height = heights.to_grid(|&height| height);
        let pairs = height.cells_mut().iter_mut().zip(&cells.values);
        pairs
            .filter(|(_, cell)| cell.water == NO_DATA)
            .for_each(|(height, _)| *height = Self::EMPTY);
        Self {
            height,
            slope: cells.to_grid(|cell| {
                let normal = cell.normal();
                (libm::atan2f(normal.truncate().length(), normal.z).to_degrees() * 100.0 + 0.5)
                    as u16
            }),
            normal: cells.to_grid(|cell| {
                let unit = cell.normal().normalize_or_zero().to_array();
                unit.map(|part| (127.0 * part + 0.5_f32.copysign(part)) as i8)
            }),
            roughness: cells.to_grid(|cell| {
                let length = cell.normal().length().min(1.0);
                (255.0 * ((1.0 - length) / length).sqrt()) as u8
            }),
            water: cells.to_grid(|cell| cell.water),
            water_level: cells.to_grid(|cell| match cell.water {
                DRY | NO_DATA => Self::EMPTY,
                _ => cell.level,
            }),
            river_width: cells.to_grid(|cell| cell.river_width),
            biome: cells.to_grid(|cell| cell.biome),
            materials: cells.to_grid(|cell| {
                // Turf takes up what rounding left.
                let [rock, sand, _, snow, ..] = cell.look.0;
                let rock = rock.min(255 - snow);
                let sand = sand.min(255 - snow - rock);
                [rock, sand, 255 - snow - rock - sand, snow]
            }),
            location: cells.to_grid(|cell| cell.location),
            province: cells.to_grid(|cell| owner(cell)[0]),
            realm: cells.to_grid(|cell| owner(cell)[1]),
            border_distance: cells.to_grid(|cell| {
                // The bits that are dropped would not compress.
                f32::from_bits((cell.border.to_bits() + 0x8000) & 0xFFFF_0000)
            }),
        }
    }

    /// The file that `docs/tiles.md` describes.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        /// Deflate's level, from 1 to 10.
        const EFFORT: u8 = 3;
        let mut pack = Pack::default();
        pack.add("height", "f32", &self.height, f32::to_le_bytes);
        pack.add("slope", "u16", &self.slope, u16::to_le_bytes);
        pack.add("normal", "i8", &self.normal, |parts| {
            parts.map(i8::cast_unsigned)
        });
        pack.add("roughness", "u8", &self.roughness, u8::to_le_bytes);
        pack.add("water", "u8", &self.water, u8::to_le_bytes);
        pack.add("water_level", "f32", &self.water_level, f32::to_le_bytes);
        pack.add("river_width", "u16", &self.river_width, u16::to_le_bytes);
        pack.add("biome", "u8", &self.biome, u8::to_le_bytes);
        pack.add("materials", "u8", &self.materials, |weights| weights);
        pack.add("location", "u32", &self.location, u32::to_le_bytes);
        pack.add("province", "u32", &self.province, u32::to_le_bytes);
        pack.add("realm", "u32", &self.realm, u32::to_le_bytes);
        pack.add(
            "border_distance",
            "f32",
            &self.border_distance,
            f32::to_le_bytes,
        );

        let head = json_file(json!({"size": self.height.size(), "layers": pack.layers}));
        let body = miniz_oxide::deflate::compress_to_vec_zlib(&pack.planes, EFFORT);
        let head_length = (head.len() as u32).to_le_bytes();
        [
            &MAGIC[..],
            &VERSION.to_le_bytes(),
            &head_length,
            &head,
            &body,
        ]
        .concat()
    }
}

#[derive(Default)]
struct Pack {
    layers: Vec<Value>,
    planes: Vec<u8>,
}

impl Pack {
    /// Stores the first byte of every cell, then the second and so on, which compresses well.
    fn add<T: Copy, const N: usize>(
        &mut self,
        name: &str,
        kind: &str,
        grid: &Grid2<T>,
        bytes: impl Fn(T) -> [u8; N],
    ) {
        self.layers
            .push(json!({"name": name, "type": kind, "bytes": N}));
        for plane in 0..N {
            self.planes
                .extend(grid.cells().iter().map(|&value| bytes(value)[plane]));
        }
    }
}
