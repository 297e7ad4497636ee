//! Verdicts, and the report that holds them.

use std::collections::BTreeMap;

use seastack_mesh::Up;
use seastack_mesh::glam::DVec3;
use serde::Serialize;

use crate::measurement::{Figure, MAX_OFFENDERS};
use crate::{GateId, Measurement, Offender, Remedy, Stats};

/// What the gates found in one file or piece. It prints as a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The file that was measured.
    pub file: String,
    /// Its format, such as `glb`; empty if it could not be read.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub format: String,
    /// Whether every gate holds.
    pub ok: bool,
    /// Why the file could not be audited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// Why the file was passed over, which fails nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<String>,
    /// The exit code of `error`.
    #[serde(skip)]
    pub(crate) error_code: u8,
    /// The axis that is up in its positions.
    #[serde(skip)]
    pub(crate) up: Up,
    /// Further fields of the JSON object, such as a piece's `seed` and `recipe_version`.
    #[serde(flatten)]
    pub facts: BTreeMap<String, serde_json::Value>,
    /// The size and topology of the model, if the file is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    /// One verdict for each gate, in order of code.
    pub gates: Vec<Verdict>,
    /// Things that the user should know, and that fail nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

impl Report {
    /// A report with no gates yet.
    pub fn new(file: impl Into<String>, format: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            format: format.into(),
            ok: true,
            error: None,
            skipped: None,
            error_code: 0,
            up: Up::Z,
            facts: BTreeMap::new(),
            stats: None,
            gates: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The report of a file that could not be read. Its exit code is 3.
    pub fn unreadable(file: impl Into<String>, cause: impl ToString) -> Self {
        Self::failed(file, cause, GateId::STRUCTURE.code)
    }

    /// The report of a file that could not be made or measured, with the exit code of that.
    pub fn failed(file: impl Into<String>, cause: impl ToString, error_code: u8) -> Self {
        Self {
            ok: false,
            error: Some(cause.to_string()),
            error_code,
            ..Self::new(file, "")
        }
    }

    /// Adds a verdict, merging it with an earlier one of the same gate.
    pub fn add(&mut self, mut verdict: Verdict) {
        self.ok &= verdict.ok;
        self.notes.append(&mut verdict.notes);
        let key = |gate: &Verdict| (gate.code, gate.id.clone());
        match self.gates.binary_search_by_key(&key(&verdict), key) {
            Ok(known) => self.gates[known].merge(verdict),
            Err(place) => self.gates.insert(place, verdict),
        }
    }

    /// Puts `verdict` in the place of the earlier one of its gate.
    #[cfg(feature = "import")]
    pub(crate) fn replace(&mut self, verdict: Verdict) {
        (self.gates).retain(|gate| (gate.code, &gate.id) != (verdict.code, &verdict.id));
        self.ok = self.error.is_none() && self.failures().next().is_none();
        self.add(verdict);
    }

    /// Makes each warning a failure. Faults that a baseline knows stay excused.
    pub fn deny_warnings(&mut self) {
        for gate in self.gates.iter_mut().filter(|gate| !gate.checks.is_empty()) {
            gate.checks
                .iter_mut()
                .for_each(|check| check.warning = false);
            gate.summarise();
            self.ok &= gate.ok;
        }
    }

    /// What `seastack fix` can do about the faults that were found, if anything.
    pub fn remedy(&self) -> Option<Remedy> {
        let remedies = |fails| self.findings(fails).filter_map(|check| check.detail.remedy);
        // Making a solid changes much, which a mere warning does not call for.
        let light = remedies(false).filter(|&remedy| remedy == Remedy::Fix);
        remedies(true).chain(light).max()
    }

    /// The checks that do not hold: those that fail the run, or else the others.
    pub(crate) fn findings(&self, fails: bool) -> impl Iterator<Item = &Check> {
        let checks = self.gates.iter().flat_map(|gate| &gate.checks);
        checks.filter(move |check| !check.ok && check.fails() == fails)
    }

    /// Adds a field to the JSON object.
    pub fn set_fact(&mut self, key: &str, value: impl Into<serde_json::Value>) {
        self.facts.insert(key.to_owned(), value.into());
    }

    /// The verdicts of the gates that do not hold.
    pub fn failures(&self) -> impl Iterator<Item = &Verdict> {
        self.gates.iter().filter(|gate| !gate.ok)
    }

    /// The verdicts of the gates that found something, but are only warnings.
    pub fn warnings(&self) -> impl Iterator<Item = &Verdict> {
        self.gates.iter().filter(|gate| gate.warning)
    }

    /// The lowest code of a failing gate, or 0.
    pub fn exit_code(&self) -> u8 {
        let codes = self.failures().map(|gate| gate.code);
        codes.min().unwrap_or(self.error_code)
    }

    /// The report as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a report has only text keys")
    }
}

/// Whether one gate holds, and by how much.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The gate's name.
    pub id: String,
    /// The exit code of a run that fails it.
    pub code: u8,
    /// Whether it holds, was skipped, or is only a warning.
    pub ok: bool,
    /// Whether it found something that fails no run.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub warning: bool,
    /// The value of the first failing check or, if all hold, of the first check.
    pub measured: Option<f64>,
    /// The limit of that check.
    pub limit: String,
    /// Some of the places where it fails.
    pub offenders: Vec<Offender>,
    /// Why it does not apply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<String>,
    /// Each quantity that it limits.
    pub checks: Vec<Check>,
    /// On their way to the notes of a report.
    #[serde(skip)]
    notes: Vec<String>,
}

