//! The eight materials in plain colours, and how sharp the edges of each are.

use rayon::prelude::*;
use seastack_mesh::{Alpha, Material, Model};

pub(super) fn sandstone() -> Material {
    Material::new("sandstone", [0.46, 0.32, 0.19], 0.88)
}

pub(super) fn shelf() -> Material {
    Material::new("shelf", [0.3, 0.23, 0.16], 0.8)
}

pub(super) fn water() -> Material {
    let mut water = Material::new("water", [0.012, 0.24, 0.26], 0.07);
    (water.alpha, water.base_color[3]) = (Alpha::Blend, 0.85);
    water
}

/// Cut out, not blended: engines would draw blended foam under the sea as often as over it.
pub(super) fn foam() -> Material {
    let mut foam = Material::new("foam", [0.9, 0.93, 0.93], 0.7);
    foam.alpha = Alpha::Mask(0.5);
    foam
}

pub(super) fn cobble() -> Material {
    Material::new("cobble", [0.3, 0.28, 0.26], 0.55)
}

pub(super) fn turf() -> Material {
    Material::new("turf", [0.1, 0.18, 0.03], 0.9)
}

pub(super) fn grass() -> Material {
    Material::new("grass", [0.18, 0.28, 0.05], 0.6)
}

pub(super) fn thrift() -> Material {
    Material::new("thrift", [0.7, 0.22, 0.4], 0.7)
}

pub(super) fn add_normals(model: &mut Model) {
    model.parts.par_iter_mut().for_each(|part| {
        let crease_degrees = match part.tags.get("part") {
            // At less, the triangles of chipped edges show one by one from close up.
            Some("bed" | "talus") => 75.0,
            Some("tile" | "sea" | "pool" | "foam") => 50.0,
            _ => 180.0,
        };
        part.mesh = part.mesh.with_normals(crease_degrees);
    });
}
