//! Faces that flicker, and faces that cross.

use std::collections::BTreeMap;

use rayon::prelude::*;
use seastack_mesh::area_vector;
use seastack_mesh::glam::DVec3;
use seastack_mesh::overlap::{Found, Overlaps, Pair, Scope};
use serde::Deserialize;

use super::Amount;
use super::flicker::{Flicker, Showing, shared_patch};
use super::reverse::back_to_front;
use crate::extent::tolerance_at;
use crate::look::Facet;
use crate::measurement::Figure;
use crate::shell::overlaps_by_layer;
use crate::sight::{Exposure, Sight, area_of, point_at, spread_weights};
use crate::{Gate, GateError, Limit, Measurement, Remedy, Selector, Shell, Subject};

const OVERLAP: &str = "area of faces that overlap in one plane";

/// Overlaps add up to something that is seen within a cube that is this many specks wide.
const SPOT_SPECKS: f64 = 8.0;

/// Metres: a depth buffer parts faces that are farther apart, however large the level round them.
const CLEAR_GAP: f64 = 0.001;

/// Faces that stand a gap apart fight only from so far off that the depth buffer loses the gap.
/// With 24 bits, a near plane at 0.1 m and a pixel of a milliradian, they are more than a speck
/// from there if their overlap has so many square metres for each metre of gap.
const AREA_FOR_GAP: f64 = 27.0;

/// A back that shows on under this share of an overlap is the foot of something, seen through a gap.
const BACK_SHARE: f64 = 0.25;

/// Crossing faces whose backs are looked for, from the largest.
const MAX_CROSSINGS: usize = 256;

/// Points of a crossing face at which its back is looked for.
const BACK_SAMPLES: usize = 32;

/// Holds when no two faces overlap in one plane and face the same way.
///
/// Faces that face each other are in contact, and are both drawn only if one has two sides.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ZFight {
    parts: Option<Selector>,
    /// Metres: faces nearer than this lie in one plane, and a narrower overlap is none.
    tolerance: Option<Amount>,
    /// Square metres of overlap that are allowed, summed over all pairs.
    #[serde(default)]
    max_area: Amount,
    /// Whether an overlap counts only where it is exposed, and its faces look different.
    #[serde(default)]
    visible: bool,
    /// Whether to warn where the back of a two-sided sheet is seen to fight with another face.
    #[serde(default)]
    two_sided: bool,
}

impl Gate for ZFight {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        if self.visible {
            subject.drawn_shells(self.parts.as_ref())?;
        }
        let wanted = (&self.parts, self.tolerance, Scope::WithinShells);
        search(subject, wanted, |shells, overlaps| {
            let found = &overlaps.coplanar;
            let mut measurements = match self.visible {
                true => self.by_sight(subject, shells, &found.pairs),
                false => vec![self.all(subject, shells, &found.pairs)],
            };
            if self.two_sided {
                measurements.extend(self.of_backs(subject, shells));
            }
            with_shortfall(measurements, found)
        })
    }
}

impl ZFight {
    fn all(&self, subject: &Subject, shells: &[&Shell], pairs: &[Pair]) -> Measurement {
        let mut faults = Measurement::faults(OVERLAP).mendable();
        for pair in pairs {
            faults.measured_fault(&names(subject, shells, pair), pair.at, pair.area);
            for (shell, face) in pair.faces {
                faults.mark(shells[shell as usize].mesh().corners(face as usize));
            }
        }
        let area = pairs.iter().fold(0.0, |sum, pair| sum + pair.area);
        faults.totalled(Limit::at_most(self.max_area.0), area)
    }

