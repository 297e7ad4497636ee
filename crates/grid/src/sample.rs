//! Values between and beyond the cells.

use crate::Grid;

/// What lies beyond the edge of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edge {
    /// The outermost cells go on for ever.
    Clamp,
    /// The grid repeats.
    Wrap,
}

impl Edge {
    fn resolve(self, coordinate: i64, side: u32) -> u32 {
        match self {
            _ if side == 0 => 0,
            Self::Clamp => coordinate.clamp(0, i64::from(side) - 1) as u32,
            Self::Wrap => coordinate.rem_euclid(side.into()) as u32,
        }
    }
}

impl<T, const D: usize> Grid<T, D> {
    /// The value at a `cell` that may lie outside. Only an empty grid gives `None`.
    #[inline]
    pub fn get_extended(&self, cell: [i64; D], edge: Edge) -> Option<&T> {
        let size = self.size();
        self.get(core::array::from_fn(|axis| {
            edge.resolve(cell[axis], size[axis])
        }))
    }

    /// The linear blend of the cells round `point`, each `read` as a number. Cell `[i, j]` lies
    /// at the point `[i, j]`. An empty grid, or a point that is not finite, gives `None`.
    ///
    /// ```
    /// use seastack_grid::{Edge, Grid2};
    ///
    /// let heights = Grid2::from_fn([2, 2], |[x, y]| 10 * x + y);
    /// assert_eq!(heights.sample([0.5, 0.25], Edge::Clamp, |&h| h.into()), Some(5.25));
    /// ```
    #[inline]
    pub fn sample(&self, point: [f64; D], edge: Edge, read: impl Fn(&T) -> f64) -> Option<f64> {
        if !point.iter().all(|coordinate| coordinate.is_finite()) {
            return None;
        }
        let low = point.map(libm::floor);
        let mut sum = 0.0;
        for corner in 0..1_u32 << D {
            let mut weight = 1.0;
            let cell = core::array::from_fn(|axis| {
                let step = corner >> axis & 1;
                let across = point[axis] - low[axis];
                weight *= if step == 1 { across } else { 1.0 - across };
                (low[axis] as i64).saturating_add(step.into())
            });
            // A neighbour that does not count may be NaN or infinite.
            if weight > 0.0 {
                sum += weight * read(self.get_extended(cell, edge)?);
            }
        }
        Some(sum)
    }
}
