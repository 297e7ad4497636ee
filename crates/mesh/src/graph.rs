//! The scene graph: meshes that are stored once and placed many times.

mod flat;
mod store;
#[cfg(test)]
mod tests;

pub use self::store::{GraphNode, Instance, MeshId, NodeId, SceneGraph, SharedMesh};