    /// Those of `pairs` that are drawn, and too near each other for a depth buffer.
    fn flush<'a>(&self, shells: &[&Shell], pairs: &'a [Pair]) -> Vec<&'a Pair> {
        let drawn = (pairs.iter()).filter(|pair| shells[pair.faces[0].0 as usize].layer.is_drawn());
        if self.tolerance.is_some() {
            return drawn.collect();
        }
        let near = drawn.map(|pair| (pair, Gap::of(shells, pair)));
        let near = near.filter(|(_, gap)| gap.middle <= CLEAR_GAP.max(gap.tolerance));
        let near = Vec::from_iter(near);
        // A decal may be cut into many small faces, so all that two shells share counts together.
        let both = |pair: &Pair| pair.faces.map(|(shell, _)| shell);
        let mut shared = BTreeMap::<_, f64>::new();
        for (pair, _) in &near {
            *shared.entry(both(pair)).or_default() += pair.area;
        }
        let fights = |(pair, gap): &(&Pair, Gap)| {
            gap.widest <= gap.tolerance.max(shared[&both(pair)] / AREA_FOR_GAP)
        };
        near.into_iter().filter(fights).map(|it| it.0).collect()
    }

    /// Adds to `faults` the overlaps that have this `showing`, and are more than specks.
    fn showing(
        &self,
        (subject, shells): (&Subject, &[&Shell]),
        (pairs, flickers): (&[&Pair], &[Flicker]),
        showing: Showing,
        mut faults: Measurement,
    ) -> Measurement {
        let (mut area, speck) = (0.0, subject.speck_area());
        let all = pairs.iter().zip(flickers);
        let all = all.filter(|(_, flicker)| flicker.showing == showing);
        let cell = |at: DVec3| {
            (at / (SPOT_SPECKS * speck.sqrt()))
                .floor()
                .to_array()
                .map(|place| place as i64)
        };
        let mut spots = BTreeMap::<_, f64>::new();
        for (_, flicker) in all.clone() {
            *spots.entry(cell(flicker.at)).or_default() += flicker.area;
        }
        for (pair, flicker) in all.filter(|(_, flicker)| spots[&cell(flicker.at)] > speck) {
            faults.measured_fault(&names(subject, shells, pair), flicker.at, flicker.area);
            faults.patches.extend(&flicker.patch);
            area += flicker.area;
        }
        faults.totalled(Limit::at_most(self.max_area.0), area)
    }

    fn of_backs(&self, subject: &Subject, shells: &[&Shell]) -> Option<Measurement> {
        let tolerance = (self.tolerance).map_or_else(|| subject.tolerance(), |given| given.0);
        let (pairs, is_partial) = back_to_front(subject, shells, tolerance);
        let pairs = self.flush(shells, &pairs);
        let mut flickers = Flicker::of_all(subject, shells, &pairs);
        for (pair, flicker) in pairs.iter().zip(&mut flickers) {
            if flicker.area < BACK_SHARE * pair.area {
                flicker.showing = Showing::Not;
            }
        }
        let seen = (&pairs[..], &flickers[..]);
        let faults = Measurement::faults("area that overlaps the back of a two-sided face");
        let faults = self.showing((subject, shells), seen, Showing::Plainly, faults);
        let why = "too many two-sided faces lie on each other to compare them all";
        let shortfall = is_partial.then(|| Measurement::impossible(why));
        let mut found = faults.if_found().or(shortfall)?;
        found.is_warning = true;
        Some(found)
    }

    fn by_sight(&self, subject: &Subject, shells: &[&Shell], pairs: &[Pair]) -> Vec<Measurement> {
        let pairs = self.flush(shells, pairs);
        let flickers = Flicker::of_all(subject, shells, &pairs);
        let mut unseen: f64 = pairs.iter().map(|pair| pair.area).sum();
        let mut measure = |showing, what: &str| {
            let faults = Measurement::faults(what).mendable();
            let faults = self.showing((subject, shells), (&pairs, &flickers), showing, faults);
            unseen -= faults.worst.unwrap_or_default();
            faults
        };
        let mut plain = measure(Showing::Plainly, OVERLAP);
        let mut faint = measure(
            Showing::Faintly,
            "area of overlaps that show only from below, or in their shading",
        );
        faint.is_warning = true;
        if !pairs.is_empty() && unseen > subject.tolerance() * subject.tolerance() {
            let area = Figure(unseen);
            plain.note = Some(format!(
                "an area of {area} overlaps unseen: it is buried or tiny, or both faces look the same"
            ));
        }
        vec![plain, faint]
    }
}

/// Metres between two faces, which may be within the tolerance only because the model is large.
struct Gap {
    /// In the middle of their overlap, and at its worst corner. Faces that cross have none between.
    middle: f64,
    widest: f64,
    /// That of the smaller of their shells, if it stood alone.
    tolerance: f64,
}

