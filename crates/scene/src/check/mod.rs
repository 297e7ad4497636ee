//! Scenarios: what must be true of a scene before it may replace another.

mod fittings;
mod markers;
mod report;
mod walk;

use std::path::{Path, PathBuf};

use seastack_audit::{Rules, Subject};
use seastack_import::read_model;
use seastack_mesh::Model;
use serde::Deserialize;
use serde_json::Value;

pub use self::report::{CheckReport, GoalReport, KeyReport};
use self::walk::{Condition, Explore};
use crate::document::Loaded;
use crate::process::{self, Job};
use crate::{ErrorKind, SceneError, files, json};

const SCENE_PATH: &str = "SEASTACK_SCENE_PATH";

/// One check of a scene: a walk, audit rules, a command of the user's, or several of those.
pub struct Scenario {
    name: String,
    spec: Spec,
    rules: Option<(PathBuf, Rules)>,
    /// Where its command runs.
    folder: PathBuf,
    /// The scenario and its rules, spelt so that saving them again changes nothing.
    pub(crate) meaning: String,
}

/// When to draw the map of a walk, and into which PNG file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Map<'a> {
    /// Not at all.
    Never,
    /// If the check fails.
    OnFailure(&'a Path),
    /// Whatever the verdict.
    Always(&'a Path),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Spec {
    #[serde(default)]
    version: Value,
    name: Option<String>,
    ticks: Option<usize>,
    explore: Option<Explore>,
    #[serde(default)]
    invariants: Vec<Condition>,
    #[serde(default)]
    expect: Vec<Condition>,
    audit: Option<String>,
    command: Option<Vec<String>>,
    timeout_seconds: Option<f64>,
}

impl Scenario {
    /// Reads a scenario file. Its `audit` rules are found beside it, and its `command` runs in
    /// the current folder.
    pub fn read(path: &Path) -> Result<Self, SceneError> {
        let fault = |cause: String| ErrorKind::Usage.in_file(path, cause);
        let bytes = files::read(path).map_err(|cause| fault(cause.to_string()))?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::new(&bytes, &stem, files::folder_of(path)).map_err(fault)
    }

    /// Reads the text of a scenario, whose paths start at the current folder.
    pub fn parse(text: &str) -> Result<Self, SceneError> {
        let scenario = Self::new(text.as_bytes(), "check", Path::new("."));
        scenario.map_err(|cause| ErrorKind::Usage.error(cause))
    }

    pub(crate) fn new(bytes: &[u8], default_name: &str, folder: &Path) -> Result<Self, String> {
        let spec: Spec = json::parse(bytes)?;
        spec.validate()?;
        let mut meaning = json::parse::<Value>(bytes)?;
        meaning.sort_all_objects();
        let mut meaning = meaning.to_string();

        let mut rules = None;
        if let Some(name) = &spec.audit {
            let path = files::resolve(folder, name);
            let fault = |cause: String| format!("the rule file {}: {cause}", path.display());
            let bytes = files::read(&path).map_err(|cause| fault(cause.to_string()))?;
            let text = seastack_files::decode(&bytes).text.replace("\r\n", "\n");
            let parsed = Rules::read(&path).map_err(|cause| fault(cause.to_string()))?;
            rules = Some((path, parsed));
            meaning.push_str(&text);
        }
        Ok(Self {
            name: spec.name.clone().unwrap_or_else(|| default_name.into()),
            spec,
            rules,
            folder: PathBuf::from("."),
            meaning,
        })
    }

    /// Makes its command run in `folder`.
    #[must_use]
    pub fn in_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folder = folder.into();
        self
    }

    /// Leaves out its audit and its command.
    #[must_use]
    pub fn walk_only(mut self) -> Self {
        (self.rules, self.spec.command) = (None, None);
        self
    }

    /// Whether it needs the geometry, which a command alone does not.
    pub(crate) fn reads_scene(&self) -> bool {
        self.spec.explore.is_some() || self.rules.is_some()
    }

    /// Checks the scene in the file `scene`. A check that fails is no error: the report says so.
    pub fn check(&self, scene: &Path, map: Map) -> Result<CheckReport, SceneError> {
        let loaded = self
            .reads_scene()
            .then(|| Loaded::read(scene, &self.folder));
        let loaded = loaded.transpose()?;
        if let (Map::Always(path) | Map::OnFailure(path), Some(loaded)) = (map, &loaded) {
            let checked = seastack_files::check_not_input(path, &loaded.links);
            checked.map_err(|error| ErrorKind::Write.error(error))?;
        }
        self.check_loaded(scene, loaded.as_ref().map(|loaded| &loaded.model), map)
    }

    /// `model` is what `scene` holds; it may be left out unless [`Self::reads_scene`].
    pub(crate) fn check_loaded(
        &self,
        scene: &Path,
        model: Option<&Model>,
        map: Map,
    ) -> Result<CheckReport, SceneError> {
        let mut report = CheckReport::new(&self.name);
        if let (Some(explore), Some(model)) = (&self.spec.explore, model) {
            walk::check(&self.spec, explore, model, map, &mut report)?;
        }
        if let (Some((path, rules)), Some(model)) = (&self.rules, model) {
            audit(path, rules, scene, model, &mut report);
        }
        if let Some(command) = &self.spec.command {
            let cannot_find = |cause| ErrorKind::Unreadable.in_file(scene, cause);
            scene.metadata().map_err(cannot_find)?;
            let scene = std::path::absolute(scene).map_err(cannot_find)?;
            let job = Job {
                command,
                folder: &self.folder,
                variables: &[(SCENE_PATH, scene.as_os_str())],
                timeout_seconds: (self.spec.timeout_seconds).unwrap_or(process::DEFAULT_TIMEOUT),
                output: None,
            };
            let ending = job.run();
            if let Some(fault) = ending.fault {
                report.fail(fault);
                report.log = ending.log;
            }
        }
        Ok(report)
    }
}

