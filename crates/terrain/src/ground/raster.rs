//! Whole-grid arithmetic: slopes, noise and lines, in metres.

use seastack_grid::Grid2;
use seastack_procgen::{Noise, Window};

use super::spline::centres_on;
use crate::cells::{Spacing, par_rows, par_runs, position, row};
use crate::field::blur;

/// For each cell of one grid, the cell of another over the same ground that holds its centre.
pub(super) struct Nearest {
    size: [u32; 2],
    /// What each column and each row adds to the other grid's index.
    columns: Vec<usize>,
    rows: Vec<usize>,
}

impl Nearest {
    pub fn new(size: [u32; 2], other: [u32; 2]) -> Self {
        let [columns, rows] = centres_on(size, other);
        let indices = |centres: Vec<f64>, stride: u32| {
            Vec::from_iter(
                centres
                    .iter()
                    .map(|at| (at + 0.5) as usize * stride as usize),
            )
        };
        Self {
            size,
            columns: indices(columns, 1),
            rows: indices(rows, other[0]),
        }
    }

    /// The value of the other grid under `cell`.
    #[inline]
    pub fn of<T: Copy>(&self, other: &Grid2<T>, cell: usize) -> T {
        let [x, y] = position(self.size, cell);
        other.cells()[self.columns[x as usize] + self.rows[y as usize]]
    }
}

/// Replaces each value by what `change` makes of its index and of it, on all threads.
pub(super) fn update(grid: &mut Grid2<f32>, change: impl Fn(usize, f32) -> f32 + Sync) {
    /// Cells that are worth a task.
    const BATCH: usize = 1 << 14;
    par_runs(grid.cells_mut(), BATCH, &|batch, values| {
        for (offset, value) in values.iter_mut().enumerate() {
            *value = change(batch * BATCH + offset, *value);
        }
    });
}

/// Rise over run at each cell. A neighbour with no data counts as level with it.
pub(super) fn slopes(heights: &Grid2<f32>, spacing: Spacing) -> Grid2<f32> {
    let [east_west, north_south] = spacing.metres().map(|side| side.recip() as f32);
    let last_row = (heights.size()[1] as usize).saturating_sub(1);
    let known = |rise: f32| if rise.is_nan() { 0.0 } else { rise };
    par_rows(heights.size(), |y, out: &mut [f32]| {
        let (north, south) = (y.saturating_sub(1), (y + 1).min(last_row));
        let per_rows = north_south / (south - north).max(1) as f32;
        let (north, here, south) = (row(heights, north), row(heights, y), row(heights, south));
        let last = here.len() - 1;
        out[0] = (here[last.min(1)] - here[0]) * east_west;
        for (out, around) in out[1..].iter_mut().zip(here.windows(3)) {
            *out = (around[2] - around[0]) * east_west * 0.5;
        }
        out[last] = (here[last] - here[last.saturating_sub(1)]) * east_west;
        for ((out, north), south) in out.iter_mut().zip(north).zip(south) {
            let (east, south) = (known(*out), known((south - north) * per_rows));
            *out = (east * east + south * south).sqrt();
        }
    })
}

/// `noise` at the centre of each cell of a map whose north-west corner is at `origin` metres.
pub(super) fn noise_grid(
    noise: Noise,
    size: [u32; 2],
    spacing: Spacing,
    origin: [f64; 2],
) -> Grid2<f32> {
    let step = spacing.metres();
    let first = [0, 1].map(|axis| origin[axis] + 0.5 * step[axis]);
    let window = Window::new([size[0], 1]).origin(first).step(step);
    par_rows(size, |y, out| {
        let filled = noise.fill(&window.first([0, y as i64]), out);
        filled.expect("the window is as long as a row");
    })
}

/// Calls `visit` with the index of each cell within `radius` metres of the line from `from` to
/// `to`, its distance, and the share of the way along that is nearest to it.
pub(super) fn around_line(
    size: [u32; 2],
    spacing: Spacing,
    [from, to]: [[f64; 2]; 2],
    radius: f32,
    mut visit: impl FnMut(usize, f32, f32),
) {
    let (sides, reach) = (spacing.metres(), f64::from(radius));
    let [columns, rows] = [0, 1].map(|axis| {
        let low = (from[axis].min(to[axis]) - reach) / sides[axis] + 0.5;
        let high = (from[axis].max(to[axis]) + reach) / sides[axis] + 0.5;
        low as u32..(high as u32).min(size[axis])
    });
    let run = [0, 1].map(|axis| (to[axis] - from[axis]) as f32);
    let per_square = (run[0] * run[0] + run[1] * run[1]).max(1e-9).recip();
    for y in rows {
        let south = ((f64::from(y) + 0.5) * sides[1] - from[1]) as f32;
        for x in columns.clone() {
            let east = ((f64::from(x) + 0.5) * sides[0] - from[0]) as f32;
            let share = ((east * run[0] + south * run[1]) * per_square).clamp(0.0, 1.0);
            let [east, south] = [east - share * run[0], south - share * run[1]];
            let distance = (east * east + south * south).sqrt();
            if distance < radius {
                visit(y as usize * size[0] as usize + x as usize, distance, share);
            }
        }
    }
}

/// Metres east and south of the north-west corner to the centre of the cell at `index`.
pub(super) fn place_of(size: [u32; 2], spacing: Spacing, index: usize) -> [f64; 2] {
    let cell = position(size, index);
    [0, 1].map(|axis| (f64::from(cell[axis]) + 0.5) * spacing.metres()[axis])
}

/// The metres from each cell up to the highest ground within about two cells. The ground goes on
/// beyond the map, so a cell near the edge has at least the headroom of those further in.
pub(super) fn headroom(grid: &Grid2<f32>) -> Grid2<f32> {
    const REACH: usize = 2;
    let raise = |highest: &mut [f32], others: &[f32]| {
        for (highest, &other) in highest.iter_mut().zip(others) {
            *highest = if other > *highest { other } else { *highest };
        }
    };
    let highest = par_rows(grid.size(), |y, out| {
        let mut columns = row(grid, y).to_vec();
        for near in y.saturating_sub(REACH)..(y + REACH + 1).min(grid.size()[1] as usize) {
            raise(&mut columns, row(grid, near));
        }
        out.copy_from_slice(&columns);
        for shift in 1..=REACH.min(columns.len()) {
            raise(out, &columns[shift..]);
            raise(&mut out[shift..], &columns);
        }
    });
    let (size, highest) = (grid.size(), blur(&highest, 0.7));
    let inward = |at: usize, side: u32| {
        let margin = (REACH + 1).min((side as usize - 1) / 2);
        at.clamp(margin, side as usize - 1 - margin)
    };
    par_rows(size, |y, out| {
        let (inner, here) = (inward(y, size[1]), [row(&highest, y), row(grid, y)]);
        let inner = [row(&highest, inner), row(grid, inner)];
        let room = |[highest, ground]: [&[f32]; 2], x: usize| highest[x] - ground[x];
        for (x, out) in out.iter_mut().enumerate() {
            *out = room(here, x).max(room(inner, inward(x, size[0]))).max(0.0);
        }
    })
}
