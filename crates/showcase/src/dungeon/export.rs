//! The gate that the file holds what was built.

use seastack_audit::{GateId, Measurement, Verdict};
use seastack_mesh::glam::{DAffine3, DVec3};
use seastack_mesh::{Bounds, Bvh, Mesh, MeshId, Model, SceneGraph, SharedMesh};

const EXPORT: GateId = GateId::new("export", 13);
/// Metres: three steps of a 32-bit float at the far corner of the largest dungeon.
const ROUNDING: f64 = 0.0002;

/// The meshes of a graph and their places. A digest of the whole would not survive the rounding of
/// each node's rotation.
pub(super) struct Meant {
    meshes: Vec<SharedMesh>,
    placed: Vec<(MeshId, DAffine3)>,
}

impl Meant {
    pub fn new(graph: &SceneGraph) -> Self {
        Self {
            meshes: graph.meshes().to_vec(),
            placed: Vec::from_iter(graph.instances().iter().map(|it| (it.mesh, it.world))),
        }
    }

    /// Holds when the parts of `read` are those that were meant, one for one and face for face.
    pub fn judge(&self, read: &Model) -> Verdict {
        let first_corner = |mesh: &Mesh| mesh.faces().next().map_or(DVec3::ZERO, |face| face[0]);
        let parts = read.parts.iter();
        let corners = Vec::from_iter(parts.map(|it| Bounds::of([first_corner(&it.mesh)])));
        let (tree, mut is_claimed) = (Bvh::new(&corners), vec![false; corners.len()]);

        let mut changed = Measurement::faults("meshes changed by export");
        for &(mesh, world) in &self.placed {
            for part in &self.meshes[mesh.index()].parts {
                let is_copy = |other: &Mesh| {
                    let mut pairs = part.mesh.faces().flatten().zip(other.faces().flatten());
                    other.triangles.len() == part.mesh.triangles.len()
                        && pairs.all(|(a, b)| world.transform_point3(a).abs_diff_eq(b, ROUNDING))
                };
                let (at, mut copy) = (world.transform_point3(first_corner(&part.mesh)), None);
                tree.near(&Bounds::of([at]).grown(ROUNDING), |other| {
                    if !is_claimed[other] && is_copy(&read.parts[other].mesh) {
                        copy = Some(other);
                    }
                });
                match copy {
                    Some(other) => is_claimed[other] = true,
                    None => changed.fault(&part.name, at),
                }
            }
        }
        if changed.holds() {
            let extra = (0..corners.len()).filter(|&part| !is_claimed[part]);
            extra.for_each(|part| changed.fault(&read.parts[part].name, corners[part].min));
        }
        Verdict::new(&EXPORT, [changed])
    }
}
