//! The cells that a design binds together at each rank.

use std::collections::BTreeMap;

use seastack_procgen::grid::UnionFind;

use super::Rank;
use crate::design::folded;
use crate::ground::Queue;
use crate::pieces::{Piece, Pieces};
use crate::{Design, RealmsError, Terrain};

/// Cells that must lie in one region.
#[derive(Clone, Default)]
pub(super) struct Claim {
    /// Whether it must have a region to itself. If not, it is of a lower rank, and is not cut.
    pub is_region: bool,
    /// Those that are painted at this rank, and so have a border that stays.
    pub painted: Vec<u32>,
    /// Those from which its region grows.
    pub roots: Vec<u32>,
}

/// What a pin can share with another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Bond {
    Colour(Rank, u32),
    Name(Rank, String),
}

/// The claims of locations, provinces and realms. `sites` has the cell of each pin.
pub(super) fn gather(
    design: &Design,
    sites: &[u32],
    terrain: &Terrain,
) -> Result<[Vec<Claim>; 3], RealmsError> {
    let paintings = [
        (Rank::Province, &design.provinces),
        (Rank::Realm, &design.realms),
    ];
    let colour_at = |rank: Rank, cell: u32| {
        let painting = paintings[rank as usize - 1].1.as_ref()?;
        Some(painting.cells()[cell as usize])
            .filter(|&colour| colour > 0 && terrain.relief.is_land(cell as usize))
    };
    let mut bonds: BTreeMap<Bond, Vec<u32>> = BTreeMap::new();
    for (rank, _) in paintings.iter().filter(|(_, painting)| painting.is_some()) {
        for cell in 0..terrain.cells.count() as u32 {
            if let Some(colour) = colour_at(*rank, cell) {
                bonds
                    .entry(Bond::Colour(*rank, colour))
                    .or_default()
                    .push(cell);
            }
        }
    }
    bonds.retain(|_, cells| cells.iter().any(|&cell| terrain.is_firm(cell as usize)));
    let bonds_of = |pin: usize, rank: Rank| {
        let name = [&design.pins[pin].province, &design.pins[pin].realm][rank as usize - 1];
        let name = name.iter().map(move |name| Bond::Name(rank, folded(name)));
        name.chain(colour_at(rank, sites[pin]).map(|colour| Bond::Colour(rank, colour)))
    };
    for bond in (0..sites.len()).flat_map(|pin| {
        paintings
            .iter()
            .flat_map(move |(rank, _)| bonds_of(pin, *rank))
    }) {
        bonds.entry(bond).or_default();
    }
    // The members of the sets are the pins, and then the bonds.
    let bonds = Vec::from_iter(bonds);
    let member = |bond: &Bond| {
        bonds
            .binary_search_by(|(other, _)| other.cmp(bond))
            .ok()
            .map(|at| (sites.len() + at) as u32)
    };
    let mut sets = UnionFind::new(sites.len() + bonds.len());

    let town = |&site: &u32| Claim {
        is_region: true,
        roots: vec![site],
        ..Claim::default()
    };
    let mut ranks = [sites.iter().map(town).collect(), Vec::new(), Vec::new()];
    for (rank, _) in paintings {
        for pin in 0..sites.len() {
            bonds_of(pin, rank)
                .filter_map(|bond| member(&bond))
                .for_each(|bond| _ = sets.union(pin as u32, bond));
        }
        for (own, (bond, cells)) in (sites.len() as u32..)
            .zip(&bonds)
            .filter(|_| rank == Rank::Realm)
        {
            if let Bond::Colour(Rank::Province, _) = bond {
                let realms = cells
                    .iter()
                    .filter_map(|&cell| member(&Bond::Colour(rank, colour_at(rank, cell)?)));
                realms.for_each(|realm| _ = sets.union(own, realm));
            }
        }

        let mut claims: BTreeMap<u32, Claim> = BTreeMap::new();
        // The colour, the name and the capital of each claim: it can have one of each.
        let mut marks: BTreeMap<(u32, &str), String> = BTreeMap::new();
        let mut mark = |set: u32, kind: &'static str, value: String| {
            let Some(other) = marks.insert((set, kind), value.clone()) else {
                return Ok(());
            };
            let problem = format!(
                "one {} two {kind}, {other} and {value}; change a pin, or the paint under it",
                rank.name()
            );
            // A set is named by its lowest member, which is a pin if it has any.
            Err(if (set as usize) < sites.len() {
                design.error(
                    set as usize,
                    format!("and those bound to it give {problem}"),
                )
            } else {
                RealmsError::Design(format!("the paintings give {problem}"))
            })
        };
        for (own, (bond, cells)) in (sites.len() as u32..).zip(&bonds) {
            let (Bond::Colour(of, _) | Bond::Name(of, _)) = bond;
            let set = sets.find(own);
            if *of > rank {
                continue;
            }
            let claim = claims.entry(set).or_default();
            claim.is_region |= *of == rank;
            match bond {
                _ if *of < rank => claim.roots.extend(
                    cells
                        .iter()
                        .filter(|&&cell| colour_at(rank, cell).is_none()),
                ),
                Bond::Colour(_, colour) => {
                    mark(set, "colours", format!("#{colour:06x}"))?;
                    claim.painted.clone_from(cells);
                }
                Bond::Name(_, name) => mark(set, "names", format!("{name:?}"))?,
            }
        }
        for (index, (pin, &site)) in (0..).zip(design.pins.iter().zip(sites)) {
            let set = sets.find(index);
            let claim = claims.entry(set).or_default();
            if pin.is_capital || (pin.is_seat && rank == Rank::Province) {
                mark(
                    set,
                    if rank == Rank::Realm {
                        "capitals"
                    } else {
                        "seats"
                    },
                    format!("{:?}", pin.name),
                )?;
                claim.is_region = true;
            }
            if colour_at(rank, site)
                .or(colour_at(Rank::Province, site))
                .is_none()
            {
                claim.roots.push(site);
            }
        }
        ranks[rank as usize] = claims
            .into_values()
            .filter(|claim| claim.is_region || claim.roots.len() > 1)
            .collect();
    }
    Ok(ranks)
}

