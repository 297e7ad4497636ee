//! The values of a file, each with its line.

use std::fmt::{self, Display};
use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::error::{RecipeError, quoted};
use crate::text::SAVE_AS_UTF8;

/// A table, list, number or text in a recipe file. The whole file is a table.
#[derive(Clone, Debug)]
pub struct Value {
    /// Its key in its table. The file and the items of a list have none.
    pub(super) key: String,
    pub(super) line: usize,
    pub(super) kind: Kind,
    /// The keys that were asked for with `take`, and so are known to this table.
    pub(super) taken: Vec<&'static str>,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Text(String),
    Whole(i128),
    Number(f64),
    Flag(bool),
    List(Vec<Value>),
    /// In the order of the file.
    Table(Vec<Value>),
}

/// Whether two keys or choices differ only in letter case and in what joins their words.
pub(super) fn is_same_word(a: &str, b: &str) -> bool {
    let plain = |word: &str| word.trim().to_lowercase().replace(['-', ' '], "_");
    plain(a) == plain(b)
}

impl Value {
    /// The line that it starts on, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// An error on its line.
    pub fn error(&self, message: impl Display) -> RecipeError {
        RecipeError::at_line(self.line, message.to_string())
    }

    /// The value of `key`, which may be `table.key`.
    pub fn get(&self, key: &str) -> Option<&Self> {
        key.split('.').try_fold(self, Self::entry)
    }

    /// Its items, if it is a list.
    pub fn items(&self) -> Option<&[Self]> {
        match &self.kind {
            Kind::List(items) => Some(items),
            _ => None,
        }
    }

    /// Its values, if it is a table.
    pub fn entries(&self) -> Option<&[Self]> {
        match &self.kind {
            Kind::Table(entries) => Some(entries),
            _ => None,
        }
    }

    fn entry(&self, key: &str) -> Option<&Self> {
        let mut entries = self.entries()?.iter();
        entries.find(|entry| is_same_word(&entry.key, key))
    }

    /// Takes `key` out of this table, so that [`Self::to`] does not meet it, but can suggest it.
    pub fn take(&mut self, key: &'static str) -> Result<Option<Self>, RecipeError> {
        let Kind::Table(entries) = &mut self.kind else {
            return Ok(None);
        };
        self.taken.push(key);
        let mut found = entries.extract_if(.., |entry| is_same_word(&entry.key, key));
        match (found.next(), found.next()) {
            (_, Some(second)) => Err(second.error(given_twice(key))),
            (first, None) => Ok(first),
        }
    }

    /// Gives an error of [`RecipeError::of_key`] the line of its key in this table, or of as much
    /// of `table.key` as is there.
    pub fn locate(&self, mut error: RecipeError) -> RecipeError {
        if error.line == 0 {
            let mut path = error.key.split('.');
            let steps = std::iter::successors(Some(self), |table| table.entry(path.next()?));
            error.line = steps.last().unwrap_or(self).line;
        }
        error
    }

    /// Fails on the first key or text, outside the keys `labels`, that has lost a letter.
    pub(super) fn check_letters(&self, labels: &[&str]) -> Result<(), RecipeError> {
        let check = |text: &str| match text.contains(char::REPLACEMENT_CHARACTER) {
            true => Err(self.error(format!("{} {SAVE_AS_UTF8}", quoted(text)))),
            false => Ok(()),
        };
        check(&self.key)?;
        match &self.kind {
            _ if labels.iter().any(|label| is_same_word(label, &self.key)) => Ok(()),
            Kind::Text(text) => check(text),
            Kind::List(inner) | Kind::Table(inner) => {
                inner.iter().try_for_each(|one| one.check_letters(labels))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn given_twice(key: &str) -> String {
    format!("the key `{key}` is given twice, in two spellings; keep one")
}

/// What a key "has", in a message.
impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => write!(f, "the text {}", quoted(text)),
            Self::Whole(number) => write!(f, "the value {number}"),
            Self::Number(number) => write!(f, "the value {number:?}"),
            Self::Flag(flag) => write!(f, "the value {flag}"),
            Self::List(items) => write!(f, "a list of {}", items.len()),
            Self::Table(_) => write!(f, "a table"),
        }
    }
}

/// Where the lines of a file end, for turning the parser's spans into lines.
pub(super) struct Source(Vec<usize>);

impl Source {
    pub fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    pub fn line(&self, span: Range<usize>) -> usize {
        1 + self.0.partition_point(|&end| end < span.start)
    }

    pub fn root(&self, table: &DeTable) -> Value {
        self.value("", 0..0, self.table(table))
    }

    fn value(&self, key: &str, span: Range<usize>, kind: Kind) -> Value {
        Value {
            key: key.into(),
            line: self.line(span),
            kind,
            taken: Vec::new(),
        }
    }

    fn table(&self, table: &DeTable) -> Kind {
        let mut entries = Vec::new();
        for (key, value) in table {
            entries.push(self.value(key.get_ref(), key.span(), self.kind(value.get_ref())));
        }
        entries.sort_by_key(Value::line);
        Kind::Table(entries)
    }

    fn kind(&self, value: &DeValue) -> Kind {
        match value {
            DeValue::String(text) => Kind::Text(text.to_string()),
            DeValue::Datetime(date) => Kind::Text(date.to_string()),
            DeValue::Integer(digits) => match i128::from_str_radix(digits.as_str(), digits.radix())
            {
                Ok(number) => Kind::Whole(number),
                Err(_) => Kind::Number(digits.as_str().parse().unwrap_or(f64::INFINITY)),
            },
            DeValue::Float(digits) => Kind::Number(digits.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(flag) => Kind::Flag(*flag),
            DeValue::Array(items) => {
                let items = items
                    .iter()
                    .map(|item| (item.span(), self.kind(item.get_ref())));
                Kind::List(
                    items
                        .map(|(span, kind)| self.value("", span, kind))
                        .collect(),
                )
            }
            DeValue::Table(table) => self.table(table),
        }
    }
}
