//! A map too large to hold, in tiles that join exactly.
//!
//! The map is cut into blocks: the middle of each tile, a strip along each border between tiles,
//! and a patch at each corner. Each block is eroded alone with a margin, and is faded into the
//! next. A cell then depends only on the blocks over it, whichever tile asks for it.

use seastack_grid::Grid2;
use seastack_procgen::smoothstep;

use super::settings::{MAX_SIDE, Settings};
use super::source::standing_water;
use super::surface::Ground;
use super::ways::Way;
use crate::cells::par_grid;
use crate::error::{TerrainError, check_range};
use crate::field::{project, sample};

/// In cells of the coarse ground: half the width of a strip, the fade beyond it, and the margin
/// beyond that.
const STRIP: u32 = 2;
const FADE: u32 = 8;
const MARGIN: u32 = 10;

/// Eroded ground that is refined a tile at a time.
#[derive(Clone, Debug)]
pub struct Tiling {
    coarse: Ground,
    settings: Settings,
    /// The level of the sea and the lakes, which a block alone could not tell.
    standing: Grid2<f32>,
    /// Fine cells along the side of a coarse one.
    refine: u32,
    /// Coarse cells along the side of a tile.
    tile: u32,
}

/// A block's reach along one axis.
#[derive(Clone, Copy)]
struct Span {
    /// The coarse cells between which it has all the weight. They may lie off the map.
    full: [i64; 2],
    /// The coarse cells that are eroded for it.
    cells: [u32; 2],
}

impl Tiling {
    /// The cells by which a tile overlaps each neighbour.
    pub const APRON: u32 = 2;

    /// Tiles of `tile_cells` a side, with each cell of `coarse` cut into `refine` by `refine`.
    ///
    /// `settings` are those that made `coarse`. A tile must hold at least 32 coarse cells a side,
    /// and is rounded down to whole ones.
    pub fn new(
        coarse: Ground,
        settings: &Settings,
        refine: u32,
        tile_cells: u32,
    ) -> Result<Self, TerrainError> {
        check_range("the refinement", refine.into(), 2.0..=256.0)?;
        let sides = f64::from(32 * refine)..=f64::from(MAX_SIDE / 2);
        check_range("the cells along a tile", tile_cells.into(), sides)?;
        let settings = Settings {
            uplift: None,
            valley_spacing: Some(4.0),
            ways: coarse.ways.clone(),
            ..settings.clone()
        };
        let standing = standing_water(&coarse.heights, coarse.spacing, &settings);
        Ok(Self {
            coarse,
            settings,
            standing,
            refine,
            tile: tile_cells / refine,
        })
    }

    /// The ground that the tiles refine.
    pub fn coarse(&self) -> &Ground {
        &self.coarse
    }

    /// Tiles across and down. What is left over goes to the last.
    pub fn tiles(&self) -> [u32; 2] {
        self.coarse
            .heights
            .size()
            .map(|side| (side / self.tile).max(1))
    }

    /// The first column and row of a tile's own cells, and those past its last.
    pub fn bounds(&self, tile: [u32; 2]) -> [[u32; 2]; 2] {
        [0, 1].map(|end| {
            [0, 1].map(|axis| self.border(axis, tile[axis].saturating_add(end)) * self.refine)
        })
    }

    /// The coarse cell at which tile `index` starts along `axis`.
    fn border(&self, axis: usize, index: u32) -> u32 {
        if index < self.tiles()[axis] {
            index * self.tile
        } else {
            self.coarse.heights.size()[axis]
        }
    }

    /// The ground of one tile, with [`APRON`](Self::APRON) more cells on each side that has a
    /// neighbour. Where two tiles overlap they have the same bits.
    pub fn tile(&self, tile: [u32; 2]) -> Result<Ground, TerrainError> {
        for (index, count) in tile.into_iter().zip(self.tiles()) {
            check_range("the tile", index.into(), 0.0..=f64::from(count - 1))?;
        }
        let whole = self.coarse.heights.size().map(|side| side * self.refine);
        let [first, end] = self.bounds(tile);
        let first = first.map(|at| at.saturating_sub(Self::APRON));
        let size = [0, 1].map(|axis| (end[axis] + Self::APRON).min(whole[axis]) - first[axis]);
        let spacing = self.coarse.spacing.resized([1; 2], [self.refine; 2]);
        let mut sum = Ground::level(size, spacing, 0.0);
        sum.ways =
            self.ways_from([0, 1].map(|axis| f64::from(first[axis]) * spacing.metres()[axis]));
        for down in self.spans(1, tile[1]) {
            for across in self.spans(0, tile[0]) {
                self.add_block([across, down], first, &mut sum)?;
            }
        }
        Ok(sum)
    }

