//! The types of rule that a rule file can name.

pub(crate) mod also_in;
pub(crate) mod land;
pub(crate) mod mesh;
pub(crate) mod piece;
pub(crate) mod plant;
pub(crate) mod surface;
#[cfg(test)]
mod trials;
pub mod usage;

use seastack_files::recipe::{RecipeError, Value};
use serde::de::DeserializeOwned;

use crate::{Gate, GateId};

type Parse = fn(&Value) -> Result<Box<dyn Gate>, RecipeError>;

/// A value of `type` in a rule file.
pub(crate) struct RuleType {
    pub name: &'static str,
    /// The gate that it reports as, unless the rule gives an `id`.
    pub gate: GateId,
    pub parse: Parse,
}

impl RuleType {
    /// The rule type whose keys are the fields of `G`.
    pub const fn of<G: Gate + DeserializeOwned + 'static>(name: &'static str, code: u8) -> Self {
        Self {
            name,
            gate: GateId::new(name, code),
            parse: |keys| Ok(Box::new(keys.to::<G>()?)),
        }
    }
}

pub(crate) fn rule_types() -> impl Iterator<Item = &'static RuleType> + Clone {
    let lists = [
        piece::TYPES,
        mesh::TYPES,
        surface::uv::TYPES,
        surface::bake::TYPES,
        plant::TYPES,
        land::TYPES,
    ];
    lists.into_iter().flatten()
}
