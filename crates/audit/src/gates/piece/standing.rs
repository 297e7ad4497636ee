//! Rules on how things stand on the ground and beside each other.

use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_mesh::{Bounds, Bvh, convex_outline, cut_face};
use serde::Deserialize;

use super::features::surface_of;
use super::joints::overlap;
use super::plan::{area, depth_in_convex, sector};
use crate::{Gate, GateError, Limit, Measurement, Selector, Shell, Subject};

/// Heights at which a foot is cut in search of its narrowest section.
const FOOT_SECTIONS: u32 = 12;

/// Holds when each part is sunk into the ground on every side.
///
/// The deepest point alone proves nothing: on a slope there may be daylight under the rest.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SunkIn {
    parts: Selector,
    ground: Selector,
    /// Metres that each of the 8 sectors must reach below the ground; negative allows a gap.
    min_depth: f64,
}

impl Gate for SunkIn {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let ground = surface_of(&subject.select(&self.ground)?);
        let limit = Limit::at_least(self.min_depth);
        let mut measurement = Measurement::new("depth in the ground on each side", limit);
        for shell in subject.select(&self.parts)? {
            let bounds = shell.bounds();
            // Start just over the part, so that a roof or an upper floor is not its ground.
            let sky = bounds.max.z + bounds.size().max_element();
            let mut deepest: [Option<(DVec3, f64)>; 8] = [None; 8];
            for &point in &shell.mesh().positions {
                let floor = ground.ray(point.with_z(sky), DVec3::NEG_Z, f64::INFINITY);
                let depth = floor.map_or(f64::NEG_INFINITY, |hit| hit.position.z - point.z);
                let known = &mut deepest[sector((point - bounds.centre()).xy())];
                if known.is_none_or(|known| depth > known.1) {
                    *known = Some((point, depth));
                }
            }
            for (point, depth) in deepest.into_iter().flatten() {
                measurement.record(shell.name(), point, depth);
            }
        }
        Ok(vec![measurement])
    }
}

/// Holds when the parts' centre of mass lies well inside the narrowest section of their feet.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BalancedOn {
    parts: Selector,
    feet: Selector,
    /// Metres from the centre of mass to the edge of the section's convex hull.
    min_margin: f64,
}

impl Gate for BalancedOn {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let (mut volume, mut moment) = (0.0, DVec3::ZERO);
        for mesh in subject.select(&self.parts)?.into_iter().map(Shell::mesh) {
            if let Some(centre) = mesh.centre_of_mass() {
                volume += mesh.volume();
                moment += centre * mesh.volume();
            }
        }
        if volume <= 0.0 {
            return Err(GateError::Unmeasurable(
                "the parts enclose no volume".into(),
            ));
        }
        let centre = moment / volume;
        let feet = subject.select(&self.feet)?;
        let margin = depth_in_convex(&narrowest_section(&feet), centre.xy());
        let limit = Limit::at_least(self.min_margin);
        let measurement = Measurement::new("centre of mass inside the foot", limit);
        Ok(vec![measurement.with(feet[0].name(), centre, margin)])
    }
}

/// The smallest convex outline of `feet`, among the heights that all of them span.
fn narrowest_section(feet: &[&Shell]) -> Vec<DVec2> {
    let low = feet
        .iter()
        .map(|foot| foot.bounds().min.z)
        .fold(f64::MIN, f64::max);
    let high = feet
        .iter()
        .map(|foot| foot.bounds().max.z)
        .fold(f64::MAX, f64::min);
    let section = |step: u32| {
        let z = low + (high - low) * f64::from(step) / f64::from(FOOT_SECTIONS);
        let faces = feet.iter().flat_map(|foot| foot.mesh().faces());
        let cuts = faces.filter_map(|face| cut_face(face, |point| point.z - z));
        convex_outline(cuts.flatten().map(|point| point.xy()).collect())
    };
    let sections = (1..FOOT_SECTIONS).map(section);
    sections
        .min_by(|a, b| area(a).total_cmp(&area(b)))
        .unwrap_or_default()
}

/// Holds when no part passes through another, or lies within it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Apart {
    parts: Selector,
}

impl Gate for Apart {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let shells = subject.select(&self.parts)?;
        let boxes: Vec<Bounds> = shells.iter().map(|shell| shell.bounds()).collect();
        let tree = Bvh::new(&boxes);
        let mut faults = Measurement::faults("pairs that overlap");
        for (first, shell) in shells.iter().enumerate() {
            tree.near(&boxes[first], |second| {
                if first < second
                    && let Some(at) = overlap(shell, shells[second])
                {
                    faults.fault(
                        &format!("{} and {}", shell.name(), shells[second].name()),
                        at,
                    );
                }
            });
        }
        Ok(vec![faults])
    }
}
