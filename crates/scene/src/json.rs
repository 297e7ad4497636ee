//! JSON files as people save them.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use seastack_files::json::{in_plain_words, relaxed};
use seastack_files::{SAVE_AS_UTF8, decode};
use serde::de::{DeserializeOwned, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// The newest version of every format here: projects, scenarios, scenes and records.
pub(crate) const VERSION: u32 = 1;

/// Reads a JSON object whose `version`, if it has one, this release knows.
pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Header {
        #[serde(default)]
        version: Value,
    }
    let decoded = decode(bytes);
    let text = relaxed(&decoded.text);
    // The comments are gone, so a lost letter is in a name or a path.
    let lost = |line: &str| line.contains(char::REPLACEMENT_CHARACTER);
    if let Some(before) = decoded
        .is_lossy
        .then(|| text.lines().position(lost))
        .flatten()
    {
        return Err(format!("line {} {SAVE_AS_UTF8}", before + 1));
    }
    match text.trim_start() {
        "" => return Err("the file is empty".into()),
        start if start.starts_with("version https://git-lfs") => {
            return Err(
                "this is a Git LFS pointer; fetch the real file with `git lfs pull`".into(),
            );
        }
        start if start.contains('\0') => return Err("this is not text; save it as UTF-8".into()),
        start if !start.starts_with('{') => return Err("it must be a JSON object, {…}".into()),
        _ => {}
    }
    // The version comes first, since a newer file is likely to have keys that we would refuse.
    let header: Header = serde_json::from_str(&text).map_err(in_plain_words)?;
    check_version(&header.version)?;
    serde_json::from_str(&text).map_err(in_plain_words)
}

/// Refuses a version that is newer than ours. Text, such as `"2.4.1"`, is an engine's own.
pub(crate) fn check_version(version: &Value) -> Result<(), String> {
    match version.as_f64() {
        Some(found) if found > f64::from(VERSION) => Err(format!(
            "it has version {version}, but this release reads up to {VERSION}; update Seastack"
        )),
        _ => Ok(()),
    }
}

/// One spelling for all that differ in spacing, order of keys or `1.0` for `1`.
pub(crate) fn canonical(bytes: &[u8]) -> Option<String> {
    /// Past this, not every whole number is a float.
    const EXACT: f64 = (1u64 << 53) as f64;
    fn unify_numbers(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(unify_numbers),
            Value::Object(members) => members.values_mut().for_each(unify_numbers),
            _ => {
                if let Some(number) = value.as_f64().filter(|number| number.abs() < EXACT) {
                    *value = (number + 0.0).into();
                }
            }
        }
    }
    // A comment is an edit, so it must not be dropped here.
    let decoded = Some(decode(bytes)).filter(|decoded| !decoded.is_lossy)?;
    let mut value: Value = serde_json::from_str(&decoded.text).ok()?;
    value.sort_all_objects();
    unify_numbers(&mut value);
    Some(value.to_string())
}

/// The members of an object, in the order of the file and with no name twice.
#[derive(Debug)]
pub(crate) struct Members<T>(pub Vec<(String, T)>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Members<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct InOrder<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for InOrder<T> {
            type Value = Members<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Members<T>, A::Error> {
                let mut members: Vec<(String, T)> = Vec::new();
                while let Some(name) = map.next_key::<String>()? {
                    if members.iter().any(|(known, _)| *known == name) {
                        return Err(A::Error::custom(format!("{name:?} is there twice")));
                    }
                    members.push((name, map.next_value()?));
                }
                Ok(Members(members))
            }
        }
        deserializer.deserialize_map(InOrder(PhantomData))
    }
}

/// An object of text, in which `true` and `3` are taken as `"true"` and `"3"`.
pub(crate) fn labels<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<BTreeMap<String, String>, D::Error> {
    let label = |(key, value): (String, Value)| match value {
        Value::String(text) => Ok((key, text)),
        Value::Bool(_) | Value::Number(_) => Ok((key, value.to_string())),
        _ => Err(D::Error::custom(format!(
            "the tag {key:?} must be text, a number, true or false"
        ))),
    };
    BTreeMap::deserialize(from)?
        .into_iter()
        .map(label)
        .collect()
}
