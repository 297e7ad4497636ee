//! What age and a late uplift do to land that the rivers have already shaped.

use seastack_grid::Grid2;

use crate::field::lerp;
use crate::flow::Flow;
use crate::land::Land;
use crate::seam::Seam;

/// Lifts the plateaus. Small streams stay on top, and rivers cut back into them in canyons; one
/// that comes from lower ground keeps its level all the way through.
pub(super) fn raise_plateaus(land: &Land, heights: &mut Grid2<f32>, peak: f64) {
    /// The height of a plateau over that of the highest summit.
    const HEIGHT: f32 = 0.27;
    /// The share of that height which a stream that drains one cell climbs in a cell.
    const CLIMB: f32 = 2.5;
    /// The share of its fall that a stream above a plateau may lose.
    const TILT: f32 = 0.6;
    /// A stream that drains fewer cells than this share of the map cannot keep its level, and silts
    /// up behind the plateau.
    const THROUGH_SHARE: f64 = 5e-4;
    let Some(character) = &land.character else {
        return;
    };
    let height = HEIGHT * peak as f32;
    let flow = Flow::steepest(
        heights,
        Some(&land.crust.map(|&crust| crust <= 0.0)),
        land.spacing,
    );
    let (drained, ground) = (flow.drained_cells(), heights.cells_mut());
    let mut lifts = character.plateaus.map(|share| height * share).into_cells();
    let painted = land.courses.0.iter().map(|link| link[0]);
    painted
        .chain(land.shores.lakes.iter().flatten().copied())
        .for_each(|cell| lifts[cell] = 0.0);
    let through = (THROUGH_SHARE * lifts.len() as f64) as u32;
    for link in flow.links().rev() {
        let fall = (ground[link.cell] - ground[link.receiver]).max(0.0);
        if drained.cells()[link.cell] >= through {
            lifts[link.receiver] = lifts[link.receiver].min(lifts[link.cell] + TILT * fall);
        }
    }
    let side = land.spacing.mean_side() as f32;
    for link in flow.links() {
        let below = if land.crust.cells()[link.receiver] > 0.0 {
            lifts[link.receiver]
        } else {
            0.0
        };
        let climb = CLIMB * height * link.distance
            / side
            / libm::powf(drained.cells()[link.cell] as f32, 0.6);
        lifts[link.cell] = lifts[link.cell].min(below + climb);
    }
    for ((height, lift), &crust) in ground.iter_mut().zip(lifts).zip(land.crust.cells()) {
        *height += if crust > 0.0 { lift } else { 0.0 };
    }
}

/// Rounds the crests of old ranges, and leaves their valleys.
pub(super) fn wear_summits(land: &Land, heights: &mut Grid2<f32>, sea: &Grid2<bool>) {
    /// Cells over which a crest is rounded.
    const RADIUS: f32 = 2.0;
    let Some(character) = &land.character else {
        return;
    };
    let seam = Seam::of(land.spacing);
    let (soft, worn) = (
        seam.blur(heights, RADIUS),
        seam.resample(&character.worn, heights.size()),
    );
    for (cell, height) in heights.cells_mut().iter_mut().enumerate() {
        if !sea.cells()[cell] {
            *height = lerp(
                *height,
                height.min(soft.cells()[cell]),
                0.85 * worn.cells()[cell],
            );
        }
    }
}
