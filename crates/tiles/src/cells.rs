//! What is known of each cell, from the world's own level up to level 0, and between the cells.

use rayon::prelude::*;
use seastack_grid::Grid2;
use seastack_mesh::glam::Vec3;
use seastack_world_format::water::{DRY, LAKE, NO_DATA, RIVER, SEA};

use crate::layout::Layout;
use crate::patch::{Rect, clamped};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cell {
    /// The height of its water.
    pub level: f32,
    /// Metres to the border of its province.
    pub border: f32,
    pub location: u32,
    /// The mean of the unit normals that it covers, which is shorter the more they differ.
    normal: [i16; 3],
    pub river_width: u16,
    pub water: u8,
    pub biome: u8,
    pub look: Look,
    /// Only the world's own cells know it.
    pub zone: Zone,
}

/// What lies within two cells of one, voids aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Zone {
    /// No sea or lake.
    #[default]
    Inland,
    Shore,
    /// Nothing but its own water.
    Offshore,
}

/// What blends from cell to cell, each from 0 to 255. The first four are the material weights.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look(pub [u8; 8]);

impl Look {
    pub const ROCK: usize = 0;
    pub const SAND: usize = 1;
    pub const SNOW: usize = 3;
    pub const FOREST: usize = 4;
    pub const MARSH: usize = 5;
    pub const WARMTH: usize = 6;
    /// The share that lies under the sea or a lake.
    pub const FLOOD: usize = 7;

    pub fn warmth(celsius: f32) -> u8 {
        ((celsius + 30.0) * 4.0) as u8
    }

    pub fn celsius(warmth: f32) -> f32 {
        warmth / 4.0 - 30.0
    }

    /// The mean of looks whose weights add up to 1.
    pub fn blend(looks: impl Iterator<Item = (Self, f32)>) -> Self {
        let mut sums = [0.5; 8];
        for (look, weight) in looks {
            for (sum, part) in sums.iter_mut().zip(look.0) {
                *sum += weight * f32::from(part);
            }
        }
        Self(sums.map(|sum| sum as u8))
    }
}

impl Cell {
    pub fn is_flooded(&self) -> bool {
        matches!(self.water, SEA | LAKE)
    }

    /// Whether both are of one sea, or of lakes at one level.
    pub fn shares_water(&self, other: &Self) -> bool {
        self.is_flooded() && (self.water, self.level) == (other.water, other.level)
    }

    pub fn normal(&self) -> Vec3 {
        Vec3::from(self.normal.map(f32::from)) / f32::from(i16::MAX)
    }

    pub fn set_normal(&mut self, normal: Vec3) {
        let round = |part: f32| (part * f32::from(i16::MAX) + 0.5_f32.copysign(part)) as i16;
        self.normal = normal.to_array().map(round);
    }
}

/// The unit normal of ground that rises by `rise` from cell to cell, eastwards and southwards.
#[inline]
pub(crate) fn normal(rise: [f32; 2], cell: [f32; 2]) -> Vec3 {
    Vec3::new(-rise[0] / cell[0], rise[1] / cell[1], 1.0).normalize()
}

/// The value that has the most weight; of equals, the first.
pub(crate) fn mode<T: Copy + PartialEq>(votes: [(T, f32); 4]) -> T {
    let weight = |value: T| -> f32 {
        let alike = votes.iter().filter(|vote| vote.0 == value);
        alike.map(|vote| vote.1).sum()
    };
    let tallies = votes.map(|(value, _)| (value, weight(value)));
    let keep = |best: (T, f32), next: (T, f32)| if next.1 > best.1 { next } else { best };
    tallies.into_iter().fold(tallies[0], keep).0
}

/// One level that is not finer than the world.
pub(crate) struct Level {
    /// Finite everywhere: a cell with no data has the height of the land around it.
    pub heights: Grid2<f32>,
    pub cells: Grid2<Cell>,
}

fn par_grid<T: Clone + Default + Send>(
    rect: Rect,
    value: impl Fn([i32; 2]) -> T + Sync,
) -> Grid2<T> {
    let mut grid = Grid2::filled(rect.max.map(|side| side as u32), T::default());
    let rows = grid.cells_mut().par_chunks_mut(rect.size()[0]).enumerate();
    rows.for_each(|(y, row)| {
        (0..)
            .zip(row)
            .for_each(|(x, slot)| *slot = value([x, y as i32]))
    });
    grid
}

fn quarters([x, y]: [i32; 2]) -> [[i32; 2]; 4] {
    [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[dx, dy]| [2 * x + dx, 2 * y + dy])
}

/// The levels from 0 to the world's own, each made from the next.
pub(crate) fn levels(layout: &Layout, mut heights: Grid2<f32>, cells: Grid2<Cell>) -> Vec<Level> {
    fill_voids(&mut heights);
    let read = Level { heights, cells };
    let cells = par_grid(layout.cells(layout.finest), |at| read.completed(layout, at));
    let mut levels = vec![Level { cells, ..read }];
    for level in (0..layout.finest).rev() {
        let (finer, scale) = (&levels[levels.len() - 1], layout.scale(level + 1));
        // A cell at the edge of the map weighs as much as there is of it.
        let votes = |at| {
            let part =
                |at: i32, side: u32| (f64::from(side) / scale - f64::from(at)).clamp(0.0, 1.0);
            let area =
                |[x, y]: [i32; 2]| (part(x, layout.size[0]) * part(y, layout.size[1])) as f32;
            let total: f32 = quarters(at).map(area).iter().sum();
            quarters(at).map(|quarter| (quarter, area(quarter) / total))
        };
        let height = |(at, weight)| clamped(&finer.heights, at) * weight;
        let cell = |(at, weight)| (clamped(&finer.cells, at), weight);
        let coarser = Level {
            heights: par_grid(layout.cells(level), |at| votes(at).map(height).iter().sum()),
            cells: par_grid(layout.cells(level), |at| merge(votes(at).map(cell))),
        };
        levels.push(coarser);
    }
    levels.reverse();
    levels
}

