//! Grows parts over one piece of land or sea, from evenly spread seats.

use std::collections::BTreeSet;

use seastack_procgen::Stream;
use seastack_terrain::Seed;

use crate::Terrain;
use crate::ground::Queue;
use crate::pieces::{Piece, middle};

/// After each round the seats move to the middles of their parts (Lloyd's relaxation).
const ROUNDS: usize = 3;
const NOBODY: u32 = u32::MAX;

pub(super) struct Rules<'a> {
    /// How many parts there are in all: at least one for each parent, and at most one for each
    /// cell that can hold a seat.
    pub count: u32,
    /// The share by which a part may grow faster or slower than the rest.
    pub spread: f64,
    /// The time to cross each cell.
    pub slowness: &'a [f32],
    pub can_seat: &'a (dyn Fn(usize) -> bool + Sync),
    /// How much a cell counts towards its piece's share of the parts, above 0.
    pub worth: &'a (dyn Fn(usize) -> f64 + Sync),
}

pub(super) struct Part {
    pub parent: u32,
    /// A cell that can hold a seat, near the middle of `cells`.
    pub middle: u32,
    /// The piece that it grew on, without the islets that it took afterwards.
    pub cells: Vec<u32>,
}

impl Part {
    pub fn new(terrain: &Terrain, parent: u32, cells: Vec<u32>, rules: &Rules) -> Self {
        let middle = middle(terrain.cells, terrain.aspect(), &rules.seatable(&cells));
        Self {
            parent,
            middle,
            cells,
        }
    }
}

impl Rules<'_> {
    fn seatable(&self, cells: &[u32]) -> Vec<u32> {
        cells
            .iter()
            .copied()
            .filter(|&cell| (self.can_seat)(cell as usize))
            .collect()
    }
}

/// Divides `piece` into a part for each of the `roots`, which grows from those cells, and then
/// `count` more, each joined by sides and with a cell that can hold a seat.
pub(super) fn grow(
    seed: Seed,
    terrain: &Terrain,
    piece: &Piece,
    roots: &[&[u32]],
    count: u32,
    rules: &Rules,
) -> Vec<Part> {
    let part = |cells: Vec<u32>| Part::new(terrain, piece.id, cells, rules);
    let all = roots.len() + count as usize;
    if all == 1 {
        return vec![part(piece.cells.clone())];
    }
    let mut draws = seed.stream("seats");
    let mut seats = Vec::new();
    if count > 0 {
        let taken = BTreeSet::from_iter(roots.iter().copied().flatten());
        let mut free = rules.seatable(&piece.cells);
        free.retain(|cell| !taken.contains(cell));
        let spread = all.min(free.len());
        spread_seats(&mut draws, terrain, &mut free, spread, &mut seats);
        // Each root takes the place of the seat that is nearest to it.
        for root in &roots[..spread - count as usize] {
            let root = middle(terrain.cells, terrain.aspect(), root) as usize;
            let nearest = (0..seats.len())
                .min_by_key(|&at| terrain.cells.square_distance(root, seats[at] as usize));
            seats.swap_remove(nearest.unwrap_or(0));
        }
    }
    let paces: Vec<f32> = (0..all)
        .map(|_| (1.0 + rules.spread * draws.range(-1.0..1.0)) as f32)
        .collect();

    let field = Field::new(terrain, piece, rules.slowness);
    let mut parts = Vec::new();
    for _ in 0..if count > 0 { ROUNDS } else { 1 } {
        let starts = Vec::from_iter(roots.iter().copied().chain(seats.chunks(1)));
        parts = field.march(&starts, &paces).into_iter().map(part).collect();
        seats = parts[roots.len()..]
            .iter()
            .map(|part| part.middle)
            .collect();
    }
    parts
}

/// Halves `cells` across their length until each share has one seat.
fn spread_seats(
    draws: &mut Stream,
    terrain: &Terrain,
    cells: &mut [u32],
    count: usize,
    seats: &mut Vec<u32>,
) {
    let (grid, aspect) = (terrain.cells, terrain.aspect());
    if count == 1 {
        return seats.push(middle(grid, aspect, cells));
    }
    let position = grid.unrolled(cells);
    let along = |cell: u32, way: [i64; 2]| {
        let [x, y] = position(cell);
        i64::from(x) * way[0] + i64::from(y) * way[1]
    };
    // The longest of a few ways, so that the cuts fall on no lattice.
    let ways = [(); 3].map(|()| {
        let way = draws.on_circle();
        [0, 1].map(|axis| (1024.0 * way[axis] * aspect[axis]) as i64)
    });
    let length = |&way: &[i64; 2]| {
        let places = || cells.iter().map(|&cell| along(cell, way));
        let mean = places().sum::<i64>() / cells.len() as i64;
        places().map(|at| at.abs_diff(mean)).sum::<u64>()
    };
    let way = ways.into_iter().max_by_key(length).unwrap_or_default();
    let cut = (cells.len() as u64 * (count / 2) as u64 / count as u64) as usize;
    cells.select_nth_unstable_by_key(cut, |&cell| (along(cell, way), cell));
    let (near, far) = cells.split_at_mut(cut);
    spread_seats(draws, terrain, near, count / 2, seats);
    spread_seats(draws, terrain, far, count - count / 2, seats);
}

