//! Why a world could not be read.

use std::path::PathBuf;

/// Why a file of a world could not be read at all. It prints as one line.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
#[non_exhaustive]
pub struct ReadError {
    /// The file at fault.
    pub path: PathBuf,
    /// What is wrong with it, and the cure.
    pub problem: String,
}

impl ReadError {
    /// A fault in the file at `path`.
    pub fn new(path: impl Into<PathBuf>, problem: impl Into<String>) -> Self {
        let (path, problem) = (path.into(), problem.into());
        Self { path, problem }
    }
}
