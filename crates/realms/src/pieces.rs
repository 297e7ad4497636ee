//! The connected pieces of a raster of ids.

use crate::ground::Cells;

/// Cells of one id that are joined by their sides.
pub(crate) struct Piece {
    pub id: u32,
    /// The first is the first in storage order.
    pub cells: Vec<u32>,
}

pub(crate) struct Pieces {
    /// In the order of their first cells.
    pub list: Vec<Piece>,
    /// Each cell's place in the list; `u32::MAX` where the id is 0.
    pub of_cell: Vec<u32>,
}

impl Pieces {
    pub fn new(grid: Cells, ids: &[u32]) -> Self {
        let (mut list, mut of_cell) = (Vec::new(), vec![u32::MAX; ids.len()]);
        for (start, &id) in ids.iter().enumerate() {
            if id == 0 || of_cell[start] != u32::MAX {
                continue;
            }
            let number = list.len() as u32;
            of_cell[start] = number;
            let enter = |_, to: usize, _| {
                let joins = ids[to] == id && of_cell[to] == u32::MAX;
                joins.then(|| of_cell[to] = number).is_some()
            };
            let mut cells = Vec::new();
            grid.flood(start, (0..8).step_by(2), enter, |cell| {
                cells.push(cell as u32)
            });
            list.push(Piece { id, cells });
        }
        Self { list, of_cell }
    }
}

/// The one of `cells` that is nearest to their mean, where a cell's sides are as `aspect`.
/// Their order makes no difference.
pub(crate) fn middle(grid: Cells, aspect: [f64; 2], cells: &[u32]) -> u32 {
    let (mut sums, position) = ([0u64; 2], grid.unrolled(cells));
    for &cell in cells {
        let [x, y] = position(cell);
        sums = [sums[0] + u64::from(x), sums[1] + u64::from(y)];
    }
    let mean = sums.map(|sum| sum as f64 / cells.len() as f64);
    let remoteness = |&cell: &u32| {
        let at = position(cell);
        let [dx, dy] = [0, 1].map(|axis| (f64::from(at[axis]) - mean[axis]) * aspect[axis]);
        ((dx * dx + dy * dy).to_bits(), cell)
    };
    cells.iter().map(remoteness).min().map_or(0, |best| best.1)
}
