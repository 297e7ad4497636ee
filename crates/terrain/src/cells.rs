//! The size of a cell and the way to its neighbours.
//!
//! Row 0 is the northern row. A cell's index is its place in `Grid2::cells`.

use rayon::prelude::*;
use seastack_grid::Grid2;

use crate::error::{TerrainError, check_range};

/// The eight neighbours as steps in column and row, clockwise from the east.
pub const STEPS: [[i32; 2]; 8] = [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
];

/// The sides of a cell in metres. They need not be equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spacing {
    metres: [f64; 2],
    wraps: bool,
}

impl Spacing {
    /// Cells that measure `east_west` by `north_south`, each from 1 mm to 1,000 km.
    pub fn new(east_west: f64, north_south: f64) -> Result<Self, TerrainError> {
        let metres = [east_west, north_south];
        for side in metres {
            check_range("the side of a cell in metres", side, 1e-3..=1e6)?;
        }
        Ok(Self {
            metres,
            wraps: false,
        })
    }

    /// Square cells.
    pub fn square(side: f64) -> Result<Self, TerrainError> {
        Self::new(side, side)
    }

    /// The same cells on a map whose eastern edge joins its western, as on a cylinder.
    ///
    /// Every stage of a world follows that, as do [`route_flow`](crate::route_flow) and what takes
    /// its flow. The other kinds of erosion keep the edge.
    #[must_use]
    #[doc(alias = "cylinder", alias = "seamless")]
    pub fn wrapped(self) -> Self {
        Self {
            wraps: true,
            ..self
        }
    }

    /// Whether the first column lies east of the last.
    pub fn wraps(self) -> bool {
        self.wraps
    }

    /// The east-west and north-south sides.
    pub fn metres(self) -> [f64; 2] {
        self.metres
    }

    /// Square metres in a cell.
    pub fn area(self) -> f64 {
        self.metres[0] * self.metres[1]
    }

    /// The side of a square with the same area.
    pub fn mean_side(self) -> f64 {
        self.area().sqrt()
    }

    /// Metres to each neighbour in [`STEPS`].
    pub fn distances(self) -> [f32; 8] {
        STEPS.map(|[dx, dy]| {
            let east = f64::from(dx) * self.metres[0];
            let south = f64::from(dy) * self.metres[1];
            (east * east + south * south).sqrt() as f32
        })
    }

    /// The spacing of the same ground on `to` cells instead of `from`.
    pub(crate) fn resized(self, from: [u32; 2], to: [u32; 2]) -> Self {
        let side = |axis: usize| self.metres[axis] * f64::from(from[axis]) / f64::from(to[axis]);
        Self {
            metres: [side(0), side(1)],
            ..self
        }
    }
}

/// The side of a square with as many cells as the map.
pub(crate) fn span(size: [u32; 2]) -> f64 {
    (f64::from(size[0]) * f64::from(size[1])).sqrt()
}

/// The column and row of the cell at `index`.
#[inline]
pub(crate) fn position(size: [u32; 2], index: usize) -> [u32; 2] {
    [index as u32 % size[0], index as u32 / size[0]]
}

#[inline]
pub(crate) fn is_on_edge(size: [u32; 2], index: usize) -> bool {
    let [x, y] = position(size, index);
    x == 0 || y == 0 || x + 1 == size[0] || y + 1 == size[1]
}

/// What each of [`STEPS`] adds to an index.
pub(crate) fn offsets(size: [u32; 2]) -> [isize; 8] {
    STEPS.map(|[dx, dy]| dy as isize * size[0] as isize + dx as isize)
}

/// The direction and index of each neighbour that lies inside the grid.
pub(crate) fn neighbours(size: [u32; 2], index: usize) -> impl Iterator<Item = (usize, usize)> {
    let [x, y] = position(size, index);
    (0..8).filter_map(move |direction| {
        let [dx, dy] = STEPS[direction];
        let (x, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
        (x < size[0] && y < size[1]).then(|| (direction, (y * size[0] + x) as usize))
    })
}

/// A grid of `size` around cells that were made one for each cell of such a grid.
pub(crate) fn grid_of<T>(size: [u32; 2], cells: Vec<T>) -> Grid2<T> {
    Grid2::from_cells(size, cells).expect("one value was made for each cell")
}

/// Calls `work` with the number and the cells of each run of `length`, on all threads.
///
/// It is not generic over `work`, since rayon takes a second to compile for each closure.
pub(crate) fn par_runs<T: Send>(
    cells: &mut [T],
    length: usize,
    work: &(dyn Fn(usize, &mut [T]) + Sync),
) {
    let runs = cells.par_chunks_mut(length.max(1)).enumerate();
    runs.for_each(|(number, run)| work(number, run));
}

/// A grid that is made a row at a time, on all threads. `fill` is given the number of its row.
pub(crate) fn par_rows<T: Clone + Default + Send>(
    size: [u32; 2],
    fill: impl Fn(usize, &mut [T]) + Sync,
) -> Grid2<T> {
    let mut grid = Grid2::filled(size, T::default());
    par_runs(grid.cells_mut(), size[0] as usize, &fill);
    grid
}

/// [`Grid2::from_fn`] on all threads.
pub fn par_grid<T: Clone + Default + Send>(
    size: [u32; 2],
    value: impl Fn([u32; 2]) -> T + Sync,
) -> Grid2<T> {
    par_rows(size, |y, row| {
        for (x, cell) in row.iter_mut().enumerate() {
            *cell = value([x as u32, y as u32]);
        }
    })
}

/// Row `y` of `grid`.
#[inline]
pub(crate) fn row<T>(grid: &Grid2<T>, y: usize) -> &[T] {
    let columns = grid.size()[0] as usize;
    &grid.cells()[y * columns..][..columns]
}

/// A grid whose cells come from their index, made on all threads.
pub(crate) fn par_cells<T: Clone + Default + Send>(
    size: [u32; 2],
    value: impl Fn(usize) -> T + Sync,
) -> Grid2<T> {
    par_rows(size, |y, row| {
        let first = y * row.len();
        for (x, cell) in row.iter_mut().enumerate() {
            *cell = value(first + x);
        }
    })
}

/// An integer that sorts as the height does, for heaps.
#[inline]
pub(crate) fn sort_key(height: f32) -> u32 {
    // Adding zero turns -0 into +0, so that equal heights have equal keys.
    let bits = (height + 0.0).to_bits();
    if bits >> 31 == 0 {
        bits | 1 << 31
    } else {
        !bits
    }
}
