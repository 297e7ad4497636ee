//! The numbers and places that a gate returns.

use std::fmt;

use seastack_mesh::glam::DVec3;
use serde::{Deserialize, Serialize};

/// Offenders kept for each measurement; the rest are only counted.
pub(crate) const MAX_OFFENDERS: usize = 10;

/// The way in which `seastack fix` mends a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Remedy {
    /// In place, under any preset.
    Fix,
    /// By making a closed solid, with `--preset print`.
    FixForPrint,
}

/// Faces kept for each measurement, to be shown in red.
const MAX_MARKS: usize = 1_000_000;

/// The values that pass, ends included. In a rule file it is `[low, high]`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "[f64; 2]")]
pub struct Limit {
    low: f64,
    high: f64,
}

impl Limit {
    /// From `low` to `high`.
    pub const fn between(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    /// `low` or more.
    pub const fn at_least(low: f64) -> Self {
        Self::between(low, f64::INFINITY)
    }

    /// `high` or less.
    pub const fn at_most(high: f64) -> Self {
        Self::between(f64::NEG_INFINITY, high)
    }

    /// `value` and nothing else.
    pub const fn exactly(value: f64) -> Self {
        Self::between(value, value)
    }

    /// Within `tolerance` of `value`.
    pub const fn around(value: f64, tolerance: f64) -> Self {
        Self::between(value - tolerance, value + tolerance)
    }

    /// How far `value` is inside the limit; negative outside it, and for NaN.
    pub(crate) fn margin(&self, value: f64) -> f64 {
        if value.is_nan() {
            return f64::NEG_INFINITY;
        }
        (value - self.low).min(self.high - value)
    }
}

impl TryFrom<[f64; 2]> for Limit {
    type Error = String;

    fn try_from([low, high]: [f64; 2]) -> Result<Self, String> {
        if low <= high {
            Ok(Self::between(low, high))
        } else {
            Err(format!("[{low}, {high}] holds no value; write [low, high]"))
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = (Figure(self.low), Figure(self.high));
        match (self.low.is_finite(), self.high.is_finite()) {
            _ if self.low == self.high => write!(f, "{low}"),
            (true, true) => write!(f, "{low}..{high}"),
            (true, false) => write!(f, ">= {low}"),
            (false, true) => write!(f, "<= {high}"),
            (false, false) => write!(f, "any"),
        }
    }
}

/// Prints a number whole, or to four significant digits.
pub(crate) struct Figure(pub f64);

impl Figure {
    /// The number as it prints.
    pub fn rounded(&self) -> f64 {
        self.to_string().parse().unwrap_or(self.0)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.0 + 0.0;
        if value.abs() >= 1e15 {
            return write!(f, "{value:.3e}");
        }
        if value.fract() == 0.0 || value.abs() >= 1000.0 {
            return write!(f, "{value:.0}");
        }
        let rounded: f64 = format!("{value:.3e}").parse().unwrap_or(value);
        if rounded.abs() < 1e-4 {
            write!(f, "{rounded:e}")
        } else {
            write!(f, "{rounded}")
        }
    }
}

/// A place where a gate does not hold.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Offender {
    /// The name of the part.
    pub part: String,
    /// The position, in the report's axes.
    pub at: [f64; 3],
    /// What was measured there.
    pub measured: f64,
}

/// Samples of one quantity, held against one limit.
#[derive(Clone, Debug)]
pub struct Measurement {
    pub(crate) what: String,
    pub(crate) limit: Limit,
    /// The sample that is nearest to the limit, or farthest past it.
    pub(crate) worst: Option<f64>,
    pub(crate) failures: u64,
    /// The worst sample of each of the first few failing parts.
    pub(crate) offenders: Vec<Offender>,
    /// Runs of failing samples: the part, and how many.
    pub(crate) runs: Vec<(String, u64)>,
    /// The Z-up corners of faces at fault. An edge repeats its second end.
    pub(crate) marks: Vec<[DVec3; 3]>,
    /// Z-up triangles over the pieces of faces that are at fault.
    pub(crate) patches: Vec<[DVec3; 3]>,
    /// Whether it only warns, even where its rule is an error.
    pub(crate) is_warning: bool,
    /// What was found and let pass, for the report's notes.
    pub(crate) note: Option<String>,
    pub(crate) remedy: Option<Remedy>,
}

impl Measurement {
    /// Starts to measure the quantity `what`, such as `"depth in the ground"`.
    ///
    /// It fails unless at least one sample is recorded.
    pub fn new(what: impl Into<String>, limit: Limit) -> Self {
        Self {
            what: what.into(),
            limit,
            worst: None,
            failures: 0,
            offenders: Vec::new(),
            runs: Vec::new(),
            marks: Vec::new(),
            patches: Vec::new(),
            is_warning: false,
            note: None,
            remedy: None,
        }
    }

