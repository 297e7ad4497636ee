//! Between linear light and sRGB, as IEC 61966-2-1 defines it.

/// The curve is a straight line of this slope near black, up to these values.
const TOE_SLOPE: f32 = 12.92;
const LINEAR_TOE_END: f32 = 0.003_130_8;
const SRGB_TOE_END: f32 = 0.040_45;
/// Above that, it is a power with this exponent, stretched and then lowered.
const GAMMA: f32 = 2.4;
const STRETCH: f32 = 1.055;
const OFFSET: f32 = 0.055;

/// The linear light of an sRGB value. Black is 0 and white is 1; nothing is clamped.
#[doc(alias = "gamma", alias = "EOTF")]
#[inline]
pub fn srgb_to_linear(srgb: f32) -> f32 {
    if srgb <= SRGB_TOE_END {
        srgb / TOE_SLOPE
    } else {
        libm::powf((srgb + OFFSET) / STRETCH, GAMMA)
    }
}

/// The sRGB value of linear light, clamped to run from 0 to 1. NaN gives 0.
///
/// ```
/// use seastack_mesh::{linear_to_srgb, srgb_to_linear};
///
/// assert_eq!((linear_to_srgb(0.5) * 255.0).round(), 188.0);
/// for byte in (0..=u8::MAX).map(f32::from) {
///     assert!((linear_to_srgb(srgb_to_linear(byte / 255.0)) * 255.0 - byte).abs() < 1e-3);
/// }
/// ```
#[doc(alias = "gamma")]
#[inline]
pub fn linear_to_srgb(linear: f32) -> f32 {
    if linear >= 1.0 {
        1.0
    } else if linear > LINEAR_TOE_END {
        STRETCH * libm::powf(linear, 1.0 / GAMMA) - OFFSET
    } else if linear > 0.0 {
        linear * TOE_SLOPE
    } else {
        0.0
    }
}
