//! Reading the objects of a glTF document into the types of the `gltf` crate.
//!
//! That crate refuses some spellings that the format allows, such as `3.0` for an index, and some
//! slips that viewers forgive. An object that it refuses is tidied, and tried once more.

use std::cell::OnceCell;

use gltf::json::Index;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::error::malformed;
use crate::{Cause, text};

/// A kind of object in a document.
pub(super) trait Item: DeserializeOwned {
    /// What errors call it.
    const NAME: &str;

    /// Puts right the slips that writers make in this kind of object.
    fn mend(_object: &mut Map<String, Value>) {}

    /// The item in `json`, or what is wrong with it.
    fn of(json: &Value) -> Result<Self, String> {
        if let Ok(item) = Self::deserialize(json) {
            return Ok(item);
        }
        let mut json = json.clone();
        tidy(&mut json, &[]);
        if let Some(object) = json.as_object_mut() {
            object.retain(|key, value| key != "name" || value.is_string());
            Self::mend(object);
        }
        Self::deserialize(&json).map_err(one_line)
    }
}

pub(super) fn one_line(error: serde_json::Error) -> String {
    text::name(error.to_string().replace(char::is_control, " ").as_bytes())
}

/// Spells whole numbers without a point, and drops members that are null, but not below the
/// keys `spared`.
pub(super) fn tidy(json: &mut Value, spared: &[&str]) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| tidy(item, spared)),
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            let inner = members
                .iter_mut()
                .filter(|(key, _)| !spared.contains(&key.as_str()));
            inner.for_each(|(_, member)| tidy(member, spared));
        }
        _ => {
            let is_whole = |number: &f64| (*number as u64 as f64).to_bits() == number.to_bits();
            if let Some(number) = json.as_f64().filter(is_whole) {
                *json = (number as u64).into();
            }
        }
    }
}

/// One of the lists at the top of a document. An item is parsed when it is first used, so one that
/// the geometry does not need, such as an animation's accessor, costs little and may be wrong.
pub(super) struct List<'a, T>(Vec<Entry<'a, T>>);

struct Entry<'a, T> {
    json: &'a RawValue,
    parsed: OnceCell<T>,
}

impl<T: Item> List<'_, T> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get<U>(&self, index: Index<U>) -> Result<&T, Cause> {
        let entry = member(&self.0, Index::<T>::new(index.value() as u32))?;
        if let Some(item) = entry.parsed.get() {
            return Ok(item);
        }
        let item = entry.parse(index.value())?;
        Ok(entry.parsed.get_or_init(|| item))
    }

    pub fn all(&self) -> Result<Vec<T>, Cause> {
        let mut items = Vec::with_capacity(self.len());
        for (index, entry) in self.0.iter().enumerate() {
            items.push(entry.parse(index)?);
        }
        Ok(items)
    }
}

impl<T: Item> Entry<'_, T> {
    fn parse(&self, index: usize) -> Result<T, Cause> {
        let text = self.json.get();
        let tidied = || T::of(&serde_json::from_str(text).map_err(one_line)?);
        let item = serde_json::from_str(text).or_else(|_| tidied());
        item.map_err(|problem| malformed(format!("{} {index} is not glTF: {problem}", T::NAME)))
    }
}

/// What `list` holds for the item `index`.
pub(super) fn member<T: Item, U>(list: &[U], index: Index<T>) -> Result<&U, Cause> {
    let missing = || malformed(format!("{} {index} is used but does not exist", T::NAME));
    list.get(index.value()).ok_or_else(missing)
}

impl<T> Default for List<'_, T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de: 'a, 'a, T: Item> Deserialize<'de> for List<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Option::deserialize(deserializer)?.unwrap_or_default()))
    }
}

impl<'de: 'a, 'a, T: Item> Deserialize<'de> for Entry<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?;
        // So that the limit on objects bounds the list.
        if !json.get().starts_with('{') {
            return Err(D::Error::custom(format!("a {} is no object", T::NAME)));
        }
        let parsed = OnceCell::new();
        Ok(Self { json, parsed })
    }
}
