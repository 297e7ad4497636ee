//! The rules on a clean mesh, which hold for each level of detail as they do for the model.

use seastack_audit::{Rule, RuleFile, Subject};
use seastack_mesh::Model;

/// Their types.
pub(crate) const TYPES: [&str; 6] = [
    "hygiene",
    "self-intersection",
    "winding",
    "cracks",
    "finite",
    "z-fight",
];

/// The rules `hygiene`, `self-intersection` and `winding`, as far as `model` keeps them.
///
/// They suit a model that somebody else made: its own faults are let be, and what is made from it
/// must be as clean as it was.
pub fn hygiene_of(model: &Model) -> RuleFile {
    let subject = Subject::new(model.clone());
    let holds = |rule: &Rule| holds(&subject, &RuleFile::new().with(rule.clone()));
    let strictest = [true, false].map(|closed| Rule::new("hygiene").key("closed", closed));
    let mut rules = RuleFile::new();
    rules.extend(strictest.into_iter().find(holds));
    let others = [
        Rule::new("self-intersection"),
        Rule::new("winding").key("normals", false),
    ];
    rules.extend(others.into_iter().filter(holds));
    rules
}

pub(crate) fn holds(subject: &Subject, rules: &RuleFile) -> bool {
    let report = rules.rules().and_then(|rules| rules.audit(subject));
    report.is_ok_and(|report| report.ok)
}
