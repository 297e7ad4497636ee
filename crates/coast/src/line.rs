//! The course of a path or a stream.

use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};

use crate::map::{Map, Square};

/// Points on the map, each with a height.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line(pub Vec<DVec3>);

impl Line {
    /// For each leg, the metres on the map from `at` to it, and its height there.
    pub fn legs_from(&self, at: DVec2) -> impl Iterator<Item = (f64, f64)> {
        self.0.windows(2).map(move |leg| beside(leg[0], leg[1], at))
    }

    /// [`Self::legs_from`] for the nearest leg.
    pub fn nearest(&self, at: DVec2) -> (f64, f64) {
        let nearest = self.legs_from(at).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.unwrap_or((f64::MAX, 0.0))
    }

    /// About the metres from each node to it.
    pub fn distances(&self, square: Square) -> Map {
        let mut is_on = square.grid(|_| false);
        for leg in self.0.windows(2) {
            let steps = leg[0].xy().distance(leg[1].xy()) as u32 + 1;
            for step in 0..=steps {
                let at = leg[0].lerp(leg[1], f64::from(step) / f64::from(steps));
                is_on[square.node(at.xy())] = true;
            }
        }
        is_on.distances(|&is_on| is_on).into()
    }

    /// Rounds its corners. The ends stay.
    pub fn relax(&mut self, rounds: u32) {
        for _ in 0..rounds {
            let before = self.0.clone();
            for (point, near) in self.0.iter_mut().skip(1).zip(before.windows(3)) {
                *point = near[1].midpoint(near[0].midpoint(near[2]));
            }
        }
    }

    /// The same course, with a point about every `step` metres.
    pub fn paced(&self, step: f64) -> Self {
        let (mut points, mut ahead) = (Vec::new(), 0.0);
        for leg in self.0.windows(2) {
            let length = leg[0].xy().distance(leg[1].xy());
            while ahead < length {
                points.push(leg[0].lerp(leg[1], ahead / length));
                ahead += step;
            }
            ahead -= length;
        }
        if ahead > 0.5 * step && points.len() > 1 {
            points.pop();
        }
        points.extend(self.0.last());
        Self(points)
    }
}

/// The metres on the map from `at` to the leg between two points, and its height there.
#[inline]
pub(crate) fn beside(from: DVec3, to: DVec3, at: DVec2) -> (f64, f64) {
    let (leg, offset) = ((to - from).xy(), at - from.xy());
    let share = (offset.dot(leg) / leg.length_squared().max(1e-9)).clamp(0.0, 1.0);
    (offset.distance(leg * share), from.z.lerp(to.z, share))
}
