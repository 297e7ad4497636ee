//! Convex hulls within a triangle budget.

use glam::DVec3;
use seastack_mesh::{Bounds, Mesh};

use crate::BakeError;

/// Share of the hull's diagonal. A point nearer than this would only add slivers.
const CLOSE_ENOUGH: f64 = 1e-5;
/// Share of the hull's diagonal by which rounding to 32 bits may move a point.
const MAX_ROUNDING: f64 = 1e-3;

/// A closed, convex, outward-facing mesh of at most `max_triangles` faces that fits `points`.
///
/// The hull grows from the inside, always taking the point that is farthest from it, so its
/// vertices are among the points and it never fills space that their exact hull leaves free.
/// With budget to spare it is that exact hull.
///
/// The points are rounded to 32 bits first and sides are decided exactly, so the hull is still
/// convex in a file. Only points too far from the origin for 32 bits are left as they are.
///
/// # Errors
///
/// If the budget is under 4, a point is not finite, or the points lie in one plane.
pub fn convex_hull(points: &[DVec3], max_triangles: usize) -> Result<Mesh, BakeError> {
    if max_triangles < 4 {
        return Err(BakeError::HullBudget {
            budget: max_triangles,
        });
    }
    if let Some(point) = points.iter().position(|point| !point.is_finite()) {
        return Err(BakeError::NotFinite { point });
    }
    let bounds = Bounds::of(points.iter().copied());
    let diagonal = bounds.size().length();
    let reach = bounds.min.abs().max(bounds.max.abs()).max_element();
    let mut points = points.to_vec();
    if reach * f64::from(f32::EPSILON) < diagonal * MAX_ROUNDING && reach < f64::from(f32::MAX) {
        points.iter_mut().for_each(|p| *p = p.as_vec3().as_dvec3());
    }

    let tolerance = diagonal * CLOSE_ENOUGH;
    let mut faces = tetrahedron(&points, tolerance).ok_or(BakeError::Flat)?;
    share_out(&points, 0..points.len() as u32, &mut faces);
    // A new vertex adds two faces at most.
    while faces.len() + 2 <= max_triangles {
        let farthest = faces.iter().map(|face| face.farthest);
        match farthest.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, apex)) if distance > tolerance => {
                grow(&points, &mut faces, apex, tolerance)
            }
            _ => break,
        }
    }
    Ok(Mesh::new(points, Vec::new()).subset(faces.iter().map(|face| face.corners)))
}

struct Face {
    corners: [u32; 3],
    normal: DVec3,
    /// The points outside the hull that this face answers for.
    outside: Vec<u32>,
    /// The distance and index of the farthest of them.
    farthest: (f64, u32),
}

impl Face {
    fn new(points: &[DVec3], corners: [u32; 3]) -> Self {
        let [a, b, c] = corners.map(|corner| points[corner as usize]);
        Self {
            corners,
            normal: (b - a).cross(c - a).normalize_or_zero(),
            outside: Vec::new(),
            farthest: (0.0, 0),
        }
    }

    fn distance(&self, points: &[DVec3], point: u32) -> f64 {
        let offset = points[point as usize] - points[self.corners[0] as usize];
        self.normal.dot(offset)
    }

    /// Whether `point` is strictly in front of the face, decided exactly.
    fn sees(&self, points: &[DVec3], point: u32) -> bool {
        let exact = |index: u32| {
            let DVec3 { x, y, z } = points[index as usize];
            robust::Coord3D { x, y, z }
        };
        let [a, b, c] = self.corners.map(exact);
        robust::orient3d(a, b, c, exact(point)) < 0.0
    }
}

/// Four well-spread points as outward faces, unless all lie within `tolerance` of a plane.
fn tetrahedron(points: &[DVec3], tolerance: f64) -> Option<Vec<Face>> {
    let farthest = |distance: &dyn Fn(DVec3) -> f64| {
        let distances = points.iter().map(|&point| distance(point)).zip(0u32..);
        let (distance, index) = distances.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance > tolerance).then_some((index, points[index as usize]))
    };
    let first = *points.first()?;
    let (a, origin) = farthest(&|point| point.distance(first))?;
    let (b, end) = farthest(&|point| point.distance(origin))?;
    let axis = (end - origin).normalize();
    let (c, side) = farthest(&|point| (point - origin).cross(axis).length())?;
    let normal = axis.cross(side - origin).normalize();
    let (d, top) = farthest(&|point| (point - origin).dot(normal).abs())?;
    let (b, c) = if (top - origin).dot(normal) > 0.0 {
        (c, b)
    } else {
        (b, c)
    };
    let faces = [[a, b, c], [b, a, d], [c, b, d], [a, c, d]];
    Some(faces.map(|corners| Face::new(points, corners)).into())
}

/// Gives each candidate to the face that it is farthest in front of, if any.
fn share_out(points: &[DVec3], candidates: impl Iterator<Item = u32>, faces: &mut [Face]) {
    for point in candidates {
        let mut best = (0.0, None);
        for (index, face) in faces.iter().enumerate() {
            let distance = face.distance(points, point);
            if distance > best.0 {
                best = (distance, Some(index));
            }
        }
        if let (distance, Some(index)) = best {
            let face = &mut faces[index];
            face.outside.push(point);
            if distance > face.farthest.0 {
                face.farthest = (distance, point);
            }
        }
    }
}

/// Replaces the faces that see `apex` with a cone from their outline to it. Rounding is
/// far less than `tolerance`.
fn grow(points: &[DVec3], faces: &mut Vec<Face>, apex: u32, tolerance: f64) {
    let mut covered = Vec::new();
    for index in (0..faces.len()).rev() {
        let face = &faces[index];
        if face.distance(points, apex) > -tolerance && face.sees(points, apex) {
            covered.push(faces.swap_remove(index));
        }
    }
    if covered.is_empty() {
        // Only rounding put the point outside.
        let holders = faces.iter_mut().filter(|face| face.farthest.1 == apex);
        holders.for_each(|face| face.farthest.0 = 0.0);
        return;
    }
    let sides = |&Face {
                     corners: [a, b, c], ..
                 }: &Face| [(a, b), (b, c), (c, a)];
    let mut edges: Vec<_> = covered.iter().flat_map(sides).collect();
    edges.sort_unstable();
    let outline = edges
        .iter()
        .filter(|&&(a, b)| edges.binary_search(&(b, a)).is_err());

    let kept = faces.len();
    faces.extend(outline.map(|&(a, b)| Face::new(points, [a, b, apex])));
    let orphans = covered.into_iter().flat_map(|face| face.outside);
    let orphans = orphans.filter(|&point| point != apex);
    share_out(points, orphans, &mut faces[kept..]);
}
