//! Flat-shaded faces, gathered by material and textured by where they are.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use seastack_mesh::glam::{DAffine3, DMat3, DVec2, DVec3, Vec3};
use seastack_mesh::{Mesh, Model, Node, Part};
use seastack_procgen::{Seed, Stream};

use super::materials::{REPEAT, Stuff};

/// The height of the ground that the crag stands on.
pub(super) const BASE: f64 = -0.6;

/// A material, and a linear colour that multiplies it.
pub(super) type Finish = (Stuff, Vec3);

pub(super) struct Mason {
    meshes: BTreeMap<Stuff, Mesh>,
    markers: Vec<Node>,
    /// From the space that shapes are given in to the world.
    frame: DAffine3,
    /// For small differences between things that are alike.
    pub chance: Stream,
}

impl Mason {
    pub fn new(chance: Stream) -> Self {
        Self {
            meshes: BTreeMap::new(),
            markers: Vec::new(),
            frame: DAffine3::IDENTITY,
            chance,
        }
    }

    /// Builds with the origin at `place`, and +Y turned to the unit vector `facing`.
    pub fn at(&mut self, place: DVec3, facing: DVec2, build: impl FnOnce(&mut Self)) {
        let turn = DMat3::from_cols(-facing.perp().extend(0.0), facing.extend(0.0), DVec3::Z);
        let outer = self.frame;
        self.frame = outer * DAffine3::from_mat3_translation(turn, place);
        build(self);
        self.frame = outer;
    }

    /// [`Self::at`], facing any way.
    pub fn askew(&mut self, place: DVec3, build: impl FnOnce(&mut Self)) {
        let facing = self.chance.on_circle().into();
        self.at(place, facing, build);
    }

    /// `stuff`, a little darker or lighter than the last time.
    pub fn any(&mut self, stuff: Stuff) -> Finish {
        (stuff, Vec3::splat(self.chance.range(0.72..1.0) as f32))
    }

    /// Adds an empty.
    pub fn mark(&mut self, name: &str, place: DVec3) {
        let place = DAffine3::from_translation(self.frame.transform_point3(place));
        self.markers.push(Node::new(name, place));
    }

    /// A flat, convex face whose corners run anticlockwise.
    pub fn face(&mut self, (stuff, tint): Finish, corners: &[DVec3]) {
        self.shaded_face(stuff, corners, |_| tint);
    }

    /// [`Self::face`], with a tint that depends on the place in the world.
    pub fn shaded_face(&mut self, stuff: Stuff, corners: &[DVec3], tint: impl Fn(DVec3) -> Vec3) {
        let mut corners: Vec<_> = corners
            .iter()
            .map(|&at| self.frame.transform_point3(at))
            .collect();
        corners.dedup();
        // Nobody sees what lies on the ground under the crag.
        if corners.iter().all(|corner| corner.z <= BASE) {
            return;
        }
        let [a, b, c, ..] = corners[..] else { return };
        let Some(normal) = (b - a).cross(c - a).try_normalize() else {
            return;
        };
        // Courses run level on a wall, and along x on a floor.
        let is_floor = normal.z.abs() > 0.9;
        let across = if is_floor { DVec3::Y } else { DVec3::Z }
            .cross(normal)
            .normalize();
        let up = normal.cross(across);

        let mesh = self.meshes.entry(stuff).or_default();
        let first = mesh.positions.len() as u32;
        for &corner in &corners {
            mesh.positions.push(corner);
            mesh.normals.push(normal.as_vec3());
            mesh.tangents.push(across.as_vec3().extend(1.0).to_array());
            mesh.uvs
                .push((DVec2::new(corner.dot(across), -corner.dot(up)) / REPEAT).as_vec2());
            mesh.colors.push(
                tint(corner)
                    .clamp(Vec3::ZERO, Vec3::ONE)
                    .extend(1.0)
                    .to_array(),
            );
        }
        let fan = (2..corners.len() as u32).map(|last| [first, first + last - 1, first + last]);
        mesh.triangles.extend(fan);
    }

    /// A level rectangle that faces up.
    pub fn slab(&mut self, finish: Finish, low: DVec2, high: DVec2, z: f64) {
        self.face(finish, &rectangle(low, high, z));
    }

    /// Joins each ring of corners to the next, and caps the last. The first rests on something.
    pub fn stack<R: AsRef<[DVec3]>>(&mut self, finish: Finish, rings: &[R]) {
        for pair in rings.windows(2) {
            let (below, above) = (pair[0].as_ref(), pair[1].as_ref());
            for (this, next) in (0..below.len()).map(|at| (at, (at + 1) % below.len())) {
                self.face(
                    finish,
                    &[below[this], below[next], above[next], above[this]],
                );
            }
        }
        if let Some(top) = rings.last() {
            self.face(finish, top.as_ref());
        }
    }

    /// A block round `centre`, from a list of how far it is inset at each height.
    pub fn block(&mut self, finish: Finish, centre: DVec2, half: DVec2, profile: &[(f64, f64)]) {
        let ring =
            |&(inset, z): &(f64, f64)| rectangle(centre - half + inset, centre + half - inset, z);
        self.stack(finish, &profile.iter().map(ring).collect::<Vec<_>>());
    }

    /// A round thing at the origin, from a list of its radius at each height.
    pub fn turn(&mut self, finish: Finish, sides: u32, profile: &[(f64, f64)]) {
        let ring = |&(radius, z): &(f64, f64)| {
            let angles =
                (0..sides).map(|side| libm::sincos(TAU * f64::from(side) / f64::from(sides)));
            angles
                .map(|(sin, cos)| DVec3::new(radius * cos, radius * sin, z))
                .collect()
        };
        self.stack(finish, &profile.iter().map(ring).collect::<Vec<Vec<_>>>());
    }

    pub fn finish(self, seed: Seed, texture_size: u32) -> Model {
        let mut model = Model::new();
        for (stuff, mut mesh) in self.meshes {
            let material = stuff.material(seed, texture_size);
            if material.normal_texture.is_none() {
                mesh.uvs.clear();
                mesh.tangents.clear();
            }
            let mut part = Part::new(&material.name, mesh);
            if !stuff.is_solid() {
                part = part.with_tag("collider", "none");
            }
            model.add(part, &material);
        }
        model.nodes = self.markers;
        model
    }
}

pub(super) fn rectangle(low: DVec2, high: DVec2, z: f64) -> [DVec3; 4] {
    [low, low.with_x(high.x), high, low.with_y(high.y)].map(|corner| corner.extend(z))
}
