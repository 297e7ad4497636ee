//! Deltas: low fans of new land at the mouths of the greatest rivers.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use seastack_grid::Grid2;
use seastack_procgen::Seed;

use super::SHORE_MARGIN;
use crate::cells::{Spacing, position, sort_key};
use crate::field::{Fractal, lerp};
use crate::flow::Flow;
use crate::land::{Hold, Land};
use crate::seam::Seam;

/// The slope of a delta's surface: 5 cm a kilometre.
pub(crate) const DELTA_SLOPE: f32 = 5e-5;

/// The radius in cells of the delta of a river that drains `basin_cells`, if it is great enough.
pub(crate) fn delta_radius(basin_cells: u32, land_cells: usize) -> Option<f32> {
    /// A river builds a delta if it drains this share of the land...
    const LEAST_BASIN_SHARE: f64 = 0.04;
    /// ...and a half disc of this radius, over the square root of the basin, holds the delta. That
    /// is 2% of the basin, between the Nile's share and the Mekong's.
    const RADIUS_PER_ROOT_AREA: f32 = 0.115;
    let is_great = f64::from(basin_cells) >= LEAST_BASIN_SHARE * land_cells as f64;
    is_great.then(|| RADIUS_PER_ROOT_AREA * (basin_cells as f32).sqrt())
}

/// Builds every delta. Each silts up its estuary first, and then bulges into the open sea.
pub(super) fn build(seed: Seed, land: &Land, heights: &mut Grid2<f32>, sea: &mut Grid2<bool>) {
    let spacing = land.spacing;
    let flow = Flow::steepest(heights, Some(sea), spacing);
    let drained = flow.drained_cells();
    let land_cells = sea.cells().iter().filter(|&&is_sea| !is_sea).count();
    let mouths: Vec<_> = flow
        .links()
        .filter(|link| sea.cells()[link.receiver])
        .filter_map(|link| {
            Some((
                link.receiver,
                delta_radius(drained.cells()[link.cell], land_cells)?,
            ))
        })
        .collect();
    let fans: Vec<Fan> = mouths
        .into_iter()
        .map(|(apex, radius)| Fan::spread(seed.index(apex as u64), land, sea, apex, radius))
        .collect();
    // A fan can close off a bay, which then silts up.
    *sea = land.shores.sea(sea, Seam::of(spacing));
    // A sketch may keep open what a fan took, or give back what the sea had drowned.
    for (height, _) in heights
        .cells_mut()
        .iter_mut()
        .zip(sea.cells())
        .filter(|(_, is_sea)| **is_sea)
    {
        *height = 0.0;
    }
    for fan in fans {
        if let Some(tip) = fan.tip(sea) {
            fan.grade(tip, heights, sea, spacing);
        }
    }
}

struct Fan {
    seed: Seed,
    size: [u32; 2],
    seam: Seam,
    /// The cell where the river met the sea before.
    apex: usize,
    cells: Vec<usize>,
}

fn distance(from: [f32; 2], to: [f32; 2]) -> f32 {
    let (east, south) = (to[0] - from[0], to[1] - from[1]);
    (east * east + south * south).sqrt()
}

impl Fan {
    /// Takes the cells nearest to `apex` out of the sea, in lobes.
    fn spread(seed: Seed, land: &Land, sea: &mut Grid2<bool>, apex: usize, radius: f32) -> Self {
        let (size, seam) = (sea.size(), Seam::of(land.spacing));
        let lobes = Fractal::new(seed.child("lobes"), f64::from(radius) * 0.7, 2.0, 0.6);
        let entry = |cell: usize| {
            let at = position(size, cell).map(f64::from);
            let lobe = 1.0 + 0.11 * seam.noise_at(&lobes, size[0], at);
            Reverse((sort_key(seam.distance(size, apex, cell) * lobe), cell))
        };
        let area = (std::f32::consts::FRAC_PI_2 * radius * radius) as usize;
        let (mut cells, mut front) = (Vec::new(), BinaryHeap::from([entry(apex)]));
        while cells.len() < area
            && let Some(Reverse((_, cell))) = front.pop()
        {
            let is_free = !seam.is_on_edge(size, cell) && land.shores.hold(cell) != Hold::Sea;
            if is_free && std::mem::take(&mut sea.cells_mut()[cell]) {
                cells.push(cell);
                let around = seam.neighbours(size, cell).map(|(_, next)| next);
                front.extend(around.filter(|&next| sea.cells()[next]).map(entry));
            }
        }
        Self {
            seed,
            size,
            seam,
            apex,
            cells,
        }
    }

