//! Readers of models and height maps.
//!
//! ```
//! let obj = b"v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4\n";
//! let model = seastack_import::model_from_bytes(obj)?;
//!
//! assert_eq!(model.triangle_count(), 2);
//! assert_eq!(model.parts[0].mesh.area(), 2.0);
//! # Ok::<(), seastack_import::ImportError>(())
//! ```
//!
//! [`read_model`] reads glTF, GLB, OBJ, STL, PLY and FBX; the content decides which, not the name.
//! A model comes back in world space, in the file's own axes and units; FBX states its unit, and
//! is given in metres. [`ReadOptions`] has the choices, and [`limits`] the sizes past which a file
//! is refused. [`read_graph`] keeps the instances and the hierarchy of glTF and FBX, and
//! [`ReadOptions::read_document`] keeps everything.
//!
//! The default features `draco`, `meshopt` and `fbx` add those decoders; `fbx` needs a C compiler.
//!
//! This crate never sees a seed or a gate, and never opens a network connection.

mod detect;
mod document;
mod error;
#[cfg(feature = "fbx")]
mod fbx;
mod files;
mod form;
mod format;
mod gloss;
mod gltf;
pub mod heightmap;
mod imported;
pub mod limits;
mod maps;
mod mixing;
mod obj;
mod objects;
mod options;
mod original;
mod picture;
mod ply;
mod polygon;
mod read;
mod reading;
mod search;
mod stl;
mod text;
mod weights;

pub use error::{Cause, ImportError};
pub use format::Format;
pub use imported::Imported;
pub use options::ReadOptions;
pub use original::{Original, Placement};
pub use picture::image_from_bytes;
pub use read::{graph_from_bytes, model_from_bytes, read_graph, read_model};
pub use search::{Found, find_models};
pub use seastack_document::{self, Document};
pub use seastack_mesh::{Image, Material, Mesh, Model, Part, SceneGraph, Up, glam};
pub use weights::SkinWeights;
