//! The gates on any mesh, rule files and reports, through the public API.

mod field;
mod gates;
mod intent;
mod invariance;
mod overlaps;
mod reports;
mod rules;
mod shapes;
mod sight;
mod slips;

use seastack_audit::{Model, Preset, Report, Rules, Subject, Verdict};

/// The report of the default gates.
fn audit(model: impl Into<Model>) -> Report {
    let rules = Rules::new().with_defaults();
    rules.audit(&Subject::new(model.into())).unwrap()
}

/// The report of the preset `game`.
fn game(model: impl Into<Model>) -> Report {
    let rules = Rules::new().with_preset(Preset::Game).with_defaults();
    rules.audit(&Subject::new(model.into())).unwrap()
}

/// The gates that find something, each with `!` if it fails.
fn found(report: &Report) -> String {
    let faulty = report.gates.iter().filter(|gate| !gate.ok || gate.warning);
    let ids = faulty.map(|gate| gate.id.clone() + if gate.ok { "" } else { "!" });
    Vec::from_iter(ids).join(" ")
}

/// The verdict of one rule, written with `;` between its keys.
fn judge(rule: &str, model: impl Into<Model>) -> Verdict {
    let text = format!("version = 1\n[[rule]]\n{}", rule.replace("; ", "\n"));
    let report = Rules::parse(&text)
        .unwrap()
        .audit(&Subject::new(model.into()));
    report.unwrap().gates.remove(0)
}

/// What each check of one rule measures.
fn measures(rule: &str, model: impl Into<Model>) -> Vec<f64> {
    let checks = judge(rule, model).checks.into_iter();
    checks
        .map(|check| check.measured.expect(&check.what))
        .collect()
}

/// Settings for a property test that is the same on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
