//! The free cells of a page, and the search for a place among them.

use std::ops::Range;

use super::footprint::{Span, height};

/// Cells from the first up to, but not including, the second.
type Gap = (i32, i32);

/// A step that visits all of `count` rows in turn, each far from the last few. Rows side by side
/// mostly fit or fail together, so this finds one that fails much sooner.
fn stride(count: usize) -> usize {
    let is_coprime =
        |&step: &usize| (2..=step).all(|by| !step.is_multiple_of(by) || !count.is_multiple_of(by));
    (1..=count * 5 / 13).rev().find(is_coprime).unwrap_or(1)
}

pub(super) struct Page {
    width: i32,
    /// The fewest cells that any chart takes of a row. Narrower gaps are forgotten.
    pub least: i32,
    /// Rows above these are all free.
    rows: Vec<Row>,
    /// For each span that is being fitted, the gaps of its row that are known not to hold it.
    passed: Vec<u32>,
}

struct Row {
    /// The free cells, from left to right.
    gaps: Vec<Gap>,
    /// The length of the longest.
    widest: i32,
}

impl Page {
    /// A page `width` cells wide, with no top.
    pub fn new(width: i32, least: i32) -> Self {
        Self {
            width,
            least,
            rows: Vec::new(),
            passed: Vec::new(),
        }
    }

    /// The rows that are in use.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The lowest of `rows` at which `spans` fit, and the leftmost place there.
    pub fn lowest_fit(&mut self, spans: &[Span], rows: Range<usize>) -> Option<(usize, i32)> {
        let (mut tight, stride) = (spans.len() / 2, stride(spans.len()));
        let fit = |y| Some((y, self.fit(spans, y, &mut tight, stride)?));
        rows.into_iter().find_map(fit)
    }

    /// The leftmost place for `spans` with their first row at `y`. `tight` is the span that
    /// failed last, and so is the one to try first; the others follow at `stride`.
    fn fit(&mut self, spans: &[Span], y: usize, tight: &mut usize, stride: usize) -> Option<i32> {
        let rows = self.rows.get(y..).unwrap_or_default();
        let Span { row, start, end } = spans[*tight];
        if rows
            .get(row as usize)
            .is_some_and(|row| row.widest < end - start)
        {
            return None;
        }
        self.passed.clear();
        self.passed.resize(spans.len(), 0);
        let whole = [(0, self.width)];
        let (mut x, mut agreed) = (0, 0);
        while agreed < spans.len() {
            let (Span { row, start, end }, passed) = (spans[*tight], &mut self.passed[*tight]);
            let free = rows.get(row as usize).map_or(&whole[..], |row| &row.gaps);
            let holds = |gap: &Gap| gap.1 - gap.0.max(x + start) >= end - start;
            *passed += free[*passed as usize..].iter().position(holds)? as u32;
            let needed = free[*passed as usize].0 - start;
            if needed > x {
                (x, agreed) = (needed, 0);
            }
            agreed += 1;
            *tight += stride;
            if *tight >= spans.len() {
                *tight -= spans.len();
            }
        }
        Some(x)
    }

    pub fn take(&mut self, spans: &[Span], x: i32, y: usize) {
        while self.rows.len() < y + height(spans) {
            self.rows.push(Row {
                gaps: vec![(0, self.width)],
                widest: self.width,
            });
        }
        for &Span { row, start, end } in spans {
            let Row { gaps, widest } = &mut self.rows[y + row as usize];
            let at = gaps.partition_point(|gap| gap.1 < x + end);
            let (left, right) = gaps[at];
            let rest = [(left, x + start), (x + end, right)].into_iter();
            gaps.splice(at..=at, rest.filter(|gap| gap.1 - gap.0 >= self.least));
            if right - left == *widest {
                *widest = gaps.iter().map(|gap| gap.1 - gap.0).max().unwrap_or(0);
            }
        }
    }
}
