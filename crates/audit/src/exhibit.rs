//! Pointing faults out: where to look from, rings round those that are small, and close-ups.

use std::f64::consts::TAU;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Material, Mesh, Model, Part, Surface, Up};

use crate::cutaway::cut_away;
use crate::paint::materials;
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

/// A view shows a fault if this share of its area is in sight...
const SHOWN_SHARE: f64 = 0.15;
/// ...and the side of a square with that area is this share of the view: some 8 pixels.
const LEGIBLE_SHARE: f64 = 0.012;

/// A close-up reaches this many diagonals of its fault to each side, or at most so many sides of
/// a square with its area.
const CLOSEUP_DIAGONALS: f64 = 4.0;
const CLOSEUP_SIDES: f64 = 12.0;
/// It reaches at least so many tolerances.
const CLOSEUP_TOLERANCES: f64 = 50.0;

/// Where a close-up is cut open, as shares of the way from its fault to what covers that.
const CUT_DEPTHS: [f64; 2] = [0.4, 0.02];

/// With the whole model, they fill a sheet of four by three.
const MAX_CLOSEUPS: usize = 11;

/// Separate faults that are tried for a close-up.
const MAX_SITES: usize = 64;

type Face = [DVec3; 3];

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
    tolerance: f64,
    /// The material of the faults.
    paint: Material,
}

impl Exhibit {
    /// Shows what `report` found in `subject`.
    pub fn new(report: &Report, subject: &Subject) -> Self {
        let model = report.painted(subject).with_up(Up::Z);
        let [_, warning, error] = materials();
        let paint = if report.ok { warning } else { error };
        let faults = painted_with(&model, &paint);
        let surface = surface_of(&model);
        let [azimuth, elevation] = best_view(&surface, &samples(&faults), subject.tolerance());
        Self {
            spots: spots(&faults, subject.size()),
            size: subject.size(),
            tolerance: subject.tolerance(),
            model: model.with_up(subject.given_up),
            azimuth,
            elevation,
            paint,
        }
    }

    /// A piece of the model round each fault that this view hides, or shows too small. What
    /// covers the fault, such as a roof, is cut away. There are at most eleven, from the largest.
    pub fn closeups(&self) -> Vec<Self> {
        let model = self.model.clone().with_up(Up::Z);
        let mut sites = sites(&painted_with(&model, &self.paint));
        let mut closeups: Vec<Self> = Vec::new();
        while !sites.is_empty() && closeups.len() < MAX_CLOSEUPS {
            let last = closeups.last().unwrap_or(self);
            let surface = surface_of(&last.model.clone().with_up(Up::Z));
            sites.retain(|site| !last.shows(&surface, site));
            closeups.extend(sites.pop().map(|site| self.closeup(&model, &site)));
        }
        closeups
    }

    /// Whether `site` can be made out in this view of `surface`.
    fn shows(&self, surface: &Surface, site: &[Face]) -> bool {
        let area: f64 = site.iter().copied().map(area_of).sum();
        let centre = Bounds::of(site.concat()).centre();
        let view = [self.azimuth, self.elevation];
        area.sqrt() >= LEGIBLE_SHARE * self.size
            && surface.bounds().grown(self.tolerance).contains(centre)
            && seen_share(surface, &samples(site), view, self.tolerance) >= SHOWN_SHARE
    }

