//! One link of the river network.

/// A stretch of river that nothing joins or leaves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reach {
    /// The indices of its cells, downstream. The last is the first of the next reach, or lies in
    /// the sea, in a closed lake or on the margin of the data.
    pub cells: Vec<u32>,
    /// The flow in m³/s at its top and at its foot.
    pub discharge: [f32; 2],
    /// The river that it belongs to, counted from 1 for the greatest. At a confluence the greater
    /// branch keeps the number, and the arms of a delta share that of their river.
    pub river: u32,
    /// Whether it is the line of the current across a lake.
    pub is_in_lake: bool,
    /// Whether it branches off the main stream in a delta.
    pub is_delta_arm: bool,
}