impl Spec {
    fn validate(&self) -> Result<(), String> {
        if !(self.version.is_null() || self.version.is_number()) {
            return Err(format!("its version is {}; write a number", self.version));
        }
        if let Some(command) = &self.command {
            process::validate(command, self.timeout_seconds)?;
        }
        let conditions = || self.invariants.iter().chain(&self.expect);
        conditions().try_for_each(Condition::validate)?;
        match &self.explore {
            Some(explore) => explore.validate(),
            None if conditions().count() > 0 => {
                Err(r#""invariants" and "expect" are about a walk; add "explore""#.into())
            }
            None if self.audit.is_none() && self.command.is_none() => {
                Err(r#"it checks nothing; add "explore", "audit" or "command""#.into())
            }
            None => Ok(()),
        }
    }
}

fn audit(path: &Path, rules: &Rules, scene: &Path, model: &Model, report: &mut CheckReport) {
    let mut model = model.clone();
    model.up = rules.up().unwrap_or(model.up);
    let companion = |name: &str| {
        let path = files::resolve(files::folder_of(scene), name);
        read_model(&path).map_err(|error| error.to_string())
    };
    let source = files::read(scene)
        .ok()
        .filter(|bytes| bytes.starts_with(b"glTF"));
    let mut subject = Subject::new(model).with_companions(companion);
    if let Some(bytes) = &source {
        subject = subject.with_source(bytes);
    }
    match rules.audit(&subject) {
        // A rule that selects nothing in this scene.
        Err(error) => report.fail(format!("{}: {error}", path.display())),
        Ok(audit) => {
            for gate in audit.failures() {
                let measured = gate
                    .measured
                    .map_or("nothing".into(), |value| value.to_string());
                let place = gate
                    .offenders
                    .first()
                    .map(|first| format!(" on {:?}", first.part));
                let (id, limit, place) = (&gate.id, &gate.limit, place.unwrap_or_default());
                report.fail(format!(
                    "the gate {id} measured {measured}{place}; it must be {limit}"
                ));
            }
            report.gates = audit.gates;
        }
    }
}