/// The box round a piece, with a margin of one cell.
struct Field<'a> {
    terrain: &'a Terrain<'a>,
    /// The column and row of the first cell inside the margin.
    corner: [u32; 2],
    width: usize,
    /// Whether the box goes round the map, so that its margins at the sides stand for cells.
    is_ring: bool,
    /// Infinite off the piece.
    slowness: Vec<f32>,
}

impl<'a> Field<'a> {
    fn new(terrain: &'a Terrain, piece: &Piece, slowness: &[f32]) -> Self {
        let (mut low, mut high) = ([u32::MAX; 2], [0; 2]);
        for &cell in &piece.cells {
            let at = terrain.cells.position(cell as usize);
            (low, high) = (
                [0, 1].map(|i| low[i].min(at[i])),
                [0, 1].map(|i| high[i].max(at[i])),
            );
        }
        let [width, rows] = [0, 1].map(|axis| (high[axis] - low[axis]) as usize + 3);
        let mut field = Self {
            terrain,
            corner: low,
            width,
            is_ring: terrain.cells.wraps && width == terrain.cells.size[0] as usize + 2,
            slowness: vec![f32::INFINITY; width * rows],
        };
        for &cell in &piece.cells {
            let slot = field.slot(cell);
            field.slowness[slot] = slowness[cell as usize];
        }
        field
    }

    fn slot(&self, cell: u32) -> usize {
        let [x, y] = self.terrain.cells.position(cell as usize);
        (y - self.corner[1] + 1) as usize * self.width + (x - self.corner[0] + 1) as usize
    }

    /// The slots before and after `slot` along an axis.
    #[inline(always)]
    fn beside(&self, slot: usize, axis: usize) -> [usize; 2] {
        match axis {
            1 => [slot - self.width, slot + self.width],
            _ if !self.is_ring => [slot - 1, slot + 1],
            _ => {
                let (column, turn) = (slot % self.width, self.width - 2);
                [
                    slot + usize::from(column == 1) * turn - 1,
                    slot + 1 - usize::from(column == turn) * turn,
                ]
            }
        }
    }

    /// The cells that each seat reaches first, by fast marching. Unlike a search from cell to
    /// cell, it spreads in circles, so borders keep no trace of the grid's axes.
    fn march(&self, seats: &[&[u32]], paces: &[f32]) -> Vec<Vec<u32>> {
        let sides = self.terrain.aspect().map(|side| side as f32);
        let mut times = vec![f32::INFINITY; self.slowness.len()];
        let mut owners = vec![NOBODY; times.len()];
        let mut is_closed: Vec<bool> = self
            .slowness
            .iter()
            .map(|time| time.is_infinite())
            .collect();
        let mut queue = Queue::default();
        for (owner, &seat) in (0..)
            .zip(seats)
            .flat_map(|(owner, cells)| cells.iter().map(move |cell| (owner, cell)))
        {
            let slot = self.slot(seat);
            (times[slot], owners[slot]) = (0.0, owner);
            queue.push(0.0, slot);
        }
        while let Some((time, slot)) = queue.pop() {
            if std::mem::replace(&mut is_closed[slot], true) {
                continue;
            }
            let owner = owners[slot];
            for (axis, other) in [(0, 1), (1, 0)] {
                for next in self.beside(slot, axis) {
                    if is_closed[next] {
                        continue;
                    }
                    let known = |flank: usize| {
                        let is_ours = is_closed[flank] && owners[flank] == owner;
                        if is_ours { times[flank] } else { f32::INFINITY }
                    };
                    let [before, after] = self.beside(next, other);
                    let flank = known(before).min(known(after));
                    let slowness = self.slowness[next] * paces[owner as usize];
                    let arrival = arrival([time, flank], [sides[axis], sides[other]], slowness);
                    if arrival < times[next] {
                        (times[next], owners[next]) = (arrival, owner);
                        queue.push(arrival, next);
                    }
                }
            }
        }

        let mut cells = vec![Vec::new(); seats.len()];
        let columns = self.terrain.cells.size[0];
        for (y, row) in (self.corner[1]..).zip(owners[self.width..].chunks(self.width)) {
            for (x, &owner) in (self.corner[0]..)
                .zip(&row[1..])
                .filter(|(_, owner)| **owner != NOBODY)
            {
                cells[owner as usize].push(y * columns + x);
            }
        }
        cells
    }
}

/// When a front reaches a cell, given when it reached a neighbour along each axis.
#[inline]
fn arrival([first, second]: [f32; 2], [along, across]: [f32; 2], slowness: f32) -> f32 {
    let (straight, lag) = (first + slowness * along, second - first);
    if lag >= slowness * along || -lag >= slowness * across {
        return straight;
    }
    let square = along * along + across * across;
    let root = (slowness * slowness * square - lag * lag).sqrt();
    first + (lag * along * along + along * across * root).max(0.0) / square
}
