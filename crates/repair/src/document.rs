//! Mending a glTF file in place.

use std::collections::{BTreeMap, BTreeSet};

use seastack_document::{Document, Primitive};
use seastack_import::Original;
use serde_json::{Value, json};

use crate::edit::Traits;
use crate::findings::{Findings, Goal};
use crate::layers::layers_of_nodes;
use crate::primitive::remove_indexed_extensions;
use crate::scene::{Placement, Scene, Stored};
use crate::weights::mend_weights;
use crate::{Change, Changes};

/// The attribute by which Seastack's own files say which shell a vertex is on.
const SHELL: &str = "_SHELL";

/// Mends the primitives of `original`, and leaves all else as it is.
pub(crate) fn mend(original: &mut Original, findings: &Findings) -> Changes {
    let traits = traits(original, findings);
    let document = &mut original.document;
    let (joints, layers) = (joint_counts(document), layers_of_nodes(document));
    let given = std::mem::take(&mut document.meshes)
        .into_iter()
        .zip(traits)
        .enumerate();
    let meshes = given.map(|(mesh, (pieces, traits))| Stored::new(mesh, pieces, traits));
    let placements = (original.placements.iter())
        .map(|one| Placement::new(one.mesh, one.node, one.transform, layers[one.node]));
    let mut scene = Scene::new(meshes.collect(), placements.collect(), true);
    for (&mesh, &joints) in &joints {
        if let Some(mesh) = scene.meshes.get_mut(mesh) {
            let mended = mesh
                .pieces
                .iter_mut()
                .map(|one| mend_weights(one, joints))
                .sum();
            mesh.is_changed |= scene.changes.add(Change::Weights, mended);
        }
    }
    scene.mend(findings);
    let changes = std::mem::take(&mut scene.changes);
    store(
        scene,
        document,
        findings.goal == Goal::Print && !changes.is_empty(),
    );
    changes
}

fn traits(original: &Original, findings: &Findings) -> Vec<Vec<Traits>> {
    let address = |primitive: &Primitive| {
        let positions = primitive
            .attributes
            .get("POSITION")
            .filter(|all| !all.is_empty());
        positions.map(|all| all.element(0).as_ptr())
    };
    let mut users = BTreeMap::<_, usize>::new();
    for primitive in original.document.meshes.iter().flatten() {
        *users.entry(address(primitive)).or_default() += 1;
    }
    let traits = |primitive: &Primitive| {
        let material = primitive
            .material()
            .and_then(|at| original.materials.get(at));
        Traits {
            shares_vertices: users[&address(primitive)] > 1,
            morphs: !primitive.targets.is_empty(),
            ..Traits::of(material, findings.is_miswound)
        }
    };
    let meshes = original.document.meshes.iter();
    meshes
        .map(|mesh| mesh.iter().map(traits).collect())
        .collect()
}

fn index(json: &Value) -> Option<usize> {
    Some(json.as_u64()? as usize)
}

/// For each mesh that is skinned, the joints of the smallest skin that moves it.
fn joint_counts(document: &Document) -> BTreeMap<usize, usize> {
    let mut counts = BTreeMap::new();
    for node in document.list("nodes") {
        let skin = index(&node["skin"]).and_then(|skin| document.list("skins").get(skin));
        let joints = skin
            .and_then(|skin| skin["joints"].as_array())
            .map(Vec::len);
        if let Some((mesh, joints)) = index(&node["mesh"]).zip(joints) {
            let known = counts.entry(mesh).or_insert(joints);
            *known = joints.min(*known);
        }
    }
    counts
}

/// Puts the meshes of `scene` into `document`. If they were `made_solid`, what the file says of
/// its shells no longer holds.
fn store(scene: Scene<Primitive>, document: &mut Document, made_solid: bool) {
    let count = document.list("meshes").len();
    for mut mesh in scene.meshes {
        if mesh.is_changed {
            mesh.pieces.retain(|one| one.vertex_count() > 0);
        }
        let at = document.meshes.len();
        if at < count {
            document.meshes.push(mesh.pieces);
        } else {
            document.add_mesh(document.list("meshes")[mesh.given].clone(), mesh.pieces);
        }
        if mesh.is_changed {
            remove_indexed_extensions(&mut document.list_mut("meshes")[at]);
        }
    }
    let mut emptied = BTreeSet::new();
    let mut orphans = BTreeSet::new();
    for placement in &scene.placements {
        document.list_mut("nodes")[placement.node]["mesh"] = placement.mesh.into();
        if placement.is_merged {
            emptied.insert(placement.node);
            orphans.insert(placement.mesh);
        }
    }
    document.empty_nodes(&Vec::from_iter(emptied));
    for mesh in document
        .list("nodes")
        .iter()
        .filter_map(|node| index(&node["mesh"]))
    {
        orphans.remove(&mesh);
    }
    orphans
        .into_iter()
        .for_each(|mesh| document.meshes[mesh].clear());
    for mut primitives in scene.merged {
        primitives.retain(|one| one.vertex_count() > 0);
        let mesh = document.add_mesh(json!({ "name": "solid" }), primitives);
        document.add_root(json!({ "name": "solid", "mesh": mesh }));
    }
    document.drop_empty_meshes();
    if made_solid {
        forget_shells(document);
    }
}

fn forget_shells(document: &mut Document) {
    for primitive in document.meshes.iter_mut().flatten() {
        primitive.attributes.remove(SHELL);
    }
    for mesh in document.list_mut("meshes") {
        if let Some(extras) = mesh.get_mut("extras").and_then(Value::as_object_mut) {
            extras.remove("seastack");
        }
    }
}
