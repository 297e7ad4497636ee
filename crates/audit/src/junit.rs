//! Reports as JUnit XML, which CI services show as tests.

use crate::table::plain;
use crate::{Check, Report, Verdict};

/// A JUnit document with a suite for each report and a test case for each gate.
///
/// A warning is a test that passes, with its findings as output.
pub fn junit_xml(reports: &[Report]) -> String {
    let suites: String = reports.iter().map(suite).collect();
    let counts = attributes(reports);
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <testsuites name=\"seastack audit\" {counts}>\n{suites}</testsuites>\n"
    )
}

fn attributes(reports: &[Report]) -> String {
    let gates = || reports.iter().flat_map(|report| &report.gates);
    let errors = reports.iter().filter(|r| r.error.is_some()).count();
    let unread = reports.iter().filter(|r| r.skipped.is_some()).count();
    let tests = gates().count() + errors + unread;
    let failures = gates().filter(|gate| !gate.ok).count();
    let skipped = unread + gates().filter(|gate| gate.skipped.is_some()).count();
    format!("tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\"")
}

fn suite(report: &Report) -> String {
    let file = escaped(&report.file);
    let case = |name: &str, body: String| {
        let name = escaped(name);
        format!("    <testcase classname=\"{file}\" name=\"{name}\">{body}</testcase>\n")
    };
    let unread = [("error", &report.error), ("skipped", &report.skipped)];
    let unread = unread.into_iter().filter_map(|(element, why)| {
        let why = escaped(why.as_ref()?);
        let body = format!("<{element} message=\"{why}\">{why}</{element}>");
        Some(case("read", body))
    });
    let gates = report
        .gates
        .iter()
        .map(|gate| case(&gate.id, outcome(gate)));
    let cases: String = unread.chain(gates).collect();
    let counts = attributes(std::slice::from_ref(report));
    format!("  <testsuite name=\"{file}\" {counts}>\n{cases}  </testsuite>\n")
}

fn outcome(gate: &Verdict) -> String {
    if let Some(why) = &gate.skipped {
        return format!("<skipped message=\"{}\"/>", escaped(why));
    }
    let faults = gate.checks.iter().filter(|check| !check.ok).map(finding);
    let message = escaped(&faults.collect::<Vec<_>>().join("; "));
    let places = gate.offenders.iter().map(|one| escaped(&one.to_string()));
    let places = places.collect::<Vec<_>>().join("\n");
    if !gate.ok {
        // Some services show only the message, and others only the body.
        format!(
            "<failure type=\"{}\" message=\"{message}\">{message}\n{places}</failure>",
            gate.code
        )
    } else if gate.warning {
        format!("<system-out>warning: {message}\n{places}</system-out>")
    } else {
        String::new()
    }
}

fn finding(check: &Check) -> String {
    match check.reading() {
        Some(reading) => format!("{}: {reading}", check.what),
        None => check.what.clone(),
    }
}

/// XML has no way to write control characters, or the last two of the first plane.
fn escaped(text: &str) -> String {
    plain(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
