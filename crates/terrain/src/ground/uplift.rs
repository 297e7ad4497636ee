//! Ground in balance between uplift and its rivers, with true slopes.

use seastack_grid::Grid2;
use seastack_procgen::{Noise, Seed};

use super::raster::{noise_grid, update};
use super::spline::{centres_on, resize, sample_smoothly};
use crate::cells::{Spacing, par_grid};
use crate::field::{blur, lerp};
use crate::flow::{Flow, favour};

/// Rising land, on cells of some tens of metres.
pub(crate) struct Orogeny {
    pub spacing: Spacing,
    /// Heights that start the rivers off. The edge and the sea, which is at or below 0, keep them.
    pub start: Grid2<f32>,
    /// The slope of a stream that drains a square kilometre.
    pub steepness: Grid2<f32>,
    /// The slope of the steepest hillside.
    pub hillside: Grid2<f32>,
}

impl Orogeny {
    /// The heights at which erosion keeps up with uplift. Divides move about a cell in a round,
    /// so the great basins are settled on coarse grids first.
    pub fn settle(&self, seed: Seed) -> Grid2<f32> {
        /// The first grid has at most this many cells along a side.
        const COARSEST: u32 = 48;
        let full = self.start.size();
        let mut sizes = vec![full];
        while sizes[0][0].min(sizes[0][1]) > COARSEST {
            sizes.insert(0, sizes[0].map(|side| side.div_ceil(2)));
        }
        let mut heights = resize(&self.start, sizes[0]);
        for (level, &size) in sizes.iter().enumerate() {
            let (seed, spacing) = (seed.index(level as u64), self.spacing.resized(full, size));
            let start = resize(&self.start, size);
            let sea = start.map(|&height| height <= 0.0);
            let noise = |name| {
                let noise = Noise::simplex(seed.child(name)).frequency(0.09 / spacing.mean_side());
                noise_grid(noise.octaves(2), size, spacing, [0.0; 2])
            };
            let bend = ["east", "south"].map(noise);
            let centres = centres_on(size, heights.size());
            heights = par_grid(size, |cell| {
                let bent = [0, 1].map(|axis| {
                    centres[axis][cell[axis] as usize] + 1.3 * f64::from(bend[axis][cell])
                });
                if sea[cell] {
                    0.0
                } else {
                    sample_smoothly(&heights, bent).max(0.01)
                }
            });
            let mut steepness = resize(&self.steepness, size);
            let hillside = resize(&self.hillside, size);
            let rock = noise("rock");
            update(&mut steepness, |cell, steepness| {
                steepness * (1.0 + 0.5 * rock.cells()[cell])
            });
            for _ in 0..if level == 0 { 30 } else { 10 } {
                let flow = Flow::weighted(&heights, Some(&sea), spacing, |cell| {
                    favour(seed, cell as u64)
                });
                approach_balance(&mut heights, &flow, [&steepness, &hillside], &sea);
            }
        }
        heights
    }
}

fn approach_balance(
    heights: &mut Grid2<f32>,
    flow: &Flow,
    [steepness, hillside]: [&Grid2<f32>; 2],
    sea: &Grid2<bool>,
) {
    /// The share of the way to balance that a round goes.
    const PACE: f32 = 0.4;
    /// The share of a smoothed copy that is mixed in, as soil creep.
    const CREEP: f32 = 0.25;
    let drained = flow.drained_cells();
    let square_km = (flow.spacing().area() / 1e6) as f32;
    let mut balanced = heights.clone();
    let ground = balanced.cells_mut();
    for link in flow.links() {
        let area = drained.cells()[link.cell] as f32 * square_km;
        let stream = steepness.cells()[link.cell].max(1e-4) / area.sqrt();
        let hillside = hillside.cells()[link.cell];
        let slope = stream * hillside / (stream * stream + hillside * hillside).sqrt();
        ground[link.cell] = ground[link.receiver] + slope * link.distance;
    }
    let crept = blur(&balanced, 0.7);
    update(heights, |cell, height| {
        let is_held = flow.receiver(cell).is_none() || sea.cells()[cell];
        let wanted = lerp(balanced.cells()[cell], crept.cells()[cell], CREEP);
        if is_held {
            height
        } else {
            lerp(height, wanted, PACE)
        }
    });
}
