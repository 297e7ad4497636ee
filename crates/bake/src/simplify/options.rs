//! What is asked of the simplifier, and what it answers.

use std::fmt;

use derive_setters::Setters;
use glam::DVec3;
use seastack_mesh::{Bounds, Model, Part};

use crate::BakeError;

/// The greatest error, as a share of the model's diagonal. Past it the model is another shape.
const MAX_ERROR: f64 = 0.05;
/// The most [`PartHints::channels`] for a vertex.
pub(super) const MAX_CHANNELS: usize = 12;

/// A level of detail that is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "LOD")]
pub struct Level {
    /// The share of the triangles that it keeps, 0 to 1.
    pub share: f64,
    pub(super) metres: Option<f64>,
}

impl Level {
    /// A level with `share` of the triangles, within 5% of the model's diagonal of it. Each shell
    /// has a tighter bound by its own size, so that a wheel stays a wheel.
    pub const fn new(share: f64) -> Self {
        let metres = None;
        Self { share, metres }
    }

    /// Keeps every point of the level and of the model within `metres` of the other, in place of
    /// the usual bounds. The level stops short of its share rather than pass that.
    #[must_use]
    pub const fn within(mut self, metres: f64) -> Self {
        self.metres = Some(metres);
        self
    }

    /// The metres that it may stray from a model whose box has this `diagonal`.
    pub fn max_error(&self, diagonal: f64) -> f64 {
        self.metres.unwrap_or(MAX_ERROR * diagonal)
    }
}

/// How [`reduce`](super::reduce) treats a model.
#[derive(Clone, Debug, Default, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct SimplifyOptions {
    /// Pins every point of an open border, and of the outline in which an object meets a side of
    /// its box. Modular pieces then meet at any two levels.
    pub lock_borders: bool,
    /// Empty, or one for each part of the model.
    pub parts: Vec<PartHints>,
    /// The positions of vertices that stay where they are in every level. No new face is made of
    /// three of them, so an outline whose points are all here keeps its shape. If there are any, the
    /// corners of a tile are not looked for.
    pub pinned: Vec<DVec3>,
    /// Boxes that no face is moved into, such as a doorway.
    pub clear: Vec<Bounds>,
}

/// What a part's mesh does not tell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PartHints {
    /// How many times it is drawn. A level's share counts each copy.
    pub copies: u32,
    /// Empty, or up to 12 numbers for each vertex, one vertex after another: metres by which
    /// poses and morph targets displace it. A level keeps the vertices where they bend.
    pub channels: Vec<f32>,
    /// Empty, or a key for each vertex. Vertices at one position whose keys differ hold different
    /// data, and a face never trades one for the other.
    pub seams: Vec<u32>,
}

impl Default for PartHints {
    fn default() -> Self {
        NO_HINTS.clone()
    }
}

static NO_HINTS: PartHints = PartHints {
    copies: 1,
    channels: Vec::new(),
    seams: Vec::new(),
};

impl SimplifyOptions {
    pub(super) fn hints(&self, part: usize) -> &PartHints {
        self.parts.get(part).unwrap_or(&NO_HINTS)
    }

    pub(super) fn check(&self, model: &Model) -> Result<(), BakeError> {
        let fits = |(part, hints): &(&Part, &PartHints)| {
            let count = part.mesh.positions.len();
            (0..=MAX_CHANNELS).any(|width| hints.channels.len() == width * count)
                && hints.channels.iter().all(|value| value.is_finite())
                && [0, count].contains(&hints.seams.len())
        };
        let (parts, hints) = (model.parts.len(), self.parts.len());
        if hints != 0 && hints != parts {
            return Err(BakeError::HintCount { parts, hints });
        }
        match model.parts.iter().zip(&self.parts).find(|pair| !fits(pair)) {
            Some((part, _)) => Err(BakeError::BrokenHints {
                part: part.name.clone(),
            }),
            None => Ok(()),
        }
    }
}

/// A level of detail.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reduced {
    /// It has the same parts in the same order, and each that had faces keeps one at least.
    pub model: Model,
    /// For each vertex of each part, the vertex of the source part whose other data it takes, such
    /// as joints, weights and morph targets. What a [`Mesh`](crate::Mesh) holds may differ.
    pub sources: Vec<Vec<u32>>,
    /// Why it has more than its share of the triangles, if it has.
    pub stop: Option<Stop>,
}

impl Reduced {
    pub(super) fn whole(model: &Model) -> Self {
        let own = |part: &Part| Vec::from_iter(0..part.mesh.positions.len() as u32);
        Self {
            model: model.clone(),
            sources: model.parts.iter().map(own).collect(),
            stop: None,
        }
    }
}

/// What holds most of the vertices of a level that stopped short of its share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The level's [distance](Level::within) from the model.
    Distance,
    /// A shell would lose its form or its shading, fold or pass through itself.
    Shape,
    /// [`SimplifyOptions::lock_borders`], or the corners where a tile meets the next.
    Borders,
    /// Borders between parts, and [`PartHints::seams`].
    Seams,
}

impl fmt::Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Distance => "fewer triangles would exceed its error bound",
            Self::Shape => "fewer triangles would break its shape",
            Self::Borders => "its borders and outer corners are kept, so that pieces still meet",
            Self::Seams => "the seams between its materials and attributes are kept",
        })
    }
}
