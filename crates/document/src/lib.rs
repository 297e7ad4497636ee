//! A glTF file that is edited in place, with all that is not understood carried over.
//!
//! ```
//! use seastack_document::{Column, Document, Primitive, serde_json::json};
//!
//! let corners = Column::floats([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]);
//! let mut document = Document::new();
//! let mesh = document.add_mesh(json!({}), vec![Primitive::new(corners, &[[0, 1, 2]])]);
//! document.add_root(json!({ "name": "sail", "mesh": mesh, "extras": { "cloth": true } }));
//!
//! assert!(document.to_glb()?.starts_with(b"glTF"));
//! # Ok::<(), seastack_document::TooLarge>(())
//! ```
//!
//! A [`Document`] holds the JSON as it was, and the vertices of each [`Primitive`] as [`Column`]s
//! of the type that they were stored in. Accessors and buffer views never change their numbers,
//! since an extension that we do not know may hold them. `seastack-import` reads a document from
//! any format.
//!
//! This crate never sees a file, a model or a gate.

mod accessor;
mod column;
mod container;
mod document;
mod nodes;
mod primitive;
mod textures;
mod write;

pub use column::{Column, Component};
pub use container::{TooLarge, glb};
pub use document::{Document, INDEXED_EXTENSIONS};
pub use primitive::{Attributes, Primitive};
pub use {glam, serde_json};
