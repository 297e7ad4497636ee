//! Choosing the parts that a rule applies to.

use std::collections::BTreeMap;
use std::fmt;

use seastack_files::closest;
use seastack_mesh::{Model, Part};
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};

use crate::pattern::glob;

/// Chooses shells by the names and tags of their parts. The default chooses all.
///
/// In a rule file it is a name (`"crate*"`), or a table whose keys must all match:
/// `{ material = "oak", tags = { part = "leg" }, count = 4 }`. `*` stands for any text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selector {
    /// The pattern for each key.
    patterns: Vec<(Key, String)>,
    pub(crate) count: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
enum Key {
    Name,
    Material,
    Tag(String),
}

impl Key {
    /// The values that a pattern is tried on; one must match.
    fn values<'a>(&self, model: &'a Model, part: &'a Part) -> Vec<&'a str> {
        match self {
            Self::Name => {
                let aliases = ["node", "mesh", "group"].map(|key| part.tags.get(key));
                let aliases = aliases.into_iter().flatten();
                std::iter::once(part.name.as_str()).chain(aliases).collect()
            }
            Self::Material => Vec::from_iter(model.material_of(part).map(|m| m.name.as_str())),
            Self::Tag(key) => Vec::from_iter(part.tags.get(key)),
        }
    }
}

impl Selector {
    /// Chooses by the name of the part, or of its node, mesh or group.
    pub fn named(pattern: impl Into<String>) -> Self {
        Self {
            patterns: vec![(Key::Name, pattern.into())],
            count: None,
        }
    }

    /// Chooses by the tag `key`.
    pub fn tagged(key: impl Into<String>, pattern: impl Into<String>) -> Self {
        Self {
            patterns: vec![(Key::Tag(key.into()), pattern.into())],
            count: None,
        }
    }

    pub(crate) fn matches(&self, model: &Model, part: &Part) -> bool {
        self.patterns.iter().all(|(key, pattern)| {
            let values = key.values(model, part);
            values.iter().any(|value| glob(pattern, value))
        })
    }

    /// What to try when nothing matches.
    pub(crate) fn advice(&self, model: &Model) -> String {
        for (key, pattern) in &self.patterns {
            let values = model.parts.iter().flat_map(|part| key.values(model, part));
            if !values.clone().any(|value| glob(pattern, value)) {
                return match closest(pattern, values) {
                    Some(value) => format!("did you mean {value:?}?"),
                    None => "no part of the model has that key".into(),
                };
            }
        }
        "no one part fits all of its keys".into()
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = self.patterns.iter().map(|(key, pattern)| match key {
            Key::Name => pattern.clone(),
            Key::Material => format!("material={pattern}"),
            Key::Tag(key) => format!("{key}={pattern}"),
        });
        match terms.collect::<Vec<_>>() {
            terms if terms.is_empty() => write!(f, "*"),
            terms => write!(f, "{}", terms.join(" ")),
        }
    }
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    name: Option<String>,
    node: Option<String>,
    mesh: Option<String>,
    group: Option<String>,
    material: Option<String>,
    #[serde(default)]
    tags: BTreeMap<String, toml::Value>,
    count: Option<usize>,
}

impl<'de> Deserialize<'de> for Selector {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrTable)
    }
}

struct NameOrTable;

impl<'de> Visitor<'de> for NameOrTable {
    type Value = Selector;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a name, or a table such as {{ material = \"oak\" }}")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Selector, E> {
        Ok(Selector::named(name))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Selector, A::Error> {
        let table = Table::deserialize(de::value::MapAccessDeserializer::new(map))?;
        let fixed = [
            (Key::Name, table.name),
            (Key::Tag("node".into()), table.node),
            (Key::Tag("mesh".into()), table.mesh),
            (Key::Tag("group".into()), table.group),
            (Key::Material, table.material),
        ];
        let fixed = fixed
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)));
        let tags = table.tags.into_iter().map(|(key, value)| match value {
            toml::Value::String(text) => (Key::Tag(key), text),
            number => (Key::Tag(key), number.to_string()),
        });
        Ok(Selector {
            patterns: fixed.chain(tags).collect(),
            count: table.count,
        })
    }
}
