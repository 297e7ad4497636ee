//! `neighbours`: the graph is symmetric, matches the rasters and carries names.

use std::collections::BTreeSet;

use seastack_audit::Measurement;
use seastack_audit::glam::DVec3;

use super::written::{Rank, Settled, spot};
use crate::written::World;

type Pairs = BTreeSet<[u32; 2]>;

pub(super) fn measure(world: &World, settled: &Settled) -> Vec<Measurement> {
    let mut one_way = Measurement::faults("neighbours that are listed one way only");
    let mut wrong = Measurement::faults("pairs on which a list and the raster differ");
    let mut misnamed = Measurement::faults("entries without their region's name");
    for rank in &settled.ranks {
        let fault = |measurement: &mut Measurement, [own, other]: [u32; 2]| {
            let seat = rank.row(own).and_then(|row| row.seat);
            measurement.fault(
                &format!("{} and {other}", rank.part(own)),
                seat.map_or(DVec3::ZERO, |seat| spot(&seat)),
            );
        };
        let touching = touching(rank, world.lattice.wraps);
        let nodes = rank.graph.iter();
        let graph: Pairs = nodes
            .flat_map(|node| node.neighbours.iter().map(|next| [node.id, next.id]))
            .collect();
        let rows = rank.rows.iter();
        let table: Pairs = rows
            .flat_map(|row| row.neighbours.iter().map(|&next| [row.id, next]))
            .collect();
        for &pair in graph.iter().filter(|[a, b]| !graph.contains(&[*b, *a])) {
            fault(&mut one_way, pair);
        }
        let mut differing: Pairs = &(&graph ^ &touching) | &(&table ^ &touching);
        if rank.name == "location" {
            let is_land = |id: &u32| rank.row(*id).is_some_and(|row| !row.is_sea());
            let ashore = touching
                .iter()
                .filter(|pair| pair[0] < pair[1] && pair.iter().all(is_land));
            let connections: Pairs = settled
                .connections
                .iter()
                .map(|link| link.between)
                .collect();
            differing.extend(&connections ^ &ashore.copied().collect());
        }
        differing
            .into_iter()
            .for_each(|pair| fault(&mut wrong, pair));

        for node in &rank.graph {
            let others = node.neighbours.iter().map(|next| (next.id, &next.name));
            for (id, name) in others.chain([(node.id, &node.name)]) {
                if rank.row(id).is_none_or(|row| row.name != *name) {
                    fault(&mut misnamed, [node.id, id]);
                }
            }
        }
    }
    vec![one_way, wrong, misnamed]
}

/// The ids that share the side of a cell, both ways round.
fn touching(rank: &Rank, wraps: bool) -> Pairs {
    let (ids, width) = (rank.ids.cells(), rank.ids.size()[0] as usize);
    let across = ids.chunks(width).flat_map(|row| row.iter().zip(&row[1..]));
    let seam = ids
        .chunks(width)
        .filter(|_| wraps)
        .map(|row| (&row[0], &row[width - 1]));
    let pairs = across.chain(seam).chain(ids.iter().zip(&ids[width..]));
    let borders = pairs.filter(|&(&a, &b)| a != b && a > 0 && b > 0);
    borders.flat_map(|(&a, &b)| [[a, b], [b, a]]).collect()
}
