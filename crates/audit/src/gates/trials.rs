//! What the tests of single checks share.

use seastack_mesh::glam::DAffine3;
use seastack_mesh::{Bounds, Mesh, Model, Part};

use crate::{Rules, Subject};

/// `rule`, with `;` between its keys, has a `check` that holds on `clean` and fails after `spoil`.
/// If the rule names the file `other`, that is spoilt in place of the model. Any other file is `clean`.
#[track_caller]
pub(super) fn fails_check(check: &str, rule: &str, clean: &Model, spoil: impl Fn(&mut Model)) {
    let rules = Rules::parse(&format!("[[rule]]\n{}", rule.replace("; ", "\n"))).unwrap();
    let holds = |edited: &Model| {
        let (main, other) = match rule.contains("'other'") {
            true => (clean, edited),
            false => (edited, clean),
        };
        let subject = Subject::new(main.clone()).with_companions(|_| Ok(other.clone()));
        let gates = rules.audit(&subject).unwrap().gates;
        let (start, end) = check.split_once('*').unwrap_or((check, ""));
        let mut checks = gates.iter().flat_map(|gate| &gate.checks);
        let found = checks.find(|one| one.what.starts_with(start) && one.what.ends_with(end));
        found.unwrap_or_else(|| panic!("no {check}: {gates:#?}")).ok
    };
    let mut spoilt = clean.clone();
    spoil(&mut spoilt);
    assert_eq!([holds(clean), holds(&spoilt)], [true, false], "{check}");
}

pub(super) fn block(name: &str, low: [f64; 3], high: [f64; 3]) -> Part {
    Part::new(name, Mesh::from(Bounds::of([low.into(), high.into()])))
}

pub(super) fn shift(part: usize, by: [f64; 3]) -> impl Fn(&mut Model) {
    move |model| (model.parts[part].mesh).transform(DAffine3::from_translation(by.into()))
}

pub(super) fn drop_last_part(model: &mut Model) {
    model.parts.pop();
}
