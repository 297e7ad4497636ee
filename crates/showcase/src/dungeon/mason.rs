//! The faces of one thing, gathered by material, with UVs in metres.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use seastack_mesh::Mesh;
use seastack_mesh::glam::{DAffine3, DMat3, DVec2, DVec3, Vec3, dvec2};
use seastack_procgen::Stream;

use super::materials::Stuff;

/// A material, and a linear colour that multiplies it.
pub(super) type Finish = (Stuff, Vec3);

/// The cosine of 40°. A turned profile that bends less is shaded as a curve.
const SMOOTH: f64 = 0.766;

/// A corner of a curved face.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub at: DVec3,
    pub normal: DVec3,
    /// The right of the texture.
    pub across: DVec3,
    /// Metres to the right in the texture, and up.
    pub chart: DVec2,
}

pub(super) struct Mason {
    /// What stops a player, and what does not.
    pub body: BTreeMap<Stuff, Mesh>,
    pub detail: BTreeMap<Stuff, Mesh>,
    pub markers: Vec<(&'static str, DVec3)>,
    /// For small differences between things that are alike.
    pub chance: Stream,
    /// From the space that shapes are given in to that of the thing.
    frame: DAffine3,
    is_detail: bool,
    /// The way that wood runs.
    grain: Option<DVec3>,
    /// Metres by which the texture is moved.
    shift: DVec2,
}

/// Puts the origin at `place`, and turns +Y to the unit vector `facing`.
pub(super) fn pose(place: DVec3, facing: DVec2) -> DAffine3 {
    let turn = DMat3::from_cols(-facing.perp().extend(0.0), facing.extend(0.0), DVec3::Z);
    DAffine3::from_mat3_translation(turn, place)
}

/// The unit vector at `share` of a whole turn from +X.
pub(super) fn on_circle(share: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(TAU * share);
    dvec2(cos, sin)
}

pub(super) fn rectangle(low: DVec2, high: DVec2, z: f64) -> [DVec3; 4] {
    [low, low.with_x(high.x), high, low.with_y(high.y)].map(|corner| corner.extend(z))
}

impl Mason {
    pub fn new(chance: Stream) -> Self {
        Self {
            body: BTreeMap::new(),
            detail: BTreeMap::new(),
            markers: Vec::new(),
            chance,
            frame: DAffine3::IDENTITY,
            is_detail: false,
            grain: None,
            shift: DVec2::ZERO,
        }
    }

    pub fn within(&mut self, frame: DAffine3, build: impl FnOnce(&mut Self)) {
        let outer = self.frame;
        self.frame = outer * frame;
        build(self);
        self.frame = outer;
    }

    /// Builds in a [`pose`].
    pub fn at(&mut self, place: DVec3, facing: DVec2, build: impl FnOnce(&mut Self)) {
        self.within(pose(place, facing), build);
    }

    /// [`Self::at`], facing any way.
    pub fn askew(&mut self, place: DVec3, build: impl FnOnce(&mut Self)) {
        let facing = self.chance.on_circle().into();
        self.at(place, facing, build);
    }

    /// Builds with +Z turned to +Y, so that what is turned lies on its side.
    pub fn lying(&mut self, place: DVec3, build: impl FnOnce(&mut Self)) {
        let turn = DMat3::from_cols(DVec3::X, DVec3::NEG_Z, DVec3::Y);
        self.within(DAffine3::from_mat3_translation(turn, place), build);
    }

    /// Builds what is too small, soft or high to stop a player.
    pub fn adorn(&mut self, build: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.is_detail, true);
        build(self);
        self.is_detail = outer;
    }

    /// Builds from a piece of its own, whose grain runs `along`.
    pub fn piece(&mut self, along: DVec3, build: impl FnOnce(&mut Self)) {
        self.grain = Some(self.frame.transform_vector3(along).normalize());
        self.shift = self.chance.in_circle().into();
        build(self);
        (self.grain, self.shift) = (None, DVec2::ZERO);
    }

    /// `stuff`, a little darker or lighter than the last time.
    pub fn any(&mut self, stuff: Stuff) -> Finish {
        (stuff, Vec3::splat(self.chance.range(0.68..1.0) as f32))
    }

