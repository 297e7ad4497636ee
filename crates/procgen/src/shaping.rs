//! Turning a value, such as noise or a height, into a mask.

use core::ops::{Div, Mul, Sub};

/// Rises smoothly from 0 at `from` to 1 at `to`, and is level beyond them. `from` may be the
/// greater. It takes `f32` or `f64`.
///
/// ```
/// use seastack_procgen::smoothstep;
///
/// let snow = |height: f32| smoothstep(2000.0, 2400.0, height);
/// assert_eq!([snow(0.0), snow(2200.0), snow(3000.0)], [0.0, 0.5, 1.0]);
/// assert_eq!(smoothstep(1.0, 0.0, 0.25), 0.84375);
/// ```
#[inline]
pub fn smoothstep<T>(from: T, to: T, value: T) -> T
where
    T: Copy + PartialOrd + From<f32> + Sub<Output = T> + Mul<Output = T> + Div<Output = T>,
{
    let [zero, one, two, three] = [0.0, 1.0, 2.0, 3.0].map(T::from);
    let t = (value - from) / (to - from);
    let t = if t < zero { zero } else { t };
    let t = if t > one { one } else { t };
    t * t * (three - two * t)
}
