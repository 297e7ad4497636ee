//! Proof that a level can be walked.
//!
//! A capsule finds its way over the level's triangles, and then walks that way at 60 ticks a
//! second, so a pass comes with the path that shows it.
//!
//! ```
//! use seastack_explore::{Explorer, Level, Mesh, Quest, glam::DVec3};
//!
//! let corners = vec![DVec3::ZERO, DVec3::X * 10.0, DVec3::Y * 10.0];
//! let level = Level::new(&Mesh::new(corners, vec![[0, 1, 2]]).into())?;
//!
//! let quest = Quest::new(DVec3::new(1.0, 1.0, 0.0), [DVec3::new(5.0, 1.0, 0.0)]);
//! let exploration = level.explore(&Explorer::default(), &quest)?;
//!
//! assert!(exploration.miss.is_none());
//! assert_eq!(exploration.ticks(), 60); // Four metres, at four metres a second.
//! # Ok::<(), seastack_explore::ExploreError>(())
//! ```
//!
//! A [`Quest`] may also have [doors](Door), their [keys](Key), and [ladders and teleports](OffMeshLink).
//!
//! Positions, in and out, are in the axes of the model. This crate never sees a file, or the
//! plan that a level was made from.

mod body;
mod door;
mod doorways;
mod error;
mod exploration;
mod explorer;
mod face;
mod findings;
mod hindrance;
mod level;
mod map;
mod moves;
mod puzzle;
mod quest;
mod regions;
mod roadmap;
mod route;
mod shortlist;

pub use door::Door;
pub use error::ExploreError;
pub use explorer::{Explorer, TICKS_PER_SECOND};
pub use findings::{Arrival, Deed, Exploration, Locked, Miss};
pub use hindrance::{Hindrance, Obstacle};
pub use level::Level;
pub use quest::{Key, OffMeshLink, Quest};
pub use seastack_mesh::{self as mesh, Bounds, Image, Mesh, Model, glam};
