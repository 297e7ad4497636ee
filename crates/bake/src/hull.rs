//! Convex hulls within a triangle budget.

use glam::DVec3;
use seastack_mesh::{Bounds, Mesh};

use crate::BakeError;
use crate::weld::{NONE, picked};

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
    let mut hull = Hull {
        faces: tetrahedron(&points, tolerance).ok_or(BakeError::Flat)?,
        next: vec![NONE; points.len()],
        points: &points,
        covered: Vec::new(),
        edges: Vec::new(),
    };
    (0..points.len() as u32).for_each(|point| hull.assign(point, 0));
    // A new vertex adds two faces at most.
    while hull.faces.len() + 2 <= max_triangles {
        let mut farthest = (tolerance, NONE);
        for face in &hull.faces {
            if face.farthest.0 > farthest.0 {
                farthest = face.farthest;
            }
        }
        match farthest.1 {
            NONE => break,
            apex => hull.grow(apex, tolerance),
        }
    }
    let faces = hull.faces.into_iter().map(|face| face.corners);
    Ok(Mesh::new(points, Vec::new()).subset(faces))
}

struct Hull<'a> {
    points: &'a [DVec3],
    faces: Vec<Face>,
    /// After each point outside the hull, the next that the same face answers for.
    next: Vec<u32>,
    /// Room for one step's work: the faces that it removes, and their edges.
    covered: Vec<Face>,
    edges: Vec<(u32, u32)>,
}

#[derive(Clone, Copy)]
struct Face {
    corners: [u32; 3],
    origin: DVec3,
    normal: DVec3,
    /// The first of the points outside the hull that this face answers for.
    outside: u32,
    /// The distance and index of the farthest of them.
    farthest: (f64, u32),
}

impl Face {
    fn new(points: &[DVec3], corners: [u32; 3]) -> Self {
        let [a, b, c] = picked(points, corners);
        Self {
            corners,
            normal: (b - a).cross(c - a).normalize_or_zero(),
            origin: a,
            outside: NONE,
            farthest: (0.0, 0),
        }
    }

    #[inline]
    fn distance(&self, point: DVec3) -> f64 {
        self.normal.dot(point - self.origin)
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

impl Hull<'_> {
    /// Gives `point` to the face from `first` on that it is farthest in front of, if any.
    #[inline]
    fn assign(&mut self, point: u32, first: usize) {
        let (position, mut best) = (self.points[point as usize], (0.0, 0));
        for (index, face) in self.faces[first..].iter().enumerate() {
            let distance = face.distance(position);
            if distance > best.0 {
                best = (distance, index);
            }
        }
        if best.0 > 0.0 {
            let face = &mut self.faces[first + best.1];
            self.next[point as usize] = std::mem::replace(&mut face.outside, point);
            if best.0 > face.farthest.0 {
                face.farthest = (best.0, point);
            }
        }
    }

    /// Replaces the faces that see `apex` with a cone from their outline to it. Rounding is far
    /// less than `tolerance`.
    fn grow(&mut self, apex: u32, tolerance: f64) {
        let position = self.points[apex as usize];
        for index in (0..self.faces.len()).rev() {
            let face = &self.faces[index];
            if face.distance(position) > -tolerance && face.sees(self.points, apex) {
                self.covered.push(self.faces.swap_remove(index));
            }
        }
        if self.covered.is_empty() {
            // Only rounding put the point outside.
            let holders = self.faces.iter_mut().filter(|face| face.farthest.1 == apex);
            holders.for_each(|face| face.farthest.0 = 0.0);
            return;
        }
        self.edges.clear();
        for face in &self.covered {
            let [a, b, c] = face.corners;
            self.edges.extend([(a, b), (b, c), (c, a)]);
        }
        self.edges.sort_unstable();
        let kept = self.faces.len();
        for &(a, b) in &self.edges {
            if self.edges.binary_search(&(b, a)).is_err() {
                self.faces.push(Face::new(self.points, [a, b, apex]));
            }
        }
        while let Some(Face { mut outside, .. }) = self.covered.pop() {
            while outside != NONE {
                let orphan = outside;
                outside = self.next[orphan as usize];
                if orphan != apex {
                    self.assign(orphan, kept);
                }
            }
        }
    }
}
