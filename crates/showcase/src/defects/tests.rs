use seastack_audit::{Outcome, Rules, Subject};

use super::*;

/// The manual's rules for the yard, which use each type of rule that the arch does.
fn rules_of_the_manual() -> Rules {
    let manual = include_str!("../../../../docs/rules.md");
    let (_, example) = manual.split_once("## Rules between parts").unwrap();
    let (_, block) = example.split_once("```toml").unwrap();
    Rules::parse(block.split_once("```").unwrap().0).unwrap()
}

#[test]
fn the_rules_of_the_manual_hold_on_any_seed_and_each_can_fail() {
    let rules = rules_of_the_manual().with_defaults();
    for seed in 0..20 {
        let report = rules
            .audit(&Subject::new(yard::model(Seed::new(seed))))
            .unwrap();
        assert!(report.ok && report.warnings().count() == 0, "{report}");
    }
    let proof = rules
        .prove(&Subject::new(yard::model(Seed::new(1))))
        .unwrap();
    let trips = |trial: &seastack_audit::Trial| trial.outcome == Outcome::Trips;
    assert!(proof.rules.iter().all(trips), "{proof}");
}
