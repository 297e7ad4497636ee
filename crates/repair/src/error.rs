//! Why a file was not mended.

use std::path::PathBuf;

use seastack_export::ExportError;
use seastack_files::WriteError;
use seastack_import::ImportError;

/// Why a file was not mended. Nothing has then been written for it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FixError {
    /// The model could not be read.
    #[error(transparent)]
    Unreadable(#[from] ImportError),

    /// It has no face with an area, so mending it would leave nothing.
    #[error("{}: it has no face with an area, so there is nothing to mend", path.display())]
    NoFaces {
        /// The model.
        path: PathBuf,
    },

    /// A file that would be written is the input, or one that the input links to.
    #[error("{} would be overwritten by its own repair; give another folder", path.display())]
    OverInput {
        /// The file.
        path: PathBuf,
    },

    /// Two inputs need different files under one name.
    #[error("{} is also written for another model; fix their folders, or rename one", path.display())]
    NameTaken {
        /// The file.
        path: PathBuf,
    },

    /// Its format cannot hold the result.
    #[error(transparent)]
    Export(#[from] ExportError),

    /// A file could not be read for copying, or written.
    #[error("cannot copy or write {}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said, or why the file there is not replaced.
        cause: std::io::Error,
    },
}

impl From<WriteError> for FixError {
    fn from(WriteError { path, cause, .. }: WriteError) -> Self {
        Self::Io { path, cause }
    }
}
