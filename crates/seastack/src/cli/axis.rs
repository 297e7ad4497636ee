//! The flag `--up`.

use seastack_mesh::Up;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Axis {
    Y,
    Z,
}

impl From<Axis> for Up {
    fn from(axis: Axis) -> Self {
        match axis {
            Axis::Y => Self::Y,
            Axis::Z => Self::Z,
        }
    }
}
