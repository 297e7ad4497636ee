//! Smooth lines, in pixels.

use seastack_terrain::Grid2;

fn between(from: [f32; 2], to: [f32; 2], share: f32) -> [f32; 2] {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// Moves each inner point towards its neighbours, which takes out the steps of the grid.
pub(crate) fn relax(points: Vec<[f32; 2]>) -> Vec<[f32; 2]> {
    let mut relaxed = points.clone();
    for (point, around) in relaxed[1..].iter_mut().zip(points.windows(3)) {
        *point = between(around[1], between(around[0], around[2], 0.5), 0.5);
    }
    relaxed
}

/// One round of Chaikin's corner cutting, which keeps the ends.
pub(crate) fn cut_corners(points: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let cuts = points
        .windows(2)
        .flat_map(|pair| [0.25, 0.75].map(|share| between(pair[0], pair[1], share)));
    points
        .first()
        .copied()
        .into_iter()
        .chain(cuts)
        .chain(points.last().copied())
        .collect()
}

/// Draws a line with round ends. One under a pixel wide is drawn fainter instead of thinner.
pub(crate) fn stroke(coverage: &mut Grid2<u8>, from: [f32; 2], to: [f32; 2], width: f32) {
    let (reach, ink) = (width.max(1.0) / 2.0 + 0.5, 255.0 * width.min(1.0));
    let [columns, rows] = [0, 1].map(|axis| {
        let (low, high) = (
            from[axis].min(to[axis]) - reach,
            from[axis].max(to[axis]) + reach,
        );
        low as u32..(high as u32 + 1).min(coverage.size()[axis])
    });
    let along = [to[0] - from[0], to[1] - from[1]];
    let square_length = (along[0] * along[0] + along[1] * along[1]).max(1e-9);
    for y in rows {
        for x in columns.clone() {
            let out = [x as f32 + 0.5 - from[0], y as f32 + 0.5 - from[1]];
            let share = ((out[0] * along[0] + out[1] * along[1]) / square_length).clamp(0.0, 1.0);
            let [east, south] = [0, 1].map(|axis| out[axis] - share * along[axis]);
            let cover = (reach - (east * east + south * south).sqrt()).clamp(0.0, 1.0);
            coverage[[x, y]] = coverage[[x, y]].max((cover * ink) as u8);
        }
    }
}
