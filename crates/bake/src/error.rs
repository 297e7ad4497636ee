//! What can go wrong, and the checks that find it before any work is done.

use seastack_mesh::{Model, Part};

/// Metres. Beyond this, squares of lengths no longer fit in 32 bits.
const MAX_COORDINATE: f64 = 1e15;

/// Why a model cannot be baked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BakeError {
    /// The triangle budget is under that of the simplest solid.
    #[error("a hull needs at least 4 triangles, but the budget is {budget}; raise it")]
    HullBudget {
        /// The number of triangles that was allowed.
        budget: usize,
    },

    /// The points enclose no volume.
    #[error("the points lie in one plane, so their hull has no volume; use a triangle collider")]
    Flat,

    /// A coordinate is infinite or not a number.
    #[error("point {point} is not finite; remove it or repair the model")]
    NotFinite {
        /// Its index.
        point: usize,
    },

    /// There is nothing to work on.
    #[error("the model has no triangle with any area; check how it was exported")]
    Empty,

    /// The side of a texture is too small or too large.
    #[error("a texture must be 16 to 8192 texels wide, but the size is {size}")]
    TextureSize {
        /// The side that was asked for.
        size: u32,
    },

    /// A mesh has an index or attribute that does not fit its positions, or a position that is
    /// not finite.
    #[error("part {part:?} has a bad index, attribute or coordinate; audit and repair the model")]
    BrokenMesh {
        /// Its name.
        part: String,
    },

    /// A part has no UVs, or has some outside the texture.
    #[error("part {part:?} has no UVs within 0..1; unwrap the model first")]
    NoAtlas {
        /// Its name.
        part: String,
    },

    /// A texture that has to be read has no decoded pixels.
    #[error("the pixels of texture {texture:?} were not read; load the model with its images")]
    TextureNotRead {
        /// Its name.
        texture: String,
    },

    /// Hints were given for some parts only, or for too many.
    #[error("the model has {parts} parts, but there are hints for {hints}; give one each, or none")]
    HintCount {
        /// The number of parts.
        parts: usize,
        /// The number of hints.
        hints: usize,
    },

    /// The channels or seams of a part do not fit its vertices.
    #[error("the hints of part {part:?} need 0 to 12 finite channels and 0 or 1 key a vertex")]
    BrokenHints {
        /// Its name.
        part: String,
    },

    /// A detailed model is nowhere near the model that it is to be baked on to.
    #[error("the detailed model does not lie on the plain one; export both at one place and scale")]
    Apart,
}

pub(crate) fn check_size(size: u32) -> Result<(), BakeError> {
    match size {
        16..=8192 => Ok(()),
        _ => Err(BakeError::TextureSize { size }),
    }
}

pub(crate) fn check_model(model: &Model) -> Result<(), BakeError> {
    let is_sound = |part: &Part| {
        let in_range = |p: &glam::DVec3| p.is_finite() && p.abs().max_element() < MAX_COORDINATE;
        part.mesh.is_consistent() && part.mesh.positions.iter().all(in_range)
    };
    every_part(model, is_sound).map_err(|part| BakeError::BrokenMesh { part })
}

pub(crate) fn check_area(model: &Model) -> Result<(), BakeError> {
    let has_area = model.parts.iter().any(|part| part.mesh.area() > 0.0);
    has_area.then_some(()).ok_or(BakeError::Empty)
}

pub(crate) fn check_uvs(model: &Model) -> Result<(), BakeError> {
    let has_uvs = |part: &Part| {
        part.mesh.uvs.len() == part.mesh.positions.len()
            && part.mesh.uvs.iter().all(|uv| uv.is_finite())
    };
    every_part(model, has_uvs).map_err(|part| BakeError::NoAtlas { part })
}

/// The name of the first part that fails `test`, as the error.
pub(crate) fn every_part(model: &Model, test: impl Fn(&Part) -> bool) -> Result<(), String> {
    let failing = model.parts.iter().find(|part| !test(part));
    failing.map_or(Ok(()), |part| Err(part.name.clone()))
}
