//! The provinces at sea.

use std::cmp::Reverse;

use seastack_terrain::{Seed, WaterKind};

use super::divide::{Division, divide, spread};
use super::growth::Rules;
use crate::Terrain;
use crate::ground::Cells;
use crate::pieces::Pieces;

/// A body of fewer cells is a pool behind the shore, which goes with the nearest sea.
const LEAST_SEA: usize = 16;

/// About `count` provinces. The largest bodies of sea, up to `most_apart` of them, share none.
pub(super) fn divide_sea(seed: Seed, terrain: &Terrain, count: u32, most_apart: u32) -> Division {
    let grid = terrain.cells;
    let mut sea = grid.map(|cell| u32::from(terrain.kind(cell) == WaterKind::Sea));
    if most_apart > 1 {
        part(grid, &mut sea, most_apart);
    }
    let rules = Rules {
        count,
        spread: 0.0,
        slowness: &vec![1.0; sea.len()],
        can_seat: &|_| true,
        worth: &|_| 1.0,
    };
    divide(seed, terrain, &sea, &rules, Vec::new())
}

/// Numbers the `most` largest bodies of `sea` from 1. Each other body goes whole to one near it.
fn part(grid: Cells, sea: &mut [u32], most: u32) {
    let mut bodies = Pieces::new(grid, sea).list;
    bodies.sort_by_key(|body| Reverse(body.cells.len()));
    let seas = bodies.iter().filter(|body| body.cells.len() >= LEAST_SEA);
    let mut nearest = vec![0; sea.len()];
    for (id, body) in (1..=most).zip(seas) {
        (body.cells.iter()).for_each(|&cell| nearest[cell as usize] = id);
    }
    spread(grid, &mut nearest, |_| true);
    for body in &bodies {
        let id = nearest[body.cells[0] as usize].max(1);
        (body.cells.iter()).for_each(|&cell| sea[cell as usize] = id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_midway_between_two_seas_is_not_cut() {
        // A pool, and a sea that is one too many.
        for middle in [6, 20] {
            let row = |[west, between, east]: [u32; 3]| {
                let runs = [(west, 40), (0, 2), (between, middle), (0, 2), (east, 30)];
                Vec::from_iter(runs.into_iter().flat_map(|(id, cells)| vec![id; cells]))
            };
            let mut sea = row([1; 3]);
            let (size, wraps) = ([sea.len() as u32, 1], false);
            part(Cells { size, wraps }, &mut sea, 2);
            assert_eq!(sea, row([1, 1, 2]));
        }
    }
}
