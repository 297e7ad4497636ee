//! Packs charts by their shapes: largest first, each in the lowest place where it fits.

use std::collections::BTreeMap;

use glam::DVec2;

use super::chart::Chart;

/// Larger textures are packed in cells of several texels, which costs little room.
const MAX_CELLS: u32 = 1024;
/// The most of the page that gutters may need. Past that, they are made narrower.
const MAX_GUTTER_SHARE: f64 = 0.4;
/// The search for the scale ends when it is known to within this factor...
const CLOSE_SCALES: f64 = 1.012;
/// ...or, once one fits, after this many tries.
const MAX_TRIES: usize = 6;
/// The share of the page that charts and their gutters are first taken to fill.
const FIRST_FILL: f64 = 0.8;
/// Cells. Keeps charts apart after their UVs are rounded, even with no padding.
const MIN_MARGIN: f64 = 0.01;
/// Sizes are alike if their bits as an `f32` are above these: four classes to an octave.
const SIZE_DETAIL_BITS: u32 = 21;

/// Cells from the first up to, but not including, the second.
type Span = (i32, i32);

/// Turns the points of `charts` into UVs, and returns the UV length of a metre.
pub(super) fn pack(charts: &mut [&mut Chart], size: u32, padding: f64) -> f64 {
    if charts.is_empty() {
        return 0.0;
    }
    let bulk = |chart: &Chart| chart.size.x * (chart.size.y + chart.size.x / 16.0);
    charts.sort_by(|a, b| bulk(b).total_cmp(&bulk(a)));
    let mut cells = size.min(MAX_CELLS) as i32;
    let margin = (padding / 2.0 * f64::from(cells) / f64::from(size)).max(MIN_MARGIN);
    // Even a chart of no size takes this much.
    let speck = (2.0 * margin).floor() + 1.0;
    let gutters = charts.len() as f64 * speck * speck;
    while gutters > MAX_GUTTER_SHARE * f64::from(cells) * f64::from(cells) {
        cells *= 2;
    }
    let side = f64::from(cells);

    // Area × scale² + rims × scale + gutters is the room that the charts take.
    let area: f64 = charts.iter().map(|chart| chart.area).sum();
    let rims = charts.iter().map(|chart| chart.size.element_sum());
    let rims = rims.sum::<f64>() * speck;
    let scale_for = |room: f64| {
        ((rims * rims + 4.0 * area * (room - gutters).max(1.0)).sqrt() - rims) / (2.0 * area)
    };
    let longest = charts.iter().map(|chart| chart.size.x).fold(0.0, f64::max);
    let mut too_large = (side - speck) / longest;
    let mut scale = scale_for(FIRST_FILL * side * side).min(too_large);
    let (mut fitting, mut best) = (0.0, Vec::new());
    for tries in 1.. {
        let (places, height) = lay_out(charts, cells, scale, margin);
        if height <= cells {
            (fitting, best) = (scale, places);
        } else {
            too_large = scale;
        }
        if !best.is_empty() && (too_large <= fitting * CLOSE_SCALES || tries >= MAX_TRIES) {
            break;
        }
        let room = (area * scale + rims) * scale + gutters;
        let guess = scale_for(room * side / f64::from(height));
        scale = if best.is_empty() {
            guess.min(scale / (1.0 + (CLOSE_SCALES - 1.0) * tries as f64))
        } else if fitting < guess && guess < too_large {
            guess.max(fitting * CLOSE_SCALES.sqrt())
        } else {
            (fitting + too_large) / 2.0
        };
    }

    for (chart, place) in charts.iter_mut().zip(best) {
        let size = chart.size;
        for point in &mut chart.points {
            let cell = turned(*point, size, place.turns) * fitting + margin + place.corner;
            // Charts are anticlockwise with y up, and v runs down.
            *point = DVec2::new(cell.x / side, 1.0 - cell.y / side);
        }
    }
    fitting / side
}

struct Place {
    corner: DVec2,
    turns: usize,
}

/// A point of a chart of `size` after some quarter turns, with the low corner still at zero.
fn turned(point: DVec2, size: DVec2, turns: usize) -> DVec2 {
    match turns {
        0 => point,
        1 => DVec2::new(size.y - point.y, point.x),
        2 => size - point,
        _ => DVec2::new(point.y, size.x - point.x),
    }
}

