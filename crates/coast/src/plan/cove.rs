//! The beaches and the sea's bed, and the cove that the path goes down to.

use seastack_mesh::glam::{DVec2, FloatExt};
use seastack_procgen::{Seed, smoothstep};

use super::outline::scale;
use crate::map::{Map, patches, soft_max};

/// Metres to the sea's bed, far out.
pub(crate) const DEEPEST: f64 = 28.0;
/// Metres from the sea to the top of a storm beach.
const BERM: f64 = 2.4;

pub(crate) struct Cove {
    /// Where the valley meets the beach, and the way out to sea.
    pub head: DVec2,
    pub seaward: DVec2,
    /// Metres along the beach to each side.
    pub radius: f64,
}

/// The share of the ground round each node that is land: over a half in a bay.
pub(super) fn shelter(shore: &Map) -> Map {
    let land = Map::from(shore.grid.map(|&distance| f32::from(distance < 0.0)));
    land.blurred(34.0 * scale(shore.square))
}

impl Cove {
    /// The most sheltered shore near the middle that has land behind it and water before it.
    pub(super) fn find(shore: &Map, near: DVec2) -> Option<Self> {
        let (square, scale) = (shore.square, scale(shore.square));
        let (shelter, smooth) = (shelter(shore), shore.blurred(10.0 * scale));
        let on_shore = shore.grid.iter().filter(|it| (0.0..1.0).contains(it.1));
        let scored = on_shore.map(|(node, _)| {
            let head = square.place(node);
            let seaward = smooth.slope(head).normalize_or(DVec2::NEG_Y);
            let room = |metres: f64| (shore.at(head + seaward * metres) / metres).min(0.7);
            let off_middle = head.distance(near) / square.metres().min(512.0);
            let score = shelter.at(head) + 0.6 * (room(30.0 * scale) + room(-50.0 * scale))
                - 0.9 * off_middle
                - smoothstep(70.0 * scale, 10.0, square.within(head));
            let radius = 52.0 * scale;
            let cove = Self {
                head,
                seaward,
                radius,
            };
            (score, cove)
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
    }

    /// 1 on the cove's beach, and 0 away from it.
    pub fn share(&self, at: DVec2) -> f64 {
        smoothstep(1.55, 0.7, at.distance(self.head) / self.radius)
    }

    /// The height of the sand. Waves smooth a shore, so sand fills what is left of each bay.
    pub(super) fn floor(&self, seed: Seed, shore: &Map) -> Map {
        let scale = scale(shore.square);
        let (broad, close) = (shore.blurred(26.0 * scale), shore.blurred(9.0 * scale));
        let cusps = patches(seed, "cusps", 30.0, 2);
        let from_tide = broad.edited(|at, smoothed| {
            let in_cove = close.at(at) + 14.0.lerp(-5.0 - 13.0 * scale, self.share(at));
            (smoothed + 4.0 * scale).min(in_cove) + 3.0 * cusps(at)
        });
        let banks = patches(seed, "banks", 75.0, 3);
        from_tide.blurred(4.0).edited(|at, out| {
            if out < 0.0 {
                return BERM * (1.0 - libm::exp(out / 17.0));
            }
            let shelf = out * (0.085 + 0.0005 * out) * (1.0 + 0.9 * banks(at));
            let depth = shelf + 0.4 * smoothstep(0.0, 8.0, out) + 1.4 * smoothstep(4.0, 30.0, out);
            soft_max(-depth, -DEEPEST - 1.0, 8.0)
        })
    }
}
