//! What a report says of a document's levels, textures and collider.

use std::collections::BTreeSet;

use seastack_audit::Report;
use seastack_bake::{Stop, free_space_filled};
use seastack_mesh::{Model, Slot};
use serde_json::{Value, json};

use super::bundle::is_level_name;
use super::drawn::uv_name;
use super::editor::Editor;
use super::materials::SPECULAR_GLOSSINESS;
use super::texturing::{Choice, Texturing};
use crate::shipment::Shipment;

/// A length covers one pixel from this many times as far, on a screen of 1,080 rows with a vertical
/// field of view of 60°: 540 / tan 30°.
const PIXEL_DISTANCES: f64 = 935.3;

/// `value` to four digits.
fn figure(value: f64) -> Value {
    crate::order::tidy(value).into()
}

/// The errors are those that the gate `lod` measured on the files.
pub(super) fn of_levels(shipment: &mut Shipment, stops: &[Option<Stop>]) {
    let gates = shipment.report.gates.iter().filter(|gate| gate.id == "lod");
    let checks = Vec::from_iter(gates.flat_map(|gate| &gate.checks));
    let files = shipment.files.iter().zip(&shipment.triangles);
    let stops = [&None].into_iter().chain(stops);
    let levels = files.zip(stops).map(|(((file, bytes), &triangles), stop)| {
        let ways = [
            format!("distance of {file} from the model"),
            format!("distance of the model from {file}"),
        ];
        let distances = checks.iter().filter(|check| ways.contains(&check.what));
        let error = distances.filter_map(|one| one.measured).fold(0.0, f64::max);
        json!({
            "file": file,
            "triangles": triangles,
            "share": figure(triangles as f64 / shipment.triangles[0] as f64),
            "bytes": bytes.len(),
            "error": figure(error),
            "pixel_distance": figure(error * PIXEL_DISTANCES),
            "stopped": stop.as_ref().map(Stop::to_string),
        })
    });
    let levels = Value::from_iter(levels);
    shipment.report.set_fact("levels", levels);
}

pub(super) fn of_textures(report: &mut Report, texturing: &Texturing) {
    let choice = match texturing.choice {
        Choice::Kept => "kept",
        Choice::Baked => "baked",
        Choice::LevelAtlases => "level-atlases",
        Choice::Atlas => "atlas",
    };
    let Texturing { reason, size, .. } = texturing;
    let fact = json!({ "choice": choice, "reason": reason, "size": size });
    report.set_fact("textures", fact);
}

pub(super) fn of_collider(
    report: &mut Report,
    file: String,
    is_own: bool,
    model: &Model,
    collider: Model,
) {
    let triangles = collider.triangle_count();
    let meshes = Vec::from_iter(collider.parts.into_iter().map(|part| part.mesh));
    let free = free_space_filled(model, &meshes);
    let fact = json!({
        "file": file,
        "source": if is_own { "own" } else { "fitted" },
        "meshes": meshes.len(),
        "triangles": triangles,
        "free_volume": figure(free.volume),
        "free_share": figure(free.share),
    });
    report.set_fact("collider", fact);
}

/// Names all that the files lack, and what they hold unchecked.
pub(super) fn of_losses(report: &mut Report, editor: &Editor, has_high: bool) {
    let (document, levels) = (&editor.original.document, editor.levels);
    let sources = || editor.drawn.sites.iter().map(|site| &site.source);
    let mut dropped = editor.original.dropped.clone();
    if levels.texturing.has_atlas(1) {
        let old_set = uv_name(levels.atlas_set);
        if levels.atlas_set > 0 {
            let note =
                format!("the atlas is in {old_set}, since what cannot be baked needs the old UVs");
            report.notes.push(note);
        } else if sources().any(|source| source.attributes.contains_key(&old_set)) {
            let of = if levels.texturing.has_atlas(0) {
                ""
            } else {
                " of the levels of detail"
            };
            dropped.push(format!(
                "the first UV set{of} and the images on it, which an atlas replaces"
            ));
        }
        let mut materials = document.list("materials").iter();
        if materials.any(|one| one["extensions"][SPECULAR_GLOSSINESS]["diffuseTexture"].is_object())
        {
            dropped.push(format!(
                "{SPECULAR_GLOSSINESS}: it is baked as metal and roughness"
            ));
        }
    }
    let model = &editor.drawn.model;
    let used = || {
        model
            .parts
            .iter()
            .filter_map(|part| model.material_of(part))
    };
    for (slot, map) in [(Slot::Normal, "normal"), (Slot::Occlusion, "occlusion")] {
        if has_high && used().any(|material| material.texture(slot).is_some()) {
            dropped.push(format!(
                "its own {map} map, which that of the detailed model replaces"
            ));
        }
    }
    let nodes = document.list("nodes").iter();
    if nodes
        .filter_map(|node| node["name"].as_str())
        .any(is_level_name)
    {
        let note = "its nodes NAME_LOD0 and so on are simplified alike, and get no further levels in a bundle";
        report.notes.push(note.into());
    }
    let extensions = sources().filter_map(|source| source.json["extensions"].as_object());
    let mut unknown = BTreeSet::from_iter(extensions.flat_map(|all| all.keys()));
    unknown.retain(|name| *name != "KHR_materials_variants");
    report.notes.extend(unknown.into_iter().map(|name| {
        format!(
            "the extension {name:?} is kept as it was; if it numbers vertices, it no longer fits"
        )
    }));
    (report.notes).extend(dropped.iter().map(|what| format!("dropped: {what}")));
    report.set_fact("dropped", dropped);
}
