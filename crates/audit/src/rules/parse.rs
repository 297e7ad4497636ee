//! The text of a rule file.

use seastack_files::recipe::{Reader, RecipeError, Value};
use seastack_files::{closest, suggestion};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Rule, Rules};
use crate::gates::also_in::AlsoIn;
use crate::gates::{RuleType, rule_types};
use crate::pattern::Patterns;
use crate::{GateId, Selector};

/// The newest version of the rule file format.
pub(crate) const VERSION: u32 = 1;

/// Its 1 MiB is room for some ten thousand rules.
pub(super) const READER: Reader = Reader::new().labels(&["id"]);

const HOW_TO_LIST: &str = "write each rule as [[rule]]";

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Severity {
    Error,
    #[serde(alias = "warn")]
    Warning,
    Off,
}

pub(super) fn rules(mut keys: Value) -> Result<Rules, RecipeError> {
    let listed = keys.take("rule")?;
    let (header, mut rules) = (keys.to()?, Vec::new());
    if let Some(listed) = listed {
        for keys in listed.items().ok_or_else(|| listed.error(HOW_TO_LIST))? {
            rules.push(rule(keys.clone(), &rules)?);
        }
    }
    Ok(Rules {
        header,
        rules,
        file: None,
    })
}

fn rule(mut keys: Value, earlier: &[Rule]) -> Result<Rule, RecipeError> {
    keys.entries().ok_or_else(|| keys.error(HOW_TO_LIST))?;
    let severity = take(&mut keys, "severity")?.unwrap_or(Severity::Error);
    let own_id: Option<String> = take(&mut keys, "id")?;
    let kind = keys.take("type")?.as_ref().map(rule_type).transpose()?;
    let id = match (kind, own_id) {
        (Some(kind), None) => kind.gate.clone(),
        (Some(kind), Some(own)) => {
            let mut id = kind.gate.clone();
            id.id = own.into();
            id
        }
        (None, Some(own)) if severity == Severity::Off => known_id(&own, earlier, &keys)?,
        (None, _) => return Err(keys.error("the rule needs a `type`")),
    };
    let mut rule = Rule::new(id, None);
    rule.kind = kind.map_or("", |kind| kind.name);
    rule.is_warning = severity == Severity::Warning;
    rule.paths = take(&mut keys, "paths")?;
    rule.except_paths = take(&mut keys, "except_paths")?;
    let also_in: Option<Patterns> = take(&mut keys, "also_in")?;
    rule.line = keys.line();
    rule.parts = keys.get("parts").map(selectors).unwrap_or_default();

    match (kind, keys.entries().and_then(<[_]>::first)) {
        (Some(kind), _) if severity != Severity::Off => {
            let gate = (kind.parse)(&keys)?;
            rule.gate = Some(match also_in {
                Some(Patterns(files)) => Box::new(AlsoIn { gate, files }),
                None => gate,
            });
        }
        (Some(kind), Some(_)) => drop((kind.parse)(&keys)?),
        (None, Some(key)) => return Err(key.error("a rule without a `type` takes no such key")),
        (_, None) => {}
    }
    Ok(rule)
}

fn rule_type(given: &Value) -> Result<&'static RuleType, RecipeError> {
    let name: String = given.to()?;
    let name = name.trim().to_lowercase().replace(['_', ' '], "-");
    rule_types().find(|kind| kind.name == name).ok_or_else(|| {
        let nearest = closest(&name, rule_types().map(|kind| kind.name)).unwrap_or_default();
        given.error(format!(
            "there is no rule type {name:?}; did you mean {nearest:?}?"
        ))
    })
}

/// A rule that is off may name an earlier one, or a default, by its `id` alone.
fn known_id(id: &str, earlier: &[Rule], rule: &Value) -> Result<GateId, RecipeError> {
    let ids = earlier.iter().map(|rule| &rule.id);
    let ids = ids.chain(rule_types().map(|kind| &kind.gate));
    let found = ids.clone().find(|known| known.id == id).cloned();
    found.ok_or_else(|| {
        let hint = suggestion(id, ids.map(|known| &*known.id));
        rule.error(format!("no earlier rule has the id {id:?}{hint}"))
    })
}

/// The selector or the list of them under the key `parts`. The gate reports what is wrong.
fn selectors(parts: &Value) -> Vec<Selector> {
    let all = parts.items().unwrap_or(std::slice::from_ref(parts));
    all.iter().filter_map(|one| one.to().ok()).collect()
}

fn take<T: DeserializeOwned>(
    keys: &mut Value,
    key: &'static str,
) -> Result<Option<T>, RecipeError> {
    keys.take(key)?.as_ref().map(Value::to).transpose()
}
