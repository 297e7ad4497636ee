//! Where land meets sea: drowned valleys, the shelf and the deep floor.

use std::ops::RangeInclusive;

use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use super::SHORE_MARGIN;
use crate::cells::{par_cells, span};
use crate::field::{Fractal, lerp, quantile};
use crate::land::{DROWNED_SHARE, Hold, Land, box_dimension, open_sea};
use crate::seam::Seam;

/// Lets stretches of coast sink, so that the sea runs up their valleys. Returns the new sea.
pub(super) fn drown_valleys(seed: Seed, land: &Land, heights: &mut Grid2<f32>) -> Grid2<bool> {
    /// A drawn coast has less room to give.
    const DRAWN_SHARE: f64 = 0.4 * DROWNED_SHARE;
    /// If it gave all of that room, it would be the drawn line again, further inland.
    const MOST_OF_LEEWAY: f64 = 0.25;
    let (size, seam) = (heights.size(), Seam::of(land.spacing));
    let stretches = seam.noise(
        &Fractal::new(seed, 0.2 * span(size), 0.08 * span(size), 0.5),
        size,
        8,
    );
    let cold = (land.character.as_ref()).map(|character| seam.resample(&character.cold, size));
    let reach = 0.02 * span(size) as f32 + 4.0;
    let near_sea = seam.blur(&land.crust.map(|&crust| f32::from(crust <= 0.0)), reach);
    // Rough country sinks further, so that its steep valleys flood too.
    let relief = seam.blur(&land.uplift, reach);
    let softened = seam.blur(heights, 1.0);
    let sinking = par_cells(size, |cell| {
        let stretch = 0.1 + smoothstep(-0.3, 1.2, stretches.cells()[cell]);
        // Ice has deepened the valleys of a cold coast into fjords.
        let stretch = stretch + cold.as_ref().map_or(0.0, |cold| 3.0 * cold.cells()[cell]);
        stretch * relief.cells()[cell] * smoothstep(0.0, 0.5, near_sea.cells()[cell])
    });
    // How far the land must sink for a share of it, or of its free cells, to flood.
    let to_flood = |share: f64, is_only_free: bool| {
        let cells = (0..heights.cells().len()).filter(|&cell| {
            land.crust.cells()[cell] > 0.0
                && !(is_only_free && land.shores.hold(cell) != Hold::Free)
        });
        let floods_at = cells.map(|cell| softened.cells()[cell] / sinking.cells()[cell].max(1e-9));
        quantile(floods_at.collect(), share)
    };
    let amount = match land.shores.sketched_sea {
        Some(_) => to_flood(DRAWN_SHARE, false).min(to_flood(MOST_OF_LEEWAY, true)),
        None => to_flood(DROWNED_SHARE, false),
    };

    let is_low = par_cells(size, |cell| {
        land.crust.cells()[cell] <= 0.0 || softened.cells()[cell] < amount * sinking.cells()[cell]
    });
    let sea = land.shores.sea(&is_low, seam);
    for (cell, height) in heights.cells_mut().iter_mut().enumerate() {
        // Land that stays dry keeps some of its height, and so its valleys.
        let sunk = (*height - amount * sinking.cells()[cell]).max(0.15 * *height);
        *height = if sea.cells()[cell] { 0.0 } else { sunk };
    }
    sea
}

