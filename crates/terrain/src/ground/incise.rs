//! Streams cutting the valleys of one level.
//!
//! Each round takes one implicit step of stream power from the uncut ground, along the drainage
//! that the last round left. So valleys compete and branch, but grow no deeper with more rounds.
//! What they remove is given back to the ridges between them, which keeps the mean height.

use seastack_grid::Grid2;
use seastack_procgen::smoothstep;

use super::level::Level;
use super::raster::{headroom, slopes, update};
use crate::cells::par_cells;
use crate::field::{blur, lerp};
use crate::flow::Flow;

/// A stream that drains more cells than this belongs to a coarser level, and cuts no harder.
const GREATEST_STREAM: f32 = 150.0;

/// Cuts the valleys, and returns the metres that were taken from each cell.
pub(super) fn cut_valleys(level: &mut Level) -> Grid2<f32> {
    /// The rounds on a level that has valleys of its own, and on a finer one.
    const ROUNDS: [u32; 2] = [8, 3];
    /// The share of the way to a round's result that the ground goes.
    const PACE: f32 = 0.6;
    /// The share of a smoothed copy that is mixed into the change, which hides the grid.
    const SOFTENING: f32 = 0.5;
    /// The share of the bumps that is left on soil.
    const BUMPS_LEFT: f32 = 0.25;
    /// The cells over which the mean height is kept, and the share of a loss that a round returns.
    const MEAN_RADIUS: f32 = 3.0;
    const RETURNED: f32 = 0.8;
    let rounds = ROUNDS[usize::from(level.dissection() < 0.2)];
    let steepness = blur(&slopes(&level.heights, level.spacing), 2.0);
    let (bumps, reaches) = (bumps(level, &steepness), reaches(level, &steepness));
    let (headroom, given) = (headroom(&level.heights), level.heights.cells());

    let mut heights = par_cells(level.size, |cell| given[cell] + bumps.cells()[cell]);
    let mut lift = Grid2::filled(level.size, 0.0f32);
    for round in 0..rounds {
        let flow = level.wandering_flow(&heights);
        let drained = level.drained(&flow);
        // Once they have steered the streams, the bumps fade from all but bare rock.
        let fading = lerp(
            1.0,
            BUMPS_LEFT,
            smoothstep(0.0, 0.7, round as f32 / rounds as f32),
        );
        let mut cut = par_cells(level.size, |cell| {
            let on_ridge = level.freedom(cell) / (1.0 + drained.cells()[cell] / GREATEST_STREAM);
            let kept = lerp(fading, 1.0, bareness(level, &steepness, cell));
            given[cell] + kept * bumps.cells()[cell] + on_ridge * lift.cells()[cell]
        });
        level.follow_at_edges(&mut cut, &heights);
        step(level, &flow, &drained, [&reaches, &steepness], &mut cut);
        drop((flow, drained));

        update(&mut cut, |cell, height| height - given[cell]);
        let softened = blur(&cut, 0.7);
        let share = if round == 0 { 1.0 } else { PACE };
        update(&mut heights, |cell, height| {
            let change = lerp(cut.cells()[cell], softened.cells()[cell], SOFTENING);
            let is_held = level.outlets.cells()[cell];
            lerp(
                height,
                given[cell] + if is_held { 0.0 } else { change },
                share,
            )
        });
        drop(cut);
        let lost = blur(&softened, MEAN_RADIUS);
        update(&mut lift, |cell, lift| {
            (lift - RETURNED * lost.cells()[cell])
                .min(headroom.cells()[cell])
                .max(0.0)
        });
    }

    update(&mut lift, |cell, lift| {
        (given[cell] + lift - heights.cells()[cell]).max(0.0) * level.freedom(cell)
    });
    level.count_passes(rounds);
    level.take(heights);
    lift
}

/// 0 under soil, and 1 where the ground is too steep or hard to hold any.
#[inline]
fn bareness(level: &Level, steepness: &Grid2<f32>, cell: usize) -> f32 {
    smoothstep(
        0.7,
        1.3,
        steepness.cells()[cell] * (0.6 + 0.8 * level.hardness(cell)),
    )
}

