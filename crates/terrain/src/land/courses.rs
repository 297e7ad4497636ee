//! The courses of painted rivers: from strokes of any width to lines of cells that reach the sea.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use super::holds::{Hold, Shores};
use super::plain_uplift;
use crate::cells::{position, span};
use crate::field::{Fractal, lerp};
use crate::seam::Seam;

/// Cells to each side of a course in which the coast stays as it was planned.
const BANKS: f32 = 3.0;

/// Each cell of a course with the cell that it drains to, and after that one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Courses(pub Vec<[usize; 2]>);

impl Courses {
    /// A course keeps to the middle of its stroke, winds a little, and bridges the gaps in it.
    pub(super) fn trace(seed: Seed, lines: &Grid2<bool>, crust: &Grid2<f32>, seam: Seam) -> Self {
        /// What a step costs beside a stroke, and away from one, where one in it costs up to 1.
        const BESIDE: f64 = 1.5;
        const ASTRAY: f64 = 2000.0;
        /// Paint within this many cells of a course, besides the stroke's width, is part of it.
        const SLACK: f32 = 2.0;
        let (size, outside) = (lines.size(), seam.signed_distances(lines));
        let windings = seam.noise(&Fractal::new(seed, 9.0, 4.0, 0.7), size, 1);
        let toll = |cell: usize| {
            let cost = match f64::from(outside.cells()[cell]) {
                out @ ..0.0 => 1.0 / (0.5 - out).sqrt(),
                ..1.2 => BESIDE,
                _ => ASTRAY,
            };
            cost * f64::from(libm::expf(0.6 * windings.cells()[cell]))
        };
        let is_sea = |cell: usize| crust.cells()[cell] <= 0.0;

        // Water may leave the map too, but a stroke that joins the edge to the sea runs to the sea.
        let cells = 0..lines.cells().len();
        let beyond = BESIDE * 4.0 * span(size);
        let mut open = BinaryHeap::from_iter(cells.clone().filter_map(|cell| {
            let is_shore =
                is_sea(cell) && seam.neighbours(size, cell).any(|(_, next)| !is_sea(next));
            let cost = if is_sea(cell) { 0.0 } else { beyond };
            let is_end = is_shore || (!is_sea(cell) && seam.is_on_edge(size, cell));
            is_end.then_some(Reverse((f64::to_bits(cost), cell, cell)))
        }));
        let (mut below, mut painted) = (vec![usize::MAX; cells.len()], Vec::new());
        let mut unreached = cells
            .filter(|&cell| lines.cells()[cell] && !is_sea(cell))
            .count();
        while let (1.., Some(Reverse((cost, cell, from)))) = (unreached, open.pop()) {
            if below[cell] != usize::MAX {
                continue;
            }
            below[cell] = from;
            if lines.cells()[cell] && !is_sea(cell) {
                painted.push(cell);
                unreached -= 1;
            }
            for (way, next) in seam.neighbours(size, cell) {
                if below[next] == usize::MAX && !is_sea(next) {
                    let cost = f64::from_bits(cost)
                        + [1.0, std::f64::consts::SQRT_2][way % 2] * toll(next);
                    open.push(Reverse((cost.to_bits(), next, cell)));
                }
            }
        }

        let (mut links, mut is_served) = (Vec::new(), vec![false; below.len()]);
        for &source in painted.iter().rev() {
            let (first, mut cell) = (links.len(), source);
            while below[cell] != cell && (cell != source || !is_served[source]) {
                links.push([cell, below[cell]]);
                // A later course ends where it meets this one.
                cell = std::mem::replace(&mut below[cell], cell);
            }
            links[first..].reverse();
            for &[cell, _] in &links[first..] {
                let depths = seam
                    .neighbours(size, cell)
                    .map(|(_, next)| -outside.cells()[next]);
                let reach = (SLACK + 1.5 * depths.fold(0.0, f32::max)) as i32;
                let steps =
                    (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| [dx, dy]));
                let near = steps.filter(|[dx, dy]| dx * dx + dy * dy <= reach * reach);
                for next in near.filter_map(|step| seam.moved(size, position(size, cell), step)) {
                    is_served[next] = true;
                }
            }
        }
        Self(links)
    }

    pub fn mask(&self, size: [u32; 2]) -> Grid2<bool> {
        let mut mask = Grid2::filled(size, false);
        self.0
            .iter()
            .for_each(|&[cell, _]| mask.cells_mut()[cell] = true);
        mask
    }

    /// Slows the uplift along each course, and holds the coast beside it.
    pub(super) fn clear_the_way(
        &self,
        crust: &Grid2<f32>,
        uplift: &mut Grid2<f32>,
        shores: &mut Shores,
        seam: Seam,
    ) {
        if self.0.is_empty() {
            return;
        }
        let size = crust.size();
        let (valley, plain) = (4.0 + 0.012 * span(size) as f32, plain_uplift(size));
        let holds = shores
            .holds
            .get_or_insert_with(|| Grid2::filled(size, Hold::Free));
        for (cell, &out) in seam
            .signed_distances(&self.mask(size))
            .cells()
            .iter()
            .enumerate()
        {
            let own = &mut uplift.cells_mut()[cell];
            *own = lerp(
                own.min(plain + 0.15 * *own),
                *own,
                smoothstep(0.0, valley, out),
            );
            if out <= BANKS {
                holds.cells_mut()[cell] = if crust.cells()[cell] > 0.0 {
                    Hold::Land
                } else {
                    Hold::Sea
                };
            }
        }
    }
}
