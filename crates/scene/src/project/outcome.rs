//! What a run is asked for, and what it reports.

use std::fmt;

use derive_setters::Setters;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{CheckReport, ErrorKind, SceneError};

/// What one run does differently from the project file.
#[derive(Clone, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Options<'a> {
    /// A seed in place of the project's.
    pub seed: Option<u64>,
    /// Inputs that add to the project's, or replace them.
    pub inputs: Map<String, Value>,
    /// Whether to run although nothing has changed, or although the scene was edited.
    pub force: bool,
    /// Hears of each step just before it is taken.
    pub progress: &'a (dyn Fn(Step) + Sync),
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            seed: None,
            inputs: Map::new(),
            force: false,
            progress: &|_| {},
        }
    }
}

/// A step of a run. The process may die at any of them, and the scene stays whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Another run has the scene.
    Wait,
    /// The scene and its recipe are compared with the record.
    Compare,
    /// The generator runs.
    Generate,
    /// The new scene is loaded.
    Load,
    /// A check runs.
    Check,
    /// The journal is written.
    Journal,
    /// The record is written.
    Record,
    /// The scene is replaced.
    Replace,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wait => "waiting for another run",
            Self::Compare => "comparing",
            Self::Generate => "generating",
            Self::Load => "loading",
            Self::Check => "checking",
            Self::Journal | Self::Record | Self::Replace => "saving",
        })
    }
}

/// How a run of a generator ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// A new scene passed its checks, and is in place.
    Generated,
    /// Nothing had changed, so nothing ran.
    Cached,
    /// A seed was only tried, and its scene passed.
    Passed,
    /// The scene was not replaced.
    Failed,
}

/// The report of one run of a generator.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Generation {
    /// The generator's name.
    pub generator: String,
    /// The scene's path from the project's folder.
    pub file: String,
    /// The seed that it was given.
    pub seed: u64,
    /// Whether there is no error.
    pub ok: bool,
    /// How it ended.
    pub status: Status,
    /// Why it failed.
    #[serde(flatten)]
    pub error: Option<SceneError>,
    /// Each check that ran.
    pub checked: Vec<CheckReport>,
}

impl Generation {
    /// 0, or the code of its error.
    pub fn exit_code(&self) -> u8 {
        self.error
            .as_ref()
            .map_or(0, |error| error.kind.exit_code())
    }
}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            generator,
            file,
            seed,
            ..
        } = self;
        let headline = match (&self.error, self.status) {
            // The checks below say the rest.
            (Some(error), _) if error.kind == ErrorKind::CheckFailed => {
                format!(
                    "{}: seed {seed} failed, so {file} is as it was",
                    error.kind.name()
                )
            }
            (Some(error), _) => format!("{}: {error} (seed {seed})", error.kind.name()),
            (None, Status::Cached) => format!("cached, {file} is up to date (seed {seed})"),
            (None, Status::Passed) => format!("seed {seed} passes"),
            (None, _) => format!("generated {file} (seed {seed})"),
        };
        f.write_str(&format!("{generator}: {headline}").replace(char::is_control, " "))?;
        let log = self.error.iter().flat_map(|error| &error.log);
        (log.flat_map(|log| log.lines())).try_for_each(|line| write!(f, "\n  | {line}"))?;
        self.checked
            .iter()
            .try_for_each(|check| write!(f, "\n{check}"))
    }
}

/// The report of a revert. Paths start at the project's folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reversion {
    /// The generator's name.
    pub generator: String,
    /// The scene that was put back.
    pub file: String,
    /// A copy of the scene that it replaced, if that was not a generated one.
    pub kept: Option<String>,
}

impl fmt::Display for Reversion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = format!("{}: reverted {}", self.generator, self.file);
        if let Some(kept) = &self.kept {
            line += &format!("; the edited file that was there is now {kept}");
        }
        f.write_str(&line.replace(char::is_control, " "))
    }
}
