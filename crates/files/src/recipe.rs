//! The reader of every TOML recipe and rule file.
//!
//! A recipe is a struct and its limits:
//!
//! ```
//! use seastack_files::recipe::{self, within};
//!
//! #[derive(Debug, serde::Deserialize)]
//! #[serde(deny_unknown_fields)]
//! struct Tree {
//!     height_m: f64,
//!     branches: Option<u32>,
//! }
//!
//! let path = std::env::temp_dir().join("seastack-tree.toml");
//! std::fs::write(&path, "height_m = 12\nbranches = 900.0\n")?;
//! let tree = recipe::read(&path, |tree: Tree| {
//!     within("height_m", [tree.height_m], 0.5..=100.0)?;
//!     within("branches", tree.branches, 1..=500)?;
//!     Ok(tree)
//! });
//!
//! let message = tree.unwrap_err().to_string();
//! assert!(message.ends_with("line 2: branches has the value 900; use one from 1 to 500"));
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A file may be UTF-8 or UTF-16, with any line ends. `48.0` is the whole number 48. Fields and
//! the variants of enums may be in any letter case, with `-` or `_`. `version` is 1 if it is left
//! out, and another is refused; the struct does not see it.

mod error;
mod typed;
mod value;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::de::DeserializeOwned;
use toml::de::DeTable;

pub use error::RecipeError;
use error::{no_such, quoted};
pub use value::Value;
use value::{Source, is_same_word};

use crate::text::{SAVE_AS_UTF8, decode};

/// The version of every recipe format. New keys do not raise it, since each is optional.
const VERSION: u64 = 1;

/// Reads the file at `path` as a `T`, and returns what `check` makes of that. An error of
/// `check`'s about a key gets that key's line.
pub fn read<T: DeserializeOwned, U>(
    path: &Path,
    check: impl FnOnce(T) -> Result<U, RecipeError>,
) -> Result<U, RecipeError> {
    let keys = Reader::new().read(path)?;
    let checked = keys.to().and_then(check);
    checked.map_err(|error| keys.locate(error).in_file(path))
}

/// Fails if one of the `values` of `key` is outside `range`. An `Option` is none or one value.
pub fn within<T: PartialOrd + Display>(
    key: &str,
    values: impl IntoIterator<Item = T>,
    range: RangeInclusive<T>,
) -> Result<(), RecipeError> {
    let Some(value) = values.into_iter().find(|value| !range.contains(value)) else {
        return Ok(());
    };
    let (least, most) = range.into_inner();
    let problem = format!("has the value {value}; use one from {least} to {most}");
    Err(RecipeError::of_key(key, problem))
}

/// What the `word` that was given for `key` stands for, in a table of names.
pub fn choose<T: Clone>(key: &str, word: &str, choices: &[(&str, T)]) -> Result<T, RecipeError> {
    match choices.iter().find(|(name, _)| is_same_word(name, word)) {
        Some((_, choice)) => Ok(choice.clone()),
        None => {
            let names = Vec::from_iter(choices.iter().map(|(name, _)| *name));
            Err(RecipeError::of_key(key, no_such("choice", word, &names)))
        }
    }
}

/// Reads a file as a [`Value`], for a format that needs more than [`read`] gives.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    max_bytes: u64,
    labels: &'static [&'static str],
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Reader {
    /// A reader of files of up to 1 MiB.
    pub const fn new() -> Self {
        Self {
            max_bytes: 1 << 20,
            labels: &[],
        }
    }

    /// Sets the size of the largest file.
    #[must_use]
    pub const fn max_bytes(self, max_bytes: u64) -> Self {
        Self { max_bytes, ..self }
    }

    /// Names the keys and tables whose text is only shown, and so may have letters of an old code
    /// page, as a comment may. They become U+FFFD. Anywhere else, one is an error.
    #[must_use]
    pub const fn labels(self, labels: &'static [&'static str]) -> Self {
        Self { labels, ..self }
    }

    /// The keys of the file at `path`.
    pub fn read(self, path: &Path) -> Result<Value, RecipeError> {
        let bytes = crate::text::read(path, self.max_bytes).map_err(RecipeError::unreadable);
        let keys = bytes.and_then(|bytes| match decode(&bytes).text.trim() {
            // A command that failed leaves such a file, and it would pass for the defaults.
            "" => Err(RecipeError::at_line(
                0,
                "the file is empty; for the defaults, write `version = 1`".into(),
            )),
            _ => self.keys_in(&bytes),
        });
        keys.map_err(|error| error.in_file(path))
    }

    /// The keys of a file with this text.
    pub fn parse(self, text: &str) -> Result<Value, RecipeError> {
        self.keys_in(text.as_bytes())
    }

    fn keys_in(self, bytes: &[u8]) -> Result<Value, RecipeError> {
        let decoded = decode(bytes);
        // Some editors leave a second mark, padding, or the end-of-file mark of DOS.
        let text = decoded.text.trim_start_matches('\u{feff}');
        let text = text.trim_end_matches(['\0', '\u{1a}']);
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
        let text = text.replace('\r', "\n");
        let mut keys = match table_in(&text, decoded.is_lossy) {
            // Text that is pasted from a page has no-break spaces, which TOML allows only in strings.
            Err(_) if text.contains('\u{a0}') => {
                table_in(&text.replace('\u{a0}', " "), decoded.is_lossy)
            }
            keys => keys,
        }?;

        // The version comes first, since a newer file may have keys that are unknown here.
        if let Some(given) = keys.take("version")? {
            let found: u64 = given.to()?;
            if found != VERSION {
                let advice = format!("write {VERSION}, or update Seastack");
                return Err(given.error(format!("version {found} is not known; {advice}")));
            }
        }
        if decoded.is_lossy {
            keys.check_letters(self.labels)?;
        }
        Ok(keys)
    }
}

fn table_in(text: &str, is_lossy: bool) -> Result<Value, RecipeError> {
    let source = Source::new(text);
    let error = match DeTable::parse(text) {
        Ok(table) => return Ok(source.root(table.get_ref())),
        Err(error) => error,
    };
    let number = source.line(error.span().unwrap_or_default());
    let line = text.split('\n').nth(number - 1).unwrap_or_default().trim();
    let before_comment = line.split('#').next().unwrap_or_default();
    let message = if line.contains('\0') {
        "this is not text in UTF-8; save the file as UTF-8".into()
    } else if is_lossy && before_comment.contains(char::REPLACEMENT_CHARACTER) {
        format!("{} {SAVE_AS_UTF8}", quoted(line))
    } else {
        format!("in {}: {}", quoted(line), error.message())
    };
    Err(RecipeError::at_line(number, message))
}
