//! Models in the wrong unit, and pivots that were left where the model stood in a scene.

use serde::Deserialize;

use super::inward::is_sky;
use crate::stance::Stance;
use crate::{Gate, GateError, Measurement, Shell, Subject};

/// The scales that turn metres into centimetres and millimetres, and how near one must be.
const UNIT_SCALES: [f64; 2] = [100.0, 1000.0];
const UNIT_SLACK: f64 = 0.01;

impl Stance {
    /// `None` for a model with no faces.
    pub fn of(subject: &Subject) -> Option<Self> {
        let diagonal = |shell: &Shell| shell.bounds().size().length();
        let mut sizes = Vec::from_iter(subject.shells().iter().map(diagonal));
        sizes.sort_by(f64::total_cmp);
        let model = subject.model();
        let mut nodes = model.parts.iter().map(|part| model.nodes.get(part.node?));
        let is_unit =
            |scale: f64| (UNIT_SCALES.iter()).any(|unit| (scale / unit - 1.0).abs() <= UNIT_SLACK);
        Some(Self {
            bounds: subject.extent().bounds,
            shell_size: *sizes.get(sizes.len() / 2)?,
            has_sky: subject.shells().iter().any(|one| is_sky(subject, one)),
            // In FBX such a scale undoes the file's own unit.
            has_unit_scale: subject.heading.format != "fbx"
                && nodes.all(|node| {
                    node.is_some_and(|node| is_unit(node.transform.matrix3.x_axis.length()))
                }),
        })
    }
}

fn stance(subject: &Subject) -> Result<Stance, GateError> {
    Stance::of(subject).ok_or_else(|| GateError::Skipped("the model has no faces".into()))
}

/// Holds when the model's size is not far from its neighbours'.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scale {}

impl Gate for Scale {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        Ok(vec![stance(subject)?.scale(subject.norm.as_ref())])
    }
}

/// Holds when the origin is near the model, unless its neighbours stand far off too.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pivot {}

impl Gate for Pivot {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        Ok(vec![stance(subject)?.pivot(subject.norm.as_ref())])
    }
}
