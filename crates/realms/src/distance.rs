//! Exact distances to the borders of a raster of ids.
//!
//! A border is made of the sides of cells. Seen from the centre of a cell, its nearest point lies
//! straight up or down, or else on one of the lines between columns. Along a row each such line
//! offers a parabola, and the answer is the lowest of them.

use rayon::prelude::*;
use seastack_terrain::{Grid2, Spacing};

/// The metres from the centre of each cell to the nearest side that parts two different ids.
///
/// The edge of the grid is no border, and a [wrapped](Spacing::wrapped) one is seen across. Where there is none at all, every distance is the grid's
/// diagonal.
///
/// ```
/// use seastack_realms::{Grid2, border_distances, terrain::Spacing};
///
/// let ids = Grid2::from_fn([3, 1], |[x, _]| if x < 2 { 7 } else { 9 });
/// let distances = border_distances(&ids, Spacing::square(10.0)?);
/// assert_eq!(distances.cells(), [15.0, 5.0, 5.0]);
/// # Ok::<(), seastack_realms::terrain::TerrainError>(())
/// ```
pub fn border_distances(ids: &Grid2<u32>, spacing: Spacing) -> Grid2<f32> {
    if !spacing.wraps() || ids.cells().is_empty() {
        return within_edges(ids, spacing);
    }
    let ([width, rows], margin) = (ids.size(), ids.size()[0].div_ceil(2));
    let wide = Grid2::from_fn([width + 2 * margin, rows], |[x, y]| {
        ids[[(x + width - margin) % width, y]]
    });
    let distances = within_edges(&wide, spacing);
    Grid2::from_fn(ids.size(), |[x, y]| distances[[x + margin, y]])
}

fn within_edges(ids: &Grid2<u32>, spacing: Spacing) -> Grid2<f32> {
    let [width, rows] = ids.size().map(|side| side as usize);
    let [across, down] = spacing.metres();
    let diagonal = libm::hypot(width as f64 * across, rows as f64 * down);
    let mut distances = rows_to_border(ids);
    let lines = distances.cells_mut().par_chunks_mut(width.max(1));
    lines
        .zip(ids.cells().par_chunks(width.max(1)))
        .for_each(|(line, ids)| {
            let upright: Vec<f64> = line.iter().map(|&rows| f64::from(rows) * down).collect();
            // The line west of a column meets a border where either column beside it does.
            let on_line = |x: usize| match (x.checked_sub(1), x < width) {
                (Some(west), true) if ids[west] != ids[x] => 0.0,
                (Some(west), true) => upright[west].min(upright[x]),
                _ => f64::INFINITY,
            };
            let envelope = lower_envelope((0..width).map(|x| (x as f64 * across, on_line(x))));
            let mut lowest = envelope.iter().peekable();
            let mut parabola = None;
            for (x, slot) in line.iter_mut().enumerate() {
                let at = (x as f64 + 0.5) * across;
                while let Some(next) = lowest.next_if(|next| next.from <= at) {
                    parabola = Some(next);
                }
                let aslant = parabola.map_or(diagonal, |lowest| lowest.value(at).sqrt());
                *slot = aslant.min(upright[x]) as f32;
            }
        });
    distances
}

/// The rows from each centre up or down to another id; infinite if its column has none.
fn rows_to_border(ids: &Grid2<u32>) -> Grid2<f32> {
    let mut distances = ids.map(|_| f32::INFINITY);
    let (width, ids) = (ids.size()[0] as usize, ids.cells());
    let rows = distances.cells_mut();
    let mut pass = |cell: usize, from: usize| {
        let through = if ids[cell] == ids[from] {
            rows[from] + 1.0
        } else {
            0.5
        };
        rows[cell] = rows[cell].min(through);
    };
    (width..ids.len()).for_each(|cell| pass(cell, cell - width));
    (width..ids.len())
        .rev()
        .for_each(|cell| pass(cell - width, cell));
    distances
}

/// The squared distance to a point that is `off` the row at `at`. It is the least from `from` on.
struct Parabola {
    at: f64,
    off: f64,
    from: f64,
}

impl Parabola {
    fn value(&self, x: f64) -> f64 {
        (x - self.at) * (x - self.at) + self.off * self.off
    }
}

fn lower_envelope(points: impl Iterator<Item = (f64, f64)>) -> Vec<Parabola> {
    let mut envelope: Vec<Parabola> = Vec::new();
    for (at, off) in points.filter(|point| point.1.is_finite()) {
        let mut new = Parabola {
            at,
            off,
            from: f64::NEG_INFINITY,
        };
        while let Some(last) = envelope.last() {
            new.from = (new.value(0.0) - last.value(0.0)) / (2.0 * (at - last.at));
            if new.from > last.from {
                break;
            }
            envelope.pop();
        }
        envelope.push(new);
    }
    envelope
}
