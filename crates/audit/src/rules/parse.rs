//! The text of a rule file.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Header, Rule, RuleError, Rules};
use crate::gates::also_in::AlsoIn;
use crate::gates::{RuleType, rule_types};
use crate::pattern::Patterns;
use crate::selector::closest;
use crate::table::plain;
use crate::{GateId, Selector};

/// The newest version of the rule file format.
pub(crate) const VERSION: u32 = 1;

/// Room for some ten thousand rules.
const MAX_BYTES: usize = 1 << 20;

/// The keys that every rule may have.
const COMMON_KEYS: [&str; 6] = ["type", "id", "severity", "paths", "except_paths", "also_in"];

/// Keys whose values are words of ours, in which letter case means nothing.
const WORD_KEYS: [&str; 8] = [
    "type",
    "severity",
    "up",
    "report_up",
    "preset",
    "pivot",
    "end",
    "through",
];

/// Keys of tables whose own keys are the user's names.
const NAME_TABLES: [&str; 2] = ["tags", "min_faces"];

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Severity {
    Error,
    #[serde(alias = "warn")]
    Warning,
    Off,
}

/// The text of the file `path`, which may be UTF-8, Latin-1, or UTF-16 with its mark.
pub(super) fn text_of(path: &Path) -> Result<String, RuleError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|f| f.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    let size = read.map_err(|error| off_line(format!("cannot read the rule file: {error}")))?;
    check_size(size)?;
    let from_utf16 = |pairs: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(
            pairs.as_chunks().0.iter().copied().map(unit),
        ))
    };
    Ok(match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        bytes => match std::str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().copied().map(char::from).collect(),
        },
    })
}

fn off_line(message: String) -> RuleError {
    RuleError { line: 0, message }
}

fn check_size(bytes: usize) -> Result<(), RuleError> {
    if bytes > MAX_BYTES {
        let message = format!("a rule file has at most {MAX_BYTES} bytes; is this the right file?");
        return Err(off_line(message));
    }
    Ok(())
}

pub(super) fn rules(text: &str) -> Result<Rules, RuleError> {
    check_size(text.len())?;
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\0', '\u{1a}']);
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    // Text that is pasted from a page has no-break spaces, which TOML allows only in strings.
    let is_pasted = text.contains('\u{a0}') && DeTable::parse(&text).is_err();
    let text = if is_pasted {
        text.replace('\u{a0}', " ")
    } else {
        text
    };
    let source = Source::new(&text);
    let table = DeTable::parse(&text).map_err(|error| source.toml_error(&error, 0..0))?;
    let mut table = source.normalised(table.into_inner())?;

    // The version comes first, since a newer file may have keys that we do not know.
    match source.take::<u32>(&mut table.clone(), "version")? {
        Some(VERSION) => {}
        Some(found) => {
            let message = format!("version {found} is not known; this release reads {VERSION}");
            return Err(source.error(0..0, message));
        }
        None => {
            return Err(source.error(0..0, format!("start the file with `version = {VERSION}`")));
        }
    }
    let listed = table.remove("rule");
    let header = Header::deserialize(Spanned::new(0..0, table).into_deserializer());
    let header = header.map_err(|error| source.key_error(&error, 0..0, &["rule"]))?;
    let rules = match listed.map(|listed| (listed.span(), listed.into_inner())) {
        None => Vec::new(),
        Some((_, DeValue::Array(rules))) => {
            let rules = rules.into_iter().map(|rule| source.rule(rule));
            rules.collect::<Result<_, _>>()?
        }
        Some((span, _)) => return Err(source.error(span, "write each rule as [[rule]]")),
    };
    let mut rules = Rules {
        header,
        rules,
        file: None,
    };
    resolve_off_rules(&mut rules.rules)?;
    Ok(rules)
}

/// A rule that is off may name an earlier one by its `id` alone.
fn resolve_off_rules(rules: &mut [Rule]) -> Result<(), RuleError> {
    for at in 0..rules.len() {
        let (earlier, [rule, ..]) = rules.split_at_mut(at) else {
            continue;
        };
        if !rule.kind.is_empty() {
            continue;
        }
        let ids = earlier.iter().map(|rule| &rule.id);
        let mut ids = ids.chain(rule_types().map(|kind| &kind.gate));
        let names: Vec<&str> = ids.clone().map(|known| &*known.id).collect();
        let Some(known) = ids.find(|known| known.id == rule.id.id) else {
            let nearest = closest(&rule.id.id, names.into_iter()).unwrap_or_default();
            return Err(RuleError {
                line: rule.line,
                message: format!(
                    "no earlier rule has the id {:?}; did you mean {nearest:?}?",
                    rule.id.id
                ),
            });
        };
        rule.id = known.clone();
    }
    Ok(())
}

/// Where the lines of a rule file end, for turning spans into lines.
struct Source(Vec<usize>);

impl Source {
    fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    fn line(&self, span: Range<usize>) -> usize {
        1 + self.0.partition_point(|&end| end < span.start)
    }

    fn error(&self, span: Range<usize>, message: impl AsRef<str>) -> RuleError {
        RuleError {
            line: self.line(span),
            message: plain(message.as_ref()),
        }
    }

    fn toml_error(&self, error: &toml::de::Error, within: Range<usize>) -> RuleError {
        self.key_error(error, within, &[])
    }

