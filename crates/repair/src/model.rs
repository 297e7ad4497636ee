//! Mending a flat model.

use std::collections::BTreeMap;

use seastack_mesh::glam::DAffine3;
use seastack_mesh::{Model, Part};

use crate::Changes;
use crate::draft::Draft;
use crate::edges::excess;
use crate::edit::{Traits, edits};
use crate::findings::Findings;
use crate::layers::layer_of;
use crate::lengths::Lengths;
use crate::piece::Piece;
use crate::scene::{Placement, Scene, Stored};
use crate::solid::unite;
use crate::winding::face_outward;

/// Mends `model`, whose positions will be stored in 32 bits if it `is_narrow`.
pub(crate) fn mend(model: &mut Model, findings: &Findings, is_narrow: bool) -> Changes {
    let (mut meshes, mut placements) = (Vec::<Stored<Part>>::new(), Vec::new());
    let (mut objects, mut order) = (BTreeMap::new(), Vec::new());
    for part in std::mem::take(&mut model.parts) {
        let layer = (part.tags.get("node").and_then(layer_of)).or_else(|| layer_of(&part.name));
        let (next, layer) = (meshes.len(), layer.unwrap_or(0));
        let object = part.instance.filter(|_| !part.own_shell);
        let mesh = object.map_or(next, |object| {
            *objects.entry((object, layer)).or_insert(next)
        });
        if mesh == next {
            meshes.push(Stored::new(mesh, Vec::new(), Vec::new()));
            placements.push(Placement::new(mesh, mesh, DAffine3::IDENTITY, layer));
        }
        order.push(mesh);
        (meshes[mesh].traits).push(Traits::of(model.material_of(&part), findings.is_miswound));
        meshes[mesh].pieces.push(part);
    }
    let mut scene = Scene::new(meshes, placements, is_narrow);
    scene.mend(findings);

    let mut left = Vec::from_iter(scene.meshes.into_iter().map(|mesh| mesh.pieces.into_iter()));
    let kept = order
        .into_iter()
        .filter(|&mesh| !scene.placements[mesh].is_merged);
    model.parts = kept.filter_map(|mesh| left[mesh].next()).collect();
    for parts in scene.merged {
        add_object(model, parts);
    }
    if !scene.changes.is_empty() {
        model.parts.retain(|part| !part.mesh.triangles.is_empty());
    }
    scene.changes
}

fn add_object(model: &mut Model, parts: Vec<Part>) {
    let last = model.parts.iter().filter_map(|part| part.instance).max();
    for mut part in parts {
        (part.instance, part.own_shell) = (Some(last.map_or(0, |last| last + 1)), false);
        part.vertex_ids.clear();
        model.parts.push(part);
    }
}

/// The union of the closed shells of `model`, which may overlap, cross themselves and lie in each
/// other. Faces keep their parts and attributes.
///
/// It is `None` if a shell is open or inside out, or the union is too fine for a sound mesh. Nothing is filled,
/// wrapped or propped up, as [`Fixer`](crate::Fixer) would do for printing.
pub fn united(mut model: Model) -> Option<Model> {
    let mut parts = std::mem::take(&mut model.parts);
    if !parts.iter().all(|part| part.mesh.is_consistent()) {
        return None;
    }
    let given = Vec::from_iter(parts.iter().map(Piece::mesh));
    let bounds = given
        .iter()
        .map(|mesh| mesh.bounds())
        .reduce(|a, b| a.union(b))?;
    let mut draft = Draft::new(&given, |_| 0, Lengths::of(bounds));
    let is_watertight = draft.edges().faulty().all(|sharing| excess(sharing) == 0);
    if !is_watertight || face_outward(&mut draft, false) || !unite(&mut draft) {
        return None;
    }
    let traits = Vec::from_iter(
        parts
            .iter()
            .map(|part| Traits::of(model.material_of(part), false)),
    );
    for (part, edit) in
        parts
            .iter_mut()
            .zip(edits(&draft, &given, &traits, &mut Changes::default()))
    {
        edit.iter().for_each(|edit| part.apply(edit));
    }
    parts.retain(|part| !part.mesh.triangles.is_empty());
    add_object(&mut model, parts);
    Some(model)
}
