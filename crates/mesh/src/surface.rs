//! Ray, distance and inside queries on a set of faces.

use glam::{DVec2, DVec3};

use crate::crossing::NOISE;
use crate::ray::Ray;
use crate::{Barycentric, Bounds, Bvh, Contact, Triangle};

/// Widens a box's slab test past its own rounding, so that it never hides a face.
const SLAB_SLACK: f64 = 1.0 + 8.0 * f64::EPSILON;

/// Faces, indexed for queries. Rays are watertight: one that grazes an edge or a vertex meets
/// exactly one of the faces there.
#[derive(Clone, Debug, Default)]
pub struct Surface {
    faces: Vec<[DVec3; 3]>,
    tree: Bvh,
}

/// A point on a [`Surface`] that a query found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The point itself.
    pub position: DVec3,
    /// Metres from where the query started.
    pub distance: f64,
    /// The face that it lies on, in the order given to [`Surface::new`].
    pub face: usize,
}

impl Surface {
    /// Indexes `faces`, such as those of [`Mesh::faces`](crate::Mesh::faces).
    pub fn new(faces: impl IntoIterator<Item = [DVec3; 3]>) -> Self {
        let faces: Vec<_> = faces.into_iter().collect();
        let boxes: Vec<_> = faces.iter().map(|&face| Bounds::of(face)).collect();
        let tree = Bvh::new(&boxes);
        Self { faces, tree }
    }

    /// The corners of each face.
    pub fn faces(&self) -> &[[DVec3; 3]] {
        &self.faces
    }

    /// The box round all faces.
    pub fn bounds(&self) -> Bounds {
        self.tree.bounds()
    }

    /// The first face, front or back, within `reach` metres along the unit vector `direction`.
    #[doc(alias = "raycast")]
    pub fn ray(&self, origin: DVec3, direction: DVec3, reach: f64) -> Option<Hit> {
        let ray = Ray::new(origin, direction);
        let mut reach = reach.min(f64::MAX);
        let mut first = None;
        self.tree.search(reach, entry(origin, direction), |face| {
            if let Some(piercing) = ray.pierce(self.faces[face])
                && (0.0..=reach).contains(&piercing.along)
            {
                reach = piercing.along;
                first = Some(face);
            }
            reach
        });
        first.map(|face| Hit {
            position: origin + direction * reach,
            distance: reach,
            face,
        })
    }

    /// The greatest z of the surface over `point`, if there is any surface there.
    pub fn top_at(&self, point: DVec2) -> Option<f64> {
        let above = point.extend(self.bounds().max.z + self.bounds().size().max_element());
        let hit = self.ray(above, DVec3::NEG_Z, f64::INFINITY)?;
        Some(hit.position.z)
    }

    /// The point of the surface that is nearest to `point`, if one is within `reach` metres.
    pub fn nearest(&self, point: DVec3, reach: f64) -> Option<Hit> {
        self.near_enough(point, reach, -1.0)
    }

    /// [`Self::nearest`], or else the first point that is found within `ample` metres.
    pub(crate) fn near_enough(&self, point: DVec3, reach: f64, ample: f64) -> Option<Hit> {
        let mut squared = (reach * reach).min(f64::MAX);
        let (mut best, mut budget) = (None, squared);
        let here = Bounds::of([point]);
        let gap = |bounds: &Bounds| bounds.distance_squared(&here);
        self.tree.search(budget, gap, |face| {
            let corners @ [a, b, c] = self.faces[face];
            let (min, max) = (a.min(b).min(c), a.max(b).max(c));
            if gap(&Bounds { min, max }) <= budget {
                let position = Barycentric::new(corners).nearest(point).position;
                if position.distance_squared(point) <= squared {
                    squared = position.distance_squared(point);
                    best = Some((position, face));
                    let is_ample = squared < ample * ample.abs();
                    budget = if is_ample { -1.0 } else { squared };
                }
            }
            budget
        });
        best.map(|(position, face)| Hit {
            position,
            distance: squared.sqrt(),
            face,
        })
    }

