//! Skins: joints, their bind matrices, and the weights of vertices.

use std::collections::BTreeMap;

use seastack_document::{Attributes, Column, Component};
use seastack_mesh::glam::{DAffine3, DMat4};
use ufbx::SkinningMethod;

use super::attachments::labels;
use super::{Writer, not_finite};
use crate::Cause;
use crate::error::within;
use crate::fbx::affine;
use crate::reading::Reading;

/// Joints in one attribute of glTF.
const SET: usize = 4;
/// The most joints that move one vertex.
const MAX_INFLUENCES: usize = 8 * SET;

/// The skin of one node's mesh.
pub(super) struct Skin<'a> {
    source: &'a ufbx::SkinDeformer,
    /// Each bone once, with the way from the mesh to it. If a vertex has no weight, the mesh's own
    /// node comes last, and holds it.
    joints: Vec<(&'a ufbx::Node, DAffine3)>,
    /// The joint of each cluster.
    joint_of: Vec<Option<usize>>,
    /// The joint of vertices with no weight.
    holder: usize,
}

impl<'a> Skin<'a> {
    pub fn of(node: &'a ufbx::Node) -> Option<Self> {
        let mesh = node.mesh.as_ref()?;
        let source = &**mesh.skin_deformers.first()?;
        let (mut joints, mut numbers) = (Vec::new(), BTreeMap::new());
        let joint = |cluster: &'a ufbx::SkinCluster| {
            let bone = &**cluster.bone_node.as_ref()?;
            Some(*numbers.entry(bone.element.typed_id).or_insert_with(|| {
                joints.push((bone, affine(&cluster.geometry_to_bone)));
                joints.len() - 1
            }))
        };
        let joint_of = (&source.clusters).into_iter().map(joint).collect();
        let own = numbers.get(&node.element.typed_id).copied();
        let mut skin = Self {
            source,
            joint_of,
            holder: own.unwrap_or(joints.len()),
            joints,
        };
        let is_loose = |vertex: u32| skin.weights(vertex).is_empty();
        if (0..mesh.num_vertices as u32).all(is_loose) {
            return None;
        }
        if own.is_none() && (0..mesh.num_vertices as u32).any(is_loose) {
            skin.joints.push((node, affine(&node.geometry_to_node)));
        }
        Some(skin)
    }

    /// Whether its joints have no ancestor in common below the root.
    pub fn needs_root(&self) -> bool {
        let top = |&(mut node, _): &(&ufbx::Node, _)| {
            while let Some(parent) = node.parent.as_ref().filter(|parent| !parent.is_root) {
                node = parent;
            }
            (!node.is_root).then_some(node.element.typed_id)
        };
        let first = self.joints.first().and_then(top);
        first.is_none() || self.joints.iter().any(|joint| top(joint) != first)
    }

    /// The joints that move `vertex`, each once, and the strongest first.
    fn weights(&self, vertex: u32) -> Vec<(usize, f64)> {
        let listed = self
            .source
            .vertices
            .get(vertex as usize)
            .and_then(|vertex| {
                let all = self.source.weights.get(vertex.weight_begin as usize..)?;
                all.get(..vertex.num_weights as usize)
            });
        let mut weights = BTreeMap::new();
        for one in listed.unwrap_or_default() {
            let joint = self.joint_of.get(one.cluster_index as usize).copied();
            let counts = one.weight > 0.0 && one.weight.is_finite();
            if let Some(joint) = joint.flatten().filter(|_| counts) {
                *weights.entry(joint).or_default() += one.weight;
            }
        }
        let mut weights: Vec<(usize, f64)> = Vec::from_iter(weights);
        weights.sort_by(|a, b| b.1.total_cmp(&a.1));
        weights
    }

    /// The attributes `JOINTS_n` and `WEIGHTS_n`, for these `vertices` of its mesh.
    pub fn columns(&self, vertices: &[u32], reading: &Reading) -> Attributes {
        let rows = Vec::from_iter(vertices.iter().map(|&vertex| {
            let mut weights = self.weights(vertex);
            if weights.len() > MAX_INFLUENCES {
                reading.leave_out(format!(
                    "a vertex's joints past its strongest {MAX_INFLUENCES}"
                ));
                weights.truncate(MAX_INFLUENCES);
            } else if weights.is_empty() {
                weights.push((self.holder, 1.0));
            }
            let sum: f64 = weights.iter().map(|&(_, weight)| weight).sum();
            weights.iter_mut().for_each(|(_, weight)| *weight /= sum);
            weights
        }));
        let mut columns = Attributes::new();
        for set in 0..rows.iter().map(Vec::len).max().unwrap_or(0).div_ceil(SET) {
            let places = set * SET..(set + 1) * SET;
            let entries = (rows.iter()).flat_map(|row| {
                (places.clone()).map(|at| row.get(at).copied().unwrap_or_default())
            });
            let joints = entries.clone().map(|(joint, _)| joint as f64);
            let weights = entries.map(|(_, weight)| weight);
            columns.extend([
                (
                    format!("JOINTS_{set}"),
                    Column::new(Component::U16, SET, false, joints),
                ),
                (
                    format!("WEIGHTS_{set}"),
                    Column::new(Component::F32, SET, false, weights),
                ),
            ]);
        }
        columns
    }
}

impl Writer<'_> {
    pub(super) fn add_skin(&mut self, skin: &Skin) -> Result<usize, Cause> {
        within(
            skin.joints.len() as u64,
            u16::MAX.into(),
            "joints in one skin",
        )?;
        let method = skin.source.skinning_method;
        if matches!(
            method,
            SkinningMethod::DualQuaternion | SkinningMethod::BlendedDqLinear
        ) {
            (self.reading).leave_out("dual-quaternion skinning, which becomes linear");
        }
        let matrices = skin.joints.iter().map(|&(_, bind)| DMat4::from(bind));
        if !matrices.clone().all(|matrix| matrix.as_mat4().is_finite()) {
            return Err(not_finite("skin", &skin.source.element));
        }
        let matrices = Column::floats(matrices.map(|matrix| matrix.as_mat4().to_cols_array()));
        let mut json = labels(&skin.source.element);
        let joints = skin.joints.iter().filter_map(|(node, _)| self.index(node));
        json["joints"] = joints.collect();
        json["inverseBindMatrices"] = self.document.add_accessor(&matrices).into();
        Ok(self.document.add("skins", json))
    }
}
