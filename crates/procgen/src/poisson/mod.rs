//! Maximal Poisson disk sampling: points that are never too close, and leave no room for another.

mod chunks;
mod darts;
mod discs;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub use chunks::{PoissonPlane, poisson_chunk};

use crate::error::require;
use crate::{Error, Seed};
use darts::Darts;

/// Lengths whose squares neither overflow nor vanish.
const LENGTHS: core::ops::RangeInclusive<f64> = 1e-100..=1e100;

fn require_length(name: &'static str, length: f64) -> Result<(), Error> {
    require(
        LENGTHS.contains(&length),
        name,
        length,
        "a positive length, from 1e-100 to 1e100",
    )
}

/// Points in the box from the origin to `size`, in 2D or 3D. No two are nearer than `spacing`, and
/// every place in the box is within `spacing` of one.
///
/// They come in random order, so the first few are spread over the whole box too.
///
/// ```
/// use seastack_procgen::{Seed, poisson_disk};
///
/// let trees = poisson_disk(Seed::new(7), [100.0, 60.0], 5.0)?;
/// let stars = poisson_disk(Seed::new(7), [20.0, 20.0, 20.0], 4.0)?;
/// assert!(trees.len() > 150 && stars.len() > 80);
/// # Ok::<(), seastack_procgen::Error>(())
/// ```
pub fn poisson_disk<const D: usize>(
    seed: Seed,
    size: [f64; D],
    spacing: f64,
) -> Result<Vec<[f64; D]>, Error> {
    Poisson::new(size, spacing).generate(seed)
}

type Field<'a, T, const D: usize> = Box<dyn Fn([f64; D]) -> T + 'a>;

/// [`poisson_disk`] with a mask, or a spacing that varies.
///
/// ```
/// use seastack_procgen::{Poisson, Seed};
///
/// let from_centre = |[x, y]: [f64; 2]| ((x - 50.0) * (x - 50.0) + (y - 50.0) * (y - 50.0)).sqrt();
/// let grove = Poisson::new([100.0, 100.0], 1.0)
///     .mask(|point| from_centre(point) < 45.0)
///     .varying(|point| 1.0 + from_centre(point) / 10.0)
///     .generate(Seed::new(7))?;
/// assert!(grove.iter().all(|&tree| from_centre(tree) < 45.0));
/// # Ok::<(), seastack_procgen::Error>(())
/// ```
#[must_use]
pub struct Poisson<'a, const D: usize> {
    low: [f64; D],
    high: [f64; D],
    spacing: f64,
    varying: Option<Field<'a, f64, D>>,
    mask: Option<Field<'a, bool, D>>,
}

impl<'a, const D: usize> Poisson<'a, D> {
    /// Fills the box from the origin to `size` at `spacing`, for up to 20 million points in 2D
    /// and 9 million in 3D.
    pub fn new(size: [f64; D], spacing: f64) -> Self {
        const { assert!(D == 2 || D == 3, "Poisson sampling has 2 or 3 dimensions") };
        Self {
            low: [0.0; D],
            high: size,
            spacing,
            varying: None,
            mask: None,
        }
    }

    /// Gives each point its own spacing, which keeps later points away. So two points are at
    /// least the smaller of their spacings apart. A value under the one given to
    /// [`new`](Self::new), or NaN, counts as that one.
    pub fn varying(mut self, spacing: impl Fn([f64; D]) -> f64 + 'a) -> Self {
        self.varying = Some(Box::new(spacing));
        self
    }

    /// Puts points only where `allowed`, and fills that right up to its edge. A part thinner than
    /// half the spacing may be missed.
    pub fn mask(mut self, allowed: impl Fn([f64; D]) -> bool + 'a) -> Self {
        self.mask = Some(Box::new(allowed));
        self
    }

    /// The room that a point at `centre` keeps clear.
    #[inline]
    fn radius_at(&self, centre: [f64; D]) -> f64 {
        let own = self.varying.as_ref().map_or(0.0, |spacing| spacing(centre));
        own.max(self.spacing)
    }

    /// The points for `seed`.
    pub fn generate(&self, seed: Seed) -> Result<Vec<[f64; D]>, Error> {
        require_length("spacing", self.spacing)?;
        for side in self.high {
            require_length("size", side)?;
        }
        Darts::throw_all(self, seed.stream("poisson"), &[])
    }
}
