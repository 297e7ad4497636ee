//! Why a tile could not be made or served.

use std::error::Error;
use std::fmt::Display;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

/// Why a tile could not be made or served. Each message is one line, with the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// There is no such tile, level or region.
    #[error("{0}")]
    Request(String),

    /// The files are read, but are no world or model that can be used.
    #[error("{0}")]
    Input(String),

    /// The folder is not one to write to.
    #[error("{0}")]
    Output(String),

    /// A file cannot be read.
    #[error("{message}")]
    #[non_exhaustive]
    Read {
        /// The place, the cause and the fix.
        message: String,
        /// What the system or the reader said.
        source: Cause,
    },

    /// A file cannot be written, or a port cannot be opened.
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
impl UnwindSafe for TileError {}
impl RefUnwindSafe for TileError {}

impl TileError {
    pub(crate) fn input(path: &Path, problem: impl Display) -> Self {
        Self::Input(format!("{}: {problem}", path.display()))
    }

    pub(crate) fn unreadable(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::unreadable_as(path, cause, Cause::to_string)
    }

    /// `problem` puts the cause into words.
    pub(crate) fn unreadable_as(
        path: &Path,
        cause: impl Into<Cause>,
        problem: impl FnOnce(&Cause) -> String,
    ) -> Self {
        let source = cause.into();
        let message = format!("{}: {}", path.display(), problem(&source));
        Self::Read { message, source }
    }

    pub(crate) fn output(cause: impl Error + Send + Sync + 'static) -> Self {
        let (message, source) = (cause.to_string(), cause.into());
        Self::Write { message, source }
    }
}
