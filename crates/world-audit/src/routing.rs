//! The audit's own flood and routing, which share nothing with any generator's.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use seastack_grid::{Grid2, Touch, UnionFind};

/// The eight neighbours as steps in column and row, clockwise from the east.
pub(crate) const STEPS: [[i32; 2]; 8] = [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
];

/// The cells of a map, by index.
#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    pub size: [u32; 2],
    /// Whether the first column lies east of the last.
    pub wraps: bool,
}

impl Lattice {
    /// That of a map which ends at each edge.
    pub fn flat(size: [u32; 2]) -> Self {
        Self { size, wraps: false }
    }

    /// The cell that is some columns and rows from `cell`, if that is on the map.
    #[inline]
    pub fn moved(self, cell: usize, [dx, dy]: [i32; 2]) -> Option<usize> {
        let [width, rows] = self.size;
        let mut x = (cell as u32 % width).wrapping_add_signed(dx);
        let y = (cell as u32 / width).wrapping_add_signed(dy);
        if x >= width && self.wraps {
            x = (x as i32).rem_euclid(width as i32) as u32;
        }
        (x < width && y < rows).then(|| (y * width + x) as usize)
    }

    /// The direction and index of each neighbour on the map.
    #[inline]
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..8).filter_map(move |direction| Some((direction, self.moved(cell, STEPS[direction])?)))
    }

    /// The cells that share a side with `cell`.
    #[inline]
    pub fn sides(self, cell: usize) -> impl Iterator<Item = usize> {
        (0..4).filter_map(move |side| self.moved(cell, STEPS[2 * side]))
    }

    /// The columns and rows of the shortest way from one cell to another.
    pub fn offset(self, from: usize, to: usize) -> [i32; 2] {
        let width = self.size[0] as usize;
        let (east, south) = (
            (to % width) as i32 - (from % width) as i32,
            (to / width) as i32 - (from / width) as i32,
        );
        let is_shorter_round = self.wraps && 2 * east.unsigned_abs() > self.size[0];
        [
            east - i32::from(is_shorter_round) * east.signum() * width as i32,
            south,
        ]
    }

    /// Whether a cell is on the map's edge, or beside a cell that is not land.
    pub fn is_at_margin(self, land: &Grid2<bool>, cell: usize) -> bool {
        !STEPS.iter().all(|&step| {
            self.moved(cell, step)
                .is_some_and(|next| land.cells()[next])
        })
    }

    /// For each cell, the first cell of all that it reaches by the steps that `joins` opens, which
    /// must say the same of a step either way.
    pub fn pieces(self, touch: Touch, joins: impl Fn(usize, usize) -> bool) -> Vec<u32> {
        let [width, rows] = self.size.map(|side| side as usize);
        let mut sets = UnionFind::new(width * rows);
        let mut join = |a: usize, b: usize| {
            joins(a, b) && {
                sets.union(a as u32, b as u32);
                true
            }
        };
        for first in (0..width * rows).step_by(width) {
            // Two runs that lie side by side need joining only once.
            let mut was_joined_above = false;
            for cell in first..first + width {
                let west = (cell > first)
                    .then(|| cell - 1)
                    .or(self.wraps.then_some(first + width - 1));
                let goes_on = west.is_some_and(|west| join(west, cell));
                if first == 0 {
                    continue;
                }
                let is_known = goes_on && was_joined_above && joins(cell - width - 1, cell - width);
                was_joined_above = if is_known {
                    joins(cell - width, cell)
                } else {
                    join(cell - width, cell)
                };
                if let (Touch::Corners, Some(west)) = (touch, west) {
                    join(west - width, cell);
                    join(cell - width, west);
                }
            }
        }
        (0..(width * rows) as u32)
            .map(|cell| sets.find(cell))
            .collect()
    }

    /// The cells from each cell to the nearest of `targets`.
    pub fn distances(self, targets: &Grid2<bool>) -> Grid2<f32> {
        let ([width, rows], margin) = (self.size, u32::from(self.wraps) * self.size[0] / 2);
        let wide = Grid2::from_fn([width + 2 * margin, rows], |[x, y]| {
            targets[[(x + width - margin) % width, y]]
        });
        let distances = wide.distances(|&is_target| is_target);
        Grid2::from_fn(self.size, |[x, y]| distances[[x + margin, y]])
    }
}

/// The neighbour of `cell` one step in `direction`, if that is on the grid.
#[inline]
pub(crate) fn step(size: [u32; 2], cell: usize, direction: usize) -> Option<usize> {
    Lattice::flat(size).moved(cell, STEPS[direction])
}

/// The direction and index of each neighbour on the grid.
pub(crate) fn neighbours(size: [u32; 2], cell: usize) -> impl Iterator<Item = (usize, usize)> {
    Lattice::flat(size).neighbours(cell)
}

/// Land with its depressions filled flat.
pub(crate) struct Flood {
    /// The filled height of each land cell.
    pub levels: Vec<f32>,
    /// The direction of the cell that flooded each cell; `None` at an outlet and off the land.
    pub flooded_from: Vec<Option<u8>>,
    /// The land cells, in the order in which they were reached: never a lower after a higher.
    pub order: Vec<u32>,
}

