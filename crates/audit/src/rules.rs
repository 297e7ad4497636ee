//! Lists of gates, and running them.

mod parse;

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use seastack_files::recipe::{RecipeError, Value};
use seastack_mesh::Up;
use seastack_mesh::glam::DVec3;
use serde::Deserialize;

use self::parse::READER;
pub(crate) use self::parse::VERSION;
use crate::gates::mesh::FINITE;
use crate::pattern::{Patterns, path_fits, relative};
use crate::{Gate, GateError, GateId, Limit, Measurement, Report, Selector, Subject, Verdict};

/// A list of gates, from a rule file or from code.
#[derive(Default)]
pub struct Rules {
    header: Header,
    rules: Vec<Rule>,
    /// The rule file. Path patterns start from its folder.
    pub(crate) file: Option<PathBuf>,
}

pub(crate) struct Rule {
    pub id: GateId,
    /// The `type` in its file; empty for a gate that was added in code.
    pub kind: &'static str,
    /// `None` for a rule that is off.
    gate: Option<Box<dyn Gate>>,
    pub is_warning: bool,
    /// Whether it comes from a preset, and so gives way to a later rule for its gate.
    is_preset: bool,
    paths: Option<Patterns>,
    except_paths: Option<Patterns>,
    /// Its key `parts`, if it has one.
    pub parts: Vec<Selector>,
    pub line: usize,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    /// The axis that points up in the audited file.
    up: Option<Axis>,
    /// The axis that points up in the report; by default the file's own.
    report_up: Option<Axis>,
    /// Whether [`Rules::with_defaults`] adds anything.
    defaults: Option<bool>,
    preset: Option<Preset>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Axis {
    Y,
    Z,
}

impl From<Axis> for Up {
    fn from(axis: Axis) -> Self {
        match axis {
            Axis::Y => Self::Y,
            Axis::Z => Self::Z,
        }
    }
}

/// Rules that are stricter than the defaults, for one use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// For real-time assets: nothing that a player would see to be wrong.
    Game,
    /// For 3D printing: closed, manifold shells that do not cross themselves.
    Print,
}

/// A fault in a rule file. The caller that opened the file adds its name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub struct RuleError {
    /// The line, counted from 1; 0 if the fault is on none.
    pub line: usize,
    /// The cause and the fix.
    pub message: String,
}

impl std::fmt::Display for RuleError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.line {
            0 => write!(f, "{}", self.message),
            line => write!(f, "line {line}: {}", self.message),
        }
    }
}

impl Rules {
    /// No gates.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the text of a rule file. The rules are those that it lists, with its preset's.
    pub fn parse(text: &str) -> Result<Self, RuleError> {
        Self::of_keys(READER.parse(text))
    }

    fn of_keys(keys: Result<Value, RecipeError>) -> Result<Self, RuleError> {
        let rules = keys.and_then(parse::rules);
        let rules =
            rules.map_err(|RecipeError { line, message, .. }| RuleError { line, message })?;
        Ok(match rules.header.preset {
            Some(preset) => rules.with_preset(preset),
            None => rules,
        })
    }

    /// Reads a rule file, as [`Self::parse`] does. Its path patterns start from its folder.
    pub fn read(path: &Path) -> Result<Self, RuleError> {
        let file = Some(path.to_owned());
        let rules = Self::of_keys(READER.read(path))?;
        Ok(Self { file, ..rules })
    }

    /// Adds the gates for what is wrong in any model, unless the rule file says `defaults = false`.
    /// Each gives way to a rule for the same gate.
    #[must_use]
    pub fn with_defaults(self) -> Self {
        match self.header.defaults {
            Some(false) => self,
            _ => self.over(include_str!("rules/defaults.toml")),
        }
    }

    /// Adds the gates of `preset`. Each gives way to a rule for the same gate that is there already.
    #[must_use]
    pub fn with_preset(self, preset: Preset) -> Self {
        self.over(match preset {
            Preset::Game => include_str!("rules/game.toml"),
            Preset::Print => include_str!("rules/print.toml"),
        })
    }

    fn over(mut self, preset: &str) -> Self {
        let mut base = Self::parse(preset).expect("the presets are valid").rules;
        for rule in &mut base {
            (rule.is_preset, rule.line) = (true, 0);
        }
        self.rules.splice(0..0, base);
        self
    }

    /// Adds a gate of your own.
    #[must_use]
    pub fn with(mut self, id: GateId, gate: impl Gate + 'static) -> Self {
        self.rules.push(Rule::new(id, Some(Box::new(gate))));
        self
    }

    /// The axis that the rules say is up in the audited file.
    pub fn up(&self) -> Option<Up> {
        self.header.up.map(Up::from)
    }

