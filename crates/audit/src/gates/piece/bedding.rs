//! Rules on layers: level, recessed, and not squared like masonry.

use std::collections::BTreeMap;

use seastack_mesh::area_vector;
use seastack_mesh::cut_face;
use seastack_mesh::glam::DVec3;
use serde::Deserialize;

use super::features::{End, others, weighted_median};
use crate::{Gate, GateError, Limit, Measurement, Selector, Shell, Subject};

/// About how many points round a part its recess is probed at.
const RECESS_PROBES: usize = 64;
/// How far into a neighbour its face is probed, as a share of its thickness: past its bevel.
const PROBE_DEPTH: f64 = 0.3;
/// The sine of 20°: a face that leans more from upright is no wall.
const WALL_LEAN: f64 = 0.342;
/// Bins for the bearings of walls over a quarter turn: a quarter of a degree each.
const BEARINGS: usize = 360;

/// Groups `shells` by the value of `tag`; those without it make one group.
fn grouped<'a>(
    subject: &'a Subject,
    shells: &[&'a Shell],
    tag: Option<&str>,
) -> Vec<Vec<&'a Shell>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &shell in shells {
        let value = tag.and_then(|tag| subject.part_of(shell).tags.get(tag));
        groups.entry(value).or_default().push(shell);
    }
    groups.into_values().collect()
}

/// Holds when the top of each part is level, and tops that belong together are equally high.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Level {
    parts: Selector,
    max_degrees: f64,
    /// Metres between the highest and the lowest top of a group.
    max_step: Option<f64>,
    /// The tag whose value makes a group. Without it, all the parts are one.
    group_by: Option<String>,
}

impl Gate for Level {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let shells = subject.select(&self.parts)?;
        let mut tilt =
            Measurement::new("tilt of the top, degrees", Limit::at_most(self.max_degrees));
        let limit = Limit::at_most(self.max_step.unwrap_or(f64::INFINITY));
        let mut step = Measurement::new("step between tops", limit);
        for group in grouped(subject, &shells, self.group_by.as_deref()) {
            let tops: Vec<_> = group.iter().map(|shell| End::of(shell, DVec3::Z)).collect();
            let lowest = tops.iter().map(|top| top.centre.z).fold(f64::MAX, f64::min);
            for (shell, top) in group.iter().zip(tops) {
                let degrees =
                    libm::atan2(top.normal.truncate().length(), top.normal.z).to_degrees();
                // A part that is tilted too far to have a flat top is not level either.
                let degrees = if top.vertices.len() < 3 {
                    f64::NAN
                } else {
                    degrees
                };
                tilt.record(shell.name(), top.centre, degrees);
                step.record(shell.name(), top.centre, top.centre.z - lowest);
            }
        }
        Ok([Some(tilt), self.max_step.and(Some(step))]
            .into_iter()
            .flatten()
            .collect())
    }
}

/// Holds when the wall of each part stands back from the parts above and below it.
///
/// The recess is measured from the line between the two neighbours' faces, so a wall that leans
/// as a whole has none. Heights follow each part's own ends, so a tilt changes nothing either.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Recessed {
    parts: Selector,
    behind: Selector,
    /// Metres, for the median round the part.
    depth: Limit,
}

/// A shell between its bottom and its top.
struct Layer<'a> {
    shell: &'a Shell,
    ends: [End; 2],
}

impl<'a> Layer<'a> {
    fn of(shell: &'a Shell) -> Self {
        let ends = [DVec3::NEG_Z, DVec3::Z].map(|direction| End::of(shell, direction));
        Self { shell, ends }
    }

    /// The point over or under `point` that is the share `up` of the way through the layer.
    fn level_with(&self, point: DVec3, up: f64) -> DVec3 {
        let [low, high] = [0, 1].map(|end| self.ends[end].height_at(point));
        point.with_z(low + (high - low) * up)
    }

    /// Points round the middle of the wall, each with the level direction out of it.
    fn waist(&self) -> Vec<(DVec3, DVec3)> {
        let on_waist = |face| {
            let [a, b] = cut_face(face, |point| point.z - self.level_with(point, 0.5).z)?;
            Some((
                a.midpoint(b),
                area_vector(face).with_z(0.0).try_normalize()?,
            ))
        };
        let all: Vec<_> = self.shell.mesh().faces().filter_map(on_waist).collect();
        let stride = (all.len() / RECESS_PROBES).max(1);
        all.into_iter().step_by(stride).collect()
    }

