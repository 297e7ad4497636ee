//! Divides each of some regions into smaller ones.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rayon::prelude::*;
use seastack_terrain::Seed;

use super::growth::{Part, Rules, grow};
use crate::Terrain;
use crate::ground::{Cells, Queue};
use crate::pieces::{Piece, Pieces};

/// An island of this share of a region gets a seat of its own.
const LEAST_ISLAND_SHARE: f32 = 0.3;

pub(super) struct Division {
    /// The id of each cell's part, or 0 where it had no parent.
    pub ids: Vec<u32>,
    /// By parent, and then the largest first.
    pub parts: Vec<Part>,
}

/// Divides the regions of `parents`, whose ids run from 1 without a gap.
pub(super) fn divide(seed: Seed, terrain: &Terrain, parents: &[u32], rules: &Rules) -> Division {
    let pieces = Pieces::new(terrain.cells, parents).list;
    let seats = share_seats(&pieces, rules);
    let grown = pieces
        .par_iter()
        .zip(&seats)
        .filter(|(_, seats)| **seats > 0);
    let mut parts: Vec<Part> = grown
        .flat_map_iter(|(piece, &seats)| {
            grow(
                seed.index(piece.cells[0].into()),
                terrain,
                piece,
                seats,
                rules,
            )
        })
        .collect();
    parts.sort_by_key(|part| (part.parent, Reverse(part.cells.len())));

    let mut ids = vec![0; parents.len()];
    for (id, part) in (1..).zip(&parts) {
        part.cells.iter().for_each(|&cell| ids[cell as usize] = id);
    }
    let mut division = Division { ids, parts };
    let islets = pieces.iter().zip(&seats).filter(|(_, seats)| **seats == 0);
    division.annex(
        terrain.cells,
        &islets.map(|(piece, _)| piece).collect::<Vec<_>>(),
    );
    division
}

/// The seats of each piece: in proportion to its room, with at least one for each parent.
fn share_seats(pieces: &[Piece], rules: &Rules) -> Vec<u32> {
    let room = |piece: &Piece| {
        let cells = piece.cells.iter();
        cells
            .filter(|&&cell| (rules.can_seat)(cell as usize))
            .count() as u32
    };
    let rooms: Vec<u32> = pieces.par_iter().map(room).collect();
    let mut by_parent: Vec<usize> = (0..pieces.len()).collect();
    by_parent.sort_by_key(|&piece| (pieces[piece].id, Reverse(rooms[piece])));

    // Each further seat goes where seats are thinnest, by the divisors of Sainte-Laguë.
    let mut seats = vec![0; pieces.len()];
    let mut left = rules.count;
    for of_parent in by_parent.chunk_by(|&a, &b| pieces[a].id == pieces[b].id) {
        seats[of_parent[0]] = 1;
        left -= 1;
    }
    let mut queue = Queue::default();
    let offer = |queue: &mut Queue, piece: usize, seats: u32| {
        let divisor = if seats == 0 {
            LEAST_ISLAND_SHARE
        } else {
            seats as f32 + 0.5
        };
        if seats < rooms[piece] {
            queue.push(divisor / rooms[piece] as f32, piece);
        }
    };
    (0..pieces.len()).for_each(|piece| offer(&mut queue, piece, seats[piece]));
    while let (1.., Some((_, piece))) = (left, queue.pop()) {
        seats[piece] += 1;
        left -= 1;
        offer(&mut queue, piece, seats[piece]);
    }
    seats
}

impl Division {
    /// Gives each islet whole to the nearest part of its parent.
    fn annex(&mut self, grid: Cells, islets: &[&Piece]) {
        if islets.is_empty() {
            return;
        }
        let mut nearest = self.ids.clone();
        let mut open: VecDeque<u32> = (0..nearest.len() as u32).collect();
        open.retain(|&cell| nearest[cell as usize] > 0);
        while let Some(cell) = open.pop_front() {
            for next in grid.sides(cell as usize) {
                if nearest[next] == 0 {
                    nearest[next] = nearest[cell as usize];
                    open.push_back(next as u32);
                }
            }
        }
        for islet in islets {
            let cell = islet.cells[islet.cells.len() / 2] as usize;
            let [first, end] = [islet.id, islet.id + 1]
                .map(|parent| self.parts.partition_point(|part| part.parent < parent));
            let remoteness = |&part: &usize| {
                let [from, to] =
                    [cell, self.parts[part].middle as usize].map(|at| grid.position(at));
                (0..2)
                    .map(|axis| u64::from(from[axis].abs_diff(to[axis])).pow(2))
                    .sum::<u64>()
            };
            let part = Some(nearest[cell] as usize - 1)
                .filter(|part| (first..end).contains(part))
                .or_else(|| (first..end).min_by_key(remoteness))
                .expect("every parent has a seat");
            for &cell in &islet.cells {
                self.ids[cell as usize] = part as u32 + 1;
            }
        }
    }
}
