//! Why a height map could not be read or encoded.

use std::fmt;
use std::path::PathBuf;

use seastack_files::words::LineError;

/// Why a height map could not be read. It prints as one line, with the file's name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The file, unless bytes were given.
    pub path: Option<PathBuf>,
    /// What went wrong.
    pub cause: Cause,
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The system refused.
    #[error("cannot read the file: {0}")]
    Io(std::io::Error),

    /// The file is no height map, or cannot be read with these options. The text has the cure.
    #[error("cannot read the file: {0}")]
    Unusable(String),

    /// Git left a pointer in place of the file.
    #[error("this is a Git LFS pointer; fetch the real file with `git lfs pull`")]
    LfsPointer,

    /// The file breaks the rules of its format.
    #[error("{0}; export the file again")]
    Malformed(String),

    /// One line of a text file is wrong.
    #[error(transparent)]
    Line(#[from] LineError),

    /// The file is past a limit.
    #[error("it has more than {limit} {what}, which is the limit; split or simplify it")]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// The most that is read.
        limit: u64,
    },
}

/// Why a grid cannot be stored in a format.
#[derive(Debug, thiserror::Error)]
#[error("cannot encode a grid of {} × {} cells: {cause}", size[0], size[1])]
#[non_exhaustive]
pub struct EncodeError {
    /// Its columns and rows.
    pub size: [u32; 2],
    /// What the encoder said.
    pub cause: String,
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => write!(out, "{}: {}", path.display(), self.cause),
            None => self.cause.fmt(out),
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { path: None, cause }
    }
}

pub(crate) fn refusal(problem: impl Into<String>) -> Cause {
    Cause::Unusable(problem.into())
}

pub(crate) fn malformed(problem: impl Into<String>) -> Cause {
    Cause::Malformed(problem.into())
}

pub(crate) fn encoding_failed(size: [u32; 2], cause: impl ToString) -> EncodeError {
    let cause = cause.to_string();
    EncodeError { size, cause }
}
