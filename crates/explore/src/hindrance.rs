//! Which of the explorer's limits keeps it from a goal.

use std::fmt;

use seastack_mesh::glam::{DVec3, Vec3Swizzles};
use seastack_mesh::{Bounds, Bvh};

use crate::{Exploration, Explorer, Level, Quest};

/// A kind of place that an explorer cannot pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// An explorer with two thirds of the radius passes.
    NarrowWay,
    /// An explorer with 60% of the height passes.
    LowCeiling,
    /// An explorer that steps a radius higher passes.
    HighStep,
    /// An explorer that climbs 15 degrees more passes.
    SteepSlope,
}

/// What stands between an explorer and a goal that it missed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hindrance {
    /// The limit that is in the way.
    pub obstacle: Obstacle,
    /// Where an abler explorer leaves the ground that ours can reach.
    pub at: DVec3,
}

impl Obstacle {
    const ALL: [Self; 4] = [
        Self::NarrowWay,
        Self::LowCeiling,
        Self::HighStep,
        Self::SteepSlope,
    ];

    fn eased(self, mut explorer: Explorer) -> Explorer {
        let Explorer { radius, height, .. } = explorer;
        match self {
            Self::NarrowWay => explorer.radius *= 2.0 / 3.0,
            Self::LowCeiling => explorer.height = (0.6 * height).max(2.0 * radius),
            Self::HighStep => explorer.step_height += radius,
            Self::SteepSlope => explorer.slope_degrees += 15.0,
        }
        explorer
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NarrowWay => "the way is too narrow",
            Self::LowCeiling => "the ceiling is too low",
            Self::HighStep => "a step is too high",
            Self::SteepSlope => "a slope is too steep",
        })
    }
}

impl Level {
    /// Explains the miss of an `exploration` by easing one limit of its `explorer` at a time,
    /// which can take five times as long as the exploration did.
    ///
    /// `None` if there was no miss, or if no one limit is the cause.
    pub fn hindrance(
        &self,
        explorer: &Explorer,
        quest: &Quest,
        exploration: &Exploration,
    ) -> Option<Hindrance> {
        let miss = (exploration.miss.as_ref())
            .filter(|miss| !miss.is_reachable_alone && miss.locked.is_none())?;
        let alone = Quest {
            goals: vec![*quest.goals.get(miss.goal)?],
            survey: false,
            ..quest.clone()
        };
        Obstacle::ALL.into_iter().find_map(|obstacle| {
            let abler = self.explore(&obstacle.eased(*explorer), &alone).ok()?;
            abler.miss.is_none().then(|| Hindrance {
                obstacle,
                at: self.last_shared(&abler.path, &exploration.places, explorer),
            })
        })
    }

    /// The last point of `path` that is beside one of `places`.
    fn last_shared(&self, path: &[DVec3], places: &[DVec3], explorer: &Explorer) -> DVec3 {
        let point_box = |&place: &DVec3| Bounds::of([self.inward(place)]);
        let boxes: Vec<_> = places.iter().map(point_box).collect();
        let tree = Bvh::new(&boxes);
        let range = explorer.spacing();
        let is_shared = |point: &&DVec3| {
            let (region, mut found) = (point_box(point), false);
            tree.near(&region.grown(range), |place| {
                let offset = boxes[place].min - region.min;
                found |= offset.xy().length() <= range && offset.z.abs() <= range;
            });
            found
        };
        *path.iter().rfind(is_shared).unwrap_or(&path[0])
    }
}
