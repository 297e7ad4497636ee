//! Triangle meshes and tagged models, with topology, ray and distance queries.
//!
//! ```
//! use seastack_mesh::{Mesh, Surface, Topology, glam::DVec3};
//!
//! let corners = vec![DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z];
//! let tetrahedron = Mesh::new(corners, vec![[0, 2, 1], [0, 1, 3], [1, 2, 3], [2, 0, 3]]);
//!
//! assert!(Topology::of(&tetrahedron).is_closed());
//! assert!(Surface::new(tetrahedron.faces()).contains(DVec3::splat(0.1)));
//! ```
//!
//! This crate never sees a seed, a file or a gate.

mod barycentric;
mod bounds;
pub mod bvh;
mod coplanar;
mod crossing;
mod distance;
mod graph;
mod groups;
mod half_edge;
mod material;
mod mesh;
mod model;
mod morton;
mod normals;
mod outline;
pub mod overlap;
mod polygon;
mod ray;
mod sampling;
mod srgb;
mod surface;
mod tags;
mod topology;
mod weld;

pub use barycentric::{Barycentric, Nearest};
pub use bounds::Bounds;
pub use bvh::Bvh;
pub use coplanar::Coplanarity;
pub use crossing::{Contact, Triangle};
pub use glam;
pub use graph::{GraphNode, Instance, MeshId, NodeId, SceneGraph, SharedMesh};
pub use groups::Groups;
pub use half_edge::{NO_TWIN, next_half_edge, twin_half_edges};
pub use material::{Alpha, Material, Slot, Texture, TextureFault};
pub use mesh::Mesh;
pub use model::{Model, Node, Part, Up};
pub use morton::morton_code;
pub use outline::convex_outline;
pub use polygon::{area_vector, clip_polygon, cut_face};
pub use sampling::{Filter, Sampler, Sampling, UvSet, UvTransform, Wrap};
pub use seastack_grid::{Image, UnionFind};
pub use srgb::{linear_to_srgb, srgb_to_linear};
pub use surface::{Hit, Surface};
pub use tags::Tags;
pub use topology::Topology;
pub use weld::{Welder, position_key};
