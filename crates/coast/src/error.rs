//! Why a coast could not be made.

use std::error::Error;

/// Why a coast could not be made. Each message is one line, with the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CoastError {
    /// A key of the recipe is wrong, or asks for more than the shore has room for.
    #[error("{0}")]
    Recipe(String),
    /// A file that the recipe names cannot be used.
    #[error("{0}")]
    Input(String),
    /// A stage failed, because of the error that is its [`source`](Error::source).
    #[error("{0}")]
    Stage(#[source] Box<dyn Error + Send + Sync>),
}

impl CoastError {
    pub(crate) fn no_room(what: impl std::fmt::Display) -> Self {
        Self::Recipe(format!(
            "this shore has no room for {what}; ask for fewer, or for a larger size"
        ))
    }
}

macro_rules! stages {
    ($($error:ty),*) => {$(
        impl From<$error> for CoastError {
            fn from(error: $error) -> Self {
                Self::Stage(error.into())
            }
        }
    )*};
}

stages!(
    seastack_bake::BakeError,
    seastack_export::ExportError,
    seastack_explore::ExploreError,
    seastack_flora::FloraError,
    seastack_heightmap::EncodeError,
    seastack_import::ImportError,
    seastack_render::RenderError,
    seastack_ship::ShipError,
    seastack_geology::GeologyError,
    seastack_meshgen::ShapeError,
    seastack_procgen::Error,
    seastack_terrain::TerrainError
);