/// Floods the land from its margin, and from the cells that `is_sink` names.
///
/// Among equal heights the first in is the first out.
pub(crate) fn flood(
    lattice: Lattice,
    heights: &Grid2<f32>,
    land: &Grid2<bool>,
    is_sink: impl Fn(usize) -> bool,
) -> Flood {
    let mut levels = heights.cells().to_vec();
    let mut flooded_from = vec![None; levels.len()];
    let mut is_waiting = land.cells().to_vec();
    let mut arrivals: Vec<u32> = Vec::new();
    let mut heap = BinaryHeap::new();
    let enqueue = |arrivals: &mut Vec<u32>, heap: &mut BinaryHeap<_>, cell: usize, level: f32| {
        heap.push(Reverse(
            u64::from(sort_key(level)) << 32 | arrivals.len() as u64,
        ));
        arrivals.push(cell as u32);
    };
    for cell in 0..levels.len() {
        if is_waiting[cell] && (is_sink(cell) || lattice.is_at_margin(land, cell)) {
            is_waiting[cell] = false;
            enqueue(&mut arrivals, &mut heap, cell, levels[cell]);
        }
    }
    let mut order = Vec::new();
    while let Some(Reverse(key)) = heap.pop() {
        let cell = arrivals[key as u32 as usize] as usize;
        order.push(cell as u32);
        for (direction, next) in lattice.neighbours(cell) {
            if std::mem::take(&mut is_waiting[next]) {
                levels[next] = levels[next].max(levels[cell]);
                flooded_from[next] = Some((direction as u8 + 4) % 8);
                enqueue(&mut arrivals, &mut heap, next, levels[next]);
            }
        }
    }
    Flood {
        levels,
        flooded_from,
        order,
    }
}

/// The metres by which a [`flood`] raises each cell that it does raise.
///
/// Only land that runs down to a pit can be raised, so only that is flooded, with its rim.
pub(crate) fn depths(heights: &Grid2<f32>, land: &Grid2<bool>) -> impl Iterator<Item = f32> {
    let (size, ground) = (heights.size(), heights.cells());
    let columns = size[0] as usize;
    let is_inland =
        |cell: usize| land.cells()[cell] && !Lattice::flat(size).is_at_margin(land, cell);
    let has_way_down = |cell: usize| {
        let is_lower = |next: usize| ground.get(next).is_some_and(|&next| next < ground[cell]);
        [1, columns - 1, columns, columns + 1]
            .into_iter()
            .any(|stride| is_lower(cell + stride) || is_lower(cell.wrapping_sub(stride)))
    };
    let is_pit = |cell: usize| land.cells()[cell] && !has_way_down(cell) && is_inland(cell);
    let mut open = Vec::from_iter((0..ground.len()).filter(|&cell| is_pit(cell)));
    let mut is_above_pit = vec![false; ground.len()];
    let mut suspect = Grid2::filled(size, false);
    while let Some(cell) = open.pop() {
        if std::mem::replace(&mut is_above_pit[cell], true) {
            continue;
        }
        suspect.cells_mut()[cell] = true;
        for (_, next) in neighbours(size, cell) {
            suspect.cells_mut()[next] = true;
            if !is_above_pit[next] && ground[next] >= ground[cell] && is_inland(next) {
                open.push(next);
            }
        }
    }
    let Flood { levels, order, .. } = flood(Lattice::flat(size), heights, &suspect, |cell| {
        !is_above_pit[cell]
    });
    let raised = order
        .into_iter()
        .map(move |cell| levels[cell as usize] - ground[cell as usize]);
    raised.filter(|&depth| depth > 0.0)
}

/// An integer that sorts as the height does.
fn sort_key(height: f32) -> u32 {
    let bits = (height + 0.0).to_bits();
    if height < 0.0 { !bits } else { bits | 1 << 31 }
}

/// The cells of each group of `is_member` that is joined by sides or corners.
pub(crate) fn groups(size: [u32; 2], mut is_member: Vec<bool>) -> Vec<Vec<u32>> {
    let mut groups = Vec::new();
    for start in 0..is_member.len() {
        if !std::mem::take(&mut is_member[start]) {
            continue;
        }
        let mut group = Vec::new();
        let mut open = VecDeque::from([start]);
        while let Some(cell) = open.pop_front() {
            group.push(cell as u32);
            let around = neighbours(size, cell).map(|(_, next)| next);
            open.extend(around.filter(|&next| std::mem::take(&mut is_member[next])));
        }
        groups.push(group);
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flooding_above_the_pits_raises_what_a_whole_flood_does() {
        let mut state = 1u32;
        let mut draw = |below: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 16) % below
        };
        let mut raised = 0;
        for case in 0..200 {
            let size = [1 + draw(24), 1 + draw(24)];
            let heights = Grid2::from_fn(size, |[x, _]| (x * (case % 4) + draw(6)) as f32);
            let land = Grid2::from_fn(size, |_| draw(40) > 0);
            let levels = flood(Lattice::flat(size), &heights, &land, |_| false).levels;
            let whole = levels.iter().zip(heights.cells()).map(|(a, b)| a - b);
            let mut due = Vec::from_iter(whole.filter(|&depth| depth > 0.0));
            let mut found = Vec::from_iter(depths(&heights, &land));
            due.sort_by(f32::total_cmp);
            found.sort_by(f32::total_cmp);
            assert_eq!(found, due, "case {case}");
            raised += due.len();
        }
        assert!(raised > 500, "{raised}");
    }
}
