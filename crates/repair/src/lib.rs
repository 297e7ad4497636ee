//! Mends models for games and for printing, and touches only what is at fault.
//!
//! ```
//! use seastack_repair::{Change, Fixer, Mesh, Model, Preset, glam::DVec3};
//!
//! // A tetrahedron with one face missing, and another wound the wrong way.
//! let corners = vec![DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z];
//! let mut model = Model::from(Mesh::new(corners, vec![[0, 2, 1], [0, 1, 3], [2, 3, 0]]));
//!
//! let outcome = Fixer::new(Preset::Print).fix_model(&mut model);
//!
//! assert!(outcome.report.ok, "{}", outcome.report);
//! assert_eq!(outcome.changes.count(Change::Winding), 1);
//! assert_eq!(outcome.changes.count(Change::Holes), 1);
//! assert!((model.parts[0].mesh.volume() - 1.0 / 6.0).abs() < 1e-12);
//! ```
//!
//! [`Fixer::fix_file`] does the same to a file, and edits a glTF in place. Each mesh becomes a
//! draft in which equal positions are one point, and every face knows which given face it came
//! from. The steps see only the draft; UVs, weights and the rest follow each face back at the end.
//!
//! This crate never sees a seed or the command line.

mod bulk;
mod change;
mod clean;
mod columns;
mod cracks;
mod distance;
mod document;
mod draft;
mod edges;
mod edit;
mod error;
mod facing;
mod file;
mod findings;
mod fixer;
mod flicker;
mod game;
mod holes;
mod layers;
mod lengths;
mod local;
mod model;
mod output;
mod piece;
mod primitive;
mod rims;
mod rings;
mod scene;
mod seams;
mod sheets;
mod sight;
mod slivers;
mod solid;
mod struts;
#[cfg(test)]
mod tests;
mod weights;
mod winding;
mod wrap;

pub use change::{Change, Changes};
pub use distance::Distance;
pub use error::FixError;
pub use fixer::{Fixer, Outcome};
pub use model::united;
pub use seastack_audit::{Preset, Report};
pub use seastack_export::ExportError;
pub use seastack_import::ImportError;
pub use seastack_mesh::{Mesh, Model, Part, Up, glam};