/// Metres of bumps for new streams to find, and of crags.
fn bumps(level: &Level, steepness: &Grid2<f32>) -> Grid2<f32> {
    /// Their height over the fall across a cell: on a fine level, on one with valleys, and on rock.
    const ON_SLOPES: [f32; 2] = [0.12, 0.45];
    const CRAGS: f32 = 0.3;
    /// Their height on level ground, over the side of a cell.
    const ON_FLATS: f32 = 0.015;
    let (dissection, strength) = (level.dissection(), level.source.settings.strength as f32);
    let mut bumps = level.noise("bumps", 7.0, 2);
    let patches = level.noise("patches", 40.0, 2);
    update(&mut bumps, |cell, bump| {
        let unburied = 1.0 - 0.8 * smoothstep(0.0, 0.15 * level.side, level.sediment.cells()[cell]);
        let ratio =
            lerp(ON_SLOPES[0], ON_SLOPES[1], dissection) + CRAGS * bareness(level, steepness, cell);
        let on_slope =
            ratio * steepness.cells()[cell].min(1.5) * (1.0 + 0.9 * patches.cells()[cell]);
        let share = level.freedom(cell) * level.vigour(cell) * strength.min(1.0);
        bump * level.side * (ON_FLATS + on_slope * unburied) * share
    });
    bumps
}

/// How many cells upstream a fall is carried by a stream of unit power.
fn reaches(level: &Level, steepness: &Grid2<f32>) -> Grid2<f32> {
    const USUAL: f32 = 0.31;
    /// Some slopes are all gullies and others have none. This is the spread of that.
    const PATCHINESS: f32 = 1.5;
    /// Below this slope, turf holds most of the ground.
    const TURFED: f32 = 0.25;
    let strength = level.source.settings.strength as f32;
    let mut reaches = level.noise("rock", 45.0, 2);
    update(&mut reaches, |cell, rock| {
        let softness = (1.9 - 1.8 * level.hardness(cell)) * (1.0 + PATCHINESS * rock).max(0.1);
        let exposed = lerp(0.5, 1.0, smoothstep(0.0, TURFED, steepness.cells()[cell]));
        // Gullies show more than bumps do, so ground that was surveyed smooth gets fewer still.
        let vigour = level.vigour(cell) * level.vigour(cell).min(1.0).sqrt();
        USUAL * strength * softness * exposed * level.freedom(cell) * vigour
    });
    reaches
}

/// Cuts `heights` along `flow`, and lays the sides of each valley back to a slope that stands.
fn step(
    level: &Level,
    flow: &Flow,
    drained: &Grid2<f32>,
    [reaches, steepness]: [&Grid2<f32>; 2],
    heights: &mut Grid2<f32>,
) {
    /// A channel starts where a square of this share of the gullies' spacing drains.
    const HEAD: f32 = 0.3;
    /// The power of the rills that steep ground has above that.
    const RILLS: f32 = 0.12;
    /// A new valley's sides are steeper than the ground was by this share, up to this slope.
    const STEEPENING: f32 = 0.33;
    const REPOSE: f32 = 0.75;
    /// On level ground a side climbs this share of the cut in a cell, up to this slope. A gentler
    /// one would fan out over a plateau in rays.
    const BANK_SHARE: f32 = 0.3;
    const BANK: f32 = 0.2;
    let (heights, given) = (heights.cells_mut(), level.heights.cells());
    let sea = level.source.settings.sea_level.unwrap_or(f32::MIN);
    for link in flow.links().rev() {
        let excess = heights[link.receiver] - heights[link.cell];
        if excess > 0.0 {
            heights[link.receiver] -= excess * level.freedom(link.receiver);
        }
    }
    let head = (HEAD * level.source.settings.gully_spacing as f32 / level.side).max(1.0);
    let (greatest, keenness) = (GREATEST_STREAM.sqrt(), lerp(0.5, 1.0, level.dissection()));
    for link in flow.links() {
        let cell = link.cell;
        let mut below = heights[link.receiver];
        if level.outlets.cells()[link.receiver] && given[cell] > sea {
            below = below.max(sea);
        }
        let (root, slope) = (drained.cells()[cell].sqrt(), steepness.cells()[cell]);
        let rills = RILLS * smoothstep(0.3, 0.9, slope) * (root - 1.0).min(greatest);
        let power = (keenness * ((root - head) / head.sqrt()).min(greatest)).max(rills);
        let repose = REPOSE * (0.6 + 0.8 * level.hardness(cell));
        let wall = (slope * (1.0 + STEEPENING * level.vigour(cell).max(0.5)) + 0.03)
            .min(repose)
            .max(1.12 * slope);
        let reach = reaches.cells()[cell] * power.max(0.0) * level.side;
        let rise = (heights[cell] - below) * link.distance / (link.distance + reach);
        let bank = (BANK_SHARE * (given[link.receiver] - below)).clamp(0.0, BANK * link.distance);
        let banked = (given[cell] - given[link.receiver] + bank).min(repose * link.distance);
        let standing = (wall * link.distance)
            .max(banked)
            .max(given[cell] - given[link.receiver]);
        heights[cell] = lerp(
            heights[cell],
            below + rise.clamp(0.0, standing),
            level.freedom(cell),
        );
    }
}
