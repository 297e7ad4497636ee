//! A colour of its own for each region, far from those of its neighbours.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use seastack_procgen::Stream;
use seastack_terrain::Seed;

use super::{Politics, Rank, Region};
use crate::Painting;

/// The best of this many free colours is taken.
const CANDIDATES: usize = 16;
/// Hues in degrees. Blue is kept for the sea.
const LAND_HUES: Range<f64> = -95.0..165.0;
const SEA_HUES: Range<f64> = 200.0..225.0;
/// How far a location's hue lies from its province's at most, until that hue has no colour left.
const HUE_DRIFT: f64 = 3.0;

/// The hues, saturations and values that a region's colour is drawn from.
type Gamut = [Range<f64>; 3];

/// The hue, saturation and value of the tints of an atlas: rose, terracotta, ochre, straw, olive,
/// verdigris, lavender and plum.
const PIGMENTS: [[f64; 3]; 8] = [
    [350.0, 0.46, 0.88],
    [16.0, 0.6, 0.88],
    [34.0, 0.66, 0.93],
    [50.0, 0.66, 0.92],
    [76.0, 0.58, 0.74],
    [152.0, 0.46, 0.7],
    [262.0, 0.46, 0.9],
    [318.0, 0.44, 0.76],
];

pub(super) fn paint(seed: Seed, politics: &mut Politics) {
    /// Realms face each other across straits too, so each shuns this many that came before it.
    const RIVALS: usize = 5;
    let realm = |_: &Region, draws: &mut Stream| {
        let [hue, saturation, value] = PIGMENTS[draws.below(PIGMENTS.len() as u32) as usize];
        [
            hue..hue + 2.0,
            saturation..saturation + 0.03,
            value..value + 0.03,
        ]
    };
    paint_rank(seed.stream("realms"), &mut politics.realms, RIVALS, realm);

    let province = |region: &Region, _: &mut Stream| match region.is_sea {
        true => [SEA_HUES, 0.4..0.7, 0.65..0.9],
        false => [LAND_HUES, 0.5..0.6, 0.78..0.86],
    };
    let hues = paint_rank(
        seed.stream("provinces"),
        &mut politics.provinces,
        0,
        province,
    );

    let location = |region: &Region, _: &mut Stream| {
        let hue = hues[region.parent as usize - 1];
        [hue - HUE_DRIFT..hue + HUE_DRIFT, 0.38..0.7, 0.62..0.96]
    };
    paint_rank(
        seed.stream("locations"),
        &mut politics.locations,
        0,
        location,
    );
}

/// Gives each painted realm its paint. A realm that had that colour takes the one that is left.
pub(super) fn take_painted(painting: &Painting, politics: &mut Politics) {
    let painted = painting
        .cells()
        .iter()
        .zip(politics.ids.cells())
        .filter(|(colour, _)| **colour > 0);
    let realms = BTreeMap::from_iter(
        painted.map(|(&colour, &id)| (politics.holder(Rank::Realm, id), colour)),
    );
    for (id, colour) in realms.into_iter().filter(|&(id, _)| id > 0) {
        let [_, colour @ ..] = colour.to_be_bytes();
        let old = politics.realms[id as usize - 1].colour;
        politics
            .realms
            .iter_mut()
            .filter(|other| other.colour == colour)
            .for_each(|other| other.colour = old);
        politics.realms[id as usize - 1].colour = colour;
    }
}

/// Returns the hue of each region.
fn paint_rank(
    mut draws: Stream,
    regions: &mut [Region],
    rivals: usize,
    gamut: impl Fn(&Region, &mut Stream) -> Gamut,
) -> Vec<f64> {
    let mut taken = BTreeSet::new();
    let mut hues = Vec::with_capacity(regions.len());
    for at in 0..regions.len() {
        let mut free_colour = || {
            let [hue, saturation, value] = gamut(&regions[at], &mut draws);
            // Where colours run short the gamut widens, in the end to all but the darkest.
            let mut slack = 0.0;
            loop {
                let mut draw = |range: &Range<f64>, slack: f64| {
                    draws.range(range.start - slack..range.end + slack)
                };
                let hue = draw(&hue, 20.0 * slack * slack);
                let [saturation, value] =
                    [&saturation, &value].map(|range| draw(range, slack.min(0.5)).clamp(0.1, 1.0));
                let colour = rgb(hue, saturation, value);
                if !taken.contains(&colour) {
                    return (hue, colour);
                }
                slack = f64::min(1.5 * slack + 0.01, 3.0);
            }
        };
        let neighbours = regions[at]
            .neighbours
            .iter()
            .map(|next| next.id as usize - 1);
        let shunned: Vec<[u8; 3]> = neighbours
            .filter(|&other| other < at)
            .chain(at.saturating_sub(rivals)..at)
            .map(|other| regions[other].colour)
            .collect();
        let contrast = |&(_, colour): &(f64, [u8; 3])| {
            let gap = |other: &[u8; 3]| {
                (0..3)
                    .map(|i| u32::from(colour[i].abs_diff(other[i])).pow(2))
                    .sum::<u32>()
            };
            shunned.iter().map(gap).min()
        };
        let (hue, colour) = (0..CANDIDATES)
            .map(|_| free_colour())
            .max_by_key(contrast)
            .unwrap_or_default();
        taken.insert(colour);
        regions[at].colour = colour;
        hues.push(hue);
    }
    hues
}

fn rgb(hue: f64, saturation: f64, value: f64) -> [u8; 3] {
    [5.0, 3.0, 1.0].map(|sector: f64| {
        let turn = (sector + hue / 60.0).rem_euclid(6.0);
        let shade = turn.min(4.0 - turn).clamp(0.0, 1.0);
        (255.0 * value * (1.0 - saturation * shade)).round() as u8
    })
}
