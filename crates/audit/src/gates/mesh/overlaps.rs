//! Faces that flicker, and faces that cross.

use seastack_mesh::overlap::{Found, Overlaps, Scope};
use serde::Deserialize;

use super::Amount;
use crate::{Gate, GateError, Limit, Measurement, Selector, Shell, Subject};

/// Holds when no two faces overlap in one plane and face the same way.
///
/// Faces that face each other are in contact, and are never both drawn.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ZFight {
    parts: Option<Selector>,
    /// Metres: faces nearer than this lie in one plane, and a narrower overlap is none.
    tolerance: Option<Amount>,
    /// Square metres of overlap that are allowed, summed over all pairs.
    #[serde(default)]
    max_area: Amount,
}

impl Gate for ZFight {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let wanted = (&self.parts, self.tolerance, Scope::WithinShells);
        search(subject, wanted, |shells, overlaps| {
            let mut faults = Measurement::faults("area of faces that overlap in one plane");
            let mut area = 0.0;
            for pair in &overlaps.coplanar.pairs {
                let faces = pair
                    .faces
                    .map(|(shell, face)| (shells[shell as usize], face as usize));
                let [first, second] = faces.map(|(shell, face)| subject.name_at(shell, face));
                if first == second {
                    faults.measured_fault(first, pair.at, pair.area);
                } else {
                    faults.measured_fault(&format!("{first} and {second}"), pair.at, pair.area);
                }
                for (shell, face) in faces {
                    faults.mark(shell.mesh().corners(face));
                }
                area += pair.area;
            }
            let total = faults.totalled(Limit::at_most(self.max_area.0), area);
            with_shortfall(total, &overlaps.coplanar)
        })
    }
}

/// Holds when no two faces of one shell pass through each other.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SelfIntersection {
    parts: Option<Selector>,
    /// Metres: faces that a shorter move would part only touch.
    tolerance: Option<Amount>,
    /// Whether faces of two shells must not cross either.
    #[serde(default)]
    between_shells: bool,
}

impl Gate for SelfIntersection {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let (scope, what) = if self.between_shells {
            (Scope::BetweenShellsToo, "faces that cross another face")
        } else {
            (Scope::WithinShells, "faces that cross their own shell")
        };
        let wanted = (&self.parts, self.tolerance, scope);
        search(subject, wanted, |shells, overlaps| {
            let pairs = overlaps.crossings.pairs.iter();
            let mut faces: Vec<_> = pairs.flat_map(|p| p.faces.map(|f| (f, p.at))).collect();
            faces.sort_by_key(|&(face, _)| face);
            faces.dedup_by_key(|&mut (face, _)| face);

            let mut faults = Measurement::faults(what);
            for ((shell, face), at) in faces {
                let (shell, face) = (shells[shell as usize], face as usize);
                faults.fault(subject.name_at(shell, face), at);
                faults.mark(shell.mesh().corners(face));
            }
            with_shortfall(faults, &overlaps.crossings)
        })
    }
}

/// Hands `judge` the overlaps among `parts`. Both gates share one search of the whole model.
fn search<T>(
    subject: &Subject,
    (parts, tolerance, scope): (&Option<Selector>, Option<Amount>, Scope),
    judge: impl FnOnce(&[&Shell], &Overlaps) -> T,
) -> Result<T, GateError> {
    let shells = subject.select_or_all(parts.as_ref())?;
    if parts.is_none() && tolerance.is_none() && scope == Scope::WithinShells {
        return Ok(judge(&shells, subject.overlaps()));
    }
    let tolerance = tolerance.map_or_else(|| subject.tolerance(), |given| given.0);
    let meshes = Vec::from_iter(shells.iter().map(|shell| shell.mesh()));
    Ok(judge(&shells, &Overlaps::find(&meshes, tolerance, scope)))
}

/// A search that gave up proves nothing about the rest, so it fails.
fn with_shortfall(measurement: Measurement, found: &Found) -> Vec<Measurement> {
    let why = "too many faces lie on each other to compare them all";
    let shortfall = found.is_partial.then(|| Measurement::impossible(why));
    std::iter::once(measurement).chain(shortfall).collect()
}
