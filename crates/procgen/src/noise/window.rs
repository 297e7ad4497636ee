//! Where the samples of a grid lie.

use super::lanes::{Lanes, Single};

/// A box of evenly spaced samples: along each axis, number `i` is at `origin + (first + i) × step`.
///
/// Cut a large window into chunks with [`first`](Self::first), and they share their bits at any
/// step. Moving the origin instead can round differently.
///
/// ```
/// use seastack_procgen::Window;
///
/// let chunk = Window::new([32, 32]).step([0.5, 0.5]).first([-32, 64]);
/// assert_eq!(chunk.point([1, 0]), [-15.5, 32.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "[Span; D]: serde::Serialize",
        deserialize = "[Span; D]: serde::Deserialize<'de>"
    ))
)]
pub struct Window<const D: usize> {
    pub(super) spans: [Span; D],
}

/// The samples along one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Span {
    pub count: u32,
    origin: f64,
    step: f64,
    first: f64,
}

impl Span {
    #[inline(always)]
    pub fn coordinate(&self, index: u32) -> f64 {
        self.coordinates::<Single>(index.into())
    }

    #[inline(always)]
    pub fn coordinates<L: Lanes>(&self, indices: L::Wide) -> L::Wide {
        (indices + self.first) * self.step + self.origin
    }
}

impl<const D: usize> Window<D> {
    /// `size` samples along each axis, at 0, 1, 2 and so on.
    pub fn new(size: [u32; D]) -> Self {
        let spans = size.map(|count| Span {
            count,
            origin: 0.0,
            step: 1.0,
            first: 0.0,
        });
        Self { spans }
    }

    /// Sets where sample 0 lies.
    pub fn origin(self, origin: [f64; D]) -> Self {
        self.with(origin, |span, origin| span.origin = origin)
    }

    /// Sets the distance between samples, which may be negative.
    pub fn step(self, step: [f64; D]) -> Self {
        self.with(step, |span, step| span.step = step)
    }

    /// Starts at this sample, not at sample 0.
    pub fn first(self, first: [i64; D]) -> Self {
        self.with(first, |span, first| span.first = first as f64)
    }

    /// The number of samples along each axis.
    pub fn size(&self) -> [u32; D] {
        self.spans.map(|span| span.count)
    }

    /// The position of the sample in `cell` of the output.
    pub fn point(&self, cell: [u32; D]) -> [f64; D] {
        core::array::from_fn(|axis| self.spans[axis].coordinate(cell[axis]))
    }

    fn with<T>(mut self, values: [T; D], set: impl Fn(&mut Span, T)) -> Self {
        for (span, value) in self.spans.iter_mut().zip(values) {
            set(span, value);
        }
        self
    }
}
