//! Why a gate has no measurement.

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
