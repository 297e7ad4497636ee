//! What makes a mesh sound: sides that pair up, faces that do not cross, and no specks.

mod self_intersection;
mod stitch;

pub(crate) use seastack_mesh::area_vector;

pub(crate) use self_intersection::FacePairs;
pub(crate) use stitch::{Flaw, Stitched, stitch};

/// Metres. `audit` calls vertices within 1e-5 of each other doubled; the rest is for rounding.
pub(crate) const MIN_SPACING: f64 = 1.5e-5;
/// Square metres. `audit` refuses faces under 1e-10; the rest is for rounding.
pub(crate) const MIN_AREA: f64 = 1.5e-10;
/// The share of the largest coordinate by which two points can part when they are stored in
/// 32 bits: each moves up to 2⁻²⁴ of it on each of three axes.
pub(crate) const ROUNDING: f64 = 2.1e-7;
/// Noise of 64-bit arithmetic, as a share of the largest coordinate.
pub(crate) const NOISE: f64 = 1e-12;
