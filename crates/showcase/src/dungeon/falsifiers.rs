//! Ways to spoil a dungeon, each of which a player would notice only when stuck.

use seastack_audit::Falsifier;
use seastack_mesh::SceneGraph;
use seastack_mesh::glam::{DAffine3, DVec3};

use super::plan::Plan;

pub(super) const ON_PLAN: &[Falsifier<Plan>] = &[
    Falsifier::new(
        "key-behind-door",
        "keys",
        "Lock the goal's hall, and leave its key inside",
        lock_key_in,
    ),
    Falsifier::new(
        "wall-off-goal",
        "reach",
        "Brick up the arches of the goal's hall",
        |plan| plan.goal_arch.is_open = false,
    ),
    Falsifier::new(
        "narrow-door",
        "door-width",
        "Make the goal's arches 0.55 m wide",
        |plan| plan.goal_arch.width = 0.55,
    ),
    Falsifier::new(
        "high-step",
        "step-height",
        "Leave out the lowest step of the goal's dais",
        |plan| plan.dais.retain(|tier| tier.top > 0.3),
    ),
    Falsifier::new(
        "low-ceiling",
        "headroom",
        "Make the goal's arches 1.75 m high",
        |plan| plan.goal_arch.height = 1.75,
    ),
    Falsifier::new(
        "floor-hole",
        "floor",
        "Leave out the paving at a corner of the first hall",
        |plan| plan.unpaved.push(plan.spare_cell),
    ),
    Falsifier::new(
        "one-way-drop",
        "no-trap",
        "Sink the pool until one cannot step out of it",
        |plan| plan.pool.depth = 0.5,
    ),
];

/// Applied once what is meant for the file is on record.
pub(super) const ON_EXPORT: &[Falsifier<SceneGraph>] = &[Falsifier::new(
    "drift-export",
    "export",
    "Move a mesh 1 mm on its way into the file",
    |graph| {
        let mesh = graph.instances()[0].mesh;
        let drift = DAffine3::from_translation(DVec3::X * 0.001);
        (graph[mesh].parts.iter_mut()).for_each(|part| part.mesh.transform(drift));
    },
)];

/// Moves the last key into the goal's hall. A dungeon with no locks first gets one there.
fn lock_key_in(plan: &mut Plan) {
    let goal = plan.goal();
    if plan.quest.key_rooms.pop().is_none() {
        let gates = plan.site.doorways.iter().zip(&mut plan.quest.gates);
        (gates.filter(|it| it.0.room == goal)).for_each(|it| *it.1 = Some(0));
    }
    plan.quest.key_rooms.push(goal);
}
