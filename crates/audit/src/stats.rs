//! The figures that every report gives.

use serde::Serialize;

/// The size and topology of a model, with each instance counted.
///
/// Edges and shells are counted within each instance, after equal positions are joined.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// Degenerate ones included.
    pub triangles: usize,
    /// The low and the high corner of the box round all faces.
    pub bounds: [[f64; 3]; 2],
    /// The sum over all faces.
    pub area: f64,
    /// Edges with exactly one face.
    pub boundary_edges: usize,
    /// Edges with three or more faces.
    pub nonmanifold_edges: usize,
    /// Sets of faces that are connected through edges.
    pub shells: usize,
}
