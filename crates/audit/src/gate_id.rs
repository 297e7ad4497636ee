//! The names and exit codes of gates.

use std::borrow::Cow;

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
