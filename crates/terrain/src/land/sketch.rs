//! A drawn outline: its coast is roughened as far as each shape has room for.

use std::ops::RangeFrom;

use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use super::holds::{Hold, Shores, move_coast, without_scraps};
use super::shore::box_dimension;
use crate::cells::{par_cells, position, span};
use crate::error::{TerrainError, check_range};
use crate::field::{Fractal, lerp};
use crate::seam::Seam;

/// The farthest that a coast moves, as a share of the span, and the least and most of that in cells.
const SHIFT_SHARE: f32 = 0.018;
const SHIFT_CELLS: [f32; 2] = [6.0, 22.0];
/// Water that does not reach the map's edge is a lake if it covers less than this share of the map.
const LARGEST_LAKE: f64 = 0.01;
/// Lakes cover at most this share of the land. The largest of any more are seas.
const MOST_LAKES: f64 = 0.06;
/// Cells of a drawn river's banks, within which the coast stays as drawn.
const BANKS: f32 = 3.0;

pub(super) struct Sketch {
    water: Grid2<bool>,
    /// Cells from the drawn coast, and negative in the water.
    inland: Grid2<f32>,
    /// How far the nearest stretch of coast may move, in cells.
    leeway: Grid2<f32>,
    holds: Grid2<Hold>,
    seam: Seam,
}

impl Sketch {
    pub fn new(
        outline: &Grid2<f32>,
        rivers: Option<&Grid2<bool>>,
        size: [u32; 2],
        seam: Seam,
    ) -> Result<Self, TerrainError> {
        let painted = seam.resample(&outline.map(|&light| f32::from(light > 0.5)), size);
        let water = painted.map(|&land| land <= 0.5);
        let (wet, all) = (
            water.cells().iter().filter(|&&is| is).count(),
            water.cells().len(),
        );
        check_range(
            "the cells of sea in the outline",
            wet as f64,
            1.0..=all as f64 - 1.0,
        )?;

        let mut sketch = Self {
            inland: seam.signed_distances(&water),
            leeway: Grid2::filled(size, 0.0),
            holds: Grid2::filled(size, Hold::Free),
            water,
            seam,
        };
        sketch.leeway = sketch.find_leeway();
        let banks = rivers.map(|rivers| seam.near(rivers, BANKS));
        sketch.holds = par_cells(size, |cell| {
            let inland = sketch.inland.cells()[cell];
            // The middle of every shape is held, and more of it than may be lost.
            let behind = 3.0 * inland.abs() + 2.0;
            let is_free = inland.abs() <= sketch.leeway.cells()[cell]
                && sketch.deepest(cell, behind, inland.signum()) >= inland.abs() + 0.6 * behind
                && !banks.as_ref().is_some_and(|banks| banks.cells()[cell]);
            match (is_free, inland > 0.0) {
                (true, _) => Hold::Free,
                (false, true) => Hold::Land,
                (false, false) => Hold::Sea,
            }
        });
        Ok(sketch)
    }

    /// The farthest from the coast that a point `radius` from `cell` lies: on land for a `side` of
    /// 1, and in the water for −1.
    fn deepest(&self, cell: usize, radius: f32, side: f32) -> f32 {
        const WAYS: [[f32; 2]; 4] = [[1.0, 0.0], [0.92, 0.38], [0.71, 0.71], [0.38, 0.92]];
        let [x, y] = position(self.water.size(), cell).map(|part| part as f32);
        let ways = WAYS
            .iter()
            .flat_map(|&[a, b]| [[a, b], [-b, a], [-a, -b], [b, -a]]);
        let depth = |[dx, dy]: [f32; 2]| {
            self.seam
                .sample(&self.inland, [x + radius * dx, y + radius * dy])
        };
        ways.map(|way| side * depth(way)).fold(0.0, f32::max)
    }

    /// A coast moves by a part of the width of the land behind it or the water before it,
    /// whichever is the narrower.
    fn find_leeway(&self) -> Grid2<f32> {
        /// The shift over the half width.
        const SHARE: f32 = 0.55;
        let (size, inland) = (self.water.size(), self.inland.cells());
        let most = (SHIFT_SHARE * span(size) as f32).clamp(SHIFT_CELLS[0], SHIFT_CELLS[1]);
        let mut leeway = par_cells(size, |cell| {
            if inland[cell].abs() > 0.5 {
                return f32::NAN;
            }
            let fits = |&radius: &f32| {
                [1.0, -1.0]
                    .iter()
                    .all(|&side| self.deepest(cell, radius, side) >= 0.6 * radius - 0.5)
            };
            let radii = std::iter::successors(Some(1.0), |&radius| {
                (SHARE * radius < most).then_some(1.3 * radius)
            });
            (SHARE * radii.take_while(fits).last().unwrap_or(1.0)).min(most)
        });
        self.seam.fill_outwards(&mut leeway, 0.0);
        self.seam.blur(&leeway, 2.0)
    }

