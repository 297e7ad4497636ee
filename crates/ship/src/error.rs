//! Why a model could not be shipped.

use seastack_audit::RuleError;
use seastack_bake::BakeError;
use seastack_document::TooLarge;
use seastack_explore::ExploreError;
use seastack_export::ExportError;
use seastack_files::WriteError;
use seastack_import::ImportError;

/// Why a model could not be shipped. A gate that fails is no error: the report says so.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ShipError {
    /// Its levels, textures or collider could not be made.
    #[error(transparent)]
    Bake(#[from] BakeError),

    /// A level of detail was asked to keep no triangles, or more than there are.
    #[error("a level of detail cannot keep {share} of the triangles; give a share from 0 to 1")]
    Share {
        /// What was asked for.
        share: f64,
    },

    /// A file could not be encoded.
    #[error(transparent)]
    Export(#[from] ExportError),

    /// A file would be too large for its format.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),

    /// A file could not be written, or would replace somebody else's.
    #[error(transparent)]
    Write(#[from] WriteError),

    /// The model's own file does not read back.
    #[error("{file} does not read back: {source}")]
    ReadBack {
        /// Its name.
        file: String,
        /// What the reader said.
        source: Box<ImportError>,
    },

    /// A rule is wrong, or selects nothing.
    #[error("the rules of {name}: {}", source.message)]
    Rules {
        /// The name of the asset.
        name: String,
        /// What is wrong.
        source: RuleError,
    },

    /// The explorer cannot take the level.
    #[error(transparent)]
    Explore(#[from] ExploreError),

    /// The level lacks a node that a walk needs.
    #[error("the level has no node called {name:?}; add an empty of that name")]
    NoMarker {
        /// The name that was looked for.
        name: String,
    },
}

impl ShipError {
    pub(crate) fn read_back(file: String) -> impl FnOnce(ImportError) -> Self {
        |error| Self::ReadBack {
            file,
            source: error.into(),
        }
    }
}
