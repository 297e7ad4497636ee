//! The walk, on the collider as it is written.

use seastack_audit::{GateId, Measurement, Report, Verdict};
use seastack_explore::{Explorer, Level, Quest};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Model};

use crate::error::CoastError;

const REACH: GateId = GateId::new("reach", 74);
/// The nodes that the walk goes to from `Spawn`, in order.
const GOALS: [&str; 5] = ["Lookout", "Path", "Beach", "Cave", "Spawn"];
/// The height under which the explorer would be wading.
const LOWEST: f64 = 0.0;

/// What `seastack scene check` needs to repeat the walk.
pub(crate) fn scenario(has_cave: bool) -> String {
    let goals = Vec::from_iter(GOALS.into_iter().filter(|&goal| has_cave || goal != "Cave"));
    format!(
        "{{\"version\": 1, \"name\": \"the coast can be walked\",\n \"explore\": {{\"goals\": {goals:?}}},\n \"invariants\": [{{\"min_height\": {LOWEST}}}]}}\n"
    )
}

/// Walks the Z-up `collider`, with no jump, and adds the gate `reach` to `report`.
pub(crate) fn judge(collider: &Model, report: &mut Report) -> Result<(), CoastError> {
    let marked = |name: &'static str| {
        let nodes = collider.nodes.iter().filter(move |node| node.name == name);
        nodes.map(move |node| (name, node.transform.translation))
    };
    let goals = Vec::from_iter(GOALS.into_iter().flat_map(marked));
    let start = marked("Spawn").next().map_or(DVec3::NAN, |it| it.1);
    let mut quest = Quest::new(start, goals.iter().map(|it| it.1));
    quest.within = Bounds::of([DVec3::splat(-1e6).with_z(LOWEST), DVec3::splat(1e6)]);
    quest.hurry = true;
    let explorer = Explorer::default();
    let walk = Level::new(collider)?.explore(&explorer, &quest)?;

    let mut missed = Measurement::faults("places that the walk does not reach");
    (walk.miss.iter()).for_each(|miss| missed.fault(goals[miss.goal].0, miss.stopped));
    report.add(Verdict::new(&REACH, [missed]));
    report.set_fact("ticks", walk.ticks());
    Ok(())
}
