//! Grids of bytes on another number of cells.

use rayon::prelude::*;
use seastack_grid::Grid2;

/// The whole of a weight.
const ONE: u16 = 256;

/// The cells on each side of `at` on a line of `count`, and the weight of the second.
fn between(at: f64, count: u32) -> (usize, usize, u16) {
    let at = at.clamp(0.0, f64::from(count - 1));
    let weight = (at.fract() * f64::from(ONE)).round();
    (at as usize, at.ceil() as usize, weight as u16)
}

/// The bilinear blend wherever one of the `columns` crosses one of the `rows`. Whole numbers are
/// cell centres.
pub(super) fn blend<const N: usize>(
    grid: &Grid2<[u8; N]>,
    [columns, rows]: [&[f64]; 2],
) -> Grid2<[u8; N]> {
    let [width, length] = grid.size();
    let row = |y: usize| grid.cells()[y * width as usize..][..width as usize].as_flattened();
    let across = Vec::from_iter(columns.iter().map(|&x| between(x, width)));
    let mut blended = Grid2::filled([columns.len() as u32, rows.len() as u32], [0; N]);
    let lines = blended.cells_mut().par_chunks_mut(columns.len()).zip(rows);
    lines.for_each(|(out, &y)| {
        let (top, bottom, down) = between(y, length);
        let mix =
            |(&top, &bottom): (&u8, &u8)| u16::from(top) * (ONE - down) + u16::from(bottom) * down;
        let line = Vec::from_iter(row(top).iter().zip(row(bottom)).map(mix));
        let line = line.as_chunks::<N>().0;
        for (out, &(left, right, weight)) in out.iter_mut().zip(&across) {
            for ((out, left), right) in out.iter_mut().zip(line[left]).zip(line[right]) {
                let sum = u32::from(left) * u32::from(ONE - weight)
                    + u32::from(right) * u32::from(weight);
                *out = ((sum + (1 << 15)) >> 16) as u8;
            }
        }
    });
    blended
}

/// The same picture on half as many cells a side.
pub(super) fn halved<const N: usize>(grid: &Grid2<[u8; N]>) -> Grid2<[u8; N]> {
    let [columns, rows] = grid.size().map(|side| {
        let half = side.div_ceil(2);
        let centre = |at| (f64::from(at) + 0.5) * f64::from(side) / f64::from(half) - 0.5;
        Vec::from_iter((0..half).map(centre))
    });
    blend(grid, [&columns, &rows])
}
