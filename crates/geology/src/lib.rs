//! Rock at true scale: beds, joints and weathering, cut to any shape.
//!
//! ```
//! use seastack_geology::{Form, Geology, Outcrop, Rock, Seed, Tiles, glam::DVec3};
//!
//! let mut geology = Geology::new(Rock::Basalt, Seed::new(7));
//! geology.moss = 0.2;
//!
//! let mut stack = Outcrop::new(geology, Form::stack(Seed::new(1), DVec3::new(5.0, 4.0, 9.0)));
//! stack.triangles = 2000;
//! let carved = stack.carve()?;
//!
//! // The repeating maps serve every piece of that rock.
//! let tiles = Tiles::new(Rock::Basalt, 256)?;
//! let model = stack.dress(carved.mesh(), Some(&tiles))?.model;
//! assert_eq!(model.bounds().size(), DVec3::new(5.0, 4.0, 9.0));
//! # Ok::<(), seastack_geology::GeologyError>(())
//! ```
//!
//! A [`Geology`] is a function of position in metres, so all that is cut from one has the same
//! beds, and a larger piece has more of them. An [`Outcrop`] is one closed piece, in a [`Form`] of
//! ours or an artist's. A [`Carving`] cuts any [`Shape`] of any extent, a box at a time.
//!
//! Lengths are metres, Z is up, and the bits are the same on any platform and number of threads.
//! This crate never sees a file or a gate.

mod beds;
mod blockout;
mod carve;
mod draw;
mod dress;
mod ends;
mod error;
mod form;
mod geology;
mod outcrop;
mod rock;
mod shape;
mod stretch;

pub use blockout::Blockout;
pub use carve::Carving;
pub use dress::{Dressed, Tiles};
pub use error::GeologyError;
pub use form::{Form, Opening};
pub use geology::Geology;
pub use outcrop::{Carved, Outcrop};
pub use rock::{Palette, Rock};
pub use seastack_bake::Level;
pub use seastack_mesh::{Bounds, Image, Material, Mesh, Model, Texture, Up, glam};
pub use seastack_meshgen::{Border, Field};
pub use seastack_procgen::Seed;
pub use shape::Shape;
