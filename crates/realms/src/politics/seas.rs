//! The provinces at sea.

use std::cmp::Reverse;

use seastack_terrain::{Seed, WaterKind};

use super::divide::{Division, divide, spread};
use super::growth::Rules;
use crate::Terrain;
use crate::pieces::Pieces;

/// A body of fewer cells is a pool behind the shore, which goes with the nearest sea.
const LEAST_SEA: usize = 16;

/// About `count` provinces. The largest bodies of sea, up to `most_apart` of them, share none.
pub(super) fn divide_sea(seed: Seed, terrain: &Terrain, count: u32, most_apart: u32) -> Division {
    let grid = terrain.cells;
    let mut sea = grid.map(|cell| u32::from(terrain.kind(cell) == WaterKind::Sea));
    if most_apart > 1 {
        let mut bodies = Pieces::new(grid, &sea).list;
        bodies.retain(|body| body.cells.len() >= LEAST_SEA);
        bodies.sort_by_key(|body| Reverse(body.cells.len()));
        let mut nearest = vec![0; sea.len()];
        for (id, body) in (1..=most_apart).zip(&bodies) {
            (body.cells.iter()).for_each(|&cell| nearest[cell as usize] = id);
        }
        spread(grid, &mut nearest, |_| true);
        (sea.iter_mut().zip(nearest)).for_each(|(sea, id)| *sea *= id.max(1));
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
