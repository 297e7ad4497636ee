//! What is kept of a skin, once its mesh has been posed.

use seastack_mesh::glam::DVec3;

/// How the vertices of one skinned mesh are bound to their joints.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SkinWeights {
    /// The name of the node that has the skin.
    pub name: String,
    /// The posed position of each vertex that a face uses, and the sum of its weights. The sum is
    /// NaN if a weight is negative or names no joint. FBX leaves it to engines to normalise
    /// weights, so there any positive sum is given as 1.
    pub totals: Vec<(DVec3, f32)>,
}
