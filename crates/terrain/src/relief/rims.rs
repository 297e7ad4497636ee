//! The high shores of narrow land.
//!
//! On strips and small islands, streams that run to the nearest shore never meet. So most of such a
//! shore is a rim, and the streams behind it gather into rivers on their way to a few mouths.

use seastack_grid::Grid2;
use seastack_procgen::Seed;

use super::fine::{BROOK_CELL, FINE_CELL};
use crate::cells::{par_cells, par_grid};
use crate::field::{Fractal, quantile};
use crate::flow::{Flow, favour};
use crate::land::Land;
use crate::seam::Seam;

/// The breadth of a land is the distance from the shore, in cells, that this share of it is within.
const NEARER_SHARE: f64 = 0.85;
/// Land is narrow up to this breadth, on coarse cells and on fine ones, whose streams join later.
const NARROW: [f32; 2] = [15.0, 20.0];
/// Fewer cells of land are a small island or two.
const LEAST_LAND: usize = 20_000;
/// A basin of fewer cells has no rim, since it would gather one stream that meets no other.
const LEAST_BASIN: usize = 80;
/// Streams can branch only this many cells inland, so a basin lies within reach of such a place.
const ROOM: f32 = 5.0;
const BASIN_REACH: f32 = 20.0;
/// The least cells from one mouth to the next.
const MOUTH_SPACING: f32 = 36.0;

/// The cells along the shores and the map's edge over which no water leaves.
pub(super) struct Rims {
    inland: Grid2<f32>,
    /// Cells from the land behind the rims.
    to_basin: Grid2<f32>,
    /// Steps through that land from the nearest mouth, and infinite elsewhere.
    to_mouth: Grid2<f32>,
    is_rim: Grid2<bool>,
    /// The rims, the sea and painted rivers, which erosion leaves as they are.
    is_fixed: Grid2<bool>,
}

impl Rims {
    /// `None` unless the land is narrow.
    pub fn of_narrow(seed: Seed, land: &Land) -> Option<Self> {
        let (size, seam) = (land.crust.size(), Seam::of(land.spacing));
        let side = land.spacing.mean_side();
        // Stored recipes of plain land keep their heights.
        if side < BROOK_CELL || (side >= FINE_CELL && land.character.is_none()) {
            return None;
        }
        let sea = land.crust.map(|&crust| crust <= 0.0);
        let to_sea = to_sea(land);
        let inland = inland(&to_sea, seam);
        let (count, breadth) = count_and_breadth(&inland);
        if count < LEAST_LAND || breadth > NARROW[usize::from(side < FINE_CELL)] {
            return None;
        }

        // Broader land has room for a slope down to the sea, and for low shores beside a mouth.
        let width = (0.4 * breadth).clamp(1.5, 3.2);
        let opening = (0.8 * (breadth - 2.0)).max(width);
        let has_room = seam.near(&inland.map(|&cells| cells >= ROOM), BASIN_REACH);
        let mut is_basin = par_cells(size, |cell| {
            has_room.cells()[cell] && to_sea.cells()[cell] > width && !seam.is_on_edge(size, cell)
        });
        let islets = seam.bodies(&is_basin).into_iter();
        for cell in islets.filter(|it| it.len() < LEAST_BASIN).flatten() {
            is_basin.cells_mut()[cell] = false;
        }
        let to_basin = seam.signed_distances(&is_basin);
        let is_mouth = mouths(seed, &is_basin, seam);
        let by_mouth = seam.near(&is_mouth, opening);
        let mut to_mouth = par_grid(size, |cell| match (is_mouth[cell], is_basin[cell]) {
            (true, _) => 0.0,
            (false, true) => f32::NAN,
            (false, false) => f32::INFINITY,
        });
        seam.fill_outwards(&mut to_mouth, 1.0);
        let is_course = land.courses.mask(size);
        let is_base = |cell| sea[cell] || is_course[cell];
        let is_rim = par_grid(size, |cell| {
            to_basin[cell] <= width + 0.5 && !is_basin[cell] && !by_mouth[cell] && !is_base(cell)
        });
        Some(Self {
            is_fixed: par_grid(size, |cell| is_base(cell) || is_rim[cell]),
            is_rim,
            inland,
            to_basin,
            to_mouth,
        })
    }

