//! Why there is nothing to show.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// Why there is nothing to show. Each message is one line, with the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PreviewError {
    /// A choice does not apply to what is shown.
    #[error("{0}")]
    Request(String),

    /// A file or folder cannot be read, or holds nothing to show.
    #[error("{0}")]
    Input(String),

    /// The port cannot be opened.
    #[error("cannot listen on port {0}: {1}; choose another port")]
    Port(u16, #[source] io::Error),
}

impl PreviewError {
    /// For a `cause` that names its file.
    pub(crate) fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub(crate) fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("{}: {cause}", path.display()))
    }
}
