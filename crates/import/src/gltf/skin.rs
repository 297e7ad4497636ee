//! Placing a skinned mesh by its joints. The transform of the mesh's own node plays no part.

use seastack_mesh::glam::{DAffine3, DMat3, DVec3, Vec3};

use super::buffers::Buffers;
use super::item::member;
use super::json::{Index, Node, Skin};
use super::scene::{Scene, affine};
use crate::error::malformed;
use crate::{Cause, Mesh};

/// Joints whose matrices agree to this share are in the bind pose: 32-bit rounding along a chain
/// of bones leaves about a tenth of it.
const BIND_POSE_TOLERANCE: f64 = 1e-5;

/// Four joints and their weights for each vertex. A mesh may have several such sets.
#[derive(Clone)]
pub(super) struct Influences {
    pub joints: Vec<[u16; 4]>,
    pub weights: Vec<[f32; 4]>,
}

/// What each joint does to the vertices that are bound to it.
pub(super) struct Pose {
    matrices: Vec<DAffine3>,
    /// The one transform of all joints, in the bind pose. Blending would only add rounding, which
    /// would part vertices that are equal in the file.
    rigid: Option<DAffine3>,
}

impl Pose {
    pub fn new(skin: Index<Skin>, scene: &Scene, buffers: &Buffers) -> Result<Self, Cause> {
        let skin = buffers.document.skins.get(skin)?;
        let mut matrices = match skin.inverse_bind_matrices {
            Some(accessor) => buffers.read(accessor, skin.joints.len(), affine)?,
            None => vec![DAffine3::IDENTITY; skin.joints.len()],
        };
        let mut reach = 0.0_f64;
        for (matrix, joint) in matrices.iter_mut().zip(&skin.joints) {
            let world = *member(&scene.world, Index::<Node>::new(joint.value() as u32))?;
            reach = reach.max(world.translation.length());
            *matrix = world * *matrix;
        }
        let rigid = matrices.first().copied().filter(|first| {
            let scale = first.matrix3.x_axis.length();
            matrices.iter().all(|other| {
                let (linear, shift) = (other.matrix3, other.translation);
                linear.abs_diff_eq(first.matrix3, BIND_POSE_TOLERANCE * scale)
                    && shift.abs_diff_eq(first.translation, BIND_POSE_TOLERANCE * reach)
            })
        });
        Ok(Self { matrices, rigid })
    }

    pub fn apply(&self, mesh: &mut Mesh, sets: &[Influences]) -> Result<(), Cause> {
        if let Some(rigid) = self.rigid {
            mesh.transform(rigid);
            return Ok(());
        }
        let mut mirrored = 0;
        for vertex in 0..mesh.positions.len() {
            let blend = self.blend(vertex, sets)?;
            mesh.positions[vertex] = blend.transform_point3(mesh.positions[vertex]);
            mirrored += usize::from(blend.matrix3.determinant() < 0.0);
            let turn = |v: Vec3| (blend.matrix3 * v.as_dvec3()).as_vec3().normalize_or(v);
            if let Some(normal) = mesh.normals.get_mut(vertex) {
                *normal = turn(*normal);
            }
            if let Some(tangent) = mesh.tangents.get_mut(vertex) {
                turn(Vec3::from_slice(tangent)).write_to_slice(tangent);
            }
        }
        if mirrored * 2 > mesh.positions.len() {
            mesh.triangles.iter_mut().for_each(|face| face.swap(1, 2));
        }
        Ok(())
    }

    /// The sum of the weights of `vertex`; NaN if one is negative or names no joint.
    pub fn total(&self, vertex: usize, sets: &[Influences]) -> f32 {
        let pairs =
            (sets.iter()).flat_map(|set| set.joints[vertex].into_iter().zip(set.weights[vertex]));
        let weights = pairs.map(|(joint, weight)| {
            let has_joint = usize::from(joint) < self.matrices.len();
            let is_sound = weight == 0.0 || (weight > 0.0 && has_joint);
            if is_sound { weight } else { f32::NAN }
        });
        weights.sum()
    }

    fn blend(&self, vertex: usize, sets: &[Influences]) -> Result<DAffine3, Cause> {
        let (mut linear, mut shift, mut total) = (DMat3::ZERO, DVec3::ZERO, 0.0);
        for set in sets {
            let pairs = set.joints[vertex].into_iter().zip(set.weights[vertex]);
            for (joint, weight) in pairs.filter(|&(_, weight)| weight != 0.0) {
                let unknown = || malformed(format!("a vertex names joint {joint}, past its skin"));
                let matrix = self.matrices.get(usize::from(joint)).ok_or_else(unknown)?;
                linear += matrix.matrix3 * f64::from(weight);
                shift += matrix.translation * f64::from(weight);
                total += f64::from(weight);
            }
        }
        if total == 0.0 {
            // Engines bind such a vertex to the first joint.
            return Ok(self.matrices.first().copied().unwrap_or_default());
        }
        Ok(DAffine3::from_mat3_translation(
            linear / total,
            shift / total,
        ))
    }
}
