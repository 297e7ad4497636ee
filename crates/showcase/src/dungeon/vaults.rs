//! Pointed vaults of brick, on ribs of stone. Each is built round the origin, and springs from z = 0.

use seastack_mesh::glam::{DVec2, Vec3, dvec2};

use super::mason::{Corner, Mason, on_circle};
use super::materials::Stuff;
use super::site::HEADINGS;

/// The share of a whole turn that each half of an arch is. At a quarter the arch would be round.
const SWEEP: f64 = 0.205;
/// Metres by which a rib stands out, and to either side of its middle.
const RIB_DEPTH: f64 = 0.15;
const RIB_HALF: f64 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct Vault {
    /// Metres from the middle to the sides.
    pub half: DVec2,
    /// Metres from the springing to the crown.
    pub rise: f64,
    /// In each half of an arch.
    pub facets: u32,
}

impl Vault {
    /// Two barrel vaults that cross, open on all four sides.
    pub fn groined(self, mason: &mut Mason) {
        for out in HEADINGS {
            self.web(mason, out, |across| across);
            self.edge_rib(mason, out);
        }
    }

    /// [`Self::groined`], with ribs along the groins and a boss where they meet.
    pub fn ribbed(self, mason: &mut Mason) {
        self.groined(mason);
        for corner in [self.half, self.half * dvec2(1.0, -1.0)] {
            self.rib(mason, [-corner, corner], RIB_HALF);
        }
        let boss = [(0.0, -0.3), (0.2, -0.24), (0.27, 0.0)].map(|(r, z)| (r, self.rise + z));
        mason.adorn(|mason| mason.turn((Stuff::Trim, Vec3::ONE), 6, &boss));
    }

    /// A tunnel along y.
    pub fn barrel(self, mason: &mut Mason) {
        self.web(mason, DVec2::Y, |_| -1.0);
        self.edge_rib(mason, DVec2::Y);
        self.edge_rib(mason, DVec2::NEG_Y);
    }

    /// From the springing to the crown of an arch of `half_span` metres: each joint's share of that
    /// from the middle, its height, and the normal there.
    fn joints(self, half_span: f64) -> Vec<(f64, f64, DVec2)> {
        let crown = on_circle(SWEEP);
        let joint = |joint: u32| {
            let at = on_circle(SWEEP * (f64::from(joint) / f64::from(self.facets)));
            let normal = -at * dvec2(self.rise / crown.y, half_span / (1.0 - crown.x));
            let share = (at.x - crown.x) / (1.0 - crown.x);
            (share, self.rise * at.y / crown.y, normal.normalize())
        };
        (0..=self.facets).map(joint).collect()
    }

    /// The part that opens to the side `out`. It `starts` at a share of the way there, which
    /// depends on the share of the way across.
    fn web(self, mason: &mut Mason, out: DVec2, starts: impl Fn(f64) -> f64) {
        let [length, half_span] = [out, out.perp()].map(|way| self.half.dot(way).abs());
        for side in [-1.0, 1.0] {
            let (aside, mut arc) = (out.perp() * side, 0.0);
            for pair in self.joints(half_span).windows(2) {
                let step = dvec2((pair[1].0 - pair[0].0) * half_span, pair[1].1 - pair[0].1);
                let arcs = [arc, arc + step.length()];
                let corner = |(end, is_at_side): (usize, bool)| {
                    let (share, z, normal) = pair[end];
                    let ahead = length * if is_at_side { 1.0 } else { starts(share) };
                    Corner {
                        at: (aside * share * half_span + out * ahead).extend(z),
                        normal: (aside * normal.x).extend(normal.y),
                        across: out.extend(0.0),
                        chart: dvec2(ahead, side * arcs[end]),
                    }
                };
                let mut quad = [(0, true), (1, true), (1, false), (0, false)].map(corner);
                if side < 0.0 {
                    quad.reverse();
                }
                mason.curved_face((Stuff::Brick, Vec3::ONE), &quad);
                arc = arcs[1];
            }
        }
    }

    /// Half of the rib along the side `out`. The next vault or a wall has the other half.
    fn edge_rib(self, mason: &mut Mason, out: DVec2) {
        let ends = [-1.0, 1.0].map(|side| (out + out.perp() * side) * self.half);
        self.rib(mason, ends, 0.0);
    }

    /// An arch between two points, which reaches so many metres to the `right` of them.
    fn rib(self, mason: &mut Mason, [from, to]: [DVec2; 2], right: f64) {
        let (middle, half) = (from.midpoint(to), (to - from) / 2.0);
        let (ahead, joints) = (half.normalize(), self.joints(half.length()));
        let rising = joints.iter().map(|joint| (-1.0, joint));
        let falling = joints.iter().rev().skip(1).map(|joint| (1.0, joint));
        let section = |(side, &(share, z, normal)): (f64, &(f64, f64, DVec2))| {
            let normal = if share > 0.0 { normal } else { DVec2::NEG_Y };
            // It dies into the wall at its foot.
            let depth = if z > 0.0 { RIB_DEPTH } else { 0.01 };
            let point = |depth: f64, left: f64| {
                // Its back stays within its own bay.
                let along =
                    ahead * (half.length() * share + normal.x * depth).min(half.length() - 0.005);
                (middle + along * side + ahead.perp() * left).extend(z + normal.y * depth)
            };
            let back = -RIB_DEPTH;
            [
                (back, -right),
                (depth, -right),
                (depth, RIB_HALF),
                (back, RIB_HALF),
            ]
            .map(|(depth, left)| point(depth, left))
        };
        let sections = Vec::from_iter(rising.chain(falling).map(section));
        mason.adorn(|mason| {
            for (stone, pair) in sections.windows(2).enumerate() {
                let finish = mason.any(Stuff::Trim);
                // A whole rib has a back, for a view from above, except at its feet.
                let has_back = right > 0.0 && (1..sections.len() - 2).contains(&stone);
                for at in usize::from(right == 0.0)..3 + usize::from(has_back) {
                    let next = (at + 1) % 4;
                    let face = [pair[0][at], pair[0][next], pair[1][next], pair[1][at]];
                    mason.face(finish, &face);
                }
            }
        });
    }
}
