//! What each rock looks like from arm's length to a few paces: its grain, pits, cracks and lichen.

use std::ops::Range;

use seastack_mesh::glam::{Vec2, Vec3, vec2, vec3};
use seastack_procgen::{CellValue, Noise, Seed, Window, smoothstep};

use crate::rock::Rock;

const SEED: Seed = Seed::new(0x5ea5);

/// One texel of a tile.
#[derive(Clone, Copy)]
pub(super) struct Texel {
    /// Linear, in any unit: only its share of the tile's mean counts.
    pub colour: Vec3,
    /// Metres.
    pub height: f32,
    /// A tilt that is added to that of the heights, rightward and upward.
    pub slope: Vec2,
    pub roughness: f32,
}

/// Some rows of a tile, and noise on them that repeats with it.
pub(super) struct Band {
    size: u32,
    rows: Range<u32>,
    /// What makes edges ragged, in tiles, along x and along y.
    warps: [Vec<f32>; 2],
}

impl Band {
    pub fn new(size: u32, rows: Range<u32>) -> Self {
        let mut band = Self {
            size,
            rows,
            warps: Default::default(),
        };
        band.warps = ["warp x", "warp y"].map(|name| band.clouds(name, [9, 9], 6));
        band
    }

    fn len(&self) -> usize {
        self.size as usize * self.rows.len()
    }

    /// The place of texel `index` in the tile, from 0 to 1.
    fn place(&self, index: usize) -> Vec2 {
        let (x, y) = (
            index as u32 % self.size,
            self.rows.start + index as u32 / self.size,
        );
        vec2(x as f32, y as f32) / self.size as f32
    }

    /// Octaves of gradient noise, of which the first has so many `cells` across the tile.
    fn clouds(&self, name: &str, cells: [u32; 2], octaves: u32) -> Vec<f32> {
        let window = Window::new([self.size, self.rows.len() as u32])
            .step(cells.map(|count| f64::from(count) / f64::from(self.size)))
            .origin([0.37, 0.61])
            .first([0, self.rows.start.into()]);
        let mut values = vec![0.0; self.len()];
        // It fails only if the lengths differ.
        let _ = Noise::tileable(SEED.child(name), cells)
            .octaves(octaves)
            .fill(&window, &mut values);
        values
    }

    /// `noise`, which repeats after `cells`, with each point pushed by up to `warp` tiles.
    fn warped(&self, noise: Noise, cells: [u32; 2], warp: f32) -> Vec<f32> {
        let point = |index: usize| {
            let push = vec2(self.warps[0][index], self.warps[1][index]) * warp;
            let at = (self.place(index) + push).as_dvec2();
            [at.x * f64::from(cells[0]), at.y * f64::from(cells[1])]
        };
        let mut values = vec![0.0; self.len()];
        let _ = noise.fill_points(&Vec::from_iter((0..self.len()).map(point)), &mut values);
        values
    }

    fn cells(&self, name: &str, value: CellValue, cells: [u32; 2], warp: f32) -> Vec<f32> {
        self.warped(
            Noise::tileable_cellular(SEED.child(name), value, cells),
            cells,
            warp,
        )
    }
}

/// How strongly each pattern shows in one rock.
struct Grain {
    /// The cells across the tile of the largest broken faces, along x and y.
    faces: [u32; 2],
    /// The tilt of those, and of two sizes of smaller ones.
    tilts: [f32; 3],
    /// Metres: the height of lumps, of a flake, and of a lamina.
    lumps: f32,
    flakes: f32,
    laminae: f32,
    /// The shares of the tile that have wide pits, small pits, cracks and lichen.
    honeycomb: f32,
    pits: f32,
    cracks: f32,
    lichen: f32,
    /// The contrast of blotches, and of single grains.
    mottle: f32,
    speckle: f32,
    roughness: f32,
}

#[rustfmt::skip]
const fn grain(rock: Rock) -> Grain {
    match rock {
        Rock::Sandstone => Grain {
            faces: [4, 10], tilts: [0.13, 0.09, 0.04], lumps: 0.035, flakes: 0.003, laminae: 0.016,
            honeycomb: 0.3, pits: 0.15, cracks: 0.4, lichen: 0.2, mottle: 0.3, speckle: 0.1,
            roughness: 0.92,
        },
        Rock::Limestone => Grain {
            faces: [6, 8], tilts: [0.2, 0.24, 0.2], lumps: 0.055, flakes: 0.006, laminae: 0.003,
            honeycomb: 0.35, pits: 0.6, cracks: 0.55, lichen: 0.42, mottle: 0.5, speckle: 0.1,
            roughness: 0.88,
        },
        Rock::Chalk => Grain {
            faces: [7, 7], tilts: [0.2, 0.17, 0.09], lumps: 0.03, flakes: 0.003, laminae: 0.0,
            honeycomb: 0.0, pits: 0.0, cracks: 0.25, lichen: 0.0, mottle: 0.2, speckle: 0.02,
            roughness: 0.97,
        },
        Rock::Granite => Grain {
            faces: [3, 3], tilts: [0.05, 0.03, 0.03], lumps: 0.04, flakes: 0.004, laminae: 0.0,
            honeycomb: 0.0, pits: 0.1, cracks: 0.25, lichen: 0.45, mottle: 0.35, speckle: 0.42,
            roughness: 0.82,
        },
        Rock::Basalt => Grain {
            faces: [4, 9], tilts: [0.1, 0.06, 0.04], lumps: 0.014, flakes: 0.003, laminae: 0.003,
            honeycomb: 0.0, pits: 0.35, cracks: 0.45, lichen: 0.28, mottle: 0.5, speckle: 0.14,
            roughness: 0.84,
        },
        Rock::Slate => Grain {
            faces: [4, 9], tilts: [0.24, 0.16, 0.08], lumps: 0.012, flakes: 0.009, laminae: 0.004,
            honeycomb: 0.0, pits: 0.0, cracks: 0.4, lichen: 0.2, mottle: 0.4, speckle: 0.04,
            roughness: 0.68,
        },
    }
}