/// Places every chart on a page `cells` wide and as high as need be, which is returned too.
fn lay_out(charts: &[&mut Chart], cells: i32, scale: f64, margin: f64) -> (Vec<Place>, i32) {
    let mut page = Page {
        width: cells,
        least: (2.0 * margin) as i32 + 1,
        rows: Vec::new(),
        passed: Vec::new(),
    };
    // Where a chart of some size last found room. The next of that size need not look lower.
    let mut floors = BTreeMap::new();
    let mut places = Vec::with_capacity(charts.len());
    for chart in charts {
        let extent = (chart.size * scale + 2.0 * margin).ceil().as_vec2();
        let class = extent.to_array().map(|x| x.to_bits() >> SIZE_DETAIL_BITS);
        let floors: &mut [usize; 2] = floors.entry(class).or_default();
        let mut best: Option<(usize, i32, usize, Vec<Span>)> = None;
        let mut reached = [usize::MAX; 2];
        for turns in 0..4 {
            let spans = footprint(chart, turns, scale, margin, cells);
            let top = best
                .as_ref()
                .map_or(usize::MAX, |best| best.0 + best.3.len());
            let rows = floors[turns % 2]..top.saturating_sub(spans.len());
            let mut row = rows.end.max(rows.start);
            let (mut tight, stride) = (spans.len() / 2, stride(spans.len()));
            let fit = |y| Some((y, page.fit(&spans, y, &mut tight, stride)?));
            if let Some((y, x)) = rows.into_iter().find_map(fit) {
                row = y;
                best = Some((y, x, turns, spans));
            }
            reached[turns % 2] = reached[turns % 2].min(row);
        }
        *floors = reached;
        let (y, x, turns, spans) = best.expect("the page has no top, and no chart is wider");
        page.take(&spans, x, y);
        let corner = DVec2::new(x.into(), y as f64);
        places.push(Place { corner, turns });
    }
    (places, page.rows.len() as i32)
}

/// For each row, the cells that a chart and its margin reach.
fn footprint(chart: &Chart, turns: usize, scale: f64, margin: f64, cells: i32) -> Vec<Span> {
    let height = chart.size[1 - turns % 2] * scale + 2.0 * margin;
    let mut spans = vec![(cells, 0); height as usize + 1];
    for edge in &chart.outline {
        let place = |at: u32| turned(chart.points[at as usize], chart.size, turns) * scale + margin;
        let [a, b] = edge.map(place);
        let (a, b) = if a.y <= b.y { (a, b) } else { (b, a) };
        let slope = (b.x - a.x) / (b.y - a.y);
        let rows = spans.iter_mut().enumerate();
        for (row, span) in rows
            .take((b.y + margin) as usize + 1)
            .skip((a.y - margin) as usize)
        {
            let (low, high) = (row as f64 - margin, row as f64 + 1.0 + margin);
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
            span.0 = span.0.min((left - margin) as i32).max(0);
            span.1 = span.1.max((right + margin) as i32 + 1).min(cells);
        }
    }
    // Rounding can leave the last row unreached.
    spans.pop_if(|span| span.0 >= span.1);
    spans
}

/// A step that visits all of `count` rows in turn, each far from the last few. Rows side by side
/// mostly fit or fail together, so this finds one that fails much sooner.
fn stride(count: usize) -> usize {
    let is_coprime =
        |&step: &usize| (2..=step).all(|by| !step.is_multiple_of(by) || !count.is_multiple_of(by));
    (1..=count * 5 / 13).rev().find(is_coprime).unwrap_or(1)
}

struct Page {
    width: i32,
    /// The fewest cells that any chart takes of a row. Narrower gaps are forgotten.
    least: i32,
    /// Rows above these are all free.
    rows: Vec<Row>,
    /// For each span that is being fitted, the gaps of its row that are known not to hold it.
    passed: Vec<u32>,
}

struct Row {
    /// The free spans, from left to right.
    gaps: Vec<Span>,
    /// The length of the longest.
    widest: i32,
}

impl Page {
    /// The leftmost place for `spans` with their first row at `y`. `tight` is the span that
    /// failed last, and so is the one to try first; the others follow at `stride`.
    fn fit(&mut self, spans: &[Span], y: usize, tight: &mut usize, stride: usize) -> Option<i32> {
        let rows = self.rows.get(y..).unwrap_or_default();
        let (start, end) = spans[*tight];
        if rows.get(*tight).is_some_and(|row| row.widest < end - start) {
            return None;
        }
        self.passed.clear();
        self.passed.resize(spans.len(), 0);
        let whole = [(0, self.width)];
        let (mut x, mut agreed) = (0, 0);
        while agreed < spans.len() {
            let ((start, end), passed) = (spans[*tight], &mut self.passed[*tight]);
            let free = rows.get(*tight).map_or(&whole[..], |row| &row.gaps);
            let holds = |gap: &Span| gap.1 - gap.0.max(x + start) >= end - start;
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

    fn take(&mut self, spans: &[Span], x: i32, y: usize) {
        while self.rows.len() < y + spans.len() {
            self.rows.push(Row {
                gaps: vec![(0, self.width)],
                widest: self.width,
            });
        }
        for (&(start, end), Row { gaps, widest }) in spans.iter().zip(&mut self.rows[y..]) {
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
