//! Why a world could not be made.

use std::fmt::Display;
use std::path::PathBuf;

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
    },

    /// A file that the recipe names cannot be read or used.
    #[error("{0}")]
    Input(String),

    /// The world cannot be written.
    #[error("{0}")]
    Output(String),
}

fn prefix(place: &Option<(PathBuf, usize)>) -> String {
    let prefix = |(path, line): &(PathBuf, usize)| format!("{}: line {line}: ", path.display());
    place.as_ref().map(prefix).unwrap_or_default()
}

impl WorldError {
    pub(crate) fn of_keys(error: RecipeError) -> Self {
        match error.file {
            Some(file) if error.line > 0 => Self::Recipe {
                place: Some((file, error.line)),
                problem: error.message,
            },
            _ => Self::recipe(error),
        }
    }

    pub(crate) fn recipe(problem: impl Display) -> Self {
        Self::Recipe {
            place: None,
            problem: problem.to_string(),
        }
    }

    pub(crate) fn output(cause: impl Display) -> Self {
        Self::Output(cause.to_string())
    }
}
