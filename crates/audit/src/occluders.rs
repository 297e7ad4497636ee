//! The faces that may hide a fault.

use seastack_mesh::Surface;

use crate::Shell;
use crate::layer::Layer;

/// In tolerances: how far each face is moved to its front, so that of two that lie back to back
/// a ray meets both.
const LIFT: f64 = 2.0;

/// The faces of one layer, indexed for rays.
pub(crate) struct Occluders {
    pub surface: Surface,
    /// The shell of each face, and its number there.
    pub sources: Vec<(u32, u32)>,
}

impl Occluders {
    pub fn of(shells: &[Shell], layer: Layer, tolerance: f64) -> Self {
        let lift = LIFT * tolerance;
        let (mut faces, mut sources) = (Vec::new(), Vec::new());
        for shell in shells.iter().filter(|one| one.layer == layer) {
            for (face, corners @ [a, b, c]) in (0..).zip(shell.mesh().faces()) {
                let shift = (b - a).cross(c - a).normalize_or_zero() * lift;
                faces.push(corners.map(|corner| corner + shift));
                sources.push((shell.index as u32, face));
            }
        }
        let surface = Surface::new(faces);
        Self { surface, sources }
    }
}
