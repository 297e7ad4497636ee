//! Piers and a roof, with ways through from front to back.

use seastack_mesh::glam::{DVec2, DVec3, dvec2, dvec3};
use seastack_procgen::smoothstep;

use super::Opening;
use super::lump::{Lump, Mason};
use super::mass::Mass;

/// The share of the arch's depth that the rib round an opening has.
const RIB_DEPTH: f64 = 0.56;

/// The ways through an arch, and the ribs that stand round them whatever else falls.
#[derive(Default)]
pub(super) struct Vaults {
    pub openings: Vec<Opening>,
    hollows: Vec<Lump>,
    ribs: Vec<Lump>,
    /// The metres by which an opening widens for the square of a metre from the middle.
    flare: f64,
    /// About the most metres by which an opening may come out larger than it was asked for.
    leeway: f64,
    /// The metres through the thinnest rib.
    pub thinnest: f64,
    /// The least and the greatest x of any hollow, and its greatest z.
    pub extent: [f64; 3],
}

impl Vaults {
    /// The share of `relief` that may be taken at `point`: less in the core of a rib, and beside an
    /// opening of a stated size.
    #[inline]
    pub fn play(&self, point: DVec3, relief: f64) -> f64 {
        if self.hollows.is_empty() {
            return 1.0;
        }
        let apart = Lump::nearest(&self.hollows, point);
        let from_core = dvec2(apart - 0.58 * self.thinnest, point.y).length();
        let spared = (0.9 * from_core).max(0.1 * self.thinnest);
        let beside = match self.leeway < self.thinnest {
            true => 0.3 * self.leeway + 0.7 * apart.max(0.0),
            false => relief,
        };
        (spared.min(beside) / relief).min(1.0)
    }

    /// The distance from an arch whose piers are `mass`, with `allowance` metres more all round but
    /// in its openings.
    #[inline]
    pub fn distance(&self, point: DVec3, mass: &Mass, allowance: f64) -> f64 {
        let (piers, swell) = mass.distance_and_swell(point);
        // From -1 to 1, so that it never breaks a rib or narrows an opening.
        let bend = swell / (swell.abs() + 0.2 * self.thinnest);
        let nearest = |lumps: &[Lump]| Lump::nearest(lumps, point);
        let widening = (self.flare * point.y * point.y).min(0.45 * self.leeway);
        let hollow = nearest(&self.hollows) - widening - 0.12 * (1.0 - bend) * self.leeway;
        let ribs = nearest(&self.ribs) + 0.25 * (bend - 0.4) * self.thinnest;
        ((piers + swell).min(ribs) - allowance).max(-hollow)
    }
}

