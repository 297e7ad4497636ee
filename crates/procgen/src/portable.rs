//! What `std` does quicker than `core` can. The results are the same.

use fearless_simd::Level;

/// The widest vectors that the processor has, or without `std` that the target is built for.
#[inline(always)]
pub(crate) fn level() -> Level {
    #[cfg(feature = "std")]
    return Level::new();
    #[cfg(not(feature = "std"))]
    Level::baseline()
}

#[inline(always)]
pub(crate) fn sqrtf(number: f32) -> f32 {
    #[cfg(feature = "std")]
    return number.sqrt();
    #[cfg(not(feature = "std"))]
    libm::sqrtf(number)
}
