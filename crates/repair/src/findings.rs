//! What the audit of the given model says, where faces alone cannot tell a fault from a technique.

use seastack_audit::{Preset, Report, Rules, Subject};
use seastack_mesh::Up;
use seastack_mesh::glam::DVec3;
use seastack_meshgen::Solid;

use crate::lengths::Lengths;

/// What a repair is to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Game,
    Print,
}

pub(crate) struct Findings {
    pub goal: Goal,
    /// In the units of the world.
    pub lengths: Lengths,
    /// The axis that points up in the file.
    pub up: Up,
    /// Whether faces or normals look the wrong way. If not, an open shell that looks inward is a
    /// room, and normals that point behind a card were bent on purpose.
    pub is_miswound: bool,
    pub has_t_junctions: bool,
    pub flickers: bool,
    /// Whether its file says how its faces connect, and by that it is a solid already.
    pub is_stated_solid: bool,
}

impl Findings {
    pub fn of(subject: &Subject, preset: Preset, rules: &Rules, up: Up) -> Self {
        let model = subject.model();
        let goal = if preset == Preset::Print { Goal::Print } else { Goal::Game };
        let is_stated = (model.parts.iter()).any(|part| part.own_shell || !part.vertex_ids.is_empty());
        let report = (goal == Goal::Game || is_stated).then(|| rules.audit(subject).ok()).flatten();
        let finds = |ids: &[&str]| {
            let mut gates = report.iter().flat_map(|report| report.failures().chain(report.warnings()));
            gates.any(|gate| ids.contains(&gate.id.as_str()))
        };
        let holds = |report: &Report| report.ok && Solid::from_model(model.clone()).is_ok();
        Self {
            goal,
            lengths: Lengths::new(model.bounds().size().length(), subject.tolerance()),
            up,
            is_miswound: goal == Goal::Print || finds(&["winding", "inside-out"]),
            has_t_junctions: finds(&["cracks"]),
            flickers: finds(&["z-fight"]),
            is_stated_solid: goal == Goal::Print && report.as_ref().is_some_and(holds),
        }
    }

    /// Whether the faces that overlap at `place`, in the file's axes, are seen to fight.
    pub fn flickers_at(&self, _place: DVec3) -> bool {
        self.flickers
    }

    /// The way up, in the file's axes.
    pub fn upward(&self) -> DVec3 {
        Up::Z.turn(self.up, DVec3::Z)
    }
}
