//! Today's faults on record, so that only new ones fail.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use seastack_files::json::{in_plain_words, relaxed};
use seastack_files::{check_finished, decode};
use serde::{Deserialize, Serialize};

use crate::pattern::relative;
use crate::{Check, GateId, Report, Verdict};

const VERSION: u32 = 1;

/// A fault may pass its record by this share, since saving a file again rounds its numbers.
const ROUNDING_SHARE: f64 = 1e-4;

/// The faults that files are known to have.
///
/// A known fault is a warning for as long as it is no worse, and is on no further part.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    version: u32,
    /// By path from `folder`.
    files: BTreeMap<String, Record>,
    #[serde(skip)]
    folder: PathBuf,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faults: Vec<Fault>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Fault {
    gate: String,
    what: String,
    /// How far the worst sample is past the limit.
    excess: f64,
    /// The number of failing samples on each part.
    parts: BTreeMap<String, u64>,
}

/// Why a baseline cannot be read. The caller that opened the file adds its name.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BaselineError(String);

impl Baseline {
    /// An empty baseline for a file in `folder`, from which it will name the models.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            version: VERSION,
            files: BTreeMap::new(),
            folder: folder.into(),
        }
    }

    /// Reads the text of a baseline file that lies in `folder`.
    pub fn parse(text: &str, folder: impl Into<PathBuf>) -> Result<Self, BaselineError> {
        let damaged =
            |error| BaselineError(format!("this is not a baseline: {}", in_plain_words(error)));
        let text = relaxed(&decode(text.as_bytes()).text);
        let json: serde_json::Value = serde_json::from_str(&text).map_err(damaged)?;
        if let Some(found) = json["version"]
            .as_u64()
            .filter(|&v| v != u64::from(VERSION))
        {
            let message = format!("version {found} is not known; this release reads {VERSION}");
            return Err(BaselineError(message));
        }
        let folder = folder.into();
        let baseline: Self = serde_json::from_str(&text).map_err(damaged)?;
        Ok(Self { folder, ..baseline })
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a baseline has only text keys") + "\n"
    }

    /// Puts the failures of `report` on record, in place of the earlier ones of its file.
    pub fn record(&mut self, report: &Report) {
        let mut record = Record {
            error: report.error.clone().filter(|_| is_unreadable(report)),
            faults: Vec::new(),
        };
        for gate in &report.gates {
            let failing = gate.checks.iter().filter(|c| !c.ok && !c.warning);
            record.faults.extend(failing.map(|check| Fault {
                gate: gate.id.clone(),
                what: check.what.clone(),
                excess: check.detail.excess,
                parts: check.detail.failures_by_part.clone(),
            }));
        }
        let key = self.key(report);
        if record.error.is_none() && record.faults.is_empty() {
            self.files.remove(&key);
        } else {
            self.files.insert(key, record);
        }
    }

    /// Turns the failures of `report` that are on record into warnings.
    pub fn excuse(&self, report: &mut Report) {
        let Some(record) = self.files.get(&self.key(report)) else {
            return;
        };
        if is_unreadable(report) && report.error == record.error {
            let error = report.error.take().unwrap_or_default();
            report.skipped = Some(format!(
                "the baseline knows that it cannot be read: {error}"
            ));
            report.error_code = 0;
        }
        for gate in &mut report.gates {
            let Verdict { id, checks, .. } = gate;
            for check in checks.iter_mut().filter(|check| check.fails()) {
                let mut faults = record.faults.iter();
                check.known = faults.any(|fault| fault.gate == *id && fault.covers(check));
            }
            gate.summarise();
        }
        report.ok = report.error.is_none() && report.failures().next().is_none();
    }

    fn key(&self, report: &Report) -> String {
        relative(&self.folder, Path::new(&report.file))
    }
}

/// Whether `report` is of a file that is there and cannot be read. A missing file, an empty
/// folder, an unfinished build and a faulty rule are never excused.
fn is_unreadable(report: &Report) -> bool {
    let file = Path::new(&report.file);
    report.error_code == GateId::STRUCTURE.code && file.is_file() && check_finished(file).is_ok()
}

impl Fault {
    fn covers(&self, check: &Check) -> bool {
        let is_known = |(part, count)| self.parts.get(part).is_some_and(|known| count <= known);
        self.what == check.what
            && check.detail.excess <= self.excess * (1.0 + ROUNDING_SHARE)
            && check.detail.failures_by_part.iter().all(is_known)
    }
}
