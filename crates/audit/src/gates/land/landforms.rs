//! Rules on cliffs, stacks, and the ways through arches and into caves.

use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_mesh::{Bounds, Surface, area_vector, convex_outline};
use serde::Deserialize;

use super::{is_buried, no_node, nodes, seen};
use crate::gates::mesh::Amount;
use crate::sight::area_of;
use crate::{Gate, GateError, Limit, Measurement, Selector, Subject};

/// Holds when the highest cliff is as high as it should be. A cliff is steeper than 60°, and is
/// not on a side of the ground's box.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cliffs {
    ground: Selector,
    height: Limit,
}

impl Gate for Cliffs {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        /// The cosine of 60°.
        const STEEP: f64 = 0.5;
        /// Fewer square metres are no cliff, but slivers on a hillside.
        const LEAST_AREA: f64 = 4.0;
        let ground = subject.ground(&self.ground)?;
        let Bounds { min, max } = ground.bounds();
        let is_inner = |at: &DVec3| at.xy().cmpgt(min.xy()).all() && at.xy().cmplt(max.xy()).all();
        let is_cliff = |face: &&[DVec3; 3]| {
            area_vector(**face).normalize_or(DVec3::Z).z.abs() < STEEP && face.iter().all(is_inner)
        };
        let top = |face: &[DVec3; 3]| face.iter().copied().max_by(|a, b| a.z.total_cmp(&b.z));

        let steep = ground.faces().iter().filter(is_cliff);
        let mut steep = Vec::from_iter(steep.filter_map(|face| Some((top(face)?, area_of(*face)))));
        steep.sort_by(|a, b| b.0.z.total_cmp(&a.0.z));
        let mut above = 0.0;
        let highest = steep.iter().find_map(|(top, area)| {
            above += area;
            (above > LEAST_AREA).then_some(top)
        });
        let mut height = Measurement::new("height of the highest cliff", self.height);
        (highest.into_iter()).for_each(|&at| height.record("the cliffs", at, at.z));
        Ok(vec![height])
    }
}

/// Holds when the ground over the height `foot` at each of `nodes` is a body of its own, whose
/// weight is over its section at that height.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stacks {
    ground: Selector,
    nodes: Vec<String>,
    foot: f64,
    /// Metres from its node past which a body is no stack, but land.
    reach: Amount,
    /// Metres by which the centre of mass must lie inside the foot.
    min_margin: f64,
}

impl Stacks {
    /// The metres by which the weight of the body at `start` is inside its foot, unless there is
    /// no such body or it reaches too far.
    fn margin(&self, ground: &Surface, start: DVec2) -> Option<f64> {
        /// Columns from the node to the end of its reach.
        const STEPS: i32 = 100;
        let step = self.reach.0 / f64::from(STEPS);
        let (mut open, mut is_seen) =
            (vec![[0_i32, 0]], std::collections::BTreeSet::from([[0, 0]]));
        let (mut weight, mut moment, mut foot) = (0.0, DVec2::ZERO, Vec::new());
        while let Some(column @ [x, y]) = open.pop() {
            let at = DVec2::from(column.map(f64::from)) * step;
            let (mut rock, mut winding) = (0.0, 0);
            ground.each_crossing(
                (start + at).extend(self.foot),
                DVec3::Z,
                |metres, leaves| {
                    rock += if leaves { metres } else { -metres };
                    winding += if leaves { 1 } else { -1 };
                },
            );
            if rock <= 0.0 {
                continue;
            }
            if x.abs().max(y.abs()) == STEPS {
                return None;
            }
            (weight, moment) = (weight + rock, moment + rock * at);
            foot.extend((winding > 0).then_some(at));
            let beside = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]];
            open.extend(beside.into_iter().filter(|&next| is_seen.insert(next)));
        }
        let (centre, foot) = (moment / weight, convex_outline(foot));
        let sides = foot.iter().zip(foot.iter().cycle().skip(1));
        let inside =
            sides.map(|(&from, &to)| (to - from).normalize_or_zero().perp_dot(centre - from));
        inside.reduce(f64::min)
    }
}

