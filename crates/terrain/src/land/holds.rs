//! What the sea may not take and the rivers may not silt up, once the land is planned.

use std::collections::VecDeque;

use seastack_grid::Grid2;

use super::open_sea;
use crate::cells::{STEPS, par_cells, position};
use crate::seam::Seam;

/// What a cell must stay. A lake counts as land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hold {
    #[default]
    Free,
    Land,
    Sea,
}

/// The limits within which the coast may still move.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shores {
    /// Without these, every cell is free.
    pub holds: Option<Grid2<Hold>>,
    /// Whether a sea need not reach the map's edge. Then each has a cell that is held.
    pub has_inland_seas: bool,
    /// The planned sea of a sketch, whose islands and straits must all last.
    pub sketched_sea: Option<Grid2<bool>>,
    /// The seas and lakes of a sketch, as they were drawn.
    pub drawn_water: Option<Grid2<bool>>,
    /// The cells of each lake of a sketch.
    pub lakes: Vec<Vec<usize>>,
}

impl Shores {
    /// Holds the deeper half of each sea.
    pub fn round_deeps(crust: &Grid2<f32>, seam: Seam) -> Self {
        let mut holds = Grid2::filled(crust.size(), Hold::Free);
        for sea in seam.bodies(&crust.map(|&crust| crust <= 0.0)) {
            let deepest = sea
                .iter()
                .map(|&cell| crust.cells()[cell])
                .fold(0.0, f32::min);
            for cell in sea
                .into_iter()
                .filter(|&cell| crust.cells()[cell] <= 0.5 * deepest)
            {
                holds.cells_mut()[cell] = Hold::Sea;
            }
        }
        Self {
            holds: Some(holds),
            has_inland_seas: true,
            ..Self::default()
        }
    }

    #[inline]
    pub fn hold(&self, cell: usize) -> Hold {
        self.holds
            .as_ref()
            .map_or(Hold::Free, |holds| holds.cells()[cell])
    }

    /// The sea that comes nearest to covering the cells of `is_low`.
    pub fn sea(&self, is_low: &Grid2<bool>, seam: Seam) -> Grid2<bool> {
        let is_low = par_cells(is_low.size(), |cell| match self.hold(cell) {
            Hold::Free => is_low.cells()[cell],
            hold => hold == Hold::Sea,
        });
        match (&self.sketched_sea, &self.drawn_water, &self.holds) {
            (Some(sea), Some(drawn), Some(holds)) => {
                move_coast(sea, &without_scraps(is_low, drawn, holds, seam), seam)
            }

            _ if self.has_inland_seas => {
                let cells = 0..is_low.cells().len();
                seam.reached(&is_low, cells.filter(|&cell| self.hold(cell) == Hold::Sea))
            }
            _ => open_sea(&is_low),
        }
    }
}

/// `wanted` water, without the pools and the pieces of drawn land that it cuts off from all that is
/// held. A thread of cells would be left to join each of them.
pub(super) fn without_scraps(
    mut wanted: Grid2<bool>,
    drawn_water: &Grid2<bool>,
    holds: &Grid2<Hold>,
    seam: Seam,
) -> Grid2<bool> {
    for is_water in [true, false] {
        for body in seam.bodies(&wanted.map(|&wet| wet == is_water)) {
            let is_skerry = !is_water && body.iter().all(|&cell| drawn_water.cells()[cell]);
            if !is_skerry && body.iter().all(|&cell| holds.cells()[cell] == Hold::Free) {
                body.into_iter()
                    .for_each(|cell| wanted.cells_mut()[cell] = !is_water);
            }
        }
    }
    wanted
}

/// Moves the coast of `water` towards that of `wanted`, a cell at a time, but never so as to join,
/// cut or lose a body of land or water. Skerries may rise.
///
/// Land is joined by sides, and water by corners too.
pub(super) fn move_coast(water: &Grid2<bool>, wanted: &Grid2<bool>, seam: Seam) -> Grid2<bool> {
    let (size, wanted, mut moved) = (water.size(), wanted.cells(), water.clone());
    let water = moved.cells_mut();
    for may_rise in [false, true] {
        let mut open =
            VecDeque::from_iter((0..water.len()).filter(|&cell| water[cell] != wanted[cell]));
        while let Some(cell) = open.pop_front() {
            if water[cell] == wanted[cell] {
                continue;
            }
            // Beyond the map's edge lies its mirror image.
            let at = position(size, cell);
            let is_land = STEPS.map(|[dx, dy]| {
                let images = [[dx, dy], [-dx, dy], [dx, -dy], [-dx, -dy]].into_iter();
                let next = images.filter_map(|step| seam.moved(size, at, step)).next();
                next.is_some_and(|next| !water[next])
            });
            // The connectivity number of Yokoi, Toriwaki and Fukumura (1975).
            let ends_land =
                |&side: &usize| is_land[side] && !(is_land[side + 1] && is_land[(side + 2) % 8]);
            let is_simple = (0..8).step_by(2).filter(ends_land).count() == 1;
            if is_simple || (may_rise && water[cell] && is_land == [false; 8]) {
                water[cell] = wanted[cell];
                // A skerry grows to its full size before the next rises.
                for (_, next) in seam
                    .neighbours(size, cell)
                    .filter(|&(_, next)| water[next] != wanted[next])
                {
                    if may_rise {
                        open.push_front(next)
                    } else {
                        open.push_back(next)
                    }
                }
            }
        }
    }
    moved
}