    /// The view of `site` in `model`, which is Z-up.
    fn closeup(&self, model: &Model, site: &[Face]) -> Self {
        let points = samples(site);
        let (centre, front) = points[points.len() / 2];
        let area: f64 = site.iter().copied().map(area_of).sum();
        let diagonal = Bounds::of(site.concat()).size().length();
        let reach = (CLOSEUP_DIAGONALS * diagonal).min(CLOSEUP_SIDES * area.sqrt());
        let reach = reach.max(CLOSEUP_TOLERANCES * self.tolerance);
        let walls = [DVec3::AXES, DVec3::AXES.map(|axis| -axis)].concat();
        let piece = cut_away(model, centre, (&walls, reach), |_| false);

        let is_near = |(at, _): &(DVec3, DVec3)| (*at - centre).abs().max_element() <= reach;
        let points = Vec::from_iter(points.iter().copied().filter(is_near));
        let viewed = |model: Model, surface: &Surface| {
            let view = best_view(surface, &points, self.tolerance);
            let share = seen_share(surface, &points, view, self.tolerance);
            (share, view, model)
        };
        let whole = surface_of(&piece);
        let mut best = viewed(piece.clone(), &whole);
        let cuts = [front, -front].map(|side| CUT_DEPTHS.map(|depth| (side, depth)));
        for &(side, depth) in cuts.as_flattened() {
            if best.0 >= 2.0 * SHOWN_SHARE {
                break;
            }
            let cover = whole.ray(centre + side * self.tolerance, side, reach);
            let height = depth * cover.map_or(reach, |hit| hit.distance);
            let is_fault = |part: &Part| piece.material_of(part) == Some(&self.paint);
            let open = cut_away(&piece, centre, (&[side], height), is_fault);
            let surface = surface_of(&open);
            let tried = viewed(open, &surface);
            if tried.0 > best.0 {
                best = tried;
            }
        }
        let (_, [azimuth, elevation], model) = best;
        let size = model.bounds().size().length();
        Self {
            spots: spots(&painted_with(&model, &self.paint), size),
            model: model.with_up(self.model.up),
            azimuth,
            elevation,
            size,
            tolerance: self.tolerance,
            paint: self.paint.clone(),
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
            let mut glowing = self.paint.clone();
            let [red, green, blue, _] = glowing.base_color;
            (glowing.name, glowing.emissive) = ("ring".into(), [red, green, blue]);
            model.add(Part::new("ring", Mesh::soup(faces)), &glowing);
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

/// The faces of `model` that have this `paint`.
fn painted_with(model: &Model, paint: &Material) -> Vec<Face> {
    let is_painted = |part: &&Part| model.material_of(part) == Some(paint);
    let parts = model.parts.iter().filter(is_painted);
    parts.flat_map(|part| part.mesh.faces()).collect()
}

fn surface_of(model: &Model) -> Surface {
    Surface::new(model.parts.iter().flat_map(|part| part.mesh.faces()))
}

/// The groups of `faults` that lie no farther apart than they are large, from the smallest.
fn sites(faults: &[Face]) -> Vec<Vec<Face>> {
    let mut sites: Vec<(Bounds, Vec<Face>)> = Vec::new();
    for &face in faults.iter().filter(|&&face| area_of(face).is_normal()) {
        let (mut own, mut faces) = (Bounds::of(face), vec![face]);
        sites.retain_mut(|(bounds, others)| {
            let gap = own
                .size()
                .length_squared()
                .min(bounds.size().length_squared());
            let is_apart = own.distance_squared(bounds) > gap;
            if !is_apart {
                own = own.union(*bounds);
                if others.len() > faces.len() {
                    std::mem::swap(others, &mut faces);
                }
                faces.append(others);
            }
            is_apart
        });
        if sites.len() < MAX_SITES {
            sites.push((own, faces));
        }
    }
    sites.sort_by(|a, b| a.0.size().length().total_cmp(&b.0.size().length()));
    sites.into_iter().map(|(_, faces)| faces).collect()
}

/// Points spread over `faces`, each with its normal.
fn samples(faces: &[Face]) -> Vec<(DVec3, DVec3)> {
    let drawn = by_area(faces.iter().copied().map(area_of), VIEW_SAMPLES);
    let points = drawn.into_iter().enumerate().map(|(index, face)| {
        let corners @ [a, b, c] = faces[face];
        let normal = (b - a).cross(c - a).normalize_or_zero();
        (point_at(corners, spread_weights(index)), normal)
    });
    points.collect()
}

/// The share of `points` that is seen from an azimuth and an elevation, each as far as it faces that way.
fn seen_share(
    surface: &Surface,
    points: &[(DVec3, DVec3)],
    [azimuth, elevation]: [f64; 2],
    tolerance: f64,
) -> f64 {
    let towards = direction(azimuth.to_radians(), libm::sin(elevation.to_radians()));
    let shares = points.iter().map(|&(point, normal)| {
        let cover = surface.ray(point + towards * tolerance, towards, f64::INFINITY);
        cover.map_or(normal.dot(towards).abs(), |_| 0.0)
    });
    shares.sum::<f64>() / points.len().max(1) as f64
}

/// The azimuth and the elevation from which most of `points` are seen.
fn best_view(surface: &Surface, points: &[(DVec3, DVec3)], tolerance: f64) -> [f64; 2] {
    let mut best = ([AZIMUTHS[0], ELEVATIONS[0]], 0.0);
    for elevation in ELEVATIONS {
        for view in AZIMUTHS.map(|azimuth| [azimuth, elevation]) {
            let share = seen_share(surface, points, view, tolerance);
            if share > best.1 * BETTER_VIEW {
                best = (view, share);
            }
        }
    }
    best.0
}
