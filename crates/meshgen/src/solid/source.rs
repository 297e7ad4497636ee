//! Where the faces of a solid came from, and what they carry from there.

use std::sync::Arc;

use seastack_mesh::glam::{DVec3, Vec2, Vec3};
use seastack_mesh::{Material, Mesh, Model, Part, UvSet};

use crate::sound::area_vector;

/// Attributes that differ by less than this are the same: a hundredth of a texel at 1024.
const SAME_ATTRIBUTE: f32 = 1e-5;

/// A part of an operand, as it was given.
pub(super) struct Source {
    pub part: Part,
    pub material: Option<Material>,
}

impl Source {
    pub fn all_of(model: Model) -> Vec<Arc<Self>> {
        let source = |part: Part| {
            let material = part.material.and_then(|index| model.materials.get(index));
            Arc::new(Self {
                material: material.cloned(),
                part,
            })
        };
        model.parts.into_iter().map(source).collect()
    }
}

/// The given face in whose plane a face lies, and whose attributes extend over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub source: u32,
    pub face: u32,
    /// Whether a subtraction has turned it round.
    pub is_reversed: bool,
}

impl Origin {
    pub fn new(source: u32, face: u32) -> Self {
        Self {
            source,
            face,
            is_reversed: false,
        }
    }
}

/// All that a vertex has beside its position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attributes {
    pub normal: Vec3,
    pub uv: Vec2,
    pub second_uv: Vec2,
    pub tangent: [f32; 4],
    pub color: [f32; 4],
}

impl Attributes {
    /// The attributes of `origin`, a face of `mesh`, at a point in its plane. What `mesh` lacks
    /// is flat, zero or white.
    pub fn at(mesh: &Mesh, origin: Origin, point: DVec3) -> Self {
        let corners = mesh.corners(origin.face as usize);
        let vertices = mesh.triangles[origin.face as usize].map(|vertex| vertex as usize);
        let weights = barycentric(corners, point);
        let blend = |value: &dyn Fn(usize) -> f32| {
            let values = DVec3::from_array(vertices.map(|vertex| f64::from(value(vertex))));
            values.dot(weights) as f32
        };
        let blend_four = |values: &[[f32; 4]], missing: [f32; 4]| match values {
            [] => missing,
            _ => [0, 1, 2, 3].map(|axis| blend(&|vertex| values[vertex][axis])),
        };

        let flat = area_vector(corners).normalize_or(DVec3::Z).as_vec3();
        let normal = match &mesh.normals[..] {
            [] => flat,
            normals => Vec3::from([0, 1, 2].map(|axis| blend(&|vertex| normals[vertex][axis]))),
        };
        let uv = |uvs: &[Vec2]| match uvs {
            [] => Vec2::ZERO,
            uvs => Vec2::from([0, 1].map(|axis| blend(&|vertex| uvs[vertex][axis]))),
        };
        let sign = if origin.is_reversed { -1.0 } else { 1.0 };
        let tangent = blend_four(&mesh.tangents, [1.0, 0.0, 0.0, 1.0]);
        let Vec3 { x, y, z } = Vec3::from_slice(&tangent).normalize_or(Vec3::X);
        Self {
            normal: normal.normalize_or(flat) * sign,
            uv: uv(&mesh.uvs),
            second_uv: uv(UvSet::Second.of(mesh)),
            tangent: [x, y, z, tangent[3].signum() * sign],
            color: blend_four(&mesh.colors, [1.0; 4]).map(|channel| channel.max(0.0)),
        }
    }

    /// Whether all that `mesh` has a place for is the same in both.
    pub fn agrees_with(&self, other: &Self, kinds: Kinds) -> bool {
        let are_close = |a: &[f32], b: &[f32]| {
            let is_close =
                |(a, b): (&f32, &f32)| (a - b).abs() <= SAME_ATTRIBUTE * a.abs().max(1.0);
            a.iter().zip(b).all(is_close)
        };
        (!kinds.normals || are_close(&self.normal.to_array(), &other.normal.to_array()))
            && (!kinds.uvs || are_close(&self.uv.to_array(), &other.uv.to_array()))
            && (!kinds.second_uvs || are_close(self.second_uv.as_ref(), other.second_uv.as_ref()))
            && (!kinds.tangents || are_close(&self.tangent, &other.tangent))
            && (!kinds.colors || are_close(&self.color, &other.color))
    }
}

/// Which attributes a mesh has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kinds {
    pub normals: bool,
    pub uvs: bool,
    pub second_uvs: bool,
    pub tangents: bool,
    pub colors: bool,
}

impl Kinds {
    pub fn of(mesh: &Mesh) -> Self {
        Self {
            normals: !mesh.normals.is_empty(),
            uvs: !mesh.uvs.is_empty(),
            second_uvs: !mesh.second_uvs.is_empty(),
            tangents: !mesh.tangents.is_empty(),
            colors: !mesh.colors.is_empty(),
        }
    }

    /// What a mesh of faces of both kinds has. Tangents cannot be made up, so both must have them.
    pub fn mixed(self, other: Self) -> Self {
        Self {
            normals: self.normals || other.normals,
            uvs: self.uvs || other.uvs,
            second_uvs: self.second_uvs || other.second_uvs,
            tangents: self.tangents && other.tangents,
            colors: self.colors || other.colors,
        }
    }
}

/// The weights of the corners that give `point`; exact at a corner.
fn barycentric([a, b, c]: [DVec3; 3], point: DVec3) -> DVec3 {
    let normal = area_vector([a, b, c]);
    let share = |from: DVec3, to: DVec3| area_vector([point, from, to]).dot(normal);
    let shares = DVec3::new(share(b, c), share(c, a), share(a, b));
    let weights = shares / shares.element_sum();
    if weights.is_finite() {
        weights
    } else {
        DVec3::X
    }
}
