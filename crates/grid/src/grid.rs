//! The dense grid.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

/// A box of cells in `D` dimensions, stored with x fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T, const D: usize> {
    size: [u32; D],
    cells: Vec<T>,
}

/// A grid of rows.
pub type Grid2<T> = Grid<T, 2>;
/// A grid of layers of rows.
pub type Grid3<T> = Grid<T, 3>;

fn cell_count<const D: usize>(size: [u32; D]) -> usize {
    size.iter()
        .fold(1, |count: usize, &side| count.saturating_mul(side as usize))
}

/// The place of `cell` among those of a grid of `size`, if it is inside.
#[inline]
pub(crate) fn index<const D: usize>(size: [u32; D], cell: [u32; D]) -> Option<usize> {
    (0..D).rev().try_fold(0, |index, axis| {
        (cell[axis] < size[axis]).then(|| index * size[axis] as usize + cell[axis] as usize)
    })
}

/// The cell at `index` among those of a grid of `size`.
#[inline]
pub(crate) fn locate<const D: usize>(size: [u32; D], mut index: usize) -> [u32; D] {
    size.map(|side| {
        let coordinate = index % side as usize;
        index /= side as usize;
        coordinate as u32
    })
}

impl<T, const D: usize> Grid<T, D> {
    /// A grid with `value` in every cell.
    pub fn filled(size: [u32; D], value: T) -> Self
    where
        T: Clone,
    {
        let cells = vec![value; cell_count(size)];
        Self { size, cells }
    }

    /// A grid whose cells come from `value`, called in storage order.
    pub fn from_fn(size: [u32; D], mut value: impl FnMut([u32; D]) -> T) -> Self {
        let mut next = [0; D];
        let cells = (0..cell_count(size))
            .map(|_| {
                let cell = value(next);
                for (coordinate, side) in next.iter_mut().zip(size) {
                    *coordinate += 1;
                    if *coordinate < side {
                        break;
                    }
                    *coordinate = 0;
                }
                cell
            })
            .collect();
        Self { size, cells }
    }

    /// Wraps `cells`, or gives `None` if their number does not fit `size`.
    pub fn from_cells(size: [u32; D], cells: Vec<T>) -> Option<Self> {
        (cells.len() == cell_count(size)).then_some(Self { size, cells })
    }

    /// The number of cells along each axis.
    pub fn size(&self) -> [u32; D] {
        self.size
    }

    /// Every cell, x fastest.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell, x fastest.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Gives up the storage.
    pub fn into_cells(self) -> Vec<T> {
        self.cells
    }

    /// The place of `cell` in [`cells`](Self::cells), or `None` outside the grid.
    #[inline]
    pub fn cell_index(&self, cell: [u32; D]) -> Option<usize> {
        index(self.size, cell)
    }

    /// The value at `cell`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, cell: [u32; D]) -> Option<&T> {
        self.cell_index(cell).map(|index| &self.cells[index])
    }

    /// The value at `cell`, or `None` outside the grid.
    #[inline]
    pub fn get_mut(&mut self, cell: [u32; D]) -> Option<&mut T> {
        self.cell_index(cell).map(|index| &mut self.cells[index])
    }

    /// The cell at `index` in [`cells`](Self::cells), or `None` past the end.
    #[inline]
    pub fn cell_at(&self, index: usize) -> Option<[u32; D]> {
        (index < self.cells.len()).then(|| locate(self.size, index))
    }

    /// Every cell with its value, x fastest.
    pub fn iter(&self) -> impl Iterator<Item = ([u32; D], &T)> {
        let indexed = self.cells.iter().enumerate();
        indexed.map(|(index, value)| (locate(self.size, index), value))
    }

    /// A grid of the same size with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U, D> {
        Grid {
            size: self.size,
            cells: self.cells.iter().map(convert).collect(),
        }
    }
}

impl<T, const D: usize> Index<[u32; D]> for Grid<T, D> {
    type Output = T;

    #[inline]
    fn index(&self, cell: [u32; D]) -> &T {
        self.get(cell).expect("the cell is outside the grid")
    }
}

impl<T, const D: usize> IndexMut<[u32; D]> for Grid<T, D> {
    #[inline]
    fn index_mut(&mut self, cell: [u32; D]) -> &mut T {
        let index = self.cell_index(cell).expect("the cell is outside the grid");
        &mut self.cells[index]
    }
}
