//! What a gate is.

use std::borrow::Cow;

use crate::{Measurement, Subject};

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

/// The name of a gate in reports, and the exit code of a run that fails it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GateId {
    pub(crate) code: u8,
    pub(crate) id: Cow<'static, str>,
}

impl GateId {
    /// The gate that a wrong number of parts fails.
    pub(crate) const STRUCTURE: Self = Self::new("structure", 3);

    /// Names a gate. Codes under 3 mean other things.
    pub const fn new(id: &'static str, code: u8) -> Self {
        Self {
            code,
            id: Cow::Borrowed(id),
        }
    }
}

/// Why a gate has no measurement.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GateError {
    /// The gate does not apply. It holds, and the report says why it was skipped.
    #[error("{0}")]
    Skipped(String),

    /// Something that the gate needs is missing or broken, so it fails.
    #[error("{0}")]
    Unmeasurable(String),

    /// A selector matches nothing, which is a fault in the rules.
    #[error("{selector} matches nothing; {advice}")]
    NoMatch {
        /// The selector, as it was written.
        selector: String,
        /// What to try.
        advice: String,
    },

    /// A selector matches the wrong number of shells, which fails the gate `structure`.
    #[error("{selector} matches {found} shells, not {expected}")]
    Miscount {
        /// The selector, as it was written.
        selector: String,
        /// The count in the selector.
        expected: usize,
        /// The count in the model.
        found: usize,
    },
}