    /// How far the layer's face stands out from `point`, the share `up` of the way through it.
    fn overhang(&self, point: DVec3, outward: DVec3, up: f64) -> Option<f64> {
        let (surface, start) = (self.shell.surface(), self.level_with(point, up));
        let sign = if surface.contains(start) { 1.0 } else { -1.0 };
        Some(sign * surface.ray(start, outward * sign, f64::INFINITY)?.distance)
    }
}

impl Gate for Recessed {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let proud = subject.select(&self.behind)?;
        let layers: Vec<_> = proud.iter().map(|shell| Layer::of(shell)).collect();
        let mut measurement = Measurement::new("median recess", self.depth);
        for shell in subject.select(&self.parts)? {
            let layer = Layer::of(shell);
            let candidates = others(&proud, shell);
            let neighbours = [(0, 1.0 - PROBE_DEPTH), (1, PROBE_DEPTH)].map(|(end, up)| {
                let found = neighbour(&candidates, &layer, end)?;
                Some((
                    layers
                        .iter()
                        .find(|layer| std::ptr::eq(layer.shell, found))?,
                    up,
                ))
            });
            let recess = |(point, outward)| {
                let faces = neighbours.iter().flatten();
                let faces = faces.filter_map(|(layer, up)| layer.overhang(point, outward, *up));
                let (sum, count) =
                    faces.fold((0.0, 0.0), |(sum, count), face| (sum + face, count + 1.0));
                (count > 0.0).then_some((sum / count, 1.0))
            };
            let median = weighted_median(layer.waist().into_iter().filter_map(recess));
            measurement.record(shell.name(), shell.bounds().centre(), median);
        }
        Ok(vec![measurement])
    }
}

/// The first of `candidates` on the line from the middle of `layer` out through one of its ends,
/// no farther past that end than the layer is thick.
fn neighbour<'a>(candidates: &[&'a Shell], layer: &Layer, end: usize) -> Option<&'a Shell> {
    let start = layer.level_with(layer.ends[end].centre, 0.5);
    let offset = layer.ends[end].centre - start;
    let (direction, reach) = (offset.try_normalize()?, 3.0 * offset.length());
    let line = seastack_mesh::Bounds::of([start, start + direction * reach]);
    let near = candidates
        .iter()
        .filter(|shell| shell.bounds().meets(&line));
    let hits =
        near.filter_map(|&shell| Some((shell, shell.surface().ray(start, direction, reach)?)));
    hits.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance))
        .map(|hit| hit.0)
}

/// Holds when little of the wall area faces along one pair of square axes.
///
/// Each group is judged by the axes that fit it best, so turning a block does not hide it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NotAxisAligned {
    parts: Selector,
    /// The tag whose value makes a group. Without it, all the parts are one.
    group_by: Option<String>,
    within_degrees: f64,
    max_share: f64,
}

impl Gate for NotAxisAligned {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let shells = subject.select(&self.parts)?;
        let window = (2.0 * self.within_degrees / 90.0 * BEARINGS as f64).round() as usize;
        let (mut aligned, mut total) = (0.0, 0.0);
        for group in grouped(subject, &shells, self.group_by.as_deref()) {
            let areas = wall_area_by_bearing(&group);
            let from = |first| {
                areas
                    .iter()
                    .cycle()
                    .skip(first)
                    .take(window.min(BEARINGS))
                    .sum()
            };
            aligned += (0..BEARINGS).map(from).fold(0.0, f64::max);
            total += areas.iter().sum::<f64>();
        }
        let share = Measurement::new(
            "share of wall along the axes",
            Limit::at_most(self.max_share),
        );
        let at = shells[0].bounds().centre();
        Ok(vec![share.with(
            &self.parts.to_string(),
            at,
            aligned / total,
        )])
    }
}

fn wall_area_by_bearing(shells: &[&Shell]) -> [f64; BEARINGS] {
    let mut areas = [0.0; BEARINGS];
    for normal in shells
        .iter()
        .flat_map(|shell| shell.mesh().faces())
        .map(area_vector)
    {
        let area = normal.length();
        if normal.z.abs() < WALL_LEAN * area {
            let quarters = libm::atan2(normal.y, normal.x) / std::f64::consts::FRAC_PI_2 + 4.0;
            areas[(quarters * BEARINGS as f64) as usize % BEARINGS] += area;
        }
    }
    areas
}
