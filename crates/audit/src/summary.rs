//! Many reports in few lines, with like faults together.

use std::collections::BTreeMap;
use std::fmt;

use crate::table::{counted, plain};
use crate::{Check, Report, Verdict};

/// Files that a line of warnings names.
const NAMED_FILES: usize = 6;

/// What a run over many files found. It prints each failure under its kind, a line for each gate
/// that warns, and the totals.
#[derive(Clone, Copy, Debug)]
pub struct Summary<'a>(&'a [Report]);

impl<'a> Summary<'a> {
    /// The summary of `reports`.
    pub fn new(reports: &'a [Report]) -> Self {
        Self(reports)
    }

    /// Each check that does not hold.
    fn findings(self) -> impl Iterator<Item = (&'a Report, &'a Verdict, &'a Check)> {
        self.0.iter().flat_map(|report| {
            report.gates.iter().flat_map(move |gate| {
                let faulty = gate.checks.iter().filter(|check| !check.ok);
                faulty.map(move |check| (report, gate, check))
            })
        })
    }

    /// The lines about what fails the run.
    pub fn failures(self) -> Vec<String> {
        let unread = self.0.iter().filter(|report| report.error.is_some());
        let mut lines = Vec::from_iter(unread.map(Report::to_string));
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for (report, gate, check) in self.findings().filter(|found| found.2.fails()) {
            let mut line = format!("  {}", plain(&report.file));
            line.extend(check.reading().map(|reading| format!(": {reading}")));
            let parts = &check.detail.failures_by_part;
            let place = (gate.offenders.iter()).find(|one| parts.contains_key(&one.part));
            line.extend(place.map(|place| format!("; {place}")));
            let kind = (gate.code, &gate.id, &check.what);
            kinds.entry(kind).or_default().push(line);
        }
        for ((code, id, what), files) in kinds {
            let (id, what, count) = (plain(id), plain(what), counted(files.len(), "file"));
            lines.push(format!("FAIL {code} {id}, in {count}: {what}"));
            lines.extend(files);
        }
        lines
    }

    /// The other lines: warnings, skipped files and the totals.
    pub fn remarks(self) -> Vec<String> {
        [self.warnings(), self.skipped(), vec![self.totals()]].concat()
    }

    fn warnings(self) -> Vec<String> {
        let mut kinds = BTreeMap::<_, (Vec<&str>, Vec<&str>)>::new();
        for (report, gate, check) in self.findings().filter(|found| !found.2.fails()) {
            let kind = (check.known, gate.code, &gate.id);
            let (quantities, files) = kinds.entry(kind).or_default();
            if !quantities.contains(&&*check.what) {
                quantities.push(&check.what);
            }
            if files.last() != Some(&&*report.file) {
                files.push(&report.file);
            }
        }
        let lines = kinds
            .into_iter()
            .map(|((is_known, code, id), (what, files))| {
                let verdict = if is_known { "known" } else { "warning" };
                let (count, what) = (counted(files.len(), "file"), what.join("; "));
                let files = listed(&files);
                plain(&format!(
                    "{verdict} {code} {id}, in {count}: {what}: {files}"
                ))
            });
        lines.collect()
    }

    fn skipped(self) -> Vec<String> {
        let mut reasons = BTreeMap::<_, Vec<&str>>::new();
        for report in self.0 {
            if let Some(why) = &report.skipped {
                reasons.entry(why).or_default().push(&report.file);
            }
        }
        let line =
            |(why, files): (_, Vec<_>)| plain(&format!("{}: skipped: {why}", listed(&files)));
        reasons.into_iter().map(line).collect()
    }

    fn totals(self) -> String {
        let count = |counts: fn(&Report) -> bool| self.0.iter().filter(|one| counts(one)).count();
        let (failed, skipped) = (count(|one| !one.ok), count(|one| one.skipped.is_some()));
        let warned = count(|one| one.ok && one.warnings().next().is_some());
        let passed = self.0.len() - failed - skipped;
        let totals = format!(
            "{passed} passed ({warned} with warnings), {failed} failed, {skipped} skipped."
        );
        match count(|one| !one.notes.is_empty()) {
            0 => totals,
            noted => format!("{totals} --json has notes on {noted}."),
        }
    }
}

fn listed(files: &[&str]) -> String {
    match files.split_at_checked(NAMED_FILES) {
        Some((named, rest @ [_, ..])) => format!("{} and {} more", named.join(", "), rest.len()),
        _ => files.join(", "),
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}",
            [self.failures(), self.remarks()].concat().join("\n")
        )
    }
}
