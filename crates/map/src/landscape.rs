//! What a map is drawn from.

use seastack_terrain::{Climate, Cover, Relief, Ridge, Water};

/// The products of `seastack-terrain` for one relief.
#[derive(Clone, Copy, Debug)]
pub struct Landscape<'a> {
    pub(crate) relief: &'a Relief,
    pub(crate) ridges: &'a [Ridge],
    pub(crate) climate: &'a Climate,
    pub(crate) water: &'a Water,
    pub(crate) cover: &'a Cover,
}

impl<'a> Landscape<'a> {
    /// Gathers them. All must have been made from `relief`: drawing panics on grids of another size.
    pub fn new(
        relief: &'a Relief,
        ridges: &'a [Ridge],
        climate: &'a Climate,
        water: &'a Water,
        cover: &'a Cover,
    ) -> Self {
        Self {
            relief,
            ridges,
            climate,
            water,
            cover,
        }
    }
}
