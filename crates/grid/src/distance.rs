//! Exact straight-line distances, in time proportional to the number of cells.
//!
//! A squared distance is a sum over the axes, so it can be found one axis at a time: along a line,
//! each cell offers a parabola, and the answer is the lowest of them. All is in whole numbers.

use alloc::vec::Vec;

use crate::Grid;

const UNREACHED: u64 = u64::MAX;

/// The squared distance through the cell at `at`, which is the lowest from cell `from` on.
#[derive(Clone, Copy)]
struct Parabola {
    at: i64,
    height: i64,
    from: i64,
}

impl Parabola {
    #[inline]
    fn value(self, x: i64) -> i64 {
        (x - self.at).pow(2) + self.height
    }
}

/// The lowest of the parabolas of one line, in order.
fn lower_envelope(heights: impl Iterator<Item = u64>, length: i64, envelope: &mut Vec<Parabola>) {
    envelope.clear();
    for (at, height) in (0..)
        .zip(heights)
        .filter(|&(_, height)| height != UNREACHED)
    {
        let mut new = Parabola {
            at,
            height: height as i64,
            from: 0,
        };
        while envelope
            .pop_if(|last| new.value(last.from) <= last.value(last.from))
            .is_some()
        {}
        if let Some(last) = envelope.last() {
            new.from = (new.value(0) - last.value(0)).div_euclid(2 * (at - last.at)) + 1;
        }
        if new.from < length {
            envelope.push(new);
        }
    }
}

impl<T, const D: usize> Grid<T, D> {
    /// The squared distance, in cells, from each cell to the nearest that is a `target`.
    /// With no target it is `u64::MAX`.
    pub fn squared_distances(&self, mut target: impl FnMut(&T) -> bool) -> Grid<u64, D> {
        let mut squares = self.map(|value| if target(value) { 0 } else { UNREACHED });
        if self.cells().is_empty() {
            return squares;
        }
        let mut envelope = Vec::new();
        let mut stride = 1;
        for side in self.size() {
            for block in squares.cells_mut().chunks_mut(stride * side as usize) {
                for first in 0..stride {
                    let line = block[first..].iter().step_by(stride).copied();
                    lower_envelope(line, side.into(), &mut envelope);
                    let mut end = i64::from(side);
                    for parabola in envelope.iter().rev() {
                        for x in parabola.from..end {
                            block[first + x as usize * stride] = parabola.value(x) as u64;
                        }
                        end = parabola.from;
                    }
                }
            }
            stride *= side as usize;
        }
        squares
    }

    /// The distance, in cells, from each cell to the nearest that is a `target`.
    /// With no target it is infinite.
    pub fn distances(&self, target: impl FnMut(&T) -> bool) -> Grid<f32, D> {
        self.squared_distances(target).map(|&square| match square {
            UNREACHED => f32::INFINITY,
            _ => libm::sqrt(square as f64) as f32,
        })
    }

    /// The distance to the nearest cell of the other kind, less half a cell, and negative
    /// `inside`. So it passes through 0 on the outline.
    ///
    /// ```
    /// use seastack_grid::Grid2;
    ///
    /// let land = Grid2::from_fn([4, 1], |[x, _]| x < 2);
    /// assert_eq!(land.signed_distances(|&land| land).cells(), [-1.5, -0.5, 0.5, 1.5]);
    /// ```
    pub fn signed_distances(&self, inside: impl FnMut(&T) -> bool) -> Grid<f32, D> {
        let inside = self.map(inside);
        let mut signed = inside.distances(|&inside| inside);
        let depths = inside.distances(|&inside| !inside);
        for (signed, &depth) in signed.cells_mut().iter_mut().zip(depths.cells()) {
            *signed = if depth > 0.0 {
                0.5 - depth
            } else {
                *signed - 0.5
            };
        }
        signed
    }
}
