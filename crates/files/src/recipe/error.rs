//! What is wrong with a recipe, and where.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

use crate::spelling::likely;

/// A fault in a recipe or rule file. It prints as one line: `FILE: line N: MESSAGE`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub struct RecipeError {
    /// The file, if it is known.
    pub file: Option<PathBuf>,
    /// The line, counted from 1; 0 if the fault is on none.
    pub line: usize,
    /// The cause and the fix.
    pub message: String,
    /// The key at fault, for as long as its line is unknown.
    pub(super) key: String,
    source: Option<io::Error>,
}

impl RecipeError {
    /// A fault in the value of `key`, which may be `table.key`. The message is the key and then
    /// `problem`, such as "is empty; name a colour".
    pub fn of_key(key: &str, problem: impl Display) -> Self {
        Self {
            key: key.into(),
            ..Self::at_line(0, format!("{key} {problem}"))
        }
    }

    /// Names the file.
    #[must_use]
    pub fn in_file(mut self, path: &Path) -> Self {
        self.file = Some(path.to_owned());
        self
    }

    pub(super) fn at_line(line: usize, message: String) -> Self {
        Self {
            file: None,
            line,
            message: message.replace(char::is_control, " "),
            key: String::new(),
            source: None,
        }
    }

    pub(super) fn unreadable(cause: io::Error) -> Self {
        let mut error = Self::at_line(0, format!("cannot read the file: {cause}"));
        error.source = Some(cause);
        error
    }
}

impl Display for RecipeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", file.display())?;
        }
        if self.line > 0 {
            write!(f, "line {}: ", self.line)?;
        }
        f.write_str(&self.message)
    }
}

/// As much of a user's text as a message has room for.
fn start_of(text: &str) -> String {
    const SHOWN_CHARS: usize = 60;
    text.chars().take(SHOWN_CHARS).collect()
}

pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", start_of(text))
}

/// Says of some key that it has no such `what` as `word`, and what it does have.
pub(super) fn no_such(what: &str, word: &str, known: &[&str]) -> String {
    let (shown, all) = (start_of(word), known.join(", "));
    let advice = match likely(word, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`? The {what}s are {all}"),
        None if known.is_empty() => "remove it".into(),
        None => format!("the {what}s are {all}"),
    };
    format!("has no {what} `{shown}`; {advice}")
}
