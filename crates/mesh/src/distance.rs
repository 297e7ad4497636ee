//! How far one surface strays from another: the one-way Hausdorff distance.

use std::collections::BinaryHeap;

use glam::DVec3;

use crate::{Barycentric, Hit, Surface};

/// The search ends when no point can be farther than the best by more than this share of it.
const PRECISION: f64 = 0.01;
/// Distances under this share of the target's diagonal are not told apart.
const RESOLUTION: f64 = 1e-6;
/// Corners that are measured first, all over the surface, so that most faces are then ruled out.
const FIRST_PROBES: usize = 256;
/// The most faces that are halved, beside a few for each face. Only surfaces that lie on each
/// other with different edges need so many, and their distance is next to nothing.
const SPARE_SPLITS: usize = 20_000;
const SPLITS_FOR_A_FACE: usize = 2;
/// The most halvings in the proof that one face stays within a distance.
const SPLITS_FOR_A_PROOF: usize = 4096;

impl Surface {
    /// The point of `faces` that is farthest from this surface, to within 1% of its distance.
    ///
    /// Whole faces are searched, and not only their corners. [`Hit::face`] indexes `faces`. It is
    /// `None` if either has no face. The larger of the two ways is the Hausdorff distance.
    #[doc(alias = "Hausdorff")]
    pub fn farthest(&self, faces: &[[DVec3; 3]]) -> Option<Hit> {
        self.farthest_past(faces, 0.0)
    }

    /// [`Self::farthest`] if that is over `metres` away, and else the farthest point that was met
    /// while proving that none is. That is much quicker.
    pub fn farthest_past(&self, faces: &[[DVec3; 3]], metres: f64) -> Option<Hit> {
        Search::new(self, None, metres).run(faces)
    }

    /// [`Self::farthest_past`], with a distance of 0 for the points that `solid` contains.
    ///
    /// `solid` is this surface or, if that has open shells, the closed ones among them.
    pub fn farthest_outside(&self, faces: &[[DVec3; 3]], solid: &Self, metres: f64) -> Option<Hit> {
        Search::new(self, Some(solid), metres).run(faces)
    }

    /// A point on each of `faces` that cannot be shown to lie within `metres` of this surface.
    ///
    /// A face that only just stays within may be among them. It is quickest if faces that follow
    /// each other lie side by side.
    pub fn straying(&self, faces: &[[DVec3; 3]], metres: f64) -> Vec<Hit> {
        let mut search = Search::new(self, None, metres);
        let faces = faces.iter().enumerate();
        Vec::from_iter(faces.filter_map(|(face, &corners)| search.stray(corners, face)))
    }
}

/// Branch and bound over pieces of faces.
struct Search<'a> {
    target: &'a Surface,
    solid: Option<&'a Surface>,
    best: Option<Hit>,
    /// The face of the target that the last probe found, which is near the next one too.
    hint: Barycentric,
    resolution: f64,
    /// Metres under which no closer look is taken.
    floor: f64,
    /// The bits of an upper bound, which sort as the positive number does, and an index into
    /// `pieces`.
    queue: BinaryHeap<(u64, usize)>,
    /// Corners, and the face that they were cut from.
    pieces: Vec<([DVec3; 3], usize)>,
}

impl<'a> Search<'a> {
    fn new(target: &'a Surface, solid: Option<&'a Surface>, floor: f64) -> Self {
        Self {
            target,
            solid,
            best: None,
            hint: Barycentric::new(target.faces().first().copied().unwrap_or_default()),
            floor,
            resolution: RESOLUTION * target.bounds().size().length(),
            queue: BinaryHeap::new(),
            pieces: Vec::new(),
        }
    }

    fn run(mut self, faces: &[[DVec3; 3]]) -> Option<Hit> {
        self.target.faces().first()?;
        let stride = faces.len().div_ceil(FIRST_PROBES).max(1);
        for (face, corners) in faces.iter().enumerate().step_by(stride) {
            self.probe(corners[0], face);
        }
        for (face, &corners) in faces.iter().enumerate() {
            self.consider(corners, face);
        }
        for _ in 0..SPARE_SPLITS + SPLITS_FOR_A_FACE * faces.len() {
            let Some((bound, piece)) = self.queue.pop() else {
                break;
            };
            if f64::from_bits(bound) <= self.enough() {
                break;
            }
            let (corners, face) = self.pieces[piece];
            if corners == faces[face] {
                corners.iter().for_each(|&at| self.probe(at, face));
            }
            for half in halves(corners) {
                self.consider(half, face);
            }
        }
        self.best
    }

