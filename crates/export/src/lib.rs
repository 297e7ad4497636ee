//! Writers of models, images and height maps.
//!
//! ```
//! use seastack_export::{Mesh, Model, glam::DVec3, write_model};
//!
//! let sail = Mesh::new(vec![DVec3::ZERO, DVec3::X, DVec3::Z], vec![[0, 1, 2]]);
//! let path = std::env::temp_dir().join("seastack-sail.glb");
//! write_model(&Model::from(sail), &path)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The same input gives the same bytes on every platform. A file is written under a temporary
//! name and then renamed, so it is whole or it is not there.
//!
//! This crate never sees a seed or a gate, and it reads no model.

mod error;
mod files;
mod glb;
pub mod heightmap;
mod model;
mod obj;
mod picture;
mod ply;
mod stl;
mod write;

pub use error::ExportError;
pub use files::{write_file, write_files};
pub use glb::{glb_bytes, glb_origin, graph_glb_bytes, tile_glb_bytes};
pub use obj::obj_bytes;
pub use picture::{ImageFormat, encoded_texture, image_bytes, write_image};
pub use ply::ply_bytes;
pub use seastack_mesh::{Image, Material, Mesh, Model, Part, SceneGraph, glam};
pub use stl::stl_bytes;
pub use write::write_model;
