//! Heights between cells, and on another number of cells.

use seastack_grid::Grid2;

use crate::cells::{par_grid, par_rows, row};

/// The cells round a point on a line, and their weights in a Catmull-Rom spline.
#[derive(Clone, Copy)]
struct Spline {
    cells: [usize; 4],
    weights: [f32; 4],
    /// Whether the point is past an end, where the line goes straight on.
    is_outside: bool,
}

impl Spline {
    #[inline]
    fn at(at: f64, count: u32) -> Self {
        let last = count as usize - 1;
        let first = (at as u32 as usize).min(last.saturating_sub(1));
        let next = (first + 1).min(last);
        let t = (at - first as f64) as f32;
        let rest = 1.0 - t;
        let cells = match t {
            // A cell's own centre needs no neighbours, which may have no data.
            0.0 => [first; 4],
            1.0 => [next; 4],
            _ => [first.saturating_sub(1), first, next, (next + 1).min(last)],
        };
        let (before, after) = if first == 0 || next == last {
            (0.0, 0.0)
        } else {
            (-0.5 * t * rest * rest, -0.5 * t * t * rest)
        };
        Self {
            cells,
            weights: [
                before,
                rest - 2.0 * before + after,
                t - 2.0 * after + before,
                after,
            ],
            is_outside: t.min(rest) < 0.0,
        }
    }

    /// The curve through the four values, held within their range.
    #[inline(always)]
    fn through(&self, [before, first, next, after]: [f32; 4]) -> f32 {
        // Differences from one cell, so that level ground stays exactly level.
        let (before, next, after) = (before - first, next - first, after - first);
        let rise = self.weights[0] * before + self.weights[2] * next + self.weights[3] * after;
        let least = |a: f32, b: f32| if a < b { a } else { b };
        let most = |a: f32, b: f32| if a > b { a } else { b };
        let low = least(least(before, next), least(after, 0.0));
        let high = most(most(before, next), most(after, 0.0));
        let held = least(high, most(low, rise));
        first + if self.is_outside { rise } else { held }
    }

    #[inline(always)]
    fn along(&self, row: &[f32]) -> f32 {
        let [a, b, c, d] = self.cells;
        self.through([row[a], row[b], row[c], row[d]])
    }

    /// The curve down the columns of `grid`, at each of them.
    #[inline]
    fn down<'a>(&'a self, grid: &'a Grid2<f32>) -> impl Iterator<Item = f32> + 'a {
        let [a, b, c, d] = self.cells.map(|y| row(grid, y));
        let columns = a.iter().zip(b).zip(c).zip(d);
        columns.map(|(((&a, &b), &c), &d)| self.through([a, b, c, d]))
    }
}

/// The bicubic value at `point`, where whole numbers are cell centres. It does not overshoot
/// beside a cliff. An empty grid, or a cell with no data within two of the point, gives NaN.
#[inline]
pub fn sample_smoothly(grid: &Grid2<f32>, point: [f64; 2]) -> f32 {
    if grid.cells().is_empty() {
        return f32::NAN;
    }
    let across = Spline::at(point[0], grid.size()[0]);
    let down = Spline::at(point[1], grid.size()[1]);
    let [a, b, c, d] = down.cells;
    let (a, b, c, d) = (row(grid, a), row(grid, b), row(grid, c), row(grid, d));
    let mut columns = [0.0; 4];
    for (column, x) in columns.iter_mut().zip(across.cells) {
        *column = down.through([a[x], b[x], c[x], d[x]]);
    }
    across.through(columns)
}

/// [`sample_smoothly`] wherever one of the `columns` crosses one of the `rows`, but faster.
pub fn sample_lattice(grid: &Grid2<f32>, [columns, rows]: [&[f64]; 2]) -> Grid2<f32> {
    let size = [columns.len() as u32, rows.len() as u32];
    if grid.cells().is_empty() {
        return Grid2::filled(size, f32::NAN);
    }
    let columns = Vec::from_iter(columns.iter().map(|&x| Spline::at(x, grid.size()[0])));
    par_rows(size, |y, out| {
        let line = Vec::from_iter(Spline::at(rows[y], grid.size()[1]).down(grid));
        for (out, across) in out.iter_mut().zip(&columns) {
            *out = across.along(&line);
        }
    })
}

/// Where the centre of each cell of a grid of size `from` lies on a grid of size `to`: the columns,
/// and the rows.
pub(super) fn centres_on(from: [u32; 2], to: [u32; 2]) -> [Vec<f64>; 2] {
    [0, 1].map(|axis| {
        let on = |at| (f64::from(at) + 0.5) * f64::from(to[axis]) / f64::from(from[axis]) - 0.5;
        Vec::from_iter((0..from[axis]).map(on))
    })
}

/// The same ground on `size` cells: means where there are fewer, and bicubic where there are more.
pub fn resize(grid: &Grid2<f32>, size: [u32; 2]) -> Grid2<f32> {
    let known = grid.size();
    match (0..2).find(|&axis| known[axis] > size[axis] && !grid.cells().is_empty()) {
        Some(axis) => resize(&shrink(grid, axis, size[axis]), size),
        None if known == size => grid.clone(),
        None => {
            let [columns, rows] = centres_on(size, known);
            sample_lattice(grid, [&columns, &rows])
        }
    }
}

/// The means over `count` equal stretches along `axis`, which has more cells than that.
fn shrink(grid: &Grid2<f32>, axis: usize, count: u32) -> Grid2<f32> {
    let (mut size, cells) = (grid.size(), grid.cells());
    let (known, columns) = (size[axis], size[0] as usize);
    size[axis] = count;
    let ratio = f64::from(known) / f64::from(count);
    par_grid(size, |cell| {
        let [x, y] = cell.map(|at| at as usize);
        let value = |at: usize| {
            cells[if axis == 0 {
                y * columns + at
            } else {
                at * columns + x
            }]
        };
        let from = f64::from(cell[axis]) * ratio;
        let to = (from + ratio).min(known.into());
        let (mut at, mut sum) = (from as usize, 0.0);
        while (at as f64) < to {
            let (start, end) = (from.max(at as f64), to.min(at as f64 + 1.0));
            // Part of a cell has the height at the part's middle, or an even slope would be striped.
            let aside = (start.midpoint(end) - (at as f64 + 0.5)) as f32;
            let mut mean = value(at);
            if aside != 0.0 && at > 0 && at + 1 < known as usize {
                let (back, on) = (mean - value(at - 1), value(at + 1) - mean);
                if back * on > 0.0 {
                    mean += aside * back.abs().min(on.abs()).copysign(on);
                }
            }
            sum += (end - start) * f64::from(mean);
            at += 1;
        }
        (sum / (to - from)) as f32
    })
}
