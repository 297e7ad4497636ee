//! Why a world could not be made.

use std::error::Error;
use std::fmt::Display;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

use seastack_files::recipe::RecipeError;

/// Why a world could not be made. Each message is one line, with the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WorldError {
    /// The recipe, or the request for a run, is wrong.
    #[error("{}{problem}", prefix(place))]
    #[non_exhaustive]
    Recipe {
        /// The recipe file and its line, counted from 1, if the fault is in one.
        place: Option<(PathBuf, usize)>,
        /// What is wrong, and the cure.
        problem: String,
        /// The error of the reader or the stage that found it, if any.
        source: Option<Cause>,
    },

    /// A file that the recipe names is read, but cannot be used.
    #[error("{0}")]
    Input(String),

    /// The folder is not one to write to.
    #[error("{0}")]
    Output(String),

    /// A file that the recipe names cannot be read.
    #[error("{message}")]
    #[non_exhaustive]
    Read {
        /// The place, the cause and the fix.
        message: String,
        /// What the system or the reader said.
        source: Cause,
    },

    /// The world cannot be written.
    #[error("{message}")]
    #[non_exhaustive]
    Write {
        /// The place, the cause and the fix.
        message: String,
        /// What the system or the writer said.
        source: Cause,
    },
}

type Cause = Box<dyn Error + Send + Sync>;

// A cause is only ever read, so a panic cannot leave it half changed.
impl UnwindSafe for WorldError {}
impl RefUnwindSafe for WorldError {}

fn prefix(place: &Option<(PathBuf, usize)>) -> String {
    let prefix = |(path, line): &(PathBuf, usize)| format!("{}: line {line}: ", path.display());
    place.as_ref().map(prefix).unwrap_or_default()
}

impl WorldError {
    pub(crate) fn of_keys(error: RecipeError) -> Self {
        match &error.file {
            Some(file) if error.line > 0 => Self::Recipe {
                place: Some((file.clone(), error.line)),
                problem: error.message.clone(),
                source: Some(error.into()),
            },
            _ => Self::refused(error),
        }
    }

    pub(crate) fn recipe(problem: impl Display) -> Self {
        Self::Recipe {
            place: None,
            problem: problem.to_string(),
            source: None,
        }
    }

    /// A stage or a check does not take what the recipe asks of it.
    pub(crate) fn refused(cause: impl Error + Send + Sync + 'static) -> Self {
        Self::Recipe {
            place: None,
            problem: cause.to_string(),
            source: Some(cause.into()),
        }
    }

    pub(crate) fn unusable(path: &Path, problem: impl Display) -> Self {
        Self::Input(format!("{}: {problem}", path.display()))
    }

    pub(crate) fn read(message: String, cause: impl Into<Cause>) -> Self {
        let source = cause.into();
        Self::Read { message, source }
    }

    pub(crate) fn write(message: String, cause: impl Into<Cause>) -> Self {
        let source = cause.into();
        Self::Write { message, source }
    }

    pub(crate) fn output(cause: impl Error + Send + Sync + 'static) -> Self {
        Self::write(cause.to_string(), cause)
    }
}
