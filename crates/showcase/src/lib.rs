//! Finished pieces, each with its gates and falsifiers.
//!
//! ```
//! use seastack_showcase::{Request, piece};
//!
//! let mut request = Request::new(7, std::env::temp_dir().join("seastack-example"));
//! request.texture_size = Some(0);
//! let report = piece("arch").expect("the arch is a piece").build(&request)?;
//! assert!(report.ok, "{report}");
//! # Ok::<(), seastack_showcase::BuildError>(())
//! ```
//!
//! This crate never sees the command line, and never prints.

mod arch;
mod bridge;
mod coast;
mod defects;
mod dungeon;
mod looks;
mod photo;
mod piece;
mod props;
mod series;
mod solid;
mod steps;
mod terrain;
mod tree;
mod world;

pub use piece::{BuildError, Piece, Request};
pub use seastack_audit::{Claim, Report};
pub use seastack_files::Progress;

/// An error from any library on the way.
type Built<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Every piece.
pub fn pieces() -> impl Iterator<Item = &'static dyn Piece> {
    [
        arch::PIECES,
        coast::PIECES,
        props::PIECES,
        tree::PIECES,
        bridge::PIECES,
        dungeon::PIECES,
        defects::PIECES,
        world::PIECES,
        terrain::PIECES,
    ]
    .into_iter()
    .flatten()
    .copied()
}

/// The piece called `name`.
pub fn piece(name: &str) -> Option<&'static dyn Piece> {
    pieces().find(|piece| piece.name() == name)
}
