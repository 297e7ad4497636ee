//! Numbers that are no numbers, and indices that name nothing.

use serde::Deserialize;

use crate::{Gate, GateError, GateId, Measurement, Subject};

pub(crate) const FINITE: GateId = GateId::new("finite", 38);

/// Holds when every value is finite, and every index names a vertex.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Finite {}

impl Gate for Finite {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        Ok(subject.breakage.to_vec())
    }
}