    /// Starts to count faults, of which there must be none. Add each with [`Self::fault`].
    pub fn faults(what: impl Into<String>) -> Self {
        Self {
            worst: Some(0.0),
            ..Self::new(what, Limit::exactly(0.0))
        }
    }

    /// Records that `value` was measured on `part` at the Z-up position `at`.
    pub fn record(&mut self, part: &str, at: DVec3, value: f64) {
        let margin = self.limit.margin(value);
        if self
            .worst
            .is_none_or(|worst| margin < self.limit.margin(worst))
        {
            self.worst = Some(value);
        }
        if margin >= 0.0 {
            return;
        }
        self.count(part);
        match self.offenders.iter_mut().find(|known| known.part == part) {
            Some(known) if margin < self.limit.margin(known.measured) => {
                (known.at, known.measured) = (at.to_array(), value);
            }
            Some(_) => {}
            None => self.list(part, at, value),
        }
    }

    /// [`Self::record`], for a measurement with one sample.
    #[must_use]
    pub fn with(mut self, part: &str, at: DVec3, value: f64) -> Self {
        self.record(part, at, value);
        self
    }

    /// Counts one fault on `part` at the Z-up position `at`.
    pub fn fault(&mut self, part: &str, at: DVec3) {
        self.measured_fault(part, at, 1.0);
    }

    /// [`Self::fault`], with what was measured there.
    pub(crate) fn measured_fault(&mut self, part: &str, at: DVec3, measured: f64) {
        self.count(part);
        self.worst = Some(self.failures as f64);
        self.list(part, at, measured);
    }

    pub(crate) fn face_fault(&mut self, part: &str, corners @ [a, b, c]: [DVec3; 3]) {
        self.fault(part, (a + b + c) / 3.0);
        self.mark(corners);
    }

    pub(crate) fn edge_fault(&mut self, part: &str, [from, to]: [DVec3; 2]) {
        self.fault(part, from.midpoint(to));
        self.mark([from, to, to]);
    }

    /// Asks for a face to be shown in red, or for the faces on an edge.
    pub(crate) fn mark(&mut self, corners: [DVec3; 3]) {
        if self.marks.len() < MAX_MARKS {
            self.marks.push(corners);
        }
    }

    /// Says that `seastack fix` mends these faults.
    pub(crate) fn mendable(self) -> Self {
        self.mended_by(Remedy::Fix)
    }

    pub(crate) fn mended_by(self, remedy: Remedy) -> Self {
        let remedy = Some(remedy);
        Self { remedy, ..self }
    }

    /// Notes that `count` more of them were found, and `why` those pass.
    pub(crate) fn excusing(mut self, count: usize, why: &str) -> Self {
        self.note = (count > 0).then(|| format!("{why}: {count}"));
        self
    }

    /// Judges counted faults by their `total`, such as their area, in place of their number.
    pub(crate) fn totalled(self, limit: Limit, total: f64) -> Self {
        let worst = Some(total);
        if limit.margin(total) >= 0.0 {
            Self {
                worst,
                ..Self::new(self.what, limit)
            }
        } else {
            Self {
                limit,
                worst,
                ..self
            }
        }
    }

    /// `None` if it holds, for a rare finding that needs no row in every table.
    pub(crate) fn if_found(self) -> Option<Self> {
        (!self.holds()).then_some(self)
    }

    /// A measurement that fails, since it could not be made.
    pub(crate) fn impossible(why: impl Into<String>) -> Self {
        Self::new(why, Limit::at_least(f64::NEG_INFINITY))
    }

    /// Whether there are samples, and all are within the limit.
    pub fn holds(&self) -> bool {
        self.worst
            .is_some_and(|worst| self.limit.margin(worst) >= 0.0)
    }

    fn count(&mut self, part: &str) {
        self.failures += 1;
        match self.runs.last_mut() {
            Some((last, count)) if last == part => *count += 1,
            _ => self.runs.push((part.to_owned(), 1)),
        }
    }

    fn list(&mut self, part: &str, at: DVec3, measured: f64) {
        if self.offenders.len() < MAX_OFFENDERS {
            self.offenders.push(Offender {
                part: part.to_owned(),
                at: at.to_array(),
                measured,
            });
        }
    }
}
