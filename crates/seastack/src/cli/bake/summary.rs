//! What a bake made, for people.

use std::path::Path;

use seastack_audit::Report;
use seastack_ship::Shipment;
use serde_json::Value;

/// A line for each file, and one each on the textures and the collider.
pub(super) fn table(shipment: &Shipment, out: &Path) -> String {
    let mut table = String::from("triangles  share       bytes    error  a pixel at  file");
    for (at, ((name, bytes), &triangles)) in
        (shipment.files.iter().zip(&shipment.triangles)).enumerate()
    {
        let share = triangles as f64 / shipment.triangles[0] as f64;
        let level = Some(&fact(&shipment.report, "levels")[at]).filter(|_| at > 0);
        let [error, distance] = ["error", "pixel_distance"].map(|key| {
            level
                .and_then(|level| level[key].as_f64())
                .map_or(String::new(), length)
        });
        let (size, path) = (bytes.len(), shown(&out.join(name)));
        table += &format!(
            "\n{triangles:>9}  {share:>5.2}  {size:>10}  {error:>7}  {distance:>10}  {path}"
        );
    }
    for (name, bytes) in &shipment.linked {
        table += &format!("\n{:>28}{:23}{}", bytes.len(), "", shown(&out.join(name)));
    }
    let [textures, collider] = ["textures", "collider"].map(|key| fact(&shipment.report, key));
    let size = &textures["size"];
    let choice = match textures["choice"].as_str().unwrap_or_default() {
        "atlas" => format!("an atlas of {size}"),
        "level-atlases" => "kept, with an atlas for each level of detail".into(),
        "baked" => format!("normal and occlusion maps of {size} on its own UVs"),
        _ => "kept".into(),
    };
    let reason = textures["reason"].as_str().unwrap_or_default();
    table += &format!("\ntextures: {choice}, since {reason}");
    if let Some((volume, share)) =
        (collider["free_volume"].as_f64()).zip(collider["free_share"].as_f64())
    {
        let whose = if collider["source"] == "own" {
            "the file's own; "
        } else {
            ""
        };
        let share = 100.0 * share;
        table += &format!("\ncollider: {whose}{share:.0}% of it is free space, {volume} m³");
    }
    table
}

/// A line on one bake among many, and below it all else that the user should know.
pub(super) fn brief(report: &Report) -> String {
    let Some([full, levels @ ..]) = fact(report, "levels").as_array().map(Vec::as_slice) else {
        return format!("{report:#}");
    };
    let mut line = format!("{} triangles", full["triangles"]);
    for level in levels {
        let distance = length(level["pixel_distance"].as_f64().unwrap_or_default());
        line += &format!(", {} from {distance}", level["triangles"]);
    }
    let stops = Vec::from_iter(levels.iter().filter_map(|level| level["stopped"].as_str()));
    if let Some(why) = stops.last() {
        line += &format!(" (stops short: {why})");
    }
    let choice = fact(report, "textures")["choice"].as_str();
    line += &format!("; textures: {}", choice.unwrap_or_default());

    // The line has said what the notes and warnings on stopping short say.
    let mut rest = report.clone();
    rest.stats = None;
    if report.ok && !stops.is_empty() {
        rest.notes
            .retain(|note| !stops.iter().any(|why| note.ends_with(why)));
        rest.gates.retain(|gate| {
            let mut warned = gate.checks.iter().filter(|check| check.warning);
            gate.id != "lod" || warned.any(|check| !check.what.starts_with("share"))
        });
    }
    let text = format!("{rest:#}");
    let (file, below) = text.split_at(text.find('\n').unwrap_or(text.len()));
    format!("{file}: {line}{below}")
}

/// The last line of a run over many files.
pub(super) fn total(reports: &[Report]) -> String {
    let count = |counts: fn(&Report) -> bool| reports.iter().filter(|one| counts(one)).count();
    let (failed, skipped) = (count(|one| !one.ok), count(|one| one.skipped.is_some()));
    let warned = count(|one| one.ok && one.warnings().next().is_some());
    let baked = reports.len() - failed - skipped;
    format!("{baked} baked ({warned} with warnings), {failed} failed, {skipped} skipped.")
}

fn fact<'a>(report: &'a Report, key: &str) -> &'a Value {
    report.facts.get(key).unwrap_or(&Value::Null)
}

fn shown(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, " ")
}

/// `metres` in a unit that suits them.
fn length(metres: f64) -> String {
    match metres {
        ..0.01 => format!("{:.1} mm", 1000.0 * metres),
        ..1.0 => format!("{:.0} mm", 1000.0 * metres),
        ..10.0 => format!("{metres:.1} m"),
        _ => format!("{metres:.0} m"),
    }
}
