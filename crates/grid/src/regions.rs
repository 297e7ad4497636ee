//! Which cells hang together.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::{Grid, Step, flood};

/// Which cells count as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// Those that share a side: 4 in 2D, 6 in 3D.
    Faces,
    /// Those that share at least a corner: 8 in 2D, 26 in 3D.
    Corners,
}

/// The connected regions of a grid, numbered from 0 in the order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions<const D: usize> {
    labels: Grid<Option<u32>, D>,
    sizes: Vec<u64>,
}

impl<const D: usize> Regions<D> {
    /// The region of each cell, or `None` for a cell that is in none.
    pub fn labels(&self) -> &Grid<Option<u32>, D> {
        &self.labels
    }

    /// The number of cells in each region.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    /// The region with the most cells; of equals, the first.
    pub fn largest(&self) -> Option<u32> {
        let most = self.sizes.iter().max()?;
        let region = self.sizes.iter().position(|size| size == most)?;
        Some(region as u32)
    }
}

/// The steps to a cell's neighbours, in a fixed order.
#[inline]
fn steps<const D: usize>(touch: Touch) -> impl Iterator<Item = [i32; D]> {
    let count = match touch {
        Touch::Faces => 2 * D as u32,
        Touch::Corners => 3_u32.pow(D as u32) - 1,
    };
    (0..count).map(move |number| step(touch, number))
}

#[inline]
fn step<const D: usize>(touch: Touch, number: u32) -> [i32; D] {
    core::array::from_fn(|axis| match touch {
        Touch::Faces if axis as u32 == number / 2 => number as i32 % 2 * 2 - 1,
        Touch::Faces => 0,
        // Counts in base 3 from 1, since 0 would be the cell itself.
        Touch::Corners => [0, -1, 1][((number + 1) / 3_u32.pow(axis as u32) % 3) as usize],
    })
}

impl<T, const D: usize> Grid<T, D> {
    /// The neighbours of `cell` that lie inside the grid.
    #[inline]
    pub fn neighbours(
        &self,
        cell: [u32; D],
        touch: Touch,
    ) -> impl Iterator<Item = [u32; D]> + use<T, D> {
        let size = self.size();
        steps::<D>(touch).filter_map(move |step| {
            let next = core::array::from_fn(|axis| cell[axis].wrapping_add_signed(step[axis]));
            (0..D).all(|axis| next[axis] < size[axis]).then_some(next)
        })
    }

    /// Groups the cells that are `inside` into regions of neighbours.
    #[doc(alias = "connected components")]
    pub fn regions(&self, touch: Touch, inside: impl FnMut(&T) -> bool) -> Regions<D> {
        let mut waiting = self.map(inside).into_cells();
        let mut labels = Grid::filled(self.size(), None);
        let (steps, mut sizes) = (Vec::from_iter(steps(touch)), Vec::new());
        for start in 0..waiting.len() {
            if core::mem::take(&mut waiting[start]) {
                let enter = |step: Step| core::mem::take(&mut waiting[step.to]);
                let label = |cell: usize| labels.cells_mut()[cell] = Some(sizes.len() as u32);
                let size = flood(self.size(), &steps, [start], enter)
                    .map(label)
                    .count();
                sizes.push(size as u64);
            }
        }
        Regions { labels, sizes }
    }

    /// Puts `value` in `start` and in every cell joined to it by cells equal to it, as a paint
    /// bucket does. Returns the number of cells that changed.
    ///
    /// ```
    /// use seastack_grid::{Grid2, Touch};
    ///
    /// let mut row = Grid2::from_fn([5, 1], |[x, _]| if x == 2 { '#' } else { '.' });
    /// assert_eq!(row.flood_fill([0, 0], Touch::Faces, '~'), 2);
    /// assert_eq!(row.to_text(|&symbol| symbol), "~~#..\n");
    /// ```
    pub fn flood_fill(&mut self, start: [u32; D], touch: Touch, value: T) -> u64
    where
        T: Clone + PartialEq,
    {
        let Some(first) = self.cell_index(start).filter(|_| self[start] != value) else {
            return 0;
        };
        let old = core::mem::replace(&mut self[start], value.clone());
        let (size, steps) = (self.size(), Vec::from_iter(steps(touch)));
        let enter = |step: Step| {
            let cell = &mut self.cells_mut()[step.to];
            (*cell == old).then(|| *cell = value.clone()).is_some()
        };
        flood(size, &steps, [first], enter).count() as u64
    }

    /// The fewest steps over `passable` cells from any of `starts`, or `None` where there is no
    /// way. Starts that are outside the grid or not passable are left out.
    pub fn steps_from(
        &self,
        starts: impl IntoIterator<Item = [u32; D]>,
        touch: Touch,
        mut passable: impl FnMut(&T) -> bool,
    ) -> Grid<Option<u32>, D> {
        let mut steps = Grid::filled(self.size(), None);
        let mut queue = VecDeque::new();
        let mut reach = |queue: &mut VecDeque<_>, cell, count: u32| {
            if steps.get(cell) == Some(&None) && passable(&self[cell]) {
                steps[cell] = Some(count);
                queue.push_back((cell, count));
            }
        };
        for start in starts {
            reach(&mut queue, start, 0);
        }
        while let Some((cell, count)) = queue.pop_front() {
            for next in self.neighbours(cell, touch) {
                reach(&mut queue, next, count + 1);
            }
        }
        steps
    }
}