    /// A point of one face that may be over `floor` metres away.
    fn stray(&mut self, corners: [DVec3; 3], face: usize) -> Option<Hit> {
        let mut found = Hit {
            position: corners[0],
            distance: f64::INFINITY,
            face,
        };
        if self.target.faces().is_empty() {
            return Some(found);
        }
        self.pieces.clear();
        self.pieces.push((corners, face));
        for _ in 0..SPLITS_FOR_A_PROOF {
            let (corners, _) = self.pieces.pop()?;
            if self.is_near_hint(corners, self.floor) {
                continue;
            }
            let (centre, radius) = ball(corners);
            found.position = centre;
            // A piece that is too large for its centre to vouch for it needs only a fair hint.
            let ample = if radius < self.floor {
                self.floor - radius
            } else {
                0.5 * self.floor
            };
            found.distance = self.distance(centre, ample);
            if found.distance + radius <= self.floor || self.is_near_hint(corners, self.floor) {
                continue;
            }
            if found.distance > self.floor || radius < PRECISION * self.floor {
                break;
            }
            self.pieces.extend(halves(corners).map(|half| (half, face)));
        }
        Some(found)
    }

    /// A piece in which no point can be farther than this needs no closer look.
    fn enough(&self) -> f64 {
        let best = self.record().max(0.0);
        self.floor.max(best * (1.0 + PRECISION) + self.resolution)
    }

    /// The greatest distance so far; negative before the first.
    fn record(&self) -> f64 {
        self.best.map_or(-1.0, |best| best.distance)
    }

    /// The metres from `point` to the target. One that is under `ample` may be too great.
    fn distance(&mut self, point: DVec3, ample: f64) -> f64 {
        let by_hint = self.hint.nearest(point).distance_squared.sqrt();
        let reach = by_hint * (1.0 + PRECISION) + self.resolution;
        let within = |reach| self.target.near_enough(point, reach, ample);
        let Some(nearest) = within(reach).or_else(|| within(f64::INFINITY)) else {
            return 0.0;
        };
        self.hint = Barycentric::new(self.target.faces()[nearest.face]);
        nearest.distance
    }

    /// Notes a point that is `metres` from the target. Returns those, negative if it is in the solid.
    fn note(&mut self, position: DVec3, face: usize, metres: f64) -> f64 {
        let is_inside = self.solid.is_some_and(|solid| solid.contains(position));
        let distance = if is_inside { 0.0 } else { metres };
        if distance > self.record() {
            self.best = Some(Hit {
                position,
                distance,
                face,
            });
        }
        if is_inside { -metres } else { metres }
    }

    fn probe(&mut self, point: DVec3, face: usize) {
        let metres = self.distance(point, self.record());
        if metres > self.record() {
            self.note(point, face, metres);
        }
    }

    /// The distance to one triangle is convex, so over a piece it is greatest at a corner.
    fn bound_by_hint(&self, corners: [DVec3; 3]) -> f64 {
        let squares = corners.map(|at| self.hint.nearest(at).distance_squared);
        squares.into_iter().fold(0.0, f64::max).sqrt()
    }

    /// Whether [`Self::bound_by_hint`] is within `metres`.
    fn is_near_hint(&self, corners: [DVec3; 3], metres: f64) -> bool {
        let most = metres * metres.abs();
        (corners.iter()).all(|&at| self.hint.nearest(at).distance_squared <= most)
    }

    fn consider(&mut self, corners: [DVec3; 3], face: usize) {
        let (enough, record) = (self.enough(), self.record());
        if self.is_near_hint(corners, enough) {
            return;
        }
        let (centre, radius) = ball(corners);
        let metres = self.distance(centre, record.min(enough - radius));
        if metres <= record && metres + radius <= enough {
            return;
        }
        let by_hint = self.bound_by_hint(corners);
        if metres <= record && by_hint <= enough {
            return;
        }
        let bound = by_hint.min(self.note(centre, face, metres) + radius);
        if bound > self.enough() {
            self.queue.push((bound.to_bits(), self.pieces.len()));
            self.pieces.push((corners, face));
        }
    }
}

/// The centre and the radius of a ball round a triangle.
fn ball(corners @ [a, b, c]: [DVec3; 3]) -> (DVec3, f64) {
    let centre = (a + b + c) / 3.0;
    let squares = corners.iter().map(|at| at.distance_squared(centre));
    (centre, squares.fold(0.0, f64::max).sqrt())
}

