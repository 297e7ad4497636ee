//! The rain and warmth that decide what covers the ground.

use seastack_procgen::smoothstep;

#[derive(Clone, Copy)]
pub(crate) struct Climate {
    /// Millimetres a year.
    pub rain: f32,
    /// The yearly mean at sea level in °C.
    pub temperature: f32,
}

impl Climate {
    /// °C lost for each metre of height.
    pub const LAPSE_RATE: f32 = 0.0065;

    /// The yearly mean in °C at `height` metres.
    pub fn temperature_at(self, height: f32) -> f32 {
        self.temperature - Self::LAPSE_RATE * height
    }

    /// 0 where grass covers the ground, and 1 in a desert.
    pub fn aridity(self) -> f32 {
        // De Martonne's index is under 10 in a desert, and over 24 in humid land.
        smoothstep(24.0, 7.0, self.rain / (self.temperature + 10.0).max(1.0))
    }

    /// The kind of country that plants take it for.
    pub fn of_plants(self) -> seastack_flora::Climate {
        /// The yearly means in °C under which woods are northern, and over which tropical.
        const NORTHERN: f32 = 6.0;
        const TROPICAL: f32 = 21.0;
        match self.temperature {
            _ if self.aridity() > 0.5 => seastack_flora::Climate::Dry,
            ..NORTHERN => seastack_flora::Climate::Northern,
            TROPICAL.. => seastack_flora::Climate::Tropical,
            _ => seastack_flora::Climate::Temperate,
        }
    }
}