    /// Adds an empty.
    pub fn mark(&mut self, name: &'static str, place: DVec3) {
        let place = self.frame.transform_point3(place);
        self.markers.push((name, place));
    }

    /// A flat, convex face whose corners run anticlockwise.
    pub fn face(&mut self, (stuff, tint): Finish, corners: &[DVec3]) {
        self.shaded_face(stuff, corners, |_| tint);
    }

    /// [`Self::face`], with a tint that depends on the place.
    pub fn shaded_face(&mut self, stuff: Stuff, corners: &[DVec3], tint: impl Fn(DVec3) -> Vec3) {
        let mut corners = Vec::from_iter(corners.iter().map(|&at| self.frame.transform_point3(at)));
        corners.dedup();
        let [a, b, c, ..] = corners[..] else { return };
        let Some(normal) = (b - a).cross(c - a).try_normalize() else {
            return;
        };
        // Courses run level on a wall, and along x on a floor.
        let is_floor = normal.z.abs() > 0.9;
        let level = if is_floor { DVec3::Y } else { DVec3::Z }.cross(normal);
        let grain = self.grain.filter(|grain| grain.dot(normal).abs() < 0.9);
        let across = grain.unwrap_or(level).reject_from(normal).normalize();
        let corner = |&at: &DVec3| Corner {
            at,
            normal,
            across,
            chart: dvec2(at.dot(across), at.dot(normal.cross(across))),
        };
        self.add(stuff, corners.iter().map(corner).collect(), tint);
    }

    /// A convex face of a curved surface.
    pub fn curved_face(&mut self, (stuff, tint): Finish, corners: &[Corner]) {
        let of_normals = self.frame.matrix3.inverse().transpose();
        let placed = |corner: &Corner| {
            let normal = (of_normals * corner.normal).normalize();
            let across = self.frame.transform_vector3(corner.across);
            Corner {
                at: self.frame.transform_point3(corner.at),
                normal,
                across: across.reject_from(normal).normalize(),
                chart: corner.chart,
            }
        };
        self.add(stuff, corners.iter().map(placed).collect(), |_| tint);
    }

    fn add(&mut self, stuff: Stuff, mut corners: Vec<Corner>, tint: impl Fn(DVec3) -> Vec3) {
        corners.dedup_by_key(|corner| corner.at);
        if corners[0].at == corners[corners.len() - 1].at {
            corners.pop();
        }
        let meshes = match self.is_detail {
            true => &mut self.detail,
            false => &mut self.body,
        };
        let mesh = meshes.entry(stuff).or_default();
        let first = mesh.positions.len() as u32;
        for corner in &corners {
            let uv = (corner.chart + self.shift) * dvec2(1.0, -1.0) / stuff.repeat();
            let colour = tint(corner.at).clamp(Vec3::ZERO, Vec3::ONE);
            mesh.positions.push(corner.at);
            mesh.normals.push(corner.normal.as_vec3());
            (mesh.tangents).push(corner.across.as_vec3().extend(1.0).to_array());
            mesh.uvs.push(uv.as_vec2());
            mesh.colors.push(colour.extend(1.0).to_array());
        }
        let fan = (2..corners.len() as u32).map(|last| [first, first + last - 1, first + last]);
        mesh.triangles.extend(fan);
    }

    /// A level rectangle that faces up.
    pub fn slab(&mut self, finish: Finish, low: DVec2, high: DVec2, z: f64) {
        self.face(finish, &rectangle(low, high, z));
    }

    /// Joins each ring of corners to the next.
    pub fn tube<R: AsRef<[DVec3]>>(&mut self, finish: Finish, rings: &[R]) {
        for pair in rings.windows(2) {
            let (below, above) = (pair[0].as_ref(), pair[1].as_ref());
            for (this, next) in (0..below.len()).map(|at| (at, (at + 1) % below.len())) {
                let face = [below[this], below[next], above[next], above[this]];
                self.face(finish, &face);
            }
        }
    }

    /// A [`tube`](Self::tube) with its last ring capped. The first rests on something.
    pub fn stack<R: AsRef<[DVec3]>>(&mut self, finish: Finish, rings: &[R]) {
        self.tube(finish, rings);
        self.face(finish, rings[rings.len() - 1].as_ref());
    }

