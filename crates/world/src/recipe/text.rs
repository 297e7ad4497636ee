//! A recipe as the text of its file, with only the keys that differ from its preset's.

use serde_json::{Map, Value};

use super::Recipe;

/// These are written whatever their values, and first.
const HEAD: [&str; 3] = ["version", "preset", "seed"];

impl Recipe {
    /// The text of its file. Paths are cut to their last name, so the files that it names belong
    /// beside it.
    pub fn to_toml(&self) -> String {
        let (mut keys, mut plain) = (self.record(), Self::new(self.preset()).record());
        // A layout has a default of its own.
        if self.land.layout.is_some() {
            plain["land"]["sea_share"] = Value::Null;
        }
        let mut text = String::from_iter(HEAD.map(|key| format!("{key} = {}\n", keys[key].take())));
        let mut tables = keys.as_object().cloned().unwrap_or_default();
        // The long list goes last.
        let pins = Map::from_iter(tables.remove_entry("pins"));
        for tables in [tables, pins] {
            write_table(&mut text, "", &tables, &plain);
        }
        text
    }
}

/// Writes the plain keys of a table, and then the tables in it. `path` ends in a dot, or is empty.
fn write_table(text: &mut String, path: &str, table: &Map<String, Value>, plain: &Value) {
    let is_given = |(key, value): &(&String, &Value)| {
        !value.is_null() && **value != false && plain.get(key) != Some(value)
    };
    let mut entries = Vec::from_iter(table.iter().filter(is_given));
    entries.sort_by_key(|(key, value)| (value.is_object() || value[0].is_object(), *key != "name"));
    for (key, value) in entries {
        let inner = format!("{path}{key}.");
        match value {
            Value::Object(table) => {
                text.push_str(&format!("\n[{path}{key}]\n"));
                write_table(text, &inner, table, &plain[key]);
            }
            Value::Array(tables) if value[0].is_object() => {
                for table in tables.iter().filter_map(Value::as_object) {
                    text.push_str(&format!("\n[[{path}{key}]]\n"));
                    write_table(text, &inner, table, &Value::Null);
                }
            }
            // JSON's numbers, strings and lists are TOML's too.
            Value::Array(items) => {
                let items = Vec::from_iter(items.iter().map(Value::to_string));
                text.push_str(&format!("{key} = [{}]\n", items.join(", ")));
            }
            _ => text.push_str(&format!("{key} = {value}\n")),
        }
    }
}
