//! What the audit of the given model says, where faces alone cannot tell a fault from a technique.

use std::cell::LazyCell;

use seastack_audit::{Preset, Report, Rules, Subject};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Triangle, Up};
use seastack_meshgen::Solid;

use crate::facing::Facing;
use crate::lengths::Lengths;

/// A verdict lists no more offenders.
const LISTED_OFFENDERS: usize = 10;

/// What a repair is to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Game,
    Print,
}

/// It takes a trial repair to find, and most models never need it.
pub(crate) type LazyFacing<'a> = LazyCell<Facing, Box<dyn FnOnce() -> Facing + 'a>>;

pub(crate) struct Findings<'a> {
    /// Without it, no shell is turned for games.
    pub facing: Option<LazyFacing<'a>>,
    pub goal: Goal,
    /// In the units of the world.
    pub lengths: Lengths,
    /// The axis that points up in the file.
    pub up: Up,
    /// Whether faces or normals look the wrong way. If not, normals that point behind a card were
    /// bent on purpose.
    pub is_miswound: bool,
    /// Whether an open shell is inside out. If not, one that looks inward is a room.
    pub shows_backs: bool,
    pub has_t_junctions: bool,
    pub flickers: bool,
    /// A point of each overlap that is seen to fight, unless they are too many to list.
    fights: Option<Vec<DVec3>>,
    /// Whether its file says how its faces connect. Shells that touch are then not one surface.
    pub is_stated: bool,
    /// Whether by that it is a solid already.
    pub is_stated_solid: bool,
}

impl Findings<'_> {
    pub fn of(subject: &Subject, preset: Preset, rules: &Rules, up: Up) -> Self {
        let model = subject.model();
        let goal = if preset == Preset::Print {
            Goal::Print
        } else {
            Goal::Game
        };
        let is_stated =
            (model.parts.iter()).any(|part| part.own_shell || !part.vertex_ids.is_empty());
        let report = (goal == Goal::Game || is_stated)
            .then(|| rules.audit(subject).ok())
            .flatten();
        let finds = |ids: &[&str]| {
            let mut gates = report
                .iter()
                .flat_map(|report| report.failures().chain(report.warnings()));
            gates.any(|gate| ids.contains(&gate.id.as_str()))
        };
        let gates = report.iter().flat_map(|report| &report.gates);
        let offenders = gates
            .filter(|gate| gate.id == "z-fight")
            .flat_map(|gate| &gate.offenders);
        let fights = Vec::from_iter(offenders.map(|offender| DVec3::from(offender.at)));
        let holds = |report: &Report| report.ok && Solid::from_model(model.clone()).is_ok();
        Self {
            facing: None,
            goal,
            lengths: Lengths::new(model.bounds().size().length(), subject.tolerance()),
            up,
            is_miswound: goal == Goal::Print || finds(&["winding", "inside-out"]),
            shows_backs: finds(&["inside-out"]),
            has_t_junctions: finds(&["cracks"]),
            flickers: finds(&["z-fight"]),
            fights: Some(fights).filter(|all| all.len() < LISTED_OFFENDERS),
            is_stated,
            is_stated_solid: goal == Goal::Print && report.as_ref().is_some_and(holds),
        }
    }

    /// Those for a trial that only makes shells whole, and neither turns nor lifts them.
    pub fn for_trial<'b>(&self) -> Findings<'b> {
        Findings {
            facing: None,
            flickers: false,
            fights: None,
            goal: self.goal,
            lengths: self.lengths,
            up: self.up,
            is_miswound: self.is_miswound,
            shows_backs: self.shows_backs,
            has_t_junctions: self.has_t_junctions,
            is_stated: self.is_stated,
            is_stated_solid: self.is_stated_solid,
        }
    }

    /// Whether two faces that overlap, in the file's axes, may be seen to fight.
    pub fn flickers_at(&self, faces: [[DVec3; 3]; 2]) -> bool {
        // The audit samples, and so may miss a narrow overlap that is like one which it lists.
        let (planes, reach) = (faces.map(Triangle::new), 2.0 * self.lengths.flush);
        let is_in_plane = |&at: &DVec3| planes.iter().any(|plane| plane.height(at).abs() <= reach);
        self.fights
            .as_ref()
            .is_none_or(|all| all.iter().any(is_in_plane))
    }

    /// The way up, in the file's axes.
    pub fn upward(&self) -> DVec3 {
        Up::Z.turn(self.up, DVec3::Z)
    }
}