/// One quantity of a [`Verdict`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// The name of the quantity.
    pub what: String,
    /// Whether every sample is within the limit.
    pub ok: bool,
    /// The sample that is nearest to the limit, or farthest past it.
    pub measured: Option<f64>,
    /// The values that pass.
    pub limit: String,
    /// How many samples do not.
    pub failures: u64,
    /// Whether its rule is only a warning, and it is not `ok`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub warning: bool,
    /// Whether a baseline has this fault on record.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub known: bool,
    #[serde(skip)]
    pub(crate) detail: Detail,
}

/// What a baseline and a picture need of a check, and a report has no room for.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Detail {
    /// How far the worst sample is past the limit.
    pub excess: f64,
    pub failures_by_part: BTreeMap<String, u64>,
    /// The Z-up corners of faces at fault. An edge repeats its second end.
    pub marks: Vec<[DVec3; 3]>,
    /// Z-up triangles over the pieces of faces that are at fault.
    pub patches: Vec<[DVec3; 3]>,
    pub remedy: Option<Remedy>,
}

impl std::fmt::Debug for Detail {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Detail").finish_non_exhaustive()
    }
}

impl Check {
    /// The measured value and its limit, in words.
    pub(crate) fn reading(&self) -> Option<String> {
        (self.measured).map(|value| format!("{}, limit {}", Figure(value), self.limit))
    }

    /// Whether it fails the run.
    pub(crate) fn fails(&self) -> bool {
        !self.ok && !self.warning && !self.known
    }
}

impl Verdict {
    /// The verdict that follows from `measurements`.
    pub fn new(gate: &GateId, measurements: impl IntoIterator<Item = Measurement>) -> Self {
        let mut verdict = Self {
            id: gate.id.to_string(),
            code: gate.code,
            ok: true,
            warning: false,
            measured: None,
            limit: String::new(),
            offenders: Vec::new(),
            skipped: None,
            checks: Vec::new(),
            notes: Vec::new(),
        };
        for measurement in measurements {
            let ok = measurement.holds();
            let margin = measurement
                .worst
                .map(|worst| measurement.limit.margin(worst));
            let mut detail = Detail {
                excess: margin.map_or(f64::MAX, |margin| (-margin).clamp(0.0, f64::MAX)),
                marks: measurement.marks,
                patches: measurement.patches,
                remedy: measurement.remedy,
                ..Detail::default()
            };
            for (part, count) in measurement.runs {
                *detail.failures_by_part.entry(part).or_default() += count;
            }
            verdict.checks.push(Check {
                ok,
                warning: !ok && measurement.is_warning,
                known: false,
                detail,
                what: measurement.what,
                measured: measurement.worst.filter(|worst| worst.is_finite()),
                limit: measurement.limit.to_string(),
                failures: measurement.failures,
            });
            verdict.offenders.extend(measurement.offenders);
            let note = measurement.note.map(|note| format!("{}: {note}", gate.id));
            verdict.notes.extend(note);
        }
        verdict.summarise();
        verdict
    }

    /// The verdict of a gate that does not apply.
    pub fn skipped(gate: &GateId, why: impl Into<String>) -> Self {
        Self {
            skipped: Some(why.into()),
            ..Self::new(gate, [])
        }
    }

    /// The failing verdict of a gate that lacks something it needs.
    pub fn unmeasurable(gate: &GateId, why: impl Into<String>) -> Self {
        Self::new(gate, [Measurement::impossible(why)])
    }

    /// The same findings as a warning, which fails no run.
    #[must_use]
    pub fn into_warning(mut self) -> Self {
        for check in &mut self.checks {
            check.warning = !check.ok;
        }
        self.summarise();
        self
    }

    /// Turns the positions of its offenders from axes with Z up to those with `up`.
    pub(crate) fn turn(&mut self, up: Up) {
        for offender in &mut self.offenders {
            offender.at = (Up::Z.turn(up, offender.at.into()) + 0.0).to_array();
        }
    }

    fn merge(&mut self, mut other: Self) {
        if self.ok && !other.ok {
            // The places that fail the run come before those of a warning.
            std::mem::swap(&mut self.offenders, &mut other.offenders);
        }
        self.checks.extend(other.checks);
        self.offenders.extend(other.offenders);
        self.skipped = self.skipped.take().filter(|_| self.checks.is_empty());
        self.summarise();
    }

    pub(crate) fn summarise(&mut self) {
        self.offenders.truncate(MAX_OFFENDERS);
        let failing = self.checks.iter().find(|check| check.fails());
        let faulty = self.checks.iter().find(|check| !check.ok);
        self.ok = failing.is_none();
        self.warning = self.ok && faulty.is_some();
        if let Some(headline) = failing.or(faulty).or(self.checks.first()) {
            self.measured = headline.measured;
            self.limit.clone_from(&headline.limit);
        }
    }
}
