//! The ground beside rivers, which is drawn to the level of their water at every scale. That cuts
//! through whatever the gullies put in a river's way, and fills whatever it would spill into.

use seastack_mesh::glam::Vec2;
use seastack_procgen::smoothstep;

use crate::Pyramid;
use crate::lines::Line;
use crate::patch::{Patch, Rect};

/// How far from its bank a river shapes each level, in that level's cells.
const REACH: f32 = 2.5;
/// A bank rises by this share of a cell's side, and by no more than these metres.
const BANK_SLOPE: f32 = 0.04;
const HIGHEST_BANK: f32 = 1.5;

/// What the rivers near one cell add up to.
#[derive(Clone, Copy)]
pub(crate) struct Channel {
    /// Cells to the nearest bank; below 0 in the river.
    pub gap: f32,
    /// That river's width in metres.
    pub width: f32,
    /// Sums over the rivers in reach, which favour the nearest.
    weight: f32,
    level: f32,
}

impl Channel {
    /// The height of the water.
    pub fn level(&self) -> f32 {
        self.level / self.weight
    }
}

/// The channel at each of `cells`, or `None` if no river is near any.
pub(crate) fn channels(pyramid: &Pyramid, level: u8, cells: Rect) -> Option<Patch<Channel>> {
    const FAR: Channel = Channel {
        gap: REACH,
        width: 0.0,
        weight: 0.0,
        level: 0.0,
    };
    let (scale, side) = (pyramid.layout.scale(level), pyramid.layout.side(level));
    let mut channels = None;
    for (river, knots) in pyramid
        .lines
        .near(level, cells.grow(REACH as i32 + 1), Line::is_river)
    {
        let half_width = (river.width / side / 2.0) as f32;
        let reach = f64::from(half_width + REACH);
        for pair in knots.windows(2) {
            let (from, to) = (pair[0].at / scale - 0.5, pair[1].at / scale - 0.5);
            let near = Rect::around((from.min(to) - reach).into(), (from.max(to) + reach).into());
            let near = near.within(cells);
            if near.is_empty() {
                continue;
            }
            let channels = channels.get_or_insert_with(|| Patch::filled(cells, FAR));
            let along = (to - from).as_vec2();
            let per_length = along / along.length_squared().max(1e-12);
            for y in near.min[1]..near.max[1] {
                for (x, channel) in (near.min[0]..).zip(channels.row_mut(y, near)) {
                    let out = Vec2::new(
                        (f64::from(x) - from.x) as f32,
                        (f64::from(y) - from.y) as f32,
                    );
                    let share = out.dot(per_length).clamp(0.0, 1.0);
                    let gap = (out - along * share).length() - half_width;
                    if gap >= REACH {
                        continue;
                    }
                    if gap < channel.gap {
                        (channel.gap, channel.width) = (gap, river.width as f32);
                    }
                    let nearness = (REACH - gap) / (REACH + half_width) + 1e-3;
                    let weight = (nearness * nearness) * (nearness * nearness);
                    channel.weight += weight;
                    channel.level +=
                        weight * (pair[0].level + (pair[1].level - pair[0].level) * share);
                }
            }
        }
    }
    channels
}

/// Shapes `ground`, and by as much the `smooth` part of it. Both have the same cells.
pub(super) fn settle(
    pyramid: &Pyramid,
    level: u8,
    ground: &mut Patch<f32>,
    smooth: &mut Patch<f32>,
) {
    let Some(channels) = channels(pyramid, level, ground.rect) else {
        return;
    };
    let bank = (BANK_SLOPE * pyramid.layout.side(level) as f32).min(HIGHEST_BANK);
    let scale = pyramid.layout.scale(level);
    let near = ground.rect.cells().zip(&channels.values).enumerate();
    for (at, (cell, channel)) in near.filter(|(_, (_, channel))| channel.gap < REACH) {
        let floor = channel.level() + bank * channel.gap.clamp(0.0, 1.0);
        let nearness = 1.0 - channel.gap.max(0.0) / REACH;
        let mut pull = nearness * nearness;
        if ground.values[at] < floor {
            // A river builds no banks out into the sea or a lake.
            let point = cell.map(|at| (f64::from(at) + 0.5) * scale);
            if let Some(water) = pyramid.world().water_at(point) {
                let shore = 0.1 * (floor - water.level).abs() + 1e-3;
                pull *= smoothstep(0.0, shore, ground.values[at] - water.level);
            }
        }
        let change = pull * (floor - ground.values[at]);
        ground.values[at] += change;
        smooth.values[at] += change;
    }
}
