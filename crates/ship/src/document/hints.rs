//! What the simplifier must know of the attributes that a mesh cannot hold.
//!
//! Skin weights and morph targets matter by how they move a vertex. So each vertex is given its
//! displacement, in metres, in a few trial poses.

use std::collections::BTreeMap;

use seastack_bake::PartHints;
use seastack_document::Column;
use seastack_import::Original;
use seastack_mesh::glam::{DAffine3, DQuat, DVec3};

use super::drawn::{Drawn, Site};
use super::rewrite::number_in_order;

const POSES: usize = 2;
/// The tangent of half the angle by which a trial pose bends each joint: about 33°.
const BEND: f64 = 0.3;
/// No bone lies along two of these. Neighbouring joints, and the two poses, take different ones.
const AXES: [[f64; 3]; 5] = [
    [0.8, 0.0, 0.6],
    [0.0, -0.6, 0.8],
    [-0.6, 0.8, 0.0],
    [0.36, -0.48, -0.8],
    [-0.8, -0.36, 0.48],
];

/// What each joint does to the vertices of its mesh.
type Pose = Vec<DAffine3>;

/// Hints for each part of `drawn`. `is_free` says which attributes need keep no seam, since the
/// simplifier sees them or they are to be replaced.
pub(super) fn hints(
    original: &Original,
    drawn: &Drawn,
    is_free: impl Fn(&Site, &str) -> bool,
) -> Vec<PartHints> {
    let mut poses = BTreeMap::new();
    let mut hints_of = |site: &Site| {
        let mut fields = Vec::new();
        if let Some(skin) = original.document.list("nodes")[site.node]["skin"].as_u64() {
            let poses = (poses.entry(skin)).or_insert_with(|| trial_poses(original, skin as usize));
            fields.extend(poses.iter().map(|pose| skinned(site, pose)));
        }
        if !site.source.targets.is_empty() {
            fields.extend((0..POSES).map(|trial| morphed(site, trial)));
        }
        let at = |vertex: usize| fields.iter().map(move |field| field[vertex]);
        let moves = (0..site.source.vertex_count()).flat_map(at);
        let moves = moves.map(|step| site.to_world.transform_vector3(step).as_vec3());
        let moves = moves.map(|step| Some(step).filter(|step| step.is_finite()));

        let mut hints = PartHints::default();
        hints.copies = site.copies;
        hints.channels = Vec::from_iter(moves.flat_map(|step| step.unwrap_or_default().to_array()));
        hints.seams = seams(site, |name| is_free(site, name));
        hints
    };
    drawn.sites.iter().map(&mut hints_of).collect()
}

fn trial_poses(original: &Original, skin: usize) -> [Pose; POSES] {
    let document = &original.document;
    let joints = document.json["skins"][skin]["joints"].as_array();
    let joints = joints.into_iter().flatten().map(|joint| joint.as_u64());
    let joints = Vec::from_iter(joints.map(|joint| joint.map_or(usize::MAX, |at| at as usize)));
    let binds = original.inverse_binds.get(skin).into_iter().flatten();
    let pivots = binds.map(|bind| bind.inverse().translation);
    let pivots = BTreeMap::from_iter(joints.iter().zip(pivots.enumerate()));
    let order = document.parents_first();
    std::array::from_fn(|trial| {
        let mut moves = vec![DAffine3::IDENTITY; document.list("nodes").len()];
        for &(node, parent) in &order {
            moves[node] = parent.map_or(DAffine3::IDENTITY, |parent| moves[parent]);
            if let Some(&(joint, pivot)) = pivots.get(&node).filter(|one| one.1.is_finite()) {
                let axis = DVec3::from(AXES[(2 * joint + trial) % AXES.len()]) * BEND;
                let turn = DQuat::from_xyzw(axis.x, axis.y, axis.z, 1.0).normalize();
                moves[node] *= DAffine3::from_rotation_translation(turn, pivot - turn * pivot);
            }
        }
        let of_joint = |&node: &usize| moves.get(node).copied().unwrap_or_default();
        joints.iter().map(of_joint).collect()
    })
}

/// How far `pose` moves each vertex.
fn skinned(site: &Site, pose: &Pose) -> Vec<DVec3> {
    let attributes = &site.source.attributes;
    let column = |name: &str, set: usize| attributes.get(&format!("{name}_{set}"));
    let sets = (0..).map_while(|set| column("JOINTS", set).zip(column("WEIGHTS", set)));
    let sets = Vec::from_iter(sets);
    let positions = attributes["POSITION"].iter().map(DVec3::from);
    Vec::from_iter(positions.enumerate().map(|(vertex, at)| {
        let influences = sets.iter().flat_map(|(joints, weights)| {
            (joints.get::<4>(vertex).into_iter()).zip(weights.get::<4>(vertex))
        });
        let step = |(joint, weight): (f64, f64)| {
            Some((pose.get(joint as usize)?.transform_point3(at) - at) * weight)
        };
        influences.filter_map(step).sum()
    }))
}

/// How far all targets together move each vertex. In the second trial every other one is reversed,
/// since a left and a right shape may cancel.
fn morphed(site: &Site, trial: usize) -> Vec<DVec3> {
    let mut moves = vec![DVec3::ZERO; site.source.vertex_count()];
    for (index, target) in site.source.targets.iter().enumerate() {
        let sign = if (index * trial).is_multiple_of(2) {
            1.0
        } else {
            -1.0
        };
        let steps = target.get("POSITION").into_iter().flat_map(Column::iter);
        (moves.iter_mut().zip(steps)).for_each(|(sum, step)| *sum += DVec3::from(step) * sign);
    }
    moves
}

/// A key for each vertex, which is equal where all columns that are not free are.
fn seams(site: &Site, is_free: impl Fn(&str) -> bool) -> Vec<u32> {
    let source = &site.source;
    let bound = source.attributes.iter().filter(|(name, _)| !is_free(name));
    let targets = source.targets.iter().filter_map(|one| one.get("POSITION"));
    let columns = Vec::from_iter(bound.map(|(_, column)| column).chain(targets));
    if columns.is_empty() {
        return Vec::new();
    }
    let bytes_at = |vertex| Vec::from_iter(columns.iter().map(|all| all.element(vertex)));
    number_in_order((0..source.vertex_count()).map(bytes_at)).0
}
