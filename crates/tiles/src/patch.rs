//! Rectangles of one level's cells, which may reach past the edge of the map.

use std::ops::Index;

use seastack_grid::Grid2;

/// The cells from `min` up to but not including `max`, in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub min: [i32; 2],
    pub max: [i32; 2],
}

impl Rect {
    pub fn of_size(size: [u32; 2]) -> Self {
        let (min, max) = ([0; 2], size.map(|side| side as i32));
        Self { min, max }
    }

    /// The cells that the box from `low` to `high` touches.
    pub fn around(low: [f64; 2], high: [f64; 2]) -> Self {
        Self {
            min: low.map(|at| at.floor() as i32),
            max: high.map(|at| (at.floor() as i32).saturating_add(1)),
        }
    }

    pub fn size(self) -> [usize; 2] {
        [0, 1].map(|axis| (self.max[axis] - self.min[axis]).max(0) as usize)
    }

    pub fn grow(self, cells: i32) -> Self {
        Self {
            min: self.min.map(|at| at - cells),
            max: self.max.map(|at| at + cells),
        }
    }

    /// The cells that cover the same ground `levels` finer or, if that is negative, coarser.
    pub fn finer(self, levels: i32) -> Self {
        let shift = |at: i32| {
            if levels < 0 {
                at >> -levels
            } else {
                at << levels
            }
        };
        Self {
            min: self.min.map(shift),
            max: self.max.map(|at| -shift(-at)),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].max(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].min(other.max[axis])),
        }
    }

    pub fn is_empty(self) -> bool {
        self.size().contains(&0)
    }

    pub fn contains(self, cell: [i32; 2]) -> bool {
        (0..2).all(|axis| (self.min[axis]..self.max[axis]).contains(&cell[axis]))
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = [i32; 2]> {
        let row = move |y| (self.min[0]..self.max[0]).map(move |x| [x, y]);
        (self.min[1]..self.max[1]).flat_map(row)
    }

    /// The place of `cell` among [`cells`](Self::cells).
    #[inline]
    pub fn index(self, [x, y]: [i32; 2]) -> usize {
        ((y - self.min[1]) * (self.max[0] - self.min[0]) + x - self.min[0]) as usize
    }

    /// A rectangle with one cell for each corner of these cells.
    pub fn corners(self) -> Self {
        let max = self.max.map(|at| at + 1);
        Self { max, ..self }
    }
}

/// A value for each cell of a rectangle.
#[derive(Clone, Debug)]
pub(crate) struct Patch<T> {
    pub rect: Rect,
    pub values: Vec<T>,
}

impl<T: Copy> Patch<T> {
    pub fn filled(rect: Rect, value: T) -> Self {
        let values = vec![value; rect.size()[0] * rect.size()[1]];
        Self { rect, values }
    }

    #[inline]
    pub fn from_fn(rect: Rect, mut value: impl FnMut([i32; 2]) -> T) -> Self {
        let mut values = Vec::with_capacity(rect.size()[0] * rect.size()[1]);
        for y in rect.min[1]..rect.max[1] {
            values.extend((rect.min[0]..rect.max[0]).map(|x| value([x, y])));
        }
        Self { rect, values }
    }

    /// A part of `grid`, whose edge cells repeat beyond it.
    pub fn cut(grid: &Grid2<T>, rect: Rect) -> Self {
        Self::from_fn(rect, |cell| *clamped(grid, cell))
    }

    /// The values of row `y` in the columns of `rect`.
    #[inline]
    pub fn row(&self, y: i32, rect: Rect) -> &[T] {
        &self.values[self.rect.index([rect.min[0], y])..][..rect.size()[0]]
    }

    #[inline]
    pub fn row_mut(&mut self, y: i32, rect: Rect) -> &mut [T] {
        &mut self.values[self.rect.index([rect.min[0], y])..][..rect.size()[0]]
    }

    pub fn to_grid<U>(&self, convert: impl FnMut(&T) -> U) -> Grid2<U> {
        let cells = self.values.iter().map(convert).collect();
        Grid2::from_cells(self.rect.size().map(|side| side as u32), cells)
            .expect("a patch has one value for each cell")
    }
}

impl<T> Index<[i32; 2]> for Patch<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: [i32; 2]) -> &T {
        &self.values[self.rect.index(cell)]
    }
}

