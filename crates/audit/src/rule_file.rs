//! Rule files that a program puts together.

use std::fmt;

use serde::Serialize;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, ser::ValueSerializer};

use crate::{RuleError, Rules};

/// A rule file as data. It prints as TOML, and keeps the comments of the text that it came from.
///
/// ```
/// use seastack_audit::{Rule, RuleFile};
///
/// let file = RuleFile::new()
///     .with(Rule::new("triangles").key("count", [1, 5000]))
///     .with(Rule::new("cracks").key("parts", "the \"old\" hull*"));
/// assert!(file.to_string().contains("count = [1, 5000]"));
/// let rules = file.rules()?;
/// # Ok::<(), seastack_audit::RuleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RuleFile {
    /// The keys of the file itself.
    header: DocumentMut,
    rules: Vec<Rule>,
}

/// One rule of a [`RuleFile`]. The manual's page on rule files has the types and their keys.
#[derive(Clone, Debug)]
pub struct Rule(Table);

/// Sets `key`, or removes it for a value that TOML cannot hold, such as `None`.
fn set(table: &mut Table, key: &str, value: impl Serialize) {
    match value.serialize(ValueSerializer::new()) {
        Ok(value) => table[key] = Item::Value(value),
        Err(_) => drop(table.remove(key)),
    }
}

impl Rule {
    /// A rule of the type `kind`, such as `"triangles"`.
    pub fn new(kind: &str) -> Self {
        Self(Table::new()).key("type", kind)
    }

    /// Sets one of its keys; `None` leaves the key out.
    #[must_use]
    pub fn key(mut self, key: &str, value: impl Serialize) -> Self {
        set(&mut self.0, key, value);
        self
    }

    /// Puts a comment over it.
    #[must_use]
    pub fn comment(mut self, text: &str) -> Self {
        let lines = text
            .split(char::is_control)
            .map(|line| format!("# {line}\n"));
        let prefix = format!("\n{}", String::from_iter(lines));
        self.0.decor_mut().set_prefix(prefix);
        self
    }

    /// Its type; empty if it has none.
    pub fn kind(&self) -> &str {
        self.0.get("type").and_then(Item::as_str).unwrap_or("")
    }
}

impl Default for RuleFile {
    fn default() -> Self {
        let (header, rules) = Default::default();
        Self { header, rules }.key("version", crate::rules::VERSION)
    }
}

impl RuleFile {
    /// A file with no rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the text of a rule file, in which keys are spelt as in the manual.
    pub fn parse(text: &str) -> Result<Self, RuleError> {
        Rules::parse(text)?;
        let mut header: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
            let message = error.message().to_owned();
            RuleError { line: 0, message }
        })?;
        let listed = header.remove("rule").map(Item::into_array_of_tables);
        let rules = listed.into_iter().flatten().flatten().map(Rule).collect();
        Ok(Self { header, rules })
    }

    /// Sets a key of the file itself, such as `up`; `None` leaves the key out.
    #[must_use]
    pub fn key(mut self, key: &str, value: impl Serialize) -> Self {
        set(&mut self.header, key, value);
        self
    }

    /// Adds a rule at the end.
    #[must_use]
    pub fn with(mut self, rule: Rule) -> Self {
        self.rules.push(rule);
        self
    }

    /// Passes each rule through `edit`.
    #[must_use]
    pub fn map(mut self, edit: impl FnMut(Rule) -> Rule) -> Self {
        self.rules = self.rules.into_iter().map(edit).collect();
        self
    }

    /// Its rules, in order.
    pub fn iter(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter()
    }

    /// The gates that it describes. An error has the line of the file as it prints.
    pub fn rules(&self) -> Result<Rules, RuleError> {
        Rules::parse(&self.to_string())
    }
}

impl Extend<Rule> for RuleFile {
    fn extend<T: IntoIterator<Item = Rule>>(&mut self, rules: T) {
        self.rules.extend(rules);
    }
}

impl fmt::Display for RuleFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut document = self.header.clone();
        if !self.rules.is_empty() {
            let tables = self.rules.iter().map(|rule| rule.0.clone());
            document["rule"] = ArrayOfTables::from_iter(tables).into();
        }
        write!(f, "{document}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_order_are_kept_and_names_stay_text() {
        let text = "# Mine.\nversion = 1\n\n# Few.\n[[rule]]\ntype = 'triangles'\ncount = [1, 9]\n";
        let name = "a\"\n[[rule]]";
        let added = Rule::new("cracks")
            .key("parts", name)
            .key("id", None::<&str>);
        let file = RuleFile::parse(text).unwrap().with(added.comment(name));

        let printed = file.to_string();
        assert!(printed.starts_with(text), "{printed}");
        let again = RuleFile::parse(&printed).unwrap();
        assert_eq!(
            Vec::from_iter(again.iter().map(Rule::kind)),
            ["triangles", "cracks"]
        );
        assert_eq!(again.rules[1].0["parts"].as_str(), Some(name));
    }

    #[test]
    fn rules_in_an_inline_list_can_be_added_to() {
        let file = RuleFile::parse("version = 1\nrule = [{ type = 'cracks' }]").unwrap();
        let printed = file.with(Rule::new("finite")).to_string();
        assert_eq!(RuleFile::parse(&printed).unwrap().iter().count(), 2);
    }
}
