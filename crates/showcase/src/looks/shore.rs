//! What the tide leaves: wet stone, weed, barnacles, shingle and sand.

use seastack_bake::{Look, SurfacePoint};
use seastack_mesh::glam::{DVec3, Vec3};
use seastack_procgen::{Seed, smoothstep};

use super::{Patterns, gradient, share};

/// The stones that a beach gathers, from slate to quartz.
const COBBLES: [[f32; 3]; 6] = [
    [0.075, 0.085, 0.10],
    [0.19, 0.20, 0.22],
    [0.27, 0.15, 0.10],
    [0.40, 0.30, 0.20],
    [0.34, 0.33, 0.31],
    [0.62, 0.58, 0.50],
];
const SAND: [f32; 3] = [0.50, 0.40, 0.26];

/// The looks of a shore with its sea at the height `water`.
pub(crate) struct Shore {
    patterns: Patterns,
    water: f64,
}

impl Shore {
    pub fn new(seed: Seed, water: f64) -> Self {
        Self {
            patterns: Patterns::new(seed),
            water,
        }
    }

    /// `stone` in the bands of the tide. They reach `reach` metres over the water: weed, then
    /// barnacles, then black lichen.
    pub fn tidal(&self, stone: Look, at: DVec3, reach: f32) -> Look {
        let over = (at.z - self.water) as f32 / reach;
        if over > 1.4 {
            return stone;
        }
        let fields = [(0, [0.035, 0.035, 0.08]), (1, [0.011; 3]), (2, [0.25; 3])];
        let [ragged, speckle, surge] = self.patterns.several(at, fields);
        let height = over + 0.22 * ragged + 0.1 * speckle + 0.15 * surge;

        let black = smoothstep(0.42, 0.6, height) * smoothstep(1.05, 0.72, height);
        let weed = Vec3::new(0.045, 0.10, 0.014) * (1.0 + 1.1 * speckle);
        stone
            .layer(0.93 * black, |look| look.with_color([0.022, 0.02, 0.018]))
            .layer(smoothstep(0.62, 0.45, height), |look| {
                look.tinted([0.56, 0.5, 0.45]).with_roughness(0.3)
            })
            .layer(
                smoothstep(0.14, 0.22, height) * smoothstep(0.52, 0.38, height),
                |look| self.barnacles(look, at),
            )
            .layer(
                0.92 * smoothstep(0.25, 0.13, height) * smoothstep(-0.35, -0.1, over),
                |look| {
                    look.with_color(weed)
                        .with_roughness(0.35)
                        .raised(0.002 * speckle)
                },
            )
    }

    fn barnacles(&self, look: Look, at: DVec3) -> Look {
        let cell = self.patterns.cells(3, at, DVec3::splat(0.0095));
        let shell = smoothstep(0.48, 0.3, cell.f1) * smoothstep(0.4, 0.5, share(cell.id));
        look.mix(
            look.with_color([0.4, 0.37, 0.3])
                .with_roughness(0.7)
                .raised(0.002),
            shell,
        )
    }

    /// `stone` as a wave-cut pavement: greyer, and split into slabs.
    pub fn pavement(&self, stone: Look, at: DVec3) -> Look {
        let wander = self.patterns.noise(4, at, 0.07) + 0.3 * self.patterns.noise(5, at, 0.018);
        let slab = self.patterns.tiles(
            6,
            at + DVec3::new(0.02, -0.016, 0.0) * f64::from(wander),
            0.24,
        );
        let crack = smoothstep(0.04, 0.008, slab.f2 - slab.f1);
        let grey = Vec3::splat(stone.color.element_sum() / 3.0);
        stone
            .with_color(stone.color.lerp(grey, 0.4))
            .shaded((0.45 + 0.25 * share(slab.id)) * (1.0 - 0.82 * crack))
            .raised(-0.006 * crack - 0.003 * smoothstep(0.16, 0.0, slab.f2 - slab.f1))
    }

    /// Rippled sand.
    pub fn sand(&self, at: DVec3) -> Look {
        let ripples = self.patterns.stretched(7, at, DVec3::new(0.022, 0.11, 1.0));
        let patches = self.patterns.noise(8, at, 0.2);
        let look = Look::new(SAND, 0.85)
            .shaded(1.0 + 0.3 * ripples + 0.3 * patches)
            .raised(0.002 * ripples);
        look.layer(
            0.8 * smoothstep(0.18, 0.4, 0.25 * ripples - patches),
            |look| look.with_color([0.06, 0.09, 0.03]),
        )
    }

    /// Small stones, packed together with sand between them.
    pub fn shingle(&self, at: DVec3) -> Look {
        let stone = self.patterns.tiles(9, at, 0.019);
        let dome = smoothstep(0.02, 0.4, stone.f2 - stone.f1) * smoothstep(0.75, 0.3, stone.f1);
        let pebble = Look::new(gradient(&COBBLES, share(stone.id)) * 0.7, 0.6);
        let between = Look::new(SAND, 0.9).shaded(0.3).occluded(0.6);
        between.mix(pebble, 4.0 * dome).raised(0.006 * dome)
    }

    /// A worn stone, whose colour depends on its part.
    pub fn cobble(&self, point: &SurfacePoint) -> Look {
        let at = point.position;
        let color = gradient(&COBBLES, self.patterns.draw(10, point.part_index as u64));
        let mottle = self.patterns.noise(11, at, 0.025);
        let speck = self.patterns.noise(12, at, 0.005);
        let vein = smoothstep(
            0.035,
            0.0,
            self.patterns
                .stretched(13, at, DVec3::new(0.06, 0.2, 0.09))
                .abs(),
        );
        let look = Look::new(color, 0.55).shaded(1.0 + 0.45 * mottle + 0.4 * speck);
        look.mix(look.with_color(COBBLES[5]), 0.5 * vein)
            .raised(0.0012 * mottle + 0.0003 * speck)
    }
}
