//! Vertices that will not follow their bones.

use serde::Deserialize;

use crate::{Gate, GateError, Measurement, Subject};

/// Four weights that are each rounded to a byte miss 1 by less than this.
const ROUNDING: f32 = 0.02;

/// Holds when the weights of each skinned vertex add up to 1.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SkinWeights {}

impl Gate for SkinWeights {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        if subject.skins.is_empty() {
            return Err(GateError::Skipped("no mesh has a skin".into()));
        }
        let what = "vertices with weights that are broken or do not add up to 1";
        let mut faults = Measurement::faults(what).mendable();
        for (name, totals) in &subject.skins {
            for &(at, total) in totals {
                if !total.is_finite() {
                    faults.fault(name, at);
                } else if (total - 1.0).abs() > ROUNDING {
                    faults.measured_fault(name, at, total.into());
                }
            }
        }
        Ok(vec![faults])
    }
}