/// Two further numbers in −1..1 that belong to the cell whose number is `id`.
fn scattered(id: f32) -> Vec2 {
    let spread = vec2(37.7, 91.3) * id;
    2.0 * (spread - spread.floor()) - 1.0
}

/// 1 where `noise` is in its highest `share`, roughly, and 0 elsewhere.
fn patch(noise: f32, share: f32) -> f32 {
    match share > 0.0 {
        true => smoothstep(-0.06, 0.06, noise - 0.7 * (0.5 - share)),
        false => 0.0,
    }
}

pub(super) fn rock(rock: Rock, band: &Band) -> Vec<Texel> {
    let grain = grain(rock);
    let [across, up] = grain.faces;
    let sizes = [(1, 0.035), (3, 0.022), (8, 0.012)];
    let straight = match rock {
        Rock::Slate => 0.3,
        Rock::Sandstone => 0.45,
        _ => 1.0,
    };
    let faces = sizes.map(|(times, warp)| {
        let name = format!("faces {times}");
        band.cells(
            &name,
            CellValue::Id,
            [across * times, up * times],
            warp * straight,
        )
    });
    let lumps = band.clouds("lumps", [7, 8], 7);
    let flakes = band.clouds("flakes", [across + 1, up], 6);
    let beds = [2, 30];
    let laminae = Noise::tileable(SEED.child("laminae"), beds).octaves(4);
    let laminae = band.warped(laminae, beds, 0.008);
    let blotches = band.clouds("blotches", [13, 13], 5);
    let freckles = band.clouds("freckles", [75, 75], 3);
    let hues = band.clouds("hues", [8, 8], 4);
    let where_is =
        ["pitted", "cracked", "lichened", "combed"].map(|name| band.clouds(name, [5, 6], 3));
    let pits = band.cells("pits", CellValue::F1, [85, 95], 0.02);
    let combs = band.cells("combs", CellValue::Border, [30, 42], 0.025);
    let cracks = band.cells("cracks", CellValue::Border, [across, up.min(7)], 0.04);
    let crusts = band.cells("crusts", CellValue::F1, [22, 22], 0.03);
    let crystals = band.cells("crystals", CellValue::Id, [380, 380], 0.0);
    let flints = band.cells("flints", CellValue::F1, [10, 17], 0.06);

    let texel = |at: usize| {
        let mut texel = Texel {
            colour: Vec3::ONE + hues[at] * grain.mottle * vec3(0.35, 0.0, -0.5),
            height: grain.lumps * lumps[at] + grain.laminae * laminae[at],
            slope: Vec2::ZERO,
            roughness: grain.roughness + 0.12 * blotches[at],
        };
        let mut shade = 1.0 + grain.mottle * (blotches[at] + 0.6 * freckles[at]);
        shade += 22.0 * grain.laminae * laminae[at];
        for ((faces, tilt), step) in faces.iter().zip(grain.tilts).zip([0.035, 0.014, 0.006]) {
            texel.slope += scattered(faces[at]) * tilt;
            texel.height += faces[at] * tilt * step;
            shade += faces[at] * tilt * grain.mottle;
        }
        // Thin sheets have flaked off, and left steps with ragged edges.
        let sheets = 7.0 * flakes[at];
        let sheet = sheets.floor();
        texel.height += grain.flakes * (sheet + smoothstep(0.85, 1.0, sheets - sheet));
        shade += 0.15 * grain.mottle * scattered(0.123 * sheet).x;

        let radius = patch(where_is[0][at], grain.pits) * (0.24 + 0.7 * blotches[at]).max(0.0);
        let pit = smoothstep(radius + 0.01, 0.3 * radius, pits[at]) * radius;
        let comb =
            patch(where_is[3][at] - 0.12, grain.honeycomb) * smoothstep(0.06, 0.5, combs[at]);
        let comb = comb * smoothstep(-0.2, 0.15, blotches[at]);
        let gape = 0.018 * patch(where_is[1][at], grain.cracks) * (1.0 + 1.5 * freckles[at]);
        let crack = smoothstep(gape + 1e-4, 0.0, cracks[at]);
        texel.height -= 0.025 * pit + 0.016 * comb + 0.005 * crack;
        shade *= 1.0 - 0.8 * pit - 0.2 * comb - 0.35 * crack;

        let crystal = crystals[at];
        texel.height += grain.speckle * (0.002 * crystal + 0.012 * freckles[at]);
        shade *= 1.0 + grain.speckle * crystal;
        if rock == Rock::Granite {
            // Black mica, and pink feldspar.
            texel.colour *= match scattered(crystal).x {
                ..-0.76 => Vec3::splat(0.25),
                0.45.. => vec3(1.16, 1.0, 0.92),
                _ => Vec3::ONE,
            };
        }
        texel.colour *= shade.max(0.1);

        let extent = patch(where_is[2][at], grain.lichen) * (0.33 + 0.9 * blotches[at]).max(0.0);
        let crust = smoothstep(
            0.0,
            0.06,
            extent - crusts[at] + 0.3 * freckles[at].min(0.2) - 0.06,
        );
        let lichen = match (rock, hues[at]) {
            (Rock::Basalt | Rock::Slate, _) => vec3(2.3, 2.35, 1.9),
            (Rock::Sandstone, _) => vec3(1.0, 1.35, 1.7),
            (_, ..-0.1) => Vec3::splat(0.42),
            _ => vec3(1.38, 1.48, 1.35),
        };
        texel.colour = texel
            .colour
            .lerp(lichen * (1.0 + 0.5 * freckles[at]), 0.65 * crust);
        texel.roughness += (1.0 - texel.roughness) * crust;

        if rock == Rock::Chalk {
            // Three bands to a tile, of lumps that are about a hand across.
            let level = 3.0 * band.place(at).y + 0.16 * lumps[at];
            let from = |(at, thin): (f32, f32)| (level - at).abs() + thin;
            let off_band = [(0.45, 0.0), (1.25, 0.03), (2.5, 0.015)].map(from);
            let off_band = off_band[0].min(off_band[1]).min(off_band[2]);
            let body = 0.46 - flints[at] - 4.0 * off_band
                + 0.45 * blotches[at]
                + 0.25 * freckles[at]
                + 0.6 * where_is[3][at];
            let flint = smoothstep(0.0, 0.07, body);
            texel.colour *= 1.0 - 0.16 * smoothstep(0.12, 0.0, off_band);
            texel.colour = texel
                .colour
                .lerp(vec3(0.17, 0.165, 0.165) * (1.0 + freckles[at]), flint);
            texel.height += 0.012 * smoothstep(-0.15, 0.2, body);
            texel.roughness -= 0.45 * flint;
        }
        texel
    };
    (0..band.len()).map(texel).collect()
}

