//! The size and the abilities of the capsule.

use derive_setters::Setters;

use crate::ExploreError;

/// How often the explorer's position is recorded.
pub const TICKS_PER_SECOND: u32 = 60;

/// The capsule that walks a level.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Explorer {
    /// Metres, from 0.05 to 10. It passes doors of twice this width, and falls into wider gaps.
    pub radius: f64,
    /// Metres from foot to crown, from twice the radius to 100.
    pub height: f64,
    /// Metres that it can step up, from 0 to its height.
    pub step_height: f64,
    /// The steepest ground that it can stand on, from 5 to 80 degrees.
    pub slope_degrees: f64,
    /// Metres a second, from 0.5 to 50.
    pub speed: f64,
    /// Metres that a jump lifts its feet, up to 20; 0 if it cannot jump.
    pub jump_height: f64,
}

impl Default for Explorer {
    /// A person who jogs, and does not jump.
    fn default() -> Self {
        Self {
            radius: 0.3,
            height: 1.8,
            step_height: 0.3,
            slope_degrees: 45.0,
            speed: 4.0,
            jump_height: 0.0,
        }
    }
}

impl Explorer {
    /// Checks that each setting is in its range.
    pub fn validate(&self) -> Result<(), ExploreError> {
        let ranges = [
            ("radius", self.radius, 0.05, 10.0),
            ("height", self.height, 2.0 * self.radius, 100.0),
            ("step_height", self.step_height, 0.0, self.height),
            ("slope_degrees", self.slope_degrees, 5.0, 80.0),
            ("speed", self.speed, 0.5, 50.0),
            ("jump_height", self.jump_height, 0.0, 20.0),
        ];
        for (name, value, low, high) in ranges {
            if !(low..=high).contains(&value) {
                return Err(ExploreError::Setting {
                    name,
                    value,
                    low,
                    high,
                });
            }
        }
        Ok(())
    }

    /// Metres between the points that the search aims for.
    ///
    /// Under √2 radii, a point beside any passage is nearer to that passage than to the far side
    /// of its wall, so a capsule that is steered at the point slides into the passage.
    pub(crate) fn spacing(&self) -> f64 {
        self.radius * 4.0 / 3.0
    }
}
