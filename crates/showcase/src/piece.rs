//! What a piece is, and how one is asked for.

use std::error::Error;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;

use derive_setters::Setters;
use seastack_audit::{Claim, Report};
use seastack_files::Progress;
use seastack_ship::ShipError;

/// A finished product, with its gates and falsifiers.
pub trait Piece: Sync {
    /// What the command line calls it.
    fn name(&self) -> &'static str;

    /// What it is, in a line.
    fn about(&self) -> &'static str;

    /// The seed for a user who gives none.
    fn default_seed(&self) -> u64;

    /// What each of its falsifiers promises.
    fn falsifiers(&self) -> Vec<Claim>;

    /// Builds the piece, writes its files and measures them.
    ///
    /// A build that fails a gate is no error: its files are written, and the report says so.
    fn build(&self, request: &Request) -> Result<Report, BuildError>;
}

/// What to build, and where.
#[derive(Clone, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Request<'a> {
    /// Any number; near seeds give unrelated pieces.
    pub seed: u64,
    /// The folder to write to, which is made if need be.
    pub out: PathBuf,
    /// The flag of one of [`Piece::falsifiers`].
    pub falsifier: Option<String>,
    /// A recipe file, for pieces that take one.
    pub recipe: Option<PathBuf>,
    /// Texels along each side of the baked textures; 0 leaves them out.
    pub texture_size: Option<u32>,
    /// Where to write a picture of the piece, as PNG or WebP.
    pub picture: Option<PathBuf>,
    /// Light paths for each pixel of the picture.
    pub samples: Option<u32>,
    /// Makes textures, pictures, props and worlds small by default, for many quick builds.
    pub draft: bool,
    /// Hears how long work is going.
    pub progress: Progress<'a>,
}

impl Request<'_> {
    /// A clean build at the piece's full quality, with no picture.
    pub fn new(seed: u64, out: impl Into<PathBuf>) -> Self {
        Self {
            seed,
            out: out.into(),
            falsifier: None,
            recipe: None,
            texture_size: None,
            picture: None,
            samples: None,
            draft: false,
            progress: &|_, _| {},
        }
    }
}

/// Why a piece could not be built. Each message is one line, with the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// A file could not be written, or a stage failed, with no other error behind it.
    #[error("{0}")]
    Failed(String),
    /// The request or its recipe is wrong.
    #[error("{0}")]
    Usage(String),
    /// An input file could not be read.
    #[error("{0}")]
    Input(String),
    /// A file could not be written, or a stage failed, because of the error that is its
    /// [`source`](Error::source).
    #[error("{0}")]
    Stage(#[source] Box<dyn Error + Send + Sync>),
}

// A cause is only ever read, so a panic cannot leave it half changed.
impl UnwindSafe for BuildError {}
impl RefUnwindSafe for BuildError {}

impl BuildError {
    /// The exit code of a command that ends with this error.
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Failed(_) | Self::Stage(_) => 1,
            Self::Usage(_) => 2,
            Self::Input(_) => 3,
        }
    }

    pub(crate) fn failed(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self::Stage(cause.into())
    }
}

impl From<ShipError> for BuildError {
    fn from(error: ShipError) -> Self {
        Self::failed(error)
    }
}
