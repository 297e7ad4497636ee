//! Weathered sandstone, and what lives on it high up.

use seastack_bake::{Look, SurfacePoint};
use seastack_mesh::glam::{DVec3, Vec3};
use seastack_procgen::{Seed, smoothstep};

use super::{Patterns, gradient, share};

/// In linear RGB: hard beds from the darkest to the palest, soft beds, and what seeps down the face.
const HARD: [[f32; 3]; 3] = [
    [0.25, 0.135, 0.065],
    [0.39, 0.25, 0.125],
    [0.50, 0.38, 0.235],
];
const SOFT: [f32; 3] = [0.20, 0.105, 0.07];
const STAIN: [f32; 3] = [0.29, 0.095, 0.028];

/// Layered rock about a metre high.
#[derive(Clone)]
pub(crate) struct Rock {
    patterns: Patterns,
}

impl Rock {
    pub fn new(seed: Seed) -> Self {
        Self {
            patterns: Patterns::new(seed),
        }
    }

    /// The bare stone of `layer`, pitted and cracked by the weather; even layers are soft.
    pub fn stone(&self, point: &SurfacePoint, layer: usize) -> Look {
        let (look, [middle, fine, salt]) = self.layered(point, layer);
        let pitted = self.pitted(look, point.position, salt + 0.25 * middle);
        self.cracked(pitted, point.position, middle, fine)
    }

    /// The stone of `layer` with no pits or cracks.
    pub fn bedded(&self, point: &SurfacePoint, layer: usize) -> Look {
        self.layered(point, layer).0
    }

    /// The look of `layer`, and three noises that cost less to make with its own than apart.
    fn layered(&self, point: &SurfacePoint, layer: usize) -> (Look, [f32; 3]) {
        let (at, patterns) = (point.position, &self.patterns);
        let [broad, middle, fine, grain, bands, streaks, rust, salt] = patterns.several(
            at,
            [
                (0, [0.3; 3]),
                (1, [0.06; 3]),
                (2, [0.019; 3]),
                (3, [0.0065; 3]),
                (6, [0.6, 0.6, 0.03]),
                (8, [0.035, 0.035, 0.4]),
                (9, [0.26; 3]),
                (10, [0.2, 0.2, 0.1]),
            ],
        );
        let steep = 1.0 - smoothstep(0.5, 0.9, point.normal.z.abs());

        // Thin layers of sand, laid at a slant that differs from bed to bed.
        let slant = f64::from(patterns.draw(4, layer as u64) - 0.5) * 0.5;
        let laid = at
            .with_z(at.z + slant * (at.x + 0.6 * at.y) + f64::from(0.02 * broad + 0.004 * middle));
        let laminae = patterns.stretched(5, laid, DVec3::new(0.3, 0.3, 0.0085)) * steep;
        let cast = patterns.draw(7, layer as u64) - 0.5;

        let paleness = 0.52 + 0.3 * cast + 0.5 * broad + 0.3 * bands + 0.2 * laminae + 0.2 * middle;
        let softness = if layer.is_multiple_of(2) {
            0.6 + 0.6 * middle - 0.5 * broad
        } else {
            0.0
        };
        let relief = 0.005 * middle
            + 0.0017 * (fine - 1.2 * fine.abs())
            + 0.0006 * grain
            + 0.0017 * laminae
            + 0.003 * bands;
        let clean = Look::new(gradient(&HARD, paleness), 0.88)
            .layer(softness, |look| look.with_color(SOFT))
            .shaded(1.0 + 0.3 * grain + 0.22 * fine)
            .raised(relief);

        let runs = streaks + 0.25 * fine;
        let iron = smoothstep(0.08, 0.55, rust + 0.55 * runs + 0.3 * bands);
        let grime = smoothstep(0.1, 0.6, -runs - 0.6 * broad) * steep;
        let stained = clean
            .mix(clean.with_color(STAIN), 0.62 * iron)
            .shaded(1.0 - 0.42 * grime);

        // Stone stays damp where no sun or wind gets in.
        let damp = smoothstep(0.75, 0.2, point.occlusion)
            .max(0.7 * smoothstep(-0.2, -0.8, point.normal.z));
        let soaked = stained.tinted([0.5, 0.45, 0.42]).with_roughness(0.6);
        (stained.mix(soaked, damp), [middle, fine, salt])
    }

    /// Patches of the honeycomb that salt eats into sandstone.
    fn pitted(&self, look: Look, at: DVec3, salt: f32) -> Look {
        let patch = smoothstep(0.24, 0.42, salt);
        look.layer(patch, |look| {
            let cell = self.patterns.cells(11, at, DVec3::new(0.021, 0.021, 0.016));
            let pit = smoothstep(0.06, 0.38, cell.f2 - cell.f1) * (0.4 + 0.6 * share(cell.id));
            look.raised(-0.0055 * pit)
                .shaded(1.08 - 0.62 * pit)
                .occluded(1.0 - 0.5 * pit)
        })
    }

    /// Cracks that run down through the beds, with a small step from one side to the other.
    fn cracked(&self, look: Look, at: DVec3, wander: f32, jitter: f32) -> Look {
        let bent = at + DVec3::new(1.0, 0.7, -0.8) * f64::from(0.022 * wander + 0.007 * jitter);
        let cell = self.patterns.cells(12, bent, DVec3::new(0.19, 0.19, 0.5));
        let (gap, side) = (cell.f2 - cell.f1, share(cell.id) - 0.5);
        let look = look
            .shaded(1.0 + 0.2 * side)
            .raised(0.005 * side * smoothstep(0.0, 0.04, gap));
        look.layer(smoothstep(0.024, 0.004, gap), |look| {
            let open = smoothstep(-0.15, 0.3, self.patterns.noise(13, at, 0.17));
            look.raised(-0.004 * open)
                .shaded(1.0 - 0.8 * open)
                .occluded(1.0 - 0.6 * open)
        })
    }

    /// `stone` with lichen and bird lime on it, in the measure `growth`, from 0 to 1.
    pub fn lived_on(&self, stone: Look, point: &SurfacePoint, growth: f32) -> Look {
        if growth <= 0.0 {
            return stone;
        }
        let (at, patterns) = (point.position, &self.patterns);
        let light = growth * smoothstep(0.45, 0.75, point.occlusion);
        let [colony, flakes, specks, birds, drip] = patterns.several(
            at,
            [
                (14, [0.16; 3]),
                (15, [0.024; 3]),
                (16, [0.008; 3]),
                (17, [0.17, 0.17, 0.3]),
                (18, [0.012, 0.012, 0.13]),
            ],
        );
        let crust = 0.5 * flakes + 0.3 * specks;
        let coat = |color: [f32; 3]| {
            move |look: Look| {
                look.with_color(Vec3::from(color) * (1.0 + crust))
                    .raised(0.0006)
            }
        };
        let lichened = stone
            .layer(
                0.9 * smoothstep(0.5, 0.58, colony + crust + 0.14 * light) * light,
                coat([0.62, 0.27, 0.025]),
            )
            .layer(
                0.8 * smoothstep(0.46, 0.56, crust - colony + 0.16 * light) * light,
                coat([0.27, 0.29, 0.21]),
            );

        // Birds stand on the ledges, and their lime runs down from there.
        let roost = smoothstep(0.2, 0.45, birds) * light;
        lichened.layer(roost, |look| {
            let ledge = smoothstep(0.35, 0.8, point.normal.z);
            let lime = smoothstep(0.16, 0.34, drip + 0.3 * crust + 0.4 * ledge);
            look.mix(look.with_color([0.74, 0.7, 0.6]), 0.92 * lime)
        })
    }
}