    /// Adds a suggestion to serde's message for an unknown key or word, which quotes it and then
    /// the known ones. `more_keys` are known too.
    fn key_error(
        &self,
        error: &toml::de::Error,
        within: Range<usize>,
        more_keys: &[&str],
    ) -> RuleError {
        let (span, message) = (error.span().unwrap_or(within), error.message());
        let mut quoted = message.split('`').skip(1).step_by(2);
        let (what, more) = match message.split(" `").next() {
            Some("unknown field") => ("key", more_keys),
            Some("unknown variant") => ("choice", &[][..]),
            Some("missing field") => {
                let key = quoted.next().unwrap_or_default();
                return self.error(span, format!("the key `{key}` is missing; add it"));
            }
            _ => return self.error(span, message),
        };
        let (wrong, known) = (quoted.next().unwrap_or_default(), Vec::from_iter(quoted));
        let nearest = closest(wrong, known.iter().chain(more).copied()).unwrap_or_default();
        let mut message = format!("there is no {what} `{wrong}`; did you mean `{nearest}`?");
        if known.len() > 1 {
            message += &format!(" The {what}s are {}", known.join(", "));
        }
        self.error(span, message)
    }

    /// `table` with our own keys and words in lower case, and `_` between the words of a key.
    fn normalised<'i>(&self, table: DeTable<'i>) -> Result<DeTable<'i>, RuleError> {
        let mut result = DeTable::new();
        for (key, mut value) in table {
            let name = key.get_ref().to_lowercase().replace('-', "_");
            match value.get_mut() {
                DeValue::String(word) if WORD_KEYS.contains(&name.as_str()) => {
                    *word = word.trim().to_lowercase().replace(['_', ' '], "-").into();
                }
                DeValue::Table(inner) if !NAME_TABLES.contains(&name.as_str()) => {
                    *inner = self.normalised(std::mem::take(inner))?;
                }
                DeValue::Array(items) => {
                    for item in items.as_mut() {
                        if let DeValue::Table(inner) = item.get_mut() {
                            *inner = self.normalised(std::mem::take(inner))?;
                        }
                    }
                }
                _ => {}
            }
            let twice = format!("the key `{name}` is given twice, in two spellings; keep one");
            if result
                .insert(Spanned::new(key.span(), name.into()), value)
                .is_some()
            {
                return Err(self.error(key.span(), twice));
            }
        }
        Ok(result)
    }

    fn rule(&self, value: Spanned<DeValue<'_>>) -> Result<Rule, RuleError> {
        let span = value.span();
        let DeValue::Table(mut table) = value.into_inner() else {
            return Err(self.error(span, "write each rule as [[rule]]"));
        };
        let severity = self
            .take(&mut table, "severity")?
            .unwrap_or(Severity::Error);
        let own_id: Option<String> = self.take(&mut table, "id")?;
        let kind = self.kind(&mut table)?;
        if kind.is_none() && (severity != Severity::Off || own_id.is_none()) {
            return Err(self.error(span, "the rule needs a `type`"));
        }
        let mut rule = Rule::new(
            kind.map_or(GateId::STRUCTURE, |kind| kind.gate.clone()),
            None,
        );
        if let Some(own) = own_id {
            rule.id.id = own.into();
        }
        rule.kind = kind.map_or("", |kind| kind.name);
        rule.is_warning = severity == Severity::Warning;
        rule.paths = self.take(&mut table, "paths")?;
        rule.except_paths = self.take(&mut table, "except_paths")?;
        let also_in: Option<Patterns> = self.take(&mut table, "also_in")?;
        rule.line = self.line(span.clone());
        rule.parts = self.selectors(&table);

        match (kind, table.keys().next()) {
            (_, None) if severity == Severity::Off => {}
            (Some(kind), _) => {
                let gate = (kind.parse)(Spanned::new(span.clone(), DeValue::Table(table)));
                let gate = gate.map_err(|error| self.key_error(&error, span, &COMMON_KEYS))?;
                let gate = match also_in {
                    Some(Patterns(files)) => Box::new(AlsoIn { gate, files }),
                    None => gate,
                };
                rule.gate = Some(gate).filter(|_| severity != Severity::Off);
            }
            (None, key) => {
                let span = key.map_or(span, Spanned::span);
                return Err(self.error(span, "a rule without a `type` takes no such key"));
            }
        }
        Ok(rule)
    }

    fn kind(&self, table: &mut DeTable<'_>) -> Result<Option<&'static RuleType>, RuleError> {
        let span = table.get("type").map(Spanned::span).unwrap_or_default();
        let Some(name) = self.take::<String>(table, "type")? else {
            return Ok(None);
        };
        let kind = rule_types().find(|kind| kind.name == name).ok_or_else(|| {
            let nearest = closest(&name, rule_types().map(|kind| kind.name)).unwrap_or_default();
            self.error(
                span,
                format!("there is no rule type {name:?}; did you mean {nearest:?}?"),
            )
        })?;
        Ok(Some(kind))
    }

    /// The selector or the list of them under the key `parts`. The gate reports what is wrong.
    fn selectors(&self, table: &DeTable<'_>) -> Vec<Selector> {
        let parse = |value: &Spanned<DeValue>| {
            Selector::deserialize(value.clone().into_deserializer()).ok()
        };
        match table.get("parts") {
            Some(value) => match value.get_ref() {
                DeValue::Array(list) => list.iter().filter_map(parse).collect(),
                _ => Vec::from_iter(parse(value)),
            },
            None => Vec::new(),
        }
    }

    fn take<'de, T: Deserialize<'de>>(
        &self,
        table: &mut DeTable<'de>,
        key: &str,
    ) -> Result<Option<T>, RuleError> {
        let parse = |value: Spanned<DeValue<'de>>| {
            let span = value.span();
            T::deserialize(value.into_deserializer()).map_err(|error| self.toml_error(&error, span))
        };
        table.remove(key).map(parse).transpose()
    }
}
