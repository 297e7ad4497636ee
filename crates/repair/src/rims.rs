//! The loops of open edges round holes.

use std::collections::BTreeMap;

use crate::draft::{Draft, NO_VERTEX};
use crate::edges::{HalfEdge, excess};

/// A point of a rim, and a face that has it.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub point: u32,
    /// A half-edge that starts or ends there.
    pub side: HalfEdge,
}

/// The loops round the holes, as their patches run. None passes a point twice.
pub(crate) fn rims(draft: &Draft) -> Vec<Vec<Stop>> {
    let mut onward = BTreeMap::<u32, Vec<HalfEdge>>::new();
    for sharing in draft.edges().faulty() {
        let excess = excess(sharing);
        let unmatched = sharing
            .iter()
            .filter(|one| (one.from < one.to) == (excess > 0));
        for &side in unmatched.take(excess.unsigned_abs() as usize) {
            onward.entry(side.to).or_default().push(side);
        }
    }
    let mut rims = Vec::new();
    let (mut path, mut places) = (Vec::<Stop>::new(), BTreeMap::new());
    for start in Vec::from_iter(onward.keys().copied()) {
        let mut point = start;
        while let Some(side) = onward.get_mut(&point).and_then(Vec::pop) {
            places.insert(point, path.len());
            path.push(Stop { point, side });
            point = side.from;
            if let Some(&place) = places.get(&point) {
                let rim = path.split_off(place);
                rim.iter().for_each(|stop| _ = places.remove(&stop.point));
                rims.push(rim);
            }
        }
    }
    rims
}

/// Adds a face between three `stops`, with the material of the middle one.
pub(crate) fn span(draft: &mut Draft, stops: [Stop; 3]) {
    let beside = draft.lineage(stops[1].side.face());
    let vertex = |stop: Stop| {
        let (face, points) = (stop.side.face(), &draft.mesh().triangles);
        let corner = points[face].iter().position(|&point| point == stop.point);
        let corner = corner.filter(|_| draft.lineage(face).piece == beside.piece);
        corner.map_or(NO_VERTEX, |corner| draft.lineage(face).vertices[corner])
    };
    let lineage = beside.beside(stops.map(vertex));
    draft.push(stops.map(|stop| stop.point), lineage);
}
