//! How many lands there are, and where: plates with an ocean between them.

use seastack_grid::Grid2;
use seastack_procgen::{Seed, Stream, smoothstep};

use super::LandSettings;
use crate::cells::{par_grid, span};
use crate::field::{Fractal, lerp, quantile};
use crate::seam::Seam;

/// Cells across the grid on which the broad shape is sampled.
const SAMPLED_SPAN: f64 = 360.0;
/// The crust between two plates, and at the map's edge.
const OCEAN: f32 = -1.1;

/// How land and sea are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// One land in the ocean, with its islands.
    Continent,
    /// Two to five lands with oceans between them.
    Continents,
    /// Many islands, large and small.
    Archipelago,
    /// Land that runs off the map, round inland seas.
    Inland,
}

/// One land, or one sea of an inland map. Lengths are in sampled cells.
struct Plate {
    middle: [f64; 2],
    radius: f64,
    /// The middles and radii of the lobes that it is made of.
    lobes: Vec<([f64; 2], f64)>,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[
        Self::Continent,
        Self::Continents,
        Self::Archipelago,
        Self::Inland,
    ];

    /// Its name in recipes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Continent => "continent",
            Self::Continents => "continents",
            Self::Archipelago => "archipelago",
            Self::Inland => "inland",
        }
    }

    /// The share of sea that suits it.
    pub fn sea_share(self) -> f64 {
        match self {
            Self::Continent => 0.66,
            Self::Continents => 0.68,
            Self::Archipelago => 0.78,
            Self::Inland => 0.12,
        }
    }

    /// The broad shape of the land, and where a range may add to it, from 0 to 1.
    pub(super) fn masses(self, seed: Seed, settings: &LandSettings) -> (Grid2<f32>, Grid2<f32>) {
        let (size, seam) = (settings.size, Seam::of(settings.spacing));
        let scale = (SAMPLED_SPAN / span(size)).min(1.0);
        let coarse = size.map(|side| (f64::from(side) * scale).ceil() as u32);
        let plates = self.plates(&mut seed.stream("plates"), coarse, settings);
        let usual = 0.5 * span(coarse) / (plates.len() as f64).sqrt();
        let bend = usual.max(0.18 * span(coarse));
        let warp = ["east", "south"]
            .map(|name| Fractal::new(seed.child(name), 1.8 * bend, 0.15 * usual, 0.45));
        let body = Fractal::new(
            seed.child("body"),
            0.95 * usual,
            (0.05 * usual).max(3.0),
            0.62,
        );
        let rims = Fractal::new(seed.child("rim"), 0.7 * usual, 0.08 * usual, 0.6);
        let narrowest = f64::from(coarse[0].min(coarse[1]));

        let samples = par_grid(coarse, |cell| {
            let point = cell.map(f64::from);
            let noise = |noise: &Fractal, point| f64::from(seam.noise_at(noise, coarse[0], point));
            let warped = [0, 1].map(|axis| point[axis] + 0.17 * bend * noise(&warp[axis], point));
            let from = |place: [f64; 2]| length(seam.offset(coarse[0], place, warped));
            let (mut nearest, mut own) = ([f64::MAX; 2], 0);
            for (index, plate) in plates.iter().enumerate() {
                let beyond = from(plate.middle) - 0.9 * plate.radius;
                own = if beyond < nearest[0] { index } else { own };
                nearest = [
                    nearest[0].min(beyond),
                    nearest[1].min(nearest[0].max(beyond)),
                ];
            }
            let height = |plate: &Plate| {
                let lobes = plate
                    .lobes
                    .iter()
                    .map(|&(middle, radius)| from(middle) / radius);
                let out = lobes.fold(f64::MAX, f64::min);
                1.3 - 2.6 * out * out / (1.0 + out * out)
            };
            let (grain, reach) = (
                0.27 * noise(&body, warped),
                1.0 + 0.4 * noise(&rims, point).clamp(-1.7, 2.0),
            );
            let mut edge = point[1].min(f64::from(coarse[1] - 1) - point[1]);
            if !seam.is_joined {
                edge = edge.min(point[0]).min(f64::from(coarse[0] - 1) - point[0]);
            }
            let from_edge = smoothstep(
                0.0,
                (reach * (0.16 * narrowest).min(0.6 * usual)) as f32,
                edge as f32,
            );
            if self == Self::Inland {
                let basin = plates.iter().map(height).fold(f64::MIN, f64::max);
                return (
                    own,
                    (grain - 0.7 * basin) as f32 + 0.5 * (1.0 - from_edge),
                    1.0,
                );
            }
            let between = ((nearest[1] - nearest[0]) / (reach * usual)).min(1.0) as f32;
            let room = from_edge * smoothstep(0.04, 0.55, between);
            (own, (0.7 * height(&plates[own]) + grain) as f32, room)
        });

        // Each plate keeps about its share of the land, however little that is.
        let mut of_plates = vec![Vec::new(); plates.len()];
        for &(plate, mass, room) in samples.cells() {
            of_plates[plate].push(lerp(OCEAN, mass, room));
        }
        let shore = |masses| {
            if self == Self::Inland {
                0.0
            } else {
                quantile(masses, settings.sea_share.max(0.5))
            }
        };
        let evenness = if self == Self::Archipelago { 0.4 } else { 0.85 };
        let shores = Vec::from_iter(of_plates.into_iter().map(shore));
        let masses =
            samples.map(|&(plate, mass, room)| lerp(OCEAN, mass - evenness * shores[plate], room));
        let lift = if self == Self::Continent { 1.0 } else { 0.7 };
        (
            seam.resample(&masses, size),
            seam.resample(&samples.map(|sample| lift * sample.2), size),
        )
    }

    fn plates(self, draws: &mut Stream, size: [u32; 2], settings: &LandSettings) -> Vec<Plate> {
        /// Places tried for each plate. The one farthest from the others wins.
        const CANDIDATES: usize = 4;
        /// An island's plate is at least this many of the map's cells across.
        const LEAST_PLATE: f64 = 26.0;
        let seam = Seam::of(settings.spacing);
        let (count, sizes) = match self {
            Self::Continent => (1, 1.0..1.1),
            Self::Continents => (
                2 + u32::from(settings.sea_share > 0.3) + draws.below(3),
                0.7..1.3,
            ),
            Self::Archipelago => (30 + draws.below(25), 0.8..1.2),
            Self::Inland => (1 + draws.below(3), 0.5..1.0),
        };
        let fitting = span(settings.size) / LEAST_PLATE;
        let count = count.min((fitting * fitting).max(3.0) as u32);
        let usual = 0.5 * span(size) / f64::from(count).sqrt();
        let extent = size.map(f64::from);
        let inset = [0, 1].map(|axis| match axis {
            0 if seam.is_joined => 0.0,
            _ => (0.75 * usual).min(0.45 * extent[axis]),
        });

        let mut plates: Vec<Plate> = Vec::new();
        for rank in 0..count {
            let clearance = |place: &[f64; 2]| {
                let gap = |plate: &Plate| {
                    length(seam.offset(size[0], plate.middle, *place)) - plate.radius
                };
                plates.iter().map(gap).fold(f64::MAX, f64::min)
            };
            let places = [(); CANDIDATES]
                .map(|()| [0, 1].map(|axis| draws.range(inset[axis]..extent[axis] - inset[axis])));
            let middle = places
                .into_iter()
                .max_by(|a, b| clearance(a).total_cmp(&clearance(b)))
                .unwrap_or_default();
            // An archipelago has a few great islands and many small ones.
            let stature = if self == Self::Archipelago {
                3.2 / f64::from(rank + 1).sqrt()
            } else {
                1.0
            };
            let radius = usual * stature * draws.range(sizes.clone());
            // Each lobe buds from an earlier one, which makes peninsulas, gulfs and waists.
            let mut lobes = vec![(middle, radius * draws.range(0.35..0.55))];
            for _ in 0..4 + draws.below(4) {
                let (from, width) = lobes[draws.below(lobes.len() as u32) as usize];
                let (way, own) = (draws.on_circle(), radius * draws.range(0.22..0.5));
                let place = [0, 1].map(|axis| {
                    let at = from[axis] + 0.8 * (width + own) * way[axis];
                    let margin = inset[axis].min(own);
                    if inset[axis] > 0.0 {
                        at.clamp(margin, extent[axis] - margin)
                    } else {
                        at
                    }
                });
                lobes.push((place, own));
            }
            plates.push(Plate {
                middle,
                radius,
                lobes,
            });
        }
        plates
    }
}

fn length([east, south]: [f64; 2]) -> f64 {
    (east * east + south * south).sqrt()
}

/// The cells of `is_low` that are sea: its largest body, and any other that is large or reaches
/// the map's edge.
pub(super) fn seas(is_low: &Grid2<bool>, seam: Seam) -> Grid2<bool> {
    /// The least share of the map that an inland sea covers.
    const LEAST_SHARE: f64 = 0.004;
    let mut bodies = seam.bodies(is_low);
    bodies.pop();
    let mut sea = is_low.clone();
    for body in bodies {
        if (body.len() as f64) < LEAST_SHARE * is_low.cells().len() as f64
            && !body
                .iter()
                .any(|&cell| seam.is_on_edge(is_low.size(), cell))
        {
            body.into_iter()
                .for_each(|cell| sea.cells_mut()[cell] = false);
        }
    }
    sea
}
