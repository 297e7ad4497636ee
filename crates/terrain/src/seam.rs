//! Neighbours, distances and smooth fields on a map whose eastern edge may join its western.
//!
//! Where it does not, each of these gives the very bits of the plain function.

use std::collections::VecDeque;

use seastack_grid::Grid2;

use crate::cells::{STEPS, Spacing, grid_of, par_grid, position};
use crate::field::{self, Fractal, project};

/// How the eastern and western edges of a map meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seam {
    pub is_joined: bool,
}

impl Seam {
    pub const OPEN: Self = Self { is_joined: false };

    pub fn of(spacing: Spacing) -> Self {
        let is_joined = spacing.wraps();
        Self { is_joined }
    }

    /// The index of the cell that is `step` from a position, if that is on the map.
    #[inline]
    pub fn moved(self, size: [u32; 2], [x, y]: [u32; 2], [dx, dy]: [i32; 2]) -> Option<usize> {
        let (mut east, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
        if east >= size[0] && self.is_joined {
            east = (x as i32 + dx).rem_euclid(size[0] as i32) as u32;
        }
        (east < size[0] && y < size[1]).then(|| (y * size[0] + east) as usize)
    }

    /// The direction and index of each neighbour on the map.
    #[inline]
    pub fn neighbours(self, size: [u32; 2], cell: usize) -> impl Iterator<Item = (usize, usize)> {
        let at = position(size, cell);
        (0..8).filter_map(move |way| Some((way, self.moved(size, at, STEPS[way])?)))
    }

    pub fn is_on_edge(self, size: [u32; 2], cell: usize) -> bool {
        let [x, y] = position(size, cell);
        y == 0 || y + 1 == size[1] || (!self.is_joined && (x == 0 || x + 1 == size[0]))
    }

    /// Visits `starts` and all that they reach through the eight neighbours.
    ///
    /// `enter` says whether a cell joins, and must say yes to each cell at most once.
    pub fn spread(
        self,
        size: [u32; 2],
        starts: impl IntoIterator<Item = usize>,
        mut enter: impl FnMut(usize) -> bool,
    ) {
        let mut open = Vec::from_iter(starts.into_iter().filter(|&cell| enter(cell)));
        while let Some(cell) = open.pop() {
            let around = self.neighbours(size, cell).map(|(_, next)| next);
            open.extend(around.filter(|&next| enter(next)));
        }
    }

    /// Gives each NaN the value of the nearest finite cell, and `rise` more for each step from there.
    /// No step crosses an infinite cell.
    pub fn fill_outwards(self, grid: &mut Grid2<f32>, rise: f32) {
        let (size, cells) = (grid.size(), grid.cells_mut());
        let mut open =
            VecDeque::from_iter((0..cells.len()).filter(|&cell| cells[cell].is_finite()));
        while let Some(cell) = open.pop_front() {
            for (_, next) in self.neighbours(size, cell) {
                if cells[next].is_nan() {
                    cells[next] = cells[cell] + rise;
                    open.push_back(next);
                }
            }
        }
    }

    /// The cells of `mask` that it joins to one of `starts`.
    pub fn reached(
        self,
        mask: &Grid2<bool>,
        starts: impl IntoIterator<Item = usize>,
    ) -> Grid2<bool> {
        let mut reached = vec![false; mask.cells().len()];
        self.spread(mask.size(), starts, |cell| {
            mask.cells()[cell] && !std::mem::replace(&mut reached[cell], true)
        });
        grid_of(mask.size(), reached)
    }

    /// The cells of each part of `mask` that is joined by sides or corners, the smallest first.
    pub fn bodies(self, mask: &Grid2<bool>) -> Vec<Vec<usize>> {
        let (mut is_unseen, mut bodies) = (mask.cells().to_vec(), Vec::new());
        for start in 0..is_unseen.len() {
            if is_unseen[start] {
                let mut body = Vec::new();
                self.spread(mask.size(), [start], |cell| {
                    let joins = std::mem::take(&mut is_unseen[cell]);
                    body.extend(joins.then_some(cell));
                    joins
                });
                bodies.push(body);
            }
        }
        bodies.sort_by_key(Vec::len);
        bodies
    }

    /// The shortest way from one point to another, on a map of `columns`.
    pub fn offset(self, columns: u32, from: [f64; 2], to: [f64; 2]) -> [f64; 2] {
        let (east, width) = (to[0] - from[0], f64::from(columns));
        let turns = if self.is_joined {
            (east / width).round()
        } else {
            0.0
        };
        [east - turns * width, to[1] - from[1]]
    }

    /// The length in cells of the shortest way between two cells.
    pub fn distance(self, size: [u32; 2], from: usize, to: usize) -> f32 {
        let [from, to] = [from, to].map(|cell| position(size, cell).map(f64::from));
        let [east, south] = self.offset(size[0], from, to).map(|part| part as f32);
        (east * east + south * south).sqrt()
    }

    /// What `work` makes of a grid, where a cell depends on those within `reach` columns.
    pub fn across<T: Clone + Default + Send + Sync, U: Clone + Default + Send + Sync>(
        self,
        grid: &Grid2<T>,
        reach: u32,
        work: impl FnOnce(&Grid2<T>) -> Grid2<U>,
    ) -> Grid2<U> {
        if !self.is_joined {
            return work(grid);
        }
        let reach = reach.min(grid.size()[0]);
        let wide = work(&padded(grid, reach));
        par_grid(grid.size(), |[x, y]| wide[[x + reach, y]].clone())
    }

    /// See [`Grid2::signed_distances`]. They are true up to a quarter of the map's width.
    pub fn signed_distances(self, inside: &Grid2<bool>) -> Grid2<f32> {
        let (reach, farthest) = (
            inside.size()[0] / 4,
            (inside.size()[0] + inside.size()[1]) as f32,
        );
        let distances = self.across(inside, reach, |inside| inside.signed_distances(|&is| is));
        distances.map(|cells| cells.clamp(-farthest, farthest))
    }

    /// The cells that are within `reach` of a cell of `mask`.
    pub fn near(self, mask: &Grid2<bool>, reach: f32) -> Grid2<bool> {
        self.across(mask, reach as u32 + 1, |mask| {
            mask.distances(|&is| is).map(|&cells| cells <= reach)
        })
    }

    pub fn blur(self, grid: &Grid2<f32>, radius: f32) -> Grid2<f32> {
        self.across(grid, (4.0 * radius) as u32 + 4, |grid| {
            field::blur(grid, radius)
        })
    }

    /// The bilinear value at a point, where whole numbers are cell centres.
    #[inline]
    pub fn sample(self, grid: &Grid2<f32>, [x, y]: [f32; 2]) -> f32 {
        let last = (grid.size()[0] - 1) as f32;
        if !self.is_joined || (0.0..=last).contains(&x) {
            return field::sample(grid, [x, y]);
        }
        match x.rem_euclid(last + 1.0) {
            x if x <= last => field::sample(grid, [x, y]),
            x => field::lerp(
                field::sample(grid, [last, y]),
                field::sample(grid, [0.0, y]),
                x - last,
            ),
        }
    }

    pub fn resample(self, grid: &Grid2<f32>, size: [u32; 2]) -> Grid2<f32> {
        if !self.is_joined {
            return field::resample(grid, size);
        }
        par_grid(size, |cell| {
            self.sample(grid, project(cell, size, grid.size()))
        })
    }

    /// `noise` at a point of a map of `columns`.
    #[inline]
    pub fn noise_at(self, noise: &Fractal, columns: u32, point: [f64; 2]) -> f32 {
        if self.is_joined {
            noise.repeating_at(columns.into(), point)
        } else {
            noise.at(point)
        }
    }

    /// `noise` at every cell, with wavelengths in cells. `stride` cells share one sample.
    pub fn noise(self, noise: &Fractal, size: [u32; 2], stride: u32) -> Grid2<f32> {
        let coarse = size.map(|side| side.div_ceil(stride));
        let samples = par_grid(coarse, |cell| {
            self.noise_at(
                noise,
                coarse[0] * stride,
                cell.map(|part| f64::from(part * stride)),
            )
        });
        self.resample(&samples, size)
    }
}

/// `grid` with `columns` of its other end, at most all of them, added to each end.
pub(crate) fn padded<T: Clone + Default + Send + Sync>(grid: &Grid2<T>, columns: u32) -> Grid2<T> {
    let [width, rows] = grid.size();
    par_grid([width + 2 * columns, rows], |[x, y]| {
        grid[[(x + width - columns) % width, y]].clone()
    })
}
