//! Keeps a model's hidden faults hidden in its levels.
//!
//! Shipped art has faces that z-fight or face inward where something covers them. The simplifier
//! adds no such fault, but it may shrink the cover.

use seastack_audit::{Rule, RuleFile, Subject};
use seastack_bake::{BakeError, Level, Reduced, SimplifyOptions, Stop, reduce};
use seastack_mesh::Model;

use crate::hygiene::holds;

/// How far a level that bares a fault is taken back towards the finer one, in turn.
const RETREATS: [f64; 3] = [0.25, 0.5, 0.75];

/// Whether `subject` passes the gate `kind`, as far as a player would see.
fn looks_sound(subject: &Subject, kind: &str) -> bool {
    let rules = RuleFile::new().key("defaults", false);
    holds(subject, &rules.with(Rule::new(kind).key("visible", true)))
}

/// [`reduce`], but a level stops short of showing a fault that `model` does not show. `wanted` is in
/// order of falling share.
pub(super) fn reduce_with_faults_hidden(
    model: &Model,
    wanted: &[Level],
    options: &SimplifyOptions,
) -> Result<Vec<Reduced>, BakeError> {
    let source = std::cell::LazyCell::new(|| Subject::new(model.clone()));
    let bares_a_fault = |level: &Reduced| {
        let subject = Subject::new(level.model.clone());
        (["z-fight", "winding"].iter())
            .any(|kind| !looks_sound(&subject, kind) && looks_sound(&source, kind))
    };
    let share_of =
        |level: &Reduced| level.model.triangle_count() as f64 / model.triangle_count() as f64;
    let with_share = |mut level: Level, share: f64| {
        level.share = share;
        Ok::<_, BakeError>(reduce(model, &[level], options)?.swap_remove(0))
    };
    let mut levels = reduce(model, wanted, options)?;
    for (at, &level) in wanted.iter().enumerate() {
        let finer = at.checked_sub(1).map(|at| levels[at].clone());
        let (own, most) = (share_of(&levels[at]), finer.as_ref().map_or(1.0, share_of));
        let mut retreats = RETREATS.iter();
        while bares_a_fault(&levels[at]) {
            let retreat = retreats.next();
            levels[at] = match (retreat, &finer) {
                (Some(retreat), _) => with_share(level, own + (most - own) * retreat)?,
                (None, Some(finer)) => finer.clone(),
                (None, None) => with_share(level, 1.0)?,
            };
            levels[at].stop = Some(Stop::Shape);
            if retreat.is_none() {
                break;
            }
        }
    }
    Ok(levels)
}

#[cfg(test)]
mod tests {
    use seastack_mesh::glam::DVec3;
    use seastack_mesh::{Bounds, Material, Mesh, Part};

    use super::*;

    #[test]
    fn a_level_keeps_the_cap_that_hides_a_flicker() {
        let block =
            |low: [f64; 3], high: [f64; 3]| Mesh::from(Bounds::of([low, high].map(DVec3::from)));
        let [grey, red] = [[0.5; 3], [1.0, 0.0, 0.0]].map(|colour| Material::new("", colour, 1.0));
        // A red plug is flush with the floor, under a cap so small that a level may drop it.
        let mut floor = block([-2.0, -2.0, -1.0], [2.0, 2.0, 0.0]);
        floor.append(&block([-0.04, -0.04, -0.01], [0.04, 0.04, 0.01]));
        let mut model = Model::new();
        model.add(Part::new("floor", floor), &grey);
        model.add(
            Part::new("plug", block([-0.03, -0.03, -0.9], [0.03, 0.03, 0.0])),
            &red,
        );

        let (wanted, options) = ([Level::new(0.6)], SimplifyOptions::default());
        let is_sound = |levels: Result<Vec<Reduced>, _>| {
            looks_sound(
                &Subject::new(levels.unwrap().swap_remove(0).model),
                "z-fight",
            )
        };
        assert!(!is_sound(reduce(&model, &wanted, &options)));
        assert!(is_sound(reduce_with_faults_hidden(
            &model, &wanted, &options
        )));
    }
}
