//! Pointing faults out: where to look from, and rings round those that are small.

use std::f64::consts::TAU;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Material, Model, Part, Surface, Up};

use crate::paint::{materials, soup};
use crate::sight::{area_of, by_area, direction, point_at, spread_weights};
use crate::{Report, Subject};

/// Faults that spread over more than this share of the model's size need no ring.
const SPOT_SHARE: f64 = 0.3;

/// Nor do those that cover more than this share of the square on that size.
const PLAIN_SHARE: f64 = 0.01;

/// The least radius of a ring, and its width, as shares of the model's size.
const RING_RADIUS: f64 = 0.04;
const RING_WIDTH: f64 = 0.006;

const RING_SEGMENTS: u32 = 48;
const MAX_RINGS: usize = 12;

/// A ring for a picture hangs this share of the way from the eye, so that nothing hides it.
const RING_DEPTH: f64 = 0.25;

/// Points of the faults that each view is tried on.
const VIEW_SAMPLES: usize = 64;

/// Degrees. The first of each are the renderer's own, which win unless others show much more.
const AZIMUTHS: [f64; 8] = [25.0, -25.0, 70.0, -70.0, 115.0, -115.0, 160.0, -160.0];
const ELEVATIONS: [f64; 3] = [18.0, 55.0, -35.0];
const BETTER_VIEW: f64 = 1.5;

/// A [painted](Report::painted) model, and how to show its errors or, if it has none, its warnings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exhibit {
    /// The painted model, without rings.
    pub model: Model,
    /// Degrees round from the front, to the right, from where the faults are seen best.
    pub azimuth: f64,
    /// Degrees above the horizon, for the same view.
    pub elevation: f64,
    /// The Z-up boxes round small faults.
    spots: Vec<Bounds>,
    size: f64,
    ring: Material,
}

impl Exhibit {
    /// Shows what `report` found in `subject`.
    pub fn new(report: &Report, subject: &Subject) -> Self {
        let model = report.painted(subject).with_up(Up::Z);
        let [_, warning, error] = materials();
        let mut ring = if report.ok { warning } else { error };
        let is_faulty = |part: &&Part| model.material_of(part) == Some(&ring);
        let faulty = model.parts.iter().filter(is_faulty);
        let faults = Vec::from_iter(faulty.flat_map(|part| part.mesh.faces()));
        let [azimuth, elevation] = best_view(&model, &faults, subject.tolerance());
        ring.name = "ring".into();
        let [red, green, blue, _] = ring.base_color;
        ring.emissive = [red, green, blue];
        Self {
            spots: spots(&faults, subject.size()),
            size: subject.size(),
            model: model.with_up(subject.given_up),
            azimuth,
            elevation,
            ring,
        }
    }

    /// The model with a ring round each small fault, for a camera at `eye`. With no camera, each
    /// gets three hoops, to be seen from any side.
    pub fn ringed(&self, eye: Option<DVec3>) -> Model {
        let mut faces = Vec::new();
        for spot in &self.spots {
            let radius = spot.size().length() / 2.0 + RING_RADIUS * self.size;
            let radii = [radius, radius + RING_WIDTH * self.size];
            match eye.map(|eye| self.model.up.turn(Up::Z, eye)) {
                Some(eye) => faces.extend(ring(
                    eye.lerp(spot.centre(), RING_DEPTH),
                    (eye - spot.centre()).normalize_or(DVec3::Z),
                    radii.map(|radius| radius * RING_DEPTH),
                )),
                None => faces.extend(
                    DVec3::AXES
                        .map(|axis| ring(spot.centre(), axis, radii))
                        .concat(),
                ),
            }
        }
        let mut model = self.model.clone().with_up(Up::Z);
        if !faces.is_empty() {
            model.add(Part::new("ring", soup(faces)), &self.ring);
        }
        model.with_up(self.model.up)
    }
}

/// A flat ring between two radii.
fn ring(centre: DVec3, axis: DVec3, radii: [f64; 2]) -> Vec<[DVec3; 3]> {
    let (right, up) = axis.any_orthonormal_pair();
    let spoke = |step: u32| {
        let (sin, cos) = libm::sincos(TAU * f64::from(step) / f64::from(RING_SEGMENTS));
        radii.map(|radius| centre + (right * cos + up * sin) * radius)
    };
    let segments = (0..RING_SEGMENTS).map(|step| (spoke(step), spoke(step + 1)));
    segments
        .flat_map(|([a, b], [d, c])| [[a, b, c], [a, c, d]])
        .collect()
}

/// The first few clusters of `faults` that are too small to catch the eye.
fn spots(faults: &[[DVec3; 3]], size: f64) -> Vec<Bounds> {
    let is_small = |bounds: &Bounds| bounds.size().length() <= SPOT_SHARE * size;
    let mut clusters: Vec<(Bounds, f64)> = Vec::new();
    for &face in faults {
        // A sliver is long, and still hard to see.
        let middle = Bounds::of([point_at(face, spread_weights(0))]);
        let mut own = (
            Some(Bounds::of(face)).filter(is_small).unwrap_or(middle),
            area_of(face),
        );
        clusters.retain(|&(bounds, area)| {
            let is_apart = !bounds.grown(RING_RADIUS * size).meets(&own.0);
            if !is_apart {
                own = (own.0.union(bounds), own.1 + area);
            }
            is_apart
        });
        if clusters.len() < MAX_RINGS {
            clusters.push(own);
        }
    }
    clusters.retain(|(bounds, area)| is_small(bounds) && *area <= PLAIN_SHARE * size * size);
    clusters.into_iter().map(|(bounds, _)| bounds).collect()
}

/// The azimuth and the elevation from which most of `faults` is seen.
fn best_view(model: &Model, faults: &[[DVec3; 3]], tolerance: f64) -> [f64; 2] {
    let surface = Surface::new(model.parts.iter().flat_map(|part| part.mesh.faces()));
    let drawn = by_area(faults.iter().copied().map(area_of), VIEW_SAMPLES);
    let seen = |[azimuth, elevation]: [f64; 2]| {
        let towards = direction(azimuth.to_radians(), libm::sin(elevation.to_radians()));
        let shares = drawn.iter().enumerate().map(|(index, &face)| {
            let corners @ [a, b, c] = faults[face];
            let facing = (b - a).cross(c - a).normalize_or_zero().dot(towards).abs();
            let from = point_at(corners, spread_weights(index)) + towards * tolerance;
            (surface.ray(from, towards, f64::INFINITY)).map_or(facing, |_| 0.0)
        });
        shares.sum::<f64>()
    };
    let mut best = ([AZIMUTHS[0], ELEVATIONS[0]], 0.0);
    for elevation in ELEVATIONS {
        for view in AZIMUTHS.map(|azimuth| [azimuth, elevation]) {
            let share = seen(view);
            if share > best.1 * BETTER_VIEW {
                best = (view, share);
            }
        }
    }
    best.0
}
