//! The shapes of the props, each about a metre across, which is the size that the looks suit.

mod arch;
mod boulder;
mod layered;
mod stack;

use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_mesh::{Bounds, Mesh};
use seastack_procgen::{Stream, smoothstep};

pub(super) use arch::arch;
pub(super) use boulder::rock;
pub(super) use stack::stack;

/// Overlapping closed shells, of which all that is above z = 0 makes the prop.
pub(crate) struct Form {
    pub shells: Vec<Mesh>,
    /// A closed block, outside which the shells are worn away.
    pub skyline: Option<Mesh>,
    pub bedding: Bedding,
    /// The x of the middle of an arch's opening, and the height at which its walls would meet.
    pub opening: Option<DVec2>,
}

impl Form {
    pub fn bounds(&self) -> Bounds {
        bounds_of(&self.shells)
    }

    /// The size of what is planned above z = 0 and under the skyline.
    pub fn size(&self) -> DVec3 {
        let faces = self.shells.iter().flat_map(Mesh::faces);
        let sides = faces.flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]);
        // Where a side starts, or where it comes out of the ground.
        let above = sides.filter_map(|(from, to)| match (from.z < 0.0, to.z < 0.0) {
            (false, _) => Some(from),
            (true, false) => Some(from.lerp(to, from.z / (from.z - to.z))),
            (true, true) => None,
        });
        let mut bounds = Bounds::of(above);
        bounds.min.z = 0.0;
        if let Some(skyline) = &self.skyline {
            bounds.max.z = bounds.max.z.min(skyline.bounds().max.z);
        }
        bounds.size()
    }
}

fn bounds_of(shells: &[Mesh]) -> Bounds {
    let boxes = shells.iter().map(Mesh::bounds);
    boxes.fold(Bounds::EMPTY, Bounds::union)
}

/// Where the layers lie. Even ones are soft.
#[derive(Clone)]
pub(crate) struct Bedding {
    /// The height at which each layer ends, over the origin.
    bounds: Vec<f64>,
    /// Metres that the layers rise for each metre along x and y.
    dip: DVec2,
}

impl Bedding {
    /// `beds` soft and hard pairs from `foot` up to `height`, or higher if they need more room.
    fn draw(stream: &mut Stream, beds: usize, foot: f64, height: f64, steepest: f64) -> Self {
        let evenness = stream.range(0.1..0.8);
        let weights: Vec<f64> = (0..beds).map(|_| stream.range(evenness..1.0)).collect();
        let total: f64 = weights.iter().sum();
        let spare = (height - foot - 0.075 * beds as f64).max(0.0);
        let mut bounds = vec![foot];
        for weight in weights {
            let hard_top = bounds[bounds.len() - 1] + 0.055 + spare * weight / total;
            bounds.extend([hard_top, hard_top + stream.range(0.012..0.04)]);
        }
        bounds.pop();
        let dip = DVec2::from(stream.in_circle()) * steepest;
        Self { bounds, dip }
    }

    fn top(&self) -> f64 {
        self.bounds[self.bounds.len() - 1]
    }

    /// The height of `point` in the beds before they were tilted.
    fn level(&self, point: DVec3) -> f64 {
        point.z - self.dip.dot(point.xy())
    }

    /// `level`, drawn towards the top of the nearest hard bed, where erosion pauses.
    fn ledged(&self, level: f64) -> f64 {
        let tops = Vec::from_iter(self.bounds.iter().skip(1).step_by(2).copied());
        match tops
            .windows(2)
            .find(|pair| (pair[0]..pair[1]).contains(&level))
        {
            Some(&[low, high]) => {
                let share = smoothstep(0.25, 0.6, ((level - low) / (high - low)) as f32);
                0.25 * level + 0.75 * (low + (high - low) * f64::from(share))
            }
            _ => level,
        }
    }

    pub fn layer_at(&self, point: DVec3) -> usize {
        let inner = &self.bounds[..self.bounds.len() - 1];
        inner.partition_point(|&top| top < self.level(point))
    }
}