/// Frets a coast that has come out smoother than real ones, or smooths one that is more ragged.
/// Any other is left as it is.
pub(super) fn fit(seed: Seed, land: &Land, heights: &mut Grid2<f32>, sea: &mut Grid2<bool>) {
    /// The dimensions that are left alone, and those that a coast is brought to.
    const REAL: RangeInclusive<f64> = 1.1..=1.4;
    const AIM: RangeInclusive<f64> = 1.14..=1.36;
    /// The cells by which the coast is moved or blurred, in the order in which they are tried.
    const STRENGTHS: [f32; 9] = [0.7, 1.0, 1.4, 2.0, 2.8, 4.0, 5.6, 8.0, 12.0];
    /// A narrower map, one with less land, or one of smaller cells shows no dimension.
    const LEAST_SIDE: u32 = 128;
    const LEAST_LAND: usize = 1000;
    const LEAST_CELL: f64 = 10.0;
    let (size, seam) = (sea.size(), Seam::of(land.spacing));
    let known = if land.shores.has_inland_seas {
        sea.clone()
    } else {
        open_sea(sea)
    };
    let is_measured = size[0].min(size[1]) >= LEAST_SIDE
        && known.cells().iter().filter(|&&is_sea| !is_sea).count() >= LEAST_LAND
        && land.spacing.mean_side() >= LEAST_CELL;
    let Some(dimension) =
        box_dimension(&known).filter(|found| is_measured && !REAL.contains(found))
    else {
        return;
    };

    let inland = seam.signed_distances(&known);
    let frets = seam.noise(&Fractal::new(seed, 14.0, 2.5, 0.75), size, 1);
    let mut best = (f64::MAX, known);
    for strength in STRENGTHS {
        let is_low = if dimension < *REAL.start() {
            par_cells(size, |cell| {
                inland.cells()[cell] + strength * frets.cells()[cell] < 0.0
            })
        } else {
            seam.blur(&inland.map(|cells| cells.clamp(-1.0, 1.0)), strength)
                .map(|&land| land < 0.0)
        };
        let tried = land.shores.sea(&is_low, seam);
        let miss = box_dimension(&tried).map_or(f64::MAX, |found| {
            (found - found.clamp(*AIM.start(), *AIM.end())).abs()
        });
        if miss < best.0 {
            best = (miss, tried);
        }
        if miss == 0.0 {
            break;
        }
    }
    *sea = best.1;
    // New land rises from the shore as the land behind it does.
    let (inland, soft) = (seam.signed_distances(sea), seam.blur(heights, 4.0));
    for (cell, height) in heights.cells_mut().iter_mut().enumerate() {
        if sea.cells()[cell] {
            *height = 0.0;
        } else if *height <= 0.0 {
            let rise = soft.cells()[cell] + 1.0 + 0.3 * frets.cells()[cell].abs();
            *height = SHORE_MARGIN + rise * (0.3 * inland.cells()[cell]).sqrt();
        }
    }
}

/// Gives the sea a shelf, a slope and a deep floor, the deepest cell at `-depth`.
pub(super) fn lay_sea_floor(
    seed: Seed,
    land: &Land,
    heights: &mut Grid2<f32>,
    sea: &Grid2<bool>,
    depth: f64,
) {
    /// The depth of the shelf's edge over that of the deepest sea.
    const SHELF_DEPTH: f32 = 0.11;
    let (size, seam) = (heights.size(), Seam::of(land.spacing));
    let broad = seam.blur(&land.crust, 0.006 * span(size) as f32);
    let [offshore, open] = [3.0, (0.013 * span(size) as f32).max(3.0)]
        .map(|radius| seam.blur(&sea.map(|&is_sea| f32::from(is_sea)), radius));
    let shelves = seam.noise(
        &Fractal::new(
            seed.child("shelves"),
            0.3 * span(size),
            0.1 * span(size),
            0.5,
        ),
        size,
        8,
    );
    let hills = seam.noise(
        &Fractal::new(seed.child("hills"), 0.2 * span(size), 4.0, 0.62),
        size,
        2,
    );
    let canyons = seam.noise(
        &Fractal::new(seed.child("canyons"), 28.0, 5.0, 0.5),
        size,
        2,
    );
    let depths = par_cells(size, |cell| {
        if !sea.cells()[cell] {
            return 0.0;
        }
        let out = -lerp(broad.cells()[cell], land.crust.cells()[cell], 0.2);
        let edge = lerp(0.08, 0.3, smoothstep(-1.2, 1.2, shelves.cells()[cell]));
        let shelf = 0.15 + 0.85 * smoothstep(-0.03, edge, out);
        // The slope falls sharply from the edge of the shelf, and flattens towards its foot.
        // Deltas and narrow bays have a shelf too.
        let room = smoothstep(0.4, 1.0, open.cells()[cell]);
        let fallen = ((out - edge) / 0.45).clamp(0.0, 1.0) * room * room;
        let slope = 1.0 - (1.0 - fallen) * (1.0 - fallen) * (1.0 - fallen);
        let spurs = 0.2 * slope * (1.0 - slope) * canyons.cells()[cell].abs();
        let deep = 0.62
            + 0.25 * smoothstep(edge, edge + 1.4, out)
            + 0.06 * hills.cells()[cell].abs().min(2.5);
        (SHELF_DEPTH * shelf + slope * deep - spurs) * smoothstep(0.1, 1.0, offshore.cells()[cell])
    });
    let deepest = depths.cells().iter().fold(1e-6, |a: f32, &b| a.max(b));
    for (cell, height) in heights.cells_mut().iter_mut().enumerate() {
        if sea.cells()[cell] {
            *height = -(depths.cells()[cell] / deepest * depth as f32).max(SHORE_MARGIN);
        }
    }
}
