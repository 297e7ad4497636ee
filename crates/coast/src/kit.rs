//! Things that are stored once, and placed many times.

use seastack_mesh::Model;
use seastack_mesh::glam::{DAffine3, DMat3, DVec3};

use crate::map::heading;

/// A plant or a stone.
pub(crate) struct Item {
    pub name: String,
    /// From the finest.
    pub levels: Vec<Model>,
    /// It is empty if the thing stops nobody.
    pub collider: Model,
}

/// Where one stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    /// What `placements.json` calls it.
    pub kind: &'static str,
    /// How many times the size of its model it is.
    pub scale: f64,
    /// Its index among the items, and the level that the full coast shows it at.
    pub item: usize,
    pub level: usize,
    pub position: DVec3,
    /// Degrees, anticlockwise.
    pub turn: f64,
    /// Whether it stops a walker.
    pub is_solid: bool,
}

impl Placed {
    pub fn transform(&self) -> DAffine3 {
        let x = heading(self.turn.to_radians()).extend(0.0);
        let axes = DMat3::from_cols(x, DVec3::Z.cross(x), DVec3::Z);
        DAffine3::from_mat3_translation(axes * self.scale, self.position)
    }
}
