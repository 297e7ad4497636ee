//! The sun, the weather and what lies round the model, out of doors.

mod clouds;
pub(crate) mod sky;

use derive_setters::Setters;
use glam::Vec3;

use self::sky::Dome;
use crate::error::require;
use crate::{Orbit, RenderError};

/// A sun, a sky and haze, in place of the [`Studio`](crate::Studio). The model's units are metres.
///
/// Leaves let light through and water refracts, which they do not in the studio. A leaf is a
/// masked, double-sided material. Water is a blended one that is smooth and lies level, or that
/// has a word such as "water" or "sea" in its name.
///
/// ```
/// use seastack_render::{Daylight, Orbit, Settings, Sky};
///
/// let mut evening = Daylight::default();
/// evening.sun = Orbit { azimuth: -80.0, elevation: 8.0 };
/// evening.sky = Sky::Cloudy;
/// let mut settings = Settings::new([640, 360], 8);
/// settings.daylight = Some(evening);
/// settings.check()?;
/// # Ok::<(), seastack_render::RenderError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[doc(alias("outdoors", "sun", "haze", "fog"))]
#[setters(prefix = "with_", strip_option)]
pub struct Daylight {
    /// Where the sun stands, 0° to 90° up. It is fixed to the model, not to the camera.
    pub sun: Orbit,
    /// The weather.
    pub sky: Sky,
    /// Metres at which haze hides a dark hill, at the level of the ground: 1 or more. Haze thins
    /// with height.
    pub visibility: f64,
    /// The linear colour of a level plain that reaches the horizon, or `None` for no plain.
    pub ground: Option<Vec3>,
    /// The height of that plain; `None` puts it under the model's lowest point.
    pub ground_level: Option<f64>,
    /// The height of a sea that reaches the horizon, or `None` for no sea. It has the colour of
    /// the model's first water, if there is any.
    pub sea_level: Option<f64>,
}

/// The weather.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sky {
    /// No cloud.
    #[default]
    Clear,
    /// Heaps of white cloud, with the sun out.
    Cloudy,
    /// Grey all over, with faint, soft shadows.
    Overcast,
}

impl Default for Daylight {
    /// A clear day, with the sun to the left of the model's front, over a plain of dry earth.
    fn default() -> Self {
        Self {
            sun: Orbit {
                azimuth: -40.0,
                elevation: 38.0,
            },
            sky: Sky::default(),
            visibility: 50_000.0,
            ground: Some(Vec3::new(0.2, 0.18, 0.135)),
            ground_level: None,
            sea_level: None,
        }
    }
}

impl Daylight {
    /// How bright matte white looks when it faces the sun, in linear RGB. With
    /// [`Self::skylight`], it lets an engine or another renderer match a picture.
    pub fn sunlight(&self) -> Vec3 {
        Dome::cloudless(self).sun.color
    }

    /// The light of the sky from a direction, between any heaps of cloud.
    pub fn skylight(&self, from: Orbit) -> Vec3 {
        Dome::cloudless(self).air(from.direction().as_vec3())
    }

    pub(crate) fn check(&self) -> Result<(), RenderError> {
        require(self.sun.azimuth.is_finite(), "sun's azimuth", "finite")?;
        let is_up = (0.0..=90.0).contains(&self.sun.elevation);
        require(is_up, "sun's elevation", "0° to 90°")?;
        require(self.visibility >= 1.0, "visibility", "1 m or more")?;
        let reflects = |color: Vec3| color.cmpge(Vec3::ZERO).all() && color.max_element() <= 1.0;
        let reflects = self.ground.is_none_or(reflects);
        require(reflects, "colour of the ground", "0 to 1")?;
        let is_finite = |level: Option<f64>| level.is_none_or(f64::is_finite);
        require(is_finite(self.ground_level), "ground level", "finite")?;
        require(is_finite(self.sea_level), "sea level", "finite")
    }
}
