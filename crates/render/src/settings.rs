//! What picture to make.

use derive_setters::Setters;

use crate::error::{self, require};
use crate::{Camera, Daylight, RenderError, Studio};

/// The size, quality, view and lighting of a picture.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Settings {
    /// Width and height in pixels, each 1 to [`Self::MAX_SIDE`].
    pub size: [u32; 2],
    /// Paths for each pixel, 1 to [`Self::MAX_SAMPLES`]. Powers of two are spread most evenly.
    pub samples: u32,
    /// Picks the pattern of the samples.
    pub seed: u64,
    /// The view; `None` frames the whole model from the default [`Orbit`](crate::Orbit).
    pub camera: Option<Camera>,
    /// The lights and the backdrop.
    pub studio: Studio,
    /// Takes the picture out of doors, where [`Self::studio`] is not used.
    pub daylight: Option<Daylight>,
    /// Stops, −20 to 20: each one doubles the light that reaches the tone map.
    pub exposure: f32,
    /// Whether to smooth the noise out of shadows, bounce light and reflections.
    pub denoise: bool,
}

impl Settings {
    /// The longest side of a picture. Rendering holds about 250 bytes for each pixel.
    pub const MAX_SIDE: u32 = error::MAX_SIDE;
    /// The most samples for a pixel.
    pub const MAX_SAMPLES: u32 = error::MAX_SAMPLES;

    /// A framed, denoised picture in the default studio.
    pub fn new(size: [u32; 2], samples: u32) -> Self {
        Self {
            size,
            samples,
            seed: 0,
            camera: None,
            studio: Studio::default(),
            daylight: None,
            exposure: 0.0,
            denoise: true,
        }
    }

    /// Checks every range, as rendering does first.
    pub fn check(&self) -> Result<(), RenderError> {
        let Self { size, samples, .. } = *self;
        if !size.iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            return Err(RenderError::Size { size });
        }
        if !(1..=Self::MAX_SAMPLES).contains(&samples) {
            return Err(RenderError::Samples { samples });
        }
        require(self.exposure.abs() <= 20.0, "exposure", "-20 to 20 stops")?;
        self.camera.as_ref().map_or(Ok(()), Camera::check)?;
        self.daylight.as_ref().map_or(Ok(()), Daylight::check)?;
        self.studio.check()
    }
}

impl Default for Settings {
    /// 1280 × 720, with enough samples for a clean picture.
    fn default() -> Self {
        Self::new([1280, 720], 16)
    }
}
