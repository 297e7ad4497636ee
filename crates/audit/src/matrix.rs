//! The proof that each gate can fail: falsifiers against gates.

use std::collections::BTreeSet;
use std::fmt;

use rayon::prelude::*;

use crate::{Check, Claim, Report};

/// The reports of a clean build and of one build for each falsifier. It prints as a table.
#[derive(Clone, Debug)]
pub struct Matrix {
    clean: Report,
    rows: Vec<(Claim, Report)>,
}

impl Matrix {
    /// Calls `build` with no flag, and then with the flag of each of `claims`, in parallel.
    pub fn run<E: Send>(
        claims: &[Claim],
        build: impl Fn(Option<&str>) -> Result<Report, E> + Sync,
    ) -> Result<Self, E> {
        let clean = build(None)?;
        let row = |claim: &Claim| Ok((*claim, build(Some(claim.flag))?));
        let rows: Vec<Result<_, E>> = claims.par_iter().map(row).collect();
        let mut rows = rows.into_iter().collect::<Result<Vec<_>, E>>()?;
        let column = |id: &str| clean.gates.iter().position(|gate| gate.id == id);
        rows.sort_by_key(|(claim, _)| column(claim.trips));
        Ok(Self { clean, rows })
    }

    /// Each way in which the proof falls short: a clean build that trips a gate, a falsifier
    /// that misses its gate or trips another, or a gate that has no falsifier.
    pub fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        for gate in &self.clean.gates {
            if !gate.ok {
                problems.push(format!("the clean build trips {}", gate.id));
            }
            if !self.rows.iter().any(|(claim, _)| claim.trips == gate.id) {
                problems.push(format!("{} has no falsifier", gate.id));
            }
        }
        for (claim, report) in &self.rows {
            if !report.failures().any(|gate| gate.id == claim.trips) {
                problems.push(format!("--{} misses {}", claim.flag, claim.trips));
            }
            for gate in report.failures() {
                if mark(claim, report, &gate.id) == STRAY {
                    problems.push(format!("--{} also trips {}", claim.flag, gate.id));
                }
            }
        }
        problems
    }

    /// The checks of the clean build that no falsifier makes fail, each after the id of its gate.
    ///
    /// One falsifier proves a gate, but not all of its checks: give each of these a unit test.
    pub fn untripped_checks(&self) -> Vec<(&str, &str)> {
        let failed = self.rows.iter().flat_map(|(_, report)| checks_of(report));
        let failed = failed.filter(|(_, check)| !check.ok);
        let mut seen = BTreeSet::from_iter(failed.map(|(gate, check)| (gate, &*check.what)));
        let clean = checks_of(&self.clean).map(|(gate, check)| (gate, &*check.what));
        clean.filter(|&check| seen.insert(check)).collect()
    }
}

fn checks_of(report: &Report) -> impl Iterator<Item = (&str, &Check)> {
    let gates = report.gates.iter();
    gates.flat_map(|gate| gate.checks.iter().map(|check| (&*gate.id, check)))
}

const STRAY: char = '!';

fn mark(claim: &Claim, report: &Report, gate: &str) -> char {
    let tripped = report.failures().any(|failed| failed.id == gate);
    let declared = claim.also.iter().any(|&(other, _)| other == gate);
    match (tripped, claim.trips == gate) {
        (true, true) => 'X',
        (true, false) if declared => '+',
        (true, false) => STRAY,
        (false, true) => '?',
        (false, false) => '.',
    }
}

impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths = self.rows.iter().map(|(claim, _)| claim.flag.len() + 2);
        let width = lengths.max().unwrap_or(0).max("clean".len());
        let gates = &self.clean.gates;

        write!(f, "{:width$}", "")?;
        gates
            .iter()
            .try_for_each(|gate| write!(f, " {:>2}", gate.code))?;
        write!(f, "\n{:width$}", "clean")?;
        for gate in gates {
            write!(f, "  {}", if gate.ok { '.' } else { STRAY })?;
        }
        for (claim, report) in &self.rows {
            write!(f, "\n{:width$}", format!("--{}", claim.flag))?;
            for gate in gates {
                write!(f, "  {}", mark(claim, report, &gate.id))?;
            }
            write!(f, "  {}", claim.trips)?;
        }
        write!(
            f,
            "\nX trips its own gate, ? misses it, + declared, ! stray"
        )?;
        for (claim, _) in &self.rows {
            for (gate, reason) in claim.also {
                write!(f, "\n--{} also trips {gate}: {reason}", claim.flag)?;
            }
        }
        let untripped = self.untripped_checks();
        if !untripped.is_empty() {
            write!(f, "\n\nChecks that no falsifier trips:")?;
        }
        for (gate, check) in untripped {
            write!(f, "\n  {gate}: {check}")?;
        }
        Ok(())
    }
}