    /// Evaluates every gate on `subject`. The report's `file` and `format` are left empty, unless
    /// an auditor opened the subject.
    pub fn audit(&self, subject: &Subject) -> Result<Report, RuleError> {
        let report_up = self.header.report_up.map_or(subject.given_up, Up::from);
        let in_force = self.in_force(subject.path.as_deref());
        let (stats, outcomes) = rayon::join(
            || subject.stats(report_up),
            || {
                let outcomes = in_force.par_iter().map(|rule| rule.verdicts(subject));
                outcomes.collect::<Vec<_>>()
            },
        );
        let mut verdicts = outcomes.into_iter().collect::<Result<Vec<_>, _>>()?;
        // The other gates never saw the broken faces, so those must not pass in silence.
        let is_broken = !subject.breakage.iter().all(Measurement::holds);
        if is_broken && !in_force.iter().any(|rule| rule.id.code == FINITE.code) {
            verdicts.push(vec![Verdict::new(&FINITE, subject.breakage.clone())]);
        }

        let mut report = subject.heading.clone();
        (report.stats, report.up) = (Some(stats), report_up);
        for mut verdict in verdicts.into_iter().flatten() {
            verdict.turn(report_up);
            report.add(verdict);
        }
        Ok(report)
    }

    /// A remark for each path pattern that fits none of `files`, and so may be misspelt.
    pub fn idle_patterns(&self, files: &[impl AsRef<Path>]) -> Vec<RuleError> {
        let mut idle = Vec::new();
        let mut paths = None;
        for rule in &self.rules {
            for pattern in rule.paths.iter().flat_map(|patterns| &patterns.0) {
                let all = || Vec::from_iter(files.iter().map(|file| self.path_of(file.as_ref())));
                let paths = paths.get_or_insert_with(all);
                if !paths.iter().any(|path| path_fits(pattern, path)) {
                    let message = format!("the pattern {pattern:?} fits none of these files");
                    let line = rule.line;
                    idle.push(RuleError { line, message });
                }
            }
        }
        idle
    }

    fn path_of(&self, file: &Path) -> String {
        let folder = self.file.as_deref().and_then(Path::parent);
        relative(folder.unwrap_or(Path::new("")), file)
    }

    /// The rules for the model in `file`. One that is off stays as a mark, and measures nothing.
    pub(crate) fn in_force(&self, file: Option<&Path>) -> Vec<&Rule> {
        let path = file.map(|file| self.path_of(file));
        let mut in_force: Vec<&Rule> = Vec::new();
        for rule in self.rules.iter().filter(|r| r.applies_to(path.as_deref())) {
            let yields = |earlier: &Rule| earlier.is_preset || rule.is_off();
            in_force.retain(|earlier| earlier.id != rule.id || !yields(earlier));
            in_force.push(rule);
        }
        in_force
    }
}

impl Rule {
    fn new(id: GateId, gate: Option<Box<dyn Gate>>) -> Self {
        Self {
            id,
            kind: "",
            gate,
            is_warning: false,
            is_preset: false,
            paths: None,
            except_paths: None,
            parts: Vec::new(),
            line: 0,
        }
    }

    pub fn is_off(&self) -> bool {
        self.gate.is_none()
    }

    fn applies_to(&self, path: Option<&str>) -> bool {
        let fits = |patterns: &Patterns| {
            path.is_some_and(|path| patterns.0.iter().any(|pattern| path_fits(pattern, path)))
        };
        self.paths.as_ref().is_none_or(fits) && !self.except_paths.as_ref().is_some_and(fits)
    }

    /// The rule's own verdict comes last.
    pub fn verdicts(&self, subject: &Subject) -> Result<Vec<Verdict>, RuleError> {
        let Some(gate) = &self.gate else {
            return Ok(Vec::new());
        };
        let mut verdicts = match gate.measure(subject) {
            Ok(measurements) => vec![Verdict::new(&self.id, measurements)],
            Err(error) => self.unmeasured(error)?,
        };
        if self.is_warning {
            verdicts = verdicts.into_iter().map(Verdict::into_warning).collect();
        }
        Ok(verdicts)
    }

    fn unmeasured(&self, error: GateError) -> Result<Vec<Verdict>, RuleError> {
        let message = error.to_string();
        match error {
            GateError::Skipped(_) => Ok(vec![Verdict::skipped(&self.id, message)]),
            GateError::Unmeasurable(_) => Ok(vec![Verdict::unmeasurable(&self.id, message)]),
            // A preset selects everything, so the model is empty, and `structure` says that.
            GateError::NoMatch { .. } if self.is_preset => {
                Ok(vec![Verdict::skipped(&self.id, "the model has no faces")])
            }
            GateError::NoMatch { .. } => Err(RuleError {
                line: self.line,
                message,
            }),
            GateError::Miscount {
                selector,
                expected,
                found,
            } => {
                let limit = Limit::exactly(expected as f64);
                let count = Measurement::new(format!("shells of {selector}"), limit);
                let count = count.with(&selector, DVec3::ZERO, found as f64);
                let structure = Verdict::new(&GateId::STRUCTURE, [count]);
                Ok(vec![structure, Verdict::skipped(&self.id, message)])
            }
        }
    }
}
