//! Cells, as polygons and their own neighbours reach them.

use super::written::Rings;
use crate::routing::STEPS;
use crate::written::World;

/// The cells round `cell`, clockwise from the east, or `None` for those off the map.
pub(super) fn ring(world: &World, cell: usize, reach: i32) -> [Option<usize>; 8] {
    STEPS.map(|step| world.lattice.moved(cell, step.map(|part| reach * part)))
}

/// The cells whose centres lie inside a polygon, by the even-odd rule.
pub(super) fn covered(world: &World, rings: &Rings) -> impl Iterator<Item = usize> + use<> {
    let [width, rows] = world.size();
    // The first column or row whose centre lies at or past a coordinate.
    let first =
        |coordinate: f64, count: u32| ((coordinate - 0.5).ceil() as u32).min(count) as usize;
    let mut crossings = Vec::new();
    for ring in rings {
        let points: Vec<[f64; 2]> = ring
            .iter()
            .map(|&degrees| world.place.point_at(degrees))
            .collect();
        for (from, to) in points.iter().zip(points.iter().cycle().skip(1)) {
            for row in first(from[1].min(to[1]), rows)..first(from[1].max(to[1]), rows) {
                let share = (row as f64 + 0.5 - from[1]) / (to[1] - from[1]);
                crossings.push((row, first(from[0] + share * (to[0] - from[0]), width)));
            }
        }
    }
    crossings.sort_unstable();
    let index = move |(row, column): (usize, usize)| row * width as usize + column;
    (0..crossings.len() / 2)
        .flat_map(move |pair| index(crossings[2 * pair])..index(crossings[2 * pair + 1]))
}
