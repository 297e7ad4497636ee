//! Why a file could not be read.

use std::fmt;
use std::path::PathBuf;

use seastack_files::words::LineError;

/// Why a model or an image could not be read. It prints as one line, with the file's name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub struct ImportError {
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

    /// The content is in no format that we know.
    #[error("this is not a glTF, GLB, OBJ, STL, PLY or FBX file; export it as one of them")]
    UnknownFormat,

    /// Git left a pointer in place of the file.
    #[error("this is a Git LFS pointer; fetch the real file with `git lfs pull`")]
    LfsPointer,

    /// The file breaks the rules of its format.
    #[error("{0}; export the file again")]
    Malformed(String),

    /// One line of a text file is wrong.
    #[error("line {line}: {problem}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong there, and the cure.
        problem: String,
    },

    /// The geometry depends on something that we cannot read.
    #[error("cannot read {0}; export the model without it")]
    Unsupported(String),

    /// A file that holds part of the geometry cannot be opened.
    #[error("it needs the file {name:?}, which {problem}")]
    Linked {
        /// The name that the model gives for it.
        name: String,
        /// Why it was not read, and the cure.
        problem: String,
    },

    /// The file is past one of the [`limits`](crate::limits).
    #[error("it has more than {limit} {what}, which is the limit; split or simplify it")]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// The most that is read.
        limit: u64,
    },
}

impl fmt::Display for ImportError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => write!(out, "{}: {}", path.display(), self.cause),
            None => self.cause.fmt(out),
        }
    }
}

impl From<Cause> for ImportError {
    fn from(cause: Cause) -> Self {
        Self { path: None, cause }
    }
}

impl From<LineError> for Cause {
    fn from(LineError { line, problem }: LineError) -> Self {
        Self::Line { line, problem }
    }
}

pub(crate) fn malformed(problem: impl Into<String>) -> Cause {
    Cause::Malformed(problem.into())
}

/// Refuses a count that is past its limit.
#[inline]
pub(crate) fn within(count: u64, limit: u64, what: &'static str) -> Result<(), Cause> {
    if count > limit {
        return Err(Cause::TooLarge { what, limit });
    }
    Ok(())
}
