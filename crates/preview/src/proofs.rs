//! The gates of an asset, and the explorer's route through it.

use std::path::Path;

use seastack_audit::{Auditor, Preset, Rules, Subject};
use seastack_files::{decode, is_ours, recipe};
use seastack_mesh::Up;
use seastack_scene::{Map, Scenario};
use serde_json::{Value, json};

use crate::PreviewError;
use crate::glb::{axis_name, is_json, read, up_of};

/// `report` as a file, with the axis that is `up` in its positions.
pub(crate) fn with_axis(mut report: Value, up: Up) -> Vec<u8> {
    report["up"] = axis_name(up).into();
    report.to_string().into()
}

/// The `report` of the build that wrote `model`; or else an audit by its `rules`, or for a game.
pub(crate) fn gates(
    model: &Path,
    report: Option<&Path>,
    rules: Option<&Path>,
    root: &Path,
) -> Result<Vec<u8>, PreviewError> {
    let stored = report.and_then(|path| serde_json::from_str(&decode(&read(path).ok()?).text).ok());
    let is_of_model = |report: &Value| {
        report["file"]
            .as_str()
            .is_some_and(|file| model.ends_with(file))
            && is_ours(model)
    };
    if let Some(report) = stored.filter(is_of_model) {
        return Ok(with_axis(report, Up::Z));
    }
    let (rules, stated) = match rules {
        Some(path) => (
            Rules::read(path).map_err(|error| PreviewError::in_file(path, error))?,
            report_axis(path),
        ),
        None => (Rules::new().with_preset(Preset::Game), None),
    };
    let up = stated.or(rules.up()).unwrap_or_else(|| up_of(model));
    let auditor = Auditor::new(rules).allow(root);
    let report = if is_json(model) {
        let scene =
            Subject::new(seastack_scene::load_within(model, root).map_err(PreviewError::input)?);
        (auditor.rules().audit(&scene)).map_err(|error| PreviewError::in_file(model, error))?
    } else {
        auditor.audit_file(model)
    };
    Ok(with_axis(json!(report), up))
}

/// The axis that a rule file asks to have up in reports.
fn report_axis(rules: &Path) -> Option<Up> {
    let word: String = recipe::Reader::new()
        .read(rules)
        .ok()?
        .get("report_up")?
        .to()
        .ok()?;
    recipe::choose("report_up", &word, &[("y", Up::Y), ("z", Up::Z)]).ok()
}

/// The walk of `scenario` through `level`. To look at a folder never runs a command in it.
pub(crate) fn route(level: &Path, scenario: &Path) -> Result<Vec<u8>, PreviewError> {
    let scenario = Scenario::read(scenario).map_err(PreviewError::input)?;
    let report = scenario.walk_only().check(level, Map::Never);
    let report = report.map_err(PreviewError::input)?;
    Ok(with_axis(json!(report), up_of(level)))
}