    /// The crust of the roughened sketch, and what must last of it.
    pub fn roughen(self, seed: Seed) -> (Grid2<f32>, Shores) {
        /// The strengths that are tried in turn, until the coast has this dimension.
        const STRENGTHS: [f32; 4] = [0.3, 0.6, 0.9, 1.3];
        const DIMENSION: f64 = 1.17;
        /// A coast that is drawn as ragged as this is kept cell for cell.
        const FINISHED: RangeFrom<f64> = 1.13..;
        let (size, seam) = (self.water.size(), self.seam);
        let noise = |name: &str, longest: f64, shortest: f64, gain: f32, stride: u32| {
            seam.noise(
                &Fractal::new(seed.child(name), longest, shortest, gain),
                size,
                stride,
            )
        };
        let longest = (0.09 * span(size)).clamp(28.0, 110.0);
        let (bays, coves) = (
            noise("bays", longest, 14.0, 0.7, 2),
            noise("coves", 11.0, 2.5, 0.62, 1),
        );
        let rugged = noise("rugged", 2.5 * longest, longest, 0.5, 4);
        let mut water = self.water.clone();
        let is_finished =
            box_dimension(&water).is_some_and(|dimension| FINISHED.contains(&dimension));
        for strength in STRENGTHS.into_iter().filter(|_| !is_finished) {
            let wanted = par_cells(size, |cell| {
                let hold = self.holds.cells()[cell];
                if hold != Hold::Free {
                    return hold == Hold::Sea;
                }
                let leeway = self.leeway.cells()[cell];
                let ruggedness = lerp(0.35, 1.3, smoothstep(-1.0, 1.0, rugged.cells()[cell]));
                let fine = ruggedness * (0.6 * leeway).min(2.6) * coves.cells()[cell];
                let shift = strength * (0.6 * leeway * bays.cells()[cell] + fine);
                // The shift eases up to its limit, or the coast would run straight along that.
                let eased = shift / (1.0 + shift * shift / (1.7 * leeway * leeway)).sqrt();
                self.inland.cells()[cell] + eased < 0.0
            });
            let wanted = without_scraps(wanted, &self.water, &self.holds, seam);
            water = move_coast(&self.water, &wanted, seam);
            if box_dimension(&water).is_some_and(|dimension| dimension >= DIMENSION) {
                break;
            }
        }

        // What the water has taken stays wet, so that no skerry comes to stand on drawn land.
        let mut holds = par_cells(size, |cell| {
            match (self.water.cells()[cell], water.cells()[cell]) {
                (was, true) if is_finished || !was => Hold::Sea,
                (_, false) if is_finished => Hold::Land,
                _ => self.holds.cells()[cell],
            }
        });
        let lakes = lakes(&water, seam);
        for &cell in lakes.iter().flatten() {
            water.cells_mut()[cell] = false;
            for next in seam
                .neighbours(size, cell)
                .map(|(_, next)| next)
                .chain([cell])
            {
                holds.cells_mut()[next] = Hold::Land;
            }
        }
        let crust = crust(&water, seam);
        let shores = Shores {
            holds: Some(holds),
            has_inland_seas: true,
            sketched_sea: Some(water),
            drawn_water: Some(self.water),
            lakes,
        };
        (crust, shores)
    }
}

/// The bodies of `water` that are lakes. The largest never is.
fn lakes(water: &Grid2<bool>, seam: Seam) -> Vec<Vec<usize>> {
    let mut bodies = seam.bodies(water);
    bodies.pop();
    let mut room = MOST_LAKES * water.cells().iter().filter(|&&is_water| !is_water).count() as f64;
    bodies.retain(|body| {
        let is_lake = (body.len() as f64) < room.min(LARGEST_LAKE * water.cells().len() as f64)
            && !body.iter().any(|&cell| seam.is_on_edge(water.size(), cell));
        room -= if is_lake { body.len() as f64 } else { 0.0 };
        is_lake
    });
    bodies
}

/// A crust that passes through 0 on the coast of `sea`.
fn crust(sea: &Grid2<bool>, seam: Seam) -> Grid2<f32> {
    /// The share of the span over which the crust rises to a half.
    const RISE: f32 = 0.09;
    let rise = RISE * span(sea.size()) as f32;
    let inland = seam
        .signed_distances(sea)
        .map(|cells| cells / (cells.abs() + rise));
    // Distances have creases, which the blur takes out.
    let soft = seam.blur(&inland, 0.25 * rise);
    par_cells(sea.size(), |cell| {
        let (sharp, soft) = (inland.cells()[cell], soft.cells()[cell]);
        0.4 * sharp + if sharp * soft > 0.0 { soft } else { 0.0 }
    })
}
