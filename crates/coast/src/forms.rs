//! The large forms of an arch, a stack and a cave, before any block has fallen.

use std::f64::consts::TAU;

use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles, dvec2, dvec3};
use seastack_procgen::{Stream, smoothstep};

use crate::line::beside;
use crate::map::{heading, soft_max};

/// Metres over the sea that platforms and the rubble on them stay under.
pub(crate) const OVER_PLATFORM: f64 = 2.6;

/// A convex body: the outward normal of each side, and its metres from the origin.
#[derive(Clone, Debug, Default)]
struct Sides(Vec<(DVec3, f64)>);

impl Sides {
    fn cut(&mut self, normal: DVec3, through: DVec3) {
        let normal = normal.normalize();
        self.0.push((normal, normal.dot(through)));
    }

    /// Adds the side that touches an upright ellipse round the origin, `degrees` up from +x.
    fn touch(&mut self, half: DVec2, degrees: f64) {
        let way = heading(degrees.to_radians());
        let [normal, through] = [way / half, way * half].map(|it| dvec3(it.x, 0.0, it.y));
        self.cut(normal, through);
    }

    #[inline]
    fn distance(&self, point: DVec3) -> f64 {
        let beyond = self.0.iter().map(|(normal, from)| normal.dot(point) - from);
        beyond.fold(f64::MIN, f64::max)
    }
}

/// `point` in axes that start at `origin`, and whose x runs `along`.
#[inline]
fn local(point: DVec3, origin: DVec2, along: DVec2) -> DVec3 {
    let offset = point.xy() - origin;
    dvec3(offset.dot(along), offset.dot(along.perp()), point.z)
}

/// A fin of rock that runs out to sea, with a hole through it.
#[derive(Clone, Debug)]
pub(crate) struct Arch {
    /// The middle of the hole, and the way out to sea.
    pub centre: DVec2,
    pub along: DVec2,
    /// Metres from the sea to the top of the span.
    pub height: f64,
    /// Half of the hole's width, and its height.
    pub hole: DVec2,
    /// Metres from the centre back to the cliff, and on to the fin's toe.
    pub root: f64,
    pub toe: f64,
    /// Metres through the span.
    pub rib: f64,
    /// Half of the fin's thickness at its top, and the metres that it gains for each one down.
    crest: f64,
    batter: f64,
    /// The rise of its ridge towards the land.
    climb: f64,
    nose: Sides,
    vault: Sides,
}

impl Arch {
    /// One of `height` metres at the origin, which points east.
    pub fn draw(mut stream: Stream, height: f64) -> Self {
        let span = (height * stream.range(0.26..0.44)).max(3.6);
        let lowness = smoothstep(22.0, 7.0, height);
        let wide = 0.5 + height * stream.range(0.2..0.55) * (1.0 + 0.7 * lowness);
        let pier = (height * stream.range(0.36..0.95)).max(4.5);
        let hole = dvec2(wide, height - span);
        let (mut nose, mut vault) = (Sides::default(), Sides::default());
        for degrees in [6.0, 30.0, 54.0, 74.0] {
            let degrees = degrees + stream.range(-6.0..6.0);
            nose.touch(dvec2(wide + pier, height), degrees);
        }
        for degrees in [5.0, 32.0, 60.0, 90.0, 120.0, 148.0, 175.0] {
            vault.touch(hole, degrees + stream.range(-6.0..6.0));
        }
        let rib = 0.8 * span.min(pier);
        Self {
            centre: DVec2::ZERO,
            along: DVec2::X,
            height,
            hole,
            root: wide + 2.0 + height * stream.range(0.1..0.45),
            toe: 1.03 * (wide + pier),
            rib,
            crest: rib * stream.range(0.85..1.25),
            batter: stream.range(0.1..0.2),
            climb: stream.range(0.05..0.4),
            nose,
            vault,
        }
    }

    /// Metres behind the cliff's foot that it runs on for, to meet the cliff's top.
    pub fn anchor(&self) -> f64 {
        7.0 + 0.45 * self.height
    }

    /// Half of its thickness at the sea.
    pub fn foot(&self) -> f64 {
        self.crest + self.batter * self.height + 0.2 * self.rib
    }

    /// The width of the way through that is promised, and the height of its top.
    pub fn clear(&self) -> DVec2 {
        dvec2(0.95, 0.72) * self.hole
    }

    /// Metres from its middle plane over which the hole is cut.
    pub fn depth(&self) -> f64 {
        self.foot() + 0.4 * self.rib + 1.0
    }

    /// The distances from the fin, from its hole, and from the core of its span. `crag` roughens
    /// it, and `shore` is the distance from the land that it is rooted in.
    #[inline]
    pub fn distances(&self, point: DVec3, crag: f64, shore: f64) -> [f64; 3] {
        let at = local(point, self.centre, self.along);
        let vault = self.vault.distance(at);
        let core = dvec2(vault - 0.55 * self.rib, at.y).length();
        // Away from the span it can be as craggy as any cliff.
        let spare = smoothstep(0.6, 2.0, core / self.rib);
        let landward = (-at.x - self.hole.x).max(0.0);
        let ridge = self.height - self.climb * at.x.min(0.0);
        let profile = self.nose.distance(at).max(at.z - ridge) - 0.15 * self.rib;
        let half = self.crest + self.batter * (ridge - at.z.max(-1.0)) + 0.14 * landward;
        let fin = soft_max(at.y.abs() - half, profile, 0.6 * self.rib);
        let fin = fin + (crag - 0.85) * self.rib * (0.25 + 0.4 * spare);
        // Its root ends well inside the cliff, and comes out on no other side.
        let past = -at.x - self.root;
        let root = (past - self.anchor()).min(shore + 0.15 * at.z + 2.5 * crag - 2.0);
        let root = root.max(past - 2.0 * self.anchor());
        let across = at.y / self.foot();
        let hole = vault - self.rib * (0.3 + 0.25 * crag) * (across * across).min(1.0);
        let hole = hole.max(at.y.abs() - self.depth()).max(-4.0 - at.z);
        [fin.max(root), hole, core]
    }

