//! The outlines of a mask.
//!
//! A ring runs through the middles of the sides that part the mask from the rest. No two rings
//! share such a point, so none touches itself or another, as valid polygons must not.

use seastack_grid::Touch;
use seastack_terrain::Grid2;

/// East, south, west and north. Going round a ring anticlockwise, the way ahead along a side is
/// the one before the side's own.
const SIDES: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const NORTH: usize = 3;

pub(crate) struct Polygon {
    /// The index of one of its cells.
    pub first_cell: usize,
    pub cells: usize,
    /// The outer ring, anticlockwise with north up, and then the holes. Each is closed, and in
    /// columns and rows from the north-west corner.
    pub rings: Vec<Vec<[f64; 2]>>,
}

pub(crate) fn polygons(mask: &Grid2<bool>, touch: Touch) -> Vec<Polygon> {
    let width = mask.size()[0] as usize;
    let regions = mask.regions(touch, |&inside| inside);
    let mut is_top_traced = Grid2::filled(mask.size(), false);
    let mut polygons: Vec<Polygon> = Vec::new();
    let labels = regions.labels().cells().iter().enumerate();
    for (index, region) in labels.filter_map(|(index, &label)| Some((index, label? as usize))) {
        // Every ring has a northern side of some cell, and a polygon's first is on its outer ring.
        if is_top_traced.cells()[index] || (index >= width && mask.cells()[index - width]) {
            continue;
        }
        let cell = [(index % width) as u32, (index / width) as u32];
        if region == polygons.len() {
            polygons.push(Polygon {
                first_cell: index,
                cells: regions.sizes()[region] as usize,
                rings: Vec::new(),
            });
        }
        polygons[region]
            .rings
            .push(trace(mask, touch, cell, &mut is_top_traced));
    }
    polygons
}

fn moved([x, y]: [u32; 2], side: usize) -> [u32; 2] {
    [
        x.wrapping_add_signed(SIDES[side][0]),
        y.wrapping_add_signed(SIDES[side][1]),
    ]
}

/// Follows the ring that holds the northern side of `start`, with the mask on the left.
fn trace(
    mask: &Grid2<bool>,
    touch: Touch,
    start: [u32; 2],
    is_top_traced: &mut Grid2<bool>,
) -> Vec<[f64; 2]> {
    let is_inside = |cell| mask.get(cell) == Some(&true);
    // A point in half cells, so that points in line are found exactly.
    let halves = |cell: [u32; 2], towards: &[usize]| {
        [0, 1].map(|axis| {
            2 * cell[axis] as i32 + 1 + towards.iter().map(|&side| SIDES[side][axis]).sum::<i32>()
        })
    };
    let mut ring = Vec::new();
    let (mut cell, mut side) = (start, NORTH);
    loop {
        is_top_traced[cell] |= side == NORTH;
        extend(&mut ring, halves(cell, &[side]));
        let heading = (side + 3) % 4;
        let ahead = moved(cell, heading);
        let across = moved(ahead, side);
        if is_inside(across) && (touch == Touch::Corners || is_inside(ahead)) {
            (cell, side) = (across, (side + 1) % 4);
        } else if is_inside(ahead) {
            cell = ahead;
        } else {
            // Corners on the map's edge are kept, so that land and sea fill it between them.
            if mask.get(across).is_none() {
                extend(&mut ring, halves(cell, &[side, heading]));
            }
            side = heading;
        }
        if (cell, side) == (start, NORTH) {
            extend(&mut ring, halves(start, &[NORTH]));
            return ring
                .into_iter()
                .map(|point| point.map(|half| f64::from(half) / 2.0))
                .collect();
        }
    }
}

/// Adds a point, in place of the last if that lies on the way to it.
fn extend(ring: &mut Vec<[i32; 2]>, point: [i32; 2]) {
    if let [.., before, last] = ring[..] {
        let heading =
            |from: [i32; 2], to: [i32; 2]| [0, 1].map(|axis| (to[axis] - from[axis]).signum());
        if heading(before, last) == heading(last, point) {
            ring.pop();
        }
    }
    ring.push(point);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Positive for a ring that is anticlockwise with north up.
    fn area(ring: &[[f64; 2]]) -> f64 {
        ring.windows(2)
            .map(|pair| pair[1][0] * pair[0][1] - pair[0][0] * pair[1][1])
            .sum::<f64>()
            / 2.0
    }

    #[test]
    fn every_small_mask_and_the_rest_fill_the_map_with_simple_rings() {
        for bits in 0..1u32 << 12 {
            let mask = Grid2::from_fn([4, 3], |[x, y]| bits >> (y * 4 + x) & 1 == 1);
            let mut both = polygons(&mask, Touch::Faces);
            both.extend(polygons(&mask.map(|inside| !inside), Touch::Corners));

            assert_eq!(both.iter().map(|polygon| polygon.cells).sum::<usize>(), 12);
            assert_eq!(
                both.iter()
                    .flat_map(|polygon| &polygon.rings)
                    .map(|ring| area(ring))
                    .sum::<f64>(),
                12.0
            );
            for polygon in both {
                assert!(area(&polygon.rings[0]) > 0.0);
                assert!(polygon.rings[1..].iter().all(|hole| area(hole) < 0.0));
                let points: Vec<_> = polygon.rings.iter().flat_map(|ring| &ring[1..]).collect();
                assert!(
                    (0..points.len()).all(|at| !points[..at].contains(&points[at])),
                    "{bits:012b}"
                );
            }
        }
    }
}
