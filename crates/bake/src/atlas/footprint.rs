//! The cells of the page that a chart takes, holes and bays left out.

use glam::DVec2;
use seastack_mesh::Groups;

/// Cells of one row, from `start` up to, but not including, `end`.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub row: u32,
    pub start: i32,
    pub end: i32,
}

/// The cells inside `outline` or within `margin` of it, row by row from the bottom. All are in
/// cells, and no point is under `margin`. Gaps narrower than `least` are filled.
pub(super) fn footprint(
    outline: impl Iterator<Item = [DVec2; 2]>,
    margin: f64,
    least: i32,
    width: i32,
) -> Vec<Span> {
    // What each edge reaches of a row, and whether it goes up or down through the row's middle.
    let mut reaches: Vec<(u32, (i32, i32, i32))> = Vec::new();
    let mut rows = 0;
    for [from, to] in outline {
        let (a, b, sense) = if from.y <= to.y {
            (from, to, 1)
        } else {
            (to, from, -1)
        };
        let slope = (b.x - a.x) / (b.y - a.y);
        let last = (b.y + margin) as u32;
        rows = rows.max(last + 1);
        for row in (a.y - margin) as u32..=last {
            let (low, high) = (f64::from(row) - margin, f64::from(row) + 1.0 + margin);
            let enters = if low <= a.y {
                a.x
            } else {
                a.x + (low - a.y) * slope
            };
            let leaves = if high >= b.y {
                b.x
            } else {
                a.x + (high - a.y) * slope
            };
            let left = enters.min(leaves).max(a.x.min(b.x));
            let right = enters.max(leaves).min(a.x.max(b.x));
            let crosses = (a.y..b.y).contains(&(f64::from(row) + 0.5));
            let (start, end) = ((left - margin) as i32, (right + margin) as i32 + 1);
            reaches.push((
                row,
                (start.max(0), end.min(width), sense * i32::from(crosses)),
            ));
        }
    }
    let by_row = Groups::new(rows as usize, reaches.iter().copied());
    let (mut spans, mut sorted): (Vec<Span>, _) = (Vec::new(), Vec::new());
    for row in 0..rows {
        by_row.get(row).clone_into(&mut sorted);
        sorted.sort_unstable_by_key(|reach| reach.0);
        let mut winding = 0;
        for &(start, end, sense) in &sorted {
            match spans.last_mut() {
                Some(span) if span.row == row && (winding != 0 || start < span.end + least) => {
                    span.end = span.end.max(end);
                }
                _ => spans.push(Span { row, start, end }),
            }
            winding += sense;
        }
    }
    spans.retain(|span| span.start < span.end);
    spans
}

/// The rows that a footprint takes.
pub(super) fn height(spans: &[Span]) -> usize {
    spans.last().map_or(0, |span| span.row as usize + 1)
}
