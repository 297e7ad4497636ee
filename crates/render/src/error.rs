//! Why a picture cannot be made.

/// Pixels along a side of a picture, and samples in a pixel.
pub(crate) const MAX_SIDE: u32 = 4096;
pub(crate) const MAX_SAMPLES: u32 = 4096;

/// Why a model cannot be rendered.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// A side of the picture is zero or too long.
    #[error(
        "a picture cannot be {} × {} pixels; give each side 1 to {}",
        size[0], size[1], MAX_SIDE
    )]
    Size {
        /// The width and height that were asked for.
        size: [u32; 2],
    },

    /// The number of samples is zero or too high.
    #[error("a pixel cannot take {samples} samples; ask for 1 to {}", MAX_SAMPLES)]
    Samples {
        /// The number that was asked for.
        samples: u32,
    },

    /// A number in the settings, the camera or the studio is out of range.
    #[error("the {name} must be {expected}")]
    Setting {
        /// Which one.
        name: &'static str,
        /// The values that it may take.
        expected: &'static str,
    },

    /// There is nothing to see.
    #[error("the model has no triangles with any extent; points and lines cannot be rendered")]
    Empty,

    /// The model has more faces or vertices than the renderer can index.
    #[error("the model has {found} triangles or vertices, over the limit of {limit}; simplify it")]
    TooLarge {
        /// The larger of the two counts.
        found: usize,
        /// The most that can be rendered.
        limit: usize,
    },

    /// A part cannot be used as it is.
    #[error("part {part:?} {fault}; repair it or leave it out")]
    BrokenPart {
        /// Its name.
        part: String,
        /// What is wrong with it.
        fault: &'static str,
    },
}

/// Refuses the setting called `name` unless it is `valid`.
pub(crate) fn require(
    valid: bool,
    name: &'static str,
    expected: &'static str,
) -> Result<(), RenderError> {
    if valid {
        Ok(())
    } else {
        Err(RenderError::Setting { name, expected })
    }
}
