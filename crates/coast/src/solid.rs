//! The rock of a coast as one solid, and the turf and the sand that lie on it.

use seastack_geology::Shape;
use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3Swizzles, dvec3};
use seastack_procgen::{Seed, cellular2, noise3_each, smoothstep};

use crate::forms::{Arch, Cave, Stack};
use crate::map::{Map, soft_max, soft_min};

/// Metres that blocks may be worn out of a platform, a crag behind the cliffs, and a cave's walls.
const PLATFORM_RELIEF: f64 = 2.2;
const INLAND_RELIEF: f64 = 2.6;
const CAVE_RELIEF: f64 = 1.3;
/// Metres that a high cliff stands back for each unit of its crags.
const DEEPEST_GULLY: f64 = 7.0;
/// Metres over the sea of a platform's inner edge, before it is worn.
const PLATFORM_TOP: f64 = 2.1;

/// The ground is [`Self::floor`], and over that what the carving leaves of the rock, up to
/// [`Self::top`].
pub(crate) struct Solid {
    pub seed: Seed,
    /// Metres to the foot of the cliffs, which are negative on land.
    pub shore: Map,
    /// The height of the turf. It runs on over the sea, where the land once was.
    pub top: Map,
    /// The height of the sea's bed and the beaches. It runs on under the land.
    pub floor: Map,
    /// Metres that a cliff stands back for each one up.
    pub batter: Map,
    /// From 0 under turf to 1 where the rock is bare.
    pub bare: Map,
    /// Metres to the edge of the platforms, which are negative on them.
    pub platform: Map,
    /// The most metres that the carving takes.
    pub relief: f64,
    /// Metres across a buttress.
    pub buttress: f64,
    pub arches: Vec<Arch>,
    pub stacks: Vec<Stack>,
    pub caves: Vec<Cave>,
}

/// What lies over one point of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Column {
    /// Nothing but the floor.
    #[default]
    Floor,
    /// Sound ground, up to the turf.
    Top,
    /// Carved rock, which may overhang.
    Rock,
}

impl Solid {
    /// The distance from the solid, and the metres that may be worn away there.
    pub fn distance_and_wear(&self, point: DVec3) -> (f64, f64) {
        let at = point.xy();
        let (top, floor) = (self.top.at(at), self.floor.at(at));
        let height = (top - floor.max(0.0)).max(0.0);
        let crag = self.crag(point);

        let batter = self.batter.at(at);
        let back = batter * (point.z - floor.max(0.0)).max(0.0)
            + crag * (0.13 * height).min(DEEPEST_GULLY);
        let wall = (self.shore.at(at) + back) / (1.0 + batter * batter).sqrt();
        let mut wear = (height / 2.2).clamp(0.25 * self.relief, self.relief);
        wear = wear.min(INLAND_RELIEF + 0.4 * (wall + 4.0 * self.relief).max(0.0));
        // Under turf the solid stands so high that no carving comes down to it.
        let lid = point.z - top - wear * 1.2.lerp(0.22, self.bare.at(at));
        let mut distance = wall.max(lid);

        let mut join = |other: f64, its_wear: f64, radius: f64| {
            wear = its_wear.lerp(wear, smoothstep(-2.0, 2.0, other - distance));
            distance = soft_min(distance, other, radius);
        };
        let mut hollow = f64::MAX;
        let is_near = |centre: DVec2, reach: f64| at.distance_squared(centre) < reach * reach;
        for arch in (self.arches.iter()).filter(|it| is_near(it.centre, it.reach())) {
            let [fin, hole, core] = arch.distances(point, crag, self.shore.at(at));
            join(fin, self.relief.min(0.8 * core + 0.05 * arch.rib), 2.0);
            hollow = hollow.min(hole);
        }
        for stack in (self.stacks.iter()).filter(|it| is_near(it.centre, it.reach())) {
            let [tower, axis] = stack.distances(point);
            let spare = (0.6 * axis + 0.1 * stack.core).min(0.6 * stack.core);
            join(
                tower + 0.55 * spare * (crag - 0.9),
                self.relief.min(spare),
                0.5,
            );
        }
        let beyond = self.platform.at(at);
        let slab = point.z - PLATFORM_TOP
            + 0.8 * smoothstep(-7.0, 0.0, beyond)
            + 0.45 * crag
            + self.ledges(at, beyond);
        // Where little can be worn away, it starts lower.
        let slab = slab + 0.5 * (PLATFORM_RELIEF - self.relief).max(0.0);
        let slab = soft_max(0.8 * (beyond + 0.4 * point.z), slab, 0.8);
        join(slab, PLATFORM_RELIEF.min(self.relief), 0.6);

        for cave in (self.caves.iter()).filter(|it| is_near(it.mouth, it.reach())) {
            // Its mouth is ragged, as the cliff is.
            let outside = smoothstep(
                cave.chamber,
                0.4 * cave.chamber - 2.0,
                (at - cave.mouth).dot(cave.inward),
            );
            let apart = cave.distance(point) - 0.07 * cave.height * crag * (0.3 + outside);
            wear = wear.min(CAVE_RELIEF + 0.3 * apart.max(0.0) + 0.3 * cave.height * outside);
            hollow = hollow.min(apart);
        }
        (distance.max(-hollow), wear)
    }

