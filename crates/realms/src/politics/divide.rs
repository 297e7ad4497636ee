//! Divides each of some regions into smaller ones.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rayon::prelude::*;
use seastack_terrain::Seed;

use super::claims::{self, Claim};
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
///
/// There are more parts than `rules` say if the claims leave parents without one, and fewer if the
/// paint leaves no room.
pub(super) fn divide(
    seed: Seed,
    terrain: &Terrain,
    parents: &[u32],
    rules: &Rules,
    mut claims: Vec<Claim>,
) -> Division {
    let grid = terrain.cells;
    let (mut open, mut fixed) = (Cow::Borrowed(parents), Vec::new());
    if !claims.is_empty() {
        fixed = claims::raster(&claims, grid.count());
        claims::join(&mut claims, terrain, parents, rules.slowness);
    }
    for &cell in claims.iter().flat_map(|claim| &claim.painted) {
        open.to_mut()[cell as usize] = 0;
    }
    let Pieces {
        list: pieces,
        of_cell,
    } = Pieces::new(grid, &open);
    let regions = || {
        claims
            .iter()
            .enumerate()
            .filter(|(_, claim)| claim.is_region)
    };
    // For each piece, the cells from which each claim grows on it.
    let mut roots = vec![BTreeMap::<usize, Vec<u32>>::new(); pieces.len()];
    for (index, claim) in regions() {
        for &cell in &claim.roots {
            roots[of_cell[cell as usize] as usize]
                .entry(index)
                .or_default()
                .push(cell);
        }
    }
    drop(of_cell);
    let parent_of = |claim: &Claim| {
        parents[claim
            .painted
            .iter()
            .chain(&claim.roots)
            .next()
            .map_or(0, |&cell| cell as usize)]
    };
    let served = BTreeSet::from_iter(regions().map(|(_, claim)| parent_of(claim)));
    let seats = share_seats(
        &pieces,
        &roots,
        &served,
        rules.count.saturating_sub(regions().count() as u32),
        rules,
    );

    // What has no seat goes to the painted regions beside it.
    for ((piece, roots), _) in pieces
        .iter()
        .zip(&mut roots)
        .zip(&seats)
        .filter(|((_, roots), seats)| **seats == 0 && roots.is_empty())
    {
        for &cell in &piece.cells {
            let is_painted = |&next: &usize| open[next] == 0 && parents[next] == piece.id;
            if let Some(next) = grid.sides(cell as usize).find(is_painted) {
                roots
                    .entry(fixed[next] as usize - 1)
                    .or_default()
                    .push(cell);
            }
        }
    }
    let is_islet = |piece: usize| seats[piece] == 0 && roots[piece].is_empty();
    let grown = (0..pieces.len())
        .into_par_iter()
        .filter(|&piece| !is_islet(piece));
    let grown: Vec<(Option<usize>, Part)> = grown
        .flat_map_iter(|at| {
            let (piece, starts) = (
                &pieces[at],
                Vec::from_iter(roots[at].values().map(Vec::as_slice)),
            );
            let parts = grow(
                seed.index(piece.cells[0].into()),
                terrain,
                piece,
                &starts,
                seats[at],
                rules,
            );
            roots[at]
                .keys()
                .copied()
                .map(Some)
                .chain(std::iter::repeat(None))
                .zip(parts)
        })
        .collect();

    let mut claimed = BTreeMap::from_iter(
        regions().map(|(index, claim)| (index, (parent_of(claim), claim.painted.clone()))),
    );
    let mut parts = Vec::new();
    for (claim, part) in grown {
        match claim.and_then(|claim| claimed.get_mut(&claim)) {
            Some((_, cells)) => cells.extend(part.cells),
            None => parts.push(part),
        }
    }
    parts.extend(
        claimed
            .into_values()
            .map(|(parent, cells)| Part::new(terrain, parent, cells, rules)),
    );
    let mut division = Division::of(parts, grid);
    division.annex(
        grid,
        &Vec::from_iter(
            (0..pieces.len())
                .filter(|&at| is_islet(at))
                .map(|at| &pieces[at]),
        ),
    );
    if claims.iter().any(|claim| !claim.is_region) {
        division = division.without_cuts(terrain, parents, &claims, &fixed, rules);
    }
    division
}

