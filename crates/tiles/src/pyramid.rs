//! A world, ready to be cut into tiles.

use crate::cells::Level;
use crate::layout::Layout;
use crate::lines::Lines;
use crate::marks::Mark;
use crate::patch::Patch;
use crate::products::About;
use crate::{TileError, TileId};

/// The version of the pyramid's description. It rises when the same products would give other deep
/// tiles, too.
pub(crate) const VERSION: u32 = 2;

/// A world, ready to be cut into tiles. It holds about 50 bytes for each of the world's cells.
pub struct Pyramid {
    pub(crate) about: About,
    pub(crate) layout: Layout,
    /// From level 0 to the world's own.
    pub(crate) levels: Vec<Level>,
    pub(crate) extents: Vec<Patch<Extent>>,
    pub(crate) lines: Lines,
    /// From north to south.
    pub(crate) marks: Vec<Mark>,
    /// The province and realm of each location.
    pub(crate) owners: Vec<[u32; 2]>,
}

/// How far a tile's surface may be from the finest ground, and the heights that hold both. In metres.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    /// No finer level is farther above or below the tile's surface.
    pub drift: f32,
    /// The tile and all under it, skirts and water too, lie between these.
    pub low: f32,
    pub high: f32,
}

impl Pyramid {
    /// The level that has the world's own cells: 5 for the continent.
    pub fn finest_level(&self) -> u8 {
        self.layout.finest
    }

    /// The last level of detail, whose cells are about 10 m across: 12 for the continent.
    pub fn deepest_level(&self) -> u8 {
        self.layout.deepest
    }

    /// The tiles of a world's folder: all from level 0 to the finest, each level row by row.
    pub fn ids(&self) -> Vec<TileId> {
        (0..=self.layout.finest)
            .flat_map(|level| self.layout.ids(level))
            .collect()
    }

    /// The level that has the world's own cells.
    pub(crate) fn world(&self) -> &Level {
        &self.levels[usize::from(self.layout.finest)]
    }

    pub(crate) fn check(&self, id: TileId) -> Result<(), TileError> {
        let (level, deepest) = (id.level, self.layout.deepest);
        let limit = match level {
            _ if self.layout.has(id) => return Ok(()),
            _ if level > deepest => format!("the deepest level of this world is {deepest}"),
            _ => {
                let [columns, rows] = self.layout.tiles(level).size();
                format!("level {level} has {columns} by {rows} tiles, counted from 0")
            }
        };
        Err(TileError::Request(format!(
            "there is no tile {id}; {limit}"
        )))
    }
}