/// Each cell's claim, counted from 1, or 0.
pub(super) fn raster(claims: &[Claim], cells: usize) -> Vec<u32> {
    let mut ids = vec![0; cells];
    for (id, claim) in (1..).zip(claims) {
        claim
            .painted
            .iter()
            .chain(&claim.roots)
            .for_each(|&cell| ids[cell as usize] = id);
    }
    ids
}

/// Adds roots that join the parts of each claim, wherever its parent has a free way between them.
/// A region's way may lead through a claim of a lower rank, and then takes all of that.
pub(super) fn join(claims: &mut [Claim], terrain: &Terrain, parents: &[u32], slowness: &[f32]) {
    /// No cell is dearer to cross than this many level ones.
    const DEAREST: f32 = 4.0;
    let grid = terrain.cells;
    let mut held = raster(claims, grid.count());
    let (lands, parts) = (Pieces::new(grid, parents).of_cell, Pieces::new(grid, &held));
    let key = |part: &Piece| {
        (
            claims[part.id as usize - 1].is_region,
            part.id,
            lands[part.cells[0] as usize],
        )
    };
    let mut order = Vec::from_iter(
        parts
            .list
            .iter()
            .enumerate()
            .map(|(index, part)| (key(part), index)),
    );
    order.sort_unstable();

    let (mut costs, mut came_from) = (vec![f32::INFINITY; held.len()], vec![0; held.len()]);
    for alike in order
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|alike| alike.len() > 1)
    {
        let ((is_region, id, land), mut apart) =
            (alike[0].0, Vec::from_iter(alike.iter().map(|part| part.1)));
        let (mut queue, mut seen, mut joined) = (Queue::default(), Vec::new(), Vec::new());
        while !apart.is_empty() {
            for cell in joined.drain(..) {
                costs[cell] = 0.0;
                seen.push(cell);
                queue.push(0.0, cell);
            }
            // A part that no way reaches is an exclave, and the search starts again from there.
            let Some((cost, cell)) = queue.pop() else {
                joined.extend(
                    apart
                        .pop()
                        .iter()
                        .flat_map(|&part| &parts.list[part].cells)
                        .map(|&cell| cell as usize),
                );
                continue;
            };
            if cost > costs[cell] {
                continue;
            }
            if let Some(at) = apart
                .iter()
                .position(|&part| parts.of_cell[cell] as usize == part)
            {
                joined.extend(
                    parts.list[apart.swap_remove(at)]
                        .cells
                        .iter()
                        .map(|&cell| cell as usize),
                );
                let mut step = came_from[cell];
                while costs[step] > 0.0 {
                    let taken = match held[step] {
                        0 => vec![step as u32],
                        other if other == id => Vec::new(),
                        other => std::mem::take(&mut claims[other as usize - 1].roots),
                    };
                    taken.iter().for_each(|&cell| held[cell as usize] = id);
                    claims[id as usize - 1].roots.extend(taken);
                    joined.push(step);
                    step = came_from[step];
                }
                continue;
            }
            for next in grid.sides(cell).filter(|&next| lands[next] == land) {
                let is_open = [0, id].contains(&held[next])
                    || (is_region && !claims[held[next] as usize - 1].is_region);
                let cost = cost + slowness[next].min(DEAREST);
                if is_open && cost < costs[next] {
                    (costs[next], came_from[next]) = (cost, cell);
                    seen.push(next);
                    queue.push(cost, next);
                }
            }
        }
        seen.into_iter()
            .for_each(|cell| costs[cell] = f32::INFINITY);
    }
}
