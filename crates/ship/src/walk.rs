//! The gates of a level, which send the explorer through the file that was written.

use std::collections::BTreeSet;

use derive_setters::Setters;
use seastack_audit::{GateId, Measurement, Report, Verdict};
use seastack_explore::{Deed, Door, Exploration, Explorer, Key, Level, Obstacle, Quest};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Image, Mesh, Model, Part, Up};

use crate::error::ShipError;

const KEYS: GateId = GateId::new("keys", 73);
const REACH: GateId = GateId::new("reach", 74);
const FLOOR: GateId = GateId::new("floor", 78);
const NO_TRAP: GateId = GateId::new("no-trap", 79);
/// A miss is charged to the limit that causes it, and to `reach` if no limit does.
const LIMITS: [(GateId, &str, &[Obstacle]); 3] = [
    (
        GateId::new("door-width", 75),
        "narrow ways to the goal",
        &[Obstacle::NarrowWay],
    ),
    (
        GateId::new("step-height", 76),
        "high steps to the goal",
        &[Obstacle::HighStep, Obstacle::SteepSlope],
    ),
    (
        GateId::new("headroom", 77),
        "low ways to the goal",
        &[Obstacle::LowCeiling],
    ),
];

/// Metres from a room's marker within which the explorer must be able to stand.
const NEAR_ROOM: f64 = 0.45;
/// Radii from the explorer's axis within which it takes a key.
const NEAR_KEY: f64 = 1.5;

/// A walk that a level must allow, by the names of its nodes. Parts with the tag
/// `collider = "none"` stop nobody, and those with `lock = "NAME"` only until a node NAME is reached.
#[derive(Clone, Debug, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Walk {
    /// Who walks.
    pub explorer: Explorer,
    /// Where it starts; `Spawn` by default.
    pub start: String,
    /// It must reach each node of this name; `Goal` by default.
    pub goal: String,
    /// It must be able to stand at each node of this name; `Room` by default.
    pub room: String,
}

impl Default for Walk {
    fn default() -> Self {
        Self {
            explorer: Explorer::default(),
            start: "Spawn".into(),
            goal: "Goal".into(),
            room: "Room".into(),
        }
    }
}

impl Walk {
    /// Walks `model`, adds the gates 73 to 79 to `report`, and returns the explorer's map.
    pub fn judge(&self, model: &Model, report: &mut Report) -> Result<Image, ShipError> {
        let solid = solid_of(model);
        let required = |name: &String| {
            let places = Some(marked(&solid, name)).filter(|places| !places.is_empty());
            places.ok_or_else(|| ShipError::NoMarker { name: name.clone() })
        };
        let mut quest = Quest::new(required(&self.start)?[0], required(&self.goal)?);
        quest.survey = true;
        quest.doors = Door::tagged(&solid)?;
        for name in BTreeSet::from_iter(quest.doors.iter().filter_map(|door| door.key.as_ref())) {
            let places = required(name)?.into_iter();
            quest.keys.extend(places.map(|at| Key::new(name, at)));
        }
        let level = Level::new(&solid)?;
        let found = level.explore(&self.explorer, &quest)?;

        let mut hindrance = level.hindrance(&self.explorer, &quest, &found);
        self.judge_keys(&quest, &found, report);
        let mut miss = found.miss.as_ref().filter(|miss| miss.locked.is_none());
        for (gate, what, obstacles) in &LIMITS {
            let cause = hindrance.take_if(|cause| obstacles.contains(&cause.obstacle));
            miss = miss.filter(|_| cause.is_none());
            report.add(faults(gate, what, &self.goal, cause.map(|cause| cause.at)));
        }
        let stopped = miss.map(|miss| miss.stopped);
        report.add(faults(&REACH, "goals walled off", &self.goal, stopped));
        let falls = found.falls.iter().copied();
        report.add(faults(&FLOOR, "places to fall out", "floor", falls));
        match found.miss {
            Some(_) => report.add(Verdict::skipped(&NO_TRAP, "the goal was not reached")),
            None => self.judge_survey(&solid, &found, report),
        }
        Ok(level.map(&self.explorer, &quest, &found))
    }

    /// A door opens only with its key, so a key that can be reached at all comes before its door.
    fn judge_keys(&self, quest: &Quest, found: &Exploration, report: &mut Report) {
        let locked = found.miss.as_ref().and_then(|miss| miss.locked);
        let blamed = locked.and_then(|locked| quest.doors[locked.door].key.as_ref());
        let is_at_hand = |key: &Key| {
            let is_beside = |feet: &DVec3| {
                let offset = key.at - *feet;
                offset.truncate().length() <= NEAR_KEY * self.explorer.radius
                    && (-self.explorer.radius..self.explorer.height).contains(&offset.z)
            };
            found.places.iter().any(is_beside)
        };
        let mut late = Measurement::faults("keys that do not come before their door");
        for alike in quest.keys.chunk_by(|a, b| a.name == b.name) {
            if blamed == Some(&alike[0].name) || !alike.iter().any(is_at_hand) {
                late.fault(&alike[0].name, alike[0].at);
            }
        }
        report.add(Verdict::new(&KEYS, [late]));
        let taken = found.deeds.iter().filter_map(|deed| match deed.1 {
            Deed::Take { key } => Some(quest.keys[key].name.as_str()),
            _ => None,
        });
        report.set_fact("keys", Vec::from_iter(taken));
    }

