//! Holding up what floats, with the shortest set of struts.

use std::cell::OnceCell;

use seastack_audit::{Model, Rules, Subject};
use seastack_mesh::glam::{DAffine3, DVec3, dvec3};
use seastack_mesh::{Bounds, Bvh, Mesh, Surface, UnionFind};

use crate::Change;
use crate::bulk::Bulk;
use crate::draft::{Draft, NO_VERTEX};

/// Half the side of a strut, as a share of the model's diagonal.
const RADIUS_SHARE: f64 = 4e-3;
/// The most that it is of the diagonal of the smaller body.
const BODY_SHARE: f64 = 0.1;
/// A gap under this share of the model's diagonal is contact. The gate `floating` allows more.
const CONTACT_SHARE: f64 = 5e-4;
/// The nearest bodies, to each of which a body may be joined.
const NEIGHBOURS: usize = 8;
/// Faces of a body from whose corners its distance to another is measured.
const PROBES: usize = 512;

/// Whether the gate `floating` finds anything in `mesh`.
pub(crate) fn has_floating(mesh: &Mesh, up: DVec3) -> bool {
    let (x, y) = up.any_orthonormal_pair();
    let mut mesh = mesh.clone();
    mesh.transform(DAffine3::from_cols(x, y, up, DVec3::ZERO).inverse());
    let rules = Rules::parse("version = 1\n[[rule]]\ntype = 'floating'");
    let report = rules.and_then(|rules| rules.audit(&Subject::new(Model::from(mesh))));
    report.is_ok_and(|report| !report.ok)
}

struct Body<'a> {
    faces: &'a [u32],
    bounds: Bounds,
    surface: OnceCell<Surface>,
}

/// The shortest way from a body to another, or to the ground.
struct Span {
    length: f64,
    /// The ground has the number after the last body.
    bodies: [usize; 2],
    ends: [DVec3; 2],
    /// The face at the first end.
    face: u32,
}

/// Adds struts, which enter the bodies of the solid `draft`, until each has a chain to the ground.
pub(crate) fn add_struts(draft: &mut Draft, up: DVec3) -> bool {
    let shells = draft.edges().shells();
    if shells.count < 2 || !has_floating(draft.mesh(), up) {
        return false;
    }
    let bodies = Vec::from_iter(shells.iter().filter_map(|faces| {
        let Bulk { volume, bounds, .. } = Bulk::of(draft, faces);
        let surface = OnceCell::new();
        (volume > 0.0).then_some(Body {
            faces,
            bounds,
            surface,
        })
    }));
    let mut spans = to_ground(draft, &bodies, up);
    spans.extend(
        neighbours(&bodies)
            .into_iter()
            .filter_map(|pair| between(draft, &bodies, pair)),
    );
    spans.sort_by(|a, b| a.length.total_cmp(&b.length));

    let (mut held, mut count, size) = (UnionFind::new(bodies.len() + 1), 0, draft.lengths.size);
    for span in spans {
        let [first, second] = span.bodies;
        if held.union(first as u32, second as u32) && span.length > CONTACT_SHARE * size {
            let joined = span.bodies.iter().filter_map(|&body| bodies.get(body));
            let radii = joined.map(|body| BODY_SHARE * body.bounds.size().length());
            let radius = radii.fold(RADIUS_SHARE * size, f64::min);
            add_strut(draft, &span, radius, second < bodies.len());
            count += 1;
        }
    }
    draft.changes.add(Change::Struts, count)
}

fn to_ground(draft: &Draft, bodies: &[Body], up: DVec3) -> Vec<Span> {
    let foot = |body: &Body| {
        let corners = |&face: &u32| draft.mesh().corners(face as usize).map(|at| (at, face));
        let corners = body.faces.iter().flat_map(corners);
        corners
            .min_by(|a, b| a.0.dot(up).total_cmp(&b.0.dot(up)))
            .unwrap_or_default()
    };
    let feet = Vec::from_iter(bodies.iter().map(foot));
    let ground = feet
        .iter()
        .map(|foot| foot.0.dot(up))
        .fold(f64::INFINITY, f64::min);
    let span = |(body, (foot, face)): (usize, (DVec3, u32))| {
        let length = foot.dot(up) - ground;
        Span {
            length,
            bodies: [body, bodies.len()],
            ends: [foot, foot - up * length],
            face,
        }
    };
    feet.into_iter().enumerate().map(span).collect()
}

/// Each body with those whose boxes are nearest to its own.
fn neighbours(bodies: &[Body]) -> Vec<[usize; 2]> {
    let tree = Bvh::new(&Vec::from_iter(bodies.iter().map(|body| body.bounds)));
    let mut pairs = Vec::new();
    for (index, body) in bodies.iter().enumerate() {
        let gap = |bounds: &Bounds| bounds.distance_squared(&body.bounds);
        let mut nearest = Vec::<(f64, usize)>::new();
        tree.search(f64::MAX, gap, |other| {
            if other != index {
                let gap = gap(&bodies[other].bounds);
                nearest.insert(
                    nearest.partition_point(|known| known.0 <= gap),
                    (gap, other),
                );
                nearest.truncate(NEIGHBOURS);
            }
            nearest.get(NEIGHBOURS - 1).map_or(f64::MAX, |last| last.0)
        });
        pairs.extend(
            nearest
                .iter()
                .map(|&(_, other)| [index.min(other), index.max(other)]),
        );
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

fn between(draft: &Draft, bodies: &[Body], [a, b]: [usize; 2]) -> Option<Span> {
    let mut best: Option<Span> = None;
    for pair @ [from, to] in [[a, b], [b, a]] {
        let (faces, other) = (bodies[from].faces, &bodies[to]);
        let surface = other.surface.get_or_init(|| draft.surface_of(other.faces));
        for &face in faces.iter().step_by(faces.len().div_ceil(PROBES)) {
            for start in draft.mesh().corners(face as usize) {
                let reach = best.as_ref().map_or(f64::INFINITY, |span| span.length);
                if let Some(hit) = surface.nearest(start, reach) {
                    best = Some(Span {
                        // What is loose in a cavity stays so.
                        length: if surface.contains(start) {
                            0.0
                        } else {
                            hit.distance
                        },
                        bodies: pair,
                        ends: [start, hit.position],
                        face,
                    });
                }
            }
        }
    }
    best
}

/// A square bar that reaches past its first end, and past its second if that `is_in_a_body`.
fn add_strut(draft: &mut Draft, span: &Span, radius: f64, is_in_a_body: bool) {
    let along = (span.ends[1] - span.ends[0]) / span.length;
    let (x, y) = along.any_orthonormal_pair();
    let length = span.length + if is_in_a_body { radius } else { 0.0 };
    let mut bar = Mesh::from(Bounds::of([
        DVec3::splat(-radius),
        dvec3(radius, radius, length),
    ]));
    bar.transform(DAffine3::from_cols(x, y, along, span.ends[0]));
    let points = Vec::from_iter(bar.positions.iter().map(|&at| draft.add_point(at)));
    let lineage = draft.lineage(span.face as usize).beside([NO_VERTEX; 3]);
    for corners in bar.triangles {
        draft.push(corners.map(|corner| points[corner as usize]), lineage);
    }
}