    /// Lets the roof of its hole down to `height`.
    pub fn lower_roof(&mut self, height: f64) {
        self.vault.cut(DVec3::Z, DVec3::Z * height);
    }

    /// Metres from its centre beyond which it has no effect.
    pub fn reach(&self) -> f64 {
        self.toe.max(self.root + 2.0 * self.anchor()) + 2.0 * self.foot() + 12.0
    }
}

/// A tower of rock that stands alone, with buttresses.
#[derive(Clone, Debug)]
pub(crate) struct Stack {
    pub centre: DVec2,
    pub height: f64,
    /// The metres from its centre within which it stands, and to the nearest side of its tower.
    pub radius: f64,
    pub core: f64,
    /// The metres by which its top stands aside for each one up.
    pub lean: DVec2,
    towers: Vec<Sides>,
}

impl Stack {
    /// One at the origin, which is longest `along` the joints.
    pub fn draw(mut stream: Stream, height: f64, along: DVec2) -> Self {
        let core = (height * stream.range(0.22..0.36)).max(3.0);
        let stretch = stream.range(1.0..1.5);
        let mut towers = Vec::new();
        for number in 0..2 + stream.below(2) {
            let (half, top, taper) = match number {
                0 => (core, height, stream.range(0.2..0.55)),
                _ => {
                    let half = core * stream.range(0.55..0.75);
                    (half, height * stream.range(0.22..0.62), 0.5)
                }
            };
            let aside = DVec2::from(stream.on_circle()) * 0.75 * core * f64::from(number.min(1));
            let (mut sides, first) = (Sides::default(), stream.unit());
            for side in 0..6 {
                let way = heading(TAU * (first + f64::from(side) + stream.range(-0.2..0.2)) / 6.0);
                let out = half * (1.0 + (stretch - 1.0) * way.dot(along).abs());
                let batter = taper * stream.range(0.6..1.25) * out / top;
                sides.cut(way.extend(batter), (aside + way * out).extend(0.0));
            }
            let tilt = DVec2::from(stream.in_circle()) * 0.6;
            sides.cut(tilt.extend(1.0), aside.extend(top));
            towers.push(sides);
        }
        Self {
            centre: DVec2::ZERO,
            height,
            radius: (0.7 + 0.85 * stretch) * core,
            core,
            lean: DVec2::ZERO,
            towers,
        }
    }

    /// The distances from it, and from its axis.
    #[inline]
    pub fn distances(&self, point: DVec3) -> [f64; 2] {
        let rise = (point.z - OVER_PLATFORM).max(0.0);
        let at = (point.xy() - self.centre - self.lean * rise).extend(point.z);
        let distances = self.towers.iter().map(|tower| tower.distance(at));
        [distances.fold(f64::MAX, f64::min), at.xy().length()]
    }

    pub fn reach(&self) -> f64 {
        self.radius + self.lean.length() * self.height + 14.0
    }
}

/// A hollow along a joint, which is tall at its mouth and shrinks inward.
#[derive(Clone, Debug)]
pub(crate) struct Cave {
    /// At the foot of the cliff, and the way in.
    pub mouth: DVec2,
    pub inward: DVec2,
    /// The height of its floor, and the metres from that to its roof at the mouth.
    pub floor: f64,
    pub height: f64,
    /// Metres from the mouth to where one can stand well inside, and to its end.
    pub chamber: f64,
    pub length: f64,
    /// The metres by which its roof stands to the left for each one up.
    pub slant: f64,
}

impl Cave {
    /// The width and the height of the way in that is promised.
    pub const CLEAR: DVec2 = dvec2(1.2, 2.0);

    pub fn half_width(&self) -> f64 {
        1.1 + 0.42 * self.height
    }

    /// The point of its floor that is `metres` in.
    pub fn at(&self, metres: f64) -> DVec3 {
        (self.mouth + self.inward * metres).extend(self.floor)
    }

    /// Metres on the map from `at` to its walls, which are negative between them.
    pub fn apart(&self, at: DVec2) -> f64 {
        beside(self.at(0.0), self.at(self.length), at).0 - self.half_width()
    }

    #[inline]
    pub fn distance(&self, point: DVec3) -> f64 {
        /// The metres to which it shrinks, if it is taller at the mouth.
        const INNER_HEIGHT: f64 = 3.8;
        let at = local(point, self.mouth, self.inward);
        let shrunk = 0.45 * smoothstep(0.3 * self.chamber, self.length, at.x);
        let height = self.height - shrunk * (self.height - INNER_HEIGHT).max(0.0) * 2.0;
        let up = (at.z - self.floor).max(0.0);
        let half = dvec3(1.0, 1.0, 0.0) * (1.1 + 0.42 * height) + DVec3::Z * height;
        let past = (at.x - self.length + half.x).max(0.0);
        let aside = at.y - self.slant * (up - Self::CLEAR.y).max(0.0);
        let scaled = dvec3(past, aside, up) / half;
        let size = scaled.length().max(1e-6);
        let steepness = (scaled / half).length().max(1e-6 / height) / size;
        let round = ((size - 1.0) / steepness).max(-half.y);
        round.max(-4.0 - at.x).max(self.floor - 2.5 - at.z)
    }

    pub fn reach(&self) -> f64 {
        self.length + self.half_width() + 14.0
    }
}