impl Gate for Stacks {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let (ground, stacks) = (subject.ground(&self.ground)?, nodes(subject, &self.nodes));
        if stacks.is_empty() {
            return Err(no_node(&self.nodes.join(" or ")));
        }
        let mut joined = Measurement::faults("stacks that do not stand alone");
        let mut margin = Measurement::new(
            "a stack's weight inside its foot",
            Limit::at_least(self.min_margin),
        );
        for stack in stacks {
            let at = stack.transform.translation;
            match self.margin(&ground, at.xy()) {
                Some(metres) => margin.record(&stack.name, at, metres),
                None => joined.fault(&stack.name, at),
            }
        }
        Ok(vec![joined, margin])
    }
}

/// Holds when a level box round `node` is clear, and ground stands over the node and on both sides.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Passage {
    ground: Selector,
    /// What else could block it.
    stones: Option<Selector>,
    node: String,
    /// The way through on the map, and the metres that way from the node to the box's two ends.
    through: [f64; 2],
    ends: [f64; 2],
    width: Amount,
    /// Of the box's bottom and top.
    heights: [f64; 2],
    /// The heights between which the floor under the node must lie.
    floor: Option<Limit>,
}

impl Gate for Passage {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        /// Rays along each side of the box's end, less one, and round the roof.
        const RAYS: u32 = 32;
        let ground = subject.ground(&self.ground)?;
        let node = nodes(subject, std::slice::from_ref(&self.node));
        let at = node
            .first()
            .ok_or_else(|| no_node(&self.node))?
            .transform
            .translation;
        let Some(way) = DVec2::from(self.through).try_normalize() else {
            return Err(GateError::Unmeasurable("`through` is no direction".into()));
        };
        let (way, left) = (way.extend(0.0), way.perp().extend(0.0));
        let ([low, high], length) = (self.heights, self.ends[1] - self.ends[0]);
        let share = |step: u32| f64::from(step) / f64::from(RAYS);
        let starts = Vec::from_iter((0..(RAYS + 1).pow(2)).map(|ray| {
            let aside = (share(ray % (RAYS + 1)) - 0.5) * self.width.0;
            (at + way * self.ends[0] + left * aside)
                .with_z(low + (high - low) * share(ray / (RAYS + 1)))
        }));
        let room = Bounds::of(
            starts
                .iter()
                .flat_map(|&start| [start, start + way * length]),
        );
        let stones = self
            .stones
            .iter()
            .flat_map(|it| subject.parts_matching(Some(it)));
        let near = stones.filter(|stone| stone.mesh.bounds().meets(&room));
        let stones = Surface::new(near.flat_map(|stone| stone.mesh.faces()));

        let mut blocked = Measurement::faults("rays that an opening stops");
        for start in starts {
            let hit = [&*ground, &stones]
                .iter()
                .find_map(|it| it.ray(start, way, length));
            let place = hit
                .map(|hit| hit.position)
                .or(is_buried(&ground, start).then_some(start));
            place
                .into_iter()
                .for_each(|at| blocked.fault(&self.node, at));
        }
        let mut gaps = Measurement::faults("gaps in an opening's roof and walls");
        let middle = at.with_z(low.midpoint(high));
        for step in 0..=RAYS {
            let (sin, cos) = libm::sincos(std::f64::consts::PI * share(step));
            if seen(
                &ground,
                middle,
                left * cos + DVec3::Z * sin,
                6.0 * self.width.0.max(high - low),
            )
            .is_none()
            {
                gaps.fault(&self.node, middle);
            }
        }
        let floor = self.floor.map(|limit| {
            let under = seen(&ground, middle, DVec3::NEG_Z, f64::INFINITY);
            let height = under.map_or(f64::NAN, |hit| hit.position.z);
            Measurement::new("height of an opening's floor", limit).with(&self.node, at, height)
        });
        Ok([blocked, gaps].into_iter().chain(floor).collect())
    }
}
