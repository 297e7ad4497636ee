//! What a check found.

use std::fmt;
use std::path::PathBuf;

use seastack_audit::Verdict;
use serde::{Serialize, Serializer};

/// The verdict of one [`Scenario`](crate::Scenario). Positions are in the scene's own axes,
/// rounded to millimetres.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// The scenario's name.
    pub name: String,
    /// Whether it has no failures.
    pub ok: bool,
    /// Each thing that is wrong, in a line.
    pub failures: Vec<String>,
    /// How long the walk took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticks: Option<usize>,
    /// The goals that were reached, in the order of the walk.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<GoalReport>,
    /// The keys that were taken and spent, in the order of the walk.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<KeyReport>,
    /// The door that stays locked, if that is why a goal was missed or there is a trap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub door: Option<String>,
    /// The name of that door's key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The name of the goal that was missed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missed: Option<String>,
    /// Where the explorer stopped, if it missed a goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<[f64; 3]>,
    /// A place with no way on to the goal, if `no_trap` failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trap: Option<[f64; 3]>,
    /// A place from which one can fall out of the level, if `no_fall` failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fall: Option<[f64; 3]>,
    /// The picture of the map, if one was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "as_text")]
    pub map: Option<PathBuf>,
    /// The verdicts of its audit rules.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gates: Vec<Verdict>,
    /// The end of what its command printed, if that failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<String>,
    /// The explorer's feet at the start and after each tick.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<[f64; 3]>,
}

/// A path need not be UTF-8, but JSON must.
fn as_text<S: Serializer>(path: &Option<PathBuf>, serializer: S) -> Result<S::Ok, S::Error> {
    let text = path.as_ref().map(|path| path.to_string_lossy());
    text.serialize(serializer)
}

/// A goal that the explorer reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GoalReport {
    /// The name of its node.
    pub name: String,
    /// An index into [`CheckReport::path`].
    pub tick: usize,
}

/// A key that the explorer took or spent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct KeyReport {
    /// The name of its node.
    pub name: String,
    /// An index into [`CheckReport::path`].
    pub tick: usize,
    /// The door that used it up; `None` where it is taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spent_on: Option<String>,
}

impl CheckReport {
    pub(super) fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ok: true,
            ..Self::default()
        }
    }

    pub(super) fn fail(&mut self, why: impl ToString) {
        self.ok = false;
        self.failures
            .push(why.to_string().replace(char::is_control, " "));
    }
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.ok { "pass" } else { "FAIL" };
        write!(
            f,
            "  {verdict}  {}",
            self.name.replace(char::is_control, " ")
        )?;
        if let Some(ticks) = self.ticks.filter(|_| self.ok) {
            write!(f, " ({ticks} ticks)")?;
        }
        let log = self
            .log
            .iter()
            .flat_map(|log| log.lines())
            .map(|line| format!("| {line}"));
        let map = self.map.iter().map(|map| format!("map: {}", map.display()));
        let mut lines = self.failures.iter().cloned().chain(log).chain(map);
        lines.try_for_each(|line| write!(f, "\n        {line}"))
    }
}