/// The free seats of each piece, `count` in all: in proportion to its room, with at least one for
/// each parent that no claim has `served`.
fn share_seats(
    pieces: &[Piece],
    roots: &[BTreeMap<usize, Vec<u32>>],
    served: &BTreeSet<u32>,
    count: u32,
    rules: &Rules,
) -> Vec<u32> {
    let can_seat = |cell: &&u32| (rules.can_seat)(**cell as usize);
    let measure = |(piece, roots): (&Piece, &BTreeMap<usize, Vec<u32>>)| {
        let cells = || piece.cells.iter().filter(can_seat);
        let worth: f64 = cells().map(|&cell| (rules.worth)(cell as usize)).sum();
        (
            cells().count() as u32 - roots.values().flatten().filter(can_seat).count() as u32,
            worth as f32,
        )
    };
    let (rooms, worths): (Vec<u32>, Vec<f32>) = pieces.par_iter().zip(roots).map(measure).unzip();
    let mut by_parent =
        Vec::from_iter((0..pieces.len()).filter(|&piece| !served.contains(&pieces[piece].id)));
    by_parent.sort_by_key(|&piece| (pieces[piece].id, Reverse(rooms[piece])));

    // Each further seat goes where seats are thinnest, by the divisors of Sainte-Laguë.
    let mut seats = vec![0; pieces.len()];
    let mut left = count;
    for of_parent in by_parent.chunk_by(|&a, &b| pieces[a].id == pieces[b].id) {
        seats[of_parent[0]] = 1;
        left = left.saturating_sub(1);
    }
    let mut queue = Queue::default();
    let offer = |queue: &mut Queue, piece: usize, seats: u32| {
        let divisor = match seats + roots[piece].len() as u32 {
            0 => LEAST_ISLAND_SHARE,
            seats => seats as f32 + 0.5,
        };
        if seats < rooms[piece] {
            queue.push(divisor / worths[piece], piece);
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
    fn of(mut parts: Vec<Part>, grid: Cells) -> Self {
        parts.sort_by_key(|part| (part.parent, Reverse(part.cells.len())));
        let mut ids = vec![0; grid.count()];
        for (id, part) in (1..).zip(&parts) {
            part.cells.iter().for_each(|&cell| ids[cell as usize] = id);
        }
        Self { ids, parts }
    }

    /// Gives each claim of a lower rank whole to the part that holds most of it. What that cuts
    /// off from its part goes to its neighbours, unless some of it is `fixed`.
    fn without_cuts(
        self,
        terrain: &Terrain,
        parents: &[u32],
        claims: &[Claim],
        fixed: &[u32],
        rules: &Rules,
    ) -> Self {
        let (grid, mut ids) = (terrain.cells, self.ids);
        let lower = Vec::from_iter(
            claims
                .iter()
                .filter(|claim| !claim.is_region)
                .map(|claim| &claim.roots),
        );
        let mut votes: BTreeMap<(usize, u32), u32> = BTreeMap::new();
        for (index, cells) in lower.iter().enumerate() {
            cells
                .iter()
                .for_each(|&cell| *votes.entry((index, ids[cell as usize])).or_default() += 1);
        }
        let mut votes = Vec::from_iter(votes);
        votes.sort_by_key(|&(_, cells)| Reverse(cells));
        // Each part first gets the one that it holds most of, so that none is left with nothing.
        let (mut owners, mut has_one) = (vec![None; lower.len()], BTreeSet::new());
        for is_first_pick in [true, false] {
            for &((index, id), _) in &votes {
                if owners[index].is_none() && (has_one.insert(id) || !is_first_pick) {
                    owners[index] = Some(id);
                }
            }
        }
        for (cells, owner) in lower.iter().zip(owners) {
            cells
                .iter()
                .for_each(|&cell| ids[cell as usize] = owner.unwrap_or_default());
        }

        let (lands, mut pieces) = (
            Pieces::new(grid, parents).of_cell,
            Pieces::new(grid, &ids).list,
        );
        let room = |piece: &Piece| {
            piece
                .cells
                .iter()
                .filter(|&&cell| (rules.can_seat)(cell as usize))
                .count()
        };
        pieces.sort_by_cached_key(|piece| Reverse(room(piece)));
        let (mut seen, mut seated) = (BTreeSet::new(), BTreeSet::new());
        for piece in &pieces {
            seated.extend((room(piece) > 0).then_some(piece.id));
            let is_main = seen.insert((piece.id, lands[piece.cells[0] as usize]))
                && seated.contains(&piece.id);
            if !is_main && piece.cells.iter().all(|&cell| fixed[cell as usize] == 0) {
                piece.cells.iter().for_each(|&cell| ids[cell as usize] = 0);
            }
        }
        spread(grid, &mut ids, |cell| parents[cell] > 0);
        let mut cells = vec![Vec::new(); self.parts.len()];
        (0..)
            .zip(ids)
            .filter(|&(_, id)| id > 0)
            .for_each(|(cell, id)| cells[id as usize - 1].push(cell));
        let parts = cells
            .into_iter()
            .filter(|cells: &Vec<u32>| !cells.is_empty());
        Self::of(
            parts
                .map(|cells| Part::new(terrain, parents[cells[0] as usize], cells, rules))
                .collect(),
            grid,
        )
    }

    /// Gives each islet whole to the nearest part of its parent.
    fn annex(&mut self, grid: Cells, islets: &[&Piece]) {
        if islets.is_empty() {
            return;
        }
        let mut nearest = self.ids.clone();
        spread(grid, &mut nearest, |_| true);
        for islet in islets {
            let cell = islet.cells[islet.cells.len() / 2] as usize;
            let [first, end] = [islet.id, islet.id + 1]
                .map(|parent| self.parts.partition_point(|part| part.parent < parent));
            let remoteness =
                |&part: &usize| grid.square_distance(cell, self.parts[part].middle as usize);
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

/// Gives each cell that `is_open` and has the id 0 that of the cell the fewest steps away.
pub(super) fn spread(grid: Cells, ids: &mut [u32], is_open: impl Fn(usize) -> bool) {
    let mut open =
        VecDeque::from_iter((0..ids.len() as u32).filter(|&cell| ids[cell as usize] > 0));
    while let Some(cell) = open.pop_front() {
        for next in grid.sides(cell as usize) {
            if ids[next] == 0 && is_open(next) {
                ids[next] = ids[cell as usize];
                open.push_back(next as u32);
            }
        }
    }
}
