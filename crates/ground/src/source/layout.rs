//! Whether a map is made whole or in tiles.

use crate::error::GroundError;
use crate::recipe::Recipe;

/// A map of more cells than this along a side is made in tiles of this many.
const WHOLE_CELLS: u32 = 4096;
const TILE_CELLS: u32 = 2048;
/// The most cells along a side: of ground that is held whole, and of a map in tiles.
const MOST_HELD: u32 = 8192;
const MOST_TILED: u32 = 131_072;
const LEAST_CELLS: u32 = 16;

/// How a map is cut into tiles.
#[derive(Clone, Copy)]
pub(crate) struct Tiles {
    /// The written cells along each cell of the ground that is eroded whole.
    pub refine: u32,
    pub cells: u32,
}

/// How a map of `cells` is cut up, if it is. Its source has a cell for each `most_refine` of them.
pub(super) fn tiles(
    cells: [u32; 2],
    most_refine: u32,
    recipe: &Recipe,
) -> Result<Option<Tiles>, GroundError> {
    let (shortest, longest) = (cells[0].min(cells[1]), cells[0].max(cells[1]));
    let asked = recipe.output.tile_cells;
    let is_tiled = asked.is_some() || (longest > WHOLE_CELLS && most_refine > 1);
    let refine = if is_tiled {
        longest
            .div_ceil(TILE_CELLS)
            .next_power_of_two()
            .max(2)
            .min(most_refine)
    } else {
        1
    };
    let size = format!("the map would have {} by {} cells", cells[0], cells[1]);
    let tile = asked.unwrap_or(TILE_CELLS);
    let problem = if shortest < LEAST_CELLS {
        format!("{size}, and needs {LEAST_CELLS} a side; make it larger or its cells smaller")
    } else if longest > MOST_TILED || longest / refine > MOST_HELD {
        format!(
            "{size}, and the most is {MOST_TILED} a side, from a height map of {MOST_HELD}; make it smaller or its cells larger"
        )
    } else if is_tiled && refine == 1 {
        "tiles refine a coarser map; give --refine 2 or more, or leave --tile-cells out".into()
    } else if is_tiled && tile < 32 * refine {
        format!(
            "{size}, which is too many for tiles of {tile}; use {} or more",
            32 * refine
        )
    } else {
        return Ok(is_tiled.then_some(Tiles {
            refine,
            cells: tile,
        }));
    };
    Err(GroundError::Recipe(problem))
}