/// Gives each cell with no height that of the smallest square around it that has any.
fn fill_voids(heights: &mut Grid2<f32>) {
    if heights.cells().iter().all(|height| height.is_finite()) {
        return;
    }
    if heights.cells().len() == 1 {
        return heights.cells_mut().fill(0.0);
    }
    let mut coarse = par_grid(Rect::of_size(heights.size()).finer(-1), |at| {
        let all = quarters(at).map(|quarter| *clamped(heights, quarter));
        let known = || all.iter().filter(|height| height.is_finite());
        known().sum::<f32>() / known().count() as f32
    });
    fill_voids(&mut coarse);
    for ([x, y], height) in Rect::of_size(heights.size())
        .cells()
        .zip(heights.cells_mut())
    {
        if !height.is_finite() {
            *height = *clamped(&coarse, [x / 2, y / 2]);
        }
    }
}

/// One cell for four: means for quantities, and modes for classes.
fn merge(parts: [(&Cell, f32); 4]) -> Cell {
    let water = mode(parts.map(|(cell, weight)| (cell.water, weight)));
    let level = parts.map(|(cell, weight)| (cell.level, weight * f32::from(cell.water == water)));
    let mut merged = Cell {
        water,
        level: mode(level),
        biome: mode(parts.map(|(cell, weight)| (cell.biome, weight))),
        location: mode(parts.map(|(cell, weight)| (cell.location, weight))),
        border: parts
            .iter()
            .map(|(cell, weight)| cell.border * weight)
            .sum(),
        river_width: parts
            .iter()
            .fold(0, |widest, (cell, _)| cell.river_width.max(widest)),
        look: Look::blend(parts.iter().map(|&(cell, weight)| (cell.look, weight))),
        ..Cell::default()
    };
    merged.set_normal(
        parts
            .iter()
            .map(|&(cell, weight)| cell.normal() * weight)
            .sum(),
    );
    merged
}

impl Level {
    /// A cell of the world with its normal, by Horn's method. Water takes the look of the land
    /// beside it, which finer levels draw wherever their shore lies farther out.
    fn completed(&self, layout: &Layout, [x, y]: [i32; 2]) -> Cell {
        let mut cell = *clamped(&self.cells, [x, y]);
        let height = |dx, dy| *clamped(&self.heights, [x + dx, y + dy]);
        let east = |dy| height(1, dy) - height(-1, dy);
        let south = |dx| height(dx, 1) - height(dx, -1);
        let rise = [
            east(-1) + 2.0 * east(0) + east(1),
            south(-1) + 2.0 * south(0) + south(1),
        ];
        cell.set_normal(normal(rise, layout.cell.map(|side| 8.0 * side as f32)));
        if cell.is_flooded() || cell.water == NO_DATA {
            let steps = [
                [1, 0],
                [0, 1],
                [-1, 0],
                [0, -1],
                [1, 1],
                [-1, 1],
                [-1, -1],
                [1, -1],
            ];
            let mut around = steps
                .iter()
                .map(|[dx, dy]| clamped(&self.cells, [x + dx, y + dy]));
            if let Some(land) = around.find(|next| matches!(next.water, DRY | RIVER)) {
                cell.look = land.look;
            }
        }
        cell.look.0[Look::FLOOD] = u8::MAX * u8::from(cell.is_flooded());
        let near = || {
            let (min, max) = ([x - 2, y - 2], [x + 3, y + 3]);
            Rect { min, max }.cells().map(|at| clamped(&self.cells, at))
        };
        let is_open = |other: &Cell| other.water == NO_DATA || other.shares_water(&cell);
        cell.zone = match cell.is_flooded() {
            true if near().all(is_open) => Zone::Offshore,
            false if !near().any(Cell::is_flooded) => Zone::Inland,
            _ => Zone::Shore,
        };
        cell
    }

    /// The four cells whose centres surround a point, each with its bilinear weight.
    #[inline]
    pub fn around(&self, point: [f64; 2]) -> [(&Cell, f32); 4] {
        let (x, east) = between_centres(point[0]);
        let (y, south) = between_centres(point[1]);
        let cell = |dx, dy| clamped(&self.cells, [x + dx, y + dy]);
        [
            (cell(0, 0), (1.0 - east) * (1.0 - south)),
            (cell(1, 0), east * (1.0 - south)),
            (cell(0, 1), (1.0 - east) * south),
            (cell(1, 1), east * south),
        ]
    }
}

/// The last cell whose centre is not past `at`, and the share of the way on to the next.
#[inline]
pub(crate) fn between_centres(at: f64) -> (i32, f32) {
    /// Makes every point near the map positive, so that a cast rounds down.
    const SHIFT: i32 = 1 << 10;
    let cell = (at - 0.5 + f64::from(SHIFT)) as i32 - SHIFT;
    (cell, (at - 0.5 - f64::from(cell)) as f32)
}
