//! What a gate is.

use crate::{GateError, Measurement, Subject};

/// A measurement of one physical fact, with its limits.
///
/// A gate returns numbers and places. The verdict, the table and the JSON are derived from those.
pub trait Gate: Send + Sync {
    /// Measures `subject`, once for each quantity that the gate limits.
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError>;
}

impl<G: Gate + ?Sized> Gate for std::sync::Arc<G> {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        G::measure(self, subject)
    }
}
