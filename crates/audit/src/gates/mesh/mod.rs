//! Gates that apply to any mesh.

mod backs;
mod conventions;
mod cracks;
mod finite;
mod flicker;
mod floating;
mod inward;
mod overlaps;
mod placement;
mod reverse;
mod shading;
mod skin;
mod texel;
mod winding;

pub(crate) use self::finite::FINITE;
use serde::Deserialize;

use super::RuleType;

pub(crate) const TYPES: &[RuleType] = &[
    RuleType::of::<overlaps::ZFight>("z-fight", 32),
    RuleType::of::<overlaps::SelfIntersection>("self-intersection", 33),
    RuleType::of::<winding::Winding>("winding", 34),
    RuleType::of::<cracks::Cracks>("cracks", 35),
    RuleType::of::<floating::Floating>("floating", 36),
    RuleType::of::<texel::TexelDensity>("texel-density", 37),
    RuleType::of::<finite::Finite>("finite", 38),
    RuleType::of::<conventions::Conventions>("conventions", 39),
    RuleType::of::<shading::MissingUvs>("missing-uvs", 81),
    RuleType::of::<shading::MissingMaterial>("missing-material", 81),
    RuleType::of::<shading::ZeroNormals>("zero-normals", 81),
    RuleType::of::<shading::NormalMap>("normal-map", 81),
    RuleType::of::<backs::InsideOut>("inside-out", 82),
    RuleType::of::<backs::Holes>("holes", 82),
    RuleType::of::<skin::SkinWeights>("skin-weights", 83),
    RuleType::of::<placement::Scale>("scale", 84),
    RuleType::of::<placement::Pivot>("pivot", 84),
];

/// A length, an area or a ratio in a rule file: finite, and not negative.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Amount(pub f64);

impl TryFrom<f64> for Amount {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if value.is_finite() && value >= 0.0 {
            Ok(Self(value))
        } else {
            Err(format!(
                "{value} makes no sense here; give a number from 0 up"
            ))
        }
    }
}

/// The default of a key that switches a check off.
fn on() -> bool {
    true
}