    fn judge_survey(&self, solid: &Model, found: &Exploration, report: &mut Report) {
        let is_cut_off =
            |room: &DVec3| found.places.iter().all(|at| at.distance(*room) > NEAR_ROOM);
        let cut_off = marked(solid, &self.room).into_iter().filter(is_cut_off);
        report.add(faults(&REACH, "rooms cut off", &self.room, cut_off));
        let traps = found.traps.iter().copied();
        report.add(faults(&NO_TRAP, "places with no way on", "floor", traps));
        report.set_fact("ticks", found.ticks());
    }
}

/// The nodes of `model` and the bare faces of its solid parts, with Z up.
fn solid_of(model: &Model) -> Model {
    let mut solid = Model::new();
    (solid.up, solid.nodes) = (model.up, model.nodes.clone());
    for part in (model.parts.iter()).filter(|part| part.tags.get("collider") != Some("none")) {
        let mesh = Mesh::new(part.mesh.positions.clone(), part.mesh.triangles.clone());
        let mut bare = Part::new(&part.name, mesh);
        bare.tags.clone_from(&part.tags);
        solid.parts.push(bare);
    }
    solid.with_up(Up::Z)
}

fn marked(model: &Model, name: &str) -> Vec<DVec3> {
    let nodes = model.nodes.iter().filter(|node| node.name == name);
    nodes.map(|node| node.transform.translation).collect()
}

fn faults(gate: &GateId, what: &str, part: &str, at: impl IntoIterator<Item = DVec3>) -> Verdict {
    let mut measurement = Measurement::faults(what);
    at.into_iter().for_each(|at| measurement.fault(part, at));
    Verdict::new(gate, [measurement])
}

#[cfg(test)]
mod tests {
    use seastack_audit::{Rules, Subject};
    use seastack_mesh::glam::DAffine3;
    use seastack_mesh::{Bounds, Node};

    use super::*;

    /// `check` holds on a floor with a room at x = 3, and fails with `wall` added.
    fn fails_check(check: &str, wall: [[f64; 3]; 2]) {
        let holds = |blocks: &[[[f64; 3]; 2]]| {
            let mut level = Model::new();
            let part = |corners: &[[f64; 3]; 2]| {
                Part::new("", Mesh::from(Bounds::of(corners.map(DVec3::from))))
            };
            level.parts.extend(blocks.iter().map(part));
            for (name, x) in [("Spawn", -3.0), ("Goal", 0.0), ("Room", 3.0)] {
                level
                    .nodes
                    .push(Node::new(name, DAffine3::from_translation(DVec3::X * x)));
            }
            let mut report = Rules::new().audit(&Subject::new(level.clone())).unwrap();
            Walk::default().judge(&level, &mut report).unwrap();
            let mut checks = report.gates.iter().flat_map(|gate| &gate.checks);
            checks.find(|one| one.what == check).unwrap().ok
        };
        let floor = [[-4.0, -2.0, -0.2], [4.0, 2.0, 0.0]];
        assert_eq!([holds(&[floor]), holds(&[floor, wall])], [true, false]);
    }

    #[test]
    fn a_key_that_the_goal_does_not_need_must_still_come_before_its_door() {
        let exit_code = |key: f64| {
            let mut level = Model::new();
            let part = |corners: [[f64; 3]; 2]| {
                Part::new("", Mesh::from(Bounds::of(corners.map(DVec3::from))))
            };
            let door = part([[1.4, -3.0, 0.0], [1.6, 3.0, 3.0]]).with_tag("lock", "Key");
            level.parts = vec![part([[-4.0, -2.0, -0.2], [4.0, 2.0, 0.0]]), door];
            for (name, x) in [("Spawn", -3.0), ("Goal", 0.0), ("Key", key)] {
                let place = DAffine3::from_translation(DVec3::X * x);
                level.nodes.push(Node::new(name, place));
            }
            let mut report = Report::new("", "");
            Walk::default().judge(&level, &mut report).unwrap();
            report.exit_code()
        };
        // The floor has open edges.
        assert_eq!([-1.0, 3.0].map(exit_code), [78, 73]);
    }

    #[test]
    fn a_room_behind_a_wall_is_cut_off() {
        fails_check("rooms cut off", [[1.4, -3.0, 0.0], [1.6, 3.0, 3.0]]);
    }
}
