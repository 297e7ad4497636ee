//! The colours of each climate, in linear RGB.

use seastack_geology::Rock;
use seastack_mesh::glam::{Vec3, vec3};

use crate::plan::Plan;
use crate::recipe::Climate;

#[derive(Clone, Copy)]
pub(crate) struct Palette {
    /// Turf where it is damp and where it is parched, and the scrub on it.
    pub lush: Vec3,
    pub parched: Vec3,
    pub heath: Vec3,
    /// The earth under the turf, and where feet have worn it.
    pub soil: Vec3,
    pub path: Vec3,
    /// Weathered rock, and the sand that it gives.
    pub stone: Vec3,
    pub sand: Vec3,
    pub weed: Vec3,
    /// The open sea, and the metres of it that hide most of the bed.
    pub sea: Vec3,
    pub clearness: f32,
}

impl Palette {
    pub fn of(plan: &Plan) -> Self {
        let [_, usual, pale] = plan.geology.palette.hard.map(Vec3::from);
        let (lush, parched, heath, shell, sea, clearness) = match plan.climate {
            Climate::Northern => (
                vec3(0.07, 0.115, 0.03),
                vec3(0.17, 0.15, 0.06),
                vec3(0.062, 0.05, 0.032),
                vec3(0.46, 0.42, 0.33),
                vec3(0.008, 0.085, 0.125),
                5.0,
            ),
            Climate::Dry => (
                vec3(0.15, 0.15, 0.055),
                vec3(0.36, 0.275, 0.14),
                vec3(0.085, 0.095, 0.045),
                vec3(0.62, 0.53, 0.38),
                vec3(0.002, 0.18, 0.42),
                11.0,
            ),
            Climate::Tropical => (
                vec3(0.058, 0.118, 0.022),
                vec3(0.15, 0.19, 0.045),
                vec3(0.03, 0.075, 0.018),
                vec3(0.62, 0.55, 0.4),
                vec3(0.003, 0.22, 0.42),
                13.0,
            ),
            _ => (
                vec3(0.068, 0.112, 0.026),
                vec3(0.175, 0.165, 0.06),
                vec3(0.048, 0.058, 0.024),
                vec3(0.53, 0.44, 0.29),
                vec3(0.003, 0.14, 0.28),
                8.0,
            ),
        };
        // Shell makes most of a beach, except under basalt.
        let ground_down = match plan.geology.rock {
            Rock::Basalt => 0.72,
            Rock::Chalk => 0.12,
            _ => 0.3,
        };
        let soil = vec3(0.15, 0.1, 0.058).lerp(parched, 0.2);
        Self {
            lush,
            parched,
            heath,
            soil,
            path: vec3(0.27, 0.195, 0.12).lerp(pale, 0.3).lerp(parched, 0.15),
            stone: usual.midpoint(pale),
            sand: shell.lerp(pale, ground_down),
            weed: vec3(0.05, 0.062, 0.022),
            sea,
            clearness,
        }
    }

    /// The share of each colour that is left on a bed `depth` metres down. An engine's water only
    /// blends, so the turquoise of the shallows is in the bed.
    pub fn sunk(&self, depth: f32) -> Vec3 {
        let lost = vec3(3.0, 0.25, 0.85) * (depth.max(0.0) / self.clearness);
        (1.0 + lost + 0.5 * lost * lost).recip()
    }
}
