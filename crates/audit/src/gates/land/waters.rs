//! Rules on the sea, and on a stream that runs into it.

use seastack_mesh::glam::{DVec3, Vec3Swizzles};
use seastack_mesh::{Groups, Topology, area_vector};
use serde::Deserialize;

use super::joined;
use crate::{Gate, GateError, Limit, Measurement, Selector, Subject};

/// Metres within which two waters are at one level.
const LEVEL: f64 = 0.005;

/// Holds when the sea lies at `level`, and covers all ground that is lower.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sea {
    parts: Selector,
    ground: Selector,
    level: f64,
}

impl Gate for Sea {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let (sea, ground) = (subject.ground(&self.parts)?, subject.ground(&self.ground)?);
        let mut height = Measurement::new("height of the sea", Limit::around(self.level, LEVEL));
        (sea.faces().iter().flatten()).for_each(|&at| height.record("the sea", at, at.z));
        let mut dry = Measurement::faults("shore that the sea does not reach");
        for &face @ [a, b, c] in ground.faces() {
            // The ground's own sides and base are no shore.
            let is_bed = area_vector(face).z > 0.0 && face.iter().any(|at| at.z < self.level);
            let middle = (a + b + c) / 3.0;
            if is_bed && sea.top_at(middle.xy()).is_none() {
                dry.fault("the shore", middle);
            }
        }
        Ok(vec![height, dry])
    }
}

/// Holds when all of a stream that is in view can run down to the sea, between banks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stream {
    parts: Selector,
    ground: Selector,
    sea_level: f64,
}

impl Gate for Stream {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        /// Metres over the sea from which it must have banks. Lower down it spreads over the sand.
        const BANKED_FROM: f64 = 0.25;
        /// Metres by which its rim may stand over the ground.
        const RIM_GAP: f64 = 0.03;
        /// The share of its vertices that must be in view.
        const LEAST_SEEN: f64 = 0.15;
        subject.ground(&self.parts)?;
        let (ground, water) = (
            subject.ground(&self.ground)?,
            joined(subject.parts_matching(Some(&self.parts))),
        );
        let depth = |at: &DVec3| ground.top_at(at.xy()).map_or(f64::NAN, |bed| at.z - bed);
        let (places, depths) = (
            &water.positions,
            Vec::from_iter(water.positions.iter().map(depth)),
        );

        // From the mouth up, over all water that is no lower than the last.
        let is_mouth = |&at: &usize| places[at].z <= self.sea_level + LEVEL && depths[at] > 0.0;
        let mut open = Vec::from_iter((0..places.len()).filter(is_mouth));
        let mut drains = vec![false; places.len()];
        open.iter().for_each(|&at| drains[at] = true);
        let corners = Groups::by_key(places.len(), water.triangles.as_flattened());
        while let Some(from) = open.pop() {
            let faces = corners
                .get(from as u32)
                .iter()
                .map(|&at| water.triangles[at as usize / 3]);
            for next in faces.flatten().map(|at| at as usize) {
                if places[next].z >= places[from].z - LEVEL
                    && !std::mem::replace(&mut drains[next], true)
                {
                    open.push(next);
                }
            }
        }
        let mut stranded = Measurement::faults("water with no way down to the sea");
        let in_view = Vec::from_iter((0..places.len()).filter(|&at| depths[at] > 0.0));
        for &at in in_view.iter().filter(|&&at| !drains[at]) {
            stranded.fault("the stream", places[at]);
        }
        let mut unbanked = Measurement::faults("rim of the stream that no bank holds");
        for &[at, _] in Topology::of(&water).boundary_edges() {
            let (place, depth) = (places[at as usize], depths[at as usize]);
            if place.z > self.sea_level + BANKED_FROM && (depth > RIM_GAP || depth.is_nan()) {
                unbanked.fault("the stream", place);
            }
        }
        let share = in_view.len() as f64 / places.len() as f64;
        let seen = Measurement::new("share of the stream in view", Limit::at_least(LEAST_SEEN));
        Ok(vec![
            stranded,
            unbanked,
            seen.with("the stream", places[0], share),
        ])
    }
}