/// The triangle, cut through the middle of its longest edge.
fn halves([a, b, c]: [DVec3; 3]) -> [[DVec3; 3]; 2] {
    let squares = [a - b, b - c, c - a].map(DVec3::length_squared);
    let [a, b, c] = [[a, b, c], [b, c, a], [c, a, b]][DVec3::from(squares).max_position()];
    [[a, a.midpoint(b), c], [a.midpoint(b), b, c]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bounds, Mesh};

    fn block(low: [f64; 3], high: [f64; 3]) -> Surface {
        Surface::new(Mesh::from(Bounds::of([low.into(), high.into()])).faces())
    }

    #[test]
    fn the_farthest_point_can_be_a_corner() {
        let (inner, outer) = (block([0.0; 3], [1.0; 3]), block([0.0; 3], [3.0, 3.0, 2.0]));
        let far = inner.farthest(outer.faces()).unwrap();
        assert_eq!((far.distance, far.position), (3.0, DVec3::new(3., 3., 2.)));
        assert_eq!(outer.farthest(inner.faces()).unwrap().distance, 1.0);
    }

    #[test]
    fn a_face_that_spans_a_gap_is_farthest_in_its_middle() {
        let posts = [0.0, 5.0].map(|x| block([x, 0.0, 0.0], [x + 1.0, 1.0, 1.0]));
        let posts = Surface::new(posts.iter().flat_map(Surface::faces).copied());
        let beam = block([0.0; 3], [6.0, 1.0, 1.0]);
        let far = posts.farthest(beam.faces()).unwrap();
        assert!((1.98..=2.0).contains(&far.distance), "{far:?}");
        assert!(posts.farthest_past(beam.faces(), 1.9).unwrap().distance >= 1.98);
        assert!(posts.farthest_past(beam.faces(), 9.0).unwrap().distance <= 2.0);
    }

    #[test]
    fn just_the_faces_that_span_a_gap_stray() {
        let posts = [0.0, 5.0].map(|x| block([x, 0.0, 0.0], [x + 1.0, 1.0, 1.0]));
        let posts = Surface::new(posts.iter().flat_map(Surface::faces).copied());
        let beam = block([0.0; 3], [6.0, 1.0, 1.0]);
        let faces = |metres| {
            let hits = posts.straying(beam.faces(), metres);
            Vec::from_iter(hits.iter().map(|hit| hit.face))
        };
        assert_eq!(faces(1.9), [0, 1, 2, 3, 4, 5, 6, 7]);
        assert_eq!(faces(2.1), []);
        assert_eq!(Surface::default().straying(beam.faces(), 9.0).len(), 12);
    }

    #[test]
    fn points_in_the_solid_are_at_no_distance() {
        let (inner, outer) = (block([1.0; 3], [2.0, 2.0, 3.5]), block([0.0; 3], [3.0; 3]));
        assert!(outer.farthest(inner.faces()).unwrap().distance >= 1.0);
        let far = outer.farthest_outside(inner.faces(), &outer, 0.0).unwrap();
        assert_eq!(far.distance, 0.5);
    }

    #[test]
    fn a_surface_is_no_distance_from_itself_and_none_from_nothing() {
        let cube = block([0.0; 3], [1.0; 3]);
        assert!(cube.farthest(cube.faces()).unwrap().distance < 1e-12);
        assert_eq!(cube.farthest(&[]), None);
        assert_eq!(Surface::default().farthest(cube.faces()), None);
    }

    #[test]
    fn no_sample_of_random_faces_is_farther_than_what_the_search_finds() {
        let mut state = 1_u64;
        let mut unit = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005) + 1;
            (state >> 40) as f64 / f64::from(1 << 24)
        };
        let mut soup = |count: usize| {
            let mut point = || DVec3::new(unit(), unit(), unit());
            Vec::from_iter((0..count).map(|_| [point(), point(), point()]))
        };
        for _ in 0..40 {
            let (target, faces) = (Surface::new(soup(8)), soup(5));
            let found = target.farthest(&faces).unwrap();
            let distance = |point| target.nearest(point, f64::INFINITY).unwrap().distance;
            assert_eq!(distance(found.position), found.distance);
            let steps = (0..=20).flat_map(|u| (0..=20 - u).map(move |v| (u, v)));
            for ((u, v), [a, b, c]) in steps.flat_map(|at| faces.iter().map(move |f| (at, *f))) {
                let sample = a + ((b - a) * f64::from(u) + (c - a) * f64::from(v)) / 20.0;
                assert!(distance(sample) <= found.distance * 1.011);
            }
        }
    }
}
