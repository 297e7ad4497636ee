//! The rule on the way through a model.

use seastack_mesh::cut_face;
use seastack_mesh::glam::DVec3;
use serde::Deserialize;

use super::features::Top;
use crate::{Gate, GateError, Limit, Measurement, Selector, Shell, Subject};

/// Heights at which the width of an opening is taken, less one.
const WIDTH_STEPS: u32 = 66;

/// The direction in which something passes through.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Passage {
    /// From front to back.
    #[default]
    Depth,
    /// From left to right.
    Width,
}

/// The shadow of some shells in light that shines along a passage.
pub(super) struct Silhouette<'a> {
    shells: Vec<&'a Shell>,
    /// The horizontal axis that lies across the passage.
    across: usize,
}

pub(super) const UP: usize = 2;

impl<'a> Silhouette<'a> {
    pub(super) fn new(shells: Vec<&'a Shell>, passage: Passage) -> Self {
        let across = match passage {
            Passage::Depth => 0,
            Passage::Width => 1,
        };
        Self { shells, across }
    }

    pub(super) fn point(&self, across: f64, z: f64) -> DVec3 {
        (DVec3::AXES[self.across] * across).with_z(z)
    }

    /// The ends of the lit stretch of the line through `point` along `axis`. They are equal if
    /// the point is in shadow, and infinite on a side where nothing bounds it.
    pub(super) fn light(&self, point: DVec3, axis: usize) -> [f64; 2] {
        let fixed = if axis == UP { self.across } else { UP };
        let mut ends = [f64::NEG_INFINITY, f64::INFINITY];
        let mut spanning: Vec<_> = self
            .shells
            .iter()
            .map(|shell| (shell.bounds(), shell))
            .collect();
        spanning
            .retain(|(bounds, _)| (bounds.min[fixed]..=bounds.max[fixed]).contains(&point[fixed]));
        for (bounds, shell) in spanning {
            if bounds.max[axis] <= ends[0] || bounds.min[axis] >= ends[1] {
                continue;
            }
            let faces = shell.mesh().faces();
            for [a, b] in faces.filter_map(|face| cut_face(face, |p| p[fixed] - point[fixed])) {
                let (low, high) = (a[axis].min(b[axis]), a[axis].max(b[axis]));
                if high < point[axis] {
                    ends[0] = ends[0].max(high);
                } else if low > point[axis] {
                    ends[1] = ends[1].min(low);
                } else {
                    return [point[axis]; 2];
                }
            }
        }
        ends
    }

    /// The lit stretch across `at`, at each of a row of heights from `low` to `high`.
    pub(super) fn widths(
        &self,
        at: f64,
        [low, high]: [f64; 2],
    ) -> impl Iterator<Item = (DVec3, [f64; 2])> {
        (0..=WIDTH_STEPS).map(move |step| {
            let z = low + (high - low) * f64::from(step) / f64::from(WIDTH_STEPS);
            let point = self.point(at, z);
            (point, self.light(point, self.across))
        })
    }
}

/// The length between two ends; NaN, which fails any limit, if it is not closed on both sides.
fn enclosed([low, high]: [f64; 2]) -> f64 {
    Some(high - low)
        .filter(|length| length.is_finite())
        .unwrap_or(f64::NAN)
}

/// Holds when light passes through a hole of the stated size, with the model on both sides of
/// it and above it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Opening {
    /// What can block it.
    #[serde(default)]
    parts: Selector,
    /// Heights are measured from the top of this; by default, from the model's lowest point.
    floor: Option<Selector>,
    #[serde(default)]
    through: Passage,
    /// A place across the passage that is open at every height.
    at: f64,
    /// The lowest and the highest height at which it must be `min_width` wide.
    heights: [f64; 2],
    min_width: f64,
    min_height: f64,
}

impl Gate for Opening {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let silhouette = Silhouette::new(subject.select(&self.parts)?, self.through);
        let floor = match &self.floor {
            Some(floor) => Top::of(subject.select(floor)?[0]).level(),
            None => subject.model().bounds().min.z,
        };
        let heights = self.heights.map(|height| floor + height);
        let mut width = Measurement::new("width of the opening", Limit::at_least(self.min_width));
        for (point, ends) in silhouette.widths(self.at, heights) {
            width.record("the opening", point, enclosed(ends));
        }
        let foot = silhouette.point(self.at, heights[0]);
        let [_, ceiling] = silhouette.light(foot, UP);
        let height = Measurement::new("height of the opening", Limit::at_least(self.min_height));
        Ok(vec![
            width,
            height.with("the opening", foot, enclosed([floor, ceiling])),
        ])
    }
}