    /// Where a cell lies, on the apex's side of any seam.
    fn point(&self, cell: usize) -> [f32; 2] {
        let [apex, at] = [self.apex, cell].map(|cell| position(self.size, cell).map(f64::from));
        let offset = self.seam.offset(self.size[0], apex, at);
        [0, 1].map(|axis| (apex[axis] + offset[axis]) as f32)
    }

    /// The cell in the middle of the fan's shore, where the main stream will end.
    fn tip(&self, sea: &Grid2<bool>) -> Option<usize> {
        let is_shore = |&cell: &usize| {
            self.seam
                .neighbours(self.size, cell)
                .any(|(_, next)| sea.cells()[next])
        };
        let shore: Vec<usize> = self.cells.iter().copied().filter(is_shore).collect();
        // The mean of an arc lies inside it, so the aim is taken further out.
        let aim = [0, 1].map(|axis| {
            let sum: f32 = shore.iter().map(|&cell| self.point(cell)[axis]).sum();
            lerp(self.point(self.apex)[axis], sum / shore.len() as f32, 1.5)
        });
        shore
            .into_iter()
            .min_by_key(|&cell| sort_key(distance(self.point(cell), aim)))
    }

    /// Gives the new land the shape of a low cone, which leans a little towards `tip`.
    fn grade(&self, tip: usize, heights: &mut Grid2<f32>, sea: &Grid2<bool>, spacing: Spacing) {
        /// Enough to lead the main stream to the tip, and too little to gather side streams.
        const LEAN: f32 = 0.35;
        /// Metres by which the old shore stands above the fan, which keeps the river on it.
        const BANK: f32 = 0.5;
        let ground = heights.cells_mut();
        let is_new = |cell: usize| ground[cell] == 0.0 && !sea.cells()[cell];
        let [from_apex, from_tip] = [self.apex, tip].map(|start| self.walk(start, is_new, spacing));
        let Some(&length) = from_apex.get(&tip) else {
            return;
        };
        for (&cell, &out) in &from_apex {
            let above_tip = lerp((length - out).max(0.0), from_tip[&cell], LEAN);
            ground[cell] = SHORE_MARGIN + DELTA_SLOPE * above_tip;
        }
        for &cell in from_apex.keys() {
            for (_, next) in self.seam.neighbours(self.size, cell) {
                if !sea.cells()[next] && !from_apex.contains_key(&next) {
                    ground[next] = ground[next].max(ground[cell] + BANK);
                }
            }
        }
    }

    /// The metres from `start` to each open cell that it reaches. Some ground counts for more than
    /// other, so that the ways wind.
    fn walk(
        &self,
        start: usize,
        is_open: impl Fn(usize) -> bool,
        spacing: Spacing,
    ) -> BTreeMap<usize, f32> {
        let windings = Fractal::new(self.seed.child("windings"), 7.0, 3.0, 0.7);
        let (mut walked, steps) = (BTreeMap::new(), spacing.distances());
        // The bits of a length sort as it does.
        let mut front = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((bits, cell))) = front.pop() {
            if !is_open(cell) || walked.contains_key(&cell) {
                continue;
            }
            let metres = f32::from_bits(bits);
            walked.insert(cell, metres);
            let toil = libm::expf(0.6 * windings.at(self.point(cell).map(f64::from)));
            let entry = |(direction, next): (usize, usize)| {
                Reverse(((metres + toil * steps[direction]).to_bits(), next))
            };
            front.extend(self.seam.neighbours(self.size, cell).map(entry));
        }
        walked
    }
}
