//! What the turf is like, which its colour and the plants on it both follow.

use seastack_procgen::{Seed, smoothstep};

use crate::map::{Map, patches};

pub(crate) struct Turf {
    /// From 0 where it is lush to 1 where it is parched, and a little beyond.
    pub dryness: Map,
    /// Over 0 where heath has taken it.
    pub heath: Map,
    /// Rise over run.
    pub steepness: Map,
}

impl Turf {
    /// Knolls and brinks dry out, and hollows stay damp. Heath holds the slopes.
    pub(super) fn on(seed: Seed, top: &Map, [from_rock, from_stream]: [&Map; 2]) -> Self {
        let [broad, sward, scrub] = [("broad", 70.0, 2), ("sward", 9.0, 2), ("scrub", 27.0, 3)]
            .map(|(name, metres, octaves)| patches(seed, name, metres, octaves));
        let smooth = top.blurred(9.0);
        let steepness = top.edited(|at, _| top.slope(at).length());
        let is_land = |at| from_rock.at(at) < 8.0;
        let dryness = top.edited(|at, height| match is_land(at) {
            true => {
                0.4 + 0.75 * broad(at)
                    + 0.5 * sward(at)
                    + (0.3 * (height - smooth.at(at))).clamp(-0.35, 0.35)
                    + 0.2 * smoothstep(-35.0, -8.0, from_rock.at(at))
                    - 0.35 * smoothstep(16.0, 2.0, from_stream.at(at))
            }
            false => 0.6,
        });
        let heath = steepness.edited(|at, steepness| match is_land(at) {
            true => scrub(at) + 0.35 * steepness.min(0.6) - 0.24,
            false => -0.3,
        });
        Self {
            dryness,
            heath,
            steepness,
        }
    }
}
