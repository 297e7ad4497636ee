//! The gate `kept`: each level, as it reads back, has all that its source had.

use std::collections::BTreeSet;

use rayon::prelude::*;
use seastack_audit::{GateId, Measurement, RuleFile, Subject, Verdict};
use seastack_document::{Document, Primitive};
use seastack_import::{Original, ReadOptions};
use seastack_mesh::glam::DVec3;
use serde_json::Value;

use super::colliders::Colliders;
use super::drawn::{Drawn, uv_name};
use super::editor::Editor;
use super::materials::{remove, unbaked_part};
use crate::error::ShipError;
use crate::order::no_overlap;

const KEPT: GateId = GateId::new("kept", 80);

/// The verdicts on the files of the levels: `kept`, and `uv-overlap` where no rule can state it.
pub(super) fn verdicts(
    files: &[(String, Vec<u8>)],
    editor: &Editor,
) -> Result<Vec<Verdict>, ShipError> {
    let texturing = editor.levels.texturing;
    let first_atlas = (0..files.len()).find(|&level| texturing.has_atlas(level));
    let judge = |(level, (file, bytes)): (usize, &(String, Vec<u8>))| {
        let reader = ReadOptions::new().decode_textures(false).keep_broken(true);
        let read = reader.read_document_bytes(bytes);
        let written = read.map_err(ShipError::read_back(file.clone()))?.model;
        let mut lost = Measurement::faults(format!("things lost or changed in {file}"));
        let source = &editor.original.document;
        for what in differences(source, &written.document, texturing.is_baked(level)) {
            lost.fault(&what, DVec3::ZERO);
        }
        let mut verdicts = vec![Verdict::new(&KEPT, [lost])];
        if Some(level) == first_atlas && !editor.has_plain_atlas() {
            verdicts.extend(overlap(written, editor.levels.atlas_set));
        }
        Ok(verdicts)
    };
    let judged = Vec::from_par_iter(files.par_iter().enumerate().map(judge));
    let judged: Result<Vec<_>, ShipError> = judged.into_iter().collect();
    Ok(judged?.concat())
}

/// Measures the UV set `set` with each mesh counted once, however often it is drawn.
fn overlap(mut written: Original, set: u32) -> Vec<Verdict> {
    written.uv_sets.fill([set; 2]);
    let model = Drawn::of(&written, &Colliders::of(&written).nodes).model;
    let rules = RuleFile::new().with(no_overlap()).rules();
    let report = rules.and_then(|rules| rules.audit(&Subject::new(model)));
    report.map_or(Vec::new(), |report| report.gates)
}

/// The JSON pointers of all that `source` has, and `written` lacks or has changed.
fn differences(source: &Document, written: &Document, is_baked: bool) -> Vec<String> {
    let mut found = Vec::new();
    let image_views = source.list("images").iter();
    let image_views = BTreeSet::from_iter(image_views.map(|one| one["bufferView"].as_u64()));
    for (key, old) in source.json.as_object().into_iter().flatten() {
        let comparable = |json: &Value| match key.as_str() {
            "materials" if is_baked => unbaked_part(json),
            "asset" => without(json, &["generator", "version"]),
            _ => json.clone(),
        };
        let new = &written.json[key];
        match (key.as_str(), old) {
            ("images" | "textures", _) if is_baked => {}
            (_, Value::Array(items)) => {
                for (at, old) in items.iter().enumerate().filter(|(_, old)| !old.is_null()) {
                    let is_view = key == "bufferViews";
                    let is_replaced = is_view && is_baked && image_views.contains(&Some(at as u64));
                    let bytes = source.views.get(at).filter(|bytes| !bytes.is_empty());
                    let is_same = comparable(old) == comparable(&new[at])
                        && (!is_view || bytes.is_none_or(|old| written.views.get(at) == Some(old)));
                    found.extend((!is_same && !is_replaced).then(|| format!("/{key}/{at}")));
                }
            }
            _ => found.extend((comparable(old) != comparable(new)).then(|| format!("/{key}"))),
        }
    }
    for (mesh, primitives) in source.meshes.iter().enumerate() {
        for (at, old) in primitives.iter().enumerate() {
            let new = written.meshes.get(mesh).and_then(|all| all.get(at));
            if !new.is_some_and(|new| has_all_of(old, new, is_baked)) {
                found.push(format!("/meshes/{mesh}/primitives/{at}"));
            }
        }
    }
    found
}

fn has_all_of(old: &Primitive, new: &Primitive, is_baked: bool) -> bool {
    let changing = &["mode", "material"][..1 + usize::from(is_baked)];
    // An atlas has tangents only if it has a normal map.
    let may_go = |name: &String| is_baked && (name == "TANGENT" || *name == uv_name(0));
    let olds = [&old.attributes].into_iter().chain(&old.targets);
    let mut sets = olds.zip([&new.attributes].into_iter().chain(&new.targets));
    without(&old.json, changing) == without(&new.json, changing)
        && old.targets.len() == new.targets.len()
        && sets.all(|(old, new)| {
            old.keys()
                .all(|name| new.contains_key(name) || may_go(name))
        })
}

fn without(json: &Value, keys: &[&str]) -> Value {
    let mut rest = json.clone();
    keys.iter().for_each(|key| remove(&mut rest, key));
    rest
}

#[cfg(test)]
mod tests {
    use seastack_document::Column;
    use serde_json::json;

    use super::*;

    #[test]
    fn each_kind_of_loss_is_found_by_its_place() {
        let corners = Column::floats([[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]);
        let mut sail = Primitive::new(corners.clone(), &[[0, 1, 2]]);
        sail.attributes.insert("_WIND".into(), corners.clone());
        sail.targets = vec![[("POSITION".into(), corners.clone())].into()];
        let mut source = Document::new();
        source.add_mesh(json!({}), vec![sail]);
        source.add_accessor(&corners);
        source.add(
            "materials",
            json!({ "extras": 1, "emissiveFactor": [1, 1, 1] }),
        );
        source.json["extensions"] = json!({ "ACME_wind": {} });

        let lost = |is_baked, edit: fn(&mut Document)| {
            let mut written = source.clone();
            edit(&mut written);
            differences(&source, &written, is_baked).join(" ")
        };
        let sail = "/meshes/0/primitives/0";
        assert_eq!(lost(false, |_| {}), "");
        assert_eq!(
            lost(true, |d| drop(d.meshes[0][0].attributes.remove("_WIND"))),
            sail
        );
        assert_eq!(lost(true, |d| d.meshes[0][0].targets.clear()), sail);
        assert_eq!(
            lost(true, |d| d.views[0] = vec![0; 36].into()),
            "/bufferViews/0"
        );
        assert_eq!(
            lost(true, |d| remove(&mut d.json, "extensions")),
            "/extensions"
        );
        assert_eq!(
            lost(true, |d| remove(&mut d.json["materials"][0], "extras")),
            "/materials/0"
        );
        let dim = |d: &mut Document| remove(&mut d.json["materials"][0], "emissiveFactor");
        assert_eq!([lost(false, dim), lost(true, dim)], ["/materials/0", ""]);
    }
}