    /// The blocks that bear on tile `index` along `axis`: a strip, its middle, and a strip.
    fn spans(&self, axis: usize, index: u32) -> Vec<Span> {
        let [start, end] = [index, index + 1].map(|at| i64::from(self.border(axis, at)));
        let (count, strip, beyond) = (
            i64::from(self.coarse.heights.size()[axis]),
            i64::from(STRIP),
            i64::from(STRIP + FADE),
        );
        let middle = [
            if start > 0 { start + beyond } else { 0 },
            if end < count { end - beyond } else { count },
        ];
        let strips =
            [start, end].map(|at| (0 < at && at < count).then_some([at - strip, at + strip]));
        let reach = i64::from(FADE + MARGIN);
        let span = |full: [i64; 2]| Span {
            full,
            cells: [full[0] - reach, full[1] + reach].map(|at| at.clamp(0, count) as u32),
        };
        [strips[0], Some(middle), strips[1]]
            .into_iter()
            .flatten()
            .map(span)
            .collect()
    }

    fn add_block(
        &self,
        spans: [Span; 2],
        first: [u32; 2],
        sum: &mut Ground,
    ) -> Result<(), TerrainError> {
        let block = self.erode_block(spans.map(|span| span.cells))?;
        sum.cell_updates += block.cell_updates;
        let weights = [0, 1].map(|axis| {
            let [from, to] = spans[axis].full.map(|at| at as f64);
            let fade = f64::from(FADE);
            Vec::from_iter((0..sum.heights.size()[axis]).map(|cell| {
                let at = (f64::from(first[axis] + cell) + 0.5) / f64::from(self.refine);
                smoothstep(from - fade, from, at) * smoothstep(to + fade, to, at)
            }))
        });
        let corner = spans.map(|span| span.cells[0] * self.refine);
        let layers = [
            (&mut sum.heights, &block.heights),
            (&mut sum.sediment, &block.sediment),
            (&mut sum.drained, &block.drained),
            (&mut sum.water, &block.water),
            (&mut sum.road, &block.road),
        ];
        for (total, part) in layers {
            for (y, down) in (0..).zip(&weights[1]).filter(|(_, weight)| **weight > 0.0) {
                for (x, across) in (0..).zip(&weights[0]).filter(|(_, weight)| **weight > 0.0) {
                    let value = part[[first[0] + x - corner[0], first[1] + y - corner[1]]];
                    total[[x, y]] += (down * across * f64::from(value)) as f32;
                }
            }
        }
        Ok(())
    }

    /// Erodes the coarse cells between two columns and two rows.
    fn erode_block(&self, cells: [[u32; 2]; 2]) -> Result<Ground, TerrainError> {
        let (spacing, whole) = (self.coarse.spacing, self.coarse.heights.size());
        let (first, size) = (
            cells.map(|[from, _]| from),
            cells.map(|[from, to]| to - from),
        );
        let on_map = |cell: [u32; 2]| [first[0] + cell[0], first[1] + cell[1]];
        let heights = par_grid(size, |cell| self.coarse.heights[on_map(cell)]);
        let fine = size.map(|side| side * self.refine);
        let corner = [0, 1].map(|axis| f64::from(first[axis]) * spacing.metres()[axis]);
        if heights.cells().iter().all(|height| height.is_nan()) {
            return Ok(Ground::level(fine, spacing.resized(size, fine), f32::NAN));
        }
        let crop = |mask: &Grid2<f32>| {
            par_grid(fine, |cell| {
                let cell = [0, 1].map(|axis| first[axis] * self.refine + cell[axis]);
                sample(
                    mask,
                    project(cell, whole.map(|side| side * self.refine), mask.size()),
                )
            })
        };
        // Water from beyond the block comes in on a ring a little inside its edge.
        let is_on_ring = |cell: &[u32; 2]| {
            let inside = [0, 1].map(|axis| cell[axis].min(size[axis] - 1 - cell[axis]));
            inside[0].min(inside[1]) == MARGIN / 3
        };
        let ring = heights.iter().map(|(cell, _)| cell).filter(is_on_ring);
        let inflow = |cell: [u32; 2]| {
            let place = [0, 1].map(|axis| (f64::from(cell[axis]) + 0.5) * spacing.metres()[axis]);
            (place, self.coarse.drained[on_map(cell)])
        };
        let given = &self.settings;
        let settings = Settings {
            cells: Some(fine),
            hardness: given.hardness.as_ref().map(crop),
            protected: given.protected.as_ref().map(crop),
            ways: self.ways_from(corner),
            inflows: ring.map(inflow).collect(),
            origin: [0, 1].map(|axis| given.origin[axis] + corner[axis]),
            uplift: None,
            keeps_lakes: false,
            lakes: Some(par_grid(size, |cell| self.standing[on_map(cell)])),
            loose: Some(par_grid(size, |cell| self.coarse.sediment[on_map(cell)])),
            ..*given
        };
        super::erode(&heights, spacing, &settings)
    }

    /// The ways, measured from `corner`.
    fn ways_from(&self, corner: [f64; 2]) -> Vec<Way> {
        let mut ways = self.settings.ways.clone();
        for point in ways.iter_mut().flat_map(|way| &mut way.points) {
            *point = [point[0] - corner[0], point[1] - corner[1]];
        }
        ways
    }
}