pub(super) fn turf(band: &Band) -> Vec<Texel> {
    let tussocks = band.clouds("tussocks", [14, 14], 4);
    let dry = band.clouds("dry", [8, 8], 5);
    let ways = band.cells("ways", CellValue::Id, [50, 50], 0.02);
    let blades = [[330, 55], [55, 330]].map(|cells| {
        band.warped(
            Noise::tileable(SEED.child("blades"), cells).octaves(2),
            cells,
            0.02,
        )
    });
    let texel = |at: usize| {
        let blade = blades[usize::from(ways[at] > 0.0)][at];
        let straw = smoothstep(0.0, 0.5, dry[at] + 0.5 * blade);
        let shade = (1.0 + 1.1 * blade + 0.6 * tussocks[at]).max(0.15);
        Texel {
            colour: Vec3::ONE.lerp(vec3(1.7, 1.2, 1.6), straw) * shade,
            height: 0.05 * tussocks[at] + 0.004 * blade,
            slope: Vec2::ZERO,
            roughness: 0.95,
        }
    };
    (0..band.len()).map(texel).collect()
}

pub(super) fn sand(band: &Band) -> Vec<Texel> {
    let swells = band.clouds("swells", [6, 6], 5);
    let patches = band.clouds("patches", [4, 4], 2);
    let grains = band.clouds("grains", [190, 190], 2);
    let crests = [5, 26];
    let ripples = band.warped(Noise::tileable(SEED.child("ripples"), crests), crests, 0.03);
    let pebbles = band.cells("pebbles", CellValue::F1, [44, 44], 0.004);
    let lots = band.cells("pebbles", CellValue::Id, [44, 44], 0.004);
    let texel = |at: usize| {
        let radius = 0.34 * smoothstep(0.72, 1.0, lots[at] - 0.25 * patches[at]);
        let pebble = (radius * radius - pebbles[at] * pebbles[at])
            .max(0.0)
            .sqrt();
        let rippled = smoothstep(-0.25, 0.3, patches[at]);
        Texel {
            colour: Vec3::splat(1.0 + 0.25 * grains[at] - pebble),
            height: 0.04 * swells[at]
                + 0.012 * ripples[at] * rippled
                + 0.0022 * grains[at]
                + 0.05 * pebble,
            slope: Vec2::ZERO,
            roughness: 0.93,
        }
    };
    (0..band.len()).map(texel).collect()
}