    /// From 0 on a buttress to about 1.5 in a gully or under an overhang.
    #[inline]
    fn crag(&self, point: DVec3) -> f64 {
        const WIDTHS: [DVec3; 3] = [
            dvec3(1.0, 1.0, 3.2),
            dvec3(1.9, 1.9, 0.55),
            dvec3(0.33, 0.33, 0.55),
        ];
        let place = |index: usize| {
            let at = point / (WIDTHS[index] * self.buttress);
            (self.seed.index(index as u64), at.into())
        };
        let [ribs, tiers, knobs] = noise3_each([0, 1, 2].map(place)).map(f64::from);
        (0.9 - 1.5 * ribs.abs() + 0.9 * tiers + 0.55 * knobs).clamp(0.0, 1.5)
    }

    /// Metres by which a platform is stepped and potholed at `at`, which is `beyond` its edge.
    #[inline]
    fn ledges(&self, at: DVec2, beyond: f64) -> f64 {
        if !(-22.0..3.0).contains(&beyond) {
            return 0.0;
        }
        let cell = cellular2(self.seed, (at * DVec2::new(0.3, 0.21)).into());
        let gully = smoothstep(0.25, 0.0, f64::from(cell.f2 - cell.f1));
        1.3 * (f64::from(cell.id) / f64::from(u32::MAX) - 0.6) + 0.5 * gully
    }

    /// About the metres from `at` to the edge of a cliff that is `height` high.
    pub fn behind_brink(&self, at: DVec2, height: f64) -> f64 {
        -self.shore.at(at) - (self.batter.at(at) + 0.15) * height
    }

    /// The middle of each arch and stack, and the metres round it that it and its platform may take.
    pub fn offshore(&self) -> impl Iterator<Item = (DVec2, f64)> {
        let arches = self.arches.iter().map(|it| (it.centre, it.reach()));
        arches.chain(self.stacks.iter().map(|it| (it.centre, it.reach() + 12.0)))
    }

    /// Whether there is rock at `point`, whatever the carving does.
    pub fn is_sound(&self, point: DVec3) -> bool {
        let (distance, wear) = self.distance_and_wear(point);
        distance + wear < 0.0 && point.z < self.top.at(point.xy())
    }

    /// What lies over `at`, if that is plain from the maps alone, as it is nearly everywhere.
    fn far_from_rock(&self, at: DVec2, top: f64, floor: f64) -> Option<Column> {
        let shore = self.shore.at(at);
        let retreat = self.batter.at(at) * top + 1.5 * DEEPEST_GULLY + 2.0 * self.relief + 2.0;
        let column = if shore > 2.0 && self.platform.at(at) + 0.4 * floor.min(0.0) > 2.0 {
            Column::Floor
        } else if shore < -retreat && top > floor && self.bare.at(at) == 0.0 {
            Column::Top
        } else {
            return None;
        };
        let arches = self.arches.iter().map(|it| (it.centre, it.reach()));
        let stacks = self.stacks.iter().map(|it| (it.centre, it.reach()));
        let mut forms =
            (arches.chain(stacks)).chain(self.caves.iter().map(|it| (it.mouth, it.reach())));
        (forms.all(|(centre, reach)| at.distance_squared(centre) > reach * reach)).then_some(column)
    }

    /// What lies over `at`, and about the height of the ground there.
    pub fn column(&self, at: DVec2) -> (Column, f64) {
        /// Metres of doubt, since the carving samples the solid coarsely.
        const DOUBT: f64 = 0.15;
        let (top, floor) = (self.top.at(at), self.floor.at(at));
        if let Some(column) = self.far_from_rock(at, top, floor) {
            return (column, if column == Column::Top { top } else { floor });
        }
        let (mut is_air, mut is_sound, mut ground) = (true, true, None);
        let mut z = top;
        while z > floor {
            let (distance, wear) = self.distance_and_wear(at.extend(z));
            is_air &= distance > DOUBT;
            is_sound &= distance + wear < -0.3 * DOUBT;
            if distance + 0.45 * wear < 0.0 {
                ground = ground.or(Some(z));
            }
            if !is_air && !is_sound && ground.is_some() {
                break;
            }
            // Just under the turf, the distance is that from the lid, which says nothing of walls.
            let free = distance.max(-distance - wear).min(8.0);
            let next = z - (0.6 * free).max(0.7).max(0.5 * (top - z).min(3.0));
            z = if z > floor + 0.1 {
                next.max(floor + 0.05)
            } else {
                next
            };
        }
        match (is_air, is_sound) {
            (true, _) => (Column::Floor, floor),
            (_, true) => (Column::Top, top),
            _ => (Column::Rock, ground.unwrap_or(floor)),
        }
    }
}

impl Shape for Solid {
    fn distance(&self, point: DVec3) -> f64 {
        self.distance_and_wear(point).0
    }

    fn play(&self, point: DVec3) -> f64 {
        self.distance_and_wear(point).1 / self.relief
    }
}
