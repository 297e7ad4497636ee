//! Convex lumps with flat sides, of which the large forms are made.

use seastack_mesh::glam::{DMat3, DVec2, DVec3, dvec3};
use seastack_procgen::Stream;

/// What lies behind all of some planes, with its edges rounded.
#[derive(Clone, Default)]
pub(super) struct Lump {
    /// Each outward normal, and the plane's metres from the origin.
    planes: Vec<(DVec3, f64)>,
    round: f64,
}

/// Draws the lumps of one form.
pub(super) struct Mason {
    pub stream: Stream,
    /// The normals of the joints and the beds, which sides tend to follow.
    pub joints: DMat3,
    /// The radius of edges, as a share of a lump's least half side.
    pub round: f64,
}

impl Lump {
    pub fn cut(&mut self, normal: DVec3, through: DVec3) {
        let normal = normal.normalize();
        self.planes.push((normal, normal.dot(through)));
    }

    /// The distance from the nearest of `lumps`.
    #[inline]
    pub fn nearest(lumps: &[Self], point: DVec3) -> f64 {
        (lumps.iter()).fold(f64::MAX, |least, lump| lump.distance(point, least))
    }

    /// The distance from it, or `most` if that is less.
    #[inline]
    fn distance(&self, point: DVec3, most: f64) -> f64 {
        let (mut sharp, mut squares) = (f64::MIN, 0.0);
        for &(normal, metres) in &self.planes {
            let height = normal.dot(point) - metres;
            if height >= most {
                return most;
            }
            if height > sharp {
                sharp = height;
            }
            let raised = height + self.round;
            squares += if raised > 0.0 { raised * raised } else { 0.0 };
        }
        match sharp > -self.round {
            // Far out, the sum would overstate the distance.
            true => (squares.sqrt() - self.round)
                .min(sharp + 2.0 * self.round)
                .min(most),
            false => sharp,
        }
    }
}

impl Mason {
    fn lump(&self, half: DVec3) -> Lump {
        Lump {
            planes: Vec::new(),
            round: self.round * half.min_element(),
        }
    }

    /// A broken block that about fills the box of `half` round `centre`.
    pub fn block(&mut self, centre: DVec3, half: DVec3) -> Lump {
        let (mut lump, stream) = (self.lump(half), &mut self.stream);
        let mut cut = |normal: DVec3, share: f64| {
            let normal = normal.normalize();
            lump.cut(normal, centre + normal * (normal * half).length() * share);
        };
        for side in [-1.0, 1.0] {
            for axis in 0..3 {
                let stray = 0.35 * DVec3::from(stream.in_ball());
                cut(
                    (DVec3::AXES[axis] * side + stray) / half,
                    stream.range(0.95..1.05),
                );
                cut(self.joints.col(axis) * side, stream.range(0.85..1.1));
            }
        }
        for _ in 0..10 {
            cut(
                DVec3::from(stream.on_sphere()) / half,
                stream.range(1.0..1.3),
            );
        }
        lump
    }

    /// A tower that stands on z = 0, with a foot of about `half` round `centre`. It loses about
    /// `taper` of its width on the way up to `height`.
    pub fn tower(&mut self, centre: DVec2, half: DVec2, height: f64, taper: f64) -> Lump {
        let (size, foot) = (half.extend(height), centre.extend(0.0));
        let (mut lump, stream) = (self.lump(half.extend(height / 2.0)), &mut self.stream);
        let sides = 6 + stream.below(3);
        let first = stream.unit();
        for side in 0..sides {
            let turns = (first + f64::from(side) + stream.range(-0.25..0.25)) / f64::from(sides);
            let (sin, cos) = libm::sincos(turns * std::f64::consts::TAU);
            let (lean, reach) = (taper * stream.range(0.1..1.7), stream.range(0.92..1.08));
            let through = foot + dvec3(cos, sin, 0.0) * reach * size;
            lump.cut(dvec3(cos, sin, lean) / size, through);
        }
        let top = foot.with_z(height);
        let slant = DVec2::from(stream.in_circle()) * 0.3;
        lump.cut((slant * half.min_element() / half).extend(1.0), top);
        for _ in 0..3 {
            let way = DVec2::from(stream.on_circle());
            let shoulder = top + (way * half * (1.0 - taper) * stream.range(0.2..0.7)).extend(0.0);
            let steepness = stream.range(0.6..2.2) * half.min_element().min(0.5 * height);
            lump.cut((way * steepness / half).extend(1.0), shoulder);
        }
        lump
    }
}