/// An arch with `count` openings that are `clear` wide and high, or as the mason likes. Each keeps
/// up to `margin` metres more from the rock.
pub(super) fn arch(
    mason: &mut Mason,
    size: DVec3,
    count: u32,
    clear: Option<DVec2>,
    margin: f64,
) -> (Mass, Vaults) {
    let (stream, spans) = (&mut mason.stream, f64::from(count));
    let drawn = dvec2(
        stream.range(0.15..0.26) / spans.sqrt(),
        stream.range(0.28..0.42),
    );
    let leeway = clear.map_or(f64::MAX, |clear| 0.2 * clear.min_element());
    let clear = clear.unwrap_or(drawn * dvec2(size.x, size.z));
    let (spare, headroom) = (size.x - spans * clear.x, size.z - clear.y);
    let margin = margin
        .min(0.12 * spare / (spans + 1.0))
        .min(0.15 * headroom);
    // How far each wall spreads towards the ground, and the vault rises over the clear height.
    let spread = (0.12 * clear.y)
        .min(0.4 * leeway)
        .min(0.13 * spare / spans - 0.5 * margin);
    let rise = (0.4 * clear.x)
        .min(1.1 * leeway)
        .min(stream.range(0.22..0.36) * headroom)
        + margin;
    let (foot, crown) = (clear.x + 2.0 * (spread + margin), clear.y + rise);

    let mut piers = Vec::from_iter((0..=count).map(|_| stream.range(0.8..1.1)));
    let landward = if stream.chance(0.5) {
        0
    } else {
        count as usize
    };
    piers[landward] *= stream.range(1.1..1.9);
    // Thin piers have nothing to spare for each other.
    let unevenness = smoothstep(0.035, 0.08, spare / (spans + 1.0) / size.max_element());
    (piers.iter_mut()).for_each(|pier| *pier = 1.0 + (*pier - 1.0) * unevenness);
    let to_metres = (size.x - spans * foot) / piers.iter().sum::<f64>();
    piers.iter_mut().for_each(|pier| *pier *= to_metres);
    let roof = (size.z - crown) * stream.range(0.6..0.85);
    let thinnest = piers
        .iter()
        .fold(roof, |least, pier| least.min(0.62 * pier));

    let mut vaults = Vaults {
        thinnest: thinnest.min(RIB_DEPTH * size.y),
        leeway: thinnest.min(RIB_DEPTH * size.y).min(leeway),
        flare: 1.2 * thinnest.min(size.y).min(leeway) / (size.y * size.y),
        extent: [
            piers[0] - size.x / 2.0,
            size.x / 2.0 - piers[count as usize],
            crown,
        ],
        ..Vaults::default()
    };
    let (mut lumps, mut left) = (Vec::new(), -size.x / 2.0);
    for (index, &pier) in piers.iter().enumerate() {
        let is_landward = index == landward;
        let stream = &mut mason.stream;
        let height = match is_landward {
            true => size.z,
            false => stream.range(0.5..0.95) * (crown + roof),
        };
        let depth = if is_landward {
            0.5
        } else {
            stream.range(0.36..0.5)
        };
        let half = dvec2(0.62 * pier, depth * size.y);
        let inward = 0.2 * pier * (1.0 - 2.0 * index as f64 / spans);
        let (centre, taper) = (left + pier / 2.0 + inward, stream.range(0.18..0.38));
        lumps.push(mason.tower(dvec2(centre, 0.0), half, height, taper));
        for _ in 0..2 {
            let stream = &mut mason.stream;
            let (way, low) = (
                DVec2::from(stream.on_circle()),
                stream.range(0.12..0.45) * height,
            );
            let foot = dvec2(centre, 0.0) + way * half * 0.5;
            lumps.push(mason.tower(foot, half * 0.58, low, 0.4));
        }
        left += pier;
        let Some(&next) = piers.get(index + 1) else {
            break;
        };
        let opening = Opening {
            x: left + foot / 2.0,
            width: clear.x,
            height: clear.y,
        };
        let (mut hollow, mut rib) = (Lump::default(), Lump::default());
        let mut side = |normal: DVec3, through: DVec3, thickness: f64| {
            hollow.cut(normal, through);
            rib.cut(normal, through + normal.normalize() * thickness);
        };
        for (way, pier) in [(-1.0, pier), (1.0, next)] {
            let corner = dvec3(opening.x + way * clear.x / 2.0, 0.0, clear.y);
            let wall = dvec3(way * clear.y, 0.0, spread * mason.stream.range(0.4..1.0));
            let steep = mason.stream.range(0.5..1.0);
            let haunch = dvec3(way, 0.0, steep);
            side(wall, corner + wall.normalize() * margin, 0.62 * pier);
            side(
                haunch,
                corner + haunch.normalize() * margin,
                (0.75 * pier).max(roof),
            );
            let (aside, up) = (mason.stream.range(0.2..0.7), mason.stream.range(0.25..0.55));
            let shoulder = dvec3(way * up, 0.0, 1.0).normalize();
            let through = dvec3(opening.x + way * aside * clear.x / 2.0, 0.0, crown);
            let clears = (corner - through).dot(shoulder) + margin;
            side(shoulder, through + shoulder * clears.max(0.0), roof);
        }
        side(DVec3::Z, dvec3(opening.x, 0.0, crown), roof);
        for way in [-1.0, 1.0] {
            let lean = 0.12 * size.y / size.z;
            let through = dvec3(0.0, way * RIB_DEPTH * size.y / 2.0, crown + roof);
            rib.cut(dvec3(0.0, way, lean), through);
        }
        rib.cut(DVec3::NEG_X, DVec3::X * (left - 0.8 * pier));
        rib.cut(DVec3::X, DVec3::X * (left + foot + 0.8 * next));
        vaults.openings.push(opening);
        vaults.hollows.push(hollow);
        vaults.ribs.push(rib);
        left += foot;
    }
    // A ridge runs down from the landward pier, over the roof.
    let way = if landward == 0 { -1.0 } else { 1.0 };
    let half = dvec2(mason.stream.range(0.3..0.42) * size.x, 0.38 * size.y);
    let centre = dvec2(way * (0.46 * size.x - half.x), 0.0);
    lumps.push(mason.tower(centre, half, (crown + roof).midpoint(size.z), 0.2));
    (Mass::new(mason, size, lumps, 0.0), vaults)
}