    /// A [`tube`](Self::tube) with both ends capped.
    pub fn closed<R: AsRef<[DVec3]>>(&mut self, finish: Finish, rings: &[R]) {
        self.stack(finish, rings);
        let bottom = Vec::from_iter(rings[0].as_ref().iter().rev().copied());
        self.face(finish, &bottom);
    }

    /// A block round `centre`, from a list of how far it is inset at each height.
    pub fn block(&mut self, finish: Finish, centre: DVec2, half: DVec2, profile: &[(f64, f64)]) {
        let ring =
            |&(inset, z): &(f64, f64)| rectangle(centre - half + inset, centre + half - inset, z);
        self.stack(finish, &profile.iter().map(ring).collect::<Vec<_>>());
    }

    /// A closed box of `stuff` between two corners, with its grain along its longest side.
    pub fn plank(&mut self, stuff: Stuff, corner: [f64; 3], opposite: [f64; 3]) {
        let finish = self.any(stuff);
        self.cuboid(finish, corner, opposite);
    }

    /// [`Self::plank`], in a tint of your own.
    pub fn cuboid(&mut self, finish: Finish, corner: [f64; 3], opposite: [f64; 3]) {
        let [a, b] = [corner, opposite].map(DVec3::from);
        let (low, high) = (a.min(b), a.max(b));
        let rings = [low.z, high.z].map(|z| rectangle(low.truncate(), high.truncate(), z));
        let longest = DVec3::AXES[(high - low).max_position()];
        self.piece(longest, |mason| mason.closed(finish, &rings));
    }

    /// A square bar between two points, `width` metres thick.
    pub fn bar(&mut self, finish: Finish, [from, to]: [DVec3; 2], width: f64) {
        let along = (to - from).normalize();
        let aside = along.cross(DVec3::Z).normalize_or(DVec3::X) * width / 2.0;
        let up = along.cross(aside);
        let ring =
            |end: DVec3| [aside + up, up - aside, -aside - up, aside - up].map(|it| end + it);
        self.piece(along, |mason| mason.closed(finish, &[from, to].map(ring)));
    }

    /// A round thing on the Z axis, from a list of its radius at each height.
    pub fn turn(&mut self, finish: Finish, sides: u32, profile: &[(f64, f64)]) {
        let points = Vec::from_iter(profile.iter().map(|&point| DVec2::from(point)));
        let outward = |pair: &[DVec2]| -(pair[1] - pair[0]).normalize().perp();
        let normals = Vec::from_iter(points.windows(2).map(outward));
        let mut climbed = 0.0;
        for (band, &normal) in normals.iter().enumerate() {
            let ends = [points[band], points[band + 1]];
            let eased = [band.wrapping_sub(1), band + 1].map(|other| match normals.get(other) {
                Some(&other) if other.dot(normal) > SMOOTH => (other + normal).normalize(),
                _ => normal,
            });
            let heights = [climbed, climbed + ends[0].distance(ends[1])];
            let girth = TAU * f64::midpoint(ends[0].x, ends[1].x);
            let corner = |(end, side): (usize, u32)| {
                let out = on_circle(f64::from(side % sides) / f64::from(sides));
                Corner {
                    at: (out * ends[end].x).extend(ends[end].y),
                    normal: (out * eased[end].x).extend(eased[end].y),
                    across: out.perp().extend(0.0),
                    chart: dvec2(girth * f64::from(side) / f64::from(sides), heights[end]),
                }
            };
            for side in 0..sides {
                let quad = [(0, side), (0, side + 1), (1, side + 1), (1, side)].map(corner);
                if ends[0].y == ends[1].y {
                    self.face(finish, &quad.map(|corner| corner.at));
                } else {
                    self.curved_face(finish, &quad);
                }
            }
            climbed = heights[1];
        }
    }

    /// A ring round the Z axis, of wire that is `width` metres thick.
    pub fn hoop(&mut self, finish: Finish, radius: f64, z: f64, width: f64) {
        let wire = [DVec2::NEG_Y, DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
        let profile = wire.map(|way| (dvec2(radius, z) + way * width / 2.0).into());
        self.turn(finish, 10, &profile);
    }
}
