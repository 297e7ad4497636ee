//! Boulders and stacks, before any block has fallen.

use seastack_mesh::Bounds;
use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles, dvec2, dvec3};
use seastack_procgen::{Seed, noise3};

use super::lump::{Lump, Mason};

/// No single boulder is longer than about this many metres. A larger rock is a crag of several.
const LARGEST_BOULDER: f64 = 4.5;

/// Lumps that swell and sway together.
pub(super) struct Mass {
    lumps: Vec<Lump>,
    size: DVec3,
    /// The metres by which its top leans, and its middle.
    sway: [DVec2; 2],
    swell: Seed,
    /// From the piece to the lumps: times the first, plus the second.
    fit: [DVec3; 2],
}

impl Mass {
    pub fn new(mason: &mut Mason, size: DVec3, lumps: Vec<Lump>, sway: f64) -> Self {
        let stream = &mut mason.stream;
        Self {
            lumps,
            size,
            sway: [(); 2].map(|()| DVec2::from(stream.in_circle()) * sway * size.xy()),
            swell: Seed::new(stream.next_u64()),
            fit: [DVec3::ONE, DVec3::ZERO],
        }
    }

    pub fn boulder(mason: &mut Mason, size: DVec3) -> Self {
        let others = (1.6 * libm::log2(size.max_element() / LARGEST_BOULDER)).clamp(0.0, 6.0);
        let others = others.ceil() as u32;
        let share = if others == 0 { 0.5 } else { 0.36 };
        let aside = DVec2::from(mason.stream.in_circle()) * (0.5 - share) * size.xy();
        let half = (size.xy() * share).extend(0.66 * size.z);
        let mut lumps = vec![mason.block(aside.extend(0.34 * size.z), half)];
        lumps.extend(around(mason, others, |mason, way| {
            let (share, up) = (mason.stream.range(0.18..0.3), mason.stream.range(0.3..0.8));
            let centre = (way * (0.5 - share) * size.xy()).extend(0.2 * up * size.z);
            mason.block(centre, (size.xy() * share).extend(0.8 * up * size.z))
        }));
        Self::new(mason, size, lumps, 0.05)
    }

    pub fn stack(mason: &mut Mason, size: DVec3) -> Self {
        let (share, taper) = (mason.stream.range(0.3..0.38), mason.stream.range(0.15..0.5));
        let aside = DVec2::from(mason.stream.in_circle()) * (0.45 - share) * size.xy();
        let mut lumps = vec![mason.tower(aside, size.xy() * share, size.z, taper)];
        let buttresses = 1 + mason.stream.below(3);
        lumps.extend(around(mason, buttresses, |mason, way| {
            let (share, up) = (mason.stream.range(0.2..0.28), mason.stream.range(0.3..0.8));
            let centre = way * (0.52 - share) * size.xy();
            mason.tower(centre, size.xy() * share, up * size.z, 0.35)
        }));
        lumps.extend(around(mason, 4, |mason, way| {
            let (share, up) = (
                mason.stream.range(0.18..0.26),
                mason.stream.range(0.08..0.22),
            );
            let centre = way * (0.58 - share) * size.xy();
            mason.tower(centre, size.xy() * share, up * size.z, 0.35)
        }));
        Self::new(mason, size, lumps, 0.09)
    }

    /// Scales it so that what now fills `found` will fill `wanted`.
    pub fn refit(&mut self, found: Bounds, wanted: Bounds) {
        let shrink = (found.size() / wanted.size()).clamp(DVec3::splat(0.7), DVec3::splat(1.4));
        let shift = (found.centre() - wanted.centre() * shrink).with_z(0.0);
        let [scale, offset] = self.fit;
        self.fit = [scale * shrink, offset + scale * shift];
    }

    #[inline]
    pub fn distance(&self, point: DVec3) -> f64 {
        let (distance, swell) = self.distance_and_swell(point);
        distance + swell
    }

    /// The distance from the lumps, and what is added to it to bend their sides.
    #[inline]
    pub fn distance_and_swell(&self, point: DVec3) -> (f64, f64) {
        let at = point * self.fit[0] + self.fit[1];
        let up = (at.z / self.size.z).clamp(0.0, 1.0);
        let swayed = at - (self.sway[0] * up + self.sway[1] * 4.0 * up * (1.0 - up)).extend(0.0);
        let width = self.size.min_element();
        let place = |share: f64| (at * dvec3(1.0, 1.0, 0.7) / (share * width) + 0.37).to_array();
        let [broad, close] = [1.0, 0.42].map(|share| f64::from(noise3(self.swell, place(share))));
        (
            Lump::nearest(&self.lumps, swayed),
            width * (0.12 * broad + 0.05 * close),
        )
    }
}

/// `count` lumps, each from the direction that it lies in.
fn around(mason: &mut Mason, count: u32, lump: impl Fn(&mut Mason, DVec2) -> Lump) -> Vec<Lump> {
    let first = mason.stream.unit();
    let one = |number: u32| {
        let turns = first + (f64::from(number) + mason.stream.range(-0.3..0.3)) / f64::from(count);
        let (sin, cos) = libm::sincos(turns * std::f64::consts::TAU);
        lump(mason, dvec2(cos, sin))
    };
    (0..count).map(one).collect()
}