    /// Whether `point` is inside, by winding number: closed, outward shells may overlap.
    pub fn contains(&self, point: DVec3) -> bool {
        if !self.bounds().contains(point) {
            return false;
        }
        let ray = Ray::new(point, DVec3::Z);
        let column = Bounds::of([point, point.with_z(f64::MAX)]);
        let mut winding = 0;
        self.tree.near(&column, |face| {
            if let Some(piercing) = ray.pierce(self.faces[face])
                && piercing.along > 0.0
            {
                winding += if piercing.leaves { 1 } else { -1 };
            }
        });
        winding > 0
    }

    /// The faces that a ray leaves by, less those that it enters by. Closed shells give the same
    /// count in every `direction`: the number of them round `origin`.
    ///
    /// ```
    /// use seastack_mesh::{Bounds, Mesh, Surface, glam::DVec3};
    ///
    /// let cube = Surface::new(Mesh::from(Bounds::of([-DVec3::ONE, DVec3::ONE])).faces());
    /// assert_eq!(cube.winding(DVec3::ZERO, DVec3::X), 1);
    /// assert_eq!(cube.winding(DVec3::X * -2.0, DVec3::X), 0);
    /// ```
    pub fn winding(&self, origin: DVec3, direction: DVec3) -> i32 {
        let mut winding = 0;
        let count = |_, leaves: bool| winding += if leaves { 1 } else { -1 };
        self.each_crossing(origin, direction, count);
        winding
    }

    /// Calls `visit` for each face that a ray meets, in no order: with the lengths of `direction`
    /// to it, and whether the ray leaves by it.
    pub fn each_crossing(&self, origin: DVec3, direction: DVec3, mut visit: impl FnMut(f64, bool)) {
        let ray = Ray::new(origin, direction);
        self.tree
            .search(f64::MAX, entry(origin, direction), |face| {
                if let Some(piercing) = ray.pierce(self.faces[face])
                    && piercing.along > 0.0
                {
                    visit(piercing.along, piercing.leaves);
                }
                f64::MAX
            });
    }

    /// Metres from `point` to the nearest face: positive inside, negative outside.
    #[doc(alias("SDF", "signed distance"))]
    pub fn depth(&self, point: DVec3) -> f64 {
        let nearest = self.nearest(point, f64::INFINITY);
        let distance = nearest.map_or(f64::INFINITY, |hit| hit.distance);
        if self.contains(point) {
            distance
        } else {
            -distance
        }
    }

    /// A point where a face of ours passes through a face of `other`. Touching does not count.
    pub fn crossing(&self, other: &Self) -> Option<DVec3> {
        self.faces.iter().find_map(|&ours| {
            let region = Bounds::of(ours);
            let slack = NOISE * region.min.abs().max(region.max.abs()).max_element();
            let mut found = None;
            other.tree.near(&region, |face| {
                let theirs = other.faces[face];
                if found.is_none()
                    && region.meets(&Bounds::of(theirs))
                    && let Some(Contact::Crossing { at }) =
                        Triangle::new(ours).contact(&Triangle::new(theirs), slack)
                {
                    found = Some(at);
                }
            });
            found
        })
    }
}

/// How far along a ray it enters a box; infinite if it misses.
fn entry(origin: DVec3, direction: DVec3) -> impl Fn(&Bounds) -> f64 {
    let inverse = direction.recip();
    move |bounds| {
        let (mut near, mut far) = (0.0, f64::INFINITY);
        for axis in 0..3 {
            let low = (bounds.min[axis] - origin[axis]) * inverse[axis];
            let high = (bounds.max[axis] - origin[axis]) * inverse[axis];
            let (enters, leaves) = if inverse[axis] < 0.0 {
                (high, low)
            } else {
                (low, high)
            };
            // A ray that runs in the plane of a side gives NaN, which must narrow nothing.
            if enters > near {
                near = enters;
            }
            if leaves < far {
                far = leaves;
            }
        }
        if near <= far * SLAB_SLACK {
            near
        } else {
            f64::INFINITY
        }
    }
}
