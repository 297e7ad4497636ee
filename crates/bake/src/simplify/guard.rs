//! Keeps a collapse from pushing a face through another of its shell.

use glam::DVec3;

use super::nearby::{Extent, Nearby};
use crate::weld::{NONE, picked};

/// A corner that is nearer to a plane than this share of the face's size lies in it.
const FLUSH: f64 = 1e-9;
/// The width of a face's rim, as a share of its height over that edge.
const RIM: f64 = 1e-6;

/// The faces of one pass, and where they are.
#[derive(Default)]
pub(super) struct Guard {
    nearby: Nearby,
    /// The faces that the collapse under test would leave, each with its number and its extent.
    fresh: Vec<(u32, Triangle, Extent)>,
}

/// A mesh in the middle of a pass.
pub(super) struct Surface<'a> {
    pub points: &'a [DVec3],
    pub shell_of: &'a [u32],
    /// [`NONE`] in a face that is gone.
    pub faces: &'a [[u32; 3]],
}

impl Surface<'_> {
    #[inline]
    fn extent(&self, face: [u32; 3]) -> Extent {
        Extent::of(picked(self.points, face), self.shell_of[face[0] as usize])
    }
}

impl Guard {
    pub fn new(surface: &Surface) -> Self {
        let extents = Vec::from_iter(surface.faces.iter().map(|&face| surface.extent(face)));
        Self {
            nearby: Nearby::new(&extents),
            fresh: Vec::new(),
        }
    }

    /// Lets the point `from` go, and its faces take the new corners in `changes`, unless one of
    /// them would then cross another face of the shell.
    pub fn admit(
        &mut self,
        surface: &Surface,
        from: u32,
        changes: impl Iterator<Item = (u32, [u32; 3])>,
    ) -> bool {
        let Self { nearby, fresh } = self;
        let triangle = |face| Triangle::new(surface.points, face);
        fresh.clear();
        fresh.extend(changes.map(|(number, face)| (number, triangle(face), surface.extent(face))));
        let crosses = |other: &Triangle, extent: Extent, fresh: &[(u32, Triangle, Extent)]| {
            let mut near = fresh.iter().filter(|face| face.2.meets(extent));
            near.any(|(_, face, _)| face.pierces(other) || other.pierces(face))
        };
        let region = fresh
            .iter()
            .fold(Extent::EMPTY, |all, face| all.union(face.2));
        let is_crossed = |number: u32, extent: Extent| {
            let face = surface.faces[number as usize];
            face[0] != NONE && !face.contains(&from) && crosses(&triangle(face), extent, fresh)
        };
        if (1..fresh.len()).any(|at| crosses(&fresh[at].1, fresh[at].2, &fresh[..at]))
            || nearby.any(region, is_crossed)
        {
            return false;
        }
        for &(number, _, extent) in &*fresh {
            nearby.set(number, extent);
        }
        true
    }
}

struct Triangle {
    points: [u32; 3],
    corners: [DVec3; 3],
    normal: DVec3,
    /// Heights along `normal` that count as zero.
    slack: f64,
}

impl Triangle {
    #[inline]
    fn new(points: &[DVec3], face: [u32; 3]) -> Self {
        let corners @ [a, b, c] = picked(points, face);
        let normal = (b - a).cross(c - a);
        let size = (b - a).abs().max((c - a).abs()).max_element();
        Self {
            points: face,
            corners,
            normal,
            slack: FLUSH * size * size * size,
        }
    }

    /// Whether one of our edges passes through `other`, or lies on it clear of its rim. A surface
    /// can pass through a flat face along its own edges, with no edge that crosses the plane.
    fn pierces(&self, other: &Self) -> bool {
        let height = |at: usize| (self.corners[at] - other.corners[0]).dot(other.normal);
        let heights = [height(0), height(1), height(2)];
        // Most pairs are neighbours that touch on the rim, and are otherwise on one side.
        let is_shared = |at: usize| {
            let ([a, b, c], point) = (other.points, self.points[at]);
            (a == point) | (b == point) | (c == point)
        };
        let shared = [is_shared(0), is_shared(1), is_shared(2)];
        let is_clear = |side: f64| {
            let is_clear = |at: usize| shared[at] | (heights[at] * side > other.slack);
            is_clear(0) & is_clear(1) & is_clear(2)
        };
        if is_clear(1.0) | is_clear(-1.0) {
            return false;
        }
        [(0, 1), (1, 2), (2, 0)].into_iter().any(|(i, j)| {
            let (start, end) = (self.corners[i], self.corners[j]);
            let (from, to) = (heights[i], heights[j]);
            if from.abs() <= other.slack {
                let end = if to.abs() <= other.slack { end } else { start };
                return other.covers_some(start, end);
            }
            from.min(to) < -other.slack && from.max(to) > other.slack && {
                let at = start.lerp(end, from / (from - to));
                other.insets(at).iter().all(|&inset| inset >= 0.0)
            }
        })
    }

    /// How far a point of our plane is within each edge, times the lengths of that and `normal`.
    #[inline]
    fn insets(&self, point: DVec3) -> [f64; 3] {
        let [a, b, c] = self.corners;
        let inset = |p: DVec3, q: DVec3| (q - p).cross(point - p).dot(self.normal);
        [inset(a, b), inset(b, c), inset(c, a)]
    }

    /// Whether some of a segment in our plane lies clear within our rim.
    fn covers_some(&self, start: DVec3, end: DVec3) -> bool {
        let rim = RIM * self.normal.length_squared();
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for (from, to) in self.insets(start).into_iter().zip(self.insets(end)) {
            let passage = (rim - from) / (to - from);
            match (from > rim, to > rim) {
                (false, false) => return false,
                (false, true) => enters = enters.max(passage),
                (true, false) => leaves = leaves.min(passage),
                (true, true) => {}
            }
        }
        enters < leaves
    }
}
