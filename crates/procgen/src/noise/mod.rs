//! Noise: formulas that are written once, and run on one point, a vector of points or a grid.

mod cellular;
mod corners;
mod dual;
mod each;
mod field;
mod fill;
mod fused;
mod gradient;
mod lanes;
mod lattice;
mod octave;
mod point;
mod short;
mod simplex;
mod sweep;
#[cfg(test)]
mod tests;
mod vector;
mod window;

pub use cellular::{Cell, CellValue};
pub use each::noise3_each;
pub use field::Noise;
pub use point::{cellular2, cellular3, fbm2, fbm3, noise2, noise3, simplex2, simplex3};
pub use window::Window;