impl Gap {
    fn of(shells: &[&Shell], pair: &Pair) -> Self {
        let sides = pair.faces.map(|(shell, _)| shells[shell as usize]);
        let faces = [0, 1].map(|side| sides[side].mesh().corners(pair.faces[side].1 as usize));
        let at = |point: DVec3| {
            let height =
                |face: [DVec3; 3]| area_vector(face).normalize().dot(point - face[0]).abs();
            height(faces[0]) + height(faces[1])
        };
        let corners = shared_patch(faces[0], faces[1]).into_iter().flatten();
        let [ours, theirs] = sides.map(|shell| shell.bounds().size().length());
        let reaches = faces.as_flattened().iter().map(|at| at.abs().max_element());
        Self {
            middle: at(pair.at),
            widest: corners.map(at).fold(0.0, f64::max),
            tolerance: tolerance_at(ours.min(theirs), reaches.fold(0.0, f64::max)),
        }
    }
}

/// The names of the parts that `pair` is on.
fn names(subject: &Subject, shells: &[&Shell], pair: &Pair) -> String {
    let name = |(shell, face): (u32, u32)| subject.name_at(shells[shell as usize], face as usize);
    match pair.faces.map(name) {
        [first, second] if first == second => first.into(),
        [first, second] => format!("{first} and {second}"),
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
    /// Whether a face counts only if it comes out with its back in view, which leaves a hole.
    #[serde(default)]
    visible: bool,
}

impl Gate for SelfIntersection {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        if self.visible {
            subject.drawn_shells(self.parts.as_ref())?;
        }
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

            let found = faces.len();
            if self.visible {
                faces = showing_backs(subject, shells, faces);
            }
            let mut faults = Measurement::faults(what)
                .mended_by(Remedy::FixForPrint)
                .excusing(
                    found - faces.len(),
                    "further faces that cross, where no hole was seen",
                );
            for ((shell, face), at) in faces {
                let (shell, face) = (shells[shell as usize], face as usize);
                faults.fault(subject.name_at(shell, face), at);
                faults.mark(shell.mesh().corners(face));
            }
            with_shortfall(vec![faults], &overlaps.crossings)
        })
    }
}

/// A face, as its shell and its number there, and a point where it crosses another.
type Crossing = ((u32, u32), DVec3);

/// Those of `faces` that have their backs in view, if that is more than a speck in all.
fn showing_backs(subject: &Subject, shells: &[&Shell], faces: Vec<Crossing>) -> Vec<Crossing> {
    let facets = faces
        .into_iter()
        .filter_map(|crossing @ ((shell, face), _)| {
            let shell = shells[shell as usize];
            let facet = Facet::of_shell(subject, shell, face as usize);
            // An open shell shows backs whether or not it crosses itself.
            let is_solid = shell.topology().boundary_edges().is_empty();
            (is_solid && shell.layer.is_drawn() && !facet.material().double_sided)
                .then(|| (area_of(facet.corners()), crossing, facet, shell.layer))
        });
    let mut facets = Vec::from_iter(facets);
    facets.sort_by(|a, b| b.0.total_cmp(&a.0));
    facets.truncate(MAX_CROSSINGS);
    let shown = facets
        .into_par_iter()
        .filter_map(|(area, crossing, facet, layer)| {
            let is_seen = |&index: &usize| {
                let point = point_at(facet.corners(), spread_weights(index));
                Sight::new(subject, layer).exposure(point, -facet.normal()) == Exposure::Plain
            };
            let seen = (0..BACK_SAMPLES).filter(is_seen).count();
            (seen > 0).then_some((area * seen as f64 / BACK_SAMPLES as f64, crossing))
        });
    let (areas, faces): (Vec<f64>, Vec<_>) = shown.unzip();
    match areas.iter().sum::<f64>() > subject.speck_area() {
        true => faces,
        false => Vec::new(),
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
    Ok(judge(
        &shells,
        &overlaps_by_layer(&shells, tolerance, scope),
    ))
}

/// A search that gave up proves nothing about the rest, so it fails.
fn with_shortfall(measurements: Vec<Measurement>, found: &Found) -> Vec<Measurement> {
    let why = "too many faces lie on each other to compare them all";
    let shortfall = found.is_partial.then(|| Measurement::impossible(why));
    measurements.into_iter().chain(shortfall).collect()
}
