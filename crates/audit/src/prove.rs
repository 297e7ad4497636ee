//! Falsifying a user's own rules: each must trip on a damaged copy of the model.

mod blemish;
mod damage;
mod edits;

use std::fmt;

use rayon::prelude::*;
use serde::Serialize;

use self::damage::{Damage, Victim};
use crate::measurement::Figure;
use crate::rules::Rule;
use crate::table::{plain, write_columns};
use crate::{RuleError, Rules, Subject, Verdict};

/// How hard a damage strikes, in sizes of what it strikes. The gentlest that trips is reported.
const STRENGTHS: [f64; 6] = [0.004, 0.02, 0.1, 0.5, 2.0, 8.0];

/// Whether each rule can fail on one model. It prints as a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Proof {
    /// The file that was damaged.
    pub file: String,
    /// Whether no rule is [`Outcome::Unmoved`].
    pub ok: bool,
    /// One for each rule, in their order.
    pub rules: Vec<Trial>,
}

/// What happened to one rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trial {
    /// The name of its gate.
    pub id: String,
    /// The exit code of its gate.
    pub code: u8,
    /// Its line in the rule file; 0 for a default gate.
    pub line: usize,
    /// Whether it can fail.
    pub outcome: Outcome,
    /// What was done to the model, or why nothing was.
    pub damage: String,
    /// What the rule measured then.
    pub measured: Option<f64>,
    /// The values that pass.
    pub limit: String,
}

/// Whether a rule was seen to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It holds on the model, and fails on the damaged copy.
    Trips,
    /// It fails on the model as it is.
    Fails,
    /// It does not apply to the model.
    Skipped,
    /// It holds whatever was done, so it may guard nothing.
    Unmoved,
}

impl Rules {
    /// For each rule, damages a copy of `subject` in the matching way and sees that the rule trips.
    pub fn prove(&self, subject: &Subject) -> Result<Proof, RuleError> {
        let mut rules = self.in_force(subject.path.as_deref());
        rules.retain(|rule| !rule.is_off());
        let trials: Vec<_> = rules.par_iter().map(|rule| trial(rule, subject)).collect();
        let rules = trials.into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(Proof {
            file: subject.heading.file.clone(),
            ok: rules.iter().all(|trial| trial.outcome != Outcome::Unmoved),
            rules,
        })
    }
}

fn finds_fault(verdict: &Verdict) -> bool {
    !verdict.ok || verdict.warning
}

fn trial(rule: &Rule, subject: &Subject) -> Result<Trial, RuleError> {
    let ended = |outcome, damage: &str, verdict: &Verdict| Trial {
        id: verdict.id.clone(),
        code: verdict.code,
        line: rule.line,
        outcome,
        damage: damage.into(),
        measured: verdict.measured,
        limit: verdict.limit.clone(),
    };
    let clean = rule.verdicts(subject)?.pop();
    let clean = clean.unwrap_or_else(|| Verdict::new(&rule.id, []));
    if let Some(why) = &clean.skipped {
        return Ok(ended(Outcome::Skipped, why, &clean));
    } else if finds_fault(&clean) {
        return Ok(ended(Outcome::Fails, "none: it fails as it is", &clean));
    }
    let Some(victim) = Victim::among(subject, &rule.parts) else {
        return Ok(ended(Outcome::Skipped, "the model has no faces", &clean));
    };

    let damages = Damage::against(rule.kind);
    for (round, strength) in STRENGTHS.into_iter().enumerate() {
        for damage in damages.iter().filter(|one| round == 0 || one.is_graded()) {
            let Some((copy, done)) = damage.inflict(subject, &victim, strength) else {
                continue;
            };
            // A selector that no longer matches is not the rule tripping.
            let verdict = rule.verdicts(&copy).ok().and_then(|mut all| all.pop());
            if let Some(verdict) = verdict.filter(finds_fault) {
                return Ok(ended(Outcome::Trips, &done, &verdict));
            }
        }
    }
    Ok(ended(
        Outcome::Unmoved,
        "nothing trips it; tighten its limits",
        &clean,
    ))
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", plain(&self.file))?;
        let heading = ["line", "gate", "outcome", "damage", "measured", "limit"];
        let mut rows = vec![heading.map(String::from)];
        rows.extend(self.rules.iter().map(|trial| {
            let outcome = match trial.outcome {
                Outcome::Trips => "trips",
                Outcome::Fails => "fails",
                Outcome::Skipped => "skipped",
                Outcome::Unmoved => "UNMOVED",
            };
            [
                if trial.line == 0 {
                    "-".into()
                } else {
                    trial.line.to_string()
                },
                plain(&trial.id),
                outcome.into(),
                plain(&trial.damage),
                trial.measured.map_or("-".into(), |v| Figure(v).to_string()),
                trial.limit.clone(),
            ]
        }));
        write_columns(f, "", &rows)?;
        if self.ok {
            write!(f, "\nEvery rule that applies can fail.")
        } else {
            write!(f, "\nSome rules could not be made to fail.")
        }
    }
}