    /// The rivers that erosion starts from, which wind about the middle of the land. The ground
    /// climbs from each mouth, so that rivers come from both sides and meet before it.
    pub fn first_flow(&self, seed: Seed, land: &Land) -> Flow {
        /// The cells by which they stray from it.
        const WINDING: f32 = 5.0;
        let (size, bends) = (self.inland.size(), Fractal::new(seed, 12.0, 3.0, 0.7));
        let bends = Seam::of(land.spacing).noise(&bends, size, 1);
        let climb = |cell| {
            Some(self.to_mouth[cell])
                .filter(|steps| steps.is_finite())
                .unwrap_or(0.0)
        };
        let bowls = par_grid(size, |cell| match self.is_fixed[cell] {
            true => f32::MIN,
            false => WINDING * bends[cell] - self.inland[cell] + climb(cell),
        });
        self.flow(seed, &bowls, land)
    }

    /// The flow over `heights`, none of which crosses a rim.
    pub fn flow(&self, seed: Seed, heights: &Grid2<f32>, land: &Land) -> Flow {
        let walled = par_grid(heights.size(), |cell| match self.is_rim[cell] {
            true => f32::MAX,
            false => heights[cell],
        });
        Flow::weighted(&walled, Some(&self.is_fixed), land.spacing, |cell| {
            favour(seed, cell as u64)
        })
    }

    /// Gives the rims their heights: a `rise` over the land behind, and then down to the sea.
    pub fn raise(&self, heights: &mut Grid2<f32>, seam: Seam, rise: impl Fn(usize) -> f32) {
        let (size, inland, is_rim) = (heights.size(), self.inland.cells(), self.is_rim.cells());
        let mut rims = Vec::from_iter((0..inland.len()).filter(|&cell| is_rim[cell]));
        let out = self.to_basin.cells();
        rims.sort_by(|&a, &b| out[a].total_cmp(&out[b]));
        let ground = heights.cells_mut();
        for cell in rims {
            let around = seam.neighbours(size, cell).map(|(_, next)| next);
            let behind = around.filter(|&next| out[next] < out[cell]);
            let offers = behind.map(|next| match is_rim[next] {
                true => ground[next] * (inland[cell] / inland[next]).min(1.0),
                false => ground[next] + rise(cell),
            });
            ground[cell] = offers.fold(rise(cell), f32::max);
        }
    }
}

/// The metres of the highest summit that hillsides can reach on the fine cells of a narrow land.
pub(super) fn highest_summit(land: &Land) -> f64 {
    /// The slope from the shore to it.
    const FLANK: f64 = 0.6;
    let (_, breadth) = count_and_breadth(&inland(&to_sea(land), Seam::of(land.spacing)));
    // On a ring, no place is farther than half way round.
    let breadth = breadth.min(land.crust.size()[0] as f32 / 2.0);
    FLANK * f64::from(breadth) * land.spacing.mean_side()
}

fn to_sea(land: &Land) -> Grid2<f32> {
    let sea = land.crust.map(|&crust| crust <= 0.0);
    (Seam::of(land.spacing).signed_distances(&sea)).map(|cells| cells + 0.5)
}

/// Cells from the sea, or from beyond the map's edge.
fn inland(to_sea: &Grid2<f32>, seam: Seam) -> Grid2<f32> {
    let size = to_sea.size();
    par_grid(size, |cell| {
        let [across, down] = [0, 1].map(|axis| (cell[axis] + 1).min(size[axis] - cell[axis]));
        let to_edge = if seam.is_joined {
            down
        } else {
            down.min(across)
        };
        to_sea[cell].min(to_edge as f32)
    })
}

fn count_and_breadth(inland: &Grid2<f32>) -> (usize, f32) {
    let dry = Vec::from_iter(inland.cells().iter().copied().filter(|&cells| cells > 0.5));
    (dry.len(), quantile(dry, NEARER_SHARE))
}

/// Cells on the border of `is_basin`, with at least one for each of its parts.
fn mouths(seed: Seed, is_basin: &Grid2<bool>, seam: Seam) -> Grid2<bool> {
    let (size, is_basin) = (is_basin.size(), is_basin.cells());
    let sides = |cell: usize| seam.neighbours(size, cell).filter(|(way, _)| way % 2 == 0);
    let is_border = |&cell: &usize| is_basin[cell] && sides(cell).any(|(_, next)| !is_basin[next]);
    let mut border = Vec::from_iter((0..is_basin.len()).filter(is_border));
    seed.stream("mouths").shuffle(&mut border);
    let (mut is_mouth, mut nearby) = (Grid2::filled(size, false), vec![None; is_basin.len()]);
    for mouth in border {
        if nearby[mouth].is_none() {
            is_mouth.cells_mut()[mouth] = true;
            seam.spread(size, [mouth], |cell| {
                is_basin[cell]
                    && seam.distance(size, mouth, cell) < MOUTH_SPACING
                    && nearby[cell].replace(mouth) != Some(mouth)
            });
        }
    }
    is_mouth
}
