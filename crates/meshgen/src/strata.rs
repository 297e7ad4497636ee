//! Layered rock: hard beds that stand proud, and soft beds worn back between them.
//!
//! One sequence of layers runs through any number of columns, so two legs and a roof make an
//! arch. Each bed is a closed shell, and each soft bed reaches into the hard beds next to it.
//!
//! ```
//! use seastack_mesh::glam::DVec2;
//! use seastack_meshgen::strata::{Column, Face, Strata};
//! use seastack_procgen::Seed;
//!
//! let sides = (0..7).map(|side| Face::new(DVec2::ZERO, f64::from(side) * 51.4, 0.25));
//! let mut strata = Strata::new(Seed::new(7), [0.2, 0.32, 0.35, 0.5], sides);
//! strata.columns.push(Column::new("stack", DVec2::ZERO, 0..4, 64));
//!
//! let beds = strata.beds()?;
//! assert_eq!(beds.iter().filter(|bed| bed.is_hard()).count(), 2);
//! # Ok::<(), seastack_meshgen::strata::StrataError>(())
//! ```
//!
//! Default lengths suit a rock about a metre high. For another size, scale the finished meshes.

mod bed;
mod carve;
mod fan;
mod outline;
mod weathering;

use std::ops::Range;

use derive_setters::Setters;
use seastack_mesh::glam::DVec2;
use seastack_procgen::Seed;

pub use bed::Bed;
pub use outline::{Face, Opening};
pub use weathering::{Joint, Weathering};

use crate::sheet::SheetError;

/// The most vertices in all beds together.
const MAX_VERTICES: f64 = 2e7;
/// The thinnest hard bed, in metres: the soft beds above and below must not meet inside it.
const THINNEST_HARD_BED: f64 = 0.04;
/// The thinnest soft bed, in metres.
const THINNEST_SOFT_BED: f64 = 0.005;

/// A body of layered rock. Even layers are soft, and odd ones hard.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Strata {
    /// Chooses the weathering, and the edges of the beds.
    pub seed: Seed,
    /// The height at which each layer ends, rising. Layer 0 starts at each column's foot.
    pub bounds: Vec<f64>,
    /// The fracture planes that bound the rock on all sides.
    pub faces: Vec<Face>,
    /// The hole that parts one column from another.
    pub opening: Option<Opening>,
    /// The stacks of beds that fill the outline.
    pub columns: Vec<Column>,
    /// How the weather has worn the faces back.
    pub weathering: Weathering,
    /// Metres that the walls spread at height 0; the spread fades out by half their height.
    pub batter: f64,
    /// Metres that a soft bed stands back at its median, from 0 to 0.05.
    pub recess: f64,
    /// Metres that the waves have cut into layer 0, from 0 to 0.1.
    pub notch: f64,
    /// Metres that layer 0 spreads at its foot.
    pub flare: f64,
    /// Metres between rings of vertices.
    pub ring_spacing: f64,
}

/// One stack of beds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Column {
    /// What its beds are named after.
    pub name: String,
    /// A point that is well inside the rock at every height of the column.
    pub centre: DVec2,
    /// Its layers. The last must be hard, or lie under another column.
    pub layers: Range<usize>,
    /// Vertices in each ring: an even number, from 16 up.
    pub points: usize,
    /// The height at which layer 0 starts.
    pub foot: f64,
}

/// Why strata cannot be built.
#[derive(Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum StrataError {
    /// A field is out of its range.
    #[error("{0}")]
    Invalid(&'static str),
    /// The faces leave a column's centre outside, or do not close round it.
    #[error(
        "the faces do not enclose the centre of {column} at height {height:.3}; move it, or add a face"
    )]
    NotEnclosed {
        /// The name of the column.
        column: String,
        /// Where it fails.
        height: f64,
    },
    /// A length is not finite, or so small that faces have no area.
    #[error(transparent)]
    Mesh(#[from] SheetError),
}

impl Column {
    /// A column whose foot is at height 0.
    pub fn new(
        name: impl Into<String>,
        centre: DVec2,
        layers: Range<usize>,
        points: usize,
    ) -> Self {
        Self {
            name: name.into(),
            centre,
            layers,
            points,
            foot: 0.0,
        }
    }
}

impl Strata {
    /// Rock with the usual weathering, and no columns yet.
    pub fn new(
        seed: Seed,
        bounds: impl Into<Vec<f64>>,
        faces: impl IntoIterator<Item = Face>,
    ) -> Self {
        Self {
            seed,
            bounds: bounds.into(),
            faces: faces.into_iter().collect(),
            opening: None,
            columns: Vec::new(),
            weathering: Weathering::default(),
            batter: 0.075,
            recess: 0.013,
            notch: 0.05,
            flare: 0.06,
            ring_spacing: 0.0175,
        }
    }

    /// Every bed, column by column from the bottom up. The number of faces depends on `bounds`,
    /// `ring_spacing` and the columns' layers and points alone.
    pub fn beds(&self) -> Result<Vec<Bed>, StrataError> {
        self.check()?;
        carve::beds(self)
    }

    /// The bottom and the top of `layer` in `column`.
    fn span(&self, column: &Column, layer: usize) -> [f64; 2] {
        let bottom = layer
            .checked_sub(1)
            .map_or(column.foot, |under| self.bounds[under]);
        [bottom, self.bounds[layer]]
    }

    fn check(&self) -> Result<(), StrataError> {
        let require = |holds: bool, rule| holds.then_some(()).ok_or(StrataError::Invalid(rule));
        require(!self.columns.is_empty(), "strata need a column")?;
        require(
            (0.0..=0.05).contains(&self.recess),
            "`recess` must be from 0 to 0.05",
        )?;
        require(
            (0.0..=0.1).contains(&self.notch),
            "`notch` must be from 0 to 0.1",
        )?;
        require(self.ring_spacing > 0.0, "`ring_spacing` must be above 0")?;
        let mut vertices = 0.0;
        for column in &self.columns {
            let Column { layers, points, .. } = column;
            let has_layers = !layers.is_empty() && layers.end <= self.bounds.len();
            require(
                has_layers,
                "a column's `layers` must be some of those in `bounds`",
            )?;
            require(
                *points >= 16 && points % 2 == 0,
                "a column's `points` must be even, from 16 up",
            )?;
            for layer in layers.clone() {
                let [bottom, top] = self.span(column, layer);
                let least = if is_hard(layer) {
                    THINNEST_HARD_BED
                } else {
                    THINNEST_SOFT_BED
                };
                require(
                    top - bottom >= least,
                    "`bounds` must rise by 0.04 for a hard bed and 0.005 for a soft one",
                )?;
                vertices += ((top - bottom) / self.ring_spacing + 16.0) * *points as f64;
            }
        }
        require(
            vertices <= MAX_VERTICES,
            "the beds would have over 20 million vertices; use fewer points or rings",
        )
    }
}

fn is_hard(layer: usize) -> bool {
    layer % 2 == 1
}