impl Patch<f32> {
    /// The mean of the four cells around the north-west corner of a cell.
    #[inline]
    pub fn corner(&self, [x, y]: [i32; 2]) -> f32 {
        0.25 * ((self[[x - 1, y - 1]] + self[[x, y - 1]]) + (self[[x - 1, y]] + self[[x, y]]))
    }

    /// The rise from one cell to the next, eastwards and southwards.
    #[inline(always)]
    pub fn rise(&self, [x, y]: [i32; 2]) -> [f32; 2] {
        let east = self[[x + 1, y]] - self[[x - 1, y]];
        [0.5 * east, 0.5 * (self[[x, y + 1]] - self[[x, y - 1]])]
    }

    /// Twice as many cells each way, on `rect`, with no change to the mean of any old cell. It
    /// needs two old cells of margin.
    pub fn doubled(&self, rect: Rect) -> Self {
        /// How far each half of a cell is from its mean, by the quartic through five cells.
        #[inline]
        fn tilt(around: [&[f32]; 5]) -> impl Iterator<Item = (f32, f32)> {
            let [far_back, back, own, on, far_on] = around;
            let pairs = back.iter().zip(on).zip(far_back.iter().zip(far_on));
            let tilts = pairs.map(|((a, b), (c, d))| (22.0 * (b - a) - 3.0 * (d - c)) / 128.0);
            own.iter().copied().zip(tilts)
        }
        let old = rect.finer(-1);
        let wide = old.grow(2);
        let mut values = Vec::with_capacity(rect.size()[0] * rect.size()[1]);
        let mut column = vec![0.0; wide.size()[0]];
        let mut halves = vec![[0.0; 2]; old.size()[0]];
        for y in rect.min[1]..rect.max[1] {
            let side = if y & 1 == 0 { -1.0 } else { 1.0 };
            let rows = [-2, -1, 0, 1, 2].map(|step| self.row((y >> 1) + step, wide));
            for (slot, (mean, tilt)) in column.iter_mut().zip(tilt(rows)) {
                *slot = mean + side * tilt;
            }
            let shifted = [0, 1, 2, 3, 4].map(|step| &column[step..]);
            for (pair, (mean, tilt)) in halves.iter_mut().zip(tilt(shifted)) {
                *pair = [mean - tilt, mean + tilt];
            }
            values.extend(&halves.as_flattened()[(rect.min[0] & 1) as usize..][..rect.size()[0]]);
        }
        Self { rect, values }
    }
}

/// The cell of `grid` that is nearest to `cell`.
#[inline]
pub(crate) fn clamped<T>(grid: &Grid2<T>, cell: [i32; 2]) -> &T {
    let size = grid.size();
    let [x, y] = [0, 1].map(|axis| cell[axis].min(size[axis] as i32 - 1).max(0) as usize);
    &grid.cells()[y * size[0] as usize + x]
}

/// The corners round a rectangle of cells, anticlockwise seen from above, from the north-west.
pub(crate) fn rim(Rect { min, max }: Rect) -> impl Iterator<Item = [i32; 2]> {
    let west = (min[1]..max[1]).map(move |y| [min[0], y]);
    let south = (min[0]..max[0]).map(move |x| [x, max[1]]);
    let east = (min[1]..max[1]).rev().map(move |y| [max[0], y + 1]);
    let north = (min[0]..max[0]).rev().map(move |x| [x + 1, min[1]]);
    west.chain(south).chain(east).chain(north)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubling_keeps_each_mean_and_a_plane() {
        let old = Rect::of_size([5, 4]).grow(1);
        let rough = Patch::from_fn(old.grow(2), |[x, y]| ((x * x * 7 + y * 5) % 11) as f32);
        let fine = rough.doubled(old.finer(1));
        for [x, y] in old.cells() {
            assert!((fine.corner([2 * x + 1, 2 * y + 1]) - rough[[x, y]]).abs() < 1e-5);
        }

        let plane = Patch::from_fn(old.grow(2), |[x, y]| (4 * x + 8 * y) as f32);
        let fine = plane.doubled(old.finer(1).grow(-1));
        for [x, y] in fine.rect.cells() {
            assert_eq!(fine[[x, y]], (2 * x + 4 * y - 3) as f32);
        }
    }
}
